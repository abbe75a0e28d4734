"""Hands typst the book as data. The template reads every word as a string, so none can become code."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book, Section
from rulewright.emit.colour import accent_on_paper
from rulewright.emit.facts import Describer, label
from rulewright.emit.grids import grids
from rulewright.emit.marks import GM_TEXT, SECRET
from rulewright.emit.markup import plain_markup
from rulewright.emit.pdf.pictures import for_print
from rulewright.emit.pictures import picture_files
from rulewright.emit.prose import Html, Places, heading_id
from rulewright.emit.shelves import Row, Shelf
from rulewright.emit.treatments import treatment
from rulewright.model.builtin import CHAPTER
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.kinds import ChoiceField, ReferenceField

_EMPTY_TAGS = ("br", "hr", "img")
_FEW_FACTS = 4
_WIDEST_COLUMN = 20
_SHORT_METHOD = 200  # beyond this many letters, a technical entry's summary serves a player better than its working


Content = str | tuple[str, str, list["Content"]]  # a string, or an element: its tag, an attribute, and its children


@dataclass(frozen=True)
class _Article:
    anchor: str
    name: str
    mark: str
    page: str
    image: list[Content]
    summary: list[Content]
    facts: list[tuple[str, list[Content]]]
    text: list[Content]
    gm_text: list[Content]
    grids: list[dict[str, object]]
    cells: list[list[Content]]  # if its shelf is a table


def handbook(book: Book) -> bytes:
    with TemporaryDirectory(prefix="rulewright-") as temporary:
        folder = Path(temporary)
        (folder / "book.json").write_text(json_text(_Handbook(book).data()), "utf-8")
        for path, data in picture_files([book.bundle]).items():
            (folder / Path(path).stem).write_bytes(for_print(data))
        template = shutil.copy(Path(__file__).parent / "handbook.typ", folder)
        return bytes(typst.compile(str(template), root=temporary))


class _Tree(HTMLParser):
    def __init__(self, prefix: str) -> None:
        super().__init__()
        self.prefix = prefix  # of each heading's anchor
        self.open: list[list[Content]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        children: list[Content] = []
        given = {name: value or "" for name, value in attrs}
        target = self.prefix + given["id"] if "id" in given else given.get("href") or Path(given.get("src", "")).stem
        self.open[-1].append((tag, target, children))
        if tag not in _EMPTY_TAGS:
            self.open.append(children)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY_TAGS:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if data != "\n":
            self.open[-1].append(data.replace("\n", " "))


def _content(html: str, prefix: str = "") -> list[Content]:
    tree = _Tree(prefix)
    tree.feed(html)
    tree.close()
    return tree.open[0]


def _comes_last(section: Section) -> bool:
    return any(treatment(shelf.kind).closes_the_handbook for shelf in section.shelves)


class _Handbook:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.shelves = [shelf for shelf in book.shelves.values() if treatment(shelf.kind).is_in_handbook]
        kinds = (CHAPTER, *(shelf.kind for shelf in self.shelves))
        self.rows = [row for kind in kinds for row in book.rows(kind)]
        self.anchors = {id: f"e{number}" for number, row in enumerate(self.rows) for id in row}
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

    def data(self) -> dict[str, object]:
        book = self.book
        setting = book.setting
        sections = [
            {
                "title": section.title,
                "chapters": [self.entry((id,), None) for id in section.chapters],
                "shelves": [self.shelf(shelf) for shelf in section.shelves if shelf in self.shelves],
            }
            for section in sorted(book.sections, key=_comes_last)
        ]
        return {
            "title": book.name(setting) if setting else book.title,
            "game": book.bundle.packs[0].title if setting else book.view_title,
            "summary": self.prose(setting, "summary"),
            "audience": "Game Master's Handbook" if self.has_secrets else "Player Handbook",
            "notices": book.notices,
            "accent": accent_on_paper(book.accent),
            "sections": [section for section in sections if section["chapters"] or section["shelves"]],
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
            yield letter, f"{name} ({kind})" if uses[key] > 1 else name, anchor

    def prose(self, id: str | None, key: str) -> list[Content]:
        if not id:
            return []
        entry = self.book.entry(id)
        text = entry.get(key)
        if not text or not isinstance(text, str):
            return []
        has_anchors = key == "text" and id in self.anchors
        return _content(self.html.blocks(text, entry.links, has_anchors), self.anchors.get(id, ""))

    def gm_text(self, id: str | None) -> list[Content]:
        entry = self.book.entry(id) if id else None
        if not entry or not entry.gm_text:
            return []
        said = self.html.blocks(entry.gm_text, entry.links, has_anchors=False)
        return _content(f"<aside><h6>{GM_TEXT}</h6>{said}</aside>")

    def shelf(self, shelf: Shelf) -> dict[str, object]:
        articles = {row: self.entry(row, shelf) for row in self.book.rows(shelf.kind)}
        columns = [label(key, self.book.fields(shelf.kind)) for key in shelf.columns]
        extra = sum(title not in columns for article in articles.values() for title, _ in article.facts)
        has_grids = any(article.grids for article in articles.values())
        is_table = shelf.is_tabular and extra <= _FEW_FACTS * len(articles) and not has_grids
        if is_table:
            for row, article in articles.items():
                facts = [(title, value) for title, value in article.facts if title not in columns]
                cells = [_content(self.describer.cell(row, key)) for key in shelf.columns]
                articles[row] = replace(article, facts=facts, cells=cells)
        return {
            "title": shelf.title,
            "about": [
                *self.prose(shelf.listing, "summary"),
                *self.prose(shelf.listing, "text"),
                *self.gm_text(shelf.listing),
            ],
            "columns": columns if is_table else [],
            "widths": [self.width(shelf, key) for key in shelf.columns] if is_table else [],
            "groups": [
                {"title": group.title, "entries": [articles[row] for row in group.rows]}
                for group in self.book.groups(shelf)
            ],
        }

    def width(self, shelf: Shelf, key: str) -> int:
        """Returns a column's width in letters: room for the longest word, and for a usual cell on two lines."""
        plain = Describer(self.book, plain_markup(self.book))
        every = [plain.cell(row, key) for row in self.book.rows(shelf.kind)]
        cells = [cell for cell in every if cell] or [""]
        words = (word for text in (label(key, self.book.fields(shelf.kind)), *cells) for word in text.split())
        return min(max(*map(len, words), sum(map(len, cells)) // len(cells) * 3 // 4), _WIDEST_COLUMN)

    def facts(self, row: Row, shelf: Shelf) -> list[tuple[str, list[Content]]]:
        """Returns those that are of use to a player."""
        entry = self.book.entry(row[0])
        idle = ["tags", "family", "fallback", shelf.group_by]
        if self.book.setting:
            idle += ["tl", "settings"]  # where else it is available
        for key, field in self.book.fields(entry.kind).items():
            if isinstance(field.type, ReferenceField | ChoiceField) and entry.declared[key] == field.default:
                idle.append(key)
        facts = [fact for key, fact in self.describer.row_facts(row).items() if key not in idle]
        letters = len(re.sub("<[^>]*>", "", "".join(value for _, value in facts)))
        if treatment(entry.kind).is_technical and entry.summary and letters >= _SHORT_METHOD:
            return []
        return [(title, _content(value)) for title, value in facts]

    def entry(self, row: Row, shelf: Shelf | None) -> _Article:
        id = row[0]
        return _Article(
            anchor=self.anchors[id],
            name=self.book.row_name(row),
            mark=SECRET if self.book.entry(id).secret else "",
            image=_content(self.html.image(self.book.entry(id))),
            page=str(self.book.entry(id).page or ""),
            summary=_content(self.describer.cell(row[:1], "summary")),
            facts=self.facts(row, shelf) if shelf else [],
            text=self.prose(id, "text"),
            gm_text=self.gm_text(id),
            grids=[
                {"title": grid.title, "heading": grid.heading, "rows": [[*map(_content, cells)] for cells in grid.rows]}
                for grid in grids(id, self.describer)
            ],
            cells=[],
        )
