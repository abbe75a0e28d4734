"""Expressions as they are written. Those that only join others are also used once names are worked out."""

from dataclasses import dataclass
from fractions import Fraction


class Expression:
    pass


@dataclass(frozen=True)
class Named(Expression):
    """An entry, or a family."""

    name: str


@dataclass(frozen=True)
class Variable(Expression):
    """`it`, `this`, or a formula's input `n`."""

    word: str


@dataclass(frozen=True)
class Member(Expression):
    """`Family (it)`"""

    family: Named


@dataclass(frozen=True)
class Read(Expression):
    """`owner.field`: a number, a reference, or as a condition a flag."""

    owner: Expression
    field: str


@dataclass(frozen=True)
class Constant(Expression):
    """A number, a decimal, or None for a blank."""

    value: int | Fraction | None


@dataclass(frozen=True)
class Coins(Expression):
    """An amount of the measure `coin`, worth so many of its smallest unit, and the unit that it is written in."""

    value: int | Fraction
    unit: str


@dataclass(frozen=True)
class Average(Expression):
    """`average(2d4 + 1)`"""

    dice: int
    faces: int
    bonus: int


@dataclass(frozen=True)
class Rounded(Expression):
    """`round`, `round down` or `round up`."""

    way: str
    decimal: Expression


@dataclass(frozen=True)
class Rating(Expression):
    level: Expression


@dataclass(frozen=True)
class Cap(Expression):
    """`gear.caps[level]`"""

    gear: Expression
    level: Expression


@dataclass(frozen=True)
class Column(Expression):
    """`Table(level).column`"""

    table: Named
    level: Expression
    column: str


@dataclass(frozen=True)
class Call(Expression):
    formula: Named
    argument: Expression


@dataclass(frozen=True)
class CountOf(Expression):
    """`count(A, B, C)`"""

    options: tuple[Named, ...]


@dataclass(frozen=True)
class Group(Expression):
    """`KIND`, or `KIND where …`"""

    kind: str
    where: Expression | None = None


@dataclass(frozen=True)
class Tally(Expression):
    """`count`, `sum`, `lowest`, `highest` or `distinct` over a group, perhaps of what is `chosen` or `carried`."""

    function: str
    group: Group
    amount: Expression | None = None
    only: str | None = None


@dataclass(frozen=True)
class Arithmetic(Expression):
    """`+`, `-`, `*`, `min`, `max`, or `/`. A left factor is a constant or a rating; a divisor is a constant above 0."""

    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Truth(Expression):
    value: bool


@dataclass(frozen=True)
class Has(Expression):
    entry: Expression


@dataclass(frozen=True)
class Coloured(Expression):
    """`colour = red`, inside a `where`."""

    colour: str


@dataclass(frozen=True)
class Same(Expression):
    """`=` between two references."""

    left: Expression
    right: Expression


@dataclass(frozen=True)
class Compare(Expression):
    sign: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Not(Expression):
    condition: Expression


@dataclass(frozen=True)
class Join(Expression):
    """`and`, `or`, or `if` for "if left then right"."""

    word: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Parts(Expression):
    """A `requires` that patches have added to."""

    parts: tuple[Expression, ...]


IT = Variable("it")
THIS = Variable("this")
INPUT = Variable("n")


def walk(value):
    """A value and all that is inside it, through dataclasses, tuples and dicts."""
    found = [value]
    for each in found:
        if isinstance(each, tuple):
            found.extend(each)
        elif isinstance(each, dict):
            found.extend(each.items())
        elif hasattr(each, "__match_args__"):
            found.extend([getattr(each, field) for field in each.__match_args__])
    return found


def parts_of(requires):
    if requires is None:
        return ()
    return requires.parts if isinstance(requires, Parts) else (requires,)


def conjuncts(condition):
    """The conditions that `and` joins at the top."""
    if isinstance(condition, Join) and condition.word == "and":
        return conjuncts(condition.left) + conjuncts(condition.right)
    return (condition,)
