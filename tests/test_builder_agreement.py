"""The builder's evaluator and the compiler say the same of random characters. benchmarks/builder.py runs more."""

import subprocess

import pytest

from brute_force.generating import circling_content
from builder.agreement import disagreements, on_random_packs
from harness import NODE_MODULES, ROOT, outside_tool, run


def assert_agreed(found, tally, count):
    assert found[:3] == []
    assert tally["undecided"] + tally["undecided options"] == 0
    assert min(tally["legal"], tally["illegal"]) >= count / 10


@pytest.mark.parametrize(("pack", "count"), [("byte", 300), ("sunken-crown", 60)])
def test_they_agree_on_byte_and_a_homebrew(project, pack, count):
    assert_agreed(*disagreements(ROOT / "content" / pack, project.folder / "party", count, with_next=3), count)


def test_they_agree_on_the_class_and_level_game(project):
    assert run("init", "road").status == 0
    assert_agreed(*disagreements(project.folder / "road", project.folder / "party", 700), 700)


def test_they_agree_on_a_pack_with_every_construct(project):
    assert_agreed(*disagreements(ROOT / "tests/every_construct", project.folder / "party", 200), 200)


@pytest.mark.parametrize("seed", range(4))
def test_they_agree_on_random_packs(project, seed):
    assert_agreed(*on_random_packs(project.folder, 400, seed), 400)


def test_they_agree_on_circles_of_grants(project):
    assert_agreed(*on_random_packs(project.folder, 300, 189, circling_content), 100)


def test_the_modules_pass_tsc():
    outside_tool(NODE_MODULES / "preact")
    tsc, settings = outside_tool(NODE_MODULES / "typescript" / "bin" / "tsc"), "tests/tools/tsconfig.builder.json"
    result = subprocess.run([outside_tool("node"), tsc, "-p", ROOT / settings], capture_output=True, text=True)
    assert (result.stdout, result.returncode) == ("", 0)
