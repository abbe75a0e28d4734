"""Decimals, measures, dice, worked-out defaults and help."""

import pytest

from harness import run
from rulewright.base.names import quote

MEASURES = """
measure coin { cp: 1; sp: 10; gp: 100 }
measure mass { oz: 1/16; lb: 1; Long Ton: 2240 }
"""
WEAPONS = f"""{MEASURES}
kind weapon {{
  price: coin
  weight: decimal 0+ = 0
  damage: dice
  resale: coin = price / 2
  help: {{price: "New, in a city."; weight: "In pounds."}}
}}
weapon Dart {{ price: 5 cp; weight: 1/4; damage: 1d4 }}
weapon Maul {{ price: 10 gp 5 sp; weight: 10.5; damage: 2d6 + 1 }}
check Fair Price {{ for each: weapon; holds: it.price <= 2 gp * average(it.damage) }}
"""


def exact(value):
    return value["text"], value["numerator"], value["denominator"]


@pytest.mark.parametrize(
    ("type", "amounts"),
    [
        ("decimal", {"3": (3, 1), "-0.5": (-1, 2), "1/8": (1, 8), "1 1/2": (3, 2), "1½": (3, 2), "0.10": (1, 10)}),
        ("coin", {"15 gp": (1500, 1), "1 gp 5 sp": (150, 1), "2.5 gp": (250, 1), "1/2 gp": (50, 1), "0": (0, 1)}),
        ("coin", {"1,500 gp": (150_000, 1), "3 GP": (300, 1), "1/2 cp": (1, 2), "-1 gp 5 sp": (-150, 1)}),
        ("mass", {"4 oz": (1, 4), "2 long-ton": (4480, 1)}),
        ("dice", {"d8": (9, 2), "2d6 + 3": (10, 1), "1d8 + 2d6 - 1": (21, 2), "2d0..7": (7, 1), "4": (4, 1)}),
    ],
)
def test_a_value_keeps_its_text_beside_its_exact_amount(author, type, amounts):
    things = "".join(f"thing T{at} {{ size: {text} }}\n" for at, text in enumerate(amounts))
    entries = author.says(f"{MEASURES}kind thing {{ size: {type} }}\n{things}").bundle()["entries"]
    found = [exact(entry["fields"]["size"]) for entry in entries.values()]
    assert found == [(text, *amount) for text, amount in amounts.items()]


@pytest.mark.parametrize(
    ("type", "written", "code", "marked", "advice"),
    [
        ("decimal", "1/0", "division-by-zero", "1/0", "1/8"),
        ("decimal", "1,5", "wrong-type", "1,5", "0.5"),
        ("decimal", "50%", "wrong-type", "50%", "0.5"),
        ("decimal", "1e3", "wrong-type", "1e3", "0.5"),
        ("decimal", "1.5/2.5", "wrong-type", "1.5/2.5", "1/8"),
        ("decimal 0+", "-1/2", "out-of-range", "-1/2", "0"),
        ("decimal", "1/10000000000000001", "too-large", "1/10000000000000001", "1,000,000,000,000,000"),
        ("decimal", "9" * 5_000, "too-large", "9" * 5_000, "1,000,000,000,000,000"),
        ("number", "1.5", "wrong-type", "1.5", "decimal"),
        ("coin", "5 pg", "unknown-unit", "pg", "cp, sp and gp"),
        ("coin", "5", "wrong-type", "5", "5 gp"),
        ("coin", "gp 5", "wrong-type", "gp 5", "before its unit"),
        ("coin", "1 gp 2 lb", "wrong-type", "lb", "a unit of mass, not of coin"),
        ("coin", "1/0 gp", "division-by-zero", "1/0 gp", "1/8"),
        ("dice", "2d", "wrong-type", "2d", "2d6 + 3"),
        ("dice", "d6 +", "wrong-type", "d6 +", "2d6 + 3"),
        ("dice", "2d6 fire", "wrong-type", "2d6 fire", "2d6 + 3"),
        ("dice", "2d0", "out-of-range", "2d0", "1 to 1,000 faces"),
        ("dice", "60d6 + 60d8", "too-large", "60d6 + 60d8", "100"),
        ("dice", "d1001", "too-large", "d1001", "1,000"),
    ],
    ids=lambda part: part[:20],
)
def test_a_wrong_value_is_marked_and_told_how_to_be_written(author, type, written, code, marked, advice):
    author.says(f"{MEASURES}kind thing {{ size: {type} }}\nthing T {{ size: {written} }}")
    spot, words = author.refusal(code)
    assert spot == marked
    assert advice in words


