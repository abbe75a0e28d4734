"""Conditions that read one way in English and are worked out another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import prod

from rulewright.base.diagnostics import Diagnostic, Fix
from rulewright.base.english import shortened
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_fields
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Character, Someone
from rulewright.model import terms
from rulewright.model.builtin import CHECK
from rulewright.model.entries import kind_in
from rulewright.model.terms import And, Compare, Having, Negation, Or, RatingOf, Reference, SameText, Term
from rulewright.model.walking import references_in, substitute, walk

_MOST_CASES = 4096
_ABOUT_NAMES = {Having, RatingOf, Reference, terms.Number, And, Or, Negation, terms.If, Compare, terms.Add}
_SUSPECT = {And, Or, Compare, SameText, Having, terms.Select, terms.Guarded}
_PLAIN = (terms.Constant, terms.Text, Reference)
_SELECTING = ("include", "exclude", "excludes", "may_not_combine_with", "for_each")


@check(Needs.LEVELS, ["always-true", "bare-name", "never-true", "unbracketed-not"])
def misleading_conditions(evidence: Evidence) -> Iterator[Diagnostic]:
    catalogue = evidence.whole.catalogue
    sometimes_out = set[str]().union(*(proof.survivors.left_out for proof in evidence.proofs))
    outcomes = cache(partial(_outcomes, catalogue, sometimes_out))
    for entry, key, written in written_fields(evidence, *_SUSPECT):
        if isinstance(written, _PLAIN) or (isinstance(written, Having) and key != "requires"):
            continue
        is_selecting = key in _SELECTING and not (entry and kind_in(entry) == CHECK)
        told: list[Span] = []
        for term in walk(written):
            if type(term) not in _SUSPECT or any(map(term.span.is_inside, told)):
                continue
            if isinstance(term, terms.Guarded) and entry and entry in catalogue.ratings:
                term = replace(term, guard=substitute(term.guard, "it", entry))
            found = _misread(term, catalogue) or _settled(term, catalogue, outcomes, is_selecting)
            if found and evidence.pack.holds(found.span):
                told.append(found.span if isinstance(term, And | terms.Select) else term.span)
                yield replace(found, severity="warning", entry=entry)


def _misread(term: Term, catalogue: Catalogue) -> Diagnostic | None:
    if isinstance(term, terms.Select):
        term = And(term.span, term.tests)
    if not isinstance(term, And | Or):
        return None
    word = "and" if isinstance(term, And) else "or"
    for at, part in enumerate(term.parts):
        before, after = term.parts[:at], term.parts[at + 1 :]
        if _is_bracketed(part):
            continue
        if after and (found := _after_comparison(part, after[0], word, catalogue)):
            return found
        if before and (found := _before_comparison(before[-1], part, catalogue)):
            return found
        if word == "or" and isinstance(part, Negation) and after and not _is_negative(after[0]):
            return _unbracketed(part, after)
    return None


def _is_bracketed(term: Term) -> bool:
    text = term.span.text
    return text.startswith("(") and text.endswith(")")


def _is_negative(term: Term) -> bool:
    return isinstance(term, Negation) or (isinstance(term, Compare) and term.sign in ("!=", "<", "<="))


def _kind_named(term: Term, catalogue: Catalogue) -> str | None:
    """Returns the kind of the entry, if the term is just an entry's name."""
    named = term.entry if isinstance(term, Having | RatingOf) else term
    return catalogue.entry(named.id).kind if isinstance(named, Reference) and catalogue.holds(named.id) else None


def _after_comparison(first: Term, bare: Term, word: str, catalogue: Catalogue) -> Diagnostic | None:
    """As in `skill = Bow or Axe`."""
    match first:
        case Compare(sign="=" | "!=", right=Reference() as named) | terms.Contains(item=Reference() as named):
            if isinstance(bare, Having) and _kind_named(bare, catalogue) == _kind_named(named, catalogue):
                opening = first.span.text.removesuffix(named.span.text)
                return _bare(bare, first, f"{opening}{bare.span.text}", f"({first.span.text}) {word} {bare.span.text}")
    return None


def _before_comparison(bare: Term, second: Term, catalogue: Catalogue) -> Diagnostic | None:
    """As in `Vigor and Grace >= 3`. Entries of two kinds are seldom meant to share one bound."""
    if not isinstance(bare, Having) or not isinstance(second, Compare) or isinstance(second.right, RatingOf):
        return None
    kind = _kind_named(bare, catalogue)
    if kind is None or kind != _kind_named(second.left, catalogue):
        return None
    ending = second.span.text.removeprefix(second.left.span.text)
    plain = f"{bare.span.text} >= 1" if isinstance(second.left, RatingOf) else f"({second.span.text})"
    return None if ending.split() == [">=", "1"] else _bare(bare, second, bare.span.text + ending, plain)


