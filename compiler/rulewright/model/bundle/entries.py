"""A bundle's entries. Options, and the entries of each built-in kind, have a class of their own."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field, fields, replace
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Literal, Self, TypeAlias

from rulewright.base.frozen import frozen
from rulewright.model import builtin
from rulewright.model.bundle.kinds import Bounds, DecimalBounds, FieldType, Input, Value
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.nodes import Expression


@frozen()
class Clash:
    """An option that another may not be combined with."""

    id: str
    when: str | None


@frozen()
class Granted:
    id: str
    condition: Expression


@frozen()
class Offered:
    """One `N of (…)`."""

    count: int
    candidates: tuple[str, ...]
    among: tuple[Expression, ...]  # as written: names, kinds and selections
    condition: Expression


@frozen()
class Family:
    name: str
    subject: str


@frozen()
class Step:
    """A line of `let` or of `outcomes`."""

    name: str
    value: Expression


@frozen()
class TableRow:
    ways: tuple[
        tuple[Bounds | DecimalBounds | str | bool, ...], ...
    ]  # each way to reach it has a part for each of the table's keys
    result: Value
    chance: Fraction | None


@frozen()
class Odds:
    given: Mapping[str, Value]
    outcomes: Mapping[str, Fraction]


@frozen()
class Advice:
    """Two of a character's options that may not be combined."""

    ids: tuple[str, str]
    when: str | None


_IF_SET = {"if set": True}  # marks a field that JSON holds only where it is set, and never under `fields`
_NOT_FIELDS = ("declared", "links", "changes")
_Item = Expression | Clash | Granted | Offered | Step | TableRow | Odds | Advice | Input
AnyValue: TypeAlias = "Value | Expression | FieldType | tuple[_Item, ...]"  # of a declared or a built-in field


@frozen()
class Revision:
    """What one patch did to a field."""

    pack: str
    setting: str | None
    field: str
    was: AnyValue


@frozen(eq=False)
class BundledEntry:
    """It is equal only to itself, which makes it a quick argument for the memo. Views share those that are alike."""

    kind: str
    name: str
    pack: str
    aliases: tuple[str, ...]
    was: tuple[str, ...]
    summary: str | None
    text: str | None
    tags: tuple[str, ...]
    page: int | str | None
    note: str | None
    tl: tuple[int, ...] | None
    settings: tuple[str, ...]
    optional: bool
    fallback: str | None
    declared: Mapping[str, Value]  # the fields that its kind declares
    links: Links
    changes: tuple[Revision, ...]
    _: KW_ONLY
    reference_name: str | None = field(default=None, metadata=_IF_SET)  # where `name` is what it is `called`
    image: str | None = field(default=None, metadata=_IF_SET)  # as written, which is its key among the pictures
    secret: bool = field(default=False, metadata=_IF_SET)  # these two only in the game master's bundles
    gm_text: str | None = field(default=None, metadata=_IF_SET)

    def get(self, key: str) -> AnyValue:
        """Returns a declared or built-in field by the key that an author would write, or None."""
        return self.declared[key] if key in self.declared else vars(self).get(key)

    def having(self, key: str, value: AnyValue) -> Self:
        """Returns a copy with another value in one field."""
        changed: dict[str, Any] = {key: value}
        if key in self.declared or key not in vars(self):
            return replace(self, declared={**self.declared, **changed})
        return replace(self, **changed)

    @property
    def is_test(self) -> bool:
        """Whether it is there for `check` alone, and not for readers."""
        return False

    def reads_like(self, other: "BundledEntry") -> bool:
        return vars(self) == vars(other)

    def common_fields(self) -> Mapping[str, AnyValue]:
        """Returns the fields that do not depend on its kind."""
        own = vars(self)
        sort: type = type(self)
        found = {name: own[name] for name in _always_held(isinstance(self, OptionEntry))}
        return found | {name: own[name] for name, usual in _held_if_set(sort) if own[name] != usual}

    def kind_fields(self) -> Mapping[str, AnyValue]:
        """Returns the fields that belong to its kind, as `fields` has them in JSON."""
        return self.declared


@frozen(eq=False)
class OptionEntry(BundledEntry):
    """An option; or a rated entry that requires, excludes or grants."""

    requires: Expression  # None for nothing, and False if it can only be granted
    excludes: tuple[str, ...]
    may_not_combine_with: tuple[Clash, ...]
    supersedes: tuple[str, ...]
    grants: tuple[Granted, ...]
    family: Family | None
    _: KW_ONLY
    times: int | Literal["any"] = field(default=1, metadata=_IF_SET)
    offers: tuple[Offered, ...] = field(default=(), metadata=_IF_SET)
    pick_requires: Expression = field(default=None, metadata=_IF_SET)  # where `requires` is false for its bare `no`


