"""A `check` entry that checks nothing."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHECK


@check(Needs.ALL, ["missing-field"])
def empty_checks(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry in evidence.whole.catalogue.each(CHECK):
        if not entry.is_broken and "holds" not in entry.fields and "unique" not in entry.fields:
            message = f"{entry.name} checks nothing"
            yield Diagnostic("missing-field", message, entry.span, "add holds: or unique:", entry=entry.id)
