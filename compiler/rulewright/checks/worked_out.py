"""Works out each default that is an expression, in every view."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.names import spaced
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Value, worth
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field
from rulewright.model.measures import printed
from rulewright.model.terms import Record, WorkedOut
from rulewright.model.types import admits
from rulewright.model.walking import walk


@check(Needs.LEVELS, EVALUATION_CODES)
def faulty_defaults(evidence: Evidence) -> Iterator[Diagnostic]:
    having = [
        entry.id
        for view in (evidence.whole, *evidence.patched_views)
        for entry in view.everything.values()
        if WorkedOut in entry.sorts
    ]
    for view in (proof.survivors for proof in evidence.proofs):
        for id in dict.fromkeys(having):
            if id in view.entries and view.entries[id].is_sound:
                yield from evidence.memo.read(_faults, view.catalogue, view.entries[id])


def _faults(catalogue: Catalogue, entry: Entry) -> list[Diagnostic]:
    evaluator = Evaluator(catalogue)
    faults = []
    for field, term in _defaults(entry, catalogue):
        try:
            faults += _misfit(evaluator.evaluate(term, {"this": entry.id}), field, term, entry)
        except MistakeError as error:
            faults += error.diagnostics
    related = (Label(entry.span, f"worked out for {entry.name}"),)
    return [replace(fault, entry=entry.id, related=related) for fault in faults]


def _defaults(entry: Entry, catalogue: Catalogue) -> Iterator[tuple[Field, WorkedOut]]:
    holders = [(entry.kind, entry.fields)]
    for record in walk(*entry.fields.values()) if Record in entry.sorts else ():
        if isinstance(record, Record):
            holders.append((record.kind, {named.name: named.value for named in record.fields}))
    for kind, values in holders:
        for field in catalogue.kind(kind).fields.values():
            term = values.get(field.key)
            if isinstance(term, WorkedOut):
                yield field, term


def _misfit(value: Value, field: Field, term: WorkedOut, entry: Entry) -> list[Diagnostic]:
    size = worth(value)
    if size is None or admits(field.type, size):
        return []
    message = f"the {spaced(field.key)} of {entry.name} comes to {printed(size)}, which is out of range"
    return [Diagnostic("out-of-range", message, term.span, f"it must be {field.type}: state it in {entry.name}")]
