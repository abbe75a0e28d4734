"""Verdicts and odds where two features meet."""

import re

import pytest

from harness import assert_closed, run
from rulewright.proofs.prover import Prover

KINDS = """
kind rank is rated 0..3 {}
kind craft is rated 0..3 { taught by: trick? }
kind trick is option { cost: number = 1; refines: trick? }
kind boat { oars: number?; needs: trick? }
"""
# No character in the Abbey can take Brawl, though nothing but a proof leaves it out.
ABBEY = """
trick Vow {}
trick Brawl { cost: 4; excludes: Vow }
setting Abbey {}
rule Sworn { settings: Abbey; holds: Vow }
"""
WRESTLE = "trick Wrestle { cost: 2 }\npatch Brawl { fallback: Wrestle }\n"


def write(project, rules):
    return project.pack(rules, game=KINDS)


def blocked(project, rules):
    """The options that nobody can take. Any error that blocks nothing, such as `undecided`, fails the test."""
    errors = [found for found in write(project, rules).check() if found["severity"] == "error"]
    assert all(found["blocks"] for found in errors), errors
    return {id.rpartition(".")[2] for found in errors for id in found["blocks"]}


def is_obtainable(project, rules, requires, cost=1):
    return "goal" not in blocked(project, f"{rules}\ntrick Goal {{ cost: {cost}; requires: {requires} }}")


def drills(count, costs=(1,)):
    return "".join(f"trick Drill {n} {{ cost: {costs[n % len(costs)]} }}\n" for n in range(count))


def views_proved(*arguments):
    return int(re.search(r"(\d+) views?\)", run("check", *arguments).out)[1])


@pytest.mark.parametrize(
    ("between", "requires"),
    [
        ("trick Headlock { refines: Brawl }", "Headlock"),
        ("boat Raider { needs: Brawl }", "count(boat) >= 1"),
        ("boat Raider { needs: Brawl; oars: 8 }", "Raider.oars = 8"),
        ("craft Boxing { taught by: Brawl }", "Boxing >= 1"),
        ("craft Boxing { taught by: Brawl }\ntrick Flair { for each: craft }", "Flair"),
        ("trick Feud { refines: Brawl; grants: Scar }\ntrick Scar { requires: no }", "Scar"),
        ("trick One { refines: Brawl }\ntrick Two { requires: One }\ntrick Three { refines: Two }", "Three"),
        ("", "Brawl.cost = 4"),
    ],
)
def test_what_needs_what_a_proof_takes_away_goes_too(project, between, requires):
    write(project, f"{ABBEY}{between}\ntrick Champion {{ requires: {requires} }}")
    assert project.names("abbey", kind="trick") == ["Vow"]
    assert_closed(project.bundle("abbey"))


def test_why_follows_a_loss_through_every_round(project):
    write(project, ABBEY + "trick Headlock { refines: Brawl }\ntrick Champion { requires: Headlock }")
    steps = re.findall(r"  (.*?)  \(main", run("why", "Champion", "--setting", "Abbey").out)
    assert steps[:2] == ["Champion requires Headlock", "Headlock has Brawl as its refines"]
    assert sorted(steps[2:]) == ["Brawl excludes Vow", "the rule Sworn: Vow"]


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("trick Champion { settings: Abbey; requires: Headlock }", "unavailable-in-setting"),
        ("rule Tough { settings: Abbey; holds: Headlock }", "no-legal-character"),
        ("character Odo { setting: Abbey; options: Vow, Headlock }", "illegal-character"),
        ("check Kept { applies to: each setting; holds: Headlock }", "check-failed"),
    ],
)
def test_the_checks_see_a_view_as_it_is_at_last(project, rules, code):
    assert write(project, ABBEY + "trick Headlock { refines: Brawl }\n" + rules).codes() == [code]


def test_an_option_is_not_saved_by_a_setting_that_loses_it_in_a_later_round(project):
    rules = """
        boat Raider { needs: Brawl }
        trick Viking { requires: count(boat) >= 1 }
        rule Peace { holds: not Viking }
        patch Abbey { exclude: Peace }
    """
    assert blocked(project, ABBEY + rules) == {"viking"}


