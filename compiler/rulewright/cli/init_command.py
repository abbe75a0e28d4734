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
from rulewright.tools.workflows import site_publisher


def run(arguments: Namespace) -> int:
    folder = Path(os.path.abspath(arguments.folder))
    games = readable(arguments, [arguments.on]) if arguments.on else []
    if len(games) > 1:
        raise UsageError(f"{arguments.on} holds several packs\nGive --on one of them.")
    files = {path: text.encode() for path, text in starter_files(folder, games[0] if games else None).items()}
    if os.path.lexists(folder / ".gitignore"):
        del files[folder / ".gitignore"]
    if existing := manifest_in(folder) or next((path for path in files if os.path.lexists(path)), None):
        raise UsageError(f"{existing} exists already, so nothing was written\nChoose a new folder.")
    publisher = site_publisher(folder)
    replace_files(files)
    terminal.say(
        f"Made a pack in {arguments.folder}:",
        *(f"  {_from(folder, path)}" for path in files),
        "",
        "In that folder, rulewright check checks it and rulewright serve shows its site.",
    )
    if publisher:
        terminal.say(
            f"{publisher.name} publishes this repository's one site, so the new one is published only by hand."
        )
    return 0


def _from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
