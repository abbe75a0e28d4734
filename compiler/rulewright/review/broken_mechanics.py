"""Formulas, tables and rolls that no longer answer what other packs may ask of them."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import inf
from typing import NamedTuple

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import listed
from rulewright.base.names import field_key, fold, spaced
from rulewright.formulas.tables import key_of
from rulewright.model.builtin import FORMULA, ROLL, SETTING, TABLE
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind, Signature
from rulewright.model.terms import Dice, Named, Range, Reference, RowKey, Term
from rulewright.model.types import DecimalType, NumberType, Type
from rulewright.model.walking import walk
from rulewright.review.broken_kinds import accepts
from rulewright.review.broken_names import Ids
from rulewright.views.world import World

_GRAINS = 4 * limits.DENOMINATOR**2


class _Stretch(NamedTuple):
    lowest: float
    highest: float


_Region = tuple[_Stretch | str, ...]  # what a row answers, in each of its table's keys


def broken_mechanics(before: World, after: World, ids: Ids) -> Iterator[Diagnostic]:
    for id in before.pack.entries:
        old, new = before.entries[id], after.entries.get(ids.get(id, ""))
        if new and old.signature and new.signature:
            for loss, help in _signature_losses(old.signature, new.signature, new.kind, after.pack.kinds):
                yield Diagnostic("changed-field", f"{new.name} {loss}", new.span, help, entry=new.id)
        if new and old.kind == ROLL and old.is_sound and new.is_sound:
            yield from _lost_steps("outcome", old.named("outcomes"), new.named("outcomes"), new)
            yield from _lost_steps("dice named", _named_dice(old), _named_dice(new), new)
    yield from _lost_rows(before, after, ids)


def _signature_losses(
    old: Signature, new: Signature, kind: str, kinds: Mapping[str, Kind]
) -> Iterator[tuple[str, str]]:
    """Yields the first thing that is wrong with the inputs, and with the result, each with what to do about it."""
    is_kept = len(new.inputs) >= len(old.inputs) and all(
        was.key == now.key and accepts(now.type, _as_input(was.type, now.type), kinds)
        for was, now in zip(old.inputs, new.inputs, strict=False)
    )
    if not is_kept or any(added.default is None for added in new.inputs[len(old.inputs) :]):
        yield "no longer takes what it did", "add new inputs last, each with a default"
    else:
        pairs = zip(old.inputs, new.inputs, strict=False)
        if bare := [spaced(now.key) for was, now in pairs if was.default and not now.default]:
            yield f"has lost its default for {listed(bare)}", "keep the default"
    # Other packs may patch a table's rows with any result that it allowed, but a formula's bounds bind nobody.
    are_numbers = isinstance(old.gives, NumberType | DecimalType) and type(new.gives) in (NumberType, type(old.gives))
    if not accepts(new.gives, old.gives, kinds) and not (kind == FORMULA and are_numbers):
        yield f"gave {old.gives}, and no longer does", "write a new entry instead"


def _as_input(old: Type, new: Type) -> Type:
    """A number serves for an input that has become a decimal. A field is read too, so it cannot change that way."""
    if isinstance(old, NumberType) and isinstance(new, DecimalType):
        return DecimalType(*(None if end is None else Fraction(end) for end in (old.lowest, old.highest)))
    return old


def _named_dice(roll: Entry) -> list[Named]:
    """Returns the steps for which an example may say what was rolled."""
    return [step for step in roll.named("let") if any(isinstance(part, Dice) for part in walk(step.value))]


def _lost_steps(noun: str, old: Iterable[Named], new: Iterable[Named], roll: Entry) -> Iterator[Diagnostic]:
    kept = {field_key(step.name) for step in new}
    for step in old:
        if field_key(step.name) not in kept:
            message = f'{roll.name} has lost its {noun} "{spaced(step.name)}"'
            yield Diagnostic("removed-id", message, roll.span, "keep that name", entry=roll.id)


def _lost_rows(before: World, after: World, ids: Ids) -> Iterator[Diagnostic]:
    """A patch can take rows away too: from a needed pack's table, or in one setting."""
    reported = set()
    for setting in (None, *_settings_that_may_differ(before, after, ids)):
        old_entries = before.stock_of(setting).value.whole
        new_entries = after.stock_of(setting and ids[setting]).value.whole.entries
        for old in old_entries.each(TABLE):
            new = new_entries.get(ids.get(old.id, ""))
            if new is None or new.id in reported or not _can_compare_rows(old, new, after.pack.id):
                continue
            if lost := _uncovered(old, new, ids):
                reported.add(new.id)
                where = f" in {before.entries[setting].name}" if setting else ""
                message = f"{new.name} no longer has a row for all of {listed(lost, most=5)}{where}"
                span = new.fields["rows"].span
                yield Diagnostic("removed-id", message, span, "keep the row, or widen one beside it", entry=new.id)


