"""The builder holds the fields that a pack gives to characters to their types, as `check` does."""

import pytest
from playwright.sync_api import expect

from test_builder import go, open_file, press, saved, stands

pytestmark = pytest.mark.xdist_group("builder")
RULES = """
measure coin { cp: 1; gp: 100 }
record blow { name: text; reach: number 1..3 = 1; with: list of weapon; then: blow? }
patch kind character {
  friends: list of text; scores: list of number 1..9; moods: list of one of calm, wild; arms: list of weapon
  knacks: map of skill to decimal 0+; marks: map of number to flag; best: blow?; blows: list of blow
  purse: coin?; height: decimal 1..3?; luck: dice?; hope: option?
}
skill Dodge {}; weapon Axe { was: Hatchet }; weapon "Blade +1" {}; advantage Keen {}
"""
# For each field, values that are right and values that are not.
VALUES = {
    "Friends": (['Al, "Bo, Jr."', "“Cy: elder”, Di (a, b)"], ["{Al: 1}", "Al, purse: 3"]),
    "Scores": (["1, +9", "[2]"], ["1, x", "10", "1.5"]),
    "Moods": (["Calm, wild"], ["calm, sad"]),
    "Arms": (['axe, "Blade +1", t.weapon.axe', "Hatchet"], ["Sword", "Dodge", "-Axe", "skill.axe"]),
    "Knacks": (["{Dodge: 1½}", "{}"], ["Dodge", "{Dodge: -1}", "{Axe: 1}", "{Dodge:}", "{Dodge: 1; dodge: 2}"]),
    "Marks": (["{1: yes\n2: no}"], ["{1: maybe}", "{1: yes; 01: no}", "{1: yes}, {2: no}"]),
    "Best": (["{Name: Bite; then: {name: Kick}}"], ["{reach: 2}", "{name: A; size: 2}", "{name: A; then: {}}"]),
    "Blows": (["{name: A}, {name: B; with: Axe}"], ["{name: A} {name: B}", "{name: A; reach: 4}, {name: B}", "Bite"]),
    "Purse": (["1,500 gp 5 cp", "0"], ["5", "5 sp", "999999999999999 gp"]),
    "Height": (["1 3/4"], ["tall", "3.5", "1/0"]),
    "Luck": (["2d6 + d0..7 - 1"], ["2d", "1-6", "101d6"]),
}


@pytest.fixture(autouse=True)
def new_character(page, project):
    project.pack(RULES, at="t").build("t")
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri())
    press(page, "Start a new character")


def test_the_page_and_check_refuse_the_same_values(page, project):
    refused = set()
    cases = [(label, text, text in right) for label, (right, wrong) in VALUES.items() for text in right + wrong]
    for number, (label, text, is_right) in enumerate(cases):
        page.get_by_label("Name").fill(f"Number {number}")
        page.get_by_role("textbox", name=label).fill(text)
        stands(page, "Legal" if is_right else "1 to do")
        project.write({f"brew/{number}.rules": saved(page)})
        refused |= set() if is_right else {f"brew/{number}.rules"}
        go(page, "Basics")
        page.get_by_role("textbox", name=label).fill("")
    found = project.homebrew(needs="../t").check("brew")
    assert {one["file"] for one in found if one["severity"] == "error"} == refused


@pytest.mark.parametrize("text", ["Al (the elder", "Al and", "“Al"])
def test_what_would_spill_out_of_its_field_is_named_and_saved_in_quotes(page, project, text):
    page.get_by_label("Friends").fill(text)
    expect(page.locator(".b-todo")).to_contain_text("Friends This is written like text, ….")
    assert project.homebrew(saved(page), needs="../t").codes("brew") == []


def test_a_file_is_held_to_the_types_too(page, project):
    project.write({"a.rules": "character A {\n  blows: {name: A; reach: 7}, {name: B}\n  hope: Dodge\n}"})
    open_file(page, project.folder / "a.rules")
    expect(page.locator(".b-todo li")).to_contain_text(["7 should be at most 3.", "Dodge is not one of the choices."])


def test_a_link_in_text_is_left_to_check(page):
    page.get_by_label("Friends").fill('"[[Nobody]]"')
    stands(page, "Not fully checked")
