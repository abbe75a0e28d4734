"""Makes a typed term fit where another type is wanted, or says why it does not."""

from collections.abc import Sequence
from types import UnionType
from typing import NamedTuple

from rulewright.base.diagnostics import mistake
from rulewright.base.english import shortened
from rulewright.model.terms import (
    Aggregate,
    Family,
    Having,
    Number,
    Or,
    Quantity,
    RatingOf,
    Rolled,
    Select,
    Term,
    Variable,
)
from rulewright.model.types import (
    DECIMAL,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    AmountType,
    ChoiceType,
    DecimalType,
    DeclaredType,
    DiceType,
    FlagType,
    Form,
    ListType,
    MapType,
    NumberType,
    ReferenceType,
    SelectionType,
    SeveralType,
    TextType,
    Type,
)
from rulewright.resolve.scope import Scope

_ADVICE: dict[tuple[type | UnionType, type | UnionType], str] = {
    (NumberType, FlagType): "compare it with something, as in >= 1",
    (DecimalType, NumberType): "round it, with round(…), round down(…) or round up(…)",
    (AmountType, NumberType | DecimalType): "divide it by one of its units, as in price / 1 gp",
    (NumberType | DecimalType, AmountType): "give it a unit, or multiply it by an amount; only 0 needs none",
    (AmountType, AmountType): "amounts of two measures do not mix",
    (DiceType, NumberType | DecimalType): "outside a roll, write average(…)",
    (DecimalType | AmountType, FlagType): "compare it with something, as in > 0",
    (FlagType, NumberType | DecimalType): "count(…) turns a condition into 1 or 0",
    (ReferenceType, NumberType | DecimalType): "only a rated entry has a number; count(…) counts options",
    (ReferenceType, FlagType): "a character can only have options and ratings",
}
_AS_VALUES: dict[Type, Type] = {
    Form.WORD: TEXT,
    Form.PAGE: NUMBER,
    Form.PICTURE: TEXT,
    Form.TIMES: NUMBER,
    Form.LEVELS: ListType(NUMBER),
    Form.UNKNOWN: Form.UNKNOWN,
}


class Typed(NamedTuple):
    term: Term
    type: Type


def coerce(typed: Typed, wanted: Type, scope: Scope) -> Term:
    term, given = typed
    span = term.span
    roles = scope.roles_in(given) if isinstance(given, ReferenceType) else set()
    if wanted == FLAG and roles and (not scope.has_character or roles & {"option", "rated"}):
        having = Having(span, term)
        return Or(span, (having,), is_written=False) if isinstance(term, Family) else having
    is_number_wanted = isinstance(wanted, NumberType | DecimalType)
    if is_number_wanted and roles == {"rated"}:
        if not scope.has_character:
            help = "to compare the entry itself, set it beside a field or it; a rating belongs in a rule"
            raise mistake("no-character", "this asks for a character's rating, and there is none here", span, help)
        return RatingOf(span, term)
    if is_number_wanted and given == DICE and scope.has_dice:
        if scope.items:
            raise mistake(
                "wrong-type", "dice cannot be rolled once for each item", span, "use average(…), or name them"
            )
        return Rolled(span, term)
    if is_number_wanted and given is Form.POOL:
        return Aggregate(span, "sum", Select(span, "this 0", term, ()), Variable(span, "this 0"))
    if isinstance(term, Family):
        raise mistake("wrong-type", f"{span.text} is a family, not one entry", span, f"write {span.text} (its entry)")
    if (
        Form.UNKNOWN in (given, wanted)
        or (isinstance(wanted, AmountType) and is_zero(term))
        or _fits(given, wanted, scope)
    ):
        return term
    help = next(
        (help for (one, other), help in _ADVICE.items() if isinstance(given, one) and isinstance(wanted, other)), ""
    )
    if isinstance(wanted, AmountType) and isinstance(term, Number | Quantity) and not isinstance(given, AmountType):
        help = f"give it a unit, as in {span.text} {wanted.measure.units[-1].name}" if wanted.measure.units else ""
    need = {FLAG: "a condition", DECIMAL: "a number"}.get(wanted, wanted)
    raise mistake("wrong-type", f"{shortened(span.text)} is {given}, but {need} is needed here", span, help)


def _fits(given: Type, wanted: Type, scope: Scope) -> bool:
    match given, wanted:
        case (ChoiceType(), TextType()) | (NumberType(), NumberType()) | (NumberType() | DecimalType(), DecimalType()):
            return True
        case ChoiceType(words), ChoiceType(allowed):
            return set(words) <= set(allowed)
        case ReferenceType(), ReferenceType(kinds):
            return any(scope.names.is_among(kind, kinds) for kind in scope.kind_names(given))
        case (ListType(item=one), ListType(item=other)) | (MapType(item=one), MapType(item=other)):
            return _fits(one, other, scope)
    return given == wanted


def is_zero(term: Term) -> bool:
    return isinstance(term, Number | Quantity) and term.value == 0


def common_type(operands: Sequence[Typed], scope: Scope) -> Type:
    """Returns the type in which some numbers, decimals or amounts are added or compared."""
    types = [value_type(operand.type) for operand in operands]
    amount = next((type for type in types if isinstance(type, AmountType)), None)
    for operand in operands if amount else ():
        coerce(operand, amount or NUMBER, scope)
    if Form.UNKNOWN in types:
        return Form.UNKNOWN
    return amount or (DECIMAL if DECIMAL in types else NUMBER)


def value_type(type: Type) -> Type:
    if isinstance(type, DecimalType):
        return DECIMAL
    return NUMBER if type is Form.POOL or isinstance(type, NumberType) else type


def item_type(type: Type) -> Type | None:
    """Returns what a selection over this goes through: a list's items, a map's keys, or the faces of dice."""
    if isinstance(type, MapType):
        return type.key
    if isinstance(type, ListType):
        return type.item
    return NUMBER if type is Form.POOL else None


def readable_type(type: Type) -> Type | None:
    """Returns a field's type as an expression sees it, or None if no expression can look at it."""
    if isinstance(type, SelectionType):
        return type.of if type.guard else None
    if isinstance(type, SeveralType):
        return type.of
    if isinstance(type, MapType):
        item = readable_type(type.item)
        return item and MapType(type.key, item)
    if isinstance(type, ListType):
        item = readable_type(type.item)
        return item and ListType(item)
    return type if isinstance(type, DeclaredType) else _AS_VALUES.get(type)
