"""Settles an option after patches, which may change its kind's `requires`, its `it.field` and its selections."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.memo import Memo
from rulewright.base.names import spaced
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.builtin import RELATIONS, stored_fields
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field
from rulewright.model.measures import printed
from rulewright.model.terms import (
    Blank,
    Guarded,
    Items,
    Number,
    Picks,
    Quantity,
    Reference,
    Term,
    Unknown,
    WorkedOut,
)
from rulewright.model.types import admits
from rulewright.model.walking import conjoin, rewrite, substitute, target
from rulewright.views.adapting import Presence, look_up
from rulewright.views.completion import expand


def settle(catalogue: Catalogue, memo: Memo) -> Outcome[Catalogue]:
    entries = dict(catalogue.entries)
    faults: list[Diagnostic] = []
    demanding = {name for name, kind in catalogue.kinds.items() if kind.requires}
    for entry in catalogue.takeable:
        if entry.looks_beyond_itself or entry.kind in demanding:
            entries[entry.id], found = memo.read(_settled, catalogue, entry)
            faults += found
    return Outcome(Catalogue(entries, catalogue.kinds, catalogue), faults)


def _settled(catalogue: Catalogue, entry: Entry) -> Outcome[Entry]:
    """Conditions are left as they are: what they read of other entries depends on the view."""
    kind = catalogue.kind(entry.kind)
    fields = dict(entry.fields)
    faults: list[Diagnostic] = []
    for key, term in entry.fields.items():
        if key in RELATIONS and isinstance(term, Items):
            related = [_related(item, entry, catalogue) for item in term.items]
            fields[key] = Items(term.span, tuple(item for found in related for item in found.value))
            faults += [fault for found in related for fault in found.diagnostics]
        elif key != "requires" and not isinstance(term, WorkedOut):
            fields[key] = value = _looked_up(term, entry, catalogue)
            if value is not term and (fault := _misfit(value, term, stored_fields(kind)[key], entry)):
                fields[key] = Unknown(term.span)
                faults.append(fault)
            elif isinstance(value, Blank):
                del fields[key]
    if kind.requires:
        own = [fields["requires"]] if "requires" in fields else []
        fields["requires"] = conjoin(substitute(expand(kind.requires, catalogue), "it", entry.id), *own)
    return Outcome(replace(entry, fields=fields), faults)


def _looked_up(term: Term, entry: Entry, catalogue: Catalogue) -> Term:
    return rewrite(term, partial(look_up, reader=entry, presence=Presence(catalogue))) if entry.reads_others else term


def _related(item: Term, entry: Entry, catalogue: Catalogue) -> Outcome[list[Term]]:
    """Returns one item for each option that an item of a relation stands for."""
    named = _looked_up(target(item), entry, catalogue)
    if isinstance(named, Unknown):
        return Outcome([named])
    try:
        ids = Evaluator(catalogue).selected(named.among.items if isinstance(named, Picks) else [named])
    except MistakeError as error:
        return Outcome([], error.diagnostics)
    # A family or a kind takes in the entry itself, which is never what is meant.
    others = tuple(id for id in ids if id != entry.id)
    references: list[Term] = [Reference(named.span, id) for id in others]
    if isinstance(named, Picks):
        references = [replace(named, candidates=others)]
    return Outcome([replace(item, target=one) if isinstance(item, Guarded) else one for one in references])


def _misfit(value: Term, written: Term, field: Field, entry: Entry) -> Diagnostic | None:
    """Returns what is wrong with a value that was taken from another entry, if anything is."""
    if isinstance(value, Blank) and field.is_required:
        message = f"{entry.name} does not give its {spaced(field.key)}, since {written.span.text} is blank there"
        help = "narrow the for each with where, or add a ? to the field's type"
        return Diagnostic("missing-field", message, written.span, help, entry=entry.id)
    if isinstance(value, Number | Quantity) and not admits(field.type, value.value):
        message = f"this gives {entry.name} {printed(Fraction(value.value))}, which is out of range"
        return Diagnostic("out-of-range", message, written.span, f"it must be {field.type}", entry=entry.id)
    return None
