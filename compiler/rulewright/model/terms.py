"""Terms: every value and expression of the IR, each with the span it was written at.

One node type serves both, so that one walk and one rewrite serve names, families, patches, views and bundles.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from rulewright.base.source import Span


class Op(StrEnum):
    """What a term is. The comments give its `value` and then its `parts`."""

    CONSTANT = "constant"  # a number, a flag, or a choice's word
    TEXT = "text"  # Markdown; links
    LINK = "link"  # what stands in [[…]]; reference
    REFERENCE = "entry"  # a full id
    FAMILY = "family"  # a family's id, until its members are known
    MEMBER = "member"  # a family's id; the entry that the member is for
    LIST = "list"  # ; items
    MAP = "map"  # ; pairs
    RECORD = "record"  # the record's kind; pairs
    PAIR = "pair"  # ; key, value
    RANGE = "range"  # (lowest, highest), None where it is open
    GUARDED = "guarded"  # ; reference, then a text (when) or a condition (if)
    NOTHING = "nothing"  # a field left blank
    UNKNOWN = "unknown"  # a mistake that is reported already

    HAS = "has"  # ; entry
    CHOSEN = "chosen"  # ; entry
    RATING = "rating"  # ; entry
    ALL = "all"
    ANY = "any"  # True when the author wrote "or"
    NOT = "not"
    IF = "if"  # ; condition, then, and perhaps else
    COMPARE = "compare"  # = != < <= > >=; left, right
    SAME_TEXT = "same_text"  # ; left, right
    CONTAINS = "contains"  # True if the items are texts; list or map, item
    ADD = "add"
    NEGATE = "negate"
    MULTIPLY = "multiply"
    DIVIDE = "divide"  # down, up or nearest; dividend, divisor
    MIN = "min"
    MAX = "max"
    VARIABLE = "variable"  # its name
    FIELD = "field"  # a field's key; entry or record
    INDEX = "index"  # ; map, key
    CALL = "call"  # ; formula or table, then the arguments
    KIND = "kind"  # a kind's name, standing for its entries
    SELECT = "select"  # the variable for each item; kind or list, condition
    COUNT = "count"  # ; conditions and selections
    SUM = "sum"  # ; selection, amount
    HIGHEST = "highest"  # ; selection, amount
    LOWEST = "lowest"  # ; selection, amount
    DICE = "dice"  # the faces of one die; how many


@dataclass(frozen=True, slots=True)
class Term:
    op: Op
    span: Span = field(compare=False, repr=False)
    value: Any = None
    parts: tuple["Term", ...] = ()

    def with_parts(self, parts: tuple["Term", ...]) -> "Term":
        return Term(self.op, self.span, self.value, parts)


def constant(value: int | bool | str, span: Span) -> Term:
    return Term(Op.CONSTANT, span, value)


def walk(*terms: Term) -> Iterator[Term]:
    pending = list(reversed(terms))
    while pending:
        term = pending.pop()
        yield term
        if term.parts:
            pending += reversed(term.parts)


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """Applies a change to every term, parts first."""
    if term.parts:
        term = term.with_parts(tuple([rewrite(part, change) for part in term.parts]))
    return change(term)


def substitute(term: Term, variable: str, entry: str) -> Term:
    def change(part: Term) -> Term:
        return Term(Op.REFERENCE, part.span, entry) if part.op is Op.VARIABLE and part.value == variable else part

    return rewrite(term, change)


def conjuncts(term: Term) -> tuple[Term, ...]:
    return tuple(part for whole in term.parts for part in conjuncts(whole)) if term.op is Op.ALL else (term,)


def conjoin(*terms: Term) -> Term:
    parts = tuple(dict.fromkeys(part for term in terms for part in conjuncts(term)))
    return parts[0] if len(parts) == 1 else Term(Op.ALL, terms[0].span, None, parts)


def target(item: Term) -> Term:
    """The reference of a list item, without its `when` or `if`."""
    return item.parts[0] if item.op is Op.GUARDED else item


def anchors(term: Term) -> list[Term]:
    """A single reference, or the single references of a record."""
    if term.op is Op.RECORD:
        return [anchor for pair in term.parts for anchor in anchors(pair.parts[1])]
    return [term] if term.op is Op.REFERENCE else []


def is_unknown(term: Term) -> bool:
    return any(part.op is Op.UNKNOWN for part in walk(term))
