"""What a setting's page says: what it holds, and how it differs from the one it extends."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book, with_versions
from rulewright.emit.facts import Describer
from rulewright.emit.markup import Markup
from rulewright.emit.shelves import Row, RowGroup, Shelf
from rulewright.emit.site.library import Library
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import Revision, SettingEntry

_FEW_ENOUGH = 60
ByShelf = list[tuple[Shelf, list[Row]]]


class Change(NamedTuple):
    entry: str
    label: str
    before: str  # these two in HTML
    after: str
    setting: str | None
    views: int  # those in which it holds


@frozen()
class Overview:
    query: str
    listed: list[tuple[Shelf, list[RowGroup]]]
    counted: list[tuple[Shelf, int]]
    parent: str | None
    differences: list[tuple[str, ByShelf]]
    changes: list[Change]


def overview(setting: str, library: Library, markup: Markup) -> Overview | None:
    if setting not in library.view_of:
        return None
    book, query = library.books[library.view_of[setting]], library.choices[library.view_of[setting]].query
    shelves = [
        shelf
        for kind, shelf in library.shown_shelves.items()
        if book.rows(kind) and (book.kinds[kind].role != "built-in" or treatment(kind).defines_a_setting)
    ]
    listed = [shelf for shelf in shelves if _defines_a_setting(shelf, book, library)]
    parent = library.each(SettingEntry)[setting].extends
    if parent in library.view_of:
        before = library.books[library.view_of[parent]]
        differences = {"Adds": _only_in(book, before, library), "Leaves out": _only_in(before, book, library)}
    else:
        differences = {"Banned": banned(setting, None, library)}
    return Overview(
        query=query,
        listed=[(shelf, book.groups(shelf)) for shelf in listed],
        counted=[(shelf, len(book.rows(shelf.kind))) for shelf in shelves if shelf not in listed],
        parent=parent,
        differences=[(heading, found) for heading, found in differences.items() if found],
        changes=changes(library, markup, lambda revision: revision.setting == setting),
    )


def banned(setting: str, parent: str | None, library: Library) -> ByShelf:
    """Returns what a setting excludes, and what falls with that, of what the parent has. A handout names none of it."""
    if setting not in library.view_of:
        return []
    ids = library.books[library.view_of[setting]].bundle.banned
    if parent in library.view_of:
        ids = ids.intersection(library.books[library.view_of[parent]].entries)
    return by_shelf(ids, library)


def by_shelf(ids: Container[str], book: Book) -> ByShelf:
    """A family is one row if all its members are among these; otherwise each of them is."""
    found = []
    for kind, shelf in book.shown_shelves.items():
        rows: list[Row] = []
        for row in book.rows(kind) if treatment(kind).tells_settings_apart else ():
            members = [(id,) for id in row if id in ids]
            rows += [row] if len(members) == len(row) else members
        if rows:
            found.append((shelf, rows))
    return found


def changes(library: Library, markup: Markup, counts: Callable[[Revision], bool]) -> list[Change]:
    """Returns what some of the patches did, each from the value that stood just before them."""
    found: dict[tuple[str, str, str | None], Change] = {}
    for id in filter(library.path, library.patched):
        for version, mask in library.versions(id).each:
            if revisions := tuple(filter(counts, version.changes)):
                describer = Describer(with_versions(library, {id: replace(version, changes=revisions)}), markup)
                settings = {revision.field: revision.setting for revision in revisions}
                for note in describer.changes(id):
                    after = "its own rows" if note.key == "rows" else describer.cell((id,), note.key)
                    after = after or ("no" if version.get(note.key) is False else "nothing")
                    setting = settings[note.key]
                    absent = 0 if setting else library.versions(id).absent
                    change = Change(id, note.label, note.before, after, setting, absent)
                    change = found.get((id, note.key, setting), change)
                    found[id, note.key, setting] = change._replace(views=change.views | mask)
    return list(found.values())


def _only_in(has: Book, lacks: Book, library: Library) -> ByShelf:
    return by_shelf(has.entries.keys() - lacks.entries.keys(), library)


def _defines_a_setting(shelf: Shelf, book: Book, everything: Book) -> bool:
    """Whether it is short, and holds ratings, characters, or a kind that settings pick from."""
    ids = everything.by_kind[shelf.kind]
    is_picked = sum(everything.entries[id].optional for id in ids) * 2 >= len(ids)
    return len(book.rows(shelf.kind)) <= _FEW_ENOUGH and (
        is_picked or treatment(shelf.kind).defines_a_setting or book.kinds[shelf.kind].role == "rated"
    )