@cache
def _always_held(is_option: bool) -> list[str]:
    shared = fields(OptionEntry if is_option else BundledEntry)
    return [one.name for one in shared if one.name not in _NOT_FIELDS and not one.metadata]


@cache
def _held_if_set(sort: type) -> list[tuple[str, object]]:
    return [(one.name, one.default) for one in fields(sort) if one.metadata]


def family_of(entry: BundledEntry) -> Family | None:
    return entry.family if isinstance(entry, OptionEntry) else None


class BuiltInEntry(BundledEntry):
    KIND: ClassVar[str]
    WORKED_OUT: ClassVar[tuple[str, ...]] = ()  # the fields that come after the declared ones

    def kind_fields(self) -> Mapping[str, AnyValue]:
        own = {
            one.name: getattr(self, one.name) for one in fields(self)[len(fields(BundledEntry)) :] if not one.metadata
        }
        written = {key: value for key, value in own.items() if key not in self.WORKED_OUT}
        return {**written, **self.declared, **own}


@frozen(eq=False)
class SettingEntry(BuiltInEntry):
    KIND = builtin.SETTING
    extends: str | None
    include: tuple[Expression, ...]
    exclude: tuple[Expression, ...]


@frozen(eq=False)
class RuleEntry(BuiltInEntry):
    KIND = builtin.RULE
    for_each: tuple[Expression, ...]
    holds: Expression
    at_creation: bool | None
    message: tuple[Expression, ...] | None


@frozen(eq=False)
class CheckEntry(BuiltInEntry):
    KIND = builtin.CHECK
    for_each: tuple[Expression, ...]
    holds: Expression
    unique: tuple[str, ...]
    applies_to: str | None
    severity: str | None
    message: tuple[Expression, ...] | None


@frozen(eq=False)
class FormulaEntry(BuiltInEntry):
    KIND = builtin.FORMULA
    WORKED_OUT = ("inputs", "gives")
    let: tuple[Step, ...] | None
    value: Expression
    inputs: tuple[Input, ...]
    gives: FieldType
    _: KW_ONLY
    sheet: str | None = field(default=None, metadata=_IF_SET)
    shown_if: Expression = field(default=None, metadata=_IF_SET)
    tracker: bool = field(default=False, metadata=_IF_SET)  # a sheet has that many boxes to tick


@frozen(eq=False)
class TableEntry(BuiltInEntry):
    KIND = builtin.TABLE
    WORKED_OUT = ("keys", "gives", "rows")
    dice: tuple[Expression, ...]
    keys: tuple[Input, ...]
    gives: FieldType
    rows: tuple[TableRow, ...]
    _: KW_ONLY
    headings: tuple[str, ...] = field(default=(), metadata=_IF_SET)  # of its keys, and of its results

    @property
    def chances(self) -> list[Fraction]:
        """Of each row, if the table is rolled on."""
        return [row.chance for row in self.rows if row.chance is not None]


@frozen(eq=False)
class RollEntry(BuiltInEntry):
    KIND = builtin.ROLL
    WORKED_OUT = ("inputs", "odds")
    let: tuple[Step, ...] | None
    outcomes: tuple[Step, ...] | None
    inputs: tuple[Input, ...]
    odds: tuple[Odds, ...]


@frozen(eq=False)
class ExampleEntry(BuiltInEntry):
    KIND = builtin.EXAMPLE
    WORKED_OUT = ("given", "rolled", "expect")
    of: str
    given: Mapping[str, Value]
    rolled: Mapping[str, tuple[int, ...]]
    expect: Value


@frozen(eq=False)
class CharacterEntry(BuiltInEntry):
    KIND = builtin.CHARACTER
    WORKED_OUT = ("granted", "advice")
    setting: str | None
    ratings: Mapping[str, int]
    options: tuple[str, ...]
    experienced: bool | None
    expect: str | None
    breaks: tuple[str, ...]
    granted: tuple[str, ...]
    advice: tuple[Advice, ...]
    _: KW_ONLY
    takings: Mapping[str, int] | None = field(
        default=None, metadata=_IF_SET
    )  # of the options that it has more than once
    gear: Mapping[str, int] | None = field(default=None, metadata=_IF_SET)
    derived: Mapping[str, Value] | None = field(default=None, metadata=_IF_SET)  # by each formula on its sheet
    picks: Mapping[str, tuple[str, ...]] | None = field(default=None, metadata=_IF_SET)  # by what gives them

    @property
    def is_test(self) -> bool:
        return bool(self.expect or self.breaks)


@frozen(eq=False)
class ChapterEntry(BuiltInEntry):
    KIND = builtin.CHAPTER
    section: str | None


@frozen(eq=False)
class ListingEntry(BuiltInEntry):
    KIND = builtin.LISTING
    of: str
    section: str | None
    group_by: str | None
    columns: tuple[str, ...]
    _: KW_ONLY
    shown: bool = field(default=True, metadata=_IF_SET)
