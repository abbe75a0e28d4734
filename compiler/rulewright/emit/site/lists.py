"""The rows of a kind's list, in every view at once."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.emit.shelves import Row, Shelf
from rulewright.emit.site.library import Library
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import AnyValue, BundledEntry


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


def grouping_shelves(library: Library) -> dict[str, list[Shelf]]:
    """Returns, for each entry that a list may be grouped by, those lists."""
    found: dict[str, list[Shelf]] = {}
    for kind, shelf in library.book.shown_shelves.items():
        if shelf.group_by and treatment(kind).is_listed_by_group:
            versions = (version for id in library.book.by_kind[kind] for version, _ in library.versions[id])
            values = (version.get(shelf.group_by) for version in versions)
            for id in {value for value in values if isinstance(value, str)}:
                found.setdefault(id, []).append(shelf)
    return found


def blocks(shelf: Shelf, library: Library) -> list[Block]:
    found: dict[str, Block] = {}
    places: dict[Line, int] = {}
    order = {entry: number for number, entry in enumerate(library.book.by_kind[shelf.kind])}
    for number, book in enumerate(library.books):
        for group in book.groups(shelf):
            block = found.setdefault(group.entry or group.title, Block(group.title, group.entry))
            block.mask |= 1 << number
            for row in group.rows:
                line = library.memo.call(_line, library, shelf, row, tuple(map(book.entry, row)))
                places[line] = order[row[0]]
                block.lines[line] = block.lines.get(line, 0) | 1 << number
            if number == 0:
                block.ids += (row[0] for row in group.rows if len(row) == 1)
    for block in found.values():
        block.lines = dict(sorted(block.lines.items(), key=lambda pair: places[pair[0]]))
    return list(found.values())


def _line(library: Library, shelf: Shelf, row: Row, versions: tuple[BundledEntry, ...]) -> Line:
    describer = library.describing(dict(zip(row, versions, strict=True)))
    entry, usual = versions[0], library.book.entry(row[0])
    summary = library.html.inline(entry.summary, usual.links | entry.links) if entry.summary else ""
    mark = ""
    if library.origin(entry):
        mark = "new"
    elif any(describer.changes(row[0])):
        mark = "changed"
    cells = tuple((describer.cell(row, key), _sort_number(entry.get(key))) for key in shelf.columns)
    return Line(
        library.link(row[0], describer.book.row_name(row)) + str(library.secret_mark(row[0])), summary, mark, cells
    )


def _sort_number(value: AnyValue) -> int | None:
    first = value[0] if isinstance(value, tuple) and value else value
    return first if type(first) is int else None
