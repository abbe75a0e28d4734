"""Shares solvers among options that are asked after one by one.

Setting a solver up takes far longer than asking it. But one for all would answer each in the time of the whole game,
and with a character who has most of it.
"""

from collections.abc import Collection
from itertools import islice

from rulewright.formulas.logic import Has
from rulewright.logic.theory import Theory
from rulewright.proofs.questions import Question
from rulewright.proofs.solver import Solver

_FEWEST_TOGETHER = 16


class SolverPool:
    def __init__(self, options: Collection[str], theory: Theory, effort: int, is_guarded: bool = False) -> None:
        self.options = dict.fromkeys(options)
        self.theory = theory
        self.effort = effort
        self.is_guarded = is_guarded
        self._solvers: dict[str, tuple[Solver, int]] = {}

    def solver_for(self, option: str) -> tuple[Solver, int]:
        """Returns a solver, and the option's number among its goals."""
        if option not in self._solvers:
            served = self._company(option) if self.theory.memo.is_on else [option]
            solver = Solver(self.question(served), self.effort)
            self._solvers |= {one: (solver, number) for number, one in enumerate(served)}
        return self._solvers[option]

    def question(self, options: Collection[str]) -> Question:
        return Question([Has(one) for one in options], self.theory, self.is_guarded)

    def clear(self) -> None:
        self._solvers = {}

    def _company(self, option: str) -> list[str]:
        """Returns it, the next in line, and all that bear on those. A larger solver serves more, to repay its cost."""
        count = max(_FEWEST_TOGETHER, len(self.question([option]).options))
        unserved = (one for one in self.options if one not in self._solvers)
        near = self.question([option, *islice(unserved, count)]).options
        return [one for one in near if one in self.options]
