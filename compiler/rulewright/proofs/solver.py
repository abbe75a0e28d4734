"""Puts a question to whichever solver can answer it, and has the plain evaluator verify each character."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rulewright.formulas.logic import Unsure
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, is_legal
from rulewright.logic.theory import Demand
from rulewright.proofs.questions import Answer, NoCharacter, Question

if TYPE_CHECKING:
    from rulewright.proofs.inequalities import Inequalities
    from rulewright.proofs.stable_models import StableModels

_FIRST_TRY = 500  # dead ends, after which counting is the likely trouble


class Solver:
    def __init__(self, question: Question, effort: int, costs: Mapping[str, tuple[int, int]] | None = None) -> None:
        """With `costs`, it looks for a lean character where it can: see StableModels."""
        self.question = question
        self.effort = effort
        self.costs = costs

    def find(self, goal: int) -> Answer:
        answer = self._answer(goal, ())
        theory = self.question.theory
        if isinstance(answer, Character) and not (
            is_legal(answer, theory) and holds(self.question.goals[goal], answer)
        ):
            grants = [grant for grants in theory.grants.values() for grant in grants]
            if not any(isinstance(grant.condition, Unsure) for grant in grants):
                raise AssertionError("the solver and the evaluator disagree about a character")
        return answer

    def rules_out(self, demands: Sequence[Demand]) -> bool:
        """Whether these demands alone are shown to rule out the first goal of a guarded question."""
        return self._answer(0, demands) is NoCharacter.IMPOSSIBLE

    def _answer(self, goal: int, demands: Sequence[Demand]) -> Answer:
        if self.question.hangs_on_order:
            return self._inequalities.find(goal, demands, self.effort)
        answer = self._stable_models.find(goal, demands, self.effort if self.costs else min(self.effort, _FIRST_TRY))
        if answer is NoCharacter.UNDECIDED:
            answer = self._inequalities.find(goal, demands, self.effort)
        if answer is NoCharacter.UNDECIDED and self.effort > _FIRST_TRY:
            answer = self._stable_models.find(goal, demands, self.effort)
        return answer

    @cached_property
    def _stable_models(self) -> "StableModels":
        from rulewright.proofs.stable_models import StableModels

        return StableModels(self.question, self.costs)

    @cached_property
    def _inequalities(self) -> "Inequalities":
        from rulewright.proofs.inequalities import Inequalities

        return Inequalities(self.question)
