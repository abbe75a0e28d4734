"""An `or` between two names of one kind, which an `and` beside it pulls apart."""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import shortened
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_terms
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.terms import And, Having, Or, Reference, Term


@check(Needs.ALL, ["unbracketed-or"])
def unbracketed_or(evidence: Evidence) -> Iterator[Diagnostic]:
    """`A and B or C and D` reads as it is worked out, so only a single `and` group is suspect."""
    catalogue = evidence.whole.catalogue
    for entry, _, term in written_terms(evidence, Or):
        if not isinstance(term, Or) or sum(isinstance(part, And) for part in term.parts) != 1:
            continue
        for left, right in pairwise(term.parts):
            if _is_open(right) and isinstance(right, And) and _are_alike(left, right.parts[0], catalogue):
                yield _warning(term, right, term.parts[0], right.parts[0], entry)
            elif _is_open(left) and isinstance(left, And) and _are_alike(left.parts[-1], right, catalogue):
                yield _warning(term, left, left.parts[-1], term.parts[-1], entry)


def _is_open(term: Term) -> bool:
    return not (term.span.text.startswith("(") and term.span.text.endswith(")"))


def _are_alike(one: Term, other: Term, catalogue: Catalogue) -> bool:
    match one, other:
        case Having(entry=Reference(id=first)), Having(entry=Reference(id=second)):
            return all(map(catalogue.holds, (first, second))) and catalogue.kind_of(first) is catalogue.kind_of(second)
    return False


def _warning(whole: Or, joined: And, first: Term, last: Term, entry: str | None) -> Diagnostic:
    message = f'"and" is worked out before "or", so this means {shortened(_bracketed(whole, joined, joined))}'
    help = f"write {_bracketed(whole, first, last)}; or, if that is what you mean, {_bracketed(whole, joined, joined)}"
    return Diagnostic("unbracketed-or", message, whole.span, help, severity="warning", entry=entry)


def _bracketed(whole: Or, first: Term, last: Term) -> str:
    """Returns the condition with brackets from one of its parts to another."""
    text, start, end = whole.span.source.text, first.span.start, last.span.end
    before, after = text[whole.parts[0].span.start : start], text[end : whole.parts[-1].span.end]
    return " ".join(f"{before}({text[start:end]}){after}".split())
