"""The parts of an entry that are best shown as tables: rows, odds, ratings and lists of records."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rulewright.base.english import capitalised, percent
from rulewright.base.names import spaced
from rulewright.emit.book import Json
from rulewright.emit.facts import Describer, is_grid, label


@dataclass(frozen=True)
class Grid:
    title: str  # plain text, as is the heading
    heading: list[str]
    rows: list[list[str]]  # in the output's markup
    chances: list[Fraction] = field(default_factory=list)  # of each row of a roll table
    shades: list[Sequence[Fraction | None]] = field(
        default_factory=list
    )  # of each cell but the first in a table of odds


def grids(id: str, describer: Describer) -> Iterator[Grid]:
    entry = describer.book.entries[id]
    fields = entry["fields"]
    if entry["kind"] == "table":
        yield _table(entry, describer)
    elif entry["kind"] == "roll" and fields["odds"]:
        yield from _odds(fields["odds"], describer)
    for key, type in describer.book.kinds[entry["kind"]]["fields"].items():
        if is_grid(value := fields[key], type):
            is_map = type["type"] == "map"
            heading, rows = _results(
                list(value.values()) if is_map else value, type["item"], entry["links"], describer, label(key)
            )
            if is_map:
                heading = [label(type["key"].get("kinds", ["for"])[0]), *heading]
                rows = [
                    [describer.key(at, type["key"], entry["links"]), *row] for at, row in zip(value, rows, strict=True)
                ]
            yield Grid(label(key), heading, rows)


def _results(
    values: list[Any], type: Json, links: Mapping[str, str], describer: Describer, title: str
) -> tuple[list[str], list[list[str]]]:
    """A column for each field that some record gives, or a single one for any other type."""
    if type["type"] != "record":
        return [title], [[describer.value(value, type, links)] for value in values]
    fields = describer.book.kinds[type["kinds"][0]]["fields"]
    keys = [
        key
        for key in fields
        if any(value and value[key] not in (None, [], {}) and value[key] is not False for value in values)
    ] or list(fields)[:1]
    rows = [
        ["" if not value or value[key] is False else describer.value(value[key], fields[key], links) for key in keys]
        for value in values
    ]
    return [capitalised(spaced(key)) for key in keys], rows


def _table(entry: Json, describer: Describer) -> Grid:
    fields = entry["fields"]

    def part(key: Any, type: Json) -> str:
        if not isinstance(key, dict):
            return describer.value(key, type, entry["links"])
        lowest, highest = key["min"], key["max"]
        between = " to " if lowest is not None and lowest < 0 else "–"
        return (
            f"{highest} or less"
            if lowest is None
            else f"{lowest}+"
            if highest is None
            else str(lowest)
            if lowest == highest
            else f"{lowest}{between}{highest}"
        )

    rows = fields["rows"]
    keys = [", ".join(" / ".join(map(part, way, fields["keys"])) for way in row["for"]) for row in rows]
    heading, results = _results([row["result"] for row in rows], fields["gives"], entry["links"], describer, "Result")
    cells = [
        [key, *(result if row["result"] is not None else ["not in this setting", *result[1:]])]
        for key, result, row in zip(keys, results, rows, strict=True)
    ]
    if not fields["dice"]:
        return Grid(
            "",
            [
                " / ".join(
                    label(key.get("kinds", ["for"])[0] if key["name"].startswith("key") else key["name"])
                    for key in fields["keys"]
                ),
                *heading,
            ],
            cells,
        )
    chances = [Fraction(row["chance"]) for row in rows]
    return Grid(
        "",
        ["Roll", *heading, "Chance"],
        [[*row, describer.markup.text(percent(chance))] for row, chance in zip(cells, chances, strict=True)],
        chances,
    )


def _odds(cases: list[Json], describer: Describer) -> Iterator[Grid]:
    def said(name: str, value: Any) -> str:
        return f"{'' if value else 'not '}{spaced(name)}" if isinstance(value, bool) else f"{spaced(name)} {value}"

    def grid(title: str, heading: list[str], rows: Mapping[str, Sequence[Fraction | None]]) -> Grid:
        cells = [
            [
                describer.markup.text(cell)
                for cell in (key, *("" if chance is None else percent(chance) for chance in row))
            ]
            for key, row in rows.items()
        ]
        return Grid(title, heading, cells, shades=list(rows.values()))

    values = {name: list(dict.fromkeys(case["given"][name] for case in cases)) for name in cases[0]["given"]}
    axes = [name for name, taken in values.items() if len(taken) > 1 and not isinstance(taken[0], bool)]
    outcomes = list(cases[0]["outcomes"])
    sheets: dict[str, dict[tuple[Any, ...], Json]] = {}
    for case in cases:
        rest = ", ".join(
            said(name, value)
            for name, value in case["given"].items()
            if name not in axes and (value is not False or len(values[name]) > 1)
        )
        sheets.setdefault(f" ({rest})" if rest else "", {})[tuple(case["given"][name] for name in axes)] = case[
            "outcomes"
        ]
    for rest, sheet in sheets.items():
        if len(axes) < 2:
            rows = {
                str(at[0]) if at else "Chance": [Fraction(odds[name]) for name in outcomes]
                for at, odds in sheet.items()
            }
            yield grid(f"Odds{rest}", [label(axes[0]) if axes else "", *map(capitalised, outcomes)], rows)
            continue
        down, across = axes
        for name in outcomes:
            cells = {
                str(row): [
                    Fraction(sheet[row, column][name]) if (row, column) in sheet else None for column in values[across]
                ]
                for row in values[down]
            }
            yield grid(
                f"{capitalised(name)}{rest}", [f"{label(down)} ↓ {spaced(across)} →", *map(str, values[across])], cells
            )