@pytest.mark.parametrize(
    ("units", "code", "marked"),
    [("cp: 0", "out-of-range", "0"), ("cp: 1; CP: 2", "duplicate-field", "CP"), ("cp: one", "wrong-type", "one")],
)
def test_a_wrong_measure_is_reported_once(author, units, code, marked):
    author.says(f"measure coin {{ {units} }}\nkind thing {{ price: coin }}\nthing T {{ price: 1 cp }}")
    assert author.refusal(code)[0] == marked


def test_arithmetic_is_exact_and_printed_in_the_largest_unit_typed(author):
    wanted = {
        "0.1 + 0.2 = 0.3": "yes",
        "7 / 2": "3.5",
        "7 / 3": "7/3",
        "round(5 / 2) + round down(Maul.weight) + round up(Dart.weight)": "14",
        "round down(0 - 0.5)": "-1",
        "Dart.weight": "1/4",
        "Maul.price": "10 gp 5 sp",
        "Maul.resale": "5.25 gp",
        "Dart.resale": "2.5 cp",
        "Maul.price - Dart.price": "10.45 gp",
        "Dart.price * 1.5": "7.5 cp",
        "Maul.price / Dart.price": "210",
        "1 gp = 10 sp and Dart.price > 0": "yes",
        "sum(weapon, weight)": "10.75",
        "highest(weapon, price) = 10.5 gp": "yes",
        "average(Maul.damage)": "8",
        "average(Dart.damage)": "2.5",
    }
    assert author.says(WEAPONS).check() == []
    assert dict(zip(wanted, author.values(wanted), strict=True)) == wanted


@pytest.mark.parametrize(
    ("gives", "value", "code", "advice"),
    [
        ("number", "Maul.weight", "wrong-type", "round"),
        ("number", "7 / 2", "wrong-type", "round"),
        ("coin", "1 gp + 1 lb", "wrong-type", "mass"),
        ("flag", "Maul.price > 1 lb", "wrong-type", "mass"),
        ("coin", "Maul.price + 5", "wrong-type", "5 gp"),
        ("flag", "Maul.price > 5", "wrong-type", "5 gp"),
        ("coin", "Maul.price * Dart.price", "wrong-type", "price / 1 gp"),
        ("decimal", "2 / Maul.price", "wrong-type", "amount"),
        ("coin", "Maul.price + 5 pg", "unknown-unit", "gp"),
        ("decimal", "Maul.damage + 1", "wrong-type", "average"),
    ],
)
def test_a_wrong_expression_is_marked_and_told_how_to_be_written(author, gives, value, code, advice):
    spot, words = author.says(f"{WEAPONS}formula F {{ gives: {gives}; value: {value} }}").refusal(code)
    assert spot and spot in value
    assert advice in words


def test_a_fraction_that_grows_too_fine_is_refused(author):
    author.says("kind thing { size: decimal; part: decimal = size * size }\nthing T { size: 1/999999937 }")
    assert "round it" in author.refusal("too-large")[1]


def test_each_use_of_dice_in_a_roll_is_a_fresh_roll(author):
    author.says(f"""{WEAPONS}
roll Duel {{ outcomes: {{tie: Dart.damage - Dart.damage = 0; most: Maul.damage = 13}} }}
example Odds {{ of: Duel; expect: {{tie: 1/4; most: 1/36}} }}""")
    assert author.check() == []
    assert author.entry("roll.duel")["fields"]["odds"][0]["outcomes"] == {"tie": "1/4", "most": "1/36"}


def test_decimals_and_amounts_are_proved(author):
    author.says(f"""{MEASURES}
kind perk is option {{ price: coin = 0; load: decimal = 0 }}
rule Budget {{ holds: sum(perk, price) <= 1 gp and sum(perk, load) <= 1 }}
perk Base {{ price: 9 sp 5 cp; load: 2/3 }}
perk Just Cheap {{ price: 5 cp; requires: Base }}
perk Too Dear {{ price: 5.01 cp; requires: Base }}
perk Just Light {{ load: 1/3; requires: Base }}
perk Too Heavy {{ load: 0.33334; requires: Base }}""")
    assert author.unobtainable() == ["too-dear", "too-heavy"]


def test_tables_and_formulas_take_and_give_them(author):
    author.says(f"""{MEASURES}
table Bounty {{ keys: decimal; gives: coin; rows: {{1/8: 5 sp; 1/4..1/2: 1 gp; 1+: 10 gp}} }}
formula Share {{ inputs: {{whole: coin; part: decimal}}; gives: coin; value: whole * part }}""")
    assert author.values(["Bounty(0.125)", "Bounty(1 / 3)", "Share(Bounty(2), 0.25)"]) == ["5 sp", "1 gp", "2.5 gp"]


def test_a_tables_decimal_keys_are_printed_as_typed(author):
    author.says("table T { keys: decimal; gives: number; rows: {0..1/8: 1; 0.25, 1/2: 2; 0.75..1 1/2: 3; 1¾+: 4} }")
    assert all(key in run("show", "T").out for key in ("0–1/8", "0.25, 1/2", "0.75–1 1/2", "1¾+"))


