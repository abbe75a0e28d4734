"""The site in real browsers, from disk and over HTTP."""

import functools
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible, use_theme
from harness import Project, snapshot

pytestmark = pytest.mark.xdist_group("site")
TRAP = "<img src=x onerror=window.hit=1></script><script>window.hit=1</script>"
RULES = f"""
skill Dodge {{}}; skill Arcana {{ summary: "古い魔法の学問" }}
advantage Naïve {{ aliases: Gullible }}
ability Effort {{ for each: skill; skill: it }}
ability Reflexes {{ skill: Dodge; requires: not Naïve; excludes: Archmage }}
ability Graceful {{ skill: Dodge; requires: Reflexes; summary: "Moves like quicksilver." }}
ability Archmage {{ skill: Arcana }}
ability "{TRAP}" {{ skill: Dodge; requires: Reflexes; summary: "{TRAP} [a](javascript:window.hit=1)"; text: "{TRAP}" }}
weapon Rapier {{ price: 10; tl: 3 }}; weapon Club {{ price: 2; tl: 0..2 }}; weapon Laser {{ price: 100; tl: 9 }}
listing Abilities {{ of: ability; group by: skill }}
table Luck {{ dice: d6; rows: {{1..5: Calm; 6: Storm}} }}
roll Test {{ inputs: {{size: number 1..3; bar: number 4..6}}; outcomes: {{success: highest(dice(size, d6)) >= bar}} }}
setting Old World {{ tl: 3 }}
"""
BREW = (
    "setting Earth { extends: Old World; exclude: Arcana }\npatch Rapier { in: Earth; "
    'price: 7 }\nweapon Pike { note: "Erratum: none." }'
)
PAGES = [
    "index",
    "ability/index",
    "ability/reflexes",
    "skill/dodge",
    "weapon/rapier",
    "table/luck",
    "roll/test",
    "setting/earth",
    "chapter/welcome",
    "site_pages/errata",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("site"))
    project.pack(RULES, at="t").homebrew(
        BREW, needs="../t", manifest='accent: "#ffee00"\nchapters: [a.md]\nstylesheet: a.css'
    )
    project.write(
        {"brew/a.md": "# Welcome\n\n### Start\n\nMeet the [[Archmage]].", "brew/a.css": "h1 { font-style: italic }"}
    )
    project.build(project.folder / "brew", "--out", project.folder / "under" / "a path")
    return project.folder


@pytest.fixture(scope="module", params=["file", "http"])
def address(request, site):
    if request.param == "file":
        yield (site / "under" / "a path" / "site").as_uri()
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/under/a%20path/site"
        server.shutdown()


def rows(page):
    return page.locator("tbody tr:visible th[scope=row] > a")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("naive", "Naïve"),
        ("gullible", "Naïve"),
        ("gracefull", "Graceful"),
        ("relfexes", "Reflexes"),
        ("quicksil", "Graceful"),
        ("lsaer", "Laser"),
        ("mage", "Archmage"),
        ("refkex", "Reflexes"),
        ("魔法", "Arcana"),
    ],
)
def test_search_by_keyboard(page, address, typed, found):
    page.goto(f"{address}/weapon/club.html")
    page.keyboard.press("/")
    page.keyboard.type(typed)
    expect(page.locator("#results [aria-selected=true] strong")).to_have_text(found)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(found)


def test_lists_search_values_and_links_follow_the_chosen_view(page, address):
    page.goto(f"{address}/weapon/index.html?tl=0-3")
    expect(rows(page)).to_have_text(["Rapier", "Club", "Pike"])
    page.select_option("#view", label="Earth")
    expect(rows(page)).to_have_text(["Rapier", "Pike"])
    rows(page).first.click()
    expect(page).to_have_url(re.compile(r"rapier.html\?setting=earth$"))
    expect(page.locator(".facts:visible")).to_contain_text(re.compile(r"7\s*changed by Earth was 10"))
    page.fill("#search", "archmage")
    expect(page.locator("#results strong")).to_have_text(["Welcome"])
    page.goto(f"{address}/ability/archmage.html?setting=earth")
    expect(page.locator(".absent:visible")).to_contain_text("Earth excludes Arcana")


