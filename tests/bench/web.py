"""Times the eight workloads in the WebAssembly module and in the native engine.

Each is timed inside its process. The status is 1 if the replies differ, or if
the module takes more than five times as long.
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from workloads import WORKLOADS, Workload

ALLOWED = 5
CALCULATOR = ["calculator.html", "calculator.js", "module.js", "site.css", "icon.svg"]


def request(workload: Workload) -> str:
    rule, *words = workload.words.format(*workload.sizes).split()
    inputs = {name[2:]: value for name, value in zip(words[::2], words[1::2])}
    by = inputs.pop("by", None)
    return json.dumps({"verb": "odds", "rule": rule, "inputs": inputs, "by": by})


def measure_request(program: list[str], line: str, runs: int) -> tuple[float, str]:
    least, reply = subprocess.check_output([*program, line, str(runs)], text=True).split("\n", 1)
    return float(least), reply


def main() -> bool:
    size = sum(len(gzip.compress(Path("build/web", name).read_bytes())) for name in CALCULATOR)
    figures, ratios = {"web-kb": f"{size / 1000:.0f}"}, []
    for name, workload in WORKLOADS.items():
        line = request(workload)
        runs = min(20000, 20 + int(300 / measure_request(["build/bench/serve"], line, 3)[0]))
        native, expected = measure_request(["build/bench/serve"], line, runs)
        module, reply = measure_request(["node", "tests/web/serve.js"], line, runs)
        if reply != expected or reply.startswith('{"error"'):
            sys.exit(f"{name}: the module replies {reply[:200]}")
        ratios.append(module / native)
        figures[f"web-{name}"] = f"{ratios[-1]:.1f}"
        print(f"{name:14} native {native:7.3f} ms  module {module:7.3f} ms  {ratios[-1]:.1f} times", flush=True)
    figures |= {"web-best": f"{min(ratios):.1f}", "web-worst": f"{max(ratios):.1f}"}
    Path("tests/web.tsv").write_text("".join(f"{key}\t{figures[key]}\n" for key in sorted(figures)))
    return max(ratios) > ALLOWED


if __name__ == "__main__":
    sys.exit(main())
