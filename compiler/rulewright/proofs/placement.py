"""Entries offered in a setting, or at a Tech Level, where what they need does not exist."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import ranges
from rulewright.base.source import Span
from rulewright.model.terms import Op, is_unknown, walk
from rulewright.proofs.prover import Proof
from rulewright.proofs.unobtainable import is_unsound, located

_MOST_LINKS = 30


def misplaced_in_setting(proof: Proof, nowhere: Collection[str]) -> Iterator[Diagnostic]:
    setting = proof.theory.view.filter.setting
    if not setting or proof.deadlock is not None or is_unsound(proof.theory.view):
        return
    fallen = _promised_but_out(proof, setting)
    for id, (promise, is_included) in fallen.items():
        view = proof.view
        entry = view.everything[id]
        causes = [cause for cause, _ in islice(view.chain(id), 1, _MOST_LINKS)]
        if id not in nowhere and not any(cause in nowhere or cause in fallen for cause in causes):
            placed = Label(promise, f"{entry.name} is placed in {view.title}")
            links = [placed, *proof.links(id)] if is_included else [*proof.links(id), placed]
            trouble = "nobody there can take it" if id in proof.theory.requires else "what it needs is not there"
            help = f"bring what it needs into {view.title} with include, or take {entry.name} out of it"
            yield located("unavailable-in-setting", f"{placed.text}, but {trouble}", links, entry, help, view)


def _promised_but_out(proof: Proof, setting: str) -> dict[str, tuple[Span, bool]]:
    """Each with where it is promised, and whether by `include`. A family is there if any member is."""
    view = proof.survivors
    families = {entry.membership.family for entry in view.entries.values() if entry.membership}
    promises = [
        (id, item, False)
        for id in view.left_out
        for item in view.everything[id].items("settings")
        if item.value == setting
    ]
    promises += [
        (item.value, item, True) for item in view.everything[setting].items("include") if item.value in view.left_out
    ]
    found = {}
    for id, item, is_included in promises:
        entry = view.everything[id]
        is_on_purpose = id not in proof.theory.view.entries and not view.left_out[id].cause
        has_kin = entry.membership and entry.membership.family in families and not entry.is_named_by(item)
        if entry.kind != "character" and not is_on_purpose and not has_kin:
            found[id] = item.span, is_included
    return found


def lost_to_patches(proof: Proof, everything: Proof) -> Iterator[Diagnostic]:
    """A setting may rule an option out, but a patch that ties one in a knot is more likely a slip."""
    view = proof.theory.view
    if view.everything is view.world.entries or proof.deadlock is not None or not proof.verdicts.impossible:
        return
    lineage = view.world.lineage(view.filter.setting)
    patched = {term.span for id in lineage for step in view.world.steps.get(id, ()) for term in walk(step.edit.value)}
    promised = _promised_but_out(proof, lineage[0])
    for option, failure in proof.failures.items():
        is_knot = failure.form in ("cycle", "excluded", "negated") and any(
            link.span in patched for link in failure.links
        )
        if is_knot and everything.is_obtainable(option) and option not in promised:
            links = sorted(failure.links, key=lambda link: link.span not in patched)
            message = f"a patch leaves nobody in {view.title} able to take {view.name(option)}"
            found = located(
                "lost-in-setting", message, links, view.entries[option], "mend the patch, or exclude it", view
            )
            yield replace(found, severity="warning")


def misplaced_at_levels(proofs: Sequence[Proof], nowhere: Collection[str]) -> Iterator[Diagnostic]:
    """`proofs` are those of the single Tech Levels."""
    tried: dict[str, set[int]] = defaultdict(set)
    failed: dict[str, dict[int, tuple[str, Proof]]] = defaultdict(dict)
    for proof in (proof for proof in proofs if proof.deadlock is None):
        view = proof.survivors
        (level,) = view.levels or ()
        passed = set()
        for id, entry in view.everything.items():
            if entry.levels and level in entry.levels and not entry.items("settings") and id not in nowhere:
                unit = entry.membership.family if entry.membership else id
                tried[unit].add(level)
                if id in view.entries:
                    passed.add(unit)
                else:
                    failed[unit].setdefault(level, (id, proof))
        for unit in passed & failed.keys():
            failed[unit].pop(level, None)
    is_total = {unit: len(failures) == len(tried[unit]) for unit, failures in failed.items()}
    for unit, failures in failed.items():
        own = {
            level: at
            for level, at in failures.items()
            if not _is_inherited(*at, level, is_total[unit], failed, is_total, nowhere)
        }
        if own and (found := _at_levels(own, list(failures), is_total[unit])):
            yield found


def _is_inherited(
    id: str,
    proof: Proof,
    level: int,
    is_error: bool,
    failed: Mapping[str, Collection[int]],
    is_total: Mapping[str, bool],
    nowhere: Collection[str],
) -> bool:
    """Whether something further down the chain is reported for this level, and no more mildly."""
    kinds, entries = proof.theory.view.world.pack.kinds, proof.theory.view.everything
    for cause, _ in islice(proof.view.chain(id), 1, _MOST_LINKS):
        is_reported = level in failed.get(cause, ()) and kinds[entries[cause].kind].role == "option"
        if cause in nowhere or (is_reported and (is_total[cause] or not is_error)):
            return True
    return False


def _at_levels(own: Mapping[int, tuple[str, Proof]], levels: list[int], is_total: bool) -> Diagnostic | None:
    id, proof = next(iter(own.values()))
    view = proof.view
    entry = view.everything[id]
    role = view.world.pack.kinds[entry.kind].role
    if (
        (role != "option" and not is_total)
        or role == "built-in"
        or (Op.UNKNOWN in entry.ops and is_unknown(entry.fields["tl"]))
    ):
        return None
    name = entry.membership.family_name if entry.membership else entry.name
    links = [Label(entry.fields["tl"].span, f"{name} is offered at TL {entry.levels_text}"), *proof.links(id)]
    working = ranges((entry.levels or frozenset()) - set(levels), "..")
    help = (
        f"write tl: {working}, or make what it needs available there"
        if not is_total
        else "change its tl, or that of what it needs"
    )
    message = f"{name} is offered at TL {ranges(levels)}, where what it needs does not exist"
    if is_total and role == "option":
        return located("unavailable-at-tl", message, links, entry, help, view)
    return replace(located("partly-unavailable", message, links, entry, help, view), severity="warning")
