"""A small port of three systems, written from the numbered rules.

It speaks the protocol of `morale batch`. The ranges and defaults are those
that `morale rules RULE` prints. ties.sh reverses, one at a time, each
comparison that is marked as a tie.

    morale conform --rules moldvay,inverted,unit -- python3 port.py
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

Inputs = dict[str, Any]
Outcome = dict[str, str | int]
CheckFunction = Callable[[int], int]


class Refusal(Exception):
    """Its argument is the error's code."""


# Dice


class Term(NamedTuple):
    sign: int
    dice: int
    faces: list[int]
    kept: slice

    def total(self, thrown: list[int]) -> int:
        return self.sign * sum(sorted(thrown)[self.kept])


TERM = re.compile(r"([+-])(?:(\d*)d(\d+|%|a|\{[\d,]+\})(?:k([hl])(\d+))?|(\d+))")


def parse(expression: str) -> list[Term]:
    text = re.sub(r"^(?![+-])", "+", expression.lower().replace(" ", ""))
    if TERM.sub("", text):
        raise Refusal("bad-dice")
    terms = []
    for sign, count, die, end, keep, number in TERM.findall(text):
        if number:
            terms.append(Term(int(sign + number), 0, [], slice(0)))
            continue
        if die == "a":
            faces = [2, 3, 3, 4, 4, 5]
        elif die[0] == "{":
            faces = [int(face) for face in die[1:-1].split(",")]
        else:
            faces = list(range(1, 101 if die == "%" else int(die) + 1))
        kept = slice(-int(keep), None) if end == "h" else slice(int(keep) if end else None)
        terms.append(Term(int(sign + "1"), int(count or 1), faces, kept))
    return terms


class Dice:
    def throw(self, expression: str, check_function: CheckFunction) -> int:
        """Throws the dice, and returns what `judge` makes of their total."""
        raise NotImplementedError


class ByHand(Dice):
    def __init__(self, faces: list[int]) -> None:
        self.faces = list(faces)

    def throw(self, expression: str, check_function: CheckFunction) -> int:
        total = 0
        for term in parse(expression):
            thrown, self.faces = self.faces[: term.dice], self.faces[term.dice :]
            if any(face not in term.faces for face in thrown):
                raise Refusal("bad-face")
            if len(thrown) < term.dice:
                raise Refusal("too-few-faces")
            total += term.total(thrown) if term.faces else term.sign
        return check_function(total)


def totals(expression: str) -> Counter[int]:
    """The number of ways to throw each total."""
    weight = Counter([0])
    for term in parse(expression):
        if not term.faces:
            parts = [[term.sign]]
        elif term.kept == slice(None):
            parts = [[term.sign * face for face in term.faces]] * term.dice
        else:
            parts = [[term.total(list(t)) for t in product(term.faces, repeat=term.dice)]]
        for part in parts:
            before, weight = weight, Counter()
            for (total, count), more in product(before.items(), part):
                weight[total + more] += count
    return weight


class Fork(Exception):
    """A scripted play has come to a throw that its script does not cover."""


class Scripted(Dice):
    def __init__(self, answers: list[int]) -> None:
        self.answers = iter(answers)

    def throw(self, expression: str, check_function: CheckFunction) -> int:
        for answer in self.answers:
            return answer
        weight: Counter[int] = Counter()
        for total, count in totals(expression).items():
            weight[check_function(total)] += count
        raise Fork(weight)


# Classic morale


def check(given: Inputs, dice: Dice, score: int, maximum: int = 1000) -> Outcome:
    score += given["modifier"]
    for number in range(1, 1 + (0 if given["fearless"] else min(given["checks"], maximum))):
        if dice.throw("2d6", lambda roll: roll > score):  # tie
            return {"result": "breaks", "broke-at": number}
    return {"result": "holds", "broke-at": 0}


def baseline(given: Inputs, dice: Dice) -> Outcome:
    return check(given, dice, given["score"])


def moldvay(given: Inputs, dice: Dice) -> Outcome:
    if given["score"] <= 2 and given["checks"] and not given["fearless"]:  # tie
        return {"result": "breaks", "broke-at": 1}
    return check(given, dice, given["score"], 0 if given["score"] >= 12 else 2)  # tie


def companion(given: Inputs, dice: Dice) -> Outcome:
    loyalty = 4 + sum(given["charisma"] > top for top in (3, 5, 8, 12, 15, 17))  # tie
    return check(given, dice, given.get("loyalty", loyalty))


# Inverted morale

VARIANTS: dict[str, Inputs] = {
    "standard": {"dice": "2d6", "x": 8, "y": 5, "z": 1},
    "reaction": {"dice": "2d6", "x": 9, "y": 6, "z": 1},
    "d20": {"dice": "d20", "x": 11, "y": 7, "z": 3},
}
TESTS = ["never", "first", "second", "third", "fourth", "fifth", "sixth"]


def inverted(given: Inputs, dice: Dice) -> Outcome:
    given = VARIANTS[given["variant"]] | given
    if given["y"] > given["x"]:  # tie
        raise Refusal("conflict")
    bonus = given["modifier"] + given["z"] * (given["disciplined"] - given["cowardly"])

    def breaks_at(roll: int) -> int:
        if roll + bonus >= given["x"] or given["children"]:  # tie
            return 0
        test = 2 if roll + bonus >= given["y"] else 1  # tie
        return max(1, int(test + given["lair"] + given["endures"]))

    test = 0 if given["fearless"] else dice.throw(given["dice"], breaks_at)
    return {"breaks-at": TESTS[test]}


# Unit, brigade and army

BONUSES = ["supported", "brigadier", "cinc", "fortified"]
PENALTIES = ["enemy-adjacent", "artillery", "disordered", "shaken", "out-of-command"]


