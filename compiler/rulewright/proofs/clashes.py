"""Finds the few demands that rule a goal out."""

from collections.abc import Collection
from itertools import islice

from rulewright.formulas.logic import Has, Logic
from rulewright.logic.theory import Demand, Theory
from rulewright.proofs.questions import Question
from rulewright.proofs.solver import Solver

_MOST_TO_SHRINK = 300
_TOGETHER = 16  # options that may have nothing to do with each other, and so only make the solver slower


def minimal_clash(goal: Logic, theory: Theory, effort: int) -> list[Demand]:
    """Returns demands that rule a goal out, none of which can be spared; or nothing, if it is not shown to be out."""
    question = Question([goal], theory, is_guarded=True)
    return _shrunk(list(question.guards), Solver(question, effort), 0)


class Clashes:
    """Answers for each impossible option in turn. In between, the theory may lose exclusions and what is let off.

    Setting a solver up takes far longer than asking it, so each serves a few options, and all that bear on those.
    """

    def __init__(self, impossible: Collection[str], theory: Theory, effort: int) -> None:
        self.impossible = impossible
        self.theory = theory
        self.effort = effort
        self._let_off: set[Demand] = set()
        self._solvers: dict[str, tuple[Solver, int]] = {}  # each with the option's number among its goals

    def minimal(self, option: str) -> list[Demand]:
        return _shrunk(*self._asked(option))

    def rules_out(self, option: str) -> bool:
        demands, solver, goal = self._asked(option)
        return solver.clash_among(demands, goal) is not None

    def let_off(self, demands: Collection[Demand]) -> None:
        """An offer may then be taken up, but need not be. A solver can switch off only what is written."""
        self._let_off.update(demands)
        if not all(demand.term for demand in demands):
            self._solvers = {}

    def _asked(self, option: str) -> tuple[list[Demand], Solver, int]:
        question = Question([Has(option)], self.theory, is_guarded=True)
        demands = [demand for demand in question.guards if demand not in self._let_off]
        if not self.theory.memo.is_on:
            return demands, Solver(question, self.effort), 0
        if option not in self._solvers:
            unserved = (one for one in self.impossible if one not in self._solvers)
            near = Question([Has(one) for one in (option, *islice(unserved, _TOGETHER))], self.theory).options
            served = [one for one in near if one in self.impossible]
            solver = Solver(Question([Has(one) for one in served], self.theory, is_guarded=True), self.effort)
            self._solvers |= {one: (solver, number) for number, one in enumerate(served)}
        return demands, *self._solvers[option]


def _shrunk(untried: list[Demand], solver: Solver, goal: int) -> list[Demand]:
    """They are dropped from the end, in ever larger runs while that works.

    The answer is that of dropping them one by one, whatever the solver's version. Those that are needed are put to it
    first, since it may blame all that come before the one at which it gets stuck.
    """
    clash = solver.clash_among(untried, goal)
    if clash is None:
        return []
    needed: list[Demand] = []
    run = 1
    while untried and len(needed) < _MOST_TO_SHRINK:
        if untried[-1] not in clash:
            untried.pop()
        elif (other := solver.clash_among([*needed, *untried[:-run]], goal)) is not None:
            clash, untried, run = other, untried[:-run], run * 2
        elif run > 1:
            run = max(min(run, len(untried)) // 2, 1)
        else:
            needed.append(untried.pop())
    return [*untried, *reversed(needed)]
