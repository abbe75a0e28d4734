"""CSV and TSV."""

import csv
import io
import re

from rulewright.base import limits
from rulewright.load.sheets.sheet import Cell, Flaw, Sheet

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?.*(?=\n)', re.IGNORECASE)


def separated_readings(text: str) -> list[Sheet]:
    """Returns the table that each likely separator gives."""
    if declared := _SEPARATOR_LINE.match(text):
        return [_reading(text[declared.end() :], declared[1])]
    return [_reading(text, separator) for separator in ",;\t|"]


def _reading(text: str, separator: str) -> Sheet:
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
    rows = []
    for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
        rows.append([Cell(cell, Flaw.OPEN_QUOTE if cell in unclosed else None) for cell in map(str.strip, row)])
    return Sheet(rows, separator=separator)
