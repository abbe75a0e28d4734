"""A character as a sheet to play from, for any output."""

from collections.abc import Iterable, Iterator, Mapping

from rulewright.base.frozen import frozen
from rulewright.emit.facts import Describer, Detail, label
from rulewright.model.bundle.entries import CharacterEntry, FormulaEntry

_MOST_BOXES = 60  # a longer tracker is kept in pencil


@frozen()
class Figure:
    """A rating or a derived number. Here and below, all but headings are in the output's markup."""

    name: str
    value: str
    is_tracker: bool = False
    boxes: int = 0
    summary: str = ""


@frozen()
class Panel:
    heading: str
    figures: list[Figure]


@frozen()
class Possession:
    """An option, or a piece of gear."""

    name: str
    summary: str
    facts: list[Detail]


@frozen()
class Holding:
    heading: str
    possessions: list[Possession]


@frozen()
class Sheet:
    setting: str
    facts: list[Detail]  # the fields that a pack adds to characters, and what was picked for what
    ratings: list[Panel]
    derived: list[Panel]
    gear: list[Holding]
    options: list[Holding]
    clashes: list[str]

    @property
    def has_trackers(self) -> bool:
        return any(figure.is_tracker for panel in self.derived for figure in panel.figures)


def sheet(id: str, character: CharacterEntry, describer: Describer) -> Sheet:
    own = (*character.declared, "picks", "aliases")
    takings = character.takings or {}
    options = {option: takings.get(option, 1) for option in (*character.options, *character.granted)}
    return Sheet(
        setting=describer.link(character.setting) if character.setting else "",
        facts=[fact for key, fact in describer.facts(id, own).items() if key.partition(" ")[0] in own],
        ratings=list(_ratings(character, describer)),
        derived=_derived(character, describer),
        gear=_holdings(character.gear or {}, describer),
        options=_holdings(options, describer),
        clashes=[describer.clash(pair) for pair in character.advice],
    )


def _ratings(character: CharacterEntry, describer: Describer) -> Iterator[Panel]:
    """A rating that is not stated is its kind's lowest. Those at 0 are left off."""
    book = describer.book
    for name, kind in book.kinds.items():
        lowest = (kind.rating.min or 0) if kind.rating else 0
        ids = book.by_kind.get(name, ()) if kind.rating else ()
        rated = tuple(id for id in ids if character.ratings.get(id, lowest) or lowest)
        figures = {id: Figure(describer.link(id), str(character.ratings.get(id, lowest))) for id in rated}
        shelf, title = book.shelf(name), _heading(name, rated, describer)
        if shelf and shelf.group_by:
            for group in book.groups_of(rated, shelf.group_by):
                yield Panel(f"{shelf.title}: {group.title}", [figures[id] for (id,) in group.rows])
        elif rated:
            yield Panel(title, list(figures.values()))


def _derived(character: CharacterEntry, describer: Describer) -> list[Panel]:
    panels: dict[str, Panel] = {}
    for id, value in (character.derived or {}).items():
        formula = describer.book.entry(id)
        if isinstance(formula, FormulaEntry) and formula.sheet:
            words = describer.value(value, formula.gives, formula.links) or "none"
            boxes = value if formula.tracker and isinstance(value, int) and 0 < value <= _MOST_BOXES else 0
            figure = Figure(describer.link(id), words, formula.tracker, boxes, describer.cell((id,), "summary"))
            panels.setdefault(formula.sheet, Panel(formula.sheet, [])).figures.append(figure)
    return list(panels.values())


def _holdings(counts: Mapping[str, int], describer: Describer) -> list[Holding]:
    by_kind: dict[str, list[Possession]] = {}
    for id, count in counts.items():
        name = describer.link(id) + (f" ×{count}" if count > 1 else "")
        possession = Possession(name, describer.cell((id,), "summary"), list(describer.mechanics(id).values()))
        by_kind.setdefault(describer.book.entry(id).kind, []).append(possession)
    return [Holding(_heading(kind, held, describer), held) for kind, held in by_kind.items()]


def _heading(kind: str, held: Iterable[object], describer: Describer) -> str:
    return (len(list(held)) > 1 and describer.book.kind_title(kind)) or label(kind)
