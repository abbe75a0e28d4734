"""Hands typst the book as data. The template reads every word as a string, so none can become code."""

import json
import re
from html import escape
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

import typst

from rulewright.base.names import fold
from rulewright.emit.book import Book, Group, Row, Shelf
from rulewright.emit.colour import accent_on_paper
from rulewright.emit.facts import Describer, label, plain_markup
from rulewright.emit.grids import grids
from rulewright.emit.prose import Html

Node = Any  # a string, or an element: its tag, an attribute, and its children
_NOT_FOR_PLAYERS = ("example", "check", "setting")
_FEW_FACTS = 4
_WIDEST_COLUMN = 20
_TECHNICAL = ("formula", "rule", "roll")
_SHORT_METHOD = 200  # beyond this many letters, their summary serves a player better than their working


def handbook(book: Book) -> bytes:
    data = json.dumps(_Handbook(book).data(), ensure_ascii=False)
    return bytes(typst.compile((Path(__file__).parent / "handbook.typ").read_bytes(), sys_inputs={"book": data}))


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[list[Node]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        children: list[Node] = []
        self.open[-1].append([tag, dict(attrs).get("href") or "", children])
        if tag not in ("br", "hr"):
            self.open.append(children)

    def handle_endtag(self, tag: str) -> None:
        if tag not in ("br", "hr"):
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if data != "\n":
            self.open[-1].append(data.replace("\n", " "))


def _nodes(html: str) -> list[Node]:
    tree = _Tree()
    tree.feed(html)
    tree.close()
    return tree.open[0]


class _Handbook:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.shelves = [shelf for shelf in book.shelves.values() if shelf.kind not in _NOT_FOR_PLAYERS]
        self.rows = [row for kind in ("chapter", *(shelf.kind for shelf in self.shelves)) for row in book.rows(kind)]
        self.anchors = {id: f"e{number}" for number, row in enumerate(self.rows) for id in row}
        self.html = Html(book, self.link)
        self.describer = Describer(book, self.html.markup)

    def link(self, id: str, words: str) -> str:
        return f'<a href="#{self.anchors[id]}">{escape(words)}</a>' if id in self.anchors else escape(words)

    def data(self) -> dict[str, Any]:
        book = self.book
        setting = book.bundle["view"]["setting"]
        sections = [
            {
                "title": section.title,
                "chapters": [self.entry((id,), None) for id in section.chapters],
                "shelves": [self.shelf(shelf) for shelf in section.shelves if shelf in self.shelves],
            }
            for section in sorted(
                book.sections, key=lambda section: any(shelf.kind == "character" for shelf in section.shelves)
            )
        ]
        index = sorted(
            (
                fold(book.row_name(row)),
                book.row_name(row),
                book.entries[row[0]]["kind"].replace("-", " "),
                self.anchors[row[0]],
            )
            for row in self.rows
        )
        names = [name for name, *_ in index]
        is_shared = [name in names[max(at - 1, 0) : at] + names[at + 1 : at + 2] for at, name in enumerate(names)]
        return {
            "title": book.name(setting) if setting else book.title,
            "game": book.bundle["about"][book.bundle["packs"][0]["id"]]["title"] if setting else book.view_title,
            "summary": self.prose(setting, "summary"),
            "notices": book.notices,
            "accent": accent_on_paper(book.accent),
            "sections": [section for section in sections if section["chapters"] or section["shelves"]],
            "index": [
                [key[:1].upper() if key[:1].isalpha() else "#", f"{name} ({kind})" if shared else name, anchor]
                for (key, name, kind, anchor), shared in zip(index, is_shared, strict=True)
            ],
        }

    def prose(self, id: str | None, key: str) -> list[Node]:
        entry = self.book.entries[id] if id else None
        return _nodes(self.html.blocks(entry[key], entry["links"])) if entry and entry[key] else []

    def shelf(self, shelf: Shelf) -> dict[str, Any]:
        groups = self.book.groups(shelf)
        entries = [[self.entry(row, shelf) for row in group.rows] for group in groups]
        rest = [entry for group in entries for entry in group]
        columns = {label(key, self.book.fields(shelf.kind)) for key in shelf.columns}
        extra = sum(title not in columns for entry in rest for title, _ in entry["facts"])
        is_table = shelf.is_tabular and extra <= _FEW_FACTS * len(rest) and not any(entry["grids"] for entry in rest)
        return {
            "title": shelf.title,
            "about": [*self.prose(shelf.listing, "summary"), *self.prose(shelf.listing, "text")],
            "columns": [label(key, self.book.fields(shelf.kind)) for key in shelf.columns] if is_table else [],
            "widths": [self.width(shelf, key) for key in shelf.columns] if is_table else [],
            "groups": [
                {"title": group.title, "entries": self.with_cells(group, found, shelf) if is_table else found}
                for group, found in zip(groups, entries, strict=True)
            ],
        }

    def width(self, shelf: Shelf, key: str) -> int:
        """In letters: room for the longest word, and for a usual cell on two lines."""
        plain = Describer(self.book, plain_markup(self.book))
        cells = [cell for row in self.book.rows(shelf.kind) if (cell := plain.cell(row, key))] or [""]
        words = (word for text in (label(key, self.book.fields(shelf.kind)), *cells) for word in text.split())
        return min(max(*map(len, words), sum(map(len, cells)) // len(cells) * 3 // 4), _WIDEST_COLUMN)

    def with_cells(self, group: Group, entries: list[dict[str, Any]], shelf: Shelf) -> list[dict[str, Any]]:
        columns = {label(key, self.book.fields(shelf.kind)) for key in shelf.columns}
        return [
            {
                **entry,
                "facts": [fact for fact in entry["facts"] if fact[0] not in columns],
                "cells": [_nodes(self.describer.cell(row, key)) for key in shelf.columns],
            }
            for row, entry in zip(group.rows, entries, strict=True)
        ]

    def entry(self, row: Row, shelf: Shelf | None) -> dict[str, Any]:
        id = row[0]
        # Within one setting, where else an entry is available is of no use to a player.
        idle = (
            "tags",
            "family",
            "fallback",
            *(("tl", "settings") if self.book.bundle["view"]["setting"] else ()),
            shelf and shelf.group_by,
        )
        entry = self.book.entries[id]
        declared = self.book.kinds[entry["kind"]]["fields"].items()
        usual = [
            key
            for key, field in declared
            if field["type"] in ("reference", "choice") and entry["fields"][key] == field["default"]
        ]
        facts = (
            [fact for key, fact in self.describer.row_facts(row).items() if key not in (*idle, *usual)] if shelf else []
        )
        if shelf and shelf.kind in _TECHNICAL and self.book.entries[id]["summary"]:
            facts = facts if len(re.sub("<[^>]*>", "", "".join(value for _, value in facts))) < _SHORT_METHOD else []
        return {
            "anchor": self.anchors[id],
            "name": self.book.row_name(row),
            "page": str(self.book.entries[id]["page"] or ""),
            "summary": _nodes(self.describer.cell(row[:1], "summary")),
            "facts": [[title, _nodes(value)] for title, value in facts],
            "text": self.prose(id, "text"),
            "grids": [
                {"title": grid.title, "heading": grid.heading, "rows": [[*map(_nodes, cells)] for cells in grid.rows]}
                for grid in grids(id, self.describer)
            ],
        }
