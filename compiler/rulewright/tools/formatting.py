"""The one layout of .rules files. It changes nothing but the spaces, line ends and semicolons between things."""

import re
from collections.abc import Iterator
from itertools import pairwise
from textwrap import dedent, indent

from rulewright.base.source import Source, Span
from rulewright.syntax.tree import STRING, Declaration, Field, Mapping, Node, Scalar, Sequence
from rulewright.tools.editing import TextEdit, declarations_of

_WIDTH, _INDENT = 120, "  "
_PIECES = re.compile(
    rf"(?P<string>{STRING})|[^\S\n]*(?P<comment>#[^\n]*)|(?P<line>[^\S\n]*\n\s*)|(?P<space>[ \t]+)", re.DOTALL
)
_GAPS = re.compile(r"([\s;]*)([^\s;]|\Z)")


def formatted(source: Source, declarations: list[Declaration]) -> str:
    lines: list[str] = []
    position, was_long = 0, False
    for declaration in declarations:
        text = _declaration(declaration)
        _gap(lines, source.text[position : declaration.kind.span.start], "", wants_blank=was_long or "\n" in text)
        lines.append(text)
        position, was_long = declaration.body.span.end, "\n" in text
    _gap(lines, source.text[position:], "")
    return "".join(f"{line}\n" for line in _trimmed(lines))


def layout_edits(source: Source, declarations: list[Declaration]) -> list[TextEdit]:
    """Returns the gaps that differ between a file and its formatted text."""
    text = formatted(source, declarations)
    if text == source.text:
        return []
    if _meaning(declarations_of(Source(source.path, text)) or []) != _meaning(declarations):
        raise AssertionError(f"formatting would change the meaning of {source.path.name}")
    pairs = zip(_GAPS.finditer(source.text), _GAPS.finditer(text), strict=False)
    return [TextEdit(Span(source, *old.span(1)), new[1]) for old, new in pairs if old[1] != new[1]]


def _meaning(declarations: list[Declaration]) -> object:
    """Returns all that the compiler sees of a file. Formatting must leave it the same."""

    def node(value: Node) -> object:
        if isinstance(value, Scalar):
            return value.words, value.style
        if isinstance(value, Sequence):
            return [node(item) for item in value.items]
        return [(node(field.name), node(field.value)) for field in value.fields]

    return [
        (node(found.kind), node(found.name), found.role and node(found.role), node(found.body))
        for found in declarations
    ]


def _trimmed(lines: list[str]) -> list[str]:
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _gap(lines: list[str], text: str, margin: str, wants_blank: bool = False) -> None:
    """Carries over the comments between two things, and one blank line wherever there were any."""
    first, *rest = text.split("\n") if lines else ["", *text.split("\n")]
    if "#" in first:
        lines[-1] += "  " + first[first.index("#") :].rstrip()
    if wants_blank and lines:
        lines.append("")
    for number, line in enumerate(rest, 1):
        if "#" in line:
            lines.append(margin + line[line.index("#") :].rstrip())
        elif number < len(rest) and lines and lines[-1] and (not margin or len(lines) > 1):
            lines.append("")


def _declaration(declaration: Declaration) -> str:
    body = declaration.body
    source = body.span.source
    last = declaration.role or declaration.name
    lines = [_text(declaration.kind.span.to(last.span).text.rstrip(), "")]
    _gap(lines, source.text[last.span.end : body.span.start], "")
    head = "\n".join(_trimmed(lines))
    head += "\n" if "#" in source.text[last.span.end : body.span.start] else " "
    flat = _flat(body)
    if flat and len(body.fields) < 2 and len(head) + len(flat) + 2 <= _WIDTH:
        return head + (f"{{ {flat[1:-1]} }}" if body.fields else "{}")
    return head + _block(body, "")


def _gaps(block: Mapping) -> Iterator[str]:
    text, start, end = block.span.source.text, block.span.start + 1, block.span.end - 1
    edges = [start, *(edge for field in block.fields for edge in (field.name.span.start, field.value.span.end)), end]
    return (text[before:after] for before, after in zip(edges[::2], edges[1::2], strict=True))


def _key(field: Field) -> str:
    return _text(field.name.span.text, "") + ":"


def _flat(node: Node) -> str | None:
    """Returns a node on one line, unless a comment or a line break in a value forbids that."""
    if isinstance(node, Scalar):
        return None if "\n" in node.span.text else _text(node.span.text, "")
    text = node.span.source.text
    if isinstance(node, Sequence):
        parts = [_flat(item) for item in node.items]
        has_comment = any("#" in text[one.span.end : other.span.start] for one, other in pairwise(node.items))
        return None if has_comment or None in parts else ", ".join(filter(None, parts))
    values = [_flat(field.value) for field in node.fields]
    if None in values or any("#" in gap for gap in _gaps(node)):
        return None
    fields = (f"{_key(field)} {value}".rstrip() for field, value in zip(node.fields, values, strict=True))
    return "{" + "; ".join(fields) + "}"


def _block(block: Mapping, margin: str) -> str:
    inner = margin + _INDENT
    lines = ["{"]
    *gaps, last = _gaps(block)
    for gap, field in zip(gaps, block.fields, strict=True):
        _gap(lines, gap, inner)
        head = f"{inner}{_key(field)} "
        lines.append((head + _value(field.value, inner, len(head))).rstrip())
    _gap(lines, last, inner)
    return "\n".join([*_trimmed(lines), margin + "}"])


def _value(node: Node, margin: str, used: int) -> str:
    if isinstance(node, Scalar):
        return _text(node.span.text, margin + _INDENT)
    if (flat := _flat(node)) and used + len(flat) <= _WIDTH:
        return flat
    if isinstance(node, Mapping):
        return _block(node, margin)
    inner = margin + _INDENT
    lines = [_value(node.items[0], inner, used + 1)]
    for before, item in pairwise(node.items):
        lines[-1] += ","
        _gap(lines, node.span.source.text[before.span.end : item.span.start], inner)
        _trimmed(lines).append(inner + _value(item, inner, len(inner) + 1))
    return "\n".join(lines)


def _text(raw: str, margin: str) -> str:
    """Returns a value tidied. It keeps its own line breaks, since only its author knows where it reads well."""

    def piece(found: re.Match[str]) -> str:
        if found["comment"]:
            is_set_off = raw.endswith(("\n", " ", "\t"), 0, found.start())
            return ("" if is_set_off else "  ") + found["comment"].rstrip()
        if found["string"]:
            return _string(found["string"], margin)
        return f"\n{margin}" if found["line"] else " "

    return _PIECES.sub(piece, raw)


def _string(string: str, margin: str) -> str:
    """Returns a string with its later lines, if it has any, moved to the margin."""
    first, has_lines, rest = string[:-3].partition("\n")
    if not has_lines:
        return string
    last_line = rest.rpartition("\n")[2]
    before_quotes = "" if _has_text(last_line) else margin
    return f"{first.rstrip()}\n{indent(dedent(rest), margin, _has_text)}{before_quotes}{string[-3:]}"


def _has_text(line: str) -> bool:
    """In a string, only spaces and tabs are layout. An ideographic space is text."""
    return bool(line.strip(" \t\n"))
