"""Reads a .rules file. It always yields declarations, plus diagnostics for those it could not read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from lark import TextSlice, Token, UnexpectedInput

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.source import Source, Span
from rulewright.syntax.grammar import parser
from rulewright.syntax.heads import parse_head
from rulewright.syntax.rules_errors import describe
from rulewright.syntax.tree import STRING, Declaration, Field, Mapping, Node, Scalar, Sequence, Style, scalar

_HEAD_TEXT = r'[^\s{}#;:,"“”„()](?:"[^"\n]*"|“[^”\n]*”|[^\n{}#;:"“”„])*+'
_HEAD = re.compile(rf"(?:[\s;]|#[^\n]*+)*+({_HEAD_TEXT})(?!:)")
_BOUNDARY = re.compile(
    rf'"""(?s:.*?)"""|^(?P<start>)(?=[ \t]*{_HEAD_TEXT}\{{)|^\}}[ \t]*$(?P<end>)|\}}\s*\n(?={_HEAD_TEXT}$)(?P<bare>)',
    re.MULTILINE,
)
_COMMENT = re.compile(rf"{STRING}|(?P<comment>#[^\n]*)", re.DOTALL)


def parse_rules(source: Source, report: list[Diagnostic]) -> list[Declaration]:
    try:
        return _declarations(source, 0, len(source.text))
    except (UnexpectedInput, MistakeError):
        # One declaration at a time: skipping tokens instead buries each mistake under false ones.
        cuts = [0, *(match.end() for match in _BOUNDARY.finditer(source.text) if match.lastgroup), len(source.text)]
        return [found for start, end in pairwise(cuts) for found in _recover(Span(source, start, end), report)]


def _recover(piece: Span, report: list[Diagnostic]) -> Iterator[Declaration]:
    source, start, end = piece
    try:
        yield from _declarations(source, start, end)
        return
    except MistakeError as error:
        report += error.diagnostics
    except UnexpectedInput as error:
        found = describe(error, piece)
        report += found
        if readable := _without_lines(piece, found):
            yield from readable
            return
    if head := _HEAD.match(source.text, start, end):
        yield replace(_declaration(Span(source, *head.span(1)), Mapping((), piece)), is_broken=True)


def _without_lines(piece: Span, faults: list[Diagnostic]) -> list[Declaration]:
    """The declaration without its faulty lines, so that the other fields are still checked."""
    source, start, end = piece
    lines = source.lines.copy()
    for fault in faults:
        lines[fault.span.line - 1] = " " * len(lines[fault.span.line - 1])
    try:
        return [replace(found, is_broken=True) for found in _declarations(source, start, end, "\n".join(lines))]
    except (UnexpectedInput, MistakeError):
        return []


def _declarations(source: Source, start: int, end: int, text: str | None = None) -> list[Declaration]:
    tree: Any = parser("rules.lark", ("file",)).parse(TextSlice(text or source.text, start, end))
    return [_declaration(_span(source, head), _block(source, block, 0)) for head, block in _children(tree)]


def _children(tree: Any) -> Iterator[Any]:
    return (child.children for child in tree.children)


def _span(source: Source, first: Token, last: Token | None = None) -> Span:
    return Span(source, first.start_pos or 0, (last or first).end_pos or 0)


def _declaration(span: Span, body: Mapping) -> Declaration:
    head = parse_head(Scalar(span.text, span, Style.BARE))
    return Declaration(head.kind, head.name, body, head.role)


def _block(source: Source, tree: Any, depth: int) -> Mapping:
    opening, *fields, closing = tree.children
    if depth > limits.NESTING:
        raise mistake("too-large", f"braces are nested more than {limits.NESTING} deep", _span(source, opening))
    read = []
    for key, colon, *value in (field.children for field in fields):
        name = key.rstrip()
        node = _value(source, value[0], depth) if value else Scalar("", Span(source, *[colon.end_pos] * 2), Style.BARE)
        read.append(Field(scalar(name, Span(source, key.start_pos, key.start_pos + len(name))), node))
    return Mapping(tuple(read), _span(source, opening, closing))


def _value(source: Source, tree: Any, depth: int) -> Node:
    if tree.data == "blocks":
        blocks = tuple(_block(source, child, depth + 1) for child in tree.children)
        return blocks[0] if len(blocks) == 1 else Sequence(blocks, blocks[0].span.to(blocks[-1].span))
    span = _span(source, tree.children[0], tree.children[-1])
    text = span.text
    if "#" in text:
        text = _COMMENT.sub(lambda match: " " * len(match[0]) if match["comment"] else match[0], text)
    return scalar(text, span)