def test_what_is_out_stays_out(project):
    """Once Raider is gone a character could take Swim, but the first proof has removed it by then."""
    write(project, ABBEY + "boat Raider { needs: Brawl }\ntrick Swim { requires: count(boat) = 0 or Brawl }")
    assert project.names("abbey", kind="trick") == ["Vow"]


def test_an_option_that_only_a_setting_allows_stays_in_all(project):
    write(project, "trick Fly {}\nrule Gravity { holds: not Fly }\nsetting Dream { exclude: Gravity }\nsetting Day {}")
    assert project.check("--strict") == []
    assert [project.names(view, kind="trick") for view in ("all", "dream", "day")] == [["Fly"], ["Fly"], []]


def test_an_option_falls_with_one_that_is_lost_by_proof_despite_a_fallback(project):
    write(project, ABBEY + WRESTLE + "trick Champion { requires: Brawl }\ntrick Headlock { refines: Brawl }")
    assert project.names("abbey", kind="trick") == ["Vow", "Wrestle", "Headlock"]
    assert project.entry("trick.headlock", "abbey")["fields"]["refines"] == "t.trick.wrestle"


@pytest.mark.parametrize(
    ("requires", "expected"),
    [
        ("lowest(trick, cost) <= 2 and not Cheap and not Dear", True),  # the option itself is among them
        ("lowest(trick, cost) <= 1 and not Cheap", False),
        ("lowest(trick, cost) >= 7", True),  # but is not among the earlier ones
        ("lowest(trick, cost) >= 8", False),
        ("lowest(trick, cost) >= 7 and Cheap", False),
        ("lowest(trick, cost) >= 0 and count(trick) <= 1", True),  # of nothing it is 0
        ("lowest(trick, cost) >= 1 and count(trick) <= 1", False),
        ("lowest(trick, cost) = 7", True),  # at least 7 before it, and at most 7 in the end
        ("0 - lowest(trick, cost) <= -7", True),
        ("highest(trick, cost) <= 1", False),
        ("highest(trick, cost) <= 2", True),
        ("highest(trick, cost) >= 2 and not Dear", False),
        ("highest(trick, cost) >= 7", True),
    ],
)
def test_bounds_on_lowest_and_highest(project, requires, expected):
    assert is_obtainable(project, "trick Cheap { cost: 1 }\ntrick Dear { cost: 7 }", requires, cost=2) == expected


def test_why_stays_lean_under_a_rule_on_lowest_and_highest(project):
    write(
        project,
        drills(4, costs=(1, 3, 4, 5))
        + """
        trick Goal { cost: 2; requires: lowest(trick, cost) <= 1 }
        rule Spread { holds: highest(trick, cost) - lowest(trick, cost) <= 3 }
    """,
    )
    steps = run("why", "Goal", "--format", "json").json["character"]["options"]
    assert {step["id"] for step in steps} == {"t.trick.goal", "t.trick.drill-0"}


def test_two_options_that_must_each_come_before_the_other_are_not_had_together(project):
    rules = """
        trick Dear { cost: 7 }
        trick Left { requires: lowest(trick, cost) >= 7 }
        trick Right { requires: lowest(trick, cost) >= 7 }
        trick Both { requires: Left and Right }
        character Odo { options: Left, Dear }
        character Una { options: Dear, Left, Right; expect: illegal }
    """
    assert blocked(project, rules) == {"both"}


@pytest.mark.parametrize(
    ("fallback", "left"),
    [("fallback: Skiff", ["Rower", "Any"]), ("fallback: Raft", []), ("fallback: Liner", []), ("", [])],
)
def test_a_field_of_what_is_out_comes_from_its_fallback_or_is_blank(project, fallback, left):
    rules = """
        boat Liner { oars: 2; tl: 3+; fallback: Skiff }
        boat Galley { oars: 40; tl: 3+; %s }
        boat Skiff { oars: 2 }
        boat Raft {}
        trick Drummer { requires: Galley.oars >= 40 }
        trick Rower { requires: Galley.oars >= 2 }
        trick Any { requires: Galley.oars <= 99 }
    """
    assert write(project, rules % fallback).names("tl-1", "--tl", 1, kind="trick") == left


