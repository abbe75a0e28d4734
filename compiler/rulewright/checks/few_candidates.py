"""Picks that leave nothing to choose, because fewer options are named than are to be picked."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_expressions
from rulewright.model.terms import Items, Picks, Reference
from rulewright.model.walking import target


@check(Needs.ALL, ["few-candidates"])
def few_candidates(evidence: Evidence) -> Iterator[Diagnostic]:
    """A kind or a family is left alone, since a later pack may add to it."""
    for entry, key, written in written_expressions(evidence):
        for picks in map(target, written.items) if key == "grants" and isinstance(written, Items) else ():
            if not isinstance(picks, Picks) or not all(isinstance(item, Reference) for item in picks.among.items):
                continue
            named = len(set(picks.among.items))
            if named < picks.count:
                message = f"this picks {picks.count} different options, but names {counted(named, 'option')}"
                help = "name more, or lower the number"
                yield Diagnostic("few-candidates", message, picks.span, help, severity="warning", entry=entry)
