"""Works out which entries a patch reaches, and which of its edits disagree with those of others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, Outcome
from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry
from rulewright.model.packs import Patch, PatchEdit
from rulewright.model.relations import MUTUAL
from rulewright.model.terms import Family, Items, Quantity, Reference, Select
from rulewright.model.walking import is_unknown, substitute, target_id
from rulewright.views.completion import expand
from rulewright.views.edits import identity, items_of


class Rank(IntEnum):
    """Among one pack's patches, the more particular goes later."""

    GROUP_OR_COPY = 0
    FAMILY = 1
    NAME = 2


class Placed(NamedTuple):
    """A patch in one view. Its depth is 0 without `in`, and grows from a parent setting to its children."""

    pack: str
    sees: tuple[str, ...]  # ids, since a pack is made anew after each edit and its patches are not
    patch: Patch
    setting: str | None = None
    depth: int = 0

    @property
    def layer(self) -> tuple[int, int]:
        return self.depth, len(self.sees)


@frozen()
class Step:
    """One edit of one entry."""

    entry: str
    edit: PatchEdit
    placed: Placed
    rank: Rank

    def precedes(self, other: "Step") -> bool:
        ours, theirs = self.placed, other.placed
        if ours.depth != theirs.depth:
            return ours.depth < theirs.depth
        return ours.pack in theirs.sees or (ours.pack == theirs.pack and self.rank < other.rank)


def steps_of(catalogue: Catalogue, placed: Placed) -> Outcome[list[Step]]:
    patch, named = placed.patch, placed.patch.target
    subjects: dict[str, str] = {}  # by each entry that is reached: what `it` is there, if anything
    if isinstance(named, Select):
        try:
            subjects = dict.fromkeys(Evaluator(catalogue).selected([expand(named, catalogue)]), "")
        except MistakeError as error:
            return Outcome([], error.diagnostics)
    elif isinstance(named, Family):
        subjects = {member: subject for subject, member in catalogue.members_of(named.id).items()}
    else:
        subjects = {named.id: ""}
    rank = {Select: Rank.GROUP_OR_COPY, Family: Rank.FAMILY, Reference: Rank.NAME}[type(named)]
    steps = []
    for written in patch.edits:
        for id, subject in subjects.items():
            value = expand(substitute(written.value, "it", subject) if subject else written.value, catalogue)
            edit = replace(written, value=value)
            reached = [(id, rank)]
            reached += (
                [(copy, Rank.GROUP_OR_COPY) for copy in catalogue.copies(id, edit.key)] if patch.with_copies else []
            )
            for one, how in reached:
                steps += [Step(*side, placed, how) for side in _both_sides(catalogue.entry(one), edit, catalogue)]
    return Outcome(steps)


def each_once(steps: Iterable[Step]) -> list[Step]:
    """Returns them in the order of applying. A patch that reaches an entry in several ways does so in the closest."""
    ordered = sorted(steps, key=lambda step: step.rank)
    ways = {(step.entry, step.edit.span, step.edit.action == "remove" and step.edit.value): step for step in ordered}
    kept = set(map(id, ways.values()))
    return [step for step in ordered if id(step) in kept]


def _both_sides(entry: Entry, edit: PatchEdit, catalogue: Catalogue) -> Iterator[tuple[str, PatchEdit]]:
    """A mutual relation is removed from whichever side states it."""
    is_mutual = edit.key in MUTUAL and catalogue.kind(entry.kind).is_had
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


def conflicts(entry: Entry, steps: Sequence[Step]) -> list[Diagnostic]:
    """A later patch that sets the field settles any quarrel before it."""
    settling = [step for step in steps if step.edit.action == "set"]
    standing = [step for step in steps if not any(map(step.precedes, settling))]
    for first, second in combinations(standing, 2):
        is_ordered = first.precedes(second) or first.placed.patch.head == second.placed.patch.head
        if not is_ordered and _disagree(first.edit, second.edit):
            message = f"two patches disagree on the {spaced(first.edit.key)} of {entry.name}"
            help = "merge them, make one pack need the other, or set the field in a pack that needs both"
            if first.rank is Rank.GROUP_OR_COPY and first.placed.pack == second.placed.pack:
                help = f"narrow one with where, or set the field in a patch that names {entry.name}"
            related = (Label(first.edit.span.to(first.edit.value.span), "the other one"),)
            span = second.edit.span.to(second.edit.value.span)
            return [Diagnostic("patch-conflict", message, span, help, related=related, entry=entry.id)]
    return []


def _disagree(first: PatchEdit, second: PatchEdit) -> bool:
    if is_unknown(first.value) or is_unknown(second.value):
        return False
    if "work out" in (first.action, second.action):
        return True
    if isinstance(first.value, Quantity) and isinstance(second.value, Quantity):
        return first.value.value != second.value.value
    if "set" in (first.action, second.action):
        return first.action != second.action or first.value != second.value
    ours = {identity(item): item for item in items_of(first.value)}
    shared = [(ours[identity(item)], item) for item in items_of(second.value) if identity(item) in ours]
    return any(first.action != second.action or one != other for one, other in shared)
