"""rename, check --fix and fmt change nothing but what they are meant to."""

import pytest

from harness import run, snapshot
from rulewright.tools import formatting


def refused(project, *command):
    before = snapshot(project.folder)
    result = run(*command)
    assert (result.status, snapshot(project.folder)) == (2, before), result.out
    return result.err


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("formula Carry { inputs: {load: number}; value: Vigor * 10 - load }", "Load"),
        ("formula Carry { let: {base: 2}; value: Vigor * base }", "Base"),
        ("rule Light { holds: count(charm where weight > Vigor) = 0 }", "Weight"),
        ("roll Test { let: {die: d6}; outcomes: {hit: die > Bonus} }", "Die"),
        ("charm A {}\npatch A { add requires: count(charm where weight > Vigor) = 0 }", "Weight"),
        ("kind gift is option { requires: count(charm where weight > Vigor) = 0 }", "Weight"),
    ],
)
def test_rename_refuses_a_name_that_something_nearer_would_capture(project, rules, name):
    project.pack(
        f"kind charm is option {{ weight: number = 1 }}\nattribute Vigor {{}}\nformula Bonus {{ value: 1 }}\n{rules}"
    )
    assert project.codes() == []
    old = "Bonus" if "Bonus" in rules else "Vigor"
    assert f"the meaning of main.rules:{4 + rules.count(chr(10))}" in refused(project, "rename", old, name)
    assert run("rename", old, "Might").status == 0


@pytest.mark.parametrize("names", [("Rapier", "Foil"), ("Club", "Rapier Two")])
def test_rename_refuses_when_a_name_is_tested_as_text(project, names):
    project.pack(
        """
        weapon Rapier {}; weapon Club {}
        setting W { exclude: weapon where name = "Rapier" or name = "Rapier Two" }
        """
    )
    assert "goes by the name as text" in refused(project, "rename", *names)


CHEAP = "check Cheap { for each: weapon; holds: it.price <= 1; severity: warning%s }\n"


@pytest.mark.parametrize("id", ["", "; id: low"])
def test_rename_follows_a_check_into_allow_patches_and_lint(project, id):
    rules = "weapon Gem { price: 9; allow: Cheap }\nweapon Orb { price: 9 }\npatch Orb { add allow: cheap }"
    project.pack(CHEAP % id + rules, at="t")
    project.homebrew("weapon Crown { price: 9 }", manifest="lint: {Cheap: off}")
    project.homebrew("weapon Ring { price: 9; allow: Cheap }", id="far", needs="../t")
    project.homebrew("weapon Torc { price: 9 }", id="away", needs="../t", manifest="lint: {cheap: off}")
    assert project.codes() == []
    assert run("rename", "Cheap", "Thrifty", "t", "brew").status == 0
    assert project.read("t/main.rules").count("allow: Thrifty") == 2
    assert "{Thrifty: off}" in project.read("brew/pack.yaml")
    assert project.codes() == ([] if id else ["former-name"] * 2)
    assert project.codes("--fix") == []


def test_a_check_cannot_take_the_name_of_a_warning(project):
    assert "warning one-sided" in refused(project.pack(CHEAP % ""), "rename", "Cheap", "One Sided")


@pytest.mark.parametrize("old", ["Parry", "Riposte"])
@pytest.mark.parametrize(
    "text",
    [
        "- &base\n  name: Parry\n  page: 1\n- <<: *base\n  name: Riposte\n",
        "- &base {name: Parry, page: 1}\n- {<<: *base, name: Riposte}\n",
        "- &base\n  name: Parry\n- &next\n  name: Riposte\n  <<: *base\n- name: Lunge\n  <<: [*next, *base]\n",
        "- &base\n  name: Parry\n  was: [block]\n- <<: *base\n  name: Riposte\n  was: counter\n",
        "- &base\n  name: Parry\n  id: p\n  aliases: [Guard]\n- <<: *base\n  name: Riposte\n  id: r\n",
        "  Parry: &base\n    page: 1\n  Riposte:\n    <<: *base\n",
        "  Parry: &base {page: 1}\n  Riposte: {<<: *base}\n  Lunge: *base\n",
        "  Parry: &base\n    page: 1\n  Riposte: *base\n",
        "- name: &parry Parry\n- name: Riposte\n  requires: *parry\n",
        "- name: Parry\n- name: Riposte\n- {name: A, requires: &r Parry}\n- {name: B, requires: *r}\n",
    ],
)
def test_rename_leaves_the_entries_that_share_a_yaml_anchor_as_they_were(project, text, old):
    project.pack().write({"a.yaml": f"ability:\n{text}".encode()})
    before = {entry["name"]: entry for entry in project.bundle()["entries"].values()}
    result = run("rename", old, "Deflect")
    assert result.status == 0, result.err
    after = {entry["name"]: entry for entry in project.bundle()["entries"].values()}
    was, now = before.pop(old), after.pop("Deflect")
    assert len(now["was"] + now["aliases"]) == len(was["was"] + was["aliases"]) + 1
    others = [
        [(name, one["was"], one["aliases"], one["page"]) for name, one in each.items()] for each in (before, after)
    ]
    assert others[0] == others[1]


