import pytest

from harness import assert_closed, run

ARMOURY = """
weapon Club {}
weapon Musket { tl: 3..4 }
weapon Laser { tl: 9 }
weapon Relic { optional: yes }
weapon Crown Blade { settings: Crown }
setting Crown { tl: 3 }
setting Heir { extends: Crown; include: Relic, Laser }
setting Peace { extends: Heir; exclude: weapon, Laser; include: Club, Laser }
setting Anywhen {}
"""


@pytest.mark.parametrize(
    ("view", "arguments", "names"),
    [
        ("all", [], ["Club", "Musket", "Laser", "Relic", "Crown Blade"]),
        ("tl-3", ["--tl", "3"], ["Club", "Musket", "Relic"]),
        ("tl-0-2", ["--tl", "0..2"], ["Club", "Relic"]),
        ("crown", [], ["Club", "Musket", "Crown Blade"]),
        ("heir", [], ["Club", "Musket", "Laser", "Relic", "Crown Blade"]),
        ("peace", [], ["Club"]),
        ("anywhen", [], ["Club", "Musket", "Laser"]),
        ("crown-tl-9", ["--setting", "Crown", "--tl", "9"], ["Club", "Laser", "Crown Blade"]),
    ],
)
def test_what_each_view_takes_in(project, view, arguments, names):
    assert project.pack(ARMOURY).names(view, *arguments) == names
    assert_closed(project.bundle(view, *arguments))


def test_a_view_says_what_it_is_and_why_things_are_left_out(project):
    bundle = project.pack(ARMOURY).bundle("heir")
    assert (bundle["format"], bundle["packs"], bundle["view"]) == (
        1,
        [{"id": "t", "version": "0.0.0"}],
        {"setting": "t.setting.heir", "tl": [3]},
    )
    assert project.bundle("crown")["left_out"]["t.weapon.laser"] == "TL 9, and this view is TL 3"


def test_single_references_cascade_and_lists_just_lose(project):
    bundle = project.pack("""
        skill Arcana {}
        ability Mage { skill: Arcana }
        ability Archmage { requires: Mage }
        ability Scholar { requires: Mage or Read; excludes: Archmage; summary: "Not a [[Mage]]." }
        ability Read { grants: Mage if Arcana >= 1 }
        setting Mundane { exclude: Arcana }
    """).bundle("mundane")
    assert_closed(bundle)
    assert (
        bundle["left_out"]["t.ability.archmage"]
        == "Archmage requires Mage; Mage has Arcana as its skill; Mundane excludes Arcana"
    )
    assert bundle["entries"]["t.ability.scholar"]["requires"] == {"has": "t.ability.read"}


def test_a_fallback_carries_what_hung_on_the_missing_entry(project):
    project.pack("""
        skill Archery { tl: 0..3; fallback: Marksmanship }
        skill Marksmanship { tl: 3..8 }
        weapon Bow { skill: Archery }
        ability Volley { skill: Archery; requires: Archery >= 2 }
        ability Effort { for each: skill; skill: it }
    """)
    entries = project.bundle("tl-5", "--tl", "5")["entries"]
    assert [entry["name"] for entry in entries.values()] == ["Marksmanship", "Bow", "Volley", "Effort (Marksmanship)"]
    assert (
        entries["t.weapon.bow"]["fields"]["skill"]
        == entries["t.ability.volley"]["requires"]["compare"]["left"]["rating"]
        == "t.skill.marksmanship"
    )
    assert project.names("tl-9", "--tl", "9") == []


