"""Diagnostics for programs."""

from collections.abc import Iterable
from typing import Any

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span, shown_path


def as_json(diagnostics: Iterable[Diagnostic]) -> dict[str, Any]:
    return {"diagnostics": [_record(found) for found in diagnostics]}


def place(span: Span) -> dict[str, Any]:
    end_line, end_column = span.source.position(span.end)
    return {"file": shown_path(span.source.path), "line": span.line, "column": span.column, "end_line": end_line, "end_column": end_column}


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
