"""Lays an earlier commit's content out in a temporary folder. It only reads from git."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PurePosixPath

from rulewright.base import limits
from rulewright.base.diagnostics import UsageError
from rulewright.base.frozen import frozen
from rulewright.model.pictures import MEDIA_TYPES

_ENDINGS = (".rules", ".yaml", ".yml", ".md", ".css", *MEDIA_TYPES)
_LINK = "120000"


@frozen()
class _File:
    name: str
    digest: str
    is_link: bool


def _git(folder: Path, *arguments: str, input: bytes | None = None) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", "-C", str(folder), *arguments], input=input, capture_output=True, check=False)
    except FileNotFoundError:
        raise UsageError("--against needs git, which is not installed") from None


def repository_of(folder: Path) -> Path:
    found = _git(folder, "rev-parse", "--show-toplevel")
    if found.returncode:
        reason = found.stderr.decode(errors="replace").strip()
        if "dubious" in reason:
            raise UsageError(reason)
        advice = "--against compares with a commit: run git init, and commit first."
        raise UsageError(f"{folder} is not in a git repository\n{advice}")
    return Path(os.fsdecode(found.stdout.rstrip(b"\r\n"))).resolve()


@contextmanager
def content_at(ref: str, repository: Path) -> Iterator[Path]:
    files = _content_files(_commit(ref, repository), repository)
    with tempfile.TemporaryDirectory(prefix="rulewright-") as temporary:
        top = Path(temporary).resolve()
        (top / ".git").mkdir()
        for file, data in zip(files, _contents(files, ref, repository), strict=True):
            with suppress(OSError):  # a name that this system cannot hold was no part of a pack here
                _lay_out(file, data, top)
        yield top


def _commit(ref: str, repository: Path) -> str:
    found = _git(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if not found.returncode:
        return found.stdout.decode().strip()
    if _git(repository, "rev-parse", "--is-shallow-repository").stdout.startswith(b"true"):
        advice = "This is a shallow clone. Run git fetch --unshallow; on GitHub, give actions/checkout fetch-depth: 0."
    else:
        advice = "Check the spelling. A remote branch needs git fetch, and is written like origin/main."
    raise UsageError(f'git knows no commit "{ref}"\n{advice}')


def _content_files(commit: str, repository: Path) -> list[_File]:
    """Returns the links last, so that nothing is ever written through one."""
    files = []
    for line in filter(None, _git(repository, "ls-tree", "-r", "-z", "--long", commit).stdout.split(b"\0")):
        details, _, name = os.fsdecode(line).partition("\t")
        mode, form, digest, size = details.split()
        if form == "blob" and name.lower().endswith(_ENDINGS) and int(size) <= limits.FILE_BYTES and _is_inside(name):
            files.append(_File(name, digest, is_link=mode == _LINK))
    return sorted(files, key=lambda file: file.is_link)


def _is_inside(name: str) -> bool:
    return {"..", ".git"}.isdisjoint(PurePosixPath(name.replace("\\", "/")).parts) and not os.path.isabs(name)


def _contents(files: Sequence[_File], ref: str, repository: Path) -> Iterator[bytes]:
    answer = _git(repository, "cat-file", "--batch", input="".join(f"{file.digest}\n" for file in files).encode())
    if answer.returncode:
        raise UsageError(f"git cannot read {ref}: {answer.stderr.decode(errors='replace').strip()}")
    stream = BytesIO(answer.stdout)
    for _ in files:  # each is a line that ends in its size, then its bytes, then a line break
        yield stream.read(int(stream.readline().split()[2]))
        stream.readline()


def _lay_out(file: _File, data: bytes, top: Path) -> None:
    path = top / file.name
    if path.parent.resolve().is_relative_to(top):
        path.parent.mkdir(parents=True, exist_ok=True)
        if file.is_link:
            path.symlink_to(os.fsdecode(data))
        else:
            path.write_bytes(data)
