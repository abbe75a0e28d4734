"""The types of fields and expressions. Each prints as the words that messages use for it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from rulewright.base.english import article, listed

ANY_ENTRY = "entry"
ANY_OPTION = "option"
ANY_RATED = "rated"


@dataclass(frozen=True, slots=True)
class TextType:
    def __str__(self) -> str:
        return "text"


@dataclass(frozen=True, slots=True)
class NumberType:
    lowest: int | None = None
    highest: int | None = None

    def admits(self, number: int) -> bool:
        return (self.lowest is None or number >= self.lowest) and (self.highest is None or number <= self.highest)

    def __str__(self) -> str:
        if self.lowest is None:
            return "a number" if self.highest is None else f"a number of {self.highest} or less"
        if self.highest is None:
            return f"a number of {self.lowest} or more"
        return f"a number from {self.lowest} to {self.highest}"


@dataclass(frozen=True, slots=True)
class FlagType:
    def __str__(self) -> str:
        return "yes or no"


@dataclass(frozen=True, slots=True)
class ChoiceType:
    choices: tuple[str, ...]

    def __str__(self) -> str:
        return f"one of {listed(self.choices, 'or')}"


@dataclass(frozen=True, slots=True)
class ReferenceType:
    kinds: tuple[str, ...]

    def __str__(self) -> str:
        return listed((article("rated entry" if kind == ANY_RATED else kind) for kind in self.kinds), "or")


@dataclass(frozen=True, slots=True)
class RecordType:
    kind: str

    def __str__(self) -> str:
        return article(self.kind)


@dataclass(frozen=True, slots=True)
class ListType:
    item: Type

    def __str__(self) -> str:
        return "a list"


@dataclass(frozen=True, slots=True)
class MapType:
    key: Type
    item: Type

    def __str__(self) -> str:
        return "a map"


@dataclass(frozen=True, slots=True)
class SelectionType:
    """A name, a kind or `KIND where …`, perhaps followed by a guard that starts with the given word."""

    of: ReferenceType
    guard: Literal["when", "if"] | None = None

    def __str__(self) -> str:
        return "a selection"


class Form(Enum):
    """The other types, which no kind can declare."""

    WORD = "a word"  # text that is not Markdown
    PAGE = "a page"
    LEVELS = "a list of Tech Levels"
    RANGE = "a range"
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
    DICE = "some dice"
    GIVEN = "the inputs"
    ROLLED = "the faces of named dice"
    EXPECTED = "a result"
    FIELD = "a field's name"
    KIND = "a kind's name"

    def __str__(self) -> str:
        return self.value


DeclaredType = TextType | NumberType | FlagType | ChoiceType | ReferenceType | RecordType | ListType | MapType
Type = DeclaredType | SelectionType | Form | Dependent

TEXT = TextType()
NUMBER = NumberType()
FLAG = FlagType()


def reference(*kinds: str) -> ReferenceType:
    return ReferenceType(kinds)


def is_dependent(type: Type) -> bool:
    return isinstance(type.item if isinstance(type, ListType) else type, Dependent)
