"""Terms: a class for each sort of value and expression, each with the span that it was written at.

Spans take no part in equality. model/walking.py finds a term's parts from its annotations.
"""

from __future__ import annotations

from dataclasses import field
from fractions import Fraction
from typing import Literal

from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.model.measures import Unit
from rulewright.model.pictures import NoPicture, PictureFile

Sign = Literal["=", "!=", "<", "<=", ">", ">="]
Rounding = Literal["down", "up", "nearest"]
Gathering = Literal["sum", "highest", "lowest"]


@frozen(slots=True)
class Located:
    span: Span = field(compare=False, repr=False)


@frozen(slots=True)
class Number(Located):
    value: int


@frozen(slots=True)
class Quantity(Located):
    """A decimal, or an amount of a measure. Its unit is the largest that was typed."""

    value: Fraction
    text: str
    unit: Unit | None = None


@frozen(slots=True)
class Pool:
    count: int  # below 0 for dice that are taken away
    faces: tuple[int, ...]


@frozen(slots=True)
class Throw(Located):
    """A value of the type `dice`, such as 2d6 + 3. It is not rolled until a roll uses it."""

    text: str
    pools: tuple[Pool, ...]
    plus: int

    @property
    def average(self) -> Fraction:
        return sum(
            (Fraction(pool.count * sum(pool.faces), len(pool.faces)) for pool in self.pools), Fraction(self.plus)
        )


@frozen(slots=True)
class Flag(Located):
    value: bool
    is_bare_no: bool = False  # the whole of a `requires`, which then does not bind a pick


@frozen(slots=True)
class Word(Located):
    """Text that is not Markdown, such as a tag or one of a choice's words."""

    value: str


@frozen(slots=True)
class Link(Located):
    written: str  # what stands in the [[…]], or a Markdown link's address in its round brackets
    targets: tuple[Term, ...]  # several for a family
    heading: str = ""
    form: Literal["name", "address", "lost address"] = "name"  # the last is that of no chapter
    is_within: bool = False  # it leads to a heading of the entry that it stands in


@frozen(slots=True)
class Picture(Located):
    written: str  # the value of `image`, or an address in its round brackets
    file: PictureFile | NoPicture


@frozen(slots=True)
class Text(Located):
    value: str
    links: tuple[Link, ...] = ()
    pictures: tuple[Picture, ...] = ()


@frozen(slots=True)
class Reference(Located):
    id: str


@frozen(slots=True)
class Family(Located):
    """Stands for the family's members, until those are known."""

    id: str


@frozen(slots=True)
class Items(Located):
    items: tuple[Term, ...]


@frozen(slots=True)
class Guarded(Located):
    """An item with `when` and some words, or with `if` and a condition."""

    target: Term
    guard: Term


@frozen(slots=True)
class Several(Located):
    """An item with a number before it, as in 2 x Hardy."""

    count: int
    target: Term


@frozen(slots=True)
class Picks(Located):
    """`N of (…)` in `grants`. Its candidates are known once patches are applied."""

    count: int
    among: Items
    candidates: tuple[str, ...] = ()


@frozen(slots=True)
class WorkedOut(Located):
    """A field's value as an expression, in which `this` is the entry."""

    expression: Term


@frozen(slots=True)
class Pair(Located):
    key: Term
    value: Term


@frozen(slots=True)
class Pairs(Located):
    pairs: tuple[Pair, ...]


@frozen(slots=True)
class Named(Located):
    """A record's field, a step, an outcome or an input. Its span is that of its name."""

    name: str
    value: Term


@frozen(slots=True)
class Group(Located):
    fields: tuple[Named, ...]


@frozen(slots=True)
class Record(Located):
    kind: str
    fields: tuple[Named, ...]


@frozen(slots=True)
class Range(Located):
    lowest: int | Fraction | None
    highest: int | Fraction | None
    typed: tuple[str, str] = ("", "")  # the two ends, if they are decimals


@frozen(slots=True)
class RowKey(Located):
    parts: tuple[Term, ...]  # one for each of the table's keys


@frozen(slots=True)
class Row(Located):
    """Its span is that of its keys."""

    keys: tuple[RowKey, ...]  # any of which leads to it
    result: Term


@frozen(slots=True)
class Blank(Located):
    pass


