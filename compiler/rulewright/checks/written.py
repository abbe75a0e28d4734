"""What the pack at hand wrote itself, for the checks that ask whether it can have been meant."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.checks.registry import Evidence
from rulewright.model.terms import Flag, Number, Quantity, Reference, Term, Text, Word
from rulewright.model.walking import walk

_SINGLE: frozenset[type[Term]] = frozenset((Flag, Number, Quantity, Reference, Text, Word))  # a text's links aside


class WrittenField(NamedTuple):
    entry: str | None  # None for a kind's `requires`, and for a patch of a group
    key: str
    term: Term


def written_fields(evidence: Evidence, *sorts: type[Term]) -> Iterator[WrittenField]:
    """Yields them all, but may pass over those that hold no term of these classes.

    A family's come once, not by member. What an entry takes from another pack, through `like`, is left out.
    """
    pack = evidence.pack
    idle = _SINGLE.difference(sorts) if sorts else frozenset()
    for entry in (*pack.entries.values(), *pack.families.values()):
        if entry.membership or (sorts and entry.sorts.isdisjoint(sorts)):
            continue
        for key, term in entry.fields.items():
            if type(term) not in idle and (term.span.source is entry.span.source or pack.holds(term.span)):
                yield WrittenField(entry.id, key, term)
    for patch in pack.patches:
        yield WrittenField(patch.entry, "for_each", patch.target)
        yield from (WrittenField(patch.entry, edit.key, edit.value) for edit in patch.edits)
    yield from (WrittenField(None, "requires", kind.requires) for kind in pack.kinds.values() if kind.requires)


def written_terms(evidence: Evidence, *sorts: type[Term]) -> Iterator[WrittenField]:
    """Yields each term of these classes, at any depth, with the entry and the field that it stands in."""
    for entry, key, written in written_fields(evidence, *sorts):
        if type(written) not in _SINGLE:
            yield from [WrittenField(entry, key, term) for term in walk(written) if type(term) in sorts]
