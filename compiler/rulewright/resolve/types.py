"""Reads the declaration of a field: its type, a ? and a default."""

import re
from collections.abc import Iterator, Mapping
from typing import assert_never

from rulewright.base.diagnostics import Diagnostic, Fix, MistakeError, Outcome, mistake
from rulewright.base.english import listed
from rulewright.base.names import fold, nearest
from rulewright.model.kinds import Field, Role
from rulewright.model.measures import Measure
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    DECIMAL,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    AmountType,
    ChoiceType,
    DecimalType,
    Form,
    ListType,
    MapType,
    NumberType,
    RecordType,
    ReferenceType,
    Type,
)
from rulewright.syntax import field_types, tree
from rulewright.syntax.quantities import decimal_bounds
from rulewright.syntax.tree import Scalar

Roles = Mapping[str, Role | Measure]  # what each name that can stand in a type is
_SIMPLE: dict[str, Type] = {"text": TEXT, "number": NUMBER, "flag": FLAG}
_OTHER_LANGUAGES = {
    "string": "text",
    "str": "text",
    "int": "number",
    "integer": "number",
    "bool": "flag",
    "boolean": "flag",
    "float": "decimal",
    "fraction": "decimal",
}
_OPTIONAL = re.compile(r"(?:\?|optional\s)\s*(?P<type>.+)", re.IGNORECASE)
_SEVERAL = [
    re.compile(form, re.IGNORECASE)
    for form in (r"(?:list|array)(?: of)?[ <\[](?P<item>.+?)[>\]]?", r"\[(?P<item>.+)\]", r"(?P<item>.+)(?: list|\[\])")
]
_OF_SEVERAL_WORDS = re.compile(r"(?:number|decimal) [-\d]|(?:one|map) of ")
_BOUNDED = re.compile(r"(?P<type>number|decimal)(?P<mark>\??) ?[(\[]?(?P<range>-?\d[\d.+-]*)[)\]]?")
_QUESTION = re.compile(r"(?:who|what|where|when|why|which|how)\s", re.IGNORECASE)
_MARK = re.compile(r"[?\[*+]")
_TYPES = (
    "a type is text, number, decimal, dice, flag, one of …, a kind's or a measure's name, list of … or map of … to …"
)


def read_field(written: tree.Field, roles: Roles) -> Outcome[tuple[Field, Scalar | None]]:
    """Returns the field, and its default still as text: that may name an entry, and names are not known yet."""
    try:
        if not isinstance(written.value, Scalar):
            raise mistake("bad-type", "this is not a type", written.value.span, f"{_TYPES}; declare a record by name")
        declared = field_types.parse_field_type(written.value)
        is_optional = declared.has_question_mark or declared.default is not None
        field = Field(written.key, _type(declared.type, roles), is_optional, None, written.name.span)
        warnings = list(_dropped_marks(declared.type, roles))
        is_question = field.type == FLAG or _QUESTION.match(written.name.text)
        if written.name.text.endswith("?") and field.is_required and not is_question:
            message = "the ? means nothing here, so this field must be given"
            help = f"if it may be left out, write the ? after its type: {written.value.text}?"
            warnings.append(Diagnostic("dropped-sign", message, written.name.span, help, severity="warning"))
        return Outcome((field, declared.default), warnings)
    except MistakeError as error:
        return Outcome((Field(written.key, Form.UNKNOWN, True, None, written.name.span), None), error.diagnostics)


def read_type(value: Scalar, roles: Roles) -> Type:
    return _type(field_types.parse_type(value), roles)


def _type(written: field_types.WrittenType, roles: Roles) -> Type:
    match written:
        case field_types.NamedType():
            return _named(written.names, roles)
        case field_types.NumberType():
            return NumberType(written.lowest, written.highest)
        case field_types.ChoiceType():
            return ChoiceType(written.choices)
        case field_types.ListType():
            return ListType(_type(written.item, roles))
        case field_types.MapType():
            key = _type(written.key, roles)
            if isinstance(key, ListType | MapType | RecordType):
                help = "use text, a number or a kind"
                raise mistake("bad-type", f"a map cannot be looked up by {key}", written.key_and_item, help)
            return MapType(key, _type(written.item, roles))
        case field_types.BrokenType():
            raise written.error
        case _:
            assert_never(written)


