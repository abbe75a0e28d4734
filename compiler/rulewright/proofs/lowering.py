"""States a question as the solvers take it: what must come before each taking, and what must hold at the end."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import assert_never

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Guard, Has, Logic, Picked, Switch
from rulewright.formulas.subjects import Character
from rulewright.logic.theory import Demand, Exclusion, Grant, Offer, Requirement, RulePart
from rulewright.model.takings import entry_of
from rulewright.proofs.questions import Question


@frozen()
class Lowered:
    """A switch that is not listed is off."""

    ways_in: Mapping[str, Logic]
    constraints: Sequence[Logic]
    switches: Sequence[Switch]

    @cached_property
    def hangs_on_order(self) -> bool:
        return any(map(logic.hangs_on_order, self.ways_in.values()))

    def character(
        self, ratings: Mapping[str, int], options: Sequence[str], is_on: Callable[[Switch], bool]
    ) -> Character:
        """Only what is had can be granted or picked, so no other switch is asked about."""
        had = dict.fromkeys(options)
        on = [one for one in self.switches if not isinstance(one, Guard) and one.option in had and is_on(one)]
        granted = {switch.option: None for switch in on if isinstance(switch, Granted)}
        picks = {switch.option: switch.offer for switch in on if isinstance(switch, Picked)}
        return Character(ratings, had, granted, picks)


def lower(question: Question) -> Lowered:
    writer = _Writer(question)
    constraints = [found for demand in question.demands for found in writer.demanded(demand)]
    constraints += [found for id in question.options if id == entry_of(id) for found in writer.roles(id)]
    picks = [pick for found in writer.picks.values() for pick in found]
    switches: list[Switch] = [*map(Granted, writer.unchosen), *picks, *question.guards.values()]
    return Lowered({taking: writer.way_in(taking) for taking in question.options}, constraints, switches)


def _implies(condition: Logic, consequence: Logic) -> Logic:
    return logic.any_of([logic.negation(condition), consequence])


def _how_many(parts: Sequence[Logic]) -> Logic:
    return logic.total((1, part) for part in parts)


def _at_most(most: int, parts: Sequence[Logic]) -> Logic:
    return logic.negation(logic.at_least(_how_many(parts), most + 1))


class _Writer:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.theory = theory = question.theory
        self.offers = {demand.key: demand for demand in question.demands if isinstance(demand, Offer)}
        self.picks: dict[str, list[Picked]] = defaultdict(list)
        for offer in self.offers.values():
            for id in offer.candidates:
                for taking in self._takings(id):
                    self.picks[taking].append(Picked(taking, offer.key))
        self.unchosen = {
            one: None for one in question.options if one in self.picks or entry_of(one) in theory.granted_by
        }

    def _takings(self, id: str) -> list[str]:
        return [taking for taking in self.theory.takings_of(id) if taking in self.question.options]

    def _guarded(self, demand: Demand, condition: Logic) -> Logic:
        return _implies(self.question.guards.get(demand, True), condition)

    def _is_outright(self, taking: str) -> Logic:
        if entry_of(taking) not in self.theory.granted_by:
            return False
        return logic.all_of([Granted(taking), logic.negation(logic.any_of(self.picks.get(taking, ())))])

    def way_in(self, taking: str) -> Logic:
        parts = [(part, self._guarded(part, part.logic)) for part in self.theory.requires[taking]]
        ways = [logic.all_of(met for _, met in parts)]
        given = logic.any_of(grant.way_in for grant in self.theory.granted_by.get(entry_of(taking), ()))
        ways.append(
            logic.all_of([self._is_outright(taking), given, *(met for part, met in parts if part.is_never_waived)])
        )
        picks = self.picks.get(taking)
        if not picks:
            return logic.any_of(ways)
        offered = logic.any_of(logic.all_of([pick, self.offers[pick.offer].way_in]) for pick in picks)
        picked = logic.all_of([offered, *(met for part, met in parts if part.binds_picks)])
        return logic.any_of([picked, logic.all_of([logic.negation(logic.any_of(picks)), logic.any_of(ways)])])

    def roles(self, id: str) -> Iterator[Logic]:
        """Yields that no taking serves twice, and that one at most is granted outright, and only by a grant."""
        takings = [taking for taking in self._takings(id) if taking in self.unchosen]
        for taking in takings:
            picks = self.picks.get(taking, [])
            yield _implies(
                Granted(taking), logic.all_of([Has(taking), logic.any_of([*picks, self._is_outright(taking)])])
            )
            yield _implies(logic.any_of(picks), logic.all_of([Granted(taking), _at_most(1, picks)]))
        outright = [self._is_outright(taking) for taking in takings]
        fired = logic.any_of(self._fires(grant) for grant in self.theory.granted_by.get(id, ()))
        if takings:
            yield logic.all_of([_at_most(1, outright), _implies(logic.any_of(outright), fired)])

    def _fires(self, gift: Grant | Offer) -> Logic:
        return logic.all_of([Has(gift.owner), gift.condition])

    def demanded(self, demand: Demand) -> Iterator[Logic]:
        match demand:
            case Requirement():
                pass
            case Exclusion():
                yield self._guarded(demand, _at_most(1, [Has(demand.owner), Has(demand.other)]))
            case Grant():
                is_given = logic.any_of(map(self._is_outright, self._takings(demand.other)))
                yield self._guarded(demand, _implies(self._fires(demand), is_given))
            case Offer():
                yield from self._dealt(demand)
            case RulePart():
                yield self._guarded(demand, demand.logic)
            case _:
                assert_never(demand)

    def _dealt(self, offer: Offer) -> Iterator[Logic]:
        picks: list[Logic] = []
        used_up: list[Logic] = [not offer.lost]
        for id in offer.candidates:
            own = [Picked(taking, offer.key) for taking in self._takings(id)]
            picks += own
            is_spoken_for = own and id not in self.theory.takings and self._is_outright(id)
            used_up.append(logic.any_of([*own, is_spoken_for or False]))
            if len(own) > 1:
                yield _at_most(1, own)
        yield logic.all_of([_at_most(offer.count, picks), _implies(logic.any_of(picks), self._fires(offer))])
        is_enough = logic.any_of([logic.at_least(_how_many(picks), offer.count), logic.all_of(used_up)])
        yield self._guarded(offer, _implies(self._fires(offer), is_enough))
