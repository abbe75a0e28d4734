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

as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=vars).encode
_SAID_OF_OPTIONS = ("requires", "times", "grants", "excludes", "may_not_combine_with")


class Cards:
    def __init__(self, paths: Iterable[tuple[str, str]], memo: Memo) -> None:
        """`paths` has each entry's page."""
        self.paths, self.memo = dict(paths), memo

    def of(self, ids: Iterable[str], book: Book, fields_in_rules: Sequence[str]) -> dict[str, str]:
        """Returns them as JSON. Most entries read the same in most settings, and are described once."""
        costs = {kind: _numbers_among(fields_in_rules, kind, book) for kind in book.by_kind}
        return {id: self.memo.read(_card, book, id, costs[book.entry(id).kind], self) for id in ids}

    def summary(self, id: str | None, book: Book, is_linked: bool = True) -> str:
        html = Html(book, self.link if is_linked else lambda _, words: escape(words))
        return Describer(book, html.markup).cell((id,), "summary") if id else ""

    def link(self, id: str, words: str) -> str:
        path = self.paths.get(id)
        return f'<a href="../{path}">{escape(words)}</a>' if path else escape(words)


def _card(book: Book, id: str, costs: Sequence[str], cards: Cards) -> str:
    linked = Describer(book, Html(book, cards.link).markup)
    unlinked = Describer(book, Html(book, lambda _, words: escape(words)).markup)
    entry = book.entry(id)
    card: dict[str, object] = {
        **_bare(entry),
        "path": cards.paths.get(id),
        "summary": linked.cell((id,), "summary"),
    }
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
