"""Follows docs/tutorial.md as its reader would.

A fence that names a file is written to it, or applied to it if it is a `diff`. A `console` fence is run, and its
commands must exit with 0, or with 1 if it is marked `fails`.
"""

import re
import shlex
from pathlib import Path

from harness import ROOT, Result, run

FENCE = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
NOT_RUN = ("rulewright serve", "git push")


def edited(text, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] == mark) for mark in "-+")
    assert text.count(old) == 1, old
    return text.replace(old, new)


def follow(heading, project, monkeypatch):
    (half,) = [part for part in TUTORIAL.split("\n## ") if part.startswith(f"{heading}\n")]

    def execute(program, *arguments):
        if program == "cd":
            project.folder /= arguments[0]
            monkeypatch.chdir(project.folder)
            return Result(0, "", "")
        if program == "git":
            return Result(0, project.git(*arguments), "")  # It raises on any other status.
        assert program == "rulewright"
        return run(*arguments)

    for language, label, body in FENCE.findall(half):
        if language != "console":
            assert label, f"this fence names no file:\n{body}"
            project.write({label: edited(project.read(label), body) if language == "diff" else body})
            continue
        before, *steps = re.split(r"^\$ ", body, flags=re.MULTILINE)
        assert not before
        for command, *shown in map(str.splitlines, steps):
            if command.startswith(NOT_RUN):
                assert not shown, f"nothing checks the output of {command}"
                continue
            result = execute(*shlex.split(command))
            output = result.out + result.err
            assert result.status == {"": 0, "fails": 1}[label], f"{command}\n{output}"
            printed = [line.rstrip() for line in output.replace("\\", "/").splitlines()]
            assert [line for line in shown if line not in printed] == [], f"{command}\n{output}"

    assert Path("build/site/index.html").is_file()


def test_your_first_setting_works_as_written(project, monkeypatch):
    follow("Your first setting", project, monkeypatch)
    assert Path(".github/workflows/publish.yml").is_file()
    assert project.git("status", "--porcelain") == ""


def test_your_own_game_works_as_written(project, monkeypatch):
    follow("Your own game", project, monkeypatch)
    assert project.check("--strict") == []
    assert run("sheet", "Edda", "--format", "json").json["values"] == {
        "toll-road.formula.level": "1",
        "toll-road.formula.knack": "2",
        "toll-road.formula.hit-points": "12",
        "toll-road.formula.defence": "12",
        "toll-road.formula.load": "15",
        "toll-road.formula.spent": "16.6 gp",
    }
