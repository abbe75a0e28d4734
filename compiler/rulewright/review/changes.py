"""What differs in meaning between two bundles of one view."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulewright.base.names import fold
from rulewright.emit.book import Book, Json, field_value
from rulewright.emit.facts import Describer, plain_markup
from rulewright.emit.grids import grids
from rulewright.model.links import LINK

_BOOKKEEPING = ("kind", "name", "pack", "was", "links", "changes", "fields", "family")
_DERIVED = {"roll": ("odds",), "character": ("granted", "advice")}
_UNORDERED = {
    "all",
    "any",
    "count",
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


@dataclass(frozen=True)
class FieldChange:
    id: str
    name: str
    field: str
    old: Any
    new: Any
    old_text: str
    new_text: str


def matched(old: Book, new: Book) -> dict[str, str]:
    """For each old id that lives on, its id now."""
    former = {f"{id.rpartition('.')[0]}.{fold(slug)}": id for id, entry in new.entries.items() for slug in entry["was"]}
    return {
        id: now
        for id in old.entries
        if (now := id if id in new.entries else former.get(id)) and (now == id or now not in old.entries)
    }


def field_changes(
    old_id: str, new_id: str, old: Book, new: Book, ids: Mapping[str, str], only: set[str] | None = None
) -> Iterator[FieldChange]:
    before, after = old.entries[old_id], new.entries[new_id]
    if before == after:
        return
    if only is None and not after.get("family") and set(before["was"]) - set(after["was"]):
        texts = (", ".join(entry["was"]) or "nothing" for entry in (before, after))
        yield FieldChange(new_id, after["name"], "was", before["was"], after["was"], *texts)
    keys = dict.fromkeys(
        [*(key for key in (*after, *before) if key not in _BOOKKEEPING), *after["fields"], *before["fields"]]
    )
    for key in (key for key in keys if key not in _DERIVED.get(after["kind"], ()) and (only is None or key in only)):
        was, now = field_value(before, key), field_value(after, key)
        is_new_field = (key in before["fields"]) != (key in after["fields"])
        default = (new if key in after["fields"] else old).kinds[after["kind"]]["fields"].get(key, {}).get("default")
        if is_new_field and (was if now is None else now) in (default, None, [], {}):
            continue
        if _meaning(was, key, before["links"], ids) != _meaning(now, key, after["links"], {}):
            yield FieldChange(new_id, after["name"], key, was, now, *_texts(key, (old_id, old), (new_id, new)))


def _meaning(value: Any, key: str, links: Mapping[str, str], ids: Mapping[str, str]) -> Any:
    """The same for values that differ only by a rename, by an order that means nothing, or by line wrapping."""
    if isinstance(value, str):
        linked = LINK.sub(
            lambda link: (
                f"[[{ids.get(id := links.get(' '.join(link['name'].split()), link['name']), id)}|{link['label']}]]"
            ),
            value,
        )
        return ids.get(value) or "\n".join(" ".join(paragraph.split()) for paragraph in linked.split("\n\n"))
    if isinstance(value, dict):
        return {ids.get(name, name): _meaning(item, name, links, ids) for name, item in value.items()}
    if isinstance(value, list):
        flat = (
            inner
            for item in value
            for inner in (item[key] if key in ("all", "any") and isinstance(item, dict) and key in item else [item])
        )
        items = [_meaning(item, "", links, ids) for item in flat]
        return sorted(items, key=lambda item: json.dumps(item, sort_keys=True)) if key in _UNORDERED else items
    return value


def _texts(key: str, *sides: tuple[str, Book]) -> list[str]:
    describers = [(id, Describer(book, plain_markup(book))) for id, book in sides]
    kind = sides[1][1].entries[sides[1][0]]["kind"]
    if kind == "table" and key == "rows":
        old, new = (
            [": ".join([row[0], ", ".join(filter(None, row[1:]))]) for row in next(grids(id, describer)).rows]
            for id, describer in describers
        )
        return [
            "; ".join(row for row in rows if row not in others) or "no such row"
            for rows, others in ((old, new), (new, old))
        ]
    return [_text(id, key, describer) for id, describer in describers]


def _text(id: str, key: str, describer: Describer) -> str:
    entry = describer.book.entries[id]
    value = field_value(entry, key)
    if value in (None, [], {}):
        return "nothing"
    if describer.book.kinds[entry["kind"]]["role"] == "built-in" and key in ("let", "outcomes", "message"):
        return "; ".join(
            f"{step['name']}: {describer.words(step['value'])}" if key != "message" else describer.words(step)
            for step in value
        )
    return describer.field(entry, key, value)


def kind_changes(old: Json, new: Json) -> Iterator[tuple[str, str | None, Any, Any]]:
    """A kind, a field's key or None for the kind itself, and its old and new declaration."""
    for name in dict.fromkeys([*new, *old]):
        before: Any = old.get(name)
        after: Any = new.get(name)
        if (before or after)["role"] == "built-in" and not (before and after):
            continue
        roles = [kind and {"role": kind["role"], "rating": kind["rating"]} for kind in (before, after)]
        if roles[0] != roles[1]:
            yield name, None, roles[0], roles[1]
        for key in dict.fromkeys([*after["fields"], *before["fields"]]) if before and after else ():
            if before["fields"].get(key) != after["fields"].get(key):
                yield name, key, before["fields"].get(key), after["fields"].get(key)
