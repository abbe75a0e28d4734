"""What is said of options that a class game puts out of reach."""

import pytest

from harness import run

GAME = """
kind class is rated 0..10 {}
kind feat is option {}
kind feature is option { requires: no }
"""


def test_options_that_share_only_their_kinds_no_get_an_error_each(project):
    project.pack(
        GAME + "class Wizard { grants: Wish if it >= 12 }\nfeature Wish {}\nfeature Orphan {}\nfeature Waif {}"
    )
    errors = {one["help"]: one["blocks"] for one in project.check() if one["severity"] == "error"}
    assert errors == {
        "loosen the grant that gives it": ["t.feature.wish"],
        "have an option grant it": ["t.feature.orphan", "t.feature.waif"],
    }


def test_an_ungranted_option_with_a_requires_of_its_own_needs_a_grant(project):
    project.pack(GAME + "feat Alert {}\nfeature Ambush { requires: Alert }")
    assert project.only("unobtainable")["help"] == "have an option grant it"


def test_picks_that_exclude_each_other_are_not_called_a_requirement(project):
    rogue = "class Rogue { requires: it >= 1; grants: 2 of (Sneak, Shout) }"
    project.pack(GAME + rogue + "\nfeat Sneak { excludes: Shout }\nfeat Shout {}")
    assert "loosen one of them" in project.only("requires-excluded")["help"]


def test_a_rating_out_of_reach_is_given_its_range(project):
    project.pack(GAME + "class Fighter {}\nfeat Alpha { requires: Fighter >= 11 }")
    assert project.only("unobtainable")["label"].endswith("(Fighter is rated 0 to 10)")


@pytest.mark.parametrize(("levels", "notes"), [("0..2", 1), ("0+", 0)])
def test_a_rule_for_some_levels_is_said_to_bind_in_the_whole_game(project, levels, notes):
    cap = f"rule Cap {{ tl: {levels}; holds: sum(class, this) <= 5 }}"
    project.pack(GAME + "class Fighter {}\nfeat Storm { requires: Fighter >= 7 }\n" + cap)
    assert ["Cap has a tl" in note for note in project.only("unobtainable")["notes"]] == [True] * notes


def test_what_a_setting_loses_with_a_misplaced_option_is_named(project):
    project.pack(f"""{GAME}
        class Fighter {{}}; setting Gritty {{}}
        feat Whirl {{ requires: Fighter >= 6; settings: Gritty }}
        feat Storm {{ requires: Whirl; settings: Gritty }}
        rule Cap {{ settings: Gritty; holds: sum(class, this) <= 5 }}
    """)
    found = project.only("unavailable-in-setting")
    assert (found["notes"], found["blocks"]) == (["also lost there: Storm"], [])


def test_why_says_how_often_a_character_has_what_fills_its_slots(project):
    project.pack(f"""{GAME}
        feat Hardy {{ times: 3 }}; feat Alert {{}}
        rule Slots {{ holds: count(feat) <= 3 }}
        character Di {{ options: 3 x Hardy }}
    """)
    assert "Di has Hardy 3 times" in run("why", "Alert", "--character", "Di").out
