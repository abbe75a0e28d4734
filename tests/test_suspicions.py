"""What an author cannot have meant gets a warning, and the plain way to say it gets none."""

import pytest

from harness import run

WORLD = """
attribute Might {}
skill Sword {}
skill Spear {}
skill Lore {}
advantage Lame {}
advantage Blind {}
weapon Pike { skill: Spear; price: 4; traits: long }
advantage "Charm +1" { aliases: "Luck +1" }
"""


@pytest.mark.parametrize(
    ("code", "rules", "rewrite"),
    [
        ("bare-name", "setting S { exclude: weapon where skill = Sword or Spear }", "write skill = Spear;"),
        ("bare-name", "setting S { exclude: weapon where skill != Sword and Spear }", "write skill != Spear;"),
        ("bare-name", "ability A { requires: count(ability where skill = Sword or Spear) <= 1 }", "skill = Spear"),
        ("bare-name", "ability A { requires: Sword or Spear >= 2 }", "write Sword >= 2;"),
        ("bare-name", "ability A {}\npatch A { add requires: Lame and Sword and Spear > 2 }", "write Sword > 2;"),
        ("always-true", "ability A { requires: Might }", "runs from 1 to 5"),
        ("always-true", "ability A { requires: Lame and Sword <= 5 }", "runs from 0 to 5"),
        ("always-true", "ability A { requires: Sword > 1 or Sword < 4 }", '"and"'),
        ("always-true", "rule R { holds: count(advantage) >= 0 }", ">= 1"),
        ("always-true", "setting S { exclude: weapon where skill != Sword or skill != Spear }", '"and"'),
        ("always-true", "setting S { exclude: weapon where Sword }", "FIELD = Sword"),
        ("always-true", "rule R { for each: weapon; holds: count(ability where skill = skill) <= 1 }", "it.FIELD"),
        ("never-true", "ability A { grants: Lame if Sword >= 6 }", "loosen"),
        ("unbracketed-not", "ability A { requires: not Lame or Blind or Sword }", "not (Lame or Blind or Sword)"),
        ("signed-patch", "patch Pike { price: +3 }", "price: price + 3"),
        ("signed-patch", "setting S {}\npatch Pike { in: S; price: -1 }", "price: price - 1"),
        ("dropped-sign", 'ability A { requires: "Charm +2" or Lame }\nadvantage "Charm -2" {}', '"Charm -2"'),
        ("dropped-sign", "ability A { grants: Luck -1 }", '"Luck +1"'),
        ("dropped-sign", "ability A { grants: Charm 1 }", '"Charm +1"'),
        ("dropped-sign", "ability Knack { for each: skill }\npatch Knack, Lore { page: 2 }", "another order"),
        ("dropped-sign", "ability Lame Sword {}\npatch Lame, Sword { page: 2 }", "write Lame Sword if"),
        ("listed-twice", "character C { options: Lame, Blind, Lame }", "remove one"),
        ("optional-ignored", "setting S {}\nweapon W { settings: S; optional: yes }", "remove one"),
        (
            "not-in-setting",
            "patch kind character { arm: weapon? }\nsetting S { exclude: Pike }\ncharacter C { setting: S; arm: Pike }",
            "include it",
        ),
    ],
)
def test_a_suspect_meaning_gets_one_warning_with_the_rewrite(project, code, rules, rewrite):
    found = project.pack(WORLD + rules).only(code)
    assert (found["severity"], rewrite in found["help"]) == ("warning", True)


@pytest.mark.parametrize(
    "rules",
    [
        "setting S { exclude: weapon where skill = Sword or skill = Spear }",
        "ability A { requires: Sword >= 1 and Spear >= 3 }",
        "ability A { requires: Spear >= 3 and Sword }",
        "ability A { requires: Sword and Might >= 3 }",
        "ability A { requires: Sword and (Spear >= 3) }",
        "ability A { requires: (not Lame) or Blind }",
        "ability A { requires: not Lame or not Blind }",
        "ability A { requires: Blind or not Lame }",
        "ability A { requires: yes }",
        "ability A { requires: Might }\nsetting S { exclude: Might }",
        "rule R { holds: count(advantage) <= 50 }",
        "check C { holds: Sword and count(weapon where Spear) >= 1 }",
        "weapon W { price: -1 }\npatch W { price: +1 }",
        "weapon W { price: 0 }\npatch W { price: -2 }",
        'ability A { grants: "charm +1", advantage.charm-1, Luck +1 }',
    ],
)
def test_the_plain_way_gets_no_warning(project, rules):
    assert project.pack(WORLD + rules).check() == []


