"""The character builder in real browsers, opened from disk."""

import base64
import json
import os
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible, use_theme
from harness import ROOT, Project, run

pytestmark = pytest.mark.xdist_group("builder")
TRAP = '<img src=x onerror=window.hit=1> "} \\ {# [[Parry]]'
MORE = """
feat Bluster { style: fighting; may not combine with: Parry }
feat Turncoat { style: fighting; was: Traitor }
setting Low Road { was: Fen; exclude: Iron Shod }
"""
TAMSIN = {
    "version": 1,
    "name": "Tam",
    "ratings": {"road.attribute.grace": 3, "road.class.poacher": 1},
    "picks": [["road.class.poacher", "road.skill.tracking"], ["road.class.poacher", "road.skill.haggling"]],
}


@pytest.fixture(scope="module")
def road(tmp_path_factory):
    folder = tmp_path_factory.mktemp("builder") / "road"
    assert run("init", folder).status == 0
    junk = "".join(f"supply Trinket {number} {{ price: {number} cp }}\n" for number in range(1, 41))
    Project(folder).write({"more.rules": MORE + junk}).build(folder, "--out", folder.parent / "out")
    return folder


@pytest.fixture
def address(road):
    return (road.parent / "out/site/site_builder/index.html").as_uri()


def link(character):
    """Made as docs/builder.md says, so that old links are held to the format and not to today's code."""
    return "#character=" + base64.urlsafe_b64encode(zlib.compress(json.dumps(character).encode())).decode().rstrip("=")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def go(page, step):
    page.locator(".b-steps button", has_text=step).click()
    expect(page.locator("#b-step")).to_have_text(step)


def card(page, name):
    return page.locator(".b-choice", has=page.locator("strong", has_text=name))


def figure(page, name):
    return page.locator(".sheet-figure", has=page.get_by_text(name, exact=True)).locator("dd").first


def stands(page, words):
    expect(page.locator(".b-standing")).to_have_text(words)


def saved(page):
    go(page, "Finish")
    return page.get_by_role("link", name="Save as .rules").evaluate("async (a) => (await fetch(a.href)).text()")


def codes(project, road, text):
    needs = Path(os.path.relpath(road, project.folder)).as_posix()
    return project.pack(text, game="", manifest=f"needs: [{needs}]").codes()


def open_file(page, path):
    page.get_by_role("link", name="Characters").first.click()
    page.locator("input[type=file]").set_input_files(path)


def test_a_character_is_made_from_the_home_page_to_a_file_that_check_accepts(page, address, road, project):
    page.goto(address.replace("site_builder/", ""))
    page.locator("main").get_by_role("link", name="Make a character").click()
    press(page, "Road")
    page.get_by_label("Name").fill("Parry")
    go(page, "Classes")
    expect(card(page, "Poacher")).to_contain_text("Requires: Grace 2 or more.")
    go(page, "Attributes")
    press(page, "More Grace", "More Grace")
    expect(page.locator(".b-meters")).to_contain_text("Attribute Points 2 of 7 points")
    go(page, "Classes")
    press(page, "More Poacher")
    expect(page.locator(".character-sheet")).to_contain_text("Ambush (from Poacher)")
    expect(page.locator(".b-todo")).to_contain_text("Pick 2.")
    unfinished = saved(page)
    press(page, "Picks, for Picks for Poacher", "Pick Tracking", "Pick Climbing")
    go(page, "Gear")
    expect(card(page, "Mail Shirt")).to_contain_text("Price 25 gp")
    press(page, "More Mail Shirt")
    expect(card(page, "Mail Shirt")).to_contain_text("One more leaves unmet: Purse (has spent 50 gp")
    expect(page.locator(".b-meters b").first).to_have_text("25 gp of 30 gp")
    page.get_by_role("button", name="Supplies").click()
    press(page, "More Arrow", "More Arrow", "More Arrow")
    expect(figure(page, "Load")).to_have_text("22.3")
    stands(page, "Legal")
    assert codes(project, road, saved(page)) == []
    expect(page.locator(".b-room li")).to_contain_text(["2 of 7 points", "0 of 1 feat", "of 30 gp", "Load 22.3 of 30"])
    expect(page.locator(".b-room")).not_to_contain_text("Five Levels")  # a new character can have no second one
    assert codes(project, road, unfinished) == ["illegal-character"]


