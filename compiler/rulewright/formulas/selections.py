"""How a `where` is best worked out. Slot rules ask one of every option in every view."""

from typing import NamedTuple

from rulewright.base.source import Span
from rulewright.model.terms import Op, Term, conjuncts, walk


class Plan(NamedTuple):
    selection: Term  # held so that its id, by which the plan is found, is not used again
    tests: tuple[Term, ...]
    indexed: list[tuple[Term, tuple[Term, ...]]]  # each test that an index can settle, with the tests that remain
    chosen: Span | None  # where the last test asks only whether the item is chosen


def plan_of(selection: Term) -> Plan:
    condition = selection.parts[1]
    tests = () if condition.value is True and condition.op is Op.CONSTANT else conjuncts(condition)
    this = Term(Op.VARIABLE, selection.span, selection.value)

    def is_indexed(test: Term) -> bool:
        if (test.op, test.value) not in ((Op.COMPARE, "="), (Op.CONTAINS, True)):
            return False
        left, right = test.parts
        return left.op is Op.FIELD and left.parts == (this,) and left.value != "name" and this not in walk(right)

    indexed = [(test, tuple(other for other in tests if other is not test)) for test in tests if is_indexed(test)]
    is_chosen = tests and tests[-1].op is Op.CHOSEN and tests[-1].parts == (this,)
    return Plan(selection, tests, indexed, tests[-1].span if is_chosen else None)
