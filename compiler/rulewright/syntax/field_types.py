"""Reads the declaration of a field: its type, a ? and a default."""

import re
from typing import NamedTuple

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.source import Span
from rulewright.syntax import literals
from rulewright.syntax.grammar import between, parse
from rulewright.syntax.tree import Scalar, Style, too_deep

_COMPARED = re.compile(r"(?:number|decimal) +([<>]=?)")


class NamedType(NamedTuple):
    """`text`, `number`, `flag` or a record's name; or the names of kinds, joined by `or`."""

    span: Span
    names: tuple[Scalar, ...]


class NumberType(NamedTuple):
    """`number 1..9`"""

    span: Span
    lowest: int | None
    highest: int | None


class ChoiceType(NamedTuple):
    span: Span
    choices: tuple[str, ...]


class ListType(NamedTuple):
    span: Span
    item: "WrittenType"


class MapType(NamedTuple):
    span: Span
    key: "WrittenType"
    item: "WrittenType"
    key_and_item: Span


class BrokenType(NamedTuple):
    """Holds its mistake until it is reached, so that a type's first mistake is the one reported, of whatever sort."""

    span: Span
    error: MistakeError


WrittenType = NamedType | NumberType | ChoiceType | ListType | MapType | BrokenType


class FieldType(NamedTuple):
    """`TYPE`, `TYPE?` or `TYPE = DEFAULT`. The default stays text: it may name an entry."""

    type: WrittenType
    has_question_mark: bool
    default: Scalar | None


def parse_field_type(value: Scalar) -> FieldType:
    if bound := _COMPARED.match(value.text):
        help = "write a range, such as number 0+, number 1..5 or number 5 or less"
        raise mistake("wrong-type", f"a type takes no {bound[1]}", value.locate(*bound.span(1)), help)
    type, *default = between(value, parse("field", value.masked).marks) if "=" in value.text else [value]
    has_question_mark = type.text.endswith("?")
    if has_question_mark:
        type = type.part(0, -1)
    return FieldType(parse_type(type), has_question_mark, default[0] if default else None)


def parse_type(value: Scalar, depth: int = 0) -> WrittenType:
    try:
        return _type(value, depth)
    except MistakeError as error:
        return BrokenType(value.span, error)


def _type(value: Scalar, depth: int) -> WrittenType:
    if depth > limits.NESTING:
        raise too_deep(value.span)
    # In a string, the words that open a type count, but those that would divide it do not.
    is_quoted = value.style is Style.QUOTED
    form, marks = parse("type", value.text if is_quoted else value.masked)
    if form == "named_type":
        return NamedType(value.span, tuple(between(value, () if is_quoted else marks)))
    opening, *to = marks
    rest = value.part(opening.end)
    if form == "number_type":
        return NumberType(value.span, *literals.bounds(rest))
    if form == "list_type":
        return ListType(value.span, parse_type(rest, depth + 1))
    if form == "choice_type":
        choices = (literals.single(item, "a word").words for item in literals.items(rest))
        return ChoiceType(value.span, tuple(dict.fromkeys(choices)))
    if is_quoted or not to:
        raise mistake("bad-type", "a map needs two types", value.span, "write it like map of skill to number")
    key, item = value.part(opening.end, to[0].start), value.part(to[0].end)
    return MapType(value.span, parse_type(key, depth + 1), parse_type(item, depth + 1), rest.span)