@pytest.fixture(scope="module")
def byte(tmp_path_factory):
    out = tmp_path_factory.mktemp("byte")
    Project(out).build(ROOT / "content/byte", "--setting", "Ashes of the Heavens", "--only", "site", "--out", out)
    return (out / "site/site_builder/index.html").as_uri()


def test_a_newcomer_to_byte_is_led_to_a_legal_character(page, byte, project):
    page.goto(byte)
    press(page, "Start a new character", "Ancestries, for One Ancestry", "Take Human")
    go(page, "Attributes")
    press(page, "More Vigor", "More Dexterity", "More Wits", "More Wits")
    for _ in range(2):  # an Advantage for Wits, and a Disadvantage for Presence
        page.locator(".b-todo .b-link").first.click()
        page.get_by_role("button", name="Take").first.click()
    stands(page, "Legal")
    go(page, "Skills")
    press(page, "More Stealth", "More Stealth", "More Medicine")
    expect(page.get_by_role("list", name="Group Balance")).to_contain_text("Dexterity 2 left")
    expect(page.locator(".b-group", has_text="Dexterity")).to_contain_text("Group Balance: 2 left")
    go(page, "Abilities")
    expect(page.get_by_role("list", name="Ability Slots")).to_contain_text("Stealth 0 of 2")
    assert sorted(page.locator(".b-step h3").all_text_contents()[:2]) == ["Medicine", "Stealth"]
    press(page, "Take Sneaky")
    expect(page.get_by_role("list", name="Ability Slots")).to_contain_text("Stealth 1 of 2 abilities")
    for width in (340, 1400):
        page.set_viewport_size({"width": width, "height": 800})
        spills = page.locator(".b-meters li > *").evaluate_all("(all) => all.map((m) => m.scrollWidth > m.clientWidth)")
        assert set(spills) == {False}
    assert_accessible(page)
    go(page, "Finish")
    expect(page.locator(".b-room")).to_contain_text("Ability Slots: Stealth 1 of 2 abilities, Medicine 0 of 1 ability.")
    assert project.pack(saved(page), game="", manifest="needs: [byte]").codes() == []


def test_a_step_that_a_choice_opens_joins_the_walk(page, project):
    rules = "advantage Gifted {}\nability Spark { requires: Gifted }"
    project.pack(rules, manifest="builder: {order: [advantage]}").build()
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri())
    press(page, "Start a new character", "Next: Advantages →")
    expect(page.locator(".b-turn .button")).to_have_text("Next: Finish →")
    press(page, "Take Gifted", "Next: Abilities →", "Take Spark")
    stands(page, "Legal")


def test_what_hung_on_something_is_marked_and_undo_brings_it_back(page, address):
    page.goto(address + link({**TAMSIN, "experienced": True, "options": {"road.feat.parry": 1}}))
    go(page, "Attributes")
    press(page, "Less Grace", "Less Grace")
    expect(page.locator(".b-todo li", has_text="Parry")).to_contain_text("It requires: Grace 2 or more.")
    expect(page.locator(".character-sheet li", has_text="Parry")).to_contain_text("not legal")
    press(page, "Undo")
    stands(page, "Legal")
    page.keyboard.press("Control+Shift+Z")
    expect(figure(page, "Grace")).to_have_text("1")


def test_a_shortcut_works_as_soon_as_the_page_has_changed(page, address):
    page.goto(address + link({**TAMSIN, "experienced": True}))
    go(page, "Attributes")
    press(page, "Less Grace", "Less Grace")
    page.get_by_role("button", name="Undo", exact=True).evaluate("""async (undo) => {
        const drawn = new Promise((done) => new MutationObserver(done).observe(document.body, {
            subtree: true, childList: true, attributes: true, characterData: true,
        }));
        undo.click();
        await drawn;
        dispatchEvent(new KeyboardEvent("keydown", {key: "y", ctrlKey: true}));
    }""")
    expect(figure(page, "Grace")).to_have_text("1")


def test_exclusions_and_pairs_that_may_not_be_combined_are_named(page, address):
    options = {"road.feat.parry": 1, "road.feat.bluster": 1}
    ratings = {"road.attribute.grace": 2, "road.attribute.wits": 2, "road.class.hedge-witch": 3}
    page.goto(address + link({"version": 1, "ratings": ratings, "options": options}))
    go(page, "Feats")
    expect(card(page, "Iron Shod")).to_contain_text("Ruled out by Hedge Witch.")
    expect(page.locator(".b-todo .advice")).to_contain_text("Bluster and Parry You may have both")


