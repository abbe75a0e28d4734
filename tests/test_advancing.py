"""`sheet`, `why --character` and `why --new`."""

import pytest

from harness import run

RULES = """
attribute Wits {}
skill Fencing {}
advantage Agile { requires: Wits >= 2 }
advantage Clumsy { excludes: Agile }
advantage Calm {}
advantage Brave {}
ancestry Elf { grants: Calm, 1 of (Brave, Agile) }
ability Lunge { requires: Fencing >= 1 }
ability Riposte { requires: Lunge and Agile and Fencing >= 2 }
ability Mastery { requires: Fencing >= 5 }
weapon Rapier { price: 4 }
weapon Musket { price: 9 }
setting Old { exclude: Musket }
formula Initiative { value: Wits + Fencing; sheet: Combat }
formula Poise { value: Wits / 2; gives: decimal; sheet: Combat; shown if: Calm }
rule Training { at creation: yes; holds: Fencing + count(chosen ability) <= 4; message: "is overtrained" }
rule Purse { at creation: yes; holds: sum(carried weapon, price) <= 10 }
rule One Ancestry { holds: count(ancestry) <= 1 }
character Mira { ratings: {Wits: 1; Fencing: 1}; options: Lunge; gear: 2 x Rapier }
character Oaf { options: Clumsy }
character Sael { ratings: {Wits: 3}; options: Elf; picks: {Elf: Brave} }
character Gunner { setting: Old; ratings: {Fencing: 4}; options: Lunge; gear: Musket; expect: illegal }
"""


@pytest.fixture(autouse=True)
def game(project):
    return project.pack(RULES)


def ids(kind, *names):
    return [f"t.{kind}.{name}" for name in names]


def test_a_legal_characters_sheet(game):
    assert game.check() == []
    assert run("sheet", "Mira", "--format", "json").json == {
        "character": "t.character.mira",
        "legal": True,
        "problems": [],
        "values": {"t.formula.initiative": "2"},
        "next": [*ids("advantage", "clumsy", "calm", "brave"), "t.ancestry.elf"],
    }
    assert run("sheet", "Sael", "--format", "json").json["values"]["t.formula.poise"] == "1.5"


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_an_illegal_character_gets_its_sheet_under_its_problems(format):
    result = run("sheet", "Gunner", "--format", format)
    places = [result.out.index(words) for words in ("Musket, which is not in Old", "is overtrained", "Fencing 4")]
    assert (result.status, places) == (0, sorted(places))


def test_an_unknown_character_gets_the_nearest_name():
    for result in (run("sheet", "Myra"), run("why", "Lunge", "--character", "Myra")):
        assert result.status == 2
        assert "Mira" in result.err


def test_a_secret_character_needs_gm(project):
    project.pack(RULES + "character Spy { secret: yes }\nadvantage Hidden { secret: yes }")
    assert run("sheet", "Spy").status == 2
    assert "Hidden" not in run("sheet", "Mira").out
    assert "Hidden" in run("sheet", "Spy", "--gm").out


def test_the_fewest_additions():
    found = run("why", "Riposte", "--character", "Mira", "--format", "json").json["additions"]
    assert found["ratings"] == {"t.attribute.wits": 2, "t.skill.fencing": 2}
    assert [one["id"] for one in found["options"]] == ["t.advantage.agile", "t.ability.riposte"]
    assert run("why", "Lunge", "--character", "Mira").out.startswith("Mira has Lunge already.")


def test_picks_stay_as_they_were_made():
    found = run("why", "Agile", "--character", "Sael", "--format", "json").json["additions"]
    assert found == {"ratings": {}, "options": [{"id": "t.advantage.agile", "granted_by": None}]}


def test_what_stands_in_the_way():
    said = run("why", "Riposte", "--character", "Oaf").out
    assert said.startswith("Oaf cannot take Riposte")
    assert "Oaf has Clumsy" in said
    assert "Clumsy excludes Agile" in said


NARROW = RULES + "setting Narrow { exclude: Agile, Wits, Musket }\n"


