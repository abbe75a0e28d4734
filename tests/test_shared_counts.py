"""A count or sum over a whole kind, or a family's name, is worked out once for all who ask. That must not show."""

from random import Random

import pytest

from brute_force.generating import crowded_content, random_content
from brute_force.writing import files
from harness import run
from rulewright.formulas import evaluate, logic

FEATS = "kind feat is option { cost: number = 1; size: number = 0 }\nfeat Plain {}\n"


def stop_sharing(monkeypatch):
    monkeypatch.setattr(evaluate, "_stands_alone", lambda term, variables: False)
    monkeypatch.setattr(evaluate, "_FEW_NAMES", 1_000)
    monkeypatch.setattr(logic, "_FEW_SIDES", 1_000)


@pytest.mark.parametrize("draw", [random_content, crowded_content])
def test_sharing_changes_no_message(project, monkeypatch, draw):
    packs = []
    for seed in range(25):
        content = draw(Random(seed))
        project.write({f"{seed}/{path}": text for path, text in files(content).items()})
        packs.append(f"{seed}/{content.packs[-1]}")
    monkeypatch.setattr(evaluate, "_FEW_NAMES", 0)
    monkeypatch.setattr(logic, "_FEW_SIDES", 1)
    shared = [run("check", pack, "--format", "json", "--no-cache").json for pack in packs]
    stop_sharing(monkeypatch)
    assert [run("check", pack, "--format", "json", "--no-cache").json for pack in packs] == shared


@pytest.mark.parametrize(
    ("asked", "verdict"),
    [
        ("count(Focus) >= 11", "obtainable"),
        ("count(Focus) >= 12", "impossible"),
        ("count(Focus) = 3", "obtainable"),
        ("count(Focus) != 0 and count(Focus) < 2", "obtainable"),
        ("count(Focus) > 2 and not count(Focus) > 1", "impossible"),
        ("count(Focus) + count(Focus) >= 22", "obtainable"),
        ("count(Focus) + count(Focus) >= 23", "impossible"),
        ("count(Focus, Plain) >= 12", "obtainable"),
        ("13 <= count(Focus, Plain)", "impossible"),
        ("count(Mastery) >= 1", "impossible"),
    ],
)
def test_a_count_of_a_large_family_comes_to_the_same_in_bulk(project, monkeypatch, asked, verdict):
    text = "kind weapon {}\n" + "".join(f"weapon W{number} {{}}\n" for number in range(12))
    text += "feat Focus { for each: weapon }\npatch Focus (W3) { excludes: Focus (W4) }\n"
    project.pack(text + f"feat Mastery {{ for each: weapon; requires: {asked} }}\n", game=FEATS)
    commands = [(*words, "--format", "json", "--no-cache") for words in (["why", "Mastery (W5)"], ["check"])]
    in_bulk = [run(*command).json for command in commands]
    assert in_bulk[0]["verdict"] == verdict
    stop_sharing(monkeypatch)
    assert [run(*command).json for command in commands] == in_bulk


def test_a_mistake_in_a_sum_is_shown_wherever_it_is_written(project):
    asking = "requires: sum(feat, round down(cost / size)) >= 1"
    found = project.pack(f"feat A {{ {asking} }}\nfeat B {{ {asking} }}\n", game=FEATS).check()
    assert [(one["code"], one["line"]) for one in found] == [("division-by-zero", 1), ("division-by-zero", 2)]


def test_a_count_that_names_an_option_is_blamed_where_each_wrote_it(project):
    asking = "requires: sum(feat, if B then 1 else 0) >= 1"
    found = project.pack(f"feat A {{ {asking} }}\nfeat B {{ {asking} }}\n", game=FEATS).check()
    assert [one["line"] for one in found if one["code"] == "names-itself"] == [2]


def test_a_sum_follows_what_a_setting_patches(project):
    text = "setting S {}\npatch Plain { in: S; cost: 0 }\n"
    text += "".join(f"feat {name} {{ cost: 0; requires: sum(feat, cost) >= 1 }}\n" for name in "AB")
    project.pack(text, game=FEATS)
    for name in "AB":
        assert run("why", name, "--format", "json").json["verdict"] == "obtainable"
        assert run("why", name, "--setting", "S", "--format", "json").json["verdict"] != "obtainable"


@pytest.mark.parametrize(("asked", "in_the_setting"), [("Focus", "obtainable"), ("count(Focus) >= 2", "left out")])
def test_a_family_that_needs_a_family_follows_what_a_setting_leaves_of_it(project, asked, in_the_setting):
    text = "kind weapon { size: number }\n" + "".join(f"weapon W{size} {{ size: {size} }}\n" for size in range(12))
    text += f"feat Focus {{ for each: weapon }}\nfeat Mastery {{ for each: weapon; requires: {asked} }}\n"
    project.pack(text + "setting S { exclude: weapon where size > 0 }\n", game=FEATS)
    assert run("why", "Mastery (W0)", "--format", "json").json["verdict"] == "obtainable"
    assert run("why", "Mastery (W0)", "--setting", "S", "--format", "json").json["verdict"] == in_the_setting


def test_two_families_that_need_the_same_one_are_each_blamed_where_they_name_it(project):
    text = "kind weapon {}\n" + "".join(f"weapon W{number} {{}}\n" for number in range(12))
    for name in "AB":
        text += f"feat {name} {{ for each: weapon; requires: Focus; excludes: Focus }}\n"
    found = project.pack(text + "feat Focus { for each: weapon }\n", game=FEATS).check()
    assert {one["line"] for one in found if one["severity"] == "error"} == {14, 15}


def test_a_later_member_of_a_family_that_needs_itself_is_seen_to_name_itself(project):
    text = "kind weapon {}\n" + "".join(f"weapon W{number} {{}}\n" for number in range(12))
    project.pack(text + "feat Focus { for each: weapon }\npatch Focus (W7) { requires: Focus and no }\n", game=FEATS)
    assert project.codes() == ["names-itself"]


@pytest.mark.parametrize(("least", "verdict"), [(6, "obtainable"), (7, "impossible")])
def test_a_sum_that_calls_a_formula_is_shared_too(project, monkeypatch, least, verdict):
    text = "formula Price { inputs: {of: feat}; value: of.cost * 2 }\nfeat Dear { cost: 2 }\n"
    text += "".join(f"feat {name} {{ cost: 0; requires: sum(feat, Price(this)) >= {least} }}\n" for name in "AB")
    project.pack(text, game=FEATS)
    commands = [(*words, "--format", "json", "--no-cache") for words in (["why", "B"], ["check"])]
    shared = [run(*command).json for command in commands]
    assert shared[0]["verdict"] == verdict
    stop_sharing(monkeypatch)
    assert [run(*command).json for command in commands] == shared


@pytest.mark.parametrize(("inner", "codes"), [(19, []), (20, ["too-large"])])
def test_the_formulas_around_a_shared_sum_count_towards_the_depth_of_those_inside_it(project, inner, codes):
    text = "".join(f"formula Outer {number} {{ value: Outer {number + 1} }}\n" for number in range(19))
    text += "formula Outer 19 { value: sum(feat, Inner 0) }\n"
    text += "".join(f"formula Inner {number} {{ value: Inner {number + 1} }}\n" for number in range(inner))
    text += f"formula Inner {inner} {{ value: 1 }}\nfeat A {{ requires: Outer 0 >= 1 }}\n"
    assert project.pack(text, game=FEATS).codes() == codes
