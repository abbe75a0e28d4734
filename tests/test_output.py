import errno
import os
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from harness import COMMAND, run, snapshot
from rulewright.load import output_folder
from rulewright.model.bundle.links import Links

RULES = """
skill Dodge {}
advantage Agile {}; advantage Clumsy {}
ability Graceful { skill: Dodge; requires: Agile and not Clumsy; summary: "Needs [[Agile|agility]]."; page: 66 }
weapon Rapier { price: 8; skill: Dodge }
setting Old {}
"""


def test_requirements_are_in_words_and_gear_is_in_tables(project):
    project.pack(RULES).build()
    abilities = project.read("build/t/all/markdown/ability.md")
    assert "**Requires:** [Agile](advantage.md#agile), and not [Clumsy](advantage.md#clumsy)" in abilities
    assert "Needs [agility](advantage.md#agile)." in abilities
    assert "**Rapier** | [Dodge](skill.md#dodge) | 8 |" in project.read("build/t/all/markdown/weapon.md")


def test_authors_text_stays_text_in_markdown(project):
    text = "<script>x</script> [a](javascript:x) ![b](data:x) `<i>` | <img src=x>"
    project.pack(
        f'weapon "{text}" {{ summary: "{text}"; traits: "{text}" }}\n'
        f'ability A {{ text: """{text}\n\n[r]\n\n[r]: javascript:x"""; summary: "```" }}'
    ).build()
    for path in (project.folder / "build/t/all/markdown").iterdir():
        renderer = MarkdownIt("commonmark").enable("table")
        renderer.validateLink = lambda url: True
        html = renderer.render(path.read_text("utf-8"))
        assert not re.search(r'<script|<img|<i>|(href|src)="(javascript|data)', html)
    assert html.count("<td") == html.count("<th>")


def test_the_same_input_gives_the_same_bytes_anywhere(project):
    builds = []
    for seed, folder in enumerate(["one", "deep/two"]):
        project.pack(
            RULES
            + (
                "rule R { holds: count(advantage) <= 1 }\nability Both { requires: "
                "Agile and Clumsy or Graceful }\nsetting New { exclude: Agile }"
            ),
            at=folder,
        )
        subprocess.run(
            [*COMMAND, "build"],
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": str(seed)},
            check=True,
            capture_output=True,
        )
        builds.append(snapshot(project.folder / folder / "build"))
    assert builds[0] == builds[1]
    assert not any(str(project.folder).encode() in data for data in builds[0].values())


def test_a_bundle_that_breaks_its_schema_is_not_written(project, monkeypatch):
    project.pack(RULES)
    monkeypatch.setattr("rulewright.bundle.entries.links_of", lambda *_: Links({"Name": 1}))
    monkeypatch.delenv("RULEWRIGHT_DEBUG")
    result = run("build", "--only", "bundle")
    assert (result.status, "not of type" in result.err, (project.folder / "build").exists()) == (70, True, False)


COUNTING = """
kind feat is option { cost: number = 1; school: text = a }
feat Adept { requires: %s }; feat Master { requires: Adept }; feat Sage { requires: count(feat) >= 2 }
feat A {}; feat B { school: b }; feat C { school: c }
"""
COUNTS = ("count(feat) >= 3", "sum(feat, cost) >= 3", "distinct(feat, school) >= 3")


@pytest.mark.parametrize("rules", [RULES, *(COUNTING % count for count in COUNTS)])
def test_a_clean_check_loads_no_heavy_library(project, rules):
    project.pack(rules)
    result = subprocess.run([sys.executable, "-v", "-m", "rulewright", "check"], capture_output=True, text=True)
    loaded = set(re.findall(r"^import '(\w+)'", result.stderr, re.MULTILINE))
    assert (result.returncode, "lark" in loaded) == (0, True)
    assert loaded.isdisjoint({"clingo", "icepool", "jinja2", "jsonschema", "networkx", "openpyxl", "pygls", "typst"})


def test_a_build_with_errors_writes_nothing(project):
    project.pack(RULES).build()
    before = snapshot(project.folder / "build")
    project.pack(RULES + "ability Bad { requires: Nothing }")
    assert (run("build").status, snapshot(project.folder / "build")) == (1, before)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize(("owner", "name"), [(output_folder, "write_file"), (os, "replace")])
