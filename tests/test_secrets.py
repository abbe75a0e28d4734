"""Unless --gm is given, no output holds a trace of a secret."""

import json
import re

import pytest

import rulewright
from harness import ROOT, pdf, picture, run, snapshot

TRACE = re.compile(rb"(?i).{0,70}(?:zyx|7,?654,?32).{0,30}")

PLANTED = (ROOT / "tests" / "planted.rules").read_text("utf-8")
HOMEBREW = """
setting Mine { extends: Open World }
setting Zyxmine { extends: Zyxrealm; allow: falls-with-secret }
npc Fan { allies: Zyxlord, Mayor; summary: "Serves [[Zyxlord|another]]." }
patch Zyxlord { summary: "zyx again" }
patch Mayor { remove allies: Zyxlord; gm text: "zyx anew" }
patch Gossip { summary: "Quiet."; text: "Quiet." }
patch Moods { rows: {Zyxghost: "zyx too"} }
"""


@pytest.fixture
def planted(project):
    project.pack(PLANTED, manifest="chapters: [text]")
    secret = "---\nsecret: yes\nsection: Zyxpart\n---\n# Zyxplot\n\n## Zyxtwist\n\n![zyx](../zyx-face.png)"
    pictures = {"zyx-face.png": picture(colour="blue") + b"zyx", "open.png": picture()}
    return project.write({"text/zyx.md": secret, "text/open.md": "# Open\n\nWords.", **pictures})


def with_the_word(folder):
    """The price of a secret counts as the word."""
    files = snapshot(folder).items()
    return [(name, found[0]) for name, data in files if (found := TRACE.search(name.encode() + data))]


def words_in(pdf):
    return "".join(page.extract_text() for page in pdf.pages) + str(pdf.outline) + str(pdf.named_destinations)


@pytest.mark.parametrize("view", [[], ["--setting", "Far World"], ["--setting", "Open World"], ["--tl", "2"]], ids=str)
def test_no_byte_of_any_output_holds_a_secret(planted, view):
    planted.build(*view)
    for form in ("foundry", "schema"):
        assert run("export", "--to", form, "--out", f"build/{form}", *view).status == 0
    assert with_the_word(planted.folder / "build") == []
    book = pdf(*view)
    assert not TRACE.search(words_in(book).encode())
    assert all(image.image.getpixel((0, 0))[0] for page in book.pages for image in page.images)


def test_the_planted_pack_is_sound_and_its_sheets_hold_no_secret(planted):
    assert planted.check() == []
    for form in ("text", "json"):
        sheet = run("sheet", "Hero", "--format", form)
        assert (sheet.status, TRACE.search(sheet.out.encode())) == (0, None)
    assert TRACE.search(run("sheet", "Hero", "--gm").out.encode())


def test_a_requirement_shows_no_trace_of_a_secret_way_to_meet_it(project):
    project.pack("""
        skill Zyxcraft { secret: yes }
        advantage Zyxblood { secret: yes }
        advantage Calm {}
        advantage Diver { requires: Zyxblood or Zyxcraft >= 2 or Calm }
        character Rash { options: Diver; expect: illegal }
    """).build()
    assert run("sheet", "Rash", "--format", "json").json["problems"] == ["Rash has Diver, which requires Calm."]
    assert "Zyxblood" in run("sheet", "Rash", "--gm").out
    assert "**Requires:** [Calm](#calm)\n" in project.read("build/t/all/markdown/advantage.md")
    assert '"words": "Calm"' in project.read("build/site/site_builder/settings/all.js")


def test_a_homebrew_keeps_the_secrets_of_the_pack_that_it_needs(planted):
    planted.homebrew(HOMEBREW, needs="../").build("brew")
    assert with_the_word(planted.folder / "build") == []


def test_a_build_for_players_removes_what_any_build_for_the_game_master_left(planted):
    planted.build("--gm", "--tl", "2")
    planted.build("--gm", "--setting", "Zyxrealm")
    assert with_the_word(planted.folder / "build")
    planted.build("--only", "bundle", "--setting", "Open World")
    assert with_the_word(planted.folder / "build") == []
    assert [path.name for path in (planted.folder / "build/t").iterdir()] == ["open-world"]


def test_the_outputs_are_those_of_a_pack_that_never_had_the_secrets(project):
    public = "weapon Axe { %s }\nadvantage Brave { %s }\nsetting Town { %s }\ncharacter Hero { options: Brave }\n"
    secrets = """
        weapon Bow { secret: yes }
        advantage Cursed { secret: yes }
        skill Magic { secret: yes }
        setting Void { secret: yes }
        patch Axe { in: Void; price: 9 }
        patch Axe { in: Town; gm text: "Cursed." }
    """
    project.pack(public % ("", "", ""), at="plain").build("plain", "--out", "one")
    project.pack(public % ('gm text: "Blunt."', "excludes: Cursed", "exclude: Bow") + secrets, at="t")
    project.build("t", "--out", "two")
    assert snapshot(project.folder / "one") == snapshot(project.folder / "two")


