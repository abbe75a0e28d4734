"""Generated packs of YAML, beside the programs that check or publish the same data."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import packs
from measuring import Command, prepare, print_row
from programs import Bench

_LARGEST_FOR_PEERS = 15_000


def _pack(bench: Bench, size: int) -> Path:
    pack = bench.folder / str(size)
    if not pack.exists():
        prepare(f"e = realistic({size}); p = Path({str(pack)!r}); write_pack(p, e); write_schemas(p, e)")
    return pack


def _files(pack: Path) -> list[str]:
    return sorted(str(path.relative_to(pack)) for path in pack.glob("data/*"))


def _check(bench: Bench, pack: Path) -> Command:
    return bench.ours.command(pack, "check", "--strict")


def _cue(pack: Path) -> Command:
    return Command(["cue", "vet", "schema.cue", *_files(pack)], pack)


def start(bench: Bench) -> None:
    """The interpreter is that of our own environment, since what is installed in another can slow its start."""
    bare = Command([str(Path(bench.ours.words[0]).with_name("python")), "-c", ""], bench.folder)
    for flag in ("--help", "--version"):
        commands = {"rulewright": bench.ours.command(bench.folder, flag), "bare Python": bare}
        replace(bench.stopwatch, runs=21).compare(f"`{flag}`", commands, 4)


def check(bench: Bench) -> None:
    for size in (size for size in bench.sizes if size <= _LARGEST_FOR_PEERS):
        pack = _pack(bench, size)
        commands = {"rulewright": _check(bench, pack)}
        for name, programs in (("", bench.peers), (", with the C parser", bench.peers_with_c_parser)):
            words = [str(programs / "check-jsonschema"), "--schemafile", "schema.json", *_files(pack)]
            commands[f"check-jsonschema{name}"] = Command(words, pack)
        bench.stopwatch.compare(f"`check`, cold, {size:,} entries", commands | {"cue vet": _cue(pack)}, 0.6)


def check_again(bench: Bench) -> None:
    pack = _pack(bench, bench.sizes[0])
    commands = {"rulewright": replace(_check(bench, pack), is_cold=False), "cue vet": _cue(pack)}
    bench.stopwatch.compare(f"`check` again, {bench.sizes[0]:,} entries", commands, 1)


def tenfold(bench: Bench) -> None:
    found = bench.stopwatch.medians({f"{size:,}": _check(bench, _pack(bench, size)) for size in bench.sizes})
    for size, took in found.items():
        print_row(f"`check`, cold, {size} entries", "rulewright", took)
    for (small, less), (large, more) in pairwise(found.items()):
        print_row(f"time, {large} ÷ {small}", "", None, more.seconds / less.seconds, 12)
        print_row(f"memory, {large} ÷ {small}", "", None, more.megabytes / less.megabytes, 12)


def build(bench: Bench) -> None:
    size = bench.sizes[0]
    pack, pages = _pack(bench, size), bench.folder / "pages"
    prepare(f"write_pages(Path({str(pages)!r}), realistic({size}))")
    commands = {
        "rulewright": bench.ours.command(pack, "build"),
        "mkdocs-material": Command([str(bench.peers / "mkdocs"), "build", "--quiet"], pages),
        "hugo": Command(["hugo", "--quiet"], pages),
        "rulewright --only site": bench.ours.command(pack, "build", "--only", "site"),
    }
    replace(bench.stopwatch, runs=3 * bench.stopwatch.runs).compare(f"`build`, {size:,} entries", commands, 0.4)


def shapes(bench: Bench) -> None:
    for shape, pack in packs.write_hard_shapes(bench.folder / "shapes").items():
        bench.stopwatch.compare(f"`check`, {shape}", {"rulewright": _check(bench, pack)})


PARTS = {
    "start": start,
    "check": check,
    "check-again": check_again,
    "tenfold": tenfold,
    "build": build,
    "shapes": shapes,
}