def test_a_field_of_what_a_proof_takes_away_comes_from_its_fallback(project):
    write(
        project, ABBEY + WRESTLE + "trick Some { requires: Brawl.cost >= 2 }\ntrick Much { requires: Brawl.cost >= 4 }"
    )
    assert project.names("abbey", kind="trick") == ["Vow", "Wrestle", "Some"]


@pytest.mark.parametrize(
    "stand_in",
    [
        "inputs: {power: boat}; value: power.oars",
        "inputs: {power: number}; gives: flag; value: power >= 1",
    ],
)
def test_a_fallback_formula_must_take_and_give_the_same_types(project, stand_in):
    rules = f"""
        formula Range {{ tl: 3+; inputs: {{power: number}}; value: power * 2; fallback: Throw }}
        formula Throw {{ {stand_in} }}
        trick Snipe {{ requires: Range(2) >= 4 }}
    """
    assert write(project, rules).codes() == ["wrong-arguments"]


def test_a_formula_sees_what_is_out_as_blank_despite_a_fallback(project):
    rules = """
        trick Steer { tl: 3+; fallback: Row }
        trick Row {}
        formula Seaworthy { gives: flag; value: Steer }
        trick Direct { requires: Steer }
        trick Indirect { requires: Seaworthy }
    """
    assert write(project, rules).names("tl-1", "--tl", 1, kind="trick") == ["Row", "Direct"]


def test_a_fallback_formula_must_take_the_same_inputs(project):
    rules = """
        formula Range { tl: 3+; inputs: {power: number}; value: power * 2; fallback: Throw }
        formula Throw { %s value: 4 }
        trick Snipe { requires: Range(2) >= 4 }
    """
    assert write(project, rules % "").codes() == ["wrong-arguments"]
    assert write(project, rules % "inputs: {power: number};").names("tl-1", "--tl", 1, kind="trick") == ["Snipe"]


@pytest.mark.parametrize(
    ("requires", "expected"),
    [
        ("Guild.dues[Status] < 5", False),
        ("Guild.dues[Status] = 0", False),
        ("Guild.dues[Status] >= 0 and Status = 3", False),
        ("Guild.dues[Status] <= 5", True),
        ("Guild.dues[Status] + 1 = 1", True),
        ("not (Guild.dues[Status] >= 0)", True),
        ("Guild.dues[Status] != 5 and Status = 0", True),
    ],
)
def test_a_key_that_a_map_lacks(project, requires, expected):
    rules = "kind club { dues: map of number to number }\nclub Guild { dues: {1: 5; 2: 8} }\nrank Status {}"
    assert is_obtainable(project, rules, requires) == expected


@pytest.mark.parametrize(
    ("brew", "code"),
    [
        ("boat Raft {}", "check-failed"),
        ("patch Row { requires: Sail }", "requirement-cycle"),
        ("rule Landlubber { holds: not Row }", "unobtainable"),
    ],
)
def test_a_pack_gets_the_same_findings_alone_as_beside_the_one_it_needs(project, brew, code):
    base = """
        trick Row {}
        trick Sail { requires: Row }
        setting Coast {}
        check Dry { applies to: each setting; holds: count(boat) = 0 }
    """
    project.pack(base, at="t", game=KINDS).homebrew(brew, needs="../t")
    assert project.codes("t") == []
    assert project.codes("brew") == [code]
    assert project.check("t", "brew") == project.check("brew", "t") == project.check("brew")


ROWING = """
boat Skiff { oars: 1 }
formula Wind { value: 0 }
table Luck { gives: number; rows: {1..3: 0; 4: 1} }
roll Race { let: {die: d4}; outcomes: {win: die + Luck(die) + Skiff.oars + Wind >= 6} }
setting Calm {}
"""


