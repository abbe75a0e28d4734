"""The nodes of a bundle's expressions. A node's `op` is its key in JSON.

Nodes of one shape share a dataclass, since `check` imports them all and each dataclass takes time to make.
"""

from typing import TypeAlias

from rulewright.base.frozen import frozen
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.terms import Rounding, Sign


@frozen()
class _OfOne:
    of: "Expression"


@frozen()
class _OfSeveral:
    parts: tuple["Expression", ...]


@frozen()
class _Word:
    word: str


@frozen()
class _Aggregate:
    over: "Select"
    amount: "Expression"


@frozen()
class Reference:
    op = "entry"
    id: str


class Text(_Word):
    op = "text"


class Kind(_Word):
    op = "kind"


class Carried(_Word):
    op = "carried"


class Variable(_Word):
    op = "variable"

    @property
    def is_item(self) -> bool:
        """Whether it stands for each item of a selection."""
        return self.word.startswith("this")


class Has(_OfOne):
    op = "has"


class Chosen(_OfOne):
    op = "chosen"


class Rating(_OfOne):
    op = "rating"


class Not(_OfOne):
    op = "not"


class Negate(_OfOne):
    op = "negate"


class Average(_OfOne):
    op = "average"


class Roll(_OfOne):
    op = "roll"


class AllOf(_OfSeveral):
    op = "all"


class AnyOf(_OfSeveral):
    op = "any"


class Add(_OfSeveral):
    op = "add"


class Multiply(_OfSeveral):
    op = "multiply"


class Min(_OfSeveral):
    op = "min"


class Max(_OfSeveral):
    op = "max"


class Count(_OfSeveral):
    op = "count"


class Sum(_Aggregate):
    op = "sum"


class Highest(_Aggregate):
    op = "highest"


class Lowest(_Aggregate):
    op = "lowest"


class Distinct(_Aggregate):
    op = "distinct"


@frozen()
class Exact:
    op = "exact"
    value: ExactValue


@frozen()
class Ratio:
    op = "ratio"
    dividend: "Expression"
    divisor: "Expression"


@frozen()
class Round:
    op = "round"
    rounding: Rounding
    of: "Expression"


@frozen()
class Compound:
    """A list, map, record or pair, as when a call takes an input's default."""

    parts: tuple["Expression", ...]
    op: str


@frozen()
class If:
    op = "if"
    condition: "Expression"
    then: "Expression"
    otherwise: tuple[()] | tuple["Expression"]  # None would be an `else` that is left out of the view


@frozen()
class Compare:
    op = "compare"
    sign: Sign
    left: "Expression"
    right: "Expression"


@frozen()
class Contains:
    op = "contains"
    collection: "Expression"
    item: "Expression"


@frozen()
class Divide:
    op = "divide"
    rounding: Rounding
    dividend: "Expression"
    divisor: "Expression"


@frozen()
class FieldOf:
    op = "field"
    key: str
    of: "Expression"

    @property
    def is_of_item(self) -> bool:
        return isinstance(self.of, Variable) and self.of.is_item


@frozen()
class Member:
    op = "member"
    family: str
    subject: "Expression"


@frozen()
class Index:
    op = "index"
    map: "Expression"
    key: "Expression"


@frozen()
class Call:
    op = "call"
    id: str
    arguments: tuple["Expression", ...]


@frozen()
class Select:
    op = "select"
    variable: str
    source: "Expression"
    where: "Expression"

    @property
    def tests(self) -> tuple["Expression", ...]:
        return () if self.where is True else conjuncts(self.where)


@frozen()
class Dice:
    op = "dice"
    faces: tuple[int, ...]
    count: "Expression"


Condition: TypeAlias = Has | Chosen | AllOf | AnyOf | Not | If | Compare | Contains
Calculation: TypeAlias = (
    Add
    | Negate
    | Multiply
    | Divide
    | Ratio
    | Round
    | Min
    | Max
    | Count
    | Sum
    | Highest
    | Lowest
    | Distinct
    | Dice
    | Average
    | Roll
)
LookUp: TypeAlias = (
    Reference | Text | Exact | Kind | Carried | Variable | Rating | FieldOf | Member | Index | Call | Select | Compound
)
Node: TypeAlias = Condition | Calculation | LookUp
Expression: TypeAlias = Node | int | None  # a flag is an int too; None is what is blank or left out


def conjuncts(condition: Expression) -> tuple[Expression, ...]:
    return condition.parts if isinstance(condition, AllOf) else (condition,)
