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


def run(arguments: Namespace) -> int:
    compilation = fixed(arguments) if arguments.fix else compiled(arguments)
    counting, known = compilation.diagnostics, list[Diagnostic]()
    if arguments.against:
        from rulewright.review.base import compile_base
        from rulewright.review.compatibility import against

        base = compile_base(
            arguments.against,
            arguments.paths or ["."],
            compilation.games,
            effort(arguments),
            checked=any(found.severity == "warning" for found in counting),
        )
        counting, known = against(compilation, base)
    diagnostics = [*known, *counting]
    places = [
        *(game.world.pack.root for game in compilation.games),
        *(found.span.source.path.parent for found in diagnostics),
    ]
    repository = checkout_of(Path.cwd()) if not places else checkout_of(places[0]) or checkout_of(Path.cwd())
    if arguments.format == "json":
        terminal.say_json(diagnostics_data.as_json(diagnostics))
    elif arguments.format == "sarif":
        terminal.say_json(diagnostics_data.as_sarif(diagnostics, repository or Path.cwd()))
    else:
        if arguments.format == "github":
            terminal.say_in_utf8(
                "".join(f"{line}\n" for line in diagnostics_data.as_annotations(diagnostics, repository or Path.cwd()))
            )
        else:
            terminal.show_diagnostics(diagnostics, sys.stdout)
        terminal.say(_summary(compilation, diagnostics))
    return int(any(arguments.strict or found.severity == "error" for found in counting))


def _summary(compilation: Compilation, diagnostics: Sequence[Diagnostic]) -> str:
    games, views = compilation.games, compilation.views_proved
    packs = listed((game.world.pack.id for game in games), most=3)
    entries = sum(len(game.world.pack.entries) for game in games)
    scope = f"Checked {packs} ({counted(entries, 'entry')}, {counted(views, 'view')}): " if games else ""
    if not diagnostics:
        return f"{scope}all is well."
    return f"{scope}{terminal.tally(diagnostics)}. To learn more: rulewright explain {diagnostics[0].code}"
