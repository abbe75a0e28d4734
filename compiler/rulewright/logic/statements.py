"""Demands in words, each with its place."""

from collections.abc import Iterable
from typing import assert_never

from rulewright.base.diagnostics import Label
from rulewright.base.source import Span
from rulewright.logic.theory import Demand, Exclusion, Grant, Requirement, RulePart
from rulewright.model.terms import Flag, Guarded, Term
from rulewright.views.view import View


def stand_in(option: str, role: str) -> str:
    """Returns an id for a made-up option that stands for some aspect of a real one, and goes by its name."""
    return f"{role} {option}"


def real(id: str) -> str:
    return id.rpartition(" ")[2]


def name(id: str, view: View) -> str:
    return view.name(real(id))


def is_bare_no(term: Term | None) -> bool:
    return isinstance(term, Flag) and not term.value


def link(demand: Demand, verb: str, other: str, span: Span | None, view: View) -> list[Label]:
    """Returns one step of a chain, or nothing if it goes without saying."""
    if demand.term is None:
        return []
    return [Label(span or demand.term.span, f"{name(demand.owner, view)} {verb} {name(other, view)}")]


def state(demands: Iterable[Demand], view: View) -> tuple[Label, ...]:
    return tuple(Label(demand.term.span, _words(demand, demand.term, view)) for demand in demands if demand.term)


def _words(demand: Demand, term: Term, view: View) -> str:
    owner = name(demand.owner, view)
    match demand:
        case RulePart():
            subject = f", for {view.name(demand.subject)}" if demand.subject else ""
            return f"the rule {owner}{subject}: {view.in_words(term, demand.subject)}"
        case Requirement():
            return f"{owner} can only be granted" if is_bare_no(term) else f"{owner} requires {view.in_words(term)}"
        case Exclusion():
            return f"{owner} {demand.verb} {name(demand.other, view)}"
        case Grant():
            condition = f" if {view.in_words(term.guard)}" if isinstance(term, Guarded) else ""
            return f"{owner} grants {name(demand.other, view)}{condition}"
        case _:
            assert_never(demand)
