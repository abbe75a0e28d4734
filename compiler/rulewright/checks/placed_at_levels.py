"""Entries offered at a Tech Level where what they need does not exist."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import ranges
from rulewright.checks.blame import causes_of, located
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.entries import Entry
from rulewright.proofs.proof import Proof


@dataclass
class _Offer:
    """How an entry fares at the levels that it states. A family fails at one only if all of its members do."""

    tried: set[int] = field(default_factory=set)
    failed: dict[int, tuple[Entry, Proof]] = field(default_factory=dict)

    @property
    def fails_everywhere(self) -> bool:
        return len(self.failed) == len(self.tried)


@check(Needs.LEVELS, ["partly-unavailable", "unavailable-at-tl"])
def misplaced_at_levels(evidence: Evidence) -> Iterator[Diagnostic]:
    offers = {} if evidence.everything.is_deadlocked else _offers(evidence)
    for offer in offers.values():
        own = [failure for level, failure in offer.failed.items() if not _is_inherited(offer, level, offers, evidence)]
        if own and (found := _diagnostic(*own[0], offer)):
            yield found


def _offers(evidence: Evidence) -> Mapping[str, _Offer]:
    stating = [entry for entry in evidence.whole.entries.values() if entry.levels and not entry.items("settings")]
    offers: dict[str, _Offer] = defaultdict(_Offer)
    for proof in evidence.levels:
        (level,) = proof.survivors.levels or ()
        passed = set()
        for entry in () if proof.is_deadlocked else stating:
            if level in (entry.levels or ()) and entry.id not in evidence.nowhere:
                unit = entry.membership.family if entry.membership else entry.id
                offers[unit].tried.add(level)
                if entry.id in proof.survivors.entries:
                    passed.add(unit)
                else:
                    offers[unit].failed.setdefault(level, (entry, proof))
        for unit in passed:
            offers[unit].failed.pop(level, None)
    return offers


def _is_inherited(offer: _Offer, level: int, offers: Mapping[str, _Offer], evidence: Evidence) -> bool:
    """Whether something further down the chain is reported for this level, and no more mildly."""
    entry, proof = offer.failed[level]
    for cause in causes_of(entry.id, proof):
        other = offers.get(cause)
        is_option = cause in evidence.everything.last.theory.wanted
        is_reported = other and is_option and level in other.failed and other.fails_everywhere >= offer.fails_everywhere
        if is_reported or cause in evidence.nowhere:
            return True
    return False


def _diagnostic(entry: Entry, proof: Proof, offer: _Offer) -> Diagnostic | None:
    role = proof.survivors.catalogue.kind(entry.kind).role
    role = "option" if role == "rated" and "requires" in entry.fields else role
    if role == "built-in" or entry.has_mistake_in("tl") or (role != "option" and not offer.fails_everywhere):
        return None
    name, stated = entry.membership.family_name if entry.membership else entry.name, entry.levels or frozenset()
    links = [Label(entry.fields["tl"].span, f"{name} is offered at TL {ranges(stated)}"), *proof.links(entry.id)]
    message = f"{name} is offered at TL {ranges(offer.failed)}, where what it needs does not exist"
    help = "change its tl, or that of what it needs"
    if not offer.fails_everywhere:
        help = f"write tl: {ranges(stated.difference(offer.failed), '..')}, or make what it needs available there"
    elif role == "option":
        return located("unavailable-at-tl", message, links, entry, help, proof.view)
    return replace(located("partly-unavailable", message, links, entry, help, proof.view), severity="warning")
