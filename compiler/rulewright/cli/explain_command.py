"""rulewright explain"""

from argparse import Namespace

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import did_you_mean
from rulewright.base.explanations import explanations
from rulewright.base.names import fold
from rulewright.cli import terminal


def run(arguments: Namespace) -> int:
    pages = explanations()
    if arguments.code is None:
        terminal.say(*terminal.table([(code, page.partition("\n")[0]) for code, page in pages.items()]))
        return 0
    code = fold(arguments.code).removeprefix("error-").removeprefix("warning-")
    if code not in pages:
        raise UsageError(
            f'there is no code "{arguments.code}"\n{did_you_mean(code, pages, "rulewright explain lists them.")}'
        )
    terminal.say(f"# {code}", "", pages[code].rstrip())
    return 0
