"""The types of fields and expressions. Each prints as the words that messages use for it."""

from __future__ import annotations

from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from rulewright.base.english import article, listed
from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.model.measures import Measure, printed

ANY_ENTRY = "entry"
ANY_OPTION = "option"
ANY_RATED = "rated"
ANY_PLAIN = "plain entry"  # no kind can be called that


@frozen(slots=True)
class TextType:
    def __str__(self) -> str:
        return "text"


Bound = TypeVar("Bound", int, Fraction)


@frozen(slots=True)
class _Bounded(Generic[Bound]):
    lowest: Bound | None = None
    highest: Bound | None = None

    def admits(self, number: int | Fraction) -> bool:
        return (self.lowest is None or number >= self.lowest) and (self.highest is None or number <= self.highest)

    def _within(self, noun: str) -> str:
        lowest, highest = (None if end is None else printed(Fraction(end)) for end in (self.lowest, self.highest))
        if lowest is None:
            return noun if highest is None else f"{noun} of {highest} or less"
        return f"{noun} of {lowest} or more" if highest is None else f"{noun} from {lowest} to {highest}"


class NumberType(_Bounded[int]):
    def __str__(self) -> str:
        return self._within("a number")


class DecimalType(_Bounded[Fraction]):
    def __str__(self) -> str:
        return self._within("a decimal")


@frozen(slots=True)
class AmountType:
    measure: Measure

    def __str__(self) -> str:
        return f"an amount of {spaced(self.measure.name)}"


@frozen(slots=True)
class DiceType:
    def __str__(self) -> str:
        return "a throw of dice"


@frozen(slots=True)
class FlagType:
    def __str__(self) -> str:
        return "yes or no"


@frozen(slots=True)
class ChoiceType:
    choices: tuple[str, ...]

    def __str__(self) -> str:
        return f"one of {listed(self.choices, 'or')}"


@frozen(slots=True)
class ReferenceType:
    kinds: tuple[str, ...]

    def __str__(self) -> str:
        return listed((article("rated entry" if kind == ANY_RATED else kind) for kind in self.kinds), "or")


@frozen(slots=True)
class RecordType:
    kind: str

    def __str__(self) -> str:
        return article(self.kind)


@frozen(slots=True)
class ListType:
    item: Type

    def __str__(self) -> str:
        return "a list"


@frozen(slots=True)
class MapType:
    key: Type
    item: Type

    def __str__(self) -> str:
        return "a map"


@frozen(slots=True)
class SelectionType:
    """A name, a kind or `KIND where …`, perhaps followed by a guard that starts with the given word."""

    of: ReferenceType
    guard: Literal["when", "if"] | None = None
    takes_rated: bool = False  # where no option has that name

    def __str__(self) -> str:
        return "a selection"


@frozen(slots=True)
class SeveralType:
    """A name, perhaps with a number before it."""

    of: ReferenceType

    def __str__(self) -> str:
        return str(self.of)


class Form(Enum):
    """The other types, which no kind can declare."""

    WORD = "a word"  # text that is not Markdown
    PAGE = "a page"
    PICTURE = "a picture's path"
    LEVELS = "a list of Tech Levels"
    RANGE = "a range"
    TIMES = 'a number, or "any"'
    CONDITION = "a condition"
    MESSAGE = "a message"
    OWN_KIND = "an entry of the same kind"
    POOL = "some dice"
    UNKNOWN = "a value"  # its declaration has a mistake, which is reported already

    def __str__(self) -> str:
        return self.value


class Dependent(Enum):
    """The types of built-in fields that cannot be read until the entry's other fields are."""

    SIGNATURE = "a type"
    STEPS = "named steps"
    RESULT = "a calculation"
    ROWS = "rows"
    OUTCOMES = "named conditions"
    AXES = "values for its inputs"
    DICE = "some dice"
    GIVEN = "the inputs"
    ROLLED = "the faces of named dice"
    EXPECTED = "a result"
    FIELD = "a field's name"
    KIND = "a kind's name"

    def __str__(self) -> str:
        return self.value


Numeric = NumberType | DecimalType | AmountType
DeclaredType = TextType | Numeric | DiceType | FlagType | ChoiceType | ReferenceType | RecordType | ListType | MapType
Type = DeclaredType | SelectionType | SeveralType | Form | Dependent

TEXT = TextType()
NUMBER = NumberType()
DECIMAL = DecimalType()
DICE = DiceType()
FLAG = FlagType()


@lru_cache(maxsize=1 << 10)  # a type is soon found equal to itself
def reference(*kinds: str) -> ReferenceType:
    return ReferenceType(kinds)


def is_dependent(type: Type) -> bool:
    return isinstance(type.item if isinstance(type, ListType) else type, Dependent)


def admits(type: Type, number: int | Fraction) -> bool:
    return not isinstance(type, (NumberType, DecimalType)) or type.admits(number)
