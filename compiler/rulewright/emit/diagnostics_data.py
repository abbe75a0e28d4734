"""Diagnostics for programs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from rulewright import __version__
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.explanations import explanations
from rulewright.base.source import Span, shown_path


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


def _in_full(found: Diagnostic, repository: Path) -> str:
    related = (
        f"{text} ({_within(span, repository) or span.source.path.name}:{span.line})"
        for span, text in found.related[:20]
    )
    return "\n".join(
        filter(None, [found.message, found.label, *related, *found.notes, found.help and f"help: {found.help}"])
    )


def as_annotations(diagnostics: Iterable[Diagnostic], repository: Path) -> Iterator[str]:
    """Yields one of GitHub's workflow commands for each."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    for found in diagnostics:
        properties = {**_annotated_place(found, repository), "title": found.code}
        escaped = (
            f"{key}={data(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
        )
        yield f"::{found.severity} {','.join(escaped)}::{data(_in_full(found, repository))}"


def _annotated_place(found: Diagnostic, repository: Path) -> dict[str, object]:
    """Returns the first of a diagnostic's places that is in the repository, if any is."""
    for span in (found.span, *(label.span for label in found.related)):
        path = _within(span, repository)
        if path:
            end_line, end_column = span.source.position(span.end)
            columns = {"col": span.column, "endColumn": end_column} if span.line == end_line else {}
            return {"file": path, "line": span.line, "endLine": end_line, **columns}
    return {}


def as_sarif(diagnostics: Sequence[Diagnostic], repository: Path) -> dict[str, object]:
    def message(text: str) -> dict[str, str]:
        """Returns it escaped, since SARIF reads [text](target) as a link."""
        return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text)}

    def location(span: Span) -> dict[str, object]:
        path = _within(span, repository)
        artifact = (
            {"uri": quote(path), "uriBaseId": "%SRCROOT%"} if path else {"uri": span.source.path.absolute().as_uri()}
        )
        end_line, end_column = span.source.position(span.end)
        region = {"startLine": span.line, "startColumn": span.column, "endLine": end_line, "endColumn": end_column}
        return {"physicalLocation": {"artifactLocation": artifact, "region": region}}

    pages = explanations()
    codes = sorted({found.code for found in diagnostics})
    rules = [
        {
            "id": code,
            "shortDescription": {"text": pages[code].partition("\n")[0]},
            "help": {"text": pages[code], "markdown": pages[code]},
        }
        for code in codes
    ]
    results = [
        {
            "ruleId": found.code,
            "ruleIndex": codes.index(found.code),
            "level": found.severity,
            "message": message("\n".join(filter(None, [found.message, *found.notes, found.help]))),
            "locations": [location(found.span)],
            "relatedLocations": [
                {"id": number, "message": message(text or "here"), **location(span)}
                for number, (span, text) in enumerate(found.related)
            ],
        }
        for found in diagnostics
    ]
    run = {
        "tool": {"driver": {"name": "Rulewright", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
