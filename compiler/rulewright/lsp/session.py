"""Keeps the diagnostics of some related packs up to date while they are edited.

After each edit it reports in three waves: what reading the packs and proving `all` show, which is nearly every mistake;
then what the edited files claim; then everything. A newer edit abandons the work on an older one.
"""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from rulewright.base.diagnostics import Diagnostic, UsageError
from rulewright.base.source import Source
from rulewright.compile import Earlier, Game, Reading, check_packs, read_packs
from rulewright.views.view import View

_PAUSE_SECONDS = 0.05
_WORKER = ThreadPoolExecutor(1)
Result = TypeVar("Result")


class _OutdatedError(Exception):
    pass


def _views(game: Game) -> list[View]:
    return [game.prover.prove(filter).survivors for filter in (*game.settings, *game.levels)]


class Session:
    def __init__(self, publish: Callable[["Session", list[Diagnostic]], None], complain: Callable[[str], None]) -> None:
        self.publish = publish
        self.complain = complain
        self.diagnostics: list[Diagnostic] = []
        self.published: set[Path] = set()
        self._checked: dict[str, Game] = {}
        self.reading: Reading | None = None
        self._earlier = Earlier()
        self._sources: set[Source] = set()  # as they were at the last check that was finished
        self._later: list[Diagnostic] = []  # what its later waves found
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

    async def current(self) -> Reading | None:
        """The packs as they stand after the last edit, or as they last could be read."""
        await self._read.wait()
        return self.reading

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
                reading = await work(lambda: read_packs(roots, unsaved=unsaved, progress=go_on, earlier=self._earlier))
                self.reading = reading if reading.games else self.reading
                self._read.set()
                await work(self._earlier.memo.forget_unused)
                sources = reading.sources
                kept = [found for found in self._later if found.span.source in sources]
                first = await work(partial(check_packs, reading, go_on, ()))
                self._show(first.diagnostics, kept)
                if edited := sources - (self._sources or sources):
                    self._show((await work(partial(check_packs, reading, go_on, edited))).diagnostics, kept)
                whole = await work(partial(check_packs, reading, go_on))
                self._later = [found for found in whole.diagnostics if found not in first.diagnostics]
                self._sources, self._checked = sources, {game.world.pack.id: game for game in whole.games}
                self._show(whole.diagnostics, [])
        except Exception as error:
            self.complain(f"A fault in Rulewright, not in your content: {error!r}")
        if edit == self._edit:
            self._read.set()

    def _show(self, new: list[Diagnostic], kept: list[Diagnostic]) -> None:
        self.diagnostics = [*new, *(found for found in kept if found not in new)]
        self.publish(self, self.diagnostics)
