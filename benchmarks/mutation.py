"""Plants faults in views, logic and proofs, one at a time, and says which of them the tests miss. Needs cosmic-ray.

The same seed and source give the same numbered sample, so the survivors alone can be run again with --only.
"""

import argparse
import ast
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.operator import Operator
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("views", "logic", "proofs")
TESTS = ("proofs", "verdicts", "views", "errors")  # the quick ones; more need a longer limit below
# A mutant that loops for ever is stopped at these, and counts as caught.
CPU_SECONDS = 60
MEMORY_BYTES = 2 << 30


@dataclass(frozen=True)
class Mutant:
    path: Path  # from the root
    line: int
    operator: Operator
    occurrence: int

    def source(self) -> str:
        return mutate_code((ROOT / self.path).read_text("utf-8"), self.operator, self.occurrence)


def is_in_annotation(position: tuple[int, int], annotations: list[ast.expr]) -> bool:
    return any((one.lineno, one.col_offset) <= position < (one.end_lineno, one.end_col_offset) for one in annotations)


def places_in(path: Path) -> list[list[Mutant]]:
    """Returns a file's mutants, grouped by what they replace. Type annotations do nothing, and are passed over."""
    source = (ROOT / path).read_text("utf-8")
    typed = [getattr(node, part, None) for node in ast.walk(ast.parse(source)) for part in ("annotation", "returns")]
    annotations = list(filter(None, typed))
    nodes = list(ast_nodes(get_ast(source)))
    places = defaultdict(list)
    for operator_class in map(get_operator, sorted(operator_names())):
        if operator_class.arguments():
            continue
        operator = operator_class()
        spans = [span for node in nodes for span in operator.mutation_positions(node)]
        for occurrence, (start, end) in enumerate(spans):
            if not is_in_annotation(start, annotations):
                places[start, end].append(Mutant(path, start[0], operator, occurrence))
    return list(places.values())


def limit_resources() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def tests_pass(copy: Path, tests: list[str]) -> bool:
    command = [sys.executable, "-m", "pytest", "-xq", "--tb=no", *(f"tests/test_{name}.py" for name in tests)]
    environment = os.environ | {"PYTHONPATH": str(copy / "compiler")}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, preexec_fn=limit_resources)
    return done.returncode == 0


def survives(mutant: Mutant, copy: Path, tests: list[str]) -> bool:
    (copy / mutant.path).write_text(mutant.source(), "utf-8")
    has_survived = tests_pass(copy, tests)
    shutil.copy2(ROOT / mutant.path, copy / mutant.path)
    return has_survived


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=120)
    parser.add_argument("--only", type=int, nargs="+", metavar="NUMBER")
    parser.add_argument("--tests", nargs="+", default=TESTS, metavar="NAME")
    arguments = parser.parse_args()

    paths = [path for name in PACKAGES for path in sorted((ROOT / "compiler" / "rulewright" / name).glob("*.py"))]
    places = [place for path in paths for place in places_in(path.relative_to(ROOT))]
    print(f"{sum(map(len, places))} mutants at {len(places)} places", flush=True)
    # One mutant to a place: each `+` or `|` has eleven, most of which only raise a TypeError.
    random = Random(arguments.seed)
    sample = [random.choice(place) for place in random.sample(places, arguments.size)]
    numbers = arguments.only or range(len(sample))

    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("compiler", "content", "grammar", "schemas"):
            shutil.copytree(ROOT / name, copy / name)
        if not tests_pass(copy, arguments.tests):
            sys.exit("The tests fail without any mutant.")
        survivors = []
        for number in numbers:
            mutant = sample[number]
            if survives(mutant, copy, arguments.tests):
                survivors.append(number)
                line = mutant.source().split("\n")[mutant.line - 1].strip()
                print(f"{number} survived, at {mutant.path}:{mutant.line}: {line}", flush=True)
    print(f"Caught {len(numbers) - len(survivors)} of {len(numbers)}. Survivors:", *survivors)


if __name__ == "__main__":
    main()