@frozen(slots=True)
class Unknown(Located):
    """A mistake that is reported already. Later stages pass over it."""


@frozen(slots=True)
class Having(Located):
    entry: Term


@frozen(slots=True)
class Choosing(Located):
    entry: Term


@frozen(slots=True)
class RatingOf(Located):
    entry: Term


@frozen(slots=True)
class And(Located):
    parts: tuple[Term, ...]


@frozen(slots=True)
class Or(Located):
    parts: tuple[Term, ...]
    is_written: bool  # as opposed to standing for any member of a family

    @property
    def unlike_parts(self) -> tuple[Term, ...]:
        """A family's members are all of one form, and stand in one place."""
        return self.parts if self.is_written else self.parts[:1]


@frozen(slots=True)
class Negation(Located):
    part: Term


@frozen(slots=True)
class If(Located):
    condition: Term
    then: Term
    otherwise: Term | None


@frozen(slots=True)
class Compare(Located):
    sign: Sign
    left: Term
    right: Term


@frozen(slots=True)
class SameText(Located):
    left: Term
    right: Term


@frozen(slots=True)
class Contains(Located):
    collection: Term
    item: Term
    is_text: bool


@frozen(slots=True)
class Add(Located):
    parts: tuple[Term, ...]


@frozen(slots=True)
class Minus(Located):
    part: Term


@frozen(slots=True)
class Multiply(Located):
    left: Term
    right: Term


@frozen(slots=True)
class Divide(Located):
    rounding: Rounding
    dividend: Term
    divisor: Term


@frozen(slots=True)
class Ratio(Located):
    """A division that is not rounded."""

    dividend: Term
    divisor: Term


@frozen(slots=True)
class Round(Located):
    rounding: Rounding
    part: Term


@frozen(slots=True)
class Average(Located):
    dice: Term


@frozen(slots=True)
class Rolled(Located):
    """A fresh roll of a value of the type `dice`."""

    dice: Term


@frozen(slots=True)
class MinMax(Located):
    which: Literal["min", "max"]
    parts: tuple[Term, ...]


@frozen(slots=True)
class Variable(Located):
    name: str


@frozen(slots=True)
class FieldOf(Located):
    owner: Term
    key: str


@frozen(slots=True)
class Index(Located):
    pairs: Term
    key: Term


@frozen(slots=True)
class Member(Located):
    family: str
    subject: Term


@frozen(slots=True)
class Call(Located):
    callee: Reference
    arguments: tuple[Term, ...]


@frozen(slots=True)
class EntriesOf(Located):
    kind: str


@frozen(slots=True)
class Carried(Located):
    """The character's gear of one kind."""

    kind: str


@frozen(slots=True)
class Select(Located):
    """The items of a kind, a list or some dice that pass every test."""

    variable: str
    source: Term
    tests: tuple[Term, ...]


@frozen(slots=True)
class Count(Located):
    parts: tuple[Term, ...]  # conditions and selections
    is_written: bool = field(default=True, compare=False)  # as opposed to being the members of one family

    unlike_parts = Or.unlike_parts


@frozen(slots=True)
class Aggregate(Located):
    how: Gathering
    selection: Select
    amount: Term


@frozen(slots=True)
class Distinct(Located):
    selection: Select
    value: Term
    is_text: bool


@frozen(slots=True)
class Dice(Located):
    faces: tuple[int, ...]
    count: Term


Constant = Number | Flag | Word
# These only stand inside other terms, or are dealt with before anything is worked out.
Fragment = (
    Link
    | Picture
    | Family
    | Guarded
    | Several
    | Picks
    | Pair
    | Named
    | Group
    | Range
    | RowKey
    | Row
    | EntriesOf
    | Carried
    | Dice
    | Rolled
)
Data = Constant | Quantity | Throw | Text | Reference | Items | Pairs | Record | Blank | Unknown
Condition = Having | Choosing | And | Or | Negation | Compare | SameText | Contains
Calculation = (
    RatingOf | Add | Minus | Multiply | Divide | Ratio | Round | Average | MinMax | Count | Aggregate | Distinct
)
Access = Variable | FieldOf | Index | Member | Call | Select | If | WorkedOut
Term = Fragment | Data | Condition | Calculation | Access
