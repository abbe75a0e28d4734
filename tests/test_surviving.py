"""Output outlasts builds that are killed or run at once, exports keep what was edited, and Ctrl-C stops a proof."""

import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from harness import run, snapshot
from rulewright.load.output_folder import digest
from rulewright.proofs import solver

GAME = "kind weapon { price: number = 1 }\nkind charm {}"
OLD = "weapon Rapier {}\nsetting Old {}"
NEW = "weapon Sabre {}\ncharm Luck {}\nsetting New {}"
NEWER = "weapon Foil {}\nsetting Newer {}"
with_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX signals")


def tree(folder):
    return snapshot(Path(folder)), sorted(path.relative_to(folder) for path in Path(folder).rglob("*"))


def built(project, rules, out, *flags):
    project.pack(rules, at="t", game=GAME).build("t", "--out", out, *flags)
    return tree(out)


def start(*arguments, on_change=lambda: None):
    """Runs a command in a process of its own, which calls on_change just before each change to the disk."""

    def watch(event, details):
        is_writing = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if is_writing or event in ("os.rename", "os.link", "os.remove", "os.mkdir", "os.rmdir"):
            on_change()

    def child():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        sys.addaudithook(watch)
        sys.exit(run(*arguments).status)

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    return process


def is_killed(number, at, *arguments):
    changes = count()
    process = start(*arguments, on_change=lambda: next(changes) == at and os.kill(os.getpid(), number))
    process.join()
    assert process.exitcode in (0, -number)
    return process.exitcode != 0


def visible(files):
    return {path: data for path, data in files.items() if not path.startswith(".")}


@with_fork
@pytest.mark.parametrize(
    ("name", "flags", "stride"),
    [("SIGKILL", ["--only", "markdown"], 2), ("SIGHUP", ["--only", "markdown"], 5), ("SIGKILL", [], 23)],
)
def test_the_next_build_repairs_one_that_was_killed_at_any_point(project, name, flags, stride):
    old, new, newer = (built(project, text, f"clean{n}", *flags) for n, text in enumerate([OLD, NEW, NEWER]))
    mixed = 0
    for at in count(0, stride):
        shutil.rmtree("out", ignore_errors=True)
        shutil.copytree("clean0", "out")
        project.pack(NEW, at="t", game=GAME)
        if not is_killed(signal.Signals[name], at, "build", "t", "--out", "out", *flags):
            break
        mixed += visible(tree("out")[0]) not in (visible(old[0]), visible(new[0]))
        assert built(project, NEWER, "out", *flags) == newer, at
    assert (at > 30, tree("out"), bool(mixed)) == (True, new, name == "SIGKILL")


@with_fork
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_a_rename_that_was_killed_at_any_point_leaves_a_sound_pack_that_fix_finishes(project, name):
    files = {
        "t/a.rules": "ability Tumble { skill: Dodge; requires: Effort (Dodge) }",
        "t/b.yaml": "weapon:\n  - {name: Cloak, skill: Dodge, summary: 'See [[Dodge]].'}\n",
        "t/main.rules": "skill Dodge {}\nability Effort { for each: skill }",
        "t/z.rules": "advantage Agile { requires: Dodge >= 2 }",
    }
    old = snapshot(project.pack(at="t").write(files).folder / "t")
    assert run("rename", "Dodge", "Evade", "t").status == 0
    new, mixed = snapshot(project.folder / "t"), 0
    for at in count():
        project.write(files)
        if not is_killed(signal.Signals[name], at, "rename", "Dodge", "Evade", "t"):
            break
        if visible(snapshot(project.folder / "t")) not in (old, new):
            mixed += 1
            assert set(project.codes("t")) == {"former-name"}
            assert run("check", "--fix", "t").status == 0
            assert visible(snapshot(project.folder / "t")) == new
    assert bool(mixed) == (name == "SIGKILL")


@with_fork
def test_a_build_of_another_part_repairs_too_even_after_the_repair_was_killed(project):
    built(project, OLD, "clean0", "--only", "markdown")
    built(project, NEW, "clean1", "--only", "markdown")
    old, new = tree("clean0/t/all/markdown"), tree("clean1/t/all/markdown")
    outcomes = []
    for at in count(0, 7):
        shutil.rmtree("out", ignore_errors=True)
        shutil.copytree("clean0", "out")
        if not is_killed(signal.SIGKILL, at, "build", "t", "--out", "out", "--only", "markdown"):
            break
        is_killed(signal.SIGKILL, 6, "build", "t", "--out", "out", "--only", "bundle")
        built(project, NEW, "out", "--only", "bundle")
        outcomes.append(tree("out/t/all/markdown"))
    assert old in outcomes and new in outcomes and all(outcome in (old, new) for outcome in outcomes)


