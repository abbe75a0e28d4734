"""Compiles the packs as they were at an earlier commit."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic
from rulewright.compile import Compilation, Game, compile_packs
from rulewright.load import locate
from rulewright.load.git import content_at, repository_of
from rulewright.load.packs import manifest_at


@dataclass(frozen=True)
class Base:
    ref: str
    games: dict[str, Game]  # by pack id
    diagnostics: list[Diagnostic]
    repository: Path
    copy: Path  # where its files were laid out


def compile_base(ref: str, paths: Sequence[str], now: Sequence[Game], effort: int, checked: bool) -> Base:
    """Packs are matched by id, so one that was moved is still compared with itself."""
    roots = [root for path in paths for root in locate.pack_roots(path)]
    repository = repository_of(next((root for root in roots if locate.checkout_of(root)), roots[0]))
    ids = {game.world.pack.id for game in now}
    asked = [Path(os.path.realpath(path)) for path in paths]
    with content_at(ref, repository) as top:
        manifests = {root: manifest_at(root, {}).value for root in locate.packs_below(top, nested=True)}
        found = {root: manifest and manifest.id for root, manifest in manifests.items()}
        in_place = [
            top / root.resolve().relative_to(repository) for root in roots if root.resolve().is_relative_to(repository)
        ]
        # A pack that is gone from a folder of packs counts too: its removal is the largest change of all.
        below = [
            top / path.relative_to(repository)
            for path in asked
            if path.is_relative_to(repository) and not locate.manifest_in(path)
        ]
        wanted = [root for root in found if root in in_place or any(map(root.is_relative_to, below))]
        wanted += [root for root, id in found.items() if id in ids and id not in {found[other] for other in wanted}]
        outside = [root for root in roots if not root.resolve().is_relative_to(repository)]
        then = compile_packs([*wanted, *outside], effort, checked=checked) if wanted else Compilation([], [])
    return Base(ref, {game.world.pack.id: game for game in then.games}, then.diagnostics, repository, top)