PAIR = "ability A { may not combine with: B }\nability B {}\nability C {}\nsetting W {}\n"


@pytest.mark.parametrize(
    "rules",
    [
        PAIR + "patch A { in: W; may not combine with: }",
        PAIR + "patch B { may not combine with: }",
        PAIR + "ability D { like: B }",
        "ability A { may not combine with: B }\nability B { like: C }\nability C { may not combine with: D }\n"
        "ability D { may not combine with: B, C }",
        "attribute Load { was: vigor }\nformula Carry { inputs: {load: number}; value: Vigor - load }",
    ],
)
def test_fix_leaves_what_would_change_the_meaning_and_makes_the_rest(project, rules):
    others = "skill Evade { was: dodge }\nability X { skill: Dodge; may not combine with: Y }\nability Y {}"
    project.pack(rules).write({"others.rules": others})
    result = run("check", "--fix")
    assert ("Made 2 fixes" in result.err, "Left main.rules:" in result.err) == (True, True), result.err
    assert project.read("main.rules") == rules
    assert {found["file"] for found in project.check()} == {"main.rules"}


def test_fix_minds_the_patches_of_a_pack_on_top(project):
    project.pack(PAIR, at="t").homebrew("patch A { may not combine with: }")
    assert (project.codes("--fix"), project.read("t/main.rules")) == (["one-sided"], PAIR)


def test_fix_does_not_pass_an_item_on_through_a_yaml_merge(project):
    project.pack("ability A { may not combine with: B }")
    project.write({"a.yaml": "ability:\n- &base\n  name: B\n- <<: *base\n  name: C\n"})
    assert project.codes("--fix") == []
    assert project.read("a.yaml").endswith("name: C\n  may not combine with: []\n")


def test_fix_does_not_let_a_mended_entry_capture_a_reference(project):
    project.pack("ability Parry {}", at="t").homebrew("ability Riposte { requires: Parry }")
    project.write({"brew/a.yaml": "abilities: [Parry]\n"})
    assert project.codes("--fix") == ["unknown-kind"]


def test_fix_mends_a_kind_that_much_else_hangs_on(project):
    project.pack(
        """
        kind charm is option { skill: skill = Dodge; requires: Dodge >= 1 }
        ability Effort { for each: skill; skill: it }
        ability Tumble { requires: Effort (Dodge) and count(Effort) >= 1; summary: "See [[Dodge]]." }
        weapon Gem { price: 9; allow: Cheap }
        patch Gem { in: W; skill: Dodge }
        charm Luck {}
        """,
        manifest="lint: {Cheap: error}\nsettings: [W]",
    )
    project.write({"a.rules": "skills Dodge {}\nsettings W {}\n" + CHEAP.replace("check", "checks") % ""})
    assert project.codes("--fix") == []


def test_spaces_between_unquoted_words_mean_nothing_so_fmt_may_change_them(project):
    project.pack(
        """
        kind feat is option { motto: text? = go   on; size: one of very  big, small = small
          ranks: map of text to number }
        record deed { name: text; worth: number = 1 }
        skill Long   Bow { aliases: Big   Bow; tags: a   b; page: 3  -  4; was: old   bow }
        feat A { motto: see   [[Long   Bow|the   bow]]; size: very    big; ranks: {first   rank: 1}
          requires: count(feat where motto = go   on and size = very  big) <= 1 }
        feat B { may not combine with: A when in   water }
        rule R { holds: Long  Bow >= 0; message: too    few
        }
        table T { gives: text; rows: {1  ..  2: c   d; 3: g} }
        formula F { inputs: {the   key: text = a   b}; gives: flag; value: the  key = a  b }
        roll Test { let: {first   die: d6}; outcomes: {big   hit: first  die > 3} }
        example E { of: T; given: {key: 1}; expect: c     d }
        example Odds { of: Test; expect: {big  hit: 1  /  2} }
        """
    )
    before = project.bundle()
    result = run("fmt")
    assert (result.status, project.bundle()) == (0, before), result.err


def test_fmt_writes_nothing_if_its_edits_would_change_the_meaning(project, monkeypatch):
    project.pack('ability   A { summary: "one two" }').write({"other.rules": "skill   B {}"})
    real = formatting.layout_edits

    def faulty(source, declarations):
        edits = real(source, declarations)
        if (at := source.text.find(" two")) > 0:
            edits.append(formatting.TextEdit(formatting.Span(source, at, at + 1), ""))
        return sorted(edits, key=lambda edit: edit.span.start)

    monkeypatch.setattr("rulewright.cli.fmt_command.layout_edits", faulty)
    assert "nothing was formatted, since it would change the meaning of main.rules:1" in refused(project, "fmt")
