"""An entry's page and a character's sheet, in real browsers and from disk; and the same sheet in the other outputs."""

import re

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible
from harness import Project, run

pytestmark = pytest.mark.xdist_group("entry pages")
GAME = """
kind stat is rated 1..5 {}
kind effect {}
kind talent is option { effects: list of effect; cost: number = 1; reads: {Effect: "{explained effects}"} }
kind weapon {
  damage: dice; hands: number; reach: number; price: number
  reads: {Damage: "{damage}"; Hands: "{hands}"; Reach: "{reach} m"}
  help: {reach: "From the shoulder."}
}
record find { what: text; worth: number; then: table? }
stat Might {}; stat Wits {}
effect Counter { summary: "A parry also hits." }
talent Riposte { effects: Counter; may not combine with: Guard when "using a [[Pike]]" }
talent Guard { effects: Counter; summary: "Stand firm <img src=x onerror=window.hit=1>." }
weapon Pike { damage: 1d10; hands: 2; reach: 3; price: 5; tl: 1..3; note: "Inferred: the reach." }
setting Marsh { tl: 2 }
patch Pike { in: Marsh; damage: 2d6 }
formula Health { value: Might * 2 + 1; sheet: Body; tracker: yes }
formula Coins { value: 100; sheet: Purse; tracker: yes }
character Mira { setting: Marsh; ratings: {Might: 3}; options: Riposte, Guard; gear: 2 x Pike }
table Loot { dice: d4; gives: find; rows: {1..4: {what: Chest; worth: 70; then: Traps}} }
table Traps { dice: d4; gives: text; rows: {1..4: "A needle, and more [[Loot]] with an [[Omen]]"} }
table Wound { dice: 2d6; gives: text; rows: {2..7: Bruised; 8..12: Broken} }
record hazard { first: text; second: text; third: text; fourth: text }
table Weather {
  dice: d2; gives: hazard
  rows: {1..2: {first: Thunderstorms; second: Sandstorms; third: Hailstorms; fourth: Snowstorms}}
}
formula Reach { value: Lance.reach + 1 }
weapon Lance { damage: 1d8; hands: 1; reach: 4; price: 9; tl: 3 }
table Omen { dice: d4; gives: effect; rows: {1..4: Counter} }
roll Test {
  inputs: {bonus: number; target: number}; outcomes: {hit: d20 + bonus >= target}
  odds for: {bonus: 0..2; target: 5..20}
}
""" + "\n".join(f"talent Trick{number} {{ requires: Guard }}" for number in range(60))
PHONE = {"width": 340, "height": 700}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("reading")).pack(GAME, game="")
    project.build(project.folder, "--out", project.folder / "out")
    return project.folder


@pytest.fixture
def visit(page, folder):
    return lambda path, query="": page.goto(f"{(folder / 'out' / 'site' / path).as_uri()}.html{query}")


def test_a_stat_block_explains_itself_and_folds_its_source(page, visit):
    page.set_viewport_size(PHONE)
    visit("weapon/pike")
    expect(page.locator(".tile:visible dd")).to_have_text(["1d10", "2", "3 m", "5", "1-3"])
    for fold, words in (("What these mean", "From the shoulder."), ("Notes on the source", "Inferred: the reach.")):
        expect(page.get_by_text(words).first).to_be_hidden()
        page.locator("summary:visible", has_text=fold).click()
        expect(page.get_by_text(words).first).to_be_visible()
    expect(page.locator(".meanings:visible")).to_contain_text("How advanced a world's technology is")
    assert_accessible(page)


def test_a_reference_previews_on_hover_as_the_view_has_it(page, visit):
    visit("talent/riposte", "?setting=marsh")
    expect(page.locator(".facts:visible")).to_contain_text("Counter: A parry also hits.")
    page.get_by_role("link", name="Pike").hover()
    expect(page.locator("#preview .tile dd").first).to_contain_text("2d6")
    expect(page.locator("#preview .facts")).to_have_count(1)
    assert_accessible(page)
    page.locator("h1").hover()
    expect(page.locator("#preview")).to_be_hidden()


PATCHED_WORDS = """
kind trait {}
kind power is option { traits: list of trait; reads: {Traits: "{explained traits}"} }
trait Heavy { summary: "Slow on Earth." }
power Maul { traits: Heavy }
listing Powers { of: power; summary: "Rare on Earth."; text: "Learnt on Earth." }
chapter Travel { summary: "Walk on Earth."; text: Go. }
setting Home {}
setting Away {}
patch Heavy { in: Away; summary: "Slow on the Moon." }
patch Powers { in: Away; summary: "Rare on the Moon."; text: "Learnt on the Moon." }
patch Travel { in: Away; summary: "Walk on the Moon." }
"""


