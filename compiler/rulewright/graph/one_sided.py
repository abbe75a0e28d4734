"""A "may not combine with" that only one of two options in a pack states."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.names import as_written
from rulewright.model.entries import Pack
from rulewright.model.terms import target
from rulewright.views.view import View


def one_sided(view: View, pack: Pack) -> Iterator[Diagnostic]:
    stated = {
        id: set(entry.values("may_not_combine_with"))
        for id, entry in view.entries.items()
        if "may_not_combine_with" in entry.fields
    }
    for id in (id for id in stated if id in pack.entries):
        entry = view.entries[id]
        for item in map(target, entry.items("may_not_combine_with")):
            is_own = item.value in pack.entries and item.span.source.path.is_relative_to(pack.root)
            if is_own and item.value in view.entries and {id, None}.isdisjoint(stated.get(item.value, ())):
                other = view.entries[item.value]
                if other.is_broken:
                    continue
                message = f"{entry.name} may not be combined with {other.name}, but {other.name} does not say so"
                help = (
                    f"add {as_written(entry.name)} to the may not combine with of {other.name}, "
                    "for those who read only that"
                )
                related = (Label(other.span, f"does not name {entry.name}"),)
                yield Diagnostic("one-sided", message, item.span, help, related=related, severity="warning", entry=id)
