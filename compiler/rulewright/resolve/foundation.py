"""The packs that others are built on and that nobody is editing. They are resolved once, and kept on disk."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rulewright.base import cache
from rulewright.base.diagnostics import Outcome
from rulewright.base.memo import Memo
from rulewright.base.resources import shipped
from rulewright.load.packs import LoadedPack
from rulewright.resolve.pack import Resolved, resolve_pack


@dataclass(frozen=True)
class _Foundation:
    key: str  # of the content of all their files
    packs: Sequence[LoadedPack] = field(compare=False)


def resolve_foundation(packs: Sequence[LoadedPack], memo: Memo) -> dict[LoadedPack, Outcome[Resolved]]:
    """They are kept in one piece, since they share their kinds and entries."""
    steady: list[LoadedPack] = []
    for pack in packs if memo.is_on and cache.is_on() else ():
        is_at_rest = not pack.is_asked_for or pack.manifest.root.is_relative_to(shipped("content"))
        if is_at_rest and all(needed in steady for needed in pack.needs):
            steady.append(pack)
    if not steady:
        return {}
    outcomes = memo.call(_kept, _Foundation(cache.key_for(steady), steady), memo)
    # Which pictures they name is known only once they are resolved.
    sought = [(resolved.names, one) for resolved, _ in outcomes for one in resolved.pictures]
    now = [names.picture(one.folder, one.written) for names, one in sought]
    if now != [one.found for _, one in sought]:
        outcomes = memo.call(_kept, _Foundation(cache.key_for(steady, repr(now)), steady), memo)
    return dict(zip(steady, outcomes, strict=True))


def _kept(foundation: _Foundation, memo: Memo) -> list[Outcome[Resolved]]:
    outcomes: list[Outcome[Resolved]] | None = cache.fetch(foundation.key)
    if outcomes is None:
        done: dict[LoadedPack, Outcome[Resolved]] = {}
        for pack in foundation.packs:
            resolved, faults = resolve_pack(pack, [done[needed].value for needed in pack.needs], memo.between_runs)
            done[pack] = Outcome(resolved if pack.is_asked_for else replace(resolved, uses=()), faults)
        outcomes = list(done.values())
        cache.store(foundation.key, outcomes)
    return outcomes
