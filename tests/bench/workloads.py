"""workloads.py [NAME[:SIZE,...]]...: checks and times the eight workloads.

Each is set beside icepool, if $PYTHON can import it; beside dicelab, where that
can express it; and beside $BASELINE, if that names a program which takes the
arguments of with_icepool.py and answers as it does. The typical sizes are
recorded. The status is 1 after a wrong answer or a missed target.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from timing import MORALE, measure_cpu_ms, measure_peak_mb, record_measurements

HERE = Path(__file__).parent
Odds = dict[tuple[str, ...], Fraction]


class Workload(NamedTuple):
    words: str
    sizes: list[int]
    axes: str
    fields: str


WORKLOADS = {
    "pool": Workload("4dA+d6", [], "", "total"),
    "big-sum": Workload("{}d6", [1000], "", "total"),
    "moldvay-table": Workload("moldvay --score 2..12 --checks 1..10", [], "score checks", "result"),
    "mac-table": Workload("mac-test --rating 1..10 --mac 0..60 --state formed,disordered,routing",
                          [], "rating mac state", "level"),
    "army": Workload("army-stand --brigadiers {} --national {} --tests {}", [40, 3, 250], "", "broke-at"),
    "mac-chain": Workload("mac-stand --moves {} --rating {} --gain d6 --by state,mac", [200, 7], "", "state mac"),
    "battle": Workload("battlelore-attack --battle-dice {} --figures {} --room {} --race goblin --by lost,retreated",
                       [40, 40, 12], "", "lost retreated"),
    "brigade": Workload("brigade-stand --units {} --sp {} --turns {} --hit {}", [8, 8, 20, 2], "", "withdrew-at"),
}


def get_morale_odds(command: list[str], workload: Workload) -> Odds:
    return {
        tuple([str(reply["inputs"][axis]) for axis in workload.axes.split()]
              + [str(row["outcome"][field]) for field in workload.fields.split()]): Fraction(row["p"])
        for reply in map(json.loads, subprocess.check_output(command).splitlines())
        for row in reply["odds"]}


def get_rival_odds(command: list[str]) -> Odds:
    rows = map(str.split, subprocess.check_output(command, text=True).splitlines())
    return {tuple(row[:-1]): Fraction(row[-1]) for row in rows}


def dicelab_script(name: str, sizes: list[int]) -> str | None:
    if name == "big-sum":
        return f"sum({sizes[0]}#d6)"
    if name != "battle":
        return None
    panic = "0"
    for moved in range(1, sizes[2] + 1):
        panic = f"if (== {moved} moved) then (sum({moved}#((d6) / 6))) else ({panic})"
    script = (HERE / "battle.dicelab").read_text().replace("PANIC", panic)
    for word, size in zip(["DICE", "FIGURES", "ROOM"], sizes):
        script = script.replace(word, str(size))
    return script


def measure_dicelab_ms(script: str, odds: Odds) -> float:
    """Its time, once its six decimal places agree with our fractions."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(script, file=file, flush=True)
        command = ["dicelab", "-c", "-f", file.name]
        theirs = get_rival_odds(command)
        for key, chance in odds.items():
            code = int(key[0]) * 100 + int(key[1]) if len(key) == 2 else int(key[0])
            if abs(theirs.get((str(code),), 0) - chance) > 1e-4:
                sys.exit(f"dicelab disagrees at {key}")
        return measure_cpu_ms(command, 2)


def find_rivals() -> dict[str, list[str]]:
    python = os.environ.get("PYTHON", "python3")
    found = {}
    if subprocess.run([python, "-c", "import icepool"], capture_output=True).returncode == 0:
        found["icepool"] = [python, str(HERE / "with_icepool.py")]
    if "BASELINE" in os.environ:
        found["baseline"] = [os.environ["BASELINE"]]
    return found


def measure(asked: str, others: dict[str, list[str]]) -> dict[str, float]:
    name, _, given = asked.partition(":")
    workload = WORKLOADS[name]
    sizes = [int(size) for size in given.split(",") if size]
    sizes += workload.sizes[len(sizes):]
    ours = [MORALE, "odds", *workload.words.format(*sizes).split(), "--format", "json"]
    odds = get_morale_odds(ours, workload)
    figures = {"ms": measure_cpu_ms(ours, 20), "mb": measure_peak_mb(ours)}
    for rival, program in others.items():
        command = [*program, name, *map(str, sizes)]
        if get_rival_odds(command) != odds:
            sys.exit(f"{asked}: {rival} gives other odds")
        figures[rival] = measure_cpu_ms(command, 1 if rival == "icepool" else 20)
    if script := dicelab_script(name, sizes):
        figures["dicelab"] = measure_dicelab_ms(script, odds)
    return figures


def list_missed_targets(figures: dict[str, float]) -> bool:
    return (figures["mb"] >= 64
            or figures["ms"] > 3 * figures.get("baseline", figures["ms"]) + 2
            or 2 * figures["ms"] > figures.get("dicelab", 2 * figures["ms"]))


def main() -> bool:
    sys.set_int_max_str_digits(0)
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):  # either would handicap icepool
        os.environ.pop(name, None)
    kept: dict[str, str] = {}
    others, leads, misses = find_rivals(), [], []
    for asked in sys.argv[1:] or WORKLOADS:
        figures = measure(asked, others)
        print(f"{asked:18}", *(f"{key} {value:7.2f} " for key, value in figures.items()), flush=True)
        kept |= {f"{asked}-{key}": f"{value:,.{1 if value < 30 else 0}f}" for key, value in figures.items()}
        leads += [figures["icepool"] / figures["ms"]] if "icepool" in figures else []
        misses += [asked] if list_missed_targets(figures) else []
    if leads:
        kept["icepool-lead"] = f"{statistics.geometric_mean(leads):.0f}"
        print(kept["icepool-lead"], "times as fast as icepool")
        misses += ["the lead over icepool"] if int(kept["icepool-lead"]) < 40 else []
    if not sys.argv[1:]:
        record_measurements(kept)
    print("missed:", ", ".join(misses) or "nothing")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
