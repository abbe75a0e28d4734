"""rulewright list"""

import os
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import shortened
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.formulas.evaluate import Evaluator
from rulewright.game import Game
from rulewright.load.locate import enclosing_pack, manifest_in, shipped_packs
from rulewright.model.builtin import SELECTION
from rulewright.model.entries import Entry
from rulewright.model.links import plain_prose
from rulewright.model.terms import Select
from rulewright.tools.lookup import in_each, read_argument, read_filter
from rulewright.tools.sorting import in_order


class _Line(NamedTuple):
    entry: Entry
    value: str | None = None  # of the field that the list is sorted by


def run(arguments: Namespace) -> int:
    selection, paths = arguments.kind, arguments.paths
    if selection and _is_path(selection):
        selection, paths = None, [selection, *paths]

    if arguments.sort and selection is None:
        raise UsageError("--sort goes with a kind\nName one, as in rulewright list weapon --sort price.")

    def look(game: Game) -> list[_Line]:
        view = game.prover.prove(read_filter(arguments.setting, arguments.tl, game)).survivors
        if selection is None:
            return [_Line(entry) for entry in view.entries.values()]
        term = read_argument(selection.lower() if selection.lower() in game.names.kinds else selection, SELECTION, game)
        if not isinstance(term, Select):
            raise UsageError(f"{selection} is an entry, not a kind\nrulewright show prints one entry.")
        evaluator = Evaluator(view.catalogue)
        entries = [view.entries[id] for id in evaluator.selected((term,))]
        if not arguments.sort:
            return [_Line(entry) for entry in entries]
        return [_Line(entry, text) for entry, text in in_order(entries, term, arguments.sort, evaluator)]

    games = as_one(readable(arguments, paths), arguments.setting)
    everything = {id: entry for game in games for id, entry in game.world.entries.items()}
    lines = {line.entry.id: line for found in in_each(games, look) for line in found}.values()
    if arguments.format == "json":
        terminal.say_json({"entries": list(map(_data, lines))})
    elif lines:
        terminal.say(*terminal.table([_cells(line, everything if selection else None) for line in lines]))
    return 0


def _data(line: _Line) -> dict[str, str]:
    entry = line.entry
    if_set = {"called": entry.word("called"), "value": line.value}
    data = {"id": entry.id, "kind": entry.kind, "name": entry.name}
    return data | {key: text for key, text in if_set.items() if text is not None}


def _cells(line: _Line, linked: Mapping[str, Entry] | None) -> list[str]:
    """Summaries are shown if the entries that they may link to are given."""
    entry, called = line.entry, line.entry.word("called")
    cells = [f"{entry.name} (called {called})" if called else entry.name, entry.id]
    if line.value is not None:
        cells.append(line.value)
    return [*cells, _summary(entry, linked) if linked else ""]


def _is_path(word: str) -> bool:
    """A folder inside a pack is often named after a kind, so only a pack's own folder counts as a bare word."""
    path = Path(word).absolute()
    is_bare = " where " in word or not set(word) & set("/\\.")
    return (
        not is_bare
        or word in shipped_packs()
        or bool(manifest_in(path))
        or (os.path.isdir(word) and not enclosing_pack(path))
    )


def _summary(entry: Entry, names: Mapping[str, Entry]) -> str:
    return shortened(plain_prose(entry.fields["summary"], names), 70) if "summary" in entry.fields else ""
