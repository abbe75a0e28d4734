"""Asks clingo for a legal character. It is quick on chains and circles, but cannot count, nor choose an order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import assert_never

import clingo

from rulewright.formulas.subjects import Character
from rulewright.logic.theory import Demand, Exclusion, Grant, Requirement, RulePart
from rulewright.proofs.encoding import Encoder
from rulewright.proofs.questions import Answer, NoCharacter, Question


class StableModels:
    def __init__(self, question: Question, costs: Mapping[str, tuple[int, int]] | None = None) -> None:
        """With `costs`, it looks for the fewest options; then the least first costs, ratings, and second costs."""
        self._control = clingo.Control(["--warn=none", *(["--opt-strategy=usc"] if costs else [])])
        with self._control.backend() as backend:
            self._options = {option: backend.add_atom() for option in question.options}
            grantable = [option for option in question.options if option in question.theory.granted_by]
            self._granted = {option: backend.add_atom() for option in grantable}
            self._guards = {demand: backend.add_atom() for demand in question.guarded}
            for guard in self._guards.values():
                backend.add_rule([guard], choice=True)
            encoder = Encoder(backend, self._options, self._granted)
            self._add_demands(question.demands, encoder)
            self._goals = [encoder.any_of([encoder.literal(goal)]) for goal in question.goals]
            self._ratings = encoder.ratings
            if costs:
                self._prefer_lean(costs, backend)

    def _add_demands(self, demands: Iterable[Demand], encoder: Encoder) -> None:
        backend, atoms = encoder.backend, self._options
        met: dict[str, list[int]] = defaultdict(list)
        for demand in demands:
            guard = [self._guards[demand]] if demand in self._guards else []
            match demand:
                case Requirement():
                    literal = encoder.literal(demand.logic)
                    met[demand.owner].append(encoder.any_of([literal, -guard[0]]) if guard else literal)
                case Exclusion():
                    backend.add_rule([], [atoms[demand.owner], atoms[demand.other], *guard])
                case Grant():
                    fires = [atoms[demand.owner], encoder.literal(demand.condition)]
                    backend.add_rule([self._granted[demand.other]], [*fires, *guard])
                    if guard:
                        backend.add_rule([self._granted[demand.other]], fires, choice=True)
                case RulePart():
                    backend.add_rule([], [*guard, -encoder.any_of([encoder.literal(demand.logic)])])
                case _:
                    assert_never(demand)
        for option, atom in atoms.items():
            backend.add_rule([atom], met[option], choice=True)
        for option, granted in self._granted.items():
            backend.add_rule([atoms[option]], [granted])

    def _prefer_lean(self, costs: Mapping[str, tuple[int, int]], backend: clingo.Backend) -> None:
        priced = [(atom, *costs[option]) for option, atom in self._options.items()]
        aims = [
            [(atom, 1) for atom in self._options.values()],
            [(atom, first) for atom, first, _ in priced],
            [(atom, 1) for steps in self._ratings.values() for atom in steps.values()],
            [(atom, second) for atom, _, second in priced],
        ]
        for priority, weighted in enumerate(reversed(aims)):
            backend.add_minimize(priority, weighted)

    def find(self, goal: int, demands: Iterable[Demand], effort: int) -> Answer:
        self._control.configuration.solve.solve_limit = str(min(effort, 2**31 - 1))  # type: ignore[union-attr]
        found = None
        with self._control.solve([self._goals[goal], *map(self._guards.__getitem__, demands)], yield_=True) as models:
            for model in models:
                found = self._character(model)
            return found or (NoCharacter.IMPOSSIBLE if models.get().unsatisfiable else NoCharacter.UNDECIDED)

    def _character(self, model: clingo.Model) -> Character:
        ratings = {}
        for id, steps in self._ratings.items():
            for value, atom in steps.items():
                if model.is_true(atom):
                    ratings[id] = value
        options = {option: None for option, atom in self._options.items() if model.is_true(atom)}
        return Character(ratings, options, {option for option, atom in self._granted.items() if model.is_true(atom)})
