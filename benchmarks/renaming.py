"""Packs in which one file holds many references to one name."""

from pathlib import Path

SIZES = (500, 5_000)  # each is measured against a tenth of it
LINES = {
    "a.rules": "feat F{number} {{ requires: Dodge >= 1 }}\n",
    "a.yaml": "- {{name: F{number}, requires: Dodge >= 1}}\n",
}


def write_references(folder: Path, file: str, count: int) -> None:
    """Writes a pack in which that many entries of one file require the skill Dodge."""
    (folder / "pack.yaml").write_text("format: 1\nid: t\n")
    (folder / "kinds.rules").write_text("kind skill is rated 0..5 {}\nkind feat is option {}\nskill Dodge {}\n")
    head = "feat:\n" if file.endswith(".yaml") else ""
    (folder / file).write_text(head + "".join(LINES[file].format(number=number) for number in range(count)))
