"""An `it`, a `this` or an input that goes unused, because something else was written in its place."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.names import spaced
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHECK, FORMULA, ROLL, RULE
from rulewright.model.entries import Entry
from rulewright.model.terms import Aggregate, Compare, EntriesOf, RatingOf, Reference, Term, Variable
from rulewright.model.walking import references_in, walk


@check(Needs.ALL, ["never-used"])
def never_used(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry in evidence.pack.entries.values():
        if entry.kind in (RULE, CHECK) and entry.is_sound:
            yield from _in_rule(entry)
        elif entry.kind in (FORMULA, ROLL) and entry.is_sound and "like" not in entry.fields:
            yield from _in_formula(entry)
    for family in evidence.pack.families.values():
        if family.is_sound and "requires" in family.fields and "it" not in _variables(*family.fields.values()):
            yield from _in_family(family, evidence)


def _variables(*terms: Term) -> set[str]:
    return {term.name for term in walk(*terms) if isinstance(term, Variable)}


def _warning(entry: Entry, message: str, span: Span, help: str) -> Diagnostic:
    return Diagnostic("never-used", message, span, help, severity="warning", entry=entry.id)


def _in_rule(rule: Entry) -> Iterator[Diagnostic]:
    holds = rule.fields.get("holds")
    if holds is None or not rule.items("for_each"):
        return
    is_told = any(isinstance(term, Compare) and term.left == term.right for term in walk(holds))  # as always true
    if "it" not in _variables(holds) and not is_told:
        message = f'{rule.name} never uses "it", so it asks the same thing each time'
        yield _warning(rule, message, holds.span, 'write "it" for the entry at hand, or leave for each out')
    for term in walk(holds):
        match term:
            case Aggregate(amount=RatingOf(entry=Variable(name="it"))) if _is_over_rated_subjects(term, rule):
                message = f'"it" is the same for every item of this {term.how}'
                yield _warning(rule, message, term.amount.span, "write this, for each item's own rating")


def _is_over_rated_subjects(total: Aggregate, rule: Entry) -> bool:
    """`sum(talent where skill = it, it)` may well be meant: a cost that goes by the rating."""
    source = total.selection.source
    return isinstance(source, EntriesOf) and source in walk(*rule.items("for_each"))


def _in_formula(entry: Entry) -> Iterator[Diagnostic]:
    """An input may be kept for a later patch, so it is suspect only beside a rating that is named outright."""
    used = _variables(*entry.fields.values())
    terms = walk(*entry.fields.values())
    names_a_rating = any(isinstance(term, RatingOf) and isinstance(term.entry, Reference) for term in terms)
    for field in entry.inputs if names_a_rating else ():
        if field.key not in used:
            name = spaced(field.key)
            help = f"write {name} where it belongs, or remove the input"
            yield _warning(entry, f"{entry.name} never uses its input {name}", field.span, help)


def _in_family(family: Entry, evidence: Evidence) -> Iterator[Diagnostic]:
    subjects = evidence.whole.catalogue.members_of(family.id)
    named = [one for one in references_in(family.fields["requires"]) if one.id in subjects]
    if len(named) == 1 and len(subjects) > 1:
        message = f'{family.name} never uses "it", so every member requires {named[0].span.text}'
        yield _warning(family, message, named[0].span, 'write "it" for the entry that each member is for')
