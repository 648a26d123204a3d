"""Builds mutants and tests them.

The rules are compiled by TinyCC, at a few milliseconds a file, into one
shared library. The engine, the tools and the tests are the usual objects.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from mutants import Mutant
from source import Source

TANGLED = Path("build/src")
OUTPUT_DIRECTORY = Path("build/mutate")
# The tests make allocations fail through these names.
WRAPPED = [f"-D{name}=__wrap_{name}" for name in ("malloc", "calloc", "realloc", "strdup")]
NON_REQUEST_KEYS = ("id", "kind", "cites", "expect")

Function = tuple[str, int]  # a file, and where a body opens


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:20]


def hash_code(paths: list[Path]) -> str:
    """Ignores line numbers, which change with the prose."""
    return digest(*(re.sub(rb"(?m)^#line .*\n", b"", path.read_bytes()) for path in paths))


@dataclass(frozen=True)
class Case:
    """An example or a vector, as the runner reads it; or a cmocka program."""

    name: str
    digest: str
    lines: bytes = b""


def read_cases(vectors: str) -> list[Case]:
    cases = []
    for vector in map(json.loads, vectors.splitlines()):
        request = {key: value for key, value in vector.items() if key not in NON_REQUEST_KEYS}
        lines = f"{json.dumps(request)}\n{json.dumps(vector['expect'])}\n"
        cases.append(Case(vector["id"], digest(lines.encode()), lines.encode()))
    return cases


def get_relative_path(source: Source) -> str:
    return str(source.path.relative_to(TANGLED))


class Workspace:
    """A copy of the rules, which holds one mutant at a time."""

    def __init__(self, name: str, sources: list[Source]) -> None:
        self.directory = OUTPUT_DIRECTORY / name
        shutil.rmtree(self.directory, ignore_errors=True)
        shutil.copytree(TANGLED, self.directory, ignore=shutil.ignore_patterns(".*", "tools", "test"))
        self.sources = sources
        self.files = [get_relative_path(source) for source in sources if source.name.endswith(".c")]
        self.stale_files = set(self.files)

    def includes(self, file: str, header: str) -> bool:
        text = (TANGLED / file).read_text(encoding="utf-8")
        names = [
            name if (TANGLED / name).exists() else str(Path(file).with_name(name))
            for name in re.findall(r'^#include "(.*\.h)"', text, re.MULTILINE)
        ]
        return file == header or any(self.includes(name, header) for name in names)

    def tcc(self, *words: str) -> bool:
        done = subprocess.run(["tcc", *words], cwd=self.directory, capture_output=True, check=False)
        self.compiler_output = done.stderr.decode(errors="replace")
        return done.returncode == 0

    def build(self, changed: dict[Source, str]) -> bool:
        """Compiles the changed files, and any that the last mutant touched."""
        names = {get_relative_path(source) for source in changed}
        touched = {
            file
            for file in self.files
            for name in names
            if file == name or name.endswith(".h") and self.includes(file, name)
        }
        for source, text in changed.items():
            (self.directory / get_relative_path(source)).write_text(text, encoding="utf-8")
        self.stale_files |= touched
        built = self.tcc("-c", "-I.", "-D_XOPEN_SOURCE=700", *WRAPPED, *sorted(self.stale_files))
        if built:
            self.stale_files = touched
        for source in changed:
            (self.directory / get_relative_path(source)).write_text(source.text, encoding="utf-8")
        objects = [f"{Path(file).stem}.o" for file in self.files]
        return built and self.tcc("-shared", "-o", "librules.so", *objects)

    def run(self, program: str, *words: str, given: bytes = b"") -> tuple[bool, str]:
        cases, output = self.directory / "cases", self.directory / "output"
        cases.write_bytes(given)
        with cases.open("rb") as reading, output.open("wb") as writing:
            status = subprocess.call(
                [OUTPUT_DIRECTORY / program, *words],
                stdin=reading,
                stdout=writing,
                stderr=subprocess.DEVNULL,
                env={"LD_LIBRARY_PATH": str(self.directory), "CMOCKA_TEST_ABORT": "1"},
            )
        return status == 0, output.read_text(encoding="utf-8", errors="replace")

    def run_cases(self, cases: list[Case]) -> tuple[Case | None, list[str]]:
        """The first case that fails, and what each printed until then."""
        asked = [case for case in cases if case.lines]
        passed, output = self.run("runner", given=b"".join(case.lines for case in asked))
        printed = output.split("case\n")[1:]
        if not passed:
            return asked[len(printed) - 1], printed
        for case in cases:
            if not case.lines:
                passed, output = self.run(case.name)
                printed.append(output)
                if not passed:
                    return case, printed
        return None, printed


class Suite:
    """Cases that must, together, kill every mutant."""

    def __init__(self, cases: list[Case]) -> None:
        self.cases = cases
        # A result is the digest of the killing case, or of a whole suite that had none.
        self.survival_digest = digest(*(case.digest.encode() for case in cases))
        self.results: dict[str, Case | None] = {case.digest: case for case in cases}
        self.results[self.survival_digest] = None
        self.reaching: dict[Function, list[Case]] = defaultdict(list)
        self.killers: dict[str, list[Case]] = defaultdict(list)  # by file, latest first

    def run_control(self, workspace: Workspace, functions: list[Function]) -> None:
        """The control: the unchanged rules must pass every case."""
        failed, printed = workspace.run_cases(self.cases)
        if failed:
            sys.exit(f"mutate: the unchanged rules fail {failed.name}. Is generated/ fresh?")
        for case, output in zip(self.cases, printed, strict=True):
            for number in re.findall(r"^reach (\d+)$", output, re.MULTILINE):
                self.reaching[functions[int(number)]].append(case)

    def result_digest(self, workspace: Workspace, mutant: Mutant) -> str:
        """Runs the cases that reach the mutant, recent killers first."""
        file = mutant.source.name
        body = mutant.source.tokens[mutant.change.first].function
        reaching_cases = self.cases if body is None else self.reaching[file, body]
        recent = self.killers[file]
        rank = {case.name: at for at, case in enumerate(recent)}
        killer = workspace.run_cases(sorted(reaching_cases, key=lambda case: rank.get(case.name, len(rank))))[0]
        if killer:
            self.killers[file] = [killer, *(case for case in recent if case is not killer)]
        return killer.digest if killer else self.survival_digest


def build_instrumented(workspace: Workspace) -> list[Function]:
    """Builds the unchanged rules so that each function reports being run."""
    functions: list[Function] = []
    texts = {}
    for source in workspace.sources:
        text = source.text
        for body in reversed(source.bodies):
            at = source.tokens[body].end
            text = f"{text[:at]} void reach(unsigned); reach({len(functions)}); {text[at:]}"
            functions.append((source.name, body))
        texts[source] = text
    if not workspace.build(texts):
        sys.exit(f"mutate: the unchanged rules do not compile:\n{workspace.compiler_output}")
    return functions
