"""A bundle's kinds, the types of their fields, and the values that those hold."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from rulewright.base.frozen import frozen
from rulewright.model.bundle.nodes import Expression
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Line

Value: TypeAlias = "bool | int | str | ExactValue | tuple[Value, ...] | Mapping[str, Value] | None"


def is_blank(value: object) -> bool:
    """Whether a field is left out. 0 and `no` are values."""
    return value is None or (not value and isinstance(value, (tuple, dict)))


@frozen()
class Bounds:
    min: int | None
    max: int | None


@frozen()
class TextField:
    type = "text"


@frozen()
class FlagField:
    type = "flag"


@frozen()
class NumberField(Bounds):
    type = "number"


@frozen()
class DecimalBounds:
    lowest: ExactValue | None
    highest: ExactValue | None


@frozen()
class DecimalField(DecimalBounds):
    type = "decimal"


@frozen()
class MeasureUnit:
    name: str
    worth: ExactValue


@frozen()
class AmountField:
    type = "amount"
    measure: str
    units: tuple[MeasureUnit, ...]


@frozen()
class DiceField:
    type = "dice"


@frozen()
class ChoiceField:
    type = "choice"
    choices: tuple[str, ...]


@frozen()
class ReferenceField:
    type = "reference"
    kinds: tuple[str, ...]


@frozen()
class RecordField:
    type = "record"
    kind: str


@frozen()
class ListField:
    type = "list"
    item: "FieldType"


@frozen()
class MapField:
    type = "map"
    key: "FieldType"
    item: "FieldType"


ExactField = DecimalField | AmountField | DiceField  # these hold an ExactValue
FieldType = (
    TextField | FlagField | NumberField | ExactField | ChoiceField | ReferenceField | RecordField | ListField | MapField
)


@frozen()
class DeclaredField:
    type: FieldType
    label: str
    required: bool
    default: Value
    worked_out: Expression = None  # a default that is an expression, in which `this` is the entry
    help: str | None = None


@frozen()
class Input:
    """What a formula or roll takes, or what a table is looked up by."""

    name: str
    field: DeclaredField


@frozen(eq=False)
class BundledKind:
    """Like an entry, it is equal only to itself, and views share those that are alike."""

    pack: str | None
    role: Literal["plain", "option", "rated", "record", "built-in"]
    rating: Bounds | None
    fields: Mapping[str, DeclaredField]
    schema: Mapping[str, object]
    reads: tuple[Line, ...] = ()
