"""`settings` where a patch's `in` or a character's `setting` was meant."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHARACTER
from rulewright.model.terms import Items


@check(Needs.ALL, ["mistaken-settings"])
def mistaken_settings(evidence: Evidence) -> Iterator[Diagnostic]:
    for patch in evidence.pack.patches:
        changes_more = any(edit.key not in ("settings", "optional", "tl", "note", "allow") for edit in patch.edits)
        for edit in patch.edits if changes_more and not patch.settings else ():
            if edit.key == "settings" and edit.action == "set" and isinstance(edit.value, Items) and edit.value.items:
                message = f"this takes {patch.target.span.text} out of every other setting"
                help = f"to change it only there, write in: {edit.value.span.text}; to do both, write two patches"
                yield Diagnostic("mistaken-settings", message, edit.span, help, severity="warning", entry=patch.entry)
    for entry in evidence.whole.catalogue.each(CHARACTER):
        homes = entry.listed("settings")
        is_own = len(homes) == 1 and homes[0].span.source is entry.span.source
        if is_own and entry.pack == evidence.pack.id and "setting" not in entry.fields and entry.is_sound:
            message = f"{entry.name} is shown in {homes[0].span.text}, but is not held to its rules"
            help = f"write setting: {homes[0].span.text}"
            yield Diagnostic("mistaken-settings", message, homes[0].span, help, severity="warning", entry=entry.id)
