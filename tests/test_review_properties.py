"""Random edits to one game, held to what the gate and the diff promise."""

import json
import random
import re

import pytest

from harness import ROOT, run

MANIFEST = "format: 1\nid: t\ntitle: Test\nversion: 1.2.0\ntl: 0..6\nlint: {one-sided: off}\n"
RULES = r"""
kind stat is rated 0..5 {}
kind skill is rated 0..5 { stat: stat?; rare: flag = no }
kind feat is option { skill: skill?; cost: number 0..9 = 1; grade: one of poor, fair, fine = fair }
kind item { price: number = 1; options: list of text; rows: list of number; all: list of text; part: part? }
record part { label: text?; size: number 1..5 = 2 }
stat Vigor { aliases: Might, Brawn }
stat Grace { was: agility, poise }
skill Bow { stat: Grace }
skill Axe { stat: Vigor; rare: no }
skill Lore { rare: yes; tags: old, odd }
feat Focus { for each: Bow, Axe, Lore; aliases: Knack, Flair }
feat Master { for each: skill where not rare; skill: it }
feat Hardy { cost: 2; requires: Vigor >= 2; summary: "Like [[Rope]], it holds." }
feat Frail { excludes: Hardy; grade: poor }
item Rope { price: 3; aliases: Cord, Line; options: short, long; rows: 1, 2; all: hemp, silk; tl: 2 }
item Lamp { text: "- oil\n- wick\n\nIt burns\nfor hours."; part: {label: glass; size: 3} }
item Gem { price: 7; optional: yes }
item Spare { price: 5; page: 4 }
formula Toll { inputs: {legs: number 0..8 = 2; far: flag = no}; value: 3 }
table Cost { gives: number 0..9; rows: {1: 1; 2..3: 3; 4: 5; 5..6: 8} }
table Wear { keys: {use: one of soft, hard; age: number}; gives: number; rows: {soft/0..2: 1; hard/0..1: 2; hard/2: 4} }
roll Test { let: {die: d6; spare: d4}; outcomes: {hit: die > 3; crit: die = 6} }
setting Dale { tl: 3; include: Gem; exclude: Frail, Spare }
patch Rope { price: 4 }
patch Gem { in: Dale; price: 8; tl: 3 }
character Ann { ratings: {Vigor: 2}; options: Hardy }
"""
DEPENDENT = """
skill Sling {}
feat Heir {
  requires: Might >= 5 and Brawn >= 0 and Agility >= 1 and Poise >= 1 and Focus (Bow) and Knack (Axe) and Flair (Lore)
  cost: 9; grade: fine; tl: 0, 6
  summary: "[[Vigor]] [[Grace]] [[Bow]] [[Axe]] [[Lore]] [[Cord]] [[Line]] [[Lamp]] [[Gem]] [[Spare]]"
  note: "[[Frail]] [[Focus]]"
}
feat Slinger { requires: Master (Sling) and Master (Bow) and Master (Axe); cost: 0; grade: poor; skill: Sling }
feat Plain { like: Hardy; grade: fair }
item Box { options: a; rows: 1; all: b; part: {label: lid; size: 1} }
item Crate { like: item.rope; part: {size: 5} }
setting Vale { extends: Dale }
patch Cost { in: Vale; rows: {1: 0; 2..6: 9} }
check Sums {
  holds: (Toll + Toll(0) + Toll(8, yes) + Wear(soft, 0) + Wear(soft, 2) + Wear(hard, 0) + Wear(hard, 1) +
    Wear(hard, 2) + Cost(1) + Cost(2) + Cost(3) + Cost(4) + Cost(5) + Cost(6) +
    count(skill where rare or stat = Vigor)) != -1
}
example Roll { of: Test; rolled: {die: 6; spare: 1}; expect: {hit: yes; crit: yes} }
example Trip { of: Toll; given: {legs: 1; far: yes}; expect: 3 }
"""
# These say that the game has changed, which it may. All other errors say that something written no longer fits.
OF_MEANING = {"example-failed", "unobtainable", "unavailable-at-tl", "unavailable-in-setting"}

