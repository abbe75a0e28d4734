"""Text that a # has cut short, though it was hardly meant as a comment."""

import re

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Declaration, scalars

_SUSPECT = re.compile(r"#(?:(?<=[^\s\"'”}\]]#)|(?P<spaced>)(?<=[^\s\"'”}\]] #)(?=\d))")
_HELP = 'put the text in "quotes"; if a comment is meant, write it with a space on each side of the #'


def cut_by_comments(source: Source, declarations: list[Declaration]) -> list[Diagnostic]:
    """Returns a warning for each value that ends at a # with no space before it, or with a digit after it."""
    suspects = {found.start() - bool(found.lastgroup): found.end() for found in _SUSPECT.finditer(source.text)}
    if not suspects:
        return []
    warnings = []
    for value in scalars(*(declaration.body for declaration in declarations)):
        end = suspects.get(value.span.end)
        if value.text and end:
            spot = Span(source, end - 1, end)
            warnings.append(Diagnostic("comment-in-text", "the value ends at this #", spot, _HELP, severity="warning"))
    return warnings
