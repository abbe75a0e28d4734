"""Reads what it can of a .rules file that has mistakes in its syntax."""

import re
from dataclasses import replace
from itertools import pairwise

from lark import UnexpectedInput

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.source import Source, Span
from rulewright.syntax.heads import parse_head
from rulewright.syntax.rules_errors import describe
from rulewright.syntax.rules_parser import parse_declarations
from rulewright.syntax.tree import Declaration, Mapping

_HEAD_TEXT = r'[^\s{}#;:,"“”„()](?:"[^"\n]*"|“[^”\n]*”|[^\n{}#;:"“”„])*+'
_HEAD = re.compile(rf"(?:[\s;]|#[^\n]*+)*+({_HEAD_TEXT})(?!:)")
_BOUNDARY = re.compile(
    rf'"""(?s:.*?)"""|^(?P<start>)(?=[^\S\n]*{_HEAD_TEXT}\{{)'
    rf"|^\}}[^\S\n]*$(?P<end>)|\}}\s*\n(?={_HEAD_TEXT}$)(?P<bare>)",
    re.MULTILINE,
)


def recover(source: Source) -> Outcome[list[Declaration]]:
    """Reads one declaration at a time. Skipping tokens instead would bury each mistake under false ones."""
    cuts = [0, *(match.end() for match in _BOUNDARY.finditer(source.text) if match.lastgroup), len(source.text)]
    pieces = [_recovered(Span(source, start, end)) for start, end in pairwise(cuts)]
    declarations = [found for piece in pieces for found in piece.value]
    return Outcome(declarations, [fault for piece in pieces for fault in piece.diagnostics])


def _recovered(piece: Span) -> Outcome[list[Declaration]]:
    try:
        return Outcome(parse_declarations(piece, piece.text))
    except MistakeError as error:
        return Outcome(_head_alone(piece), error.diagnostics)
    except UnexpectedInput as error:
        faults = describe(error, piece)
        return Outcome(_without_lines(piece, faults) or _head_alone(piece), faults)


def _without_lines(piece: Span, faults: list[Diagnostic]) -> list[Declaration]:
    """Returns the declaration without its faulty lines, so that the other fields are still checked."""
    faulty = {fault.span.line for fault in faults}
    numbered = enumerate(piece.text.split("\n"), piece.line)
    lines = [" " * len(line) if number in faulty else line for number, line in numbered]
    try:
        return [replace(found, is_broken=True) for found in parse_declarations(piece, "\n".join(lines))]
    except (UnexpectedInput, MistakeError):
        return []


def _head_alone(piece: Span) -> list[Declaration]:
    head = _HEAD.match(piece.source.text, piece.start, piece.end)
    if not head:
        return []
    return [replace(parse_head(Span(piece.source, *head.span(1)), Mapping((), piece)), is_broken=True)]