def _bare(name: Term, comparison: Term, likely: str, plain: str) -> Diagnostic:
    message = f'{name.span.text} stands alone here: it is no part of "{shortened(comparison.span.text)}"'
    help = f"write {likely}; or, if it is meant to stand alone, {plain}"
    return Diagnostic("bare-name", message, name.span, help, fix=Fix(f"Write {likely}", name.span, likely))


def _unbracketed(negation: Negation, others: Sequence[Term]) -> Diagnostic:
    whole, rest = negation.span.to(others[-1].span), others[0].span.to(others[-1].span).text
    neither = f"not ({negation.part.span.text} or {rest})"
    message = f'this "not" covers only {shortened(negation.part.span.text)}'
    help = f"for neither, write {neither}; otherwise ({negation.span.text}) or {rest}"
    return Diagnostic("unbracketed-not", message, whole, help, fix=Fix(f"Write {neither}", whole, neither))


def _settled(
    term: Term, catalogue: Catalogue, outcomes: Callable[[Term], set[bool]], is_selecting: bool
) -> Diagnostic | None:
    """Only what no further content could change counts: a cap that is not reached yet is no mistake."""
    if isinstance(term, terms.Guarded) and outcomes(term.guard) == {False}:
        return Diagnostic("never-true", "this is never true, so nothing is granted", term.guard.span, "loosen it")
    help = _why_always(term, is_selecting)
    may_be_always = isinstance(term, Or | Compare) or (isinstance(term, Having) and _is_rated(term.entry, catalogue))
    if not help and may_be_always and outcomes(term) == {True}:
        help = _range_help(term, catalogue)
    if not help:
        return None
    return Diagnostic("always-true", f"{shortened(term.span.text)} is always true", term.span, help)


def _why_always(term: Term, is_selecting: bool) -> str:
    match term:
        case Having(entry=Reference()) if is_selecting:
            return f"compare a field with it, as in FIELD = {term.span.text}"
        case Compare(sign="=" | ">=" | "<=") | SameText() if term.left == term.right and _is_fixed(term):
            return "it has the same on both sides; for the entry that this is written for, write it.FIELD"
        case Compare(sign=">=", left=terms.Count(), right=terms.Number(value=0)):
            return "write >= 1 to ask for any, or = 0 to ask for none"
        case Or():
            unequal = [sides for sides in map(_unequal, term.parts) if sides]
            if len({left for left, _ in unequal}) < len(set(unequal)):
                return 'nothing can equal both: write "and" in place of "or"'
    return ""


def _is_fixed(term: Term) -> bool:
    """Two rolls may differ though they are written alike, and so may two things that could not be read."""
    return not any(isinstance(part, terms.Dice | terms.Rolled | terms.Unknown) for part in walk(term))


def _unequal(term: Term) -> tuple[Term, Term] | None:
    match term:
        case Compare(sign="!=", left=left, right=right) | Negation(part=SameText(left=left, right=right)):
            return (left, right) if isinstance(right, terms.Constant | Reference) and _is_fixed(left) else None
    return None


def _is_rated(term: Term, catalogue: Catalogue) -> bool:
    return isinstance(term, Reference) and term.id in catalogue.ratings


def _outcomes(catalogue: Catalogue, sometimes_out: set[str], term: Term) -> set[bool]:
    """Returns what a condition on a few named entries can come to. Any other condition can come to either."""
    parts = walk(term)
    ids = list({part.id: None for part in parts if isinstance(part, Reference)})
    is_small = ids and _ABOUT_NAMES.issuperset(map(type, parts)) and all(map(catalogue.holds, ids))
    if not is_small or any(catalogue.kind_of(id).role not in ("option", "rated") for id in ids):
        return {True, False}
    choices = []
    for id in ids:
        lowest, highest = catalogue.ratings.get(id, (0, 1))
        choices.append(sorted({*range(lowest, highest + 1), *([0] if id in sometimes_out else [])}))
    if prod(map(len, choices)) > _MOST_CASES:
        return {True, False}
    found = set()
    for case in product(*choices):
        ratings = dict(zip(ids, case, strict=True))
        character = Character(ratings, [id for id in ids if ratings[id]])
        found.add(bool(Evaluator(catalogue, Someone(character)).evaluate(term)))
        if len(found) == 2:
            break
    return found


def _range_help(term: Term, catalogue: Catalogue) -> str:
    if isinstance(term, Or):
        return 'one side or the other always holds: perhaps "and" was meant'
    rated = next((named for named in references_in(term) if _is_rated(named, catalogue)), None)
    if rated is None:
        return "leave it out"
    lowest, highest = catalogue.ratings[rated.id]
    name = rated.span.text
    return f"{name} runs from {lowest} to {highest}: ask for more, as in {name} >= {lowest + 1}, or leave it out"
