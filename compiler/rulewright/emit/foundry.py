"""A Foundry VTT module: a journal compendium of the entries, and one of the roll tables."""

import json
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from html import escape
from math import lcm

from rulewright.base.names import fold
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.grids import Grid, grids
from rulewright.emit.marks import GM_TEXT, SECRET
from rulewright.emit.pictures import picture_files
from rulewright.emit.prose import Html, Places, heading_id
from rulewright.emit.treatments import treatment
from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import BundledEntry, TableEntry
from rulewright.model.bundle.kinds import Bounds

Document = dict[str, object]
_JOURNAL, _TABLES = "rules", "tables"
# Foundry acts on @Word[…] and [[…]] wherever they stand in a text. An invisible character keeps authors' own inert.
_ENRICHER = re.compile(r"(?<=@)(?=\w+\[)|(?<=\[)(?=\[)")
_TAG, _PICTURE = re.compile("<[^>]*>"), re.compile("<img [^>]*>")
_OUR_MARK = "\0"
# Foundry puts a document that names no version through every migration. This is the first stable Foundry 13.
_STATS = {"coreVersion": "13.341"}


def foundry_module(book: Book) -> dict[str, str | bytes]:
    setting = book.setting
    parts = [book.pack, *([_first_id(setting, book).rpartition(".")[2]] if setting else [])]
    module = "-".join(part if part.isascii() else _id(part) for part in dict.fromkeys(parts))
    ids: dict[str, str] = {}
    for kind, found in book.by_kind.items():
        if treatment(kind).is_in_foundry:
            ids |= {id: _id(_first_id(id, book)) for id in found}

    def around(id: str, anchor: str | None, inner: str) -> str:
        """Foundry's links hold plain words, so a picture goes before its link."""
        if id not in ids:
            return inner
        target = f"Compendium.{module}.{_JOURNAL}.JournalEntry.{ids[id]}"
        if anchor:
            target += f".JournalEntryPage.{_page_id(ids[id])}#{heading_id(anchor)}"
        label = _TAG.sub("", inner).replace("{", "(").replace("}", ")") or "→"
        return f"{''.join(_PICTURE.findall(inner))}{_OUR_MARK}UUID[{target}]{{{label}}}"

    html = Html(book, lambda id, words: around(id, None, escape(words)), Places(around, f"modules/{module}/"))
    describer = Describer(book, html.markup)
    packs = {_JOURNAL: list(_journal(ids, html, describer)), _TABLES: list(_roll_tables(describer))}
    title = book.view_title or book.title
    manifest = {
        "id": module,
        "title": title,
        "version": book.bundle.packs[-1].version,
        "description": "".join(f"<p>{escape(notice)}</p>" for notice in book.notices) or escape(title),
        "compatibility": {"minimum": "13"},
        "packs": [
            {"name": name, "label": f"{title}: {name.capitalize()}", "path": f"packs/{name}", "type": type}
            for name, type in ((_JOURNAL, "JournalEntry"), (_TABLES, "RollTable"))
            if packs[name]
        ],
    }
    documents = {f"src/{name}/{document['_id']}.json": document for name, found in packs.items() for document in found}
    texts = {
        path: json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        for path, content in {"module.json": manifest, **documents}.items()
    }
    return {**texts, **picture_files([book.bundle])}


def packing_commands(files: Mapping[str, str | bytes]) -> list[str]:
    """Returns one for each compendium. They are not joined, since Windows PowerShell 5.1 has no && to do it with."""
    names = (pack["name"] for pack in json.loads(files["module.json"])["packs"])
    return [
        f"npx --yes @foundryvtt/foundryvtt-cli package pack -n {name} --in src/{name} --out packs" for name in names
    ]


def _first_id(id: str, book: Book) -> str:
    """Returns the id that an entry had before any rename."""
    was = book.entries[id].was
    return f"{id.rpartition('.')[0]}.{fold(was[0])}" if was else id


def _id(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:16]


def _page_id(journal: str) -> str:
    return _id(f"page {journal}")


def _title(id: str, book: Book) -> str:
    return f"{book.name(id)} ({SECRET})" if book.entry(id).secret else book.name(id)


def _gm_text(entry: BundledEntry, html: Html) -> str:
    """Foundry shows a section of this class only to a document's owners."""
    if not entry.gm_text:
        return ""
    said = html.blocks(entry.gm_text, entry.links, has_anchors=False)
    return f'<section class="secret" id="secret-{_id(entry.name)}"><p><strong>{GM_TEXT}</strong></p>{said}</section>'


def _head(collection: str, *ids: str) -> Document:
    """Returns what every document starts with. The ids are those of its parent, if it has one, and its own."""
    return {"_id": ids[-1], "_key": f"!{collection}!{'.'.join(ids)}", "_stats": _STATS}


