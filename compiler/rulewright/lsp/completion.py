"""What may be typed next: kinds, fields, values, and names that suit the field's type."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulewright.base.names import KEYWORDS, field_key, fold, spaced
from rulewright.lsp.context import Context
from rulewright.lsp.heads import fields_under
from rulewright.model.builtin import FORMULA, TABLE
from rulewright.model.kinds import Field
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_RATED,
    AmountType,
    ChoiceType,
    Dependent,
    FlagType,
    Form,
    ListType,
    MapType,
    Numeric,
    RecordType,
    ReferenceType,
    SelectionType,
    SeveralType,
    Type,
)
from rulewright.resolve.kinds import DECLARES_KIND
from rulewright.resolve.names import Names

_EXPRESSIONS = (Form.CONDITION, Dependent.RESULT, Dependent.STEPS, Dependent.OUTCOMES)
_FUNCTIONS = ("count", "min", "max", "sum", "highest", "lowest", "distinct", "average")
_ROUNDINGS = ("round", "round down", "round up")
_WORDS = ("and", "or", "not", "chosen ", "carried ", *(f"{name}(" for name in (*_FUNCTIONS, *_ROUNDINGS)))
_TYPES = ("text", "number", "decimal", "dice", "flag", "one of ", "list of ", "map of ")
_LAST_BREAK = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)}|of|to)\s)\s*", re.DOTALL)
_LAST_BREAK_IN_A_NAME = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)})\s)\s*", re.DOTALL)

_AFTER_A_NUMBER = re.compile(r"(?<![^\W\d])[\d¼-¾⅐-⅞]\s+(?P<unit>[^\s\d()<>=+*/,]*)$")


class Offer(NamedTuple):
    form: str  # kind, field, value, name or word
    label: str
    text: str
    detail: str = ""


def offers(context: Context, names: Names) -> tuple[list[Offer], int]:
    """Returns them with how many of the characters before the cursor they replace."""
    typed = context.typed
    if link := re.search(r"\[\[([^\[\]|]*)$", typed):
        return [offer._replace(text=offer.text.strip('"')) for offer in _names((ANY_ENTRY,), names)], len(link[1])
    if not context.head:
        return _in_a_head(typed, names)
    word, _, name = context.head.partition(" ")
    if fold(word) == "patch" and name.split()[:1] in (["kind"], ["record"]):
        word, _, name = name.partition(" ")
    fields = fields_under(word, name, names)
    if fold(word) in DECLARES_KIND:
        return _in_a_kind(context, fields, names)
    own = fields
    type: Type | None = None
    for key in context.keys:
        type = _type_within(type, fields.get(re.sub("^(?:add|remove)_", "", field_key(key))))
        fields = dict(names.kinds[type.kind].fields) if isinstance(type, RecordType) else {}
    if fields:
        return [_field(field) for field in fields.values()], len(typed)
    if isinstance(type, MapType) and not context.is_value:
        type = type.key
    if units := _units(typed, type, names):
        return units
    if fold(word) == "patch" and isinstance(type, Numeric):
        return _in_a_calculation(typed, own, names)
    last = _LAST_BREAK_IN_A_NAME.sub("", typed, count=1)
    if isinstance(type, SeveralType):
        last = re.sub(r"^\d+\s*(?:[xX]\s|×)\s*", "", last)
    return list(_values(type, word, names)), len(last)


def _in_a_head(typed: str, names: Names) -> tuple[list[Offer], int]:
    if group := re.match(r"patch\s+(?:.*,\s*)?every\s+(\S*)$", typed):
        return list(_kinds(names)), len(group[1])
    if group := re.match(r"patch\s+(every\s.*\swhere\s.*)", typed):
        return _in_a_calculation(typed, fields_under("patch", group[1], names), names)
    if patched := re.match(r"patch\s+(?:.*,\s*)?(.*)", typed):
        return [*_names((ANY_ENTRY,), names), *_words("every ")], len(patched[1])
    heads = [*_kinds(names), *_words("kind", "record", "measure", "patch")]
    return heads if " " not in typed else [], len(typed)


def _in_a_kind(context: Context, fields: Mapping[str, Field], names: Names) -> tuple[list[Offer], int]:
    typed = context.typed
    if context.keys[:1] == ("help",) and "help" not in fields:
        return [] if context.is_value else [_field(field) for field in fields.values()], len(typed)
    if not context.is_value:
        return [Offer("field", word, f"{word}: ") for word in ("help", "reads")], len(typed)
    declared, has_default, default = typed.partition("=")
    if not has_default:
        return _types(names), len(_LAST_BREAK.sub("", typed, count=1))
    measure = names.measures.get(fold(declared))
    units = _units(default, AmountType(measure) if measure else Form.CONDITION, names)
    return units or _in_a_calculation(default.lstrip(), fields, names)


def _in_a_calculation(typed: str, fields: Mapping[str, Field], names: Names) -> tuple[list[Offer], int]:
    """For one over an entry's own fields."""
    own = [_field(field)._replace(text=spaced(field.key)) for field in fields.values() if field.span.source.text]
    others = [*_names((FORMULA, TABLE), names), *_words(*_WORDS)]
    return [*own, *others], len(_LAST_BREAK_IN_A_NAME.sub("", typed, count=1).rpartition("/")[2].lstrip())


