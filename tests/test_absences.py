"""What readers are told of things that their setting lacks, and of odds that are not shown."""

import re
from html import unescape

import pytest

from harness import run

GAME = """
kind gadget { cost: number; part: gadget? }
gadget Lamp { cost: 2 }
gadget Laser { cost: 9; tl: 5+ }
gadget Sight { cost: 1; part: Laser }
formula Charge { value: 4; tl: 5+ }
formula Double { inputs: {n: number}; value: n * 2 }
setting Old { tl: 2 }
"""


def words_of(project, page):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", project.read(f"build/site/{page}.html"))).split())


def test_the_site_gives_reasons_in_players_words_and_the_bundle_keeps_its_own(project):
    project.pack(GAME, game="").build()
    assert ": Laser is found at TL 5-9, not at TL 2." in words_of(project, "gadget/laser")
    assert ": Sight depends on Laser; Laser is found at TL 5-9, not at TL 2." in words_of(project, "gadget/sight")
    assert "this view" not in words_of(project, "gadget/sight")
    reason = project.bundle("old")["left_out"]["t.gadget.sight"]
    assert reason == "Sight has Laser as its part; Laser is TL 5-9, and this view is TL 2"


@pytest.mark.parametrize(
    "written, printed, worth",
    [
        ("Lamp.cost + Charge - Laser.cost", "Lamp’s cost", 2),
        ("Charge - Lamp.cost", "−Lamp’s cost", -2),
        ("Charge * 3 + round down(Charge / 2)", "0", 0),
        ("min(Charge, Lamp.cost)", "min(0, Lamp’s cost)", 0),
        ("if Laser.cost < 1 then 5 else 6", "6", 6),
        ("if Laser.cost != 0 then 5 else 6", "5", 5),
        ("if Charge < 1 then 5 else 6", "6", 6),
        ("count(gadget where this = Laser or this = Lamp)", "count(gadgets where that gadget is Lamp)", 1),
        ("count(gadget where this = Laser) + 3", "3", 3),
        ("highest(gadget where this = Laser, cost)", "0", 0),
        ("Double(Charge)", "Double(none)", 0),
    ],
)
def test_a_formula_drops_what_the_setting_lacks_and_keeps_its_worth(project, written, printed, worth):
    project.pack(GAME + f"formula Total {{ value: {written} }}", game="")
    assert re.search(r"Result +(.*)", run("show", "Total", "--setting", "Old").out)[1] == printed
    assert run("eval", "Total", "--setting", "Old", "--format", "json").json["text"] == str(worth)


def test_odds_say_where_they_stop_short(project):
    roll = "roll %s { inputs: {bonus: number 0..5; ac: number %s}; outcomes: {hit: d20 + bonus >= ac} }\n"
    project.pack(roll % ("Wide", "5..25") + roll % ("Narrow", "5..16"), game="").build()
    assert "Chance: hit, for ac 5 to 16 only" in words_of(project, "roll/wide")
    assert " only" not in words_of(project, "roll/narrow")
