"""Writes one row as an entry, and names each cell that cannot be part of it."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, assert_never

from rulewright.base.cells import DAY_AND_MONTH, FORMULA_ERROR, unguarded
from rulewright.base.frozen import frozen
from rulewright.base.names import as_written, spaced
from rulewright.base.source import Source
from rulewright.load.sheets.sheet import Cell, Flaw
from rulewright.model.types import DecimalType, Form, ListType, MapType, NumberType, RecordType, Type
from rulewright.tools.editing import declarations_of
from rulewright.tools.importing.faults import Fault, Place
from rulewright.tools.importing.headings import Table
from rulewright.tools.importing.quantities import UnclearError
from rulewright.tools.importing.values import Context, written

_MONTH = r"(?:jan|feb|m[aä]r|mrz|a[pbv]r|ma[iy]|jun|jul|aug|ago|se[pt]|o[ck]t|out|nov|d[ei][cz])[^\W\d]*\.?"
_DATE = re.compile(
    rf"""
      \d{{1,2}} [-. /]+ {_MONTH} (?: [-. /]+ \d+ )?
    | {_MONTH} [-. /]+ \d{{1,4}}
    | \d{{1,4}} ([-/.]) \d{{1,2}} \1 \d{{1,4}} (?: [ T] [\d:]+ )?
    | 0\d / \d\d? | \d\d? / 0\d    # 1/8 is a fraction
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Line(NamedTuple):
    text: str
    origin: Place


@frozen()
class Draft:
    lines: list[Line]
    faults: list[Fault]


def draft_entry(table: Table, row: int, context: Context) -> Draft:
    lines, faults = [], []
    for key, column in table.columns.items():
        cell, place, type = table.sheet.cell(row, column), Place(row, column), table.fields[key].type
        if fault := _cell_fault(cell, type, place):
            faults.append(fault)
        elif cell.text and key != "name":
            here = replace(context, unit=cell.unit or table.unit(key))
            try:
                line = f"{spaced(key)}: {written(unguarded(cell.text), type, here)}"
            except UnclearError as error:
                faults.append(_unclear(str(error), place))
                continue
            if _is_one_field(line):
                lines.append(Line(line, place))
            else:
                faults.append(Fault(place, "this cannot be read", f"write {type}"))
    home = Place(row, table.columns["name"])
    name = " ".join(unguarded(table.text(row, "name")).split())
    if not name and lines and not faults:
        faults.append(Fault(home, "this row has no name", "give it one, or clear the row"))
    if not name or any(fault.place == home for fault in faults):
        return Draft([], faults)
    return Draft([Line(f"{table.kind.name} {as_written(name)} {{", home), *lines, Line("}", home)], faults)


def swallowed_rows(table: Table) -> list[Fault]:
    """Returns each open quote that has taken the next rows into its cell, though its own row or column be left out."""
    faults = []
    for row in range(table.top + 1, len(table.sheet.rows)):
        for column, cell in enumerate(table.sheet.rows[row]):
            if cell.flaw is Flaw.OPEN_QUOTE and "\n" in cell.text:
                faults.append(_explained(cell.flaw, Place(row, column)))
    return faults


def _cell_fault(cell: Cell, type: Type, place: Place) -> Fault | None:
    if FORMULA_ERROR.fullmatch(cell.text):
        help = f"mend the formula, or type the value; if this is the text that you mean, write '{cell.text}"
        return Fault(place, f"the spreadsheet shows the error {cell.text} in place of a value", help)
    if cell.flaw:
        return _explained(cell.flaw, place)
    is_numeric = type is Form.LEVELS or isinstance(type, NumberType | DecimalType)
    if (_DATE if is_numeric else DAY_AND_MONTH).fullmatch(cell.text):
        return _explained(Flaw.DATE, place)
    takes_several = type is Form.LEVELS or isinstance(type, ListType | MapType | RecordType)
    if cell.is_group and not takes_several:
        return Fault(place, "this is a list or an object, but the field takes one value", f"write {type}", "wrong-type")
    return None


def _unclear(figure: str, place: Place) -> Fault:
    whole, rest = re.split("[.,]", figure)
    help = f"write {whole}{rest}, or {whole}.{rest}0"
    return Fault(place, f"in {figure}, the mark may stand before thousands or before decimals", help)


def _explained(flaw: Flaw, place: Place) -> Fault:
    match flaw:
        case Flaw.DATE:
            help = (
                "3-5 and 1/8 turn into dates: write a range as 3..5 and a fraction as 0 1/8, "
                "or format the column as text and retype it; "
                "text such as 3-Mar is written '3-Mar"
            )
            return Fault(place, "the spreadsheet has made a date or a time of what was typed", help)
        case Flaw.NO_RESULT:
            return Fault(place, "this formula has no result", "open the sheet and save it again, or type the value")
        case Flaw.OPEN_QUOTE:
            return Fault(place, "a quote opens here and is never closed")
        case Flaw.REPEATED_KEY:
            return Fault(place, "this key is given twice", "keep one of the two", "duplicate-field")
        case _:
            assert_never(flaw)


def _is_one_field(line: str) -> bool:
    """Whether a line is one whole field, so that no cell can close its entry, add a field or end in a comment."""
    source = Source(Path("cell.rules"), f"kind x {{\n{line}\n}}\n")
    declarations = declarations_of(source) or []
    if len(declarations) != 1 or len(declarations[0].body.fields) != 1:
        return False
    return "#" not in source.text[declarations[0].body.fields[0].value.span.end :]
