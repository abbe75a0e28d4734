"""A bundle arranged for reading: sections, a shelf for each kind, groups, and who refers to whom."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import replace
from itertools import chain
from typing import TypeVar, cast

from propcache.api import cached_property

from rulewright.base.english import ranges
from rulewright.base.frozen import frozen
from rulewright.emit.phrasing import Phrasing, phrasing_of
from rulewright.emit.referrers import Referrers, mentions, referrers
from rulewright.emit.shelves import Row, RowGroup, Shelf, grouped, listed_shelf, usual_shelf
from rulewright.emit.treatments import BUILT_IN, FIRST_SECTION, LAST_SECTION, treatment
from rulewright.model.builtin import SETTING
from rulewright.model.bundle.entries import (
    BuiltInEntry,
    BundledEntry,
    ChapterEntry,
    ListingEntry,
    OptionEntry,
    family_of,
)
from rulewright.model.bundle.kinds import BundledKind, DeclaredField
from rulewright.model.bundle.whole import Bundle

BuiltIn = TypeVar("BuiltIn", bound=BuiltInEntry)


@frozen()
class Section:
    title: str
    chapters: list[str]
    shelves: list[Shelf]


class Book:
    """Its methods are narrow questions, so that the memo can tell when an entry reads the same in two books."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.entries = bundle.entries
        self.kinds = bundle.kinds
        self.setting = bundle.setting
        self.pack = bundle.packs[-1].id
        self.title = bundle.packs[-1].title
        self._phrasings: dict[str, Phrasing] = {}
        self._rows: dict[str, list[Row]] = {}

    def holds(self, id: str) -> bool:
        return id in self.entries

    def entry(self, id: str) -> BundledEntry:
        return self.entries[id]

    def name(self, id: str) -> str:
        return self.entries[id].name

    def has_kind(self, name: str) -> bool:
        return name in self.kinds

    def kind(self, name: str) -> BundledKind:
        return self.kinds[name]

    def phrasing(self, kind: str) -> Phrasing:
        if kind not in self._phrasings:
            self._phrasings[kind] = phrasing_of(self.kinds[kind].reads)
        return self._phrasings[kind]

    def of_kind(self, kind: str) -> tuple[str, ...]:
        return tuple(self.by_kind.get(kind, ()))

    def grouped_by(self, kind: str) -> str | None:
        return self.shelves[kind].group_by if kind in self.shelves else None

    def is_offered(self, entry: BundledEntry) -> bool:
        return (entry.kind, entry.reference_name or entry.name) in self._offered

    def linked_headings(self, id: str) -> Set[str]:
        """Returns the anchors of those of an entry's headings that a link leads to."""
        return self._linked_headings.get(id, frozenset())

    def fields(self, kind: str) -> Mapping[str, DeclaredField]:
        return self.kinds[kind].fields

    def pack_title(self, id: str) -> str:
        return next(pack.title for pack in self.bundle.packs if pack.id == id)

    def shelf(self, kind: str) -> Shelf | None:
        return self.shelves.get(kind)

    def kind_title(self, kind: str) -> str:
        return self.shelves[kind].title if kind in self.shelves else treatment(kind).title

    def is_machinery(self, id: str) -> bool:
        shelf = self.shelves.get(self.entries[id].kind)
        return shelf is not None and not shelf.is_shown

    def row_name(self, row: Row) -> str:
        family = family_of(self.entry(row[0])) if len(row) > 1 else None
        return family.name if family else self.name(row[0])

    def each(self, sort: type[BuiltIn]) -> dict[str, BuiltIn]:
        """Returns the entries of one built-in kind, by id."""
        found = ((id, self.entries[id]) for id in self.by_kind.get(sort.KIND, ()))
        return {id: entry for id, entry in found if isinstance(entry, sort)}

    def rows(self, kind: str) -> list[Row]:
        if kind not in self._rows:
            rows: dict[object, list[str]] = {}
            for id in self.by_kind.get(kind, ()):
                family = family_of(self.entries[id])
                rows.setdefault((family.name,) if family else id, []).append(id)
            self._rows[kind] = [tuple(row) for row in rows.values()]
        return self._rows[kind]

    def family(self, id: str) -> Row:
        return next(row for row in self.rows(self.entries[id].kind) if id in row)

    def groups(self, shelf: Shelf) -> list[RowGroup]:
        rows = self.rows(shelf.kind)
        return grouped(rows, shelf.group_by, self.entries) if shelf.group_by else [RowGroup("", None, rows)]

    def groups_of(self, ids: tuple[str, ...], key: str) -> list[RowGroup]:
        """Returns these entries, a row each, in a group for each value of a field."""
        return grouped([(id,) for id in ids], key, self.entries)

    @cached_property
    def _offered(self) -> set[tuple[str, str]]:
        """The kind and written name of each option that can be picked."""
        givers = (entry for entry in self.entries.values() if isinstance(entry, OptionEntry))
        picks = (self.entries[id] for giver in givers for offer in giver.offers for id in offer.candidates)
        return {(pick.kind, pick.reference_name or pick.name) for pick in picks}

    @cached_property
    def _linked_headings(self) -> Mapping[str, set[str]]:
        found = defaultdict(set)
        for entry in self.entries.values():
            for written, anchor in entry.links.anchors.items():
                if anchor:
                    found[entry.links[written]].add(anchor)
        return found

    @cached_property
    def has_pages(self) -> bool:
        return any(entry.page is not None for entry in self.entries.values())

    @property
    def view_title(self) -> str:
        at = f"TL {ranges(self.bundle.levels)}" if self.bundle.levels else ""
        if not self.setting:
            return at
        return f"{self.name(self.setting)} ({at})" if at else self.name(self.setting)

    @property
    def accent(self) -> str | None:
        return next((pack.accent for pack in reversed(self.bundle.packs) if pack.accent), None)

    @property
    def notices(self) -> list[str]:
        return [pack.notice for pack in reversed(self.bundle.packs) if pack.notice]

    @cached_property
    def by_kind(self) -> Mapping[str, list[str]]:
        """What a reader is shown, which leaves out the characters that are tests."""
        found: dict[str, list[str]] = defaultdict(list)
        for id, entry in self.entries.items():
            if not entry.is_test:
                found[entry.kind].append(id)
        return dict(found)

    @cached_property
    def shelves(self) -> Mapping[str, Shelf]:
        listings = {listing.of: (id, listing) for id, listing in self.each(ListingEntry).items()}
        declared = (name for name, kind in self.kinds.items() if kind.role != "built-in")
        shelves = {}
        for kind in dict.fromkeys([*listings, *declared, *BUILT_IN]):
            if kind not in self.by_kind or not treatment(kind).has_shelf:
                continue
            entries = [self.entries[id] for id in self.by_kind[kind]]
            section = treatment(kind).section
            if SETTING not in self.by_kind:
                section = treatment(kind).section_without_settings or section
            if kind in listings:
                shelves[kind] = listed_shelf(*listings[kind], section, entries)
            else:
                shelves[kind] = usual_shelf(kind, self.kinds[kind], section, entries)
        return shelves

    @cached_property
    def sections(self) -> list[Section]:
        sections: dict[str, Section] = {}
        for id, chapter in sorted(self.each(ChapterEntry).items(), key=lambda pair: pair[1].pack != self.pack):
            title = chapter.section or "Chapters"
            sections.setdefault(title, Section(title, [], [])).chapters.append(id)
        for shelf in self.shelves.values():
            sections.setdefault(shelf.section, Section(shelf.section, [], [])).shelves.append(shelf)
        return sorted(sections.values(), key=lambda one: (one.title != FIRST_SECTION, one.title == LAST_SECTION))

    @cached_property
    def shown_shelves(self) -> Mapping[str, Shelf]:
        return {kind: shelf for kind, shelf in self.shelves.items() if shelf.is_shown}

    @cached_property
    def menu(self) -> list[Section]:
        """The sections, without the kinds that are machinery."""
        shown = (replace(one, shelves=[shelf for shelf in one.shelves if shelf.is_shown]) for one in self.sections)
        return [section for section in shown if section.chapters or section.shelves]

    @cached_property
    def referrers(self) -> Referrers:
        return referrers(self.referring, mentions)

    @property
    def referring(self) -> dict[str, BundledEntry]:
        """The entries that are listed on the page of what they name."""
        return {
            id: self.entries[id] for kind, ids in self.by_kind.items() if treatment(kind).is_a_referrer for id in ids
        }

    @cached_property
    def errata(self) -> list[tuple[str, str]]:
        """What the notes say is wrong in the source, in page order; a family's only once."""
        found = []
        for id, *_ in chain(*map(self.rows, self.by_kind)):
            entry = self.entries[id]
            if entry.note and "Erratum:" in entry.note:
                said = entry.note.partition("Erratum:")[2].partition("Inferred:")[0].replace("Erratum:", "Also,")
                found.append((entry.page if isinstance(entry.page, int) else 0, id, said.strip()))
        return [(id, said) for _, id, said in sorted(found, key=lambda erratum: erratum[0])]


def with_versions(book: Book, versions: Mapping[str, BundledEntry]) -> Book:
    """Returns the same book with some entries as they are in another view. It is still arranged as it was."""
    return cast(Book, _AmendedBook(book, versions))


class _AmendedBook:
    """It hands every other question on as it was asked, so that the memo sees none but narrow ones."""

    def __init__(self, book: Book, versions: Mapping[str, BundledEntry]) -> None:
        self._book, self._versions = book, versions

    def entry(self, id: str) -> BundledEntry:
        return self._versions.get(id) or self._book.entry(id)

    def name(self, id: str) -> str:
        return self.entry(id).name

    row_name = Book.row_name

    def __getattr__(self, name: str) -> object:
        vars(self)[name] = found = getattr(self._book, name)
        return found
