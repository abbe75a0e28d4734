"""What an expression comes to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from math import gcd, lcm
from typing import NamedTuple

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Logic, Open
from rulewright.model.measures import Unit, largest, printed
from rulewright.model.terms import Throw

_ELSEWHERE = "say it another way, or move it to a rule with at creation: yes, which is worked out for each character"


class Keyed(dict["Value", "Value"]):
    """A map or a record. It is never changed, and so can be an argument that a result is filed under."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


@frozen(slots=True)
class Cases:
    """A value that depends on the character, and is not sure to be a number. The first case that holds counts."""

    cases: tuple[tuple[Logic, Value], ...]


@frozen(slots=True, eq=False)
class Exact:
    """A decimal or an amount. It equals whatever has the same worth, however that was typed."""

    numerator: Logic
    denominator: int = 1
    unit: Unit | None = None  # the largest in the amounts that it came from
    text: str = ""  # if it was typed

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Exact):
            return (self.numerator, self.denominator) == (other.numerator, other.denominator)
        return self.denominator == 1 and self.numerator == other

    def __hash__(self) -> int:
        return hash(self.numerator if self.denominator == 1 else (self.numerator, self.denominator))


class Scaled(NamedTuple):
    """Numbers over one denominator, so that the solvers see only whole ones."""

    numerators: list[Logic]
    denominator: int
    unit: Unit | None

    def making(self, numerator: Logic) -> Value:
        return exact(numerator, self.denominator, self.unit)


# A str is a text or an id. None is what is blank, or not in the view.
Value = Logic | Exact | Throw | str | Keyed | Cases | tuple["Value", ...] | None
Variables = Mapping[str, Value]


def unprovable(reason: str, span: Span) -> MistakeError:
    return mistake("unprovable", f"I cannot prove anything about this: {reason}", span, _ELSEWHERE)


def one_of(cases: Iterable[tuple[Logic, Value]], span: Span) -> Value:
    """Returns the value of the first case that holds, as logic if they are all numbers."""
    live: list[tuple[Logic, Value]] = []
    for condition, value in cases:
        if condition and not (live and isinstance(live[-1][0], int)):
            live.append((condition, value))
    if len(live) > limits.SOLVER_CASES + 1:
        raise unprovable(f"it splits into more than {limits.SOLVER_CASES} cases", span)
    if len(live) == 1:
        return live[0][1]
    split = Cases(tuple(live))
    return number(split) if all(isinstance(value, Logic | Exact) for _, value in live) else split


def stepwise(key: Logic, results: Iterable[tuple[int, Value]], span: Span) -> Value:
    """Returns the result for a number. Each is given with the value from which it holds, in rising order.

    Thresholds, unlike ranges, keep a number that is still growing between its earlier value and its final one.
    """
    steps = [next(run) for _, run in groupby(results, key=lambda result: (result[1], isinstance(result[1], bool)))]
    cases = [(logic.at_least(key, start), value) for start, value in reversed(steps[1:])]
    return one_of([*cases, (True, steps[0][1])], span)


def in_each_case(work: Callable[..., Value], span: Span, *values: Value) -> Value:
    """Returns `work(*values)`, which is given no value that is still split into cases."""
    for at, value in enumerate(values):
        if isinstance(value, Cases):
            before, after = values[:at], values[at + 1 :]
            return one_of([(when, in_each_case(work, span, *before, one, *after)) for when, one in value.cases], span)
    return work(*values)


def amount(value: Value) -> Logic:
    """Returns a number or a condition as it counts in arithmetic, where a blank is 0."""
    if isinstance(value, int):
        return value
    if not isinstance(value, Cases):
        return value if isinstance(value, Open) else 0
    *others, (_, last) = value.cases
    result = amount(last)
    for condition, one in reversed(others):
        result = logic.choice(condition, amount(one), result)
    return result


def exact(numerator: Logic, denominator: int, unit: Unit | None = None) -> Value:
    if isinstance(numerator, int):
        shared = gcd(numerator, denominator)
        numerator, denominator = numerator // shared, denominator // shared
    return numerator if denominator == 1 and unit is None else Exact(numerator, denominator, unit)


def scaled(values: Iterable[Value]) -> Scaled:
    numbers = [value if isinstance(value, int) else number(value) for value in values]
    parts = [one for one in numbers if isinstance(one, Exact)]
    if not parts:
        return Scaled([amount(one) for one in numbers], 1, None)
    denominator = lcm(*(part.denominator for part in parts))
    numerators = []
    for one in numbers:
        own = one if isinstance(one, Exact) else Exact(amount(one))
        factor = denominator // own.denominator
        numerators.append(own.numerator if factor == 1 else logic.total([(factor, own.numerator)]))
    return Scaled(numerators, denominator, largest(*(part.unit for part in parts)))


def number(value: Value) -> Value:
    """Returns a number that is split into cases as one number."""
    if not isinstance(value, Cases):
        return value
    conditions, values = zip(*value.cases, strict=True)
    common = scaled(values)
    return common.making(amount(Cases(tuple(zip(conditions, common.numerators, strict=True)))))


def worth(value: Value) -> Fraction | None:
    """Returns a number, a decimal or an amount that is known."""
    if isinstance(value, Exact):
        return Fraction(value.numerator, value.denominator) if isinstance(value.numerator, int) else None
    return Fraction(value) if isinstance(value, int) else None


def is_blank(value: Value) -> Logic:
    if not isinstance(value, Cases):
        return value is None
    return amount(Cases(tuple((condition, is_blank(one)) for condition, one in value.cases)))


def is_amount(value: Value) -> bool:
    """Whether it is a number, a flag or a blank, whatever the character."""
    if isinstance(value, Cases):
        return all(is_amount(one) for _, one in value.cases)
    return value is None or isinstance(value, (int, Exact, Open))


def typed_as(value: Value) -> str | None:
    """Returns how a known decimal, amount or throw of dice is printed."""
    if isinstance(value, Throw):
        return value.text
    if isinstance(value, Exact) and (size := worth(value)) is not None:
        return value.text or printed(size, value.unit)
    return None
