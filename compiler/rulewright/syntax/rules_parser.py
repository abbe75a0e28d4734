"""Parses a stretch of a .rules file into declarations, or fails at its first mistake."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from lark import Token

from rulewright.base import limits
from rulewright.base.source import Span
from rulewright.syntax.grammar import parse_tree
from rulewright.syntax.heads import parse_head
from rulewright.syntax.tree import (
    STRING,
    Declaration,
    Field,
    Mapping,
    Node,
    Scalar,
    Sequence,
    Style,
    scalar,
    too_deep,
    unquote,
)

_COMMENT = re.compile(rf"{STRING}|(?P<comment>#[^\n]*)", re.DOTALL)
_PLAIN_FIELD = re.compile(r'([^:]+): ("""[^"]*"""|"[^"]*"|[^;\n]*[^\s;])[\s;]*')


def parse_declarations(piece: Span, text: str) -> list[Declaration]:
    """Returns the declarations in `text`, which is the piece's own or a copy with some lines blanked."""
    tree = parse_tree("rules", text, partial(_mark, piece))
    pairs = (declaration.children for declaration in tree.children)
    return [parse_head(_span(piece, head, head), _block(piece, block, 0)) for head, block in pairs]


def _span(piece: Span, first: Any, last: Any) -> Span:
    """Returns the place from one token or pair of brackets to another."""
    opening = first if isinstance(first, Token) else first.children[0]
    closing = last if isinstance(last, Token) else last.children[-1]
    return Span(piece.source, piece.start + (opening.start_pos or 0), piece.start + (closing.end_pos or 0))


def _mark(piece: Span, token: Any) -> Span:
    """Returns a token's place, without the break that a { takes along."""
    span = _span(piece, token, token)
    return span._replace(end=span.start + 1) if token.type == "OPEN" else span


def _block(piece: Span, tree: Any, depth: int) -> Mapping:
    opening, *fields, closing = tree.children
    if depth > limits.NESTING:
        raise too_deep(_mark(piece, opening))
    read: list[Field] = []
    for one in fields:
        read += _plain_fields(piece, one) if isinstance(one, Token) else [_field(piece, one, depth)]
    return Mapping(tuple(read), _span(piece, opening, closing))


def _plain_fields(piece: Span, token: Any) -> Iterator[Field]:
    source, start = piece.source, piece.start + token.start_pos
    for found in _PLAIN_FIELD.finditer(token.value):
        key, text = found.groups()
        key_start = start + found.start()
        name = Scalar(key, Span(source, key_start, key_start + len(key)), Style.BARE)
        span = Span(source, start + found.start(2), start + found.end(2))
        value = Scalar(unquote(text), span, Style.QUOTED) if text[0] == '"' else Scalar(text, span, Style.BARE)
        yield Field(name, value)


def _field(piece: Span, tree: Any, depth: int) -> Field:
    key, colon, *value = tree.children
    text, start, end = key.rstrip(), piece.start + key.start_pos, piece.start + colon.start_pos + 1
    name = scalar(text, Span(piece.source, start, start + len(text)))
    if value:
        return Field(name, _value(piece, value[0], depth))
    return Field(name, Scalar("", Span(piece.source, end, end), Style.BARE))


def _value(piece: Span, tree: Any, depth: int) -> Node:
    if tree.data == "blocks":
        blocks = tuple(_block(piece, child, depth + 1) for child in tree.children)
        return blocks[0] if len(blocks) == 1 else Sequence(blocks, blocks[0].span.to(blocks[-1].span))
    span = _span(piece, tree.children[0], tree.children[-1])
    text = span.text
    if "#" in text:
        text = _COMMENT.sub(lambda match: " " * len(match[0]) if match["comment"] else match[0], text)
    return scalar(text, span)
