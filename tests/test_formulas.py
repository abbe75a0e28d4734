from fractions import Fraction
from itertools import product

import pytest

from harness import run


@pytest.mark.parametrize(
    ("value", "result"),
    [
        ("a - b", 5),
        ("a + b * -2", 3),
        ("round down(-a / b)", -4),
        ("round up(a / b)", 4),
        ("round(a / b)", 4),
        ("round(a / 3)", 2),
        ("if a < b then 1 else if a = 7 then 2 else 3", 2),
        ("min(a, b, 9) + max(a, b)", 9),
        ("sum(weapon where price > b, price)", 13),
        ("highest(weapon, price) - lowest(weapon, price)", 7),
        ("Sword.price + count(Sword.traits)", 11),
        ("Cost(a)", 30),
        ("Hoard.coins[Sword] + Hoard.coins[Axe]", 6),
        ("count(weapon where traits has SHARP)", 1),
    ],
)
def test_arithmetic(project, value, result):
    rules = f"""
        weapon Sword {{ price: 9; traits: sharp, long }}; weapon Axe {{ price: 4 }}; weapon Club {{ price: 2 }}
        kind chest {{ coins: map of weapon to number }}; chest Hoard {{ coins: {{Sword: 6}} }}
        table Cost {{ gives: number; rows: {{0 or less: 0; 1-5: 10; 6+: 30}} }}
        formula F {{ inputs: {{a: number; b: number}}; value: {value} }}
        example E {{ of: F; given: 7, 2; expect: %d }}
    """
    assert (project.pack(rules % result).codes(), project.pack(rules % (result + 1)).codes()) == (
        [],
        ["example-failed"],
    )


def test_odds_match_a_count_of_every_throw(project):
    project.pack("""
        roll Duel {
          inputs: {size: number 1..3; push: flag = no}
          let: {
            mine: dice(size, d0..3)
            kept: count(mine where this = 3)
            again: dice(if push then size - kept else 0, d4)
          }
          outcomes: {win: sum(mine) + highest(again) > d4 + 2; low: lowest(mine where this > 0) = 1}
        }
    """)
    win = low = Fraction()
    for mine in product(range(4), repeat=3):
        rerolls = list(product(range(1, 5), repeat=3 - mine.count(3)))
        win += Fraction(
            sum(sum(mine) + max(again, default=0) > foe + 2 for again in rerolls for foe in range(1, 5)),
            64 * 4 * len(rerolls),
        )
        low += Fraction(1 in mine, 64)
    assert run("odds", "Duel", "size=3", "push=yes", "--format", "json").json == {
        "outcomes": {"win": str(win), "low": str(low)}
    }
    assert "size \\ push" in run("odds", "Duel", ".", "size=1..3", "push=no,yes").out
    assert [run("odds", "Duel", bad).status for bad in ("size=4", "sise=1", "size=x", "push=maybe")] == [2] * 4


def test_a_step_is_shared_only_by_throws_that_agree_on_what_it_reads(project):
    project.pack("""
        roll Feint {
          let: {mine: sum(dice(1, d4)); bar: sum(dice(1, d3)); pool: dice(2, d4); hits: count(pool where this > bar)}
          outcomes: {win: hits >= mine}
        }
    """)
    throws = list(product(range(1, 5), range(1, 4), range(1, 5), range(1, 5)))
    wins = sum((first > bar) + (second > bar) >= mine for mine, bar, first, second in throws)
    assert run("odds", "Feint", "--format", "json").json == {"outcomes": {"win": str(Fraction(wins, len(throws)))}}


@pytest.mark.parametrize(
    ("dice", "rows", "chances"),
    [
        ("d0..7", "0: a; 1..7: b", ["1/8", "7/8"]),
        ("2d8", "2, 16: a; 3-15: b", ["1/32", "31/32"]),
        ("d66", "11..16: a; 21..66: b", ["1/6", "5/6"]),
        ("d0..7, d2", "0/1: a; 0/2, 1+/1..2: b", ["1/16", "15/16"]),
    ],
)
def test_the_bundle_has_each_rows_chance(project, dice, rows, chances):
    table = project.pack(f"table T {{ dice: {dice}; rows: {{{rows}}} }}").entry("table.t")
    assert [row["chance"] for row in table["fields"]["rows"]] == chances


def test_two_sevens_and_no_six(project):
    found = project.pack("table Mind { dice: d0..7; rows: {0..5: a; 7: b; 7: c} }").check()
    assert [(one["code"], one["message"]) for one in found] == [
        ("table-gap", "Mind has no row for 6"),
        ("table-overlap", "two rows of Mind overlap"),
    ]


