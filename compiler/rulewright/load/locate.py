"""Finds packs, and the files of a pack, without straying outside the checkout."""

import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, Outcome, UsageError, mistake
from rulewright.base.english import listed
from rulewright.base.resources import MANIFESTS, shipped
from rulewright.base.source import Source, Span

CONTENT_ENDINGS = (".rules", ".yaml", ".yml")
_NOT_CONTENT = ("node_modules", "__pycache__", "__MACOSX")


def manifest_in(folder: Path) -> Path | None:
    try:
        names = sorted(name for name in os.listdir(folder) if name.lower() in MANIFESTS)
    except OSError:
        return None
    return folder / names[0] if names else None


def refusal(path: Path) -> str:
    """Returns the system's words if it bars the way to a path, or into a folder. Elsewhere that passes for absence."""
    try:
        if stat.S_ISDIR(os.stat(path).st_mode):
            _names_in(path)
    except (OSError, ValueError) as error:
        return str(error.strerror) if isinstance(error, PermissionError) else ""
    return ""


def _names_in(folder: Path) -> list[str]:
    """By way of its ".", so that it fails for a folder that may be listed but not entered."""
    return os.listdir(os.path.join(folder, os.curdir))


def shipped_packs() -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(shipped("content").iterdir()) if manifest_in(folder)}


def pack_roots(argument: str | Path) -> list[Path]:
    """Returns the packs that a PATH stands for: a pack, a file in one, a folder of packs, or a shipped pack's id."""
    path = Path(os.path.abspath(argument))
    known, id = shipped_packs(), str(argument).lower()
    if id in known and not os.path.isdir(path):
        return [known[id]]
    if roots := list(packs_below(path, on_error=_refuse_barred)):
        return roots
    if id in known:
        return [known[id]]
    if os.path.exists(path) and (root := enclosing_pack(path)):
        return [root]
    problem = f"there is no pack.yaml in {path}" if os.path.exists(path) else f"{argument} does not exist"
    raise UsageError(f"{problem}\nGive a pack's folder, or a shipped pack: {listed(known, 'or')}.")


def _refuse_barred(error: OSError) -> None:
    if isinstance(error, PermissionError):
        raise UsageError(
            f"{error.filename} cannot be read: {error.strerror}\nMake it readable, or name the packs that you mean."
        )


def enclosing_pack(path: Path) -> Path | None:
    return next((folder for folder in path.parents if manifest_in(folder)), None)


def packs_below(top: Path, nested: bool = False, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    for folder, folders, files in os.walk(top, onerror=on_error):
        is_pack = any(name.lower() in MANIFESTS for name in files)
        if is_pack:
            yield Path(folder)
        ends_here = "pyvenv.cfg" in files or (is_pack and Path(folder) == top and not nested)
        folders[:] = [] if ends_here else sorted(name for name in folders if not _is_skipped(name) and name != "build")


def _is_skipped(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _NOT_CONTENT


def checkout_of(folder: Path) -> Path | None:
    real = folder.resolve()
    return next((parent for parent in (real, *real.parents) if os.path.exists(parent / ".git")), None)


def confine(path: Path, root: Path, span: Span) -> Path:
    """A pack may come from a stranger: it reads only within its checkout, or within itself if it has none."""
    boundary = checkout_of(root) or root.resolve()
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(boundary) or ".git" in real.relative_to(boundary).parts:
        message = f"{path.name} leads outside the {'pack' if boundary == root.resolve() else 'repository'}"
        raise mistake("outside-pack", message, span, "put a copy inside the pack instead")
    return path


def files_below(folder: Path, root: Path, endings: tuple[str, ...]) -> Outcome[list[Path]]:
    """Returns a folder's own files before those of its folders, in an order that is the same on every system."""
    try:
        names = sorted(_names_in(folder), key=_sort_key)
    except OSError as error:
        message = f"this folder cannot be read: {error.strerror}"
        return Outcome([], [Diagnostic("unreadable-file", message, start_of(folder))])
    files, folders, faults = [], [], []
    for name in names:
        path = folder / name
        if _is_skipped(name) or (folder == root and (name.lower() in MANIFESTS or name == "build")):
            continue
        if not os.path.isdir(path):
            if name.lower().endswith(endings):
                files.append(path)
            elif (meant := _meant(name.lower())).endswith(endings):
                message = f"this file is not read, because its name ends in {path.suffix}"
                help = f"rename it to {meant}"
                faults.append(Diagnostic("skipped-file", message, start_of(path), help, severity="warning"))
        elif path.is_symlink():
            message, help = "a link to a folder is not followed", "make it a pack, and name it under needs"
            faults.append(Diagnostic("outside-pack", message, start_of(path), help))
        elif not manifest_in(path) and not os.path.exists(path / "pyvenv.cfg"):
            folders.append(path)
    for inner in folders:
        below = files_below(inner, root, endings)
        files += below.value
        faults += below.diagnostics
    return Outcome(files, faults)


def start_of(path: Path) -> Span:
    """Returns the place to report a file or a folder that has no text to show."""
    return Span(Source(path, ""), 0, 0)


def _meant(name: str) -> str:
    return re.sub(r"\.markdown$", ".md", re.sub(r"\.rule$", ".rules", name.removesuffix(".txt")))


def _sort_key(name: str) -> tuple[str, str]:
    composed = unicodedata.normalize("NFC", name)
    return composed.lower(), composed
