"""The handbook's body as a run of pieces, and how much memory typst needs for them."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass

from rulewright.base.frozen import frozen
from rulewright.emit.pdf.content import Content, Element
from rulewright.emit.pdf.sheets import PrintedSheet

TABLES, PROSE, SHEETS = 1, 2, 3  # the columns of their pages

# Typst keeps all that it has laid out. Weights are in letters, each of which takes it 300 to 450 bytes.
MOST_AT_ONCE = 1_800_000
_VOLUME = 1_200_000
_PASSAGE = _VOLUME // 2
_ELEMENT = 50
_SHEET_TRIALS = 3  # it is laid out in several sizes


@frozen()
class Heading:
    level: int
    title: str
    anchor: str


@frozen()
class Passage:
    content: Content
    is_justified: bool = False


@frozen()
class Article:
    anchor: str
    name: str
    mark: str
    page: str
    head: Content  # its summary and facts
    is_head_short: bool
    body: Content


@frozen()
class Piece:
    columns: int
    holds: Heading | Passage | Article | PrintedSheet


def weight(value: object) -> int:
    if isinstance(value, str):
        return len(value)
    if isinstance(value, Element):
        return _ELEMENT + weight(value.children)
    if isinstance(value, list):
        return sum(map(weight, value))
    if is_dataclass(value):
        return (_ELEMENT + weight([*vars(value).values()])) * (_SHEET_TRIALS if isinstance(value, PrintedSheet) else 1)
    return 0


def in_parts(content: Content) -> Iterator[Content]:
    """Yields it whole unless it is very long; then in runs of paragraphs, or of a table's rows under its heading."""
    blocks: Content = []
    for block in content:
        if isinstance(block, Element) and block.tag == "table" and block.children[1:]:
            heading, *rows = block.children
            blocks += [block._replace(children=[heading, *some]) for some in _runs(rows)]
        else:
            blocks.append(block)
    return _runs(blocks)


def _runs(content: Content) -> Iterator[Content]:
    run: Content = []
    total = 0
    for part in content:
        if total > _PASSAGE:
            yield run
            run, total = [], 0
        run.append(part)
        total += weight(part)
    if run:
        yield run


def volumes(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Yields runs that can each be set alone. A heading stays with what follows it."""
    volume: list[Piece] = []
    total = 0
    for piece in pieces:
        total += weight(piece)
        if total > _VOLUME and not all(isinstance(one.holds, Heading) for one in volume):
            headings: list[Piece] = []
            while isinstance(volume[-1].holds, Heading):
                headings.insert(0, volume.pop())
            yield volume
            volume, total = headings, weight(piece)
        volume.append(piece)
    yield volume
