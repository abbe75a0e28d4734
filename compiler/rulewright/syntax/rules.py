"""Reads a .rules file. It always yields declarations, plus diagnostics for those it could not read."""

from contextlib import suppress

from lark import UnexpectedInput

from rulewright.base.diagnostics import MistakeError, Outcome
from rulewright.base.source import Source, Span
from rulewright.syntax.rules_parser import parse_declarations
from rulewright.syntax.tree import Declaration


def parse_rules(source: Source) -> Outcome[list[Declaration]]:
    with suppress(UnexpectedInput, MistakeError):
        return Outcome(parse_declarations(Span(source, 0, len(source.text)), source.text))
    from rulewright.syntax.rules_recovery import recover  # late, since its patterns are slow to compile

    return recover(source)
