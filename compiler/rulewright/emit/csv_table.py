"""One kind's entries as CSV that `import` reads back."""

import csv
import io
import re

from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book
from rulewright.emit.language import Language
from rulewright.model.bundle.kinds import ChoiceField, TextField, is_blank

_RUNS_AS_FORMULA = re.compile(r"(?!-\d+$)'*[=+\-@\t＝＋－＠]")


def csv_text(book: Book, kind: str) -> str:
    language = Language(book)
    declared = book.fields(kind)
    rows = [_cells(id, language) for id in book.by_kind.get(kind, ())]
    keys = rows[0] if rows else ["name", *declared]
    used = [key for key in keys if key == "name" or key in declared or any(row[key] for row in rows)]
    out = io.StringIO()
    # Every cell is quoted, so that none splits into a formula where the spreadsheet expects another separator.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(map(spaced, used))
    writer.writerows([_inert(row[key]) for key in used] for row in rows)
    return out.getvalue()


def _inert(cell: str) -> str:
    return f"'{cell}" if _RUNS_AS_FORMULA.match(cell) else cell


def _cells(id: str, language: Language) -> dict[str, str]:
    """Returns an entry's cells by key, in order. One that holds a single text or name needs no quotes."""
    book = language.book
    entry, slug = book.entry(id), id.rpartition(".")[2]
    cells = {"name": entry.name, "id": "" if slug == fold(entry.name) else slug}
    for key, field in book.fields(entry.kind).items():
        value = entry.declared[key]
        if is_blank(value):
            cells[key] = ""
        elif isinstance(field.type, TextField | ChoiceField):
            cells[key] = str(value)
        else:
            written = language.value(value, field.type)
            cells[key] = book.name(value) if isinstance(value, str) and written.startswith('"') else written
    cells |= language.fields(entry)
    for key in ("page", "summary", "text", "note"):
        cells[key] = "" if entry.get(key) is None else str(entry.get(key))
    if entry.fallback and cells["fallback"].startswith('"'):
        cells["fallback"] = book.name(entry.fallback)
    return cells