@pytest.mark.usefixtures("each_yaml_parser")
def test_tables_rolls_and_examples_in_yaml(project):
    project.pack().write(
        {
            "a.yaml": """
        table:
          - {name: Bonus, gives: number, keys: {size: number, armored: flag}, rows: {1+/yes: 0, 1+/no: 2}}
        roll:
          - name: Hit
            inputs: {size: number 1..3}
            let: {pool: 2d6}
            outcomes:
              hit: pool + Bonus(size, no) >= 13
        example:
          - {name: Small, of: Hit, given: {size: 1}, expect: {hit: 3/36}}
          - {name: Lucky, of: Hit, given: 1, rolled: {pool: [5, 6]}, expect: {hit: yes}}
        """
        }
    )
    assert project.check() == []
    assert run("odds", "Hit", "size=2", "--format", "json").json["outcomes"] == {"hit": "1/12"}


@pytest.mark.parametrize(
    ("rules", "code", "marked"),
    [
        ("formula F { value: round down(1 / (2 - 2)) }", "division-by-zero", "(2 - 2)"),
        ("formula F { value: G + 1 }\nformula G { value: F }\nrule R { holds: F > 0 }", "formula-cycle", "G"),
        ("roll R { inputs: {n: number = 1000}; outcomes: {x: dice(n, d6) > 1} }", "too-large", "dice(n, d6)"),
        ("roll R { outcomes: {x: 100d1000 > 1} }", "too-large", "100d1000"),
        ("formula F { value: 3 / 2 }", "wrong-type", "3 / 2"),
        ("formula F { value: d6 }", "wrong-type", "d6"),
        ("attribute V {}\nability A { requires: round down(6 / (V - 1)) > 1 }", "division-by-zero", "(V - 1)"),
        (
            "attribute V {}\ntable T { gives: number; rows: {1..4: 1} }\nability A { requires: T(V) > 0 }",
            "missing-row",
            "T(V)",
        ),
    ],
)
def test_bad_arithmetic_is_a_located_error(project, rules, code, marked):
    assert project.marked(project.pack(rules).only(code)) == marked


def test_a_check_binds_each_setting_built_on_it_unless_allowed(project):
    project.pack(
        (
            "skill A {}; skill B {}\ncheck Two Skills { holds: count(skill) = 2; "
            "applies to: each setting; severity: warning }"
        ),
        at="t",
    )
    found = project.homebrew("setting Few { exclude: A }\nsetting Heir { extends: Few }").only("check-failed")
    assert (found["severity"], found["message"]) == (
        "warning",
        "Few fails the check Two Skills: the number of skills is 1",
    )
    assert (
        project.homebrew("setting Few { exclude: A; allow: Two Skills }\nsetting Heir { extends: Few }").check() == []
    )


def test_uniqueness_over_several_fields(project):
    rules = (
        "weapon A { price: 1; traits: x, y }\nweapon B { price: 2; traits: "
        "x, y }\nweapon C { price: 1; traits: y, x }\n"
    )
    found = project.pack(rules + "check Distinct { for each: weapon; unique: price, traits }").only("check-failed")
    assert found["message"] == "C fails the check Distinct: it has the same price and traits as A"


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("formula F { inputs: {n: number 0..4}; value: Cost(n) }", "F takes n = 0, but then Cost has no row for 0"),
        (
            "formula F { inputs: {a: number 1..3; b: number 0..3}; value: G(a + b) }\n"
            "formula G { inputs: {n: number}; value: Cost(n) }",
            "F takes a = 3 and b = 3, but then Cost has no row for 6",
        ),
        (
            "roll R { inputs: {n: number 0..1}; let: {die: d4}; outcomes: {win: Cost(die + n) > 1} }",
            "R takes n = 1, but then Cost has no row for 5",
        ),
        ("formula F { inputs: {n: number 1..4}; value: Cost(n) }", None),
        ("formula F { inputs: {n: number 0..4}; value: if n > 0 then Cost(n) else 0 }", None),
        ("formula F { inputs: {n: number}; value: Cost(n - 5) }", None),
    ],
)
def test_an_input_in_range_that_a_table_lacks_is_warned_of(project, rules, said):
    project.pack("table Cost { gives: number; rows: {1..2: 1; 3..4: 3} }\n" + rules)
    found = [(one["code"], one["message"]) for one in project.check()]
    assert found == ([("uncovered-input", said)] if said else [])


def test_an_input_with_a_mistaken_default_is_reported_once(project):
    project.pack("table Cost { gives: number; rows: {1: 1} }\nformula F { inputs: {n: number = Nil}; value: Cost(n) }")
    assert len(project.codes()) == 1


def test_a_formula_that_doubles_at_each_step_is_refused_where_it_passes_the_limit(project):
    steps = "".join(f"formula F{n} {{ value: max(F{n - 1}, 7 - F{n - 1}) }}\n" for n in range(1, 20))
    project.pack(f"attribute Wits {{}}\nformula F0 {{ value: Wits }}\n{steps}ability Deep {{ requires: F19 >= 2 }}")
    assert project.only("too-large")["message"] == "F17 comes to over 200,000 parts when written out"


def test_a_divisor_that_varies_is_not_said_to_be_0(project):
    project.pack("skill V {}\nability A { requires: round down(6 / (V * 2 - 1)) > 1 }")
    assert project.only("division-by-zero")["message"].startswith("the range of this takes in 0")