def test_both_sorts_are_shown_and_marked_for_the_game_master(project):
    rules = 'weapon Axe { gm text: "Cursed." }\nweapon Bow { secret: yes }\n'
    project.pack(rules + 'chapter Plot { secret: yes; gm text: "Lies." }').build("--gm")
    assert run("export", "--gm", "--to", "foundry", "--out", "build/foundry").status == 0
    outputs = {"pdf": words_in(pdf("--gm"))}
    for folder in ("site", "t/all/markdown", "foundry"):
        files = snapshot(project.folder / "build" / folder)
        outputs[folder] = "".join(data.decode() for name, data in files.items() if not name.endswith((".js", ".css")))
    for name, text in outputs.items():
        words = " ".join(re.sub(r"<[^>]*>|\([\w./#-]*\.md\)|[*>()\]]", " ", text).split())
        for said in ("Bow Secret", "Plot Secret", "For the game master Cursed.", "For the game master Lies."):
            assert said in words, name


def test_what_players_get_in_a_secrets_place(planted):
    entries = rulewright.make_bundle()["entries"]
    assert entries["t.npc.mayor"]["summary"] == "Fears someone."
    assert entries["t.npc.hermit"]["summary"] == "Met …."
    assert entries["t.npc.clerk"]["fields"]["rival"] == "t.npc.mayor"
    assert "t.npc.guard" in entries


def test_the_game_master_and_the_author_see_everything(planted):
    entries = rulewright.make_bundle(gm=True)["entries"]
    assert (entries["t.npc.zyxlord"]["secret"], entries["t.npc.mayor"]["gm_text"]) == (True, "A zyx agent.")
    assert "Zyxlord" in run("list", "npc").out
    assert "Zyxlord" in run("export", "--to", "csv", "--kind", "npc").out
    assert run("build", "--setting", "Zyxrealm").status == 2
    assert run("build", "--setting", "Zyxrealm", "--gm").status == 0


def test_a_setting_can_make_a_secret_of_an_entry(project):
    project.pack("weapon Zyxblade {}\nsetting S {}\npatch Zyxblade { in: S; secret: yes }")
    assert "zyx" not in json.dumps(rulewright.make_bundle(setting="S")).lower()
    assert "t.weapon.zyxblade" in rulewright.make_bundle()["entries"]


def test_a_field_that_is_declared_later_does_not_cancel_a_secret(project):
    project.pack("weapon Zyxblade { secret: yes }", at="t")
    project.homebrew('patch kind weapon { secret: text? }\nweapon Box { secret: "A false bottom." }')
    entries = rulewright.make_bundle("t", "brew")["entries"]
    assert {id: entry["fields"]["secret"] for id, entry in entries.items()} == {"brew.weapon.box": "A false bottom."}


@pytest.mark.parametrize(
    "prose, left, is_warned",
    [
        ("[[Plot#Twist|a turn]] and [the *end*](text/plot.md#twist)", "a turn and the *end*", False),
        ("[[Plot#Twist]]", "…", True),
        ("[[Plot|the plot]]", "…", True),
        ("[Plot](text/plot.md)", "…", True),
        ("[[Native]]", "…", True),
        ("[[Focus]]", "[[Focus]]", False),
    ],
)
def test_a_link_to_a_secret_is_its_words_unless_they_name_it(project, prose, left, is_warned):
    rules = f"""
        kind npc {{ motto: text = "Like [[Focus]]." }}
        npc Gossip {{ summary: "{prose}" }}
        setting Void {{ secret: yes }}
        npc Native {{ settings: Void; allow: falls-with-secret }}
        skill Sword {{}}
        ability Focus {{ for each: skill }}
    """
    project.pack(rules, manifest="chapters: [text]").write({"text/plot.md": "---\nsecret: yes\n---\n# Plot\n## Twist"})
    assert project.codes() == ["secret-in-prose"] * is_warned
    bundle = rulewright.make_bundle()
    assert bundle["entries"]["t.npc.gossip"]["summary"] == left
    assert bundle["kinds"]["npc"]["fields"]["motto"]["default"] == "Like [[Focus]]."


@pytest.mark.parametrize("asked", ["Rite", "not Rite", "count(Rite) >= 1", "count(Rite, Plain) >= 2"])
def test_a_stand_in_does_not_tell_how_many_members_a_secret_family_has(project, asked):
    rules = "kind topic { size: number }\nkind feat is option {}\nfeat Other {}\nfeat Plain {}\n"
    rules += "".join(f"topic T{size} {{ size: {size} }}\n" for size in range(12))
    rules += f"feat A {{ requires: {asked} }}\n"
    outputs = []
    for members in (2, 11):
        secret = f"feat Rite {{ for each: topic where size < {members}; secret: yes; fallback: Other }}\n"
        project.pack(rules + secret, game="").build()
        outputs.append(snapshot(project.folder / "build"))
    assert outputs[0] == outputs[1]
    assert project.entry("feat.a")["requires"] is not False
