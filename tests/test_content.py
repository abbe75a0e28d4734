"""The shipped packs."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import pytest
from jsonschema import Draft202012Validator

from harness import ROOT, assert_closed, run

CONTENT = ROOT / "content"
pytestmark = pytest.mark.xdist_group("content")
COUNTS = {
    "attribute": 4, "advantage": 12, "disadvantage": 12, "weakness": 4, "skill": 27, "ancestry": 25, "setting": 7,
    "ability": 280 + 6 * 27, "symbol": 24, "spell": 178, "mana-source": 8, "spell-aspect": 5, "superpower": 8,
    "weapon": 78, "weapon-trait": 21, "equipment": 85, "attachment": 5, "protective-item": 17,
    "disease": 8, "drug": 8, "poison": 8, "divine-power": 64, "vitality-power": 32, "psychic-power": 32, "mutation": 30,
    "creature": 39, "vampiric-power": 16, "lycanthrope-form": 4, "companion-option": 71, "implant": 45,
    "faction-type": 5, "mecha": 7, "land-vehicle": 17, "flying-machine": 16, "ship": 15, "starship": 13,
    "mecha-option": 52, "ride-option": 21, "flying-machine-option": 18, "starship-option": 50,
}  # fmt: skip


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("build")
    result = run("build", "byte", "vaesen", "vaia", "--out", out)
    assert (result.status, "warning" in result.out) == (0, False), result.out
    return out


@pytest.fixture(scope="module")
def bundles(built):
    return {path.parent.name: json.loads(path.read_text("utf-8")) for path in built.glob("byte/*/bundle.json")}


def of_kind(bundle, kind):
    return [entry for entry in bundle["entries"].values() if entry["kind"] == kind]


def test_all_of_it_is_clean_and_formatted():
    assert [run("check", "--strict", CONTENT).status, run("fmt", "--check", CONTENT).status] == [0, 0]


def test_every_bundle_meets_its_schemas_by_jsonschema_itself(built, tmp_path):
    assert run("build", "sunken-crown", "--only", "bundle", "--out", tmp_path).status == 0
    paths = [path for folder in (built, tmp_path) for path in folder.glob("*/*/bundle.json")]
    assert {path.parent.parent.name for path in paths} == {path.parent.name for path in CONTENT.glob("*/pack.yaml")}
    whole = json.loads((ROOT / "schemas" / "bundle.schema.json").read_text("utf-8"))
    definitions = whole["$defs"]
    seen = set()

    def is_new(*parts):
        text = json.dumps(parts)
        found = text in seen
        seen.add(text)
        return not found

    for path in paths:
        bundle = json.loads(path.read_text("utf-8"))
        entries = {id: entry for id, entry in bundle["entries"].items() if is_new(id, entry)}
        Draft202012Validator(whole).validate({**bundle, "entries": entries})
        for name, kind in bundle["kinds"].items():
            if is_new(kind["schema"]):
                Draft202012Validator.check_schema(kind["schema"])
            built_in = [{"$defs": definitions, **definitions[name]}] if kind["role"] == "built-in" else []
            for schema in (kind["schema"], *built_in):
                validator, digest = Draft202012Validator(schema), hash(json.dumps(schema))
                for entry in of_kind(bundle, name):
                    if is_new(digest, entry["fields"]):
                        validator.validate(entry["fields"])


def test_byte_has_every_catalogue(bundles):
    everything = bundles["all"]
    counts = Counter(entry["kind"] for entry in everything["entries"].values())
    assert {kind: counts[kind] for kind in COUNTS} == COUNTS
    abilities = Counter(entry["fields"]["skill"] for entry in of_kind(everything, "ability") if not entry["family"])
    assert (abilities.pop("byte.skill.arcana"), set(abilities.values())) == (20, {10})
    assert sum(bool(table["fields"]["dice"]) for table in of_kind(everything, "table")) >= 34
    assert [
        entry["name"]
        for kind in COUNTS
        for entry in of_kind(everything, kind)
        if not (entry["page"] and entry["summary"])
    ] == []


def test_each_setting_is_whole_and_makes_sense(bundles):
    settings = {name: bundle for name, bundle in bundles.items() if name != "all"}
    assert len(settings) == 7
    for name, bundle in settings.items():
        assert_closed(bundle)
        assert len(of_kind(bundle, "skill")) == 24
        ready = [one for one in of_kind(bundle, "character") if not one["fields"]["expect"]]
        assert [bool(one["fields"]["setting"] and one["gear"]) for one in ready] == [True, True], name
        assert not (of_kind(bundle, "starship") + of_kind(bundle, "implant") and max(bundle["view"]["tl"]) < 8)
    assert [len(of_kind(settings["no-coin-for-charon"], kind)) for kind in ("spell", "ancestry")] == [0, 1]


def test_every_link_of_the_references_leads_somewhere(built):
    texts = {path: path.read_text("utf-8") for path in built.rglob("*") if path.suffix in (".md", ".html")}
    links = {
        (path.parent, link or path.name, anchor)
        for path, text in texts.items()
        for link, anchor in re.findall(
            r"\]\(([^):#]*)#?([^):]*)\)" if path.suffix == ".md" else r'(?:href|src)="([^":?#]+)[^":]*"()', text
        )
    }
    assert len(links) > 10_000
    for folder, link, anchor in links:
        target = (folder / unquote(link)).resolve()
        assert target.is_file() and (not anchor or f'id="{anchor}"' in texts[target]), (folder, link, anchor)


def test_the_errata_page_and_games_without_tech_levels(built):
    assert "Antiquary" in (built / "byte/all/markdown/errata.md").read_text("utf-8")
    pages = [
        path
        for game in ("vaesen", "vaia")
        for path in (*built.glob(f"{game}/all/markdown/*.md"), *built.glob(f"site/{game}/**/*.html"))
    ]
    assert len(pages) > 200
    assert not any(re.search(r"\bTL\b|Tech Level", path.read_text("utf-8")) for path in pages)


@pytest.mark.parametrize(
    ("arguments", "chance"),
    [
        (["byte", "score=3", "ranks=4"], "425/512"),
        (["vaesen", "dice=2"], "11/36"),
        (["vaesen", "dice=2", "push=yes"], "671/1296"),
    ],
)
def test_skill_tests(arguments, chance):
    assert run("odds", "Skill Test", *arguments, "--format", "json").json["outcomes"]["success"] == chance


def test_bytes_rules_bind_homebrew(project):
    chain = "".join(f"ability Step {n} {{ skill: Dodge; requires: Step {n - 1} }}\n" for n in range(2, 7))
    found = project.homebrew(
        chain
        + """
        ability Step 1 { skill: Dodge }
        ability Old Blood { skill: Dodge; requires: Elf and Orc }
        ability Lovely { skill: Charm; requires: Cirimid and Beautiful }
        ability Lucky Stumble { skill: Dodge; requires: Agile and Dexterity = 1 and count(implant) = 0 }
        setting Plain Earth { tl: 3; exclude: ancestry, module; include: Human }
    """,
        needs="byte",
    ).check()
    assert [(one["entry"].rpartition(".")[2], len(one["related"]) < 8) for one in found] == [
        (id, True) for id in ("step-6", "old-blood", "lovely", "lucky-stumble")
    ]


def test_bytes_own_checks_can_fail(project):
    shutil.copytree(CONTENT / "byte", "byte")
    project.write(
        {
            "byte/z.rules": (
                "spell Copy { like: spell.levitate }\npatch Tumble { skill: Stealth }\n"
                "setting Thin { tl: 3; exclude: skill.charm }\nweapon Odd { like: Katana; hands: weapon-trait.aoe }"
            )
        }
    )
    failed = {
        re.search("fails the check ([^:]*)", one["message"])[1]
        for one in project.check()
        if one["code"] == "check-failed"
    }
    assert len(failed) == 4


def test_the_compiler_knows_no_game():
    source = "\n".join(path.read_text("utf-8") for path in Path(ROOT, "compiler").rglob("*.py"))
    assert not re.search(r"BYTE\b|(?i:vaesen|vaia|arcana|spellcaster)", source)
