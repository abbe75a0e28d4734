"""Kinds, their fields and the fields' types."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from rulewright.base.english import article, listed
from rulewright.base.source import NOWHERE, Span
from rulewright.model.terms import Term

Role = Literal["plain", "option", "rated", "record", "built-in"]
ANY_ENTRY = "entry"
ANY_OPTION = "option"
ANY_RATED = "rated"


@dataclass(frozen=True)
class Type:
    """`name` is text, number, flag, choice, reference, record, list or map, or a form that built-in fields use."""

    name: str
    lowest: int | None = None
    highest: int | None = None
    choices: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    item: "Type | None" = None
    key: "Type | None" = None

    def admits(self, number: int) -> bool:
        return (self.lowest is None or number >= self.lowest) and (self.highest is None or number <= self.highest)

    def __str__(self) -> str:
        match self.name:
            case "number" if self.lowest is not None:
                upper = "or more" if self.highest is None else f"to {self.highest}"
                return f"a number {'of' if self.highest is None else 'from'} {self.lowest} {upper}"
            case "text":
                return "text"
            case "flag":
                return "yes or no"
            case "choice":
                return f"one of {listed(self.choices, 'or')}"
            case "reference" | "record":
                return listed((article("rated entry" if kind == ANY_RATED else kind) for kind in self.kinds), "or")
        return article(self.name)


TEXT = Type("text")
NUMBER = Type("number")
FLAG = Type("flag")
UNKNOWN = Type("unknown")


@cache
def reference(*kinds: str) -> Type:
    return Type("reference", kinds=kinds)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


@dataclass(frozen=True)
class Field:
    key: str
    type: Type
    is_optional: bool = True
    default: Term | None = None
    span: Span = field(default=NOWHERE, compare=False)

    @property
    def is_required(self) -> bool:
        return not self.is_optional and self.default is None and self.type.name not in ("list", "map")


@dataclass(frozen=True)
class Kind:
    name: str
    role: Role
    fields: Mapping[str, Field]
    pack: str = ""
    span: Span = NOWHERE
    rating: tuple[int, int] = (0, 0)
    requires: Term | None = None
    is_broken: bool = False

    def is_among(self, kinds: tuple[str, ...]) -> bool:
        return self.name in kinds or ANY_ENTRY in kinds or (self.role in (ANY_OPTION, ANY_RATED) and self.role in kinds)


@dataclass(frozen=True)
class Signature:
    """What a formula, table or roll takes and gives."""

    inputs: tuple[Field, ...]
    gives: Type
