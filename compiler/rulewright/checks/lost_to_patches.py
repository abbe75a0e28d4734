"""A setting may rule an option out, but a patch that ties one in a knot is more likely a slip."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.checks.blame import located
from rulewright.checks.placed_in_setting import broken_promises
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.walking import walk


@check(Needs.SETTINGS, ["lost-in-setting"])
def lost_to_patches(evidence: Evidence) -> Iterator[Diagnostic]:
    for proof in evidence.settings:
        view = proof.survivors
        if not view.is_patched or proof.is_deadlocked or not proof.first.verdicts.impossible:
            continue
        patched = {term.span for step in view.stock.steps for term in walk(step.edit.value)}
        promised = broken_promises(proof)
        for option, failure in proof.failures.items():
            is_knot = failure.form in ("cycle", "excluded", "negated")
            is_new = evidence.everything.is_obtainable(option) and any(link.span in patched for link in failure.links)
            if is_knot and is_new and option not in promised:
                links = sorted(failure.links, key=lambda link: link.span not in patched)
                message = f"a patch leaves nobody in {view.title} able to take {view.name(option)}"
                help = "mend the patch, or exclude it"
                found = located("lost-in-setting", message, links, view.everything[option], help, view)
                yield replace(found, severity="warning")
