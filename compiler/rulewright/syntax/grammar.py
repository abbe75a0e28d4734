"""Builds the Lark parsers. Each takes tens of milliseconds, so it is built when it is first needed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, get_args

from lark import Lark, Token, Transformer, UnexpectedInput

from rulewright.base.resources import shipped
from rulewright.syntax.tree import Scalar

Rule = Literal[
    "head", "role", "field", "type", "item", "reference", "row_key", "message",
    "number", "range", "level", "dice", "chance",
]  # fmt: skip


class Mark(NamedTuple):
    """A keyword, a sign or a number, and where it stands in the text."""

    text: str
    start: int
    end: int

    @staticmethod
    def of(token: Token) -> "Mark":
        return Mark(token.value, token.start_pos or 0, token.end_pos or 0)


class Parsed(NamedTuple):
    """The name of the grammar's alternative that fits a text, or "" if none does; and the marks that it found."""

    form: str
    marks: tuple[Mark, ...] = ()


@cache
def parser(grammar: str, starts: tuple[str, ...], builder: type[Transformer[Any, Any]] | None = None) -> Lark:
    """Returns the parser of a file in grammar/. A builder's methods make each node as soon as it is parsed."""
    path = str(shipped("grammar") / grammar)
    return Lark.open(path, parser="lalr", start=list(starts), transformer=builder() if builder else None)


@lru_cache(maxsize=1 << 12)  # a pack repeats a few types and ranges thousands of times
def parse(rule: Rule, text: str) -> Parsed:
    """Returns what a start rule of values.lark makes of a text."""
    try:
        tree = parser("values.lark", get_args(Rule)).parse(text, rule)
    except UnexpectedInput:
        return Parsed("")
    return Parsed(str(tree.data), tuple(Mark.of(child) for child in tree.children if isinstance(child, Token)))


def between(value: Scalar, marks: Iterable[Mark]) -> list[Scalar]:
    """Returns the parts of a value before, between and after some marks. With no marks, that is the value itself."""
    return value.cut([(mark.start, mark.end) for mark in marks])
