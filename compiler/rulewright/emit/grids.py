"""The parts of an entry that are best shown as tables: rows, odds, ratings and lists of records."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from rulewright.base.english import capitalised, listed, percent
from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.emit.facts import Describer, label
from rulewright.emit.gifts import gifts_by_step
from rulewright.emit.value_words import given_parts
from rulewright.model.bundle.entries import Odds, RollEntry, TableEntry
from rulewright.model.bundle.kinds import (
    Bounds,
    DecimalBounds,
    DecimalField,
    FieldType,
    Input,
    ListField,
    MapField,
    NumberField,
    RecordField,
    ReferenceField,
    Value,
)
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.nodes import Dice, Select, Sum
from rulewright.model.types import ANY_ENTRY

Shades = Sequence[Fraction | None]


@frozen()
class Pool:
    """Like dice that are added up, so that a modifier can be added too."""

    faces: tuple[int, ...]
    count: int
    spans: list[list[tuple[int | None, int | None]]]  # for each row, the least and most of each way to reach it


@frozen()
class Grid:
    title: str  # plain text, as is the heading
    heading: list[str]
    rows: list[list[str]]  # in the output's markup
    chances: Sequence[Fraction] = ()  # of each row of a roll table
    shades: Sequence[Shades] = ()  # of each cell but the first in a table of odds
    pool: Pool | None = None


def grids(id: str, describer: Describer) -> Iterator[Grid]:
    entry = describer.book.entry(id)
    if isinstance(entry, TableEntry):
        yield _table(entry, describer)
    elif isinstance(entry, RollEntry) and entry.odds:
        yield from _odds(entry.odds, entry.inputs, describer)
    steps = [[str(step), describer.gifts(given, entry)] for step, given in gifts_by_step(id, entry).items()]
    if steps:
        yield Grid("", [entry.name, "Grants"], steps)
    fields = describer.book.fields(entry.kind)
    for key, value in entry.declared.items():
        if not (value and isinstance(value, (tuple, dict)) and describer.is_grid(entry, key)):
            continue
        type, title = fields[key].type, label(key, fields)
        if isinstance(type, ListField) and isinstance(value, tuple):
            yield Grid(title, *_results(value, type.item, entry.links, describer, title))
        elif isinstance(type, MapField) and isinstance(value, dict):
            heading, rows = _results(list(value.values()), type.item, entry.links, describer, title)
            rows = [[describer.key(at, type.key, entry.links), *row] for at, row in zip(value, rows, strict=True)]
            yield Grid("" if title in heading else title, [_key_title(type.key), *heading], rows)


def _key_title(type: FieldType) -> str:
    return _kind_title(type) or ("Number" if isinstance(type, NumberField | DecimalField) else "Case")


def _kind_title(type: FieldType) -> str:
    if not isinstance(type, ReferenceField) or ANY_ENTRY in type.kinds:
        return ""
    return capitalised(listed(map(spaced, type.kinds), "or"))


def _results(
    values: Sequence[Value], type: FieldType, links: Links, describer: Describer, title: str
) -> tuple[list[str], list[list[str]]]:
    """Returns a heading and rows: a column for each field that some record gives, or one for any other type."""
    if not isinstance(type, RecordField):
        return [title], [[describer.value(value, type, links)] for value in values]
    fields = describer.book.fields(type.kind)
    records = [given_parts(value) for value in values]
    keys = [key for key in fields if any(key in record for record in records)] or list(fields)[:1]
    for key in keys:
        if sum(record.get(key) is True for record in records) * 2 > len(records):  # then "no" is what stands out
            for record, value in zip(records, values, strict=True):
                record[key] = value.get(key) if isinstance(value, dict) else None
    rows = [[describer.value(record.get(key), fields[key].type, links) for key in keys] for record in records]
    return [label(key, fields) for key in keys], rows


def _table(table: TableEntry, describer: Describer) -> Grid:
    def part(key: Bounds | DecimalBounds | str | bool, input: Input) -> str:
        return (
            _span(key)
            if isinstance(key, Bounds | DecimalBounds)
            else describer.value(key, input.field.type, table.links)
        )

    keys_title, title = (*table.headings, "", "")[:2]
    title = title or _kind_title(table.gives) or ("Result" if table.dice else table.name)
    heading, results = _results([row.result for row in table.rows], table.gives, table.links, describer, title)
    rows = []
    for row, result in zip(table.rows, results, strict=True):
        key = ", ".join(" / ".join(map(part, way, table.keys)) for way in row.ways)
        rows.append([key, *result] if row.result is not None else [key, "not in this setting", *result[1:]])
    if not table.dice:
        titles = (_key_title(key.field.type) if key.name.startswith("key") else label(key.name) for key in table.keys)
        return Grid("", [keys_title or " / ".join(titles), *heading], rows)
    rows = [[*row, describer.markup.text(percent(chance))] for row, chance in zip(rows, table.chances, strict=True)]
    return Grid("", [keys_title or "Roll", *heading, "Chance"], rows, table.chances, pool=_pool(table))


def _pool(table: TableEntry) -> Pool | None:
    """Dice with gaps between their faces, such as a D66, are not added to."""
    match table.dice:
        case [Sum(Select(_, Dice(faces, int(count)), True))] if len(set(faces)) == max(faces) - min(faces) + 1:
            keys = ([key for (key,) in row.ways if isinstance(key, Bounds)] for row in table.rows)
            return Pool(faces, count, [[(key.min, key.max) for key in row] for row in keys])
    return None


def _span(key: Bounds | DecimalBounds) -> str:
    lowest, highest = (key.min, key.max) if isinstance(key, Bounds) else (key.lowest, key.highest)
    if lowest is None:
        return f"{highest} or less"
    if highest is None:
        return f"{lowest}+"
    if lowest == highest:
        return str(lowest)
    return f"{lowest} to {highest}" if str(lowest).startswith("-") else f"{lowest}–{highest}"


def _cut_short(input: Input, shown: Sequence[Value]) -> str:
    """Returns the words that say so, if the odds stop before a limit that the input has."""
    type, numbers = input.field.type, [value for value in shown if isinstance(value, int)]
    if not isinstance(type, NumberField) or not numbers:
        return ""
    first, last = min(numbers), max(numbers)
    if type.min in (None, first) and type.max in (None, last):
        return ""
    return f", for {spaced(input.name)} {first} to {last} only"


def _odds(cases: Sequence[Odds], inputs: Sequence[Input], describer: Describer) -> Iterator[Grid]:
    def said(name: str, value: Value) -> str:
        if isinstance(value, bool):
            return spaced(name).removeprefix("is ")
        is_entry = isinstance(value, str) and describer.book.holds(value)
        return f"{spaced(name)} {describer.book.name(str(value)) if is_entry else value}"

    def cell(chance: Fraction | None) -> str:
        return "" if chance is None else describer.markup.text(percent(chance))

    def grid(title: str, heading: list[str], rows: Mapping[str, Shades]) -> Grid:
        cells = [[describer.markup.text(key), *map(cell, row)] for key, row in rows.items()]
        return Grid(title, heading, cells, shades=list(rows.values()))

    values = {name: list(dict.fromkeys(case.given[name] for case in cases)) for name in cases[0].given}
    axes = [name for name, taken in values.items() if len(taken) > 1 and not isinstance(taken[0], bool)]
    reach = "".join(_cut_short(input, values[input.name]) for input in inputs if input.name in axes)
    outcomes = list(cases[0].outcomes)
    sheets: dict[str, dict[tuple[Value, ...], Mapping[str, Fraction]]] = {}
    for case in cases:
        rest = ", ".join(
            said(name, value) for name, value in case.given.items() if name not in axes and value is not False
        )
        sheet = sheets.setdefault(f" ({rest})" if rest else "", {})
        sheet[tuple(case.given[name] for name in axes)] = case.outcomes
    for rest, sheet in sheets.items():
        if len(axes) < 2:
            rows = {str(at[0]) if at else "Chance": [odds[name] for name in outcomes] for at, odds in sheet.items()}
            yield grid(f"Chances{rest}{reach}", [label(axes[0]) if axes else "", *map(capitalised, outcomes)], rows)
            continue
        down, across = axes
        heading = [f"{label(down)} ↓ {spaced(across)} →", *map(str, values[across])]
        for name in outcomes:
            cells = {
                str(row): [sheet.get((row, column), {}).get(name) for column in values[across]] for row in values[down]
            }
            yield grid(f"Chance: {name}{rest}{reach}", heading, cells)
