"""Which entries a setting or a Tech Level takes in, before anything is hung on that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.english import listed, ranges
from rulewright.base.source import Span
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.builtin import SETTING
from rulewright.model.entries import Entry
from rulewright.model.terms import Reference, Select
from rulewright.model.trees import in_words


@dataclass(frozen=True)
class Filter:
    """What was asked for. With neither a setting nor levels, it is the view `all`."""

    setting: str | None = None
    levels: tuple[int, ...] | None = None


ALL = Filter()


class Reason(NamedTuple):
    """Why an entry is left out. `cause` is the entry, left out too, that it hangs on.

    `brief` is for where the entry's name is known already. `ban` is the name or group that a setting excludes.
    `plain` is for players, where the text speaks of views or fields. It stands for `brief` too, if there is one.
    """

    text: str
    span: Span
    cause: str | None = None
    brief: str = ""
    ban: str = ""
    plain: str = ""


def setting_levels(lineage: Sequence[Entry]) -> tuple[int, ...] | None:
    return next((tuple(sorted(setting.levels)) for setting in lineage if setting.levels), None)


def select(
    catalogue: Catalogue, lineage: Sequence[Entry], levels: tuple[int, ...] | None
) -> Outcome[dict[str, Reason]]:
    """Returns the entries that are out. `lineage` is the setting and its parents, or empty for a bare TL."""
    settings = {setting.id for setting in lineage}
    said: dict[str, Reason | None] = {}
    faults: list[Diagnostic] = []
    for setting in reversed(lineage):
        own, found = _said_by(setting, catalogue)
        said |= own
        faults += found
    for other in catalogue.each(SETTING) if lineage else ():
        said[other.id] = None if other.id in settings else _because(other, "another setting", other.span)
    only_in = cache(lambda homes: f"only in {listed(catalogue.entry(home).name for home in homes)}")
    elsewhere = cache(lambda own: f"TL {ranges(own)}, and this view is TL {ranges(levels or ())}")
    plainly = cache(lambda own: f"found at TL {ranges(own)}, not at TL {ranges(levels or ())}")
    out: dict[str, Reason] = {}
    for id, entry in catalogue.entries.items():
        fields = entry.fields
        if id in said:
            if reason := said[id]:
                out[id] = reason
        elif "settings" in fields and entry.items("settings"):
            if settings.isdisjoint(entry.homes) and not entry.has_mistake_in("settings"):
                out[id] = _because(entry, only_in(entry.homes), fields["settings"].span)
        elif lineage and "optional" in fields and entry.flag("optional"):
            out[id] = _because(entry, f"optional, and {lineage[0].name} does not include it", fields["optional"].span)
        elif levels and entry.levels and entry.levels.isdisjoint(levels):
            out[id] = _because(entry, elsewhere(entry.levels), fields["tl"].span, plainly(entry.levels))
    return Outcome(out, faults)


def _because(entry: Entry, brief: str, span: Span, plain: str = "") -> Reason:
    return Reason(f"{entry.name} is {brief}", span, None, brief, plain=plain and f"{entry.name} is {plain}")


def _said_by(setting: Entry, catalogue: Catalogue) -> Outcome[dict[str, Reason | None]]:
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
    said: dict[str, Reason | None] = {}
    faults: list[Diagnostic] = []
    for key, item in sorted(lines, key=closeness):
        try:
            ids = evaluator.selected([item])
        except MistakeError as error:
            faults += error.diagnostics
            continue
        group = f"all {in_words(item, catalogue)}" if isinstance(item, Select) else ""
        for id in ids:
            name = catalogue.entry(id).name
            text = f"{setting.name} excludes {name}" + (f", among {group}" if group else "")
            said[id] = None if key == "include" else Reason(text, item.span, ban=group or name)
    return Outcome(said, faults)
