"""Writes a build's files: all of them or none, removing its own stale ones and never anyone else's.

A ledger in the output folder records each file that was written, with its hash, under the part of the output that it
belongs to. Everything new is staged beside the old before anything is moved.
"""

import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.load.locate import checkout_of

LEDGER = ".rulewright-files.json"
_STAGING = ".rulewright-staging-"
Parts = Mapping[str, Mapping[str, str | bytes]]  # each part's files, by their paths in the output folder
Ledger = dict[str, dict[str, str]]


def write_output(out: Path, parts: Parts, is_stale: Callable[[str], bool] = lambda _: False) -> None:
    """A part replaces the one of its name. Earlier parts stay, unless they are stale."""
    checkout = checkout_of(out.absolute().parent)
    if out.is_symlink() and checkout and not out.resolve().is_relative_to(checkout):
        raise UsageError(
            f"{out} is a link that leads out of the repository\nTo write there, give its real path with --out."
        )
    out.mkdir(parents=True, exist_ok=True)
    old = _read_ledger(out)
    ours = {path: digest for files in old.values() for path, digest in files.items()}
    ledger = {part: files for part, files in old.items() if part not in parts and not is_stale(part)}
    folders = _Folders(out)
    for left_behind in out.glob(f"{_STAGING}*"):
        shutil.rmtree(left_behind, ignore_errors=True)
    staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=out))
    try:
        moves: list[tuple[Path | None, Path]] = []
        for part, files in parts.items():
            ledger[part] = {}
            for path, content in files.items():
                data = content.encode() if isinstance(content, str) else content
                ledger[part][path] = digest = _digest(data)
                if not folders.holds(path):
                    raise UsageError(f"{out / path} leads outside {out}, through a link\nRemove the link.")
                if (existing := _digest_of(target := out / path)) == digest:
                    continue
                if existing is not None and path not in ours:
                    raise UsageError(
                        f"{out / path} is in the way, and Rulewright did not write it\n"
                        "Move it, or choose another folder with --out."
                    )
                moves.append((staged := staging / str(len(moves)), target))
                staged.write_bytes(data)
        kept = {path for files in ledger.values() for path in files}
        stale = [
            out / path
            for path, digest in ours.items()
            if path not in kept and folders.holds(path) and _digest_of(out / path) == digest
        ]
        (staging / LEDGER).write_text(json.dumps(ledger, sort_keys=True, indent=0), "utf-8", newline="\n")
        with _uninterrupted():
            _swap([*((None, path) for path in stale), *moves, (staging / LEDGER, out / LEDGER)], staging)
        _remove_empty_folders(stale, out)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Rewrites authors' files, each whole, and all of them or none."""
    moves: list[tuple[Path | None, Path]] = []
    if not contents:
        return
    first = next(iter(contents)).resolve()
    first.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=first.parent) as staging:
        for path, data in contents.items():
            moves.append((staged := Path(staging, str(len(moves))), path.resolve()))
            staged.write_bytes(data)
            if path.exists():
                shutil.copymode(path, staged)
        with _uninterrupted():
            _swap(moves, Path(staging))


class _Folders:
    def __init__(self, out: Path) -> None:
        self.out = out.resolve()
        self.known: dict[str, bool] = {}

    def holds(self, path: str) -> bool:
        folder = path.rpartition("/")[0]
        if folder not in self.known:
            self.known[folder] = Path(os.path.realpath(self.out / folder)).is_relative_to(self.out)
        return self.known[folder] and not os.path.isabs(path) and "\\" not in path and ":" not in path


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


def _digest_of(path: Path) -> str | None:
    if not os.path.lexists(path):
        return None
    return _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""


def _read_ledger(out: Path) -> Ledger:
    try:
        parts = json.loads((out / LEDGER).read_text("utf-8")) if (out / LEDGER).is_file() else {}
        return {part: {path: str(digest) for path, digest in files.items()} for part, files in parts.items()}
    except (ValueError, AttributeError):
        return {}


def _swap(moves: list[tuple[Path | None, Path]], staging: Path) -> None:
    """Moves files into place, or with None out of it. If one move fails, all are undone."""
    undo: list[tuple[Path, Path | None]] = []
    made: set[str] = set()
    try:
        for number, (staged, path) in enumerate(moves):
            if (folder := os.path.dirname(path)) not in made:
                path.parent.mkdir(parents=True, exist_ok=True)
                made.add(folder)
            backup = staging / f"old-{number}" if os.path.lexists(path) else None
            if backup and path.is_dir():
                raise UsageError(f"{path} is a folder, where a file has to go\nMove it, or choose another place.")
            if backup:
                _set_aside(path, backup, keep=staged is not None)
            undo.append((path, backup))
            if staged:
                os.replace(staged, path)
    except BaseException:
        for path, backup in reversed(undo):
            with suppress(OSError):
                os.replace(backup, path) if backup else path.unlink()
        raise


def _set_aside(path: Path, backup: Path, keep: bool) -> None:
    """With `keep`, the file stays in place until it is replaced, so that even a power cut finds it there."""
    if not keep or path.is_symlink():
        os.replace(path, backup)
        return
    try:
        os.link(path, backup)
    except OSError:
        shutil.copy2(path, backup)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C, or a request to stop, waits for the moment that the moves take."""
    caught: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, lambda number, _: caught.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])


def _remove_empty_folders(removed: list[Path], out: Path) -> None:
    folders = {folder for path in removed for folder in path.parents if out in folder.parents}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()
