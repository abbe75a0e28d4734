import json
import os
import subprocess
import sys

import jsonschema
import pytest

from harness import COMMAND, ROOT, run

BOOK = """
skill Fencing {}; skill Perception {}; skill Martial Arts {}; attribute Vigor {}
kind weakness is option {}; kind disadvantage is option {}; kind spell is option {}
weakness Wrath {}; spell Control the Dead {}
ability Antiquarian {}; ability Mystic { aliases: Mystical }; ability Alchemist {}
skill 2 Left Feet {}; skill 2H {}; setting Old World {}
ability Acrobatics {}; ability Strong Draw {}
ability Guard { id: fencing-guard }; ability Guard { id: perception-guard }
"""


@pytest.mark.parametrize(
    ("field", "code", "marked", "words"),
    [
        ("requires: Antiquary", "unknown-name", "Antiquary", "did you mean Antiquarian?"),
        ("requires: Antiquarian or Occultist", "unknown-name", "Occultist", "Occultist"),
        ("requires: Strong Arm", "unknown-name", "Strong Arm", "Strong Draw"),
        ("may not combine with: Defensive Stance", "unknown-name", "Defensive Stance", "Defensive Stance"),
        ("may not combine with: Acrobatic", "unknown-name", "Acrobatic", "did you mean Acrobatics?"),
        ("skill: Brawl", "unknown-name", "Brawl", 'no skill called "Brawl"'),
        ("requires: Strength >= 3", "unknown-name", "Strength", "Strength"),
        ('summary: "See [[Control Dead]]."', "unknown-name", "Control Dead", "did you mean Control the Dead?"),
        ("requires: Guard", "ambiguous-name", "Guard", "ability.fencing-guard or ability.perception-guard"),
        (
            "requires: advantage.Alchemist",
            "wrong-kind",
            "advantage.Alchemist",
            "Alchemist is an ability, not an advantage",
        ),
        ("requires: disadvantage.Wrath", "wrong-kind", "disadvantage.Wrath", "Wrath is a weakness, not a disadvantage"),
        ("may not combine with: Mystic", "one-sided", "Mystic", "Mystic does not say so"),
    ],
)
@pytest.mark.parametrize("syntax", ["rules", "yaml"])
def test_the_rulebooks_own_mistakes_are_caught(project, syntax, field, code, marked, words):
    text = f"ability Scholar {{\n  {field}\n}}" if syntax == "rules" else f"ability:\n  - name: Scholar\n    {field}\n"
    found = project.pack(BOOK).write({f"scholar.{syntax}": text}).only(code)
    assert (project.marked(found), found["entry"]) == (marked, "t.ability.scholar")
    assert words in f"{found['message']} {found['help']}"


@pytest.mark.parametrize(
    "value",
    [
        '"Mystic and\n      Antiquary"',
        ">-\n      Mystic and\n      Antiquary",
        "'\"Mystic\" and Antiquary'",
        '"\\"Mystic\\" and Antiquary"',
        "[Mystic, Antiquary]",
    ],
)
@pytest.mark.usefixtures("each_yaml_parser")
def test_yaml_locations_survive_quotes_escapes_and_folding(project, value):
    found = (
        project.pack(BOOK)
        .write({"a.yaml": f"ability:\n  - name: Émile 😀\n    requires: {value}\n"})
        .only("unknown-name")
    )
    assert project.marked(found) == "Antiquary"


@pytest.mark.parametrize(
    ("broken", "message", "marked"),
    [
        ("ability B {\n  page 3\n}", "no colon", "page 3"),
        ("ability B {\n  page: 3\n", "{ is never closed", "{"),
        ('ability B {\n  summary: "Oops\n}', "quote is never closed", '"'),
        ("ability B {\n  requires: (A or A\n}", "( is never closed", "("),
        ("ability B\n  page: 3\n}", "no opening {", "ability B"),
        ("ability B { requires: A and }", 'missing after "and"', "and"),
        ("ability B { requires: A, A }", 'expect ","', ","),
        ("ability B { requires: A && A }", 'expect "&"', "&"),
        ("ability B { element: fire, page: 3 }", "part of the value before", "page"),
        ("ability B {\n  requires: A\n    and A\n}", "no colon", "and A"),
        ("ability B {}\n}", "expect }", "}"),
    ],
)
def test_a_syntax_error_is_reported_once_and_the_rest_is_still_read(project, broken, message, marked):
    found = project.pack(f"ability A {{}}\n{broken}\nability C {{ requires: B and Missing }}\n").check()
    assert [one["code"] for one in found] == ["syntax", "unknown-name"]
    assert message in found[0]["message"]
    assert [project.marked(one) for one in found] == [marked, "Missing"]


