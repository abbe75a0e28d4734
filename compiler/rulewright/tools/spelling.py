"""Writes a name so that it fits its place: in the language, in YAML, in a string or in a link."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence

from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.syntax import tree
from rulewright.syntax.files import parse_file
from rulewright.tools.editing import TextEdit, is_yaml

_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_PLAIN_YAML = re.compile(r"[^\W_][\w .()'’-]*")
_SAFE_ANYWHERE = re.compile(r"[^\W_][\w .()’-]*")
_LINK_END = re.compile(r"\s*(?:\]\]|\||#)")


def fitted(span: Span, written: str, memo: Memo) -> TextEdit:
    """Returns the edit that puts a name, as it is written in the language, at a place."""
    name = tree.scalar(written, span).text
    if _is_link(span):
        return TextEdit(span, name if _SAFE_ANYWHERE.fullmatch(name) else fold(name))
    holder = _holder(span, memo.call(_values_in_order, span.source))
    in_yaml = is_yaml(span.source)
    if holder is None or holder.span == span:
        return TextEdit(without_anchor(span), name_in_yaml(written) if in_yaml else written)
    can_hold_quotes = not in_yaml and holder.style is not tree.Style.QUOTED
    return TextEdit(span, written if can_hold_quotes or _SAFE_ANYWHERE.fullmatch(written) else fold(name))


def name_in_yaml(written: str) -> str:
    """Returns a name as it is written in the language, as a YAML scalar of its own."""
    return yaml_scalar(tree.unquote(written) if written.startswith('"') else written)


def yaml_scalar(text: str) -> str:
    return text if _PLAIN_YAML.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def without_anchor(span: Span) -> Span:
    """A YAML value's span starts with its &anchor, which has to stay."""
    anchor = _ANCHOR.match(span.source.text, span.start, span.end) if is_yaml(span.source) else None
    return span._replace(start=anchor.end()) if anchor else span


def _is_link(span: Span) -> bool:
    text, start = span.source.text, span.start
    while text[start - 1 : start].isspace():
        start -= 1
    return text.endswith("[[", 0, start) and bool(_LINK_END.match(text, span.end))


def _values_in_order(source: Source) -> list[tree.Scalar]:
    nodes = [node for found in parse_file(source).value for node in (found.body, found.name, found.kind)]
    return sorted(tree.scalars(*nodes), key=lambda value: (value.span.start, value.span.end))


def _holder(span: Span, values: Sequence[tree.Scalar]) -> tree.Scalar | None:
    """Returns the value that a place is in."""
    index = bisect_right(values, span.start, key=lambda value: value.span.start) - 1
    return values[index] if index >= 0 and span.end <= values[index].span.end else None
