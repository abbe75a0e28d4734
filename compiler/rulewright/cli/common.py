"""What the commands share: compiling the paths given, and care over what is written."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, UsageError
from rulewright.base.resources import PACKAGE
from rulewright.base.source import shown_path
from rulewright.cli import progress, terminal
from rulewright.compile import Compilation, compile_packs
from rulewright.game import Game, as_disagreements, together
from rulewright.model.builtin import SETTING
from rulewright.proofs.prover import Workspace
from rulewright.tools.lookup import find_entries, in_each


def effort(arguments: Namespace) -> int:
    given: int | None = getattr(arguments, "effort", None)
    if given is not None and given < 1:
        raise UsageError("--effort takes a number from 1 up")
    return given or limits.SOLVER_CONFLICTS


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        how = (
            f"Install Rulewright again with [{extra}] after its name, or add the package: "
            f"pipx inject rulewright {module}, or pip install {module}."
        )
        raise UsageError(f"this needs the extra {extra}, which is not installed\n{how}")


def refuse_shipped(paths: Iterable[Path]) -> None:
    if any(path.is_relative_to(PACKAGE) for path in paths):
        raise UsageError(
            "a shipped pack cannot be changed\nStart a pack of your own on top of it, with rulewright init."
        )


def refuse_overwriting(paths: Iterable[Path], is_forced: bool) -> None:
    if not is_forced and (existing := next(filter(os.path.lexists, paths), None)):
        raise UsageError(
            f"{shown_path(existing)} exists already\nReplace it with --force, or choose another name with --out."
        )


def compiled(
    arguments: Namespace,
    checked: bool = True,
    paths: Sequence[str] | None = None,
    will_try_edits: bool = False,
    workspace: Workspace | None = None,
) -> Compilation:
    compilation = compile_packs(
        (arguments.paths if paths is None else paths) or ["."],
        effort(arguments),
        progress=progress.tell,
        checked=checked,
        will_try_edits=will_try_edits,
        workspace=workspace,
    )
    progress.tell()
    return compilation


def readable(arguments: Namespace, paths: Sequence[str] | None = None, will_try_edits: bool = False) -> list[Game]:
    """For the commands that only look: the content has to make sense, but need not pass every check."""
    return _without_errors(compiled(arguments, checked=False, paths=paths, will_try_edits=will_try_edits))


def as_one(games: Sequence[Game], setting: str | None) -> Sequence[Game]:
    """Returns the packs as one that needs them all, if there can be one, and tells of patches that disagree in it."""
    wanted = _settings_named(setting, games)
    ordered = sorted(games, key=lambda game: not wanted.isdisjoint(game.world.pack.entries))
    joined, faults = together(ordered)
    for game in joined:
        for id in wanted.intersection(game.world.entries):
            faults = [*faults, *as_disagreements(game.world.stock_of(id).diagnostics)]
    terminal.show_diagnostics(faults, sys.stderr)
    progress.tell()
    return joined


def _settings_named(name: str | None, games: Sequence[Game]) -> set[str]:
    try:
        return (
            {id for ids in in_each(games, lambda game: find_entries(name, game, SETTING)) for id in ids}
            if name
            else set()
        )
    except UsageError:
        return set()  # whoever reads the view's name next says what is wrong with it


def sound(arguments: Namespace) -> list[Game]:
    return _without_errors(compiled(arguments))


def _without_errors(compilation: Compilation) -> list[Game]:
    if errors := [found for found in compilation.diagnostics if found.severity == "error"]:
        terminal.show_diagnostics(errors, sys.stderr)
        terminal.say_aside(f"{terminal.tally(errors)} to mend first.")
        raise MistakeError(None)
    return list(compilation.games)
