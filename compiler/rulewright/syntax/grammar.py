"""The Lark parser, built once."""

from functools import cache

from lark import Lark

from rulewright.base.resources import shipped


@cache
def parser() -> Lark:
    return Lark((shipped("grammar") / "rules.lark").read_text("utf-8"), parser="lalr", start=["file", "formula"])
