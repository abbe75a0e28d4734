"""The rows of a kind's list, in every view at once."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.emit.book import Book, Row, Shelf, field_value
from rulewright.emit.facts import Describer
from rulewright.emit.site.library import Library


class Line(NamedTuple):
    link: str
    summary: str
    mark: str  # "new" or "changed", for what homebrew or a setting did
    cells: tuple[tuple[str, int | None], ...]  # each one's HTML, and the number that it sorts by


@dataclass
class Block:
    title: str
    entry: str | None
    lines: dict[Line, int] = field(default_factory=dict)  # with the views that show each
    ids: list[str] = field(default_factory=list)  # as in the default view
    mask: int = 0


def blocks(shelf: Shelf, library: Library) -> list[Block]:
    found: dict[str, Block] = {}
    lines: dict[object, Line] = {}
    places: dict[Line, int] = {}
    order = {entry: number for number, entry in enumerate(library.book.by_kind[shelf.kind])}
    for number, book in enumerate(library.books):
        for group in book.groups(shelf):
            block = found.get(key := group.entry or group.title) or found.setdefault(
                key, Block(group.title, group.entry)
            )
            block.mask |= 1 << number
            for row in group.rows:
                versions = tuple([id(book.entries[entry]) for entry in row]) if row[1:] else id(book.entries[row[0]])
                if (line := lines.get(versions)) is None:
                    line = lines[versions] = _line(row, shelf, book, library)
                    places[line] = order[row[0]]
                block.lines[line] = block.lines.get(line, 0) | 1 << number
            block.ids += (row[0] for row in group.rows if len(row) == 1) if number == 0 else ()
    for block in found.values():
        block.lines = dict(sorted(block.lines.items(), key=lambda pair: places[pair[0]]))
    return list(found.values())


def _line(row: Row, shelf: Shelf, book: Book, library: Library) -> Line:
    describer = Describer(book, library.html.markup)
    entry, usual = book.entries[row[0]], library.book.entries[row[0]]
    summary = library.html.inline(entry["summary"], {**usual["links"], **entry["links"]}) if entry["summary"] else ""
    mark = "new" if library.origin(entry) else "changed" if any(describer.changes(row[0])) else ""
    cells = tuple((describer.cell(row, key), _sort_number(field_value(entry, key))) for key in shelf.columns)
    return Line(library.link(row[0], book.row_name(row)), summary, mark, cells)


def _sort_number(value: Any) -> int | None:
    first = value[0] if isinstance(value, list) and value else value
    return first if type(first) is int else None
