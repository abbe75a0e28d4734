"""Remembers how a pack's entries were read, so that after an edit only those that it can affect are read again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulewright.base.names import fold
from rulewright.model.terms import is_unknown
from rulewright.resolve.entries import Written
from rulewright.resolve.names import Symbol, Use
from rulewright.resolve.scope import Scope
from rulewright.syntax.tree import Declaration


class _Reading(NamedTuple):
    declaration: Declaration
    written: Written
    asked: set[str]  # every name that was looked up, whether or not it was found
    uses: list[Use]


@dataclass
class Memory:
    """A reading holds while its declaration, the kinds, and the meaning of each name it asked for stay the same."""

    _surroundings: object = None
    _meanings: Mapping[str, list[object]] = field(default_factory=dict)
    _readings: dict[str, _Reading] = field(default_factory=dict)

    def read_all(
        self, declared: Mapping[Symbol, Declaration], scope: Scope, read: Callable[[Symbol, Declaration], Written]
    ) -> dict[str, Written]:
        names = scope.names
        surroundings, meanings = (scope.kinds, scope.levels, list(names.indexes)), _meanings(scope)
        earlier = self._readings if surroundings == self._surroundings else {}
        changed = {key for key in (*meanings, *self._meanings) if meanings.get(key) != self._meanings.get(key)}
        self._surroundings, self._meanings, self._readings = surroundings, meanings, {}
        found = {}
        for symbol, declaration in declared.items():
            id, old = symbol.id, earlier.get(symbol.id)
            if old and old.declaration is declaration and old.asked.isdisjoint(changed):
                names.uses.extend([Use(*use[:3], names.symbol(use.symbol.id)) for use in old.uses])
                found[id], self._readings[id] = replace(old.written, symbol=symbol), old
                continue
            faults, asked, uses = len(scope.report), len(names.asked), len(names.uses)
            found[id] = written = read(symbol, declaration)
            if len(scope.report) == faults and not any(map(is_unknown, written.fields.values())):
                keys = {fold(symbol.name), *names.asked[asked:]}
                self._readings[id] = _Reading(declaration, written, keys, names.uses[uses:])
        return found


def _meanings(scope: Scope) -> dict[str, list[object]]:
    meanings: dict[str, list[object]] = {}
    for index in scope.names.indexes.values():
        for is_former, by_key in enumerate((index.by_name, index.by_former_id)):
            for key, symbols in by_key.items():
                for one in symbols:
                    meaning = is_former, one.id, one.name, one.span, one.is_family, scope.signatures.get(one.id)
                    meanings.setdefault(key, []).append(meaning)
    return meanings
