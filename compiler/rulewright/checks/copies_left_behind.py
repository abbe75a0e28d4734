"""A patch that changes an entry, and says nothing of the entries that took that field from it through `like`."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.base.names import spaced
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.views.patch_steps import Step
from rulewright.views.view import View


@check(Needs.SETTINGS, ["copy-left-behind"])
def copies_left_behind(evidence: Evidence) -> Iterator[Diagnostic]:
    patched = [proof.survivors for proof in evidence.settings if proof.survivors.is_patched]
    for view in (evidence.whole, *patched):
        reached = {(step.entry, step.edit.key) for step in view.stock.steps}
        for step in view.stock.steps:
            if (
                step.placed.pack == evidence.pack.id
                and step.placed.patch.with_copies is None
                and _is_copied(step, view)
            ):
                copies = view.stock.settled.copies(step.entry, step.edit.key)
                behind = [id for id in copies if (id, step.edit.key) not in reached and id in view.entries]
                if behind:
                    yield _warning(step, behind, view)


def _is_copied(step: Step, view: View) -> bool:
    """A field that the entry never had is not one that anything took from it."""
    written = next(pack.entries[step.entry] for pack in view.world.packs if step.entry in pack.entries)
    return step.edit.key in written.fields and "with_copies" not in view.catalogue.kind(written.kind).fields


def _warning(step: Step, behind: list[str], view: View) -> Diagnostic:
    names, key = listed(map(view.name, behind), most=3), spaced(step.edit.key)
    message = f"this changes the {key} of {view.name(step.entry)}, but not of {names}, which took it through like"
    help = "add with copies: yes to patch those too, or with copies: no to leave them"
    related = tuple(Label(view.everything[id].span, f"keeps the old {key}") for id in behind[:3])
    return Diagnostic(
        "copy-left-behind", message, step.edit.span, help, related=related, severity="warning", entry=step.entry
    )
