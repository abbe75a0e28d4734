"""Builds the Lark parsers. Each takes tens of milliseconds, so it is built when it is first needed."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any, Literal, NamedTuple, get_args

import lark
from lark import Lark, Token, UnexpectedInput

from rulewright.base import cache, limits
from rulewright.base.resources import shipped
from rulewright.base.source import Span
from rulewright.syntax.tree import Scalar, too_deep

Rule = Literal[
    "head", "role", "field", "type", "item", "message", "number", "range", "level", "dice", "chance",
    "decimal", "amount", "decimal_range", "throw", "several", "picks",
]  # fmt: skip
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


@lru_cache
def _parser(grammar: str, *starts: str) -> Lark:
    """Returns the parser of a file in grammar/."""
    key = cache.key_for(grammar, starts, lark.__version__)
    if saved := cache.fetch(key):
        return Lark.load(BytesIO(saved))
    parser = Lark.open(str(shipped("grammar") / grammar), parser="lalr", start=list(starts))
    if key:
        parser.save(tables := BytesIO())
        cache.store(key, tables.getvalue())
    return parser


def parse_tree(grammar: str, start: str, text: str, locate: Callable[[Token], Span]) -> Any:
    """Returns Lark's tree, or raises its error. Runaway nesting is refused without reading on to its end."""
    parsing: Any = _parser(grammar, start).parse_interactive(text)
    state = parsing.parser_state
    for token in parsing.lexer_thread.lex(state):
        if len(state.state_stack) > _MOST_OPEN:
            raise too_deep(locate(token))
        state.feed_token(token)
    return parsing.feed_eof()


@lru_cache(maxsize=1 << 12)  # a pack repeats a few types and ranges thousands of times
def parse(rule: Rule, text: str) -> Parsed:
    """Returns what a start rule of values.lark makes of a text."""
    try:
        tree = _parser("values.lark", *get_args(Rule)).parse(text, rule)
    except UnexpectedInput:
        return Parsed("")
    tokens = (child for child in tree.children if isinstance(child, Token))
    return Parsed(str(tree.data), tuple(Mark(one.value, one.start_pos or 0, one.end_pos or 0) for one in tokens))


def between(value: Scalar, marks: Iterable[Mark]) -> list[Scalar]:
    """Returns the parts of a value before, between and after some marks. With no marks, that is the value itself."""
    return value.cut([(mark.start, mark.end) for mark in marks])
