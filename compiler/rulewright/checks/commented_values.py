"""A value that starts with #, such as a colour, and so is a comment."""

import re
from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Source, Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_fields

# A blank field leaves no term behind, so it is looked for in the text.
_COMMENTED = re.compile(r"^[ \t]*+\w[\w -]*+:[ \t]*+(#(?:[0-9a-fA-F]{3}){1,2}|#\d+)[ \t]*$", re.MULTILINE)


@check(Needs.ALL, ["taken-as-comment"])
def commented_values(evidence: Evidence) -> Iterator[Diagnostic]:
    pack = evidence.pack
    heads = [pack.span, *(entry.span for entry in pack.entries.values()), *(one.target.span for one in pack.patches)]
    sources = [one for one in dict.fromkeys(head.source for head in heads) if one.path.suffix.lower() != ".md"]
    suspects = [span for source in sources for span in evidence.memo.call(_commented, source)]
    values = [written.term.span for written in written_fields(evidence)] if suspects else []
    several_lines = [value for value in values if "\n" in value.text]
    for span in suspects:
        if not any(value.source is span.source and value.start < span.start < value.end for value in several_lines):
            message = f"{span.text} is a comment, so this field is blank"
            help = f'write "{span.text}", with the quotes; if a comment is meant, put a space after the #'
            yield Diagnostic("taken-as-comment", message, span, help, severity="warning")


def _commented(source: Source) -> list[Span]:
    return [Span(source, *found.span(1)) for found in _COMMENTED.finditer(source.text)] if "#" in source.text else []
