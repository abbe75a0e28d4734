"""Proves the views of one world, each once."""

from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.graph.failure import Failure
from rulewright.logic.statements import state
from rulewright.logic.theory import Fact, Theory, make_theory
from rulewright.model.entries import Entry
from rulewright.proofs.search import Verdicts, Witnesses, decide, find_character, minimal_clash
from rulewright.proofs.solver import NoCharacter
from rulewright.views.selection import ALL, Filter, Reason
from rulewright.views.view import View, leave_out, make_view
from rulewright.views.world import World

_MOST_STEPS = 100


def explain(impossible: Collection[str], theory: Theory, effort: int) -> Mapping[str, Failure]:
    if not impossible:
        return {}
    from rulewright.proofs.tracing import trace  # late, since it brings networkx in

    return trace(impossible, theory, effort)


@dataclass(frozen=True, eq=False)
class Proof:
    theory: Theory
    verdicts: Verdicts
    effort: int
    deadlock: tuple[Label, ...] | None  # what clashes, if there is no legal character at all

    def is_obtainable(self, option: str) -> bool:
        """Or at least not shown to be impossible."""
        return option in self.theory.requires and option not in self.verdicts.impossible

    @cached_property
    def failures(self) -> Mapping[str, Failure]:
        if self.deadlock is not None:
            return dict.fromkeys(self.verdicts.impossible, Failure("clash", self.deadlock))
        return explain(self.verdicts.impossible, self.theory, self.effort)

    @cached_property
    def view(self) -> View:
        """What the reader gets: nothing that cannot be taken, and a reason for each entry that is missing."""
        return (
            self._pruned({option: self._reason(option, failure) for option, failure in self.failures.items()})
            if self._prunes
            else self.theory.view
        )

    @cached_property
    def survivors(self) -> View:
        """The same entries as `view`, without the work of explaining the rest."""
        entries = self.theory.view.entries
        return (
            self._pruned({option: Reason("", entries[option].span) for option in self.verdicts.impossible})
            if self._prunes
            else self.theory.view
        )

    def links(self, id: str) -> list[Label]:
        """Why an entry is left out or impossible, step by step down to the root."""
        links: list[Label] = []
        seen: list[str] = []
        cause: str | None = id
        while cause and cause not in seen and len(seen) < _MOST_STEPS:
            seen.append(cause)
            if failure := self.failures.get(cause):
                links += failure.links
                cause = next(iter(failure.causes), None)
            else:
                reason = self.view.left_out[cause]
                links.append(Label(reason.span, reason.text))
                cause = reason.cause
        return links

    @property
    def _prunes(self) -> bool:
        return self.theory.view.filter != ALL and bool(self.verdicts.impossible)

    def _pruned(self, reasons: Mapping[str, Reason]) -> View:
        return leave_out(self.theory.view, reasons)

    def _reason(self, option: str, failure: Failure) -> Reason:
        entry = self.theory.view.entries[option]
        text = "; ".join(link.text for link in failure.links)
        if failure.form != "follows":
            text = f"no character can take {entry.name}" + (f": {text}" if text else "")
        return Reason(text, failure.links[0].span if failure.links else entry.span, next(iter(failure.causes), None))


@dataclass(frozen=True)
class Known:
    """What one view or world leaves for the next."""

    witnesses: Witnesses
    requirements: dict[Entry, tuple[Fact, ...]] = field(default_factory=dict)


class Prover:
    def __init__(self, world: World, effort: int, report: list[Diagnostic], known: Known) -> None:
        self.world = world
        self.effort = effort
        self.report = report
        self._proofs: dict[Filter, Proof] = {}
        self._theories: dict[Filter, Theory] = {}
        self._known = known

    def prove(self, filter: Filter) -> Proof:
        if filter not in self._proofs:
            self._proofs[filter] = self._decided(filter, None)
        return self._proofs[filter]

    def obtainable_nowhere(self, settings: Iterable[Filter]) -> dict[str, None]:
        """An option that is impossible in `all` may still be had in a setting."""
        nowhere = self.prove(ALL).verdicts.impossible
        for filter in settings:
            if nowhere:
                proof = self._proofs.get(filter) or self._decided(filter, nowhere)
                nowhere = {option: None for option in nowhere if not proof.is_obtainable(option)}
        return nowhere

    def prove_promises(self, filter: Filter) -> Proof:
        """Enough to check a bare TL: only what states a `tl`, or is hung on, has to be decided there."""
        if filter not in self._proofs:
            proof = self._decided(filter, self._promised)
            if proof.deadlock is not None or not (proof.verdicts.impossible or proof.verdicts.undecided):
                return proof
        return self.prove(filter)

    @cached_property
    def _promised(self) -> set[str]:
        entries = self.world.entries.values()
        stating = [entry for entry in entries if entry.levels]
        hung_on = {anchor.value for entry in entries if entry.kind != "character" for _, anchor in entry.anchors}
        subjects = {entry.membership.subject for entry in entries if entry.membership}
        return {*(entry.id for entry in stating), *hung_on, *subjects, *(entry.value("fallback") for entry in entries)}

    def _decided(self, filter: Filter, only: Container[str] | None) -> Proof:
        if filter not in self._theories:
            view = make_view(self.world, filter, self.report)
            self._theories[filter] = make_theory(view, self._known.requirements, self.report)
        theory = self._theories[filter]
        anyone = find_character(True, theory, self.effort)
        if anyone is NoCharacter.IMPOSSIBLE:
            facts = sorted(minimal_clash(True, theory, self.effort), key=lambda fact: fact.form != "rule")
            deadlock = tuple(label for fact in facts for label in state(fact, theory))
            return Proof(theory, Verdicts(dict.fromkeys(theory.requires)), self.effort, deadlock)
        if anyone is NoCharacter.UNDECIDED:
            unknown = dict.fromkeys(theory.requires or [rule.owner for rule in theory.rules.facts])
            return Proof(theory, Verdicts(undecided=unknown), self.effort, None)
        options = (option for option in theory.requires if only is None or option in only)
        return Proof(theory, decide(options, theory, self.effort, self._known.witnesses, anyone), self.effort, None)
