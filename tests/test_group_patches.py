"""Patches of groups, of several names and of copies; expressions in them; `called`; packs given together."""

import pytest

from harness import run

GAME = """
measure coin { sp: 1; gp: 10 }
kind weapon {
  price: coin
  resale: coin = price / 2
  range: number?
  weight: decimal = 1
  is loud: flag = no
  traits: list of text
}
weapon Rapier { price: 10 gp }
weapon Musket { price: 20 gp; range: 50; traits: firearm }
setting Brimstone {}
"""
COPIES = f"""{GAME}
weapon Foil {{ like: Rapier }}
weapon Toy Foil {{ like: Foil }}
weapon Gilt Rapier {{ like: Rapier; price: 30 gp }}
"""
PRICES = ["Rapier.price", "Musket.price"]
IN_BRIMSTONE = ("--setting", "Brimstone")


def test_a_group_is_patched_in_its_setting_alone(author):
    author.says(GAME + "patch every weapon where traits has firearm { in: Brimstone; price: price * 2 }")
    assert author.check() == []
    assert (author.values(PRICES), author.values(PRICES, *IN_BRIMSTONE)) == (["10 gp", "20 gp"], ["10 gp", "40 gp"])


def test_several_names(author):
    entries = author.says(GAME + "patch Rapier, Musket { add traits: old }").bundle()["entries"]
    traits = [entries[f"t.weapon.{id}"]["fields"]["traits"] for id in ("rapier", "musket")]
    assert traits == [["old"], ["firearm", "old"]]


def test_yaml_takes_a_list_of_names(project):
    project.pack(GAME, game="").write({"more.yaml": "patch: [{name: [Rapier, Musket], range: 3}]"})
    assert run("eval", "sum(weapon, range)").out == "6\n"


def test_a_group_reaches_the_packs_that_need_its_own(author):
    author.says(GAME + "patch every weapon { price: price + 1 gp }", at="t")
    author.says("weapon Club { price: 1 gp }\npatch Rapier { price: price * 2 }", at="brew", id="brew", needs="../t")
    assert author.values(["Club.price", *PRICES], "brew") == ["2 gp", "22 gp", "21 gp"]


@pytest.mark.parametrize("order", [1, -1])
def test_groups_go_first_then_families_then_names(author, order):
    patches = ["patch every knack { cost: 2 }", "patch Focus { cost: 3 }", "patch Focus (Musket) { cost: 4 }"]
    author.says(
        f"{GAME}kind knack is option {{ cost: number = 1 }}\nknack Luck {{}}\nknack Focus {{ for each: weapon }}\n"
        + "\n".join(patches[::order])
    )
    entries = author.bundle()["entries"]
    assert [entries[f"t.knack.{id}"]["fields"]["cost"] for id in ("luck", "focus-rapier", "focus-musket")] == [2, 3, 4]


def test_a_where_looks_at_the_entries_before_its_layer(author):
    author.says(f"""{GAME}
patch Rapier {{ price: 50 gp }}
patch every weapon where price > 15 gp {{ weight: 2 }}
patch every weapon where price > 15 gp {{ in: Brimstone; is loud: yes }}""")
    assert author.values(["Rapier.weight", "Musket.weight", "Rapier.is loud"], *IN_BRIMSTONE) == ["1", "2", "yes"]


@pytest.mark.parametrize(
    ("first", "second", "codes"),
    [("1 gp", "10 sp", []), ("1 gp", "2 gp", ["patch-conflict"]), ("price * 2", "price * 2", ["patch-conflict"])],
)
def test_two_patches_of_one_rank_must_not_disagree(author, first, second, codes):
    patches = f"patch every weapon {{ price: {first} }}\npatch every weapon where range > 1 {{ price: {second} }}"
    assert author.says(GAME + patches).codes() == codes


def test_a_patch_changes_an_entry_once_however_it_reaches_it(author):
    author.says(f"""{COPIES}
setting Deep {{ extends: Brimstone }}
patch Rapier, Foil, every weapon {{ in: Brimstone, Deep; price: price * 2; with copies: yes }}""")
    assert author.values(["Rapier.price", "Foil.price", "Toy Foil.price"], "--setting", "Deep") == ["20 gp"] * 3


def test_an_expression_reads_the_values_before_its_patch(author):
    author.says(GAME + "patch Musket { price: resale; weight: price / 8 gp; is loud: range > 10; range: range - 45 }")
    asked = [f"Musket.{field}" for field in ("price", "resale", "weight", "is loud", "range")]
    assert author.values(asked) == ["10 gp", "5 gp", "2.5", "yes", "5"]


