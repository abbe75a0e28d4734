"""A comment in prose that is never closed, and so is published."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written_prose import written_prose
from rulewright.model.prose import comments


@check(Needs.ALL, ["open-comment"])
def open_comments(evidence: Evidence) -> Iterator[Diagnostic]:
    for owner, text in written_prose(evidence.pack, evidence.memo):
        for start, _ in comments(text.value):
            offset = _nth_from_the_end(text.span.text, text.value.count("<!--", start))
            span = Span(text.span.source, text.span.start + offset, text.span.start + offset + len("<!--"))
            message, help = "this comment is never closed, so readers see it", "end it with -->"
            yield Diagnostic("open-comment", message, span, help, severity="warning", entry=owner)


def _nth_from_the_end(typed: str, count: int) -> int:
    return len(typed.rsplit("<!--", count)[0])