def test_a_fraction_with_a_unit_or_a_whole_part_is_one_operand(author):
    expected = {
        "2 * 1/4 sp": "0.5 sp",
        "2 * -1/4 sp * 2": "-1 sp",
        "(-1/2 gp)": "-1/2 gp",
        "2 * 1 1/2": "3",
        "3 / 1 1/2": "2",
        "2 * 1 gp 1/2 sp": "2.1 gp",
        "1/2 gp / 1/4 gp": "2",
        "round(Maul.price / 1/2 gp)": "21",
        "Maul.price / 2 / 1 gp": "5.25",
        "Maul.price/2/1 gp": "5.25",
        "8 / 2/2": "2",
    }
    assert author.says(WEAPONS).values(expected) == list(expected.values())


def test_a_table_has_at_most_one_decimal_key(author):
    author.says("table T { keys: {a: decimal; b: decimal}; gives: number; rows: {1/2: 3} }")
    (found,) = author.errors()
    assert "decimal" in found["message"] + found["help"]


def test_a_default_follows_like_and_patches_unless_the_entry_states_it(author):
    author.says(f"""{WEAPONS}
setting Dear {{}}
weapon Mallet {{ like: Maul; price: 4 gp }}
weapon Heirloom {{ like: Maul; price: 10 gp; resale: 9 gp }}
patch Mallet, Heirloom {{ in: Dear; price: 6 gp }}""")
    asked = ["Mallet.resale", "Heirloom.resale"]
    assert (author.values(asked), author.values(asked, "--setting", "Dear")) == (["2 gp", "9 gp"], ["3 gp", "9 gp"])


def test_a_default_uses_formulas_tables_and_other_defaults_in_any_order(author):
    author.says("""
kind monster {
  is tough: flag = points > Toughness(rank)
  points: number = Points(hit dice)
  hit dice: dice
  rank: number = 1
}
formula Points { inputs: {throw: dice}; value: round down(average(throw)) }
table Toughness { gives: number; rows: {1: 10; 2+: 20} }
monster Wolf { hit dice: 3d8 }
monster Ogre { hit dice: 3d8; rank: 2 }""")
    assert author.values(["Wolf.points", "Wolf.is tough", "Ogre.is tough"]) == ["13", "yes", "no"]


@pytest.mark.parametrize(
    ("fields", "code", "advice"),
    [
        ("a: number = b + 1; b: number = a + 1", "default-cycle", "plain value"),
        ("a: number = a + 1", "default-cycle", "plain value"),
        ("a: number = Might + 1", "no-character", "character"),
        ("a: number = Twice Might", "no-character", "character"),
        ("a: number = 3; b: number = a / 2", "wrong-type", "round"),
        ("a: number = 3; b: number 1..5 = a * 2", "out-of-range", "6"),
        ("a: number = 0; b: decimal = 1 / a", "division-by-zero", "0"),
    ],
)
def test_a_wrong_default(author, fields, code, advice):
    author.says(f"""
kind stat is rated 0..3 {{}}
stat Might {{}}
formula Twice Might {{ value: Might * 2 }}
kind thing {{ {fields} }}
thing T {{}}""")
    assert advice in author.refusal(code)[1]


@pytest.mark.parametrize("default", ["Dart.damage", "Darts Damage"])
def test_a_circle_through_a_named_entry(author, default):
    rules = f"""
kind weapon {{ damage: number = {default} }}
formula Darts Damage {{ value: Dart.damage }}
weapon Axe {{}}
"""
    assert (
        "the damage of Dart is worked out from itself"
        in author.says(rules + "weapon Dart {}").refusal("default-cycle")[1]
    )
    assert author.says(rules + "weapon Dart { damage: 2 }").value("Axe.damage") == "2"


@pytest.mark.parametrize("word", ["“”odd", "““twice” over”", "”", "“plain”"])
def test_a_word_that_starts_with_curly_quotes_is_quoted_so_that_it_reads_back(project, word):
    project.pack(f"thing T {{ words: {quote(word)}, other }}", game="kind thing { words: list of text }")
    assert project.bundle()["entries"]["t.thing.t"]["fields"]["words"] == [word, "other"]


def test_help_reaches_the_bundle_and_show(author):
    fields = author.says(WEAPONS).bundle()["kinds"]["weapon"]["fields"]
    assert (fields["weight"]["help"], "help" in fields["damage"]) == ("In pounds.", False)
    assert "New, in a city." in run("show", "weapon").out


def test_help_for_a_field_that_is_not_there(author):
    spot, words = author.says('kind thing { price: number; help: {prise: "New."} }').refusal("unknown-field")
    assert (spot, "price" in words) == ("prise", True)
