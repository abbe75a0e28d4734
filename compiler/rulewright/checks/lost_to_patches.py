"""A setting may rule an option out, but a patch that ties one in a knot is more likely a slip."""

from collections.abc import Container, Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span
from rulewright.checks.blame import located
from rulewright.checks.placed_in_setting import broken_promises
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.formulas.logic import Has, nodes
from rulewright.logic.theory import Requirement, Rules
from rulewright.model.walking import walk
from rulewright.proofs.proof import Proof, Round
from rulewright.proofs.questions import Question
from rulewright.proofs.sketch import sketch


@check(Needs.SETTINGS, ["lost-in-setting"])
def lost_to_patches(evidence: Evidence) -> Iterator[Diagnostic]:
    for proof in evidence.settings:
        view = proof.survivors
        if not view.is_patched or proof.is_deadlocked or not proof.first.verdicts.impossible:
            continue
        patched = {term.span for step in view.stock.steps for term in walk(step.edit.value)}
        suspects = {option for proved in proof.rounds for option in _not_simply_ruled_out(proved)}
        places = _places_in_question(proof, suspects)
        is_ours = any(map(evidence.pack.holds, places))
        if evidence.memo.is_on and not (is_ours and places & patched):  # explaining is slow, and would find nothing
            continue
        promised = broken_promises(proof)
        for option, failure in proof.failures.items():
            is_knot = option in suspects and failure.form in ("cycle", "excluded", "negated")
            is_new = evidence.everything.is_obtainable(option) and any(link.span in patched for link in failure.links)
            is_ours = any(evidence.pack.holds(link.span) for link in failure.links)
            if is_knot and is_new and is_ours and option not in promised:
                links = sorted(failure.links, key=lambda link: link.span not in patched)
                message = f"a patch leaves nobody in {view.title} able to take {view.name(option)}"
                help = "mend the patch, or exclude it"
                found = located("lost-in-setting", message, links, view.everything[option], help, view)
                yield replace(found, severity="warning")


def _not_simply_ruled_out(proved: Round) -> list[str]:
    """Returns the lost options, but for those with no way in at all and those that only the rules keep out."""
    theory = proved.theory
    lawless = replace(theory, rules=Rules([part for part in theory.rules.parts if not part.term]))
    return [one for one in proved.verdicts.impossible if theory.way_in(one) and not sketch(Has(one), lawless)]


def _places_in_question(proof: Proof, suspects: Container[str]) -> set[Span]:
    """Returns every place that the explanation of these lost options could point at."""
    places: set[Span] = set()
    for proved in proof.rounds:
        goals = [Has(option) for option in proved.verdicts.impossible if option in suspects]
        for demand in Question(goals, proved.theory).demands if goals else ():
            places.update([demand.term.span] if demand.term else [])
            for node, _ in nodes(demand.logic) if isinstance(demand, Requirement) else ():
                places.update([node.named_at] if isinstance(node, Has) and node.named_at else [])
    return places