def test_patches_apply_in_order_and_only_where_they_say(project):
    project.pack(
        (
            "weapon Rapier { price: 8; traits: thin }\nability A {}\nability B { requires: "
            "A }\nability C {}\npatch Rapier { price: 7 }"
        ),
        at="t",
    ).homebrew("""
        patch kind weapon { weight: number = 2 }
        setting Crown {}
        setting Heir { extends: Crown }
        patch Rapier { in: Heir; price: 5; remove traits: thin }
        patch Rapier { in: Crown; price: 9; add traits: Concealed; weight: 1 }
        patch Rapier { price: 6 }
        patch B { add requires: C }
    """)
    views = [project.bundle(view, pack="brew")["entries"] for view in ("all", "crown", "heir")]
    assert [tuple(entries["t.weapon.rapier"]["fields"].values())[1:] for entries in views] == [
        (6, ["thin"], 2),
        (9, ["thin", "Concealed"], 1),
        (5, ["Concealed"], 1),
    ]
    assert views[0]["t.ability.b"]["requires"] == {"all": [{"has": "t.ability.a"}, {"has": "t.ability.c"}]}
    assert project.entry("weapon.rapier")["fields"]["price"] == 7


def test_sibling_packs_that_disagree_are_settled_by_the_pack_that_needs_both(project):
    project.pack("weapon Rapier {}", at="t").homebrew("patch Rapier { price: 2 }", id="a").homebrew(
        "patch Rapier { price: 3 }", id="b"
    )
    assert project.homebrew(id="c", needs="a, b").codes() == ["patch-conflict"]
    assert project.homebrew("patch Rapier { price: 4 }", id="c", needs="a, b").codes() == []


def test_a_packs_default_settings_keep_its_entries_out_of_others(project):
    project.pack("setting Old {}", at="t").homebrew(
        "setting New { extends: Old }\nweapon Pike {}", manifest="settings: [New]"
    )
    assert project.names("new", "brew", "t", pack="brew") == ["Pike"]
    assert project.names("old", "--setting", "Old", pack="brew") == []


def test_build_writes_the_packs_own_settings_or_else_those_it_sees(project):
    project.pack("setting Old {}", at="t").homebrew("setting New {}", id="a").homebrew(id="b").build("--only", "bundle")
    assert sorted(
        path.parent.relative_to(project.folder / "build").as_posix() for path in project.folder.rglob("bundle.json")
    ) == ["a/all", "a/new", "b/all", "b/old", "t/all", "t/old"]


def test_only_the_root_of_a_misplacement_is_reported(project):
    found = project.pack("""
        skill Arcana {}
        ability Mage { skill: Arcana; settings: Mundane }
        ability Archmage { requires: Mage; settings: Mundane }
        ability Effort { for each: skill; skill: it; settings: Mundane }
        skill Dodge {}
        setting Mundane { exclude: Arcana }
    """).only("unavailable-in-setting")
    assert (found["entry"], found["blocks"]) == ("t.ability.mage", [])
    assert "Mundane excludes Arcana" in [link["message"] for link in found["related"]]


def test_a_tech_level_without_a_legal_character_is_skipped(project):
    assert (
        project.pack("ancestry Human { tl: 3+ }\nability A { tl: 0+ }\nrule One { holds: count(ancestry) = 1 }").check()
        == []
    )


def test_a_member_beats_its_family_in_settings_and_in_patches(project):
    project.pack("""
        skill A {}; skill B {}
        ability F { for each: skill }
        setting S { exclude: F; include: "F (B)" }
        patch "F (B)" { page: 3 }
        patch F { page: 2 }
    """)
    assert project.names("s", kind="ability") == ["F (B)"]
    assert [project.entry(f"ability.f-{skill}")["page"] for skill in "ab"] == [2, 3]


def test_a_fallback_is_not_counted_twice(project):
    project.pack(
        "ability Old { fallback: New }\nability New {}\nability X { requires: "
        "count(Old, New) >= 2 }\nsetting S { exclude: Old }"
    )
    assert project.names("s") == ["New"]


