"""The entries that an expression can see."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright.base.names import fold
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Op, Term

_UNSURE = object()


class Catalogue:
    def __init__(self, entries: Mapping[str, Entry], kinds: Mapping[str, Kind], whole: "Catalogue | None" = None):
        """`whole` holds these very entries and more, and lends its indexes."""
        self._whole = whole
        self.entries = entries
        self.kinds = kinds
        self._by_kind: dict[str, list[str]] = defaultdict(list)
        self._by_value: dict[tuple[str, str], dict[Any, list[str]]] = {}
        for id, entry in entries.items():
            self._by_kind[entry.kind].append(id)

    @cached_property
    def members(self) -> Mapping[tuple[str, str], str]:
        """Each family member, by its family and the entry that it is for."""
        return {(of.family, of.subject): id for id, entry in self.entries.items() if (of := entry.membership)}

    @cached_property
    def hanging_on(self) -> Mapping[str, list[tuple[Entry, str, Term | None]]]:
        """The entries that cannot do without each, by a field's reference or else as the family member for it."""
        found: dict[str, list[tuple[Entry, str, Term | None]]] = defaultdict(list)
        for entry in self.entries.values():
            for key, anchor in entry.anchors:
                found[anchor.value].append((entry, key, anchor))
            if entry.membership:
                found[entry.membership.subject].append((entry, "", None))
        return found

    def kind_of(self, id: str) -> Kind:
        return self.kinds[self.entries[id].kind]

    def of_kind(self, kind: str) -> Sequence[str]:
        return self._by_kind.get(kind, ())

    def each(self, kind: str) -> list[Entry]:
        return [self.entries[id] for id in self.of_kind(kind)]

    def having(self, kind: str, key: str, value: Any) -> tuple[Sequence[str], Sequence[str]]:
        """Those that do, and those that may.

        Without this index, a rule for each Skill that counts its Abilities would take quadratic time.
        """
        if self._whole:
            sure, unsure = self._whole.having(kind, key, value)
            return [*filter(self.entries.__contains__, sure)], [*filter(self.entries.__contains__, unsure)]
        if (kind, key) not in self._by_value:
            index: dict[Any, list[str]] = defaultdict(list)
            for id in self.of_kind(kind):
                for held in _index_keys(self.entries[id], key):
                    index[held].append(id)
            self._by_value[kind, key] = index
        return self._by_value[kind, key].get(value, ()), self._by_value[kind, key].get(_UNSURE, ())


def _index_keys(entry: Entry, key: str) -> set[Any]:
    """A field's value, or each of its words. One with a mistake in it might have been anything."""
    term = entry.fields.get(key)
    if term is None:
        return {_UNSURE} if entry.is_broken else set()
    if term.op is Op.LIST:
        return {fold(item.value) if isinstance(item.value, str) else _UNSURE for item in term.parts}
    if term.op is Op.MAP:
        return {_UNSURE}
    return {_UNSURE if term.op is Op.UNKNOWN else term.value}
