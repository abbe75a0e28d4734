"""Installs this checkout, the release and the Python peers into .venv-bench, each apart from the others."""

import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from measuring import Command, Stopwatch

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-bench"
RELEASE = "de45cf5"


def install(folder: Path, *wanted: str) -> Path:
    """Returns the folder of the environment's programs."""
    if not (folder / "bin").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", *wanted], check=True, stdout=sys.stderr)
    return folder / "bin"


@dataclass(frozen=True)
class Rulewright:
    words: tuple[str, ...]
    byte: Path  # the source of the BYTE that it ships

    def command(self, folder: Path, *arguments: str) -> Command:
        return Command([*self.words, *arguments], folder)


@dataclass
class Bench:
    """What the parts of a run share. A program is installed when a part first asks for it."""

    folder: Path
    stopwatch: Stopwatch
    sizes: list[int]
    installed: Path | None
    installed_release: Path | None

    @cached_property
    def ours(self) -> Rulewright:
        if not self.installed:
            install(HOME, f"{ROOT}[lsp]")
            install(HOME, "--force-reinstall", "--no-deps", str(ROOT))
        return Rulewright((str(self.installed or HOME / "bin" / "rulewright"),), ROOT / "content" / "byte")

    @cached_property
    def release(self) -> Rulewright:
        source = self.folder / "release"
        source.mkdir()
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x"], cwd=source, input=archive.stdout, check=True)
        program = self.installed_release or install(HOME / RELEASE, str(source)) / "rulewright"
        # A PYTHONPATH that points at this checkout would have us measured against ourselves.
        return Rulewright(("env", "-u", "PYTHONPATH", str(program)), source / "content" / "byte")

    @property
    def both(self) -> dict[str, Rulewright]:
        return {"rulewright": self.ours, "the release": self.release}

    @cached_property
    def peers(self) -> Path:
        """As their users have them, so without ruamel.yaml's C parser."""
        return install(HOME / "peers", "check-jsonschema", "mkdocs-material")

    @cached_property
    def peers_with_c_parser(self) -> Path:
        return install(HOME / "peers-with-c", "check-jsonschema", "ruamel.yaml.clib")
