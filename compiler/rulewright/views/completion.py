"""Fills in what could not be known while one pack was read: defaults, and families' members."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.terms import (
    Blank,
    Count,
    Family,
    Guarded,
    Having,
    Items,
    Link,
    Named,
    Or,
    Record,
    Reference,
    Term,
)
from rulewright.model.walking import InPlace, is_own_field, rewrite, walk

_EXPANDED = frozenset((Family, Record))


def complete(written: Catalogue, memo: Memo) -> Catalogue:
    """Comes before patches, so that they see every default and every member."""
    defaults = {name: {one.key for one in kind.held_fields if one.default} for name, kind in written.kinds.items()}
    entries = dict(written.entries)
    for id, entry in written.entries.items():
        if not (_EXPANDED.isdisjoint(entry.sorts) and entry.fields.keys() >= defaults[entry.kind]):
            entries[id] = memo.read(_completed, written, entry)
    return Catalogue(entries, written.kinds, written)


def _completed(catalogue: Catalogue, entry: Entry) -> Entry:
    fields = dict(entry.fields)
    if not _EXPANDED.isdisjoint(entry.sorts):
        fields = {key: expand(term, catalogue) for key, term in fields.items()}
    for field in catalogue.kind(entry.kind).held_fields:
        if field.default and field.key not in fields:
            fields[field.key] = expand(field.default, catalogue)
    return entry if fields == entry.fields else replace(entry, fields=fields)


def expand(term: Term, catalogue: Catalogue) -> Term:
    """Returns the term with each family's members in its place, and each record's defaults."""
    if _EXPANDED.isdisjoint(map(type, walk(term))):
        return term

    def change(part: Term) -> Term:
        match part:
            case Items():
                return Items(part.span, _spread(part.items, catalogue))
            case Or() | Count() if any(map(_has_a_family, part.parts)):
                return catalogue.ask_once(_with_members, InPlace(part))
            case Link():
                return replace(part, targets=_spread(part.targets, catalogue))
            case Record():
                return _with_defaults(part, catalogue)
        return part

    return rewrite(term, change)


def _has_a_family(term: Term) -> bool:
    return isinstance(term, Having) and isinstance(term.entry, Family)


def _with_members(catalogue: Catalogue, written: InPlace[Or | Count]) -> Term:
    """All the members of a family hold the one result, or else each would have a copy of the family that it needs."""
    term, parts = written.term, _spread(written.term.parts, catalogue)
    if isinstance(term, Count):
        return Count(term.span, parts, is_written=len(term.parts) > 1)
    return replace(term, parts=parts)


def _spread(parts: Iterable[Term], catalogue: Catalogue) -> tuple[Term, ...]:
    def members(family: Family) -> list[Reference]:
        return [Reference(family.span, id) for id in catalogue.members_of(family.id).values()]

    found: list[Term] = []
    for part in parts:
        match part:
            case Family():
                found += members(part)
            case Having(entry=Family() as family):
                found += [Having(part.span, member) for member in members(family)]
            case Guarded(target=Family() as family):
                found += [replace(part, target=member) for member in members(family)]
            case _:
                found.append(part)
    return tuple(found)


def _with_defaults(record: Record, catalogue: Catalogue) -> Record:
    """A record is only ever replaced as a whole, so a default that is worked out can hold the fields that it reads."""
    given = {field.name: field.value for field in record.fields}
    declared = catalogue.kind(record.kind).held_fields
    defaults = {field.key: field.default for field in declared if field.default and field.key not in given}

    filled = [Named(record.span, key, _value_in(record, key, given, defaults)) for key in defaults]
    return replace(record, fields=(*record.fields, *filled))


def _value_in(record: Record, key: str, known: dict[str, Term], defaults: Mapping[str, Term]) -> Term:
    """Returns a field's value, and adds it to those that are known."""

    def filled_in(part: Term) -> Term:
        return _value_in(record, part.key, known, defaults) if is_own_field(part) else part

    if key not in known:
        known[key] = rewrite(defaults.get(key) or Blank(record.span), filled_in)
    return known[key]
