"""What a condition says at one point in the making of a character, once no name is left to look up."""

import math
import operator
from dataclasses import dataclass
from fractions import Fraction

from brute_force import expressions as e

SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq, "!=": operator.ne}
OPPOSITE = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "=": "!=", "!=": "="}
OPERATORS = {"+": operator.add, "-": operator.sub, "/": Fraction, "min": min, "max": max}
ROUNDINGS = {"round down": math.floor, "round up": math.ceil, "round": lambda value: math.floor(value + Fraction(1, 2))}


@dataclass(frozen=True)
class Taken(e.Expression):
    option: str


@dataclass(frozen=True)
class ByRating(e.Expression):
    """A number, or a blank, for each rating of a level from `lowest` up."""

    level: str
    lowest: int
    values: tuple


@dataclass(frozen=True)
class Total(e.Expression):
    """The `sum`, `lowest` or `highest` of the amounts of a character's takings; or how many are `distinct`.

    For `distinct`, an option is listed once for each of its values.
    """

    function: str
    amounts: tuple[tuple[str, object], ...]
    chosen: bool = False


@dataclass(frozen=True)
class Holding:
    """What a character has. By option: how many takings, and how many of those were chosen. None of them is 0."""

    ratings: dict
    takings: dict
    chosen: dict

    def has(self, name):
        return name in self.takings or self.ratings.get(name, 0) >= 1


@dataclass(frozen=True)
class Moment:
    finished: Holding
    earlier: Holding

    def values(self, by_rating):
        """Its values from the rating so far to the final one."""
        first = self.earlier.ratings[by_rating.level] - by_rating.lowest
        last = self.finished.ratings[by_rating.level] - by_rating.lowest
        return by_rating.values[first : last + 1]

    def number(self, expression, is_lower_bound):
        """Its value, where a blank is 0."""
        safest = min if is_lower_bound else max
        match expression:
            case e.Constant():
                return expression.value or 0
            case Total():
                return self.total(expression, is_lower_bound)
            case ByRating():
                return safest(value or 0 for value in self.values(expression))
            case e.Rounded(way, inner):
                return ROUNDINGS[way](self.number(inner, is_lower_bound))
            case e.Arithmetic("*", left, right):
                factors = self.values(left) if isinstance(left, ByRating) else [self.number(left, True)]
                return safest(factor * self.number(right, is_lower_bound == (factor >= 0)) for factor in factors)
            case e.Arithmetic(sign, left, right):
                first = self.number(left, is_lower_bound)
                second = self.number(right, not is_lower_bound if sign == "-" else is_lower_bound)
                return OPERATORS[sign](first, second)
        raise TypeError(expression)

    def total(self, total, is_lower_bound):
        amounts = []
        for option, amount in total.amounts:
            # To add a negative amount is to subtract, which turns the bound round.
            is_turned = total.function == "sum" and amount < 0
            seen = self.earlier if is_lower_bound != is_turned else self.finished
            amounts += [amount] * (seen.chosen if total.chosen else seen.takings).get(option, 0)
        return tally(total.function, amounts)

    def holds(self, condition, wanted=True):
        """Whether the condition comes out as wanted. Negations are pushed inward."""
        match condition:
            case Taken():
                option = condition.option
                return option in self.earlier.takings if wanted else option not in self.finished.takings
            case e.Truth():
                return condition.value == wanted
            case e.Compare(sign, left, right):
                blanks = self.blanks(left) + self.blanks(right)
                if all(self.blanks(left)) or all(self.blanks(right)):
                    return (sign == "!=") == wanted
                if any(blanks) and (sign == "!=") != wanted:
                    return False
                return self.compares(sign if wanted else OPPOSITE[sign], left, right)
            case e.Not(inner):
                return self.holds(inner, not wanted)
            case e.Join("if", left, right):
                return self.holds(e.Join("or", e.Not(left), right), wanted)
            case e.Join(word, left, right):
                if (word == "and") == wanted:
                    return self.holds(left, wanted) and self.holds(right, wanted)
                return self.holds(left, wanted) or self.holds(right, wanted)
        raise TypeError(condition)

    def blanks(self, expression):
        """For each value that a side of a comparison takes from now on, whether it is blank."""
        if isinstance(expression, ByRating):
            return [value is None for value in self.values(expression)]
        return [isinstance(expression, e.Constant) and expression.value is None]

    def compares(self, sign, left, right):
        if sign == "=":
            return self.compares(">=", left, right) and self.compares("<=", left, right)
        if sign == "!=":
            return self.compares(">", left, right) or self.compares("<", left, right)
        return SIGNS[sign](self.number(left, ">" in sign), self.number(right, "<" in sign))


def at_the_end(holding):
    return Moment(holding, holding)


NOBODY = at_the_end(Holding({}, {}, {}))


def tally(function, amounts):
    if function == "lowest":
        return min(amounts, default=0)
    if function == "highest":
        return max(amounts, default=0)
    if function == "distinct":
        return len(set(amounts))
    return sum(amounts)