def test_a_long_list_is_searched_and_filtered(page, address):
    page.goto(address + link(TAMSIN))
    go(page, "Gear")
    page.get_by_role("button", name="Supplies").click()
    page.get_by_label("Search Supplies").fill("twenty PACES")
    expect(page.locator(".b-choice strong")).to_have_text(["Rope"])
    page.get_by_label("Search Supplies").fill("trinket")
    press(page, "Filters")
    page.get_by_label("Price, at least").fill("39 cp")
    expect(page.locator(".b-choice strong")).to_have_text(["Trinket 39", "Trinket 40"])
    assert_accessible(page)


def test_typed_words_stay_text_through_storage_a_link_and_a_file(page, address, road, project):
    page.goto(address + link(TAMSIN))
    page.get_by_label("Name").fill(TRAP)
    page.get_by_label("Notes").fill(f"{TRAP}\n}}")
    page.reload()
    expect(page.locator("h1")).to_have_text(TRAP)
    text = saved(page)
    expect(page.get_by_label("Link to this character")).not_to_have_value("")
    sent = page.get_by_label("Link to this character").input_value()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(sent)
    assert saved(page) == text
    assert codes(project, road, text) == []
    page.evaluate("localStorage.clear()")
    open_file(page, project.folder / "main.rules")
    assert saved(page) == text
    assert page.evaluate("window.hit") is None


AWKWARD = """
patch kind character { player: text?; age: number 1..99?; mood: one of calm, wild?; pet: weapon?; dead: flag = no }
skill "Hide and Seek" {}; advantage "3 x Lucky" {}; advantage "St. Elmo's \\"Fire\\"" {}; advantage "No. 1: #A, B" {}
advantage Club {}; ability Club {}; weapon Club { called: Cudgel }; weapon "Blade +1" {}; weapon 剣 {}
character Hero {
  player: "A, \\"B\\""; age: 30; mood: wild; pet: "Blade +1"; dead: yes
  ratings: {"Hide and Seek": 2}
  options: "3 x Lucky", "St. Elmo's \\"Fire\\"", "No. 1: #A, B", advantage.club, ability.club
  gear: 2 x weapon.club, "Blade +1", 剣
}
"""


def test_awkward_names_and_a_packs_own_fields_survive_saving_and_opening(page, project):
    project.pack(AWKWARD, at="t").build("t")
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri() + "#ready=t.character.hero")
    texts = []
    for name in ("", "?!", "yes", "12", "a.b", "Club (Club)", "  x\\", "名"):
        go(page, "Basics")
        page.get_by_label("Name").fill(name)
        texts.append(saved(page))
    project.homebrew("".join(texts[1:]), needs="../t").write({"a.rules": texts[0]})
    assert project.codes("brew") == []
    entries = project.bundle("all", "brew", pack="brew")["entries"]
    assert entries["brew.character.yes"]["fields"] == entries["t.character.hero"]["fields"]
    open_file(page, project.folder / "a.rules")
    assert saved(page) == texts[0]
    stands(page, "Legal")


def test_what_is_typed_for_a_packs_own_field_is_held_to_its_type(page, project):
    project.pack(AWKWARD).build()
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri() + "#ready=t.character.hero")
    for age, standing in (("100", "1 to do"), ("99", "Legal"), ("1.5", "1 to do")):
        page.get_by_label("Age", exact=True).fill(age)
        stands(page, standing)


NESTED = """
record blow { name: text; damage: dice; with: list of weapon; sure: flag = no }
patch kind character {
  friends: list of text; debts: map of text to decimal; knacks: map of skill to number; best: blow?; blows: list of blow
  moods: list of one of calm, wild; habits: list of text = naps; story: text?; pet: weapon?
  marks: map of number to flag
}
skill Dodge {}; skill "Hide and Seek" {}; weapon Axe { was: Hatchet }; weapon "Blade +1" {}; advantage Axe {}
character Hero {
  friends: "A, B", "say \\"}\\" # now", no
  debts: {"Old: Tom": 1 1/2}; knacks: {Dodge: 1; "Hide and Seek": -2}; marks: {3: yes}
  best: {name: "Bite; hard"; damage: 2d6 + 1; with: Axe, "Blade +1"}
  blows: {name: '''
    One.

    Two.
  '''; damage: d4; sure: yes}, {name: Kick; damage: 2}
  moods: calm, wild; habits: []; pet: Axe
  story: '''
    Born at 1:30.

    - "Quoted"
      - and indented
  '''
}
""".replace("'''", '"""')


