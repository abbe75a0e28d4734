"""Numbers, flags, ranges and lists, as authors type them."""

import re

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Label, mistake
from rulewright.base.english import shortened
from rulewright.syntax.tree import Field, Mapping, Node, Scalar, Sequence, Style, is_blank

COMMA = re.compile(",")
Bounds = tuple[int | None, int | None]

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_WHOLE = "[-+−–]?[0-9]+"
_NUMBER = re.compile(_WHOLE)
_RANGE = re.compile(
    rf"(?P<from>{_WHOLE})(?:\s*(?:\.\.|[-–—]|to)\s*(?P<to>{_WHOLE})|\s*(?P<up>\+|or more)|\s*(?P<down>or less))?"
)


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


def items(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Sequence):
        return node.items
    if isinstance(node, Mapping):
        return (node,)
    if node.style is Style.BARE and node.text.startswith("[") and node.text.endswith("]") and node.text[1] != "[":
        return items(node.part(1, -1))
    return tuple(part for part in node.split(COMMA) if not is_blank(part) and part.text)


def distinct(fields: tuple[Field, ...], report: list[Diagnostic]) -> dict[str, Field]:
    found: dict[str, Field] = {}
    for field in fields:
        if (first := found.setdefault(field.key, field)) is not field:
            report.append(given_twice(field.name, first.name))
    return found


def given_twice(name: Scalar, first: Scalar) -> Diagnostic:
    help = "keep one of the two; a list goes in one field, with commas"
    related = (Label(first.span, "first given here"),)
    return Diagnostic("duplicate-field", f'"{name.text}" is given twice', name.span, help, related=related)


def flag(node: Node) -> bool:
    value = single(node, "yes or no")
    if value.text.lower() not in _FLAGS:
        raise mistake("wrong-type", f'"{shortened(value.text)}" is neither yes nor no', value.span, "write yes or no")
    return _FLAGS[value.text.lower()]


def number(node: Node) -> int:
    value = single(node, "a number")
    if not _NUMBER.fullmatch(value.text):
        help = "write digits alone: no unit, fraction or thousands separator"
        raise mistake("wrong-type", f'"{shortened(value.text)}" is not a whole number', value.span, help)
    return _whole(value.text, value)


def bounds(value: Scalar) -> Bounds:
    """3, 3..5, 3-5, 3+ or "3 or less"."""
    found = _RANGE.fullmatch(value.text.lower())
    if not found:
        message = f'"{shortened(value.text)}" is neither a number nor a range'
        raise mistake("wrong-type", message, value.span, "write 3, 3..5 or 3+")
    first = _whole(found["from"], value)
    last = _whole(found["to"], value) if found["to"] else first
    if last < first:
        raise mistake(
            "out-of-range",
            "this range runs backwards",
            value.span,
            f"write {first}..100" if found["to"] == "00" else f"write {last}..{first}",
        )
    return None if found["down"] else first, None if found["up"] else last


def _whole(digits: str, value: Scalar) -> int:
    if len(digits) > 30 or abs(whole := int(digits.replace("−", "-").replace("–", "-"))) > limits.NUMBER:
        raise mistake("too-large", "this number is too large", value.span, f"the limit is {limits.NUMBER:,}")
    return whole
