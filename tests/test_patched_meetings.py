"""Where patches, defaults and secrets meet characters, examples and families."""

import pytest

from harness import run

KINDS = "kind feat is option { cost: number = 1 }; kind ware { price: number = 1; sort: text = plain; harm: dice? }"


def write(project, rules):
    return project.pack(rules, game=KINDS)


@pytest.mark.parametrize("test", ["price = 1", 'sort = "plain"', "not (price = 2)"])
def test_a_family_sees_the_defaults_of_its_subjects(project, test):
    rules = "ware Rope {}; ware Net { price: 1; sort: plain }; ware Gem { price: 2; sort: rare }"
    write(project, f"{rules}; feat Knack {{ for each: ware where {test} }}")
    assert project.names("all", kind="feat") == ["Knack (Rope)", "Knack (Net)"]


@pytest.mark.parametrize(
    ("listed", "edit", "left"),
    [
        ("20 x Arrow", "add gear: 5 x Arrow", 25),
        ("20 x Arrow", "add gear: Arrow", 20),
        ("Arrow, Arrow", "add gear: Arrow", 2),
        ("Bow", "add gear: 5 x Arrow", 5),
        ("20 x Arrow", "remove gear: 5 x Arrow", 15),
        ("Arrow, 3 x Arrow", "remove gear: 2 x Arrow", 2),
        ("Bow, 2 x Arrow", "remove gear: 5 x Arrow", 0),
        ("Bow, 20 x Arrow", "remove gear: Arrow", 0),
    ],
)
def test_a_patch_counts_what_it_adds_to_a_character_or_removes(project, listed, edit, left):
    write(project, f"ware Bow {{}}; ware Arrow {{}}; character P {{ gear: {listed} }}; patch P {{ {edit} }}")
    assert project.codes() == []
    assert run("eval", "count(carried ware where this = Arrow)", "--character", "P").out.strip() == str(left)


def test_a_patch_gives_a_character_one_more_taking(project):
    rules = "feat Hardy { times: 5 }; feat Giant { requires: count(Hardy) >= 3 }"
    write(project, rules + "; character P { options: 2 x Hardy, Giant }; patch P { add options: 1 x Hardy }")
    assert project.codes() == []


@pytest.mark.parametrize(("expected", "codes"), [(4, []), (3, ["example-failed"])])
def test_an_example_that_is_kept_to_a_setting_is_run_there(project, expected, codes):
    rules = "formula F { inputs: {n: number}; value: n + 1 }; setting S {}; patch F { in: S; value: n + 2 }"
    write(project, f"{rules}; example E {{ of: F; given: 2; expect: {expected}; settings: S }}")
    assert project.codes() == codes


LEAP = """
    ware Boots { price: 1 }
    formula Leap { inputs: {n: number}; value: n + Boots.price }
    example Jump { of: Leap; given: 2; expect: 3 }
"""


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("patch Boots { price: 2 }", ["this patch makes the example Jump wrong"]),
        ("setting S {}; patch Boots { in: S; price: 2 }", ["this patch makes the example Jump wrong in S"]),
        (
            "setting S {}; setting Child { extends: S }; patch Leap { in: S; value: n }",
            ["this patch makes the example Jump wrong in S"],
        ),
        ("setting S { exclude: Jump }; patch Boots { in: S; price: 2 }", []),
        ("patch Boots { tags: old }", []),
    ],
)
def test_a_patch_that_makes_a_needed_packs_example_wrong_is_warned_of(project, rules, said):
    project.pack(LEAP, at="t", game="kind ware { price: number }").homebrew(rules, needs="../t")
    assert [(one["code"], one["message"]) for one in project.check("brew")] == [("stale-example", one) for one in said]


def test_a_stale_example_is_laid_to_the_patch_that_made_it_so(project):
    rules = """
        formula A { value: 1 }; formula B { value: 1 }; formula F { value: A + B }
        setting P {}; setting Q { extends: P }
        patch A { in: P; value: 2 }
        patch B { in: Q; value: 20 }
        example E { of: F; settings: P; expect: 3 }
    """
    found = write(project, rules).only("stale-example")
    assert (found["line"], found["help"]) == (4, "add E to the exclude of Q")


def test_an_example_that_was_wrong_anyway_is_not_laid_to_a_patch(project):
    write(project, "formula F { value: 1 }; setting Q {}; patch F { in: Q; value: 2 }; example E { of: F; expect: 5 }")
    assert project.codes() == ["example-failed"]


