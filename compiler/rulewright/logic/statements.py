"""Demands in words, each with its place."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rulewright.base.diagnostics import Label
from rulewright.base.source import Span
from rulewright.formulas.logic import Has
from rulewright.logic.absences import absences, lost_gifts, shortfalls
from rulewright.logic.as_written import restored
from rulewright.logic.theory import Demand, Exclusion, Grant, Offer, Requirement, RulePart
from rulewright.model.builtin import CHARACTER
from rulewright.model.takings import entry_of, number_of
from rulewright.model.terms import Flag, Guarded, Term
from rulewright.model.walking import target
from rulewright.views.view import View


def stand_in(option: str, role: str) -> str:
    """Returns an id for a made-up option that stands for some aspect of a real one, and goes by its name."""
    return f"{role} {number_of(option)} {entry_of(option)}"


def real(id: str) -> str:
    return entry_of(id.rpartition(" ")[2])


def name(id: str, view: View) -> str:
    return view.name(real(id))


def is_bare_no(term: Term | None) -> bool:
    return isinstance(term, Flag) and not term.value


def link(demand: Demand, verb: str, other: str, span: Span | None, view: View) -> list[Label]:
    """Returns one step of a chain, or nothing if it goes without saying."""
    if demand.term is None:
        return []
    if isinstance(demand, Requirement) and entry_of(other) != other:  # its name alone would not say which taking
        return list(state([demand], view))
    remarks = []
    if verb == "requires" and view.left_out:  # the author may have written another name, or a choice
        remarks = [*restored(demand.term, real(demand.owner), view).remarks, *absences(demand.term, view, None)]
    words = f"{name(demand.owner, view)} {verb} {name(other, view)}"
    return [Label(span or demand.term.span, words + _aside(remarks))]


def state(demands: Iterable[Demand], view: View, followed: str | None = None) -> tuple[Label, ...]:
    """`followed` is a left-out entry that the next step speaks of."""
    labels = [Label(one.term.span, _words(one, one.term, view, followed)) for one in demands if one.term]
    return tuple(dict.fromkeys(labels))


def _words(demand: Demand, term: Term, view: View, followed: str | None) -> str:
    owner = name(demand.owner, view)
    match demand:
        case RulePart() if view.everything[demand.owner].kind == CHARACTER:
            as_pick = f" as a pick for {view.name(demand.subject)}" if demand.subject else ""
            times = number_of(demand.logic.option) if isinstance(demand.logic, Has) else 1
            return f"{owner} has {view.in_words(term)}{f' {times} times' if times > 1 else ''}{as_pick}"
        case RulePart():
            subject = f", for {view.name(demand.subject)}" if demand.subject else ""
            return f"the rule {owner}{subject}: {view.in_words(term, demand.subject)}"
        case Requirement():
            id = real(demand.owner)
            written, remarks = restored(term, id, view)
            if is_bare_no(written) and id not in view.catalogue.ratings:
                return f"{owner} can only be granted{_aside(lost_gifts(id, view))}"
            remarks += absences(term, view, followed)
            if not demand.logic:
                remarks += shortfalls(term, id, view)
            return f"{owner} requires {view.in_words(written, id)}{_aside(remarks)}"
        case Exclusion():
            return f"{owner} {demand.verb} {name(demand.other, view)}"
        case Grant() | Offer():
            condition = f" if {view.in_words(term.guard, real(demand.owner))}" if isinstance(term, Guarded) else ""
            given = name(demand.other, view) if isinstance(demand, Grant) else view.in_words(target(term))
            return f"{owner} grants {given}{condition}"
        case _:
            assert_never(demand)


def _aside(remarks: Sequence[str]) -> str:
    return f" ({'; '.join(remarks)})" if remarks else ""
