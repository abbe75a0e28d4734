"""rulewright diff"""

import sys
from argparse import Namespace

from rulewright.cli import progress, terminal
from rulewright.cli.common import compiled, effort
from rulewright.model.bundle.as_json import json_data
from rulewright.review.base import compile_base
from rulewright.review.difference import compare
from rulewright.review.report import as_markdown, as_text


def run(arguments: Namespace) -> int:
    """Errors do not stop it, unless no pack can be read at all. Failing on them is the job of `check`."""
    now = compiled(arguments, checked=False)
    if not now.games:
        terminal.show_diagnostics(now.diagnostics, sys.stderr)
        return 1
    progress.tell(f"comparing with {arguments.against}")
    base = compile_base(arguments.against, arguments.paths or ["."], now.games, effort(arguments), checked=False)
    difference = compare(now, base)
    if arguments.format == "json":
        terminal.say_json(json_data(difference))
    elif arguments.format == "markdown":
        terminal.say_in_utf8(as_markdown(difference) + "\n")
    else:
        terminal.say(as_text(difference))
    return 0
