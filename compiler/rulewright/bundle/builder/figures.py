"""Figures: what is left of an expression about a finished character, when all else is worked out.

Unlike logic, a figure need not suit a solver. It keeps products, units and the branches that fail, so that it comes to
just what the evaluator would say of each character.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from rulewright.base.diagnostics import MistakeError
from rulewright.base.frozen import frozen
from rulewright.bundle.entries import shown_name
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Exact, Value, is_amount, worth
from rulewright.formulas.working import shown
from rulewright.model.bundle.builder import Node, Operand

Sort = Literal[
    "rating", "holding", "all", "any", "not", "compare", "add", "minus", "multiply", "ratio", "round", "best",
    "gather", "cases", "fails", "failure",
]  # fmt: skip


@frozen(slots=True, eq=False)
class Later:
    """A value that waits for the character. Only one of the sort "cases" can be anything but a number or a flag."""

    sort: Sort
    details: tuple[Operand, ...]
    parts: tuple["Figure", ...]
    is_numeric: bool


Figure: TypeAlias = "Value | Later"
Case = tuple[Figure, Figure]  # a condition, and the value if it is the first to hold
_THEIR_OWN_IDENTITY = frozenset((Later, str, int, type(None)))


class Figures:
    """Makes figures, so that those which are alike are one object."""

    def __init__(self) -> None:
        self.made: dict[Hashable, Later] = {}

    def later(self, sort: Sort, parts: Iterable[Figure], *details: Operand) -> Later:
        parts = tuple(parts)
        key = sort, details, identities(parts)
        found = self.made.get(key)
        if found is None:
            is_number = sort != "cases" or all(map(is_numeric, (*parts[1::2], parts[-1])))
            found = self.made[key] = Later(sort, details, parts, is_number)
        return found

    def failure(self, reason: str) -> Later:
        return self.later("failure", (), reason)

    def attempt(self, work: Callable[..., Figure], *arguments: object) -> Figure:
        """A mistake counts only for a character whose working comes to it."""
        try:
            return work(*arguments)
        except MistakeError as error:
            return self.mistaken(error)

    def mistaken(self, error: MistakeError) -> Later:
        return self.failure(next((found.message for found in error.diagnostics), "it has a mistake in it"))

    def all_of(self, parts: Iterable[Figure]) -> Figure:
        return self._junction("all", parts, deciding=False)

    def any_of(self, parts: Iterable[Figure]) -> Figure:
        return self._junction("any", parts, deciding=True)

    def _junction(self, sort: Sort, parts: Iterable[Figure], deciding: bool) -> Figure:
        waiting: list[Figure] = []
        for part in parts:
            if isinstance(part, Later):
                waiting.append(part)
            elif bool(part) == deciding:
                return self.later(sort, [*waiting, deciding]) if waiting else deciding
        return self.later(sort, waiting) if waiting else not deciding

    def negation(self, part: Figure) -> Figure:
        return self.later("not", [part]) if isinstance(part, Later) else not part

    def first_of(self, cases: Iterable[Case], otherwise: Figure) -> Figure:
        parts: list[Figure] = []
        for condition, value in cases:
            if isinstance(condition, Later):
                parts += [condition, value]
            elif condition:
                otherwise = value
                break
        return self.later("cases", [*parts, otherwise]) if parts else otherwise

    def in_each_case(self, work: Callable[..., Figure], *values: Figure) -> Figure:
        """Returns `work(*values)`, which is given nothing that waits but numbers and flags."""
        for at, value in enumerate(values):
            if isinstance(value, Later) and value.sort == "failure":
                return value
            if isinstance(value, Later) and value.sort == "cases":
                cases, otherwise = cases_of(value)
                before, after = values[:at], values[at + 1 :]
                results = [(when, self.in_each_case(work, *before, one, *after)) for when, one in cases]
                return self.first_of(results, self.in_each_case(work, *before, otherwise, *after))
        return self.attempt(work, *values)


def cases_of(split: Later) -> tuple[Sequence[Case], Figure]:
    return list(zip(split.parts[:-1:2], split.parts[1::2], strict=True)), split.parts[-1]


def is_numeric(figure: Figure) -> bool:
    """Whether it is a number, a flag or a blank, whatever the character."""
    return figure.is_numeric if isinstance(figure, Later) else is_amount(figure)


def identity(figure: Figure) -> Hashable:
    """Tells apart what is equal but is printed differently, such as 1 and yes, or 1 gp and 10 sp."""
    if isinstance(figure, Exact):
        return figure, figure.unit, figure.text
    if type(figure) is tuple:
        return identities(figure)
    return (bool, figure) if figure is True or figure is False else figure


def identities(figures: tuple[Figure, ...]) -> Hashable:
    return figures if _THEIR_OWN_IDENTITY.issuperset(map(type, figures)) else tuple(map(identity, figures))


class FigureTable:
    """Each figure stands in it once, and after its parts."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.nodes: list[Node] = []
        self._numbers: dict[Hashable, int] = {}

    def number(self, figure: Figure) -> int:
        key = figure if type(figure) in _THEIR_OWN_IDENTITY else identity(figure)
        number = self._numbers.get(key)
        if number is None:
            self.nodes.append(self._row(figure))
            number = self._numbers[key] = len(self.nodes) - 1
        return number

    def _row(self, figure: Figure) -> Node:
        if isinstance(figure, Later):
            return figure.sort, [self.number(part) for part in figure.parts], *figure.details
        if figure is None or isinstance(figure, bool):
            return "known", (), figure
        size = worth(figure)
        if size is None:
            return "known", (), shown(figure, self.evaluator, partial(shown_name, catalogue=self.evaluator.catalogue))
        unit, text = (figure.unit, figure.text) if isinstance(figure, Exact) else (None, "")
        return "amount", (), str(size), (unit.name, str(unit.worth)) if unit else None, text
