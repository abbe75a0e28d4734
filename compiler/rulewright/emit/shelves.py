"""How one kind's entries are listed: under what title, in which groups and with which columns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulewright.base.english import capitalised, plural, ranges
from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.as_json import Json, json_data
from rulewright.model.bundle.entries import BundledEntry, ListingEntry, OptionEntry
from rulewright.model.bundle.kinds import BundledKind, ChoiceField, FlagField, NumberField, ReferenceField

Row = tuple[str, ...]  # one entry, or the members of a family
_SHORT_TYPES = (NumberField, FlagField, ChoiceField, ReferenceField)
_WORTH_GROUPING = 15


class Shelf(NamedTuple):
    kind: str
    title: str
    section: str
    listing: str | None
    group_by: str | None
    columns: tuple[str, ...]
    is_tabular: bool
    is_shown: bool = True  # otherwise its entries are reached only through links


@frozen()
class RowGroup:
    title: str
    entry: str | None  # the entry that its rows have in common, if it is one
    rows: list[Row]
    is_mixed: bool = False  # it holds the families whose members differ


def usual_shelf(name: str, kind: BundledKind, section: str, entries: Sequence[BundledEntry]) -> Shelf:
    """Returns the shelf of a kind that has no listing."""
    group_by = treatment(name).group_by
    taken = {
        key: {entry.declared[key] for entry in entries}
        for key, field in kind.fields.items()
        if isinstance(field.type, _SHORT_TYPES)
    }
    if not group_by and len(entries) > _WORTH_GROUPING:
        references = (key for key in taken if isinstance(kind.fields[key].type, ReferenceField))
        group_by = next((key for key in references if 1 < len(taken[key]) <= len(entries) / 2), None)
    short = [key for key, values in taken.items() if key != group_by and values != {None}]
    is_gear = kind.role == "plain" and any(isinstance(field.type, NumberField) for field in kind.fields.values())
    title = treatment(name).title or capitalised(plural(spaced(name)))
    return Shelf(name, title, section, None, group_by, _columns(short[:5], entries), is_gear)


def listed_shelf(id: str, listing: ListingEntry, section: str, entries: Sequence[BundledEntry]) -> Shelf:
    """Returns the shelf that a listing asks for, in `section` unless it names another."""
    group_by = listing.group_by or treatment(listing.of).group_by
    columns = tuple(key for key in listing.columns or _columns([], entries) if key != "name")
    section = listing.section or section
    return Shelf(listing.of, listing.name, section, id, group_by, columns, bool(listing.columns), listing.shown)


def _columns(declared: list[str], entries: Sequence[BundledEntry]) -> tuple[str, ...]:
    columns = tuple(declared)
    if any(isinstance(entry, OptionEntry) and entry.requires for entry in entries):
        columns = ("requires", *columns[:3])
    return (*columns, "tl") if any(entry.tl for entry in entries) else columns


def grouped(rows: list[Row], key: str, entries: Mapping[str, BundledEntry]) -> list[RowGroup]:
    """Returns the rows in a group for each value of a field."""
    groups: dict[str, RowGroup] = {}
    by_word: dict[str, RowGroup] = {}  # most values are ids or choices, and each recurs
    for row in rows:
        value = entries[row[0]].get(key)
        if row[1:] and any(entries[id].get(key) != value for id in row[1:]):
            group = RowGroup(f"Any {spaced(key)}", None, [], is_mixed=True)
        elif isinstance(value, str):
            group = by_word.get(value) or by_word.setdefault(value, _group(key, value, entries))
        else:
            group = _group(key, value if value is None or isinstance(value, int) else json_data(value), entries)
        groups.setdefault(group.entry or group.title, group).rows.append(row)
    return sorted(groups.values(), key=lambda group: not group.is_mixed)


def _group(key: str, value: Json, entries: Mapping[str, BundledEntry]) -> RowGroup:
    match value:
        case str() if value in entries:
            return RowGroup(entries[value].name, value, [])
        case str():
            title = capitalised(value)
        case None | []:
            title = "Other"
        case bool():
            title = capitalised(f"{'' if value else 'not '}{spaced(key)}")
        case list() if key == "tl":
            title = f"TL {ranges(level for level in value if isinstance(level, int))}"
        case list():
            title = ", ".join(entries[item].name if item in entries else item for item in map(str, value))
        case _:
            title = f"{capitalised(spaced(key))} {value}"
    return RowGroup(title, None, [])
