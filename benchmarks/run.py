"""Measures Rulewright beside its peers and its last release, in the same run, and prints a Markdown table.

It installs what it needs into .venv-bench. cue and hugo are measured if they are on the PATH.
"""

import argparse
import os
import platform
import tempfile
from pathlib import Path

import against_ourselves
import against_peers
import against_release
from measuring import HEADINGS, Stopwatch
from programs import Bench

# `shapes` comes last: its packs swell this process, whose memory counts towards each child's peak.
PARTS = against_release.PARTS | against_ourselves.PARTS | against_peers.PARTS


def program(path: str) -> Path:
    if not os.access(path, os.X_OK):
        raise argparse.ArgumentTypeError(f"{path} is not a program")
    return Path(path).absolute()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_500, 15_000, 150_000])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--cpu", action="store_true", help="CPU time, except for serve and the editor")
    parser.add_argument("--ours", type=program, help="a rulewright to measure, in place of installing this checkout")
    parser.add_argument("--release", type=program, help="the release's rulewright, in place of installing it")
    arguments = parser.parse_args()
    for variable in ("PYTHONDONTWRITEBYTECODE", "RULEWRIGHT_NO_CACHE"):
        os.environ.pop(variable, None)
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}; "
        f"medians of {arguments.runs}, {'CPU time' if arguments.cpu else 'by the clock'}\n"
    )
    print(HEADINGS)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        stopwatch = Stopwatch(arguments.runs, arguments.cpu)
        bench = Bench(folder, stopwatch, arguments.sizes, arguments.ours, arguments.release)
        for part in arguments.only:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
