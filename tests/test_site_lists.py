"""Filtering, sorting and grouping a list, and keeping all that in the address."""

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible, use_theme
from harness import Project

pytestmark = pytest.mark.xdist_group("site lists")
RULES = """
measure coin { cp: 1; sp: 10; gp: 100 }
kind skill {}
kind weapon {
  size: one of tiny, small, large
  price: coin
  weight: decimal = 0
  damage: dice
  magic: flag = no
  skill: skill?
  traits: list of text
  help: {weight: "In <pounds>."}
}
skill Melee {}; skill Ranged {}
weapon Maul { size: large; price: 10 gp; weight: 10; damage: 2d6; skill: Melee; traits: heavy, blunt; tags: old }
weapon Dart { size: tiny; price: 5 cp; weight: 1/4; damage: d4; skill: Ranged; traits: thrown }
weapon Club { size: small; price: 9 sp; weight: 1 1/2; damage: d6; skill: Melee; traits: blunt, thrown; tl: 1 }
weapon Wand { size: tiny; price: 2 gp; weight: 1/8; damage: d10; magic: yes; tl: 2 }
listing Arms { of: weapon; group by: skill; columns: size, price, weight, damage, traits }
setting Stone Age { tl: 1 }
patch Maul { in: Stone Age; price: 1 sp }
"""
AS_LISTED = ["Maul", "Club", "Dart", "Wand"]


@pytest.fixture(scope="module")
def arms(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("lists"))
    project.pack(RULES, game="").build(project.folder, "--only", "site", "--out", project.folder / "build")
    return (project.folder / "build" / "site" / "weapon" / "index.html").as_uri()


def rows(page):
    return page.locator("tbody tr:visible th[scope=row] > a")


def test_the_address_says_what_is_shown(page, arms):
    for query, names in {
        "sort=size": ["Dart", "Wand", "Club", "Maul"],
        "sort=price": ["Dart", "Club", "Wand", "Maul"],
        "sort=-weight": ["Maul", "Club", "Dart", "Wand"],
        "sort=damage": ["Dart", "Club", "Wand", "Maul"],
        "has.size=tiny&has.size=large&not.skill=ranged": ["Maul", "Wand"],
        "has.traits=blunt&has.traits=thrown&all.traits=yes": ["Club"],
        "has.tags=old": ["Maul"],
        "has.magic=no&min.weight=1/4&max.weight=1½": ["Club", "Dart"],
        "min.price=0.9&max.price=1 gp 10 sp": ["Club", "Wand"],
        "max.price=9 sp&setting=stone-age": ["Maul", "Club", "Dart"],
        "min.damage=5.5&q=an": ["Wand"],
        "group=size&sort=-name": ["Wand", "Dart", "Club", "Maul"],
        "sort=nothing&group=nothing&has.nothing=1&min.price=cheap": AS_LISTED,
    }.items():
        page.goto(f"{arms}?{query}")
        assert (query, rows(page).all_inner_texts()) == (query, names)


def test_filters_are_pressed_counted_cleared_and_undone(page, arms):
    page.goto(arms)
    page.get_by_role("button", name="Filters").click()
    thrown = page.get_by_role("group", name="Traits").get_by_role("button", name="thrown")
    thrown.click()
    expect(rows(page)).to_have_text(["Club", "Dart"])
    expect(page.get_by_role("group", name="Size").get_by_role("button")).to_have_text(["tiny 1", "small 1", "large 0"])
    thrown.click()
    expect(rows(page)).to_have_text(["Maul", "Wand"])
    page.get_by_label("Price, at most").press_sequentially("30 sp")
    expect(page.locator("#count")).to_have_text("1 of 4 shown")
    assert page.evaluate("location.search") == "?not.traits=thrown&max.price=30+sp"
    page.select_option("#view", label="Stone Age")
    expect(rows(page)).to_have_text(["Maul"])
    page.select_option("#group", label="By Size")
    expect(page.locator("tr.group:visible")).to_have_text(["Size: large"])
    page.get_by_role("button", name="Clear all").click()
    expect(page.locator("#count")).to_have_text("3 shown for Stone Age")
    for names in (["Maul"], ["Maul"], ["Wand"], ["Maul", "Wand"], ["Club", "Dart"], AS_LISTED):
        before = page.evaluate("location.search")
        page.evaluate("history.back()")
        page.wait_for_function("before => location.search !== before", arg=before)
        expect(rows(page)).to_have_text(names)
    expect(page.locator("#view")).to_have_value("")
    expect(page.get_by_label("Price, at most")).to_have_value("")


def test_columns_have_a_legend(page, arms):
    page.goto(arms)
    page.get_by_text("How to read these").click()
    expect(page.locator(".legend div:visible")).to_have_text(["WeightIn <pounds>."])


@pytest.mark.parametrize(("query", "said"), [("setting=<b>mars", "setting “<b>mars”"), ("tl=77", "Tech Level 77")])
def test_an_address_that_names_no_view_says_so_and_shows_nothing_else(page, arms, query, said):
    page.goto(f"{arms}?{query}&sort=price")
    expect(page.locator("h1:visible")).to_have_text(f"There is no {said} here")
    expect(rows(page)).to_have_count(0)
    page.locator("main").get_by_role("link", name="Stone Age").click()
    expect(rows(page)).to_have_text(["Dart", "Maul", "Club"])


@pytest.mark.parametrize(("theme", "width"), [("dark", 1280), ("light", 320)])
def test_the_controls_pass_axe(page, arms, theme, width):
    use_theme(page, theme)
    page.set_viewport_size({"width": width, "height": 900})
    page.goto(f"{arms}?has.size=tiny&not.traits=heavy&min.price=cheap")
    page.get_by_role("button", name="Filters").click()
    expect(page.get_by_label("Price, at least")).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)


def test_a_phone_has_a_menu_and_keeps_names_and_headings_in_sight(page, arms):
    page.set_viewport_size({"width": 320, "height": 260})
    page.goto(arms)
    page.locator(".listed").evaluate("frame => { frame.scrollIntoView(); frame.scrollTo(999, 999) }")
    assert page.locator(".listed").evaluate("frame => frame.scrollLeft > 0 && frame.scrollTop > 0")
    for kept in (
        page.get_by_role("link", name="Wand"),
        page.get_by_role("button", name="Traits"),
        page.locator("#search"),
    ):
        expect(kept).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("navigation", name="Contents")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Skills").click()
    expect(page.locator("h1")).to_have_text("Skills")
