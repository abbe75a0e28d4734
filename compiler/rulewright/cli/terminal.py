"""Printing that suits whatever is at the other end: a terminal, a pipe, or a console that is not UTF-8."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill
from typing import TextIO

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted
from rulewright.cli import progress
from rulewright.emit.diagnostics_text import pieces, render, width

_STAND_INS = {"…": "...", "−": "-", "×": "x", "÷": "/", "–": "-", "—": "-", "“": '"', "”": '"', "’": "'", "·": "-"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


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


def say(*lines: str) -> None:
    progress.erase()
    print(*(_CONTROL.sub("?", line) for line in lines), sep="\n", flush=True)


def say_json(data: object) -> None:
    say_as_it_is(json.dumps(data, indent=2) + "\n")


def say_in_utf8(text: str) -> None:
    """For what is meant for a file or another program, whatever the console's own encoding is."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    say_as_it_is(text)


def say_as_it_is(text: str) -> None:
    """The end is written apart: without a buffer, Python notices that the disk was full only at the next write."""
    progress.erase()
    print(text[:-1], end=text[-1:])


def say_aside(message: str) -> None:
    progress.erase()
    print(_CONTROL.sub("?", message), file=sys.stderr)


def complain(message: str) -> None:
    say_aside(f"error: {message}")


def drop_unwritable() -> None:
    """What could not be written would be tried again as Python exits, with a message and a status of its own."""
    try:
        if not sys.stdout.closed:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def table(rows: Sequence[Sequence[str]], right: bool = False) -> Iterator[str]:
    """Yields the rows with their columns lined up; with `right`, all but the first to the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells: list[str] = []
        for cell, room in zip(row, widths, strict=True):
            gap = " " * (room - width(cell))
            cells.append(gap + cell if right and cells else cell + gap)
        yield "  ".join(cells).rstrip()


def labelled(lines: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Yields each label with its value, which wraps in a column of its own."""
    room = max((len(title) for title, _ in lines), default=0) + 4
    for title, value in lines:
        yield fill(value, 100, initial_indent=f"  {title}".ljust(room), subsequent_indent=" " * room) or f"  {title}"


def show_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    for found in diagnostics:
        progress.erase()
        if stream.isatty():
            from rich.console import Console
            from rich.text import Text

            Console(file=stream).print(Text.assemble(*pieces(found)), end="\n\n", soft_wrap=True)
        else:
            print(render(found), end="\n\n", file=stream)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return " and ".join(counted(count, noun) for count, noun in counts if count)