@pytest.mark.parametrize(("setting", "place"), [("home", "Earth"), ("away", "the Moon")])
def test_what_is_quoted_of_another_entry_is_as_the_setting_has_it(page, project, setting, place):
    project.pack(PATCHED_WORDS, game="").build()
    quoted = {"power/maul": ["Slow"], "power/index": ["Rare", "Learnt"], "index": ["Walk", "Rare"]}
    for path, words in quoted.items():
        page.goto(f"{(project.folder / 'build' / 'site' / path).as_uri()}.html?setting={setting}")
        for fold in page.locator(".about summary").all():
            fold.click()
        shown = re.findall(r"(\w+) on (Earth|the Moon)", page.locator("main").inner_text())
        assert sorted(shown) == sorted((word, place) for word in words)
    cards = project.read(f"build/site/site_builder/settings/{setting}.js")
    assert re.findall("Heavy: Slow on (Earth|the Moon)", cards) == [place]


def test_a_reference_previews_on_focus_until_escape(page, visit):
    visit("talent/riposte")
    page.locator(".facts:visible").get_by_role("link", name="Counter").focus()
    page.keyboard.press("Tab")
    expect(page.locator("#preview")).to_contain_text("Stand firm <img src=x")
    page.keyboard.press("Escape")
    expect(page.locator("#preview")).to_be_hidden()
    assert page.evaluate("window.hit") is None


def test_roll_shows_the_whole_row_and_rolls_on_the_tables_that_it_names(page, visit):
    visit("table/loot")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("output")).to_contain_text("A parry also hits.")
    assert page.locator("output").inner_text().split("\n") == [
        "1–4:",
        "What Chest",
        "Worth 70",
        "Then Traps",
        "Traps, 1–4: A needle, and more Loot with an Omen",
        "Omen, 1–4: Counter",
        "A parry also hits.",
    ]


@pytest.mark.parametrize(("modifier", "said"), [("6", r"\+ 6 = \d+: Broken"), ("-20", r"− 20 = .\d+: Bruised")])
def test_a_roll_takes_a_modifier_and_beyond_the_table_the_nearest_row(page, visit, modifier, said):
    visit("table/wound")
    page.get_by_label("Modifier").fill(modifier)
    page.keyboard.press("Enter")
    expect(page.locator("output")).to_contain_text(re.compile(said))


def test_wide_odds_fit_a_phone(page, visit):
    page.set_viewport_size(PHONE)
    visit("roll/test")
    rights = page.locator(".odds tbody td").evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().right)")
    assert len(rights) == 48 and max(rights) <= PHONE["width"]


def test_a_wide_table_is_stacked_on_a_phone_and_only_there(page, visit):
    visit("table/weather")
    expect(page.locator("thead")).to_be_visible()
    page.set_viewport_size(PHONE)
    expect(page.locator("thead")).to_be_hidden()
    assert page.locator(".scroll").evaluate("(frame) => frame.scrollWidth <= frame.clientWidth")
    assert "Fourth" in page.get_by_text("Snowstorms").evaluate("(cell) => cell.dataset.heading")
    assert_accessible(page)


def test_a_formula_keeps_the_names_that_a_view_leaves_out(page, visit):
    visit("formula/reach", "?setting=marsh")
    expect(page.locator(".facts:visible a.out")).to_have_text("Lance")


def test_paper_explains_a_thing_once(page, visit):
    if page.context.browser.browser_type.name == "firefox":
        pytest.skip("Playwright cannot put a stock Firefox into print mode")
    visit("character/mira")
    assert page.locator(".character-sheet").inner_text().count("A parry also hits.") == 2
    page.emulate_media(media="print")
    assert page.locator(".character-sheet").inner_text().count("A parry also hits.") == 1


def test_a_long_list_of_links_opens_to_its_end(page, visit):
    visit("talent/guard")
    page.get_by_text("Show them all").click()
    expect(page.locator(".related").get_by_role("link", name="Trick59")).to_be_visible()


def test_a_sheet_can_be_played_from_and_keeps_its_ticks(page, visit):
    page.set_viewport_size(PHONE)
    visit("character/mira")
    sheet = page.locator(".character-sheet")
    expect(sheet.locator(".sheet-figure")).to_have_text(["Might3", "Wits1", "Health7", "Coins100"])
    expect(sheet.locator("li")).to_contain_text(
        ["Pike ×2 Damage 2d6", "Counter: A parry also hits.", "Stand firm", "Riposte and Guard (when using a Pike)"]
    )
    expect(sheet.get_by_role("checkbox")).to_have_count(7)
    sheet.get_by_label("Health 2").check()
    sheet.get_by_label("Coins now").fill("64")
    assert_accessible(page)
    visit("weapon/pike")
    visit("character/mira")
    expect(sheet.locator(":checked")).to_have_count(1)
    expect(sheet.get_by_label("Coins now")).to_have_value("64")
    sheet.get_by_role("button", name="Clear marks").click()
    page.reload()
    expect(sheet.locator(":checked")).to_have_count(0)
    expect(sheet.get_by_label("Coins now")).to_have_value("")


def test_the_sheet_is_in_markdown_and_the_terminal(folder):
    written = (folder / "out" / "t" / "marsh" / "markdown" / "character.md").read_text("utf-8")
    for text in (re.sub(r"\]\([^)]*\)|[\[*]", "", written), run("sheet", "Mira", folder).out):
        for words in ("Might 3, Wits 1", "7 ☐☐☐☐☐ ☐☐", "Damage: 2d6.", "A parry also hits.", "Riposte and Guard (when"):
            assert words in text
