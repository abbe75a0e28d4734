"""Finds the circles in a graph of links, and reports one with each of its steps."""

from collections.abc import Callable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.source import Span

Links = Mapping[str, Mapping[str, Span]]  # what each node links to, with the place where that link is written


class Circle(NamedTuple):
    members: set[str]  # all that lead to each other
    steps: list[tuple[str, str, Span]]  # one way round

    def diagnostic(self, code: str, message: str, help: str, name: Callable[[str], str], verb: str) -> Diagnostic:
        first, *others = (Label(span, f"{name(start)} {verb} {name(end)}") for start, end, span in self.steps)
        return Diagnostic(code, message, first.span, help, first.text, tuple(others), entry=self.steps[0][0])


def circles(links: Links) -> Iterator[Circle]:
    """Yields one circle for each group of nodes that all lead to each other."""
    if some_order(links) is not None:  # networkx takes longer to import than a small check does
        return
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph({node: list(targets) for node, targets in links.items()})
    for members in nx.strongly_connected_components(graph):
        start = min(members)
        if len(members) > 1 or graph.has_edge(start, start):
            edges = nx.find_cycle(graph.subgraph(members), start)
            yield Circle(members, [(one, other, links[one][other]) for one, other, *_ in edges])


def successors_first(links: Links) -> list[str]:
    """Returns the nodes depth first, and otherwise in the order given. A circle is cut wherever the walk enters it."""
    if not any(links.get(target) for targets in links.values() for target in targets):
        return list(dict.fromkeys(node for start, targets in links.items() for node in (*targets, start)))
    import networkx as nx

    return list(nx.dfs_postorder_nodes(nx.DiGraph({node: list(targets) for node, targets in links.items()})))


def some_order(links: Links) -> list[str] | None:
    """Returns the nodes, each after those that it links to; or None if there is a circle."""
    try:
        return list(TopologicalSorter(links).static_order())
    except CycleError:
        return None