def test_lists_sort_and_filter_and_a_family_is_one_row(page, address):
    page.goto(f"{address}/weapon/index.html")
    for order in (["Pike", "Club", "Rapier", "Laser"], ["Laser", "Rapier", "Club", "Pike"]):
        page.get_by_role("button", name="Price").press("Enter")
        expect(rows(page)).to_have_text(order)
    page.goto(f"{address}/ability/index.html")
    page.fill("#filter", "effort")
    expect(rows(page)).to_have_text(["Effort"])


def test_graphs_tables_and_settings(page, address):
    page.goto(f"{address}/skill/dodge.html")
    page.locator("svg a", has_text="Reflexes").click()
    expect(page.locator("figcaption")).to_contain_text("exclude each other")
    page.goto(f"{address}/table/luck.html")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("output")).to_have_text(re.compile("1–5: Calm|6: Storm"))
    page.goto(f"{address}/setting/earth.html")
    expect(page.locator("article")).to_contain_text(
        re.compile(r"Compared with Old World.*Leaves out.*Archmage", re.DOTALL)
    )
    expect(page.locator("h1")).to_have_css("font-style", "italic")


def test_authors_text_does_nothing(page, address):
    for name in ("skill/dodge", "ability/index"):
        page.goto(f"{address}/{name}.html")
        assert page.evaluate("window.hit") is None
    page.fill("#search", "onerror")
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_have_text(TRAP)
    assert (page.evaluate("window.hit"), page.locator("img, [href^=javascript]").count()) == (None, 0)


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 360)])
def test_every_type_of_page_passes_axe_and_fits_the_screen(page, site, theme, width):
    use_theme(page, theme)
    page.set_viewport_size({"width": width, "height": 800})
    for name in PAGES:
        page.goto((site / "under" / "a path" / "site" / f"{name}.html").as_uri())
        if name == "index":
            page.fill("#search", "r")
            expect(page.locator("#found")).to_be_visible()
        assert page.evaluate("document.documentElement.dataset.theme") == theme
        assert_accessible(page)


def test_an_entry_is_readable_without_javascript(page, site, tmp_path):
    """Firefox cannot be told to switch scripts off, so they are emptied."""
    shutil.copytree(site / "under" / "a path" / "site", tmp_path / "site")
    for script in tmp_path.rglob("*.js"):
        script.write_text("")
    page.goto((tmp_path / "site" / "weapon" / "rapier.html").as_uri())
    expect(page.locator(".facts:visible")).to_have_text(re.compile(r"Price\s*10"))


def test_a_settings_own_site_holds_nothing_else(project):
    project.pack(RULES + BREW + "\nsetting Secret Plan {}").build("--setting", "Earth", "--only", "site")
    everything = b"".join(name.encode() + data for name, data in snapshot(project.folder / "build").items())
    assert [word in everything for word in (b"Rapier", b"Archmage", b"Laser", b"Secret")] == [True, False, False, False]


def test_page_weight_does_not_grow_with_the_entries(project):
    sizes = []
    for count in (100, 400):
        project.pack(
            RULES + "".join(f"ability More {n} {{ skill: Dodge; requires: Reflexes }}\n" for n in range(count))
        ).build("--only", "site")
        sizes.append(
            [
                len(project.read(f"build/site/{name}.html"))
                for name in ("index", "weapon/rapier", "ability/reflexes", "skill/dodge")
            ]
        )
    assert sizes[0] == sizes[1]


def test_a_kind_that_is_not_shown_is_reached_only_through_links(project):
    rules = 'kind effect {}\neffect Glow {}\nweapon Torch { text: "See [[Glow|this]] and [[Effects]]." }\n'
    project.pack(rules + "listing Effects { of: effect; shown: no }").build()
    files = {name: data.decode() for name, data in snapshot(project.folder / "build").items()}
    assert "effect/glow.html" in files["site/weapon/torch.html"]
    assert "<h1>Glow" in files["site/effect/glow.html"]
    assert not any("effect/index.html" in name + text for name, text in files.items() if name.startswith("site"))
    assert "Glow" not in files["site/site_assets/index.js"]
    assert "Effects" not in files["site/index.html"] + files["t/all/markdown/README.md"]
    assert project.entry("listing.effects")["shown"] is False


def test_an_authors_own_field_shown_hides_nothing(project):
    rules = "patch kind listing { shown: flag? }\nweapon Torch {}\nlisting Arms { of: weapon; shown: no }"
    project.pack(rules).build("--only", "site")
    assert "Torch" in project.read("build/site/weapon/index.html")
