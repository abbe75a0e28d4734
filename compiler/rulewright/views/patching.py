"""Applies patches, and finds those that disagree."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.names import fold, spaced
from rulewright.model.entries import Change, Edit, Entry, Pack
from rulewright.model.terms import Op, Term, conjoin, conjuncts, is_unknown, target


@dataclass(frozen=True, eq=False)
class Step:
    """One edit of one entry. Its depth is 0 without `in`, and grows from a parent setting to its children."""

    entry: str
    edit: Edit
    pack: Pack
    patch: int
    setting: str | None
    is_for_family: bool
    depth: int = 0

    def precedes(self, other: "Step") -> bool:
        if self.depth != other.depth:
            return self.depth < other.depth
        return self.pack in other.pack.sees or (self.pack is other.pack and self.is_for_family > other.is_for_family)


def apply_steps(entries: Mapping[str, Entry], steps: Iterable[Step], report: list[Diagnostic]) -> dict[str, Entry]:
    by_field: dict[tuple[str, str], list[Step]] = defaultdict(list)
    for step in sorted(steps, key=lambda step: (step.depth, len(step.pack.sees), not step.is_for_family)):
        by_field[step.entry, step.edit.key].append(step)
    patched = dict(entries)
    for (id, key), ordered in by_field.items():
        entry = patched[id]
        report += _conflicts(entry, ordered)
        fields, changes = dict(entry.fields), list(entry.changes)
        for step in ordered:
            changes.append(Change(step.pack.id, step.setting, key, before := fields.get(key)))
            fields[key] = _edited(before, step.edit, entry, report)
            if fields[key].op is Op.NOTHING:
                del fields[key]
        patched[id] = replace(entry, fields=fields, changes=tuple(changes))
    return patched


def _identity(item: Term) -> object:
    """What makes two items of a list, or two pairs of a map, the same one."""
    named = item.parts[0] if item.op is Op.PAIR else target(item)
    return fold(named.value) if named.op in (Op.TEXT, Op.CONSTANT) and isinstance(named.value, str) else named


def _items(term: Term) -> tuple[Term, ...]:
    return term.parts if term.op in (Op.LIST, Op.MAP) else conjuncts(term)


def _edited(before: Term | None, edit: Edit, entry: Entry, report: list[Diagnostic]) -> Term:
    value = edit.value
    if edit.action == "set" or (before is None and edit.action == "add") or value.op is Op.UNKNOWN:
        return value
    if before and before.op is Op.UNKNOWN:
        return before
    old = _items(before) if before else ()
    named = {_identity(item): item for item in _items(value)}
    if edit.action == "add":
        kept = (*(named.pop(_identity(item), item) for item in old), *named.values())
    else:
        kept = tuple(item for item in old if _identity(item) not in named)
        held = {item.span for item in _items(value) if _identity(item) in map(_identity, old)}
        for span in dict.fromkeys(
            item.span for item in _items(value) if item.span not in held and not is_unknown(item)
        ):
            message = f"{span.text} is not in the {spaced(edit.key)} of {entry.name}"
            report.append(
                Diagnostic("nothing-to-remove", message, span, "leave it out", severity="warning", entry=entry.id)
            )
    if old and not kept and edit.key in ("tl", "settings"):
        message = f"this removes the last of the {edit.key} of {entry.name}, which would put it everywhere"
        report.append(
            Diagnostic(
                "out-of-range", message, value.span, "to take it out of a setting, exclude it there", entry=entry.id
            )
        )
    if before is None or before.op not in (Op.LIST, Op.MAP):
        return conjoin(*kept) if kept else Term(Op.NOTHING, value.span)
    return before.with_parts(tuple(sorted(kept, key=lambda level: level.value)) if edit.key == "tl" else kept)


def _conflicts(entry: Entry, steps: list[Step]) -> list[Diagnostic]:
    """A later patch that sets the field settles any quarrel before it."""
    standing = [
        step for step in steps if not any(later.edit.action == "set" and step.precedes(later) for later in steps)
    ]
    for first, second in combinations(standing, 2):
        is_ordered = first.precedes(second) or (first.pack, first.patch) == (second.pack, second.patch)
        if not is_ordered and _disagree(first.edit, second.edit):
            message = f"two patches disagree on the {spaced(first.edit.key)} of {entry.name}"
            help = "merge them, make one pack need the other, or set the field in a pack that needs both"
            related = (Label(first.edit.span.to(first.edit.value.span), "the other one"),)
            span = second.edit.span.to(second.edit.value.span)
            return [Diagnostic("patch-conflict", message, span, help, related=related, entry=entry.id)]
    return []


def _disagree(first: Edit, second: Edit) -> bool:
    if is_unknown(first.value) or is_unknown(second.value):
        return False
    if "set" in (first.action, second.action):
        return first.action != second.action or first.value != second.value
    ours = {_identity(item): item for item in _items(first.value)}
    shared = [(ours[_identity(item)], item) for item in _items(second.value) if _identity(item) in ours]
    return any(first.action != second.action or one != other for one, other in shared)
