"""Reads tangled C as tokens, and marks the parts that only explain."""

import re
from dataclasses import dataclass
from pathlib import Path

WORDING_TABLE = "/* The book's wording."
MESSAGE_FUNCTIONS = {"morale_say", "morale_say_total", "morale_fail", "snprintf"}
LEXEME = re.compile(
    r"""^\#line\ (?P<line>\d+)\ "(?P<file>.*)"\n
      | ^\#ifdef\ __cplusplus[\s\S]*?\#endif
      | ^\#(?:include|ifndef|endif|undef).* | /\*[\s\S]*?\*/ | \\\n | \s
      | (?P<token>\#define | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \w+
          | -> | \+\+ | -- | && | \|\| | << | >> | [-+*/%&|^<>=!]= | \S)""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass
class Token:
    text: str
    start: int
    location: str  # in the .nw file
    ends_line: bool = False
    scope: str = ""  # the function, table, macro or constant that holds it
    function: int | None = None  # where the body that holds it opens
    wording: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


def tokenise(text: str, file: str) -> list[Token]:
    tokens: list[Token] = []
    line = 1
    for found in LEXEME.finditer(text.partition(WORDING_TABLE)[0]):
        if found["token"]:
            tokens.append(Token(found["token"], found.start(), f"{file}:{line}"))
        elif found[0] == "\n" and tokens:
            tokens[-1].ends_line = True
        line += found[0].count("\n")
        if found["line"]:
            file, line = found["file"], int(found["line"])
    return tokens


class Source:
    """One file of the library."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name
        self.text = path.read_text(encoding="utf-8")
        self.tokens = tokenise(self.text, path.name)
        self.words = [token.text for token in self.tokens] + [""]
        self.partner: dict[int, int] = {}
        opened: list[int] = []
        for at, word in enumerate(self.words):
            if word in ("(", "[", "{"):
                opened.append(at)
            elif word in (")", "]", "}"):
                self.partner[at] = opened.pop()
                self.partner[self.partner[at]] = at
        self.bodies: list[int] = []
        self.statics: list[tuple[str, range]] = []
        at = 0
        while at < len(self.tokens):
            at = self.read_definition(at)
        self.mark_wording()

    def skip_to(self, at: int, *stops: str) -> int:
        """The next of these words that is not inside brackets."""
        while self.words[at] not in stops:
            at = max(at, self.partner.get(at, at)) + 1
        return at

    def read_definition(self, first: int) -> int:
        words, body = self.words, None
        if words[first] == "#define":
            last = first
            while not self.tokens[last].ends_line:
                last += 1
            name = words[first + 1]
        elif words[first + 1] == "(" and words[self.partner[first + 1] + 1] != ";":
            name, last = words[first], self.partner[first + 1]  # a macro that expands to declarations
        else:
            last = self.skip_to(first, ";", "{")
            if words[last] == "{" and words[last - 1] == ")":
                body, last = last, self.partner[last]
                self.bodies.append(body)
            else:
                last = self.skip_to(last, ";")
            named = first
            while words[named] not in ("(", "[", "=", ";"):
                named = self.partner.get(named, named) + 1
            name = words[named + 1 if words[first] == "MORALE_RULE" else named - 1]
            name = words[first + 1] if name == "}" else name
        span = range(first, last + 1)
        if words[first] == "static":
            self.statics.append((name, span))
        for at in span:
            if words[first] == "enum" and words[at - 1] in ("{", ","):
                name = words[at]
            self.tokens[at].scope = name
            self.tokens[at].function = body if body and at > body else None
        return last + 1

    def mark(self, span: range) -> None:
        for at in span:
            self.tokens[at].wording = True

    def is_message_only(self, name: str, within: range, besides: range) -> bool:
        """Whether all that uses a name is wording, the book's own included."""
        uses = [
            self.tokens[at].wording
            for at in within
            if self.words[at] == name
            and at not in besides
            and self.words[at - 1] not in (".", "->")
        ]
        return all(uses) and self.name.endswith(".c")

    def mark_wording(self) -> None:
        """Wording is what a sentence is made from, and all that feeds
        nothing else: a variable, a table, a function, a choice between
        sentences. Each pass may uncover more."""
        for at, word in enumerate(self.words):
            if word in MESSAGE_FUNCTIONS and self.words[at + 1] == "(":
                self.mark(range(at + 1, self.partner[at + 1] + 1))
        self.message_functions = {"morale_say", "morale_say_total"}
        known = -1
        while known < (known := sum(token.wording for token in self.tokens)):
            for body in self.bodies:
                if self.read_statement(body)[1]:
                    self.message_functions.add(self.tokens[body].scope)
            for name, span in self.statics:
                if self.is_message_only(name, range(len(self.tokens)), span):
                    self.mark(span)

    def read_statement(self, first: int) -> tuple[int, bool]:
        """Where the next statement starts, and whether this one is only a message."""
        word = self.words[first]
        if word == "{":
            after, is_message = first + 1, True
            while after < self.partner[first]:
                after, also = self.read_statement(after)
                is_message &= also
            after += 1
        elif word in ("if", "for", "while", "switch"):
            head = range(first + 1, self.partner[first + 1] + 1)
            after, is_message = self.read_statement(head.stop)
            is_message &= self.words[head.stop] != ";" and not self.throws(head)
            if word == "if" and self.words[after] == "else":
                after, also = self.read_statement(after + 1)
                is_message &= also
        else:
            after = self.skip_to(first, ";") + 1
            is_message = word in self.message_functions or self.declares_wording(range(first, after))
        if is_message:
            self.mark(range(first, after))
        return after, is_message

    def throws(self, span: range) -> bool:
        return any(self.words[at] == "dice" for at in span)

    def declares_wording(self, span: range) -> bool:
        at = self.skip_to(span.start, "=", "[", ";")
        body = self.tokens[at].function
        declares = at - span.start > 1 and all(
            self.tokens[before].is_name or self.words[before] == "*"
            for before in range(span.start, at)
        )
        return (
            declares
            and body is not None
            and self.words[span.start] != "return"
            and self.words[self.skip_to(at, ",", ";")] == ";"
            and not self.throws(span)
            and self.is_message_only(self.words[at - 1], range(span.start, self.partner[body]), span)
        )
