"""What the pack at hand wrote itself, for the checks that ask whether it can have been meant."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.model.packs import Pack
from rulewright.model.terms import Term


class WrittenField(NamedTuple):
    entry: str | None  # None for a kind's `requires`, and for a patch of a group
    key: str
    term: Term


def written_fields(pack: Pack) -> Iterator[WrittenField]:
    """A family's fields come once, not for each member."""
    for entry in (*pack.entries.values(), *pack.families.values()):
        for key, term in () if entry.membership else entry.fields.items():
            if pack.holds(term.span):
                yield WrittenField(entry.id, key, term)
    for patch in pack.patches:
        yield WrittenField(patch.entry, "for_each", patch.target)
        for edit in patch.edits:
            yield WrittenField(patch.entry, edit.key, edit.value)
    for kind in pack.kinds.values():
        if kind.requires:
            yield WrittenField(None, "requires", kind.requires)
