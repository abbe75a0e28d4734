"""Walks over a graph that is given as each node's successors.

Importing networkx takes longer than checking a small pack, so it waits until there is a circle to explain.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, TypeVar

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.source import Span

Node = TypeVar("Node")
Links = Mapping[str, Mapping[str, Span]]  # with the place where each link is written


class Circle(NamedTuple):
    members: set[str]  # all that lead to each other
    steps: list[tuple[str, str, Span]]  # one way round

    def diagnostic(self, code: str, message: str, help: str, name: Callable[[str], str], verb: str) -> Diagnostic:
        first, *others = (Label(span, f"{name(start)} {verb} {name(end)}") for start, end, span in self.steps)
        return Diagnostic(code, message, first.span, help, first.text, tuple(others), entry=self.steps[0][0])


def circles(links: Links) -> Iterator[Circle]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError:
        import networkx as nx

        graph: nx.DiGraph[str] = nx.DiGraph({node: list(others) for node, others in links.items()})
        for members in nx.strongly_connected_components(graph):
            start = min(members)
            if len(members) > 1 or graph.has_edge(start, start):
                edges = nx.find_cycle(graph.subgraph(members), start)
                yield Circle(members, [(one, other, links[one][other]) for one, other, *_ in edges])


def successors_first(links: Links) -> list[str]:
    """Depth first, and otherwise in the order given. A circle is cut wherever the walk enters it."""
    order: list[str] = []
    seen: set[str] = set()
    stack: list[tuple[str, Iterator[str]]] = [("", iter(links))]
    while stack:
        node = next((other for other in stack[-1][1] if other not in seen), None)
        if node is None:
            order.append(stack.pop()[0])
        else:
            seen.add(node)
            stack.append((node, iter(links.get(node, ()))))
    return order[:-1]


def reachable(starts: Iterable[Node], links: Mapping[Node, Collection[Node]]) -> set[Node]:
    """The starts too."""
    found = set(pending := list(starts))
    for node in pending:
        pending += (new := [other for other in links.get(node, ()) if other not in found])
        found.update(new)
    return found
