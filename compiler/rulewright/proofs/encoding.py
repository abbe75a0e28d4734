"""Writes conditions as rules of a logic program.

In clingo's stable models nothing supports itself through positive literals, while `not` looks at the whole model. So
once negations are pushed inward, "taken earlier" and "the finished character" need no more saying.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple, assert_never

import clingo

from rulewright.formulas import logic
from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Granted,
    Guard,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Picked,
    Quotient,
    Rating,
    Sum,
    Switch,
    Tally,
    Unsure,
)


class _Bound(NamedTuple):
    size: int
    is_reached: bool  # or else the sum stays below it
    literal: int


class Encoder:
    def __init__(self, backend: clingo.Backend, options: Mapping[str, int], switches: Mapping[Switch, int]) -> None:
        self.backend = backend
        self.options = options
        self.switches = switches
        self.ratings: dict[str, dict[int, int]] = {}  # for each value above the lowest, "it is at least that"
        self.partial_sums = 0  # about how many there are, over all the sums and their bounds
        self.true = backend.add_atom()
        backend.add_rule([self.true])
        self._bounds: dict[Sum | Tally, list[_Bound]] = defaultdict(list)
        self._literal_for = cache(self._settle_or_encode)
        self._weighed = cache(self._weigh)  # one sum is often held against many bounds

    def literal(self, condition: Logic, wanted: bool = True) -> int:
        """Returns a literal that is true in a model when the condition is sure to be as wanted."""
        return self._reaches(condition, 1, wanted)

    def minimise(self, number: Logic) -> None:
        _, savings = self._weigh(number, -1)
        self.backend.add_minimize(0, [(-literal, weight) for literal, weight in savings])

    def all_of(self, literals: Iterable[int]) -> int:
        body = [literal for literal in literals if literal != self.true]
        return body[0] if len(body) == 1 else self._define([body])

    def any_of(self, literals: Iterable[int]) -> int:
        return self._define([[literal] for literal in literals if literal != -self.true])

    def _define(self, bodies: list[list[int]]) -> int:
        head = self.backend.add_atom()
        for body in bodies:
            self.backend.add_rule([head], body)
        return head

    def tie_bounds(self) -> None:
        """Says that no sum both reaches a bound and stays below it, as a level of 12 would under a cap of 10.

        That follows already, but clingo would try every way to add it up.
        """
        for number, bounds in self._bounds.items():
            if len({one.is_reached for one in bounds}) == 1 or Unsure() in (node for node, _ in logic.nodes(number)):
                continue
            reached = -self.true  # this bound, or a higher one
            for one in sorted(bounds, reverse=True):
                if one.is_reached:
                    reached = self.any_of([reached, one.literal])
                else:
                    self.backend.add_rule([], [reached, one.literal])

    def _note_bound(self, number: Sum | Tally, bound: int, is_reached: bool, literal: int) -> None:
        if isinstance(number, Sum):
            number, bound = Sum(0, number.terms, number.in_bulk), bound - number.offset
        self._bounds[number].append(_Bound(bound, is_reached, literal))

    def _constant(self, truth: bool) -> int:
        return self.true if truth else -self.true

    def _reaches(self, number: Logic, bound: int, wanted: bool) -> int:
        """Sure to be at least the bound; or, if that is not wanted, sure to be below it."""
        if bound != 1 or not isinstance(number, (Picked, Has, Granted, Guard)):
            return self._literal_for(number, bound, wanted)
        return self._leaf(number, wanted)

    def _leaf(self, leaf: Has | Switch, wanted: bool) -> int:
        atom = self.options.get(leaf.option) if isinstance(leaf, Has) else self.switches.get(leaf)
        return (atom or -self.true) * (1 if wanted else -1)

    def _settle_or_encode(self, number: Logic, bound: int, wanted: bool) -> int:
        lowest, highest = logic.extent(number)
        if lowest >= bound or highest < bound:
            return self._constant((lowest >= bound) == wanted)
        return self._encode(number, bound, wanted)

    def _encode(self, number: Logic, bound: int, wanted: bool) -> int:
        every, some = (self.all_of, self.any_of) if wanted else (self.any_of, self.all_of)
        match number:
            case Not():
                return self.literal(number.part, not wanted)
            case AtLeast():
                return self._reaches(number.part, number.bound, wanted)
            case Least() | Most():
                parts = [self._reaches(part, bound, wanted) for part in number.parts]
                return every(parts) if isinstance(number, Least) else some(parts)
            case Rating():
                return self._steps(number)[bound] * (1 if wanted else -1)
            case Has() | Granted() | Picked() | Guard():
                return self._leaf(number, wanted)
            case Quotient():
                return self._reaches(number.part, bound * number.divisor, wanted)
            case Choice():
                then, otherwise = (self._reaches(part, bound, wanted) for part in (number.then, number.otherwise))
                met, unmet = self.literal(number.condition), self.literal(number.condition, False)
                return self._define([[met, then], [unmet, otherwise], [then, otherwise]])
            case Sum(offset, ((weight, part),)):
                if weight > 0:
                    return self._reaches(part, -((offset - bound) // weight), wanted)
                return self._reaches(part, (offset - bound) // -weight + 1, not wanted)
            case Sum() | Tally():
                sign = 1 if wanted else -1
                offset, weighted = self._weighed(number, sign)
                needed = (bound if wanted else 1 - bound) - offset
                spare = sum(weight for _, weight in weighted) - needed
                if needed <= 0 or spare < 0:
                    return self._constant(needed <= 0)
                self.partial_sums += len(weighted) * min(needed, spare + 1)
                head = self.backend.add_atom()
                # Atoms are numbered outwards from the goal, so a partial sum then covers options that belong together.
                self.backend.add_weight_rule([head], needed, sorted(weighted))
                self._note_bound(number, bound, wanted, head)
                return head
            case Extremum():
                return self._reaches(logic.spelt_out(number), bound, wanted)
            case Unsure() | int():
                return self.true
            case _:
                assert_never(number)

    def _weigh(self, number: Logic, factor: int) -> tuple[int, list[tuple[int, int]]]:
        """Returns the least that a multiple of a number is sure to be: a constant plus positive weights on literals."""
        if isinstance(number, Picked):
            return min(factor, 0), [(self.literal(number, factor > 0), abs(factor))]
        if isinstance(number, Sum):
            offset, weighted = factor * number.offset, []
            for weight, part in number.terms:
                own_offset, own_weighted = self._weigh(part, factor * weight)
                offset += own_offset
                weighted += own_weighted
            return offset, weighted
        if isinstance(number, Tally):
            atoms = [self.options[option] for option in number.options if option in self.options]
            return min(factor, 0) * len(atoms), [(atom if factor > 0 else -atom, abs(factor)) for atom in atoms]
        values = logic.possible_values(number)
        steps = pairwise(values)
        weighted = [(self._reaches(number, upper, factor > 0), abs(factor) * (upper - lower)) for lower, upper in steps]
        return factor * values[0 if factor > 0 else -1], weighted

    def _steps(self, rating: Rating) -> dict[int, int]:
        if rating.entry not in self.ratings:
            steps = self.ratings[rating.entry] = {}
            below = self.true
            for value in range(rating.lowest + 1, rating.highest + 1):
                steps[value] = self.backend.add_atom()
                self.backend.add_rule([steps[value]], [below], choice=True)
                below = steps[value]
        return self.ratings[rating.entry]