def odds_of(bundle):
    return bundle["entries"]["t.roll.race"]["fields"]["odds"][0]["outcomes"]["win"]


@pytest.mark.parametrize(
    ("change", "chance"),
    [
        ("patch Skiff { in: Gale; oars: 3 }", "1/2"),
        ("patch Wind { in: Gale; value: 3 }", "3/4"),
        ("patch Luck { in: Gale; rows: {1..4: 4} }", "1"),
        ("patch Gale { exclude: Skiff }", "0"),
        ("patch Gale { exclude: Skiff }\npatch Skiff { fallback: Barge }\nboat Barge { oars: 4 }", "3/4"),
    ],
)
def test_each_view_of_one_build_has_its_own_odds(project, change, chance):
    write(project, f"{ROWING}setting Gale {{}}\nsetting Lull {{}}\n{change}")
    assert [odds_of(project.bundle(view)) for view in ("all", "calm", "gale", "lull")] == ["1/4", "1/4", chance, "1/4"]
    assert run("odds", "Race", "--setting", "Gale", "--format", "json").json == {"outcomes": {"win": chance}}


def test_each_pack_of_one_build_has_its_own_odds(project):
    project.pack(ROWING, at="t", game=KINDS).homebrew("patch Skiff { oars: 3 }")
    assert [odds_of(project.bundle(pack=pack)) for pack in ("t", "brew")] == ["1/4", "1/2"]


@pytest.mark.parametrize(
    ("requires", "expected"),
    [
        ("count(Row, Sail, Goal) >= 2", True),
        ("count(Row, Sail, Goal) >= 3", False),
        ("count(Goal) >= 1", False),
        ("count(Row, Goal) <= 1", True),
        ("count(Row, Goal) <= 1 and Row", False),
    ],
)
def test_an_option_in_its_own_count_never_helps_itself(project, requires, expected):
    assert is_obtainable(project, "trick Row {}\ntrick Sail {}", requires) == expected


@pytest.mark.parametrize(
    ("holds", "amount", "most"),
    [
        ("count(trick) <= 12", "count(trick)", 11),
        ("count(chosen trick) <= 12", "count(trick)", 11),
        ("count(trick) <= 4 * Status", "count(trick)", 11),
        ("sum(trick, cost) <= 40", "sum(trick, cost)", 39),
        ("sum(trick, cost) <= 25", "count(trick)", 11),
    ],
)
def test_a_cap_or_a_point_budget_is_decided(project, holds, amount, most):
    rules = drills(28, costs=(2, 3, 4)) + f"rank Status {{}}\nrule Limit {{ holds: {holds} }}\n"
    goals = f"trick Within {{ requires: {amount} >= {most} }}\ntrick Beyond {{ requires: {amount} >= {most + 2} }}"
    assert blocked(project, rules + goals) == {"beyond"}


@pytest.mark.parametrize(("price", "most"), [("Price(this)", 21), ("this * this", 20)])
def test_a_point_buy_with_rising_prices_is_decided(project, price, most):
    rules = (
        "".join(f"rank Gift {n} {{}}\n" for n in range(10))
        + f"""
        table Price {{ gives: number; rows: {{0: 0; 1: 1; 2: 3; 3: 9}} }}
        rule Points {{ holds: sum(rank, {price}) <= 40 }}
        trick Within {{ requires: sum(rank, this) >= {most} }}
        trick Beyond {{ requires: sum(rank, this) >= {most + 1} }}
    """
    )
    assert blocked(project, rules) == {"beyond"}


def test_slots_that_add_up_to_too_few_are_decided(project):
    rules = drills(30, costs=(1, 2, 3)) + "".join(
        f"rule Slots {cost} {{ holds: count(trick where cost = {cost}) <= 5 }}\n" for cost in (1, 2, 3)
    )
    assert [is_obtainable(project, rules, f"count(trick) >= {count}", cost=9) for count in (15, 16)] == [True, False]


