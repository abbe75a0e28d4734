"""An option that needs, at any depth, something that it excludes or negates, or two things that exclude each other."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from rulewright.base.diagnostics import Label
from rulewright.base.names import as_written
from rulewright.formulas.logic import Has, Least, Logic, Most, Not
from rulewright.graph.failure import Failure
from rulewright.logic.statements import link, name, state
from rulewright.logic.theory import Theory
from rulewright.model.takings import entry_of
from rulewright.views.view import View


class _Refusal(NamedTuple):
    by: str
    of: str
    links: list[Label]


def find_contradiction(option: str, theory: Theory, view: View) -> Failure | None:
    graph, refusals = _necessities(option, theory, view)

    def chain(end: str) -> list[Label]:
        edges = pairwise(nx.shortest_path(graph, option, end))
        return [label for edge in edges for label in graph.edges[edge]["links"]]

    for needed in graph:
        for other, exclusion in theory.excludes.get(needed, {}).items():
            if other in graph:
                first, second = sorted(
                    map(chain, (needed, other)), key=lambda links: [one.span.start for one in links[:1]]
                )
                links = dict.fromkeys([*first[:1], *second[:1], *first, *second, *state([exclusion], view)])
                help = "" if theory.grants.get(option) else _advice(option, graph, (needed, other), view)
                return Failure("excluded", tuple(links), help=help)
    for refusal in refusals:
        if refusal.of in graph:
            return Failure("negated", tuple(dict.fromkeys([*chain(refusal.of), *chain(refusal.by), *refusal.links])))
    return None


def _necessities(option: str, theory: Theory, view: View) -> tuple["nx.DiGraph[str]", list[_Refusal]]:
    """Returns what anyone with the option must have, and must not. A granted option need not meet its requirements."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_node(option)
    refusals = []
    pending = [option]
    for current in pending:
        outright = [grant for grant in theory.grants.get(current, ()) if grant.condition is True]
        edges = [(grant.other, link(grant, "grants", grant.other, None, view)) for grant in outright]
        is_waived = entry_of(current) in theory.granted_by
        for part in [part for part in theory.requires[current] if part.is_never_waived or not is_waived]:
            for has, is_wanted in _literals(part.logic, True):
                links = link(part, "requires" if is_wanted else "requires not", has.option, has.named_at, view)
                if is_wanted:
                    edges.append((has.option, links))
                else:
                    refusals.append(_Refusal(current, has.option, links))
        for needed, links in edges:
            if needed not in graph:
                pending.append(needed)
                graph.add_edge(current, needed, links=links)
    return graph, refusals


def _literals(condition: Logic, is_wanted: bool) -> Iterator[tuple[Has, bool]]:
    if isinstance(condition, Has):
        yield condition, is_wanted
    elif isinstance(condition, Not):
        yield from _literals(condition.part, not is_wanted)
    elif isinstance(condition, Least | Most) and isinstance(condition, Least) == is_wanted:
        for part in condition.parts:
            yield from _literals(part, is_wanted)


def _advice(option: str, graph: "nx.DiGraph[str]", foes: tuple[str, str], view: View) -> str:
    paths = [nx.shortest_path(graph, option, end) for end in foes]
    steps = sorted({path[1] for path in paths if len(path) > 1}, key=list(graph).index)
    if len(steps) < 2:
        return ""
    first, second = (as_written(name(step, view)).replace('"', "'") for step in steps)
    return f'drop one of the two, or write "{first} or {second}"'
