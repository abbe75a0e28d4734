"""Entries placed in a setting where what they need does not exist."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.checks.blame import causes_of, located
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import traits_of
from rulewright.model.terms import Reference
from rulewright.proofs.proof import Proof


class Promise(NamedTuple):
    entry: str
    at: Reference
    is_included: bool  # by the setting, as opposed to placed there by its own `settings`


@check(Needs.SETTINGS, ["unavailable-in-setting"])
def misplaced_in_setting(evidence: Evidence) -> Iterator[Diagnostic]:
    for proof in () if evidence.everything.is_deadlocked else evidence.settings:
        if proof.is_deadlocked or not proof.survivors.is_as_meant:
            continue
        fallen = broken_promises(proof)
        causes = {id: causes_of(id, proof) for id in fallen if id not in evidence.nowhere}
        followers = defaultdict(list)
        for id, own in causes.items():
            for cause in own:
                followers[cause].append(proof.view.name(id))
        for id, own in causes.items():
            if not any(cause in evidence.nowhere or cause in fallen for cause in own):
                notes = (f"also lost there: {listed(followers[id], most=8)}",) if followers[id] else ()
                yield replace(_diagnostic(fallen[id], proof), notes=notes)


def broken_promises(proof: Proof) -> dict[str, Promise]:
    """Returns what is said to be in a setting but falls out of it. A family is there if any member is."""
    view = proof.survivors
    setting = view.lineage[0]
    promises = [
        Promise(id, home, False)
        for id in view.left_out
        if setting.id in view.everything[id].homes
        for home in view.everything[id].listed("settings")
        if home.id == setting.id
    ]
    promises += [Promise(named.id, named, True) for named in setting.listed("include") if named.id in view.left_out]
    found = {}
    for promise in promises:
        entry = view.everything[promise.entry]
        is_on_purpose = entry.id not in proof.first.view.entries and not view.why_out(entry.id).cause
        has_kin = entry.membership and view.catalogue.members_of(entry.membership.family)
        if not (is_on_purpose or traits_of(entry.kind).roster or (has_kin and not entry.is_named_by(promise.at))):
            found[entry.id] = promise
    return found


def _diagnostic(promise: Promise, proof: Proof) -> Diagnostic:
    view = proof.view
    entry = view.everything[promise.entry]
    placed = Label(promise.at.span, f"{entry.name} is placed in {view.title}")
    links = [placed, *proof.links(entry.id)] if promise.is_included else [*proof.links(entry.id), placed]
    trouble = "nobody there can take it" if entry.id in proof.first.theory.requires else "what it needs is not there"
    mend = f"bring what it needs into {view.title} with include"
    if entry.id in proof.failures and proof.failures[entry.id].form != "follows":
        mend = f"loosen one of these, {mend}"
    help = f"{mend}, or take {entry.name} out of it"
    return located("unavailable-in-setting", f"{placed.text}, but {trouble}", links, entry, help, view)
