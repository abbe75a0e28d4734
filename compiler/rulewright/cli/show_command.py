"""rulewright show"""

from argparse import Namespace
from collections.abc import Iterator
from textwrap import fill

from rulewright.base.english import article
from rulewright.base.source import shown_path
from rulewright.bundle.bundler import Bundler
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.grids import grids
from rulewright.emit.markup import plain_markup, with_links
from rulewright.emit.shelves import Row
from rulewright.model.bundle.as_json import json_data
from rulewright.tools.lookup import locate


def run(arguments: Namespace) -> int:
    games = as_one(readable(arguments), arguments.setting)
    game, ids, filter = locate(arguments.name, arguments.setting, arguments.tl, games)
    book = Book(Bundler(game.prover, with_odds=ids).bundle(filter))
    row = tuple(id for id in ids if id in book.entries)
    left_out = {id: book.bundle.left_out[id] for id in ids if id in book.bundle.left_out}
    if arguments.format == "json":
        terminal.say_json(json_data({"entries": {id: book.entry(id) for id in row}, "left_out": left_out}))
    elif row:
        span = game.world.entries[row[0]].span
        terminal.say(*_lines(row, book), "", f"Written at {shown_path(span.source.path)}:{span.line}")
    else:
        terminal.say(f"{game.world.entries[ids[0]].name} is left out of {book.view_title}: {left_out[ids[0]]}.")
    return 0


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
        yield from ("", with_links(entry.text, entry.links, book, lambda _, words: words))
    for grid in grids(id, describer):
        yield from (
            "",
            *filter(None, [grid.title]),
            *(f"  {line}" for line in terminal.table([grid.heading, *grid.rows])),
        )
