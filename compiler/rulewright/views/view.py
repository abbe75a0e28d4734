"""A view: the entries that a reader gets, and why each of the others is left out."""

import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import ranges
from rulewright.base.names import spaced
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, rewrite
from rulewright.views.selection import ALL, Filter, Reason, select, setting_levels
from rulewright.views.world import World


@dataclass(frozen=True, eq=False)
class View:
    world: World
    filter: Filter
    levels: tuple[int, ...] | None
    everything: Mapping[str, Entry]  # with this view's patches, whether in or out
    entries: Mapping[str, Entry]
    left_out: Mapping[str, Reason]

    @cached_property
    def catalogue(self) -> Catalogue:
        if self.entries is self.world.entries:
            return self.world.catalogue
        return Catalogue(self.entries, self.world.pack.kinds, self.world.catalogue if self.is_part else None)

    @cached_property
    def is_part(self) -> bool:
        """Whether it only leaves entries out of `all`: no patch or fallback changes one."""
        return all(map(operator.is_, self.entries.values(), map(self.world.entries.__getitem__, self.entries)))

    @property
    def title(self) -> str:
        setting, levels = self.filter.setting, self.filter.levels
        parts = [self.everything[setting].name if setting else "", f"TL {ranges(levels)}" if levels else ""]
        return " at ".join(filter(None, parts)) or "all"

    def name(self, id: str) -> str:
        return self.everything[id].name

    def chain(self, id: str) -> Iterator[tuple[str, Reason]]:
        """From an entry that is left out to the root of the matter."""
        seen: set[str] = set()
        cause: str | None = id
        while cause and cause in self.left_out and cause not in seen:
            seen.add(cause)
            yield cause, self.left_out[cause]
            cause = self.left_out[cause].cause


def make_view(world: World, filter: Filter, report: list[Diagnostic]) -> View:
    if filter == ALL:
        return View(world, filter, None, world.entries, world.entries, {})
    everything = world.entries_in(filter.setting, report)
    lineage = [everything[id] for id in world.lineage(filter.setting)]
    whole = View(world, filter, filter.levels or setting_levels(lineage), everything, everything, {})
    return leave_out(whole, select(whole.catalogue, lineage, whole.levels, report))


def leave_out(view: View, reasons: Mapping[str, Reason]) -> View:
    """Takes entries out, and with them whatever cannot do without one and finds no fallback."""
    if not reasons:
        return view
    entries, out = view.entries, {**view.left_out, **reasons}
    pending = list(reasons)
    stand_ins: dict[str, list[str]] = defaultdict(list)
    for gone in pending:
        fallback = entries[gone].value("fallback")
        is_covered = fallback is not None and fallback not in out
        if is_covered:
            stand_ins[fallback].append(gone)
        pending += stand_ins.pop(gone, ())
        for entry, key, held in view.catalogue.hanging_on.get(gone, ()):
            # A member has a twin for the fallback already, and a character is what it is.
            gives_way = is_covered and held is not None and entry.kind != "character"
            if (
                entry.id not in out
                and not gives_way
                and not (entry.kind == "setting" and entry.id == view.filter.setting)
            ):
                out[entry.id] = _hangs_on(entry, key, held, entries[gone])
                pending.append(entry.id)
    instead = {gone: fallback for fallback, covered in stand_ins.items() for gone in covered}
    kept = {id: entry for id, entry in entries.items() if id not in out}
    if instead:
        kept |= {
            id: _redirected(entry, instead) for id, entry in kept.items() if not entry.references.isdisjoint(instead)
        }
    return replace(view, entries=kept, left_out=out)


def _hangs_on(entry: Entry, key: str, anchor: Term | None, gone: Entry) -> Reason:
    if anchor is None:
        return Reason(f"{entry.name} goes with {gone.name}", entry.span, gone.id)
    role = "" if entry.kind == "character" and key != "setting" else f" as its {spaced(key)}"
    return Reason(f"{entry.name} has {gone.name}{role}", anchor.span, gone.id)


def _redirected(entry: Entry, instead: Mapping[str, str]) -> Entry:
    def swap(term: Term) -> Term:
        return replace(term, value=instead[term.value]) if term.op is Op.REFERENCE and term.value in instead else term

    def swap_anchors(term: Term) -> Term:
        if term.op is Op.RECORD:
            return term.with_parts(
                tuple(pair.with_parts((pair.parts[0], swap_anchors(pair.parts[1]))) for pair in term.parts)
            )
        return swap(term)

    fields = dict(entry.fields)
    for key, _ in entry.anchors:
        fields[key] = swap_anchors(entry.fields[key])
    if "requires" in fields:
        fields["requires"] = rewrite(fields["requires"], swap)
    return replace(entry, fields=fields)
