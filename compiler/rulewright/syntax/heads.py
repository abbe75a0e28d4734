"""Reads what stands before a declaration's braces."""

from typing import Literal

from rulewright.base.diagnostics import mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.syntax.grammar import parse
from rulewright.syntax.literals import bounds
from rulewright.syntax.tree import Declaration, Mapping, Scalar, Style


@frozen(slots=True)
class Rated:
    lowest: int
    highest: int


Role = Literal["plain", "option", "record"] | Rated
_ROLES: dict[str, Role] = {"plain": "plain", "option": "option", "record": "record"}


def parse_head(head: Span, body: Mapping) -> Declaration:
    """Returns the declaration that `KIND NAME`, `patch kind NAME` or `kind NAME is ROLE` makes of a body."""
    value = Scalar(head.text, head, Style.BARE)
    word = value.text.partition(" ")[0]
    is_plain = word.replace("-", "_").isidentifier() and word.lower() not in ("kind", "patch")
    if is_plain:  # most heads, and the parser is slow to say so
        return Declaration(value.part(0, len(word)), value.part(len(word)), body)
    kind, *marks = parse("head", value.masked).marks
    if not marks:
        return Declaration(value.part(0, kind.end), value.part(kind.end), body)
    return Declaration(value.part(0, kind.end), value.part(kind.end, marks[0].start), body, value.part(marks[0].end))


def parse_role(value: Scalar) -> Role:
    """Returns what follows `is` in a kind's head."""
    form, marks = parse("role", value.text)
    if form == "role" and value.text.lower() in _ROLES:
        return _ROLES[value.text.lower()]
    if form == "rated":
        lowest, highest = bounds(value.part(marks[0].end))
        if lowest is not None and highest is not None:
            return Rated(lowest, highest)
    raise mistake("bad-type", f'a kind cannot be "{value.text}"', value.span, 'write "is option" or "is rated 0..5"')
