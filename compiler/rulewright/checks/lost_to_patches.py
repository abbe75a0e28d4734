"""A setting may rule an option out, but a patch that ties one in a knot is more likely a slip."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.checks.blame import located
from rulewright.checks.placed_in_setting import broken_promises
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.formulas.logic import Has
from rulewright.model.packs import Patch
from rulewright.model.walking import walk
from rulewright.proofs.proof import Proof, Round
from rulewright.proofs.prover import Prover, Workspace
from rulewright.proofs.search import Impossible
from rulewright.proofs.sketch import sketch
from rulewright.views.selection import Filter
from rulewright.views.view import View

_KNOTS = ("cycle", "excluded", "negated")
_PLACING = ("settings", "optional", "tl", "include", "exclude")  # a patch of these is as good as an exclusion


@check(Needs.SETTINGS, ["lost-in-setting"])
def lost_to_patches(evidence: Evidence) -> Iterator[Diagnostic]:
    workspace = Workspace(evidence.prover.workspace.effort, evidence.memo)
    unpatched = Prover(evidence.prover.world.keeping(_only_places), workspace)
    for proof in evidence.settings:
        view = proof.survivors
        if not view.is_patched or proof.is_deadlocked:
            continue
        for option, links in _knots(proof, evidence):
            patched = {term.span for step in view.stock.steps for term in walk(step.edit.value)}
            if any(link.span in patched for link in links):
                links = sorted(links, key=lambda link: link.span not in patched)
            elif unpatched.prove(view.filter).is_obtainable(option):
                links = [*_patch_at_fault(links, view), *links]
            else:
                continue
            if _is_closed_by_own_setting(option, links, view, evidence):
                links = [*links, Label(view.lineage[0].span, f"the way round this is not in {view.title}")]
            message = f"a patch leaves nobody in {view.title} able to take {view.name(option)}"
            help = "mend the patch, or exclude it"
            found = located("lost-in-setting", message, links, view.everything[option], help, view)
            yield replace(found, severity="warning")


def _only_places(patch: Patch) -> bool:
    return all(edit.key in _PLACING for edit in patch.edits)


def _knots(proof: Proof, evidence: Evidence) -> Iterator[tuple[str, Sequence[Label]]]:
    """Yields the options that can be had in `all`, and that a cycle or a contradiction keeps out of this setting."""
    suspects = {option for proved in proof.rounds for option in _not_simply_ruled_out(proved)}
    suspects = set(filter(evidence.everything.is_obtainable, suspects))
    if suspects:  # explaining is slow
        promised = broken_promises(proof)
        for option, failure in proof.failures.items():
            if option in suspects and failure.form in _KNOTS and option not in promised:
                yield option, failure.links


def _not_simply_ruled_out(proved: Round) -> list[str]:
    """Returns the lost options, less those that only the rules keep out, those with no way in, and what needs those."""
    theory = proved.theory
    lawless = replace(theory, rules=theory.rules.unwritten)
    lost = list(proved.verdicts.impossible)
    closed = Impossible(lost, theory).options
    return [option for option in lost if option not in closed and not sketch(Has(option), lawless)]


def _patch_at_fault(links: Sequence[Label], view: View) -> list[Label]:
    """Returns the first edit of an entry that is written in the knot; or of any, if there is none such."""
    places = {link.span for link in links}
    involved = [
        step for step in view.stock.steps if any(term.span in places for term in view.everything[step.entry].terms)
    ]
    return [
        Label(step.edit.value.span, f"this patch changes {view.name(step.entry)}")
        for step in (involved or view.stock.steps)[:1]
    ]


def _is_closed_by_own_setting(option: str, links: Sequence[Label], view: View, evidence: Evidence) -> bool:
    """Whether the knot is all in needed packs, where it does no harm until this pack's setting leaves something out."""
    setting, pack = view.lineage[0], evidence.pack
    if not pack.holds(setting.span) or any(pack.holds(link.span) for link in links):
        return False
    return evidence.prover.prove(Filter(setting.reference("extends"))).is_obtainable(option)
