"""Mutates the rules one token at a time, and requires that each mutant is killed."""

import argparse
import json
import os
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from workspace import OUTPUT_DIRECTORY, TANGLED, Workspace, Case, Suite, hash_code, read_cases, build_instrumented
from mutants import Mutant, generate_mutants, find_rule_tokens

# A mutant's status. Only the first two need no exemption.
KILLED, REJECTED = "killed", "rejected"
NOT_BY_TESTS, NOT_BY_VECTORS, SURVIVED = "missed by the tests", "missed by the vectors", "missed"
# What each kind of entry in the list of survivors allows.
EXEMPTIONS = {
    "equivalent": {SURVIVED},
    "wording": {SURVIVED, NOT_BY_VECTORS},
    "unasked": {NOT_BY_VECTORS},
    "declared": {NOT_BY_TESTS, SURVIVED},
    "undefined": {KILLED, NOT_BY_TESTS, NOT_BY_VECTORS, SURVIVED},
}


@dataclass
class MutationRun:
    mutants: list[Mutant]
    suites: tuple[Suite, Suite]  # the tests, and the vectors
    workspace: Workspace
    known: dict[str, list[str]]


mutation_run: MutationRun  # each worker inherits it, and creates its own workspace


def create_workspace() -> None:
    mutation_run.workspace = Workspace(f"workspaces/{os.getpid()}", mutation_run.workspace.sources)


def test_mutant(number: int) -> list[str]:
    """Each suite's result, or none if the mutant does not compile."""
    mutant, workspace = mutation_run.mutants[number], mutation_run.workspace
    known = mutation_run.known.get(mutant.key, ["", ""])
    if all(result_digest in suite.results for result_digest, suite in zip(known, mutation_run.suites)):
        return known
    if not workspace.build({mutant.source: mutant.text}):
        return []
    return [
        result_digest if result_digest in suite.results else suite.result_digest(workspace, mutant)
        for result_digest, suite in zip(known, mutation_run.suites)
    ]


def classify_result(results: list[str]) -> tuple[str, str]:
    """A mutant's status, and the names of the cases that killed it."""
    if not results:
        return REJECTED, ""
    by_tests, by_vectors = (suite.results[it] for it, suite in zip(results, mutation_run.suites))
    killers = " and ".join(case.name for case in (by_tests, by_vectors) if case)
    if by_vectors:
        return KILLED if by_tests else NOT_BY_TESTS, killers
    return NOT_BY_VECTORS if by_tests else SURVIVED, killers


def get_cache_path() -> Path:
    """Cached results are valid until the program or this driver changes."""
    code = [path for path in TANGLED.rglob("*.[ch]") if path.parent.name not in ("test", ".parts")]
    code.append(TANGLED / "test/support.c")
    code.remove(TANGLED / "tools/conformance/examples.c")
    driver = [path for path in Path(__file__).parent.iterdir() if path.suffix in (".py", ".c")]
    return OUTPUT_DIRECTORY / f"results-{hash_code(sorted(code + driver))}.json"


def read_exemptions(path: Path, keys: set[str]) -> tuple[dict[str, str], list[str]]:
    """Each listed mutant's kind of exemption, and the errors in the list."""
    exemptions: dict[str, str] = {}
    errors = []
    kind = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        key = line.strip()
        if not key or line.startswith("#"):
            continue
        if not line.startswith(" "):
            kind, _, reason = line.partition(": ")
            if kind not in EXEMPTIONS or not reason:
                sys.exit(f"{path}:{number}: expected {' or '.join(EXEMPTIONS)}, a colon and a reason")
        elif not kind or key in exemptions:
            sys.exit(f"{path}:{number}: a mutant needs exactly one reason")
        elif key in keys:
            exemptions[key] = kind
        else:
            errors.append(f"{path}:{number}: stale, as there is no such mutant: {key}")
    return exemptions, errors


