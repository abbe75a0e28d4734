"""Proves the views of one world."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace

from propcache.api import cached_property

from rulewright.base import limits
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo, OfOneRun
from rulewright.logic.grounding import make_theory
from rulewright.logic.theory import Theory
from rulewright.model.builtin import SETTING
from rulewright.model.entries import Entry
from rulewright.proofs.proof import Proof, Round
from rulewright.proofs.search import Verdicts, decide
from rulewright.proofs.witnesses import Witnesses
from rulewright.views.reasons import Reason
from rulewright.views.secrets import hidden_at_first, secrets_among
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View, leave_out, make_view
from rulewright.views.world import World


@frozen(eq=False)
class Workspace:
    """What the views of a run share, and what one run leaves for the next."""

    effort: int = limits.SOLVER_CONFLICTS
    memo: Memo = field(default_factory=Memo)
    witnesses: Witnesses = field(default_factory=Witnesses)


@frozen(eq=False)
class Prover(OfOneRun):
    world: World
    workspace: Workspace
    hidden: frozenset[str] | None = None  # from players, if these are their views

    @cached_property
    def for_players(self) -> "Prover":
        """Returns the prover of the views without secrets. What falls with those in `all` is in no view."""
        hidden = hidden_at_first(self.world)
        patches = [placed.patch for in_setting in self.world.patches.values() for placed in in_setting]
        if not hidden and not any(edit.key == "secret" for patch in patches for edit in patch.edits):
            return self
        prover = replace(self, hidden=hidden)
        while True:
            fallen = {
                *prover.prove(ALL).survivors.left_out,
                *prover.obtainable_nowhere,
            } - self.obtainable_nowhere.keys()
            if fallen <= hidden:
                return prover
            hidden |= fallen
            prover = replace(self, hidden=hidden)

    @property
    def settings(self) -> list[Filter]:
        return [Filter(id) for id in self.world.catalogue.of_kind(SETTING) if id not in (self.hidden or ())]

    @property
    def levels(self) -> list[Filter]:
        return [Filter(levels=(level,)) for level in self.world.pack.levels] if self.world.has_levels else []

    def prove(self, filter: Filter) -> Proof:
        return self.workspace.memo.call(_prove, self.world, filter, self.workspace, self.hidden)

    def prove_for(self, ids: Sequence[str], filter: Filter) -> Proof:
        """Returns a proof that may speak of no other options. If these can be had in `all`, the rest do not matter."""
        memo, effort = self.workspace.memo, self.workspace.effort
        if filter == ALL and self.hidden is None and memo.is_on:
            view = self.view(ALL)
            theory, faults = memo.read(make_theory, view.catalogue, False, frozenset[str](), memo)
            verdicts = decide([id for id in ids if id in theory.wanted], theory, effort, Witnesses())
            if verdicts.deadlock is None and not (verdicts.impossible or verdicts.undecided):
                return Proof([Round(view, theory, verdicts, effort)], view, faults)
        return self.prove(filter)

    def at_home(self, character: Entry) -> tuple[Entry, Proof]:
        """Returns a character as the patches of its own setting leave it, and the proof of that setting."""
        proof = self.prove(Filter(character.reference("setting")))
        return proof.survivors.everything[character.id], proof

    def view(self, filter: Filter) -> View:
        """Returns what a reader gets. `all` loses nothing by proof, so it needs none."""
        return make_view(self.world, ALL).value if filter == ALL and self.hidden is None else self.prove(filter).view

    @cached_property
    def obtainable_nowhere(self) -> Mapping[str, None]:
        """An option that is impossible in `all` may still be had in a setting."""
        nowhere = self.prove(ALL).last.verdicts.impossible
        for filter in self.settings:
            if nowhere:
                proof = self.prove(filter)
                nowhere = {option: None for option in nowhere if not proof.is_obtainable(option)}
        return nowhere


def _prove(world: World, filter: Filter, workspace: Workspace, hidden: frozenset[str] | None) -> Proof:
    memo = workspace.memo
    view, faults = make_view(world, filter)
    if hidden is not None:
        kept_back = (hidden | secrets_among(view.everything)) - {filter.setting}
        view = replace(view, unseen=kept_back)
        view = leave_out(view, {id: Reason("", entry.span) for id, entry in view.entries.items() if id in kept_back})
    rounds: list[Round] = []
    while True:
        lost = frozenset(rounds[0].view.entries.keys() - view.entries.keys() if rounds else ())
        theory, found = memo.read(make_theory, view.catalogue, filter.setting is not None, lost, memo)
        faults = [*faults, *found]
        workspace.witnesses.place = filter, len(rounds), hidden is None
        verdicts = memo.call(_decide_all, theory, workspace)
        rounds.append(Round(view, theory, verdicts, workspace.effort))
        if filter != ALL:
            view = leave_out(view, {option: Reason("", view.entries[option].span) for option in verdicts.impossible})
        if view is rounds[-1].view or verdicts.deadlock is not None:
            return Proof(rounds, view, faults)


def _decide_all(theory: Theory, workspace: Workspace) -> Verdicts:
    return decide(theory.wanted, theory, workspace.effort, workspace.witnesses if workspace.memo.is_on else Witnesses())
