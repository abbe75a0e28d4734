"""Tells a file's format, and picks the table in it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rulewright.base.diagnostics import Outcome, UsageError
from rulewright.base.english import listed
from rulewright.load.locate import refusal
from rulewright.load.sheets.json_lists import json_sheets
from rulewright.load.sheets.separated import separated_readings
from rulewright.load.sheets.sheet import Sheet
from rulewright.load.sheets.workbooks import is_workbook, workbook_sheets
from rulewright.load.text import checked_source, read_exactly, tidy


def read_sheet(path: Path, tab: str | None, fitness: Callable[[Sheet], int]) -> Outcome[Sheet]:
    """Returns the reading, by separator or by the workbook's tab, that `fitness` says is most like what is expected.

    The headings settle the separator for certain, where a sniffer guesses from the shape of the rows.
    """
    if why := refusal(path):
        raise UsageError(f"{path} cannot be read: {why}")
    if not path.is_file():
        raise UsageError(f"{path} does not exist")
    if is_workbook(path):
        return Outcome(_chosen(path, workbook_sheets(path), tab, fitness))
    decoded = read_exactly(path)
    source, garbled = checked_source(path, tidy(decoded.text))
    if path.suffix.lower() == ".json":
        sheet = _chosen(path, json_sheets(source), tab, fitness)
    else:
        sheet = max(separated_readings(source.text), key=fitness)
    return Outcome(replace(sheet, encoding=decoded.encoding), garbled)


def _chosen(path: Path, sheets: list[Sheet], tab: str | None, fitness: Callable[[Sheet], int]) -> Sheet:
    if tab:
        fitting = [sheet for sheet in sheets if sheet.name.lower() == tab.lower()]
    else:
        fitting = [sheet for sheet in sheets if fitness(sheet)]
    if len(fitting) > 1 or (tab and not fitting):
        names = listed(sheet.name for sheet in sheets)
        raise UsageError(f"{path.name} has the sheets {names}\nSay which with --sheet.")
    return fitting[0] if fitting else Sheet([])
