"""What is kept on disk changes nothing but the time."""

import os
import subprocess
from random import Random

import pytest

from brute_force.content import BASE, BREW
from harness import COMMAND, picture, run, snapshot
from rulewright.base import limits
from rulewright.compile import read_packs, unwatched
from rulewright.proofs.prover import Workspace
from rulewright.tools.building import plan_site
from test_memo_property import session

LIBRARY = "ability Lunge {}\nability Feint { requires: Lunge }\nancestry Elf { grants: Lunge }\nweapon Axe { price: 3 }"
HOMEBREW = "ability Flourish { requires: Feint }\ncharacter Sael { options: Elf }"


@pytest.fixture
def cache(project, monkeypatch):
    folder = project.folder.parent / "cache"
    monkeypatch.setenv("RULEWRIGHT_CACHE_DIR", str(folder))
    monkeypatch.delenv("RULEWRIGHT_NO_CACHE", raising=False)
    return folder


@pytest.fixture
def packs(project, cache):
    return project.pack(LIBRARY, at="t").homebrew(HOMEBREW, needs="../t")


def start(*arguments):
    return subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def price():
    return run("eval", "Axe.price", "brew").out.strip()


def write_keeping_the_time(path, text):
    before = path.stat() if path.exists() else None
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("seed", range(2))
def test_real_processes_give_the_same_with_it_and_without(project, cache, seed):
    random = Random(seed)
    for step, texts in zip(range(4), session(random), strict=False):
        texts = {f"{BREW}/pack.yaml": f"format: 1\nid: {BREW}\nneeds: [{BASE}]\n", **texts}
        texts[f"{BREW}/pack.yaml"] = texts[f"{BREW}/pack.yaml"].replace(f"[{BASE}]", f"[../{BASE}]")
        for name, text in texts.items():
            write_keeping_the_time(project.folder / name, text)
        asked = [BREW, BASE][: seed % 2 + 1]  # the base is kept as a needed pack, or else in the memo alone
        checked = start("check", *asked, "--format", "json").communicate()[0]
        assert checked == run("check", *asked, "--format", "json", "--no-cache").out, step
        afresh = run("build", *asked, "--out", "afresh", "--no-cache")
        said = start("build", *asked, "--out", "kept").communicate()[0]
        assert sorted(said.replace("kept/", "afresh/").split()) == sorted((afresh.out + afresh.err).split()), step
        assert snapshot(project.folder / "kept") == snapshot(project.folder / "afresh"), step
        if written := [path for path in snapshot(project.folder / "kept") if not path.startswith(".")]:
            edited, deleted = Random(step).sample(written, 2)
            for out in (project.folder / "kept", project.folder / "afresh"):
                write_keeping_the_time(out / edited, "A user's own words.")
                (out / deleted).unlink()
    assert any(b"Workspace" in data for data in snapshot(cache).values())


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files of rules that are parsed in this process, each with its folder."""
    from rulewright.syntax import files

    names = []

    def noting(source, parse=files.parse_rules):
        names.append(f"{source.path.parent.name}/{source.path.name}")
        return parse(source)

    monkeypatch.setattr(files, "parse_rules", noting)
    return names


def test_a_needed_pack_is_not_parsed_again(packs, parsed):
    start("check", "brew").communicate()
    assert price() == "3"
    assert parsed == ["brew/main.rules"]


def test_a_needed_packs_requirements_are_not_grounded_again(packs, monkeypatch):
    from rulewright.logic import grounding

    grounded = []

    def noting(catalogue, entry, *rest, ground=grounding.takings_with_requirements):
        grounded.append(entry.name)
        return ground(catalogue, entry, *rest)

    start("list", "brew").communicate()
    monkeypatch.setattr(grounding, "takings_with_requirements", noting)
    assert run("why", "Flourish", "brew").status == 0
    assert grounded == ["Flourish"]


@pytest.mark.parametrize("command", ["check", "build"])
def test_a_second_run_parses_only_the_file_that_was_edited(packs, parsed, command):
    packs.write({"t/more.rules": "weapon Bow { price: 5 }"})
    start(command, "t").communicate()
    packs.write({"t/more.rules": "weapon Bow { price: 6 }"})
    assert run(command, "t").status == 0
    assert parsed == ["t/more.rules"]


def test_a_run_with_little_news_stores_nothing(project, cache):
    many = "".join(f"weapon W{number} {{ price: {number} }}\n" for number in range(200))
    project.pack(LIBRARY, at="t").write({"t/many.rules": many, "t/one.rules": "weapon Bow { price: 5 }"})
    run("check", "t")
    first = snapshot(cache)
    project.write({"t/one.rules": "weapon Bow { price: 6 }"})
    run("check", "t")
    assert snapshot(cache) == first
    project.write({"t/many.rules": many.replace("price: ", "price: 1")})
    run("check", "t")
    assert snapshot(cache) != first


@pytest.mark.parametrize(
    "edit",
    [
        ("Lunge {}", "Lunge { called: Thrust }"),
        ("Lunge {}", 'Lunge { summary: "Before [[Feint]]." }'),
        ("Lunge {}", "Lunge { secret: yes }"),
        ("Lunge", "Index"),
        ("Axe { price: 3 }", "Axe { price: 3; tl: 2 }\nsetting Old { tl: 0..1 }"),
    ],
)
def test_a_rebuild_follows_an_edit_into_the_pages_of_other_files(project, cache, edit):
    project.pack(LIBRARY, at="t").write({"t/more.rules": 'ability Duel { requires: Feint; summary: "No [[Axe]]." }'})
    for text in (LIBRARY, LIBRARY.replace(*edit), LIBRARY):
        project.write({"t/main.rules": text})
        assert run("build", "t", "--out", "kept").status == 0
        run("build", "t", "--out", "afresh", "--no-cache")
        assert snapshot(project.folder / "kept") == snapshot(project.folder / "afresh")


COSTS = "feat Dash { cost: 2; tags: quick }\nfeat Roar { times: 2 }\n"
# It names no feat, so that it is not read again when their file changes.
READING_COSTS = """
kind feat is option { cost: number = 1 }
rule Budget { at creation: yes; holds: sum(feat where not (tags has free), cost) <= 4 }
rule Alone { for each: feat; at creation: yes; holds: count(it) <= it.cost; message: "Too much {it}." }
formula Spent { sheet: Points; value: sum(feat, cost) }
check Cheap { for each: feat; holds: it.cost <= 2; severity: warning }
"""


@pytest.mark.parametrize(
    "edit",
    [
        ("cost: 2", "cost: 3"),
        ("tags: quick", "tags: quick, free"),
        ("tags: quick", "tags: quick; called: Sprint"),
        ("times: 2", "times: 3"),
        ("times: 2", "times: 2; cost: 0"),
        ("feat Roar", "feat Hide {}\nfeat Roar"),
    ],
)
def test_a_rebuild_follows_a_field_into_the_rules_that_read_it(project, cache, edit):
    project.pack(COSTS).write({"rules.rules": READING_COSTS})
    scripts = []
    for text in (COSTS, COSTS.replace(*edit), "\n\n" + COSTS.replace(*edit)):
        project.write({"main.rules": text})
        assert run("check").out == run("check", "--no-cache").out
        assert run("build", "--out", "../kept").status == run("build", "--out", "../afresh", "--no-cache").status == 0
        built = snapshot(project.folder.parent / "kept")
        assert built == snapshot(project.folder.parent / "afresh")
        scripts.append(built["site/site_builder/settings/all.js"])
    assert scripts[0] != scripts[1]


def test_the_builders_figures_outlast_an_edit_of_a_summary(project, cache, monkeypatch):
    from rulewright.bundle.builder import groundwork

    project.pack(COSTS).write({"rules.rules": READING_COSTS})
    start("build").communicate()
    project.write({"main.rules": COSTS.replace("cost: 2", 'summary: "Fleet."; cost: 2')})
    monkeypatch.delattr(groundwork, "Figuring")
    assert run("build").status == 0
    assert b"Fleet." in snapshot(project.folder / "build")["site/site_builder/settings/all.js"]


def test_every_process_finds_what_was_kept_of_a_shipped_pack(project, cache, monkeypatch):
    project.homebrew('setting Shallows { summary: "Wet." }', needs="byte")
    kept = []
    for seed in range(3):
        monkeypatch.setenv("PYTHONHASHSEED", str(seed))
        assert "Wet." in start("show", "Shallows", "brew").communicate()[0]
        kept.append(set(snapshot(cache)))
    assert kept[0] == kept[1] == kept[2]


def test_an_edit_that_keeps_a_files_size_and_time(packs):
    assert price() == "3"
    write_keeping_the_time(packs.folder / "t" / "main.rules", LIBRARY.replace("price: 3", "price: 4"))
    assert price() == "4"


def test_a_kept_character_is_verified_again(packs):
    assert packs.codes("brew") == []
    packs.homebrew(HOMEBREW + "\npatch Feint { excludes: Flourish }", needs="../t")
    assert packs.codes("brew") == ["requires-excluded"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Axe", b"Awl")]
)
def test_a_damaged_cache(packs, cache, damage):
    run("check", "brew")
    for path in cache.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert (price(), packs.codes("brew")) == ("3", [])


def test_a_cache_that_cannot_be_written(packs, cache):
    cache.write_text("A file stands in the folder's place.")
    assert (price(), packs.codes("brew")) == ("3", [])


def test_runs_at_once(packs):
    said = {process.communicate()[0] for process in [start("check", "brew") for _ in range(3)]}
    assert said == {run("check", "brew", "--no-cache").out}


def test_switching_it_off(packs, cache, monkeypatch):
    run("check", "brew", "--no-cache")
    monkeypatch.setenv("RULEWRIGHT_NO_CACHE", "1")
    run("check", "brew")
    assert not cache.exists()


def test_nothing_is_kept_or_read_inside_a_pack(packs, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE_DIR", "brew/.cache")
    assert packs.codes("brew") == []
    assert not (packs.folder / "brew" / ".cache").exists()


def test_the_oldest_results_make_room(packs, cache, monkeypatch):
    price()
    monkeypatch.setattr(limits, "CACHE_BYTES", 2 * sum(map(len, snapshot(cache).values())))
    for number in range(20):
        packs.pack(LIBRARY.replace("price: 3", f"price: {number}"), at="t")
        assert price() == str(number)
    assert 0 < sum(map(len, snapshot(cache).values())) <= limits.CACHE_BYTES


@pytest.mark.parametrize("name", ["Lunge", "Feint", "Elf"])
def test_why_names_every_character_that_the_bundle_does(packs, name):
    found = run("why", name, "brew", "--format", "json").json
    sael = packs.bundle("all", "brew", pack="brew")["entries"]["brew.character.sael"]["fields"]
    has_it = found["entry"] in (*sael["options"], *sael["granted"])
    assert ("brew.character.sael" in found["referrers"].get("used_by", ())) == has_it


@pytest.mark.parametrize("written", ["image: map.png", 'text: "![A map](map.png)"'])
@pytest.mark.parametrize("asked", ["brew", "t"])
def test_pictures_are_as_they_stand_now(project, cache, written, asked):
    project.pack(f"weapon Map {{ {written} }}", at="t").homebrew("weapon Rope {}", needs="../t")
    path, editor = project.folder / "t" / "map.png", Workspace()
    for data in (None, picture(), picture(colour="blue"), None, picture()):
        path.write_bytes(data) if data else path.unlink(missing_ok=True)
        assert run("build", asked).status == 0
        built = snapshot(project.folder / "build" / "site").items()
        assert [content for name, content in built if name.endswith(".png")] == ([data] if data else [])
        served = plan_site(read_packs([asked], editor, {}, unwatched).games, None, None, gm=False)
        assert [served[name] for name in served if name.endswith(".png")] == ([data] if data else [])
