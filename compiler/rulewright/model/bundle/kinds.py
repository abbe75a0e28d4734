"""A bundle's kinds, the types of their fields, and the values that those hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

Value: TypeAlias = "bool | int | str | tuple[Value, ...] | Mapping[str, Value] | None"


def is_blank(value: object) -> bool:
    """Whether a field is left out. 0 and `no` are values."""
    return value in (None, (), {})


@dataclass(frozen=True)
class Bounds:
    min: int | None
    max: int | None


@dataclass(frozen=True)
class TextField:
    type = "text"


@dataclass(frozen=True)
class FlagField:
    type = "flag"


@dataclass(frozen=True)
class NumberField(Bounds):
    type = "number"


@dataclass(frozen=True)
class ChoiceField:
    type = "choice"
    choices: tuple[str, ...]


@dataclass(frozen=True)
class ReferenceField:
    type = "reference"
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class RecordField:
    type = "record"
    kind: str


@dataclass(frozen=True)
class ListField:
    type = "list"
    item: "FieldType"


@dataclass(frozen=True)
class MapField:
    type = "map"
    key: "FieldType"
    item: "FieldType"


FieldType = TextField | FlagField | NumberField | ChoiceField | ReferenceField | RecordField | ListField | MapField


@dataclass(frozen=True)
class DeclaredField:
    type: FieldType
    label: str
    required: bool
    default: Value


@dataclass(frozen=True)
class Input:
    """What a formula or roll takes, or what a table is looked up by."""

    name: str
    field: DeclaredField


@dataclass(frozen=True)
class BundledKind:
    pack: str | None
    role: Literal["plain", "option", "rated", "record", "built-in"]
    rating: Bounds | None
    fields: Mapping[str, DeclaredField]
    schema: Mapping[str, object]
