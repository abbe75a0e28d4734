"""Searches that reached their limit."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.checks.blame import not_decided
from rulewright.checks.registry import Evidence, Needs, check


@check(Needs.LEVELS, ["undecided"])
def undecided(evidence: Evidence) -> Iterator[Diagnostic]:
    for last in (proof.last for proof in evidence.proofs):
        if last.verdicts.undecided:
            yield not_decided(last.verdicts.undecided, last.view, last.effort)
