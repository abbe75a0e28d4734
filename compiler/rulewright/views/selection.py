"""Which entries a setting or a Tech Level takes in, before anything is hung on that."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.english import listed, ranges
from rulewright.base.source import Span
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term
from rulewright.model.trees import tree
from rulewright.model.wording import Wording


@dataclass(frozen=True)
class Filter:
    """What was asked for. With neither a setting nor levels, it is the view `all`."""

    setting: str | None = None
    levels: tuple[int, ...] | None = None


ALL = Filter()


@dataclass(frozen=True, slots=True)
class Reason:
    """Why an entry is left out. `cause` is the entry, left out too, that it hangs on.

    `brief` is for where the entry's name is known already. `ban` is the name or group that a setting excludes.
    """

    text: str
    span: Span
    cause: str | None = None
    brief: str = ""
    ban: str = ""


def setting_levels(lineage: list[Entry]) -> tuple[int, ...] | None:
    return next((tuple(sorted(setting.levels)) for setting in lineage if setting.levels), None)


def select(
    catalogue: Catalogue, lineage: list[Entry], levels: tuple[int, ...] | None, report: list[Diagnostic]
) -> dict[str, Reason]:
    """The entries that are out. `lineage` is the setting and its parents, or empty for a bare TL."""
    entries = catalogue.entries
    settings = {setting.id for setting in lineage}
    verdicts: dict[str, Reason | None] = {}
    for setting in reversed(lineage):
        verdicts |= _verdicts(setting, catalogue, report)
    for other in catalogue.each("setting") if lineage else ():
        verdicts[other.id] = None if other.id in settings else _because(other, "is", "another setting", other.span)
    elsewhere = cache(lambda own: f"TL {ranges(own)}, and this view is TL {ranges(levels or ())}")
    out: dict[str, Reason] = {}
    for id, entry in entries.items():
        fields = entry.fields
        if id in verdicts:
            if reason := verdicts[id]:
                out[id] = reason
        elif "settings" in fields and fields["settings"].parts:
            if settings.isdisjoint(own := entry.values("settings")) and None not in own:
                out[id] = _only_in(entry, own, entries)
        elif lineage and "optional" in fields and fields["optional"].value:
            out[id] = _because(
                entry, "is", f"optional, and {lineage[0].name} does not include it", fields["optional"].span
            )
        elif levels and entry.levels and entry.levels.isdisjoint(levels):
            out[id] = _because(entry, "is", elsewhere(entry.levels), fields["tl"].span)
    return out


def _because(entry: Entry, verb: str, brief: str, span: Span) -> Reason:
    return Reason(f"{entry.name} {verb} {brief}", span, None, brief)


def _only_in(entry: Entry, own: list[str], entries: Mapping[str, Entry]) -> Reason:
    return _because(entry, "is", f"only in {listed(entries[id].name for id in own)}", entry.fields["settings"].span)


def _verdicts(setting: Entry, catalogue: Catalogue, report: list[Diagnostic]) -> dict[str, Reason | None]:
    """What one setting says. Later lines win: a name beats a family, which beats a group, and exclude wins a tie."""
    evaluator = Evaluator(catalogue)
    verdicts: dict[str, Reason | None] = {}

    def closeness(item: Term) -> int:
        return 0 if item.op is Op.SELECT else 1 + catalogue.entries[item.value].is_named_by(item)

    said = [
        (key, item)
        for key in ("include", "exclude")
        for item in setting.items(key)
        if item.op in (Op.SELECT, Op.REFERENCE)
    ]
    for key, item in sorted(said, key=lambda pair: closeness(pair[1])):
        try:
            ids = evaluator.selected((item,))
        except MistakeError as error:
            report += error.diagnostics
            continue
        group = (
            Wording(lambda id: catalogue.entries[id].name).words(tree(item, catalogue.entries))
            if item.op is Op.SELECT
            else ""
        )
        for id in ids:
            name = catalogue.entries[id].name
            text = f"{setting.name} excludes {name}" + (f", among all {group}" if group else "")
            verdicts[id] = None if key == "include" else Reason(text, item.span, ban=f"all {group}" if group else name)
    return verdicts
