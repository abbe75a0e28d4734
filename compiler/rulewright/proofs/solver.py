"""Puts a question to whichever solver can answer it, and has the plain evaluator verify each character."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from rulewright.formulas.logic import Unsure
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, is_legal
from rulewright.logic.theory import Demand, Grant, Offer
from rulewright.proofs.lowering import Lowered, lower
from rulewright.proofs.questions import Answer, NoCharacter, Question

if TYPE_CHECKING:
    from rulewright.proofs.inequalities import Inequalities
    from rulewright.proofs.stable_models import StableModels

_Found = TypeVar("_Found")
_FIRST_TRY = 500  # dead ends, after which counting is the likely trouble


class Solver:
    def __init__(self, question: Question, effort: int, costs: Mapping[str, tuple[int, int]] | None = None) -> None:
        """With `costs`, it looks for a lean character where it can: see StableModels."""
        self.question = question
        self.effort = effort
        self.costs = costs

    @cached_property
    def lowered(self) -> Lowered:
        return lower(self.question)

    def find(self, goal: int) -> Answer:
        answer = self._answer(lambda solver, effort: solver.find(goal, effort))
        theory = self.question.theory
        if isinstance(answer, Character) and not (
            is_legal(answer, theory) and holds(self.question.goals[goal], answer)
        ):
            gifts = [demand for demand in self.question.demands if isinstance(demand, Grant | Offer)]
            if not any(isinstance(gift.condition, Unsure) for gift in gifts):
                raise AssertionError("the solver and the evaluator disagree about a character")
        return answer

    def clash_among(self, demands: Sequence[Demand], goal: int) -> set[Demand] | None:
        """Returns some of these demands that are shown to rule a goal of a guarded question out, or else None."""
        guards = {self.question.guards[demand]: demand for demand in demands}
        clash = self._answer(lambda solver, effort: solver.clash_among(list(guards), goal, effort))
        if not isinstance(clash, list):
            return None
        return {guards[guard] for guard in clash} if self.question.theory.memo.is_on else set(demands)

    def _answer(self, ask: Callable[["StableModels | Inequalities", int], _Found]) -> _Found:
        """`ask` is given a solver, and the effort that it may spend."""
        if self.lowered.hangs_on_order:
            return ask(self._inequalities, self.effort)
        answer = ask(self._stable_models, self.effort if self.costs else min(self.effort, _FIRST_TRY))
        if answer is NoCharacter.UNDECIDED:
            answer = ask(self._inequalities, self.effort)
        if answer is NoCharacter.UNDECIDED and self.effort > _FIRST_TRY:
            answer = ask(self._stable_models, self.effort)
        return answer

    @cached_property
    def _stable_models(self) -> "StableModels":
        from rulewright.proofs.stable_models import StableModels

        return StableModels(self.lowered, self.question.goals, self.costs)

    @cached_property
    def _inequalities(self) -> "Inequalities":
        from rulewright.proofs.inequalities import Inequalities

        return Inequalities(self.lowered, self.question.goals)
