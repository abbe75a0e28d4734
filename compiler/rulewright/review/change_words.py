"""The old and the new value of a field, in words."""

from rulewright.base.names import spaced
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer, held
from rulewright.emit.grids import grids
from rulewright.emit.markup import plain_markup
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.entries import CheckEntry, FormulaEntry, RollEntry, RuleEntry, TableEntry
from rulewright.model.bundle.kinds import is_blank
from rulewright.review.report import type_text


def field_texts(key: str, old: tuple[str, Book], new: tuple[str, Book]) -> list[str]:
    """Each side is an entry's id and its book. Of a table's rows, only those that differ are given."""
    id, book = new
    if key != "rows" or not isinstance(book.entry(id), TableEntry):
        return [_text(key, *old), _text(key, *new)]
    before, after = _rows(*old), _rows(*new)
    if set(before) == set(after):
        return ["; ".join(before), "; ".join(after)]
    return [_rows_missing_from(set(after), before), _rows_missing_from(set(before), after)]


def patch_history(id: str, book: Book) -> str:
    notes = []
    for revision in book.entry(id).changes:
        notes.append(
            f"{spaced(revision.field)} was {json_text(revision.was)} before {revision.setting or revision.pack}"
        )
    return "; ".join(notes) or "none"


def _rows(id: str, book: Book) -> list[str]:
    grid = next(grids(id, Describer(book, plain_markup(book))), None)
    return [f"{key}: {', '.join(filter(None, cells))}" for key, *cells in grid.rows] if grid else []


def _rows_missing_from(others: set[str], rows: list[str]) -> str:
    return "; ".join(row for row in rows if row not in others) or "no such row"


def _text(key: str, id: str, book: Book) -> str:
    entry, describer = book.entry(id), Describer(book, plain_markup(book))
    if is_blank(held(entry, key)):
        return "nothing"
    match key, entry:
        case "message", RuleEntry() | CheckEntry():
            return "; ".join(map(describer.words, entry.message or ()))
        case "shown_if", FormulaEntry() if key not in entry.declared:
            return describer.words(entry.shown_if)
        case "gives", FormulaEntry() | TableEntry():
            return type_text(entry.gives)
        case "let", FormulaEntry() | RollEntry():
            steps = entry.let
        case "outcomes", RollEntry():
            steps = entry.outcomes
        case _:
            return describer.field(entry, key)
    return "; ".join(f"{step.name}: {describer.words(step.value)}" for step in steps or ())
