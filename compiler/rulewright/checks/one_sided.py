"""A "may not combine with" that only one of two options in a pack states."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.names import as_written
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.relations import MAY_NOT_COMBINE
from rulewright.model.walking import target


@check(Needs.ALL, ["one-sided"])
def one_sided(evidence: Evidence) -> Iterator[Diagnostic]:
    pack, entries = evidence.pack, evidence.whole.entries
    stated = evidence.whole.catalogue.statements(MAY_NOT_COMBINE)
    pairs = {(statement.owner, statement.other) for statement in stated}
    told_of_families: set[Span] = set()
    for statement in stated:
        entry, other, span = entries[statement.owner], entries[statement.other], target(statement.item).span
        is_own = entry.id in pack.entries and other.id in pack.entries and pack.holds(span)
        if not is_own or (other.id, entry.id) in pairs or other.is_broken or other.has_mistake_in(MAY_NOT_COMBINE):
            continue
        if entry.membership or other.membership:
            if span in told_of_families:
                continue
            told_of_families.add(span)
        message = f"{entry.name} may not be combined with {other.name}, but {other.name} does not say so"
        help = f"add {as_written(entry.name)} to the may not combine with of {other.name}, for those who read only that"
        related = (Label(other.span, f"does not name {entry.name}"),)
        yield Diagnostic("one-sided", message, span, help, related=related, severity="warning", entry=entry.id)
