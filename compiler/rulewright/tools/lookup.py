"""Reads what is typed after a command, in the language's own way: names, selections, settings and Tech Levels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rulewright.base.diagnostics import Diagnostic, UsageError
from rulewright.base.english import did_you_mean, listed
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.compile import Game
from rulewright.model.builtin import COMMON_FIELDS
from rulewright.model.kinds import ANY_ENTRY, Kind, Type, list_of, reference
from rulewright.model.terms import Op, Term, is_unknown
from rulewright.resolve.names import Symbol
from rulewright.resolve.values import read_value
from rulewright.syntax.tree import Scalar, Style
from rulewright.views.selection import Filter

Found = TypeVar("Found")


def read_argument(text: str, type: Type, game: Game) -> Term:
    report: list[Diagnostic] = []
    value = Scalar(text, Span(Source(Path("command line"), text), 0, len(text)), Style.YAML)
    term = read_value(value, type, replace(game.scope, names=replace(game.scope.names, report=report, uses=[])))
    if is_unknown(term) or term.op is Op.NOTHING:
        first = next((found for found in report if found.severity == "error"), None)
        raise UsageError("\n".join(filter(None, (first.message, first.help))) if first else f'"{text}" is not {type}')
    return term


def find_entries(name: str, game: Game, *kinds: str) -> list[str]:
    """One id, or those of a family's members."""
    term, *others = read_argument(name, list_of(reference(*kinds or (ANY_ENTRY,))), game).parts or (None,)
    if term is None or others:
        raise UsageError(f'there is no entry called "{name}"')
    if term.op is not Op.FAMILY:
        return [term.value]
    members = [id for (family, _), id in game.world.catalogue.members.items() if family == term.value]
    if not members:
        raise UsageError(f"{name} is a family without members")
    return members


def find_symbol(name: str, games: Sequence[Game]) -> Symbol:
    """An entry, or a family."""

    def look(game: Game) -> Symbol:
        parts = read_argument(name, list_of(reference(ANY_ENTRY)), game).parts
        if len(parts) != 1:
            raise UsageError(f'there is no entry called "{name}"')
        return game.scope.names.symbol(parts[0].value)

    found = {symbol.id: symbol for symbol in in_each(games, look)}
    _refuse_several(name, sorted(found))
    return found.popitem()[1]


def _refuse_several(name: str, meanings: list[str]) -> None:
    if len(meanings) > 1:
        raise UsageError(f"{name} could mean {' or '.join(meanings)}\nWrite one of those, or give one pack.")


def find_kind(name: str, game: Game) -> Kind:
    kinds = {key: kind for key, kind in game.scope.kinds.items() if kind.role not in ("record", "built-in")}
    if fold(name) not in kinds:
        raise UsageError(
            f'there is no kind called "{name}"\n'
            + did_you_mean(name, kinds, f"The kinds are {listed(kinds, most=30)}.")
        )
    return kinds[fold(name)]


def read_filter(setting: str | None, levels: str | None, game: Game) -> Filter:
    chosen = read_argument(levels, COMMON_FIELDS["tl"].type, game).parts if levels is not None else ()
    id = find_entries(setting, game, "setting")[0] if setting is not None else None
    return Filter(id, tuple(level.value for level in chosen) or None)


def in_each(games: Sequence[Game], look: Callable[[Game], Found]) -> list[Found]:
    """What each game makes of an argument. It is a mistake only if none of them can read it."""
    found, failures = [], []
    for game in games:
        try:
            found.append(look(game))
        except UsageError as error:
            failures.append(error)
    if not found:
        raise next(
            (error for error in reversed(failures) if "did you mean" in str(error) or "could mean" in str(error)),
            failures[-1],
        )
    return found


def widest_game(games: Sequence[Game], setting: str | None, levels: str | None) -> tuple[Game, Filter]:
    """For what is made of one pack: the one that needs all the others, or else the one that owns the setting."""
    found = in_each(games, lambda game: (game, read_filter(setting, levels, game)))
    ids = {game.world.pack.id for game, _ in found}
    owners = [(game, filter) for game, filter in found if filter.setting in game.world.pack.entries]
    widest = [(game, filter) for game, filter in found if ids <= {pack.id for pack in game.world.packs}]
    if len(choice := widest or owners) != 1:
        raise UsageError("there are several packs here\nGive the folder of one.")
    return choice[0]


def locate(
    name: str, setting: str | None, levels: str | None, games: Sequence[Game], *kinds: str
) -> tuple[Game, list[str], Filter]:
    """Among several packs, the one that sees most has the last word, unless they mean different entries."""
    found = in_each(games, lambda game: (game, find_entries(name, game, *kinds), read_filter(setting, levels, game)))
    _refuse_several(name, sorted({ids[0] for _, ids, _ in found}))
    return found[-1]
