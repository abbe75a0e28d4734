import pytest

from harness import GAME, run, snapshot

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


def test_a_rename_does_not_make_an_old_warning_new(project):
    project.pack("ability A { may not combine with: B }\nability B {}").commit()
    assert [run(*command).status for command in (["rename", "A", "Z"], ["check", "--strict", "--against", "HEAD"])] == [
        0,
        0,
    ]


def edited(project, rules, old, new, manifest=""):
    project.pack(rules, manifest=manifest).commit()
    assert old in rules + manifest
    return project.pack(rules.replace(old, new), manifest=manifest.replace(old, new))


SKILLS = "skill Bow {}\nskill Axe {}\n"
GRID = "table T { keys: number, number; gives: number; rows: {0..3/0..3: 1} }"


@pytest.mark.parametrize(
    ("rules", "old", "new", "message"),
    [
        ("weapon Rope { aliases: Cord }", "aliases: Cord", "", "the name cord, of t.weapon.rope, is in HEAD but"),
        (SKILLS + "ability Aim { for each: skill; aliases: Eye }", "; aliases: Eye", "", "the name eye"),
        (SKILLS + "ability Aim { for each: Bow, Axe }", "Bow, Axe", "Bow", "Aim (Axe) is in HEAD but is gone"),
        (SKILLS + "ability Aim { for each: skill }", "skill Axe {}", "", "Axe (t.skill.axe) is in HEAD"),
        (SKILLS + "ability Aim { for each: skill }", ": skill", ": Bow, Axe", "no longer for each skill"),
        (SKILLS + "ability Aim {}", "Aim {", "Aim { for each: skill", "Aim has become a family"),
        (SKILLS, "skill Bow {}", "skill Bow {}\nweapon Bow {}", "now it names a weapon too"),
        ("formula F { inputs: {n: number = 2}; value: n }", " = 2", "", "lost its default for n"),
        ("table T { gives: one of a, b; rows: {1: a} }", "a, b", "a, c", "gave one of a or b"),
        ("table T { gives: number; rows: {1: 1; 2+: 3} }", "2+", "2..9", "no longer has a row for all of 2+"),
        (GRID, "0..3/0..3: 1", "0..3/0..2: 1; 0..2/3: 1", "no longer has a row for all of 0..3/0..3"),
        (GRID + "\nsetting W {}", "setting W {}", "setting W {}\npatch T { in: W; rows: {0/0: 1} }", "0..3 in W"),
        ("roll R { outcomes: {hit: d6 > 3; crit: d6 = 6} }", "; crit: d6 = 6", "", 'its outcome "crit"'),
        ("roll R { let: {die: d6}; outcomes: {hit: die > 3} }", "die", "cube", 'its dice named "die"'),
        ("kind gem { cuts: list of one of a, b }", "a, b", "a, c", "was a list (each one of a or b)"),
        ("kind luck is rated 0..5 {}", "0..5", "0..4", "no longer rated 0..5"),
        ("", "tl: 0..12", "tl: 1..9", "no longer has TL 0, 10-12"),
        ("", "1.2.0", "1.1.0", "went down from 1.2.0"),
    ],
)
def test_the_gate_names_each_break_once(project, rules, old, new, message):
    (found,) = edited(project, rules, old, new, "version: 1.2.0\ntl: 0..12").check("--against", "HEAD")
    assert message in found["message"]
    assert found["help"].endswith("or raise the version to 2.0.0")


@pytest.mark.parametrize(
    ("rules", "old", "new"),
    [
        ("weapon Rope { aliases: Cord }", "aliases", "was"),
        (SKILLS + "ability Aim { for each: Bow }", ": Bow", ": skill"),
        (SKILLS + "ability Aim { for each: skill }", "Aim {", "Eye { was: aim;"),
        (SKILLS + "ability Aim { for each: skill }", "Axe {", "Adze { was: axe"),
        (SKILLS, "skill Bow {}", "skill Bow {}\nchapter Bow {}"),
        ("formula F { inputs: {n: number = 2}; value: n }", "= 2", "= 3; m: flag = no"),
        (GRID, "0..3/0..3: 1", "0..3/0..2: 1; 0..2/3: 2; 3+/3: 4"),
        ("kind gem { boon: ability? }", "ability?", "option?"),
    ],
)
def test_the_gate_passes_what_breaks_nothing(project, rules, old, new):
    assert edited(project, rules, old, new).check("--against", "HEAD") == []


