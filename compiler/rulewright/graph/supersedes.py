"""Options that each make the next pointless, in a circle."""

from collections.abc import Iterator

import networkx as nx

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.views.view import View


def supersedes_cycles(view: View) -> Iterator[Diagnostic]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    for id, entry in view.entries.items():
        if "supersedes" in entry.fields:
            graph.add_edges_from(
                (id, item.value, {"span": item.span})
                for item in entry.items("supersedes")
                if item.value in view.entries
            )
    for loop in nx.strongly_connected_components(graph):
        if len(loop) > 1:
            edges = nx.find_cycle(graph.subgraph(loop), min(loop))
            first, *others = (
                Label(graph.edges[a, b]["span"], f"{view.name(a)} supersedes {view.name(b)}") for a, b, *_ in edges
            )
            message, help = "these options supersede each other in a circle", "only the better one says supersedes"
            yield Diagnostic(
                "supersedes-cycle", message, first.span, help, first.text, tuple(others), entry=edges[0][0]
            )
