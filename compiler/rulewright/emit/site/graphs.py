"""Chooses what a requirement graph shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.emit.book import Book
from rulewright.emit.referrers import Way, required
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


def edges_of(id: str, book: Book) -> Iterator[Edge]:
    entry = book.entries[id]
    if not isinstance(entry, OptionEntry):
        return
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


def around(id: str, book: Book) -> tuple[list[Edge], bool]:
    """Returns what an entry needs, at any depth, and its nearest other relations; and whether some did not fit."""
    referrers = book.referrers.get(id, {})
    own = list(edges_of(id, book))
    near = [other for way in (Way.UNLOCKS, Way.GRANTED_BY, Way.RULES_OUT) for other in referrers.get(way, ())]
    edges = [edge for edge in own if edge.end == id and edge.form in _CONDITIONS]
    for edge in edges:
        if edge.form != "not" and len(edges) < _AROUND_AN_ENTRY:
            for deeper in edges_of(edge.start, book):
                if deeper.end == edge.start and deeper.form in _NEEDS and deeper not in edges:
                    edges.append(deeper)
    edges += own
    edges += (edge for other in near[:_AROUND_AN_ENTRY] for edge in edges_of(other, book) if id in edge[:2])
    kept, is_cut = _within(edges, [id], _AROUND_AN_ENTRY)
    return kept, is_cut or len(near) > _AROUND_AN_ENTRY


def among(ids: Sequence[str], book: Book) -> tuple[list[Edge], bool]:
    """Returns what a group's entries need and which of them clash; and whether some did not fit."""
    if len(ids) > _LARGEST_GROUP:
        return [], False
    found = (edge for id in ids for edge in edges_of(id, book))
    edges = [edge for edge in found if edge.end in ids and (edge.start in ids or edge.form in _CONDITIONS)]
    return _within(edges, ids, _FOR_A_GROUP)


def _within(edges: list[Edge], start: Sequence[str], most: int) -> tuple[list[Edge], bool]:
    drawn = set(start)
    kept: dict[tuple[str, str], Edge] = {}
    is_cut = False
    for edge in edges:
        if edge.start == edge.end:
            continue
        grown = drawn | {edge.start, edge.end}
        if len(grown) <= most:
            drawn = grown
            kept.setdefault((edge.start, edge.end), edge)
        else:
            is_cut = True
    return list(kept.values()), is_cut