def test_the_summary_counts_only_the_views_that_were_proved(project):
    rules = drills(28) + "setting Free {}\nsetting Strict {}\ntrick Goal { requires: count(trick) >= 12 }\n"
    write(project, rules + "rule Limit { settings: Strict; holds: count(trick) <= 12 }")
    assert (project.codes(), views_proved()) == ([], 3)
    assert (project.codes("--effort", 1), views_proved("--effort", 1)) == (["undecided"], 2)


@pytest.mark.parametrize(
    ("requires", "expected"),
    [
        ("Pay(Status).coins >= 9", True),
        ("Pay(Status).coins >= 10", False),
        ("Pay(Status).coins <= 3", False),  # blank in the first row
        ("Pay(Status).coins + Pay(Status).meals = 1", True),
        ("Pay(Status).horse", True),
        ("Pay(Status).horse and Status <= 2", False),
    ],
)
def test_a_tables_column_in_a_requirement(project, requires, expected):
    rules = """
        rank Status {}
        record wage { coins: number?; meals: number = 1; horse: flag = no }
        table Pay { gives: wage; rows: {0: {meals: 1}; 1..2: {coins: 4}; 3: {coins: 9; horse: yes}} }
    """
    assert is_obtainable(project, rules, requires) == expected


@pytest.mark.parametrize("relation", ["grants", "excludes", "supersedes"])
def test_it_in_a_relation_is_the_subject_even_beside_a_kind_with_a_like_name(project, relation):
    write(project, f"kind wit is option {{}}\ntrick Row {{}}\nwit Quip {{ for each: trick; {relation}: it }}")
    assert "t.trick.row" in str(project.entry("wit.quip-row")[relation])


@pytest.mark.parametrize(("oars", "codes"), [("4", []), ("", ["missing-field"]), ("5", ["out-of-range"])])
@pytest.mark.parametrize("place", ["", "in: Coast;"])
def test_a_members_field_that_is_read_from_its_subject_must_fit(project, place, oars, codes):
    rules = f"""
        kind licence is option {{ crew: number 1..4 }}
        boat Skiff {{ oars: 2 }}
        licence Pilot {{ for each: boat; crew: it.oars }}
        setting Coast {{}}
        patch Skiff {{ {place} oars: {oars} }}
    """
    assert write(project, rules).codes() == codes


@pytest.mark.parametrize(
    "rules",
    [
        "trick Curse { grants: Luck if not Luck }\ntrick Luck {}",
        "trick Curse { grants: Luck if not Doom }\ntrick Luck { grants: Doom }\ntrick Doom {}",
        "trick Curse { grants: Luck if count(trick) <= 1 }\ntrick Luck {}",
    ],
)
def test_grants_that_undo_each_other_make_a_character_illegal(project, rules):
    assert write(project, rules + "\ncharacter Odo { options: Curse }").codes() == ["illegal-character"]
    assert write(project, rules + "\ncharacter Odo { options: Curse, Luck }").codes() == []


@pytest.mark.parametrize("field", ["requires: {}Row{}", "grants: Row if {}Row{}"])
@pytest.mark.parametrize("brackets", [("(", ")"), ("min(1, ", ")")])
def test_runaway_brackets_are_refused(project, field, brackets):
    nested = field.format(*(bracket * 20_000 for bracket in brackets))
    assert write(project, f"trick Row {{}}\ntrick Sail {{ {nested} }}").codes() == ["too-large"]


@pytest.mark.parametrize("step", [1, -1])
def test_patches_of_one_rank_do_not_see_each_other(author, step):
    patches = ["patch Oar { length: 5 }", "patch Oar { reach: length + 1 }"][::step]
    author.says(
        "\n".join(["kind tool { length: number; reach: number }", "tool Oar { length: 1; reach: 1 }", *patches])
    )
    assert author.entry("tool.oar")["fields"] == {"length": 5, "reach": 2}


@pytest.mark.parametrize(("stated", "removed"), [("no and Row", "no"), ("no", "no"), ("no and Row", "Row and no")])
def test_a_patch_removes_a_no_wherever_it_stands(author, stated, removed):
    author.says(
        f"kind trick is option {{}}\ntrick Row {{}}\ntrick Sail {{ requires: {stated} }}\n"
        f"patch Sail {{ remove requires: {removed} }}"
    )
    assert author.check() == []


