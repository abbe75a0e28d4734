"""The data that the site's scripts load. It is written as scripts, since a page opened from disk cannot fetch."""

import json
import re

from rulewright.base.english import shortened
from rulewright.base.names import fold, spaced
from rulewright.emit.facts import Describer
from rulewright.emit.markup import plain_markup
from rulewright.emit.site.library import Library, shelf_path
from rulewright.model.bundle.entries import ListingEntry, family_of


def views_script(library: Library) -> str:
    masks = {
        path: f"{library.masks[id]:x}"
        for id, path in library.paths.items()
        if library.masks[id] != library.everywhere and id not in library.settings
    }
    return _script("views", {"queries": [choice.query for choice in library.choices], "masks": masks})


def search_script(library: Library) -> str:
    """A record is a path, a name, a kind, aliases, a summary, other words, the views that hold it, and its family."""
    book = library.book
    plain = Describer(book, plain_markup(book))
    records: list[list[str]] = [
        [shelf_path(shelf), shelf.title, "list", "", "", "", f"{library.mask_of(book.by_kind[kind]):x}", ""]
        for kind, shelf in book.shelves.items()
    ]
    for id, path in library.paths.items():
        entry = book.entries[id]
        if isinstance(entry, ListingEntry):
            continue
        texts = [
            value
            for version, _ in library.versions[id]
            for value in (
                version.summary,
                version.text,
                version.note,
                *version.tags,
                *version.kind_fields().values(),
            )
            if isinstance(value, str) and value not in book.entries
        ]
        summary = shortened(re.sub(r"[*`]", "", plain.cell((id,), "summary")), 140)
        words = dict.fromkeys(word for text in dict.fromkeys(texts) for word in fold(text).split("-"))
        others = " ".join(
            word for word in words.keys() - set(fold(summary).split("-")) if len(word) > 2 or not word.isascii()
        )
        family = family_of(entry)
        records.append(
            [
                path,
                entry.name,
                spaced(entry.kind),
                ", ".join(entry.aliases),
                summary,
                " ".join(sorted(others.split())),
                f"{library.masks[id]:x}",
                family.name if family else "",
            ]
        )
    return _script("index", records)


def _script(name: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"(window.rulewright ??= {{}}).{name} = {text};\n"
