"""Times the other verbs, and the rates that have targets. The status is 1 after a miss."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import MORALE, measure_cpu_ms, measure_peak_mb, read_measurements, record_measurements, measure_wall_ms

SAMPLES = Path("book/samples")


def write_roll_requests(directory: Path, count: int) -> list[str]:
    path = directory / f"rolls-{count}"
    with path.open("w") as file:
        for i in range(count):
            print(json.dumps({"verb": "roll", "rule": "baseline", "inputs": {"score": 2 + i % 11},
                              "rolled": [1 + i % 6, 1 + i // 6 % 6]}), file=file)
    return read_measurements(path, [MORALE, "batch"])


def build_convert_command(directory: Path, count: int) -> list[str]:
    path = directory / f"bestiary-{count}.csv"
    cells = ["7", "8 (10 with leader)", "ML 9", "varies", "12", "5"]
    path.write_text("name,morale\n" + "".join(f"Monster {i},{cells[i % 6]}\n" for i in range(count)))
    return [MORALE, "convert", str(path), "--format=json"]


def measure_event_ms(directory: Path, events: int) -> float:
    game, copy = directory / f"game-{events}", directory / "copy"
    subprocess.run(["tests/bench/game.sh", game, str(events)], check=True)
    return measure_wall_ms([MORALE, "play", str(copy), "Unit 1 melee"], 5, "--prepare", f"cp {game} {copy}")


def measure_undo_ms(directory: Path, unit_count: int) -> float:
    """Times one undo in a MAC ledger of `unit_count` units."""
    game, copy = directory / f"roster-{unit_count}", directory / "copy"
    subprocess.run(["tests/bench/game.sh", game, "20", str(unit_count)], check=True)
    return measure_wall_ms([MORALE, "undo", str(copy)], 5, "--prepare", f"cp {game} {copy}")


def measure_sim_rate(threads: int, runs: int = 200_000_000) -> float:
    return runs / 1000 / measure_wall_ms(["env", f"OMP_NUM_THREADS={threads}", MORALE, "sim", "baseline",
                                  "--score=8", f"--runs={runs}", "--seed=1"], 5)


def measure_retest_seconds() -> float:
    """After a change to the code of one chapter, which is then put back."""
    chapter = Path("chapters/rules/roleplay/classic.nw")
    make = ["make", "-s", "program", "test-roleplay", "test-examples"]
    text = chapter.read_text()
    subprocess.run(make, check=True, capture_output=True)
    try:
        chapter.write_text("\n" + text)
        return measure_wall_ms(make, 1) / 1000
    finally:
        chapter.write_text(text)


def main(directory: Path) -> bool:
    quick = {
        "rules": "rules fight", "compare": "compare --size 8", "compare-large": "compare --size 80",
        "fit": "fit --dice d20", "fit-d100": "fit --dice d100", "mac-table-verb": "mac-table",
        "board": f"board {SAMPLES}/turn.csv --from B4 --to C3 --odds", "vectors": "vectors",
        "playtest": f"sim battle --roster {SAMPLES}/ford.csv --runs 10000 --seed 1"}
    figures = {f"{name}-ms": measure_cpu_ms([MORALE, *words.split()], 2) for name, words in quick.items()}
    figures |= {
        "convert-small-ms": measure_cpu_ms(build_convert_command(directory, 10_000), 1),
        "convert-ms": measure_cpu_ms(build_convert_command(directory, 100_000), 1),
        "event-small-ms": measure_event_ms(directory, 1000), "event-ms": measure_event_ms(directory, 10_000),
        "undo-small-ms": measure_undo_ms(directory, 50), "undo-ms": measure_undo_ms(directory, 500),
        "batch-rate": 100_000_000 / measure_cpu_ms(write_roll_requests(directory, 100_000), 1),
        "batch-small-mb": measure_peak_mb(write_roll_requests(directory, 1000)), "batch-mb": measure_peak_mb(write_roll_requests(directory, 500_000)),
        "sim-one": measure_sim_rate(1), "sim-two": measure_sim_rate(2),
        "retest-s": measure_retest_seconds()}
    for name, value in figures.items():
        print(f"{name:20} {value:12,.1f}")
    record_measurements({name: f"{value:,.{1 if value < 30 else 0}f}" for name, value in figures.items()})
    targets = {
        "convert-ms": figures["convert-ms"] < 1000, "event-ms": figures["event-ms"] < 100,
        "undo-ms": figures["undo-ms"] < 12 * figures["undo-small-ms"],
        "batch-rate": figures["batch-rate"] >= 100_000, "sim-one": figures["sim-one"] >= 40,
        "sim-two": figures["sim-two"] >= 1.8 * figures["sim-one"], "retest-s": figures["retest-s"] < 20}
    print("missed:", ", ".join(name for name, met in targets.items() if not met) or "nothing")
    return not all(targets.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temp_directory:
        sys.exit(main(Path(temp_directory)))
