"""Finds every small change that could be made to the rules."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from source import Source, tokenise

SWAPS = {
    "comparison": {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    "constant": {"true": "false", "false": "true"},
    "sign": {"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "--": "++"},
    "condition": {"&&": "||", "||": "&&", "!": "!!", "|=": "&=", "&=": "|="},
}
BEFORE_A_CONDITION = {"(", "[", "{", "}", ",", ";", "?", ":", "return", "=", "+=", "-=", "|="}
# These modules assemble the catalogue and state no rule, so they are not mutated.
ASSEMBLY_MODULES = ("builtin", "fight-extension", "encounter-extension")
CONTEXT = 3  # tokens on each side of a change, in its name


@dataclass(frozen=True)
class Change:
    kind: str
    first: int
    last: int
    text: str
    shown: str


@dataclass(frozen=True)
class Mutant:
    key: str  # has no line number, so edits elsewhere do not change it
    kind: str
    source: Source
    change: Change

    @property
    def location(self) -> str:
        return self.source.tokens[self.change.first].location

    @property
    def text(self) -> str:
        text, tokens, change = self.source.text, self.source.tokens, self.change
        return f"{text[:tokens[change.first].start]} {change.text} {text[tokens[change.last].end:]}"


def find_rule_tokens(tangled: Path) -> dict[Source, list[int]]:
    """The library's files that chapters/rules writes, and its pieces of morale.h."""
    header = Source(tangled / "morale.h")
    spelling = "\n".join(["", *header.words])
    found: dict[Source, list[int]] = {header: []}
    for path in sorted((tangled / "rules").rglob("*.[ch]")):
        source = Source(path)
        found[source] = [] if path.stem in ASSEMBLY_MODULES else list(range(len(source.tokens)))
    for chapter in sorted(Path("chapters/rules").rglob("*.nw")):
        part = tangled / ".parts" / "_".join(chapter.parts)
        piece = tokenise(part.read_text(encoding="utf-8"), "")
        first = spelling.count("\n", 0, spelling.index("\n".join(["", *(t.text for t in piece), ""])))
        found[header] += range(first, first + len(piece))
    return found


def find_other_choices(sources: list[Source]) -> dict[str, str]:
    """For each word in a list of choices, its neighbour."""
    others: dict[str, str] = {}
    for source in sources:
        for words in re.findall(r'(?:WORDS\(|\[\] =\s*\{)\s*((?:"[\w-]+",?\s*)+)', source.text):
            choices = re.findall(r'"[\w-]+"', words)
            for choice, other in zip(choices, choices[1:] + choices[:1]):
                others.setdefault(choice, other)
    return others


def find_condition(source: Source, at: int) -> tuple[int, int] | None:
    """The condition that the word here introduces or ends."""
    word = source.words[at]
    if word in ("if", "while"):
        return at + 2, source.partner[at + 1] - 1
    if word == "for":
        first = source.skip_to(at + 2, ";") + 1
        return first, source.skip_to(first, ";") - 1
    if word != "?":
        return None
    first = at
    while source.words[first - 1] not in BEFORE_A_CONDITION:
        first = source.partner.get(first - 1, first - 1)
    return first, at - 1


def find_changes(source: Source, at: int, choices: dict[str, str]) -> Iterator[Change]:
    words, word = source.words, source.words[at]

    def swap(kind: str, text: str) -> Change:
        return Change(kind, at, at, text, f"{word} to {text.strip('()')}")

    for kind, swaps in SWAPS.items():
        if word in swaps:
            yield swap(kind, swaps[word])
    if word.isdigit() and words[at - 1 : at + 2] != ["{", "0", "}"]:
        yield from (swap("constant", f"({int(word) + step})") for step in (1, -1))
    if word.startswith('"') and words[at - 2 : at] == ["default_value", "="]:
        for figure in re.finditer(r"-?\d+", "" if word in choices else word):
            for step in (1, -1):
                changed = f"{word[:figure.start()]}{int(figure[0]) + step}{word[figure.end():]}"
                yield swap("constant", changed)
        if word in choices:
            yield swap("constant", choices[word])
    if (span := find_condition(source, at)) and span[0] <= span[1]:
        first, last = span
        condition = " ".join(words[first : last + 1])
        if word in ("if", "?"):
            for forced, shown in (("|| 1", "always"), ("&& 0", "never")):
                yield Change("condition", first, last, f"(({condition}) {forced})", shown)
        else:
            yield Change("condition", first, last, f"(({condition}) && 0)", "never")


def make_key(source: Source, change: Change) -> str:
    def spelling(first: int, after: int) -> str:
        kept = [
            token
            for token in source.tokens[max(first, 0) : after]
            if token.scope == source.tokens[change.first].scope
        ]
        text = " ".join(t.text if len(t.text) < 20 or t.is_name else '"..."' for t in kept)
        return re.sub(r" ?(->|[.\[(]) ?| (?=[\]),;])", lambda found: found[1] or "", text)

    if change.shown in ("always", "never"):
        what = f"{change.shown} {spelling(change.first, change.last + 1)}"
    else:
        before = spelling(change.first - CONTEXT, change.first)
        after = spelling(change.last + 1, change.last + 1 + CONTEXT)
        what = f"{before} <<{change.shown}>> {after}".strip()
    return f"{source.name} {source.tokens[change.first].scope}: {what}"


def generate_mutants(rules: dict[Source, list[int]]) -> tuple[list[Mutant], int]:
    """The mutants, and the number of changes left out as wording."""
    choices = find_other_choices(list(rules))
    mutants: list[Mutant] = []
    seen: Counter[str] = Counter()
    wording = 0
    for source, places in rules.items():
        for at in places:
            for change in find_changes(source, at, choices):
                if source.tokens[at].wording:
                    wording += 1
                    continue
                key = make_key(source, change)
                seen[key] += 1
                key += f" #{seen[key]}" if seen[key] > 1 else ""
                mutants.append(Mutant(key, change.kind, source, change))
    return mutants, wording
