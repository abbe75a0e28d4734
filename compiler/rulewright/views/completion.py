"""Fills in what could not be known while one pack was read: defaults, and families' members."""

from collections.abc import Iterable
from dataclasses import replace

from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.terms import Count, Family, Guarded, Having, Items, Link, Named, Or, Record, Reference, Term
from rulewright.model.walking import rewrite


def complete(catalogue: Catalogue, entry: Entry) -> Entry:
    """Comes before patches, so that they see every default and every member."""
    fields = dict(entry.fields)
    if Family in entry.sorts or Record in entry.sorts:
        fields = {key: expand(term, catalogue) for key, term in fields.items()}
    for key, field in catalogue.kind(entry.kind).fields.items():
        if field.default and key not in fields:
            fields[key] = expand(field.default, catalogue)
    return entry if fields == entry.fields else replace(entry, fields=fields)


def expand(term: Term, catalogue: Catalogue) -> Term:
    """Returns the term with each family's members in its place, and each record's defaults."""

    def members(family: Family) -> list[Reference]:
        return [Reference(family.span, id) for id in catalogue.members_of(family.id).values()]

    def spread(parts: Iterable[Term]) -> tuple[Term, ...]:
        found: list[Term] = []
        for part in parts:
            match part:
                case Family():
                    found += members(part)
                case Having(entry=Family() as family):
                    found += [replace(part, entry=member) for member in members(family)]
                case Guarded(target=Family() as family):
                    found += [replace(part, target=member) for member in members(family)]
                case _:
                    found.append(part)
        return tuple(found)

    def change(part: Term) -> Term:
        match part:
            case Items():
                return Items(part.span, spread(part.items))
            case Or() | Count():
                return replace(part, parts=spread(part.parts))
            case Link():
                return replace(part, targets=spread(part.targets))
            case Record():
                given = {field.name for field in part.fields}
                absent = [field for key, field in catalogue.kind(part.kind).fields.items() if key not in given]
                defaults = [Named(part.span, field.key, field.default) for field in absent if field.default]
                return replace(part, fields=(*part.fields, *defaults))
        return part

    return rewrite(term, change)
