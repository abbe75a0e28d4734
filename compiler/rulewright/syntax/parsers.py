"""The Lark parser of each file in grammar/.

Working out a parser's tables takes ten times as long as loading them, so a wheel brings them along. In a checkout, or
beside another version of Lark than the wheel was made with, they are worked out on every run.
"""

from functools import cache
from pathlib import Path
from typing import Literal, get_args

import lark
from lark import Lark

from rulewright.base.resources import shipped

Grammar = Literal["rules", "phrases", "values"]
ValueRule = Literal[
    "head", "role", "field", "type", "item", "message", "number", "range", "level", "dice", "chance",
    "decimal", "amount", "decimal_range", "throw", "several", "picks",
]  # fmt: skip
_STARTS: dict[Grammar, list[str]] = {"rules": ["file"], "phrases": ["phrase"], "values": list(get_args(ValueRule))}


@cache
def parser(grammar: Grammar) -> Lark:
    tables = shipped("grammar") / _tables_name(grammar)
    if not tables.is_file():
        return _worked_out(grammar)
    with tables.open("rb") as file:
        return Lark.load(file)


def save_tables(folder: Path) -> None:
    for grammar in _STARTS:
        with (folder / _tables_name(grammar)).open("wb") as file:
            _worked_out(grammar).save(file)


def _worked_out(grammar: Grammar) -> Lark:
    return Lark.open(str(shipped("grammar") / f"{grammar}.lark"), parser="lalr", start=_STARTS[grammar])


def _tables_name(grammar: Grammar) -> str:
    return f"{grammar}-lark-{lark.__version__}.tables"
