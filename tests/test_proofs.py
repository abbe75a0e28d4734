from random import Random

import pytest

from harness import run

RULES = """
attribute Dexterity {}
skill Dodge {}
ancestry Human {}; ancestry Elf {}; ancestry Cirimid { excludes: Beautiful }
advantage Agile { attribute: Dexterity }; advantage Beautiful {}
rule One Ancestry { holds: count(ancestry) = 1 }
rule Advantages { for each: attribute; holds: count(chosen advantage where attribute = it) <= max(0, it - 2) }
rule Slots { for each: skill; holds: count(chosen ability where skill = it) <= it }
"""
CHAIN = "ability S1 { skill: Dodge }\n" + "".join(
    f"ability S{n} {{ skill: Dodge; requires: S{n - 1} }}\n" for n in range(2, 8)
)


def links(found):
    return sorted([found["label"], *(link["message"] for link in found["related"])])


def blocks(found):
    return [id.rpartition(".")[2] for id in found["blocks"]]


def test_two_ancestries(project):
    found = project.pack(RULES + "ability Both { requires: Agile and Human and Elf }").only("unobtainable")
    assert links(found) == ["Both requires Elf", "Both requires Human", "the rule One Ancestry: exactly 1 ancestry"]


def test_six_slots_in_a_five_rank_skill(project):
    found = project.pack(RULES + CHAIN).only("unobtainable")
    assert (found["entry"], blocks(found), len(links(found))) == ("t.ability.s6", ["s6", "s7"], 6)


def test_a_grant_frees_a_slot(project):
    assert project.pack(RULES + CHAIN + "patch Elf { grants: S2 }").check() == []


def test_an_ancestry_that_excludes_what_is_needed(project):
    found = project.pack(RULES + "ability Lovely { requires: Cirimid and Beautiful }").only("requires-excluded")
    assert "Cirimid excludes Beautiful" in links(found)


def test_an_advantage_and_too_low_a_score(project):
    found = project.pack(RULES + "ability Odd { requires: Agile and Dexterity = 1 }").only("unobtainable")
    assert [link.partition(":")[0] for link in links(found)] == [
        "Odd requires Agile",
        "Odd requires Dexterity of exactly 1",
        "the rule Advantages, for Dexterity",
    ]


def test_a_count_cannot_justify_itself(project):
    spells = "".join(f"ability F{n} {{ element: fire{'; requires: Master' * (n > 2)} }}\n" for n in range(1, 6))
    master = "ability Master { element: fire; requires: count(ability where element = fire) >= %d }"
    assert blocks(project.pack(spells + master % 3).only("requirement-cycle")) == ["f3", "f4", "f5", "master"]
    assert project.pack(spells + master % 2).check() == []


def test_an_upper_bound_counts_the_option_itself(project):
    assert project.pack("ability Lone { requires: count(ability) <= 0 }").codes() == ["unobtainable"]
    assert project.pack("ability Lone { requires: count(ability) <= 1 }").codes() == []


def test_an_upper_bound_on_a_count_of_many_can_be_met(project):
    found = project.pack("""
        ability Novice { requires: count(ability) <= 5 }
        ability Master { requires: Novice and (Rash or Calm) and count(ability) >= 2 }
        ability Rash { requires: Cursed }; ability Cursed { excludes: Master }
        ability Calm {}; ability Tall {}; ability Wary {}
    """).only("unusable-branch")
    assert found["message"] == "nobody can take Master by way of Rash"


def test_a_loop_that_an_or_escapes_is_fine(project):
    assert project.pack("ability A { requires: B or X }\nability B { requires: A or X }\nability X {}").check() == []


def test_an_option_that_is_obtainable_in_one_setting_is_fine(project):
    assert (
        project.pack(
            RULES + "ability Both { requires: Human and Elf }\nsetting Mixed { exclude: One Ancestry }"
        ).check()
        == []
    )


