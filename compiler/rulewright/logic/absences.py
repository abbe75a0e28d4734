"""Remarks on what a view lacks, which the words of a demand alone would not tell."""

from collections.abc import Iterable
from contextlib import suppress

from rulewright.base.diagnostics import MistakeError
from rulewright.base.english import counted, listed
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry
from rulewright.model.terms import (
    Compare,
    Count,
    Distinct,
    EntriesOf,
    Guarded,
    Number,
    Picks,
    RatingOf,
    Select,
    Term,
    Variable,
)
from rulewright.model.walking import references_in, target, target_id, walk
from rulewright.views.view import View

_MOST_NAMES = 5
_MOST_OFFERS = 3


def absences(term: Term, view: View, followed: str | None) -> list[str]:
    """Returns a remark on what a condition names that is left out, if anything is."""
    named = dict.fromkeys(_named_in(term, view))
    if len(named) > 1 and all(id in view.left_out for id in named):
        return ["all are left out" if len(named) > 2 else "both are left out"]
    return _left_out([id for id in named if id != followed], "", view)


def shortfalls(term: Term, owner: str, view: View) -> list[str]:
    """Returns remarks on why a count or a rating cannot get there, for a condition that nobody meets."""
    remarks = _left_out(_counted_in_whole(term, owner, view), ", which would count,", view)
    counts = [part for part in walk(term) if isinstance(part, Count)]
    for id in dict.fromkeys(named.id for named in references_in(*counts)):
        entry = view.entries.get(id)
        if entry and ("times" in entry.fields or any(amendment.key == "times" for amendment in entry.amendments)):
            remarks.append(f"{entry.name} can be taken only {'once' if entry.times == 1 else f'{entry.times} times'}")
    held_to_numbers = [part.left for part in walk(term) if isinstance(part, Compare) and isinstance(part.right, Number)]
    ratings = [part for part in held_to_numbers if isinstance(part, RatingOf)]
    for id in dict.fromkeys(named.id for named in references_in(*ratings)):
        if bounds := view.catalogue.ratings.get(id):
            remarks.append(f"{view.name(id)} is rated {bounds[0]} to {bounds[1]}")
    return remarks


def _counted_in_whole(term: Term, owner: str, view: View) -> list[str]:
    """Returns what its counts over a kind take in before anything is left out, where that needs no character."""
    parts = [part for count in walk(term) if isinstance(count, Count) for part in count.parts]
    parts += [part.selection for part in walk(term) if isinstance(part, Distinct)]
    found: list[str] = []
    for part in parts:
        if isinstance(part, Select) and isinstance(part.source, EntriesOf) and _unbound(part) <= {"it"}:
            with suppress(MistakeError):
                found += Evaluator(view.stock.whole).selected([part], {"it": owner})
    return found


def _unbound(term: Term) -> set[str]:
    used = {part.name for part in walk(term) if isinstance(part, Variable)}
    return used - {part.variable for part in walk(term) if isinstance(part, Select)}


def lost_gifts(option: str, view: View) -> list[str]:
    """Returns remarks on the ways to be given an option: those that this view has closed, `if`s, and picks."""
    givers = view.stock.givers.get(option, ())
    remarks = _left_out(givers, ", which would grant it,", view)
    for giver in (view.entries[id] for id in givers if id in view.entries):
        guards = [one.guard for one in giver.items("grants") if isinstance(one, Guarded) and target_id(one) == option]
        for guard in guards:
            if not view.names_a_secret(guard):
                remarks += [f"{giver.name} grants it if {view.in_words(guard, giver.id)}"]
            remarks += _left_out(_named_in(guard, view), "", view)
    offers = [_first_offer(option, view.entries[id], view) for id in givers if id in view.entries]
    offers = list(filter(None, offers))
    return remarks + (offers if len(offers) <= _MOST_OFFERS else [*offers[: _MOST_OFFERS - 1], "others offer it too"])


def _first_offer(option: str, giver: Entry, view: View) -> str:
    for item in giver.items("grants"):
        picks = target(item)
        if isinstance(picks, Picks) and option in picks.candidates and not view.names_a_secret(item):
            condition = f" if {view.in_words(item.guard, giver.id)}" if isinstance(item, Guarded) else ""
            return f"{giver.name} offers it, with {counted(picks.count, 'pick')}{condition}"
    return ""


def _named_in(term: Term, view: View) -> list[str]:
    """Not the members that a family's name stands for, which may be very many."""
    return [one.id for one in references_in(term) if view.everything[one.id].is_named_by(one)]


def _left_out(ids: Iterable[str], clause: str, view: View) -> list[str]:
    """Returns a remark on those of the entries that are out, if any is."""
    names = [view.name(id) for id in dict.fromkeys(ids) if id in view.left_out and id not in view.unseen]
    return [f"{listed(names, most=_MOST_NAMES)}{clause} {'are' if names[1:] else 'is'} left out"] if names else []
