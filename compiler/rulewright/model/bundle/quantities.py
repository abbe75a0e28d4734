"""Decimals, amounts and dice in a bundle: the text to print, and beside it the exact amount to sort and compare by."""

from fractions import Fraction

from rulewright.base.frozen import frozen
from rulewright.model.measures import printed
from rulewright.model.terms import Pool, Throw


@frozen()
class ExactValue:
    """An amount is counted in what its measure's units are worth."""

    text: str
    numerator: int
    denominator: int

    @property
    def amount(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def __str__(self) -> str:
        return self.text


@frozen()
class DiceValue(ExactValue):
    """Its amount is its average."""

    dice: tuple[Pool, ...]
    plus: int


def exact_value(amount: Fraction | int, text: str | None = None) -> ExactValue:
    return ExactValue(text or printed(Fraction(amount)), amount.numerator, amount.denominator)


def dice_value(throw: Throw) -> DiceValue:
    return DiceValue(throw.text, *throw.average.as_integer_ratio(), throw.pools, throw.plus)
