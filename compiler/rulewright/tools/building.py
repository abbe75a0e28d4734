"""Decides what a build writes, and where."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.base.english import ranges
from rulewright.bundle.bundler import Bundle, Bundler
from rulewright.bundle.schemas import validate
from rulewright.compile import Game, Progress
from rulewright.emit.bundle_file import bundle_text
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.markdown import Memory, markdown_files
from rulewright.load.output import write_output
from rulewright.tools.lookup import in_each, read_filter
from rulewright.views.selection import ALL, Filter

OUTPUTS = ("bundle", "markdown", "site")
SITE = "site"
_LEVEL_SUFFIX = re.compile(r"(?:^|-)tl-[\d_-]+$")


@dataclass
class Build:
    parts: dict[str, dict[str, str]] = field(default_factory=dict)
    views: dict[str, int] = field(default_factory=dict)  # each view's folder, and how many entries it has
    settings: dict[str, set[str]] = field(
        default_factory=dict
    )  # by pack folder, the folders that its settings would get

    def write(self, out: Path) -> None:
        write_output(out, self.parts, self._is_stale)

    def _is_stale(self, part: str) -> bool:
        """The output for a setting that no longer exists."""
        pack, _, rest = part.partition("/")
        setting = _LEVEL_SUFFIX.sub("", rest.partition("/")[0])
        return (
            pack in self.settings
            and setting not in ("", "all", *self.settings[pack])
            and rest.partition("/")[0] not in self.settings[pack]
        )


def plan_build(
    games: Sequence[Game],
    setting: str | None,
    levels: str | None,
    outputs: Sequence[str] = OUTPUTS,
    progress: Progress = lambda _: None,
) -> Build:
    build = Build()
    sites = {}
    for game, asked in in_each(games, lambda game: (game, read_filter(setting, levels, game))):
        pack = safe_name(game.world.pack.id, (SITE,))
        bundler = Bundler(game.prover)
        build.settings[pack] = set(_setting_folders(game).values())
        progress(f"bundling {pack}")
        bundles = {filter: bundler.bundle(filter) for filter in ([asked] if asked != ALL else _usual_views(game))}
        if "bundle" in outputs:
            validate(bundles.values())
        written: dict[int, str] = {}
        memory = Memory()
        for filter, bundle in bundles.items():
            folder = view_folder(game, filter)
            progress(f"writing {folder}")
            build.views[folder] = len(bundle["entries"])
            if "bundle" in outputs:
                build.parts[f"{folder}/bundle"] = {f"{folder}/bundle.json": bundle_text(bundle, written)}
            if "markdown" in outputs:
                build.parts[f"{folder}/markdown"] = {
                    f"{folder}/markdown/{path}": text for path, text in markdown_files(bundle, memory).items()
                }
        if SITE in outputs:
            sites[pack] = _site_bundles(game, bundles, bundler.bundle) if asked == ALL else list(bundles.values())
    if sites:
        from rulewright.emit.site.pages import site_files

        progress("writing the site")
        build.parts[SITE] = {f"{SITE}/{path}": text for path, text in site_files(sites).items()}
    return build


def view_folder(game: Game, filter: Filter) -> str:
    setting = _setting_folders(game)[filter.setting] if filter.setting else ""
    levels = f"tl-{ranges(filter.levels).replace(', ', '_')}" if filter.levels else ""
    return f"{safe_name(game.world.pack.id, (SITE,))}/{'-'.join(part for part in (setting, levels) if part) or 'all'}"


def _usual_views(game: Game) -> list[Filter]:
    own = [filter for filter in game.settings if filter.setting in game.world.pack.entries]
    return [ALL, *(own or game.settings)]


def _setting_folders(game: Game) -> dict[str, str]:
    ids = game.world.catalogue.of_kind("setting")
    slugs = (id.rpartition(".")[2] for id in ids)
    return entry_names(ids, {"all", *(slug for slug in slugs if re.fullmatch(r"tl-[\d-]+", slug))})


def _site_bundles(game: Game, made: dict[Filter, Bundle], bundle: Callable[[Filter], Bundle]) -> list[Bundle]:
    """`all` first, then every view that a reader can choose: the settings, each TL, and up to each TL."""
    levels = tuple(game.world.pack.levels)
    up_to = [Filter(levels=levels[: count + 1]) for count in range(1, len(game.levels))]
    return [made.get(filter) or bundle(filter) for filter in (ALL, *game.settings, *game.levels, *up_to)]