EDITS = [
    (r"(?m)^(?!format|id).+\n", lambda found, pick: ""),
    (r"; [^;{}\n]+(?=[;}])|(?<=\{) ?[^;{}\n]+; ", lambda found, pick: ""),
    (r", \w+| = \w+|\?| where not rare|\.\.\d", lambda found, pick: ""),
    (r"\d", lambda found, pick: str(max(int(found[0]) + pick([-1, 1]), 0))),
    (r"(\w+), (\w+)", lambda found, pick: f"{found[2]}, {found[1]}"),
    (r"(\\n)+", lambda found, pick: " "),
    (r"\b(yes|no|off)\b", lambda found, pick: {"yes": "no", "no": "yes", "off": "warning"}[found[0]]),
    (r"\b[a-z]+(?=:)", lambda found, pick: found[0] + "s"),
    (r"(?m)^(\w+) ([A-Z]\w+) \{", lambda found, pick: f"{found[1]} New {found[2]} {{ was: {found[2]};"),
    (r"(?m)^(\w+) ([A-Z]\w+) \{", lambda found, pick: f"{pick(['item', 'skill'])} {found[2]} {{}}\n{found[0]}"),
    (r"(?m)^(\w+) ([A-Z]\w+) \{", lambda found, pick: f"{found[0]} {pick(['was: Past', 'note: x', 'tl: 1'])};"),
    (r"(?<=for each: )skill[^;]+", lambda found, pick: pick(["skill", "Bow, Axe"])),
]


def edited(chance):
    """Returns the two files, after one small edit to one of them."""
    files = {"t/pack.yaml": MANIFEST, "t/main.rules": RULES}
    name = chance.choices(list(files), [1, 9])[0]
    text = files[name]
    pattern, change = chance.choice([edit for edit in EDITS if re.search(edit[0], text)])
    found = chance.choice(list(re.finditer(pattern, text)))
    return files | {name: text[: found.start()] + change(found, chance.choice) + text[found.end() :]}


def errors(project, *arguments):
    return [found for found in project.check(*arguments) if found["severity"] == "error"]


@pytest.fixture
def game(project):
    return project.write({"t/pack.yaml": MANIFEST, "t/main.rules": RULES}).commit()


@pytest.mark.parametrize("seed", range(3))
def test_an_edit_that_the_gate_passes_breaks_no_reference(game, seed):
    game.homebrew(DEPENDENT, needs="../t")
    assert [found["message"] for found in errors(game, "t", "brew")] == []
    chance, passed = random.Random(seed), 0
    for _ in range(25):
        files = edited(chance)
        game.write(files)
        if not errors(game, "t", "--against", "HEAD") and "version: 2" not in files["t/pack.yaml"]:
            passed += 1
            broken = [found["message"] for found in errors(game, "brew") if found["code"] not in OF_MEANING]
            assert not broken, game.git("diff", "-U0")
    assert passed >= 5


def bundles(project):
    if run("build", "t", "--only", "bundle").status:
        return None
    return {path.parent.name: json.loads(path.read_text("utf-8")) for path in project.folder.glob("build/t/*/*.json")}


@pytest.mark.parametrize("seed", range(3))
def test_a_diff_is_empty_only_when_the_bundles_are_equal(game, seed):
    before, chance, differing = bundles(game), random.Random(seed), 0
    for _ in range(20):
        game.write(edited(chance))
        result = run("diff", "t", "--against", "HEAD")
        assert result.status == 0 or "pack.yaml" in result.err, game.git("diff", "-U0")
        if bundles(game) not in (None, before):
            differing += 1
            assert "No changes" not in result.out, game.git("diff", "-U0")
    assert differing >= 5


def test_entries_in_any_order_are_no_change(game):
    lines = RULES.split("\n")
    random.Random(0).shuffle(lines)
    game.write({"t/main.rules": "\n".join(lines)})
    assert run("diff", "t", "--against", "HEAD").out == "No changes in meaning since HEAD.\n"


def test_a_diff_comes_through_every_mistake_that_the_manual_shows(project):
    """From each page's right example to its wrong one."""
    compared = 0
    for page in sorted((ROOT / "compiler" / "rulewright" / "explanations").glob("*.md")):
        examples = re.findall(r"(?s)```rules\n(.*?)```", page.read_text("utf-8"))
        if len(examples) == 2:
            project.pack(examples[1], game="").commit().pack(examples[0], game="")
            result = run("diff", "--against", "HEAD")
            assert result.status == 0, (page.name, result.err)
            compared += 1
    assert compared >= 30
