"""Chooses what a requirement graph shows, in each view."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rulewright.emit.referrers import required
from rulewright.emit.site.library import Library
from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import OptionEntry

_AROUND_AN_ENTRY = 20
_FOR_A_GROUP = 44
_LARGEST_GROUP = 30
_NEEDS = ("requires", "either")
_CONDITIONS = (*_NEEDS, "not")


class Edge(NamedTuple):
    start: str
    end: str
    form: str  # requires, either, grants, not, excludes or clashes


class Graph(NamedTuple):
    edges: tuple[Edge, ...]
    names: tuple[tuple[str, str], ...]  # each entry's id, and what the view calls it
    is_cut: bool  # some did not fit


Masked = dict[Edge, int]  # with the views that have each


class Graphs:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.conditions: dict[str, Masked] = defaultdict(dict)  # by the entry that asks for them
        self.relations: dict[str, Masked] = defaultdict(dict)  # its other edges, whoever states them
        for id in library.entries:
            for version, mask in library.versions(id).each:
                for edge in _edges_of(id, version) if isinstance(version, OptionEntry) else ():
                    shared = mask & library.masks[edge.start] & library.masks[edge.end]
                    at_end = self.conditions if edge.form in _CONDITIONS else self.relations
                    for found in (self.relations[edge.start], at_end[edge.end]):
                        found[edge] = found.get(edge, 0) | shared

    def around(self, id: str) -> dict[Graph, int]:
        """Returns what an entry needs, at any depth, and its nearest other relations; each graph with its views."""

        def choose(view: _View) -> list[Edge]:
            edges = view.those_of(self.conditions[id])
            for edge in edges:
                if edge.form != "not" and len(edges) < _AROUND_AN_ENTRY:
                    deeper = view.those_of(self.conditions[edge.start])
                    edges += [one for one in deeper if one.form in _NEEDS and one not in edges]
            return edges + sorted(view.those_of(self.relations[id]), key=lambda edge: edge.form in _CONDITIONS)

        return self._in_each_view(choose, [id], _AROUND_AN_ENTRY) if self.conditions[id] or self.relations[id] else {}

    def among(self, ids: Sequence[str]) -> dict[Graph, int]:
        """Returns what a group's entries need and which of them clash; each graph with its views."""
        if len(ids) > _LARGEST_GROUP:
            return {}
        edges: Masked = {}
        for id in ids:
            edges |= self.conditions[id]
            edges |= {edge: mask for edge, mask in self.relations[id].items() if edge.start in ids and edge.end in ids}
        return self._in_each_view(lambda view: view.those_of(edges), ids, _FOR_A_GROUP)

    def _in_each_view(
        self, choose: Callable[["_View"], list[Edge]], start: Sequence[str], most: int
    ) -> dict[Graph, int]:
        found: dict[Graph, int] = {}
        left = self.library.mask_of(start)
        while left:
            view = _View(bit=left & -left, alike=left)
            edges, is_cut = _within(choose(view), start, most)
            drawn = dict.fromkeys(id for edge in edges for id in edge[:2])
            names = tuple((id, name) for id in drawn for name, mask in self.library.names(id).items() if view.has(mask))
            if edges:
                graph = Graph(edges, names, is_cut)
                found[graph] = found.get(graph, 0) | view.alike
            left &= ~view.alike
        return found


class _View:
    """One view. `alike` narrows to the views that would have given the same answers, which can then share the graph."""

    def __init__(self, bit: int, alike: int) -> None:
        self.bit, self.alike = bit, alike

    def has(self, mask: int) -> bool:
        self.alike &= mask if mask & self.bit else ~mask
        return bool(mask & self.bit)

    def those_of(self, edges: Masked) -> list[Edge]:
        return [edge for edge, mask in edges.items() if self.has(mask)]


def _edges_of(id: str, entry: OptionEntry) -> Iterator[Edge]:
    for part in nodes.conjuncts(entry.requires):
        is_count = isinstance(part, nodes.Compare) and isinstance(part.left, nodes.Count)
        form = "either" if is_count or isinstance(part, nodes.AnyOf | nodes.If) else "requires"
        yield from (Edge(other, id, form if helps else "not") for other, helps in required(part))
    for grant in entry.grants:
        yield Edge(id, grant.id, "grants")
    for other in entry.excludes[:_FOR_A_GROUP]:
        yield Edge(min(id, other), max(id, other), "excludes")
    for clash in entry.may_not_combine_with[:_FOR_A_GROUP]:
        yield Edge(min(id, clash.id), max(id, clash.id), "clashes")


def _within(edges: list[Edge], start: Sequence[str], most: int) -> tuple[tuple[Edge, ...], bool]:
    drawn = set(start)
    kept: dict[tuple[str, str], Edge] = {}
    is_cut = False
    for edge in edges:
        if edge.start == edge.end:
            continue
        if len(drawn) + (edge.start not in drawn) + (edge.end not in drawn) <= most:
            drawn.update(edge[:2])
            kept.setdefault((edge.start, edge.end), edge)
        else:
            is_cut = True
    return tuple(kept.values()), is_cut
