"""What is wrong with a cell, and how its place is shown."""

from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.frozen import frozen
from rulewright.base.source import Source, Span
from rulewright.load.sheets.sheet import Sheet

_BETWEEN_CELLS = " | "


class Place(NamedTuple):
    row: int
    column: int


@frozen()
class Fault:
    place: Place
    message: str
    help: str = ""
    code: str = "bad-cell"


def row_name(sheet: Sheet, row: int) -> str:
    return f"object {row}" if sheet.is_json else f"row {row + 1}"


def as_diagnostics(faults: list[Fault], sheet: Sheet, top: int, path: Path) -> list[Diagnostic]:
    """Returns the faults in the sheet's order. A line of the text that they point into is a row of the sheet."""
    shown = [[" ".join(cell.text.split()) for cell in row] for row in sheet.rows]
    source = Source(path, "\n".join(_BETWEEN_CELLS.join(row) for row in shown))
    diagnostics = []
    for fault in sorted(faults, key=lambda fault: fault.place):
        row, column = fault.place
        span = sheet.cell(row, column).span or _span(source, shown[row], fault.place)
        message = _where(sheet, top, fault.place) + fault.message
        diagnostics.append(Diagnostic(fault.code, message, span, fault.help))
    return diagnostics


def _span(source: Source, cells: list[str], place: Place) -> Span:
    line = source.line_starts[place.row]
    if place.column >= len(cells):
        end = line + len(source.lines[place.row])
        return Span(source, end, end)
    start = line + sum(len(text + _BETWEEN_CELLS) for text in cells[: place.column])
    return Span(source, start, start + len(cells[place.column]))


def _where(sheet: Sheet, top: int, place: Place) -> str:
    heading = " ".join(sheet.cell(top, place.column).text.split())
    if sheet.is_json:
        return "" if place.row == top else f"{row_name(sheet, place.row)} ({heading}): "
    where = f"{row_name(sheet, place.row)}, column {_letters(place.column)}"
    return f"{where} ({heading}): " if heading and place.row != top else f"{where}: "


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