def _quantity(written: Scalar, roles: Roles) -> Type | None:
    """A kind that is called decimal or dice comes first."""
    if fold(written.text) in roles:
        role = roles[fold(written.text)]
        return AmountType(role) if isinstance(role, Measure) else None
    word, _, bounds = written.words.lower().partition(" ")
    if word == "decimal" and word not in roles:
        return DecimalType(*decimal_bounds(written.part(len(word)))) if bounds else DECIMAL
    return DICE if written.text.lower() == "dice" else None


def roles_of(kinds: Mapping[str, Role], measures: Mapping[str, Measure]) -> Roles:
    return {**measures, **kinds}


def _meant_by(text: str, roles: Roles) -> list[str]:
    """Returns the types that one may stand for. Each keeps the list or the ? that was meant."""
    if bounded := _BOUNDED.fullmatch(text):
        return [f"{bounded['type']} {bounded['range']}{bounded['mark']}"]
    optional = _OPTIONAL.fullmatch(text)
    rest = optional["type"] if optional else text
    several = next(filter(None, (form.fullmatch(rest) for form in _SEVERAL)), None)
    item = several["item"] if several else rest
    if fold(item) in _OTHER_LANGUAGES:
        close = [_OTHER_LANGUAGES[fold(item)]]
    elif item != text and _OF_SEVERAL_WORDS.match(item):
        close = [item]
    else:
        close = nearest(item, [*roles, *_SIMPLE, "decimal", "dice"]) if fold(item) != "list" else []
    return [f"{'list of ' if several else ''}{one}{'?' if optional else ''}" for one in close]


def _dropped_marks(written: field_types.WrittenType, roles: Roles) -> Iterator[Diagnostic]:
    """`[talent]` finds the kind talent, since marks are no part of a name."""
    if isinstance(written, field_types.ListType | field_types.MapType):
        yield from _dropped_marks(written.item, roles)
    elif isinstance(written, field_types.NamedType) and (mark := _MARK.search(written.span.text)):
        kinds = [fold(name.text) for name in written.names]
        if set(kinds) <= {*roles, ANY_ENTRY, ANY_OPTION}:
            read = " or ".join(kinds)
            help = "write a ? after the whole type" if mark[0] == "?" else f"for several, write list of {read}"
            message = f"the {mark[0]} means nothing here, so this is read as {read}"
            yield Diagnostic("dropped-sign", message, written.span, help, severity="warning")


def _named(parts: tuple[Scalar, ...], roles: Roles) -> Type:
    if len(parts) == 1 and parts[0].text.lower() in _SIMPLE:
        return _SIMPLE[parts[0].text.lower()]
    if len(parts) == 1 and (found := _quantity(parts[0], roles)):
        return found
    for part in parts:
        name = fold(part.text)
        if isinstance(roles.get(name), Measure):
            raise mistake("bad-type", '"or" joins kinds of entry, and this is a measure', part.span)
        if name not in roles and name not in (ANY_ENTRY, ANY_OPTION):
            close = _meant_by(part.text, roles)
            help = f"did you mean {listed(close, 'or')}?" if close else _TYPES
            if close and close[0].endswith("?"):
                help = f"a field that may be left out has a ? after its type: write {close[0]}"
            fix = Fix(f"Write {close[0]}", part.span, close[0]) if close else None
            raise MistakeError(
                Diagnostic("bad-type", f'there is no type or kind called "{part.text}"', part.span, help, fix=fix)
            )
        if roles.get(name) == "record":
            if len(parts) > 1:
                raise mistake("bad-type", '"or" joins kinds of entry, and this is a record', part.span)
            return RecordType(name)
    return ReferenceType(tuple(fold(part.text) for part in parts))
