"""rulewright lsp"""

from argparse import Namespace

from rulewright.cli.common import require_extra


def run(arguments: Namespace) -> int:
    require_extra("lsp", "pygls")
    from rulewright.lsp.server import server

    server.start_io()
    return 0