def select_mutants(mutants: list[Mutant], options: argparse.Namespace) -> list[Mutant]:
    mutants = [mutant for mutant in mutants if options.only in mutant.key]
    if options.sample:
        # By name, so that an edit elsewhere does not reshuffle the sample.
        drawn = sorted(mutants, key=lambda m: random.Random(f"{options.seed} {m.key}").random())
        keys = {mutant.key for mutant in drawn[: options.sample]}
        mutants = [mutant for mutant in mutants if mutant.key in keys]
    return mutants


def prepare_run(mutants: list[Mutant], workspace: Workspace, cache: Path, options: argparse.Namespace) -> MutationRun:
    functions = build_instrumented(workspace)
    listed, examples = workspace.run("runner", "examples")
    if not listed:
        sys.exit("mutate: an example is malformed; see make test-examples")
    examples = "\n".join(line for line in examples.splitlines() if line.startswith("{"))
    programs = [
        Case(f"test/{name}", hash_code([TANGLED / f"test/{name}.c"])) for name in options.tests
    ]
    tests = Suite(read_cases(examples) + programs)
    vectors = Suite(read_cases(options.vectors.read_text(encoding="utf-8")))
    tests.run_control(workspace, functions)
    vectors.run_control(workspace, functions)
    known = json.loads(cache.read_text(encoding="utf-8")) if cache.exists() else {}
    return MutationRun(mutants, (tests, vectors), workspace, known)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", help="the cmocka programs that may kill")
    parser.add_argument("--vectors", type=Path, required=True)
    parser.add_argument("--survivors", type=Path, default=Path("tests/mutate/survivors.txt"))
    parser.add_argument("--only", default="", help="only mutants whose names hold this")
    parser.add_argument("--sample", type=int, help="only so many, drawn by --seed")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--record", type=Path, help="where a whole, clean run writes its counts")
    return parser.parse_args()


def main() -> int:
    global mutation_run
    options = read_options()
    rules = find_rule_tokens(TANGLED)
    generated_mutants, wording = generate_mutants(rules)
    exemptions, errors = read_exemptions(options.survivors, {mutant.key for mutant in generated_mutants})
    mutants = select_mutants(generated_mutants, options)
    if not mutants:
        sys.exit("mutate: no mutant is chosen")
    print(*errors, f"trying {len(mutants)} of {len(generated_mutants)} mutants", sep="\n", flush=True)
    cache = get_cache_path()
    mutation_run = prepare_run(mutants, Workspace("workspaces/control", list(rules)), cache, options)
    counts = Counter(dict.fromkeys([KILLED, REJECTED, *EXEMPTIONS], 0))
    failed = 0
    with ProcessPoolExecutor(mp_context=get_context("fork"), initializer=create_workspace) as pool:
        tried = pool.map(test_mutant, range(len(mutants)), chunksize=10)
        for mutant, results in zip(mutants, tried):
            mutation_run.known[mutant.key] = results
            status, killers = classify_result(results)
            exemption = exemptions.get(mutant.key)
            if status in EXEMPTIONS.get(exemption or "", {KILLED, REJECTED}):
                counts[exemption or status] += 1
                continue
            stale = f"is listed as {exemption}, but is now " if exemption else ""
            by = f" (failing {killers})" if killers else ""
            print(f"{mutant.location}: {stale}{status}{by}: {mutant.key}", flush=True)
            failed += 1
    cache.write_text(json.dumps(mutation_run.known), encoding="utf-8")
    print(", ".join(f"{n} {what}" for what, n in counts.items()) + f"; {failed} unexplained")
    if failed or errors:
        return 1
    if options.record and mutants == generated_mutants:
        counts.update(mutant.kind for mutant in mutants)
        counts.update({"all": len(mutants), "left-out": wording})
        options.record.write_text("".join(f"mutants-{k}\t{n:,}\n" for k, n in sorted(counts.items())))
    return 0


if __name__ == "__main__":
    sys.exit(main())
