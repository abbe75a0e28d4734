"""Decides what a build writes, and where."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulewright.base.english import ranges
from rulewright.base.memo import Memo
from rulewright.bundle.bundler import Bundler
from rulewright.bundle.schemas import validate
from rulewright.compile import Progress, unwatched
from rulewright.emit.bundle_file import bundle_file
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.markdown import markdown_files
from rulewright.emit.on_demand import Makers, OnDemand
from rulewright.emit.pictures import picture_files
from rulewright.game import Game
from rulewright.load.output import write_output
from rulewright.model.builtin import SETTING
from rulewright.model.bundle.whole import Bundle
from rulewright.tools.lookup import in_each, read_filter
from rulewright.views.selection import ALL, Filter

OUTPUTS = ("bundle", "markdown", "site")
SITE = "site"
_GM_MARK = " for the game master"  # in the ledger, so that a build for players can remove all such parts
_LEVEL_SUFFIX = re.compile(r"(?:^|-)tl-[\d_-]+$")
Parts = dict[str, Mapping[str, str | bytes]]


class _Bundled(NamedTuple):
    game: Game
    bundler: Bundler
    bundles: dict[Filter, Bundle]


@dataclass
class Build:
    parts: Parts = field(default_factory=dict)
    views: dict[str, int] = field(default_factory=dict)  # each view's folder, and how many entries it has
    settings: dict[str, set[str]] = field(default_factory=dict)  # by pack folder, those that its settings would get
    gm: bool = False

    def write(self, out: Path) -> list[str]:
        """Returns the paths of what earlier builds wrote there, and this one leaves as it is."""
        mark = _GM_MARK if self.gm else ""
        staying: list[str] = []

        def is_stale(part: str) -> bool:
            if self._is_stale(part):
                return True
            staying.append(part.removesuffix(_GM_MARK))
            return False

        write_output(out, {part + mark: files for part, files in self.parts.items()}, is_stale)
        built = [part for part in staying if part == SITE or part.endswith(("/bundle", "/markdown"))]
        return [f"{part}.json" if part.endswith("/bundle") else part for part in built]

    def _is_stale(self, part: str) -> bool:
        """Whether a part is the output for a setting that no longer exists, or for the wrong readers."""
        if part in self.parts or (part.endswith(_GM_MARK) and not self.gm):
            return True
        pack, _, rest = part.partition("/")
        if pack not in self.settings:
            return False
        view = rest.partition("/")[0]
        without_levels = _LEVEL_SUFFIX.sub("", view)
        return {view, without_levels}.isdisjoint({"", "all", *self.settings[pack]})


def plan_build(
    games: Sequence[Game],
    setting: str | None,
    levels: str | None,
    outputs: Sequence[str] = OUTPUTS,
    progress: Progress = lambda _: None,
    gm: bool = False,
) -> Build:
    build = Build(gm=gm)
    bundled = _bundled(games, setting, levels, progress, gm)
    for game, bundler, bundles in bundled:
        build.settings[_pack_folder(game)] = {
            _setting_folders(game)[one.setting or ""] for one in bundler.views.settings
        }
        build.views |= {view_folder(game, filter): len(bundle.entries) for filter, bundle in bundles.items()}
    progress("writing")
    memo = games[0].prover.workspace.memo
    if SITE in outputs:
        build.parts[SITE] = _below(SITE, _site(bundled, memo).makers)
    build.parts |= _documents(bundled, outputs, memo)
    return build


def plan_site(games: Sequence[Game], setting: str | None, levels: str | None, gm: bool) -> Mapping[str, str | bytes]:
    """Returns the site's files by path. Each is made when it is read."""
    return _site(_bundled(games, setting, levels, unwatched, gm), Memo())


def _bundled(
    games: Sequence[Game], setting: str | None, levels: str | None, progress: Progress, gm: bool
) -> list[_Bundled]:
    bundled = []
    for game, asked in in_each(games, lambda game: (game, read_filter(setting, levels, game))):
        progress(f"bundling {game.world.pack.id}")
        bundler = Bundler(game.prover, is_for_players=not gm)
        bundles = {filter: bundler.bundle(filter) for filter in ([asked] if asked != ALL else _usual_views(bundler))}
        bundled.append(_Bundled(game, bundler, bundles))
    return bundled


def _documents(bundled: Sequence[_Bundled], outputs: Sequence[str], memo: Memo) -> Parts:
    parts: Parts = {}
    for game, _, bundles in bundled:
        if "bundle" in outputs:
            validate(bundles.values(), memo)
        for filter, bundle in bundles.items():
            folder = view_folder(game, filter)
            pictures = {path: partial(bytes, data) for path, data in picture_files([bundle]).items()}
            if "bundle" in outputs:
                files: Makers = {"bundle.json": partial(bundle_file, bundle, memo)}
                parts[f"{folder}/bundle"] = _below(folder, files | pictures)
            if "markdown" in outputs:
                parts[f"{folder}/markdown"] = _below(f"{folder}/markdown", markdown_files(bundle, memo) | pictures)
    return parts


def _below(folder: str, files: Makers) -> OnDemand:
    return OnDemand({f"{folder}/{path}": make for path, make in files.items()})


def _site(bundled: Sequence[_Bundled], memo: Memo) -> OnDemand:
    from rulewright.bundle.builder.groundwork import builder_of
    from rulewright.emit.site.pages import site_files

    builders = {_pack_folder(game): builder_of(bundler, next(iter(made)).levels) for game, bundler, made in bundled}
    return site_files({_pack_folder(one.game): _site_bundles(*one) for one in bundled}, builders, memo)


def _pack_folder(game: Game) -> str:
    return safe_name(game.world.pack.id, (SITE,))


def view_folder(game: Game, filter: Filter) -> str:
    setting = _setting_folders(game)[filter.setting] if filter.setting else ""
    levels = f"tl-{ranges(filter.levels).replace(', ', '_')}" if filter.levels else ""
    return f"{_pack_folder(game)}/{'-'.join(part for part in (setting, levels) if part) or 'all'}"


def _usual_views(bundler: Bundler) -> list[Filter]:
    settings = bundler.views.settings
    own = [filter for filter in settings if filter.setting in bundler.prover.world.pack.entries]
    return [ALL, *(own or settings)]


def _setting_folders(game: Game) -> dict[str, str]:
    ids = game.world.catalogue.of_kind(SETTING)
    slugs = (id.rpartition(".")[2] for id in ids)
    return entry_names(ids, {"all", *(slug for slug in slugs if re.fullmatch(r"tl-[\d-]+", slug))})


def _site_bundles(game: Game, bundler: Bundler, made: dict[Filter, Bundle]) -> list[Bundle]:
    """Returns `all`, then every view that a reader can choose: the settings, each TL, and up to each TL."""
    if ALL not in made:
        return list(made.values())
    levels = tuple(game.world.pack.levels)
    up_to = [Filter(levels=levels[: count + 1]) for count in range(1, len(game.prover.levels))]
    return [
        made.get(filter) or bundler.bundle(filter)
        for filter in (ALL, *bundler.views.settings, *game.prover.levels, *up_to)
    ]
