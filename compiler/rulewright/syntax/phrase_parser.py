"""Reads a condition or a calculation from a value's text."""

import re
from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple, cast

from lark import Token, Transformer, UnexpectedInput, v_args

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.names import KEYWORDS
from rulewright.base.source import Span
from rulewright.syntax import phrases
from rulewright.syntax.grammar import parser
from rulewright.syntax.phrase_errors import unreadable
from rulewright.syntax.phrases import Name, Phrase, Quoted, RangedDie, Relation, Signed
from rulewright.syntax.tree import Scalar, Style, unquote

_PLAIN_WORDS = re.compile(r"\w[\w']*+(?:[- ]\w[\w']*+)*+")
_SPACE = re.compile(r"\s")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!="}
_reading: ContextVar[Scalar] = ContextVar("the value that the builder's tokens are from")


def plain_name(value: Scalar) -> Name | None:
    """Returns a value that is nothing but words, none of them a keyword, as a name; or else None."""
    if value.style is Style.QUOTED or not _PLAIN_WORDS.fullmatch(value.text):
        return None
    return Name(value.span, value.text) if set(value.text.split()).isdisjoint(KEYWORDS) else None


def parse_phrase(value: Scalar) -> Phrase:
    if value.style is Style.QUOTED:
        return Quoted(value.span, value.text)
    before = _reading.set(value)
    try:
        built = parser("phrases.lark", ("phrase",), _Builder).parse(_SPACE.sub(" ", value.text))
    except UnexpectedInput as error:
        raise unreadable(value, error) from None
    finally:
        _reading.reset(before)
    return cast(_Built, built).phrase


class _Built(NamedTuple):
    phrase: Phrase
    depth: int = 0


class _Sign(NamedTuple):
    """A keyword, a bracket or an operator."""

    span: Span
    text: str


def _span(token: Token) -> Span:
    return _reading.get().locate(token.start_pos or 0, token.end_pos or 0)


def _build(method: Callable[..., Phrase], rule: str, children: list[_Built | Token], meta: None) -> _Built:
    """Calls a builder's method with the span of the whole and then its parts, unless they are nested too deep."""
    parts: list[Phrase | _Sign] = []
    depth = 0
    for child in children:
        if isinstance(child, Token):
            parts.append(_Sign(_span(child), child.value))
        else:
            parts.append(child.phrase)
            depth = max(depth, child.depth)
    if depth > limits.NESTING:
        message = f"this is nested more than {limits.NESTING} deep"
        raise mistake("too-large", message, _reading.get().span, "split it up")
    return _Built(method(parts[0].span.to(parts[-1].span), *parts), depth + 1)


@v_args(wrapper=_build)
class _Builder(Transformer[Token, _Built]):
    """Has a method for each rule of phrases.lark, and for each terminal that is a phrase by itself."""

    def NAME(self, token: Token) -> _Built:
        return _Built(Name(_span(token), token.value))

    def STRING(self, token: Token) -> _Built:
        return _Built(Quoted(_span(token), unquote(token.value)))

    def DICE(self, token: Token) -> _Built:
        return _Built(RangedDie(_span(token), token.value))

    def conditional(self, span: Span, _: _Sign, *parts: Phrase) -> Phrase:
        return phrases.Conditional(span, *parts)

    def either(self, span: Span, *parts: Phrase) -> Phrase:
        return phrases.Either(span, parts)

    def both(self, span: Span, *parts: Phrase) -> Phrase:
        return phrases.Both(span, parts)

    def negation(self, span: Span, _: _Sign, operand: Phrase) -> Phrase:
        return phrases.Not(span, operand)

    def comparison(self, span: Span, left: Phrase, sign: _Sign, right: Phrase) -> Phrase:
        return phrases.Comparison(span, left, cast(Relation, _SPELLINGS.get(sign.text, sign.text)), right)

    def contains(self, span: Span, collection: Phrase, item: Phrase) -> Phrase:
        return phrases.Contains(span, collection, item)

    def sum(self, span: Span, first: Phrase, *rest: Phrase | _Sign) -> Phrase:
        pairs = zip(cast(tuple[_Sign], rest[::2]), cast(tuple[Phrase], rest[1::2]), strict=True)
        return phrases.Sum(span, first, tuple(self.signed(sign.span.to(part.span), sign, part) for sign, part in pairs))

    def product(self, span: Span, left: Phrase, right: Phrase) -> Phrase:
        return phrases.Product(span, left, right)

    def division(self, span: Span, dividend: Phrase, divisor: Phrase) -> Phrase:
        return phrases.Division(span, dividend, divisor)

    def signed(self, span: Span, sign: _Sign, operand: Phrase) -> Signed:
        return Signed(span, sign.text != "+", operand)

    def group(self, span: Span, _left: _Sign, inner: Phrase, _right: _Sign) -> Phrase:
        return phrases.Group(span, inner)

    def dot(self, span: Span, owner: Phrase, name: Name | Quoted) -> Phrase:
        return phrases.Dot(span, owner, name)

    def index(self, span: Span, collection: Phrase, key: Phrase, _: _Sign) -> Phrase:
        return phrases.Index(span, collection, key)

    def call(self, span: Span, callee: Phrase, *rest: Phrase | _Sign) -> Phrase:
        return phrases.Call(span, callee, tuple(part for part in rest if not isinstance(part, _Sign)))

    def where(self, span: Span, source: Phrase, condition: Phrase) -> Phrase:
        return phrases.Where(span, source, condition)
