"""Views that have no character at all."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.base.source import Span
from rulewright.checks.blame import located
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.logic.statements import real, state
from rulewright.logic.theory import RulePart


@check(Needs.SETTINGS, ["no-legal-character"])
def no_legal_character(evidence: Evidence) -> Iterator[Diagnostic]:
    if not evidence.pack.is_whole:
        return
    reported: set[frozenset[Span]] = set()
    for proof in [evidence.everything] if evidence.everything.is_deadlocked else evidence.settings:
        view, clash = proof.last.view, proof.last.verdicts.deadlock
        if clash is None or not view.is_as_meant:
            continue
        links = state(clash, view)
        places = frozenset(link.span for link in links)
        if places in reported:
            continue
        reported.add(places)
        rules = [view.entries[demand.owner] for demand in clash if isinstance(demand, RulePart)]
        rules = rules or [view.entries[real(demand.owner)] for demand in clash]
        message = f"no character is legal{view.where}, because of {listed(dict.fromkeys(rule.name for rule in rules))}"
        if view.lineage:
            setting = view.lineage[0]
            help = "include what the rules ask for, or exclude or patch a rule for this setting"
            yield located("no-legal-character", message, [Label(setting.span, ""), *links], setting, help, view)
        else:
            found = located(
                "no-legal-character", message, links, rules[0], "these cannot all hold: loosen one of them", view
            )
            yield replace(found, blocks=tuple(sorted(evidence.nowhere)))
