"""Asks clingo for a legal character. It is quick on chains and circles, poor at counting, and cannot pick an order."""

from collections.abc import Mapping, Sequence

import clingo

from rulewright.formulas.logic import Guard, Logic
from rulewright.formulas.subjects import Character
from rulewright.proofs.encoding import Encoder
from rulewright.proofs.lowering import Lowered
from rulewright.proofs.questions import Answer, Clashing, NoCharacter

Costs = Mapping[str, tuple[int, int]]
# Left to merge equivalent atoms, clingo 5.7 and 5.8 lose every model of a choice whose body is a large count against
# that same choice, as for an option that requires count(feat) <= 5.
_SETTINGS = ("--warn=none", "--eq=0")
# Tries to go without each thing first. A character with many levels and picks is far harder to make legal.
# It does so anew for each goal, or else each character would have all that the last one had.
_SPARING = ("--sign-def=neg", "--forget-on-step=signs")
# Ways to seek the best. The first is quick to prove one, but may find nobody; the second improves on whom it finds.
PROVING = ("--opt-strategy=usc",)
IMPROVING = ("--opt-strategy=bb", "--opt-heuristic=sign,model")
# Gives each partial sum an atom, so that it can learn "the first ten rows cost ten", whichever options fill them.
ADDING_UP = ("--trans-ext=weight",)


class StableModels:
    def __init__(
        self, lowered: Lowered, goals: Sequence[Logic], strategy: Sequence[str] = _SPARING, cost: Logic = 0
    ) -> None:
        self._lowered = lowered
        self._control = clingo.Control([*_SETTINGS, *strategy])
        with self._control.backend() as backend:
            self._options = {option: backend.add_atom() for option in lowered.ways_in}
            self._switches = {switch: backend.add_atom() for switch in lowered.switches}
            backend.add_rule(list(self._switches.values()), choice=True)
            encoder = Encoder(backend, self._options, self._switches)
            for option, way_in in lowered.ways_in.items():
                backend.add_rule([self._options[option]], [encoder.literal(way_in)], choice=True)
            for constraint in lowered.constraints:
                backend.add_rule([], [-encoder.literal(constraint)])
            self._goals = [encoder.any_of([encoder.literal(goal)]) for goal in goals]
            if cost:
                encoder.minimise(cost)
            encoder.tie_bounds()
            self._ratings = encoder.ratings
            self.partial_sums = encoder.partial_sums

    def lean(self, costs: Costs, effort: int) -> tuple[Character | None, bool]:
        """Returns the best character that it finds for the first goal, and whether there is none better.

        The best has the fewest options; then the least first costs, ratings, and second costs.
        """
        self._prefer_lean(costs)
        return self.best(effort)

    def best(self, effort: int) -> tuple[Character | None, bool]:
        """Likewise, where the best is that of the least cost."""
        best = None
        with self._solving(self._goals[:1], effort) as models:
            for model in models:
                best = self._character(model)
            return best, models.get().exhausted

    def _prefer_lean(self, costs: Costs) -> None:
        priced = [(atom, *costs[option]) for option, atom in self._options.items()]
        aims = [
            [(atom, 1) for atom in self._options.values()],
            [(atom, first) for atom, first, _ in priced],
            [(atom, 1) for steps in self._ratings.values() for atom in steps.values()],
            [(atom, second) for atom, _, second in priced],
        ]
        with self._control.backend() as backend:
            for priority, weighted in enumerate(reversed(aims)):
                backend.add_minimize(priority, weighted)

    def find(self, goal: int, effort: int) -> Answer:
        with self._solving([self._goals[goal]], effort) as models:
            for model in models:
                return self._character(model)
            return NoCharacter.IMPOSSIBLE if models.get().unsatisfiable else NoCharacter.UNDECIDED

    def clash_among(self, guards: Sequence[Guard], goal: int, effort: int) -> Clashing:
        by_atom = {self._switches[guard]: guard for guard in guards}
        with self._solving([self._goals[goal], *by_atom], effort) as models:
            result = models.get()
            if result.unsatisfiable:
                return [by_atom[atom] for atom in models.core() if atom in by_atom]
            return None if result.satisfiable else NoCharacter.UNDECIDED

    def stop(self) -> None:
        self._control.interrupt()

    def _solving(self, assumed: Sequence[int], effort: int) -> clingo.SolveHandle:
        self._control.configuration.solve.solve_limit = str(min(effort, 2**31 - 1))  # type: ignore[union-attr]
        return self._control.solve(assumed, yield_=True)

    def _character(self, model: clingo.Model) -> Character:
        ratings = {}
        for id, steps in self._ratings.items():
            for value, atom in steps.items():
                if model.is_true(atom):
                    ratings[id] = value
        options = [option for option, atom in self._options.items() if model.is_true(atom)]
        return self._lowered.character(ratings, options, lambda switch: model.is_true(self._switches[switch]))
