"""Puts several files in place as one step: each whole, and all of them or none."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from rulewright.base.diagnostics import UsageError
from rulewright.base.interrupts import uninterrupted


class Move(NamedTuple):
    """Its paths are text, since a build makes thousands of moves, and a Path takes longer than one of them."""

    staged: str | None  # None takes the target away
    target: str


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Rewrites authors' files. A link stays a link."""
    if not contents:
        return
    home = next(iter(contents)).resolve().parent
    with staging_folder(home / f".rulewright-editing-{uuid4().hex}") as staging:
        moves = []
        for number, (path, data) in enumerate(contents.items()):
            staged = staging / str(number)
            with blamed_on(path):
                staged.write_bytes(data)
            moves.append(Move(str(staged), str(path.resolve())))
        swap(moves, staging)


@contextmanager
def blamed_on(path: Path | str) -> Iterator[None]:
    """Has an error name a path that the user knows, and not one of our passing files, or none."""
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = str(path), None
        raise


@contextmanager
def staging_folder(path: Path) -> Iterator[Path]:
    """Not from tempfile: on Windows its folders are private to their owner, and so is every file moved out of one."""
    if os.path.lexists(path):
        raise UsageError(f"{path} is in the way, and cannot be removed\nRemove it, or choose another place.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with blamed_on(path.parent):
        path.mkdir()
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def swap(moves: Sequence[Move], staging: Path) -> None:
    """Makes the moves in order. If one fails, all are undone."""
    backups: dict[str, str | None] = {}
    with uninterrupted():
        try:
            for folder in dict.fromkeys(os.path.dirname(move.target) for move in moves):
                Path(folder).mkdir(parents=True, exist_ok=True)
            for number, move in enumerate(moves):
                with blamed_on(move.target):
                    backups[move.target] = backup = _back_up(move, f"{staging}{os.sep}old-{number}")
                    if move.staged and backup:
                        _copy_access(move.target, move.staged)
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


def _copy_access(old: str, new: str) -> None:
    """A file keeps its permissions, and as far as this user may see to that, its group and its owner."""
    status = os.lstat(old)
    if sys.platform != "win32" and stat.S_ISREG(status.st_mode):
        with suppress(OSError):
            os.chmod(new, stat.S_IMODE(status.st_mode))
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)


def _restore(target: str, backup: str | None) -> None:
    if backup:
        os.replace(backup, target)
    else:
        os.unlink(target)
