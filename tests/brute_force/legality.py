"""Which characters are legal, found by trying every rating, set of options and order."""

import operator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from brute_force import expressions as e
from brute_force.content import RATINGS

SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq, "!=": operator.ne}
OPPOSITE = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "=": "!=", "!=": "="}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "min": min, "max": max}


@dataclass(frozen=True)
class Taken(e.Expression):
    option: str


@dataclass(frozen=True)
class ByRating(e.Expression):
    """A number, or a blank, for each rating of a level."""

    level: str
    values: tuple[int | None, ...]


@dataclass(frozen=True)
class Total(e.Expression):
    """The `sum`, `lowest` or `highest` of the amounts of those options that the character has."""

    function: str
    amounts: tuple[tuple[str, int], ...]
    chosen: bool = False


@dataclass(frozen=True)
class Gift:
    giver: str
    option: str
    condition: e.Expression


@dataclass(frozen=True)
class Option:
    name: str
    requires: e.Expression


@dataclass(frozen=True)
class Game:
    """All that a view says of characters, with no name left to look up."""

    levels: tuple[str, ...]
    options: tuple[Option, ...]
    exclusions: frozenset[frozenset[str]]
    gifts: tuple[Gift, ...]
    rules: tuple[e.Expression, ...]


@dataclass(frozen=True)
class Moment:
    """A point in the making of a character."""

    ratings: dict
    finished: frozenset
    granted: frozenset
    earlier: frozenset

    def number(self, expression, is_lower_bound):
        """Its value, or None for a blank."""
        match expression:
            case e.Constant(value):
                return value
            case ByRating(level, values):
                return values[self.ratings[level]]
            case Total():
                return self.total(expression, is_lower_bound)
            case e.Arithmetic(sign, left, right):
                first = self.number(left, is_lower_bound)
                second = self.number(right, not is_lower_bound if sign == "-" else is_lower_bound)
                return OPERATORS[sign](first or 0, second or 0)
        raise TypeError(expression)

    def total(self, total, is_lower_bound):
        amounts = []
        for option, amount in total.amounts:
            # To add a negative amount is to subtract, which turns the bound round.
            is_turned = total.function == "sum" and amount < 0
            seen = self.earlier if is_lower_bound != is_turned else self.finished
            if option in seen and not (total.chosen and option in self.granted):
                amounts.append(amount)
        return tally(total.function, amounts)

    def holds(self, condition, wanted=True):
        """Whether the condition comes out as wanted. Negations are pushed inward."""
        match condition:
            case e.Truth(value):
                return value == wanted
            case Taken(option):
                return option in self.earlier if wanted else option not in self.finished
            case e.Not(inner):
                return self.holds(inner, not wanted)
            case e.Join("if", left, right):
                return self.holds(e.Join("or", e.Not(left), right), wanted)
            case e.Join(word, left, right):
                if (word == "and") == wanted:
                    return self.holds(left, wanted) and self.holds(right, wanted)
                return self.holds(left, wanted) or self.holds(right, wanted)
            case e.Compare(sign, left, right):
                if self.number(left, True) is None or self.number(right, True) is None:
                    return (sign == "!=") == wanted
                return self.compares(sign if wanted else OPPOSITE[sign], left, right)
        raise TypeError(condition)

    def compares(self, sign, left, right):
        if sign == "=":
            return self.compares(">=", left, right) and self.compares("<=", left, right)
        if sign == "!=":
            return self.compares(">", left, right) or self.compares("<", left, right)
        return SIGNS[sign](self.number(left, ">" in sign), self.number(right, "<" in sign))

    def given(self, gifts):
        """What the options taken so far grant."""
        return {gift.option for gift in gifts if gift.giver in self.earlier and self.holds(gift.condition)}


def tally(function, amounts):
    if function == "lowest":
        return min(amounts, default=0)
    if function == "highest":
        return max(amounts, default=0)
    return sum(amounts)


def subsets(items):
    for size in range(len(items) + 1):
        for subset in combinations(sorted(items), size):
            yield frozenset(subset)


def can_be_ordered(game, end):
    """Whether the options of a finished character can be taken one by one. Taking one may spoil another."""
    reached = {frozenset()}
    waiting = [frozenset()]
    while waiting:
        earlier = waiting.pop()
        if earlier == end.finished:
            return True
        now = Moment(end.ratings, end.finished, end.granted, earlier)
        given = now.given(game.gifts) & end.granted
        for option in game.options:
            later = earlier | {option.name}
            if option.name not in end.finished or later in reached:
                continue
            if option.name in given or now.holds(option.requires):
                reached.add(later)
                waiting.append(later)
    return False


def endings(game, ratings, options):
    """Yields each way to split some options into granted and chosen, since a grant's `if` may count what is chosen."""
    for granted in subsets(options & {gift.option for gift in game.gifts}):
        end = Moment(ratings, options, granted, options)
        if end.given(game.gifts) == granted:
            yield end


def is_legal_ending(game, end):
    if any(pair <= end.finished for pair in game.exclusions):
        return False
    return all(end.holds(rule) for rule in game.rules) and can_be_ordered(game, end)


def is_legal(game, ratings, options):
    """Whether a character with exactly these options is legal."""
    return any(is_legal_ending(game, end) for end in endings(game, ratings, options))


def legal_completions(game, ratings, listed):
    """Yields each legal way to add a character's grants. With grants that undo each other there is none, or several."""
    for added in subsets({gift.option for gift in game.gifts} - listed):
        for end in endings(game, ratings, listed | added):
            if added <= end.granted and is_founded(game, end, listed) and is_legal_ending(game, end):
                yield end


def is_founded(game, end, listed):
    """Whether all that was added comes from what was listed, and not from grants that give each other."""
    reached = listed
    while True:
        given = Moment(end.ratings, end.finished, end.granted, reached).given(game.gifts)
        further = reached | (given & end.finished)
        if further == reached:
            return reached == end.finished
        reached = further


def all_ratings(game):
    """Every way to rate the levels. One that nothing mentions stays at 0."""
    mentioned = {part.level for part in e.walk(game) if isinstance(part, ByRating)}
    ranges = [RATINGS if level in mentioned else (0,) for level in game.levels]
    return [dict(zip(game.levels, values, strict=True)) for values in product(*ranges)]


@lru_cache(maxsize=512)
def obtainable(game):
    """The options that some legal character has, or None if no character is legal."""
    ratings = all_ratings(game)
    found = None
    for options in subsets([option.name for option in game.options]):
        if found is not None and options <= found:
            continue
        if any(pair <= options for pair in game.exclusions):
            continue
        if any(is_legal(game, each, options) for each in ratings):
            found = options | (found or frozenset())
    return found
