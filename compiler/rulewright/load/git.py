"""Lays an earlier commit's content out in a temporary folder. It only reads from git."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from rulewright.base import limits
from rulewright.base.diagnostics import UsageError

_ENDINGS = (".rules", ".yaml", ".yml", ".md", ".css")
_LINK = "120000"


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
    found = _git(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if found.returncode:
        is_shallow = _git(repository, "rev-parse", "--is-shallow-repository").stdout.startswith(b"true")
        advice = (
            "This is a shallow clone. Run git fetch --unshallow; on GitHub, give actions/checkout fetch-depth: 0."
            if is_shallow
            else "Check the spelling. A remote branch needs git fetch, and is written like origin/main."
        )
        raise UsageError(f'git knows no commit "{ref}"\n{advice}')
    listing = _git(repository, "ls-tree", "-r", "-z", "--long", found.stdout.decode().strip()).stdout
    files = []
    for details, _, name in (os.fsdecode(line).partition("\t") for line in listing.split(b"\0") if line):
        mode, form, digest, size = details.split()
        is_inside = not {"..", ".git"} & set(PurePosixPath(name.replace("\\", "/")).parts) and not os.path.isabs(name)
        if form == "blob" and name.lower().endswith(_ENDINGS) and int(size) <= limits.FILE_BYTES and is_inside:
            files.append((mode, digest, name))
    files.sort(key=lambda file: file[0] == _LINK)  # links last, so that nothing is ever written through one
    blobs = _git(repository, "cat-file", "--batch", input="".join(f"{digest}\n" for _, digest, _ in files).encode())
    if blobs.returncode:
        raise UsageError(f"git cannot read {ref}: {blobs.stderr.decode(errors='replace').strip()}")
    with tempfile.TemporaryDirectory(prefix="rulewright-") as temporary:
        top = Path(temporary).resolve()
        (top / ".git").mkdir()
        position = 0
        for mode, _, name in files:
            start = blobs.stdout.index(b"\n", position) + 1
            end = start + int(blobs.stdout[position:start].split()[2])
            position, path = end + 1, top / name
            with suppress(OSError):  # a name that this system cannot hold was no part of a pack here
                if path.parent.resolve().is_relative_to(top):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    if mode == _LINK:
                        path.symlink_to(os.fsdecode(blobs.stdout[start:end]))
                    else:
                        path.write_bytes(blobs.stdout[start:end])
        yield top
