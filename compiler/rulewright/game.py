"""A pack that was asked for, and what several such come to when they are given together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.frozen import frozen
from rulewright.proofs.prover import Prover, Workspace
from rulewright.resolve.names import Names, Use
from rulewright.resolve.pack import Resolved
from rulewright.resolve.union import union
from rulewright.views.world import World, assemble


@frozen()
class Game:
    """A pack with the packs it needs."""

    world: World
    names: Names
    uses: Sequence[Use]
    prover: Prover

    @property
    def default_settings(self) -> list[str]:
        """The ids of those that pack.yaml keeps its entries in."""
        manifest = self.world.pack.span.source.path
        return [use.symbol.id for use in self.uses if use.span.source.path == manifest]

    @property
    def resolved(self) -> Resolved:
        return Resolved(self.world.pack, self.names, self.uses)


def make_game(resolved: Resolved, workspace: Workspace) -> Outcome[Game]:
    world, faults = assemble(resolved.pack, workspace.memo)
    return Outcome(Game(world, resolved.names, resolved.uses, Prover(world, workspace)), faults)


def outermost(games: Sequence[Game]) -> list[Game]:
    """Returns those that no other needs."""
    needed = {pack for game in games for pack in game.world.pack.sees}
    return [game for game in games if game.world.pack not in needed]


def together(games: Sequence[Game]) -> Outcome[Sequence[Game]]:
    """Returns one game that needs them all, with their disagreements; or, if there can be none, the games."""
    members = outermost(games)
    joined = union([game.resolved for game in members]) if len(members) > 1 else None
    if joined is None:
        return Outcome(members if len(members) == 1 else games)
    game, faults = make_game(joined, games[0].prover.workspace)
    return Outcome([game], as_disagreements(faults))


def as_disagreements(faults: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Returns the conflicts among patches as warnings."""
    conflicts = [fault for fault in faults if fault.code == "patch-conflict"]
    return [replace(fault, code="packs-disagree", severity="warning") for fault in conflicts]


def disagreements(games: Sequence[Game], known: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    """Yields the conflicts that no pack has alone, but that one which needed several of them would have."""
    alone = {fault.span for fault in known if fault.code == "patch-conflict"}
    patching = [game for game in outermost(games) if any(pack.patches for pack in game.world.packs)]
    for group in _compatible_groups(patching):
        (game,), found = together(group)
        settings = [one.setting for one in game.prover.settings]
        in_settings = [fault for id in settings for fault in game.world.stock_of(id).diagnostics]
        yield from (fault for fault in (*found, *as_disagreements(in_settings)) if fault.span not in alone)


def _compatible_groups(games: Sequence[Game]) -> Iterator[list[Game]]:
    """Yields groups of two or more that can be needed together, until each game has had its chance to be in one."""
    waiting = list(games)
    while waiting:
        group = [waiting[0]]
        joined = waiting[0].resolved
        for game in games:
            wider = union([joined, game.resolved]) if game is not group[0] else None
            if wider:
                group.append(game)
                joined = wider
        waiting = [game for game in waiting if not any(game is member for member in group)]
        if len(group) > 1:
            yield [game for game in games if any(game is member for member in group)]
