"""Shows the arithmetic behind a condition that does not hold."""

from collections.abc import Iterator
from typing import Any

from rulewright.base.english import listed, shortened
from rulewright.formulas.evaluate import Evaluator, Variables
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term


def shown(value: Any, evaluator: Evaluator) -> str:
    if isinstance(value, dict):
        return (
            "{" + "; ".join(f"{shown(key, evaluator)}: {shown(item, evaluator)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, tuple):
        return listed(shown(item, evaluator) for item in value) or "none"
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "nothing"}[value]
    return evaluator.entries[value].name if value in evaluator.entries else str(value)


def working(entry: Entry, condition: Term, evaluator: Evaluator, variables: Variables) -> str:
    """The entry's own `message`, or else the value of each side of each comparison that fails."""
    if message := entry.items("message"):
        return "".join(shown(evaluator.evaluate(part, variables), evaluator) for part in message)
    sides = (side for failed in _failed_comparisons(condition, evaluator, variables) for side in failed.parts)
    values = {
        _named(side, evaluator, variables): evaluator.evaluate(side, variables)
        for side in sides
        if side.op not in (Op.CONSTANT, Op.REFERENCE)
    }
    return ", ".join(f"{name} is {shown(value, evaluator)}" for name, value in values.items())


def _named(term: Term, evaluator: Evaluator, variables: Variables) -> str:
    return (
        shown(variables["it"], evaluator)
        if term.span.text == "it" and term.op is Op.RATING and "it" in variables
        else shortened(term.span.text)
    )


def _failed_comparisons(term: Term, evaluator: Evaluator, variables: Variables) -> Iterator[Term]:
    if evaluator.evaluate(term, variables):
        return
    if term.op is Op.COMPARE:
        yield term
    elif term.op is Op.NOT and term.parts[0].op is Op.COMPARE:
        yield term.parts[0]
    elif term.op in (Op.ALL, Op.ANY):
        for part in term.parts:
            yield from _failed_comparisons(part, evaluator, variables)
    elif term.op is Op.IF:
        yield from _failed_comparisons(
            term.parts[1 if evaluator.evaluate(term.parts[0], variables) else 2], evaluator, variables
        )
