"""What an entry grants and offers, and at which step of its rating."""

from dataclasses import replace

from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import BundledEntry, Granted, Offered, OptionEntry

Gift = Granted | Offered


def gifts(entry: OptionEntry) -> list[Gift]:
    """Returns those that can be given in the view."""
    every: list[Gift] = [*entry.grants, *entry.offers]
    return [gift for gift in every if gift.condition is not False]


def gifts_by_step(id: str, entry: BundledEntry) -> dict[int, list[Gift]]:
    """Returns them by the rating that brings them, with the rest of their conditions; nothing if all come at 1."""
    steps: dict[int, list[Gift]] = {}
    for gift in gifts(entry) if isinstance(entry, OptionEntry) else ():
        tests = nodes.conjuncts(gift.condition)
        rest = tuple(test for test in tests if _first_step(test, id) is None)
        condition = nodes.AllOf(rest) if len(rest) > 1 else next(iter(rest), None)
        step = max(_first_step(test, id) or 1 for test in tests)
        steps.setdefault(max(step, 1), []).append(replace(gift, condition=condition))
    return dict(sorted(steps.items())) if steps.keys() - {1} else {}


def _first_step(test: nodes.Expression, id: str) -> int | None:
    rating = (nodes.Rating(nodes.Variable("it")), nodes.Rating(nodes.Reference(id)))
    match test:
        case nodes.Compare(">=", of, int(step)) | nodes.Compare("<=", int(step), of) if of in rating:
            return step
        case nodes.Compare(">", of, int(step)) | nodes.Compare("<", int(step), of) if of in rating:
            return step + 1
    return None
