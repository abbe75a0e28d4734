"""What the pack at hand wrote itself, for the checks that ask whether it can have been meant."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright.checks.registry import Evidence
from rulewright.model.entries import Entry
from rulewright.model.packs import is_within
from rulewright.model.terms import Constant, Reference, Term, Text
from rulewright.model.walking import walk


class WrittenField(NamedTuple):
    entry: str | None  # None for a kind's `requires`, and for a patch of a group
    key: str
    term: Term


def written_fields(evidence: Evidence, *sorts: type[Term]) -> Iterator[WrittenField]:
    """Yields them all, but for the entries that hold no term of these classes. A family's come once, not by member."""
    pack = evidence.pack
    for entry in (*pack.entries.values(), *pack.families.values()):
        if not entry.membership and not (sorts and entry.sorts.isdisjoint(sorts)):
            yield from evidence.memo.call(_fields_of, entry, pack.root)
    for patch in pack.patches:
        yield WrittenField(patch.entry, "for_each", patch.target)
        yield from (WrittenField(patch.entry, edit.key, edit.value) for edit in patch.edits)
    yield from (WrittenField(None, "requires", kind.requires) for kind in pack.kinds.values() if kind.requires)


def written_terms(evidence: Evidence, *sorts: type[Term]) -> Iterator[WrittenField]:
    """Yields each term of these classes, at any depth, with the entry and the field that it stands in."""
    for entry, key, written in written_fields(evidence, *sorts):
        if not isinstance(written, (Constant, Text, Reference)):
            yield from [WrittenField(entry, key, term) for term in walk(written) if type(term) in sorts]


def _fields_of(entry: Entry, root: Path) -> list[WrittenField]:
    """Leaves out what it takes, through `like`, from another pack."""
    own = entry.span.source
    fields = [WrittenField(entry.id, key, term) for key, term in entry.fields.items()]
    return [one for one in fields if one.term.span.source is own or is_within(one.term.span.source.path, root)]
