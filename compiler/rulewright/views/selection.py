"""Which entries a setting or a Tech Level takes in, before anything is hung on that."""

from collections.abc import Sequence

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.english import listed, ranges
from rulewright.base.frozen import frozen
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.builtin import SETTING
from rulewright.model.entries import Entry, Placement
from rulewright.model.terms import Reference, Select
from rulewright.views.reasons import Absence, Banned, Misplaced, because


@frozen()
class Filter:
    """What was asked for. With neither a setting nor levels, it is the view `all`."""

    setting: str | None = None
    levels: tuple[int, ...] | None = None


ALL = Filter()


def setting_levels(lineage: Sequence[Entry]) -> tuple[int, ...] | None:
    return next((tuple(sorted(setting.levels)) for setting in lineage if setting.levels), None)


def select(
    catalogue: Catalogue, lineage: Sequence[Entry], levels: tuple[int, ...] | None
) -> Outcome[dict[str, Absence]]:
    """Returns the entries that are out. `lineage` is the setting and its parents, or empty for a bare TL."""
    settings = {setting.id for setting in lineage}
    said: dict[str, Absence | None] = {}
    faults: list[Diagnostic] = []
    for setting in reversed(lineage):
        own, found = _said_by(setting, catalogue)
        said |= own
        faults += found
    for other in catalogue.each(SETTING) if lineage else ():
        said[other.id] = None if other.id in settings else because(other, "another setting", other.span)
    placements = catalogue.placements
    misplaced = {placement: _misplaced(catalogue, lineage, levels, placement) for placement in set(placements.values())}
    out: dict[str, Absence] = {}
    for id, placement in placements.items():
        if reason := said[id] if id in said else misplaced[placement]:
            out[id] = reason
    return Outcome(out, faults)


def _misplaced(
    catalogue: Catalogue, lineage: Sequence[Entry], levels: tuple[int, ...] | None, placement: Placement
) -> Misplaced | None:
    homes, own = placement.homes, placement.levels
    if homes is None or any(setting.id in homes for setting in lineage):
        return None
    if homes:
        return Misplaced("settings", f"only in {listed(catalogue.entry(home).name for home in homes)}")
    if lineage and placement.is_optional:
        return Misplaced("optional", f"optional, and {lineage[0].name} does not include it")
    if levels and own and own.isdisjoint(levels):
        there, here = ranges(own), ranges(levels)
        return Misplaced("tl", f"TL {there}, and this view is TL {here}", f"found at TL {there}, not at TL {here}")
    return None


def _said_by(setting: Entry, catalogue: Catalogue) -> Outcome[dict[str, Absence | None]]:
    """Returns why a setting excludes an entry, or None for one that it includes.

    Later lines win: a name beats a family, which beats a group, and exclude wins a tie.
    """

    def closeness(line: tuple[str, Select | Reference]) -> int:
        _, item = line
        return 0 if isinstance(item, Select) else 1 + catalogue.entry(item.id).is_named_by(item)

    lines = [
        (key, item)
        for key in ("include", "exclude")
        for item in setting.items(key)
        if isinstance(item, Select | Reference)
    ]
    evaluator = Evaluator(catalogue)
    said: dict[str, Absence | None] = {}
    faults: list[Diagnostic] = []
    for key, item in sorted(lines, key=closeness):
        try:
            ids = evaluator.selected([item])
        except MistakeError as error:
            faults += error.diagnostics
            continue
        said |= dict.fromkeys(ids, None if key == "include" else Banned(setting, item, catalogue))
    return Outcome(said, faults)
