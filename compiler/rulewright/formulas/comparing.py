"""Compares values, any of which may depend on the character."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from operator import eq, ge, gt, le, lt, ne

from rulewright.base import limits
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Logic, Open
from rulewright.formulas.values import Cases, Exact, Keyed, Value, in_each_case, is_amount, is_blank, scaled, unprovable
from rulewright.model.terms import Sign

_SIGNS: Mapping[Sign, Callable[[int, int], bool]] = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


def compare(sign: Sign, left: Value, right: Value, span: Span) -> Value:
    """A blank equals nothing, and is neither above nor below anything."""
    if isinstance(left, int) and isinstance(right, int):
        return _SIGNS[sign](left, right)
    if isinstance(left, str) and isinstance(right, str):
        return _compare_words(sign, left, right)
    if not (is_amount(left) and is_amount(right)):
        return in_each_case(partial(_compare_words, sign), span, left, right)
    has_blank = logic.any_of([is_blank(left), is_blank(right)])
    compared = logic.compare(sign, *scaled([left, right]).numerators)
    return logic.any_of([has_blank, compared]) if sign == "!=" else logic.all_of([logic.negation(has_blank), compared])


def _compare_words(sign: Sign, left: Value, right: Value) -> bool:
    is_same = left is not None and left == right
    return is_same if sign == "=" else sign == "!=" and not is_same


def is_same_text(left: Value, right: Value) -> bool:
    return isinstance(left, str) and isinstance(right, str) and fold(left) == fold(right)


def contains(is_text: bool, collection: Value, item: Value) -> Logic:
    if item is None or not isinstance(collection, tuple | Keyed):
        return False
    if isinstance(item, (Open, Exact)):
        return logic.any_of(logic.compare("=", *scaled([item, member]).numerators) for member in collection)
    return any(is_same_text(member, item) for member in collection) if is_text else item in collection


def distinct(items: Iterable[tuple[Logic, Value]], is_text: bool, span: Span) -> Logic:
    """Returns how many different values there are among the items that are held."""
    holders: dict[Value, list[Logic]] = {}
    for is_held, value in items:
        for condition, one in _each_value(value, span):
            key = (fold(one) or one) if is_text and isinstance(one, str) else one
            holders.setdefault(key, []).append(logic.all_of([is_held, condition]))
    return logic.total((1, logic.any_of(ways)) for ways in holders.values())


def _each_value(value: Value, span: Span) -> Iterator[tuple[Logic, Value]]:
    """Yields what a value can be, or each of its items, with the condition on which it is."""
    if isinstance(value, Cases):
        no_earlier: Logic = True
        for condition, one in value.cases:
            for inner, item in _each_value(one, span):
                yield logic.all_of([no_earlier, condition, inner]), item
            no_earlier = logic.all_of([no_earlier, logic.negation(condition)])
    elif isinstance(value, tuple):
        yield from ((True, item) for item in value)
    elif isinstance(value.numerator if isinstance(value, Exact) else value, Open):
        common = scaled([value])
        possible = logic.possible_values(common.numerators[0])
        if len(possible) > limits.SOLVER_CASES:
            raise unprovable(f"it splits into more than {limits.SOLVER_CASES} cases", span)
        yield from ((logic.compare("=", common.numerators[0], one), common.making(one)) for one in possible)
    elif value is not None:
        yield True, value
