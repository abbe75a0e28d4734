"""A bundle's kinds, the types of their fields, and the values that those hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.model.bundle.nodes import Expression
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Line

Value: TypeAlias = "bool | int | str | ExactValue | tuple[Value, ...] | Mapping[str, Value] | None"


def is_blank(value: object) -> bool:
    """Whether a field is left out. 0 and `no` are values."""
    return value is None or (not value and isinstance(value, (tuple, dict)))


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
class DecimalBounds:
    lowest: ExactValue | None
    highest: ExactValue | None


@dataclass(frozen=True)
class DecimalField(DecimalBounds):
    type = "decimal"


@dataclass(frozen=True)
class MeasureUnit:
    name: str
    worth: ExactValue


@dataclass(frozen=True)
class AmountField:
    type = "amount"
    measure: str
    units: tuple[MeasureUnit, ...]


@dataclass(frozen=True)
class DiceField:
    type = "dice"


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


ExactField = DecimalField | AmountField | DiceField  # these hold an ExactValue
FieldType = (
    TextField | FlagField | NumberField | ExactField | ChoiceField | ReferenceField | RecordField | ListField | MapField
)


@dataclass(frozen=True)
class DeclaredField:
    type: FieldType
    label: str
    required: bool
    default: Value
    worked_out: Expression = None  # a default that is an expression, in which `this` is the entry
    help: str | None = None


@dataclass(frozen=True)
class Input:
    """What a formula or roll takes, or what a table is looked up by."""

    name: str
    field: DeclaredField


@dataclass(frozen=True, eq=False)
class BundledKind:
    """Like an entry, it is equal only to itself, and views share those that are alike."""

    pack: str | None
    role: Literal["plain", "option", "rated", "record", "built-in"]
    rating: Bounds | None
    fields: Mapping[str, DeclaredField]
    schema: Mapping[str, object]
    reads: tuple[Line, ...] = ()
