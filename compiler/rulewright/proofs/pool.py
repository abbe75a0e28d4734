"""Shares solvers among options that are asked after one by one.

Setting a solver up takes far longer than asking it. But one for all would answer each in the time of the whole game,
and with a character who has most of it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from rulewright.formulas.logic import Has
from rulewright.logic.theory import Theory
from rulewright.proofs.questions import Question
from rulewright.proofs.solver import Solver

_FEWEST_TOGETHER = 16
_SPARE_DEMANDS = 200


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
        own = self.question([option])
        unserved = (one for one in self.options if one not in self._solvers)
        next_in_line = list(islice(unserved, max(_FEWEST_TOGETHER, len(own.options))))
        near = self._widened(own, next_in_line) if self.is_guarded else self.question([option, *next_in_line])
        return [one for one in near.options if one in self.options]

    def _widened(self, own: Question, others: Sequence[str]) -> Question:
        """A clash is shrunk with a call for each of its demands, and each call pays for those of all the others."""
        fitting = own
        most = 2 * len(own.demands) + _SPARE_DEMANDS
        count = 1
        while count < len(others):
            count *= 4
            wider = replace(own, goals=[*own.goals, *map(Has, others[:count])])
            if len(wider.demands) > most:
                break
            fitting = wider
        return fitting
