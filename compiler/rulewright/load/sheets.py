"""Reads a spreadsheet, CSV, TSV or XLSX, into rows of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import Outcome, UsageError
from rulewright.base.english import listed
from rulewright.load.text import checked_source, read_text, tidy

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?.*(?=\n)', re.IGNORECASE)
_MOST_CELLS = 5_000_000


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]
    separator: str = ""
    name: str = ""
    faults: dict[tuple[int, int], str] = field(default_factory=dict)  # cells that hold no usable value, and why


def read_sheet(path: Path, tab: str | None, fitness: Callable[[Sheet], int]) -> Outcome[Sheet]:
    """Returns the reading, by separator or by the workbook's tab, that `fitness` says is most like what is expected.

    The headings settle the separator for certain, where a sniffer guesses from the shape of the rows.
    """
    if not path.is_file():
        raise UsageError(f"{path} does not exist")
    with path.open("rb") as file:
        signature = file.read(4)
    if signature == b"\xd0\xcf\x11\xe0":
        raise UsageError(f"{path.name} is in Excel's old format, or has a password\nSave it as .xlsx or as CSV.")
    if signature != b"PK\x03\x04":
        source, faults = checked_source(path, read_text(path))
        text, separators = source.text, ",;\t|"
        if declared := _SEPARATOR_LINE.match(text):
            text, separators = text[declared.end() :], declared[1]
        return Outcome(max((_separated(text, separator) for separator in separators), key=fitness), faults)
    sheets = _workbook(path)
    fitting = [sheet for sheet in sheets if (sheet.name.lower() == tab.lower() if tab else fitness(sheet))]
    if len(fitting) > 1 or (tab and not fitting):
        raise UsageError(
            f"{path.name} has the sheets {listed(sheet.name for sheet in sheets)}\nSay which with --sheet."
        )
    return Outcome((fitting or sheets or [Sheet([])])[0])


def _separated(text: str, separator: str) -> Sheet:
    csv.field_size_limit(limits.FILE_BYTES)
    unclosed: set[str] = set()

    def keep_quotes(cell: re.Match[str]) -> str:
        """Quotes that do not span a whole cell are part of its text, unless they have swallowed a row's end."""
        is_open = cell["quoted"] is None and cell[0].lstrip(" ").startswith('"')
        if not is_open and not (cell["rest"] or "").strip():
            return cell[0]
        if is_open or "\n" in cell[0]:
            unclosed.add(cell[0].strip())
        return '"' + cell[0].replace('"', '""') + '"'

    bare = rf"[^{re.escape(separator)}\n]"
    text = re.sub(rf'(?P<quoted> *"(?:[^"]|"")*+")(?P<rest>{bare}*)|{bare}+', keep_quotes, text)
    rows = [
        [cell.strip() for cell in row]
        for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    ]
    faults = {}
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            if cell in unclosed:
                faults[number, column] = "a quote opens here and is never closed"
    return Sheet(rows, separator, faults=faults)


def _workbook(path: Path) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES * 5:
                raise UsageError(f"{path.name} unpacks to over {limits.FILE_BYTES * 5 // 10**6} MB\nSplit it up.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(path.read_bytes()), data_only=only) for only in (True, False)
            )
            return [_tab(tab, formulas[tab.title]) for tab in values.worksheets if tab.sheet_state == "visible"]
    except UsageError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise UsageError(
            f"{path.name} cannot be read as an .xlsx workbook ({error})\nSave it again as .xlsx or as CSV."
        ) from None


def _tab(values: Any, formulas: Any) -> Sheet:
    sheet = Sheet([], name=values.title)
    if values.max_row * values.max_column > _MOST_CELLS:
        raise UsageError(f"the sheet {sheet.name} spans over {_MOST_CELLS:,} cells\nCopy the table to a new sheet.")
    for number, (row, written) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True)):
        sheet.rows.append([_text(cell.value, cell.number_format) for cell in row])
        for column, (cell, formula) in enumerate(zip(row, written, strict=True)):
            if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
                sheet.faults[number, column] = "the spreadsheet has made a date or a time of what was typed"
            elif cell.data_type == "e" or (cell.value is None and formula.data_type == "f" and cell.data_type != "str"):
                sheet.rows[-1][column] = str(cell.value or formula.value)
                sheet.faults[number, column] = "this formula has no result"
    # A cell that is merged down several rows speaks for each of them.
    for merged in values.merged_cells.ranges:
        for row in sheet.rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = sheet.rows[merged.min_row - 1][merged.min_col - 1]
    return sheet


def _text(value: Any, format: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return "" if value is None else tidy(str(value).replace("_x000D_", "")).strip()
    if format.endswith("%"):
        return f"{value * 100:.10g}%"
    sign = "+" if value > 0 and format.lstrip('\\"').startswith("+") else ""
    return f"{sign}{int(value) if value == int(value) else value}"
