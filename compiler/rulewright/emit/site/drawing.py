"""Draws a graph as SVG, in columns: what is needed stands to the left of what needs it.

The layout is not left to fast-sugiyama, which cannot keep entries that exclude each other in one column, and lets some
long edges run through boxes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import accumulate, pairwise
from operator import add
from typing import NamedTuple

from rulewright.base.english import shortened
from rulewright.emit.diagnostics_text import width
from rulewright.emit.site.graphs import Edge, Graph

LEGEND = {
    "requires": "is required by",
    "either": "is one way to qualify for",
    "grants": "grants",
    "not": "rules out",
    "excludes": "exclude each other",
    "clashes": "may not be combined",
}
_BOTH_WAYS = ("excludes", "clashes")
_HEIGHT, _ROW, _GAP, _MARGIN, _LETTER = 28, 38, 72, 6, 7.4
_PORT = 5  # between two edges, where they meet a box

Spot = str | tuple[Edge, int]  # an entry, or the place where a long edge passes through a column
Routes = Mapping[Edge, list[Spot]]
Ports = dict[tuple[str, str], list[Edge]]  # by an entry and a side of its box, the edges there from top to bottom


class Drawing(NamedTuple):
    shapes: str
    width: int
    height: int

    @property
    def html(self) -> str:
        size = f'viewBox="0 0 {self.width} {self.height}" width="{self.width}" height="{self.height}"'
        svg = f'<svg {size} role="group" aria-label="Requirement graph">{self.shapes}</svg>'
        return f'<div class="scroll" tabindex="0">{svg}</div>'


class _Line(NamedTuple):
    """An edge, with the columns at its ends, and its height in each column from the left."""

    form: str
    first: int
    last: int
    levels: list[int]


class _Layout(NamedTuple):
    """All that does not depend on the entries' names."""

    depth: dict[str, int]
    y: dict[Spot, int]
    heights: dict[Spot, int]
    lines: list[_Line]
    gaps: list[int]
    bottom: int


def draw(graph: Graph, focus: Collection[str], addresses: Iterable[tuple[str, str]]) -> Drawing:
    edges, names, href = graph.edges, dict(graph.names), dict(addresses)
    drawn = dict.fromkeys([id for edge in edges for id in edge[:2]])
    ids = {str(number): id for number, id in enumerate(drawn)}
    stand_ins = dict(zip(drawn, ids, strict=True))
    shape = tuple([(stand_ins[start], stand_ins[end], form) for start, end, form in edges])
    depth, y, heights, lines, gaps, bottom = _layout(shape)
    labels = {node: _label(names[id]) for node, id in ids.items()}
    widths = [20] * len(gaps)
    for node, column in depth.items():
        widths[column] = max(widths[column], labels[node][1])
    lefts = list(accumulate(map(add, widths, gaps), initial=_MARGIN))
    shapes = [
        f'<path class="{form}" d="{_path(first, last, levels, lefts, widths)}"/>' for form, first, last, levels in lines
    ]
    for node, column in depth.items():
        id, x, room = ids[node], lefts[column], widths[column]
        label, _, title = labels[node]
        box = f'<rect x="{x}" y="{y[node] - heights[node] // 2}" width="{room}" height="{heights[node]}" rx="6"/>'
        text = f'<text x="{x + room // 2}" y="{y[node] + 5}">{label}</text>'
        shapes.append(f'<a href="{href[id]}" class="{"focus" if id in focus else "node"}">{title}{box}{text}</a>')
    return Drawing("".join(shapes), lefts[-1] + _MARGIN, bottom + _MARGIN)


@lru_cache(maxsize=1 << 14)
def _label(name: str) -> tuple[str, int, str]:
    """Returns what a box says, how wide it must be, and the whole name as a title if that does not fit."""
    label = shortened(name, 28)
    return escape(label), round(width(label) * _LETTER) + 22, f"<title>{escape(name)}</title>" if label != name else ""


