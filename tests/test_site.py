"""The site in real browsers, from disk and over HTTP."""

import functools
import re
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible, use_theme
from harness import NODE_MODULES, ROOT, Project, outside_tool, snapshot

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
kind creature {{ attacks: list of attack; flying: flag = no }}; record attack {{ with: weapon; note: text? }}
creature Ogre {{ attacks: {{with: "Spear, Long"; note: "Knocks sprawling."}}; flying: yes; tl: 9 }}
weapon "Spear, Long" {{ tl: 8 }}; advantage Nightsight {{}}
advantage Hover {{}}; advantage Tiny {{ summary: "Finds cover anywhere." }}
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


SEARCHES = {
    "naive": "Naïve",
    "gullible": "Naïve",
    "gracefull": "Graceful",
    "relfexes": "Reflexes",
    "quicksil": "Graceful",
    "lsaer": "Laser",
    "mage": "Archmage",
    "refkex": "Reflexes",
    "魔法": "Arcana",
    "longspear": "Spear, Long",
    "long spear": "Spear, Long",
    "night sight": "Nightsight",
    "cover": "Tiny",
    "sprawling": "Ogre",
    "flying longspear": "Ogre",
}


def test_search_by_keyboard(page, address):
    page.goto(f"{address}/weapon/club.html?view=all")
    page.keyboard.press("/")
    page.keyboard.type("club")
    expect(page.locator("#results [aria-selected=true] strong")).to_have_text("Club")
    for typed, found in SEARCHES.items():
        page.fill("#search", typed)
        assert (typed, page.locator("#results [aria-selected=true] strong").all_inner_texts()) == (typed, [found])
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Ogre")


def test_search_leads_to_a_chapters_section(page, address):
    page.goto(f"{address}/chapter/welcome.html?view=all")
    page.fill("#search", "start")
    expect(page.locator("#results [aria-selected=true]")).to_contain_text("In Welcome.")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_text("Start")
    expect(page.locator("#found")).to_be_hidden()


def test_search_says_when_its_index_is_loading_or_has_failed(page, site, tmp_path):
    shutil.copytree(site / "under" / "a path" / "site", tmp_path / "site")
    index = tmp_path / "site" / "site_assets" / "index.js"
    index.rename(tmp_path / "aside")
    page.goto((tmp_path / "site" / "index.html").as_uri())
    page.fill("#search", "rapier")
    expect(page.locator("#search-status")).to_contain_text("could not be loaded")
    (tmp_path / "aside").rename(index)
    at_once = """box => {
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      return document.getElementById("search-status").textContent;
    }"""
    assert page.locator("#search").evaluate(at_once) == "Loading the index…"
    expect(page.locator("#results strong")).to_have_text(["Rapier"])
    page.errors.clear()


def test_lists_search_values_and_links_follow_the_chosen_view(page, address):
    page.goto(f"{address}/weapon/index.html?tl=0-3")
    expect(rows(page)).to_have_text(["Rapier", "Club", "Pike"])
    page.select_option("#view", label="Earth")
    expect(rows(page)).to_have_text(["Rapier", "Pike"])
    rows(page).first.click()
    expect(page).to_have_url(re.compile(r"rapier.html$"))
    expect(page.locator(".facts:visible")).to_contain_text(re.compile(r"7\s*changed by Earth was 10"))
    page.fill("#search", "archmage")
    expect(page.locator("#results strong")).to_have_text(["Archmage", "Welcome"])
    expect(page.locator("#results .why")).to_have_text([re.compile("Left out: .*Earth excludes Arcana")])
    page.goto(f"{address}/ability/archmage.html?setting=earth")
    expect(page.locator(".absent:visible")).to_contain_text("Earth excludes Arcana")


def test_lists_sort_and_filter_and_a_family_is_one_row(page, address):
    page.goto(f"{address}/weapon/index.html?tl=0-3")
    for order in (["Pike", "Club", "Rapier"], ["Rapier", "Club", "Pike"]):
        page.get_by_role("button", name="Price").press("Enter")
        expect(rows(page)).to_have_text(order)
    page.goto(f"{address}/ability/index.html?view=all")
    page.fill("#filter", "effort")
    expect(rows(page)).to_have_text(["Effort"])


