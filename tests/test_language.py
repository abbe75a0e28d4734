import pytest

from harness import ROOT, run
from rulewright.syntax.tree import STRING


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Brau'Haque", "brauhaque"),
        ("Naïve", "naive"),
        ('"Rope (10 meters)"', "rope-10-meters"),
        ("Меч Зари", "меч-зари"),
        ("Чай", "чай"),
        ("तलवार", "तलवार"),
        ("Søren’s Œuvre", "sorens-œuvre"),
    ],
)
def test_ids(project, name, id):
    project.pack(f"ability {name} {{}}\nability Next {{ requires: {name} }}")
    assert project.entry("ability.next")["requires"] == {"has": f"t.ability.{id}"}


@pytest.mark.parametrize("text", ["no", "010", "1:30", "1e3", "null", "~", "yes, and more", "3-5", "2026-01-02"])
@pytest.mark.usefixtures("each_yaml_parser")
def test_text_stays_as_typed_in_both_syntaxes(project, text):
    project.pack(f"ability A {{ element: {text} }}").write({"b.yaml": f"ability:\n  - name: B\n    element: {text}\n"})
    assert [entry["fields"]["element"] for entry in project.bundle()["entries"].values()] == [text, text]


def test_lines_go_on_after_a_comma_and_or_and_inside_brackets(project):
    project.pack("""
        ability A {}; ability B {}
        ability C {
          Requires: A and   # why not
            (B
             or not B)
          MAY_not-combine with: D,

            E
        }
        ability D { may not combine with: C }
        ability E { may not combine with: C when "at night" }
    """)
    entry = project.entry("ability.c")
    assert entry["requires"] == {
        "all": [{"has": "t.ability.a"}, {"any": [{"has": "t.ability.b"}, {"not": {"has": "t.ability.b"}}]}]
    }
    assert entry["may_not_combine_with"] == [
        {"id": "t.ability.d", "when": None},
        {"id": "t.ability.e", "when": "at night"},
    ]


def test_types_defaults_records_and_maps(project):
    project.pack("""
        record attack { name: text; damage: number = 1 }
        kind beast { attacks: list of attack; skills: map of skill to number
          size: one of small, very big = small; tame: flag?; lair: text? }
        skill Dodge {}
        beast Wolf { attacks: {name: Bite; damage: 4}, {name: Claw}; skills: {Dodge: -2}; size: Very-Big; tame: no }
        beast Slug {}
    """)
    attacks = [{"name": "Bite", "damage": 4}, {"name": "Claw", "damage": 1}]
    assert project.entry("beast.wolf")["fields"] == {
        "attacks": attacks,
        "skills": {"t.skill.dodge": -2},
        "size": "very big",
        "tame": False,
        "lair": None,
    }
    assert project.entry("beast.slug")["fields"] == {
        "attacks": [],
        "skills": {},
        "size": "small",
        "tame": None,
        "lair": None,
    }


@pytest.mark.parametrize(
    ("written", "levels"),
    [("3", [3]), ("3..5", [3, 4, 5]), ("3-5", [3, 4, 5]), ("8+", [8, 9]), ("1..2, 9", [1, 2, 9]), ("TL 3–4", [3, 4])],
)
def test_tech_levels(project, written, levels):
    assert project.pack(f"weapon Bow {{ tl: {written} }}").entry("weapon.bow")["tl"] == levels


def test_a_game_sets_its_own_tech_levels(project):
    assert project.pack("weapon Bow { tl: 11+ }", manifest="tl: 0..12").entry("weapon.bow")["tl"] == [11, 12]


@pytest.mark.usefixtures("each_yaml_parser")
def test_a_yaml_scalar_that_is_a_name_as_a_whole_is_that_name(project):
    project.pack('ability "Hope, and St. Elmo" {}\nability Vigor 2 {}\nattribute Vigor {}').write(
        {
            "a.yaml": """
        ability:
          - {name: A, requires: "Hope, and St. Elmo"}
          - name: B
            excludes: Hope, and St. Elmo
            requires: Vigor >= 2
        """
        }
    )
    assert project.entry("ability.a")["requires"] == {"has": "t.ability.hope-and-st-elmo"}
    assert project.entry("ability.b")["excludes"] == ["t.ability.hope-and-st-elmo"]
    assert "compare" in project.entry("ability.b")["requires"]


def test_references_by_alias_id_kind_and_pack(project):
    project.pack("""
        ability Guard { id: fencing-guard; aliases: Stance }
        ability Guard {}
        weapon Stance {}
        ability A { requires: Stance and ability.guard and t.ability.fencing-guard; excludes: ability."B.C" }
        ability "B.C" {}
    """)
    entry = project.entry("ability.a")
    assert [part["has"] for part in entry["requires"]["all"]] == [
        "t.ability.fencing-guard",
        "t.ability.guard",
        "t.ability.fencing-guard",
    ]
    assert entry["excludes"] == ["t.ability.b-c"]


