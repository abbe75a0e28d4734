"""A character's gear, `carried`, and the formulas on its sheet."""

import pytest

from harness import run

GAME = """
measure coin { sp: 1; gp: 10 }
kind stat is rated 0..5 {}
kind feat is option {}
kind weapon { price: coin; is ranged: flag = no }
kind tool { price: coin }
stat Wits {}
feat Spellcaster {}
weapon Rapier { price: 12 gp }
weapon Arrow { price: 1 sp; is ranged: yes }
tool Rope { price: 100 gp }
formula Starting Money { gives: coin; value: 14 gp + Wits * 1 gp }
rule Purse { at creation: yes; holds: sum(carried weapon, price) <= Starting Money }
"""


def test_a_creation_rule_counts_each_piece_of_its_kind(author):
    author.says(f"""{GAME}
character Exact {{ gear: Rapier, 20 x Arrow, Rope }}
character Over {{ gear: Rapier, 20 × Arrow, Arrow }}
character Clever {{ ratings: {{Wits: 1}}; gear: Rapier, 21 x Arrow }}
character Veteran {{ experienced: yes; gear: 9 x Rapier }}
character Bare {{}}""")
    assert author.illegal() == ["over"]
    assert "14.1 gp" in author.refusal("illegal-character")[1]


def test_carried_stands_wherever_chosen_does(author):
    wanted = {
        "count(carried weapon)": "21",
        "count(carried weapon where is ranged)": "20",
        "highest(carried weapon, price) = 12 gp": "yes",
        "distinct(carried weapon, price)": "2",
        "count(carried tool)": "0",
        "count(weapon)": "2",
    }
    author.says(GAME + "character Mira { gear: Rapier, 20 x Arrow }")
    assert dict(zip(wanted, author.values(wanted, "--character", "Mira"), strict=True)) == wanted
    assert author.entry("character.mira")["gear"] == {"t.weapon.rapier": 1, "t.weapon.arrow": 20}


def test_gear_that_the_setting_lacks_is_illegal(author):
    author.says(GAME + "setting Isle { exclude: Rapier }\ncharacter Mira { setting: Isle; gear: Rapier }")
    assert "Rapier" in author.refusal("illegal-character")[1]


def test_gear_has_the_prices_of_the_characters_setting(author):
    author.says(f"""{GAME}
setting Dear {{}}
patch every weapon {{ in: Dear; price: price * 2 }}
character Here {{ gear: Rapier }}
character There {{ setting: Dear; gear: Rapier }}""")
    assert author.illegal() == ["there"]


@pytest.mark.parametrize(
    "rules",
    [
        "feat Duelist { requires: count(carried weapon) >= 1 }",
        "rule Armed { holds: count(carried weapon) >= 1 }",
        "feat Duelist { grants: Spellcaster if count(carried weapon) >= 1 }",
        "formula Arms { value: count(carried weapon) }\nfeat Duelist { requires: Arms >= 1 }",
    ],
)
def test_carried_cannot_stand_in_what_is_proved(author, rules):
    assert "at creation" in author.says(GAME + rules).refusal("unprovable")[1]


@pytest.mark.parametrize(
    ("rules", "code", "marked", "advice"),
    [
        ("character C { gear: Spellcaster }", "wrong-kind", "Spellcaster", "feat"),
        ("character C { gear: 2 x Rapeir }", "unknown-name", "Rapeir", "Rapier"),
        ("character C { gear: 10001 x Arrow }", "too-large", "10001 x Arrow", "10,000"),
        ("formula F { value: count(carried feat) }", "wrong-type", "carried feat", "gear"),
        ("check C { holds: count(carried weapon) = 0 }", "no-character", "carried weapon", "character"),
    ],
)
def test_a_mistake_is_marked_and_told_how_to_be_written(author, rules, code, marked, advice):
    spot, words = author.says(GAME + rules).refusal(code)
    assert spot == marked
    assert advice in words


def test_a_sheet_has_each_formula_with_a_heading_unless_it_is_not_shown(author):
    author.says(f"""{GAME}
formula Initiative {{ value: Wits + 1; sheet: Combat }}
formula Mana {{ value: Wits * 3; sheet: Magic; shown if: Spellcaster }}
formula Change {{ gives: coin; value: Starting Money - sum(carried weapon, price); sheet: Gear }}
character Mage {{ ratings: {{Wits: 2}}; options: Spellcaster }}
character Thug {{ gear: Rapier, 5 x Arrow }}""")
    assert author.check() == []
    assert [run("sheet", name, "--format", "json").json["values"] for name in ("Mage", "Thug")] == [
        {"t.formula.initiative": "3", "t.formula.mana": "6", "t.formula.change": "16 gp"},
        {"t.formula.initiative": "1", "t.formula.change": "1.5 gp"},
    ]


def test_a_sheet_on_a_formula_that_needs_inputs_is_pointed_out(author):
    author.says(GAME + "formula Twice { inputs: {n: number}; value: n * 2; sheet: Combat }")
    (found,) = author.check()
    assert "inputs" in found["message"]
