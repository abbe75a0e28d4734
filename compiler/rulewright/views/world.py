"""A pack together with the packs it needs: everything that its views choose from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.graphs import circles
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Edit, Entry, Pack
from rulewright.model.terms import Op, Term, substitute, target, walk
from rulewright.views.patching import Step, apply_steps
from rulewright.views.settle import complete, expand, settle


@dataclass(frozen=True, eq=False)
class World:
    pack: Pack
    unsettled: Mapping[str, Entry]
    entries: Mapping[str, Entry]
    steps: Mapping[str, list[Step]]  # by the setting that they are `in`

    @property
    def packs(self) -> tuple[Pack, ...]:
        return (*self.pack.sees, self.pack)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.entries, self.pack.kinds)

    @cached_property
    def has_levels(self) -> bool:
        return any(entry.levels for entry in self.entries.values())

    def lineage(self, setting: str | None) -> list[str]:
        """A setting and those that it extends, nearest first."""
        found: list[str] = []
        while setting and setting not in found:
            found.append(setting)
            setting = self.entries[setting].value("extends")
        return found

    def entries_in(self, setting: str | None, report: list[Diagnostic]) -> Mapping[str, Entry]:
        parents_first = enumerate(reversed(self.lineage(setting)), 1)
        steps = [replace(step, depth=depth) for depth, id in parents_first for step in self.steps.get(id, ())]
        if not steps:
            return self.entries
        return settle(apply_steps(self.unsettled, steps, report), self.pack.kinds, report)


def assemble(pack: Pack, report: list[Diagnostic], completed: dict[tuple[Entry, int], Entry]) -> World:
    """`completed` lets the packs that are built on one game share its entries, and all that is known of them."""
    packs = (*pack.sees, pack)
    written: dict[str, Entry] = {}
    members: dict[str, dict[str, str]] = defaultdict(dict)
    for entry in (entry for each in packs for entry in each.entries.values()):
        written[entry.id] = entry
        if of := entry.membership:
            members[of.family].setdefault(of.subject, entry.id)
    member_ids = {family: list(found.values()) for family, found in members.items()}
    kinds = {
        name: replace(kind, requires=kind.requires and expand(kind.requires, pack.kinds, member_ids))
        for name, kind in pack.kinds.items()
    }
    pack = replace(pack, kinds=kinds)
    # What depends on a family's members, or on a record's fields, may differ from one pack to the next.
    varying = {
        name
        for name, kind in kinds.items()
        if any(field.default and field.default.parts for field in kind.fields.values())
    }
    entries = {}
    for entry in written.values():
        key = entry, id(kinds[entry.kind].fields)
        if key not in completed or entry.kind in varying or Op.FAMILY in entry.ops or Op.RECORD in entry.ops:
            completed[key] = complete(entry, kinds, member_ids)
        entries[entry.id] = completed[key]

    steps: dict[str, list[Step]] = defaultdict(list)
    for owner in packs:
        for number, patch in enumerate(owner.patches):
            targets = (
                members[patch.target.value].items() if patch.target.op is Op.FAMILY else [("", patch.target.value)]
            )
            for subject, patched in targets:
                for edit in patch.edits:
                    value = expand(substitute(edit.value, "it", subject) if subject else edit.value, kinds, member_ids)
                    for edited, change in _both_sides(entries[patched], replace(edit, value=value), entries):
                        for setting in patch.settings or ("",):
                            steps[setting].append(Step(edited, change, owner, number, setting or None, bool(subject)))
    entries = apply_steps(entries, steps.pop("", ()), report)
    _cut_cycles(entries, "setting", ("extends",), report)
    _cut_cycles(entries, "formula", ("let", "value"), report)
    return World(pack, entries, settle(entries, kinds, report), steps)


def _both_sides(entry: Entry, edit: Edit, entries: Mapping[str, Entry]) -> Iterator[tuple[str, Edit]]:
    """A relation that holds whichever side states it is removed from whichever side does."""
    kept = list(edit.value.parts)
    if edit.action == "remove" and edit.key in ("excludes", "may_not_combine_with"):
        for item in edit.value.parts:
            other = entries.get(target(item).value)
            if other and entry.id in other.values(edit.key):
                yield other.id, replace(edit, value=edit.value.with_parts((Term(Op.REFERENCE, item.span, entry.id),)))
                kept = [one for one in kept if one is not item or other.id in entry.values(edit.key)]
    yield entry.id, replace(edit, value=edit.value.with_parts(tuple(kept)))


def _cut_cycles(entries: dict[str, Entry], kind: str, keys: tuple[str, ...], report: list[Diagnostic]) -> None:
    """Settings that extend, or formulas that use, each other. Nothing more can be worked out from them."""
    code, verb, message = {
        "setting": ("extends-cycle", "extends", "these settings extend each other in a circle"),
        "formula": ("formula-cycle", "uses", "a formula cannot use itself, directly or through others"),
    }[kind]
    links = {
        id: {
            term.value: term.span
            for term in walk(*(entry.fields[key] for key in keys if key in entry.fields))
            if term.op is Op.REFERENCE
        }
        for id, entry in entries.items()
        if entry.kind == kind
    }
    for circle in circles(links):
        report.append(found := circle.diagnostic(code, message, "remove one link", lambda id: entries[id].name, verb))
        for id in circle.members:
            fields = {key: term for key, term in entries[id].fields.items() if key not in keys}
            entries[id] = replace(entries[id], fields=fields | {keys[-1]: Term(Op.UNKNOWN, found.span)}, is_broken=True)
