"""Runs commands in turn, and prints what each took as a row of a Markdown table."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HEADINGS = "| what | program | seconds | peak MB | ours ÷ theirs | at most |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path
    is_cold: bool = True  # otherwise it has run once already, and finds its cache and its outputs
    before: Callable[[], None] = lambda: None
    status: int = 0


def environment(is_cold: bool) -> dict[str, str]:
    return {**os.environ, "RULEWRIGHT_NO_CACHE": "1"} if is_cold else dict(os.environ)


@dataclass(frozen=True)
class Stopwatch:
    runs: int
    is_cpu: bool

    def medians(self, commands: Mapping[str, Command]) -> dict[str, Measure]:
        """Of those that are installed."""
        present = {name: command for name, command in commands.items() if shutil.which(command.words[0])}
        for command in present.values():
            if not command.is_cold:
                self._once(command)
        rounds = [{name: self._once(command) for name, command in present.items()} for _ in range(self.runs)]
        return {
            name: Measure(median(one[name].seconds for one in rounds), median(one[name].megabytes for one in rounds))
            for name in present
        }

    def compare(self, what: str, commands: Mapping[str, Command], target: float | None = None) -> Measure:
        """Prints a row for each, and returns the first one's measure. The target is for its ratio to the second."""
        (name, ours), *others = self.medians(commands).items()
        print_row(what, name, ours)
        for at, (name, theirs) in enumerate(others):
            print_row("", name, theirs, ours.seconds / theirs.seconds, None if at else target)
        return ours

    def _once(self, command: Command) -> Measure:
        for output in ("build", "site", "public") if command.is_cold else ():
            shutil.rmtree(command.folder / output, ignore_errors=True)
        command.before()
        variables = environment(command.is_cold)
        with tempfile.TemporaryFile() as log:
            started = time.perf_counter()
            process = subprocess.Popen(command.words, cwd=command.folder, env=variables, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = usage.ru_utime + usage.ru_stime if self.is_cpu else time.perf_counter() - started
            if os.waitstatus_to_exitcode(status) != command.status:
                log.seek(0)
                sys.exit(f"{' '.join(command.words)} did not exit with {command.status}:\n{log.read(3000).decode()}")
        return Measure(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def print_row(
    what: str, program: str, took: Measure | float | None, ratio: float | None = None, target: float | None = None
) -> None:
    seconds = f"{took.seconds if isinstance(took, Measure) else took:.3g}" if took else ""
    megabytes = f"{took.megabytes:,.0f}" if isinstance(took, Measure) else ""
    verdict = f"{target:.3g}: {'met' if ratio <= target else 'missed'}" if ratio and target else ""
    print(
        f"| {what} | {program} | {seconds} | {megabytes} | {f'{ratio:.2f}' if ratio else ''} | {verdict} |", flush=True
    )


def prepare(code: str) -> None:
    """Runs code that uses packs.py in a process of its own, since a child's peak memory counts its parent's."""
    subprocess.run([sys.executable, "-c", f"from packs import *; {code}"], cwd=Path(__file__).parent, check=True)