def test_graphs_tables_and_settings(page, address):
    page.goto(f"{address}/skill/dodge.html")
    page.locator("svg a:visible", has_text="Reflexes").click()
    expect(page.locator("h1")).to_have_text("Reflexes")
    expect(page.locator(".graph:visible")).not_to_contain_text("Archmage")
    page.select_option("#view", label="Everything")
    expect(page.locator(".graph:visible")).to_contain_text("Archmage")
    expect(page.locator("figcaption:visible")).to_contain_text("exclude each other")
    page.goto(f"{address}/table/luck.html")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("output")).to_have_text(re.compile("1–5: Calm|6: Storm"))
    page.goto(f"{address}/setting/earth.html")
    expect(page.locator("article")).to_contain_text(
        re.compile(r"Compared with Old World.*Leaves out.*Archmage", re.DOTALL)
    )
    expect(page.locator("h1")).to_have_css("font-style", "italic")


def test_a_homebrews_site_opens_in_its_setting_and_says_what_it_does(page, address):
    page.goto(f"{address}/index.html")
    expect(page.locator("#view")).to_have_value("setting=earth")
    expect(page.locator("#new a")).to_have_text(["Pike"])
    expect(page.locator("#changed tbody tr > *")).to_have_text(["Rapier", "Price", "10", "7"], use_inner_text=True)
    expect(page.locator("#banned a")).to_have_text(["Effort (Arcana)", "Archmage", "Arcana"])
    page.select_option("#view", label="Everything")
    page.locator("#changed a").click()
    expect(page).to_have_url(re.compile(r"rapier.html\?view=all$"))
    expect(page.locator(".facts:visible")).to_have_text(re.compile(r"Price\s*10"))


def test_a_setting_that_extends_nothing_tells_its_bans_from_what_it_merely_lacks(project):
    brew = "setting Moon { tl: 3; exclude: weapon where price = 10, Naïve }\npatch Archmage { skill: Dodge }"
    project.pack(RULES, at="t").homebrew(brew, needs="../t").build("brew", "--only", "site")
    home = project.read("build/site/index.html")
    changed, banned = (re.search(f'id="{id}".*?</section>', home, re.DOTALL)[0] for id in ("changed", "banned"))
    assert re.findall(r">([^<>]+)</a>", changed) == ["Archmage", "Arcana", "Dodge"]
    assert re.findall(r">([^<>]+)</a>", banned) == ["Naïve", "Rapier"]
    assert "Banned" in project.read("build/site/setting/moon.html")


def test_no_two_curves_of_a_graph_run_together_and_a_phone_shows_it_whole(project, page):
    rivals = [f"Rival {number}" for number in range(6)]
    rules = "".join(
        f"ability {name} {{ skill: Dodge; excludes: {', '.join(rivals[:at]) or 'Sloth'} }}\n"
        for at, name in enumerate(rivals)
    )
    rules += "".join(f"ability Step {number} {{ skill: Dodge; requires: Root }}\n" for number in range(14))
    rules += "ability Top { skill: Dodge; requires: Root and Step 1 and Step 2 }\n"
    rules += "listing Abilities { of: ability; group by: skill }"
    project.pack(f"skill Dodge {{}}; ability Root {{ skill: Dodge }}; advantage Sloth {{}}\n{rules}").build(
        "--only", "site"
    )
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto((project.folder / "build/site/skill/dodge.html").as_uri())
    longest_shared_stretch = """paths => {
      const along = (path) => Array.from({ length: path.getTotalLength() }, (_, at) => path.getPointAtLength(at));
      const near = (one, other) => one.filter((a) => other.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 1.6)).length;
      const points = paths.map(along);
      return Math.max(...points.flatMap((one, at) => points.slice(0, at).map((other) => near(one, other))));
    }"""
    curves = page.locator(".graph .scroll path")
    assert curves.count() == 15 + 14 + 3
    assert curves.evaluate_all(longest_shared_stretch) <= 20  # as where two cross
    assert page.locator(".graph .scroll").evaluate("frame => frame.scrollWidth <= frame.clientWidth")


def test_the_scripts_pass_tsc():
    tsc = outside_tool(NODE_MODULES / "typescript" / "bin" / "tsc")
    result = subprocess.run([outside_tool("node"), tsc, "-p", ROOT / "tests" / "tools"], capture_output=True, text=True)
    assert (result.stdout, result.returncode) == ("", 0)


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
    expect(page.locator(".facts:visible")).to_have_text(re.compile(r"Price\s*7.*"))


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
