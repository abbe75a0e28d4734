"""Commands that must keep up with another of ours. All are cold."""

from dataclasses import replace
from functools import partial
from statistics import median

from editing import MISTAKES, edit_times
from games import write_class_game
from growth import SHAPES, Shape
from measuring import print_row
from programs import Bench
from renaming import LINES, SIZES, write_references

CHARACTER, OPTION = "Ysolde Thornwake", "Riposte"
SHOW, CHECK = ("show", OPTION, "byte"), ("check", "byte")


def beside(bench: Bench, what: str, ours: tuple[str, ...], yardstick: tuple[str, ...], target: float) -> None:
    commands = {
        "rulewright": bench.ours.command(bench.folder, *ours),
        f"`{' '.join(yardstick)}`": bench.ours.command(bench.folder, *yardstick),
    }
    bench.stopwatch.compare(what, commands, target)


def classes(bench: Bench) -> None:
    write_class_game(bench.folder / "classes")
    beside(bench, "`check` of 12 classes, 300 spells and 100 feats", ("check", "classes"), CHECK, 2)


def advice_among_classes(bench: Bench) -> None:
    write_class_game(bench.folder / "party")
    hero = "character Hero { ratings: {Class 7: 1; Stat 1: 13}; options: Ancestry 0 }\n"
    (bench.folder / "party" / "hero.rules").write_text(hero)
    write_class_game(bench.folder / "classes")
    asked = ("why", "Feat 47", "party", "--character", "Hero")
    commands = {
        "rulewright": bench.ours.command(bench.folder, *asked),
        "`check classes`": bench.ours.command(bench.folder, "check", "classes"),
    }
    bench.stopwatch.compare("`why --character` among the 12 classes, twelve levels away", commands)


def capped_classes(bench: Bench) -> None:
    write_class_game(bench.folder / "capped", cap=10)
    write_class_game(bench.folder / "classes")
    commands = {
        "rulewright": replace(bench.ours.command(bench.folder, "check", "capped"), status=1),
        "`check classes`": bench.ours.command(bench.folder, "check", "classes"),
    }
    bench.stopwatch.compare("`check` of the 12 classes, capped at level 10", commands)


def editor(bench: Bench) -> None:
    by_the_clock = replace(bench.stopwatch, is_cpu=False)
    cold = by_the_clock.compare("`check byte`", {"rulewright": bench.ours.command(bench.folder, *CHECK)})
    times = list(edit_times(bench.ours.words[0], bench.ours.byte, bench.stopwatch.runs))
    rows = {f"`{what}`": median(first for mistake, first, _ in times if mistake == what) for what in MISTAKES}
    rows["every view rechecked"] = median(last for *_, last in times)
    for what, seconds in rows.items():
        print_row(f"after an edit of BYTE: {what}", "rulewright lsp", seconds, seconds / cold.seconds, 1 / 3)


def growth(bench: Bench) -> None:
    for what, shape in SHAPES.items():
        _tenfold(bench, what, shape)


def _tenfold(bench: Bench, what: str, shape: Shape) -> None:
    commands = {}
    for size in (shape.size, shape.size // 10):
        folder = bench.folder / f"growth-{size}"
        shape.write(folder, size)
        command = bench.ours.command(folder, *shape.command)
        commands[f"{size:,}"] = replace(command, before=partial(shape.write, folder, size), status=shape.status)
    bench.stopwatch.compare(what, commands, 12)


def renaming(bench: Bench) -> None:
    for file in LINES:
        for size in SIZES:
            commands = {}
            for count in (size, size // 10):
                folder = bench.folder / f"renaming-{file}-{count}"
                folder.mkdir(exist_ok=True)
                command = bench.ours.command(folder, "rename", "Dodge", "Evade")
                commands[f"{count:,}"] = replace(command, before=partial(write_references, folder, file, count))
            bench.stopwatch.compare(f"`rename`, with references in {file}", commands, 12)


PARTS = {
    "classes": classes,
    "advice-among-classes": advice_among_classes,
    "capped-classes": capped_classes,
    "sheet": lambda bench: beside(bench, "`sheet`", ("sheet", CHARACTER, "byte"), SHOW, 1.2),
    "why-character": lambda bench: beside(
        bench, "`why --character`", ("why", OPTION, "byte", "--character", CHARACTER), SHOW, 1.2
    ),
    "why-new": lambda bench: beside(bench, "`why --new`", ("why", OPTION, "byte", "--new"), CHECK, 2),
    "editor": editor,
    "growth": growth,
    "renaming": renaming,
}
