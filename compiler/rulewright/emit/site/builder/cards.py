"""What a player is shown of each entry in one setting. types.d.ts has the shapes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from rulewright.base.memo import Memo
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer, label
from rulewright.emit.markup import plain_markup
from rulewright.emit.prose import Html
from rulewright.model.bundle.entries import BundledEntry, FormulaEntry, OptionEntry
from rulewright.model.bundle.kinds import AmountField, DecimalField, NumberField
from rulewright.model.bundle.whole import Bundle

as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=vars).encode
_SAID_OF_OPTIONS = ("requires", "times", "grants", "excludes", "may_not_combine_with")


class LinkedBook(Book):
    """A setting's book that knows each entry's page."""

    def __init__(self, bundle: Bundle, paths: Mapping[str, str]) -> None:
        super().__init__(bundle)
        self._paths = paths

    def path(self, id: str) -> str | None:
        return self._paths.get(id)


def cards_of(ids: Iterable[str], book: LinkedBook, fields_in_rules: Sequence[str], memo: Memo) -> dict[str, str]:
    """Returns them as JSON. Most entries read the same in most settings, and are described once."""
    costs = {kind: _numbers_among(fields_in_rules, kind, book) for kind in book.by_kind}
    return {id: memo.read(_card, book, id, costs[book.entry(id).kind]) for id in ids}


def linked(book: LinkedBook) -> Describer:
    def link(id: str, words: str) -> str:
        path = book.path(id)
        return f'<a href="../{path}">{escape(words)}</a>' if path else escape(words)

    return Describer(book, Html(book, link).markup)


def without_links(book: Book) -> Describer:
    return Describer(book, Html(book, lambda _, words: escape(words)).markup)


def summary(id: str | None, describer: Describer) -> str:
    return describer.cell((id,), "summary") if id else ""


def _card(book: LinkedBook, id: str, costs: Sequence[str]) -> str:
    entry, unlinked = book.entry(id), without_links(book)
    card: dict[str, object] = {**_bare(entry), "path": book.path(id), "summary": summary(id, linked(book))}
    if book.kind(entry.kind).role != "built-in":
        facts, fields = unlinked.mechanics(id), book.fields(entry.kind)
        card["facts"] = list(facts.values())
        unsaid = [key for key in costs if entry.declared[key] and key not in " ".join(facts).split()]
        card["costs"] = [(label(key, fields), unlinked.cell((id,), key)) for key in unsaid]
    if isinstance(entry, OptionEntry):
        unsaid = [
            *entry.declared,
            "times" if entry.times == 1 else "",
            "requires" if entry.requires is False else "",
        ]
        said = [key for key in _SAID_OF_OPTIONS if key not in unsaid]
        card["ties"] = [(label(key), words) for key in said if (words := unlinked.cell((id,), key))]
        plain = plain_markup(book)
        card["clashes"] = [(one.id, plain.inline(one.when or "", entry.links)) for one in entry.may_not_combine_with]
    if isinstance(entry, FormulaEntry):
        card |= {"sheet": entry.sheet, "is_tracker": entry.tracker}
    return as_json({key: value for key, value in card.items() if value})


def _numbers_among(keys: Sequence[str], kind: str, book: Book) -> tuple[str, ...]:
    fields = book.fields(kind).items()
    return tuple(
        key for key, field in fields if key in keys and isinstance(field.type, NumberField | DecimalField | AmountField)
    )


def bare_card(entry: BundledEntry) -> str:
    """Returns enough to know an entry by, as JSON."""
    return as_json(_bare(entry))


def _bare(entry: BundledEntry) -> Mapping[str, object]:
    others = {"aliases": entry.aliases, "reference_name": entry.reference_name, "was": entry.was}
    return {"name": entry.name, "kind": entry.kind, **{key: value for key, value in others.items() if value}}
