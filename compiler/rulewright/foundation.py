"""The packs that others are built on and that nobody is editing. What is made of them alone is kept on disk."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import NamedTuple

from rulewright.base import cache
from rulewright.base.diagnostics import Outcome
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo, Results
from rulewright.base.resources import shipped
from rulewright.load.packs import LoadedPack
from rulewright.logic.grounding import make_theory
from rulewright.model.packs import Pack
from rulewright.proofs.prover import Prover, Workspace
from rulewright.resolve.pack import Resolved, resolve_pack
from rulewright.views.selection import ALL
from rulewright.views.view import make_view
from rulewright.views.world import assemble


@frozen()
class _Foundation:
    key: str  # of the content of all their files
    packs: Sequence[LoadedPack] = field(compare=False)


class _Laid(NamedTuple):
    outcomes: list[Outcome[Resolved]]  # one for each pack
    results: Results  # of making their views, most of which stand in the views of a pack that needs them


def resolve_foundation(packs: Sequence[LoadedPack], memo: Memo) -> dict[LoadedPack, Outcome[Resolved]]:
    """They are kept in one piece, since they share their kinds and entries."""
    steady: list[LoadedPack] = []
    for pack in packs if memo.is_on and cache.is_on() else ():
        # In a checkout even a shipped pack is edited, and a memo that lasts serves that better.
        is_at_rest = not pack.is_asked_for or (memo.is_for_one_run and _is_shipped(pack))
        if is_at_rest and all(needed in steady for needed in pack.needs):
            steady.append(pack)
    if not steady:
        return {}
    contents = [tuple(vars(replace(pack, needs=())).values()) for pack in steady]  # what each needs is among them
    key = memo.call(cache.key_for, *contents)
    outcomes = memo.call(_kept, _Foundation(key, steady), memo)
    # Which pictures they name is known only once they are resolved.
    sought = [(resolved.names, one) for resolved, _ in outcomes for one in resolved.pictures]
    now = [names.picture(one.folder, one.written) for names, one in sought]
    if now != [one.found for _, one in sought]:
        outcomes = memo.call(_kept, _Foundation(cache.key_for(key, now), steady), memo)
    return dict(zip(steady, outcomes, strict=True))


def _is_shipped(pack: LoadedPack) -> bool:
    return pack.manifest.root.is_relative_to(shipped("content"))


def _kept(foundation: _Foundation, memo: Memo) -> list[Outcome[Resolved]]:
    laid: _Laid | None = cache.fetch(foundation.key)
    if laid is None:
        laid = _lay(foundation.packs, memo)
        cache.store(foundation.key, laid)
    memo.adopt(laid.results)
    return laid.outcomes


def _lay(packs: Sequence[LoadedPack], memo: Memo) -> _Laid:
    done: dict[LoadedPack, Outcome[Resolved]] = {}
    own = Memo()  # so that nothing of the packs that are being edited gets in
    for pack in packs:
        reading = Memo(is_on=False) if _is_shipped(pack) else memo.between_runs  # which pays only if it is edited
        resolved, faults = resolve_pack(pack, [done[needed].value for needed in pack.needs], reading)
        done[pack] = Outcome(resolved if pack.is_asked_for else replace(resolved, uses=()), faults)
        if not pack.needs:  # a game; what the packs on top of it add is little
            _make_views(resolved.pack, own)
    return _Laid(list(done.values()), own.results())


def _make_views(pack: Pack, memo: Memo) -> None:
    """Goes as far as each view's theory. Any option that another pack adds would have it proved again."""
    world = assemble(pack, memo).value
    prover = Prover(world, Workspace(memo=memo))
    for filter in (ALL, *prover.settings, *prover.levels):
        catalogue = make_view(world, filter).value.catalogue
        make_theory(catalogue, filter.setting is not None, frozenset(), memo)
