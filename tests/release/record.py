"""Writes `recorded/` from release 0.1.0 (commit de45cf5), installed in a virtual environment of its own.

    cd tests
    python -m release.record VENV/bin/rulewright

Run it after adding a case, and never with a later version: what is recorded is a promise.
"""

import json
import os
import subprocess
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Result
from release import asking
from release.cases import BUILDS, CASES


def execute(*command):
    environment = {**os.environ, "PYTHONPATH": "", "PYTHONUTF8": "1"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    return Result(done.returncode, done.stdout, done.stderr)


def in_empty_folder(function, *arguments):
    with TemporaryDirectory() as folder, chdir(folder):
        return function(*arguments)


def api(python):
    asking.copy_packs()
    return asking.without_wording(execute(python, "-c", asking.API).json)


def shipped(python):
    return execute(python, "-c", asking.SHIPPED).json


def without_repeats(bundle, everything):
    """A bundle with null for each entry and kind that is the same in `everything`."""
    shorter = dict(bundle)
    for part in ("kinds", "entries"):
        shorter[part] = {id: None if value == everything[part].get(id) else value for id, value in bundle[part].items()}
    return shorter


def as_text(value, depth):
    """JSON with a line for each key, down to a depth."""
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value, ensure_ascii=False)
    lines = (f"{as_text(key, 0)}: {as_text(item, depth - 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def store(name, value, depth=1):
    (asking.RECORDED / f"{name}.json").write_text(as_text(value, depth) + "\n", "utf-8", newline="\n")


def main(command):
    run = partial(execute, command)
    store("commands", asking.commands(run))
    store("api", in_empty_folder(api, command.with_name("python")))
    store("shipped", in_empty_folder(shipped, command.with_name("python")), depth=2)
    for pack in BUILDS:
        views = in_empty_folder(asking.bundles, pack, run)
        if pack == "lighthouse":
            views = {view: asking.own_part(bundle) for view, bundle in views.items()}
        shorter = {view: without_repeats(bundle, views["all"]) for view, bundle in views.items()}
        store(f"bundles-{pack}", {**shorter, "all": views["all"]}, depth=3)
    for group, cases in CASES.items():
        store(group, {name: in_empty_folder(asking.answer, case, run) for name, case in cases.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
