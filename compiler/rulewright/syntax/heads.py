"""Reads what stands before a declaration's braces."""

from dataclasses import dataclass
from typing import Literal

from rulewright.base.diagnostics import mistake
from rulewright.syntax.grammar import parse
from rulewright.syntax.literals import bounds
from rulewright.syntax.tree import Scalar


@dataclass(frozen=True, slots=True)
class Head:
    """`KIND NAME`, `patch kind NAME` or `kind NAME is ROLE`. The role is read later, as a YAML file's is."""

    kind: Scalar
    name: Scalar
    role: Scalar | None = None


@dataclass(frozen=True, slots=True)
class Rated:
    lowest: int
    highest: int


Role = Literal["plain", "option", "record"] | Rated
_ROLES: dict[str, Role] = {"plain": "plain", "option": "option", "record": "record"}


def parse_head(value: Scalar) -> Head:
    word = value.text.partition(" ")[0]
    if word.isalpha() and word.lower() not in ("kind", "patch"):  # most heads, and the parser is slow to say so
        return Head(value.part(0, len(word)), value.part(len(word)))
    return parse_any_head(value)


def parse_any_head(value: Scalar) -> Head:
    kind, *marks = parse("head", value.masked).marks
    if not marks:
        return Head(value.part(0, kind.end), value.part(kind.end))
    return Head(value.part(0, kind.end), value.part(kind.end, marks[0].start), value.part(marks[0].end))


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
