"""Results that are kept on disk from one run to the next. Whatever goes wrong with them costs only time."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import cache, partial
from hashlib import file_digest, sha256
from io import BufferedIOBase
from pathlib import Path
from typing import Any

from rulewright.base import limits
from rulewright.base.resources import MANIFESTS, PACKAGE, shipped

_SWITCH = "RULEWRIGHT_NO_CACHE"
_ENDING = ".kept"
_PARTS_OF_THE_PROGRAM = (".py", ".lark", ".html", ".schema.json")
_DIGEST_BYTES = sha256().digest_size


def is_on() -> bool:
    return _folder() is not None


@contextmanager
def switched_off() -> Iterator[None]:
    before = os.environ.get(_SWITCH, "")
    os.environ[_SWITCH] = "1"
    try:
        yield
    finally:
        os.environ[_SWITCH] = before


def key_for(*inputs: object) -> str:
    """Returns a name for what this very program makes of inputs that print so, or "" if nothing is kept."""
    return sha256(_program() + repr(inputs).encode()).hexdigest() if is_on() else ""


def fetch(key: str) -> Any:
    """Returns what was stored, or None."""
    folder = _folder()
    if folder is None:
        return None
    path = folder / f"{key}{_ENDING}"
    with suppress(OSError), path.open("rb") as file:
        if file.read(_DIGEST_BYTES) == _digest_of_rest(key, file):
            with suppress(OSError):
                path.touch()  # those used longest ago go first
            file.seek(_DIGEST_BYTES)
            return pickle.load(file)
    return None


def store(key: str, value: object) -> None:
    """A file is put in place whole and never changed, so no lock is needed. Its digest is for any other damage."""
    folder = _folder()
    if folder is None:
        return
    draft = folder / f"{os.urandom(8).hex()}{_ENDING}"  # one that a killed run leaves is trimmed like the rest
    with suppress(OSError, RecursionError, pickle.PicklingError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            if _write(draft, key, value) <= limits.CACHE_BYTES // 2:  # a larger one would drive all the others out
                draft.replace(folder / f"{key}{_ENDING}")
        finally:
            draft.unlink(missing_ok=True)
        _trim(folder)


def _write(path: Path, key: str, value: object) -> int:
    """Returns the file's size. It is never in memory as a whole, which would take as long as writing it."""
    with path.open("w+b") as file:
        file.seek(_DIGEST_BYTES)
        _Pickler(file, pickle.HIGHEST_PROTOCOL).dump(value)
        size = file.tell()
        file.seek(_DIGEST_BYTES)
        digest = _digest_of_rest(key, file)
        file.seek(0)
        file.write(digest)
    return size


def _digest_of_rest(key: str, file: BufferedIOBase) -> bytes:
    return file_digest(file, partial(sha256, key.encode())).digest()


def _folder() -> Path | None:
    """Packs come from strangers, and reading a cache runs code, so a folder inside a pack is never used."""
    if os.environ.get(_SWITCH, "") not in ("", "0"):
        return None
    from platformdirs import user_cache_path

    chosen = os.environ.get("RULEWRIGHT_CACHE_DIR") or user_cache_path("rulewright", appauthor=False)
    folder = Path(os.path.realpath(chosen))
    for above in (folder, *folder.parents):
        with suppress(OSError):
            if any(name.lower() in MANIFESTS for name in os.listdir(above)):
                return None
    return folder


def _trim(folder: Path) -> None:
    files = [(path, path.stat()) for path in folder.glob(f"*{_ENDING}")]
    room = limits.CACHE_BYTES
    for path, status in sorted(files, key=lambda file: -file[1].st_mtime):
        room -= status.st_size
        if room < 0:
            path.unlink()


@cache
def _program() -> bytes:
    """The version alone would not tell one checkout from the next. Each library's version is in a folder's name."""
    libraries = [path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")]
    digest = sha256(repr((sys.version, sorted(libraries))).encode())
    for top in (PACKAGE, shipped("grammar"), shipped("schemas")):
        for folder, inner, names in os.walk(top):
            inner[:] = sorted(set(inner) - {"__pycache__", "data"})  # data/ holds the other two, and the packs
            for name in sorted(name for name in names if name.endswith(_PARTS_OF_THE_PROGRAM)):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    digest.update(file.read())
    return digest.digest()


class _Pickler(pickle.Pickler):
    """Spans and terms are most of a pack, and load in a third of the time when they are made with one call."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, tuple):  # a named one, since plain ones do not come here
            return tuple.__new__, (type(value), tuple(value))
        names = _slots(value.__class__)
        return NotImplemented if names is None else (type(value), tuple([getattr(value, name) for name in names]))


@cache
def _slots(sort: type) -> tuple[str, ...] | None:
    return tuple(field.name for field in fields(sort)) if is_dataclass(sort) and "__slots__" in vars(sort) else None
