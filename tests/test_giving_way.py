"""What a pack gains gives way to the same name in the packs on top of it."""

import pytest

from harness import run

GAINS = """
formula Pace { value: 6 }
ability Stride {}
patch kind weapon { heft: number = 2; parts: list of weapon }
patch Club { heft: 3; parts: Sling }
check Light { for each: weapon; holds: it.heft <= 3 }
"""


@pytest.fixture
def grown(project):
    project.pack("weapon Club {}\nweapon Sling {}", at="t", manifest="gives way: gains.rules")
    return project.write({"t/gains.rules": GAINS})


def value(expression, *packs):
    result = run("eval", expression, *packs, "--format", "json")
    assert result.status == 0, result.out + result.err
    return result.json["text"]


def test_gains_are_found_where_nothing_else_has_the_name(grown):
    grown.homebrew("ability Run { requires: Stride }\nweapon Maul { heft: 4 }")
    assert grown.codes("t", "brew") == ["check-failed"]
    grown.homebrew("weapon Maul { heft: 1 }")
    assert value("Pace + Maul.heft + Sling.heft", "t", "brew") == "9"


@pytest.mark.parametrize(
    ("own", "expression", "expected"),
    [
        ("formula Pace { value: 1 }", "Pace", "1"),
        ("formula Pace { value: 1 }", "formula.pace", "1"),
        ("formula Pace { value: 1 }", "t.formula.pace", "6"),
        ("weapon Stride { price: 7 }", "Stride.price", "7"),
        ("kind pace {}\npace A {}\npace B {}", "count(Pace)", "2"),
        ("weapon Dart { traits: Pace }", "count(weapon where traits has Pace)", "1"),
        ("kind x { y: one of pace, trot }\nx A { y: pace }", "count(x where y = pace)", "1"),
        ("formula Heft { value: 1 }", "count(weapon where price = Heft)", "2"),
        ("formula F { inputs: {heft: number}; value: count(weapon where price = heft) }", "F(1)", "2"),
    ],
)
def test_a_name_in_a_pack_between_comes_first(grown, own, expression, expected):
    grown.homebrew(own, id="middle").homebrew(needs="middle")
    assert grown.codes("t", "middle", "brew") == []
    assert value(expression, "t", "middle", "brew") == expected


def test_a_former_name_comes_first(grown):
    grown.homebrew("ability Lope { was: stride }\nability Run { requires: Stride }")
    assert grown.codes("t", "brew") == ["former-name"]


def test_a_family_comes_first(grown):
    grown.homebrew("ability Pace { for each: weapon }\nability Run { requires: Pace(Club) }")
    assert grown.codes("t", "brew") == []


@pytest.mark.parametrize(
    "declaration",
    ["patch kind weapon { heft: text?; parts: text? }", "kind gun { like: weapon; heft: text?; parts: text? }"],
)
def test_a_field_is_displaced_and_the_checks_on_it_still_hold(grown, declaration):
    kind = "gun" if "gun" in declaration else "weapon"
    own = f"{declaration}\n{kind} Maul {{ heft: Great; parts: Head }}\nsetting Bare {{ exclude: Sling }}"
    grown.homebrew(own).homebrew(id="other").homebrew(id="both", needs="other, brew")
    assert grown.codes("t", "brew", "other", "both") == []
    grown.build("t", "brew", "other", "both")
    entries = grown.bundle("all", "t", "brew", "other", "both", pack="both")["entries"]
    assert entries[f"brew.{kind}.maul"]["fields"]["heft"] == "Great"
    assert entries["t.weapon.club"]["fields"].get("heft") == (3 if kind == "gun" else None)


def test_a_pack_cannot_declare_its_own_field_twice(grown):
    grown.write({"t/more.rules": "patch kind weapon { heft: text? }"})
    assert "duplicate-field" in grown.codes("t")


def test_a_file_that_is_not_there(project):
    found = project.pack(manifest="gives way: gain.rules").only("bad-manifest")
    assert project.marked(found) == "gain.rules"
