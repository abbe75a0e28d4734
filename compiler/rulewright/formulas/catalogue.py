"""The entries that an expression can see."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from rulewright.base.names import fold
from rulewright.model.builtin import NOT_COPIED
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Constant, Items, Reference, Text, Word


class Holders(NamedTuple):
    sure: tuple[str, ...]
    unsure: tuple[str, ...]  # whose field has to be worked out, or has a mistake in it


class Catalogue:
    """Its methods are narrow questions, so that the memo can tell when two catalogues give a computation the same."""

    def __init__(self, entries: Mapping[str, Entry], kinds: Mapping[str, Kind]) -> None:
        self.entries = entries
        self.kinds = kinds
        self._index = cache(self._make_index)

    def holds(self, id: str) -> bool:
        return id in self.entries

    def entry(self, id: str) -> Entry:
        return self.entries[id]

    def kind(self, name: str) -> Kind:
        return self.kinds[name]

    def kind_of(self, id: str) -> Kind:
        return self.kinds[self.entries[id].kind]

    def of_kind(self, kind: str, among: Container[str] | None = None) -> tuple[str, ...]:
        return _within(self._by_kind.get(kind, ()), among)

    def each(self, kind: str) -> list[Entry]:
        return [self.entries[id] for id in self.of_kind(kind)]

    def members_of(self, family: str) -> Mapping[str, str]:
        """Returns a family's members, by the entries that they are for."""
        return self._members.get(family, {})

    def member(self, family: str, subject: str) -> str | None:
        return self.members_of(family).get(subject)

    def is_grantable(self, id: str) -> bool:
        return id in self._granted or id in self._offered

    def is_offered(self, id: str) -> bool:
        return id in self._offered

    def is_stepped(self, id: str) -> bool:
        """Whether a rated entry is taken a step at a time."""
        return "requires" in self.entries[id].fields

    def repeatable(self, kind: str) -> Mapping[str, int]:
        """Returns how often each option of a kind can be taken, for those where that is more than once."""
        return self._repeatable.get(kind, {})

    def copies(self, id: str, key: str) -> list[str]:
        """Returns the entries that take a field from this one through `like`, at any remove."""
        found = [id]
        for base in found if key not in NOT_COPIED else ():
            found += [copy.id for copy in self._copies.get(base, ()) if key not in copy.stated and copy.id != id]
        return found[1:]

    def having(self, kind: str, key: str, value: object, among: Container[str] | None) -> Holders:
        """Returns the entries whose field is, or lists, a value.

        Without this index, a rule for each Skill that counts its Abilities would take quadratic time.
        """
        sure, unsure = self._index(kind, key)
        return Holders(_within(sure.get(value, ()), among), _within(unsure, among))

    @cached_property
    def options(self) -> tuple[Entry, ...]:
        kinds = {name for name, kind in self.kinds.items() if kind.role == "option"}
        return tuple([entry for entry in self.entries.values() if entry.kind in kinds])

    @cached_property
    def takeable(self) -> tuple[Entry, ...]:
        """The options and the rated entries."""
        kinds = {name for name, kind in self.kinds.items() if kind.is_had}
        return tuple([entry for entry in self.entries.values() if entry.kind in kinds])

    @cached_property
    def ratings(self) -> Mapping[str, tuple[int, int]]:
        """Each rated entry's lowest and highest rating."""
        rated = [kind for kind in self.kinds.values() if kind.role == "rated"]
        return {id: kind.rating for kind in rated for id in self.of_kind(kind.name)}

    @cached_property
    def _by_kind(self) -> Mapping[str, tuple[str, ...]]:
        found: dict[str, list[str]] = defaultdict(list)
        for id, entry in self.entries.items():
            found[entry.kind].append(id)
        return {kind: tuple(ids) for kind, ids in found.items()}

    @cached_property
    def _members(self) -> Mapping[str, Mapping[str, str]]:
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for id, entry in self.entries.items():
            if entry.membership:
                found[entry.membership.family].setdefault(entry.membership.subject, id)
        return found

    @cached_property
    def _granted(self) -> set[str]:
        return {id for giver in self.takeable if "grants" in giver.fields for id in giver.ids("grants")}

    @cached_property
    def _offered(self) -> set[str]:
        offers = {picks.candidates for giver in self.takeable if "grants" in giver.fields for picks in giver.picks}
        return {id for candidates in offers for id in candidates}

    @cached_property
    def _repeatable(self) -> Mapping[str, Mapping[str, int]]:
        found: dict[str, dict[str, int]] = defaultdict(dict)
        for option in self.options:
            if "times" in option.fields and option.times > 1:
                found[option.kind][option.id] = option.times
        return found

    @cached_property
    def _copies(self) -> Mapping[str, list[Entry]]:
        found: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries.values():
            if base := entry.reference("like"):
                found[base].append(entry)
        return found

    def _make_index(self, kind: str, key: str) -> tuple[Mapping[object, list[str]], tuple[str, ...]]:
        sure: dict[object, list[str]] = defaultdict(list)
        unsure = []
        for entry in self.each(kind):
            values = _indexed_values(entry, key)
            if values is None:
                unsure.append(entry.id)
            for value in values or ():
                sure[value].append(entry.id)
        return sure, tuple(unsure)


def _within(ids: Iterable[str], among: Container[str] | None) -> tuple[str, ...]:
    return tuple(ids if among is None else filter(among.__contains__, ids))


def _indexed_values(entry: Entry, key: str) -> set[object] | None:
    """Returns a field's value, or each word or entry that it lists; or None if that cannot be told at a glance."""
    term = entry.fields.get(key)
    if term is None:
        return None if entry.is_broken else set()
    if isinstance(term, Reference):
        return {term.id}
    if isinstance(term, Constant):
        return {term.value}
    if not isinstance(term, Items):
        return None
    listed = [fold(item.value) for item in term.items if isinstance(item, Word | Text)]
    listed += [item.id for item in term.items if isinstance(item, Reference)]
    return set(listed) if len(listed) == len(term.items) else None
