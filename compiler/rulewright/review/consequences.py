"""What a change does to each setting: what it gains and loses, and who can take what."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from rulewright.base.english import listed, plural
from rulewright.base.names import spaced
from rulewright.emit.book import Book
from rulewright.formulas import logic
from rulewright.formulas.logic import Has
from rulewright.logic.theory import RulePart, Theory
from rulewright.model.builtin import traits_of
from rulewright.model.bundle.entries import family_of
from rulewright.proofs.proof import Proof
from rulewright.proofs.questions import NoCharacter
from rulewright.proofs.search import decide, find_character
from rulewright.views.view import View

_MOST_IDENTITIES = 60
_MOST_DEPENDANTS = 300


@dataclass(frozen=True)
class Consequence:
    setting: str | None
    message: str
    entries: tuple[str, ...]


def gains_and_losses(old: Proof, new: Proof, ids: Mapping[str, str], book: Book) -> Iterator[Consequence]:
    """Of entries that exist on both sides, grouped by the root of why they are, or were, left out."""
    setting = new.view.filter.setting
    if setting is None:
        for was, verb in ((True, "can no longer be taken"), (False, "can now be taken")):
            flipped = (
                now
                for id, now in ids.items()
                if id in old.last.theory.requires
                and now in new.last.theory.requires
                and old.is_obtainable(id) == was != new.is_obtainable(now)
            )
            yield from (
                Consequence(None, f"{book.name(id)} {verb} by anyone" if was else f"{book.name(id)} {verb}", (id,))
                for id in flipped
            )
        return
    lost: dict[tuple[str, str], list[str]] = defaultdict(list)
    gained: dict[tuple[str, str], list[str]] = defaultdict(list)
    for id, now in ids.items():
        if traits_of(book.entries[now].kind).is_rules:
            if id in old.view.entries and now in new.view.left_out:
                lost[_root(now, new.view)].append(now)
            elif id in old.view.left_out and now in new.view.entries:
                gained[_root(id, old.view)].append(now)
    title = new.view.title
    for (banned, reason), entries in lost.items():
        others = [id for id in entries if book.name(id) != banned]
        if banned and others:
            yield Consequence(setting, f"banning {banned} removes {_tally(others, book)} from {title}", tuple(entries))
        else:
            yield Consequence(setting, f"{title} loses {_tally(entries, book)}: {reason}", tuple(entries))
    for (banned, reason), entries in gained.items():
        cause = f"now that it allows {banned}" if banned else f"left out until now ({reason})"
        yield Consequence(setting, f"{title} gains {_tally(entries, book)}, {cause}", tuple(entries))


def _root(id: str, view: View) -> tuple[str, str]:
    """The name that a setting excludes, if that is what lies at the root; and the reason found there."""
    *_, (root, reason) = view.chain(id)
    if reason.ban:
        return reason.ban, "it excludes that now"
    return "", reason.brief if root == id and reason.brief else reason.text


def _tally(ids: Collection[str], book: Book) -> str:
    """By kind. A family's members are counted apart, since they only follow their subjects."""
    written = [id for id in ids if not family_of(book.entry(id))]
    if len(ids) <= 3:
        return listed(map(book.name, ids))
    kinds = Counter(book.entries[id].kind for id in written)
    parts = [
        f"{count} {spaced(kind) if count == 1 else book.shelves[kind].title if kind in book.shelves else plural(kind)}"
        for kind, count in kinds.most_common()
    ]
    members = len(ids) - len(written)
    return listed([*parts, *([f"{members} family member{'s' * (members > 1)}"] if members else [])])


def who_can_take(old: Proof, new: Proof, ids: Mapping[str, str], touched: Collection[str]) -> Iterator[Consequence]:
    """For each kind of which a character has just one, such as an ancestry: which of them gain or lose an option."""
    formerly = {now: id for id, now in ids.items()}
    both = {
        now: formerly[now]
        for now in new.last.theory.requires
        if now in formerly and new.is_obtainable(now) and old.is_obtainable(formerly[now])
    }
    if new.view.filter.setting is None:  # what only some settings have is judged there
        both = {now: id for now, id in both.items() if not new.view.everything[now].items("settings")}
    near = [option for option in _with_dependants(touched, new.last.theory) if option in both]
    if not near:
        return
    flips: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for identity in (id for id in _identities(new) if id in both):
        kind = new.view.everything[identity].kind
        options = [
            option for option in (both if identity in touched else near) if new.view.everything[option].kind != kind
        ]
        barred_now = _barred(identity, options, new)
        barred_before = _barred(both[identity], [both[option] for option in options], old)
        for option in options:
            if (option in barred_now) != (both[option] in barred_before):
                flips[option, option in barred_now].append(identity)
    view = new.view
    where = f" in {view.title}" if view.filter.setting else ""
    for (option, is_lost), identities in flips.items():
        message = (
            f"{view.name(option)} can {'no longer' if is_lost else 'now'} be taken by "
            f"{listed(map(view.name, identities), 'or' if is_lost else 'and', most=8)} characters{where}"
        )
        yield Consequence(view.filter.setting, message, (option, *identities))


def _with_dependants(touched: Collection[str], theory: Theory) -> list[str]:
    dependants: dict[str, list[str]] = defaultdict(list)
    for option in theory.requires if touched else ():
        for other in logic.options_in(theory.way_in(option)):
            dependants[other].append(option)
    found = dict.fromkeys(touched)
    pending = list(found)
    for option in pending:
        for other in dependants[option]:
            if other not in found and len(found) < len(touched) + _MOST_DEPENDANTS:
                found[other] = None
                pending.append(other)
    return pending


def _identities(proof: Proof) -> Iterator[str]:
    catalogue, theory = proof.last.view.catalogue, proof.last.theory
    for name in (name for name, kind in catalogue.kinds.items() if kind.role == "option"):
        ids = catalogue.of_kind(name)
        is_ruled = 2 <= len(ids) <= _MOST_IDENTITIES and all(
            id in theory.rules.watching or id in theory.excludes for id in ids
        )
        if (
            is_ruled
            and find_character(logic.at_least(logic.tally(ids), 2), theory, proof.last.effort) is NoCharacter.IMPOSSIBLE
        ):
            yield from ids


def _barred(identity: str, options: list[str], proof: Proof) -> Collection[str]:
    theory = proof.last.theory.with_rules([RulePart(identity, None, Has(identity))])
    return decide(options, theory, proof.last.effort, {}).impossible
