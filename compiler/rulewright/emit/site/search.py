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
    """Returns the index. A record is a path, name, kind, aliases, summary, other words, mask of views, and family."""
    book = library.book
    plain = Describer(book, plain_markup(book))
    records: list[list[str]] = [
        [shelf_path(shelf), shelf.title, "list", "", "", "", f"{library.mask_of(book.by_kind[kind]):x}", ""]
        for kind, shelf in book.shown_shelves.items()
    ]
    for id, path in library.paths.items():
        entry = book.entries[id]
        if isinstance(entry, ListingEntry) or (entry.kind in book.shelves and not book.shelves[entry.kind].is_shown):
            continue
        summary = shortened(re.sub(r"[*`]", "", plain.cell((id,), "summary")), 140)
        aliases, words = ", ".join(entry.aliases), _other_words(id, summary, library)
        family = family_of(entry)
        mask, family_name = f"{library.masks[id]:x}", family.name if family else ""
        records.append([path, entry.name, spaced(entry.kind), aliases, summary, words, mask, family_name])
    return _script("index", records)


def _other_words(id: str, summary: str, library: Library) -> str:
    """Returns the words that an entry has in any view, less those of the summary and very short ones."""
    words: set[str] = set()
    for version, _ in library.versions[id]:
        for value in (version.summary, version.text, version.note, *version.tags, *version.kind_fields().values()):
            if isinstance(value, str) and value not in library.book.entries:
                words.update(fold(value).split("-"))
    words -= set(fold(summary).split("-"))
    return " ".join(sorted(word for word in words if len(word) > 2 or not word.isascii()))


def _script(name: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"(window.rulewright ??= {{}}).{name} = {text};\n"