def test_independent_mistakes_are_each_reported_with_what_they_block(project):
    found = project.pack(
        RULES
        + """
        ability A { requires: Human and Elf }
        ability B { requires: A and Agile; excludes: Agile }
        ability C { requires: A or B }
        ability D { requires: A or Agile }
        ability E { requires: D; excludes: Agile }
    """
    ).check()
    assert [(one["code"], blocks(one)) for one in found] == [
        ("unobtainable", ["a", "c", "e"]),
        ("requires-excluded", ["b", "c"]),
    ]


def test_every_option_that_one_place_blocks_is_named(project):
    rules = """
    kind feature is option { requires: no }
    rule Cap { holds: Sword <= 3 }
    skill Sword { grants: Riposte if it >= 4, Flourish if it >= 5 }
    feature Riposte {}
    feature Flourish {}
    feature Orphan {}
    feature Waif {}
    """
    assert [(found["message"], found["notes"]) for found in project.pack(rules).check()] == [
        ("no character can take Riposte", ["also blocks: Flourish"]),
        ("no character can take Orphan", ["also blocks: Waif"]),
    ]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (
            "rule Cap { holds: Sword <= 3 }\nskill Sword { grants: 1 of (Gift) if it >= 4 }",
            "(Sword offers it, with 1 pick if Sword 4 or more)",
        ),
        (
            "ability Other { requires: no }\nability Soldier { grants: 1 of (Gift, Other) }\n"
            "ability Both { requires: Gift and Other }",
            "(Soldier offers it, with 1 pick)",
        ),
        ("skill Sword { grants: Gift if it >= 6 }", "help: loosen the grant that gives it"),
        (
            "ability Hardy { times: 3; grants: Gift }\nability Tough { requires: count(Hardy) >= 4 }",
            "Hardy can be taken only 3 times",
        ),
        (
            "skill Sword {}\nability Master { requires: Sword >= 5; grants: Gift }\n"
            "setting Low { include: Master }\nrule Cap { settings: Low; holds: Sword <= 4 }",
            "help: loosen one of these",
        ),
    ],
)
def test_an_error_shows_the_line_that_mends_it(project, rules, said):
    project.pack("ability Gift { requires: no }\n" + rules)
    assert said in run("check").out


def test_why_says_each_step_once(project):
    rules = """
    skill Wizardry { requires: if it >= 3 then Trial }
    ability Trial { requires: Wizardry >= 3 }
    ability Archmage { requires: Wizardry >= 4 }
    """
    project.pack(rules)
    reasons = [one["message"] for one in run("why", "Archmage", "--format", "json").json["reasons"]]
    assert len(reasons) == len(set(reasons)) == 3


def test_what_only_an_impossible_option_offers_falls_with_it(project):
    rules = """
    rule Cap { holds: Sword <= 3 }
    skill Sword {}
    ability Master { requires: Sword >= 4; grants: 1 of (Riposte, Flourish) }
    ability Riposte { requires: no }
    ability Flourish { requires: no }
    """
    assert project.pack(rules).only("unobtainable")["notes"] == ["also blocks: Flourish and Riposte"]


def test_what_needs_an_unusable_option_is_not_blamed_though_only_a_solver_finds_its_way(project):
    rules = """
    ability Fire { may not combine with: Ice }
    ability Ice { may not combine with: Fire }
    ability Steam { requires: count(Fire, Ice) >= 2 }
    ability Left {}
    ability Right {}
    ability Geyser { requires: Steam and count(Left, Right) >= 1 and not Left }
    """
    assert project.pack(rules).only("requires-uncombinable")["entry"] == "t.ability.steam"


def test_a_level_above_the_cap_is_seen_to_be_so_without_trying_every_mix_of_classes(project, monkeypatch):
    monkeypatch.delattr("rulewright.proofs.inequalities.Inequalities")
    classes = "".join(f"class C{number} {{ requires: yes }}\n" for number in range(8))
    rules = f"""
    kind class is rated 0..20 {{}}
    formula Level {{ value: sum(class, this) }}
    rule Cap {{ holds: Level <= 10 }}
    ability Veteran {{ requires: Level >= 10 }}
    ability Hero {{ requires: Level >= 11 }}
    {classes}"""
    assert project.pack(rules).only("unobtainable")["blocks"] == ["t.ability.hero"]


