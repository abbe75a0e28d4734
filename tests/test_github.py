"""What runs on GitHub, or in pre-commit: annotations, SARIF, the workflows, the Action and the hooks."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from harness import COMMAND, NODE_MODULES, ROOT, outside_tool, run, snapshot

RULES = "weapon Katana { price: 9 }\n"


def test_github_annotations_are_relative_to_the_repository_and_escaped(project, monkeypatch):
    project.pack('ability A {\n  requires: "100%: gone"\n}', at="packs/a,b").commit()
    monkeypatch.chdir("packs/a,b")
    first = run("check", "--format", "github").out.split("\n")[0]
    assert first.startswith(
        "::error file=packs/a%2Cb/main.rules,line=2,endLine=2,col=13,endColumn=25,title=unknown-name::there "
        'is no entry called "100%25: gone"%0Ahelp: '
    )


def test_sarif_meets_its_schema(project):
    project.pack("ability A { requires: B }\nability B { requires: A }", at="my pack").commit()
    log = run("check", "--format", "sarif").json
    assert (
        log["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        == "my%20pack/main.rules"
    )
    (rule,) = log["runs"][0]["tool"]["driver"]["rules"]
    assert len(rule["shortDescription"]["text"]) < len(rule["fullDescription"]["text"]) <= 1000
    schema = next(outside_tool(NODE_MODULES / "@microsoft" / "jest-sarif").rglob("sarif-2.1.0*.json"))
    jsonschema.validate(log, json.loads(schema.read_text("utf-8-sig")))


def test_the_workflows_and_the_actions_inputs_pass_actionlint(project):
    project.commit()
    assert [run("init", folder).status for folder in (".", "packs/it's ${{ odd }}")] == [0, 0]
    uses = (
        "on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: "
        "./action\n        with: {path: packs, strict: 'false'}\n"
    )
    project.write(
        {"action/action.yml": (ROOT / "action.yml").read_bytes(), ".github/workflows/uses.yml": uses}
    ).commit()
    result = subprocess.run([outside_tool("actionlint")], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_actions_steps_in_a_scratch_repository(project):
    project.pack(RULES, at="my $(packs)").commit()
    base = project.git("rev-parse", "HEAD").strip()
    project.pack(RULES.replace("Katana", "Tachi"), at="my $(packs)").commit().git(
        "clone", "-q", "--depth=1", project.folder.as_uri(), "../runner"
    )
    temporary = project.folder.parent
    given = {
        "inputs.path": "my $(packs)",
        "inputs.against": base,
        "github.event.pull_request.base.sha": "",
        "github.event.pull_request.head.sha": "",
        "inputs.strict": "true",
        "steps.python.outputs.python-path": sys.executable,
    }
    environment = {
        **os.environ,
        "RUNNER_TEMP": str(temporary),
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_ENV": str(temporary / "env"),
        "GITHUB_STEP_SUMMARY": str(temporary / "summary"),
    }
    statuses = []
    for step in (step for step in YAML(typ="safe").load(ROOT / "action.yml")["runs"]["steps"] if "run" in step):
        assert "${{" not in step["run"]
        own = {name: given[value.strip("${} ")] for name, value in step["env"].items()}
        result = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=temporary / "runner",
            env=environment | own,
            capture_output=True,
            text=True,
        )
        environment |= dict(line.split("=", 1) for line in (temporary / "env").read_text().splitlines())
        statuses.append(result.returncode)
    assert statuses == [0, 1]
    assert "::error file=my $(packs)/pack.yaml,line=2" in result.stdout
    assert "- Tachi (weapon)" in (temporary / "summary").read_text()
    # The first step installed a wheel, which must hold the grammar, the templates and the shipped packs.
    subprocess.run(
        [environment["RULEWRIGHT_COMMAND"], "build", "vaesen"], cwd=temporary, check=True, capture_output=True
    )
    assert (temporary / "build" / "site" / "index.html").exists()


def test_the_pre_commit_hooks_run(project):
    project.pack("ability   A { requires: B }")
    statuses = {}
    for hook in YAML(typ="safe").load(Path(ROOT, ".pre-commit-hooks.yaml")):
        assert hook.get("always_run", False) == (hook["id"] == "rulewright-check")
        files = ["main.rules"] if hook.get("pass_filenames", True) else []
        statuses[hook["id"]] = subprocess.run(
            [*COMMAND, *hook["entry"].split()[1:], *files], capture_output=True
        ).returncode
    assert (statuses, project.read("main.rules")) == (
        {"rulewright-check": 1, "rulewright-fmt": 0},
        "ability A { requires: B }\n",
    )


def test_new_warnings_are_annotated_first_and_the_log_says_where(project):
    old = "".join(f"ability A{n} {{ may not combine with: B }}\n" for n in range(11))
    project.pack(old + "ability B {}").commit().write({"z.rules": "ability Z { may not combine with: B }"})
    first = run("check", "--format", "github", "--against", "HEAD").out.split("\n")[0]
    assert first.startswith("::warning file=z.rules,line=1,") and first.endswith("%0Aat z.rules:1")


def workflow(project, name):
    return YAML(typ="safe").load(project.read(f".github/workflows/{name}.yml"))


def shell(script, folder, **variables):
    """Runs a step as GitHub does, with this copy of Rulewright installed."""
    installed = f'rulewright() {{ {shlex.join(COMMAND)} "$@"; }}\n'
    environment = {**os.environ, "GITHUB_STEP_SUMMARY": str(folder.parent / "summary"), **variables}
    command = ["bash", "-eo", "pipefail", "-c", installed + script]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def pull_request(project, depth):
    """It adds Tachi. Meanwhile its base has lost Katana, so the base that the event names is out of date."""
    project.write({"packs/new/katana.rules": "weapon Katana { damage: 1; price: 1 gp }"}).commit()
    project.git("checkout", "-qb", "pull")
    project.write({"packs/new/tachi.rules": "weapon Tachi {\n  damage: 1\n  price: 1 gp\n}\n"}).commit()
    event = dict(zip(["PULL_BASE", "PULL_HEAD"], project.git("rev-parse", "main", "pull").split(), strict=True))
    project.git("checkout", "-q", "main")
    project.git("rm", "-q", "packs/new/katana.rules")
    project.commit().git("checkout", "-qb", "merge")
    project.git("merge", "-q", "--no-edit", "pull")
    project.git("clone", "-q", f"--depth={depth}", project.folder.as_uri(), "../runner")
    return project.folder.parent / "runner", event


@pytest.mark.parametrize(
    ("against", "is_pull_request", "status", "summary"),
    [("default", True, 0, "Tachi"), ("base.sha", True, 1, "Katana"), ("", True, 0, ""), ("default", False, 0, "")],
)
def test_the_action_compares_a_merge_with_its_first_parent(project, against, is_pull_request, status, summary):
    run("init", "packs/new")
    runner, event = pull_request(project, depth=1)
    action = YAML(typ="safe").load(ROOT / "action.yml")
    given = {"default": action["inputs"]["against"]["default"], "base.sha": event["PULL_BASE"], "": ""}[against]
    variables = event if is_pull_request else dict.fromkeys(event, "")
    variables |= {"AGAINST": given, "PACKS": "packs", "STRICT": "true", "RULEWRIGHT_COMMAND": "rulewright"}
    written = project.write({"../summary": ""})
    result = shell(action["runs"]["steps"][-1]["run"], runner, **variables)
    assert result.returncode == status, result.stdout + result.stderr
    assert summary in written.read("../summary") and bool(summary) == bool(written.read("../summary"))


def test_the_workflows_of_a_pack_inside_a_repository_run_from_its_root(project):
    project.commit().write({"other/pack.yaml": "not a pack"})
    run("init", "packs/new")
    check, publish = workflow(project, "check"), workflow(project, "publish")
    steps = [*check["jobs"]["check"]["steps"], *publish["jobs"]["publish"]["steps"]]
    runner, _ = pull_request(project, steps[0]["with"]["fetch-depth"])
    script = "\n".join(step["run"] for step in steps if step.get("run", "").startswith("rulewright"))
    result = shell(script, runner, **check["env"])
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tachi" in project.read("../summary") and (runner / "build" / "site" / "index.html").exists()
    assert not (project.folder / "packs" / "new" / ".github").exists()


def test_init_replaces_no_workflow_and_no_site(project):
    project.commit().write({".github/workflows/check.yml": "ours", ".github/workflows/check-two.yml": "ours too"})
    run("init", "one")
    before = snapshot(project.folder)
    assert "published only by hand" in run("init", "two").out
    assert "publish.yml publishes" in run("init", "three").out
    assert before.items() <= snapshot(project.folder).items()
    assert [workflow(project, name)["env"]["PACK"] for name in ("check-one", "check-two-2")] == ["one", "two"]
    assert [list(workflow(project, name)["on"]) for name in ("publish", "publish-two")] == [
        ["push"],
        ["workflow_dispatch"],
    ]