def _finished(html: str) -> str:
    return _ENRICHER.sub("\u2060", html).replace(_OUR_MARK, "@")


def _journal(ids: Mapping[str, str], html: Html, describer: Describer) -> Iterator[Document]:
    book = describer.book
    for number, kind in enumerate(dict.fromkeys(book.entries[id].kind for id in ids)):
        folder, title = _id(f"folder {kind}"), book.kind_title(kind)
        yield {
            **_head("folders", folder),
            "name": title,
            "type": "JournalEntry",
            "folder": None,
            "sorting": "m" if treatment(kind).is_prose else "a",
            "sort": number,
        }
        for sort, id in enumerate(book.by_kind[kind]):
            own, page_id, name = ids[id], _page_id(ids[id]), _title(id, book)
            text = {"format": 1, "content": _finished("".join(_article(id, html, describer)))}
            page = {
                **_head("journal.pages", own, page_id),
                "name": name,
                "type": "text",
                "title": {"show": False, "level": 1},
                "text": text,
            }
            yield {**_head("journal", own), "name": name, "folder": folder, "sort": sort, "pages": [page]}


def _article(id: str, html: Html, describer: Describer) -> Iterator[str]:
    entry = describer.book.entries[id]
    if image := html.image(entry):
        yield f"<p>{image}</p>"
    if entry.summary:
        yield html.blocks(entry.summary, entry.links, has_anchors=False)
    yield from (f"<p><strong>{escape(title)}:</strong> {value}</p>" for title, value in describer.facts(id).values())
    if entry.text:
        yield html.blocks(entry.text, entry.links)
    yield from map(_table, grids(id, describer))
    yield _gm_text(entry, html)
    source = describer.source(id)
    if source:
        yield f"<p><em>{source}</em></p>"


def _table(grid: Grid) -> str:
    heading = "".join(f"<th>{escape(title)}</th>" for title in grid.heading)
    rows = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in grid.rows)
    caption = f"<caption>{escape(grid.title)}</caption>" if grid.title else ""
    return f"<table>{caption}<thead><tr>{heading}</tr></thead><tbody>{rows}</tbody></table>"


def _roll_tables(describer: Describer) -> Iterator[Document]:
    book = describer.book
    for id, table in book.each(TableEntry).items():
        if not table.dice:
            continue
        own, grid = _id(f"table {_first_id(id, book)}"), next(grids(id, describer))
        formula, ranges = _ranges(table)
        results = []
        for number, (row, lowest, highest) in enumerate(ranges):
            text = _result_text(grid.heading[1:-1], grid.rows[row][1:-1])
            result = _id(f"result {own} {number}")
            results.append(
                {
                    **_head("tables.results", own, result),
                    "type": "text",
                    "name": "",
                    "description": _finished(text),
                    "range": [lowest, highest],
                    "weight": highest - lowest + 1,
                    "drawn": False,
                }
            )
        yield {
            **_head("tables", own),
            "name": _title(id, book),
            "description": _finished(describer.cell((id,), "summary")),
            "formula": formula,
            "replacement": True,
            "displayRoll": True,
            "results": results,
        }


def _result_text(titles: list[str], cells: list[str]) -> str:
    if len(cells) == 1:
        return cells[0]
    pairs = zip(titles, cells, strict=True)
    return "<br>".join(f"<strong>{escape(title)}:</strong> {cell}" for title, cell in pairs if cell)


def _ranges(table: TableEntry) -> tuple[str, list[tuple[int, int, int]]]:
    """Returns a dice formula, and each row's number and range. Dice that Foundry cannot read become one fair die."""
    match table.dice:
        case [nodes.Sum(nodes.Select(_, nodes.Dice(faces, int(count)), True))]:
            is_whole = all(isinstance(key, Bounds) for row in table.rows for (key,) in row.ways)
            if is_whole and faces == tuple(range(faces[0], faces[-1] + 1)):
                shift = count * (faces[0] - 1)
                formula = f"{count}d{len(faces)}" + (f"{shift:+}" if shift else "")
                return formula, list(_spans(table, count * faces[0], count * faces[-1]))
    chances = table.chances
    sides = lcm(*(chance.denominator for chance in chances))
    ends = [int(sum(chances[:number]) * sides) for number in range(len(chances) + 1)]
    return f"1d{sides}", [(number, ends[number] + 1, ends[number + 1]) for number in range(len(chances))]


def _spans(table: TableEntry, lowest: int, highest: int) -> Iterator[tuple[int, int, int]]:
    for number, row in enumerate(table.rows):
        for (key,) in row.ways:
            if isinstance(key, Bounds):
                start = lowest if key.min is None else key.min
                end = highest if key.max is None else key.max
                if start <= end:
                    yield number, start, end
