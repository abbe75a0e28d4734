"""Parses a stretch of a .rules file into declarations, or fails at its first mistake."""

import re
from contextvars import ContextVar
from dataclasses import dataclass
from typing import cast

from lark import TextSlice, Token, Transformer

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.source import Source, Span
from rulewright.syntax.grammar import parser
from rulewright.syntax.heads import parse_head
from rulewright.syntax.tree import STRING, Declaration, Field, Mapping, Node, Scalar, Sequence, Style, scalar

_COMMENT = re.compile(rf"{STRING}|(?P<comment>#[^\n]*)", re.DOTALL)


@dataclass
class _Progress:
    source: Source
    open_braces: int = 0


_progress: ContextVar[_Progress] = ContextVar("the file that the builder's tokens are from")


def parse_declarations(piece: Span, text: str) -> list[Declaration]:
    """Returns the declarations in a piece of `text`, which is the source's own or a copy with some lines blanked."""
    before = _progress.set(_Progress(piece.source))
    try:
        found = parser("rules.lark", ("file",), _Builder).parse(TextSlice(text, piece.start, piece.end))
    finally:
        _progress.reset(before)
    return cast(list[Declaration], found)


def declaration(head: Span, body: Mapping) -> Declaration:
    parsed = parse_head(Scalar(head.text, head, Style.BARE))
    return Declaration(parsed.kind, parsed.name, body, parsed.role)


def _span(token: Token) -> Span:
    return Span(_progress.get().source, token.start_pos or 0, token.end_pos or 0)


class _Builder(Transformer[Token, list[Declaration]]):
    """Has a method for each rule of rules.lark, and for the terminals of which only the place matters."""

    WORDS = STRING = LEFT = RIGHT = staticmethod(_span)

    def OPEN(self, token: Token) -> Span:
        progress = _progress.get()
        if progress.open_braces > limits.NESTING:
            raise mistake("too-large", f"braces are nested more than {limits.NESTING} deep", _span(token))
        progress.open_braces += 1
        return _span(token)

    def CLOSE(self, token: Token) -> Span:
        _progress.get().open_braces -= 1
        return _span(token)

    def file(self, declarations: list[Declaration]) -> list[Declaration]:
        return declarations

    def declaration(self, parts: tuple[Token, Mapping]) -> Declaration:
        head, body = parts
        return declaration(_span(head), body)

    def block(self, parts: tuple[Span, *tuple[Field, ...], Span]) -> Mapping:
        opening, *fields, closing = parts
        return Mapping(tuple(fields), opening.to(closing))

    def field(self, parts: tuple[Token, Token, *tuple[Node, ...]]) -> Field:
        key, colon, *value = parts
        source, start, _ = _span(key)
        text = key.rstrip()
        name = scalar(text, Span(source, start, start + len(text)))
        if value:
            return Field(name, value[0])
        end = _span(colon).end
        return Field(name, Scalar("", Span(source, end, end), Style.BARE))

    def blocks(self, blocks: list[Mapping]) -> Node:
        return blocks[0] if len(blocks) == 1 else Sequence(tuple(blocks), blocks[0].span.to(blocks[-1].span))

    def text(self, pieces: list[Span]) -> Scalar:
        span = pieces[0].to(pieces[-1])
        text = span.text
        if "#" in text:
            text = _COMMENT.sub(lambda match: " " * len(match[0]) if match["comment"] else match[0], text)
        return scalar(text, span)

    def brackets(self, pieces: list[Span]) -> Span:
        return pieces[0].to(pieces[-1])
