"""Reads a condition or a calculation from a value's text."""

import re
from collections.abc import Callable
from typing import Any

from lark import Token, UnexpectedInput

from rulewright.base import limits
from rulewright.base.names import KEYWORDS
from rulewright.base.source import Span
from rulewright.syntax import phrases
from rulewright.syntax.grammar import parse_tree
from rulewright.syntax.phrase_errors import unreadable
from rulewright.syntax.phrases import Name, Phrase, Quoted, RangedDie, Signed
from rulewright.syntax.tree import Scalar, Style, too_deep, unquote

_PLAIN_WORDS = re.compile(r"\w[\w']*+(?:[- ]\w[\w']*+)*+")
_SPACE = re.compile(r"\s")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!="}
_WORDS = ("NAME", "STRING", "DICE")

# The rules of phrases.lark whose class takes just their operands, in order.
_CLASSES: dict[str, Callable[..., Phrase]] = {
    "conditional": phrases.Conditional,
    "negation": phrases.Not,
    "contains": phrases.Contains,
    "product": phrases.Product,
    "division": phrases.Division,
    "group": phrases.Group,
    "dot": phrases.Dot,
    "index": phrases.Index,
    "where": phrases.Where,
}


def plain_name(value: Scalar) -> Name | None:
    """Returns a value that is nothing but words, none of them a keyword, as a name; or else None."""
    if value.style is Style.QUOTED or not _PLAIN_WORDS.fullmatch(value.text):
        return None
    return Name(value.span, value.text) if set(value.text.split()).isdisjoint(KEYWORDS) else None


def parse_phrase(value: Scalar) -> Phrase:
    if value.style is Style.QUOTED:
        return Quoted(value.span, value.text)
    try:
        tree = parse_tree("phrases", _SPACE.sub(" ", value.text), lambda _: value.span)
    except UnexpectedInput as error:
        raise unreadable(value, error) from None
    return _phrase(value, tree, 0)


def _phrase(value: Scalar, tree: Any, depth: int) -> Phrase:
    if isinstance(tree, Token):
        return _word(_span(value, tree), tree)
    if depth > limits.NESTING:
        raise too_deep(value.span)
    operands: list[Phrase] = []
    signs: list[Any] = []
    spans: list[Span] = []
    for child in tree.children:
        if isinstance(child, Token) and child.type not in _WORDS:
            signs.append(child)
            spans.append(_span(value, child))
        else:
            operands.append(_phrase(value, child, depth + 1))
            spans.append(operands[-1].span)
    span = spans[0].to(spans[-1])
    first, *rest = operands
    match tree.data:
        case "either":
            return phrases.Either(span, tuple(operands))
        case "both":
            return phrases.Both(span, tuple(operands))
        case "comparison":
            sign: Any = _SPELLINGS.get(signs[0].value, signs[0].value)
            return phrases.Comparison(span, first, sign, rest[0])
        case "signed":
            return _signed(value, signs[0], first)
        case "sum":
            return phrases.Sum(span, first, tuple(_signed(value, *pair) for pair in zip(signs, rest, strict=True)))
        case "call":
            return phrases.Call(span, first, tuple(rest))
    return _CLASSES[tree.data](span, *operands)


def _word(span: Span, token: Token) -> Phrase:
    if token.type == "STRING":
        return Quoted(span, unquote(token.value))
    return Name(span, token.value) if token.type == "NAME" else RangedDie(span, token.value)


def _signed(value: Scalar, sign: Token, operand: Phrase) -> Signed:
    return Signed(_span(value, sign).to(operand.span), sign.type == "MINUS", operand)


def _span(value: Scalar, token: Token) -> Span:
    return value.locate(token.start_pos or 0, token.end_pos or 0)
