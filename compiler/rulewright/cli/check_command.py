"""rulewright check"""

import sys
from argparse import Namespace

from rulewright.base.english import counted, listed
from rulewright.cli import terminal
from rulewright.cli.common import compiled
from rulewright.compile import Compilation
from rulewright.emit.diagnostics_data import as_json


def run(arguments: Namespace) -> int:
    compilation = compiled(arguments)
    if arguments.format == "json":
        terminal.say_json(as_json(compilation.diagnostics))
    else:
        terminal.show_diagnostics(compilation.diagnostics, sys.stdout)
        terminal.say(summary(compilation))
    return int(compilation.has_errors or (arguments.strict and bool(compilation.diagnostics)))


def summary(compilation: Compilation) -> str:
    games, diagnostics = compilation.games, compilation.diagnostics
    packs = listed((game.world.pack.id for game in games), most=3)
    entries = sum(len(game.world.pack.entries) for game in games)
    views = sum(1 + len(game.settings) + len(game.levels) for game in games)
    scope = f"Checked {packs} ({counted(entries, 'entry')}, {counted(views, 'view')}): " if games else ""
    if not diagnostics:
        return f"{scope}all is well."
    return f"{scope}{terminal.tally(diagnostics)}. To learn more: rulewright explain {diagnostics[0].code}"