def test_patches_that_take_something_away(project):
    project.pack("""
        weapon W { price: 5; tl: 3 }
        ability A { excludes: B }; ability B { excludes: A }; ability C { excludes: A }
        patch W { price: }
        patch A { remove excludes: B, C }
    """)
    assert (project.check(), project.entry("weapon.w")["fields"]["price"], project.entry("ability.a")["excludes"]) == (
        [],
        1,
        [],
    )
    assert project.write({"z.rules": "patch W { remove tl: 3 }"}).codes() == ["out-of-range"]


@pytest.mark.parametrize("remover", ["patch A { remove excludes: B }", "patch B { remove excludes: A }"])
def test_an_exclusion_that_one_side_states_is_removed_from_either(project, remover):
    project.pack("ability A { excludes: B }\nability B {}\nability Both { requires: A and B }\n" + remover)
    assert project.check() == []


def test_a_fallback_does_not_stand_in_in_a_relation(project):
    project.pack("""
        ability Old { tl: 3; fallback: New }
        ability New {}
        ability Rival { excludes: Old; supersedes: Old }
        ability Giver { grants: Old }
    """)
    entries = project.bundle("tl-1", "--tl", "1")["entries"]
    rival, giver = entries["t.ability.rival"], entries["t.ability.giver"]
    assert (rival["excludes"], rival["supersedes"], giver["grants"]) == ([], [], [])


def test_each_pack_of_a_run_has_its_own_lint(project):
    pair = "ability A { may not combine with: B }\nability B {}"
    project.pack(pair, at="a", id="a", manifest="lint: {one-sided: off}").pack(pair, at="b", id="b")
    project.pack(pair, at="c", id="c", manifest="lint: {one-sided: error}")
    assert [(one["file"], one["severity"]) for one in project.check()] == [
        ("b/main.rules", "warning"),
        ("c/main.rules", "error"),
    ]


@pytest.mark.parametrize(("level", "severities"), [("off", []), ("warning", ["warning"]), ("error", ["error"])])
def test_lint_takes_the_name_of_a_warning_check(project, level, severities):
    project.pack("check Armed { holds: count(weapon) >= 1; severity: warning }", manifest=f"lint: {{Armed: {level}}}")
    assert [one["severity"] for one in project.check()] == severities


def test_a_one_way_relation_is_removed_only_from_the_entry_that_is_patched(project):
    project.pack("ability A { grants: B }\nability B { grants: A }\npatch A { remove grants: B }")
    assert [[grant["id"] for grant in project.entry(f"ability.{id}")["grants"]] for id in "ab"] == [[], ["t.ability.a"]]


def test_a_patch_keeps_tech_levels_sorted_and_other_lists_as_written(project):
    project.pack("""
        kind bow { ranges: list of number }
        bow Longbow { tl: 3; ranges: 30, 10 }
        patch Longbow { add tl: 1; add ranges: 20 }
    """)
    bow = project.entry("bow.longbow")
    assert (bow["tl"], bow["fields"]["ranges"]) == ([1, 3], [30, 10, 20])


def test_a_mistake_in_one_selection_of_a_setting_does_not_hide_the_next(project):
    project.pack("""
        weapon Stick { price: 0 }
        setting S { exclude: weapon where round(1 / price) = 1, weapon where round(2 / price) = 1 }
    """)
    assert project.codes() == ["division-by-zero", "division-by-zero"]


def test_reasons_name_the_setting_that_was_asked_for_and_what_a_character_lacks(project):
    left_out = project.pack("""
        ability Flight { optional: yes }
        character Icarus { options: Flight }
        setting Old {}
        setting Young { extends: Old }
    """).bundle("young")["left_out"]
    assert left_out["t.ability.flight"] == "optional, and Young does not include it"
    assert left_out["t.character.icarus"].startswith("Icarus has Flight; ")


def test_only_settings_may_not_extend_each_other(project):
    project.pack("kind road { extends: road? }\nroad North { extends: South }\nroad South { extends: North }")
    assert project.check() == []


