"""Compiles the packs as they were at an earlier commit."""

import os
from collections.abc import Sequence
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.frozen import frozen
from rulewright.compile import Compilation, compile_packs
from rulewright.game import Game
from rulewright.load import locate
from rulewright.load.git import content_at, repository_of
from rulewright.load.packs import manifest_at


@frozen()
class Base:
    ref: str
    games: dict[str, Game]  # by pack id
    diagnostics: list[Diagnostic]
    repository: Path
    copy: Path  # where its files were laid out


def compile_base(ref: str, paths: Sequence[str], now: Sequence[Game], effort: int, checked: bool) -> Base:
    roots = [root for path in paths for root in locate.pack_roots(path)]
    repository = repository_of(next(filter(locate.checkout_of, roots), roots[0]))
    outside = [root for root in roots if not root.resolve().is_relative_to(repository)]
    with content_at(ref, repository) as copy:
        ids = {root: _id_at(root) for root in locate.packs_below(copy, nested=True)}
        in_place = _in_copy(roots, repository, copy)
        # A pack that is gone from a folder of packs counts too: its removal is the largest change of all.
        folders = _in_copy([Path(path) for path in paths if not locate.manifest_in(Path(path))], repository, copy)
        wanted = [root for root in ids if root in in_place or any(map(root.is_relative_to, folders))]
        # Packs are matched by id, so one that was moved is still compared with itself.
        for game in now:
            if game.world.pack.id not in [ids[root] for root in wanted]:
                wanted += [root for root, id in ids.items() if id == game.world.pack.id][:1]
        then = compile_packs([*wanted, *outside], effort, checked=checked) if wanted else Compilation([], [])
    return Base(ref, {game.world.pack.id: game for game in then.games}, then.diagnostics, repository, copy)


def _id_at(root: Path) -> str | None:
    manifest = manifest_at(root, {}).value
    return manifest.id if manifest else None


def _in_copy(folders: Sequence[Path], repository: Path, copy: Path) -> list[Path]:
    """Returns where those of the folders that are in the repository lie in the copy."""
    real = [Path(os.path.realpath(folder)) for folder in folders]
    return [copy / folder.relative_to(repository) for folder in real if folder.is_relative_to(repository)]
