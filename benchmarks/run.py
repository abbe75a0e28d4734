"""Measures Rulewright beside its peers, on the same data in the same run, and prints Markdown tables.

It installs this checkout and the Python peers into .venv-bench. cue and hugo are measured if they are on the PATH.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import packs
from editing import MISTAKES, edit_times

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / ".venv-bench" / "bin"
# The peers are installed apart from us, as their users have them.
# Our ruamel.yaml.clib speeds check-jsonschema up, so that is measured too.
ALONE = BIN.parent / "peers" / "bin"
RULEWRIGHT = str(BIN / "rulewright")
PARTS = ("start", "check", "build", "shapes", "editor")
Measure = tuple[float, float]  # seconds, and megabytes at the peak


def once(command: list[str], folder: Path) -> Measure:
    for output in ("build", "site", "public"):
        shutil.rmtree(folder / output, ignore_errors=True)
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            log.seek(0)
            sys.exit(f"{command[0]} failed:\n{log.read(3000).decode()}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def in_turn(commands: dict[str, tuple[list[str], Path]], runs: int) -> dict[str, Measure]:
    present = {name: command for name, command in commands.items() if shutil.which(command[0][0])}
    rounds = [{name: once(*command) for name, command in present.items()} for _ in range(runs)]
    return {
        name: (median(found[name][0] for found in rounds), median(found[name][1] for found in rounds))
        for name in present
    }


def compare(what: str, measures: dict[str, Measure]) -> None:
    ours = next(iter(measures.values()))[0]
    for number, (name, (seconds, megabytes)) in enumerate(measures.items()):
        print(
            (
                f"| {'' if number else what} | {name} | {seconds:.3g} | {megabytes:,.0f} "
                f"| {f'{ours / seconds:.2f}' if number else ''} |"
            ),
            flush=True,
        )


def prepared(function: str, *arguments: object) -> None:
    """In a process of its own, since a child's peak memory counts its parent's at the fork."""
    subprocess.run(
        [sys.executable, "-c", f"from packs import *; {function.format(*map(repr, map(str, arguments)))}"],
        cwd=Path(__file__).parent,
        check=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_500, 15_000, 150_000])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for folder, wanted in (
        (BIN, [f"{ROOT}[lsp]", "check-jsonschema"]),
        (BIN, ["--force-reinstall", "--no-deps", ROOT]),
        (ALONE, ["check-jsonschema", "mkdocs-material"]),
    ):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "venv", folder.parent], check=True)
        subprocess.run([folder / "pip", "install", "--quiet", *wanted], check=True, capture_output=True)
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}; "
        f"medians of {arguments.runs}\n"
    )
    print("| what | program | seconds | peak MB | ours ÷ theirs |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary), arguments.only, arguments.sizes, arguments.runs)


def measure(folder: Path, parts: list[str], sizes: list[int], runs: int) -> None:
    for flag in ("--help", "--version") if "start" in parts else ():
        compare(
            f"`{flag}`",
            in_turn(
                {"rulewright": ([RULEWRIGHT, flag], folder), "bare Python": ([str(BIN / "python"), "-c", ""], folder)},
                21,
            ),
        )
    for size in sizes:
        pack = folder / str(size)
        prepared(f"e = realistic({size}); write_pack(Path({{0}}), e); write_schemas(Path({{0}}), e)", pack)
        if "check" in parts:
            files = sorted(str(path.relative_to(pack)) for path in pack.glob("data/*"))
            peers = {
                "check-jsonschema": [str(ALONE / "check-jsonschema"), "--schemafile", "schema.json", *files],
                "check-jsonschema, with the C parser": [
                    str(BIN / "check-jsonschema"),
                    "--schemafile",
                    "schema.json",
                    *files,
                ],
                "cue vet": ["cue", "vet", "schema.cue", *files],
            }
            commands = {"rulewright": [RULEWRIGHT, "check", "--strict"], **(peers if size <= 15_000 else {})}
            compare(
                f"`check`, {size:,} entries",
                in_turn({name: (command, pack) for name, command in commands.items()}, runs),
            )
        if "build" in parts and size == sizes[0]:
            prepared(f"write_pages(Path({{0}}), realistic({size}))", pages := folder / "pages")
            ours = {
                "rulewright": ([RULEWRIGHT, "build"], pack),
                "rulewright --only site": ([RULEWRIGHT, "build", "--only", "site"], pack),
            }
            peers = {
                "mkdocs-material": ([str(ALONE / "mkdocs"), "build", "--quiet"], pages),
                "hugo": (["hugo", "--quiet"], pages),
            }
            compare(f"`build`, {size:,} entries", in_turn(ours | peers, 3 * runs))
    for shape, pack in packs.write_hard_shapes(folder / "shapes").items() if "shapes" in parts else ():
        compare(f"`check`, {shape}", in_turn({"rulewright": ([RULEWRIGHT, "check", "--strict"], pack)}, runs))
    if "editor" in parts:
        cold = in_turn({"rulewright": ([RULEWRIGHT, "check", "byte"], folder)}, runs)
        compare("`check byte`", cold)
        times = list(edit_times(RULEWRIGHT, ROOT / "content" / "byte", runs))
        for what, seconds in (
            *((f"`{what}`", [first for mistake, first, _ in times if mistake == what]) for what in MISTAKES),
            ("every view rechecked", [last for *_, last in times]),
        ):
            print(
                f"| after an edit of BYTE: {what} | rulewright lsp | {median(seconds):.3g} | | "
                f"{median(seconds) / cold['rulewright'][0]:.2f} of `check` |"
            )


if __name__ == "__main__":
    main()
