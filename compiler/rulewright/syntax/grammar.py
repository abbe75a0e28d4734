"""Runs the Lark parsers."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, UnexpectedInput

from rulewright.base import limits
from rulewright.base.source import Span
from rulewright.syntax.parsers import Grammar, ValueRule, parser
from rulewright.syntax.tree import Scalar, too_deep

_MOST_OPEN = 50 * limits.NESTING  # symbols on the parser's stack; a level of nesting takes fewer than 50


class Mark(NamedTuple):
    """A keyword, a sign or a number, and where it stands in the text."""

    text: str
    start: int
    end: int


class Parsed(NamedTuple):
    """The name of the grammar's alternative that fits a text, or "" if none does; and the marks that it found."""

    form: str
    marks: tuple[Mark, ...] = ()


def parse_tree(grammar: Grammar, text: str, locate: Callable[[Token], Span]) -> Any:
    """Returns Lark's tree, or raises its error. Runaway nesting is refused without reading on to its end."""
    parsing: Any = parser(grammar).parse_interactive(text)
    state = parsing.parser_state
    for token in parsing.lexer_thread.lex(state):
        if len(state.state_stack) > _MOST_OPEN:
            raise too_deep(locate(token))
        state.feed_token(token)
    return parsing.feed_eof()


@lru_cache(maxsize=1 << 12)  # a pack repeats a few types and ranges thousands of times
def parse(rule: ValueRule, text: str) -> Parsed:
    """Returns what a start rule of values.lark makes of a text."""
    try:
        tree = parser("values").parse(text, rule)
    except UnexpectedInput:
        return Parsed("")
    tokens = (child for child in tree.children if isinstance(child, Token))
    return Parsed(str(tree.data), tuple(Mark(one.value, one.start_pos or 0, one.end_pos or 0) for one in tokens))


def between(value: Scalar, marks: Iterable[Mark]) -> list[Scalar]:
    """Returns the parts of a value before, between and after some marks. With no marks, that is the value itself."""
    return value.cut([(mark.start, mark.end) for mark in marks])