@lru_cache(maxsize=1 << 12)  # most graphs are small, and share their shape with others
def _layout(shape: tuple[tuple[str, str, str], ...]) -> _Layout:
    edges = list(map(Edge._make, shape))
    depth = _depths(edges)
    routes = {edge: _route(edge, depth) for edge in edges}
    columns: list[list[Spot]] = [[] for _ in range(max(depth.values()) + 1)]
    for node in (*depth, *(spot for route in routes.values() for spot in route[1:-1])):
        columns[_column(node, depth)].append(node)
    across = [route for edge, route in routes.items() if depth[edge.start] != depth[edge.end]]
    rows = _untangle(columns, [pair for route in across for pair in pairwise(route)])
    ports = _ports(routes, rows, depth)
    heights: dict[Spot, int] = dict.fromkeys(rows, _HEIGHT)
    for (node, _), meeting in ports.items():
        heights[node] = max(heights[node], (len(meeting) + 1) * _PORT)
    y = _levels(columns, rows, heights)
    levels = {edge: [y[spot] for spot in route] for edge, route in routes.items()}
    for (node, _), meeting in ports.items():
        for number, edge in enumerate(meeting):
            levels[edge][0 if routes[edge][0] == node else -1] += (2 * number + 1 - len(meeting)) * _PORT // 2
    bottom = max(y[node] + heights[node] // 2 for node in y)
    lines = [
        _Line(edge.form, _column(route[0], depth), _column(route[-1], depth), levels[edge])
        for edge, route in routes.items()
    ]
    return _Layout(depth, y, heights, lines, _gaps(lines, len(columns)), bottom)


def _ports(routes: Routes, rows: Mapping[Spot, float], depth: dict[str, int]) -> Ports:
    """Each edge has its own place on a box, in the order that keeps them from crossing there."""
    wanted: dict[tuple[str, str], dict[Edge, tuple[int, float]]] = defaultdict(dict)
    for edge, route in routes.items():
        is_arc = depth[edge.start] == depth[edge.end]
        for node, other, side in ((route[0], route[1], "right"), (route[-1], route[-2], "left")):
            if is_arc:  # those that go up come first, and those that go down last; shorter ones lie inside longer
                wanted[str(node), "right"][edge] = (0 if rows[other] < rows[node] else 2), -rows[other]
            else:
                wanted[str(node), side][edge] = 1, rows[other]
    return {place: sorted(order, key=order.__getitem__) for place, order in wanted.items()}


def _levels(columns: list[list[Spot]], rows: Mapping[Spot, float], heights: Mapping[Spot, int]) -> dict[Spot, int]:
    """Returns the height of each node's middle: that of its row, or lower where a tall box needs the room."""
    levels = {}
    for column in columns:
        top = _MARGIN
        for node in column:
            levels[node] = max(round(_MARGIN + _HEIGHT / 2 + rows[node] * _ROW), top + heights[node] // 2)
            top = levels[node] + heights[node] // 2 + _ROW - _HEIGHT
    return levels


def _bulge(rise: int) -> int:
    """Arcs are nearly half circles, so that no two run along each other, even where they cross."""
    return 8 + abs(rise) // 2


def _gaps(lines: Sequence[_Line], columns: int) -> list[int]:
    """Returns the room to the right of each column: enough for its arcs, and for steep curves to stay apart."""
    gaps = [_GAP] * (columns - 1) + [0]
    for _, first, last, levels in lines:
        is_arc = first == last
        for column, (before, after) in enumerate(pairwise(levels), first):
            gaps[column] = max(gaps[column], _bulge(after - before) + 10 if is_arc else abs(after - before) // 2)
    return gaps


def _path(first: int, last: int, levels: list[int], lefts: list[int], widths: list[int]) -> str:
    x = lefts[first] + widths[first]
    path = f"M{x} {levels[0]}"
    if first == last:
        rise = levels[1] - levels[0]
        return f"{path}A{_bulge(rise)} {abs(rise) / 2:g} 0 0 {int(rise > 0)} {x} {levels[1]}"
    for column, (before, after) in enumerate(pairwise(levels), first + 1):
        pull = (lefts[column] - x) // 4
        path += f"C{x + pull} {before} {lefts[column] - pull} {after} {lefts[column]} {after}"
        x = lefts[column] + widths[column]
        path += "" if column == last else f"H{x}"
    return path


def _column(node: Spot, depth: dict[str, int]) -> int:
    return depth[node] if isinstance(node, str) else node[1]


def _depths(edges: Sequence[Edge]) -> dict[str, int]:
    """Returns each entry's column. One that is only excluded shares the column of what excludes it."""
    before: dict[str, list[str]] = defaultdict(list)
    for start, end, form in edges:
        if form not in _BOTH_WAYS:
            before[end].append(start)
            before.setdefault(start, [])
    depth: dict[str, int] = {}

    def settle(node: str) -> int:
        if node not in depth:
            depth[node] = -1  # an edge that closes a loop counts for nothing
            depth[node] = max((settle(other) + 1 for other in before[node]), default=0)
        return depth[node]

    for node in before:
        settle(node)
    for node, others in before.items():
        if not others:
            depth[node] = max(min(depth[after] for after, needs in before.items() if node in needs) - 1, 0)
    for start, end, _ in edges:
        depth.setdefault(start, depth.get(end, 0))
        depth.setdefault(end, depth[start])
    return depth


def _route(edge: Edge, depth: dict[str, int]) -> list[Spot]:
    left, right = sorted(edge[:2], key=depth.__getitem__)
    return [left, *((edge, column) for column in range(depth[left] + 1, depth[right])), right]


def _untangle(columns: list[list[Spot]], links: list[tuple[Spot, Spot]]) -> dict[Spot, float]:
    """Returns each node's row. Columns are sorted, a few times over, by where their neighbours stand."""
    tallest = max(map(len, columns))
    neighbours: dict[Spot, list[Spot]] = defaultdict(list)
    for left, right in links:
        neighbours[left].append(right)
        neighbours[right].append(left)
    rows: dict[Spot, float] = {
        node: row + (tallest - len(column)) / 2 for column in columns for row, node in enumerate(column)
    }
    for column in columns * 4 if tallest > 1 else ():
        wanted = {}
        for node in column:
            near = neighbours[node]
            wanted[node] = sum(map(rows.__getitem__, near)) / len(near) if near else tallest
        column.sort(key=wanted.__getitem__)
        row = -1.0
        for index, node in enumerate(column):
            rows[node] = row = min(max(wanted[node], row + 1), tallest - len(column) + index)
    return rows
