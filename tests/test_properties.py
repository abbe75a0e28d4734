from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from brute_force.comparing import disagreements, short
from brute_force.comparing_advice import advice_disagreements
from brute_force.content import Kinds, Patch
from brute_force.editing import random_edit, shrunk
from brute_force.expressions import Named
from brute_force.generating import circling_content, crowded_content, random_content, sound_content
from brute_force.legality import is_legal, obtainable
from brute_force.verdicts import Verdict
from brute_force.views import ALL, make_view
from brute_force.writing import as_rules, as_yaml, blocks, files, listing, written_kinds
from harness import GAME, run
from rulewright.formulas import logic
from rulewright.proofs.questions import NoCharacter
from rulewright.proofs.solver import Solver

PACKS_A_SEED = 25
KINDS = written_kinds(Kinds())


@pytest.mark.parametrize("start", range(0, 200, PACKS_A_SEED))
def test_views_and_errors_are_those_of_the_brute_force(project, start):
    for seed in range(start, start + PACKS_A_SEED):
        content = random_content(Random(seed))
        found = disagreements(content, project.folder / str(seed), seed)
        assert not found, f"python benchmarks/random_packs.py --shrink {seed}\n{listing(content)}"


@pytest.mark.parametrize("start", range(0, 50, PACKS_A_SEED))
def test_what_a_character_is_advised_is_that_of_the_brute_force(project, start):
    for seed in range(start, start + PACKS_A_SEED):
        content = sound_content(Random(seed), always=("characters", "creation"))
        found = advice_disagreements(content, project.folder / str(seed), seed)
        assert not found, f"python benchmarks/random_packs.py --advice --shrink {seed}\n{listing(content)}"


def test_ors_that_are_taken_in_bulk_judge_as_the_brute_force_does(project, monkeypatch):
    """That is for long ones, which packs this small do not have."""
    monkeypatch.setattr(logic, "_FEW_SIDES", 1)
    for seed in range(PACKS_A_SEED):
        content = random_content(Random(seed))
        assert not disagreements(content, project.folder / str(seed), seed), listing(content)


def test_working_down_from_any_character_advises_as_the_brute_force_does(project, monkeypatch):
    """That is for where working up takes too long, which it never does in packs this small."""
    monkeypatch.setattr(Solver, "cheapest", lambda solver, cost: NoCharacter.UNDECIDED)
    for seed in range(20):
        content = sound_content(Random(seed), always=("characters", "creation"))
        assert not advice_disagreements(content, project.folder / str(seed), seed), listing(content)


RARE_ADVICE = {
    "its own pick": 40054,
    "a pick beside a grant": 40215,
    "its giver's pick": 40262,
    "a lapse": 40432,
    "a grant in its own if": 70109,
    "a pick that is due only once the option is granted": 70090,
}


@pytest.mark.parametrize("seed", RARE_ADVICE.values(), ids=RARE_ADVICE)
def test_advice_where_picks_and_grants_meet(project, seed):
    content = sound_content(Random(seed), always=("characters", "creation"))
    assert not advice_disagreements(content, project.folder, seed)


RARE_CIRCLES = {"a shorter start": 44, "a start that undoes itself": 175, "a lapsed start": 189, "next after one": 76}


def test_circles_of_grants_are_judged_as_by_the_brute_force(project):
    for seed in (*range(20), *RARE_CIRCLES.values()):
        content, folder = circling_content(Random(seed)), project.folder / str(seed)
        found = disagreements(content, folder, seed) + advice_disagreements(content, folder, seed)
        assert not found, listing(content)


def test_options_that_count_each_other_are_judged_as_by_the_brute_force(project):
    for seed in range(40):
        content = crowded_content(Random(seed))
        assert not disagreements(content, project.folder / str(seed), seed), listing(content)


@pytest.mark.parametrize("draw", [random_content, crowded_content])
def test_adding_up_judges_as_the_brute_force_does(project, monkeypatch, draw):
    """Packs this small are settled before it comes to that, so it is made to go first."""
    attempts = Solver._attempts

    def adding_up_first(solver):
        if not solver.lowered.hangs_on_order:
            yield solver._adding_up, solver.effort
        yield from attempts(solver)

    monkeypatch.setattr(Solver, "_attempts", adding_up_first)
    for seed in range(30):
        content = draw(Random(seed))
        assert not disagreements(content, project.folder / str(seed), seed), listing(content)


def test_characters_are_judged_as_their_settings_patch_them(project):
    patched = 0
    for seed in range(40):
        content = sound_content(Random(seed), always=("characters", "settings"))
        for character in content.of_kind("character"):
            if (setting := character.fields.get("setting")) and character.fields.get("options"):
                fewer = character.fields["options"][1:] or None
                patch = Patch((Named(character.name),), "set", "options", fewer, setting, character.pack)
                content = replace(content, patches=(*content.patches, patch))
                patched += 1
        assert not disagreements(content, project.folder / str(seed), seed), listing(content)
    assert patched >= 5


