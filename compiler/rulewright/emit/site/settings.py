"""What a setting's page says: what it holds, and how it differs from the one it extends."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.shelves import RowGroup, Shelf
from rulewright.emit.site.library import Library
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import SettingEntry

_FEW_ENOUGH = 60


@dataclass(frozen=True)
class Overview:
    query: str
    listed: list[tuple[Shelf, list[RowGroup]]]
    counted: list[tuple[Shelf, int]]
    parent: str | None
    differences: list[tuple[str, list[tuple[Shelf, list[str]]]]]
    changes: list[tuple[str, str, str, str]]  # the entry, the field's label, its old value and its new one


def overview(setting: str, library: Library) -> Overview | None:
    books = {choice.setting: (book, choice.query) for choice, book in zip(library.choices, library.books, strict=True)}
    if setting not in books:
        return None
    book, query = books[setting]
    shelves = [
        shelf
        for shelf in book.shown_shelves.values()
        if book.kinds[shelf.kind].role != "built-in" or treatment(shelf.kind).defines_a_setting
    ]
    listed = [shelf for shelf in shelves if _defines_a_setting(shelf, book, library.book)]
    parent = library.book.each(SettingEntry)[setting].extends
    differences = []
    if parent and parent in books:
        before, _ = books[parent]
        for heading, has, lacks in (("Adds", book, before), ("Leaves out", before, book)):
            extra = list(_only_in(has, lacks))
            if extra:
                differences.append((heading, extra))
    groups = [(shelf, book.groups(shelf)) for shelf in listed]
    counted = [(shelf, len(book.rows(shelf.kind))) for shelf in shelves if shelf not in listed]
    changes = list(_changes(setting, Describer(book, library.html.markup)))
    return Overview(query, groups, counted, parent, differences, changes)


def _only_in(has: Book, lacks: Book) -> Iterator[tuple[Shelf, list[str]]]:
    for kind, shelf in has.shown_shelves.items():
        ids = [row[0] for row in has.rows(kind) if not any(id in lacks.entries for id in row)]
        if ids and treatment(kind).tells_settings_apart:
            yield shelf, ids


def _changes(setting: str, describer: Describer) -> Iterator[tuple[str, str, str, str]]:
    for id, entry in describer.book.entries.items():
        if any(change.setting == setting for change in entry.changes):
            for change in describer.changes(id):
                after = "its own rows" if change.key == "rows" else describer.cell((id,), change.key)
                yield id, change.label, change.before, after


def _defines_a_setting(shelf: Shelf, book: Book, everything: Book) -> bool:
    """Whether it is short, and holds ratings, characters, or a kind that settings pick from."""
    ids = everything.by_kind[shelf.kind]
    is_picked = sum(everything.entries[id].optional for id in ids) * 2 >= len(ids)
    return len(book.rows(shelf.kind)) <= _FEW_ENOUGH and (
        is_picked or treatment(shelf.kind).defines_a_setting or book.kinds[shelf.kind].role == "rated"
    )
