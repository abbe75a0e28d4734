"""Draws a graph as SVG, in columns: what is needed stands to the left of what needs it.

The layout is not left to fast-sugiyama, which cannot keep entries that exclude each other in one column, and lets some
long edges run through boxes.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from html import escape
from itertools import pairwise

from rulewright.base.english import shortened
from rulewright.emit.diagnostics_text import width
from rulewright.emit.site.graphs import Edge

LEGEND = {
    "requires": "is required by",
    "either": "is one way to qualify for",
    "grants": "grants",
    "not": "rules out",
    "excludes": "exclude each other",
    "clashes": "may not be combined",
}
_BOTH_WAYS = ("excludes", "clashes")
_HEIGHT, _ROW, _GAP, _MARGIN, _LETTER = 28, 38, 104, 6, 7.4

Spot = str | tuple[Edge, int]  # an entry, or the place where a long edge passes through a column


def draw(
    edges: Sequence[Edge], focus: Collection[str], name: Callable[[str], str], href: Callable[[str], str]
) -> tuple[str, int, int]:
    """Returns the SVG's contents, its width and its height."""
    depth = _depths(edges)
    routes = {edge: _route(edge, depth) for edge in edges}
    columns: list[list[Spot]] = [[] for _ in range(max(depth.values()) + 1)]
    for node in (*depth, *(spot for route in routes.values() for spot in route[1:-1])):
        columns[_column(node, depth)].append(node)
    across = [route for edge, route in routes.items() if depth[edge.start] != depth[edge.end]]
    rows = _untangle(columns, [pair for route in across for pair in pairwise(route)])
    y = {node: round(_MARGIN + _HEIGHT / 2 + row * _ROW) for node, row in rows.items()}
    labels = {node: shortened(name(node), 28) for node in depth}
    widths = [
        max((round(width(labels[node]) * _LETTER) + 22 for node in column if isinstance(node, str)), default=20)
        for column in columns
    ]
    lefts = [_MARGIN + sum(widths[:column]) + column * _GAP for column in range(len(columns))]
    shapes = []
    right_edge = lefts[-1] + widths[-1]
    for edge, route in routes.items():
        first, last = _column(route[0], depth), _column(route[-1], depth)
        x, start, end = lefts[first] + widths[first], y[route[0]], y[route[-1]]
        path = f"M{x} {start}"
        if first == last:
            bulge = min(22 + abs(start - end) // 6, _GAP - 6)
            right_edge = max(right_edge, x + bulge)
            path += f"C{x + bulge} {start} {x + bulge} {end} {x} {end}"
        else:
            for column, (before, after) in enumerate(pairwise(route), first + 1):
                x, middle = lefts[column], lefts[column] - _GAP // 2
                path += f"C{middle} {y[before]} {middle} {y[after]} {x - 8} {y[after]}"
                path += f"H{x if column == last else x + widths[column]}"
        shapes.append(f'<path class="{edge.form}" d="{path}"/>')
    for node, column in depth.items():
        x, room = lefts[column], widths[column]
        box = f'<rect x="{x}" y="{y[node] - _HEIGHT // 2}" width="{room}" height="{_HEIGHT}" rx="6"/>'
        text = f'<text x="{x + room // 2}" y="{y[node] + 5}">{escape(labels[node])}</text>'
        title = f"<title>{escape(name(node))}</title>" if labels[node] != name(node) else ""
        shapes.append(f'<a href="{href(node)}" class="{"focus" if node in focus else "node"}">{title}{box}{text}</a>')
    return "".join(shapes), right_edge + _MARGIN, round(max(rows.values()) * _ROW) + _HEIGHT + 2 * _MARGIN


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
            near = [rows[other] for other in neighbours[node]]
            wanted[node] = sum(near) / len(near) if near else tallest
        column.sort(key=wanted.__getitem__)
        row = -1.0
        for index, node in enumerate(column):
            rows[node] = row = min(max(wanted[node], row + 1), tallest - len(column) + index)
    return rows
