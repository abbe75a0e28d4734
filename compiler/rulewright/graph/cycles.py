"""Options that each wait for the next, with no way out."""

from collections.abc import Collection, Iterator

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Least, Logic, Most
from rulewright.graph.failure import Failure
from rulewright.logic.statements import link, name, state
from rulewright.logic.theory import Theory, firing


def culprits(condition: Logic, gone: Collection[str]) -> Iterator[str]:
    """The options among `gone` for want of which a condition cannot hold."""
    if logic.without(condition, gone):
        return
    if isinstance(condition, Least | Most):
        for part in condition.parts:
            yield from culprits(part, gone)
    else:
        yield from (option for option in logic.options_in(condition, helping=True) if option in gone)


def waiting_graph(options: Collection[str], theory: Theory) -> "nx.DiGraph[str]":
    """An edge from each option to those among the rest that it cannot do without."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(options)
    graph.add_edges_from((option, other) for option in options for other in culprits(theory.way_in(option), options))
    return graph


def escapes(options: Collection[str], theory: Theory) -> tuple[list[str], dict[str, None]]:
    """Those that some way leads into from outside, in the order that it reaches them; and those that are stuck."""
    stuck = dict.fromkeys(options)
    waiting = waiting_graph(stuck, theory)
    reached, pending = [], list(options)
    for option in pending:
        if option in stuck and not any(culprits(theory.way_in(option), stuck)):
            del stuck[option]
            reached.append(option)
            pending += waiting.predecessors(option)
    return reached, stuck


def find_cycle(stuck: Collection[str], theory: Theory) -> tuple[list[str], Failure]:
    """A knot that waits for nothing outside itself: its options, the first written first, and one loop through it."""
    graph = waiting_graph(stuck, theory)
    knots = nx.condensation(graph)
    sinks = {option for knot in knots if not knots.out_degree(knot) for option in knots.nodes[knot]["members"]}
    first = next(option for option in stuck if option in sinks)
    members = knots.nodes[knots.graph["mapping"][first]]["members"]
    way_back = min((nx.shortest_path(graph, step, first) for step in graph[first]), key=len)
    ring = [first, *way_back]
    links = [label for option, other in zip(ring, way_back, strict=False) for label in _step(option, other, theory)]
    return [option for option in stuck if option in members], Failure("cycle", tuple(links))


def _step(option: str, other: str, theory: Theory) -> list[Label]:
    for fact in theory.requires[option]:
        if isinstance(fact.logic, Has) and fact.logic.option == other:
            return link(fact, "requires", other, fact.logic.named_at, theory)
        if other in logic.options_in(fact.logic, helping=True):
            return [Label(span, f"{text}, which takes {name(other, theory)}") for span, text in state(fact, theory)]
    return [
        label
        for grant in theory.granted_by[option]
        if other in logic.options_in(firing(grant))
        for label in state(grant, theory)
    ]