def test_each_example_with_impossible_faces_is_pointed_at(project):
    rules = """
        roll T { let: {a: dice(2, d6)}; outcomes: {ok: sum(a) >= 7} }
        example A { of: T; rolled: {a: 1, 7}; expect: {ok: yes} }
        example B { of: T; rolled: {a: 1, 1, 1}; expect: {ok: no} }
    """
    found = [(one["code"], project.marked(one)) for one in write(project, rules).check()]
    assert found == [("example-failed", "{a: 1, 7}"), ("example-failed", "{a: 1, 1, 1}")]


def test_a_character_who_is_legal_only_by_a_granted_secret_is_warned_of(project):
    rules = "feat Omen { secret: yes }; feat B {}; feat A { requires: Omen or B }; feat G { grants: Omen }"
    write(project, rules + "; character P { options: G, A }; character Q { options: G, B, A }")
    assert project.only("falls-with-secret")["message"].startswith("P is legal only with a secret")


@pytest.mark.parametrize(
    "rules",
    [
        "ware Base { price: 2 }; ware Copy { like: Base }; setting S { exclude: Base }\n"
        "patch Base { in: S; price: 5; with copies: yes }",
        "feat C {}; setting S { exclude: feat where cost = 5 }; patch C { in: S; cost: 5 }",
        "setting S {}; setting T {}; feat A { settings: T }; character Q {}; patch Q { in: S; add options: A }",
    ],
)
def test_a_patch_that_has_an_effect_is_not_said_to_have_none(project, rules):
    assert write(project, rules).codes() == []


def test_a_patch_that_only_leaves_an_option_out_makes_no_knot(project):
    rules = "feat C {}; feat D {}; feat A { requires: C or D; excludes: D }; setting S {}"
    assert write(project, rules + "; patch C { in: S; optional: yes }").codes() == ["unusable-branch"]


def test_a_published_sheet_is_that_of_one_view(project):
    write(
        project,
        """
        feat A {}; feat B {}; formula Worth { sheet: Main; value: sum(feat, cost) }
        setting S {}; setting K { extends: S }
        patch A { in: S; cost: 10 }; patch A { in: K; cost: 100 }; patch B { in: S; cost: 2 }
        character R { setting: S; options: B }; patch R { in: S; add options: A }
        character Q { setting: S; options: A }; patch Q { in: K; add options: B }
        """,
    )

    def worth(name, view):
        return project.entry(f"character.{name}", view)["derived"]["t.formula.worth"]

    assert [worth("r", view) for view in ("all", "s", "k")] == [1, 12, 12]
    assert [worth("q", view) for view in ("all", "s", "k")] == [10, 10, 102]


def test_blank_dice_are_neither_above_nor_below_anything_and_add_nothing(project):
    outcomes = "low: Club.harm <= 3; same: Club.harm = Club.harm; summed: Club.harm + 1 = 1"
    write(project, f"ware Club {{}}; roll Hit {{ outcomes: {{{outcomes}}} }}")
    assert project.entry("roll.hit")["fields"]["odds"][0]["outcomes"] == {"low": "0", "same": "0", "summed": "1"}


PEOPLES = """
kind people is option {}; people Elf {}; people Orc {}; rule One { holds: count(people) = 1 }
feat B {}; feat C {}; rule Taboo { holds: not (Elf and C) }; setting S {}
formula Cap { value: if Elf then 2 else 3 }; feat A { requires: Cap >= 2 }
"""


@pytest.mark.parametrize(
    ("after", "told"),
    [
        (PEOPLES + "patch Taboo { in: S; holds: not (Orc and B) }", "B can no longer be taken by Orc characters in S"),
        (PEOPLES.replace("then 2", "then 1"), "A can no longer be taken by Elf characters"),
    ],
)
def test_diff_follows_a_patched_rule_and_a_changed_formula_to_who_can_take_what(project, after, told):
    write(project, PEOPLES).commit()
    write(project, after)
    assert told in run("diff", "--against", "HEAD").out


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("feat Focus { for each: ware; called: Knack }", "Knack (Axe)"),
        ("feat Focus { for each: ware }; patch Focus { in: S; called: Knack }", "Knack (Axe)"),
        ("feat Focus { for each: ware }; patch Focus (Axe) { in: S; called: Axemaster }", "Axemaster"),
        (
            "feat Focus { for each: ware }; patch Focus (Axe) { called: Knack }; patch Focus (Bow) { called: Knack }",
            "Knack (Axe)",
        ),
    ],
)
def test_the_last_member_in_a_view_is_still_called_as_its_family_is(project, rules, name):
    write(project, f'ware Axe {{ gm text: "Cursed." }}; ware Bow {{}}; setting S {{ exclude: Bow }}; {rules}')
    assert project.names("s", kind="feat") == [name]
