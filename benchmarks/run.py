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


def compare(what: str, commands: dict[str, tuple[list[str], Path]], runs: int) -> float:
    """Runs those that are installed in turn, prints a row for each, and returns the median seconds of the first."""
    present = {name: command for name, command in commands.items() if shutil.which(command[0][0])}
    rounds = [{name: once(*command) for name, command in present.items()} for _ in range(runs)]
    ours = 0.0
    for name in present:
        seconds = median(found[name][0] for found in rounds)
        megabytes = median(found[name][1] for found in rounds)
        title, ratio = ("", f"{ours / seconds:.2f}") if ours else (what, "")
        print(f"| {title} | {name} | {seconds:.3g} | {megabytes:,.0f} | {ratio} |", flush=True)
        ours = ours or seconds
    return ours


def prepare(code: str) -> None:
    """Runs code that uses packs.py in a process of its own, since a child's peak memory counts its parent's."""
    subprocess.run([sys.executable, "-c", f"from packs import *; {code}"], cwd=Path(__file__).parent, check=True)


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
    if "start" in parts:
        bare = [str(BIN / "python"), "-c", ""]
        for flag in ("--help", "--version"):
            compare(f"`{flag}`", {"rulewright": ([RULEWRIGHT, flag], folder), "bare Python": (bare, folder)}, 21)
    for size in sizes:
        pack = folder / str(size)
        prepare(f"e = realistic({size}); p = Path({str(pack)!r}); write_pack(p, e); write_schemas(p, e)")
        if "check" in parts:
            measure_check(pack, size, runs)
        if "build" in parts and size == sizes[0]:
            measure_build(pack, folder / "pages", size, 3 * runs)
    if "shapes" in parts:
        for shape, pack in packs.write_hard_shapes(folder / "shapes").items():
            compare(f"`check`, {shape}", {"rulewright": ([RULEWRIGHT, "check", "--strict"], pack)}, runs)
    if "editor" in parts:
        measure_editor(folder, runs)


def measure_check(pack: Path, size: int, runs: int) -> None:
    commands = {"rulewright": ([RULEWRIGHT, "check", "--strict"], pack)}
    if size <= 15_000:
        files = sorted(str(path.relative_to(pack)) for path in pack.glob("data/*"))
        arguments = ["--schemafile", "schema.json", *files]
        commands["check-jsonschema"] = [str(ALONE / "check-jsonschema"), *arguments], pack
        commands["check-jsonschema, with the C parser"] = [str(BIN / "check-jsonschema"), *arguments], pack
        commands["cue vet"] = ["cue", "vet", "schema.cue", *files], pack
    compare(f"`check`, {size:,} entries", commands, runs)


def measure_build(pack: Path, pages: Path, size: int, runs: int) -> None:
    prepare(f"write_pages(Path({str(pages)!r}), realistic({size}))")
    commands = {
        "rulewright": ([RULEWRIGHT, "build"], pack),
        "rulewright --only site": ([RULEWRIGHT, "build", "--only", "site"], pack),
        "mkdocs-material": ([str(ALONE / "mkdocs"), "build", "--quiet"], pages),
        "hugo": (["hugo", "--quiet"], pages),
    }
    compare(f"`build`, {size:,} entries", commands, runs)


def measure_editor(folder: Path, runs: int) -> None:
    cold = compare("`check byte`", {"rulewright": ([RULEWRIGHT, "check", "byte"], folder)}, runs)
    times = list(edit_times(RULEWRIGHT, ROOT / "content" / "byte", runs))
    rows = {f"`{what}`": median(first for mistake, first, _ in times if mistake == what) for what in MISTAKES}
    rows["every view rechecked"] = median(last for *_, last in times)
    for what, seconds in rows.items():
        print(f"| after an edit of BYTE: {what} | rulewright lsp | {seconds:.3g} | | {seconds / cold:.2f} of `check` |")


if __name__ == "__main__":
    main()
