"""Arithmetic on numbers that may depend on the character, and its limits."""

from collections.abc import Callable

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Choice, Extremum, Least, Logic, Most, Quotient, Sum, Tally
from rulewright.formulas.values import amount, stepwise, unprovable
from rulewright.model.terms import Rounding


def provided(condition: Logic, worth: Logic) -> tuple[int, Logic]:
    """Returns a term of a sum that counts only on a condition."""
    return (worth, condition) if isinstance(worth, int) else (1, logic.choice(condition, worth, 0))


def multiply(left: Logic, right: Logic, span: Span) -> Logic:
    if isinstance(right, int) or (not isinstance(left, int) and logic.options_in(left)):
        left, right = right, left
    product = _for_each_value(left, span, lambda factor: logic.total([(factor, right)]))
    if max(map(abs, logic.extent(product))) > (limits.NUMBER if isinstance(product, int) else limits.SOLVER_WEIGHT):
        raise mistake("too-large", "this comes to too large a number", span)
    return product


def divide(dividend: Logic, divisor: Logic, rounding: Rounding, span: Span) -> Logic:
    def by(known: int) -> Logic:
        if known == 0:
            help = "" if isinstance(divisor, int) else "keep it above zero, as in max(…, 1)"
            raise mistake("division-by-zero", "this is 0, and nothing can be divided by 0", span, help)
        sign, size = (1, known) if known > 0 else (-1, -known)
        lift = {"down": 0, "up": size - 1, "nearest": size // 2}[rounding]
        return logic.quotient(logic.total([(sign, dividend), (1, lift)]), size)

    return _for_each_value(divisor, span, by)


def _for_each_value(number: Logic, span: Span, result: Callable[[int], Logic]) -> Logic:
    """Ratings are fixed before any option is taken, so a number made of them can be treated one value at a time."""
    if isinstance(number, int):
        return result(number)
    if logic.options_in(number):
        raise unprovable("it multiplies or divides by a number that depends on the character's options", span)
    lowest, highest = logic.extent(number)
    if highest - lowest > limits.SOLVER_CASES:
        raise unprovable(f"it splits into more than {limits.SOLVER_CASES} cases", span)
    return amount(stepwise(number, [(value, result(value)) for value in range(lowest, highest + 1)], span))


def refuse_unwieldy(condition: Logic, span: Span) -> None:
    """The solver adds in 32 bits, and spells out each value that a rounded or chosen part of a sum can take."""
    for node, _ in logic.nodes(condition):
        if not isinstance(node, Sum):
            continue
        parts = [part for _, part in node.terms]
        if len(parts) == 1 and not isinstance(parts[0], Tally):
            continue
        lowest, highest = logic.extent(node)
        spelt_out = [part for part in parts if isinstance(part, Least | Most | Choice | Quotient | Extremum)]
        has_too_many = any(len(logic.possible_values(part)) > limits.SOLVER_VALUES for part in spelt_out)
        if has_too_many or highest - lowest > limits.SOLVER_WEIGHT:
            raise unprovable("its numbers range too widely", span)
