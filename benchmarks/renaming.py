"""Times a rename against one with ten times the references, all in one file. It may take twelve times as long."""

import subprocess
import sys
import tempfile
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage

SIZES = (50, 500, 5_000)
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


def cpu_seconds(file: str, count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        write_references(Path(folder), file, count)
        before = getrusage(RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "rulewright", "rename", "Dodge", "Evade", folder]
        subprocess.run(command, check=True, capture_output=True)
        after = getrusage(RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    print("| file | references | CPU seconds | ÷ a tenth as many |\n|---|---|---|---|")
    for file in LINES:
        last = None
        for count in SIZES:
            seconds = cpu_seconds(file, count)
            ratio = f"{seconds / last:.1f}" if last else ""
            print(f"| {file} | {count:,} | {seconds:.2f} | {ratio} |", flush=True)
            last = seconds


if __name__ == "__main__":
    main()
