"""Which sites get a builder, and what its data holds."""

import json

import pytest

from harness import ROOT, snapshot
from rulewright.bundle.builder import selections
from rulewright.compile import compile_packs
from rulewright.tools.building import plan_site

RULES = """
attribute Vigor {}; skill Dodge {}; advantage Brave {}; weapon Axe {}
ancestry Elf { grants: Brave }
"""


def data(project, setting="all"):
    return json.loads(project.read(f"build/site/site_builder/settings/{setting}.js").partition(" = ")[2][:-2])


def steps(project, *arguments):
    project.build(*arguments)
    return [step["key"] for step in data(project)["steps"] if step["is_main"]]


@pytest.mark.parametrize(("rules", "manifest"), [(RULES, "builder: no"), ("weapon Axe {}", "")])
def test_a_site_has_none_if_it_is_switched_off_or_there_is_nothing_to_choose(project, rules, manifest):
    project.pack(rules + "\ncharacter Hero {}", manifest=manifest).build()
    files = snapshot(project.folder / "build/site")
    assert [name for name, text in files.items() if b"site_builder" in name.encode() + text] == []


def test_vaesen_has_none():
    site = plan_site(compile_packs([str(ROOT / "content/vaesen")], checked=False).games, None, None, gm=False)
    assert "index.html" in site
    assert "site_builder/index.html" not in site


def test_a_homebrew_can_switch_it_on_again(project):
    project.pack(RULES, at="t", manifest="builder: no").homebrew(needs="../t", manifest="builder: yes")
    assert steps(project, "brew") == ["ancestry", "attribute", "skill", "advantage"]


def test_a_pack_orders_the_steps_and_a_homebrew_adds_its_own(project):
    project.pack(RULES, at="t", manifest="builder: {order: [skill, ancestry, weapon]}")
    project.homebrew("kind oath is option {}\noath Silence {}", needs="../t")
    assert steps(project, "brew") == ["skill", "ancestry", "oath", "_gear"]


def test_an_order_that_names_no_kind_is_a_mistake(project):
    found = project.pack(RULES, manifest="builder: {order: [skil]}").check()
    assert [project.marked(one) for one in found] == ["skil"]


def test_a_setting_holds_nothing_that_it_leaves_out_or_that_is_secret(project):
    more = """
        advantage Zyxcursed { secret: yes; excludes: Brave }
        advantage Zyxwired { excludes: Brave; may not combine with: Elf }
        skill Zyxhacking {}; weapon Zyxlaser { skill: Zyxhacking }
        ability Effort { for each: skill; skill: it }
        character Hero { gear: Axe }
        rule Few { for each: skill; holds: count(ability where skill = it) <= it + count(Zyxwired) }
        formula Zyxspare { secret: yes; inputs: {of: skill}; value: 9 - of }
        formula Spare { inputs: {of: skill}; value: 9 - of }
        rule Thrift { at creation: yes; for each: skill; holds: Spare(it) >= 0 }
        rule Zyxthrift { secret: yes; at creation: yes; holds: Zyxspare(Dodge) >= 0 }
        setting Old { exclude: Zyxwired, Zyxhacking, Zyxlaser }
    """
    project.pack(RULES + more).build()
    assert "t.advantage.zyxwired" in data(project)["cards"]
    assert "zyxcursed" not in json.dumps(data(project)).lower()
    assert "zyx" not in json.dumps(data(project, "old")).lower()


UNITS = {
    "count(chosen ability) <= 2": ["ability", "abilities"],
    "2 >= count(Brave)": ["advantage", "advantages"],
    "count(advantage) + count(ancestry) <= 1": ["choice", "choices"],
    "sum(skill, this) <= 4": ["point", "points"],
    "Ranks Spent <= Free Ranks + 1": ["Ranks", "Ranks"],
    "Ranks Spent <= 4": None,
}


def test_a_meter_says_what_it_counts(project):
    rules = "".join(f"rule R{at} {{ at creation: yes; holds: {holds} }}\n" for at, holds in enumerate(UNITS))
    formulas = "formula Ranks Spent { value: Dodge }\nformula Free Ranks { value: Vigor }\nability Spark {}\n"
    project.pack(RULES + formulas + rules).build()
    assert [rule["meters"][0]["unit"] for rule in data(project)["rules"]] == list(UNITS.values())


def test_the_index_of_a_field_changes_nothing_in_it(project, monkeypatch):
    kinds = """
        kind art is rated 0..3 {}
        kind trick is option { art: art?; helps: list of art; also: map of art to number; level: number = 1 }
        kind tool { art: art? }
    """
    rules = """
        art Fire {}; art Ice { fallback: Fire }; art Wind {}; art Stone {}
        trick Spark { art: Fire; helps: Ice, Wind; tags: Quick }; trick Blaze { art: Fire; level: 2; also: {Wind: 1} }
        trick Frost { art: Ice; tags: quick, cold }; trick Gust { art: Wind; helps: Fire }; trick Bluff {}
        tool Torch { art: Fire }; tool Fan { art: Wind }
        rule Own { for each: art; holds: count(trick where art = it and level >= 1) <= it + 1 }
        rule Help { at creation: yes; for each: art; holds: sum(trick where helps has it, level) <= 2 }
        rule Also { at creation: yes; for each: art; holds: count(trick where also has it) <= 1 }
        rule Pace { at creation: yes; holds: count(trick where tags has QUICK) <= 1 }
        rule Kit { at creation: yes; for each: art; holds: count(carried tool where art = it) <= it }
        setting Desert { exclude: Ice }
        patch Gust { in: Desert; art: Stone }
    """
    project.pack(rules, game=kinds)
    written = []
    for few in (0, 1_000):
        monkeypatch.setattr(selections, "_FEW_GROUPS", few)
        project.build("--no-cache")
        written.append([data(project), data(project, "desert")])
    assert written[0] == written[1]
    assert len({rule["id"] for rule in written[0][0]["rules"]}) == 5
