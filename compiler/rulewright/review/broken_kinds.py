"""Kinds and fields that no longer take what other packs may have written."""

from collections.abc import Iterator, Mapping

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import article
from rulewright.base.names import spaced
from rulewright.base.source import Span
from rulewright.model.kinds import Field, Kind
from rulewright.model.packs import Pack
from rulewright.model.types import ANY_ENTRY, ChoiceType, Form, ListType, MapType, NumberType, ReferenceType, Type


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
        case NumberType(), NumberType():
            keeps_lowest = new.lowest is None or (old.lowest is not None and old.lowest >= new.lowest)
            keeps_highest = new.highest is None or (old.highest is not None and old.highest <= new.highest)
            return keeps_lowest and keeps_highest
        case ChoiceType(), ChoiceType():
            return set(map(str.lower, old.choices)) <= set(map(str.lower, new.choices))
        case ReferenceType(), ReferenceType():
            return all(_is_among(name, new, kinds) for name in old.kinds)
        case ListType(), ListType():
            return accepts(new.item, old.item, kinds)
        case MapType(), MapType():
            return accepts(new.key, old.key, kinds) and accepts(new.item, old.item, kinds)
    return new == old or Form.UNKNOWN in (new, old)


def _is_among(name: str, type: ReferenceType, kinds: Mapping[str, Kind]) -> bool:
    """`name` is that of a kind, or of a role such as `option`."""
    return kinds[name].is_among(type.kinds) if name in kinds else not {name, ANY_ENTRY}.isdisjoint(type.kinds)
