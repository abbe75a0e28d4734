"""A character's sheet as the template takes it: parts with a heading, each a run of ruled lines."""

from rulewright.base.frozen import frozen
from rulewright.emit.pdf.content import Content, Element, breakable, from_html, length
from rulewright.emit.sheets import Figure, Possession, Sheet

_KEPT_WHOLE = 250  # ems of text; a longer line may be parted between columns
_BESIDE_ITS_NAME = 8


@frozen()
class Line:
    name: Content
    value: Content
    notes: Content
    is_long: bool
    is_tracker: bool = False
    boxes: int = 0


@frozen()
class Part:
    heading: str
    lines: list[Line]


@frozen()
class PrintedSheet:
    anchor: str
    name: str
    mark: str
    preface: Content  # what is said of all the characters, on a page before the first
    summary: Content
    parts: list[Part]
    story: Content


def sheet_parts(sheet: Sheet) -> list[Part]:
    facts = [("Setting", sheet.setting)] if sheet.setting else []
    parts = [Part("", [_line([], [_fact(title, value)]) for title, value in (*facts, *sheet.facts)])]
    for panel in (*sheet.ratings, *sheet.derived):
        parts.append(Part(breakable(panel.heading), [*map(_figure, panel.figures)]))
    for holding in (*sheet.gear, *sheet.options):
        parts.append(Part(breakable(holding.heading), [*map(_possession, holding.possessions)]))
    parts.append(Part("May not be combined", [_line([], from_html(clash)) for clash in sheet.clashes]))
    return [part for part in parts if part.lines]


def _line(name: Content, notes: Content) -> Line:
    return Line(name, [], notes, is_long=length([*name, *notes]) > _KEPT_WHOLE)


def _fact(title: str, value: str) -> Element:
    return Element("span", "", [Element("label", "", [breakable(title) + ":"]), " ", *from_html(value)])


def _figure(figure: Figure) -> Line:
    name, value, notes = map(from_html, (figure.name, figure.value, figure.summary))
    if length(value) > _BESIDE_ITS_NAME:
        value, notes = [], [Element("p", "", value), *notes]
    return Line(name, value, notes, length([*name, *notes]) > _KEPT_WHOLE, figure.is_tracker, figure.boxes)


def _possession(possession: Possession) -> Line:
    """Its numbers come first, since they are what is looked for in play."""
    facts: Content = []
    for title, value in possession.facts:
        facts += [" · " if facts else "", _fact(title, value)]
    return _line(from_html(possession.name), [Element("p", "", facts), *from_html(possession.summary)])
