"""An option that needs, at any depth, something that it excludes or negates, or two things that exclude each other."""

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.base.names import as_written
from rulewright.formulas.logic import Has, Least, Logic, Most, Not
from rulewright.graph.failure import Failure
from rulewright.logic.statements import link, name, state
from rulewright.logic.theory import Theory


def find_contradiction(option: str, theory: Theory) -> Failure | None:
    graph, refused = _necessities(option, theory)

    def chain(end: str) -> list[Label]:
        return [
            label for edge in pairwise(nx.shortest_path(graph, option, end)) for label in graph.edges[edge]["links"]
        ]

    for needed in graph:
        for other, fact in theory.excludes.get(needed, {}).items():
            if other in graph:
                chains = sorted(map(chain, (needed, other)), key=lambda links: [link.span.start for link in links[:1]])
                links = dict.fromkeys([*chains[0][:1], *chains[1][:1], *chains[0], *chains[1], *state(fact, theory)])
                return Failure("excluded", tuple(links), help=_advice(option, graph, needed, other, theory))
    for refuser, other, links_to_refusal in refused:
        if other in graph:
            return Failure("negated", tuple(dict.fromkeys([*chain(other), *chain(refuser), *links_to_refusal])))
    return None


def _necessities(option: str, theory: Theory) -> tuple["nx.DiGraph[str]", list[tuple[str, str, list[Label]]]]:
    """What anyone with the option must have, and must not. A granted option need not meet its requirements."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_node(option)
    refused = []
    pending = [option]
    for current in pending:
        edges = [
            (grant.other, link(grant, "grants", grant.other, None, theory))
            for grant in theory.grants.get(current, ())
            if grant.other and grant.logic is True
        ]
        for fact in () if current in theory.granted_by else theory.requires[current]:
            for has, is_wanted in _literals(fact.logic, True):
                links = link(fact, "requires" if is_wanted else "requires not", has.option, has.named_at, theory)
                if is_wanted:
                    edges.append((has.option, links))
                else:
                    refused.append((current, has.option, links))
        for needed, links in edges:
            if needed not in graph:
                pending.append(needed)
                graph.add_edge(current, needed, links=links)
    return graph, refused


def _literals(condition: Logic, is_wanted: bool) -> Iterator[tuple[Has, bool]]:
    if isinstance(condition, Has):
        yield condition, is_wanted
    elif isinstance(condition, Not):
        yield from _literals(condition.part, not is_wanted)
    elif isinstance(condition, Least | Most) and isinstance(condition, Least) == is_wanted:
        for part in condition.parts:
            yield from _literals(part, is_wanted)


def _advice(option: str, graph: "nx.DiGraph[str]", first: str, second: str, theory: Theory) -> str:
    paths = [nx.shortest_path(graph, option, end) for end in (first, second)]
    steps = sorted((path[1] for path in paths if path[1:]), key=list(graph).index)
    if len(set(steps)) < 2 or option in theory.grants:
        return ""
    return 'drop one of the two, or write "{} or {}"'.format(
        *(as_written(name(step, theory)).replace('"', "'") for step in steps)
    )
