"""The Markdown reference of one view."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

from rulewright.base.names import fold
from rulewright.emit.book import Book, Group, Json, Row, Shelf
from rulewright.emit.facts import Describer, Markup, label, with_links
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.grids import grids
from rulewright.emit.markdown_text import defuse, escape, table

INDEX, ERRATA = "README.md", "errata.md"
_RESERVED = ("readme", "errata")
_ONE_PAGE = 40  # a longer shelf that has groups gets a page for each
_FEW_FACTS = 3  # an entry with more than these beyond its columns is written out below the table
_MOST_LINKS = 30
_REFERRERS = ("Unlocks", "Granted by", "Superseded by")
_OPEN_FENCE = re.compile(r"^ {0,3}(`{3,}|~{3,})", re.MULTILINE)


@dataclass(frozen=True)
class _Page:
    path: str
    shelf: Shelf
    groups: list[Group]


@dataclass
class Memory:
    """Entries as they were written for earlier views. They hold for any view that has its entries on the same pages."""

    places: dict[str, str] = field(default_factory=dict)
    entries: dict[tuple[object, ...], str] = field(default_factory=dict)


def markdown_files(bundle: Json, memory: Memory) -> dict[str, str]:
    book = Book(bundle)
    names = entry_names(book.entries)
    chapters = {id: f"chapter/{names[id]}.md" for id in book.by_kind.get("chapter", ())}
    places = dict(chapters)
    pages = {kind: _pages(book, shelf, names) for kind, shelf in book.shelves.items()}
    for page in (page for shelf in pages.values() for page in shelf):
        places |= {id: f"{page.path}#{names[row[0]]}" for group in page.groups for row in group.rows for id in row}
    places |= {shelf.listing: _shelf_path(shelf) for shelf in book.shelves.values() if shelf.listing}

    if all(memory.places.setdefault(id, place) == place for id, place in places.items()):
        writer = partial(_Writer, book, places, memory.entries)
    else:
        writer = partial(_Writer, book, places, {})

    files = {INDEX: writer(INDEX).index()}
    files |= {path: writer(path).chapter(id) for id, path in chapters.items()}
    for kind, shelf in book.shelves.items():
        files[_shelf_path(shelf)] = writer(_shelf_path(shelf)).shelf(shelf, pages[kind])
        files |= {page.path: writer(page.path).group_page(page) for page in pages[kind] if len(pages[kind]) > 1}
    if book.errata:
        files[ERRATA] = writer(ERRATA).errata()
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


@cache
def _relative(path: str, folder: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{folder}")


class _Writer:
    def __init__(
        self, book: Book, places: Mapping[str, str], written: dict[tuple[object, ...], str], path: str
    ) -> None:
        self.written = written
        self.book = book
        self.places = places
        self.path = path
        self.describer = Describer(
            book, Markup(escape, self.link, lambda text, links: " ".join(self.prose(text, links).split()))
        )

    def to(self, place: str, words: str) -> str:
        path, mark, anchor = place.partition("#")
        return (
            f"[{escape(words)}]({'' if path == self.path and anchor else _relative(path, self.path.rpartition('/')[0])}"
            f"{mark}{anchor})"
        )

    def link(self, id: str | None, words: str) -> str:
        return self.to(self.places[id], words) if id and id in self.places else escape(words)

    def prose(self, text: str | None, links: Mapping[str, str]) -> str:
        written = with_links(text or "", links, self.book, self.link, defuse)
        fences = _OPEN_FENCE.findall(written)
        return f"{written}\n{fences[-1]}" if len(fences) % 2 else written

    def document(self, title: str, *blocks: str, trail: tuple[str, ...] = ()) -> str:
        book = self.book
        crumbs = " › ".join([self.to(INDEX, book.view_title or book.title), *trail]) if self.path != INDEX else ""
        return "\n\n".join(filter(None, (crumbs, f"# {escape(title)}", *blocks))) + "\n"

    def paragraphs(self, id: str | None, *keys: str) -> list[str]:
        return [self.prose(self.book.entries[id][key], self.book.entries[id]["links"]) for key in keys] if id else []

    def summary(self, id: str | None) -> str:
        return self.describer.cell((id,), "summary") if id else ""

    def index(self) -> str:
        book = self.book
        blocks = [
            f"For {escape(book.title)}." if book.view_title else "",
            *self.paragraphs(book.bundle["view"]["setting"], "summary"),
        ]
        for section in book.sections:
            lines = [(self.describer.link(id), self.summary(id)) for id in section.chapters]
            lines += [
                (
                    f"{self.to(_shelf_path(shelf), shelf.title)} ({len(book.rows(shelf.kind))})",
                    self.summary(shelf.listing),
                )
                for shelf in section.shelves
            ]
            blocks += [
                f"## {escape(section.title)}",
                "\n".join(f"- {link}{summary and ': '}{summary}" for link, summary in lines),
            ]
        if book.errata:
            blocks.append(f"{self.to(ERRATA, 'Errata')}: where this reference departs from what was printed.")
        return self.document(
            book.view_title or book.title, *blocks, *(["---"] if book.notices else []), *map(escape, book.notices)
        )

    def chapter(self, id: str) -> str:
        return self.document(self.book.name(id), *self.paragraphs(id, "text"), self.source(id))

    def errata(self) -> str:
        entries = self.book.entries
        rows = (
            [
                escape(str(entries[id]["page"] or "")),
                self.describer.link(id),
                self.describer.markup.inline(text, entries[id]["links"]),
            ]
            for id, text in self.book.errata
        )
        return self.document("Errata", table(["Page", "Entry", "What was printed"], rows))

    def shelf(self, shelf: Shelf, pages: list[_Page]) -> str:
        blocks = [
            *self.paragraphs(shelf.listing, "summary", "text"),
            self.source(shelf.listing) if shelf.listing else "",
        ]
        if len(pages) > 1:
            for page, group in ((page, page.groups[0]) for page in pages):
                blocks.append(
                    f"**{self.to(page.path, group.title)}:** "
                    + ", ".join(self.link(row[0], self.book.row_name(row)) for row in group.rows)
                )
            return self.document(shelf.title, *blocks)
        for group in pages[0].groups:
            blocks += [
                f"## {escape(group.title)}" if group.title else "",
                *self.rows(shelf, group.rows, 3 if group.title else 2),
            ]
        return self.document(shelf.title, *blocks)

    def group_page(self, page: _Page) -> str:
        shelf, (group,) = page.shelf, page.groups
        about = (
            f"{self.describer.link(group.entry)}: {summary}"
            if group.entry and (summary := self.summary(group.entry))
            else ""
        )
        return self.document(
            f"{shelf.title}: {group.title}",
            about,
            *self.rows(shelf, group.rows, 2),
            trail=(self.to(_shelf_path(shelf), shelf.title),),
        )

    def rows(self, shelf: Shelf, rows: list[Row], level: int) -> Iterator[str]:
        if shelf.is_tabular:
            cells = {key: [self.describer.cell(row, key) for row in rows] for key in shelf.columns}
            columns = [key for key in shelf.columns if any(cells[key])]
            lines, long = [], []
            for number, row in enumerate(rows):
                entry, name = self.book.entries[row[0]], self.book.row_name(row)
                rest = [
                    f"*{escape(title)}:* {value}."
                    for key, (title, value) in self.facts(row, shelf).items()
                    if key not in columns
                ]
                if len(rest) > _FEW_FACTS or entry["text"] or any(grids(row[0], self.describer)):
                    long.append(row)
                    first, last = self.link(row[0], name), self.summary(row[0])
                else:
                    first, last = (
                        f"{self.anchor(row)}**{escape(name)}**",
                        " ".join(filter(None, [self.summary(row[0]), *rest, self.source(row[0])])),
                    )
                lines.append([first, *(cells[key][number] for key in columns), last])
            yield table(["Name", *(label(key, self.book.fields(shelf.kind)) for key in columns), "Notes"], lines)
            rows = long
        for row in rows:
            referrers = self.book.option_referrers.get(row[0], {})
            key = (
                self.path,
                level,
                *(id(self.book.entries[entry]) for entry in row),
                *(tuple(referrers.get(heading, ())) for heading in _REFERRERS),
            )
            if key not in self.written:
                self.written[key] = "\n\n".join(filter(None, self.entry(row, self.facts(row, shelf), level)))
            yield self.written[key]

    def facts(self, row: Row, shelf: Shelf) -> dict[str, tuple[str, str]]:
        return {key: fact for key, fact in self.describer.row_facts(row).items() if key != shelf.group_by}

    def anchor(self, row: Row) -> str:
        return f'<a id="{self.places[row[0]].partition("#")[2]}"></a>'

    def entry(self, row: Row, facts: Mapping[str, tuple[str, str]], level: int) -> Iterator[str]:
        id = row[0]
        yield f"{self.anchor(row)}\n\n{'#' * level} {escape(self.book.row_name(row))}"
        yield from self.paragraphs(id, "summary")
        lines = list(facts.values())
        for heading, others in self.book.option_referrers.get(id, {}).items():
            if heading in _REFERRERS and len(row) == 1:
                more = f" and {len(others) - _MOST_LINKS} more" if len(others) > _MOST_LINKS else ""
                lines.append((heading, ", ".join(map(self.describer.link, others[:_MOST_LINKS])) + more))
        yield "\n".join(f"- **{escape(title)}:** {value}" for title, value in lines)
        yield from self.paragraphs(id, "text")
        for grid in grids(id, self.describer):
            yield from (f"**{escape(grid.title)}**" if grid.title else "", table(grid.heading, grid.rows))
        yield self.source(id)

    def source(self, id: str) -> str:
        entry = self.book.entries[id]
        changes = (
            f"{escape(title)} changed by {escape(pack)}, from {was}."
            for _, title, pack, was in self.describer.changes(id)
        )
        page = f"*Page {escape(str(entry['page']))}.*" if entry["page"] is not None else ""
        return " ".join(filter(None, [page, *changes, self.describer.cell((id,), "note")]))
