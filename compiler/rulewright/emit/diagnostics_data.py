"""Diagnostics for programs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulewright import __version__
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.explanations import explanations
from rulewright.base.source import Span, shown_path


def as_json(diagnostics: Iterable[Diagnostic]) -> dict[str, Any]:
    return {"diagnostics": [_record(found) for found in diagnostics]}


def place(span: Span) -> dict[str, Any]:
    end_line, end_column = span.source.position(span.end)
    return {
        "file": shown_path(span.source.path),
        "line": span.line,
        "column": span.column,
        "end_line": end_line,
        "end_column": end_column,
    }


def _record(found: Diagnostic) -> dict[str, Any]:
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
    """GitHub's workflow commands."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    for found in diagnostics:
        span = next(
            (span for span in (found.span, *(label.span for label in found.related)) if _within(span, repository)), None
        )
        properties: dict[str, Any] = {}
        if span:
            at = place(span)
            properties = {"file": _within(span, repository), "line": at["line"], "endLine": at["end_line"]}
            properties |= {"col": at["column"], "endColumn": at["end_column"]} if at["line"] == at["end_line"] else {}
        escaped = (
            f"{key}={data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for key, value in {**properties, "title": found.code}.items()
        )
        yield f"::{found.severity} {','.join(escaped)}::{data(_in_full(found, repository))}"


def as_sarif(diagnostics: Sequence[Diagnostic], repository: Path) -> dict[str, Any]:
    def message(text: str) -> dict[str, str]:
        """SARIF reads [text](target) as a link."""
        return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text)}

    def location(span: Span) -> dict[str, Any]:
        at, path = place(span), _within(span, repository)
        artifact = (
            {"uri": quote(path), "uriBaseId": "%SRCROOT%"} if path else {"uri": span.source.path.absolute().as_uri()}
        )
        region = {
            "startLine": at["line"],
            "startColumn": at["column"],
            "endLine": at["end_line"],
            "endColumn": at["end_column"],
        }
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