def test_lists_maps_and_records_are_kept_from_a_ready_made_character_and_from_a_file(page, project):
    project.pack(NESTED, at="t").build("t")
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri() + "#ready=t.character.hero")
    texts = [saved(page)]
    project.write({"a.rules": texts[0].replace("Hero (copy)", "Again")})
    project.write({"b.rules": NESTED[NESTED.index("character Hero") :].replace("Hero", "By Hand")})
    for file in ("a.rules", "b.rules"):
        open_file(page, project.folder / file)
        stands(page, "Legal")
        texts.append(saved(page))
    entries = project.homebrew("".join(texts), needs="../t").bundle("all", "brew", pack="brew")["entries"]
    for name in ("hero-copy", "again", "by-hand"):
        assert entries[f"brew.character.{name}"]["fields"] == entries["t.character.hero"]["fields"]


def test_a_field_follows_a_rename_and_is_kept_when_it_is_gone_or_mistyped(page, project):
    project.pack(NESTED).build()
    details = {"pet": "t.weapon.hatchet", "motto": "Onward", "debts": "{Tom: 1"}
    page.goto(
        (project.folder / "build/site/site_builder/index.html").as_uri() + link({"version": 1, "details": details})
    )
    expect(page.locator(".b-todo")).to_contain_text("This is written like {text: decimal; …}.")
    expect(page.locator(".b-todo")).to_contain_text("Characters no longer have this field.")
    assert {"# motto: Onward", '  debts: "{Tom: 1"', "  pet: t.weapon.axe"} <= set(saved(page).splitlines())


def test_trackers_are_ticked_on_screen_and_keep_their_marks(page, project):
    trackers = (
        "formula Luck { value: 3; sheet: Pools; tracker: yes }\nformula Coins { value: 99; sheet: Pools; tracker: yes }"
    )
    project.pack(f"skill Dodge {{}}\n{trackers}").build()
    page.goto((project.folder / "build/site/site_builder/index.html").as_uri())
    press(page, "Start a new character")
    page.get_by_label("Coins now").press_sequentially("42")
    page.get_by_label("Luck 2").check()
    page.reload()
    expect(page.get_by_label("Coins now")).to_have_value("42")
    assert [box.is_checked() for box in page.locator(".sheet-tracker [type=checkbox]").all()] == [False, True, False]
    assert_accessible(page)
    press(page, "Clear marks")
    expect(page.get_by_label("Luck 2")).not_to_be_checked()
    expect(page.get_by_label("Coins now")).to_have_value("")
    press(page, "Undo")
    expect(page.get_by_label("Luck 2")).to_be_checked()
    project.pack("skill Dodge {}\n" + trackers.replace("Luck {", "Fate { was: Luck;")).build()
    page.reload()
    expect(page.get_by_label("Fate 2")).to_be_checked()


def test_ready_made_characters_open_from_their_pages_and_are_kept_side_by_side(page, address):
    for name, hit_points in (("tamsin", "6"), ("old-corm", "25")):
        page.goto(address.replace("site_builder/index", f"character/{name}"))
        page.get_by_role("link", name="Open in the builder").click()
        stands(page, "Legal")
        expect(figure(page, "Hit Points")).to_have_text(hit_points)
    page.goto(address)
    expect(page.locator(".b-start h3 a")).to_have_text(["Old Corm (copy)", "Tamsin (copy)"])


