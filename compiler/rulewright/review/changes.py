"""What differs in meaning between two bundles of one view."""

import json
import re
from collections.abc import Iterator, Mapping

from rulewright.base.names import fold
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.grids import grids
from rulewright.emit.markup import plain_markup
from rulewright.model.bundle import nodes
from rulewright.model.bundle.as_json import Json, json_data
from rulewright.model.bundle.entries import (
    CharacterEntry,
    CheckEntry,
    FormulaEntry,
    RollEntry,
    RuleEntry,
    TableEntry,
    family_of,
)
from rulewright.model.bundle.kinds import BundledKind, is_blank
from rulewright.model.links import LINK
from rulewright.review.records import FieldChange, KindChange, KindRole

_BOOKKEEPING = ("kind", "name", "pack", "was", "family")
_DERIVED = {RollEntry.KIND: ("odds",), CharacterEntry.KIND: ("granted", "advice")}
_JOINING = (nodes.AllOf.op, nodes.AnyOf.op)
_UNORDERED = {
    *_JOINING,
    nodes.Count.op,
    "aliases",
    "tags",
    "settings",
    "excludes",
    "may_not_combine_with",
    "supersedes",
    "grants",
    "include",
    "exclude",
    "options",
    "rows",
}


def matched(old: Book, new: Book) -> dict[str, str]:
    """Returns, for each old id that lives on, its id now."""
    former = {f"{id.rpartition('.')[0]}.{fold(slug)}": id for id, entry in new.entries.items() for slug in entry.was}
    ids = {}
    for id in old.entries:
        if id in new.entries:
            ids[id] = id
        elif id in former and former[id] not in old.entries:
            ids[id] = former[id]
    return ids


def field_changes(
    old_id: str, new_id: str, old: Book, new: Book, ids: Mapping[str, str], only: set[str] | None = None
) -> Iterator[FieldChange]:
    before, after = old.entry(old_id), new.entry(new_id)
    if before.reads_like(after):
        return
    if only is None and not family_of(after) and set(before.was) - set(after.was):
        old_text, new_text = (", ".join(entry.was) or "nothing" for entry in (before, after))
        yield FieldChange(new_id, after.name, "was", before.was, after.was, old_text, new_text)
    common = (key for key in (*after.common_fields(), *before.common_fields()) if key not in _BOOKKEEPING)
    for key in dict.fromkeys([*common, *after.kind_fields(), *before.kind_fields()]):
        if key in _DERIVED.get(after.kind, ()) or (only is not None and key not in only):
            continue
        was, now = before.get(key), after.get(key)
        if (key in before.declared) != (key in after.declared):
            field = (new if key in after.declared else old).fields(after.kind)[key]
            value = was if now is None else now
            if is_blank(value) or value == field.default:
                continue
        if _meaning(json_data(was), key, before.links, ids) != _meaning(json_data(now), key, after.links, {}):
            old_text, new_text = _texts(key, (old_id, old), (new_id, new))
            yield FieldChange(new_id, after.name, key, was, now, old_text, new_text)


def _meaning(value: Json, key: str, links: Mapping[str, str], ids: Mapping[str, str]) -> Json:
    """Returns the same for values that differ only by a rename, by an order that means nothing, or by line wrapping."""

    def by_id(link: re.Match[str]) -> str:
        id = links.get(" ".join(link["name"].split()), link["name"])
        return f"[[{ids.get(id, id)}|{link['label']}]]"

    if isinstance(value, str):
        paragraphs = LINK.sub(by_id, value).split("\n\n")
        return ids.get(value) or "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
    if isinstance(value, dict):
        return {ids.get(name, name): _meaning(item, name, links, ids) for name, item in value.items()}
    if isinstance(value, list):
        items = []
        for item in value:
            nested = item.get(key) if key in _JOINING and isinstance(item, dict) else None
            items += [_meaning(part, "", links, ids) for part in (nested if isinstance(nested, list) else [item])]
        return sorted(items, key=lambda item: json.dumps(item, sort_keys=True)) if key in _UNORDERED else items
    return value


def _texts(key: str, *sides: tuple[str, Book]) -> list[str]:
    describers = [(id, Describer(book, plain_markup(book))) for id, book in sides]
    if key != "rows" or not all(isinstance(book.entry(id), TableEntry) for id, book in sides):
        return [_text(id, key, describer) for id, describer in describers]
    old, new = (
        [": ".join([row[0], ", ".join(filter(None, row[1:]))]) for row in next(grids(id, describer)).rows]
        for id, describer in describers
    )
    return [
        "; ".join(row for row in rows if row not in others) or "no such row"
        for rows, others in ((old, new), (new, old))
    ]


def _text(id: str, key: str, describer: Describer) -> str:
    entry = describer.book.entry(id)
    if is_blank(entry.get(key)):
        return "nothing"
    match key, entry:
        case "message", RuleEntry() | CheckEntry():
            return "; ".join(map(describer.words, entry.message or ()))
        case "let", FormulaEntry() | RollEntry():
            steps = entry.let
        case "outcomes", RollEntry():
            steps = entry.outcomes
        case _:
            return describer.field(entry, key)
    return "; ".join(f"{step.name}: {describer.words(step.value)}" for step in steps or ())


def kind_changes(old: Mapping[str, BundledKind], new: Mapping[str, BundledKind]) -> Iterator[KindChange]:
    for name, kind in {**new, **old}.items():
        before, after = old.get(name), new.get(name)
        was, now = (KindRole(one.role, one.rating) if one else None for one in (before, after))
        if was != now and kind.role != "built-in":
            yield KindChange(name, None, was, now)
        if before and after:
            for key in dict.fromkeys([*after.fields, *before.fields]):
                if before.fields.get(key) != after.fields.get(key):
                    yield KindChange(name, key, before.fields.get(key), after.fields.get(key))
