"""Patches that do something other than they seem to, or nothing."""

import re
from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.names import spaced
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.packs import Patch
from rulewright.model.terms import Items
from rulewright.views.view import make_view

_SIGNED_WORD = re.compile(r"([+-]) ?([^\W\d].*)")
_PLACING = ("settings", "optional", "tl", "fallback")


@check(Needs.SETTINGS, ["not-in-setting", "signed-patch"])
def patch_slips(evidence: Evidence) -> Iterator[Diagnostic]:
    for patch in evidence.pack.patches:
        yield from _signed_items(patch)
        if not patch.with_copies and not any(edit.key in _PLACING for edit in patch.edits):
            yield from _out_of_its_setting(patch, evidence)


def _signed_items(patch: Patch) -> Iterator[Diagnostic]:
    for edit in patch.edits:
        for item in edit.value.items if edit.action == "set" and isinstance(edit.value, Items) else ():
            if signed := _SIGNED_WORD.fullmatch(item.span.text):
                verb, name = "add" if signed[1] == "+" else "remove", spaced(edit.key)
                message = f"this replaces the whole list of {name}; the {signed[1]} does not {verb} an item"
                help = f"write {verb} {name}: {signed[2]}"
                yield Diagnostic("signed-patch", message, item.span, help, severity="warning", entry=patch.entry)


def _out_of_its_setting(patch: Patch, evidence: Evidence) -> Iterator[Diagnostic]:
    """A patch is of use if any setting that it reaches has the entry, or would have it without that patch."""
    id = patch.entry
    views = [proof.first.view for proof in evidence.settings] if patch.settings else []
    reached = [view for view in views if any(setting.id in patch.settings for setting in view.lineage)]
    if id and reached and all(view.is_as_meant and id in view.left_out for view in reached):
        view, world = reached[0], reached[0].world.keeping(lambda other: other is not patch)
        if any(id not in make_view(world, one.filter).value.left_out for one in reached):
            return
        message = f"{view.name(id)} is not in {view.title}, so this patch changes nothing there"
        help = f"remove the patch, or have {view.title} include it"
        related = tuple(Label(reason.span, reason.text) for _, reason in view.chain(id))
        span = patch.target.span
        yield Diagnostic("not-in-setting", message, span, help, related=related, severity="warning", entry=id)
