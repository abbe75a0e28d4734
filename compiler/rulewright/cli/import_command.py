"""rulewright import"""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import counted, listed, shortened
from rulewright.base.names import fold, spaced
from rulewright.base.resources import shipped
from rulewright.base.source import shown_path
from rulewright.cli import terminal
from rulewright.cli.common import compiled, readable, refuse_overwriting, refuse_shipped
from rulewright.game import Game
from rulewright.load import locate
from rulewright.load.swapping import replace_files
from rulewright.load.text import read_exactly
from rulewright.tools.importing.faults import row_name
from rulewright.tools.importing.headings import Headings
from rulewright.tools.importing.importer import Imported, import_sheet
from rulewright.tools.importing.layout import Aside, Role
from rulewright.tools.lookup import find_kind


def run(arguments: Namespace) -> int:
    sheet = Path(os.path.abspath(arguments.file))
    wanted = Path(os.path.abspath(arguments.out)) if arguments.out else None
    home = (wanted and locate.enclosing_pack(wanted)) or locate.enclosing_pack(sheet)
    games = _games(arguments, home)
    game = _holder(games, home)
    root = game.world.pack.root
    out = wanted or _default_folder(sheet, home, root) / f"{sheet.stem}.rules"
    if out.suffix.lower() != ".rules":
        raise UsageError("--out names a file that ends in .rules")
    refuse_shipped([out])
    refuse_overwriting([out], arguments.force)
    headings = Headings(find_kind(arguments.kind, game), _told_columns(arguments))
    roots = [each.world.pack.root for each in games]
    trial = out if locate.enclosing_pack(out) == root else root / f"imported {out.name}"
    imported, diagnostics = import_sheet(sheet, arguments.sheet, headings, game, roots, trial)
    _name_skipped(imported)
    if diagnostics:
        terminal.show_diagnostics(diagnostics, sys.stdout)
        terminal.say(f"{terminal.tally(diagnostics)}. Nothing was written.")
        return 1
    if not imported.count:
        raise UsageError(f"{sheet.name} has no rows below its headings")
    replace_files({out: _encoded_like(out, imported.text)})
    _name_doubtful(imported)
    if imported.sheet.encoding == "cp1252":
        terminal.say(f'{sheet.name} was read as Windows-1252. If its letters came out wrong, save it as "CSV UTF-8".')
    terminal.say(f"Wrote {counted(imported.count, spaced(headings.kind.name))} to {shown_path(out)}.")
    return 0


def _games(arguments: Namespace, home: Path | None) -> Sequence[Game]:
    paths = arguments.paths or ([str(home)] if home and not locate.manifest_in(Path()) else [])
    # The pack may well have errors that these very entries will mend.
    return compiled(arguments, checked=False, paths=paths).games or readable(arguments, paths)


def _holder(games: Sequence[Game], home: Path | None) -> Game:
    holders = [game for game in games if game.world.pack.root == home] or games
    if len(holders) > 1:
        raise UsageError("there are several packs here\nSay where the entries go, with --out PACK/FILE.rules.")
    return holders[0]


def _default_folder(sheet: Path, home: Path | None, root: Path) -> Path:
    if home == root:
        return sheet.parent
    return Path.cwd() if root.is_relative_to(shipped("content")) else root


def _told_columns(arguments: Namespace) -> dict[str, str]:
    told = {}
    for pair in arguments.column:
        heading, _, field = pair.rpartition("=")
        told[fold(heading)] = field
    return told | {fold(heading): "" for heading in arguments.ignore}


def _name_skipped(imported: Imported) -> None:
    for aside in imported.layout.skipped:
        terminal.say(f"Skipped {_shown(aside, imported)}: it looks like a {aside.role} row.")
    if imported.layout.skipped:
        terminal.say('To import such a row as an entry, fill in a column "id" for it.')


def _name_doubtful(imported: Imported) -> None:
    for role in get_args(Role):
        rows = [_shown(aside, imported) for aside in imported.layout.doubtful if aside.role == role]
        if rows:
            terminal.say(f"Imported what may be a {role} row: {listed(rows, most=5)}. Delete any that is no entry.")


def _shown(aside: Aside, imported: Imported) -> str:
    return f"{row_name(imported.sheet, aside.row)} ({shortened(aside.text)})"


def _encoded_like(path: Path, text: str) -> bytes:
    """A file that is replaced keeps its line ends, and its encoding if that can hold the text."""
    if not path.exists():
        return text.encode()
    old = read_exactly(path)
    text = text.replace("\n", "\r\n" if "\r\n" in old.text else "\n")
    try:
        return old.mark + text.encode(old.encoding)
    except UnicodeEncodeError:
        return text.encode()
