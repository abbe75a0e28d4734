"""Entries offered in a setting, or at a Tech Level, where what they need does not exist."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import ranges
from rulewright.base.source import Span
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, is_unknown
from rulewright.proofs.prover import Proof
from rulewright.proofs.unobtainable import is_unsound, located
from rulewright.views.view import View

_MOST_LINKS = 30


def misplaced_in_setting(proof: Proof, nowhere: Collection[str]) -> Iterator[Diagnostic]:
    setting = proof.theory.view.filter.setting
    if not setting or proof.deadlock is not None or is_unsound(proof.theory.view):
        return
    survivors = proof.survivors
    promised: dict[str, Span] = {}
    for id in survivors.left_out:
        if "settings" in (fields := survivors.everything[id].fields):
            promised |= {id: item.span for item in fields["settings"].parts if item.value == setting}
    promised |= {
        item.value: item.span
        for item in survivors.everything[setting].items("include")
        if item.value in survivors.left_out
    }
    # What a setting excludes by itself is out on purpose.
    fallen = [id for id in promised if id in proof.theory.view.entries or survivors.left_out[id].cause]
    fallen = _whole_families(fallen, survivors, promised)
    for id in fallen:
        view, entry = proof.view, survivors.everything[id]
        chain = list(islice(view.chain(id), _MOST_LINKS))
        if (
            entry.kind != "character"
            and id not in nowhere
            and not any(cause in nowhere or cause in fallen for cause, _ in chain[1:])
        ):
            links = [*proof.links(id), Label(promised[id], f"{entry.name} is placed in {view.title}")]
            help = f"bring what it needs into {view.title} with include, or take {entry.name} out of it"
            is_included = promised[id] in (item.span for item in survivors.everything[setting].items("include"))
            message = f"{entry.name} is placed in {view.title}, but {'nobody there can take it' if id in proof.theory.requires else 'what it needs is not there'}"
            yield located(
                "unavailable-in-setting", message, [links[-1], *links[:-1]] if is_included else links, entry, help, view
            )


def _whole_families(fallen: list[str], view: View, promised: Mapping[str, Span]) -> dict[str, None]:
    """A family that is named as a whole is there if any member is."""
    there = {entry.membership.family for entry in view.entries.values() if entry.membership} if fallen else set()

    def is_excused(entry: Entry) -> bool:
        if not entry.membership or entry.membership.family not in there:
            return False
        is_named = promised[entry.id].text.rstrip("\"'").endswith((")", entry.id.rpartition(".")[2]))
        return not is_named

    return {id: None for id in fallen if not is_excused(view.everything[id])}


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
