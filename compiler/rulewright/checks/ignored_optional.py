"""An `optional: yes` that does nothing, because `settings` is looked at first."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.checks.registry import Evidence, Needs, check


@check(Needs.ALL, ["optional-ignored"])
def ignored_optional(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry in evidence.whole.entries.values():
        if "optional" not in entry.fields or not entry.flag("optional") or not entry.ids("settings"):
            continue
        optional, settings = entry.fields["optional"].span, entry.fields["settings"].span
        homes = listed(map(evidence.whole.name, entry.ids("settings")))
        message = f"{entry.name} is optional, but is in {homes} without being included"
        help = "remove one of optional and settings"
        if settings.source is not entry.span.source:
            help = "to keep it optional, give it a blank settings: of its own; otherwise remove optional"
        related = (Label(settings, "this puts it there"),)
        yield Diagnostic(
            "optional-ignored", message, optional, help, related=related, severity="warning", entry=entry.id
        )
