"""What logic comes to when its options are replaced, or are gone."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import assert_never

from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Granted,
    Guard,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Picked,
    Quotient,
    Rating,
    Sum,
    Tally,
    Unsure,
    all_of,
    any_of,
    at_least,
    choice,
    extent,
    extreme,
    extremum,
    negation,
    opposite,
    quotient,
    tally,
    total,
)
from rulewright.model.takings import entry_of


def replace_options(
    logic: Logic, change: Callable[[Has | Tally | Rating, bool | None], Logic], helps: bool | None = True
) -> Logic:
    """`change` is told whether the leaf helps the whole to hold, as by `nodes`."""

    def within(part: Logic, helps: bool | None = helps) -> Logic:
        return replace_options(part, change, helps)

    match logic:
        case Has() | Tally() | Rating():
            return change(logic, helps)
        case Granted() | Picked() | Guard() | Unsure() | int():
            return logic
        case Not():
            return negation(within(logic.part, opposite(helps)))
        case Least() | Most():
            parts = [within(part) for part in logic.parts]
            if any(lowest < 0 or highest > 1 for lowest, highest in map(extent, parts)):
                return extreme(type(logic), parts)
            return all_of(parts) if isinstance(logic, Least) else any_of(parts)
        case Sum():
            terms = [(weight, within(part, helps if weight > 0 else opposite(helps))) for weight, part in logic.terms]
            return total([(1, logic.offset), *terms])
        case Quotient():
            return quotient(within(logic.part), logic.divisor)
        case Choice():
            return choice(within(logic.condition, None), within(logic.then), within(logic.otherwise))
        case AtLeast():
            return at_least(within(logic.part), logic.bound)
        case Extremum():
            return extremum(logic.form, [(within(held, None), within(worth, None)) for held, worth in logic.items])
        case _:
            assert_never(logic)


def without(logic: Logic, gone: Container[str]) -> Logic:
    """Returns what is left of a condition if nobody can have these options."""

    def change(leaf: Has | Tally | Rating, helps: bool | None) -> Logic:
        if isinstance(leaf, Tally):
            return tally(option for option in leaf.options if entry_of(option) not in gone)
        return False if isinstance(leaf, Has) and entry_of(leaf.option) in gone else leaf

    return replace_options(logic, change)


def can_hold_without(condition: Logic, gone: Container[str]) -> bool:
    """Whether `without` leaves anything of it. Of a long `or`, the first side that is left settles that."""
    if isinstance(condition, Has):
        return entry_of(condition.option) not in gone
    if isinstance(condition, (Least, Most)) and condition.is_condition:
        sides = (can_hold_without(part, gone) for part in condition.parts)
        return all(sides) if isinstance(condition, Least) else any(sides)
    return bool(without(condition, gone))