def test_a_build_that_is_cut_short_leaves_the_last_one_whole(project, monkeypatch, failure, owner, name):
    project.pack(RULES).build()
    before = snapshot(project.folder / "build")
    project.pack(RULES.replace("Rapier", "Sabre").replace("Old", "New"))
    real, calls = getattr(owner, name), iter(range(10**6))

    def failing(*arguments):
        if next(calls) == 12:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)
    assert run("build").status in (2, 130)
    assert snapshot(project.folder / "build") == before


def test_a_build_removes_its_own_stale_files_and_nobody_elses(project):
    project.pack(RULES).build("--out", ".")
    project.build("--out", ".", "--tl", "3", "--only", "bundle")
    project.write({"site/CNAME": "mine", "t/old/notes.txt": "mine"}).pack(
        RULES.replace("Rapier", "Sabre").replace("Old", "New")
    ).build("--out", ".")
    files = snapshot(project.folder)
    assert {
        "site/CNAME",
        "t/old/notes.txt",
        "main.rules",
        "site/weapon/sabre.html",
        "t/tl-3/bundle.json",
    } <= files.keys()
    assert not {"site/weapon/rapier.html", "t/old/bundle.json"} & files.keys()


def test_a_second_build_rewrites_only_what_differs(project):
    def written():
        return {path for path in snapshot(out) if (out / path).stat().st_mtime > 1}

    out = project.folder / "build"
    project.pack(RULES).build()
    first = snapshot(out)
    for path in first:
        os.utime(out / path, (1, 1))
    project.build()
    assert not written()
    project.write({"build/site/skill/dodge.html": "spoilt"})
    (out / "t/all/markdown/skill.md").unlink()
    project.build()
    assert (written(), snapshot(out)) == ({"site/skill/dodge.html", "t/all/markdown/skill.md"}, first)


def test_a_setting_reads_the_same_beside_others_as_alone(project):
    """An entry's Markdown is shared between views, though it says what they may differ in."""
    project.pack(
        RULES
        + """
        ability Nimble { requires: Graceful; summary: "Beyond [[Graceful]], with a [[Rapier]]." }
        setting Renamed {}
        patch Agile { in: Renamed; called: Lithe }
        patch Rapier { in: Renamed; called: Foil; price: 9 }
        setting Poor { exclude: Rapier, Nimble }
        setting Stiff { exclude: Clumsy }
        """
    ).build("--only", "markdown")
    for setting in ("old", "renamed", "poor", "stiff"):
        project.build("--only", "markdown", "--setting", setting, "--out", "alone")
        assert snapshot(project.folder / "build/t" / setting) == snapshot(project.folder / "alone/t" / setting)
    assert "[Lithe](advantage.md#agile)" in project.read("build/t/renamed/markdown/ability.md")


def test_a_build_does_not_overwrite_what_it_did_not_write(project):
    project.pack(RULES).write({"site/index.html": "mine"})
    before = snapshot(project.folder)
    assert (run("build", "--out", ".").status, snapshot(project.folder)) == (2, before)


def test_list_and_show(project):
    project.pack(RULES + "weapon Laser { tl: 9; price: 20 }\npatch Rapier { in: Old; price: 9 }")
    assert [entry["name"] for entry in run("list", "weapon", "--tl", "3", "--format", "json").json["entries"]] == [
        "Rapier"
    ]
    assert run("list", "weapon where price > 10", ".").out.split() == ["Laser", "t.weapon.laser"]
    assert "Graceful" in run("list", ".").out
    assert re.search(r"Price +9\n.*was +8", run("show", "rapier", "--setting", "Old").out)
    assert "TL 9, and this view is TL 3" in run("show", "Laser", "--tl", "3").out
    assert [
        run("list", "wepon").status,
        run("build", "--setting", "Olde").status,
        run("build", "--tl", "12").status,
    ] == [2] * 3


def test_a_build_names_what_earlier_ones_left(project):
    project.pack("weapon Club { tl: 2 }")
    assert "note" not in run("build", "--tl", "2").out
    assert run("export", "--to", "foundry").status == 0
    assert run("build").out.splitlines()[0].endswith("secret: build/t/tl-2/bundle.json and build/t/tl-2/markdown")
    assert "build/site" in run("build", "--only", "markdown").out.splitlines()[0]
    assert "note" not in run("build", "--out", "elsewhere").out
