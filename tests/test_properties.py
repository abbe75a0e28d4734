from random import Random

import pytest

import brute_force
from brute_force import KINDS, as_rules, as_yaml, entries, random_pack
from harness import GAME, assert_closed, run

PACKS_A_SEED = 25


@pytest.mark.parametrize("seed", range(16))
def test_exactly_the_unobtainable_options_are_blocked(project, seed):
    random = Random(seed)
    for _ in range(PACKS_A_SEED):
        pack = random_pack(random)
        text = as_rules(entries(pack))
        found = project.pack(text, game=KINDS).check()
        expected = brute_force.obtainable(pack)
        blocked = {id.rpartition(".")[2].upper() for one in found for id in one["blocks"]}
        assert blocked == set(pack.colours) - (expected or set()), text
        assert ("no-legal-character" in [one["code"] for one in found]) == (expected is None), text
        assert any(one["severity"] == "error" for one in found) == bool(blocked), text


@pytest.mark.parametrize("seed", range(4))
def test_every_example_character_is_legal(project, seed):
    random = Random(100 + seed)
    for _ in range(PACKS_A_SEED // 2):
        pack = random_pack(random)
        project.pack(as_rules(entries(pack)), game=KINDS)
        possible = brute_force.obtainable(pack) or set()
        for name in pack.colours:
            answer = run("why", name, "--format", "json").json
            assert (answer["verdict"] == "obtainable") == (name in possible)
            if character := answer["character"]:
                options = {step["id"].rpartition(".")[2].upper() for step in character["options"]}
                ratings = {
                    rated: character["ratings"].get(f"t.level.{rated.lower()}", 0) for rated in brute_force.RATINGS
                }
                assert name in options
                assert brute_force.is_legal(pack, ratings, options)


def sound_packs(seed, count):
    random = Random(seed)
    while count:
        pack = random_pack(random)
        if brute_force.obtainable(pack) == set(pack.colours):
            count -= 1
            yield random, pack


def test_both_syntaxes_give_the_same_bundle(project):
    for _, pack in sound_packs(1, 12):
        from_rules = project.pack(as_rules(entries(pack)), game=KINDS).write({"main.yaml": ""}).bundle()
        assert project.write({"main.rules": "", "main.yaml": as_yaml(entries(pack))}).bundle() == from_rules


def test_file_order_does_not_change_meaning(project):
    for random, pack in sound_packs(2, 12):
        found, bundles = list(entries(pack)), []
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


def test_a_view_is_closed_and_holds_exactly_what_can_be_taken_there(project):
    tried = 0
    for random, pack in sound_packs(3, 25):
        banned = random.choice(list(pack.colours))
        project.pack(as_rules(entries(pack)) + f"setting S {{ exclude: {banned} }}", game=KINDS)
        pack.grants = [grant for grant in pack.grants if grant[1] != banned]
        pack.rules.append(("not", ("has", banned)))
        if (expected := brute_force.obtainable(pack)) is None:
            assert "no-legal-character" in project.codes()
            continue
        bundle = project.bundle("s")
        assert_closed(bundle)
        assert {entry["name"] for entry in bundle["entries"].values() if entry["kind"] == "thing"} == expected
        assert all(bundle["left_out"].values())
        tried += 1
    assert tried > 15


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
        "main.yaml": as_yaml(entries(random_pack(random))),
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
