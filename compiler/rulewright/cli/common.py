"""What the commands share: compiling the paths given, and reading --setting, --tl and names."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, UsageError
from rulewright.cli import terminal
from rulewright.compile import Compilation, Game, compile_packs


def compiled(arguments: Namespace, checked: bool = True, paths: Sequence[str] | None = None) -> Compilation:
    effort = limits.SOLVER_CONFLICTS if arguments.effort is None else arguments.effort
    if effort < 1:
        raise UsageError("--effort takes a number from 1 up")
    with terminal.progress() as progress:
        return compile_packs((arguments.paths if paths is None else paths) or ["."], effort, progress=progress, checked=checked)


def readable(arguments: Namespace, paths: Sequence[str] | None = None) -> list[Game]:
    """For the commands that only look: the content has to make sense, but need not pass every check."""
    compilation = compiled(arguments, checked=False, paths=paths)
    if errors := [found for found in compilation.diagnostics if found.severity == "error"]:
        terminal.show_diagnostics(errors, sys.stderr)
        print(f"{terminal.tally(errors)} to mend first.", file=sys.stderr)
        raise MistakeError(None)
    return compilation.games
