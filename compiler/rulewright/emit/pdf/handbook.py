"""Hands typst the book as data. The template reads every word as a string, so none can become code."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.base.frozen import frozen
from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book, Section
from rulewright.emit.colour import accent_on_paper
from rulewright.emit.facts import Describer, Detail, is_told, label
from rulewright.emit.grids import Grid, grids
from rulewright.emit.marks import GM_TEXT, SECRET
from rulewright.emit.pdf.content import Content, Element, breakable, from_html, has_blocks, length
from rulewright.emit.pdf.pictures import for_print
from rulewright.emit.pdf.pieces import PROSE, SHEETS, TABLES, Article, Heading, Passage, Piece, in_parts
from rulewright.emit.pdf.sheets import PrintedSheet, sheet_parts
from rulewright.emit.pdf.tables import WHOLE_PAGE, Column, fitted, shared_out, table, table_row, with_tables_fitted
from rulewright.emit.pdf.typesetting import typeset
from rulewright.emit.pictures import picture_files
from rulewright.emit.prose import Html, Places, heading_id
from rulewright.emit.sheets import sheet
from rulewright.emit.shelves import Row, RowGroup, Shelf
from rulewright.emit.treatments import treatment
from rulewright.model.builtin import CHAPTER, CHARACTER
from rulewright.model.bundle.entries import CharacterEntry
from rulewright.model.bundle.kinds import ChoiceField, ReferenceField

_FEW_FACTS = 4
_SHORT_METHOD = 200  # beyond this many letters, a technical entry's summary serves a player better than its working
_SHORT = 350  # ems of text; what is no longer is kept in one column, or in its row of a table
_NAME_COLUMN = 16.0
Facts = Mapping[Row, Mapping[str, Detail]]


@frozen()
class _ListColumn:
    heading: Content
    cells: Mapping[Row, Content]
    width: Column


def handbook(book: Book) -> bytes:
    written = _Handbook(book)
    with TemporaryDirectory(prefix="rulewright-") as temporary:
        folder = Path(temporary)
        for path, data in picture_files([book.bundle]).items():
            (folder / Path(path).stem).write_bytes(for_print(data))
        return typeset(written.front_and_back(), list(written.pieces()), folder)


def _run_in(facts: Iterable[Detail]) -> Content:
    """Returns short facts on one line, and each long one in a paragraph of its own."""
    paragraphs: list[Element] = []
    may_join = False
    for title, value in facts:
        fact: Content = [Element("label", "", [breakable(title) + ":"]), " ", *from_html(value)]
        is_short = length(fact) < _SHORT / 5
        if is_short and may_join:
            paragraphs[-1].children.extend([" · ", *fact])
        else:
            paragraphs.append(Element("facts", "", fact))
        may_join = is_short
    return [*paragraphs]


def _grid(grid: Grid) -> Element:
    heading: list[Content] = [[breakable(title)] for title in grid.heading]
    rows = [heading, *([*map(from_html, cells)] for cells in grid.rows)]
    content = [*([Element("caption", "", [breakable(grid.title)])] if grid.title else []), *fitted(rows)]
    return Element("whole" if length(content) < 3 * _SHORT else "div", "", content)


def _comes_last(section: Section) -> bool:
    return any(treatment(shelf.kind).closes_the_handbook for shelf in section.shelves)


class _Handbook:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.shelves = [shelf for shelf in book.shelves.values() if treatment(shelf.kind).is_in_handbook]
        kinds = (CHAPTER, *(shelf.kind for shelf in self.shelves))
        self.rows = [row for kind in kinds for row in book.rows(kind)]
        self.anchors = {id: f"e{number}" for number, row in enumerate(self.rows) for id in row}
        self.heading_numbers = count()
        self.has_secrets = any(entry.secret or entry.gm_text for entry in book.entries.values())
        self.html = Html(book, self.link, Places(self.around, ""))
        self.describer = Describer(book, self.html.markup)

    def link(self, id: str, words: str) -> str:
        return self.around(id, None, escape(words))

    def around(self, id: str, heading: str | None, html: str) -> str:
        """A family is printed once, with the headings of its first member."""
        if id not in self.anchors:
            return html
        is_printed = heading and self.book.family(id)[0] == id
        return f'<a href="#{self.anchors[id]}{heading_id(heading) if heading and is_printed else ""}">{html}</a>'

    def front_and_back(self) -> dict[str, object]:
        book = self.book
        setting = book.setting
        return {
            "title": book.name(setting) if setting else book.title,
            "game": book.bundle.packs[0].title if setting else book.view_title,
            "summary": self.prose(setting, "summary"),
            "gm_text": self.gm_text(setting),
            "audience": "Game Master's Handbook" if self.has_secrets else "Player Handbook",
            "notices": book.notices,
            "accent": accent_on_paper(book.accent),
            "index": list(self.index()),
        }

    def index(self) -> Iterator[tuple[str, str, str]]:
        """Yields each line's letter, words and anchor. A name that several share is followed by its kind."""
        lines = []
        for row in self.rows:
            name = self.book.row_name(row)
            lines.append((fold(name), name, spaced(self.book.entry(row[0]).kind), self.anchors[row[0]]))
        uses = Counter(key for key, *_ in lines)
        for key, name, kind, anchor in sorted(lines):
            letter = key[:1].upper() if key[:1].isalpha() else "#"
            yield letter, breakable(f"{name} ({kind})" if uses[key] > 1 else name), anchor

    def prose(self, id: str | None, key: str) -> Content:
        if not id:
            return []
        entry = self.book.entry(id)
        text = entry.get(key)
        if not text or not isinstance(text, str):
            return []
        has_anchors = key == "text" and id in self.anchors and self.book.family(id)[0] == id
        return with_tables_fitted(from_html(self.html.blocks(text, entry.links, has_anchors), self.anchors.get(id, "")))

    def gm_text(self, id: str | None) -> Content:
        entry = self.book.entry(id) if id else None
        if not entry or not entry.gm_text:
            return []
        said = self.html.blocks(entry.gm_text, entry.links, has_anchors=False)
        return with_tables_fitted(from_html(f"<aside><h6>{GM_TEXT}</h6>{said}</aside>"))

    def pieces(self) -> Iterator[Piece]:
        """Yields the body. A section has its two-column pages first, then its tables, then its sheets."""
        for section in sorted(self.book.sections, key=_comes_last):
            found = [piece for id in section.chapters for piece in self.chapter(id)]
            found += [piece for shelf in section.shelves if shelf in self.shelves for piece in self.shelf(shelf)]
            found.sort(key=lambda piece: (PROSE, TABLES, SHEETS).index(piece.columns))
            if found:
                yield self.heading(1, section.title, found[0].columns)
                yield from found

    def heading(self, level: int, title: str, columns: int) -> Piece:
        return Piece(columns, Heading(level, title, f"h{next(self.heading_numbers)}"))

    def chapter(self, id: str) -> Iterator[Piece]:
        article = self.article((id,), {})
        yield self.heading(2, self.book.name(id), PROSE)
        opening = [Element("name", article.anchor, []), Element("mark", "", [article.mark])]
        yield from (Piece(PROSE, Passage(part, is_justified=True)) for part in in_parts([*opening, *article.body]))

    def shelf(self, shelf: Shelf) -> Iterator[Piece]:
        listing = shelf.listing
        about = [*self.prose(listing, "summary"), *self.prose(listing, "text"), *self.gm_text(listing)]
        rows = self.book.rows(shelf.kind)
        if shelf.kind == CHARACTER:
            yield self.heading(2, shelf.title, SHEETS)
            yield from (
                Piece(SHEETS, self.sheet(id, row, about if id == rows[0][0] else [])) for row in rows for id in row
            )
            return
        facts = {row: self.facts(row, shelf) for row in rows}
        groups = self.book.groups(shelf)
        table, in_full = self.table(shelf, groups, facts) or (None, rows)
        columns, written = TABLES if table else PROSE, set(in_full)
        yield self.heading(2, shelf.title, columns)
        for part in in_parts([*about, *([table] if table else [])]):
            yield Piece(columns, Passage(part))
        for group in groups:
            if group.title and not table:
                yield self.heading(3, group.title, columns)
            yield from (Piece(columns, self.article(row, facts[row])) for row in group.rows if row in written)

    def sheet(self, id: str, family: Row, preface: Content) -> PrintedSheet:
        character = self.book.entry(id)
        assert isinstance(character, CharacterEntry)
        return PrintedSheet(
            anchor=self.anchors[id] if id == family[0] else "",
            name=breakable(character.name),
            mark=SECRET if character.secret else "",
            preface=preface,
            summary=from_html(self.describer.cell((id,), "summary")),
            parts=sheet_parts(sheet(id, character, self.describer)),
            story=[*from_html(self.html.image(character)), *self.prose(id, "text"), *self.gm_text(id)],
        )

    def table(self, shelf: Shelf, groups: list[RowGroup], facts: Facts) -> tuple[Element, list[Row]] | None:
        """Returns the shelf as a table, if it reads well so, with the rows that say too much and are written out."""
        if not shelf.is_tabular:
            return None
        columns = self.columns(shelf, list(facts))
        rest = {
            row: {key: fact for key, fact in found.items() if not is_told(key, columns)} for row, found in facts.items()
        }
        if not columns or sum(map(len, rest.values())) > _FEW_FACTS * len(rest):
            return None
        firsts: dict[Row, Content] = {}
        in_full = []
        for row, unsaid in rest.items():
            article = self.article(row, unsaid)
            notes = [*article.head, *article.body]
            if length(notes) > _SHORT or has_blocks(article.body):
                in_full.append(row)
                firsts[row] = [Element("a", f"#{article.anchor}", [Element("strong", "", [article.name])])]
            else:
                name = Element("name", article.anchor, [article.name])
                firsts[row] = [name, Element("mark", "", [article.mark]), Element("notes", "", notes)]
        if len(in_full) * 2 > len(rest):
            return None
        widths = shared_out([column.width for column in columns.values()], WHOLE_PAGE - _NAME_COLUMN * 1.5)
        widths.insert(0, WHOLE_PAGE - sum(widths))
        lines = [table_row([["Name"], *(column.heading for column in columns.values())], widths)]
        for group in groups:
            lines += [Element("group", "", [group.title])] if group.title else []
            lines += [
                table_row([firsts[row], *(one.cells[row] for one in columns.values())], widths) for row in group.rows
            ]
        return table(lines, widths, WHOLE_PAGE), in_full

    def columns(self, shelf: Shelf, rows: list[Row]) -> dict[str, _ListColumn]:
        """Returns those that fit beside the names. What the others hold is told with the entry's other facts."""
        found: dict[str, _ListColumn] = {}
        room = WHOLE_PAGE - _NAME_COLUMN
        for key in shelf.columns:
            heading: Content = [breakable(label(key, self.book.fields(shelf.kind)))]
            cells = {row: from_html(self.describer.cell(row, key)) for row in rows}
            width = Column.of(heading, list(cells.values()))
            if any(cells.values()) and width.least <= room and width.most <= _SHORT:
                found[key] = _ListColumn(heading, cells, width)
                room -= width.least
        return found

    def facts(self, row: Row, shelf: Shelf) -> dict[str, Detail]:
        """Returns those that are of use to a player."""
        entry = self.book.entry(row[0])
        idle = ["tags", "family", "fallback", shelf.group_by]
        if self.book.setting:
            idle += ["tl", "settings"]  # where else it is available
        for key, field in self.book.fields(entry.kind).items():
            if isinstance(field.type, ReferenceField | ChoiceField) and entry.declared[key] == field.default:
                idle.append(key)
        facts = {key: fact for key, fact in self.describer.row_facts(row).items() if key not in idle}
        letters = len(re.sub("<[^>]*>", "", "".join(value for _, value in facts.values())))
        return {} if treatment(entry.kind).is_technical and entry.summary and letters >= _SHORT_METHOD else facts

    def article(self, row: Row, facts: Mapping[str, Detail]) -> Article:
        id, entry = row[0], self.book.entry(row[0])
        summary = from_html(self.describer.cell(row[:1], "summary"))
        head = [*([Element("p", "", summary)] if summary else []), *_run_in(facts.values())]
        image = from_html(self.html.image(entry))
        return Article(
            anchor=self.anchors[id],
            name=breakable(self.book.row_name(row)),
            mark=SECRET if entry.secret else "",
            page=str(entry.page or ""),
            head=head,
            is_head_short=length(head) <= _SHORT,
            body=[*image, *self.prose(id, "text"), *map(_grid, grids(id, self.describer)), *self.gm_text(id)],
        )