@pytest.mark.usefixtures("each_yaml_parser")
def test_every_mistake_is_reported_in_one_run_and_causes_no_other(project):
    project.pack("""
        abilty Lost {}
        ability A { skil: Dodge; requires: Lost and Gone }
        ability B { excludes: B; requires: A }
        ability Fire One { element: fire; skill: Typo }
        ability C { requires: D }
        ability D { requires: C }
        ability E { requires: count(ability where skill = Dodge) >= 1 and B and In Bad File }
        skill Dodge {}
        weapon W { price: cheap; tl: 12 }
    """).write({"z.yaml": "ability:\n  - name: In Bad File\n   page: 1\n"})
    assert project.codes() == [
        "unknown-kind",
        "unknown-field",
        "unknown-name",
        "names-itself",
        "unknown-name",
        "requirement-cycle",
        "wrong-type",
        "out-of-range",
        "yaml-syntax",
    ]


def test_a_mistake_in_a_family_or_seen_in_many_views_is_one_diagnostic(project):
    found = project.pack("""
        skill A {}; skill B {}; setting S {}; setting T {}
        ability Calm { tl: 0+ }
        ability Effort { for each: skill; requires: Calm; excludes: Calm }
    """).only("requires-excluded")
    assert found["blocks"] == ["t.ability.effort-a", "t.ability.effort-b"]


def test_the_text_shows_every_link(project):
    project.pack("""
        ability Reflexes {}
        ability Graceful { requires: Reflexes }
        ability Tide Dancer {
          requires: Graceful and Heavy Stance
        }
        ability Riptide { requires: Tide Dancer }
    """).write({"stances.rules": "ability Heavy Stance {\n\texcludes: Reflexes\n}"})
    assert (
        run("check").out
        == """\
error[requires-excluded]: no character can take Tide Dancer
 --> main.rules:4:13
  |
4 |   requires: Graceful and Heavy Stance
  |             ^^^^^^^^ Tide Dancer requires Graceful
  |                          ------------ Tide Dancer requires Heavy Stance
  :
2 | ability Graceful { requires: Reflexes }
  |                              -------- Graceful requires Reflexes
 ::: stances.rules:2:12
  |
2 |     excludes: Reflexes
  |               -------- Heavy Stance excludes Reflexes
  = also blocks: Riptide
  = help: drop one of the two, or write "Graceful or Heavy Stance"

Checked t (5 entries, 1 view): 1 error. To learn more: rulewright explain requires-excluded
"""
    )


def test_json_meets_its_schema(project):
    project.pack(
        "ability A { requires: B }\nability B { requires: A; may not combine with: C }\n"
        "ability C { x: 1 }\nability D { may not combine with: A }"
    )
    report = run("check", "--format", "json").json
    jsonschema.validate(report, json.loads((ROOT / "schemas" / "diagnostics.schema.json").read_text()))
    assert len(report["diagnostics"]) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_is_for_terminals_only(project):
    project.pack("ability A { requires: B }")
    ours, theirs = os.openpty()
    subprocess.run([*COMMAND, "check"], stdout=theirs, env={**os.environ, "TERM": "xterm", "NO_COLOR": ""})
    assert b"\x1b[1;31merror" in os.read(ours, 4096)
    assert "\x1b" not in run("check").out


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("requires: Vigor 3", "Vigor >= 3"),
        ("requires: Vigor 3+", ">= 3"),
        ("requires: Vigor => 3", "write >="),
        ("requires: Mystic + Alchemist", '"and"'),
        ("requires: ~Mystic", "~"),
        ("skill: 2", "did you mean 2H or 2 Left Feet?"),
        ("settings: My Setting", "this pack's only setting is Old World"),
        ("excludes: -Mystic", "only a name"),
        ("excludes: Mystic if Vigor > 2", "takes no condition"),
    ],
)
@pytest.mark.usefixtures("each_yaml_parser")
def test_a_game_masters_slips_get_one_useful_message(project, field, words):
    (found,) = project.pack(BOOK).write({"a.yaml": f"ability:\n  - name: A\n    {field}\n"}).check()
    assert words in f"{found['message']} {found['help']}"


@pytest.mark.parametrize(("bound", "words"), [("> 9", "above 9"), ("< 1", "below 1"), ("= 7", "of exactly 7")])
def test_a_rating_is_asked_for_in_plain_words(project, bound, words):
    project.pack(f"attribute Vigor {{}}\nability A {{ requires: Vigor {bound} }}")
    assert f"A requires Vigor {words}" in run("check").out


def test_an_entry_of_a_misspelt_kind_is_not_missed_by_the_rules(project):
    assert project.pack("ancestri Human {}\nrule One { holds: count(ancestry) = 1 }").codes() == ["unknown-kind"]