def test_like_copies_fields_but_not_identity(project):
    project.pack(
        "skill S {}\nweapon Foil { like: Sword; price: 2; skill: }\nweapon Sword { aliases: "
        "Blade; skill: S; price: 9; traits: sharp; tl: 3 }"
    )
    foil = project.entry("weapon.foil")
    assert (foil["aliases"], foil["tl"], foil["fields"]) == ([], [3], {"skill": None, "price": 2, "traits": ["sharp"]})


def test_a_kind_can_be_like_another_and_can_require_for_all_its_entries(project):
    project.pack(
        "kind spell is option { like: weapon; word: ability; requires: it.word }\n"
        "ability Fire {}\nspell Spark { word: Fire }"
    )
    spark = project.entry("spell.spark")
    assert (spark["requires"], spark["fields"]["price"]) == ({"has": "t.ability.fire"}, 1)


def test_families(project):
    project.pack("""
        skill Dodge {}; skill Craft {}
        ability Effort { for each: skill; skill: it; requires: it >= 1 }
        ability Mastery { for each: Dodge; requires: Effort (it) }
        ability Driven { requires: Effort }
        ability Zeal { for each: skill; excludes: Zeal }
    """)
    entries = project.bundle()["entries"]
    assert (entries["t.ability.effort-dodge"]["name"], entries["t.ability.effort-dodge"]["fields"]["skill"]) == (
        "Effort (Dodge)",
        "t.skill.dodge",
    )
    assert entries["t.ability.mastery-dodge"]["requires"] == {"has": "t.ability.effort-dodge"}
    assert entries["t.ability.driven"]["requires"] == {
        "any": [{"has": "t.ability.effort-dodge"}, {"has": "t.ability.effort-craft"}]
    }
    assert entries["t.ability.zeal-dodge"]["excludes"] == ["t.ability.zeal-craft"]
    assert "t.ability.effort" not in entries


def test_a_family_grows_with_the_packs_built_on_it(project):
    project.pack("skill Dodge {}\nability Effort { for each: skill; skill: it }", at="t").homebrew(
        'skill Sailing {}\nability Salt { requires: "Effort (Sailing)" }'
    )
    assert project.names("all", pack="brew", kind="ability") == ["Effort (Dodge)", "Effort (Sailing)", "Salt"]


def test_references_are_resolved_in_the_pack_that_wrote_them(project):
    project.pack("ability Parry {}\nability Riposte { requires: Parry }", at="t").homebrew(
        "ability Parry {}\nability Lunge { requires: Parry }"
    )
    assert project.codes() == ["shadowed-name"]
    entries = project.bundle(pack="brew")["entries"]
    assert (entries["t.ability.riposte"]["requires"], entries["brew.ability.lunge"]["requires"]) == (
        {"has": "t.ability.parry"},
        {"has": "brew.ability.parry"},
    )


def test_a_pack_sees_only_what_it_needs(project):
    project.pack(at="t").homebrew("ability A {}", id="a").homebrew("ability B { requires: A }", id="b").homebrew(
        "ability C { requires: A }", id="c", needs="../a"
    )
    assert project.only("unknown-name")["file"] == "b/main.rules"


def test_hidden_folders_build_and_nested_packs_are_passed_over(project):
    project.pack("ability A {}").write(
        {
            ".git/x.yaml": "{",
            "build/x.rules": "{",
            "inner/pack.yaml": "{",
            "inner/x.rules": "{",
            "deep/build/b.YML": "ability: [B]",
        }
    )
    assert project.names("all") == ["A", "B"]


def test_a_path_is_a_pack_a_file_in_one_or_a_folder_of_them(project):
    project.pack("ability A { requires: B }", at="packs/one")
    assert [project.codes(path) for path in ("packs", "packs/one", "packs/one/main.rules")] == [["unknown-name"]] * 3
    assert [run("check", "nowhere").status, run("check", "--nonsense").status, run("chekc").status, run().status] == [
        2
    ] * 4


def test_packs_keep_the_order_given_each_after_those_it_needs(project):
    project.pack(at="b", id="b").pack(at="c", id="c").homebrew(id="a", needs="b")
    assert run("check", "a", "c", "b").out.startswith("Checked b, a and c ")


def test_a_shipped_pack_is_found_in_any_letter_case(project):
    assert run("check", "VAIA").out.startswith("Checked vaia ")


def test_lint_allow_and_strict(project):
    rules = "ability A { may not combine with: B %s }\nability B {}"
    assert [found["severity"] for found in project.pack(rules % "").check("--strict")] == ["warning"]
    assert [found["severity"] for found in project.pack(rules % "", manifest="lint: {one-sided: error}").check()] == [
        "error"
    ]
    assert project.pack(rules % "", manifest="lint: {one-sided: off}").check() == []
    assert project.pack(rules % "; allow: one-sided").check() == []


def test_the_grammar_and_the_tools_agree_on_what_a_string_is():
    assert f"STRING: /{STRING}/s" in (ROOT / "grammar" / "strings.lark").read_text("utf-8")
