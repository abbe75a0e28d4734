"""One kind's entries as CSV that `import` reads back."""

import csv
import io
import re

from rulewright.base.cells import EMPTY_LIST, guarded, is_set_as_a_heading, padded, speaks_of_a_total
from rulewright.base.names import as_written, fold, spaced
from rulewright.emit.book import Book
from rulewright.emit.language import Language
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.kinds import (
    ChoiceField,
    DecimalField,
    DeclaredField,
    ListField,
    ReferenceField,
    TextField,
    Value,
    is_blank,
)

_PROSE_KEYS = ("page", "summary", "text", "gm_text", "note")
_LISTS_OF_ENTRIES = ("excludes", "may_not_combine_with", "supersedes", "grants", "settings")


def csv_text(book: Book, kind: str) -> str:
    writer = _Cells(book)
    declared = book.fields(kind)
    rows = [writer.row(id) for id in book.by_kind.get(kind, ())]
    # A rated entry has the cells of an option only if it requires, excludes or grants.
    keys = max(rows, key=len) if rows else ["name", *declared]
    used = [key for key in keys if key == "name" or key in declared or any(row.get(key) for row in rows)]
    out = io.StringIO()
    # Every cell is quoted, so that none splits into a formula where the spreadsheet expects another separator.
    table = csv.writer(out, quoting=csv.QUOTE_ALL)
    table.writerow(map(spaced, used))
    table.writerows([row.get(key, "") for key in used] for row in rows)
    return out.getvalue()


class _Cells:
    """A cell that holds one text or one name needs no quotes."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.language = Language(book)
        self.names = {self.language.reference_name(id).lower() for id in book.entries}

    def row(self, id: str) -> dict[str, str]:
        """Returns an entry's cells by key, in the order of the columns."""
        entry = self.book.entry(id)
        name = self.language.reference_name(id)
        cells = {"name": guarded(name), "id": guarded(_id(id, name))}
        for key, field in self.book.fields(entry.kind).items():
            cells[key] = self._declared(entry.declared[key], field)
        for key, text in self._built_in(entry).items():
            cells.setdefault(key, guarded(text))
        for key in _PROSE_KEYS:
            cells.setdefault(key, "" if entry.get(key) is None else _text(str(entry.get(key))))
        return cells

    def _built_in(self, entry: BundledEntry) -> dict[str, str]:
        cells = self.language.fields(entry)
        if entry.fallback:
            cells["fallback"] = self._name(entry.fallback)
        for key in cells.keys() & _LISTS_OF_ENTRIES:
            cells[key] = self._list(cells[key])
        if self._is_other_name(cells.get("requires", "")):
            cells["requires"] = f"({cells['requires']})"
        return cells

    def _declared(self, value: Value, field: DeclaredField) -> str:
        match field.type:
            case ListField() if is_blank(value) and not is_blank(field.default):
                return EMPTY_LIST
            case _ if is_blank(value):
                return ""
            case TextField() | ChoiceField():
                return _text(str(value))
            case DecimalField() if re.fullmatch(r"-\d+\.\d+", str(value)):
                return str(value)  # a spreadsheet takes it for the number that it is
            case ReferenceField():
                return guarded(self._name(str(value)))
            case ListField():
                return guarded(self._list(self.language.value(value, field.type)))
            case _:
                return guarded(self.language.value(value, field.type))

    def _name(self, id: str) -> str:
        written = self.language.name(id)
        return self.language.reference_name(id) if written.startswith('"') else written

    def _list(self, text: str) -> str:
        """A last comma keeps the list of Sword and Axe apart from an entry called "Sword, Axe"."""
        return f"{text}," if self._is_other_name(text) else text

    def _is_other_name(self, text: str) -> bool:
        """Whether several items, or a condition, happen to spell an entry's name, which `import` would prefer."""
        return text.lower() in self.names and as_written(text) != text


def _id(id: str, name: str) -> str:
    """`import` never skips a row that has an id, so one is given where the name could pass for a sheet's layout."""
    slug = id.rpartition(".")[2]
    could_be_layout = speaks_of_a_total(name) or is_set_as_a_heading(name) or name == "name"
    return slug if could_be_layout or slug != fold(name) else ""


def _text(text: str) -> str:
    is_padded = not text or (text != text.strip() and "\n" not in text)
    return padded(text) if is_padded else guarded(text)