def test_a_random_edit_changes_the_text_and_leaves_it_readable(project):
    random = Random(0)
    for number in range(10):
        content = random_content(random)
        edited = random_edit(random, content)
        assert files(edited) != files(content)
        project.write({f"{number}/{path}": text for path, text in files(edited).items()})
        assert run("list", f"{number}/{edited.packs[-1]}").status == 0, listing(edited)


def test_shrinking_keeps_only_what_a_failure_needs():
    def blocks_something(content):
        return bool(Verdict(content).blocked)

    random = Random(0)
    content = plain_pack(random)
    while not blocks_something(content):
        content = plain_pack(random)
    smaller = shrunk(content, blocks_something)
    assert blocks_something(smaller)
    assert len(listing(smaller)) < len(listing(content)) / 2


def plain_pack(random):
    """Options, ratings and rules, with no settings, and often with mistakes."""
    return random_content(random, features=(), share_mended=0)


def option_names(content):
    return [option.name for option in content.of_kind("thing")]


@pytest.mark.parametrize("seed", range(16))
def test_exactly_the_unobtainable_options_are_blocked(project, seed):
    random = Random(seed)
    for _ in range(PACKS_A_SEED):
        pack = plain_pack(random)
        text = as_rules(blocks(pack))
        found = project.pack(text, game=KINDS).check()
        expected = obtainable(make_view(pack, ALL).game)
        blocked = {short(id).upper() for one in found for id in one["blocks"]}
        assert blocked == set(option_names(pack)) - (expected or set()), text
        assert ("no-legal-character" in [one["code"] for one in found]) == (expected is None), text
        assert any(one["severity"] == "error" for one in found) == bool(blocked), text


@pytest.mark.parametrize("seed", range(4))
def test_every_example_character_is_legal(project, seed):
    random = Random(100 + seed)
    for _ in range(PACKS_A_SEED // 2):
        pack = plain_pack(random)
        project.pack(as_rules(blocks(pack)), game=KINDS)
        game = make_view(pack, ALL).game
        possible = obtainable(game) or set()
        for name in option_names(pack):
            answer = run("why", name, "--format", "json").json
            assert (answer["verdict"] == "obtainable") == (name in possible)
            if character := answer["character"]:
                options = Counter(short(step["id"]).upper() for step in character["options"])
                ratings = {
                    level: character["ratings"].get(f"t.level.{level.lower()}", 0) for level in game.lowest_ratings
                }
                assert name in options
                assert is_legal(game, ratings, options)


def sound_packs(seed, count):
    random = Random(seed)
    while count:
        pack = random_content(random, features=())
        if not Verdict(pack).faults:
            count -= 1
            yield random, pack


def test_both_syntaxes_give_the_same_bundle(project):
    for _, pack in sound_packs(1, 12):
        from_rules = project.pack(as_rules(blocks(pack)), game=KINDS).write({"main.yaml": ""}).bundle()
        assert project.write({"main.rules": "", "main.yaml": as_yaml(blocks(pack))}).bundle() == from_rules


def test_file_order_does_not_change_meaning(project):
    for random, pack in sound_packs(2, 12):
        found, bundles = blocks(pack), []
        for _ in range(2):
            random.shuffle(found)
            bundle = project.pack(as_rules(found[:3]), game=KINDS).write({"a/z.rules": as_rules(found[3:])}).bundle()
            bundles.append(
                {
                    id: {**entry, "excludes": sorted(entry.get("excludes", []))}
                    for id, entry in bundle["entries"].items()
                }
            )
        assert bundles[0] == bundles[1]


SAMPLE = """
attribute Vigor {}
skill Dodge { group: Vigor; tl: 1..3, 9 }
ability Effort { for each: skill; skill: it; summary: "See [[Dodge]]." }
ability Tumble { requires: Vigor >= 2 and (Effort or count(ability) > 1); grants: Effort if Dodge }
table Luck { dice: d6; gives: number; rows: {1..3: 0; 4+: 1} }
formula Half { inputs: {n: number = 2}; value: round up(n / 2) + Luck(3) }
roll Test { let: {pool: dice(Half, d6)}; outcomes: {win: highest(pool) = 6} }
example One { of: Test; expect: {win: 1/6} }
setting S { exclude: ability where skill = Dodge }
patch Tumble { in: S; add tags: x }
character C { ratings: {Vigor: 2}; options: Effort }
"""


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["main.rules", "main.yaml", "pack.yaml"])
def test_any_bytes_give_diagnostics_and_never_a_traceback(project, name, seed):
    random = Random(seed)
    originals = {
        "main.rules": SAMPLE,
        "main.yaml": as_yaml(blocks(plain_pack(random))),
        "pack.yaml": "format: 1\nid: t\nlint: {one-sided: off}\nneeds: []\n",
    }
    project.pack(game=GAME + KINDS)
    for _ in range(40):
        data = bytearray(originals[name].encode())
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(data))
            data[at : at + random.randint(0, 6)] = random.choice(
                [b"", random.randbytes(1), *(bytes([c]) for c in b'{}():;,"#\n-[]&*.'), b" it ", b" and "]
            )
        for found in project.write({name: bytes(data)}).check():
            assert found["line"] >= 1 and found["column"] >= 1
