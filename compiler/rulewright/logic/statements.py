"""Facts in words, each with its place."""

from rulewright.base.diagnostics import Label
from rulewright.base.source import Span
from rulewright.logic.theory import Fact, Theory
from rulewright.model.terms import Term
from rulewright.model.trees import tree
from rulewright.model.wording import Wording
from rulewright.views.view import View

IN_USE = "using "  # put before an option's id, it stands for that option being in use and not just owned


def name(id: str, theory: Theory) -> str:
    return theory.view.name(id.removeprefix(IN_USE))


def in_words(term: Term, view: View, subject: str | None = None) -> str:
    return Wording(view.name, it=view.name(subject) if subject else "it").words(tree(term, view.everything))


def link(fact: Fact, verb: str, other: str, span: Span | None, theory: Theory) -> list[Label]:
    """One step of a chain, or nothing if it goes without saying."""
    if fact.term is None:
        return []
    return [Label(span or fact.term.span, f"{name(fact.owner, theory)} {verb} {name(other, theory)}")]


def state(fact: Fact, theory: Theory) -> list[Label]:
    if fact.term is None:
        return []
    view, owner = theory.view, name(fact.owner, theory)
    if fact.form == "rule":
        subject = f", for {view.name(fact.other)}" if fact.other else ""
        return [Label(fact.term.span, f"the rule {owner}{subject}: {in_words(fact.term, view, fact.other)}")]
    if fact.other is None:
        words = in_words(fact.term, view)
        return [Label(fact.term.span, f"{owner} can only be granted" if words == "no" else f"{owner} requires {words}")]
    condition = f" if {in_words(fact.term.parts[1], view)}" if fact.form == "grants" and fact.term.parts else ""
    return [Label(fact.term.span, f"{owner} {fact.form} {name(fact.other, theory)}{condition}")]
