"""Applies patches, and finds those that disagree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from rulewright.base.diagnostics import Diagnostic, Fix, Label, Outcome
from rulewright.base.memo import Memo
from rulewright.base.names import fold, spaced
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Amendment, Entry
from rulewright.model.packs import Pack, Patch, PatchEdit
from rulewright.model.relations import MUTUAL
from rulewright.model.terms import Blank, Family, Items, Number, Pair, Pairs, Reference, Term, Text, Unknown, Word
from rulewright.model.walking import conjoin, conjuncts, is_unknown, substitute, target, target_id
from rulewright.views.completion import expand

_SIGNS = ("+", "-", "−", "–")


@dataclass(frozen=True)
class Step:
    """One edit of one entry. Its depth is 0 without `in`, and grows from a parent setting to its children."""

    entry: str
    edit: PatchEdit
    pack: Pack
    patch: Patch
    setting: str | None
    depth: int = 0

    @property
    def is_for_family(self) -> bool:
        return isinstance(self.patch.target, Family)

    def precedes(self, other: "Step") -> bool:
        if self.depth != other.depth:
            return self.depth < other.depth
        return self.pack in other.pack.sees or (self.pack is other.pack and self.is_for_family > other.is_for_family)


def steps_of(catalogue: Catalogue, pack: Pack, patch: Patch) -> list[Step]:
    named = patch.target
    targets = catalogue.members_of(named.id) if isinstance(named, Family) else {"": named.id}
    steps = []
    for subject, id in targets.items():
        for written in patch.edits:
            value = expand(substitute(written.value, "it", subject) if subject else written.value, catalogue)
            for edited, edit in _both_sides(catalogue.entry(id), replace(written, value=value), catalogue):
                steps += [Step(edited, edit, pack, patch, setting) for setting in patch.settings or [None]]
    return steps


def _both_sides(entry: Entry, edit: PatchEdit, catalogue: Catalogue) -> Iterator[tuple[str, PatchEdit]]:
    """A mutual relation is removed from whichever side states it."""
    is_mutual = edit.key in MUTUAL and catalogue.kind(entry.kind).role == "option"
    if not (is_mutual and edit.action == "remove" and isinstance(edit.value, Items)):
        yield entry.id, edit
        return
    kept = []
    for item in edit.value.items:
        other = target_id(item)
        if other and entry.id in catalogue.entry(other).ids(edit.key):
            yield other, replace(edit, value=Items(edit.value.span, (Reference(item.span, entry.id),)))
            if other not in entry.ids(edit.key):
                continue
        kept.append(item)
    yield entry.id, replace(edit, value=Items(edit.value.span, tuple(kept)))


def apply_steps(entries: Mapping[str, Entry], steps: Iterable[Step], memo: Memo) -> Outcome[dict[str, Entry]]:
    by_entry: dict[str, list[Step]] = defaultdict(list)
    for step in sorted(steps, key=lambda step: (step.depth, len(step.pack.sees), not step.is_for_family)):
        by_entry[step.entry].append(step)
    patched = dict(entries)
    faults: list[Diagnostic] = []
    for id, ordered in by_entry.items():
        patched[id], found = memo.call(_patched, entries[id], tuple(ordered))
        faults += found
    return Outcome(patched, faults)


def _patched(entry: Entry, steps: Sequence[Step]) -> Outcome[Entry]:
    by_field: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        by_field[step.edit.key].append(step)
    fields, amendments = dict(entry.fields), list(entry.amendments)
    faults: list[Diagnostic] = []
    for key, ordered in by_field.items():
        faults += _conflicts(entry, ordered)
        for step in ordered:
            before = fields.get(key)
            amendments.append(Amendment(step.pack.id, step.setting, key, before))
            fields[key], found = _edited(before, step.edit, entry)
            faults += found
            if isinstance(fields[key], Blank):
                del fields[key]
    return Outcome(replace(entry, fields=fields, amendments=tuple(amendments)), faults)


def _identity(item: Term) -> object:
    """Returns what makes two items of a list, or two pairs of a map, the same one."""
    named = item.key if isinstance(item, Pair) else target(item)
    return fold(named.value) if isinstance(named, Text | Word) else named


def _items(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Pairs):
        return term.pairs
    return term.items if isinstance(term, Items) else conjuncts(term)


def _edited(before: Term | None, edit: PatchEdit, entry: Entry) -> Outcome[Term]:
    value = edit.value
    if edit.action == "set":
        return Outcome(value, list(_signed_faults(before, edit, entry)))
    if (before is None and edit.action == "add") or isinstance(value, Unknown):
        return Outcome(value)
    if isinstance(before, Unknown):
        return Outcome(before)
    old = _items(before) if before else ()
    named = {_identity(item): item for item in _items(value)}
    faults = []
    if edit.action == "add":
        kept = [named.pop(_identity(item), item) for item in old]
        kept += named.values()
    else:
        kept = [item for item in old if _identity(item) not in named]
        faults = list(_removal_faults(old, bool(kept), edit, entry))
    if isinstance(before, Pairs):
        return Outcome(Pairs(before.span, tuple(pair for pair in kept if isinstance(pair, Pair))), faults)
    if not isinstance(before, Items):
        return Outcome(conjoin(*kept) if kept else Blank(value.span), faults)
    if edit.key == "tl":
        kept.sort(key=lambda level: level.value if isinstance(level, Number) else 0)
    return Outcome(Items(before.span, tuple(kept)), faults)


def _signed_faults(before: Term | None, edit: PatchEdit, entry: Entry) -> Iterator[Diagnostic]:
    """A sign is plain where the old value has one too, and harmless where that is 0 or blank."""
    if not isinstance(before, Number) or not before.value or before.span.text.startswith(_SIGNS):
        return
    written, name = edit.value.span.text, spaced(edit.key)
    if isinstance(edit.value, Number) and written.startswith(_SIGNS):
        message = (
            f"this sets the {name} of {entry.name} to {written}; it does not change the {before.span.text} by that"
        )
        change = f"{name} {written[0]} {written[1:]}"
        plain = written[1:] if written[0] == "+" else f"({written})"
        help = f"to change it, write {name}: {change}; to set it, write {name}: {plain}"
        fix = Fix(f"Write {change}", edit.value.span, change)
        yield Diagnostic("signed-patch", message, edit.value.span, help, severity="warning", entry=entry.id, fix=fix)


def _removal_faults(old: Sequence[Term], leaves_any: bool, edit: PatchEdit, entry: Entry) -> Iterator[Diagnostic]:
    # A range or a family is several items at one place, and it is enough that one of them is there.
    identities = set(map(_identity, old))
    held = {item.span for item in _items(edit.value) if _identity(item) in identities or is_unknown(item)}
    for span in dict.fromkeys(item.span for item in _items(edit.value) if item.span not in held):
        message = f"{span.text} is not in the {spaced(edit.key)} of {entry.name}"
        yield Diagnostic("nothing-to-remove", message, span, "leave it out", severity="warning", entry=entry.id)
    if old and not leaves_any and edit.key in ("tl", "settings"):
        message = f"this removes the last of the {edit.key} of {entry.name}, which would put it everywhere"
        help = "to take it out of a setting, exclude it there"
        yield Diagnostic("out-of-range", message, edit.value.span, help, entry=entry.id)


def _conflicts(entry: Entry, steps: list[Step]) -> list[Diagnostic]:
    """A later patch that sets the field settles any quarrel before it."""
    settling = [step for step in steps if step.edit.action == "set"]
    standing = [step for step in steps if not any(map(step.precedes, settling))]
    for first, second in combinations(standing, 2):
        is_ordered = first.precedes(second) or first.patch is second.patch
        if not is_ordered and _disagree(first.edit, second.edit):
            message = f"two patches disagree on the {spaced(first.edit.key)} of {entry.name}"
            help = "merge them, make one pack need the other, or set the field in a pack that needs both"
            related = (Label(first.edit.span.to(first.edit.value.span), "the other one"),)
            span = second.edit.span.to(second.edit.value.span)
            return [Diagnostic("patch-conflict", message, span, help, related=related, entry=entry.id)]
    return []


def _disagree(first: PatchEdit, second: PatchEdit) -> bool:
    if is_unknown(first.value) or is_unknown(second.value):
        return False
    if "set" in (first.action, second.action):
        return first.action != second.action or first.value != second.value
    ours = {_identity(item): item for item in _items(first.value)}
    shared = [(ours[_identity(item)], item) for item in _items(second.value) if _identity(item) in ours]
    return any(first.action != second.action or one != other for one, other in shared)