def talent_tree(rows, width):
    """Each talent needs one of two in the row above, so a talent in row n costs at least n in all."""
    for row in range(1, rows + 1):
        for at in range(width):
            requires = f"requires: T{row - 1}x{at} or T{row - 1}x{(at + 1) % width}" if row > 1 else ""
            yield f"ability T{row}x{at} {{ {requires} }}"


@pytest.mark.parametrize("is_shuffled", [False, True])
def test_the_rows_of_a_talent_tree_beyond_its_budget_are_impossible(project, is_shuffled):
    talents = list(talent_tree(rows=16, width=5))
    if is_shuffled:
        Random(0).shuffle(talents)
    found = project.pack("\n".join([*talents, "rule Budget { holds: count(ability) <= 14 }"])).check()
    assert {one["code"] for one in found} == {"unobtainable"}
    assert {id for one in found for id in blocks(one)} == {f"t{row}x{at}" for row in (15, 16) for at in range(5)}


@pytest.mark.parametrize(("wanted", "codes"), [(20, []), (21, ["unobtainable"])])
def test_pairs_that_bar_each_other_count_for_one_each(project, wanted, codes):
    pairs = "".join(f"advantage A{n} {{ requires: not B{n} }}; advantage B{n} {{}}\n" for n in range(20))
    assert project.pack(f"{pairs}ability Goal {{ requires: count(advantage) >= {wanted} }}").codes() == codes


def test_dependants_of_an_option_that_a_rule_forbids_fall_with_it(project):
    assert blocks(
        project.pack(
            "ability A {}\nability B { requires: A }\nability C { requires: B }\nrule No { holds: not A }"
        ).only("unobtainable")
    ) == ["a", "b", "c"]


def test_no_legal_character_is_one_error_that_names_the_rules(project):
    found = project.pack(RULES + "rule Two { holds: count(ancestry) >= 2 }\nsetting S {}").only("no-legal-character")
    assert found["message"] == "no character is legal, because of One Ancestry and Two"


def test_a_rule_for_a_setting_binds_only_there(project):
    project.pack(
        RULES + "setting Plain {}\nrule No Elves { settings: Plain; holds: not Elf }\nability Elvish { requires: Elf }"
    )
    assert project.check() == []
    assert (
        project.bundle("plain")["left_out"]["t.ability.elvish"]
        == "Elvish requires Elf; no character can take Elf: the rule No Elves: not Elf"
    )


PAIR = "ability A { may not combine with: B }\nability B { may not combine with: A }\nability C {}\n"


@pytest.mark.parametrize(
    ("rules", "culprits"),
    [
        ("ability X { requires: A and B }\nability Y { requires: X }", ["x"]),
        ("ability M { requires: A }\nability X { requires: M and B }", ["x"]),
        ("ability X { requires: A and (B or C) }", []),
        ("ability X { requires: A and count(B, C) >= 2 }", ["x"]),
        ("ability X { requires: count(ability) >= 3 }", []),
        ("ability X { requires: A and (B or C) }\nsetting S { exclude: C }", ["x"]),
        ("ability X { requires: A and B }\npatch A { supersedes: B }", []),
        ("ability X { requires: A and not B }", []),
    ],
)
def test_support(project, rules, culprits):
    found = project.pack(PAIR + rules).check()
    assert [(one["code"], one["entry"], one["blocks"]) for one in found] == [
        ("requires-uncombinable", f"t.ability.{id}", []) for id in culprits
    ]


def test_why_gives_a_lean_character_in_order(project):
    project.pack(
        RULES
        + (
            "ability Reflexes { skill: Dodge; requires: Elf }\nability Graceful { skill: Dodge; requires: "
            "Agile and Reflexes }\nability Dancer { requires: Graceful }"
        )
    )
    answer = run("why", "graceful", "--format", "json").json
    order = [step["id"].rpartition(".")[2] for step in answer["character"]["options"]]
    assert (sorted(order), order[-1], order.index("elf") < order.index("reflexes")) == (
        ["agile", "elf", "graceful", "reflexes"],
        "graceful",
        True,
    )
    assert answer["character"]["ratings"] == {"t.attribute.dexterity": 3, "t.skill.dodge": 2}
    assert "Unlocks: Dancer" in run("why", "Graceful").out


