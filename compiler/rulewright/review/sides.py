"""The two sides of a comparison. Either may have errors, and then what those touch is not compared."""

from collections.abc import Mapping, Sequence

from propcache.api import cached_property

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.frozen import frozen
from rulewright.bundle.bundler import Bundler
from rulewright.bundle.values import values
from rulewright.emit.book import Book
from rulewright.formulas.catalogue import Catalogue
from rulewright.game import Game
from rulewright.model.builtin import EXAMPLE, traits_of
from rulewright.model.entries import Entry
from rulewright.model.walking import references_in
from rulewright.review.broken_names import successors
from rulewright.views.selection import ALL, Filter


@frozen()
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
        """Returns a view's bundle, less the entries that cannot be worked out for a mistake."""
        view = self.game.prover.prove(filter).view
        unworkable = [id for id, entry in view.entries.items() if not _can_be_worked_out(entry, view.catalogue)]
        return Book(Bundler(self.game.prover, with_odds=()).bundle(filter, without=unworkable))

    def is_in_doubt(self, id: str, key: str, filter: Filter) -> bool:
        """Whether a mistake, in this field or in what it names, may have made its bundled value wrong."""
        if not self.errors:
            return False
        key = "requires" if key == "pick_requires" else key
        entry = self.game.prover.prove(filter).view.everything[id]
        named = references_in(entry.fields[key]) if key in entry.fields else []
        if key == "inputs":
            named += references_in(*(input.default for input in entry.inputs if input.default))
        return entry.is_broken or entry.has_mistake_in(key) or not all(one.id in self.whole.entries for one in named)


def _can_be_worked_out(entry: Entry, catalogue: Catalogue) -> bool:
    if traits_of(entry.kind).has_signature or entry.kind == EXAMPLE:
        return entry.is_sound
    try:
        values(entry.fields, catalogue.kind(entry.kind).fields, catalogue, entry.id)
    except MistakeError as error:
        return bool(error.diagnostics)  # one that nothing has reported yet must not be passed over in silence
    return True


@frozen()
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

    @cached_property
    def renamed_families(self) -> dict[str, str]:
        """Their old names with their new ones, since expressions hold a family by its name."""
        old, new = self.old.entries, self.new.entries
        pairs = ((old[id].membership, new[now].membership) for id, now in self.renamed.items())
        return {was.family_name: now.family_name for was, now in pairs if was and now}

    @cached_property
    def has_other_measures(self) -> bool:
        return self.old.game.world.pack.measures != self.new.game.world.pack.measures

    def earlier(self, filter: Filter) -> Filter:
        """Returns the old view to set beside a new one, which for a new setting is `all`."""
        return Filter(self.former_ids.get(filter.setting or ""))
