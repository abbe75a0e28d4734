"""Printing that suits whatever is at the other end: a terminal, a pipe, or a console that is not UTF-8."""

import codecs
import io
import json
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import TextIO

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted
from rulewright.emit.diagnostics_text import render, width

_STAND_INS = {"…": "...", "−": "-", "×": "x", "÷": "/", "–": "-", "—": "-", "“": '"', "”": '"', "’": "'", "·": "-"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 1.5


def prepare_streams() -> None:
    def approximate(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        letters = (
            _STAND_INS.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
            for letter in error.object[error.start : error.end]
        )
        return "".join(letters), error.end

    codecs.register_error("approximate", approximate)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="approximate")


def has_colour(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return True


def say(*lines: str) -> None:
    print(*(_CONTROL.sub("?", line) for line in lines), sep="\n")


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def say_in_utf8(text: str) -> None:
    """For what is meant for a file or another program, whatever the console's own encoding is."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write(text)


def complain(message: str) -> None:
    print(f"error: {_CONTROL.sub('?', message)}", file=sys.stderr)


def table(rows: Sequence[Sequence[str]], right: bool = False) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True))
        yield "  ".join(
            gap + cell if right and index else cell + gap
            for index, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        ).rstrip()


def show_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    colour = has_colour(stream)
    for found in diagnostics:
        print(render(found, colour), end="\n\n", file=stream)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return " and ".join(counted(count, noun) for count, noun in counts if count)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A line on the terminal that says what a long run is doing. It stays away from short runs and from logs."""
    doing, done, started = ["starting"], Event(), time.monotonic()

    def tick() -> None:
        shown = ""
        while not done.wait(0.25 if shown else _QUIET_SECONDS):
            shown = f"{doing[0][:60]}... {time.monotonic() - started:.0f}s".ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)

    ticker = Thread(target=tick, daemon=True)
    if sys.stderr.isatty():
        ticker.start()
    try:
        yield lambda step: doing.__setitem__(0, step)
    finally:
        done.set()
        if ticker.is_alive():
            ticker.join()
