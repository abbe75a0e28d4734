"""rulewright export"""

import json
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import counted
from rulewright.base.source import shown_path
from rulewright.bundle.bundler import Bundler
from rulewright.cli import progress, terminal
from rulewright.cli.common import as_one, readable, refuse_overwriting, require_extra, sound
from rulewright.emit.book import Book
from rulewright.emit.file_names import safe_name
from rulewright.game import Game
from rulewright.load.output import SetAside, write_output
from rulewright.load.swapping import replace_files
from rulewright.tools.building import view_folder
from rulewright.tools.exporting import as_stated
from rulewright.tools.lookup import find_kind, read_filter, widest_game

_FOR_EXCEL = "\ufeff"  # without it, Excel takes a CSV file for Windows-1252


def run(arguments: Namespace) -> int:
    if arguments.kind and arguments.to != "csv":
        raise UsageError("--kind goes with --to csv")
    games = readable(arguments) if arguments.to in ("csv", "schema") else sound(arguments)
    game, filter = widest_game(as_one(games, arguments.setting), arguments.setting, arguments.tl)
    with_odds = None if arguments.to in ("foundry", "pdf") else ()
    book = Book(
        Bundler(game.prover, with_odds, is_for_players=not arguments.gm and arguments.to != "csv").bundle(filter)
    )
    home = Path("build", view_folder(game, filter))
    {"csv": _csv, "schema": _schema, "foundry": _foundry, "pdf": _pdf}[arguments.to](arguments, game, book, home)
    return 0


def _write_file(arguments: Namespace, data: bytes, default: Path | None = None) -> None:
    if arguments.out:
        out = Path(arguments.out).absolute()
        if out.is_dir() and default:
            out /= default.name
        refuse_overwriting([out], arguments.force)
        replace_files({out: data})
        terminal.say(f"Wrote {shown_path(out)}")
    elif default:
        write_output(default.parent, {default.name: {default.name: data}})
        terminal.say(f"Wrote {default.as_posix()}")
    else:
        terminal.say_in_utf8(data.decode())


def _csv(arguments: Namespace, game: Game, book: Book, home: Path) -> None:
    from rulewright.emit.csv_table import csv_text

    view = game.prover.prove(read_filter(arguments.setting, arguments.tl, game)).view
    book = Book(as_stated(book.bundle, view.catalogue))
    if not arguments.kind:
        kinds = [kind for kind in book.by_kind if book.kinds[kind].role != "built-in"]
        folder = Path(arguments.out or home / "csv")
        sheets = {f"{safe_name(kind)}.csv": _FOR_EXCEL + csv_text(book, kind) for kind in kinds}
        _tell_of(write_output(folder, {"csv": sheets}, set_aside=SetAside.EDITED))
        terminal.say(f"Wrote {counted(len(kinds), 'file')} in {folder.as_posix()}")
        return
    text = csv_text(book, find_kind(arguments.kind, game).name)
    if not arguments.out:
        terminal.say_in_utf8(text)
        return
    out = Path(arguments.out).absolute()
    refuse_overwriting([out], arguments.force)
    real = out.resolve()
    sheet = {real.name: _FOR_EXCEL + text}
    _tell_of(write_output(real.parent, {real.name: sheet}, set_aside=SetAside.EDITED_OR_FOREIGN))
    terminal.say(f"Wrote {shown_path(out)}")


def _tell_of(set_aside: Mapping[Path, Path]) -> None:
    for old, new in set_aside.items():
        terminal.say(f"{shown_path(old)} was not as an export left it, so it is kept as {shown_path(new)}")


def _schema(arguments: Namespace, game: Game, book: Book, home: Path) -> None:
    from rulewright.emit.authoring_schema import authoring_schema

    _write_file(arguments, (json.dumps(authoring_schema(book), indent=1, ensure_ascii=False) + "\n").encode())


def _foundry(arguments: Namespace, game: Game, book: Book, home: Path) -> None:
    from rulewright.emit.foundry import foundry_module, packing_commands

    out = Path(arguments.out or home / "foundry")
    files = foundry_module(book)
    write_output(out, {"foundry": files})
    terminal.say(
        f"Wrote a Foundry VTT module in {out.as_posix()}. In that folder, pack it with:",
        "",
        *(f"  {command}" for command in packing_commands(files)),
    )


def _pdf(arguments: Namespace, game: Game, book: Book, home: Path) -> None:
    require_extra("pdf", "typst")
    from rulewright.emit.pdf.handbook import handbook

    progress.tell("typesetting")
    _write_file(arguments, handbook(book), home / "handbook.pdf")
