"""What the pack at hand wrote itself, for the checks that ask whether it can have been meant."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.checks.registry import Evidence
from rulewright.model.packs import Pack
from rulewright.model.terms import Flag, Number, Quantity, Reference, Term, Text, Word
from rulewright.model.walking import walk

_SINGLE: frozenset[type[Term]] = frozenset((Flag, Number, Quantity, Reference, Text, Word))  # a text's links aside


class WrittenField(NamedTuple):
    entry: str | None  # None for a kind's `requires`, and for a patch of a group
    key: str
    term: Term


def written_fields(evidence: Evidence, *sorts: type[Term]) -> list[WrittenField]:
    """Returns them all, but may pass over those that hold no term of these classes.

    A family's come once, not by member. What an entry takes from another pack, through `like`, is left out.
    """
    pack = evidence.pack
    with_single = not sorts or not _SINGLE.isdisjoint(sorts)
    found: list[WrittenField] = []
    for held, own in evidence.memo.within_run.call(_by_entry, pack, with_single):
        if not sorts or not held.isdisjoint(sorts):
            found += own
    for patch in pack.patches:
        found.append(WrittenField(patch.entry, "for_each", patch.target))
        found += [WrittenField(patch.entry, edit.key, edit.value) for edit in patch.edits]
    return found + [WrittenField(None, "requires", kind.requires) for kind in pack.kinds.values() if kind.requires]


def _by_entry(pack: Pack, with_single: bool) -> list[tuple[frozenset[type[Term]], list[WrittenField]]]:
    """Returns each entry's fields, after the classes of all the terms in it."""
    idle = frozenset() if with_single else _SINGLE
    found = []
    for entry in (*pack.entries.values(), *pack.families.values()):
        if not entry.membership:
            own = []
            for key, term in entry.fields.items():
                if type(term) not in idle and (term.span.source is entry.span.source or pack.holds(term.span)):
                    own.append(WrittenField(entry.id, key, term))
            found.append((entry.sorts, own))
    return found


def written_terms(evidence: Evidence, *sorts: type[Term]) -> Iterator[WrittenField]:
    """Yields each term of these classes, at any depth, with the entry and the field that it stands in."""
    for entry, key, written in written_fields(evidence, *sorts):
        if type(written) not in _SINGLE:
            yield from [WrittenField(entry, key, term) for term in walk(written) if type(term) in sorts]
