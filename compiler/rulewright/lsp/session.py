"""Keeps the diagnostics of some related packs up to date while they are edited.

After each edit it reports in waves: what reading the packs and proving `all` show, which is nearly every mistake; then
what the settings show; then the Tech Levels. A newer edit abandons the work on an older one.
"""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from rulewright.base.diagnostics import Diagnostic, UsageError
from rulewright.checks.registry import Needs
from rulewright.compile import check_packs, read_packs
from rulewright.game import Game
from rulewright.proofs.prover import Workspace
from rulewright.views.view import View

_PAUSE_SECONDS = 0.05
_WORKER = ThreadPoolExecutor(1)
Result = TypeVar("Result")


class _OutdatedError(Exception):
    pass


def _views(game: Game) -> list[View]:
    return [game.prover.prove(filter).survivors for filter in (*game.prover.settings, *game.prover.levels)]


class Session:
    def __init__(self, publish: Callable[["Session", list[Diagnostic]], None], complain: Callable[[str], None]) -> None:
        self.publish = publish
        self.complain = complain
        self.diagnostics: list[Diagnostic] = []
        self.published: set[Path] = set()
        self._checked: dict[str, Game] = {}
        self.games: list[Game] = []  # as they last could be read
        self._workspace = Workspace()
        self._waves: dict[Needs, list[Diagnostic]] = {}  # what each wave added, in the last check that reached it
        self._edit = 0
        self._read = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def changed(self, roots: list[Path], unsaved: Mapping[Path, str]) -> None:
        self._edit += 1
        self._read.clear()
        task = asyncio.create_task(self._update(self._edit, roots, unsaved))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        self._edit += 1

    async def current(self) -> list[Game]:
        """Returns the packs as they stand after the last edit, or as they last could be read."""
        await self._read.wait()
        return self.games

    async def in_turn(self, job: Callable[[], Result]) -> Result:
        """Runs a job that uses the games' workspace, which only one thread may do."""
        return await asyncio.get_running_loop().run_in_executor(_WORKER, job)

    async def views_of(self, game: Game) -> list[View]:
        """From the last check that was finished. Only the very first has to be waited for."""
        if game.world.pack.id not in self._checked and self._tasks:
            await asyncio.wait(self._tasks)
        checked = self._checked.get(game.world.pack.id)
        return await asyncio.get_running_loop().run_in_executor(_WORKER, _views, checked) if checked else []

    async def _update(self, edit: int, roots: list[Path], unsaved: Mapping[Path, str]) -> None:
        def go_on(step: str = "") -> None:
            if edit != self._edit:
                raise _OutdatedError

        async def work(job: Callable[[], Result]) -> Result:
            go_on()
            result = await asyncio.get_running_loop().run_in_executor(_WORKER, job)
            go_on()
            return result

        await asyncio.sleep(_PAUSE_SECONDS)
        try:
            with suppress(_OutdatedError, UsageError):
                read = await work(partial(read_packs, roots, self._workspace, unsaved, go_on))
                self.games = list(read.games) or self.games
                self._read.set()
                shown: list[Diagnostic] = []
                for needs in Needs:
                    found = (await work(partial(check_packs, read, needs, go_on))).diagnostics
                    self._waves[needs] = [one for one in found if one not in shown]
                    shown = found
                    if needs is max(Needs):
                        self._checked = {game.world.pack.id: game for game in read.games}
                    self._show(found, needs, unsaved)
                await work(self._workspace.memo.forget_unused)
        except Exception as error:
            self.complain(f"A fault in Rulewright, not in your content: {error!r}")
        if edit == self._edit:
            self._read.set()

    def _show(self, new: list[Diagnostic], reached: Needs, unsaved: Mapping[Path, str]) -> None:
        """What later waves found last time stays up in the files that are unchanged, so that it does not flicker."""
        self.diagnostics = list(new)
        for needs, earlier in self._waves.items():
            for found in earlier if needs > reached else ():
                source = found.span.source
                if found not in new and unsaved.get(source.path, source.text) == source.text:
                    self.diagnostics.append(found)
        self.publish(self, self.diagnostics)
