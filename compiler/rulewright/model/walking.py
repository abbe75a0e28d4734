"""The one walk over terms and the one rewrite, with the small tools that are made of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from inspect import get_annotations
from operator import is_not
from typing import Any, Generic, TypeGuard, TypeVar, get_args

from rulewright.base.frozen import frozen
from rulewright.model.terms import (
    And,
    Count,
    FieldOf,
    Guarded,
    Located,
    Or,
    Record,
    Reference,
    Several,
    Term,
    Unknown,
    Variable,
)

Sort = TypeVar("Sort", bound=Term, covariant=True)


def _names_of_parts(sort: type) -> tuple[str, ...]:
    def holds_terms(hint: object) -> bool:
        return (isinstance(hint, type) and issubclass(hint, Located)) or any(map(holds_terms, get_args(hint)))

    return tuple(name for name, hint in get_annotations(sort, eval_str=True).items() if holds_terms(hint))


_PART_NAMES = {sort: _names_of_parts(sort) for sort in get_args(Term)}
_UNLIKE_PART_NAMES = {**_PART_NAMES, Or: ("unlike_parts",), Count: ("unlike_parts",)}


@frozen(slots=True, eq=False)
class InPlace(Generic[Sort]):
    """A term as a key, which is equal to no copy of it, and is hashed at once however large the term is."""

    term: Sort

    def __hash__(self) -> int:
        return hash(self.term.span)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InPlace) and other.term is self.term


def walk(*terms: Term) -> list[Term]:
    """Returns each term and then its parts, in written order."""
    found: list[Term] = []
    _gather(terms, found, _PART_NAMES)
    return found


def skim(*terms: Term) -> list[Term]:
    """Like `walk`, but where a family's name stands for its members, it takes only the first."""
    found: list[Term] = []
    _gather(terms, found, _UNLIKE_PART_NAMES)
    return found


def _gather(terms: Iterable[Term], found: list[Term], part_names: Mapping[type, tuple[str, ...]]) -> None:
    for term in terms:
        found.append(term)
        for name in part_names[type(term)]:
            if part := getattr(term, name):
                _gather(part if type(part) is tuple else (part,), found, part_names)


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """Returns the term with a change applied to every part of it, innermost first. What is unchanged is shared."""
    changed: dict[str, Any] = {}
    for name in _PART_NAMES[type(term)]:
        part = getattr(term, name)
        if type(part) is tuple:
            parts = tuple([rewrite(one, change) for one in part])
            if any(map(is_not, parts, part)):
                changed[name] = parts
        elif part is not None and (new := rewrite(part, change)) is not part:
            changed[name] = new
    return change(replace(term, **changed) if changed else term)


def references_in(*terms: Term) -> list[Reference]:
    return [term for term in walk(*terms) if isinstance(term, Reference)]


def is_unknown(term: Term) -> bool:
    return Unknown in map(type, walk(term))


def is_variable(term: Term, name: str) -> bool:
    return isinstance(term, Variable) and term.name == name


def substitute(term: Term, variable: str, entry: str) -> Term:
    def change(part: Term) -> Term:
        return Reference(part.span, entry) if is_variable(part, variable) else part

    return rewrite(term, change)


def conjuncts(term: Term) -> tuple[Term, ...]:
    """Returns the conditions that "and" joins, however they are bracketed."""
    if not isinstance(term, And):
        return (term,)
    return tuple(part for whole in term.parts for part in conjuncts(whole))


def conjoin(*terms: Term) -> Term:
    parts = tuple(dict.fromkeys(part for term in terms for part in conjuncts(term)))
    return parts[0] if len(parts) == 1 else And(terms[0].span, parts)


def target(item: Term) -> Term:
    """Returns a list's item without its `when`, its `if` or its number."""
    return item.target if isinstance(item, (Guarded, Several)) else item


def target_id(item: Term) -> str | None:
    named = target(item)
    return named.id if isinstance(named, Reference) else None


def anchors(term: Term) -> list[Reference]:
    """Returns a single reference, or the single references of a record."""
    if isinstance(term, Record):
        return [anchor for field in term.fields for anchor in anchors(field.value)]
    return [term] if isinstance(term, Reference) else []


def is_own_field(term: Term) -> TypeGuard[FieldOf]:
    """Whether it is a field of the entry that a worked-out value is for."""
    return isinstance(term, FieldOf) and is_variable(term.owner, "this")


def own_fields_read(term: Term) -> list[FieldOf]:
    return [part for part in walk(term) if is_own_field(part)]
