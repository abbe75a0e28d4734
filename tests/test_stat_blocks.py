"""How an entry reads: `reads`, arithmetic, headings and odds."""

import math
import random
import re
from fractions import Fraction

import pytest

from harness import run

BEASTS = """
record duration { least: number; most: number; unit: one of hours, days; reads: "{least} to {most} {unit}" }
record attack {
  name: text; damage: dice; ranks: number?; ranged: flag?; reach: number?
  reads: "{name}: {damage}, [{ranks}|2] Ranks[, {ranged}]"
}
kind trait {}
kind beast {
  might: number; bonus: decimal = 0; attacks: list of attack; traits: list of trait; sleeps: duration?
  tame: flag = yes; riders: number = 0; price: number?
  reads: {
    Might: "{might} ({signed bonus})"
    Attacks: "{attacks}"
    Traits: "{explained traits}"
    Handling: "{if riders}carries {riders}", "[{if tame}gentle|wild]", "sleeps {sleeps}"
  }
}
trait Keen { summary: "Hears all." }
beast Wolf {
  might: 3; bonus: -1/2; traits: Keen; tame: no; price: 9; sleeps: {least: 1; most: 8; unit: hours}
  attacks: {name: Bite; damage: 2d6 + 1}, {name: Spit; damage: d4; ranks: 4; ranged: yes; reach: 5}
}
beast Mule { might: 2; bonus: 1.5; riders: 2; sleeps: {least: 2; most: 2; unit: days} }
"""


def facts(name, *arguments):
    result = run("show", name, *arguments)
    assert result.status == 0, result.out + result.err
    return dict(re.findall(r"^  (\S.*?)  +(.*)$", re.sub(r"\n {4,}", " ", result.out), re.MULTILINE))


def test_lines_come_first_and_nothing_is_lost(project):
    project.pack(BEASTS, game="")
    assert list(facts("Wolf").items()) == [
        ("Might", "3 (−1/2)"),
        ("Attacks", "Bite: 2d6 + 1, 2 Ranks; Spit: d4, 4 Ranks, ranged (reach: 5)"),
        ("Traits", "Keen: Hears all."),
        ("Handling", "wild; sleeps 1 to 8 hours"),
        ("Price", "9"),
    ]
    assert facts("Mule") == {"Might": "2 (+1.5)", "Handling": "carries 2; gentle; sleeps 2 days"}


def test_one_of_a_span_of_time_is_singular(project):
    project.pack(BEASTS + "beast Cat { might: 1; sleeps: {least: 1; most: 1; unit: days} }", game="")
    assert facts("Cat")["Handling"] == "gentle; sleeps 1 day"


def test_markdown_and_foundry_read_the_same_and_a_phrase_stays_text(project):
    project.pack(BEASTS.replace("sleeps {sleeps}", "<b>*sleeps*</b> {sleeps}"), game="").build("--only", "markdown")
    assert "wild; &lt;b&gt;\\*sleeps\\*&lt;/b&gt; 1 to 8 hours" in project.read("build/t/all/markdown/beast.md")
    assert run("export", "--to", "foundry", "--out", "module").status == 0
    written = "".join(path.read_text("utf-8") for path in (project.folder / "module").rglob("*.json"))
    assert "wild; &lt;b&gt;*sleeps*&lt;/b&gt; 1 to 8 hours" in written


def test_a_table_of_a_kind_keeps_a_line_that_says_more_than_its_columns(project):
    rules = 'kind gun { ammo: number; reload: number; reads: {Ammo: "{ammo}, reload {reload}"} }\n'
    project.pack(rules + "gun Colt { ammo: 6; reload: 3 }\nlisting Guns { of: gun; columns: ammo }", game="")
    project.build("--only", "markdown")
    assert "6, reload 3" in project.read("build/t/all/markdown/gun.md")


def test_yaml_says_the_same(project):
    project.pack("", game="").write({"k.yaml": """
        record:
          - name: span
            fields: {least: number, most: number}
            reads: "{least}, or up to {most}"
        kind:
          - name: drug
            fields: {lasts: span, price: number}
            reads:
              Dose: ["{lasts}", "{price} coins, each"]
        drug:
          - {name: Tea, lasts: {least: 1, most: 4}, price: 2}
        """})  # fmt: skip
    assert facts("Tea") == {"Dose": "1, or up to 4; 2 coins, each"}