@pytest.mark.parametrize("way", ["link", "storage", "file"])
def test_an_old_character_follows_renames_and_keeps_what_is_gone(page, address, project, way):
    options = {"road.feat.traitor": 1, "road.feat.iron-shod": 1, "road.feat.long-gone": 1}
    old = {**TAMSIN, "setting": "road.setting.fen", "options": options}
    page.goto(address + (link(old) if way == "link" else ""))
    if way == "storage":
        page.evaluate("(text) => localStorage.setItem('rulewright.character.road.a1', text)", json.dumps(old))
        page.reload()
        page.get_by_role("link", name="Tam", exact=True).click()
    if way == "file":
        project.write({"a.rules": "character Tam { setting: Fen; options: Traitor, Iron Shod, Long Gone }"})
        page.locator("input[type=file]").set_input_files(project.folder / "a.rules")
    expect(page.locator(".b-top")).to_contain_text("Low Road")
    expect(page.locator(".character-sheet")).to_contain_text("Turncoat")
    for name in ("Iron Shod", "Long Gone"):
        expect(page.locator(".b-todo li", has_text=name)).to_contain_text("This is not in Low Road. It is kept")
    assert "long gone" in saved(page).lower().replace("-", " ")


BAD_LINKS = {
    link(TAMSIN)[:-9]: "damaged",
    "#character=%%%": "damaged",
    "#charac": "cut short",
    link({"version": 2}): "later version",
    link([]): "not a character",
    link({**TAMSIN, "options": {"road.feat.hardy": -1}}): "its options cannot be read",
    "#ready=road.character.nobody": "no such ready-made",
}


def test_a_bad_link_or_file_gets_a_clear_message(page, address, project):
    for ending, words in BAD_LINKS.items():
        page.goto("about:blank")
        page.goto(address + ending)
        expect(page.get_by_role("alert")).to_contain_text(words)
    project.write({"a.rules": "character A {\n  ratings: {Might: much}\n}"})
    page.locator("input[type=file]").set_input_files(project.folder / "a.rules")
    expect(page.get_by_role("alert")).to_contain_text("Line 2: Might should be a whole number")
    page.errors.clear()  # Firefox logs a stream that it cannot inflate


def test_a_link_to_another_copy_of_the_site_is_pasted_in_as_mail_left_it(page, address):
    page.goto(address)
    page.get_by_label("A link that you were sent").fill("file:///elsewhere/index.html#abc/")
    press(page, "Open link")
    expect(page.get_by_role("alert")).to_contain_text("It holds no character.")
    sent = link(TAMSIN)
    page.get_by_label("A link that you were sent").fill(f"(file:///elsewhere/index.html{sent[:40]} {sent[40:]}).")
    press(page, "Open link")
    expect(page.locator("h1")).to_have_text("Tam")
    stands(page, "Legal")


REFUSALS = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
}


@pytest.mark.parametrize("trouble", REFUSALS)
def test_without_storage_it_says_so_and_goes_on(page, address, trouble):
    page.add_init_script(REFUSALS[trouble])
    page.goto(address + link(TAMSIN))
    expect(page.get_by_role("alert")).to_contain_text(f"storage is {trouble}")
    assert "Poacher: 1" in saved(page)


def test_it_works_by_keyboard_and_says_what_happened(page, address):
    def tab_to(name):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == name:
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab does not reach {name}")

    page.goto(address + link(TAMSIN))
    for title, next in (("Basics", "Attributes"), ("Attributes", "Classes"), ("Classes", "Picks"), ("Picks", "Feats")):
        expect(page.locator("h2:focus")).to_have_text(title)
        tab_to(f"Next: {next} →")
    tab_to("Take Parry")
    expect(page.locator(".b-spoken")).to_have_text("Took Parry. Legal.")
    expect(page.get_by_role("button", name="Remove Parry")).to_be_focused()


@pytest.mark.parametrize(("theme", "width"), [("light", 1400), ("dark", 1400), ("light", 340)])
def test_every_step_passes_axe(page, address, theme, width):
    use_theme(page, theme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address)
    assert_accessible(page)
    page.goto(address + link({**TAMSIN, "name": "W" * 60, "options": {"road.feat.riposte": 1, "road.feat.hardy": 1}}))
    for step in ("Basics", "Attributes", "Classes", "Picks", "Feats", "Gear", "Finish"):
        go(page, step)
        assert_accessible(page)
    for pane in page.locator(".b-panes button:visible").all():
        pane.click()
        assert_accessible(page)


def test_only_the_sheet_prints(page, address, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be told to lay a page out for print")
    page.goto(address + link(TAMSIN))
    stands(page, "Legal")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == ["Tam", *page.locator(".character-sheet").inner_text().split()]
