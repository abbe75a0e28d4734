"""Applies patches, a layer at a time: a pack's after those of the packs it needs, a setting's after its parent's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Amendment, Entry
from rulewright.model.terms import Blank, WorkedOut
from rulewright.views.edits import edited, worked_out
from rulewright.views.patch_steps import Placed, Step, conflicts, each_once, steps_of


class Patched(NamedTuple):
    catalogue: Catalogue
    steps: Sequence[Step]


def apply_patches(catalogue: Catalogue, patches: Iterable[Placed], memo: Memo) -> Outcome[Patched]:
    unpatched = catalogue
    taken: list[Step] = []
    faults: list[Diagnostic] = []
    for _, layer in groupby(sorted(patches, key=lambda placed: placed.layer), key=lambda placed: placed.layer):
        reached = [memo.read(steps_of, catalogue, placed) for placed in layer]
        faults += [fault for one in reached for fault in one.diagnostics]
        by_entry: dict[str, list[Step]] = defaultdict(list)
        for step in each_once(step for one in reached for step in one.value):
            by_entry[step.entry].append(step)
            taken.append(step)
        entries = dict(catalogue.entries)
        for id, steps in by_entry.items():
            entries[id], found = memo.read(_patched, catalogue, entries[id], tuple(steps))
            faults += found
        catalogue = Catalogue(entries, catalogue.kinds, catalogue)
    by_field: dict[tuple[str, str], list[Step]] = defaultdict(list)
    for step in taken:
        by_field[step.entry, step.edit.key].append(step)
    entries = dict(catalogue.entries)
    for id, _ in by_field:
        entries[id] = memo.call(_with_amendments_by_field, catalogue.entry(id), len(unpatched.entry(id).amendments))
    catalogue = Catalogue(entries, catalogue.kinds, catalogue)
    clashes = [fault for (id, _), steps in by_field.items() for fault in conflicts(catalogue.entry(id), steps)]
    return Outcome(Patched(catalogue, taken), [*clashes, *faults])


def _with_amendments_by_field(entry: Entry, older: int) -> Entry:
    """Returns it with the amendments of each field side by side, as a bundle lists them."""
    keys = [amendment.key for amendment in entry.amendments[older:]]
    newer = sorted(entry.amendments[older:], key=lambda amendment: keys.index(amendment.key))
    return replace(entry, amendments=(*entry.amendments[:older], *newer))


def _patched(catalogue: Catalogue, entry: Entry, steps: Sequence[Step]) -> Outcome[Entry]:
    """Patches of one rank have no order, so their expressions all see the entry as it was before that rank."""
    faults: list[Diagnostic] = []
    for _, of_one_rank in groupby(steps, key=lambda step: step.rank):
        fields, amendments = dict(entry.fields), list(entry.amendments)
        for step in of_one_rank:
            edit, before = step.edit, fields.get(step.edit.key)
            if isinstance(before, WorkedOut):
                before = worked_out(before, edit.key, entry, catalogue).value
            if edit.action == "work out" and isinstance(edit.value, WorkedOut):
                after, found = worked_out(edit.value, edit.key, entry, catalogue)
            else:
                after, found = edited(before, edit, entry)
            faults += found
            if after:
                amendments.append(Amendment(step.placed.pack, step.placed.setting, edit.key, before))
                fields[edit.key] = after
        stated = {key: term for key, term in fields.items() if not isinstance(term, Blank)}
        entry = replace(entry, fields=stated, amendments=tuple(amendments))
    return Outcome(entry, faults)
