"""What may be typed next: kinds, fields, values, and names that suit the field's type."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.base.names import KEYWORDS, field_key, fold, spaced
from rulewright.lsp.context import Context
from rulewright.model.builtin import FORMULA, SETTING, TABLE, all_fields
from rulewright.model.kinds import Field
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_RATED,
    ChoiceType,
    Dependent,
    FlagType,
    Form,
    ListType,
    MapType,
    RecordType,
    ReferenceType,
    SelectionType,
    Type,
    reference,
)
from rulewright.resolve.names import Names

_EXPRESSIONS = (Form.CONDITION, Dependent.RESULT, Dependent.STEPS, Dependent.OUTCOMES)
_WORDS = ("and", "or", "not", "count(", "min(", "max(", "sum(")
_TYPES = ("text", "number", "flag", "one of ", "list of ", "map of ")
_LAST_BREAK = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)}|of|to)\s)\s*", re.DOTALL)
_LAST_BREAK_IN_A_NAME = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)})\s)\s*", re.DOTALL)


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
    word, _, name = context.head.partition(" ")
    if not context.head:
        if patched := re.match(r"patch\s+(.*)", typed):
            return list(_names((ANY_ENTRY,), names)), len(patched[1])
        heads = [*_kinds(names), *(Offer("word", word, word) for word in ("kind", "record", "patch"))]
        return heads if " " not in typed else [], len(typed)
    if fold(word) in ("kind", "record") or (fold(word) == "patch" and name.split()[:1] in (["kind"], ["record"])):
        types = [*(Offer("word", type.strip(), type) for type in _TYPES), *_kinds(names, records=True)]
        return types if context.is_value else [], len(_LAST_BREAK.sub("", typed, count=1))
    fields = _fields(word, name, names)
    type: Type | None = None
    for key in context.keys:
        type = _type_within(type, fields.get(re.sub("^(?:add|remove)_", "", field_key(key))))
        fields = dict(names.kinds[type.kind].fields) if isinstance(type, RecordType) else {}
    if fields:
        return [_field(field) for field in fields.values()], len(typed)
    if isinstance(type, MapType) and not context.is_value:
        type = type.key
    return list(_values(type, word, names)), len(_LAST_BREAK_IN_A_NAME.sub("", typed, count=1))


def _type_within(outer: Type | None, field: Field | None) -> Type | None:
    """Returns the type of one item of what a key holds."""
    type: Type | None = outer if outer in _EXPRESSIONS else None
    if field:
        type = field.type
    elif isinstance(outer, MapType):
        type = outer.item
    return type.item if isinstance(type, ListType) else type


def _field(field: Field) -> Offer:
    return Offer(
        "field", spaced(field.key), f"{spaced(field.key)}: ", str(field.type) if field.span.source.text else ""
    )


def _fields(word: str, name: str, names: Names) -> dict[str, Field]:
    if fold(word) != "patch":
        return dict(all_fields(names.kinds[fold(word)])) if fold(word) in names.kinds else {}
    patched = names.candidates(tuple(name.strip('"').split(".")), (ANY_ENTRY,))
    own = all_fields(names.kinds[patched[0].kind]) if patched else {}
    return {"in": Field("in", ListType(reference(SETTING))), **own}


def _values(type: Type | None, own_kind: str, names: Names) -> Iterator[Offer]:
    match type:
        case FlagType():
            yield from (Offer("value", word, word) for word in ("yes", "no"))
        case ChoiceType():
            yield from (Offer("value", word, word) for word in type.choices)
        case ReferenceType():
            yield from _names(type.kinds, names)
        case Form.OWN_KIND:
            yield from _names((fold(own_kind),), names)
        case SelectionType():
            yield from _names(type.of.kinds, names)
            yield from () if type.guard else _kinds(names)
        case Dependent.KIND:
            yield from _kinds(names)
        case _ if type in _EXPRESSIONS:
            yield from _names((ANY_OPTION, ANY_RATED, FORMULA, TABLE), names)
            yield from (Offer("word", word.rstrip("("), word) for word in _WORDS)
            yield from _kinds(names)


def _kinds(names: Names, records: bool = False) -> Iterator[Offer]:
    kinds = [kind for kind in names.kinds.values() if records or kind.role != "record"]
    return (Offer("kind", kind.name, kind.name, kind.role) for kind in kinds)


def _names(kinds: tuple[str, ...], names: Names) -> Iterator[Offer]:
    return (Offer("name", one.name, names.spelling(one, kinds), one.id) for one in names.symbols(kinds))
