"""Proves the views of one world."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.base import limits
from rulewright.base.memo import Memo
from rulewright.logic.grounding import make_theory
from rulewright.logic.theory import Theory
from rulewright.model.builtin import SETTING
from rulewright.proofs.proof import Proof, Round
from rulewright.proofs.search import Verdicts, Witnesses, decide
from rulewright.views.selection import ALL, Filter, Reason
from rulewright.views.view import leave_out, make_view
from rulewright.views.world import World


@dataclass(frozen=True, eq=False)
class Workspace:
    """What the views of a run share, and what one run leaves for the next in an editor."""

    effort: int = limits.SOLVER_CONFLICTS
    memo: Memo = field(default_factory=Memo)
    witnesses: Witnesses = field(default_factory=dict)  # only guesses, each verified before it is believed


@dataclass(frozen=True, eq=False)
class Prover:
    world: World
    workspace: Workspace

    @property
    def settings(self) -> list[Filter]:
        return [Filter(setting) for setting in self.world.catalogue.of_kind(SETTING)]

    @property
    def levels(self) -> list[Filter]:
        return [Filter(levels=(level,)) for level in self.world.pack.levels] if self.world.has_levels else []

    def prove(self, filter: Filter) -> Proof:
        return self.workspace.memo.call(_prove, self.world, filter, self.workspace)

    @cached_property
    def obtainable_nowhere(self) -> Mapping[str, None]:
        """An option that is impossible in `all` may still be had in a setting."""
        nowhere = self.prove(ALL).last.verdicts.impossible
        for filter in self.settings:
            if nowhere:
                proof = self.prove(filter)
                nowhere = {option: None for option in nowhere if not proof.is_obtainable(option)}
        return nowhere


def _prove(world: World, filter: Filter, workspace: Workspace) -> Proof:
    memo = workspace.memo
    view, faults = make_view(world, filter)
    rounds: list[Round] = []
    while True:
        lost = frozenset(rounds[0].view.entries.keys() - view.entries.keys() if rounds else ())
        theory, found = memo.read(make_theory, view.catalogue, filter.setting is not None, lost, memo)
        faults = [*faults, *found]
        verdicts = memo.call(_decide_all, theory, workspace)
        rounds.append(Round(view, theory, verdicts, workspace.effort))
        if filter != ALL:
            view = leave_out(view, {option: Reason("", view.entries[option].span) for option in verdicts.impossible})
        if view is rounds[-1].view or verdicts.deadlock is not None:
            return Proof(rounds, view, faults)


def _decide_all(theory: Theory, workspace: Workspace) -> Verdicts:
    return decide(theory.wanted, theory, workspace.effort, workspace.witnesses if workspace.memo.is_on else {})