def test_homebrew_replaces_and_adds_lines_and_like_copies_them(project):
    brew = """
        patch kind beast { wings: number?; reads: {might: "{might} dice"; Flight: "{wings} wings"} }
        beast Bat { might: 1; wings: 2 }
        kind pet { like: beast }
        pet Cat { might: 1 }
        """
    project.pack(BEASTS, at="t", game="").homebrew(brew, needs="../t")
    assert facts("Bat", "brew") == {"might": "1 dice", "Handling": "gentle", "Flight": "2 wings", "Bonus": "0"}
    assert facts("Cat", "brew")["Handling"] == "gentle"


def test_lines_that_replace_them_all_keep_their_own_order(project):
    rules = """
        kind item { weight: number; reads: {Weight: "{weight} lb"} }
        kind arm { like: item; damage: dice; reads: {Damage: "{damage}"; Weight: "{weight} lb"} }
        arm Axe { weight: 2; damage: d6 }
        """
    project.pack(rules, game="")
    assert list(facts("Axe")) == ["Damage", "Weight"]


def test_a_record_of_a_name_and_a_text_needs_no_phrase(project):
    project.pack("record note { name: text; text: text }\nkind elf { trait: note }", game="")
    project.write({"elf.rules": 'elf Ann { trait: {name: Keen; text: "Hears all."} }'})
    assert facts("Ann") == {"Trait": "Keen: Hears all."}


def test_authors_own_fields_win(project):
    rules = """
        kind book { reads: text = "{aloud}"; signed copy: flag = yes; copy: number = 1 }
        patch kind book { reads: {Copy: "{signed copy}"} }
        book Tome {}
        patch kind formula { tracker: text? }; patch kind table { headings: number? }
        patch kind roll { odds for: text? }
        formula Fame { value: 1; tracker: slow }
        table Luck { keys: number; gives: number; headings: 3; rows: {1: 2} }
        roll Flip { outcomes: {heads: d2 = 1}; odds for: fun }
        """
    project.pack(rules, game="")
    assert re.search(r"Copy +signed copy\n +Reads +\{aloud\}", run("show", "Tome").out)
    assert [facts("Fame")["Tracker"], facts("Luck")["Headings"], facts("Flip")["Odds for"]] == ["slow", "3", "fun"]


ROLL = "roll R { inputs: {a: number 0+; b: number; c: number}; outcomes: {hit: d6 > a + b + c}; odds for: %s }"


@pytest.mark.parametrize(
    ("rules", "code", "marked"),
    [
        ('record r { size: number; reads: "big {sise}" }', "unknown-field", "{sise}"),
        ('record r { size: number; reads: "[{size} m" }', "syntax", "["),
        ('record r { size: number; reads: "{size} m]" }', "syntax", "]"),
        ('record r { size: number; reads: "{size m" }', "syntax", "{"),
        ('record r { size: text; reads: "{signed size}" }', "wrong-type", "{signed size}"),
        ('record r { size: text; reads: "{explained size}" }', "wrong-type", "{explained size}"),
        ('record r { size: text; reads: {A: "{size}"} }', "wrong-type", '{A: "{size}"}'),
        ('kind k { size: text; reads: "{size}" }', "wrong-type", '"{size}"'),
        ('kind k { size: text; reads: {A: "size"} }', "wrong-type", '"size"'),
        ('kind k { size: text; reads: {A: "{size}"; a: "{size}"} }', "duplicate-field", "a"),
        ('formula F { gives: text; value: "x"; sheet: A; tracker: yes }', "wrong-type", "yes"),
        ("table T { keys: number; gives: number; headings: A, B, C; rows: {1: 2} }", "wrong-arguments", "C"),
        (ROLL % "{d: 1..3}", "unknown-field", "d"),
        (ROLL % "{a: -1..3}", "out-of-range", "-1..3"),
        (ROLL % "{a: 1+}", "too-large", "1+"),
        (ROLL % "{a: 1..999}", "too-large", "1..999"),
        (ROLL % "{a: 1, 2; b: 1, 2; c: 3, 4}", "too-large", "3, 4"),
    ],
)
def test_a_mistake_is_pointed_at(project, rules, code, marked):
    assert project.marked(project.pack(rules, game="").only(code)) == marked


