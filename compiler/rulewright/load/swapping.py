"""Puts several files in place as one step: each whole, and all of them or none."""

import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from rulewright.base.diagnostics import UsageError

_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Move(NamedTuple):
    """Its paths are text, since a build makes thousands of moves, and a Path takes longer than one of them."""

    staged: str | None  # None takes the target away
    target: str


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Rewrites authors' files. Each keeps its permissions, and a link stays a link."""
    if not contents:
        return
    home = next(iter(contents)).resolve().parent
    with staging_folder(home / f".rulewright-editing-{uuid4().hex}") as staging:
        moves = []
        for number, (path, data) in enumerate(contents.items()):
            staged = staging / str(number)
            staged.write_bytes(data)
            if path.exists():
                shutil.copymode(path, staged)
            moves.append(Move(str(staged), str(path.resolve())))
        swap(moves, staging)


@contextmanager
def staging_folder(path: Path) -> Iterator[Path]:
    """Not from tempfile: on Windows its folders are private to their owner, and so is every file moved out of one."""
    path.mkdir(parents=True)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def swap(moves: Sequence[Move], staging: Path) -> None:
    """Makes the moves in order. If one fails, all are undone."""
    backups: dict[str, str | None] = {}
    with _uninterrupted():
        try:
            for folder in dict.fromkeys(os.path.dirname(move.target) for move in moves):
                Path(folder).mkdir(parents=True, exist_ok=True)
            for number, move in enumerate(moves):
                backups[move.target] = _back_up(move, f"{staging}{os.sep}old-{number}")
                if move.staged:
                    os.replace(move.staged, move.target)
        except BaseException:
            for target, backup in reversed(backups.items()):
                with suppress(OSError):
                    _restore(target, backup)
            raise


def _back_up(move: Move, backup: str) -> str | None:
    """Returns where the target is kept, if there is one. One that is to be replaced stays in place till then."""
    target = move.target
    if not os.path.lexists(target):
        return None
    if os.path.isdir(target):
        raise UsageError(f"{target} is a folder, where a file has to go\nMove it, or choose another place.")
    if move.staged is None:
        os.replace(target, backup)
        return backup
    try:
        os.link(target, backup)
    except OSError:  # not every file system has hard links
        shutil.copy2(target, backup, follow_symlinks=False)
    return backup


def _restore(target: str, backup: str | None) -> None:
    if backup:
        os.replace(backup, target)
    else:
        os.unlink(target)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C, a closed terminal or a request to stop waits for the moment that the moves take."""
    caught: list[int] = []
    numbers = _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {number: signal.signal(number, lambda number, _: caught.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])
