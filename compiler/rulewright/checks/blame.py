"""What several checks share: where to point, and what is whose to mend."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence
from rulewright.formulas import logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.logic.theory import Theory
from rulewright.model.entries import Entry, kind_in
from rulewright.model.terms import Count, Or, Reference, Term
from rulewright.model.walking import references_in, skim
from rulewright.proofs.proof import Proof
from rulewright.views.view import View

_MOST_CAUSES = 30


def located(code: str, message: str, links: Sequence[Label], entry: Entry, help: str, view: View) -> Diagnostic:
    """Points at the first link that the author of the pack at hand can change."""
    own = [link for link in links if view.world.pack.holds(link.span)]
    first = next(iter(own or links), Label(entry.span, ""))
    related = tuple(link for link in links if link is not first)
    return Diagnostic(code, message, first.span, help, first.text, related, entry=entry.id)


def not_decided(options: Collection[str], view: View, effort: int) -> Diagnostic:
    first = view.entries[next(iter(options))]
    names = listed(map(view.name, options), "or", most=3)
    message = f"undecided: I could not work out whether any character can take {names}{view.where}"
    help = f"the search stops after {effort:,} dead ends; raise that with --effort, or simplify the rules"
    return Diagnostic("undecided", message, first.span, help, entry=first.id)


def causes_of(id: str, proof: Proof) -> list[str]:
    """Returns the entries, left out too, that one hangs on at any remove."""
    return [cause for cause, _ in islice(proof.view.chain(id), 1, _MOST_CAUSES)]


def own_name_in_requires(option: Entry, theory: Theory) -> Span | None:
    """Returns where an option asks for itself. Standing in its own count is not asking: it just adds nothing."""
    if not option.names_itself or "requires" not in option.fields or option.id in theory.ratings:
        return None
    written = skim(option.fields["requires"])
    counted = {term.span for term in skim(*(term for term in written if isinstance(term, Count))) if _is_a_name(term)}
    others = references_in(*(term for term in written if _is_a_name(term) and term.span not in counted))
    for part in theory.requires[option.id] if any(named.id == option.id for named in others) else ():
        for node, _ in logic.nodes(part.logic):
            place = node.named_at if isinstance(node, logic.Has) and node.option == option.id else None
            if place and place not in counted:
                return place
    return None


def _is_a_name(term: Term) -> bool:
    """Of an entry, or of a family."""
    return isinstance(term, Reference) or (isinstance(term, Or) and not term.is_written)


def named_by(entry: Entry, catalogue: Catalogue, through: str | None = None) -> set[str]:
    """Returns what an entry names at any remove, by way of entries of one kind or of all."""
    found: set[str] = set()
    pending = [entry]
    for one in pending:
        new = sorted(filter(catalogue.holds, one.references - found))
        found.update(new)
        pending += [catalogue.entry(id) for id in new if through in (None, kind_in(id))]
    return found


def to_work_out(kind: str, evidence: Evidence) -> Iterator[tuple[Entry, Catalogue]]:
    """Yields the pack's own entries of a kind, and those that a patch changes, in each view that changes any."""
    for view in (evidence.whole, *evidence.patched_views):
        for entry in view.catalogue.each(kind):
            if entry.amendments or (view is evidence.whole and entry.pack == evidence.pack.id):
                yield entry, view.catalogue
