"""Arithmetic on numbers that may depend on the character, and its limits."""

from collections.abc import Callable
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Logic, Open

_ELSEWHERE = "say it another way, or move it to a rule with at creation: yes, which is worked out for each character"


def unprovable(reason: str, span: Span) -> MistakeError:
    return mistake("unprovable", f"I cannot prove anything about this: {reason}", span, _ELSEWHERE)


def amount(value: Any, span: Span) -> Logic:
    if value is not None and not isinstance(value, int | Open):
        raise unprovable("what it picks by looking at the character must be a number, yes or no", span)
    return value or 0


def cases(options: list[tuple[Logic, Any]], otherwise: Any, span: Span) -> Logic:
    """The value of the first case whose condition holds."""
    live = [(condition, value) for condition, value in options if condition]
    if len(live) > limits.SOLVER_CASES:
        raise unprovable(f"it splits into more than {limits.SOLVER_CASES} cases", span)
    result = amount(otherwise, span)
    for condition, value in reversed(live):
        result = logic.choice(condition, amount(value, span), result)
    return result


def provided(condition: Logic, worth: Logic) -> tuple[int, Logic]:
    """A term of a sum that counts only on a condition."""
    return (worth, condition) if isinstance(worth, int) else (1, logic.choice(condition, worth, 0))


def multiply(left: Logic, right: Logic, span: Span) -> Logic:
    if isinstance(right, int) or (not isinstance(left, int) and logic.options_in(left)):
        left, right = right, left
    product = _for_each_value(left, span, lambda factor: logic.total([(factor, right)]))
    if max(map(abs, logic.extent(product))) > (limits.NUMBER if isinstance(product, int) else limits.SOLVER_WEIGHT):
        raise mistake("too-large", "this comes to too large a number", span)
    return product


def divide(dividend: Logic, divisor: Logic, rounding: str, span: Span) -> Logic:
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
    above = [(logic.at_least(number, value), result(value)) for value in range(highest, lowest, -1)]
    return cases(above, result(lowest), span)


def refuse_unwieldy(condition: Logic, span: Span) -> None:
    """The solver adds in 32 bits, and spells out each value that a rounded or chosen part of a sum can take."""
    pending = [condition]
    for node in pending:
        if isinstance(node, logic.Sum) and (node.terms[1:] or isinstance(node.terms[0][1], logic.Tally)):
            lowest, highest = logic.extent(node)
            spelt_out = (
                part
                for _, part in node.terms
                if isinstance(part, logic.Least | logic.Most | logic.Choice | logic.Quotient)
            )
            if highest - lowest > limits.SOLVER_WEIGHT or any(
                len(logic.possible_values(part)) > limits.SOLVER_VALUES for part in spelt_out
            ):
                raise unprovable("its numbers range too widely", span)
        pending += logic.parts_of(node)
