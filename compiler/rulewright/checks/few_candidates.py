"""Picks that leave nothing to choose, because fewer options are named than are to be picked."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_terms
from rulewright.model.terms import Picks, Reference


@check(Needs.ALL, ["few-candidates"])
def few_candidates(evidence: Evidence) -> Iterator[Diagnostic]:
    """A kind or a family is left alone, since a later pack may add to it."""
    for entry, _, picks in written_terms(evidence, Picks):
        if isinstance(picks, Picks) and all(isinstance(item, Reference) for item in picks.among.items):
            named = len(set(picks.among.items))
            if named < picks.count:
                message = f"this picks {picks.count} different options, but names {counted(named, 'option')}"
                help = "name more, or lower the number"
                yield Diagnostic("few-candidates", message, picks.span, help, severity="warning", entry=entry)
