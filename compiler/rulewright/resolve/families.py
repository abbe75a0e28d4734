"""Expands a family into one member for each of its subjects."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.names import fold
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry, Membership
from rulewright.model.kinds import Kind
from rulewright.model.terms import Family, Items, Reference, Select, Word, WorkedOut
from rulewright.model.walking import is_unknown, substitute
from rulewright.resolve.declare import register
from rulewright.resolve.names import Names, Symbol


def as_subject(entry: Entry, kind: Kind) -> Entry:
    """Returns an entry with its kind's plain defaults. The others may need members, and so cannot be known yet."""
    defaults = {field.key: field.default for field in kind.held_fields if field.default}
    plain = {key: term for key, term in defaults.items() if not isinstance(term, WorkedOut) and not is_unknown(term)}
    return replace(entry, fields={**plain, **entry.fields}) if plain else entry


def subjects(family: Entry, catalogue: Catalogue) -> Outcome[list[Entry]]:
    """Returns entries that are written out: a family is never for the members of another."""
    items = family.items("for_each")
    try:
        found = Evaluator(catalogue).selected(item for item in items if isinstance(item, Reference | Select))
    except MistakeError as error:
        return Outcome([], error.diagnostics)
    message, help = "a family cannot be for the members of another family", "name a kind, or entries"
    faults = [
        Diagnostic("wrong-type", message, item.span, help, entry=family.id)
        for item in items
        if isinstance(item, Family)
    ]
    if len(found) > limits.FAMILY_MEMBERS:
        message = f"this family has {len(found):,} members, and the limit is {limits.FAMILY_MEMBERS:,}"
        return Outcome([], [*faults, Diagnostic("too-large", message, family.fields["for_each"].span, entry=family.id)])
    return Outcome([entry for entry in map(catalogue.entry, found) if not entry.membership], faults)


def declare_members(family: Entry, subjects: Sequence[Entry], names: Names) -> Outcome[dict[Symbol, str]]:
    """Registers the members' names, and returns each with the id of the entry that it is for."""
    members = {}
    faults: list[Diagnostic] = []
    for subject in subjects:
        name = f"{family.name} ({subject.name})"
        symbol = Symbol(names.pack, family.kind, f"{family.slug}-{subject.slug}", name)
        former = [*_former_ids(family, subject), *_former_aliases(family, subject)]
        is_new, found = register(symbol, family.span, names, _aliases(family, subject), former)
        faults += found
        if is_new:
            members[symbol] = subject.id
    return Outcome(members, faults)


def member(family: Entry, symbol: Symbol, subject: Entry) -> Entry:
    fields = {
        key: substitute(term, "it", subject.id) for key, term in family.fields.items() if key not in ("for_each", "id")
    }
    for key, words in (("aliases", _aliases(family, subject)), ("was", _former_ids(family, subject))):
        if words:
            fields[key] = Items(family.span, tuple(Word(family.span, word) for word in words))
    membership = Membership(family.id, family.name, subject.id)
    return replace(family, id=symbol.id, name=symbol.name, fields=fields, membership=membership)


def _aliases(family: Entry, subject: Entry) -> list[str]:
    return [f"{alias} ({subject.name})" for alias in family.words("aliases") if alias]


def _former_aliases(family: Entry, subject: Entry) -> list[str]:
    """Returns what a member's aliases were before its subject was renamed."""
    slugs = [slug for slug in (*subject.words("was"), subject.slug) if slug and slug != fold(subject.name)]
    return [f"{alias} {slug}" for alias in family.words("aliases") if alias for slug in slugs]


def _former_ids(family: Entry, subject: Entry) -> list[str]:
    def slugs(entry: Entry) -> list[str]:
        return [*filter(None, entry.words("was")), entry.slug]

    *former, _ = [f"{first}-{second}" for first in slugs(family) for second in slugs(subject)]
    return former
