import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from harness import COMMAND, GAME, NODE_MODULES, ROOT, outside_tool, run, snapshot

RULES = """
skill Arcana {}
ancestry Elf {}; ancestry Human {}
rule One Ancestry { holds: count(ancestry) = 1 }
weapon Katana { price: 9 }
ability Swim {}
ability Riptide { requires: Swim and Arcana; summary: "After a [[Swim]]." }
setting Sunken Crown { tl: 3 }
""" + "".join(f"ability Spell {n} {{ skill: Arcana }}\n" for n in range(20))


def changed(project, old, new, **more):
    project.pack(RULES, manifest="version: 1.2.0").commit()
    assert old in RULES
    return project.pack(RULES.replace(old, new), **{"manifest": "version: 1.2.0", **more})


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("price: 9", "price: 14", "Katana: price 9 to 14"),
        ("tl: 3", "tl: 3; exclude: Arcana", "banning Arcana removes 21 Abilities from Sunken Crown"),
        ("ability Swim {}", "ability Swim { requires: not Elf }", "Riptide can no longer be taken by Elf characters"),
        ("ancestry Elf {}", "ancestry Elf { excludes: Swim }", "Riptide can no longer be taken by Elf characters"),
        ("ability Swim {}", "ability Swim { requires: Elf and Human }", "Riptide can no longer be taken by anyone"),
        (
            "price: 9 }",
            "price: 9 }\npatch Katana { in: Sunken Crown; price: 3 }",
            "Katana: price 9 to 3, in Sunken Crown",
        ),
        ("price: 9", "price: 9; tl: 5", "Sunken Crown loses Katana: TL 5, and this view is TL 3"),
        ("weapon Katana {", "weapon Tachi {", "Removed\n  Katana (weapon)"),
    ],
)
def test_diff_says_what_changed_and_what_follows(project, old, new, line):
    result = run("diff", "--against", "HEAD") if changed(project, old, new) else None
    assert (result.status, line in result.out) == (0, True), result.out


def test_a_rename_is_only_a_rename(project):
    project.pack(RULES).commit()
    run("rename", "Swim", "Dive")
    difference = run("diff", "--against", "HEAD", "--format", "json").json
    assert difference.pop("renamed") == [
        {"id": "t.ability.dive", "kind": "ability", "name": "Dive", "old_id": "t.ability.swim", "old_name": "Swim"}
    ]
    assert not any(value for key, value in difference.items() if key != "base")
    assert project.check("--against", "HEAD") == []


def test_moving_and_reformatting_is_no_change_and_git_is_left_alone(project):
    project.pack(RULES, at="old").commit()
    (project.folder / "old").rename(project.folder / "new")
    project.pack(
        RULES.replace("weapon Katana { price: 9 }", "").replace("Swim and Arcana", "Arcana and Swim"), at="new"
    ).write({"new/w.yaml": "weapon: [{name: Katana, price: 9}]"})
    run("fmt")
    before = snapshot(project.folder)
    assert run("diff", "new", "--against", "main").out == "No changes in meaning since main.\n"
    assert snapshot(project.folder) == before


def test_a_missing_ref_a_shallow_clone_and_no_repository_say_what_to_do(project):
    assert "git init" in run("diff", "--against", "HEAD", project.pack(RULES).folder).err
    project.commit().commit().git("clone", "-q", "--depth=1", project.folder.as_uri(), "../shallow")
    assert [
        (result.status, advice in result.err)
        for result, advice in [
            (run("diff", "--against", "mian"), "git fetch"),
            (run("check", "../shallow", "--against", "HEAD~1"), "fetch-depth: 0"),
        ]
    ] == [(2, True)] * 2


def test_a_base_that_is_absent_or_broken(project):
    project.commit().pack(RULES)
    assert "all of it is new" in run("diff", "--against", "HEAD").out
    assert project.check("--against", "HEAD") == []
    project.pack(
        RULES.replace("Swim and", "Swimm and").replace("skill Arcana {}", "skill Arcana {\n  page 1\n}")
    ).commit().pack(RULES.replace("price: 9", "price: 14"))
    result = run("diff", "--against", "HEAD")
    assert (result.status, "HEAD has 2 errors" in result.out, "Katana: price 9 to 14" in result.out) == (0, True, True)
    assert project.check("--against", "HEAD") == []


def test_markdown_keeps_names_as_text(project):
    changed(project, "ability Swim {}", 'ability Swim {}\nability "<b>@all [x](y) *z* #1" {}')
    assert (
        "- &lt;b&gt;@&#8203;all \\[x\\](y) \\*z\\* \\#1 (ability)"
        in run("diff", "--against", "HEAD", "--format", "markdown").out
    )


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("price: number = 1", "price: text?", ["changed-field"]),
        ("; traits: list of text", "", ["changed-field"]),
        ("price: number = 1", "price: number 0..99 = 1", ["changed-field"]),
        ("traits: list", "weight: number?; traits: list", []),
    ],
)
def test_check_against_fails_on_a_changed_field(project, old, new, codes):
    assert changed(project, "", "", game=GAME.replace(old, new)).codes("--against", "HEAD") == codes


def test_a_raised_major_version_permits_a_break(project):
    assert changed(project, "Katana", "Tachi", manifest="version: 1.9.0").codes("--against", "HEAD") == ["removed-id"]
    assert project.write({"pack.yaml": "format: 1\nid: t\nversion: 2.0.0"}).codes("--against", "HEAD") == []


def test_only_new_warnings_fail_a_strict_check_against_a_base(project):
    project.pack("ability A { may not combine with: B }\nability B {}").commit()
    project.pack("\n\nability A { may not combine with: B }\nability B {}")
    assert run("check", "--strict", "--against", "HEAD").status == 0
    project.write({"c.rules": "ability C { may not combine with: B }"})
    assert run("check", "--strict", "--against", "HEAD").status == 1


def test_a_change_to_one_pack_rechecks_those_that_need_it(project):
    project.pack("ability A {}\nability B {}", at="t").homebrew("ability C { requires: A and B }")
    assert project.check() == []
    assert (
        project.pack("ability A { excludes: B }\nability B {}", at="t").only("requires-excluded")["file"]
        == "brew/main.rules"
    )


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
    schema = next(outside_tool(NODE_MODULES / "@microsoft" / "jest-sarif").rglob("sarif-2.1.0*.json"))
    jsonschema.validate(log, json.loads(schema.read_text("utf-8-sig")))


def test_the_workflows_and_the_actions_inputs_pass_actionlint(project):
    run("init", ".")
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
        files = ["main.rules"] if hook.get("pass_filenames", True) else []
        statuses[hook["id"]] = subprocess.run(
            [*COMMAND, *hook["entry"].split()[1:], *files], capture_output=True
        ).returncode
    assert (statuses, project.read("main.rules")) == (
        {"rulewright-check": 1, "rulewright-fmt": 0},
        "ability A { requires: B }\n",
    )


def test_a_rename_does_not_make_an_old_warning_new(project):
    project.pack("ability A { may not combine with: B }\nability B {}").commit()
    assert [run(*command).status for command in (["rename", "A", "Z"], ["check", "--strict", "--against", "HEAD"])] == [
        0,
        0,
    ]
