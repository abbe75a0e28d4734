"""eval, show KIND and list --sort."""

import pytest

from harness import ROOT, run

PACK = ROOT / "tests" / "every_construct"


@pytest.mark.parametrize(
    ("expression", "options", "text"),
    [
        ("15 / 2", (), "7.5"),
        ("(-7/3)", (), "-7/3"),
        ("Maul.resale", (), "750 gp"),
        ("Dart.price", ("--setting", "Frontier"), "10 cp"),
        ("Dart.resale", ("--setting", "Frontier"), "5 cp"),
        ("average(Maul.damage)", (), "8"),
        ("Maul.damage", (), "2d6 + 1"),
        ("Dart.stat", (), "Wits"),
        ("Maul.bulky", (), "yes"),
        ("Reward(1/8)", (), "5 sp"),
        ("Doomblade.price", (), "9 gp"),
        ("count(weapon)", ("--tl", "0"), "4"),
        ("Might", ("--character", "Brin"), "3"),
        ("Surge", ("--character", "Brin"), "yes"),
        ("Lucky", ("--character", "Brin"), "no"),
        ("count(Hardy)", ("--character", "Brin"), "2"),
        ("sum(carried weapon, price)", ("--character", "Brin"), "1501 gp"),
        ("Load", ("--character", "Brin"), "7"),
    ],
)
def test_eval_prints_the_value(expression, options, text):
    assert run("eval", expression, PACK, *options).out == f"{text}\n"
    assert run("eval", expression, PACK, *options, "--format", "json").json["text"] == text


def test_eval_gives_the_exact_amount_and_says_what_the_view_lacks():
    value = run("eval", "Dart.resale", PACK, "--format", "json").json["value"]
    assert value == {"text": "2.5 cp", "numerator": 5, "denominator": 2}
    result = run("eval", "Maul.price", PACK, "--tl", "0")
    assert result.out == "nothing\n"
    assert "Maul is left out of TL 0" in result.err


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("eval", "Drat.price"), "did you mean Dart?"),
        (("eval", "Dart.prize"), "did you mean price?"),
        (("eval", "Load", "--character", "Brinn"), "did you mean Brin?"),
        (("eval", "Load"), "--character NAME"),
        (("eval", "Might + 1"), "--character NAME"),
        (("eval", "1/0"), "divided by 0"),
        (("eval", "1 +"), "something is missing"),
        (("eval", " "), "there is no expression"),
        (("eval", "Reward(3/4)"), "no row for"),
        (("show", "weapn"), "rulewright show weapon"),
        (("show", "weapon", "--setting", "Frontir"), "did you mean Frontier?"),
        (("list", "weapon", "--sort", "prise"), "did you mean price?"),
    ],
)
def test_a_mistake_in_the_question_gets_advice(arguments, advice):
    result = run(*arguments, PACK)
    assert (result.status, result.out) == (2, "")
    assert advice in result.err


def test_show_gives_a_kinds_fields():
    lines = [" ".join(line.split()) for line in run("show", "weapon", PACK).out.split("\n")]
    assert "price coin required New, in a city." in lines
    assert "weight decimal 0+ = 1/2 In pounds." in lines
    assert "resale coin = price / 2" in lines
    assert "gp 100 cp" in " ".join(run("show", "coin", PACK).out.split())


@pytest.mark.parametrize("kind", ["weapon", "feat", "class", "setting", "formula", "table", "roll", "rule"])
def test_the_entry_to_copy_passes(project, kind):
    example = run("show", kind, PACK, "--format", "json").json["example"]
    assert example in run("show", kind, PACK).out
    project.homebrew(example.replace("# ", "") if kind == "weapon" else example, needs="every")
    assert {found["code"] for found in project.check(PACK, "brew") if found["severity"] == "error"} == set()


def test_an_entry_comes_before_a_kind_of_its_name(project):
    project.pack("ability Weapon {}")
    assert run("show", "weapon").out.startswith("Weapon, an ability")
    assert run("show", "kind.weapon").out.startswith("weapon, a kind")


def test_show_sees_secrets_and_called_names():
    assert "It hums near gold." in run("show", "Maul", PACK).out
    assert "Secret" in run("show", "Doomblade", PACK).out
    assert "every.feat.alert" in run("show", "Watchful", PACK, "--setting", "Frontier").out


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("price", ["0", "5 cp", "9 gp", "1,500 gp", "1,500 gp"]),
        ("weight", ["1/4", "1/2", "1/2", "1½", "10.5"]),
        ("damage", ["1", "1d4", "4", "2d6 + 1", "2d6 + 1"]),
        ("stat", ["Wits", "", "", "", ""]),
    ],
)
def test_list_sorts_by_amount(field, values):
    entries = run("list", "weapon", PACK, "--sort", field, "--format", "json").json["entries"]
    assert [entry["value"] for entry in entries] == values
