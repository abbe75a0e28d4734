"""A diagnostic for a person: the line, the spot, what is wrong and what to write instead."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.source import Span, shown_path

_FRAME, _PLAIN = "bold blue", ""
_STYLES = {"error": "bold red", "warning": "bold yellow"}
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MOST_LABELS = 14
_LINE_ROOM = 140

Piece = tuple[str, str]  # some text, and its style as rich names it


def width(text: str) -> int:
    """Returns how many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def render(found: Diagnostic) -> str:
    return "".join(text for text, _ in pieces(found))


def pieces(found: Diagnostic) -> Iterator[Piece]:
    """Yields the diagnostic's text, cut wherever its style on a terminal changes."""
    related = [label for label in found.related if label.span.source.text]
    skipped = max(len(related) - _MOST_LABELS, 0)
    if skipped:
        del related[_MOST_LABELS - 2 : -2]
    labels = [Label(found.span, found.label), *related]
    margin = " " * len(str(max(label.span.line for label in labels)))
    yield f"{found.severity}[{found.code}]", _STYLES[found.severity]
    yield f": {_safe(found.message)}", "bold"
    for number, (_, same_file) in enumerate(groupby(labels, lambda label: label.span.source)):
        group = list(same_file)
        span = group[0].span
        yield f"\n{margin}{':::' if number else '-->'} ", _FRAME
        yield f"{_safe(shown_path(span.source.path))}:{span.line}:{span.column}", _PLAIN
        if span.source.text:
            yield from _snippet(group, labels[0], _STYLES[found.severity], margin)
    notes = [f"{skipped:,} more links are not shown; --format json has them all"] if skipped else []
    for note in (*notes, *found.notes):
        yield f"\n{margin} = ", _FRAME
        yield _safe(note), _PLAIN
    if found.help:
        yield f"\n{margin} = ", _FRAME
        yield "help", "bold"
        yield f": {_safe(found.help)}", _PLAIN


def _safe(text: str) -> str:
    return _CONTROL.sub("?", text.replace("\n", " ").replace("\t", "    "))


def _snippet(labels: list[Label], primary: Label, primary_style: str, margin: str) -> Iterator[Piece]:
    bar = f"\n{margin} |", _FRAME
    yield bar
    previous: tuple[int, int] | None = None
    for label in labels:
        span = label.span
        offset, text = _window(span)
        if previous != (span.line, offset):
            if previous and span.line != previous[0] + 1:
                yield f"\n{margin} :", _FRAME
            yield f"\n{span.line:>{len(margin)}} |", _FRAME
            yield f" {_safe(text)}".rstrip(), _PLAIN
            previous = span.line, offset
        start = span.column - 1 - offset
        marked = text[start : start + span.end - span.start].rstrip()
        marks = ("^" if label is primary else "-") * max(width(_safe(marked)), 1)
        yield bar
        yield " " * (1 + width(_safe(text[:start]))), _PLAIN
        yield f"{marks} {_safe(label.text)}".rstrip(), primary_style if label is primary else _FRAME


def _window(span: Span) -> tuple[int, str]:
    """Returns where the part of a long line that holds the spot starts, and that part."""
    line = span.source.lines[span.line - 1]
    start = span.column - 41 if len(line) > _LINE_ROOM and span.column > _LINE_ROOM - 40 else 0
    text = line[start : start + _LINE_ROOM] + ("..." if len(line) > start + _LINE_ROOM else "")
    return start, "..." + text[3:] if start else text
