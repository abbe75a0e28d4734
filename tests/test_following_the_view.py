"""One site holds every view. What a page says of other entries is as the chosen view has them."""

import re

import pytest
from playwright.sync_api import expect

from harness import Project

pytestmark = pytest.mark.xdist_group("following the view")
GAME = """
kind stat is rated 1..5 {}
kind armor { soak: number }
kind gift is option { art: flag = no; with: armor? }
stat Might {}
armor Mail { soak: 3; fallback: Hide }
armor Hide { soak: 1; summary: "Stiff." }
armor Bark { soak: 0 }
formula Defence { value: Might + Mail.soak }
gift Sight { requires: no; art: yes }
gift Fins { requires: no }
gift Elf { grants: Sight }
gift Bard { grants: 1 of (gift where art) }
gift Focus { for each: armor }
gift Master { requires: Elf and Focus (Hide); with: Mail }
gift Smith { grants: Sight, Fins }
gift Tanner { with: Hide }
rule Not Both { holds: not (Elf and Bard); message: "{Elf} cannot sing" }
listing Armors { of: armor }
setting Land {}
setting Sea { exclude: Mail }
patch Elf { in: Sea; grants: Fins; called: Merfolk }
patch Sight { in: Sea; art: no }
patch Fins { in: Sea; art: yes }
patch Focus { in: Sea; called: Knack }
patch Hide { in: Sea; called: Scales; summary: "Slick." }
patch Armors { in: Sea; called: Skins }
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("following")).pack(GAME, game="")
    project.build(project.folder, "--out", project.folder / "out")
    return project.folder / "out" / "site"


@pytest.fixture
def words(page, site):
    def on(path, setting, part="main"):
        page.goto(f"{(site / path).as_uri()}.html?setting={setting}")
        return " ".join(" ".join(page.locator(f"{part}:visible").all_inner_texts()).split())

    return on


@pytest.mark.parametrize(
    ("path", "on_land", "at_sea"),
    [
        ("gift/sight", "Granted by Elf Smith Picked by Bard", "Granted by Smith"),
        ("gift/fins", "Granted by Smith", "Granted by Merfolk Smith Picked by Bard"),
        ("armor/hide", "Stands in for Mail Used by Tanner", "Used by Master Tanner Defence"),
    ],
)
def test_who_refers_to_an_entry(words, path, on_land, at_sea):
    for setting, expected in (("land", on_land), ("sea", at_sea)):
        assert sorted(words(path, setting, ".related:not(.whole)").split()) == sorted(expected.split())


@pytest.mark.parametrize(("setting", "picked", "granted"), [("land", "sight", "fins"), ("sea", "fins", "sight")])
def test_what_can_be_picked(words, setting, picked, granted):
    assert "can only be picked or granted" in words(f"gift/{picked}", setting, ".facts")
    assert "can only be granted" in words(f"gift/{granted}", setting, ".facts")


def test_a_formula_names_the_fallback_that_it_reads(words):
    assert re.findall("Mail|Scales", words("formula/defence", "land", ".facts")) == ["Mail"]
    assert re.findall("Mail|Scales", words("formula/defence", "sea", ".facts")) == ["Scales"]


@pytest.mark.parametrize(("setting", "title", "family"), [("land", "Armors", "Focus"), ("sea", "Skins", "Knack")])
def test_headings_and_the_tabs_title(page, words, setting, title, family):
    assert words("armor/index", setting, "h1") == title
    assert page.title().startswith(f"{title} · ")
    assert re.findall("Armors|Skins", words("index", setting)) == [title]
    assert f"Every {family}" in words("gift/focus-hide", setting)


@pytest.mark.parametrize(
    ("setting", "name", "told"), [("land", "Hide", "Also: Scales. Stiff."), ("sea", "Scales", "Also: Hide. Slick.")]
)
def test_a_search_result(page, words, setting, name, told):
    words("index", setting)
    page.locator("#search").fill("hide")
    expect(page.locator("#result-0 strong")).to_have_text(name)
    expect(page.locator("#result-0 small")).to_have_text(told)


def test_a_filters_labels(page, words):
    words("gift/index", "land")
    page.locator("#filters-button").click()
    page.get_by_role("button", name="Hide").click()
    for setting, name in (("Sea", "Scales"), ("Land", "Hide")):
        page.locator("#view").select_option(label=setting)
        expect(page.locator("#chosen .chosen")).to_contain_text(f"With: {name}")
        expect(page.locator("#filters .has")).to_contain_text(name)


@pytest.mark.parametrize(("setting", "name"), [("land", "Hide"), ("sea", "Scales")])
def test_the_labels_of_the_builders_filters(site, setting, name):
    script = (site / "site_builder" / "settings" / f"{setting}.js").read_text("utf-8")
    assert re.findall(r'\["hide", "(\w+)"\]', script) == [name]


@pytest.mark.parametrize(("setting", "name"), [("land", "Elf"), ("sea", "Merfolk")])
def test_a_rules_message_in_the_builder(site, setting, name):
    script = (site / "site_builder" / "settings" / f"{setting}.js").read_text("utf-8")
    assert re.findall(r'\["known", \[\], "(Elf|Merfolk)"\]', script) == [name]


def test_the_builder_asks_for_things_by_the_names_that_it_offers(site):
    script = (site / "site_builder" / "settings" / "sea.js").read_text("utf-8")
    assert re.findall(r'"words": "([^"]+)"', script) == ["Merfolk", "Knack (Scales)"]


def test_a_homebrews_home_page_gives_the_value_that_holds(page, project):
    project.pack("weapon Axe { price: 4 }", at="t")
    project.homebrew("setting Sea {}; patch Axe { price: 10 }; patch Axe { in: Sea; price: 20 }", needs="../t")
    project.build("brew")
    rows = {"": ["Axe Price 4 20"], "?view=all": ["Axe Price 4 10", "Axe Price, in Sea 4 20"]}
    for query, expected in rows.items():
        page.goto((project.folder / "build" / "site" / "index.html").as_uri() + query)
        assert [" ".join(row.split()) for row in page.locator("tbody tr:visible").all_inner_texts()] == expected


@pytest.mark.parametrize("summary", ["See Defence.", "See [[Defence]]."])
def test_a_formula_without_a_stand_in_reads_the_same_in_every_view(project, summary):
    formula = f'formula Defence {{ summary: "{summary}"; value: count(Elf, Bard) }}'
    project.pack(f"kind gift is option {{}}\ngift Elf {{}}\ngift Bard {{}}\n{formula}", game="")
    project.write({"settings.rules": "setting Land {}\nsetting Sea { exclude: Elf }"}).build("--out", "out")
    assert project.read("out/site/formula/defence.html").count('<dl class="facts') == 1