def unit(given: Inputs, dice: Dice) -> Outcome:
    target = given["sp"] + given["modifier"]
    target += sum(given[flag] for flag in BONUSES) - sum(given[flag] for flag in PENALTIES)
    roll = dice.throw("d6", int)
    if roll < target:  # tie
        return {"result": "holds", "failed-by": 0}
    margin = roll - target + 1
    if margin >= 6:  # tie
        return {"result": "broken", "failed-by": margin}
    return {"result": "retreats" if margin >= 3 else "retires", "failed-by": margin}  # tie


def brigade(given: Inputs, dice: Dice) -> Outcome:
    if given["unshaken"] > given["units"]:  # tie
        raise Refusal("conflict")
    if given["disordered"] > given["unshaken"]:  # tie
        raise Refusal("conflict")
    if 2 * given["unshaken"] >= given["units"]:  # tie
        return {"result": "no-test"}
    target = given["unshaken"] - given["disordered"] + given["modifier"]
    holds: int = dice.throw("d6", lambda roll: int(roll < target))  # tie
    return {"result": "holds" if holds else "withdraws"}


def resolve(given: Inputs, dice: Dice) -> Outcome:
    count = given["brigadiers"] + {"drawn": 0, "lost": -1}.get(given["last-battle"], 1)
    return {"resolve": given["national"] + dice.throw(f"{max(count, 0)}d6", int)}


def army(given: Inputs, dice: Dice) -> Outcome:
    losses = given["shaken"] + given["removed"]
    holds: int = dice.throw("d6", lambda roll: int(roll + losses < given["resolve"]))  # tie
    return {"result": "holds" if holds else "breaks"}


# The protocol


class Input(NamedTuple):
    allowed: range | list[str] | type
    default: object = "required"


def number(minimum: int, maximum: int, default: object = "required") -> Input:
    return Input(range(minimum, maximum + 1), default)


def flags(*names: str) -> dict[str, Input]:
    return {name: Input(bool, False) for name in names}


MODIFIER = {"modifier": number(-10, 10, 0)}
CHECKS = {"checks": number(0, 1000, 1)} | flags("fearless") | MODIFIER
SCORE = {"score": number(2, 12)}
MILLION = 1000000
Rule = Callable[[Inputs, Dice], Outcome]
RULES: dict[str, tuple[Rule, dict[str, Input]]] = {
    "baseline": (baseline, CHECKS | SCORE),
    "moldvay": (moldvay, CHECKS | SCORE | {"modifier": number(-2, 2, 0)}),
    "companion": (companion, CHECKS | {
        "charisma": number(3, 18, 10), "loyalty": number(2, 12, None)}),
    "inverted": (inverted, MODIFIER | {
        "variant": Input(list(VARIANTS), "standard"), "endures": number(-1, 3, 0),
        "dice": Input(str, None), "x": number(-MILLION, MILLION, None),
        "y": number(-MILLION, MILLION, None), "z": number(0, MILLION, None),
    } | flags("disciplined", "cowardly", "lair", "fearless", "children")),
    "unit": (unit, MODIFIER | {"sp": number(1, 20)} | flags(*BONUSES, *PENALTIES)),
    "brigade": (brigade, MODIFIER | {
        "units": number(1, 30), "unshaken": number(0, 30), "disordered": number(0, 30, 0)}),
    "resolve": (resolve, {
        "brigadiers": number(0, 100), "national": number(1, 6),
        "last-battle": Input(["none", "won", "drawn", "lost"], "none")}),
    "army": (army, {
        "resolve": number(1, 1000), "shaken": number(0, 1000, 0),
        "removed": number(0, 1000, 0)}),
}


def validate_inputs(inputs: dict[str, Input], given: Inputs) -> Inputs:
    for name, value in given.items():
        if name not in inputs:
            raise Refusal("unknown-input")
        allowed = inputs[name].allowed
        if allowed is str:
            parse(value)
        elif not isinstance(allowed, type) and value not in allowed:
            raise Refusal("out-of-range" if isinstance(value, int) else "bad-value")
    full = {name: it.default for name, it in inputs.items() if it.default is not None} | given
    if "required" in full.values():
        raise Refusal("missing-input")
    return full


def plays(rule: Rule, given: Inputs) -> Iterator[tuple[Outcome, Fraction]]:
    """Every way in which a rule can go, with its chance."""
    scripts: list[tuple[list[int], Fraction]] = [([], Fraction(1))]
    while scripts:
        script, chance = scripts.pop()
        try:
            yield rule(given, Scripted(script)), chance
        except Fork as fork:
            weight = fork.args[0]
            scripts += [(script + [a], chance * weight[a] / weight.total()) for a in weight]


def answer(request: Inputs) -> object:
    if request["rule"] not in RULES:
        raise Refusal("unknown-rule")
    rule, inputs = RULES[request["rule"]]
    given = validate_inputs(inputs, request.get("inputs", {}))
    if request["verb"] == "roll":
        dice = ByHand(request["rolled"])
        outcome = rule(given, dice)
        if dice.faces:
            raise Refusal("too-many-faces")
        return {"outcome": outcome}
    odds: dict[tuple[tuple[str, object], ...], Fraction] = {}
    for outcome, chance in plays(rule, given):
        key = tuple((field, outcome[field]) for field in request.get("by", list(outcome)[:1]))
        odds[key] = odds.get(key, 0) + chance
    return {"odds": [{"outcome": dict(key), "p": str(p)} for key, p in odds.items()]}


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            print(json.dumps(answer(json.loads(line))))
        except Refusal as refusal:
            print(json.dumps({"error": {"code": refusal.args[0]}}))