def test_why_gives_the_chain_or_the_clash(project):
    project.pack(
        RULES
        + "ability Archmage { requires: Elf }\nability Both { requires: Elf and Human }\nsetting Earth { exclude: Elf }"
    )
    left_out = run("why", "Archmage", "--setting", "Earth").out
    assert "Archmage requires Elf  (main.rules:8)\n  Earth excludes Elf  (main.rules:10)" in left_out
    assert "the rule One Ancestry" in run("why", "Both").out
    assert (run("why", "Archmag").status, "did you mean Archmage" in run("why", "Archmag").err) == (2, True)


def test_each_fault_of_a_character_is_named(project):
    found = project.pack(
        RULES
        + """
        ability Graceful { skill: Dodge; requires: Agile and Dodge >= 2 }
        setting Earth { exclude: Elf }
        character Mira { setting: Earth; options: Elf, Cirimid, Beautiful, Graceful }
    """
    ).check()
    assert sorted(one["message"] for one in found) == [
        "Mira breaks Slots for Dodge: the number of chosen abilities where skill is Dodge is 1, Dodge is 0",
        "Mira has Elf, which is not in Earth",
        "Mira has Graceful, which requires Agile and Dodge 2 or more",
        "Mira has both Cirimid and Beautiful, which exclude each other",
    ]


def test_owning_two_that_may_not_be_combined_is_legal_and_listed_as_advice(project):
    project.pack(PAIR + "patch C { grants: B }\ncharacter Mira { options: A, C }")
    assert project.check("--strict") == []
    assert "A and B may not be combined" in run("show", "Mira").out


def test_a_creation_rule_shows_its_arithmetic_and_spares_the_experienced(project):
    project.pack("""
        attribute Vigor {}; attribute Wits {}
        formula Spent { value: sum(attribute, 2 * (this - 1)) }
        rule Budget { at creation: yes; holds: Spent <= 10; message: "spends {Spent} Character Points, has {5 + 5}" }
        ability Titan { requires: Vigor = 5 and Wits = 5 }
        character Young { ratings: {Vigor: 5; Wits: 3} }
        character Old { ratings: {Vigor: 5; Wits: 5}; options: Titan; experienced: yes }
    """)
    assert project.only("illegal-character")["message"] == "Young breaks Budget: spends 12 Character Points, has 10"


def test_the_solver_sees_through_formulas_and_tables(project):
    rules = (
        RULES
        + """
        table Bonus { gives: number; rows: {1..3: 0; 4: 1; 5: 3} }
        formula Speed { value: Bonus(Dexterity) * Dodge + round up(count(advantage) / 2) }
        ability Fast { requires: Speed >= %d }
    """
    )
    assert (project.pack(rules % 16).codes(), project.pack(rules % 17).codes()) == ([], ["unobtainable"])


@pytest.mark.parametrize(("price", "codes"), [(400_000, []), (700_000, ["unobtainable"]), (10**12, ["unprovable"])])
def test_sums_of_large_numbers(project, price, codes):
    rules = f"""
        kind gear is option {{ price: number }}
        gear Ship {{ price: {price} }}; gear Crew {{ price: 500000 }}
        ability Captain {{ requires: Ship and Crew }}
        rule Budget {{ holds: max(0, sum(gear, price) - 100) <= 1000000 }}
    """
    assert project.pack(rules).codes() == codes


@pytest.mark.parametrize(
    "clash",
    ["ability A { requires: X; excludes: X }; ability X {}", "ability A { requires: X }; ability X { excludes: A }"],
)
def test_an_exclusion_is_blamed_once_though_a_dependant_meets_it_too(project, clash):
    found = project.pack(clash + "\nability C { requires: A and X }").only("requires-excluded")
    assert (found["entry"], blocks(found)) == ("t.ability.a", ["a", "c"])


