"""The steps of the walk through one setting."""

from collections.abc import Sequence
from typing import Literal

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.model.bundle.builder import Groundwork
from rulewright.model.bundle.entries import CharacterEntry, OptionEntry


@frozen()
class Step:
    key: str
    title: str
    sort: Literal["ratings", "options", "picks", "gear"]
    kinds: Sequence[str]
    is_main: bool = True  # the others are kept to one side, until a rule asks for them


def steps(book: Book, groundwork: Groundwork, order: Sequence[str]) -> list[Step]:
    choosable = [kind for kind in book.kinds if _is_choosable(kind, book)]
    named = [kind for kind in order if kind in choosable]
    others = sorted((kind for kind in choosable if kind not in named), key=lambda kind: _stage(kind, book))
    found = []
    for kind in (*named, *others):
        sort: Literal["ratings", "options"] = "ratings" if book.kinds[kind].role == "rated" else "options"
        found.append(Step(kind, book.kind_title(kind), sort, [kind], kind in named or not named))
    if groundwork.offers:
        givers = {book.entry(id).kind for id in groundwork.offers if id in book.entries}
        after = [at for at, step in enumerate(found, 1) if step.is_main and step.key in givers]
        found.insert(min(after, default=len(found)), Step("_picks", "Picks", "picks", [], bool(after)))
    if gear := gear_kinds(book, groundwork, order):
        found.append(Step("_gear", "Gear", "gear", gear))
    return found


def gear_kinds(book: Book, groundwork: Groundwork, order: Sequence[str]) -> list[str]:
    """Those that the pack names, that a rule or a formula looks for, or that a ready-made character carries."""
    carried = (book.entry(id).kind for one in book.each(CharacterEntry).values() for id in one.gear or ())
    kinds = dict.fromkeys([*order, *groundwork.carried, *carried])
    return [kind for kind in kinds if kind in book.by_kind and book.kinds[kind].role == "plain"]


def _is_choosable(kind: str, book: Book) -> bool:
    entries = [book.entry(id) for id in book.by_kind.get(kind, ())]
    is_open = any(not isinstance(entry, OptionEntry) or entry.requires is not False for entry in entries)
    return is_open and book.kinds[kind].role in ("rated", "option")


def _stage(kind: str, book: Book) -> int:
    """What needs nothing and grants something, as ancestries do, comes first; then ratings; then the rest."""
    entries = [entry for id in book.by_kind[kind] if isinstance(entry := book.entry(id), OptionEntry)]
    is_free = all(entry.requires in (None, True) for entry in entries)
    if book.kinds[kind].role == "rated":
        return 1 if is_free else 2
    return 0 if is_free and any(entry.grants or entry.offers for entry in entries) else 3