@with_fork
def test_builds_into_one_folder_take_turns(project):
    versions = [OLD, NEW, NEWER, OLD + "\ncharm Knot {}"]
    clean = [built(project, text, f"clean{n}", "--only", "markdown") for n, text in enumerate(versions)]
    for number, text in enumerate(versions):
        project.pack(text, at=f"v{number}", game=GAME)

    dawdle = partial(time.sleep, 0.003)
    builds = [start("build", f"v{n}", "--out", "out", "--only", "markdown", on_change=dawdle) for n in range(4)]
    for build in builds:
        build.join()
    assert ([build.exitcode for build in builds], tree("out") in clean) == ([0] * 4, True)


def test_a_journal_that_names_files_elsewhere_is_not_followed(project):
    rows = [["../mine", digest(b"mine"), None], [".git/config", None, digest(b"x")]]
    project.write({"mine": "mine", "out/.rulewright-staging/journal.json": json.dumps(rows)})
    project.write({"out/.rulewright-staging/1": "x"})
    assert built(project, OLD, "out", "--only", "markdown") == built(project, OLD, "clean", "--only", "markdown")
    assert project.read("mine") == "mine"


@pytest.mark.parametrize("command", [["build", "--only", "markdown"], ["rename", "Rapier", "Foil"]])
def test_no_file_is_staged_in_a_private_folder(project, monkeypatch, command):
    """On Windows, a file made in a folder of mode 700 is its owner's alone wherever it is moved."""
    project.pack(OLD, game=GAME)
    monkeypatch.setenv("RULEWRIGHT_NO_CACHE", "1")  # its folder is private on purpose
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    assert (run(*command).status, set(modes)) == (0, {0o777})


@pytest.mark.parametrize("flags", [["--out", "sheets"], ["--kind", "weapon", "--out", "sheets/weapon.csv", "--force"]])
def test_an_export_sets_an_edited_sheet_aside_and_only_that(project, flags):
    def export(rules):
        project.pack(rules, at="t", game=GAME)
        result = run("export", "t", "--to", "csv", *flags)
        assert result.status == 0, result.err
        return result.out

    export(OLD)
    assert "kept" not in export(NEWER)
    for number in (1, 2):
        project.write({"sheets/weapon.csv": f"edit {number}"})
        assert f"kept as sheets/weapon.edited-{number}.csv" in export(NEWER)
    assert "kept" not in export(OLD)
    files = visible(snapshot(Path("sheets")))
    assert b"Rapier" in files.pop("weapon.csv")
    assert files == {"weapon.edited-1.csv": b"edit 1", "weapon.edited-2.csv": b"edit 2"}


def test_a_forced_export_keeps_a_sheet_that_it_has_no_record_of(project):
    project.pack(OLD, game=GAME).write({"arms.csv": "mine"})
    command = ["export", "--to", "csv", "--kind", "weapon", "--out", "arms.csv"]
    assert (run(*command).status, run(*command, "--force").status, project.read("arms.edited-1.csv")) == (2, 0, "mine")


def status_after_ctrl_c(project, within, delay):
    """Checks a pack that no solver can settle, and presses Ctrl-C once a function of this name is under way."""
    seats, guests = range(16), range(17)
    rules = "".join(
        f"place P{guest} {seat} {{ seat: {seat}; excludes: place where seat = {seat} }}\n"
        for guest in guests
        for seat in seats
    )
    all_seated = " and ".join(f"({' or '.join(f'P{guest} {seat}' for seat in seats)})" for guest in guests)
    project.pack(f"{rules}rule Seated {{ holds: {all_seated} }}", game="kind place is option { seat: number }")

    def press(frame, event, _):
        if event == "call" and frame.f_code.co_name == within:
            sys.setprofile(None)
            timer = threading.Timer(delay, os.kill, (os.getpid(), signal.SIGINT))
            timer.start() if delay else timer.run()

    def child():
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.setprofile(press)
        sys.exit(run("check", "--effort", 10**9).status)

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join(120)
    process.kill()
    return process.exitcode


@with_fork
def test_ctrl_c_within_a_callback_of_clingo_ends_the_command_quietly(project):
    assert status_after_ctrl_c(project, "on_statistics", 0) == 130


@with_fork
@pytest.mark.parametrize("tuning", [{"_MOST_PARTIAL_SUMS": 0}, {"_SECOND_TRY": 10**9}], ids=["Z3", "clingo"])
def test_ctrl_c_stops_a_long_search(project, monkeypatch, tuning):
    for name, value in tuning.items():
        monkeypatch.setattr(solver, name, value)
    assert status_after_ctrl_c(project, "on_a_thread", 0.5) == 130


def test_a_thread_can_still_search_when_the_main_one_has_ended(project):
    project.pack("ability A {}\nability B { requires: A; excludes: A }")
    program = """
import threading, rulewright
from rulewright.proofs import solver
solver._FIRST_TRY = 0  # so that every search counts as long
def check():
    threading.main_thread().join()
    print(*[found["code"] for found in rulewright.check()])
threading.Thread(target=check).start()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.stdout.split(), ended.stderr) == (project.codes(), "")
