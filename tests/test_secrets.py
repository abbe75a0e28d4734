"""Unless --gm is given, no output holds a trace of a secret."""

import json

import pytest
from pypdf import PdfReader

import rulewright
from harness import run, snapshot

# Each name and text that players must not see holds "zyx".
PLANTED = """
kind npc { friend: npc?; allies: list of npc; motto: text = "Hail [[Zyxlord|the master]]."; rival: npc? }
record debt { to: npc }
kind ledger { debts: list of debt; ranks: map of npc to number }
setting Open World { tl: 1..3; exclude: Zyxlord, Hermit }
setting Zyxrealm { secret: yes; summary: "zyx" }
setting Zyxchild { extends: Zyxrealm; allow: falls-with-secret }
npc Zyxlord { secret: yes; aliases: Zyxalias; was: zyxold; summary: "zyx"; tags: zyxtag; fallback: Mayor }
npc Mayor { allies: Zyxlord, Hermit; gm text: "A zyx agent."; summary: "Fears [[Zyxlord|someone]]." }
npc Clerk { rival: Zyxlord }
npc Hermit { summary: "Met [[Zyxlord]]."; allow: secret-in-prose }
npc Guard { like: Zyxlord; summary: "Plain."; tags: plain; fallback: }
npc Zyxlocal { settings: Zyxrealm; allow: falls-with-secret }
npc Traveller { settings: Zyxrealm, Open World }
npc Wanderer { settings: Zyxrealm, Far World }
setting Far World {}
ledger Book { debts: {to: Mayor}, {to: Zyxlord}; ranks: {Zyxlord: 1; Mayor: 2} }
skill Zyxcraft { secret: yes }
skill Sword {}
ability Focus { for each: skill; skill: it }
advantage Zyxblood { secret: yes; excludes: Brave; may not combine with: Calm when "zyx" }
advantage Brave { grants: Zyxblood if Zyxcraft >= 1, Calm; summary: "See [[Focus (Zyxcraft)|that]]." }
advantage Calm { may not combine with: Zyxblood; tl: 5 }
advantage Zyxheir { requires: Zyxblood; allow: falls-with-secret }
advantage Noble { requires: Zyxblood or Calm; allow: falls-with-secret }
advantage Chooser { grants: 1 of (Zyxblood, Brave) }
rule Zyxrule { secret: yes; holds: not Zyxheir or not Brave }
formula Zyxformula { secret: yes; value: 3 }
formula Total { value: Zyxformula + count(npc) }
table Visitors { dice: d2; gives: npc; rows: {1: Mayor; 2: Zyxlord} }
character Zyxhero { options: Zyxblood; allow: falls-with-secret }
patch Mayor { in: Zyxrealm; summary: "zyx" }
patch Mayor { in: Open World; gm text: "More zyx."; summary: "New."; allies: Clerk }
"""


@pytest.fixture
def planted(project):
    project.pack(PLANTED, manifest="chapters: [text]")
    return project.write({"text/zyx.md": "---\nsecret: yes\n---\n# Zyxplot\n\nzyx", "text/open.md": "# Open\n\nWords."})


def with_the_word(folder):
    return [name for name, data in snapshot(folder).items() if b"zyx" in (name.encode() + data).lower()]


def test_no_byte_of_any_output_holds_a_secret(planted):
    assert planted.check() == []
    planted.build("--gm")
    assert with_the_word(planted.folder / "build")
    planted.build()
    planted.build("--setting", "Open World", "--out", "build/one")
    planted.build("--tl", "2", "--out", "build/two")
    for form in ("foundry", "schema"):
        assert run("export", "--to", form, "--out", f"build/{form}").status == 0
    assert with_the_word(planted.folder / "build") == []
    assert run("export", "--to", "pdf", "--out", "book.pdf").status == 0
    assert "zyx" not in "".join(page.extract_text() for page in PdfReader("book.pdf").pages).lower()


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
