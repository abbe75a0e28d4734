"""Reads the values that name entries. Whoever knows the names asks first whether a value is one as a whole."""

import re
from typing import Literal, NamedTuple

from rulewright.base.diagnostics import mistake
from rulewright.syntax.grammar import Mark, between, parse
from rulewright.syntax.tree import Scalar, Style

_DOT = re.compile(r"\.")
# These three say what a text looks like, which decides how it is parsed.
_USES_IT = re.compile(r"it(?:\..*)?|(?=.*\(it\b).*\)")
_FIELD_OF_IT = re.compile(r"it\.\w[\w -]*")
_SIGNS = re.compile(r'[<>=!*+."]|\s-\s|^[-~]|^not\s|^if\s')
_CLAUSE_WORDS = frozenset(("where", "when", "if"))


class Reference(NamedTuple):
    """`NAME`, `kind.NAME` or `pack.kind.NAME`, cut at every dot: only the names in scope can tell which qualify it."""

    parts: tuple[Scalar, ...]


class Selection(NamedTuple):
    """A name, a kind, or `KIND where CONDITION`."""

    subject: Scalar
    condition: Scalar | None = None


class Guarded(NamedTuple):
    """A selection, perhaps with `when TEXT` or `if CONDITION` after it."""

    selection: Scalar
    guard: Scalar | None = None


def uses_it(value: Scalar) -> bool:
    """Returns whether a reference is written like `it`, `it.field` or `Family (it)`, which are phrases."""
    return bool(_USES_IT.fullmatch(value.text))


def is_field_of_it(value: Scalar) -> bool:
    return bool(_FIELD_OF_IT.fullmatch(value.text))


def has_signs(value: Scalar) -> bool:
    """Returns whether a value holds an operator, a dot or a quote, whose meaning would be lost in a folded name."""
    return bool(_SIGNS.search(value.text))


def parse_reference(value: Scalar) -> Reference:
    is_not = value.style is not Style.QUOTED and value.text.startswith("not") and value.text[3:4].isspace()
    if is_not or value.text.startswith(("-", "~", "!")):
        raise mistake("syntax", "only a name can stand here", value.span, 'for "not", use requires: not …, or exclude')
    if value.text.lstrip().startswith('"') and "." not in value.text:
        return Reference((value.part(0),))
    return Reference(tuple(value.split(_DOT)))


def parse_selection(value: Scalar) -> Selection:
    clauses = _clauses(value)
    if "where" in clauses:
        return Selection(*between(value, [clauses["where"]]))
    if clauses:
        spot = value.locate(min(mark.start for mark in clauses.values()) + 1, len(value.text))
        raise mistake("syntax", "this field takes no condition", spot, "in requires, write: if … then not …")
    return Selection(value)


def parse_guarded(value: Scalar, word: Literal["when", "if"]) -> Guarded:
    clauses = _clauses(value)
    if word in clauses:
        return Guarded(*between(value, [clauses[word]]))
    other = "if" if word == "when" else "when"
    if other in clauses:
        spot = value.locate(clauses[other].start + 1, clauses[other].end)
        help = 'a grant takes "if" and a condition; may not combine with takes "when" and some words'
        raise mistake("syntax", f'write "{word}" here, not "{other}"', spot, help)
    return Guarded(value)


def _clauses(value: Scalar) -> dict[str, Mark]:
    """Returns the first `where`, `when` and `if` of a list item, each by its word."""
    if _CLAUSE_WORDS.isdisjoint(value.text.split()):  # most items, and the parser is slow to say so
        return {}
    return {mark.text.strip(): mark for mark in reversed(parse("item", value.masked).marks)}
