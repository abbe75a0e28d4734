"""Traces impossible options to their roots.

Options are taken with what they depend on first. Once one is explained it is let off all that it demands, so whatever
is then still impossible has a fault of its own.
"""

from collections.abc import Collection, Iterator

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.formulas import logic
from rulewright.formulas.logic import Has
from rulewright.graph.contradictions import find_contradiction
from rulewright.graph.cycles import culprits, escapes, find_cycle, waiting_graph
from rulewright.graph.failure import Failure
from rulewright.logic.statements import state
from rulewright.logic.theory import Fact, Theory
from rulewright.model.terms import Op, walk
from rulewright.proofs.search import find_character, minimal_clash
from rulewright.proofs.sketch import sketch
from rulewright.proofs.solver import NoCharacter, Solver


def trace(impossible: Collection[str], theory: Theory, effort: int) -> dict[str, Failure]:
    """Each option's failure, after those of its causes."""
    tracer = _Tracer(impossible, theory, effort)
    for knot in _dependencies_first(impossible, theory):
        reached, stuck = escapes(knot, tracer.relaxed)
        while stuck:
            (first, *others), failure = find_cycle(stuck, tracer.relaxed)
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
        granted = (grant.other for grant in theory.grants.get(option, ()))
        blame.add_edges_from(
            (option, other) for other in granted if other and other in impossible and not blame.has_edge(other, option)
        )
    # An option can also fall through one that is fine in itself, so all requirements order what blame does not.
    wider: nx.DiGraph[str] = nx.DiGraph()
    wider.add_nodes_from(pending := list(impossible))
    for option in pending:
        needed = dict.fromkeys(logic.options_in(theory.way_in(option), helping=True))
        pending += (other for other in needed if other not in wider)
        wider.add_edges_from((option, other) for other in needed)
    rank = {option: number for number, option in enumerate(nx.dfs_postorder_nodes(wider))}
    written = {option: number for number, option in enumerate(impossible)}
    knots = nx.condensation(blame).reverse()
    members = nx.get_node_attributes(knots, "members")
    for knot in nx.lexicographical_topological_sort(knots, key=lambda knot: min(map(rank.__getitem__, members[knot]))):
        yield sorted(members[knot], key=written.__getitem__)


class _Tracer:
    def __init__(self, impossible: Collection[str], theory: Theory, effort: int) -> None:
        self.impossible = impossible
        self.theory = theory
        self.relaxed = theory.editable()
        self.effort = effort
        self.failures: dict[str, Failure] = {}
        self._hopeless: dict[str, bool] = {}

    def record(self, option: str, failure: Failure) -> None:
        self.failures[option] = failure
        self.relaxed.requires[option] = ()
        for other in self.relaxed.excludes.pop(option, ()):
            self.relaxed.excludes[other] = {
                foe: fact for foe, fact in self.relaxed.excludes[other].items() if foe != option
            }

    def explain(self, option: str) -> Failure:
        theory = self.theory
        causes = tuple(dict.fromkeys(culprits(theory.way_in(option), self.failures)))
        if not theory.way_in(option):
            return self._never_met(option)
        is_excused = any(map(self._is_hopeless, causes))
        if not is_excused and not sketch(Has(option), self.relaxed):
            if found := find_contradiction(option, self.relaxed):
                return found
            if Solver([Has(option)], self.relaxed, self.effort).find(0) is NoCharacter.IMPOSSIBLE:
                return self._clash(minimal_clash(Has(option), self.relaxed, self.effort), option)
        if causes:
            return Failure("follows", self.links_to(option, self.failures), causes)
        facts = minimal_clash(Has(option), theory, self.effort)
        involved = (id for fact in facts for id in (fact.owner, fact.other) if id and id in self.failures)
        clash = self._clash(facts, option)
        return Failure("follows", clash.links, causes) if (causes := tuple(dict.fromkeys(involved))) else clash

    def links_to(self, option: str, gone: Collection[str]) -> tuple[Label, ...]:
        facts = [fact for fact in self.theory.requires[option] if not logic.without(fact.logic, gone)][:1]
        if facts and not facts[0].logic:
            facts += self.theory.granted_by.get(option, ())
        return tuple(label for fact in facts for label in state(fact, self.theory))

    def _is_hopeless(self, option: str) -> bool:
        """A rule can forbid an option outright, and then letting it off its demands does not help."""
        if option not in self._hopeless:
            self._hopeless[option] = find_character(Has(option), self.relaxed, self.effort) is NoCharacter.IMPOSSIBLE
        return self._hopeless[option]

    def _never_met(self, option: str) -> Failure:
        """Its cause, if any, is an entry that the view left out before any proof."""
        view = self.theory.view
        fact = next(fact for fact in self.theory.requires[option] if not fact.logic)
        named = [term.value for term in walk(*filter(None, [fact.term])) if term.op is Op.REFERENCE]
        if gone := [id for id in named if id in view.left_out]:
            return Failure("follows", tuple(state(fact, self.theory)), tuple(gone))
        return self._clash([fact], option)

    def _clash(self, facts: list[Fact], option: str) -> Failure:
        forms = {fact.form for fact in facts}
        own_first = sorted(facts, key=lambda fact: fact.owner != option)
        links = tuple(label for fact in own_first for label in state(fact, self.theory))
        return Failure("excluded" if "excludes" in forms and "rule" not in forms else "clash", links)
