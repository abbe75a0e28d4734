"""rulewright list"""

import os
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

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


def run(arguments: Namespace) -> int:
    selection, paths = arguments.kind, arguments.paths
    if selection and _is_path(selection):
        selection, paths = None, [selection, *paths]

    def look(game: Game) -> list[Entry]:
        view = game.prover.prove(read_filter(arguments.setting, arguments.tl, game)).survivors
        if selection is None:
            return list(view.entries.values())
        term = read_argument(selection.lower() if selection.lower() in game.names.kinds else selection, SELECTION, game)
        if not isinstance(term, Select):
            raise UsageError(f"{selection} is an entry, not a kind\nrulewright show prints one entry.")
        return [view.entries[id] for id in Evaluator(view.catalogue).selected((term,))]

    games = as_one(readable(arguments, paths), arguments.setting)
    everything = {id: entry for game in games for id, entry in game.world.entries.items()}
    entries = {entry.id: entry for found in in_each(games, look) for entry in found}
    if arguments.format == "json":
        terminal.say_json(
            {"entries": [{"id": id, "kind": entry.kind, "name": entry.name} for id, entry in entries.items()]}
        )
    elif entries:
        terminal.say(
            *terminal.table(
                [(entry.name, id, _summary(entry, everything) if selection else "") for id, entry in entries.items()]
            )
        )
    return 0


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
