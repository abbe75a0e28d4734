"""The Python API. It takes and gives plain data, in the formats that the commands print and write."""

import json
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from rulewright.base.diagnostics import UsageError
from rulewright.base.memo import Memo
from rulewright.bundle.bundler import Bundler
from rulewright.bundle.schemas import validate
from rulewright.compile import Compilation, compile_packs
from rulewright.emit.diagnostics_data import as_json
from rulewright.model.bundle.as_json import json_text
from rulewright.tools.building import OUTPUTS, plan_build
from rulewright.tools.lookup import widest_game

__all__ = ["ContentError", "UsageError", "build", "check", "make_bundle"]
AnyPath = str | PathLike[str]


class ContentError(Exception):
    """The content has errors. `diagnostics` is what `check` would return."""

    def __init__(self, diagnostics: list[dict[str, Any]]) -> None:
        super().__init__(next(found["message"] for found in diagnostics if found["severity"] == "error"))
        self.diagnostics = diagnostics


def check(*paths: AnyPath) -> list[dict[str, Any]]:
    """The diagnostics, as `check --format json` prints them."""
    return list(as_json(_compile(paths).diagnostics)["diagnostics"])


def make_bundle(
    *paths: AnyPath, setting: str | None = None, tl: int | str | None = None, gm: bool = False
) -> dict[str, Any]:
    """The bundle of one view, of the pack that needs all the others given."""
    game, filter = widest_game(_sound(paths).games, setting, None if tl is None else str(tl))
    bundle = Bundler(game.prover, is_for_players=not gm).bundle(filter)
    validate([bundle], Memo())
    return dict(json.loads(json_text(bundle)))


def build(
    *paths: AnyPath,
    out: AnyPath = "build",
    setting: str | None = None,
    tl: int | str | None = None,
    only: str | None = None,
    gm: bool = False,
) -> None:
    """Does what the command does."""
    if only not in (None, *OUTPUTS):
        raise UsageError(f"only is one of {', '.join(OUTPUTS)}")
    levels, outputs = None if tl is None else str(tl), [only] if only else OUTPUTS
    plan_build(_sound(paths).games, setting, levels, outputs, gm=gm).write(Path(out))


def _compile(paths: tuple[AnyPath, ...]) -> Compilation:
    return compile_packs([fspath(path) for path in paths] or ["."])


def _sound(paths: tuple[AnyPath, ...]) -> Compilation:
    compilation = _compile(paths)
    if compilation.has_errors:
        raise ContentError(as_json(compilation.diagnostics)["diagnostics"])
    return compilation
