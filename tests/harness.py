"""Drives the compiler as its users do: through files and commands."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest
from PIL import Image
from pypdf import PdfReader

from rulewright.base import cache
from rulewright.cli.main import main

ROOT = Path(__file__).resolve().parent.parent

GAME = """
kind attribute is rated 1..5 {}
kind skill is rated 0..5 { group: attribute? }
kind ancestry is option {}
kind advantage is option { attribute: attribute? }
kind ability is option { skill: skill?; element: text? }
kind weapon { skill: skill?; price: number = 1; traits: list of text }
"""


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
    return Result(status, out.getvalue(), err.getvalue())


class Project:
    def __init__(self, folder):
        self.folder = folder

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).removeprefix("\n").encode())
        return self

    def pack(self, rules="", at=".", id="t", manifest="", game=GAME):
        files = {f"{at}/pack.yaml": f"format: 1\nid: {id}\n{manifest}\n", f"{at}/main.rules": rules}
        return self.write(files | ({f"{at}/kinds.rules": game} if game else {}))

    def homebrew(self, rules="", id="brew", needs="t", manifest=""):
        return self.pack(rules, at=id, id=id, manifest=f"needs: [{needs}]\n{manifest}", game="")

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def check(self, *arguments):
        result = run("check", "--format", "json", *arguments)
        found = result.json["diagnostics"]
        assert result.status == int(any(one["severity"] == "error" or "--strict" in arguments for one in found))
        return found

    def codes(self, *arguments):
        return [found["code"] for found in self.check(*arguments)]

    def only(self, code):
        found = self.check()
        assert [one["code"] for one in found] == [code], found
        return found[0]

    def marked(self, found):
        """The text that a diagnostic points at."""
        return self.read(found["file"]).split("\n")[found["line"] - 1][found["column"] - 1 : found["end_column"] - 1]

    def build(self, *arguments):
        result = run("build", *arguments)
        assert result.status == 0, result.out + result.err
        return result

    def bundle(self, view="all", *arguments, pack="t"):
        self.build("--only", "bundle", *arguments)
        return json.loads(self.read(f"build/{pack}/{view}/bundle.json"))

    def names(self, view, *arguments, kind=None, pack="t"):
        entries = self.bundle(view, *arguments, pack=pack)["entries"].values()
        return [
            entry["name"] for entry in entries if entry["kind"] == kind or (not kind and entry["kind"] != "setting")
        ]

    def entry(self, id, view="all", *arguments):
        return self.bundle(view, *arguments)["entries"][f"t.{id}"]

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        return subprocess.run(
            ["git", *identity, *arguments], cwd=self.folder, check=True, capture_output=True, text=True
        ).stdout

    def commit(self):
        self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-qm", "Content", "--allow-empty")
        return self


def stored(workspace):
    """Returns it as the next run would find it."""
    cache.store("workspace", workspace)
    return cache.fetch("workspace")


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()
    }


def picture(form="PNG", colour="red", size=(40, 30)):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, form)
    return out.getvalue()


def pdf(*arguments):
    result = run("export", "--to", "pdf", "--out", "book.pdf", "--force", *arguments)
    assert result.status == 0, result.out + result.err
    return PdfReader("book.pdf")


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings_in(item)


def assert_closed(bundle):
    prefixes = tuple(f"{pack['id']}." for pack in bundle["packs"])
    for text in strings_in([bundle["entries"], bundle["view"], bundle["kinds"]]):
        if text.startswith(prefixes) and text.count(".") == 2 and " " not in text:
            assert text in bundle["entries"]


def outside_tool(path):
    """A program or file that is not ours. Without it a test is skipped, except in CI, where it fails."""
    found = (
        path
        if isinstance(path, Path) and path.exists()
        else shutil.which(path, path=f"{ROOT / '.tools' / 'bin'}{os.pathsep}{os.environ['PATH']}")
    )
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{Path(path).name} is not installed; .ci/run shows how")
    return found


NODE_MODULES = ROOT / "tests" / "tools" / "node_modules"
COMMAND = [sys.executable, "-m", "rulewright"]
