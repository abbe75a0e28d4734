"""Reads what is typed after a command, in the language's own way: names, selections, settings and Tech Levels."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from rulewright.base.diagnostics import NearMissError, UsageError
from rulewright.base.english import did_you_mean, listed
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.game import Game
from rulewright.model.builtin import SETTING
from rulewright.model.kinds import Kind
from rulewright.model.measures import Measure
from rulewright.model.terms import Blank, Family, Items, Number, Reference, Term
from rulewright.model.types import ANY_ENTRY, Form, ListType, Type, reference
from rulewright.model.walking import is_unknown, walk
from rulewright.resolve.names import Symbol
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import read_value
from rulewright.syntax.tree import Scalar, Style
from rulewright.tools.measure_names import Measured
from rulewright.views.selection import Filter

Found = TypeVar("Found")


def read_argument(text: str, type: Type, game: Game) -> Term:
    scope = Scope(game.names)
    value = Scalar(text, Span(Source(Path("command line"), text), 0, len(text)), Style.YAML)
    read = scope.noted(read_value(value, type, scope))
    if not is_unknown(read.value) and not isinstance(read.value, Blank):
        return read.value
    for found in read.faults:
        if found.severity == "error":
            error = NearMissError if found.fix or found.code == "ambiguous-name" else UsageError
            raise error(f"{found.message}\n{found.help}".strip())
    raise UsageError(f'"{text}" is not {type}')


def _named(name: str, game: Game, kinds: tuple[str, ...]) -> Reference | Family:
    match read_argument(name, ListType(reference(*kinds or (ANY_ENTRY,))), game):
        case Items(items=((Reference() | Family()) as named,)):
            return named
    raise UsageError(f'there is no entry called "{name}"')


def find_entries(name: str, game: Game, *kinds: str) -> list[str]:
    """Returns one id, or those of a family's members."""
    named = _named(name, game, kinds)
    if isinstance(named, Reference):
        return [named.id]
    members = game.world.catalogue.members_of(named.id)
    if not members:
        raise UsageError(f"{name} is a family without members")
    return list(members.values())


def find_called(name: str, setting: str | None, game: Game) -> str | None:
    """Returns the id of the one entry that readers of a setting know by this name."""
    entries = game.world.stock_of(read_filter(setting, None, game).setting).value.whole.entries
    ids = [id for id, entry in entries.items() if (called := entry.word("called")) and fold(called) == fold(name)]
    return ids[0] if len(ids) == 1 else None


def find_symbol(name: str, games: Sequence[Game]) -> Symbol:
    """Returns an entry, or a family."""
    symbols = in_each(games, lambda game: game.names.symbol(_named(name, game, ()).id))
    _refuse_several(name, sorted({symbol.id for symbol in symbols}))
    return symbols[-1]


def find_measured(name: str, games: Sequence[Game]) -> Measured | None:
    """Returns the measure or unit of that name, unless an entry has it. measure.NAME and MEASURE.UNIT never are one."""
    if any(game.names.knows(name) for game in games):
        return None
    first, _, rest = name.partition(".")
    found = {}
    for measure in (measure for game in games for measure in game.names.measures.values()):
        if fold(rest if first == "measure" else name) == measure.name:
            return Measured(measure)
        if unit := measure.unit(rest if rest and fold(first) == measure.name else name):
            found[f"{measure.name}.{unit.name}"] = Measured(measure, unit)
    _refuse_several(name, sorted(found))
    return next(iter(found.values()), None)


def _refuse_several(name: str, meanings: list[str]) -> None:
    if len(meanings) > 1:
        raise UsageError(f"{name} could mean {' or '.join(meanings)}\nWrite one of those, or give one pack.")


def find_kind(name: str, game: Game) -> Kind:
    kinds = {key: kind for key, kind in game.names.kinds.items() if kind.role not in ("record", "built-in")}
    if fold(name) not in kinds:
        help = did_you_mean(name, kinds, f"The kinds are {listed(kinds, most=30)}.")
        raise UsageError(f'there is no kind called "{name}"\n{help}')
    return kinds[fold(name)]


def find_declared(name: str, games: Sequence[Game]) -> tuple[Kind | Measure, Game] | None:
    """Returns the kind, record or measure of that name, unless an entry has it. kind.NAME is never an entry."""
    word, _, rest = name.partition(".")
    is_qualified = word in ("kind", "record", "measure") and not any(game.names.is_qualifier((word,)) for game in games)
    if any(game.names.knows(name) for game in games):
        return None
    key = fold(rest if is_qualified and rest else name)
    found = {}
    for game in games:
        if declared := game.names.kinds.get(key) or game.names.measures.get(key):
            found[declared.pack] = (declared, game)
    if len(found) > 1:
        raise UsageError(f"{listed(found)} each declare {key}\nGive one pack.")
    return next(iter(found.values()), None)


def read_filter(setting: str | None, levels: str | None, game: Game) -> Filter:
    chosen = walk(read_argument(levels, Form.LEVELS, game)) if levels is not None else ()
    id = find_entries(setting, game, SETTING)[0] if setting is not None else None
    return Filter(id, tuple(level.value for level in chosen if isinstance(level, Number)) or None)


def in_each(games: Sequence[Game], look: Callable[[Game], Found]) -> list[Found]:
    """Returns what each game makes of an argument. It is a mistake only if none of them can read it."""
    found, failures = [], []
    for game in games:
        try:
            found.append(look(game))
        except UsageError as error:
            failures.append(error)
    if not found:
        near = [error for error in failures if isinstance(error, NearMissError)]
        raise (near or failures)[-1]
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