@pytest.mark.parametrize(
    ("has", "lacked", "reason"),
    [
        ("options: Calm, Agile", "Agile", "Narrow excludes Agile"),
        ("options: Calm, Riposte", "Riposte", "Riposte requires Agile"),
        ("options: Elf; picks: {Elf: Agile}", "Agile", "Narrow excludes Agile"),
        ("options: Calm; ratings: {Wits: 2}", "Wits", "Narrow excludes Wits"),
        ("options: Calm; gear: Musket", "Musket", "Narrow excludes Musket"),
    ],
)
@pytest.mark.parametrize(("setting", "flags"), [("setting: Narrow;", []), ("", ["--setting", "Narrow"])])
def test_what_its_setting_lacks_is_named_with_the_reason(project, has, lacked, reason, setting, flags):
    project.pack(NARROW + f"character Stray {{ {setting} {has} }}")
    for wanted, headline in (("Lunge", "Stray cannot take Lunge in Narrow"), ("Calm", "Stray has Calm already")):
        said = run("why", wanted, "--character", "Stray", *flags).out
        assert said.startswith(headline)
        assert f"Stray has {lacked}, which is not in Narrow" in said
        assert reason in said


def test_an_illegal_character_still_has_what_it_has(project):
    project.pack(RULES + "advantage Hardy { times: 2 }\ncharacter Greedy { options: 3 x Hardy }")
    assert run("why", "Hardy", "--character", "Greedy").out.startswith("Greedy has Hardy already.")


def test_a_new_character_is_held_to_the_creation_rules():
    assert run("why", "Mastery", "--format", "json").json["verdict"] == "obtainable"
    found = run("why", "Mastery", "--new", "--format", "json").json
    assert (found["verdict"], found["rules_left_out"]) == ("impossible", ["t.rule.purse"])
    assert any("Training" in reason["message"] for reason in found["reasons"])
    assert run("why", "Riposte", "--new").out.startswith("A new character can have Riposte")


LAPSING = """
advantage Lucky {}
advantage Rich {}
advantage Tycoon { requires: Rich and Lucky }
ancestry Urchin { grants: Lucky if not Rich }
character Pip { options: Urchin }
"""


@pytest.mark.parametrize(("wanted", "added"), [("Rich", {"rich"}), ("Tycoon", {"rich", "lucky", "tycoon"})])
def test_a_grant_that_stops_holding_is_told_and_has_to_be_chosen_if_it_is_needed(project, wanted, added):
    project.pack(LAPSING)
    answer = run("why", wanted, "--character", "Pip", "--format", "json").json
    steps = answer["additions"]["options"]
    assert {(step["id"], step["granted_by"]) for step in steps} == {(id, None) for id in ids("advantage", *added)}
    assert [reason["message"] for reason in answer["reasons"]] == ["Pip is then no longer granted Lucky"]


def test_a_pick_is_an_addition_beside_a_grant_of_the_same_option(project):
    project.pack("""
        advantage Language { times: 3 }
        advantage Scholar {}
        ancestry Elf { grants: Language, 1 of (Language) if Scholar }
        character Sael { options: Elf }
    """)
    steps = run("why", "Scholar", "--character", "Sael", "--format", "json").json["additions"]["options"]
    assert steps == [
        {"id": "t.advantage.scholar", "granted_by": None},
        {"id": "t.advantage.language", "granted_by": "t.ancestry.elf", "picked": True},
    ]


def test_options_that_grant_each_other_need_one_to_be_chosen(project):
    project.pack("""
        advantage Day { grants: Night }; advantage Night { grants: Day }
        advantage Ebb { grants: Flow }; advantage Flow { grants: Ebb }
        advantage Hermit {}
        advantage Sage { requires: (Day and Ebb) or Hermit }
        advantage Sailor { requires: Ebb }
        character Ann {}
        character Bo { options: Flow }
    """)

    def chosen(wanted, character):
        steps = run("why", wanted, "--character", character, "--format", "json").json["additions"]["options"]
        return {step["id"].removeprefix("t.advantage.") for step in steps if not step["granted_by"]}

    assert chosen("Sage", "Ann") == {"hermit", "sage"}
    assert chosen("Sailor", "Ann") in ({"ebb", "sailor"}, {"flow", "sailor"})
    assert chosen("Sailor", "Bo") == {"sailor"}


