"""Kinds and fields that no longer take what other packs may have written."""

from collections.abc import Iterator, Mapping

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import article
from rulewright.base.names import spaced
from rulewright.base.source import Span
from rulewright.model.kinds import Field, Kind
from rulewright.model.measures import Measure, Unit, printed
from rulewright.model.packs import Pack
from rulewright.model.types import (
    ANY_ENTRY,
    AmountType,
    ChoiceType,
    DecimalType,
    Form,
    ListType,
    MapType,
    NumberType,
    ReferenceType,
    Type,
)


def broken_kinds(before: Pack, after: Pack) -> Iterator[Diagnostic]:
    for name, old in before.kinds.items():
        new = after.kinds.get(name)
        is_own = old.pack == before.id
        own_fields = {key: field for key, field in old.fields.items() if is_own or before.holds(field.span)}
        if not (is_own or own_fields) or old.is_broken or (new and new.is_broken):
            continue
        if new is None:
            yield Diagnostic("removed-id", f"the kind {name} is gone", after.span, "keep it")
            continue
        span = new.span if new.pack == after.id else after.span
        if new.role != old.role or new.rating[0] > old.rating[0] or new.rating[1] < old.rating[1]:
            yield Diagnostic("changed-field", f"the kind {name} is no longer {_role(old)}", span, "change it back")
        yield from _lost_fields(own_fields, new, after.kinds, span)
        yield from _newly_required(old, new)


def broken_measures(before: Pack, after: Pack) -> Iterator[Diagnostic]:
    for name, old in before.measures.items():
        new = after.measures.get(name)
        if old.pack != before.id or old.is_broken or (new.is_broken if new else not after.is_whole):
            continue
        if new is None:
            yield Diagnostic("removed-id", f"the measure {name} is gone", after.span, "keep it")
        else:
            yield from _changed_units(old, new, new.span if new.pack == after.id else after.span)


def _changed_units(old: Measure, new: Measure, span: Span) -> Iterator[Diagnostic]:
    """Only their worth in each other counts, so all may be scaled to make room for a smaller one."""
    kept: list[tuple[Unit, Unit]] = []
    for unit in sorted(old.units, key=lambda unit: unit.worth):
        if now := new.unit(unit.name):
            kept.append((unit, now))
        else:
            yield Diagnostic("removed-id", f"{old.name} has lost its unit {unit.name}", span, "keep it")
    for unit, now in kept[1:]:
        smallest, smallest_now = kept[0]
        if unit.worth / smallest.worth != now.worth / smallest_now.worth:
            was, worth = printed(unit.worth, smallest), printed(now.worth, smallest_now)
            message = f"1 {unit.name} was worth {was}, and is now worth {worth}"
            yield Diagnostic("changed-field", message, span, "add a new unit instead")


def _role(kind: Kind) -> str:
    if kind.role == "rated":
        return f"rated {kind.rating[0]}..{kind.rating[1]}"
    return "plain" if kind.role == "plain" else article(kind.role)


def _lost_fields(old: Mapping[str, Field], new: Kind, kinds: Mapping[str, Kind], span: Span) -> Iterator[Diagnostic]:
    for key, field in old.items():
        now = new.fields.get(key)
        if now is None:
            message = f'{new.name} has lost its field "{spaced(key)}"'
            yield Diagnostic("changed-field", message, span, "keep it, with a ? if it is no longer needed")
        elif not accepts(now.type, field.type, kinds):
            message = f"the {spaced(key)} of {new.name} was {_in_full(field.type)}, and is now {_in_full(now.type)}"
            yield Diagnostic("changed-field", message, now.span, "add a new field instead")
        elif field.default is not None and now.default is None and not now.is_required:
            message = f"the {spaced(key)} of {new.name} has lost its default, so other packs' entries may go blank"
            yield Diagnostic("changed-field", message, now.span, "keep the default")


def _in_full(type: Type) -> str:
    if isinstance(type, ListType):
        return f"a list (each {_in_full(type.item)})"
    if isinstance(type, MapType):
        return f"a map (from {_in_full(type.key)} to {_in_full(type.item)})"
    return str(type)


def _newly_required(old: Kind, new: Kind) -> Iterator[Diagnostic]:
    for key, field in new.fields.items():
        if field.is_required and not (key in old.fields and old.fields[key].is_required):
            message = f"every {old.name} must now give its {spaced(key)}, which those of other packs do not"
            yield Diagnostic("changed-field", message, field.span, "add a ? or a default")


def accepts(new: Type, old: Type, kinds: Mapping[str, Kind]) -> bool:
    """Whether every value of the old type is still a value of the new one. Any type not named here must be the same."""
    match new, old:
        case AmountType(), AmountType():
            return new.measure.name == old.measure.name  # its units are judged with the measure
        case NumberType(), NumberType():
            return _spans(new, old)
        case DecimalType(), DecimalType():
            return _spans(new, old)
        case ChoiceType(), ChoiceType():
            return set(map(str.lower, old.choices)) <= set(map(str.lower, new.choices))
        case ReferenceType(), ReferenceType():
            return all(_is_among(name, new, kinds) for name in old.kinds)
        case ListType(), ListType():
            return accepts(new.item, old.item, kinds)
        case MapType(), MapType():
            return accepts(new.key, old.key, kinds) and accepts(new.item, old.item, kinds)
    return new == old or Form.UNKNOWN in (new, old)


def _spans(new: NumberType | DecimalType, old: NumberType | DecimalType) -> bool:
    keeps_lowest = new.lowest is None or (old.lowest is not None and old.lowest >= new.lowest)
    keeps_highest = new.highest is None or (old.highest is not None and old.highest <= new.highest)
    return keeps_lowest and keeps_highest


def _is_among(name: str, type: ReferenceType, kinds: Mapping[str, Kind]) -> bool:
    """`name` is that of a kind, or of a role such as `option`."""
    return kinds[name].is_among(type.kinds) if name in kinds else not {name, ANY_ENTRY}.isdisjoint(type.kinds)
