import json
import re

import jsonschema
import pytest
from ruamel.yaml import YAML

from generated import generated_files
from harness import ROOT, run
from rulewright.base.codes import WARNINGS
from rulewright.base.explanations import explanations

BLOCK = re.compile(r"```(rules|yaml|csv)(?: (\S+))?\n(.*?)```", re.DOTALL)


def write_example(project, text):
    files = {name or f"main.{syntax}": body.replace("␀", "\0") for syntax, name, body in BLOCK.findall(text)}
    if not any(name.endswith("pack.yaml") for name in files):
        files["pack.yaml"] = "format: 1\nid: mine\n"
    project.write(files)


def example_arguments(project, text):
    if before := re.search(r"The base commit has:\n(.*?)\nThis fails", text, re.DOTALL):
        write_example(project, before[1])
        project.commit()
    return " ".join(re.findall(r"This fails with `(.*?)`", text)).split()


@pytest.mark.parametrize("code", explanations())
def test_the_failing_example_gets_its_code_and_no_other(project, code):
    page = run("explain", code).out
    arguments = example_arguments(project, page)
    write_example(project, page.partition("This fails")[2].partition("This passes")[0])
    if arguments[:1] == ["import"]:
        assert re.findall(r"^error\[(.*?)\]", run(*arguments).out, re.MULTILINE) == [code]
        return
    found = project.check(*arguments)
    assert {one["code"] for one in found} == {code}
    if code != "check-failed":
        assert (found[0]["severity"] == "warning") == (code in WARNINGS) == ("(warning)" in page)


@pytest.mark.parametrize("code", explanations())
def test_the_passing_example_is_clean(project, code):
    page = explanations()[code]
    arguments = example_arguments(project, page)
    write_example(project, page.partition("This passes")[2])
    assert arguments[:1] != ["import"] or run(*arguments).status == 0
    assert project.check(*(arguments if "--against" in arguments else [])) == []


def test_every_code_in_the_source_has_a_page():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    used = set(re.findall(r'(?:mistake|Diagnostic|located)\(\s*"([a-z-]+)"', source))
    assert len(used) > 40
    assert used <= set(explanations())
    assert all(f'"{code}"' in source for code in explanations())


def test_a_misspelt_code_gets_a_suggestion():
    result = run("explain", "one-side")
    assert (result.status, "one-sided" in result.err) == (2, True)


def test_generated_docs_are_fresh():
    for path, text in generated_files().items():
        assert path.read_text("utf-8") == text, "run make generate"


MANUAL = [
    path
    for name in ("language", "meaning", "formulas", "stat-blocks", "publishing")
    for path in [ROOT / "docs" / f"{name}.md"]
]


@pytest.mark.parametrize(
    "block",
    [found[0] for path in MANUAL for found in BLOCK.finditer(path.read_text("utf-8"))],
    ids=lambda block: block.split("\n")[1][:30],
)
def test_the_manuals_examples_build_cleanly(project, block):
    write_example(project, block)
    assert project.check() == []
    project.build()


def test_the_docs_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
        for link, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose):
            target = page.parent / (link or page.name)
            assert target.exists(), (page.name, link)
            assert not anchor or f"# {anchor}\n" in re.sub(r"(?<=\w) (?=\w)", "-", target.read_text("utf-8").lower())


def test_every_pack_yaml_meets_its_schema():
    schema = json.loads((ROOT / "schemas" / "pack.schema.json").read_text("utf-8"))
    manifests = [YAML(typ="safe").load(path) for path in (ROOT / "content").glob("*/pack.yaml")]
    assert [jsonschema.Draft202012Validator(schema).is_valid(one) for one in (*manifests, {"id": "x"})] == [
        True
    ] * 4 + [False]