def test_an_expression_reads_what_an_earlier_rank_made(author):
    author.says(
        GAME + "patch Musket { range: range * 2; weight: resale / 1 gp }\n"
        "patch every weapon { range: range + 1; price: price * 2 }"
    )
    assert author.values(["Musket.range", "Musket.weight"]) == ["102", "20"]


def test_an_expression_that_reads_a_blank_leaves_the_entry_alone(author):
    entries = author.says(GAME + "patch every weapon { range: range + 5 }").bundle()["entries"]
    assert [entries[f"t.weapon.{id}"]["fields"]["range"] for id in ("rapier", "musket")] == [None, 55]
    assert entries["t.weapon.rapier"]["changes"] == []


@pytest.mark.parametrize(
    ("copies", "price", "codes"),
    [("with copies: yes", "12 gp", set()), ("with copies: no", "10 gp", set()), ("", "10 gp", {"copy-left-behind"})],
)
def test_with_copies(author, copies, price, codes):
    assert set(author.says(f"{COPIES}patch Rapier {{ price: 12 gp; {copies} }}").codes()) == codes
    assert author.values(["Foil.price", "Toy Foil.price", "Gilt Rapier.price"]) == [price, price, "30 gp"]


def test_a_name_beats_being_a_copy(author):
    author.says(COPIES + "patch Toy Foil { price: 1 gp }\npatch Rapier { price: 12 gp; with copies: yes }")
    assert (author.errors(), author.value("Toy Foil.price")) == ([], "1 gp")


def test_called_changes_what_readers_see_and_nothing_else(author):
    author.says(f"""{GAME}
weapon Bayonet {{ price: 1 gp; summary: "Fits a [[Musket]]." }}
patch Musket {{ in: Brimstone; called: Long Gun }}""").build()
    page = "".join(path.read_text("utf-8") for path in (author.folder / "build/t/brimstone").rglob("*.md"))
    assert "Fits a [Long Gun]" in page
    there, elsewhere = author.entry("weapon.musket", "brimstone"), author.entry("weapon.musket")
    assert (there["name"], there["reference_name"]) == ("Long Gun", "Musket")
    assert (elsewhere["name"], "reference_name" in elsewhere) == ("Musket", False)


@pytest.mark.parametrize(
    ("patch", "code", "marked", "advice"),
    [
        ("every wepon { weight: 2 }", "unknown-kind", "wepon", "weapon"),
        ("weapon where range > 1 { weight: 2 }", "syntax", "weapon where range > 1", "patch every weapon"),
        ("Rapier, Muskit { weight: 2 }", "unknown-name", "Muskit", "Musket"),
        ("every weapon { price: prize * 2 }", "unknown-name", "prize", "price"),
        ("every weapon { price: price + 2 }", "wrong-type", "2", "2 gp"),
        ("every weapon { range: range / 2 }", "wrong-type", "range / 2", "round"),
        ("Rapier { weight: 2; with copies: all }", "wrong-type", "all", "yes"),
        ("Rapier, Musket { wieght: 2 }", "unknown-field", "wieght", "weight"),
    ],
)
def test_a_mistake_is_marked_and_told_how_to_be_written(author, patch, code, marked, advice):
    spot, words = author.says(f"{GAME}patch {patch}").refusal(code)
    assert spot == marked
    assert advice in words


def test_packs_given_together_are_looked_at_as_one(author):
    author.says(GAME, at="t")
    author.says("patch every weapon { price: price * 2 }", at="dear", id="dear", needs="../t")
    author.says("weapon Club { price: 1 gp }", at="clubs", id="clubs", needs="../t")
    assert author.check("dear", "clubs") == []
    assert author.value("Club.price", "dear", "clubs") == "2 gp"
    assert "2 gp" in run("show", "Club", "dear", "clubs").out


def test_packs_given_together_that_disagree_are_a_warning(author):
    author.says(GAME, at="t")
    for id, price in (("a", 1), ("b", 2)):
        author.says(f"patch Rapier {{ price: {price} gp }}", at=id, id=id, needs="../t")
    assert [(found["code"], found["severity"]) for found in author.check("a", "b")] == [("packs-disagree", "warning")]
    for command in (["show", "Rapier"], ["list", "weapon"], ["eval", "Rapier.price"]):
        result = run(*command, "a", "b")
        assert (result.status, "packs-disagree" in result.err) == (0, True), command


def test_two_games_are_searched_one_by_one(author):
    author.says(GAME, at="t").says("kind weapon { cost: number }\nweapon Laser { cost: 9 }", at="space", id="space")
    assert author.check("t", "space") == []
    assert [run("show", name, "t", "space").status for name in ("Laser", "Rapier")] == [0, 0]
