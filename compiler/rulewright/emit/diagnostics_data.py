"""Diagnostics for programs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from rulewright import __version__
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import shortened
from rulewright.base.explanations import explanations
from rulewright.base.source import Span, shown_path

_MOST_RELATED = 20
_LONGEST_DESCRIPTION = 1000  # code scanning takes no more


def as_json(diagnostics: Iterable[Diagnostic]) -> dict[str, list[dict[str, object]]]:
    return {"diagnostics": [_record(found) for found in diagnostics]}


def place(span: Span) -> dict[str, object]:
    end_line, end_column = span.source.position(span.end)
    return {
        "file": shown_path(span.source.path),
        "line": span.line,
        "column": span.column,
        "end_line": end_line,
        "end_column": end_column,
    }


def _record(found: Diagnostic) -> dict[str, object]:
    return {
        "code": found.code,
        "severity": found.severity,
        "message": found.message,
        **place(found.span),
        "label": found.label or None,
        "entry": found.entry,
        "related": [{**place(label.span), "message": label.text} for label in found.related if label.span.source.text],
        "notes": list(found.notes),
        "help": found.help or None,
        "blocks": list(found.blocks),
    }


def _within(span: Span, repository: Path) -> str | None:
    """Returns the path of a span's file in the repository, or None if it is outside."""
    path = span.source.path.parent.resolve() / span.source.path.name
    return path.relative_to(repository.resolve()).as_posix() if path.is_relative_to(repository.resolve()) else None


def as_annotations(diagnostics: Iterable[Diagnostic], repository: Path) -> Iterator[str]:
    """Yields GitHub's workflow commands."""
    for found in diagnostics:
        properties = {**_annotated_place(found, repository), "title": found.code}
        written = ",".join(f"{key}={_escaped_property(str(value))}" for key, value in properties.items())
        yield f"::{found.severity} {written}::{_escaped(_in_full(found, repository))}"


def _annotated_place(found: Diagnostic, repository: Path) -> dict[str, object]:
    """Returns the first of its places that lies in the repository, if any does."""
    for span in (found.span, *(label.span for label in found.related)):
        if file := _within(span, repository):
            end_line, end_column = span.source.position(span.end)
            columns = {"col": span.column, "endColumn": end_column} if span.line == end_line else {}
            return {"file": file, "line": span.line, "endLine": end_line, **columns}
    return {}


def _in_full(found: Diagnostic, repository: Path) -> str:
    """It ends with the place, since the log shows only the message and GitHub keeps just ten annotations."""

    def file_and_line(span: Span) -> str:
        return f"{_within(span, repository) or span.source.path.name}:{span.line}"

    related = [f"{text} ({file_and_line(span)})" for span, text in found.related[:_MOST_RELATED]]
    help = found.help and f"help: {found.help}"
    lines = [found.message, found.label, *related, *found.notes, help, f"at {file_and_line(found.span)}"]
    return "\n".join(filter(None, lines))


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _escaped_property(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")


def as_sarif(diagnostics: Sequence[Diagnostic], repository: Path) -> dict[str, object]:
    pages = explanations()
    codes = sorted({found.code for found in diagnostics})
    rules = [_sarif_rule(code, pages[code]) for code in codes]
    run = {
        "tool": {"driver": {"name": "Rulewright", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(found, codes.index(found.code), repository) for found in diagnostics],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _sarif_rule(code: str, page: str) -> dict[str, object]:
    """An explanation starts with a line that sums it up, and a paragraph that says more."""
    opening = " ".join(page.split("\n\n")[:2])
    return {
        "id": code,
        "shortDescription": {"text": page.partition("\n")[0]},
        "fullDescription": {"text": shortened(opening, _LONGEST_DESCRIPTION)},
        "help": {"text": page, "markdown": page},
    }


def _sarif_result(found: Diagnostic, rule: int, repository: Path) -> dict[str, object]:
    return {
        "ruleId": found.code,
        "ruleIndex": rule,
        "level": found.severity,
        "message": _sarif_message("\n".join(filter(None, [found.message, *found.notes, found.help]))),
        "locations": [_sarif_location(found.span, repository)],
        "relatedLocations": [
            {"id": number, "message": _sarif_message(text or "here"), **_sarif_location(span, repository)}
            for number, (span, text) in enumerate(found.related)
        ],
    }


def _sarif_message(text: str) -> dict[str, str]:
    """SARIF reads [text](target) as a link."""
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text)}


def _sarif_location(span: Span, repository: Path) -> dict[str, object]:
    path = _within(span, repository)
    artifact = {"uri": quote(path), "uriBaseId": "%SRCROOT%"} if path else {"uri": span.source.path.absolute().as_uri()}
    end_line, end_column = span.source.position(span.end)
    region = {"startLine": span.line, "startColumn": span.column, "endLine": end_line, "endColumn": end_column}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}
