"""Measures, such as coins, and how an exact number is printed."""

from dataclasses import field
from fractions import Fraction

from rulewright.base.frozen import frozen
from rulewright.base.names import fold
from rulewright.base.source import NOWHERE, Span


@frozen(slots=True)
class Unit:
    name: str
    worth: Fraction
    measure: str = field(default="", compare=False)  # two may each have a unit of one name and worth


@frozen(slots=True)
class Measure:
    name: str
    units: tuple[Unit, ...]
    pack: str = ""
    span: Span = field(default=NOWHERE, compare=False)
    is_broken: bool = False

    def unit(self, name: str) -> Unit | None:
        """Units match as names do. One that is only a sign, such as £, has to be typed as it is."""
        return next((unit for unit in self.units if unit_key(unit.name) == unit_key(name)), None)


def unit_key(name: str) -> str:
    return fold(name) or name


def largest(*units: Unit | None) -> Unit | None:
    return max(filter(None, units), key=lambda unit: unit.worth, default=None)


def printed(amount: Fraction, unit: Unit | None = None) -> str:
    """Returns a number as a decimal if that ends, and else as a fraction."""
    if unit:
        return f"{printed(amount / unit.worth)} {unit.name}"
    for places in range(amount.denominator.bit_length()):
        if 10**places % amount.denominator == 0:
            whole, rest = divmod(abs(amount.numerator) * 10**places // amount.denominator, 10**places)
            return f"{'-' if amount < 0 else ''}{whole}" + (f".{rest:0{places}}" if places else "")
    return str(amount)