@pytest.mark.parametrize(
    ("rules", "rewrite"),
    [
        ("character C { Might: 3 }", "ratings: {Might: 3}"),
        ("character C { skills: {Sword: 3} }", "ratings: {Sword: 3}"),
        ("character C { advantages: Lame }", "options: Lame"),
        ("character C { Lame: yes }", "options: Lame"),
        ("ability A { requires: none }", "leave the whole line out"),
        ("ability A { requires: - }", "leave the whole line out"),
        ("ability A { excludes: N/A }", "leave the whole line out"),
        ("ability A { requires: Lame; requires: Blind }", "requires: … and …"),
        ('ability A { description: "Words." }', "summary"),
        ("ability A { prerequisites: Lame }", "requires"),
        ("patch Pike { name: Lance }", "rename"),
    ],
)
def test_an_errors_help_gives_the_rewrite_and_nothing_follows_from_it(project, rules, rewrite):
    (found,) = project.pack(WORLD + "rule Flawed { holds: Lame and Sword >= 1 }\n" + rules).check()
    assert rewrite in found["help"]


def test_a_failed_rule_is_told_in_words(project):
    project.pack(WORLD + "rule One { holds: count(chosen advantage) >= max(Sword, 1) }\ncharacter C {}")
    message = project.only("illegal-character")["message"]
    assert message == "C breaks One: the number of chosen advantages is 0, the higher of Sword and 1 is 1"


def test_nouns_that_are_not_counted_read_well(project):
    project.pack("kind equipment {}\nequipment Rope {}\nability A { skill: Rope }")
    assert project.only("wrong-kind")["message"] == "Rope is a piece of equipment, not a skill"


@pytest.fixture
def siblings(project):
    project.pack("weapon Club { price: 1 }\nsetting Town {}", at="base", id="base")
    project.homebrew("weapon Oar {}\npatch Club { price: 2 }", id="sea", needs="base")
    project.homebrew("weapon Pick {}\npatch Club { price: 3 }", id="mine", needs="base")
    return project


def test_packs_given_together_are_one_pack_to_the_commands_that_look(siblings):
    assert siblings.codes() == ["packs-disagree"]
    for command in (("list", "weapon"), ("export", "--to", "csv", "--kind", "weapon")):
        result = run(*command)
        assert all(name in result.out for name in ("Club", "Oar", "Pick"))
        assert (result.status, "packs-disagree" in result.err) == (0, True)
    assert run("show", "Club", "base", "sea").err == ""


def test_packs_that_disagree_only_inside_a_setting(siblings):
    siblings.write({"sea/main.rules": "patch Club { in: Town; price: 2 }"})
    siblings.write({"mine/main.rules": "patch Club { in: Town; price: 3 }"})
    assert siblings.codes() == ["packs-disagree"]
    assert run("show", "Club").err == ""
    assert "disagree on the price of Club" in run("show", "Club", "--setting", "Town").err


def test_one_packs_conflict_inside_a_setting_is_named_by_list(project):
    project.pack("weapon Club {}\nsetting S {}\npatch Club { in: S; price: 2 }\npatch Club { in: S; price: 3 }")
    assert "disagree on the price of Club" in run("list", "--setting", "S").err


def test_packs_that_cannot_be_needed_together_are_searched_one_by_one(siblings):
    siblings.pack("weapon Laser {}", at="other", id="other")
    assert siblings.codes() == ["packs-disagree"]
    assert all(name in run("list", "weapon").out for name in ("Laser", "Oar", "Pick"))
