"""Writes a build's files: all of them or none, removing its own stale ones and never anyone else's.

A ledger in the output folder records each file that was written, with its digest, under the part of the output that
it belongs to.
"""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from itertools import chain, count
from pathlib import Path, PurePosixPath

from rulewright.base.diagnostics import UsageError
from rulewright.load.locate import checkout_of
from rulewright.load.output_folder import Change, OutputFolder, digest

LEDGER = ".rulewright-files.json"
Parts = Mapping[str, Mapping[str, str | bytes]]  # each part's files, by their paths in the output folder
Ledger = dict[str, dict[str, str]]


class SetAside(Enum):
    """Which files are kept under a new name when they are replaced."""

    NONE = "none"
    EDITED = "ours that were edited since"
    EDITED_OR_FOREIGN = "those, and any that we did not write, which are otherwise refused"


def write_output(
    out: Path, parts: Parts, is_stale: Callable[[str], bool] = lambda _: False, set_aside: SetAside = SetAside.NONE
) -> dict[Path, Path]:
    """Returns the new name of each file that was set aside.

    A part replaces the one of its name. Earlier parts stay, unless they are stale.
    """
    _refuse_link_out_of_repository(out)
    folder, new_names = OutputFolder(out), {}

    def changes() -> Iterator[tuple[Change, bytes]]:
        old = _read_ledger(out)
        ours = _digests_by_path(old)
        ledger = {part: files for part, files in old.items() if part not in parts and not is_stale(part)}
        for path in sorted(ours.keys() - set(chain(*ledger.values(), *parts.values()))):
            if folder.holds(path) and (existing := folder.digest_of(path)) in ours[path]:  # ours, and never edited
                yield Change(path, existing, None), b""
        for part, files in parts.items():
            ledger[part] = {}
            for path, content in files.items():
                data = content.encode() if isinstance(content, str) else content
                ledger[part][path] = new = digest(data)
                _refuse_link_out_of_folder(folder, path)
                if new in ours.get(path, ()) and folder.has(path, data):
                    continue
                existing = folder.digest_of(path)
                if existing == new:
                    continue
                if existing is not None and path not in ours and set_aside is not SetAside.EDITED_OR_FOREIGN:
                    raise UsageError(
                        f"{out / path} is in the way, and Rulewright did not write it\n"
                        "Move it, or choose another folder with --out."
                    )
                if existing and existing not in ours.get(path, ()) and set_aside is not SetAside.NONE:
                    new_name, edited = _free_name(out, path), (out / path).read_bytes()
                    new_names[out / path] = out / new_name
                    yield Change(new_name, None, digest(edited)), edited
                yield Change(path, existing, new), data
        data = json.dumps(ledger, sort_keys=True, indent=0).encode()
        if (existing := folder.digest_of(LEDGER)) != digest(data):
            yield Change(LEDGER, existing, digest(data)), data

    with folder.taken():
        folder.change(changes())
    return new_names


def _refuse_link_out_of_repository(out: Path) -> None:
    checkout = checkout_of(out.absolute().parent)
    if out.is_symlink() and checkout and not out.resolve().is_relative_to(checkout):
        raise UsageError(
            f"{out} is a link that leads out of the repository\nTo write there, give its real path with --out."
        )


def _read_ledger(out: Path) -> Ledger:
    try:
        parts = json.loads((out / LEDGER).read_text("utf-8")) if (out / LEDGER).is_file() else {}
        return {part: {path: str(written) for path, written in files.items()} for part, files in parts.items()}
    except (ValueError, AttributeError):
        return {}


def _digests_by_path(ledger: Ledger) -> dict[str, set[str]]:
    digests = defaultdict(set)
    for files in ledger.values():
        for path, written in files.items():
            digests[path].add(written)
    return dict(digests)


def _refuse_link_out_of_folder(folder: OutputFolder, path: str) -> None:
    if not folder.holds(path):
        raise UsageError(f"{folder.path / path} leads outside {folder.path}, through a link\nRemove the link.")


def _free_name(out: Path, path: str) -> str:
    """Returns item.edited-1.csv for item.csv, or the first such name that is not taken."""
    old = PurePosixPath(path)
    names = (str(old.with_stem(f"{old.stem}.edited-{number}")) for number in count(1))
    return next(name for name in names if not os.path.lexists(out / name))
