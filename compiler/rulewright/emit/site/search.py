"""The data that the site's scripts load. It is written as scripts, since a page opened from disk cannot fetch."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from string import ascii_lowercase, digits

from rulewright.base.english import ranges, shortened
from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book, Section
from rulewright.emit.markup import Markup, plain_markup
from rulewright.emit.prose import heading_id
from rulewright.emit.site.library import Library, shelf_path
from rulewright.model.bundle.entries import BundledEntry, CharacterEntry, OptionEntry, TableEntry, family_of
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.prose import headings

_LINK_TARGET = re.compile(r"\]\([^)]*\)")
_MARKS = re.compile(r"[*`]|!?\[")
_FIELD_KEY = re.compile("[a-z0-9_]+")
_TOO_SHORT = frozenset(
    "".join(word)
    for signs in (ascii_lowercase, digits)
    for length in range(3)
    for word in product(signs, repeat=length)
)


def views_script(library: Library) -> str:
    masks = {
        path: f"{library.masks[id]:x}"
        for id, path in library.paths.items()
        if library.masks[id] != library.everywhere and id not in library.settings
    }
    views = [
        {"query": choice.query, "setting": library.slug(choice.setting), "tl": ranges(book.bundle.levels)}
        for choice, book in zip(library.choices, library.books, strict=True)
    ]
    return _script("views", {"each": views, "opening": library.opening, "masks": masks})


def search_script(library: Library) -> str:
    """Returns the index. assets/search.js names the parts of a record."""
    reasons: dict[str, int] = {}  # each with its number
    records: list[list[object]] = [
        [shelf_path(shelf), shelf.title, "list", "", "", "", f"{library.mask_of(library.by_kind[kind]):x}", "", {}]
        for kind, shelf in library.shown_shelves.items()
    ]
    memo = library.memo.between_runs
    for id in (id for section in library.menu for id in _listed(section, library)):
        usual, in_other_views = memo.read(_record, library, id)
        absences = {reasons.setdefault(why, len(reasons)): f"{views:x}" for why, views in library.absences(id).items()}
        records.append([*usual, absences, *in_other_views])
    for id in (id for section in library.menu for id in section.chapters):
        records += memo.read(_sections, library, id)
    return _script("index", {"records": records, "reasons": list(reasons)})


def _record(library: Library, id: str) -> tuple[list[object], list[object]]:
    """Returns the parts that stand before the reasons why it is left out, and those that follow them."""
    entry, versions, plain = library.at_opening(id), library.versions(id), plain_markup(library)
    summary = _summary(entry, plain)
    names = dict.fromkeys([entry.name, *library.names(id), entry.reference_name or entry.name, *entry.aliases])
    aliases, words = ", ".join(list(names)[1:]), _other_words(id, summary, library, plain)
    family = family_of(entry)
    family_name = family.name if family else ""
    mask = library.everywhere if id in library.settings else library.everywhere & ~versions.absent
    in_other_views: list[object] = [
        [f"{views:x}", version.name, _summary(version, plain)]
        for version, views in versions.each
        if (version.name, version.summary) != (entry.name, entry.summary)
    ]
    usual: list[object] = [library.path(id), entry.name, spaced(entry.kind), aliases, summary, words]
    return [*usual, f"{mask:x}", family_name], in_other_views


def _summary(entry: BundledEntry, plain: Markup) -> str:
    return shortened(_prose(entry.summary or "", entry, plain), 140)


def _sections(library: Library, chapter: str) -> list[list[object]]:
    """Returns a record for each of a chapter's headings, which leads straight to it."""
    masks: dict[tuple[str, str], int] = {}
    for version, mask in library.versions(chapter).each:
        for heading in headings(version.text or ""):
            masks[heading.words, heading.anchor] = masks.get((heading.words, heading.anchor), 0) | mask
    path, place = library.path(chapter), f"In {library.name(chapter)}."
    return [
        [f"{path}#{heading_id(anchor)}", words, "section", "", place, "", f"{mask:x}", "", {}]
        for (words, anchor), mask in masks.items()
    ]


def _listed(section: Section, book: Book) -> list[str]:
    return [*section.chapters, *(id for shelf in section.shelves for id in book.by_kind[shelf.kind])]


def _prose(text: str, entry: BundledEntry, plain: Markup) -> str:
    """Returns the words that a reader sees, and so not where a link leads."""
    return _MARKS.sub("", _LINK_TARGET.sub("", plain.inline(text, entry.links)))


def _other_words(id: str, summary: str, library: Library, plain: Markup) -> str:
    """Returns the words that an entry has in any view, less those of the summary and very short ones."""
    words: set[str] = set()
    seen: set[str] = set()
    for version, _ in library.versions(id).each:
        for text in _texts(_searched(version), set()) - seen:
            seen.add(text)
            if library.holds(text):
                words.update(*map(_words_of_name, library.names(text)))
            else:
                words.update(fold(_prose(text, version, plain) if "[" in text else text).split("-"))
    return " ".join(sorted(words - _TOO_SHORT - set(fold(summary).split("-"))))


@lru_cache(maxsize=1 << 12)
def _words_of_name(name: str) -> tuple[str, ...]:
    """Besides its own two words, "Spear, Long" has "spearlong" and "longspear"."""
    parts = fold(name).split("-")
    return *parts, "".join(parts), "".join(parts[::-1]) if len(parts) == 2 else ""


@lru_cache(maxsize=1 << 12)
def _is_field_key(key: str) -> bool:
    return bool(_FIELD_KEY.fullmatch(key))


def _searched(entry: BundledEntry) -> tuple[object, ...]:
    shown = (entry.summary, entry.text, entry.gm_text, entry.note, entry.tags, entry.declared)
    match entry:
        case OptionEntry():
            return *shown, *(grant.id for grant in entry.grants)
        case CharacterEntry():
            return *shown, *entry.ratings, entry.options, entry.granted, *(entry.gear or ())
        case TableEntry():
            return *shown, *(row.result for row in entry.rows)
    return shown


def _texts(values: Iterable[object], found: set[str]) -> set[str]:
    """Adds the texts, choices and ids in the values, at any depth, and the names of the flags that are set."""
    for value in filter(None, values):
        if isinstance(value, str):
            found.add(value)
        elif isinstance(value, ExactValue):
            found.add(value.text)
        elif isinstance(value, tuple):
            _texts(value, found)
        elif isinstance(value, dict):
            found.update([key for key, item in value.items() if item is True or not _is_field_key(key)])
            _texts(value.values(), found)
    return found


def _script(name: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"(window.rulewright ??= {{}}).{name} = {text};\n"
