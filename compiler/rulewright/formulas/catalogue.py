"""The entries that an expression can see."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Op


class Catalogue:
    def __init__(self, entries: Mapping[str, Entry], kinds: Mapping[str, Kind]) -> None:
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

    def kind_of(self, id: str) -> Kind:
        return self.kinds[self.entries[id].kind]

    def of_kind(self, kind: str) -> Sequence[str]:
        return self._by_kind.get(kind, ())

    def each(self, kind: str) -> list[Entry]:
        return [self.entries[id] for id in self.of_kind(kind)]

    def having(self, kind: str, key: str, value: Any) -> Sequence[str]:
        """Without this index, a rule for each Skill that counts its Abilities would take quadratic time."""
        if (kind, key) not in self._by_value:
            index = self._by_value[kind, key] = defaultdict(list)
            for id in self.of_kind(kind):
                entry = self.entries[id]
                term = entry.fields.get(key)
                is_unsure = term.op is Op.UNKNOWN if term else entry.is_broken
                index[is_unsure, entry.value(key)].append(id)
        index = self._by_value[kind, key]
        return [*index.get((False, value), ()), *index.get((True, None), ())]