def _settings_that_may_differ(before: World, after: World, ids: Ids) -> list[str]:
    patches = [patch for world in (before, after) for pack in world.packs for patch in pack.patches]
    if not any(edit.key == "rows" for patch in patches if patch.settings for edit in patch.edits):
        return []
    return [setting for setting in before.catalogue.of_kind(SETTING) if setting in ids]


def _can_compare_rows(old: Entry, new: Entry, pack: str) -> bool:
    """Only for a table that this pack wrote or patched. One whose keys changed is reported for that."""
    authors = {old.pack, *(amendment.pack for amendment in (*old.amendments, *new.amendments))}
    old_keys, new_keys = ([type(key.type) for key in table.inputs] for table in (old, new))
    return pack in authors and old.is_sound and new.is_sound and old_keys == new_keys


def _uncovered(old: Entry, new: Entry, ids: Ids) -> list[str]:
    """Returns the old rows' keys, as they were written, that the new rows do not wholly answer."""
    had = {_region(key, ids): key for row in old.rows for key in row.keys}
    has = {_region(key, {}) for row in new.rows for key in row.keys}
    fresh = has - had.keys()  # rows never overlap, so one that stayed cannot stand in for another
    lost = []
    for region, key in had.items():
        is_for_the_removed = any(isinstance(part, Reference) and part.id not in ids for part in key.parts)
        if region in has or is_for_the_removed:
            continue
        left = [region]
        for other in fresh:
            left = [piece for whole in left for piece in _without(whole, other)]
        if left:
            lost.append(key.span.text)
    return lost


def _region(key: RowKey, ids: Ids) -> _Region:
    return tuple(_extent(part, ids) for part in key.parts)


def _extent(part: Term, ids: Ids) -> _Stretch | str:
    if isinstance(part, Range):
        # Decimals are counted in a grain so fine that any two which differ have room between them.
        lowest, highest = (
            int(end * _GRAINS) if isinstance(end, Fraction) else end for end in (part.lowest, part.highest)
        )
        return _Stretch(-inf if lowest is None else lowest, inf if highest is None else highest)
    if isinstance(part, Reference):
        return ids.get(part.id, part.id)
    return fold(str(key_of(part)))


def _without(region: _Region, other: _Region) -> list[_Region]:
    """Returns the pieces of a region that lie outside another."""
    pieces: list[_Region] = []
    inside = list(region)
    for axis, (ours, theirs) in enumerate(zip(region, other, strict=True)):
        if not (isinstance(ours, _Stretch) and isinstance(theirs, _Stretch)):
            if ours != theirs:
                return [region]
            continue
        shared = _Stretch(max(ours.lowest, theirs.lowest), min(ours.highest, theirs.highest))
        if shared.lowest > shared.highest:
            return [region]
        if ours.lowest < shared.lowest:
            pieces.append((*inside[:axis], _Stretch(ours.lowest, shared.lowest - 1), *inside[axis + 1 :]))
        if shared.highest < ours.highest:
            pieces.append((*inside[:axis], _Stretch(shared.highest + 1, ours.highest), *inside[axis + 1 :]))
        inside[axis] = shared
    return pieces