def test_the_gate_fails_on_a_pack_that_is_no_longer_needed(project):
    project.pack(at="t").homebrew().commit().homebrew(needs="")
    assert project.codes("--against", "HEAD") == ["removed-id"]


ANN = "attribute Wit {}\nability A {}\nrule R { holds: Wit <= 3 }\ncharacter Ann { options: A; ratings: {Wit: 2} }"


@pytest.mark.parametrize(
    ("rules", "old", "new", "line"),
    [
        ("", "0..12", "0..5", "t: tl 0-12 to 0-5"),
        ("", ": off", ": error", 't: lint "one-sided: off" to "one-sided: error"'),
        ("kind k { options: list of text }\nk K { options: a, b }", "a, b", "b, a", 'K: options "a, b" to "b, a"'),
        ("kind k { rows: list of number }\nk K { rows: 1, 2 }", "1, 2", "2, 1", 'K: rows "1, 2" to "2, 1"'),
        ("kind k { a: text?; b: flag? }", "a: text?; b: flag?", "b: flag?; a: text?", 'to order ["b", "a"]'),
        (r'weapon W { text: "- a\n- b" }', r"\n", " ", r'W: text "- a\n- b" to "- a - b"'),
        ("weapon W { price: 2 }\npatch W { price: 5 }", "2", "3", 'W: patches "price was 2 before t" to'),
        (SKILLS + "ability Aim { for each: skill }", "Aim {", "Eye { was: aim;", "Renamed\n  Aim to Eye\n"),
        ("chapter A {}\nchapter B {}", "A {}\nchapter B", "B {}\nchapter A", 'chapters "A, B" to "B, A"'),
        ("setting S {}\nweapon W {}\npatch W { in: S; price: 1 }", "patch", "# patch", 'none", in S'),
        (ANN, "A {}", "A { requires: Wit >= 3 }", "Ann is no longer a legal character: has A, which requires Wit 3"),
        (ANN, "<= 3", "<= 1", "Ann is no longer a legal character: breaks R"),
        (ANN, "ability A {}", "", "Ann is no longer a legal character: there is no option called"),
        (ANN.replace("<= 3", "<= 1"), "<= 1", "<= 2", "Ann is now a legal character"),
    ],
)
def test_diff_sees(project, rules, old, new, line):
    edited(project, rules, old, new, "tl: 0..12\nlint: {one-sided: off}")
    assert line in run("diff", "--against", "HEAD").out


def test_diff_sees_a_change_in_a_needed_pack(project):
    project.pack(at="t").homebrew(needs="../t").commit().pack("weapon W {}", at="t", manifest="title: New")
    difference = run("diff", "brew", "--against", "HEAD", "--format", "json").json
    assert ([one["id"] for one in difference["added"]], difference["packs"][0]["new"]) == (["t.weapon.w"], "New")


def test_diff_compares_what_can_be_read_of_a_version_with_errors(project):
    changed(project, "price: 9", "price: 14; skill: Fensing")
    rules = project.read("main.rules").replace("ability Swim {}", "").replace("tl: 3", "tl: 3; exclude: Arcana")
    result = run("diff", "--against", "HEAD", "--format", "json", project.write({"main.rules": rules}).folder)
    difference = result.json
    assert result.status == 0
    assert difference["notes"][1] == "Not wholly compared: Katana and Riptide."
    assert [one["name"] for one in difference["removed"]] == ["Swim"]
    assert [(one["name"], one["field"]) for one in difference["changed"]] == [
        ("Katana", "price"),
        ("Sunken Crown", "exclude"),
    ]
    assert "banning Arcana" in difference["consequences"][0]["message"]


def test_what_cannot_be_read_is_not_called_removed(project):
    difference = run("diff", "--against", "HEAD", "--format", "json", changed(project, "weapon K", "wepon K").folder)
    assert (difference.json["removed"], project.codes("--against", "HEAD")) == ([], ["unknown-kind"])