def test_an_example_starts_its_circle_of_grants(project):
    project.pack("advantage Day { grants: Night }; advantage Night { grants: Day }")
    for flags in ((), ("--new",)):
        steps = run("why", "Day", *flags, "--format", "json").json["character"]["options"]
        assert [step["granted_by"] for step in steps] == [None, steps[0]["id"]]


def test_the_way_into_a_circle_of_grants_is_not_only_granted(project):
    circle = "attribute Wits {}; advantage Day { grants: Night; requires: %s }; advantage Night { grants: Day; %s }"
    assert project.pack(circle % ("Wits >= 2", "requires: no")).check() == []
    project.pack(circle % ("Wits >= 3 and Wits < 3", ""))
    assert "only-granted" in run("check").out


def additions(*arguments):
    answer = run("why", *arguments, "--format", "json").json
    steps = [(step["id"].rpartition(".")[2], step.get("picked", False)) for step in answer["additions"]["options"]]
    return answer["additions"]["ratings"], sorted(steps)


def test_picking_what_is_had_already_is_an_addition(project):
    project.pack("""
        advantage Lore {}; advantage Law {}; advantage Easy {}
        advantage Sage { grants: 2 of (Lore, Law) }
        advantage Mayor { requires: Sage or (Easy and Rich) }; advantage Rich {}
        character Ann { options: Lore, Law }
    """)
    assert additions("Sage", "--character", "Ann") == ({}, [("law", True), ("lore", True), ("sage", False)])
    assert additions("Mayor", "--character", "Ann") == ({}, [("easy", False), ("mayor", False), ("rich", False)])


def test_a_listed_grant_that_stops_holding_is_told_and_stays(project):
    project.pack(LAPSING.replace("options: Urchin", "options: Urchin, Lucky"))
    assert additions("Tycoon", "--character", "Pip") == ({}, [("rich", False), ("tycoon", False)])
    assert "Pip is then no longer granted Lucky" in run("why", "Tycoon", "--character", "Pip").out


def test_an_option_with_an_upper_bound_on_a_count_of_many_is_one_addition(project):
    project.pack("""
        ability Novice { requires: count(ability) <= 5; grants: Drill if count(ability) >= 1 }
        ability Drill { times: 2 }; ability Hardy { times: 3 }; ability Wary {}
        character Ann {}
    """)
    steps = run("why", "Novice", "--character", "Ann", "--format", "json").json["additions"]["options"]
    assert [step["id"] for step in steps if not step["granted_by"]] == ["t.ability.novice"]


def test_any_member_of_a_family_will_do(project):
    project.pack("""
        skill Climb {}; skill Dodge {}
        ability Effort { for each: skill; requires: it >= 3 }
        advantage Lame { excludes: Effort (Climb) }
        rule Start { at creation: yes; holds: Climb <= 2 }
        character Ann { ratings: {Dodge: 3} }
        character Bob { ratings: {Dodge: 3}; options: Lame }
        character Cat { ratings: {Dodge: 3}; options: Effort (Dodge) }
    """)
    for character in ("Ann", "Bob"):
        assert additions("Effort", "--character", character) == ({}, [("effort-dodge", False)])
    assert "Cat has Effort (Dodge) already." in run("why", "Effort", "--character", "Cat").out
    assert "A new character can have Effort (Dodge)." in run("why", "Effort", "--new").out


def test_a_rated_entry_that_requires_nothing_gets_advice_too(project):
    project.pack("""
        skill Dodge {}; skill Prayer { excludes: Cynic }; skill Magic {}; advantage Cynic {}
        rule Start { at creation: yes; holds: Magic = 0 }
        character Ann { options: Cynic }
    """)
    assert additions("Dodge", "--character", "Ann") == ({"t.skill.dodge": 1}, [])
    assert "Prayer excludes Cynic" in run("why", "Prayer", "--character", "Ann").out.partition("whatever is added")[2]
    assert run("why", "Dodge", "--new", "--format", "json").json["character"]["ratings"] == {"t.skill.dodge": 1}
    assert "No new character can take Magic" in run("why", "Magic", "--new").out


