"""One kind's entries as CSV that `import` reads back."""

import csv
import io
import re

from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book, Json, field_value
from rulewright.emit.language import Language

_OPTION_KEYS = ("requires", "excludes", "may_not_combine_with", "supersedes", "grants")
_CLOSING_KEYS = ("tl", "settings", "optional", "fallback", "aliases", "was", "tags", "page", "summary", "text", "note")
_RUNS_AS_FORMULA = re.compile(r"(?!-\d+$)'*[=+\-@\t＝＋－＠]")


def csv_text(book: Book, kind: str) -> str:
    language = Language(book)
    declared = book.kinds[kind]["fields"]

    def cell(id: str, entry: Json, key: str) -> str:
        if key == "id":
            return "" if (slug := id.rpartition(".")[2]) == fold(entry["name"]) else slug
        value = field_value(entry, key)
        if value in (None, [], {}) or (key == "optional" and not value):
            return ""
        if (
            declared[key]["type"] in ("text", "choice")
            if key in declared
            else key in ("name", "summary", "text", "note", "page")
        ):
            return str(value)
        written = language.value(value, declared[key]) if key in declared else language.field(entry, key)
        return book.name(value) if isinstance(value, str) and written.startswith('"') else written

    keys = ["name", "id", *declared, *_OPTION_KEYS, *_CLOSING_KEYS]
    rows = [{key: cell(id, book.entries[id], key) for key in keys} for id in book.by_kind.get(kind, ())]
    used = [key for key in keys if key == "name" or key in declared or any(row[key] for row in rows)]
    out = io.StringIO()
    # Every cell is quoted, so that none splits into a formula where the spreadsheet expects another separator.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(map(spaced, used))
    writer.writerows(["'" * bool(_RUNS_AS_FORMULA.match(row[key])) + row[key] for key in used] for row in rows)
    return out.getvalue()
