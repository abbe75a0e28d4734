"""Puts a question to whichever solver can answer it, and has the plain evaluator verify each character."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from propcache.api import cached_property

from rulewright.base.interrupts import CTRL_C, on_a_thread, uninterrupted
from rulewright.formulas.logic import Logic, Unsure
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, is_legal
from rulewright.logic.theory import Demand, Grant, Offer
from rulewright.proofs.lowering import Lowered, lower
from rulewright.proofs.questions import Answer, NoCharacter, Question

if TYPE_CHECKING:
    from rulewright.proofs.inequalities import Inequalities
    from rulewright.proofs.stable_models import StableModels

_Found = TypeVar("_Found")
_Searcher = TypeVar("_Searcher", bound="StableModels | Inequalities")
_FIRST_TRY = 500  # dead ends, after which counting is the likely trouble
_SECOND_TRY = 5_000  # dead ends while adding up
_WORKING_UP = 5_000  # dead ends on the way up to the least cost
_MOST_PARTIAL_SUMS = 50_000  # more take longer to set up than they are likely to save
_FOR_LEANNESS = 20_000_000  # dead ends times the size of the question, since each takes longer in a large one


class Solver:
    def __init__(self, question: Question, effort: int) -> None:
        self.question = question
        self.effort = effort

    @cached_property
    def lowered(self) -> Lowered:
        return lower(self.question)

    def find(self, goal: int) -> Answer:
        answer = self._answer(lambda solver, effort: solver.find(goal, effort))
        return self._verified(answer, goal) if isinstance(answer, Character) else answer

    def leanest(self, costs: Mapping[str, tuple[int, int]]) -> Character | None:
        """Returns the leanest character for the first goal that is soon found."""
        from rulewright.proofs.stable_models import IMPROVING, PROVING, StableModels

        lowered, goals = self.lowered, self.question.goals
        if lowered.hangs_on_order:
            return None
        effort = min(self.effort, 1 + _FOR_LEANNESS // (1 + len(lowered.ways_in) + len(lowered.switches)))

        def lean(solver: StableModels, effort: int) -> tuple[Character | None, bool]:
            return solver.lean(costs, effort)

        found, is_best = _searched(lean, StableModels(lowered, goals, PROVING), effort)
        if not is_best:
            found, _ = _searched(lean, StableModels(lowered, goals, IMPROVING), 1 + effort // 10)
        return found and self._verified(found, 0)

    def cheapest(self, cost: Logic) -> Answer:
        """Returns a character for the first goal, if it is soon shown that none costs less.

        It works up from no cost at all, and so never meets the large characters that are hard to make legal.
        """
        from rulewright.proofs.stable_models import PROVING, StableModels

        if self.lowered.hangs_on_order:
            return NoCharacter.UNDECIDED
        solver = StableModels(self.lowered, self.question.goals, PROVING, cost)
        found, is_best = _searched(StableModels.best, solver, min(self.effort, _WORKING_UP))
        if not is_best:
            return NoCharacter.UNDECIDED
        return self._verified(found, 0) if found else NoCharacter.IMPOSSIBLE

    def _verified(self, character: Character, goal: int) -> Character:
        if not (is_legal(character, self.question.theory) and holds(self.question.goals[goal], character)):
            gifts = [demand for demand in self.question.demands if isinstance(demand, Grant | Offer)]
            if not any(isinstance(gift.condition, Unsure) for gift in gifts):
                raise AssertionError("the solver and the evaluator disagree about a character")
        return character

    def clash_among(self, demands: Sequence[Demand], goal: int) -> set[Demand] | None:
        """Returns some of these demands that are shown to rule a goal of a guarded question out, or else None."""
        guards = {self.question.guards[demand]: demand for demand in demands}
        clash = self._answer(lambda solver, effort: solver.clash_among(list(guards), goal, effort))
        if not isinstance(clash, list):
            return None
        return {guards[guard] for guard in clash} if self.question.theory.memo.is_on else set(demands)

    def _answer(self, ask: Callable[["StableModels | Inequalities", int], _Found]) -> _Found:
        """`ask` is given a solver, and the effort that it may spend."""
        for solver, effort in self._attempts():
            answer = _searched(ask, solver, min(effort, self.effort))
            if answer is not NoCharacter.UNDECIDED:
                break
        return answer

    def _attempts(self) -> Iterator[tuple["StableModels | Inequalities", int]]:
        if self.lowered.hangs_on_order:
            yield self._inequalities, self.effort
            return
        yield self._stable_models, _FIRST_TRY
        if 0 < self._stable_models.partial_sums <= _MOST_PARTIAL_SUMS:
            yield self._adding_up, _SECOND_TRY
        yield self._inequalities, self.effort
        if self.effort > _FIRST_TRY:
            yield self._stable_models, self.effort

    @cached_property
    def _stable_models(self) -> "StableModels":
        from rulewright.proofs.stable_models import StableModels

        return StableModels(self.lowered, self.question.goals)

    @cached_property
    def _adding_up(self) -> "StableModels":
        from rulewright.proofs.stable_models import ADDING_UP, StableModels

        return StableModels(self.lowered, self.question.goals, ADDING_UP)

    @cached_property
    def _inequalities(self) -> "Inequalities":
        from rulewright.proofs.inequalities import Inequalities

        return Inequalities(self.lowered, self.question.goals)


def _searched(ask: Callable[[_Searcher, int], _Found], solver: _Searcher, effort: int) -> _Found:
    """Ctrl-C must not be raised in one of clingo's callbacks, where it would abort the process."""
    if effort > _FIRST_TRY:
        return on_a_thread(lambda: ask(solver, effort), solver.stop)
    with uninterrupted(CTRL_C):  # most first tries take less time than starting a thread
        return ask(solver, effort)
