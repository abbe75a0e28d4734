"""The builder's files in a site."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from propcache.api import cached_property

from rulewright.base.english import capitalised
from rulewright.base.names import spaced
from rulewright.emit.book import Book
from rulewright.emit.file_names import entry_names
from rulewright.emit.on_demand import Makers
from rulewright.emit.shelves import RowGroup
from rulewright.emit.site.builder import scripts
from rulewright.emit.site.builder.cards import LinkedBook, as_json, bare_card, cards_of, linked, summary
from rulewright.emit.site.builder.contents import contents
from rulewright.emit.site.builder.steps import gear_kinds, steps
from rulewright.emit.site.facets import Facet, Facets
from rulewright.emit.site.library import Library
from rulewright.model.bundle.builder import Builder, Groundwork

FOLDER = "site_builder"
PAGE = f"{FOLDER}/index.html"
_AS_THEY_ARE = ("builder.css", "vendor/preact.LICENSE.txt", "vendor/htm.LICENSE.txt")


def has_choices(book: Book) -> bool:
    return any(book.kinds[kind].role in ("rated", "option") for kind in book.by_kind)


class BuilderFiles:
    def __init__(self, library: Library, builder: Builder) -> None:
        self.library, self.builder = library, builder

    def makers(self) -> Makers:
        """All but the page."""
        files: Makers = {path: partial(scripts.read, path) for path in _AS_THEY_ARE}
        files |= {f"settings/{file}.js": partial(self._game_script, file) for file in self._books}
        files["vendor/libraries.js"] = scripts.vendored_script
        files["builder.js"] = scripts.builder_script
        files["contents.js"] = self._contents_script
        return {f"{FOLDER}/{path}": make for path, make in files.items()}

    @cached_property
    def _books(self) -> Mapping[str, Book]:
        """The settings, the pack's own first; and then the whole game, for a character who has none."""
        first, *others = self.library.books
        by_setting = {book.setting: book for book in (*others, first) if book.setting}
        names = entry_names((id for id in self.library.settings if id in by_setting), ("all",))
        return {name: by_setting[id] for id, name in names.items()} | ({} if first.setting else {"all": first})

    def _contents_script(self) -> str:
        data = as_json(contents(self.library, self._books))
        return f"window.rulewrightBuilder = {{games: {{}}, contents: {data}}};\n"

    def _game_script(self, file: str) -> str:
        library, order = self.library, self.builder.order
        book = LinkedBook(self._books[file].bundle, library.paths)
        groundwork = self.builder.ground(book.bundle)
        had = [kind for kind in book.kinds if kind in book.by_kind and book.kinds[kind].role in ("rated", "option")]
        kinds = [*had, *gear_kinds(book, groundwork, order)]
        lists = {kind: library.memo.between_runs.read(_list_of, book, kind, library.facets(kind)) for kind in kinds}
        parts = {key: part if key == "figures" else as_json(part) for key, part in vars(groundwork).items()}
        parts["steps"] = as_json(steps(book, groundwork, order))
        parts["kinds"] = _joined(lists)
        parts["cards"] = _joined(self._cards(book, groundwork, kinds))
        return f"window.rulewrightBuilder.games[{as_json(file)}] = {_joined(parts)};\n"

    def _cards(self, book: LinkedBook, groundwork: Groundwork, kinds: list[str]) -> Mapping[str, str]:
        """Any plain entry may be carried, so each has a name at least."""
        memo = self.library.memo
        plain = [id for id, entry in book.entries.items() if book.kinds[entry.kind].role == "plain"]
        subjects = [rule.subject for rule in groundwork.rules if rule.subject]
        subjects += [one.subject for one in groundwork.balances]
        shown = [id for kind in kinds for id in book.by_kind[kind]]
        shown += [one.id for one in groundwork.rules] + [one.id for one in groundwork.sheet]
        shown += [one.id for one in groundwork.balances]
        cards = cards_of(shown, book, groundwork.fields_in_rules, memo)
        return {id: cards.get(id) or memo.call(bare_card, book.entry(id)) for id in (*plain, *subjects)} | cards


def _list_of(book: LinkedBook, kind: str, facets: Facets) -> str:
    """Returns, as JSON, how a kind's entries are offered."""
    shelf, ids = book.shelf(kind), book.of_kind(kind)
    assert shelf
    groups = book.groups_of(ids, shelf.group_by) if shelf.group_by else [RowGroup("", None, [(id,) for id in ids])]
    values = {id: facets.values([book.entry(id)]) for id in ids}
    described = {
        "title": shelf.title,
        "singular": capitalised(spaced(kind)),
        "role": book.kind(kind).role,
        "summary": summary(shelf.listing, linked(book)),
        "groups": [{"title": group.title, "ids": [id for (id,) in group.rows]} for group in groups],
        "facets": [_as_in(book, facet, facets.entries(facet.key), values.values()) for facet in facets.each],
        "values": [values[id] for group in groups for (id,) in group.rows],
    }
    return as_json(described)


def _joined(parts: Mapping[str, str]) -> str:
    """Returns the JSON of an object, given that of its parts."""
    pieces = [piece for key, part in parts.items() for piece in (", ", as_json(key), ": ", part)]
    return "".join(["{", *pieces[1:], "}"])  # a part may be a megabyte, and is copied only once


def _as_in(book: Book, facet: Facet, ids: Mapping[str, str], values: Iterable[Mapping[str, Sequence[object]]]) -> Facet:
    """Returns it with the names that this setting gives, and without the options that would name what it leaves out."""
    used = {word for one in values for word in one.get(facet.key, ())} if facet.options else ()
    options = [(word, book.name(ids[word]) if ids else label) for word, label in facet.options if word in used]
    return replace(facet, options=tuple(options))
