"""The files that ship with the compiler."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
MANIFESTS = ("pack.yaml", "pack.yml")


def shipped(folder: str) -> Path:
    """grammar, schemas or content: inside the package once installed, at the top of a checkout before that."""
    installed = PACKAGE / "data" / folder
    return installed if installed.is_dir() else PACKAGE.parent.parent / folder