def test_odds_cover_what_the_roll_asks_for(project):
    odds = project.pack(ROLL % "{a: 0, 2; b: -1..0; c: 1}", game="").entry("roll.r")["fields"]["odds"]
    found = {tuple(case["given"].values()): case["outcomes"]["hit"] for case in odds}
    assert found == {(0, -1, 1): "1", (0, 0, 1): "5/6", (2, -1, 1): "2/3", (2, 0, 1): "1/2"}


def test_tables_and_odds_are_headed_in_the_games_words(project):
    rules = """
        table Step Cost { keys: number; gives: number; headings: Score, Points; rows: {1: 2} }
        table Wages { keys: number; gives: number; rows: {1: 2} }
        roll Test { inputs: {size: number 1..2; is tired: flag = no}; outcomes: {hit: d6 > size} }
        """
    project.pack(rules, game="").build("--only", "markdown")
    assert re.findall(r"^\| [A-Z].*", project.read("build/t/all/markdown/table.md"), re.M) == [
        "| Score | Points |",
        "| Number | Wages |",
    ]
    assert re.findall(r"^\*\*(.*)\*\*", project.read("build/t/all/markdown/roll.md"), re.M) == [
        "Chances",
        "Chances (tired)",
    ]


def test_diff_tells_of_a_changed_line(project):
    project.pack(BEASTS, game="").commit().pack(BEASTS.replace("gentle", "meek"), game="")
    result = run("diff", "--against", "HEAD")
    assert "meek" in result.out and "Slot(" not in result.out


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("round down(a / (b * 2))", "round down(a ÷ (b × 2))"),
        ("max(1, a) + b", "max(1, a) + b"),
        ("sum(weapon, price) + a", "sum(price, for each weapon) + a"),
        ("sum(weapon where price > a, price + b)", "sum((price + b), for each weapon where price > a)"),
        ("if a > 1 and b > 1 then 2 else if b = 0 then 3 else 4",
         "if a > 1 and b > 1 then 2; otherwise if b = 0 then 3; otherwise 4"),
        ("(if a > 1 then 2 else 3) * b", "(if a > 1 then 2, otherwise 3) × b"),
    ],
)  # fmt: skip
def test_a_formula_is_its_authors_arithmetic(project, written, printed):
    project.pack(f"weapon Club {{}}\nformula F {{ inputs: {{a: number; b: number}}; value: {written} }}")
    assert facts("F")["Result"] == printed


def test_a_number_of_dice_is_not_a_product(project):
    project.pack("roll R { inputs: {size: number 1..2}; let: {pool: dice(size + 1, d6)}; outcomes: {hit: pool > 6} }")
    assert facts("R")["Pool"] == "(size + 1)d6"


def arithmetic(chance, depth):
    if not depth:
        return chance.choice(["a", "b", "c", "(0 - a)"])
    left, right = arithmetic(chance, depth - 1), arithmetic(chance, chance.randrange(depth))
    forms = ["({} + {})", "({} - {})", "({} * {})", "max({}, {})", "min({}, {})", "(-{} * {})"]
    forms += ["round down({} / (max(1, {}) * b))", "round up({} / (c / max(1, {})))"]
    return chance.choice(forms).format(left, right)


def worked(text):
    for sign, python in {"×": "*", "÷": "/", "−": "-", "round down": "floor", "round up": "ceil"}.items():
        text = text.replace(sign, python)
    whole = {name: lambda x, how=how: Fraction(how(x)) for name, how in (("floor", math.floor), ("ceil", math.ceil))}
    return eval(text, {"a": Fraction(17), "b": Fraction(5), "c": Fraction(3), **whole})


def test_printed_arithmetic_comes_to_what_was_written(project):
    chance = random.Random(15)
    written = [arithmetic(chance, 3) for _ in range(80)]
    inputs = "inputs: {a: number; b: number; c: number}"
    project.pack("\n".join(f"formula F{at} {{ {inputs}; value: {one} }}" for at, one in enumerate(written)), game="")
    project.build("--only", "markdown")
    printed = re.findall(r"\*\*Result:\*\* (.*)", project.read("build/t/all/markdown/formula.md"))
    assert list(map(worked, printed)) == list(map(worked, written))
