"""Compares what packs mean before and after their files are rewritten.

It goes by the fields of the model's dataclasses, as equality does, so a new sort of term or patch needs nothing here.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import field, fields, is_dataclass, replace
from typing import Any

from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.game import Game
from rulewright.model.entries import Entry
from rulewright.model.links import find_links
from rulewright.model.measures import Measure, Unit
from rulewright.model.packs import Pack
from rulewright.model.relations import MAY_NOT_COMBINE
from rulewright.model.terms import Items, Link, Quantity, Reference, Term, Text, Unknown, Word
from rulewright.model.walking import is_unknown

OTHER_NAMES = ("was", "aliases")


@frozen()
class Intent:
    """What a rewrite is meant to change. By default, nothing."""

    renamed: Mapping[str, str] = field(default_factory=dict)  # each old id's new one, which may be the same
    growing: Set[tuple[str, str]] = frozenset()  # the lists that may gain items, as an entry's old id and a key
    mends_errors: bool = False  # then what could not be read may appear
    mended: Set[str] = frozenset()  # the entries that those errors are in
    renames_measures: bool = False  # or their units, which are then known by their order and worth alone


def first_change(before: Sequence[Game], after: Sequence[Game], intent: Intent) -> Span | None:
    """Returns the first place, in the old text, whose meaning changes in a way that is not intended."""
    # Where errors are mended, a word may come to name an entry that could not be read before.
    comparison = _Comparison(intent, {} if intent.mends_errors else _named_places([*before, *after]))
    new_packs = _packs(after)
    changes = (comparison.change(pack, new_packs.get(id), pack.span) for id, pack in _packs(before).items())
    return _first(changes)


def _packs(games: Sequence[Game]) -> dict[str, Pack]:
    return {pack.id: pack for game in games for pack in game.world.packs}


def _named_places(games: Sequence[Game]) -> dict[Span, str]:
    return {use.span: use.symbol.id for game in games for use in game.uses}


def _first(changes: Iterable[Span | None]) -> Span | None:
    return next(filter(None, changes), None)


@frozen()
class _Comparison:
    intent: Intent
    named_places: Mapping[Span, str]

    def change(self, old: Any, new: Any, place: Span) -> Span | None:
        """Returns where two parts of the model differ. `place` stands for a part that has no span of its own."""
        if old is new or isinstance(old, Span | Unknown):
            return None
        if self.intent.mends_errors and isinstance(old, Term) and is_unknown(old):
            return None
        place = getattr(old, "span", place)
        old, new = self._without_spelling(old), self._without_spelling(new)
        if type(old) is not type(new):
            return place
        match old:
            case Pack():
                return self._in_pack(old, new)
            case Entry():
                return self._in_entry(old, new)
            case Mapping():
                if set(map(self._now, old)) != new.keys():
                    return place
                return _first(self.change(value, new[self._now(key)], place) for key, value in old.items())
            case tuple() | list():
                if len(old) != len(new):
                    return place
                return _first(self.change(one, other, place) for one, other in zip(old, new, strict=True))
            case Set():
                return None if set(map(self._now, old)) == new else place
        if is_dataclass(old):
            return self._in_fields(old, new, place)
        return None if new in (old, self._now(old)) else place

    def _now(self, value: object) -> object:
        return self.intent.renamed.get(value, value) if isinstance(value, str) else value

    def _without_spelling(self, part: object) -> object:
        """Some terms keep a name as it was typed. Only the entry that it stands for counts."""
        match part:
            case Word() if part.span in self.named_places:
                return Reference(part.span, self.named_places[part.span])
            case Measure() | Unit() if self.intent.renames_measures:
                return replace(part, name="")
            case Quantity() if self.intent.renames_measures and part.unit:
                return replace(part, text="")
            case Link():
                return replace(part, written="")
            case Text() if part.links:
                return replace(part, value=_without_link_names(part.value))
        return part

    def _in_fields(self, old: Any, new: Any, place: Span) -> Span | None:
        names = [one.name for one in fields(old) if one.compare]
        return _first(self.change(getattr(old, name), getattr(new, name), place) for name in names)

    def _in_pack(self, old: Pack, new: Pack) -> Span | None:
        if self.intent.mends_errors:
            if lost := self._first_lost(old.patches, new.patches, old.span):
                return lost
            entries = {id: entry for id, entry in new.entries.items() if id in old.entries}
            families = {id: entry for id, entry in new.families.items() if id in old.families}
            new = replace(old, kinds=new.kinds, entries=entries, families=families)
        if self.intent.renames_measures:
            new = replace(new, measures=dict(zip(old.measures, new.measures.values(), strict=False)))
        # The packs that it sees are compared in their own turn.
        return self._in_fields(old, replace(new, sees=old.sees), old.span)

    def _in_entry(self, old: Entry, new: Entry) -> Span | None:
        if self.intent.mends_errors and (old.is_broken or old.id in self.intent.mended):
            return None
        if old.id in self.intent.renamed:
            new = replace(new, name=old.name)
            if old.membership and new.membership:
                new = replace(new, membership=replace(new.membership, family_name=old.membership.family_name))
        growing = [key for key in new.fields if (old.id, key) in self.intent.growing]
        if lost := _first(self._first_lost(old.items(key), new.items(key), old.span) for key in growing):
            return lost
        old, new = (_without(entry, growing) for entry in (old, new))
        return self._in_fields(old, new, old.span)

    def _first_lost(self, old: Sequence[object], new: Sequence[object], place: Span) -> Span | None:
        """Returns a place if the new items are not the old ones, in order, with others among them."""
        later = iter(new)
        for item in old:
            if all(self.change(item, other, place) for other in later):
                return getattr(item, "span", place)
        return None


def _without(entry: Entry, left_out: Sequence[str]) -> Entry:
    """A member's other names follow from those of its family and its subject."""
    empty = [key for key in (*OTHER_NAMES, MAY_NOT_COMBINE) if entry.fields.get(key) == Items(entry.span, ())]
    unstated = {*left_out, *empty, *(OTHER_NAMES if entry.membership else ())}
    kept = {key: term for key, term in entry.fields.items() if key not in unstated}
    return replace(entry, fields=kept, stated=entry.stated - unstated)


def _without_link_names(prose: str) -> str:
    pieces, position = [], 0
    for link in find_links(prose):
        pieces.append(prose[position : link.start("name")])
        position = link.end("name")
    return "".join([*pieces, prose[position:]])
