"""rulewright eval"""

import sys
from argparse import Namespace

from rulewright.base.diagnostics import Outcome, UsageError
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.cli.main import WRONG_USAGE
from rulewright.game import Game
from rulewright.model.bundle.as_json import json_data
from rulewright.tools.evaluating import Answer, ExpressionError, work_out
from rulewright.tools.lookup import in_each, read_filter


def run(arguments: Namespace) -> int:
    def look(game: Game) -> Outcome[Answer]:
        filter = read_filter(arguments.setting, arguments.tl, game)
        return work_out(arguments.expression, game, filter, arguments.character)

    try:
        *others, (answer, warnings) = in_each(as_one(readable(arguments), arguments.setting), look)
    except ExpressionError as error:
        terminal.show_diagnostics(error.diagnostics, sys.stderr)
        return WRONG_USAGE
    if any(other.value != answer for other in others):
        raise UsageError("these packs cannot be used together, and they give different answers\nGive one of them.")
    terminal.show_diagnostics(warnings, sys.stderr)
    if arguments.format == "json":
        terminal.say_json(json_data(answer))
    else:
        terminal.say(answer.text)
        for note in answer.notes:
            terminal.say_aside(f"note: {note}")
    return 0