def test_a_clash_of_its_own_is_reported_though_the_option_also_needs_one_that_is_impossible(project):
    found = project.pack(
        RULES + "ability A { requires: Agile and Dexterity = 1 }\nability B { requires: A and Human and Elf }"
    ).check()
    assert [(one["code"], one["entry"]) for one in found] == [
        ("unobtainable", "t.ability.a"),
        ("unobtainable", "t.ability.b"),
    ]


@pytest.mark.parametrize("cap", [0, 1, 2])
def test_a_cap_on_options_that_play_no_part_forbids_nothing(project, cap):
    """The first way in is closed by a rule, so that only a solver finds the second."""
    project.pack(f"""
        advantage P {{}}; advantage Q {{}}; advantage R {{}}; advantage S {{}}
        rule Cap {{ holds: count(advantage) <= {cap} }}
        ability A {{}}; ability B {{}}
        ability Goal {{ requires: A or B }}
        rule Apart {{ holds: not (A and Goal) }}
    """)
    blocked = {id for one in project.check() for id in blocks(one)}
    assert blocked == (set() if cap else set("pqrs"))


@pytest.mark.parametrize(
    ("rating", "codes"), [(0, ["illegal-character"]), (1, []), (5, []), (6, ["illegal-character"])]
)
def test_a_characters_rating_must_be_in_range(project, rating, codes):
    assert project.pack(f"attribute Vigor {{}}\ncharacter Mira {{ ratings: {{Vigor: {rating}}} }}").codes() == codes


@pytest.mark.parametrize(("options", "entry"), [("", "t.rule.apart"), ("ability Dance {}", "t.ability.dance")])
def test_it_is_an_error_not_to_know_whether_any_character_is_legal(project, options, entry):
    guests = "".join(f"attribute Guest {n} {{}}\n" for n in range(6))
    seats = "".join(f"weapon Seat {n} {{ price: {n} }}\n" for n in range(1, 6))
    rule = "rule Apart { for each: weapon; holds: count(attribute where this = it.price) <= 1 }\n"
    found = project.pack(guests + seats + rule + options).check("--effort", 1)
    assert [(one["code"], one["entry"]) for one in found] == [("undecided", entry)]


def test_why_gives_a_lean_character_where_it_cannot_prove_one_the_leanest(project):
    spells = "".join(f"ability S{number} {{ element: fire }}\n" for number in range(60))
    ways = "ability A {}\nability B {}\nability C {}\nability D {}\n"
    master = "ability Master { requires: count(ability where element = fire) >= 12 and (A and B and C or D) }"
    project.pack(spells + ways + master)
    assert len(run("why", "Master", "--effort", 2000, "--format", "json").json["character"]["options"]) == 14


def test_why_finds_the_fewest_options_and_of_those_the_first_written(project):
    """Each pair of neighbours on a ring of seven needs one of the two, which four can cover and three cannot."""
    ring = "".join(f"ability R{n} {{}}\n" for n in range(7))
    pairs = " and ".join(f"(R{n} or R{(n + 1) % 7})" for n in range(7))
    project.pack(f"{ring}ability Goal {{ requires: {pairs} }}")
    steps = run("why", "Goal", "--format", "json").json["character"]["options"]
    assert sorted(step["id"].rpartition(".")[2] for step in steps) == ["goal", "r0", "r1", "r3", "r5"]


def test_each_of_many_options_that_need_a_solver_gets_its_own_verdict(project):
    """More than share one solver. The first side of each `or` is barred, and in every seventh the second too."""
    groups = [
        f"""
        ability A{n} {{}}; ability C{n} {{}}; ability B{n} {{ excludes: A{n}{"" if n % 7 else f", C{n}"} }}
        ability D{n} {{ requires: (A{n} or C{n}) and B{n} }}
        """
        for n in range(130)
    ]
    errors = [one["entry"] for one in project.pack("".join(groups)).check() if one["severity"] == "error"]
    assert errors == [f"t.ability.d{n}" for n in range(0, 130, 7)]
