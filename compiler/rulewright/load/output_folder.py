"""An output folder, whose files are changed by one process at a time, in a way that outlasts being killed.

The new files are staged first. Then a journal lists the changes, and only then is anything moved. Whoever finds a
journal left behind finishes its changes, so the folder always comes to hold one whole output.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from rulewright.load.swapping import Move, blamed_on, staging_folder, swap

_LOCK = ".rulewright-lock"
_STAGING = ".rulewright-staging"
_JOURNAL = "journal.json"
_NOT_A_FILE = ""  # as the digest of a folder or a link


class Change(NamedTuple):
    """A file's digests, with None for no file."""

    path: str
    before: str | None
    after: str | None


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


def digest_at(path: str) -> str | None:
    """Returns None if there is nothing there."""
    found = _found_at(path)
    return digest(found) if isinstance(found, bytes) else found


def _found_at(path: str) -> bytes | str | None:
    """Returns a file's content; for anything else, what stands for its digest."""
    try:
        mode = os.lstat(path).st_mode
    except PermissionError:
        raise  # something may well be there, such as a secret's page
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(mode):
        return _NOT_A_FILE
    with open(path, "rb", buffering=0) as file:
        return file.read()


def write_file(path: str, data: bytes) -> None:
    """Takes half the time of Path.write_bytes, which sets up a buffer for each file."""
    with open(path, "wb", buffering=0) as file:
        written = 0
        while written < len(data):
            written += file.write(data[written:])


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._real = path.resolve()
        self._staging = path / _STAGING
        self._is_inside: dict[str, bool] = {}

    def digest_of(self, path: str) -> str | None:
        return digest_at(os.path.join(self.path, path))

    def has(self, path: str, data: bytes) -> bool:
        """Whether that very file is there, which is quicker to tell than its digest."""
        return _found_at(os.path.join(self.path, path)) == data

    def holds(self, path: str) -> bool:
        """Whether a path stays in the folder, and out of git's. It may come from a file that a stranger committed."""
        folder = os.path.dirname(path)
        if folder not in self._is_inside:
            real = Path(os.path.realpath(self._real / folder))
            is_below = real.is_relative_to(self._real)
            self._is_inside[folder] = is_below and ".git" not in map(str.lower, real.relative_to(self._real).parts)
        return self._is_inside[folder]

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Waits for this process's turn, and mends what a killed one left. The system frees a dead process's lock."""
        from filelock import FileLock

        self.path.mkdir(parents=True, exist_ok=True)
        with blamed_on(self.path):
            lock = FileLock(self.path / _LOCK).acquire()
        with lock:
            try:
                self._finish_interrupted()
                yield
            finally:
                # Safe while it is held: one who waited on the removed file notices, and locks a new one.
                with suppress(OSError):
                    (self.path / _LOCK).unlink()

    def change(self, contents: Iterable[tuple[Change, bytes]]) -> None:
        """Makes the changes in order. Each file is staged as it comes, so they need not all be in memory."""
        changes: list[Change] = []
        with staging_folder(self._staging):
            for change, data in contents:
                if change.after:
                    with blamed_on(os.path.join(self.path, change.path)):
                        write_file(self._staged(len(changes)), data)
                changes.append(change)
            journal = self._staging / _JOURNAL
            with blamed_on(self.path):
                journal.write_text(json.dumps(changes), "utf-8")
            try:
                swap([self._move(number, change) for number, change in enumerate(changes)], self._staging)
            finally:
                self._remove_emptied_folders(changes)
                journal.unlink()

    def _staged(self, number: int) -> str:
        return f"{self._staging}{os.sep}{number}"

    def _move(self, number: int, change: Change) -> Move:
        return Move(self._staged(number) if change.after else None, os.path.join(self.path, change.path))

    def _finish_interrupted(self) -> None:
        changes = self._read_journal()
        for number, change in enumerate(changes):
            move = self._move(number, change)
            # Otherwise the change was made already, or someone has put a file of their own there since.
            if not self.holds(change.path) or digest_at(move.target) != change.before:
                continue
            if move.staged is None:
                Path(move.target).unlink(missing_ok=True)
            elif digest_at(move.staged) == change.after:
                Path(move.target).parent.mkdir(parents=True, exist_ok=True)
                os.replace(move.staged, move.target)
        self._remove_emptied_folders(changes)
        for left_behind in self.path.glob(f"{_STAGING}*"):
            shutil.rmtree(left_behind, ignore_errors=True)

    def _read_journal(self) -> list[Change]:
        """Returns nothing for one that is missing or cut short, since no move was made then."""
        if self._staging.is_symlink():
            return []
        try:
            rows = json.loads((self._staging / _JOURNAL).read_text("utf-8"))
            return [Change(str(path), before, after) for path, before, after in rows]
        except (FileNotFoundError, ValueError, TypeError):
            return []

    def _remove_emptied_folders(self, changes: Sequence[Change]) -> None:
        removed = [self.path / change.path for change in changes if not change.after and self.holds(change.path)]
        folders = {folder for path in removed for folder in path.parents if self.path in folder.parents}
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
