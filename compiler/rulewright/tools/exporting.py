"""Takes out of a bundle what its kinds supply, so that a sheet which is imported again still follows them."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.formulas.catalogue import Catalogue
from rulewright.model.bundle.entries import BundledEntry, OptionEntry
from rulewright.model.bundle.kinds import Value
from rulewright.model.bundle.whole import Bundle
from rulewright.model.kinds import Kind
from rulewright.model.terms import Flag, Items, Pairs, Record, Term, WorkedOut
from rulewright.model.walking import conjuncts


def as_stated(bundle: Bundle, catalogue: Catalogue) -> Bundle:
    return replace(bundle, entries={id: _entry(id, entry, catalogue) for id, entry in bundle.entries.items()})


def _entry(id: str, entry: BundledEntry, catalogue: Catalogue) -> BundledEntry:
    kind = catalogue.kind(entry.kind)
    entry = replace(entry, declared=_fields(entry.declared, catalogue.entry(id).fields, kind, catalogue))
    parts = conjuncts(kind.requires) if kind.requires else ()
    is_kinds_no = any(isinstance(part, Flag) and part.is_bare_no for part in parts)
    if isinstance(entry, OptionEntry) and entry.pick_requires is not None and is_kinds_no:
        return replace(entry, requires=entry.pick_requires)
    return entry


def _fields(
    values: Mapping[str, Value], terms: Mapping[str, Term], kind: Kind, catalogue: Catalogue
) -> dict[str, Value]:
    """Returns the values, with blanks for the defaults that are worked out."""
    stated = dict(values)
    for key, field in kind.fields.items():
        term = terms.get(field.key)
        is_default = isinstance(term, WorkedOut) and isinstance(field.default, WorkedOut)
        stated[key] = None if is_default else _value(values.get(key), term, catalogue)
    return stated


def _value(value: Value, term: Term | None, catalogue: Catalogue) -> Value:
    """Where a view has dropped some of a list's or a map's items, the rest keep all that they hold."""
    match term, value:
        case Record(), dict():
            return _fields(value, {one.name: one.value for one in term.fields}, catalogue.kind(term.kind), catalogue)
        case Items(), tuple() if len(value) == len(term.items):
            return tuple(_value(item, part, catalogue) for item, part in zip(value, term.items, strict=True))
        case Pairs(), dict() if len(value) == len(term.pairs):
            return {key: _value(value[key], pair.value, catalogue) for key, pair in zip(value, term.pairs, strict=True)}
    return value
