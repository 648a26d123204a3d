"""Times whole processes with hyperfine, and keeps the figures for the book."""

import json
import shlex
import subprocess
import tempfile
from pathlib import Path

MORALE = "build/morale"
RECORD = Path("tests/bench.tsv")


def hyperfine(command: list[str], runs: int, *options: str) -> dict[str, float]:
    with tempfile.NamedTemporaryFile() as report:
        subprocess.run(
            ["hyperfine", "-N", "--style=none", f"--runs={runs}", *options,
             "--export-json", report.name, shlex.join(command)],
            check=True, capture_output=True)
        result: dict[str, float] = json.load(report)["results"][0]
    return result


def measure_cpu_ms(command: list[str], runs: int = 10) -> float:
    """The least of three means of user and system time."""
    results = [hyperfine(command, runs) for _ in range(3)]
    return 1000 * min(result["user"] + result["system"] for result in results)


def measure_wall_ms(command: list[str], runs: int = 3, *options: str) -> float:
    return 1000 * hyperfine(command, runs, *options)["min"]


def measure_peak_mb(command: list[str]) -> float:
    run = subprocess.run(["time", "-f", "%M", *command], check=True, text=True,
                         stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(run.stderr.split()[-1]) / 1024


def read_measurements(path: Path, command: list[str]) -> list[str]:
    """The command with a file as its standard input."""
    return ["sh", "-c", f"exec {shlex.join(command)} <{shlex.quote(str(path))}"]


def record_measurements(figures: dict[str, str]) -> None:
    """Replaces these figures in the record, and keeps any that were not measured."""
    lines = RECORD.read_text().splitlines() if RECORD.exists() else []
    kept = dict(line.split("\t") for line in lines) | figures
    RECORD.write_text("".join(f"{key}\t{kept[key]}\n" for key in sorted(kept)))
