"""Expands a family into one member for each of its subjects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry, Membership
from rulewright.model.terms import Op, Term, constant, substitute
from rulewright.resolve.declare import register
from rulewright.resolve.names import Names, Symbol


def subjects(family: Entry, entries: Mapping[str, Entry], names: Names) -> list[Entry]:
    """Entries that are written out: a family is never for the members of another."""
    for_each = family.fields.get("for_each", Term(Op.UNKNOWN, family.span))
    evaluator = Evaluator(Catalogue(entries, names.kinds))
    try:
        found = evaluator.selected(tuple(part for part in for_each.parts if part.op in (Op.REFERENCE, Op.SELECT)))
    except MistakeError as error:
        names.report.extend(error.diagnostics)
        return []
    for part in for_each.parts:
        if part.op is Op.FAMILY:
            message = "a family cannot be for the members of another family"
            names.report.append(
                Diagnostic("wrong-type", message, part.span, "name a kind, or entries", entry=family.id)
            )
    if len(found) > limits.FAMILY_MEMBERS:
        message = f"this family has {len(found):,} members, and the limit is {limits.FAMILY_MEMBERS:,}"
        names.report.append(Diagnostic("too-large", message, for_each.span, entry=family.id))
        return []
    return [entries[id] for id in found if not entries[id].membership]


def declare_members(family: Entry, subjects: Sequence[Entry], names: Names) -> Iterator[tuple[Symbol, str]]:
    """Registers the members' names, and yields each with the id of the entry that it is for."""
    slug = family.id.split(".")[2]
    for subject in subjects:
        own = subject.id.split(".")[2]
        symbol = Symbol(names.pack, family.kind, f"{slug}-{own}", f"{family.name} ({subject.name})", family.span)
        aliases = [f"{alias} ({subject.name})" for alias in family.values("aliases") if alias]
        if register(symbol, names, aliases, _former_ids(family, subject)):
            yield symbol, subject.id


def _former_ids(family: Entry, subject: Entry) -> list[str]:
    def ids(entry: Entry) -> list[str]:
        return [*filter(None, entry.values("was")), entry.id.split(".")[2]]

    return [f"{first}-{second}" for first in ids(family) for second in ids(subject)][:-1]


def member(family: Entry, symbol: Symbol, subject: Entry) -> Entry:
    fields = {
        key: substitute(term, "it", subject.id) for key, term in family.fields.items() if key not in ("for_each", "id")
    }
    span = family.span
    if "aliases" in fields:
        aliases = (constant(f"{alias} ({subject.name})", span) for alias in family.values("aliases"))
        fields["aliases"] = Term(Op.LIST, span, None, tuple(aliases))
    if former_ids := _former_ids(family, subject):
        fields["was"] = Term(Op.LIST, span, None, tuple(constant(slug, span) for slug in former_ids))
    membership = Membership(family.id, family.name, subject.id)
    return replace(family, id=symbol.id, name=symbol.name, fields=fields, membership=membership)
