"""rulewright diff"""

from argparse import Namespace

from rulewright.cli import terminal
from rulewright.cli.common import effort, readable
from rulewright.model.bundle.as_json import json_data
from rulewright.review.base import compile_base
from rulewright.review.difference import compare
from rulewright.review.report import as_markdown, as_text


def run(arguments: Namespace) -> int:
    games = readable(arguments)
    with terminal.progress() as progress:
        progress(f"comparing with {arguments.against}")
        difference = compare(
            games, compile_base(arguments.against, arguments.paths or ["."], games, effort(arguments), checked=False)
        )
    if arguments.format == "json":
        terminal.say_json(json_data(difference))
    elif arguments.format == "markdown":
        terminal.say_in_utf8(as_markdown(difference) + "\n")
    else:
        terminal.say(as_text(difference))
    return 0
