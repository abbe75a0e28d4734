"""Tries edits out on packs in memory, before anything is written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from propcache.api import cached_property

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import shortened
from rulewright.base.frozen import frozen
from rulewright.compile import Compilation, read_packs, unwatched
from rulewright.game import Game
from rulewright.proofs.prover import Workspace
from rulewright.tools.editing import Edits, edited
from rulewright.tools.meaning import Intent, first_change


@frozen()
class Trial:
    roots: Sequence[Path]
    unsaved: Mapping[Path, str]
    workspace: Workspace  # through which only what an edit touches is read again

    @classmethod
    def on(cls, games: Sequence[Game], unsaved: Mapping[Path, str]) -> "Trial":
        workspace = games[0].prover.workspace if games else Workspace()
        return cls([game.world.pack.root for game in games], unsaved, workspace)

    @cached_property
    def before(self) -> Compilation:
        return self.after({})

    def after(self, edits: Edits) -> Compilation:
        texts = {source.path: edited(source, found) for source, found in edits.items()}
        return read_packs(self.roots, self.workspace, {**self.unsaved, **texts}, unwatched)

    def refuse_new_errors(self, after: Compilation, verb: str) -> None:
        known = {(found.code, found.span.source.path) for found in self.before.diagnostics}
        for found in after.diagnostics:
            if found.severity == "error" and (found.code, found.span.source.path) not in known:
                raise UsageError(f"nothing was {verb}, since it would break {found.span.place}: {found.message}")

    def refuse_other_changes(self, after: Compilation, intent: Intent, verb: str) -> None:
        if place := first_change(self.before.games, after.games, intent):
            line = shortened(place.source.lines[place.line - 1].strip())
            raise UsageError(f"nothing was {verb}, since it would change the meaning of {place.place}\n{line}")

    def refuse_new_meaning(self, layout: Edits) -> None:
        if any(layout.values()):
            self.refuse_other_changes(self.after(layout), Intent(), "formatted")