PATCHED_CHARACTER = """
trick Parry {}
trick Riposte { requires: Parry }
trick Lunge { requires: Parry }
setting Arena {}
character Duellist { setting: Arena; options: OPTIONS }
patch Duellist { in: Arena; EDIT options: Parry }
"""


def test_a_character_is_made_legal_by_a_patch_in_its_setting(project):
    assert write(project, PATCHED_CHARACTER.replace("OPTIONS", "Riposte").replace("EDIT", "add")).codes() == []
    assert run("sheet", "Duellist", "--format", "json").json["legal"]
    added = run("why", "Lunge", "--character", "Duellist", "--format", "json").json["additions"]
    assert [option["id"] for option in added["options"]] == ["t.trick.lunge"]


def test_a_character_is_made_illegal_by_a_patch_in_its_setting(project):
    rules = PATCHED_CHARACTER.replace("OPTIONS", "Parry, Riposte")
    write(project, rules.replace("EDIT options: Parry", "tags: old")).commit()
    assert write(project, rules.replace("EDIT", "remove")).codes() == ["illegal-character"]
    assert not run("sheet", "Duellist", "--format", "json").json["legal"]
    assert "Duellist is no longer a legal character" in run("diff", "--against", "HEAD").out


def test_a_rating_below_zero_does_not_put_its_entry_to_use(project):
    rules = """
    kind mood is rated -2..2 {}
    mood Temper { may not combine with: Calm }
    trick Calm { may not combine with: Temper }
    trick Serene { requires: Calm and Temper >= AT }
    """
    assert write(project, rules.replace("AT", "-1")).codes() == []
    assert write(project, rules.replace("AT", "1")).codes() == ["requires-uncombinable"]


KNOT = (
    "trick Parry {}\ntrick Riposte { requires: Parry }\nsetting Arena {}\npatch Parry { in: Arena; requires: Riposte }"
)


def test_a_knot_in_a_needed_pack_is_not_told_to_those_who_build_on_it(project):
    assert project.pack(KNOT, at="t", game=KINDS).codes("t") == ["lost-in-setting"]
    assert project.homebrew("trick Feint {}", needs="../t").codes("brew") == []


def test_an_option_that_only_a_rule_keeps_out_of_a_setting_is_no_knot(project):
    rules = ABBEY + "trick Stomp {}\npatch Stomp { in: Abbey; requires: Brawl }"
    assert write(project, rules).codes() == []


@pytest.mark.parametrize("name", ["Feint", "Riposte", "Parry", "Stuck"])
def test_why_answers_as_if_every_option_had_been_proved(project, monkeypatch, name):
    rules = """
    trick Feint {}; trick Parry { requires: Riposte or Feint }; trick Riposte { requires: Parry }
    trick Knot { requires: Feint and not Feint }; trick Stuck { requires: Knot }
    """
    write(project, rules)
    quick = run("why", name).out
    monkeypatch.setattr(Prover, "prove_for", lambda prover, ids, filter: prover.prove(filter))
    assert quick == run("why", name).out
    assert name in quick


@pytest.mark.parametrize(
    ("requires", "is_usable"),
    [
        ("Bonus(Might) >= 2", False),
        ("Might * Grit >= 4", False),
        ("(if Might >= 1 then 2 else 0) >= 1", False),
        ("(if Might >= 1 then 0 else 2) >= 1", True),
        ("Bonus(Might) = 0", True),
    ],
)
def test_a_pair_is_found_through_tables_products_and_branches(project, requires, is_usable):
    rules = f"""
    rank Might {{ may not combine with: Goal }}; rank Grit {{}}
    table Bonus {{ gives: number; rows: {{0..1: 0; 2+: 5}} }}
    trick Goal {{ requires: {requires}; may not combine with: Might }}
    """
    assert write(project, rules).codes() == ([] if is_usable else ["requires-uncombinable"])