def _units(typed: str, type: Type | None, names: Names) -> tuple[list[Offer], int] | None:
    """Returns those that may follow a number, if one stands before the cursor."""
    is_in_condition = type in _EXPRESSIONS or (isinstance(type, SelectionType) and " where " in typed)
    measures = list(names.measures.values()) if is_in_condition or isinstance(type, Dependent) else []
    if isinstance(type, AmountType):
        measures = [type.measure]
    begun = _AFTER_A_NUMBER.search(typed)
    if not begun or not measures:
        return None
    units = [Offer("value", unit.name, unit.name, measure.name) for measure in measures for unit in measure.units]
    return [*units, *(_words("and", "or") if is_in_condition else ())], len(begun["unit"])


def _types(names: Names) -> list[Offer]:
    measures = (Offer("kind", name, name, "measure") for name in names.measures)
    return [*_words(*_TYPES), *measures, *_kinds(names, records=True)]


def _words(*words: str) -> list[Offer]:
    return [Offer("word", word.rstrip("( "), word) for word in words]


def _type_within(outer: Type | None, field: Field | None) -> Type | None:
    """Returns the type of one item of what a key holds."""
    type: Type | None = outer if outer in _EXPRESSIONS or isinstance(outer, Dependent) else None
    if field:
        type = field.type
    elif isinstance(outer, MapType):
        type = outer.item
    return type.item if isinstance(type, ListType) else type


def _field(field: Field) -> Offer:
    detail = ": ".join(filter(None, [str(field.type), field.help])) if field.span.source.text else ""
    return Offer("field", spaced(field.key), f"{spaced(field.key)}: ", detail)


def _values(type: Type | None, own_kind: str, names: Names) -> Iterator[Offer]:
    match type:
        case FlagType():
            yield from (Offer("value", word, word) for word in ("yes", "no"))
        case ChoiceType():
            yield from (Offer("value", word, word) for word in type.choices)
        case ReferenceType():
            yield from _names(type.kinds, names)
        case SeveralType():
            yield from _names(type.of.kinds, names)
        case Form.TIMES:
            yield Offer("value", "any", "any")
        case Form.OWN_KIND:
            yield from _names((fold(own_kind),), names)
        case SelectionType():
            yield from _names((*type.of.kinds, ANY_RATED) if type.takes_rated else type.of.kinds, names)
            yield from () if type.guard == "when" else _kinds(names)
            yield from _words("1 of (") if type.guard == "if" else ()
        case Dependent.SIGNATURE:
            yield from _types(names)
        case Dependent.KIND:
            yield from _kinds(names)
        case _ if type in _EXPRESSIONS:
            yield from _names((ANY_OPTION, ANY_RATED, FORMULA, TABLE), names)
            yield from _words(*_WORDS)
            yield from _kinds(names)


def _kinds(names: Names, records: bool = False) -> Iterator[Offer]:
    kinds = [kind for kind in names.kinds.values() if records or kind.role != "record"]
    return (Offer("kind", kind.name, kind.name, kind.role) for kind in kinds)


def _names(kinds: tuple[str, ...], names: Names) -> Iterator[Offer]:
    return (Offer("name", one.name, names.spelling(one, kinds), one.id) for one in names.symbols(kinds))
