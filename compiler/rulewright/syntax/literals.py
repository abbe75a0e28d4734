"""Numbers, flags, ranges and lists, as authors type them."""

import re
from collections.abc import Iterator

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Label, Outcome, mistake
from rulewright.base.english import shortened
from rulewright.base.names import field_key
from rulewright.syntax.grammar import parse
from rulewright.syntax.tree import Field, Mapping, Node, Scalar, Sequence, Style, is_blank, too_deep

_COMMA = re.compile(",")
_NEXT_FIELD = re.compile(r"[,\n][^\S\n]*+([^\W\d][\w -]*+):")
Bounds = tuple[int | None, int | None]

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}


def single(node: Node, wanted: object) -> Scalar:
    if isinstance(node, Scalar):
        return node
    found = "a list" if isinstance(node, Sequence) else "a group of fields"
    raise mistake("wrong-type", f"this is {found}, but it should be {wanted}", node.span, 'text goes in "quotes"')


def group(node: Node, example: str) -> Mapping:
    if isinstance(node, Mapping):
        return node
    if isinstance(node, Sequence) and not node.items:
        return Mapping((), node.span)
    raise mistake("wrong-type", "this should be names, each with its value", node.span, f"write it like {example}")


def items(node: Node, depth: int = 0) -> tuple[Node, ...]:
    """Returns the items of a list, which may be written with commas, and inside square brackets."""
    if isinstance(node, Sequence):
        return node.items
    if isinstance(node, Mapping):
        return (node,)
    if node.style is Style.BARE and node.text.startswith("[") and node.text.endswith("]") and node.text[1] != "[":
        if depth == limits.NESTING:
            raise too_deep(node.span)
        return items(node.part(1, -1), depth + 1)
    return tuple(part for part in alternatives(node) if not is_blank(part) and part.text)


def alternatives(value: Scalar) -> list[Scalar]:
    """Returns the parts between a value's commas, blank ones too."""
    return value.split(_COMMA)


def swallowed_names(node: Node) -> list[Scalar]:
    """Returns each `NAME:` after a comma or a line end inside a value, which may have been meant as the next field."""
    if not isinstance(node, Scalar) or node.style is not Style.BARE or ":" not in node.text:
        return []
    return [Scalar(found[1], node.locate(*found.span(1)), Style.BARE) for found in node.find(_NEXT_FIELD)]


def distinct(fields: tuple[Field, ...]) -> Outcome[dict[str, Field]]:
    """Returns the first field with each key, and an error for every later one."""
    found: dict[str, Field] = {}
    faults = []
    for field in fields:
        first = found.setdefault(field.key, field)
        if first is not field:
            faults.append(given_twice(field.name, first.name))
    return Outcome(found, faults)


def given_twice(name: Scalar, first: Scalar) -> Diagnostic:
    help = "keep one of the two; a list goes in one field, with commas"
    if field_key(name.text).rpartition("_")[2] in ("requires", "holds"):
        help = f'join the two in one line, with "and" or "or": {first.text}: … and …'
    related = (Label(first.span, "first given here"),)
    return Diagnostic("duplicate-field", f'"{name.text}" is given twice', name.span, help, related=related)


def flag(node: Node) -> bool:
    value = single(node, "yes or no")
    if value.text.lower() not in _FLAGS:
        raise mistake("wrong-type", f'"{shortened(value.text)}" is neither yes nor no', value.span, "write yes or no")
    return _FLAGS[value.text.lower()]


def number(node: Node) -> int:
    value = single(node, "a number")
    is_digits = value.text.isascii() and value.text.isdigit()  # most numbers, and the parser is slow to say so
    if not is_digits and not parse("number", value.text).form:
        help = "write digits alone: no unit, fraction or thousands separator"
        if parse("decimal", value.text).form and "," not in value.text:
            help = "write digits alone; a field that holds fractions has the type decimal"
        raise mistake("wrong-type", f'"{shortened(value.text)}" is not a whole number', value.span, help)
    return _whole(value.text, value)


def bounds(value: Scalar) -> Bounds:
    """Returns the ends of 3, 3..5, 3-5, 3+ or "3 or less". An open end is None."""
    form, numbers = parse("range", value.text.lower())
    if not form:
        message = f'"{shortened(value.text)}" is neither a number nor a range'
        raise mistake("wrong-type", message, value.span, "write 3, 3..5 or 3+")
    first, last = _whole(numbers[0].text, value), _whole(numbers[-1].text, value)
    if last < first:
        help = f"write {first}..100" if numbers[-1].text == "00" else f"write {last}..{first}"
        raise mistake("out-of-range", "this range runs backwards", value.span, help)
    return None if form == "at_most" else first, None if form == "at_least" else last


def levels(node: Node) -> Iterator[tuple[Scalar, Bounds]]:
    """Yields each range of Tech Levels in a list, as written and as bounds. Each may have `TL` before it."""
    for item in items(node):
        value = single(item, "a Tech Level")
        unquoted = value.part(0) if value.style is Style.YAML else Scalar(value.text, value.span, Style.BARE)
        for part in alternatives(unquoted):
            prefix = () if part.text[:1].isdigit() else parse("level", part.text).marks
            yield part, bounds(part.part(prefix[0].end) if prefix else part)


def _whole(digits: str, value: Scalar) -> int:
    if len(digits) <= 30:
        whole = int(digits.replace("−", "-").replace("–", "-"))
        if abs(whole) <= limits.NUMBER:
            return whole
    raise mistake("too-large", "this number is too large", value.span, f"the limit is {limits.NUMBER:,}")
