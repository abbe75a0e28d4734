"""A diagnostic for a person: the line, the spot, what is wrong and what to write instead."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.source import Span, shown_path

_COLOURS = {"error": "1;31", "warning": "1;33", "frame": "1;34", "bold": "1"}
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MOST_LABELS = 14
_LINE_ROOM = 140

Paint = Callable[[str, str], str]


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )


def render(found: Diagnostic, colour: bool = False) -> str:
    def paint(text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour and text else text

    related = [label for label in found.related if label.span.source.text]
    skipped = max(len(related) - _MOST_LABELS, 0)
    labels = [
        Label(found.span, found.label),
        *related[: _MOST_LABELS - 2 if skipped else None],
        *(related[-2:] if skipped else ()),
    ]
    margin = " " * len(str(max(label.span.line for label in labels)))
    lines = [paint(f"{found.severity}[{found.code}]", found.severity) + paint(f": {_safe(found.message)}", "bold")]
    for number, (_, same_file) in enumerate(groupby(labels, lambda label: label.span.source)):
        group = list(same_file)
        span = group[0].span
        lines.append(
            f"{margin}{paint(':::' if number else '-->', 'frame')} "
            f"{_safe(shown_path(span.source.path))}:{span.line}:{span.column}"
        )
        if span.source.text:
            lines += _snippet(group, labels[0], found.severity, margin, paint)
    notes = [*([f"{skipped:,} more links are not shown; --format json has them all"] if skipped else []), *found.notes]
    lines += [f"{margin} {paint('=', 'frame')} {_safe(note)}" for note in notes]
    if found.help:
        lines.append(f"{margin} {paint('=', 'frame')} {paint('help', 'bold')}: {_safe(found.help)}")
    return "\n".join(lines)


def _safe(text: str) -> str:
    return _CONTROL.sub("?", text.replace("\n", " ").replace("\t", "    "))


def _snippet(labels: list[Label], primary: Label, severity: str, margin: str, paint: Paint) -> Iterator[str]:
    bar = f"{margin} {paint('|', 'frame')}"
    yield bar
    previous: tuple[int, int] | None = None
    for label in labels:
        span = label.span
        offset, text = _window(span)
        if previous != (span.line, offset):
            if previous and span.line != previous[0] + 1:
                yield paint(f"{margin} :", "frame")
            yield f"{paint(f'{span.line:>{len(margin)}} |', 'frame')} {_safe(text)}".rstrip()
            previous = span.line, offset
        start = span.column - 1 - offset
        marked = text[start : start + span.end - span.start].rstrip()
        marks = ("^" if label is primary else "-") * max(width(_safe(marked)), 1)
        note = paint(f"{marks} {_safe(label.text)}".rstrip(), severity if label is primary else "frame")
        yield f"{bar} {' ' * width(_safe(text[:start]))}{note}"


def _window(span: Span) -> tuple[int, str]:
    """The part of a long line that holds the spot, and where that part starts."""
    line = span.source.lines[span.line - 1]
    start = span.column - 41 if len(line) > _LINE_ROOM and span.column > _LINE_ROOM - 40 else 0
    text = line[start : start + _LINE_ROOM] + ("..." if len(line) > start + _LINE_ROOM else "")
    return start, "..." + text[3:] if start else text
