"""What the character builder needs of a view beside its bundle. No name or kind is left to look up in it.

Its expressions stand in two tables, and everything else points at them by number. `logic` is the theory that the proofs
use. `figures` are asked only of a finished character, and so may multiply, fail, and come to words.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from rulewright.base.frozen import frozen
from rulewright.model.bundle.whole import Bundle
from rulewright.model.terms import Sign

Operand: TypeAlias = "bool | int | str | Sequence[Operand] | None"
Node = tuple[Operand, ...]  # its sort, and then its operands


@frozen()
class Need:
    """One part of a `requires`."""

    logic: int
    words: str  # none for what goes without saying, and for a bare `no`
    binds_picks: bool


@frozen()
class Taking:
    needs: Sequence[Need]
    way_in: int  # unless it is picked


@frozen()
class Grant:
    id: str
    condition: int


@frozen()
class Offer:
    """One `N of (…)`, as one taking gives it."""

    key: str
    count: int
    candidates: Sequence[str]
    lost: int
    condition: int


@frozen()
class Meter:
    """A comparison in a rule. These three are figures."""

    applies: int
    amount: int
    target: int
    sign: Sign
    words: str  # for the amount
    unit: tuple[str, str] | None  # what the numbers count: the word for one, and for any other number
    name: str  # of the formula that it reads, if it has no unit


@frozen()
class Rule:
    """A rule, for one entry of its `for each`."""

    id: str
    subject: str | None
    at_creation: bool
    parts: Sequence[int]  # figures if it is `at_creation`, and otherwise logic
    message: Sequence[int]  # figures
    meters: Sequence[Meter]


@frozen()
class Balance:
    """What a formula that ends in a subtraction comes to for one entry, where a rule asks: a budget within a budget."""

    id: str
    subject: str
    value: int


@frozen()
class SheetValue:
    id: str
    is_shown: int
    value: int


@frozen()
class Groundwork:
    logic: Sequence[Node]
    figures: str  # the nodes as JSON, since they are many and outlast most edits
    ratings: Mapping[str, tuple[int, int]]
    requires: Mapping[str, Taking]  # for each taking and step
    takings: Mapping[str, Sequence[str]]  # of the entries that have several, or steps
    excludes: Mapping[str, Sequence[str]]
    grants: Mapping[str, Sequence[Grant]]
    offers: Mapping[str, Sequence[Offer]]  # by taking
    rules: Sequence[Rule]
    balances: Sequence[Balance]
    sheet: Sequence[SheetValue]
    carried: Sequence[str]  # the kinds that a rule or a formula looks for in gear
    fields_in_rules: Sequence[str]
    spellings: Mapping[str, str]  # how to write each entry that its name alone would not find


@frozen(eq=False)
class Builder:
    """What a site is given for a game that has one."""

    order: Sequence[str]  # the kinds that a pack put first
    ground: Callable[[Bundle], Groundwork]
