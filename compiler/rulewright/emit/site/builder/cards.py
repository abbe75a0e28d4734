"""What a player is shown of each entry in one setting. types.d.ts has the shapes."""

from collections.abc import Iterable, Mapping
from html import escape

from rulewright.emit.book import Book
from rulewright.emit.facts import Describer, label
from rulewright.emit.markup import plain_markup
from rulewright.emit.prose import Html
from rulewright.emit.site.library import Library
from rulewright.model.bundle.entries import BundledEntry, FormulaEntry, OptionEntry

_SAID_OF_OPTIONS = ("requires", "times", "grants", "excludes", "may_not_combine_with")


class Cards:
    """Most entries read the same in most settings, and are described once."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._described: dict[object, Mapping[str, object]] = {}

    def of(self, ids: Iterable[str], book: Book) -> dict[str, Mapping[str, object]]:
        usual = self.library.book
        called = tuple((id, one.name) for id, one in book.entries.items() if one.name != usual.name(id))
        linked = Describer(book, Html(book, self._link).markup)
        unlinked = Describer(book, Html(book, lambda _, words: escape(words)).markup)
        cards = {}
        for id in ids:
            key = book.entry(id), called
            if key not in self._described:
                self._described[key] = self._card(id, linked, unlinked)
            cards[id] = self._described[key]
        return cards

    def summary(self, id: str | None, book: Book, is_linked: bool = True) -> str:
        html = Html(book, self._link if is_linked else lambda _, words: escape(words))
        return Describer(book, html.markup).cell((id,), "summary") if id else ""

    def _link(self, id: str, words: str) -> str:
        path = self.library.paths.get(id)
        return f'<a href="../{path}">{escape(words)}</a>' if path else escape(words)

    def _card(self, id: str, linked: Describer, unlinked: Describer) -> Mapping[str, object]:
        entry = linked.book.entry(id)
        card: dict[str, object] = {
            **bare_card(entry),
            "path": self.library.paths.get(id),
            "summary": linked.cell((id,), "summary"),
        }
        if linked.book.kinds[entry.kind].role != "built-in":
            card["facts"] = list(unlinked.mechanics(id).values())
        if isinstance(entry, OptionEntry):
            said = [
                key for key in _SAID_OF_OPTIONS if key not in entry.declared and (key != "times" or entry.times != 1)
            ]
            card["ties"] = [(label(key), words) for key in said if (words := unlinked.cell((id,), key))]
            plain = plain_markup(linked.book)
            card["clashes"] = [
                (one.id, plain.inline(one.when or "", entry.links)) for one in entry.may_not_combine_with
            ]
        if isinstance(entry, FormulaEntry):
            card |= {"sheet": entry.sheet, "is_tracker": entry.tracker}
        return {key: value for key, value in card.items() if value}


def bare_card(entry: BundledEntry) -> Mapping[str, object]:
    """Enough to know an entry by."""
    others = {"aliases": [*entry.aliases, *filter(None, [entry.reference_name])], "was": entry.was}
    return {"name": entry.name, "kind": entry.kind, **{key: value for key, value in others.items() if value}}
