"""The rows of a kind's list, in every view at once."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rulewright.emit.facts import label
from rulewright.emit.shelves import Row, Shelf
from rulewright.emit.site.facets import Facet, amount
from rulewright.emit.site.following import SiteHtml
from rulewright.emit.site.library import Library
from rulewright.emit.site.templating import escaped
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.kinds import ChoiceField, DeclaredField, ListField
from rulewright.model.bundle.quantities import ExactValue

_TL = "Tech Level: how advanced a world must be to have this. Blank means any."
_MARKS = Facet("_mark", "New or changed", "", (("new", "new"), ("changed", "changed")))  # no field's key starts with _
_as_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class Line(NamedTuple):
    cells: str  # as HTML
    mark: str  # "new" or "changed", for what homebrew or a setting did
    values: str  # what it is filtered by, as an attribute


@dataclass
class Block:
    title: str
    entry: str | None
    lines: dict[Line, int] = field(default_factory=dict)  # with the views that show each
    ids: list[str] = field(default_factory=list)  # as in the default view
    mask: int = 0

    def rows(self, library: Library, is_filtered: bool) -> str:
        lines = self.lines.items()
        return "".join(
            [
                f"<tr{library.shown_in(mask)}{one.values if is_filtered else ''}>{one.cells}</tr>\n"
                for one, mask in lines
            ]
        )


def grouping_shelves(library: Library) -> dict[str, list[Shelf]]:
    """Returns, for each entry that a list may be grouped by, those lists."""
    found: dict[str, list[Shelf]] = {}
    for kind, shelf in library.shown_shelves.items():
        if shelf.group_by and treatment(kind).is_listed_by_group:
            values = (version.get(shelf.group_by) for version in library.versions_of_kind(kind))
            for id in {value for value in values if isinstance(value, str)}:
                found.setdefault(id, []).append(shelf)
    return found


def blocks(shelf: Shelf, library: Library) -> list[Block]:
    found: dict[str, Block] = {}
    places: dict[Line, int] = {}
    order = {entry: number for number, entry in enumerate(library.by_kind[shelf.kind])}
    line_of = cache(lambda row, versions: library.memo.between_runs.read(_line, library, shelf, row, versions))
    for book, views in library.alike_in([*order, *_group_entries(shelf, library)]):
        entry = book.entries.__getitem__
        for group in book.groups(shelf):
            block = found.setdefault(group.entry or group.title, Block(group.title, group.entry))
            block.mask |= views
            for row in group.rows:
                line = line_of(row, tuple(map(entry, row)))
                places[line] = order[row[0]]
                block.lines[line] = block.lines.get(line, 0) | views
            if book is library:
                block.ids += (row[0] for row in group.rows if len(row) == 1)
    for block in found.values():
        block.lines = dict(sorted(block.lines.items(), key=lambda pair: places[pair[0]]))
    return list(found.values())


def _group_entries(shelf: Shelf, library: Library) -> set[str]:
    """Returns the entries that a list's groups may be named after."""
    values = [version.get(shelf.group_by) for version in library.versions_of_kind(shelf.kind)] if shelf.group_by else []
    items = (item for value in values for item in (value if isinstance(value, tuple) else (value,)))
    return {item for item in items if isinstance(item, str) and library.holds(item)}


def filters(shelf: Shelf, listed: list[Block], library: Library) -> list[dict[str, object]]:
    """Returns the facets for the page's script: first what the list is grouped by, then its columns, then the rest."""
    first = [shelf.group_by, *shelf.columns]
    facets = library.facets(shelf.kind)
    ordered = sorted(facets.each, key=lambda facet: first.index(facet.key) if facet.key in first else len(first))
    is_marked = len({line.mark for block in listed for line in block.lines}) > 1
    found = [vars(facet) | _renamed(facets.entries(facet.key), library) for facet in ordered]
    return [*found, vars(_MARKS)] if is_marked else found


def _renamed(ids: Mapping[str, str], library: Library) -> dict[str, object]:
    """Returns each name of the options that a setting calls something else, with the views that call it so."""
    several = {word: library.names(id) for word, id in ids.items() if len(library.names(id)) > 1}
    names = [(word, name, f"{mask:x}") for word, own in several.items() for name, mask in own.items()]
    return {"names": names} if names else {}


def legend(shelf: Shelf, library: Library) -> dict[str, tuple[str, str]]:
    """Returns the label and the meaning of each column that has one."""
    fields = library.fields(shelf.kind)
    meanings = {"tl": _TL} | {key: field.help for key, field in fields.items()}
    keys = (key for key in (shelf.group_by, *shelf.columns) if key)
    return {key: (label(key, fields), meaning) for key in keys if (meaning := meanings.get(key))}


def _line(library: Library, shelf: Shelf, row: Row, versions: tuple[BundledEntry, ...]) -> Line:
    html = SiteHtml(library)
    describer = html.describing(dict(zip(row, versions, strict=True)))
    entry, usual = versions[0], library.entry(row[0])
    summary = entry.summary and html.inline(entry.summary, usual.links if entry is usual else usual.links | entry.links)
    mark = ""
    if library.origin(entry.pack):
        mark = "new"
    elif entry.changes and any(describer.changes(row[0])):
        mark = "changed"
    fields = library.fields(shelf.kind)
    cells = []
    for key in shelf.columns:
        number = _sort_number(entry.get(key), fields.get(key))
        attribute = "" if number is None else f' data-sort="{number}"'
        cells.append(f"<td{attribute}>{describer.cell(row, key)}</td>")
    values = {**library.facet_values(shelf.kind, versions), **({_MARKS.key: [mark]} if mark else {})}
    link = library.link(row[0], describer.book.row_name(row)) + str(html.secret_mark(row[0]))
    badge = mark and f' <span class="badge mark">{mark}</span>'
    head = f'<th scope="row">{link}{badge}{f"<small>{summary}</small>" if summary else ""}</th>'
    return Line(head + "".join(cells), mark, f' data-values="{escaped(_as_json(values))}"')


def _sort_number(value: object, field: DeclaredField | None) -> float | None:
    first = value[0] if isinstance(value, tuple) and value else value
    type = field and (field.type.item if isinstance(field.type, ListField) else field.type)
    if isinstance(type, ChoiceField) and first in type.choices:
        return type.choices.index(first)
    return amount(first) if isinstance(first, int | ExactValue) and not isinstance(first, bool) else None
