"""What an author waits for, as a ratio to the release."""

import re
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from urllib.request import ProxyHandler, build_opener

from games import write_point_game
from measuring import Command, print_row
from programs import Bench, Rulewright

HOMEBREW = """\
setting Shallows { extends: Ashes of the Heavens }
ability Pearl Diver { skill: Athletics; requires: not Sick; settings: Shallows; summary: "Dives 700 feet." }
weapon Boat Gaff { like: Rapier; price: 700; settings: Shallows }
"""
# By what is edited: the text before its number, and the page that shows it.
EDITS = {"summary": ("Dives ", "ability/pearl-diver.html"), "price": ("price: ", "weapon/boat-gaff.html")}
_PATIENCE = 300


@dataclass
class Editor:
    """Each edit adds one to a number in a file."""

    path: Path
    opening: str
    number: int = 700

    def edit(self) -> None:
        text, old = self.path.read_text("utf-8"), f"{self.opening}{self.number}"
        assert old in text
        self.number += 1
        self.path.write_text(text.replace(old, f"{self.opening}{self.number}"), "utf-8")


def _homebrew(bench: Bench, edited: str) -> Editor:
    folder = Path(mkdtemp(dir=bench.folder))
    (folder / "pack.yaml").write_text("format: 1\nid: brew\nneeds: [byte]\n")
    (folder / "main.rules").write_text(HOMEBREW)
    return Editor(folder / "main.rules", EDITS[edited][0])


def _after_edit(command: Command, editor: Editor) -> Command:
    return replace(command, is_cold=False, before=editor.edit)


def homebrew(bench: Bench, *arguments: str) -> None:
    commands = {}
    for name, program in bench.both.items():
        editor = _homebrew(bench, "summary")
        commands[name] = _after_edit(program.command(editor.path.parent, *arguments), editor)
    bench.stopwatch.compare(f"`{arguments[0]}` of a homebrew on BYTE, after an edit", commands, 0.4)


def serve(bench: Bench, edited: str) -> None:
    ours, theirs = (_serving_time(bench, program, edited) for program in bench.both.values())
    print_row(f"`serve`, from saving a {edited} to its page", "rulewright", ours)
    print_row("", "the release", theirs, ours / theirs, 0.2)


def _serving_time(bench: Bench, program: Rulewright, edited: str) -> float:
    editor, times = _homebrew(bench, edited), []
    words = [*program.words, "serve", "--port", "0"]
    with subprocess.Popen(words, cwd=editor.path.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/", line)))
            page = address + EDITS[edited][1]
            _wait_for(page, editor.number)
            for _ in range(bench.stopwatch.runs):
                time.sleep(1)  # an author saves no faster, and the watch for saves has to start again
                started = time.perf_counter()
                editor.edit()
                _wait_for(page, editor.number)
                times.append(time.perf_counter() - started)
        finally:
            server.kill()
    return median(times)


def _wait_for(page: str, number: int) -> None:
    opener, deadline = build_opener(ProxyHandler({})), time.monotonic() + _PATIENCE
    while not re.search(rf"[ >]{number}[ <]", opener.open(page, timeout=_PATIENCE).read().decode()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{page} never showed {number}")
        time.sleep(0.02)


def again(bench: Bench, verb: str, target: float | None, edited: str = "abilities/dodge.rules") -> None:
    commands = _on_byte(bench, verb, edited, lambda text: re.sub('(summary: "+)', r"\1Edit 700. ", text, count=1))
    bench.stopwatch.compare(f"`{verb}` of BYTE again, after an edit of one entry in {edited}", commands, target)


def with_a_new_entry(bench: Bench) -> None:
    """Each edit gives an entry a new name, and so takes one page away and adds another."""
    added = "\nability Sidestep 700 { skill: Dodge }\n"
    commands = _on_byte(bench, "build", "abilities/dodge.rules", lambda text: text + added, "Sidestep ")
    bench.stopwatch.compare("`build` of BYTE again, with a new Ability", commands, 0.4)


def _on_byte(
    bench: Bench, verb: str, edited: str, prepare: Callable[[str], str], opening: str = "Edit "
) -> dict[str, Command]:
    """Returns each program's command on a copy of its BYTE. `prepare` gives one file the number that is edited."""
    commands = {}
    for name, program in bench.both.items():
        folder = Path(mkdtemp(dir=bench.folder))
        path = shutil.copytree(program.byte, folder / "copy") / edited
        path.write_text(prepare(path.read_text("utf-8")), "utf-8")
        commands[name] = _after_edit(program.command(folder, verb, "copy"), Editor(path, opening))
    return commands


def first_run(bench: Bench, verb: str) -> None:
    """What filling the cache costs."""
    folder = Path(mkdtemp(dir=bench.folder))
    shutil.copytree(bench.ours.byte, folder / "copy")
    cold = bench.ours.command(folder, verb, "copy")

    def forget() -> None:
        for kept in (folder / "kept", folder / "build"):
            shutil.rmtree(kept, ignore_errors=True)

    first = Command(["env", "RULEWRIGHT_CACHE_DIR=kept", *cold.words], folder, is_cold=False, before=forget)
    bench.stopwatch.compare(f"the first `{verb}` of BYTE, with an empty cache", {"rulewright": first, "cold": cold})


def cold_byte(bench: Bench, verb: str, target: float) -> None:
    commands = {name: program.command(bench.folder, verb, "byte") for name, program in bench.both.items()}
    bench.stopwatch.compare(f"`{verb} byte`, cold", commands, target)


def released_byte(bench: Bench) -> None:
    """BYTE has grown since, so this is the comparison of like with like."""
    folder = str(bench.release.byte)
    commands = {name: program.command(bench.folder, "check", folder) for name, program in bench.both.items()}
    bench.stopwatch.compare("`check`, cold, of BYTE as it was released", commands, 1.2)


def points(bench: Bench) -> None:
    """The release takes at least five times its `check byte` on this pack."""
    write_point_game(bench.folder / "points")
    commands = {name: program.command(bench.folder, "check", "points") for name, program in bench.both.items()}
    commands["the release's `check byte`"] = bench.release.command(bench.folder, "check", "byte")
    bench.stopwatch.compare("`check`, cold, of 3,700 entries with a point budget", commands, 0.3)


PARTS = {
    "homebrew-check": lambda bench: homebrew(bench, "check"),
    "homebrew-show": lambda bench: homebrew(bench, "show", "Pearl Diver"),
    "homebrew-why": lambda bench: homebrew(bench, "why", "Pearl Diver"),
    "serve-summary": partial(serve, edited="summary"),
    "serve-price": partial(serve, edited="price"),
    "recheck": partial(again, verb="check", target=None),
    "rebuild": partial(again, verb="build", target=0.4),
    "rebuild-skill": partial(again, verb="build", target=0.4, edited="characters/skills.rules"),
    "rebuild-beside-a-kind": partial(again, verb="build", target=0.4, edited="modules.rules"),
    "rebuild-new-entry": with_a_new_entry,
    "first-check": partial(first_run, verb="check"),
    "first-build": partial(first_run, verb="build"),
    "points": points,
    "check-byte": partial(cold_byte, verb="check", target=0.8),
    "check-released-byte": released_byte,
    "build-byte": partial(cold_byte, verb="build", target=1.0),
}
