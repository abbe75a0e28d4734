"""Traces impossible options to their roots.

Options are taken with what they depend on first. Once one is explained it is let off all that it demands, so whatever
is then still impossible has a fault of its own.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.formulas import logic
from rulewright.formulas.logic import Has
from rulewright.formulas.replacing import can_hold_without
from rulewright.graph.contradictions import find_contradiction
from rulewright.graph.cycles import culprits, escapes, find_cycle, waiting_graph
from rulewright.graph.failure import Failure
from rulewright.logic.statements import state
from rulewright.logic.theory import Demand, Exclusion, Grant, Offer, RulePart, Theory
from rulewright.model.takings import entry_of
from rulewright.model.walking import references_in
from rulewright.proofs.clashes import Clashes
from rulewright.proofs.sketch import sketch
from rulewright.views.view import View


def trace(impossible: Collection[str], theory: Theory, view: View, effort: int) -> dict[str, Failure]:
    """Returns each option's failure, after those of its causes."""
    tracer = _Tracer(impossible, theory, view, effort)
    for knot in _dependencies_first(impossible, theory):
        reached, stuck = escapes(knot, tracer.relaxed)
        while stuck:
            (first, *others), failure = find_cycle(stuck, tracer.relaxed, view)
            tracer.record(first, failure)
            for other in others:
                tracer.record(other, Failure("follows", tracer.links_to(other, stuck), (first,)))
            more, stuck = escapes([option for option in stuck if option not in tracer.failures], tracer.relaxed)
            reached += more
        for option in reached:
            tracer.record(option, tracer.explain(option))
    return tracer.failures


def _dependencies_first(impossible: Collection[str], theory: Theory) -> Iterator[list[str]]:
    blame = waiting_graph(impossible, theory)
    for option in impossible:
        for grant in theory.grants.get(option, ()):
            if grant.other in impossible and not blame.has_edge(grant.other, option):
                blame.add_edge(option, grant.other)
    # An option can also fall through one that is fine in itself, so all requirements order what blame does not.
    pending = list(impossible)
    wider: nx.DiGraph[str] = nx.DiGraph()
    wider.add_nodes_from(pending)
    for option in pending:
        needed = dict.fromkeys(map(entry_of, logic.options_in(theory.way_in(option), only_helping=True)))
        needed |= {id: None for offer in theory.offers.get(option, ()) for id in offer.candidates if id in impossible}
        pending += (other for other in needed if other not in wider)
        wider.add_edges_from((option, other) for other in needed)
    rank = {option: number for number, option in enumerate(nx.dfs_postorder_nodes(wider))}
    written = {option: number for number, option in enumerate(impossible)}
    knots = nx.condensation(blame).reverse()
    members = nx.get_node_attributes(knots, "members")
    for knot in nx.lexicographical_topological_sort(knots, key=lambda knot: min(map(rank.__getitem__, members[knot]))):
        yield sorted(members[knot], key=written.__getitem__)


class _Tracer:
    def __init__(self, impossible: Collection[str], theory: Theory, view: View, effort: int) -> None:
        self.theory = theory
        self.view = view
        self.failures: dict[str, Failure] = {}
        self._requires, self._excludes = dict(theory.requires), dict(theory.excludes)
        self.relaxed = replace(theory, requires=self._requires, excludes=self._excludes)
        self._as_written = Clashes(impossible, theory, effort)
        self._as_relaxed = Clashes(impossible, self.relaxed, effort)
        self._is_hopeless = cache(self._stays_impossible)

    def record(self, option: str, failure: Failure) -> None:
        self.failures[option] = failure
        for taking in self.theory.takings_of(option):
            waived = [part for part in self._requires[taking] if not part.is_never_waived]
            self._as_relaxed.let_off([*waived, *self.theory.offers.get(taking, ())])
            self._requires[taking] = tuple(part for part in self._requires[taking] if part.is_never_waived)
        for other in self._excludes.pop(option, ()):
            self._excludes[other] = {foe: demand for foe, demand in self._excludes[other].items() if foe != option}

    def explain(self, option: str) -> Failure:
        way_in = self.theory.way_in(option)
        if not way_in:
            return self._never_met(option)
        causes = tuple(dict.fromkeys(culprits(way_in, self.failures)))
        is_excused = any(map(self._is_hopeless, causes))
        if not is_excused and not sketch(Has(option), self.relaxed):
            if found := find_contradiction(option, self.relaxed, self.view):
                return found
            if own := self._as_relaxed.minimal(option):
                return self._clash(own, option)
        if causes:
            return Failure("follows", self.links_to(option, self.failures), causes)
        demands = self._as_written.minimal(option)
        clash = self._clash(demands, option)
        causes = tuple(dict.fromkeys(id for demand in demands for id in _parties(demand) if id in self.failures))
        return Failure("follows", clash.links, causes) if causes else clash

    def links_to(self, option: str, gone: Collection[str]) -> tuple[Label, ...]:
        parts = sorted(
            self.theory.requires[option], key=lambda part: option in self.theory.offered_by and not part.binds_picks
        )
        unmet = next((part for part in parts if not can_hold_without(part.logic, gone)), None)
        if unmet is None:
            return ()
        gifts: list[Demand] = [*self.theory.granted_by.get(option, ()), *self.theory.offered_by.get(option, ())]
        return state([unmet] if unmet.logic else [unmet, *gifts], self.view)

    def _stays_impossible(self, option: str) -> bool:
        """A rule can forbid an option outright, and then letting it off its demands does not help."""
        return not sketch(Has(option), self.relaxed) and self._as_relaxed.rules_out(option)

    def _never_met(self, option: str) -> Failure:
        """Its cause, if any, is an entry that the view left out before this proof."""
        unmet = max(
            (part for part in self.theory.requires[option] if not part.logic), key=lambda part: part.binds_picks
        )
        named = references_in(unmet.term) if unmet.term else []
        if gone := [other.id for other in named if other.id in self.view.left_out]:
            return Failure("follows", state([unmet], self.view, gone[0]), tuple(gone))
        return self._clash([unmet], option)

    def _clash(self, demands: list[Demand], option: str) -> Failure:
        is_ruled = any(isinstance(demand, RulePart) for demand in demands)
        is_excluded = any(isinstance(demand, Exclusion) and demand.verb == "excludes" for demand in demands)
        links = state(sorted(demands, key=lambda demand: demand.owner != option), self.view)
        is_given = any(isinstance(demand, Grant | Offer) for demand in demands)
        help = "these cannot all hold: loosen one of them" if is_excluded and is_given else ""
        return Failure("excluded" if is_excluded and not is_ruled else "clash", links, help=help)


def _parties(demand: Demand) -> list[str | None]:
    if isinstance(demand, RulePart):
        return [demand.subject]
    if isinstance(demand, Offer):
        return [entry_of(demand.owner), *demand.candidates]
    return [demand.owner, demand.other] if isinstance(demand, Exclusion | Grant) else [demand.owner]
