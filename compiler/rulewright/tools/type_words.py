"""Types and defaults, as an author would declare them."""

from fractions import Fraction
from typing import assert_never

from rulewright.base.names import as_written
from rulewright.model import types
from rulewright.model.kinds import Field
from rulewright.model.measures import Measure, printed
from rulewright.model.types import Type


def type_text(type: Type) -> str:
    """The types of some built-in fields cannot be declared, so they are put in words."""
    match type:
        case types.TextType():
            return "text"
        case types.FlagType():
            return "flag"
        case types.DiceType():
            return "dice"
        case types.NumberType():
            return "number" + _bounds(type.lowest, type.highest)
        case types.DecimalType():
            return "decimal" + _bounds(type.lowest, type.highest)
        case types.AmountType():
            return type.measure.name
        case types.ChoiceType():
            return f"one of {', '.join(map(as_written, type.choices))}"
        case types.ReferenceType():
            return " or ".join(type.kinds)
        case types.RecordType():
            return type.kind
        case types.ListType():
            return f"list of {type_text(type.item)}"
        case types.MapType():
            return f"map of {type_text(type.key)} to {type_text(type.item)}"
        case types.SelectionType() | types.SeveralType():
            return type_text(type.of)
        case types.Form() | types.Dependent():
            return str(type).removeprefix("a ")
        case _:
            assert_never(type)


def _bounds(lowest: Fraction | int | None, highest: Fraction | int | None) -> str:
    first, last = (None if end is None else printed(Fraction(end)) for end in (lowest, highest))
    if first is None:
        return "" if last is None else f" {last} or less"
    return f" {first}+" if last is None else f" {first}..{last}"


def default_text(field: Field) -> str:
    """Returns a default as it was typed, or nothing."""
    return " ".join(field.default.span.text.split()) if field.default else ""


def unit_worths(measure: Measure) -> list[tuple[str, str]]:
    """Returns each unit's name, with its worth in the smallest."""
    smallest = min(measure.units, key=lambda unit: unit.worth, default=None)
    return [(unit.name, printed(unit.worth, smallest)) for unit in measure.units]
