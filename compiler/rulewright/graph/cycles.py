"""Options that each wait for the next, with no way out."""

from collections.abc import Collection, Iterator
from itertools import pairwise

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Least, Logic, Most
from rulewright.formulas.replacing import can_hold_without
from rulewright.graph.failure import Failure
from rulewright.logic.statements import link, name, state
from rulewright.logic.theory import Grant, Offer, Theory
from rulewright.model.takings import entry_of
from rulewright.views.view import View


def culprits(condition: Logic, gone: Collection[str]) -> Iterator[str]:
    """Yields the options among `gone` for want of which a condition cannot hold."""
    if can_hold_without(condition, gone):
        return
    if isinstance(condition, Least | Most):
        for part in condition.parts:
            yield from culprits(part, gone)
    else:
        yield from filter(gone.__contains__, map(entry_of, logic.options_in(condition, only_helping=True)))


def waiting_graph(options: Collection[str], theory: Theory) -> "nx.DiGraph[str]":
    """Returns a graph with an edge from each option to those among the rest that it cannot do without."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(options)
    graph.add_edges_from((option, other) for option in options for other in culprits(theory.way_in(option), options))
    return graph


def escapes(options: Collection[str], theory: Theory) -> tuple[list[str], dict[str, None]]:
    """Returns those that some way leads into from outside, in the order reached; and those that are stuck."""
    stuck = dict.fromkeys(options)
    waiting = waiting_graph(stuck, theory)
    reached, pending = [], list(options)
    for option in pending:
        if option in stuck and not any(culprits(theory.way_in(option), stuck)):
            del stuck[option]
            reached.append(option)
            pending += waiting.predecessors(option)
    return reached, stuck


def find_cycle(stuck: Collection[str], theory: Theory, view: View) -> tuple[list[str], Failure]:
    """Returns a knot that waits for nothing outside itself: its options in written order, and one loop through it."""
    graph = waiting_graph(stuck, theory)
    knots = nx.condensation(graph)
    sinks = {option for knot in knots if not knots.out_degree(knot) for option in knots.nodes[knot]["members"]}
    first = next(option for option in stuck if option in sinks)
    members = knots.nodes[knots.graph["mapping"][first]]["members"]
    way_back = min((nx.shortest_path(graph, step, first) for step in graph[first]), key=len)
    links = [label for step in pairwise([first, *way_back]) for label in _step(*step, stuck, theory, view)]
    return [option for option in stuck if option in members], Failure("cycle", tuple(links))


def _step(option: str, other: str, stuck: Collection[str], theory: Theory, view: View) -> list[Label]:
    for part in theory.requires[option]:
        if isinstance(part.logic, Has) and part.logic.option == other:
            return link(part, "requires", other, part.logic.named_at, view)
        if other in map(entry_of, logic.options_in(part.logic, only_helping=True)):
            return [Label(span, f"{text}, which takes {name(other, view)}") for span, text in state([part], view)]
    gifts: list[Grant | Offer] = [*theory.granted_by.get(option, ()), *theory.offered_by.get(option, ())]
    waiting = [gift for gift in gifts if other in map(entry_of, logic.options_in(gift.way_in))]
    unmet = [part for part in theory.requires[option] if not can_hold_without(part.logic, stuck)]
    return list(state([*waiting, *unmet[:1]], view))
