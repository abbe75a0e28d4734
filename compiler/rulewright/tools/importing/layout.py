"""Tells the rows that are entries from those that only lay a sheet out: sections and totals."""

import re
from fractions import Fraction
from typing import Literal

from rulewright.base.cells import FORMULA_ERROR, is_set_as_a_heading, speaks_of_a_total, unguarded
from rulewright.base.english import plural
from rulewright.base.frozen import frozen
from rulewright.base.names import fold
from rulewright.load.sheets.sheet import Cell, Flaw
from rulewright.tools.importing.headings import Table
from rulewright.tools.importing.values import plain_number

Role = Literal["section", "total"]

_ONLY_A_TOTAL = re.compile(r"(?:grand-|sub-)?totals?|(?:.*-)?subtotals?(?:-.*)?")
_FIGURE = re.compile(r"\W*(?:\d.*)?")
_AMOUNT = re.compile(r"-?\d{1,20}(?:\.\d{1,20})?")


@frozen()
class Aside:
    """A row that is, or may be, no entry."""

    row: int
    text: str
    role: Role


@frozen()
class Layout:
    entries: list[int]
    skipped: list[Aside]
    doubtful: list[Aside]  # these are among the entries


def read_layout(table: Table) -> Layout:
    sheet = table.sheet
    headings = sheet.texts(table.top)
    # Headings may be repeated, as on each printed page.
    rows = [row for row in range(table.top + 1, len(sheet.rows)) if sheet.texts(row) != headings]
    rows = [row for row in rows if any(sheet.texts(row))]
    last_full = max((row for row in rows if len(_filled(table, row)) > 1), default=0)
    entries: list[int] = []
    skipped: list[Aside] = []
    doubtful: list[Aside] = []
    run_start = 0
    topics = {fold(text) for text in [*headings, table.kind.name, plural(table.kind.name)]}
    for row in rows:
        name = table.text(row, "name")
        label = _label(table, row)
        if name and table.text(row, "id"):
            entries.append(row)
        elif speaks_of_a_total(label) and _is_total(table, row, label, topics, [entries[run_start:], entries]):
            skipped.append(Aside(row, label, "total"))
            run_start = len(entries)
        elif _is_section(table, row, has_entries_below=row < last_full):
            skipped.append(Aside(row, label, "section"))
            topics.add(fold(label))
            run_start = len(entries)
        else:
            entries.append(row)
            if _ONLY_A_TOTAL.fullmatch(fold(name)):
                doubtful.append(Aside(row, name, "total"))
            elif name and len(_filled(table, row)) == 1 and row < last_full and not sheet.is_json:
                doubtful.append(Aside(row, name, "section"))
                topics.add(fold(name))
                run_start = len(entries)
    return Layout(entries, skipped, doubtful)


def _filled(table: Table, row: int) -> dict[int, Cell]:
    return {column: cell for column, cell in enumerate(table.sheet.rows[row]) if cell.text}


def _label(table: Table, row: int) -> str:
    """Returns a row's name or, if it has none, the first words in it."""
    words = (text for text in table.sheet.texts(row) if not _FIGURE.fullmatch(text))
    return unguarded(table.text(row, "name") or next(words, ""))


def _is_total(table: Table, row: int, label: str, topics: set[str], runs: list[list[int]]) -> bool:
    """`Total Defense` may well be an entry, so such a row must be about the sheet, and add up the rows above it."""
    if not table.text(row, "name"):
        return len(label.split()) <= 3  # more is prose, in an entry that has lost its name
    if _ONLY_A_TOTAL.fullmatch(fold(label)):
        others = [cell for column, cell in _filled(table, row).items() if column != table.columns["name"]]
        return all(map(_is_figure, others)) or any(_adds_up(table, row, run) for run in runs)
    topic = re.sub(r"^totals?-|-totals?$", "", fold(label))
    is_about_sheet = topic in topics or "-" not in fold(label)
    return is_about_sheet and any(_adds_up(table, row, run) for run in runs)


def _is_figure(cell: Cell) -> bool:
    return cell.flaw is Flaw.NO_RESULT or bool(_FIGURE.fullmatch(cell.text) or FORMULA_ERROR.fullmatch(cell.text))


def _adds_up(table: Table, row: int, above: list[int]) -> bool:
    """Whether some number in a row is the sum of its column in the rows `above`."""
    for column in _filled(table, row):
        total = _amount(table, row, column)
        if total and total == sum(_amount(table, other, column) for other in above):
            return True
    return False


def _amount(table: Table, row: int, column: int) -> Fraction:
    digits = plain_number(table.sheet.cell(row, column).text, " ,")
    return Fraction(digits if _AMOUNT.fullmatch(digits) else 0)


def _is_section(table: Table, row: int, has_entries_below: bool) -> bool:
    """A name alone is an entry, unless it is laid out as a heading, or the kind's entries need more than a name."""
    filled = _filled(table, row)
    if len(filled) > 1:
        return False
    [(column, cell)] = filled.items()
    if cell.flaw or FORMULA_ERROR.fullmatch(cell.text):
        return False
    if any(column < other < column + cell.width for other in table.columns.values()):
        return True
    if column != table.columns["name"]:
        is_first = column <= min(table.columns.values())
        return is_first and has_entries_below and not _is_figure(cell) and not table.sheet.is_json
    if is_set_as_a_heading(unguarded(cell.text)):
        return True
    return bool(table.required) and has_entries_below and not table.sheet.is_json
