"""rulewright show"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from textwrap import fill

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import article
from rulewright.base.names import fold, nearest
from rulewright.base.source import shown_path
from rulewright.bundle.bundler import Bundler
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.cli.show_kind import show_declared
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.grids import grids
from rulewright.emit.markup import plain_markup, plain_text
from rulewright.emit.shelves import Row
from rulewright.game import Game
from rulewright.model.bundle.as_json import json_data
from rulewright.tools.lookup import find_called, find_declared, in_each, locate, read_filter
from rulewright.views.selection import Filter


def run(arguments: Namespace) -> int:
    games = as_one(readable(arguments), arguments.setting)
    if found := find_declared(arguments.name, games):
        in_each(games, lambda game: read_filter(arguments.setting, arguments.tl, game))  # refuses a wrong view
        show_declared(*found, arguments.format)
        return 0
    game, ids, filter = _locate(arguments, games)
    book = Book(Bundler(game.prover, with_odds=ids, in_full=ids).bundle(filter))
    row = tuple(id for id in ids if id in book.entries)
    left_out = {id: book.bundle.left_out[id] for id in ids if id in book.bundle.left_out}
    if arguments.format == "json":
        terminal.say_json(json_data({"entries": {id: book.entry(id) for id in row}, "left_out": left_out}))
    elif row:
        span = game.world.entries[row[0]].span
        terminal.say(*_lines(row, book), "", f"Written at {shown_path(span.source.path)}:{span.line}")
    else:
        terminal.say(f"{game.world.entries[ids[0]].name} is left out of {book.view_title}: {left_out[ids[0]]}.")
    if arguments.format == "text" and fold(arguments.name) in game.names.kinds:
        terminal.say(f"For the kind of that name: rulewright show kind.{fold(arguments.name)}")
    return 0


def _locate(arguments: Namespace, games: Sequence[Game]) -> tuple[Game, list[str], Filter]:
    """A name that is no entry's may be what one is called, or a misspelt kind."""
    try:
        return locate(arguments.name, arguments.setting, arguments.tl, games)
    except UsageError as error:
        if called := in_each(games, lambda game: find_called(arguments.name, arguments.setting, game))[-1]:
            return locate(called, arguments.setting, arguments.tl, games)
        declared = [name for game in games for name in (*game.names.kinds, *game.names.measures)]
        close = nearest(arguments.name.removeprefix("kind."), declared)
        if not close or any(game.names.knows(arguments.name) for game in games):
            raise
        raise UsageError(f"{error}\nFor what {close[0]} may hold: rulewright show {close[0]}") from None


def _lines(row: Row, book: Book) -> Iterator[str]:
    id, entry = row[0], book.entries[row[0]]
    describer = Describer(book, plain_markup(book))
    yield f"{book.row_name(row)}, {article(entry.kind)} ({id}{', …' if row[1:] else ''})"
    if entry.summary:
        yield from ("", fill(describer.cell(row[:1], "summary"), 100))
    facts = [
        *describer.row_facts(row).values(),
        *((f"{title} was", f"{was} (changed by {pack})") for _, title, pack, was in describer.changes(id)),
    ]
    facts += [
        (key.capitalize(), describer.cell(row[:1], key)) for key in ("page", "note") if entry.get(key) is not None
    ]
    facts += [("Name in rules", entry.reference_name)] if entry.reference_name else []
    facts += [("Secret", "yes")] if entry.secret else []
    if facts:
        room = max(len(title) for title, _ in facts) + 4
        yield from (
            "",
            *(
                fill(value, 100, initial_indent=f"  {title}".ljust(room), subsequent_indent=" " * room)
                for title, value in facts
            ),
        )
    if entry.text:
        yield from ("", plain_text(entry.text, entry.links, book))
    if entry.gm_text:
        yield from ("", "For the game master:", plain_text(entry.gm_text, entry.links, book))
    for grid in grids(id, describer):
        yield from (
            "",
            *filter(None, [grid.title]),
            *(f"  {line}" for line in terminal.table([grid.heading, *grid.rows])),
        )
