"""Expressions as they are written. Those that only join others are also used once names are worked out."""

from dataclasses import dataclass, fields, is_dataclass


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
    """A number, or None for a blank."""

    value: int | None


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
    """`count`, `sum`, `lowest` or `highest` over a group."""

    function: str
    group: Group
    amount: Expression | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Arithmetic(Expression):
    """`+`, `-`, `*`, `min`, `max`, or `/`, which rounds down. A left factor and a divisor are never negative."""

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


IT = Variable("it")
THIS = Variable("this")
INPUT = Variable("n")


def walk(value):
    """Yields a value and all that is inside it, through dataclasses, tuples and dicts."""
    yield value
    if is_dataclass(value):
        for field in fields(value):
            yield from walk(getattr(value, field.name))
    elif isinstance(value, dict):
        for item in value.items():
            yield from walk(item)
    elif isinstance(value, tuple):
        for item in value:
            yield from walk(item)


def conjuncts(condition):
    """The conditions that `and` joins at the top."""
    if isinstance(condition, Join) and condition.word == "and":
        return conjuncts(condition.left) + conjuncts(condition.right)
    return (condition,)
