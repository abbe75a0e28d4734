"""Text that a # has cut short, though it was hardly meant as a comment."""

import re

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Declaration, scalars

_SUSPECT = re.compile(r"(?<=[^\s\"'”}\]])(?:#| #(?=\d))")


def cut_by_comments(source: Source, declarations: list[Declaration]) -> list[Diagnostic]:
    suspects = {found.start(): found.end() for found in _SUSPECT.finditer(source.text)} if "#" in source.text else {}
    values = scalars(*(declaration.body for declaration in declarations)) if suspects else ()
    spots = (Span(source, end - 1, end) for value in values if value.text and (end := suspects.get(value.span.end)))
    help = 'put the text in "quotes"; if a comment is meant, write it with a space on each side of the #'
    return [Diagnostic("comment-in-text", "the value ends at this #", spot, help, severity="warning") for spot in spots]