def test_a_fallback_that_is_out_itself_stands_in_for_nothing(project):
    bundle = project.pack("""
        ability Crawl {}
        ability Walk { tl: 3; fallback: Crawl }
        ability Run { tl: 4; fallback: Walk }
        ability Race { requires: Run }
    """).bundle("tl-1", "--tl", "1")
    assert bundle["left_out"]["t.ability.race"] == "Race requires Run; Run is TL 4, and this view is TL 1"


def test_a_settings_patch_may_give_a_fallback_to_what_it_leaves_out(project):
    rules = "ability A { requires: C }; ability B {}; ability C {}; setting S { exclude: C }"
    assert project.pack(rules + "\npatch C { in: S; fallback: B }").codes() == []
    assert project.names("s") == ["A", "B"]


def test_a_homebrews_setting_is_warned_of_the_knot_that_it_closes(project):
    rules = "ability A {}; ability B { requires: A }; ability C {}; setting S {}"
    project.pack(rules + "\npatch A { in: S; requires: B or C }", at="t")
    project.homebrew("setting Narrow { extends: S; exclude: C }", needs="../t")
    assert project.codes("t", "brew") == project.codes("brew") == ["lost-in-setting"]


@pytest.mark.parametrize(
    ("rules", "edit"),
    [
        ("feat A { excludes: feat where cost = 2 }; feat B { requires: A }; patch B { in: S; cost: 2 }", "2"),
        ("feat A {}; feat B { requires: G }; boon G { after: A }; patch G { in: S; after: B }", "B"),
        (
            "feat A { requires: B }; feat B { requires: A }; feat G { grants: A }; patch G { in: S; remove grants: A }",
            "A",
        ),
    ],
)
def test_a_patch_that_makes_a_knot_from_afar_is_pointed_at(project, rules, edit):
    kinds = "kind feat is option { cost: number? }; kind boon is option { after: option; requires: it.after }"
    project.pack(f"setting S {{}}\n{rules}", game=kinds)
    assert [project.marked(one) for one in project.check() if one["code"] == "lost-in-setting"] == [edit]


def test_a_knot_that_a_setting_closes_without_its_patches_is_not_laid_at_them(project):
    rules = "ability A { requires: B or C }; ability B { requires: A }; ability C {}; setting S { exclude: C }"
    assert project.pack(rules + "\npatch A { in: S; tags: rare }").codes() == ["unusable-branch"]


def test_a_build_says_that_nobody_is_legal_at_the_level_asked_for(project):
    project.pack("ability A { tl: 0..3 }; ability B {}; rule R { holds: A }")
    assert "note: no character is legal in TL 5" in run("build", "--tl", "5").out
    assert "note" not in run("build", "--tl", "3", "--out", "other").out


def test_a_build_names_what_cannot_be_used_at_the_level_asked_for(project):
    project.pack("""
        ability B { may not combine with: C }; ability C { may not combine with: B }; ability D { tl: 0..3 }
        ability A { requires: B and (C or D); settings: S }; setting S { tl: 0..5 }
    """)
    assert "note: A cannot be used in S at TL 5" in run("build", "--setting", "S", "--tl", "5").out
    assert "note" not in run("build", "--setting", "S", "--tl", "3", "--out", "other").out


def test_a_circle_of_formulas_that_a_settings_patch_closes_is_named(project):
    project.pack("formula A { value: 1 }; formula B { value: A + 1 }; setting S {}; patch A { in: S; value: B }")
    assert project.only("formula-cycle")["message"] == "a formula cannot use itself, directly or through others"


@pytest.mark.parametrize(("patched", "codes"), [("Focus (Bow)", []), ("Focus", ["unavailable-at-tl"])])
def test_a_family_fails_at_a_level_only_if_all_of_its_members_do(project, patched, codes):
    rules = "skill Bow {}\nskill Axe {}\nability Gunnery { tl: 3 }\nability Focus { for each: skill; tl: 1 }\n"
    assert project.pack(rules + f"patch {patched} {{ requires: Gunnery }}").codes() == codes
