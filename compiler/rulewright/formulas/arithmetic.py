"""Arithmetic on numbers that may depend on the character, and its limits."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Literal, TypeGuard

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Choice, Extremum, Has, Least, Logic, Most, Quotient, Sum, Tally
from rulewright.formulas.values import Exact, Value, amount, exact, scaled, stepwise, unprovable, worth
from rulewright.model.terms import Rounding


def provided(condition: Logic, worth: Logic) -> tuple[int, Logic]:
    """Returns a term of a sum that counts only on a condition."""
    return (worth, condition) if isinstance(worth, int) else (1, logic.choice(condition, worth, 0))


def are_known(values: Sequence[Value]) -> TypeGuard[Sequence[int]]:
    """Whether they are all plain whole numbers. Most are, and need no common denominator."""
    return {int, bool}.issuperset(map(type, values))


def add(values: Sequence[Value], span: Span) -> Value:
    if are_known(values):
        return sum(values)
    common = scaled(values)
    return _limited(common.making(logic.total((1, part) for part in common.numerators)), span)


def negate(value: Value) -> Value:
    if isinstance(value, int):
        return -value
    common = scaled([value])
    return common.making(logic.total([(-1, common.numerators[0])]))


def multiply(first: Value, second: Value, span: Span) -> Value:
    if isinstance(first, int) and isinstance(second, int) and abs(first * second) <= limits.NUMBER:
        return first * second
    one, other = scaled([first]), scaled([second])
    left, right = one.numerators[0], other.numerators[0]
    if isinstance(right, int) or (not isinstance(left, int) and _counts_options(left)):
        left, right = right, left
    product = amount(_for_each_value(left, span, lambda factor: logic.total([(factor, right)])))
    if not isinstance(product, int) and max(map(abs, logic.extent(product))) > limits.SOLVER_WEIGHT:
        raise mistake("too-large", "this comes to too large a number", span)
    return _limited(exact(product, one.denominator * other.denominator, one.unit or other.unit), span, is_product=True)


def ratio(dividend: Value, divisor: Value, span: Span) -> Value:
    above, below = scaled([dividend]), scaled([divisor])

    def by(known: int) -> Value:
        _refuse_zero(known, below.numerators[0], span)
        numerator = logic.total([(below.denominator * (1 if known > 0 else -1), above.numerators[0])])
        return exact(numerator, above.denominator * abs(known), None if below.unit else above.unit)

    return _limited(_for_each_value(below.numerators[0], span, by), span, is_product=True)


def rounded(value: Value, rounding: Rounding, span: Span) -> Logic:
    common = scaled([value])
    return (
        common.numerators[0]
        if common.denominator == 1
        else divide(common.numerators[0], common.denominator, rounding, span)
    )


def divide(dividend: Logic, divisor: Logic, rounding: Rounding, span: Span) -> Logic:
    def by(known: int) -> Logic:
        _refuse_zero(known, divisor, span)
        sign, size = (1, known) if known > 0 else (-1, -known)
        lift = {"down": 0, "up": size - 1, "nearest": size // 2}[rounding]
        return logic.quotient(logic.total([(sign, dividend), (1, lift)]), size)

    return amount(_for_each_value(divisor, span, by))


def min_or_max(which: Literal["min", "max"], values: Sequence[Value]) -> Value:
    if are_known(values):
        return int(min(values) if which == "min" else max(values))
    return best(values, partial(logic.extreme, Least if which == "min" else Most))


def best(values: Sequence[Value], found: Callable[[list[Logic]], Logic]) -> Value:
    """Returns what `found` makes of some numbers: where that is plainly one of them, that one as it was typed."""
    if are_known(values):
        return exact(found(list(values)), 1)
    common = scaled(values)
    result = common.making(found(common.numerators))
    return next((value for value in values if isinstance(value, Exact) and value == result), result)


def _refuse_zero(known: int, divisor: Logic, span: Span) -> None:
    if known != 0:
        return
    if isinstance(divisor, int):
        raise mistake("division-by-zero", "this is 0, and nothing can be divided by 0", span)
    message = "the range of this takes in 0, and nothing can be divided by 0"
    raise mistake("division-by-zero", message, span, "keep it above zero, as in max(…, 1)")


def _limited(value: Value, span: Span, is_product: bool = False) -> Value:
    if isinstance(value, Exact) and value.denominator > limits.DENOMINATOR:
        help = f"a denominator is at most {limits.DENOMINATOR:,}: round it on the way"
        raise mistake("too-large", "this comes to too fine a fraction", span, help)
    if is_product and abs(worth(value) or Fraction()) > limits.NUMBER:
        raise mistake("too-large", "this comes to too large a number", span)
    return value


def _counts_options(number: Logic) -> bool:
    """Whether it looks at more than ratings, and at how often single options are taken."""
    leaves = [node for node, _ in logic.nodes(number) if isinstance(node, Has | Tally)]
    is_of_steps = [leaf.is_chain if isinstance(leaf, Tally) else leaf.is_step for leaf in leaves]
    return not all(is_of_steps)


def _for_each_value(number: Logic, span: Span, result: Callable[[int], Value]) -> Value:
    """A number that is made of ratings has few values, and so can be treated one value at a time."""
    if isinstance(number, int):
        return result(number)
    if _counts_options(number):
        raise unprovable("it multiplies or divides by a number that depends on the character's options", span)
    lowest, highest = logic.extent(number)
    if highest - lowest > limits.SOLVER_CASES:
        raise unprovable(f"it splits into more than {limits.SOLVER_CASES} cases", span)
    return stepwise(number, [(value, result(value)) for value in range(lowest, highest + 1)], span)


def refuse_unwieldy(condition: Logic, span: Span) -> None:
    """The solver adds in 32 bits, and spells out each value that a rounded or chosen part of a sum can take."""
    for node, _ in logic.nodes(condition, in_bulk=True):
        if not isinstance(node, Sum):
            continue
        parts = [node.in_bulk] if node.in_bulk else [part for _, part in node.terms]
        if len(parts) == 1 and not isinstance(parts[0], Tally):
            continue
        lowest, highest = logic.extent(node)
        spelt_out = [part for part in parts if isinstance(part, Least | Most | Choice | Quotient | Extremum)]
        has_too_many = any(len(logic.possible_values(part)) > limits.SOLVER_VALUES for part in spelt_out)
        if has_too_many or highest - lowest > limits.SOLVER_WEIGHT:
            raise unprovable("its numbers range too widely", span)
