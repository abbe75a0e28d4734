"""Whom an expression speaks of: nobody, anybody, or somebody in particular."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Protocol

from propcache.api import cached_property

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.logic import Granted, Has, Least, Logic, Not, OfferKey, Rating, at_least, chain, extreme, total
from rulewright.formulas.values import Value
from rulewright.model.entries import kind_in
from rulewright.model.takings import takings


@frozen(slots=True, eq=False)
class Character:
    ratings: Mapping[str, int]  # one that is left out is at its lowest
    options: Collection[str]  # each taking and each step
    granted: Collection[str] = ()  # those that are not chosen
    picks: Mapping[str, OfferKey] = field(default_factory=dict)  # those of them that are picked
    gear: Mapping[str, int] = field(default_factory=dict)


class Subject(Protocol):
    """It is asked only about the options and rated entries of the view."""

    @property
    def options(self) -> frozenset[str] | None:
        """All that it has, if that is known."""

    def has(self, option: str, named_at: Span | None) -> Logic: ...
    def chose(self, option: str) -> Logic: ...
    def gear(self, among: Sequence[str], span: Span) -> Iterable[tuple[str, Logic]]: ...
    def times(self, id: str, most: int, named_at: Span | None) -> Logic: ...
    def rating(self, id: str, bounds: tuple[int, int], is_stepped: bool, named_at: Span | None) -> Logic: ...


class Anyone:
    options = None

    def has(self, option: str, named_at: Span | None) -> Logic:
        return Has(option, named_at)

    def chose(self, option: str) -> Logic:
        return Not(Granted(option))

    def gear(self, among: Sequence[str], span: Span) -> Iterable[tuple[str, Logic]]:
        help = "gear is chosen freely: ask about it in a rule with at creation: yes"
        raise mistake("unprovable", "I cannot prove anything about what a character carries", span, help)

    def times(self, id: str, most: int, named_at: Span | None) -> Logic:
        return chain(takings(id, 1, most), named_at)

    def rating(self, id: str, bounds: tuple[int, int], is_stepped: bool, named_at: Span | None) -> Logic:
        lowest, highest = bounds
        if not is_stepped:
            return Rating(id, lowest, highest, named_at)
        free = lowest if lowest >= 0 else extreme(Least, [Rating(id, lowest, highest), 0])
        return total([(1, free), (1, chain(steps_of(id, bounds), named_at))])


def steps_of(id: str, bounds: tuple[int, int]) -> tuple[str, ...]:
    """Returns the steps that have to be taken. Those up to the lowest rating are free."""
    lowest, highest = bounds
    return takings(id, max(lowest, 0) + 1, highest)


@frozen(eq=False)
class Someone:
    """Two are equal if no expression can tell them apart."""

    character: Character

    @cached_property
    def options(self) -> frozenset[str]:
        return frozenset(self.character.options)

    @cached_property
    def _facts(self) -> tuple[frozenset[object], ...]:
        one = self.character
        return self.options, frozenset(one.granted), frozenset(one.ratings.items()), frozenset(one.gear.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Someone) and self._facts == other._facts

    def __hash__(self) -> int:
        return hash(self._facts)

    def has(self, option: str, named_at: Span | None) -> Logic:
        return option in self.character.options

    def chose(self, option: str) -> Logic:
        return option not in self.character.granted

    def gear(self, among: Sequence[str], span: Span) -> Iterable[tuple[str, Logic]]:
        """Returns each thing that is carried, with how many there are."""
        gear = self.character.gear
        return [(id, gear[id]) for id in filter(gear.__contains__, among)] if gear else []

    def times(self, id: str, most: int, named_at: Span | None) -> Logic:
        return sum(taking in self.character.options for taking in takings(id, 1, most))

    def rating(self, id: str, bounds: tuple[int, int], is_stepped: bool, named_at: Span | None) -> Logic:
        return self.character.ratings.get(id, bounds[0])


@frozen()
class Growing(Anyone):
    """Somebody whose ratings and gear are known, and who may yet take any option."""

    character: Character

    def gear(self, among: Sequence[str], span: Span) -> Iterable[tuple[str, Logic]]:
        return Someone(self.character).gear(among, span)

    def rating(self, id: str, bounds: tuple[int, int], is_stepped: bool, named_at: Span | None) -> Logic:
        return Someone(self.character).rating(id, bounds, is_stepped, named_at)


def has(subject: Subject | None, id: Value, catalogue: Catalogue, named_at: Span | None) -> Logic:
    """Without a subject, and for what is neither an option nor rated, to have an entry is for the view to hold it."""
    if not isinstance(id, str) or subject is None:
        return id is not None
    kind = catalogue.kind(kind_in(id))
    if kind.role == "rated":
        return at_least(subject.rating(id, kind.rating, catalogue.is_stepped(id), named_at), 1)
    return subject.has(id, named_at) if kind.role == "option" else True


def no_character(span: Span) -> MistakeError:
    help = "only requirements, grants and rules can ask about a character"
    return mistake("no-character", "this asks about a character, and there is none here", span, help)
