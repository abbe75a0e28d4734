"""The Markdown reference of one view."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import TypeVar, TypeVarTuple

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer, Detail, is_told, label
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.grids import grids
from rulewright.emit.markdown_prose import MarkdownProse
from rulewright.emit.markdown_text import escape, table
from rulewright.emit.marks import GM_TEXT, SECRET
from rulewright.emit.markup import Markup
from rulewright.emit.on_demand import Makers
from rulewright.emit.referrers import Way, referrers, relations
from rulewright.emit.sheet_text import sheet_blocks
from rulewright.emit.shelves import Row, RowGroup, Shelf
from rulewright.model.bundle.entries import ChapterEntry, CharacterEntry
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.whole import Bundle

INDEX, ERRATA = "README.md", "errata.md"
_RESERVED = ("readme", "errata")
_ONE_PAGE = 40  # a longer shelf that has groups gets a page for each
_FEW_FACTS = 3  # an entry with more than these beyond its columns is written out below the table
_MOST_LINKS = 30
_REFERRERS = (Way.UNLOCKS, Way.GRANTED_BY, Way.PICKED_BY, Way.SUPERSEDED_BY)
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


@frozen()
class _Page:
    path: str
    shelf: Shelf
    groups: list[RowGroup]


class _PagedBook(Book):
    """A book that knows which file and anchor each entry has."""

    def __init__(self, bundle: Bundle, memo: Memo) -> None:
        super().__init__(bundle)
        self.memo = memo
        names = entry_names(self.entries)
        self.chapters = {id: f"chapter/{names[id]}.md" for id in self.each(ChapterEntry)}
        self.pages = {kind: _pages(self, shelf, names) for kind, shelf in self.shelves.items()}
        self.places = dict(self.chapters)
        for page in chain(*self.pages.values()):
            for group in page.groups:
                self.places |= {id: f"{page.path}#{names[row[0]]}" for row in group.rows for id in row}
        self.places |= {shelf.listing: _shelf_path(shelf) for shelf in self.shelves.values() if shelf.listing}
        self._related = referrers(self.referring, lambda entry: memo.call(relations, entry))

    def place(self, id: str) -> str | None:
        return self.places.get(id)

    def related(self, id: str) -> Mapping[Way, list[str]]:
        return self._related.get(id, {})


def markdown_files(bundle: Bundle, memo: Memo) -> Makers:
    book = _PagedBook(bundle, memo)
    written = partial(_written, book)
    files: Makers = {INDEX: partial(written, INDEX, _Writer.index)}
    files |= {path: partial(written, path, _Writer.chapter, id) for id, path in book.chapters.items()}
    for kind, shelf in book.shelves.items():
        pages = book.pages[kind]
        files[_shelf_path(shelf)] = partial(written, _shelf_path(shelf), _Writer.shelf, shelf, pages)
        files |= {page.path: partial(written, page.path, _Writer.group_page, page) for page in pages if len(pages) > 1}
    if book.errata:
        files[ERRATA] = partial(written, ERRATA, _Writer.errata)
    return files


def _shelf_path(shelf: Shelf) -> str:
    return f"{safe_name(shelf.kind, _RESERVED)}.md"


def _pages(book: Book, shelf: Shelf, names: Mapping[str, str]) -> list[_Page]:
    groups = book.groups(shelf)
    if shelf.is_tabular or len(groups) < 2 or sum(len(group.rows) for group in groups) <= _ONE_PAGE:
        return [_Page(_shelf_path(shelf), shelf, groups)]
    pages: dict[str, _Page] = {}
    for number, group in enumerate(groups):
        name = names[group.entry] if group.entry else safe_name(fold(group.title) or "other")
        name += f"_{number}" if name in pages else ""
        pages[name] = _Page(f"{safe_name(shelf.kind)}/{name}.md", shelf, [group])
    return list(pages.values())


@lru_cache(maxsize=1 << 16)
def _link(place: str, words: str, start: str) -> str:
    return f"[{escape(words)}]({_relative(place, start)})"


@lru_cache(maxsize=1 << 16)
def _relative(place: str, start: str) -> str:
    """Returns the way to a place from a file."""
    path, mark, anchor = place.partition("#")
    return ("" if path == start and anchor else _from_folder(path, start.rpartition("/")[0])) + mark + anchor


@cache
def _from_folder(path: str, folder: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{folder}")


def _written(
    book: _PagedBook, path: str, write: Callable[["_Writer", *_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    return write(_Writer(book, path), *arguments)


class _Writer:
    """Writes one file."""

    def __init__(self, book: _PagedBook, path: str) -> None:
        self.book = book
        self.path = path
        self.writing = MarkdownProse(book, self.address, "../" * path.count("/"))
        self.describer = Describer(book, Markup(escape, self.link, self.writing.inline))

    def shared(self, write: Callable[["_Writer", *_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Most entries read the same in most views, and are written once."""
        return self.book.memo.read(_written, self.book, self.path, write, *arguments)

    def to(self, place: str, words: str) -> str:
        return _link(place, words, self.path)

    def link(self, id: str, words: str) -> str:
        place = self.book.place(id)
        return _link(place, words, self.path) if place else escape(words)

    def address(self, id: str, heading: str | None) -> str | None:
        """Where a file holds several entries, a heading's anchor follows its entry's, after what no id holds."""
        place = self.book.place(id)
        if place and heading:
            place += f"__{heading}" if "#" in place else f"#{heading}"
        return place and _relative(place, self.path)

    def prose(self, text: str | None, links: Links) -> str:
        return self.writing.blocks(text or "", links)

    def text(self, id: str) -> Iterator[str]:
        """Yields an entry's picture and its prose."""
        entry = self.book.entry(id)
        yield self.writing.image(entry)
        yield self.writing.blocks(entry.text or "", entry.links, id)
        if entry.gm_text:
            lines = f"**{GM_TEXT}**\n\n{self.prose(entry.gm_text, entry.links)}".split("\n")
            yield "\n".join(f"> {line}".rstrip() for line in lines)

    def mark(self, id: str | None) -> str:
        return f" *({SECRET})*" if id and self.book.entry(id).secret else ""

    def summary(self, id: str | None) -> str:
        return self.describer.summary(id) if id else ""

    def facts(self, row: Row, group_by: str | None) -> dict[str, Detail]:
        return {key: fact for key, fact in self.describer.row_facts(row).items() if not is_told(key, [group_by])}

    def anchor(self, row: Row) -> str:
        return f'<a id="{str(self.book.place(row[0])).partition("#")[2]}"></a>'

    def entry(self, row: Row, group_by: str | None, level: int) -> str:
        return "\n\n".join(filter(None, self.blocks(row, group_by, level)))

    def blocks(self, row: Row, group_by: str | None, level: int) -> Iterator[str]:
        id, entry = row[0], self.book.entry(row[0])
        yield f"{self.anchor(row)}\n\n{'#' * level} {escape(self.book.row_name(row))}{self.mark(id)}"
        yield self.prose(entry.summary, entry.links)
        if isinstance(entry, CharacterEntry):
            yield from (
                *sheet_blocks(id, (), self.describer, level + 1),
                *self.text(id),
                self.source(id),
            )
            return
        lines = list(self.facts(row, group_by).values())
        for way, others in self.book.related(id).items():
            if way in _REFERRERS and len(row) == 1:
                more = f" and {len(others) - _MOST_LINKS} more" if len(others) > _MOST_LINKS else ""
                lines.append((way.heading, ", ".join(map(self.describer.link, others[:_MOST_LINKS])) + more))
        yield "\n".join(f"- **{escape(title)}:** {value}" for title, value in lines)
        yield from self.text(id)
        for grid in grids(id, self.describer):
            yield from (f"**{escape(grid.title)}**" if grid.title else "", table(grid.heading, grid.rows))
        yield self.source(id)

    def source(self, id: str) -> str:
        page = self.book.entry(id).page
        printed = "" if page is None else f"*Page {escape(str(page))}.*"
        changes = (
            f"{escape(change.label)} changed by {escape(change.by)}, from {change.before}."
            for change in self.describer.changes(id)
        )
        return " ".join(filter(None, [printed, *changes, self.describer.cell((id,), "note")]))

    def document(self, title: str, *blocks: str, trail: tuple[str, ...] = ()) -> str:
        book = self.book
        crumbs = " › ".join([self.to(INDEX, book.view_title or book.title), *trail]) if self.path != INDEX else ""
        return "\n\n".join(filter(None, (crumbs, f"# {escape(title)}", *blocks))) + "\n"

    def index(self) -> str:
        book = self.book
        blocks = [f"For {escape(book.title)}." if book.view_title else ""]
        if book.setting:
            setting = book.entry(book.setting)
            blocks.append(self.prose(setting.summary, setting.links))
        for section in book.menu:
            lines = [(self.describer.link(id) + self.mark(id), self.summary(id)) for id in section.chapters]
            for shelf in section.shelves:
                link = self.to(_shelf_path(shelf), shelf.title)
                lines.append((f"{link} ({len(book.rows(shelf.kind))})", self.summary(shelf.listing)))
            blocks.append(f"## {escape(section.title)}")
            blocks.append("\n".join(f"- {link}: {summary}" if summary else f"- {link}" for link, summary in lines))
        if book.errata:
            blocks.append(f"{self.to(ERRATA, 'Errata')}: where this reference departs from what was printed.")
        if book.notices:
            blocks += ["---", *map(escape, book.notices)]
        return self.document(book.view_title or book.title, *blocks)

    def chapter(self, id: str) -> str:
        return self.document(self.book.name(id), *self.shared(_Writer.chapter_blocks, id))

    def chapter_blocks(self, id: str) -> list[str]:
        return [self.mark(id).strip(), *self.text(id), self.source(id)]

    def errata(self) -> str:
        rows = []
        for id, text in self.book.errata:
            entry = self.book.entry(id)
            said = self.describer.markup.inline(text, entry.links)
            rows.append([escape(str(entry.page or "")), self.describer.link(id), said])
        return self.document("Errata", table(["Page", "Entry", "What was printed"], rows))

    def shelf(self, shelf: Shelf, pages: list[_Page]) -> str:
        blocks = []
        if shelf.listing:
            listing = self.book.entry(shelf.listing)
            blocks = [self.mark(shelf.listing).strip(), self.prose(listing.summary, listing.links)]
            blocks += self.text(shelf.listing)
            blocks.append(self.source(shelf.listing))
        if len(pages) > 1:
            for page in pages:
                (group,) = page.groups
                links = ", ".join(self.link(row[0], self.book.row_name(row)) + self.mark(row[0]) for row in group.rows)
                blocks.append(f"**{self.to(page.path, group.title)}:** {links}")
            return self.document(shelf.title, *blocks)
        for group in pages[0].groups:
            if group.title:
                blocks.append(f"## {escape(group.title)}")
            blocks += self.rows(shelf, group.rows, 3 if group.title else 2)
        return self.document(shelf.title, *blocks)

    def group_page(self, page: _Page) -> str:
        shelf, (group,) = page.shelf, page.groups
        summary = self.summary(group.entry)
        about = f"{self.describer.link(group.entry)}: {summary}" if group.entry and summary else ""
        trail = (self.to(_shelf_path(shelf), shelf.title),)
        return self.document(f"{shelf.title}: {group.title}", about, *self.rows(shelf, group.rows, 2), trail=trail)

    def rows(self, shelf: Shelf, rows: list[Row], level: int) -> list[str]:
        return self.book.memo.between_runs.read(_written, self.book, self.path, _Writer.each, shelf, tuple(rows), level)

    def each(self, shelf: Shelf, rows: Sequence[Row], level: int) -> list[str]:
        blocks = []
        if shelf.is_tabular:
            text, rows = self.table(shelf, rows)
            blocks.append(text)
        return blocks + [self.shared(_Writer.entry, row, shelf.group_by, level) for row in rows]

    def table(self, shelf: Shelf, rows: Sequence[Row]) -> tuple[str, list[Row]]:
        """Returns the table, and the rows that say too much for it and are written out below."""
        cells = [self.shared(_Writer.cells, row, shelf.columns) for row in rows]
        columns = tuple(key for key in shelf.columns if any(own[key] for own in cells))
        lines, long = [], []
        for row, own in zip(rows, cells, strict=True):
            name, notes, is_long = self.shared(_Writer.ends, row, shelf.group_by, columns)
            lines.append([name, *map(own.__getitem__, columns), notes])
            if is_long:
                long.append(row)
        return table(["Name", *(label(key, self.book.fields(shelf.kind)) for key in columns), "Notes"], lines), long

    def cells(self, row: Row, columns: tuple[str, ...]) -> dict[str, str]:
        return {key: self.describer.cell(row, key) for key in columns}

    def ends(self, row: Row, group_by: str | None, columns: tuple[str, ...]) -> tuple[str, str, bool]:
        """Returns a row's first and last cells, and whether it is written out below the table."""
        id, name = row[0], self.book.row_name(row)
        rest = [
            f"*{escape(title)}:* {value.removesuffix('.')}."
            for key, (title, value) in self.facts(row, group_by).items()
            if not is_told(key, columns)
        ]
        if len(rest) > _FEW_FACTS or any(self.text(id)) or any(grids(id, self.describer)):
            return self.link(id, name) + self.mark(id), self.summary(id), True
        notes = " ".join(filter(None, [self.summary(id), *rest, self.source(id)]))
        return f"{self.anchor(row)}**{escape(name)}**{self.mark(id)}", notes, False
