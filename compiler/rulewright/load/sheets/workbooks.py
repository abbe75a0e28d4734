"""XLSX, XLS and ODS, each through a library of its own.

python-calamine reads all three, but gives `#REF!` as an empty cell and has no number formats, so values would be lost.
"""

import datetime
import io
import re
import warnings
import zipfile
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.base.diagnostics import UsageError
from rulewright.load.sheets.sheet import EMPTY, Cell, Flaw, Sheet, exact_fraction, without_noise
from rulewright.load.text import tidy

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # XLS, and also an XLSX that has a password
_FIGURES = re.compile(r'[-+−\d.,/"]')
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([$£€¥])')  # in a number format
_MOST_CELLS = 5_000_000
_MOST_BYTES = limits.FILE_BYTES * 5


class _Merge(NamedTuple):
    row: int
    column: int
    height: int
    width: int


def is_workbook(path: Path) -> bool:
    return _signature(path) in (_ZIP, _COMPOUND_FILE)


def workbook_sheets(path: Path) -> list[Sheet]:
    """Returns the sheets that are not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if _signature(path) == _COMPOUND_FILE:
                return _xls(path)
            with zipfile.ZipFile(path) as archive:
                members = {member.filename: member.file_size for member in archive.infolist()}
            if sum(members.values()) > _MOST_BYTES:
                raise UsageError(f"{path.name} unpacks to over {_MOST_BYTES // 10**6} MB\nSplit it up.")
            return _ods(path) if "content.xml" in members else _xlsx(path)
    except UsageError:
        raise
    except Exception as error:  # the libraries let through whatever their zip and XML readers raise
        advice = "Save it again, without a password, as .xlsx, .ods or CSV."
        raise UsageError(f"{path.name} cannot be read as a workbook ({error})\n{advice}") from None


def _signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)


def _xlsx(path: Path) -> list[Sheet]:
    import openpyxl

    values = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), data_only=True)
    formulas = openpyxl.load_workbook(io.BytesIO(path.read_bytes()))
    return [_xlsx_sheet(tab, formulas[tab.title]) for tab in values.worksheets if tab.sheet_state == "visible"]


def _xlsx_sheet(values: Any, formulas: Any) -> Sheet:
    _refuse_vast(values.title, values.max_row * values.max_column)
    rows = []
    for row, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        rows.append([_xlsx_cell(cell, formula) for cell, formula in zip(row, written, strict=True)])
    merges = [
        _Merge(area.min_row - 1, area.min_col - 1, area.size["rows"], area.size["columns"])
        for area in values.merged_cells.ranges
    ]
    return _sheet(values.title, rows, merges)


def _xlsx_cell(cell: Any, formula: Any) -> Cell:
    is_uncalculated = cell.value is None and formula.data_type == "f" and cell.data_type != "str"
    if cell.data_type == "e" or is_uncalculated:
        return Cell(str(cell.value or formula.value), Flaw.NO_RESULT)
    return _cell(cell.value, cell.number_format)


def _xls(path: Path) -> list[Sheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=path.read_bytes(), formatting_info=True, logfile=io.StringIO())
    sheets = []
    for tab in book.sheets():
        if not tab.visibility:
            _refuse_vast(tab.name, tab.nrows * tab.ncols)
            rows = [[_xls_cell(cell, book) for cell in row] for row in tab.get_rows()]
            merges = [_Merge(top, left, bottom - top, right - left) for top, bottom, left, right in tab.merged_cells]
            sheets.append(_sheet(tab.name, rows, merges))
    return sheets


def _xls_cell(cell: Any, book: Any) -> Cell:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return Cell(xlrd.error_text_from_code[cell.value], Flaw.NO_RESULT)
        case xlrd.XL_CELL_DATE:
            return _cell(xlrd.xldate_as_datetime(cell.value, book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return _cell(bool(cell.value))
        case _:
            format = book.format_map[book.xf_list[cell.xf_index].format_key]
            return _cell(cell.value, format.format_str or "")


def _ods(path: Path) -> list[Sheet]:
    from odfdo import Document

    document = Document(io.BytesIO(path.read_bytes()))
    return [_ods_sheet(table) for table in document.body.tables if document.get_table_displayed(table)]


def _ods_sheet(table: Any) -> Sheet:
    """ODS pads a sheet with a million repeats of an empty row, so empty runs are only counted until a cell follows."""
    rows: list[list[Cell]] = []
    merges = []
    number = width = 0
    for row in table.get_elements("descendant::table:table-row"):
        cells: list[Cell] = []
        column = 0
        repeats = row.repeated or 1
        for element in row.get_elements("table:table-cell|table:covered-table-cell"):
            cell = _ods_cell(element)
            end = column + (element.repeated or 1)
            if cell.text:
                width = max(width, end)
                _refuse_vast(table.name, (number + repeats) * width)
                cells += [EMPTY] * (column - len(cells)) + [cell] * (end - column)
                across, down = element.span_area()
                if across or down:
                    merges.append(_Merge(number, column, down or 1, across or 1))
            column = end
        if cells:
            rows += [[] for _ in range(number - len(rows))] + [list(cells) for _ in range(repeats)]
        number += repeats
    return _sheet(table.name, [row + [EMPTY] * (width - len(row)) for row in rows], merges)


def _ods_cell(element: Any) -> Cell:
    if element.is_covered():
        return EMPTY
    paragraphs = element.get_elements("text:p")
    shown = "\n".join(paragraph.inner_text for paragraph in paragraphs)
    is_uncalculated = element.formula and element.type is None and not paragraphs
    if element.get_attribute("calcext:value-type") == "error" or is_uncalculated:
        return Cell(shown or element.formula, Flaw.NO_RESULT)
    if element.type == "percentage":
        return _cell(element.value, "0%")
    if element.type in (None, "string"):
        return _cell(shown or element.value)
    sign = "+" if shown.startswith("+") else ""
    figure = "?/?" if re.search(r"\d/\d", shown) else "0"
    return _cell(element.value, f'{sign}{figure}"{_FIGURES.sub("", shown)}"')


def _refuse_vast(name: str, cells: int) -> None:
    if cells > _MOST_CELLS:
        raise UsageError(f"the sheet {name} spans over {_MOST_CELLS:,} cells\nCopy the table to a new sheet.")


def _sheet(name: str, rows: list[list[Cell]], merges: list[_Merge]) -> Sheet:
    """A cell that is merged down several rows speaks for each of them."""
    for merge in merges:
        for row in rows[merge.row : merge.row + merge.height]:
            row[merge.column] = rows[merge.row][merge.column]._replace(width=merge.width)
    return Sheet(rows, name)


def _cell(value: object, number_format: str = "") -> Cell:
    match value:
        case None:
            return EMPTY
        case bool():
            return Cell("yes" if value else "no")
        case datetime.date() | datetime.time() | datetime.timedelta():
            return Cell(str(value), Flaw.DATE)
        case int() | float() | Decimal():
            if number_format.endswith("%"):
                return Cell(f"{float(value) * 100:.10g}%")
            sign = "+" if value > 0 and number_format.lstrip('\\"').startswith("+") else ""
            return Cell(sign + _digits(value, number_format), unit=_unit(number_format))
        case _:
            return Cell(tidy(str(value).replace("_x000D_", "")).strip())


def _digits(number: int | float | Decimal, number_format: str) -> str:
    """A number that is shown as a fraction is given as one, unless that would round it."""
    if isinstance(number, int):
        return str(number)
    is_shown_as_fraction = re.search(r"[?#0]/[?#\d]", number_format)
    fraction = exact_fraction(Fraction(number), Fraction(1, 10**12)) if is_shown_as_fraction else None
    if fraction is None or fraction.denominator == 1:
        return without_noise(float(number))
    whole, rest = divmod(abs(fraction), 1)
    return ("-" if fraction < 0 else "") + (f"{whole} {rest}" if whole else str(rest))


def _unit(number_format: str) -> str:
    return "".join(map("".join, _LITERAL.findall(number_format.partition(";")[0]))).strip("+ \u00a0")
