"""Comparisons and look-ups on figures. What is wholly known goes to the evaluator's own functions."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeGuard

from rulewright.base.source import NOWHERE
from rulewright.bundle.builder.figures import Figure, Figures, Later, is_numeric
from rulewright.formulas import comparing, tables
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Keyed, Value, exact
from rulewright.model.entries import Entry
from rulewright.model.terms import Range, Sign, Term


def are_known(figures: Sequence[Figure]) -> TypeGuard[Sequence[Value]]:
    return Later not in map(type, figures)


def compare(figures: Figures, sign: Sign, left: Figure, right: Figure) -> Figure:
    if not isinstance(left, Later) and not isinstance(right, Later):
        return comparing.compare(sign, left, right, NOWHERE)
    if is_numeric(left) and is_numeric(right):
        return figures.later("compare", [left, right], sign)

    def in_one_case(one: Figure, other: Figure) -> Figure:
        is_mixed = is_numeric(one) != is_numeric(other)
        return sign == "!=" if is_mixed else compare(figures, sign, one, other)

    return figures.in_each_case(in_one_case, left, right)


def contains(figures: Figures, is_text: bool, collection: Value, item: Figure) -> Figure:
    if not isinstance(item, Later):
        return comparing.contains(is_text, collection, item)
    members = collection if isinstance(collection, tuple | Keyed) else ()
    return figures.any_of(compare(figures, "=", item, member) for member in members)


def value_at(figures: Figures, pairs: Value, key: Figure) -> Figure:
    if not isinstance(key, Later):
        return tables.value_at(pairs, key, NOWHERE)
    present = pairs.items() if isinstance(pairs, Keyed) else ()
    return figures.first_of(((compare(figures, "=", key, at), item) for at, item in present), None)


def look_up(figures: Figures, evaluator: Evaluator, table: Entry, keys: Sequence[Figure]) -> Figure:
    if are_known(keys):
        return tables.look_up(table, keys, NOWHERE, evaluator.evaluate)
    if not all(is_numeric(key) for key in keys if isinstance(key, Later)):
        return figures.in_each_case(lambda *each: look_up(figures, evaluator, table, each), *keys)
    # Only a blank differs from itself.
    cases: list[tuple[Figure, Figure]] = [(compare(figures, "!=", key, key), None) for key in keys]
    fits = partial(_fits, figures)
    for row in table.rows:
        is_reached = figures.any_of(figures.all_of(map(fits, way.parts, keys)) for way in row.keys)
        cases.append((is_reached, figures.attempt(evaluator.evaluate, row.result)))
    return figures.first_of(cases, figures.failure(f"{table.name} has no row for this character"))


def _fits(figures: Figures, part: Term, key: Figure) -> Figure:
    if not isinstance(key, Later):
        return tables.fits(part, key)
    if isinstance(part, Range):
        return figures.all_of(bounds_met(figures, key, part.lowest, part.highest))
    return compare(figures, "=", key, tables.key_of(part))


def bounds_met(
    figures: Figures, number: Figure, lowest: int | Fraction | None, highest: int | Fraction | None
) -> Iterator[Figure]:
    if lowest is not None:
        yield compare(figures, ">=", number, exact(*lowest.as_integer_ratio()))
    if highest is not None:
        yield compare(figures, "<=", number, exact(*highest.as_integer_ratio()))
