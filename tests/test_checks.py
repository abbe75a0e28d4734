"""The registry of checks says what is true of them."""

import pkgutil
from dataclasses import replace
from importlib import import_module

import pytest

from harness import run
from rulewright import checks
from rulewright.base.explanations import explanations
from rulewright.checks.every import CHECKS
from rulewright.checks.registry import Check
from test_explanations import example_arguments, write_example


def name_of(check):
    return f"{check.run.__module__}.{check.run.__name__}"


def test_every_check_that_is_defined_is_run_once():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(checks.__path__, f"{checks.__name__}.")]
    defined = {name_of(value) for module in modules for value in vars(module).values() if isinstance(value, Check)}
    assert sorted(map(name_of, CHECKS)) == sorted(defined)


@pytest.mark.parametrize("check", CHECKS, ids=name_of)
def test_every_code_that_a_check_declares_is_explained(check):
    assert check.codes
    assert set(check.codes) <= set(explanations())


def watched(check, given):
    def run_and_record(evidence):
        found = list(check.run(evidence))
        given[name_of(check)].update(one.code for one in found)
        return found

    return replace(check, run=run_and_record)


def test_over_the_failing_examples_each_check_gives_only_codes_that_it_declares(project, monkeypatch):
    given = {name_of(check): set() for check in CHECKS}
    monkeypatch.setattr("rulewright.checks.every.CHECKS", [watched(check, given) for check in CHECKS])
    root = project.folder
    for code, page in explanations().items():
        project.folder = root / code
        project.folder.mkdir()
        monkeypatch.chdir(project.folder)
        arguments = example_arguments(project, page)
        write_example(project, page.partition("This fails")[2].partition("This passes")[0])
        if arguments[:1] != ["import"]:
            run("check", *arguments)
    undeclared = {name_of(check): given[name_of(check)] - set(check.codes) for check in CHECKS}
    assert not any(undeclared.values()), undeclared
    assert sum(map(bool, given.values())) > len(CHECKS) / 2, "the examples no longer reach the checks"
