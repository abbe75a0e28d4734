"""Long work says what it is doing, on a terminal only, and takes the line away before anything is printed."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from harness import run
from rulewright.cli import progress
from rulewright.cli.main import main

ERASED = "\x1b[2K"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def slow(project, monkeypatch):
    """Every run counts as long, and none gets to its end before its line is shown."""
    erase = progress._Line.erase

    def erase_once_shown(line):
        while f"{line.step}..." not in sys.stderr.getvalue():
            pass
        erase(line)

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(progress._Line, "erase", erase_once_shown)
    project.pack("ability  Parry {}\ncharacter Mira {}").write({"gear.csv": "name\nClub\n"})


@pytest.mark.parametrize(
    ("command", "result"),
    [
        ("check", "Checked"),
        ("check --fix", "Made 0"),
        ("build", "Wrote"),
        ("why Parry", "Parry can be taken"),
        ("why Nothing", "error"),
        ("sheet Mira --format json", '"legal"'),
        ("fmt", "formatted:"),
        ("rename Parry Block", "Renamed"),
        ("import gear.csv --kind weapon", "Wrote"),
        ("export --to csv --kind ability", "Parry"),
    ],
)
def test_the_line_is_shown_and_gone_before_the_result(slow, command, result):
    with redirect_stdout(Terminal()) as terminal, redirect_stderr(terminal):
        main(command.split())
    before, _, after = terminal.getvalue().partition(result)
    assert after and before.rindex("... ") < before.rindex(ERASED)


def test_a_log_gets_none(slow):
    assert run("build").err == ""
