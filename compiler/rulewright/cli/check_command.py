"""rulewright check"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted, listed
from rulewright.cli import terminal
from rulewright.cli.common import compiled, effort
from rulewright.cli.fix_flag import fixed
from rulewright.compile import Compilation
from rulewright.emit import diagnostics_data
from rulewright.load.locate import checkout_of
from rulewright.reruns import workspace_for


def run(arguments: Namespace) -> int:
    if arguments.fix:
        return _report(fixed(arguments), arguments)
    with workspace_for("check", arguments.paths, effort(arguments)) as workspace:
        return _report(compiled(arguments, workspace=workspace), arguments)


def _report(compilation: Compilation, arguments: Namespace) -> int:
    counting, known = _against_base(compilation, arguments) if arguments.against else (compilation.diagnostics, [])
    diagnostics = [*known, *counting]  # a terminal keeps the last in sight
    if arguments.format == "json":
        terminal.say_json(diagnostics_data.as_json(diagnostics))
    elif arguments.format == "sarif":
        terminal.say_json(diagnostics_data.as_sarif(diagnostics, _repository(compilation)))
    elif arguments.format == "github":
        new_first = [*counting, *known]  # GitHub keeps the first ten of each severity
        annotations = diagnostics_data.as_annotations(new_first, _repository(compilation))
        terminal.say_in_utf8("".join(f"{line}\n" for line in annotations))
        terminal.say(_summary(compilation, new_first))
    else:
        terminal.show_diagnostics(diagnostics, sys.stdout)
        terminal.say(_summary(compilation, [*counting, *known]))
    return int(any(arguments.strict or found.severity == "error" for found in counting))


def _against_base(compilation: Compilation, arguments: Namespace) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Returns the diagnostics that count, and the warnings that the base had already."""
    from rulewright.review.base import compile_base
    from rulewright.review.gate import against

    has_warnings = any(found.severity == "warning" for found in compilation.diagnostics)
    paths = arguments.paths or ["."]
    base = compile_base(arguments.against, paths, compilation.games, effort(arguments), checked=has_warnings)
    verdict = against(compilation, base)
    return verdict.counting, verdict.known


def _repository(compilation: Compilation) -> Path:
    """Returns the folder that files are named from."""
    places = [game.world.pack.root for game in compilation.games]
    places += [found.span.source.path.parent for found in compilation.diagnostics]
    return next(filter(None, map(checkout_of, [*places[:1], Path.cwd()])), Path.cwd())


def _summary(compilation: Compilation, diagnostics: Sequence[Diagnostic]) -> str:
    games, views = compilation.games, compilation.views_proved
    packs = listed((game.world.pack.id for game in games), most=3)
    entries = sum(len(game.world.pack.entries) for game in games)
    scope = f"Checked {packs} ({counted(entries, 'entry')}, {counted(views, 'view')}): " if games else ""
    if not diagnostics:
        return f"{scope}all is well."
    return f"{scope}{terminal.tally(diagnostics)}. To learn more: rulewright explain {diagnostics[0].code}"
