"""rulewright build"""

import sys
from argparse import Namespace
from pathlib import Path

from rulewright.base.english import counted, listed
from rulewright.cli import progress, terminal
from rulewright.cli.common import compiled, effort
from rulewright.compile import Compilation
from rulewright.reruns import workspace_for
from rulewright.tools.building import OUTPUTS, SITE, plan_build
from rulewright.tools.lookup import in_each, read_filter
from rulewright.tools.narrowed_views import remarks_on


def run(arguments: Namespace) -> int:
    with workspace_for("build", arguments.paths, effort(arguments)) as workspace:
        return _build(compiled(arguments, workspace=workspace), arguments)


def _build(compilation: Compilation, arguments: Namespace) -> int:
    terminal.show_diagnostics(compilation.diagnostics, sys.stdout)
    if compilation.has_errors:
        terminal.say(f"{terminal.tally(compilation.diagnostics)}. Nothing was written.")
        return 1
    out = Path(arguments.out)
    outputs = [arguments.only] if arguments.only else OUTPUTS
    build = plan_build(compilation.games, arguments.setting, arguments.tl, outputs, progress.tell, arguments.gm)
    older = build.write(out)
    asked = in_each(compilation.games, lambda game: (game, read_filter(arguments.setting, arguments.tl, game)))
    for remark in dict.fromkeys(remark for game, filter in asked for remark in remarks_on(game, filter)):
        terminal.say(f"note: {remark}")
    if older:
        paths = listed([(out / path).as_posix() for path in older], most=3)
        terminal.say(f"note: what earlier builds left may be out of date, or show a secret: {paths}")
    rows = [
        ((out / folder).as_posix(), counted(entries, "entry"))
        for folder, entries in build.views.items()
        if outputs != [SITE]
    ]
    if SITE in outputs:
        rows.append(((out / SITE / "index.html").as_posix(), "open this in a browser"))
    terminal.say("Wrote:", *(f"  {line}" for line in terminal.table(rows)))
    return 0
