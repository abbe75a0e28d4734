"""A wheel brings the parsers' tables and the compiled templates, which a checkout works out. Both must do alike."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import jinja2
import lark
import pytest

from harness import COMMAND, ROOT, run

CONTENT = """
ability Sound { requires: not Broken or (count(ability) >= 2); tl: TL 2..4 }
ability Broken { requires: Sound and >= 2 }
ability Unclosed { summary: "no end }
weapon Axe { price: 1/2 }
kind spell is rated { cost: list of }
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def installed(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "installed", "zip")
    return tmp_path / "installed"


@pytest.fixture
def grammar_folder(installed):
    return installed / "rulewright" / "data" / "grammar"


def run_from(installed, *words):
    environment = {**os.environ, "PYTHONPATH": str(installed)}
    result = subprocess.run([*COMMAND, *words, "--no-cache"], env=environment, capture_output=True, encoding="utf-8")
    return result.returncode, result.stdout


def checked_with(grammar_folder):
    return run_from(grammar_folder.parents[2], "check")


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def assert_builds_as_the_checkout(installed):
    assert run_from(installed, "build", "sunken-crown", "--out", "theirs")[0] == 0
    run("build", "sunken-crown", "--out", "ours")
    assert files_in("theirs") == files_in("ours")


def test_the_compiled_templates_write_what_the_written_ones_do(project, installed):
    shutil.rmtree(installed / "rulewright" / "emit" / "site" / "templates")
    assert_builds_as_the_checkout(installed)


def test_templates_compiled_by_another_version_of_jinja_are_not_read(project, installed):
    (compiled,) = (installed / "rulewright" / "emit" / "site").glob("templates-*")
    for module in compiled.glob("*.py"):
        module.write_text("from jinja2.runtime import something_older")
    compiled.rename(compiled.with_name(compiled.name.replace(jinja2.__version__, "2.0")))
    assert_builds_as_the_checkout(installed)


def test_the_tables_of_a_wheel_read_as_the_grammar_does(project, grammar_folder):
    project.pack(CONTENT)
    for grammar in grammar_folder.glob("*.lark"):
        grammar.unlink()
    assert checked_with(grammar_folder) == (1, run("check").out)


def test_tables_for_another_version_of_lark_are_not_read(project, grammar_folder):
    project.pack(CONTENT)
    for tables in list(grammar_folder.glob("*.tables")):
        tables.write_bytes(b"what an older Lark wrote")
        tables.rename(tables.with_name(tables.name.replace(lark.__version__, "0.1")))
    assert checked_with(grammar_folder) == (1, run("check").out)


def test_it_is_the_wheel_that_these_tests_run(project, grammar_folder):
    project.pack(CONTENT)
    shutil.rmtree(grammar_folder)
    assert checked_with(grammar_folder)[0] == 2
