"""Shows the arithmetic behind a condition that does not hold."""

from collections.abc import Callable, Iterator

from rulewright.base.english import listed, shortened
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Keyed, Value, Variables, typed_as
from rulewright.model.entries import Entry
from rulewright.model.terms import And, Compare, Constant, If, Negation, Or, Quantity, Reference, Term


def shown(value: Value, evaluator: Evaluator, name_of: Callable[[str], str] | None = None) -> str:
    if isinstance(value, Keyed):
        sides = [[shown(side, evaluator, name_of) for side in pair] for pair in value.items()]
        pairs = [f"{key.rstrip('_')}: {item}" for key, item in sides]
        return "{" + "; ".join(pairs) + "}"
    if isinstance(value, tuple):
        return listed(shown(item, evaluator, name_of) for item in value) or "none"
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "nothing"}[value]
    if isinstance(value, str) and evaluator.catalogue.holds(value):
        return (name_of or evaluator.catalogue.name)(value)
    return typed_as(value) or str(value)


def working(entry: Entry, condition: Term, evaluator: Evaluator, variables: Variables) -> str:
    """Returns the entry's own `message`, or else the value of each side of each comparison that fails."""
    if message := entry.items("message"):
        return "".join(shown(evaluator.evaluate(part, variables), evaluator) for part in message)
    values = {}
    for failed in _failed_comparisons(condition, evaluator, variables):
        for side in (failed.left, failed.right):
            if not isinstance(side, Constant | Quantity | Reference):
                values[_named(side, evaluator, variables)] = evaluator.evaluate(side, variables)
    return ", ".join(f"{name} is {shown(value, evaluator)}" for name, value in values.items())


def _named(term: Term, evaluator: Evaluator, variables: Variables) -> str:
    from rulewright.model.trees import in_words  # late, since a clean check puts nothing into words

    return shortened(in_words(term, evaluator.catalogue, shown(variables.get("it", "it"), evaluator)), 100)


def _failed_comparisons(term: Term, evaluator: Evaluator, variables: Variables) -> Iterator[Compare]:
    if evaluator.evaluate(term, variables):
        return
    match term:
        case (Compare() as failed) | Negation(part=Compare() as failed):
            yield failed
        case And() | Or():
            for part in term.parts:
                yield from _failed_comparisons(part, evaluator, variables)
        case If():
            branch = term.then if evaluator.evaluate(term.condition, variables) else term.otherwise
            yield from _failed_comparisons(branch, evaluator, variables) if branch else ()
