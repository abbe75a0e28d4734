"""rulewright rename"""

from argparse import Namespace
from collections.abc import Sequence

from rulewright.base.english import counted
from rulewright.base.source import Span, shown_path
from rulewright.cli import terminal
from rulewright.cli.common import readable, refuse_shipped
from rulewright.game import Game
from rulewright.resolve.names import Symbol
from rulewright.tools.editing import save
from rulewright.tools.lookup import find_measured, find_symbol
from rulewright.tools.measure_names import Measured
from rulewright.tools.renaming import rename


def run(arguments: Namespace) -> int:
    games = readable(arguments, will_try_edits=True)
    named = find_measured(arguments.old, games) or find_symbol(arguments.old, games)
    edits = rename(named, arguments.new, games, {})
    refuse_shipped(source.path for source in edits)
    # The file that gets `was` goes first, so that the old name still works in any that a killed command did not reach.
    home = _declared_at(named, games).source
    save({source: edits[source] for source in sorted(edits, key=lambda source: source.path != home.path)})
    terminal.say(
        f"Renamed {named.name} to {arguments.new}:",
        *(f"  {shown_path(source.path)} ({counted(len(found), 'edit')})" for source, found in edits.items()),
    )
    return 0


def _declared_at(named: Symbol | Measured, games: Sequence[Game]) -> Span:
    if isinstance(named, Measured):
        return named.measure.span
    return next(game.names.span_of(named) for game in games if game.world.pack.id == named.pack)
