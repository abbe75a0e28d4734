"""rulewright init"""

import os
from argparse import Namespace
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.cli import terminal
from rulewright.cli.common import readable
from rulewright.load.locate import manifest_in
from rulewright.load.swapping import replace_files
from rulewright.tools.starting import starter_files


def run(arguments: Namespace) -> int:
    folder = Path(os.path.abspath(arguments.folder))
    games = readable(arguments, [arguments.on]) if arguments.on else []
    if len(games) > 1:
        raise UsageError(f"{arguments.on} holds several packs\nGive --on one of them.")
    files = {folder / name: text.encode() for name, text in starter_files(folder, games[0] if games else None).items()}
    if os.path.lexists(folder / ".gitignore"):
        del files[folder / ".gitignore"]
    if existing := manifest_in(folder) or next((path for path in files if os.path.lexists(path)), None):
        raise UsageError(f"{existing} exists already, so nothing was written\nChoose a new folder.")
    replace_files(files)
    terminal.say(
        f"Made a pack in {arguments.folder}:",
        *(f"  {path.relative_to(folder).as_posix()}" for path in files),
        "",
        "In that folder, rulewright check checks it and rulewright serve shows its site.",
    )
    return 0
