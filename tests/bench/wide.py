"""Times every rule through each interface, at a typical size and at ten times that."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import MORALE, measure_cpu_ms, read_measurements, record_measurements

COLUMNS = ["command roll", "command odds", "batch roll", "batch odds", "library roll", "library odds"]


def measure_batch(request: dict[str, object], expected: float, directory: Path) -> float:
    count = max(5, min(5000, int(40000 / expected)))
    path = directory / "requests"
    path.write_text((json.dumps(request) + "\n") * count)
    command = read_measurements(path, [MORALE, "batch"])
    if b'"error"' in subprocess.check_output(command):
        sys.exit(f"refused: {request}")
    return 1000 * measure_cpu_ms(command, 1) / count


def measure_microseconds(rule: str, words: list[str], directory: Path) -> list[float]:
    pairs = list(zip(words[::2], words[1::2]))
    options = [f"--{name}={value}" for name, value in pairs] + ["--format=json"]
    inputs = {name: json.loads(value) if value.isdigit() or value in ("true", "false") else value
              for name, value in pairs}
    roll, odds = map(float, subprocess.check_output(["build/bench/library", rule, *words]).split())
    return [1000 * measure_cpu_ms([MORALE, "roll", rule, *options, "--seed=1"], 3),
            1000 * measure_cpu_ms([MORALE, "odds", rule, *options], 3),
            measure_batch({"verb": "roll", "rule": rule, "inputs": inputs, "seed": 1}, roll, directory),
            measure_batch({"verb": "odds", "rule": rule, "inputs": inputs}, odds, directory),
            roll, odds]


def main(directory: Path) -> None:
    rows = [line.split("\t") for line in Path(__file__).with_name("rules.tsv").read_text().splitlines()]
    listed = subprocess.check_output([MORALE, "rules", "--format=csv"], text=True).splitlines()[1:]
    if untimed := {line.split(",")[0] for line in listed} - {row[0] for row in rows}:
        print("rules.tsv has no line for", *sorted(untimed))
    print(f"{'microseconds':26}", *(f"{column:>12}" for column in COLUMNS))
    times: dict[str, list[list[float]]] = {"typical": [], "large": []}
    for rule, *questions in rows:
        for size, words in zip(times, questions):
            times[size].append(measure_microseconds(rule, words.split(), directory))
            print(f"{rule:20}{size:6}", *(f"{time:12.1f}" for time in times[size][-1]), flush=True)
    record_measurements({f"{size}-{column.replace(' ', '-')}-{name}": f"{sorted(values)[place]:,.0f}"
            for size, table in times.items() for column, values in zip(COLUMNS, zip(*table))
            for name, place in [("median", len(table) // 2), ("worst", -1)]})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temp_directory:
        main(Path(temp_directory))
