"""rulewright import"""

import os
import sys
import zipfile
from argparse import Namespace
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import counted
from rulewright.base.names import fold, spaced
from rulewright.base.resources import shipped
from rulewright.base.source import shown_path
from rulewright.cli import terminal
from rulewright.cli.common import compiled, readable, refuse_overwriting, refuse_shipped
from rulewright.load import locate
from rulewright.load.swapping import replace_files
from rulewright.load.text import read_exactly
from rulewright.tools.importing import import_sheet
from rulewright.tools.lookup import find_kind


def run(arguments: Namespace) -> int:
    sheet = Path(os.path.abspath(arguments.file))
    wanted = Path(os.path.abspath(arguments.out)) if arguments.out else None
    home = (wanted and locate.enclosing_pack(wanted)) or locate.enclosing_pack(sheet)
    # The pack may well have errors that these very entries will mend.
    paths = arguments.paths or ([str(home)] if home and not locate.manifest_in(Path()) else [])
    games = compiled(arguments, checked=False, paths=paths).games or readable(arguments, paths)
    holders = [game for game in games if game.world.pack.root == home] or games
    if len(holders) > 1:
        raise UsageError("there are several packs here\nSay where the entries go, with --out PACK/FILE.rules.")
    root = holders[0].world.pack.root
    out = (
        wanted
        or (sheet.parent if home == root else Path.cwd() if root.is_relative_to(shipped("content")) else root)
        / f"{sheet.stem}.rules"
    )
    if out.suffix.lower() != ".rules":
        raise UsageError("--out names a file that ends in .rules")
    refuse_shipped([out])
    refuse_overwriting([out], arguments.force)
    columns = {fold(heading): field for heading, _, field in (pair.rpartition("=") for pair in arguments.column)} | {
        fold(heading): "" for heading in arguments.ignore
    }
    kind = find_kind(arguments.kind, holders[0])
    trial = out if locate.enclosing_pack(out) == root else root / f"imported {out.name}"
    imported = import_sheet(
        sheet, kind, holders[0], [game.world.pack.root for game in games], trial, arguments.sheet, columns
    )
    if imported.diagnostics:
        terminal.show_diagnostics(imported.diagnostics, sys.stdout)
        terminal.say(f"{terminal.tally(imported.diagnostics)}. Nothing was written.")
        return 1
    if not imported.count:
        raise UsageError(f"{sheet.name} has no rows below its headings")
    replace_files({out: _encoded_like(out, imported.text)})
    if not zipfile.is_zipfile(sheet) and read_exactly(sheet).encoding == "cp1252":
        terminal.say(f'{sheet.name} was read as Windows-1252. If its letters came out wrong, save it as "CSV UTF-8".')
    terminal.say(f"Wrote {counted(imported.count, spaced(kind.name))} to {shown_path(out)}.")
    return 0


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
