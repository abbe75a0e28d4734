"""The two sides of a comparison. Either may have errors, and then what those touch is not compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rulewright.base.diagnostics import Diagnostic
from rulewright.bundle.bundler import Bundler
from rulewright.emit.book import Book
from rulewright.game import Game
from rulewright.model.builtin import EXAMPLE, traits_of
from rulewright.model.entries import Entry
from rulewright.model.walking import references_in
from rulewright.review.broken_names import successors
from rulewright.views.selection import ALL, Filter


@dataclass(frozen=True)
class Side:
    game: Game
    errors: Sequence[Diagnostic]

    @property
    def entries(self) -> Mapping[str, Entry]:
        return self.game.world.entries

    @cached_property
    def whole(self) -> Book:
        return self.book(ALL)

    def book(self, filter: Filter) -> Book:
        """Returns a view's bundle, less the mechanics that cannot be worked out for a mistake."""
        entries = self.game.prover.prove(filter).view.entries
        unworkable = [id for id, entry in entries.items() if _is_mechanics(entry) and not entry.is_sound]
        return Book(Bundler(self.game.prover, with_odds=()).bundle(filter, without=unworkable))

    def is_in_doubt(self, id: str, key: str, filter: Filter) -> bool:
        """Whether a mistake, in this field or in what it names, may have made its bundled value wrong."""
        if not self.errors:
            return False
        entry = self.game.prover.prove(filter).view.everything[id]
        named = references_in(entry.fields[key]) if key in entry.fields else []
        return entry.is_broken or entry.has_mistake_in(key) or not all(one.id in self.whole.entries for one in named)


def _is_mechanics(entry: Entry) -> bool:
    return traits_of(entry.kind).has_signature or entry.kind == EXAMPLE


@dataclass(frozen=True)
class Sides:
    old: Side
    new: Side

    @cached_property
    def ids(self) -> dict[str, str]:
        """For each old entry that lives on, its id now. One that was merged into another does not."""
        return {
            id: now
            for id, now in successors(self.old.game, self.new.game).items()
            if id in self.old.entries and now in self.new.entries and (id == now or now not in self.old.entries)
        }

    @cached_property
    def former_ids(self) -> dict[str, str]:
        return {now: id for id, now in self.ids.items()}

    @cached_property
    def renamed(self) -> dict[str, str]:
        """Those of `ids` whose id or name has changed."""
        old, new = self.old.entries, self.new.entries
        return {id: now for id, now in self.ids.items() if id != now or old[id].name != new[now].name}

    @property
    def packs(self) -> set[str]:
        """The ids of the packs that both have. Whatever comes or goes with a whole needed pack is one change."""
        return self.old.game.names.indexes.keys() & self.new.game.names.indexes.keys()

    def earlier(self, filter: Filter) -> Filter:
        """Returns the old view to set beside a new one, which for a new setting is `all`."""
        return Filter(self.former_ids.get(filter.setting or ""))
