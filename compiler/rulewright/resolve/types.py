"""Reads the declaration of a field: its type, a ? and a default."""

import re
from collections.abc import Mapping

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Fix, MistakeError, mistake
from rulewright.base.english import listed
from rulewright.base.names import fold, nearest
from rulewright.model.kinds import ANY_ENTRY, ANY_OPTION, FLAG, NUMBER, TEXT, UNKNOWN, Field, Role, Type, list_of
from rulewright.syntax import literals, tree
from rulewright.syntax.tree import Scalar

_EQUALS = re.compile("=")
_OR = re.compile(r"\sor\s")
_FORM = re.compile(r"(?i)(list\s+of|one\s+of|map\s+of|number)\s+")
_TO = re.compile(r"(?i)(?<!\d)\s+to\s+|(?<=\d)\s+to\s+(?![-\d])")
_SIMPLE = {"text": TEXT, "number": NUMBER, "flag": FLAG}
_OTHER_LANGUAGES = {
    "string": "text",
    "str": "text",
    "int": "number",
    "integer": "number",
    "bool": "flag",
    "boolean": "flag",
}
_TYPES = "a type is text, number, flag, one of …, a kind's name, list of … or map of … to …"


def read_field(written: tree.Field, roles: Mapping[str, Role], report: list[Diagnostic]) -> tuple[Field, Scalar | None]:
    """The field, and its default still as text: that may name an entry, and names are not known yet."""
    try:
        if not isinstance(written.value, Scalar):
            raise mistake("bad-type", "this is not a type", written.value.span, f"{_TYPES}; declare a record by name")
        value, default = written.value, None
        if sign := next(value.find(_EQUALS), None):
            value, default = value.part(0, sign.start()), value.part(sign.end())
        is_optional = value.text.endswith("?")
        type = read_type(value.part(0, -1) if is_optional else value, roles)
        return Field(written.key, type, is_optional or default is not None, None, written.name.span), default
    except MistakeError as error:
        report += error.diagnostics
        return Field(written.key, UNKNOWN, True, None, written.name.span), None


def read_type(value: Scalar, roles: Mapping[str, Role], depth: int = 0) -> Type:
    if depth > limits.NESTING:
        raise mistake("too-large", f"this type is nested more than {limits.NESTING} deep", value.span)
    if simple := _SIMPLE.get(value.text.lower()):
        return simple
    form = _FORM.match(value.text)
    if not form:
        return _named(value, roles)
    rest = value.part(form.end())
    match form[1].lower().split()[0]:
        case "number":
            return Type("number", *literals.bounds(rest))
        case "list":
            return list_of(read_type(rest, roles, depth + 1))
        case "one":
            choices = [literals.single(item, "a word").words for item in literals.items(rest)]
            return Type("choice", choices=tuple(dict.fromkeys(choices)))
    to = next(rest.find(_TO), None)
    if to is None:
        raise mistake("bad-type", "a map needs two types", value.span, "write it like map of skill to number")
    key = read_type(rest.part(0, to.start()), roles, depth + 1)
    if key.name in ("list", "map", "record"):
        raise mistake("bad-type", f"a map cannot be looked up by {key}", rest.span, "use text, a number or a kind")
    return Type("map", key=key, item=read_type(rest.part(to.end()), roles, depth + 1))


def _named(value: Scalar, roles: Mapping[str, Role]) -> Type:
    parts = value.split(_OR)
    for part in parts:
        name = fold(part.text)
        if name not in roles and name not in (ANY_ENTRY, ANY_OPTION):
            close = [_OTHER_LANGUAGES[name]] if name in _OTHER_LANGUAGES else nearest(name, [*roles, *_SIMPLE])
            help = f"did you mean {listed(close, 'or')}?" if close else _TYPES
            fix = Fix(f"Write {close[0]}", part.span, close[0]) if close else None
            raise MistakeError(
                Diagnostic("bad-type", f'there is no type or kind called "{part.text}"', part.span, help, fix=fix)
            )
        if roles.get(name) == "record":
            if len(parts) > 1:
                raise mistake("bad-type", '"or" joins kinds of entry, and this is a record', part.span)
            return Type("record", kinds=(name,))
    return Type("reference", kinds=tuple(fold(part.text) for part in parts))