@pytest.mark.parametrize(
    ("listed", "goal", "told"),
    [
        ("Hardy", "requires: count(Hardy) >= 2 and Dwarf", "Hardy advantage, again, granted by Dwarf"),
        ("2 x Hardy", "grants: 1 of (Hardy)", "Hardy advantage, had already, picked for Goal"),
        ("Hardy", "grants: 1 of (Hardy); excludes: Frail", "Hardy advantage, again, picked for Goal"),
    ],
)
def test_a_taking_is_told_as_new_or_as_had_already(project, listed, goal, told):
    project.pack(f"""
        advantage Hardy {{ times: 2 }}; advantage Frail {{}}; ancestry Dwarf {{ grants: Hardy }}
        advantage Goal {{ {goal} }}
        rule Build {{ holds: Frail or not Goal or count(Hardy) = 2 }}
        character Ann {{ options: {listed} }}
    """)
    lines = [" ".join(line.split()[1:]) for line in run("why", "Goal", "--character", "Ann").out.splitlines()]
    assert [line for line in lines if line.startswith("Hardy")] == [told]


def test_the_option_that_starts_a_circle_meets_its_requirements(project):
    project.pack("""
        attribute Wits {}
        advantage Yin { requires: Wits >= 4; grants: Yang }; advantage Yang { requires: Wits >= 2; grants: Yin }
        character Ann {}
    """)
    steps = run("why", "Yin", "--character", "Ann", "--format", "json").json["additions"]["options"]
    assert steps == [
        {"id": "t.advantage.yang", "granted_by": None},
        {"id": "t.advantage.yin", "granted_by": "t.advantage.yang"},
    ]


def test_a_pick_that_stands_in_the_way_is_named_as_one(project):
    project.pack("""
        advantage Lore {}; advantage Law {}; advantage Sage { grants: Lore }
        ancestry Elf { grants: 1 of (Lore, Law) }
        character Ann { options: Elf; picks: {Elf: Lore} }
    """)
    assert "Ann has Lore as a pick for Elf" in run("why", "Sage", "--character", "Ann").out


CLASSES = """
kind class is rated 0..12 {}
kind spell is option { requires: no }
kind feat is option {}
rule Cap { holds: sum(class, this) <= 12 }
character Hero {}
"""


def additions_among_classes(project, rules):
    project.pack(rules, game=CLASSES)
    return run("why", "Peak", "--character", "Hero", "--format", "json").json["additions"]


def test_the_class_with_the_fewest_picks_is_the_one_advised(project):
    """Each level of the nth class brings n picks among the same spells."""
    rules = "".join(f"spell S{number} {{}}\n" for number in range(40))
    for each in (3, 2, 1, 4):
        picks = ", ".join(f"{each} of (spell) if it >= {level}" for level in range(1, 10))
        rules += f"class C{each} {{ grants: {picks} }}\n"
    found = additions_among_classes(project, rules + "feat Peak { requires: sum(class, this) >= 9 }")
    assert found["ratings"] == {"t.class.c1": 9}
    assert len(found["options"]) == 9 + 1


def test_an_offer_whose_candidates_are_granted_costs_no_picks(project):
    rules = """
        spell A {}; spell B {}; spell C {}
        class Plain { grants: 1 of (A, B, C) }
        class Gifted { grants: A, B, 2 of (A, B) }
        feat Peak { requires: Plain or Gifted }
    """
    assert additions_among_classes(project, rules)["ratings"] == {"t.class.gifted": 1}


def test_a_new_pick_comes_after_the_new_taking_that_gives_it(project):
    rules = """
        spell A {}; spell B {}; spell D {}
        feat Pool { grants: 1 of (A, B, D) }
        feat Study { times: 3; grants: 1 of (A, B, D) }
        feat Peak { requires: count(Study) >= 3 }
        character Sage { options: Study; picks: {Study: A} }
    """
    project.pack(rules, game=CLASSES)
    steps = run("why", "Peak", "--character", "Sage", "--format", "json").json["additions"]["options"]
    ids, owed = [step["id"] for step in steps], 0
    for id in ids:
        owed += (id == "t.feat.study") - id.startswith("t.spell.")
        assert owed >= 0, ids
    assert (len(ids), owed) == (5, 0)
