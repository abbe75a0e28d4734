"""Finds the few demands that rule a goal out."""

from collections.abc import Collection

from rulewright.formulas.logic import Logic
from rulewright.logic.theory import Demand, Theory
from rulewright.proofs.pool import SolverPool
from rulewright.proofs.questions import Question
from rulewright.proofs.solver import Solver

_MOST_TO_SHRINK = 300


def minimal_clash(goal: Logic, theory: Theory, effort: int) -> list[Demand]:
    """Returns demands that rule a goal out, none of which can be spared; or nothing, if it is not shown to be out."""
    question = Question([goal], theory, is_guarded=True)
    return _shrunk(list(question.guards), Solver(question, effort), 0)


class Clashes:
    """Answers for each impossible option in turn. In between, the theory may lose exclusions and what is let off."""

    def __init__(self, impossible: Collection[str], theory: Theory, effort: int) -> None:
        self._pool = SolverPool(impossible, theory, effort, is_guarded=True)
        self._let_off: set[Demand] = set()

    def minimal(self, option: str) -> list[Demand]:
        return _shrunk(*self._asked(option))

    def rules_out(self, option: str) -> bool:
        demands, solver, goal = self._asked(option)
        return solver.clash_among(demands, goal) is not None

    def let_off(self, demands: Collection[Demand]) -> None:
        """An offer may then be taken up, but need not be. A solver can switch off only what is written."""
        self._let_off.update(demands)
        if not all(demand.term for demand in demands):
            self._pool.clear()

    def _asked(self, option: str) -> tuple[list[Demand], Solver, int]:
        demands = [demand for demand in self._pool.question([option]).guards if demand not in self._let_off]
        return demands, *self._pool.solver_for(option)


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
