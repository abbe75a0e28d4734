"""Fills in what could not be known while one pack was read: defaults, families' members, and `it.field`."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.builtin import RELATIONS
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Op, Term, conjoin, constant, rewrite, substitute, target

Members = Mapping[str, list[str]]
_UNSETTLED = {Op.FIELD, Op.MEMBER, Op.SELECT}


def complete(entry: Entry, kinds: Mapping[str, Kind], members: Members) -> Entry:
    """Before patches, so that they see every default and every member."""
    kind = kinds[entry.kind]
    absent = {key: field.default for key, field in kind.fields.items() if field.default and key not in entry.fields}
    if any(term.parts for term in absent.values()) or Op.FAMILY in entry.ops or Op.RECORD in entry.ops:
        fields = {key: expand(term, kinds, members) for key, term in {**entry.fields, **absent}.items()}
        return replace(entry, fields=fields)
    return replace(entry, fields={**entry.fields, **absent}) if absent else entry


def expand(term: Term, kinds: Mapping[str, Kind], members: Members) -> Term:
    def each(part: Term) -> list[Term]:
        named = part.parts[0] if part.op in (Op.HAS, Op.GUARDED) else part
        if named.op is not Op.FAMILY:
            return [part]
        references = [Term(Op.REFERENCE, named.span, id) for id in members.get(named.value, ())]
        return references if named is part else [part.with_parts((one, *part.parts[1:])) for one in references]

    def change(part: Term) -> Term:
        if part.op in (Op.LIST, Op.ANY, Op.COUNT, Op.LINK):
            return part.with_parts(tuple(one for item in part.parts for one in each(item)))
        if part.op is Op.RECORD:
            given = {pair.parts[0].value for pair in part.parts}
            defaults = ((key, field.default) for key, field in kinds[part.value].fields.items() if key not in given)
            pairs = (
                Term(Op.PAIR, part.span, None, (constant(key, part.span), value)) for key, value in defaults if value
            )
            return part.with_parts((*part.parts, *pairs))
        return part

    return rewrite(term, change)


def settle(entries: Mapping[str, Entry], kinds: Mapping[str, Kind], report: list[Diagnostic]) -> dict[str, Entry]:
    """After patches, since those may change the fields that are looked at."""
    evaluator = Evaluator(Catalogue(entries, kinds))
    return {
        id: _settled(entry, kinds[entry.kind], evaluator, report) if _is_unsettled(entry, kinds[entry.kind]) else entry
        for id, entry in entries.items()
    }


def _is_unsettled(entry: Entry, kind: Kind) -> bool:
    return kind.role == "option" and (
        kind.requires is not None
        or not _UNSETTLED.isdisjoint(entry.ops)
        or not entry.references.isdisjoint((entry.id,))
    )


def _settled(entry: Entry, kind: Kind, evaluator: Evaluator, report: list[Diagnostic]) -> Entry:
    def look_up(term: Term) -> Term:
        if term.op not in (Op.FIELD, Op.MEMBER) or term.parts[0].op not in (Op.REFERENCE, Op.NOTHING, Op.UNKNOWN):
            return term
        if term.parts[0].op is not Op.REFERENCE:
            return term.parts[0]
        owner = evaluator.entries[term.parts[0].value]
        if term.op is Op.MEMBER:
            member = evaluator.catalogue.members.get((term.value, owner.id))
            return Term(Op.REFERENCE if member else Op.NOTHING, term.span, member)
        value = constant(owner.name, term.span) if term.value == "name" else owner.fields.get(term.value)
        if value is None:
            return Term(Op.UNKNOWN if owner.is_broken else Op.NOTHING, term.span)
        if value.op is Op.FIELD and value.parts[0].value != owner.id:
            return look_up(value)
        is_plain = value.op in (Op.REFERENCE, Op.CONSTANT, Op.UNKNOWN)
        return term if not is_plain else value if owner.id == entry.id else replace(value, span=term.span)

    def related(item: Term) -> list[Term]:
        named = target(item)
        try:
            ids = evaluator.selected((named,)) if named.op is Op.SELECT else [named.value] * (named.op is Op.REFERENCE)
        except MistakeError as error:
            report.extend(error.diagnostics)
            return []
        # A family or a kind takes in the entry itself, which is never what is meant.
        references = [Term(Op.REFERENCE, named.span, id) for id in ids if id != entry.id]
        return references if named is item else [item.with_parts((one, item.parts[1])) for one in references]

    fields = dict(entry.fields)
    if kind.requires:
        own = [fields["requires"]] if "requires" in fields else []
        fields["requires"] = conjoin(substitute(kind.requires, "it", entry.id), *own)
    for key, term in list(fields.items()):
        fields[key] = term = rewrite(term, look_up)
        if key in RELATIONS and term.op is Op.LIST:
            unknown = [item for item in term.parts if item.op is Op.UNKNOWN]
            fields[key] = term.with_parts((*(one for item in term.parts for one in related(item)), *unknown))
        elif term.op is Op.NOTHING:
            del fields[key]
    return replace(entry, fields=fields)
