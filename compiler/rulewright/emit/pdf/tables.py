"""Fits tables to the page. Widths are in ems of a table's text."""

from collections.abc import Sequence

from rulewright.base.frozen import frozen
from rulewright.emit.pdf.content import Content, Element, elements, length, longest_word

HALF_PAGE, WHOLE_PAGE = 29.0, 60.0
_PADDING = 1.0
_READABLE = 8.5  # what a column of sentences needs
_SENTENCE = 25.0
_KEPT_WHOLE = 25  # lines; a taller row may be parted between pages
Rows = Sequence[Sequence[Content]]  # the first is the heading


@frozen()
class Column:
    least: float
    usual: float  # for its average cell on one line
    most: float

    @classmethod
    def of(cls, heading: Content, cells: Sequence[Content]) -> "Column":
        lengths = [length(cell) for cell in cells if cell] or [0]
        words = max(map(longest_word, (heading, *cells)))
        least = max(words, _READABLE if max(lengths) > _SENTENCE else 0)
        widths = (least, max(least, sum(lengths) / len(lengths)), max(least, length(heading), *lengths))
        return cls(*(width + _PADDING for width in widths))


def shared_out(columns: Sequence[Column], room: float) -> list[float]:
    """Each gets its least, then more as its usual cell asks, and then as its longest does."""
    widths = [column.least for column in columns]
    for wishes in ([column.usual for column in columns], [column.most for column in columns]):
        wanted = [max(0.0, wish - width) for wish, width in zip(wishes, widths, strict=True)]
        # By their roots, so that one column of long texts leaves the others something.
        weights = [want**0.5 for want in wanted]
        spare = max(0.0, room - sum(widths)) / (sum(weights) or 1)
        widths = [
            width + min(want, weight * spare) for width, want, weight in zip(widths, wanted, weights, strict=True)
        ]
    return widths


def fitted(rows: Rows, room: float = HALF_PAGE) -> Content:
    """Returns a table; or, if its columns cannot all stand side by side, several that each repeat the first."""
    columns = [Column.of(heading, cells) for heading, *cells in zip(*rows, strict=True)]
    parts = [[0]]
    for number, column in enumerate(columns[1:], 1):
        if parts[-1][1:] and sum(columns[other].least for other in parts[-1]) + column.least > room:
            parts.append([0])
        parts[-1].append(number)
    tables: Content = []
    for part in parts:
        widths = shared_out([columns[number] for number in part], room)
        tables.append(table([table_row([row[number] for number in part], widths) for row in rows], widths, room))
    return tables


def table(rows: Sequence[Element], widths: Sequence[float], room: float) -> Element:
    """Its attribute holds each column's share of the room."""
    return Element("table", " ".join(f"{width / max(room, sum(widths)):.4f}" for width in widths), list(rows))


def table_row(cells: Sequence[Content], widths: Sequence[float]) -> Element:
    is_tall = any(length(cell) / width > _KEPT_WHOLE for cell, width in zip(cells, widths, strict=True))
    return Element("tr", "tall" if is_tall else "", [Element("td", "", cell) for cell in cells])


def with_tables_fitted(content: Content) -> Content:
    """Returns prose with each of its Markdown tables fitted."""
    done: Content = []
    for part in content:
        if isinstance(part, str):
            done.append(part)
        elif part.tag == "table":
            rows = [row for section in elements(part.children) for row in elements(section.children)]
            done += fitted([[cell.children for cell in elements(row.children)] for row in rows])
        else:
            done.append(part._replace(children=with_tables_fitted(part.children)))
    return done
