"""Mistakes that a game master who has only the manual would make: each with its code, and a piece of its help."""

import pytest

from harness import run

GAME = """
kind attribute is rated 1..5 {}
kind skill is rated 0..5 { group: attribute? }
kind ancestry is option {}
kind talent is option { skill: skill?; cost: number = 1; element: text?; passive: flag = no }
kind weapon { price: number = 1; traits: list of text; reach: one of melee, ranged = melee }
attribute Vigor {}
attribute Grace {}
skill Bow {}
skill Axe {}
ancestry Elf {}
ancestry Dwarf {}
talent Parry { skill: Axe; element: fire }
talent Aim { skill: Bow; cost: 2; element: ice }
weapon Rapier { price: 12; traits: light, concealed; tl: 2..5 }
weapon Musket { price: 20; traits: loud; tl: 3+ }
setting Old World { tl: 3 }
"""

IN_RULES = [
    ("talent Feint { requires: Parry, Aim }", "syntax", '"and" if all are needed'),
    ("talent Feint { requires: Parry AND Aim }", "unknown-name", "lower case"),
    ("talent Feint { requires: Parry & Aim }", "syntax", 'write "and"'),
    ("talent Feint { requires: Parry/Aim }", "wrong-type", "as words"),
    ("talent Feint { requires: Vigor 3 }", "unknown-name", "Vigor >= 3"),
    ("talent Feint { requires: Vigor at least 3 }", "unknown-name", "Vigor >= 3"),
    ("talent Feint { requires: Vigor at most 3 }", "unknown-name", "Vigor <= 3"),
    ('talent Feint { requires: "Vigor >= 3" }', "unknown-name", "without the quotes"),
    ("talent Feint { requires: neither Elf nor Dwarf }", "unknown-name", "not (Elf or Dwarf)"),
    ("talent Feint { requires: Old World }", "wrong-kind", "settings: Old World"),
    ("talent Feint { excludes: Parry or Aim }", "unknown-name", "commas"),
    (
        "roll Pair { let: {a: dice(3, d6)}; outcomes: {pair: count(a where this = highest(a)) >= 2} }",
        "wrong-type",
        "each face",
    ),
    ("formula Health { value: Vigor x 3 }", "unknown-name", "Vigor * 3"),
    ("character Mira { options: Vigor 3 }", "unknown-name", "ratings: {Vigor: 3}"),
    ("character Mira { ratings: {Parry: 1} }", "wrong-kind", "under options"),
    ("character Mira { feats: Parry, Aim }", "unknown-field", "options: Parry, Aim"),
    ("rule Strong { requires: Vigor >= 2 }", "unknown-field", "holds"),
    ("setting Dusk { exclude: weapon where traits = loud }", "unknown-name", "has loud"),
    ("talent Feint { requires: Parry >= 2 }", "wrong-kind", "count(Parry)"),
    ("talent Feint { requires: 2 x Parry }", "unknown-name", "count(Parry) >= 2"),
    ("talent Feint { requires: 1 of (Parry, Aim) }", "unknown-name", "count(Parry, Aim) >= 1"),
    ("talent Feint { grants: 2 x Parry }", "unknown-name", "one taking"),
    ("talent Feint { grants: 3 of (Parry, Aim) }", "few-candidates", "lower the number"),
    ("talent Feint { grants: 1 of (Parry, Aim, Parry) }", "listed-twice", "remove one"),
    ("skill Sword { grants: Parry at 2 }", "unknown-name", "Parry if it >= 2"),
    ("skill Sword { grants: Parry if it >= 6 }", "never-true", "loosen"),
    ("skill Sword { times: 2 }", "unknown-field", "as high as its kind"),
    ("character Mira { options: Rapier }", "wrong-kind", "under gear"),
    ("character Mira { gear: Parry }", "wrong-kind", "under options"),
    ("character Mira { gear: 2 Rapiers }", "unknown-name", "2 x Rapier"),
    ("patch all weapons { price: 2 }", "unknown-name", "patch every weapon"),
    ("patch weapon { price: 2 }", "unknown-name", "patch every weapon"),
    ("kind trap { damage: dice }\ntrap Pit { damage: 1-6 }", "wrong-type", "d1..6"),
    ("formula Pace { value: 6; sheet: yes }", "no-sheet", "sheet: Combat"),
    ("formula Pace { value: 6; shown if: Elf }", "no-sheet", "sheet: Combat"),
    (
        "character Mira { gear: Rapier }\nrule Purse { at creation: yes; holds: sum(weapon, price) <= 50 }",
        "not-carried",
        "carried weapon",
    ),
    ("talent Feint { requires: Vigor 3+ }", "syntax", ">= 3"),
    ("talent Feint { requires: Vigor => 3 }", "syntax", "write >="),
    ("talent Feint { requires: Parry + Aim }", "wrong-type", "as words"),
    ("talent Feint { requires: Vigor >= 13 }", "unobtainable", "loosen"),
    ("talent Feint { requires: Parry or Vigor >= 13 }", "unusable-branch", "remove this side"),
    ("talent Feint { requires: Vigor }", "always-true", "Vigor >= 2"),
    ("talent Feint { requires: Elf or Dwarf and Vigor >= 3 }", "unbracketed-or", "(Elf or Dwarf) and Vigor >= 3"),
    ("talent Feint { requires: Vigor = 3 or 4 }", "wrong-type", "compare it"),
    ("talent Feint { requires: 2 <= Vigor <= 4 }", "syntax", "two things at a time"),
    ("talent Feint { requires: Rapier }", "wrong-kind", "name an option"),
    ("talent Feint { requires: Parry and Parry }", "listed-twice", "remove one"),
    ("talent Feint { requires: none }", "unknown-name", "leave the whole line out"),
    ("talent Feint {\n  requires: Parry\n    and Aim\n}", "syntax", "end of the line before"),
    ("talent Feint { prerequisite: Parry }", "unknown-field", "requires"),
    ("talent Feint { excludes: Parry and Aim }", "unknown-name", "commas"),
    ("talent Feint { requires: Parry; grants: Parry }", "listed-twice", "if it comes free"),
    ("talent Feint { grants: Parry; excludes: Parry }", "requires-excluded", "the exclusion"),
    ("talent Feint { grants: Parry, Aim, Parry }", "listed-twice", "remove one"),
    ('talent Feint { excludes: talent where element = "frie" }', "misspelt-word", "fire"),
    ("setting Dusk { exclude: weapon where traits has lowd }", "misspelt-word", "loud"),
    (
        "talent Feint { tags: combat }\nrule Few { holds: count(talent where tags has combta) <= 1 }",
        "misspelt-word",
        "combat",
    ),
    ("setting Dusk { include: Rapier; exclude: Rapier }", "listed-twice", "exclude wins"),
    ("setting Dusk { include: Rapier }", "idle-include", "exclude: weapon"),
    ("weapon Pike { tl: 5..3 }", "out-of-range", "3..5"),
    ("weapon Pike { price: 10 gp }", "wrong-type", "digits alone"),
    ("weapon Pike { price: 1.5 }", "wrong-type", "digits alone"),
    ('weapon Pike { traits: "light, loud" }', "run-together", "[light, loud]"),
    ("weapon Pike { traits: none }", "taken-as-text", "leave the line out"),
    ("weapon Pike { price: 3, reach: melee }", "syntax", "ends at a ;"),
    ("weapon Pike { traits: long, price: 3 }", "syntax", "ends at a ;"),
    ("talent Feint { element: fire, cost: 3 }", "syntax", "ends at a ;"),
    ("talent Feint {\n  element: fire cost: 3\n}", "run-together", '"cost: "'),
    ("weapon Pike {\n  traits: long,\n  price: 3\n}", "syntax", "ends in a comma"),
    ("weapon Pike { price = 3 }", "syntax", "name: value"),
    ("weapon Pike {\n  traits: long // ask Sam\n}", "taken-as-text", "write #"),
    ("weapon Pike {\n  price: 3\nweapon Club { price: 1 }", "syntax", "add a }"),
    ("weapons Pike { price: 3 }", "unknown-kind", "weapon?"),
    ("weapon Rapier { price: 9 }", "duplicate-entry", "write a patch"),
    ('talent Feint { summary: "Use after a [Parry]." }', "taken-as-text", "[[Parry]]"),
    ('talent Feint { summary: "Use after a [[Parry]." }', "taken-as-text", "[[Parry]]"),
    ('talent Feint { summary: "Use after [[parrying|Parry]]." }', "unknown-name", "Parry"),
    ("patch Rapier { settings: Old World; price: 9 }", "mistaken-settings", "in: Old World"),
    ("patch Rapier { setting: Old World; price: 9 }", "unknown-field", "did you mean in?"),
    ("setting Dusk { exclude: Rapier }\npatch Rapier { in: Dusk; price: 9 }", "not-in-setting", "have Dusk include it"),
    ("patch Rapier { price: +2 }", "signed-patch", "price: price + 2"),
    ("patch Rapier { add price: 2 }", "wrong-type", "write price:"),
    ("patch Rapier { traits: +loud }", "signed-patch", "add traits: loud"),
    ("patch Rapier { traits: -light }", "signed-patch", "remove traits: light"),
    ("patch Rapier { remove traits: heavy }", "nothing-to-remove", "leave it out"),
    ("rule Slots { for each: skill; holds: count(talent) <= Bow }", "never-used", 'write "it"'),
    ("rule Slots { for each: skill; holds: count(talent where skill = skill) <= it }", "always-true", "write it"),
    ("rule Ranks { for each: skill; holds: sum(skill, it) <= 6 }", "never-used", "write this"),
    ("rule One { holds: count(ancestry) }", "wrong-type", ">= 1"),
    (
        'rule One { holds: count(ancestry) <= 1; message: "has {count(ancestry) ancestries" }',
        "taken-as-text",
        "add a }",
    ),
    ("character Mira { Vigor: 3 }", "unknown-field", "ratings: {Vigor: 3}"),
    ("character Mira { ratings: Vigor 3, Bow 2 }", "wrong-type", "{first: 1; second: 2}"),
    ("character Mira { settings: Old World; options: Elf }", "mistaken-settings", "setting: Old World"),
    ("character Mira { options: Elf; breaks: Parry }", "legal-character", "too loose"),
    ("table Omens { dice: d6; rows: {1-2: Rain; 4-6: Crows} }", "table-gap", "add a row"),
    ("table Omens { rows: {1-2: Rain; 4-6: Crows} }", "table-gap", "add a row"),
    ("formula Half { value: Vigor / 2 }", "wrong-type", "round down"),
    ("formula Health { inputs: {might: number}; value: Vigor * 2 }", "never-used", "write might"),
    ("talent Focus { for each: skill; requires: Bow >= 2 }", "never-used", 'write "it"'),
    ("kind spell { school: string }", "bad-type", "text"),
    ("kind spell { school: fire, ice }", "bad-type", "one of"),
    ("kind spell { school: one of fire, ice or air }", "run-together", "one of fire, ice, air"),
    ('kind spell { school: one of "fire" "ice", air }', "run-together", 'one of "fire", "ice", air;'),
    ("kind spell { school: one of fire ice air }", "run-together", "one of fire, ice, air;"),
    ("kind spell { school: list of one of fire/ice }", "run-together", "one of fire, ice;"),
    ('weapon Pike { aliases: "Lance" "Long Spear" }', "run-together", '["Lance", "Long Spear"]'),
    ("weapon Pike { traits: long, “slow” “heavy” }", "run-together", "[…, “slow”, “heavy”]"),
    ('talent Feint { summary: "Trick them." requires: Parry }', "run-together", '"requires: "'),
    ('weapon Pike { traits: "long" price: 3 }', "run-together", '"price: "'),
    ("kind spell { school: one of fire, ice cost: number }", "run-together", "put a ;"),
    ("kind spell { school: one of fire, ice focus: weapon? }", "run-together", "put a ;"),
    ('kind spell { school: text = "fire" cost: number = 1 }', "run-together", "put a ;"),
    ("kind spell { school: text = fire cost: number }", "run-together", "put a ;"),
    ("kind spell { heft: one of light?, heavy }", "run-together", "after the last choice"),
    ("kind spell { heft: one of (light, heavy) }", "run-together", "write one of light, heavy;"),
    ("kind spell { heft: number? 1..9 }", "bad-type", "write number 1..9?"),
    ("kind spell { heft: number(1..9)? }", "bad-type", "number 1..9?"),
    (
        "kind spell { a: text; range (m): number? }\nspell Spark { a: hot range (m): 3 }",
        "run-together",
        '"range (m): "',
    ),
    ("talent Feint { requires: Aim may not combine with: Parry }", "syntax", "put a ;"),
    ("talent Feint { cost: 2 requires: Parry }", "wrong-type", "put a ;"),
    ("talent Feint { grants: Parry cost: 2 }", "unknown-name", "put a ;"),
    ("patch Parry { cost: 2 element: ice }", "wrong-type", "put a ;"),
    ("character Ada { ratings: {Vigor: 2, Grace: 3} }", "wrong-type", "put a ;"),
    ('character Ada { ratings: {"Vigor":2,"Grace":3} }', "wrong-type", "put a ;"),
    ("character Ada { ratings: {\n Vigor: 2,\n Grace: 3\n} }", "wrong-type", "put a ;"),
    ("kind omen { signs: map of skill to text }\nomen Owl { signs: {Bow: far, Axe: near} }", "run-together", "put a ;"),
    ('kind omen { signs: map of text to text }\nomen Owl { signs: {a: "far", b: "near"} }', "run-together", "put a ;"),
    ("kind omen { at: map of skill to list of text }\nomen Owl { at: {Bow: a, b, Axe: c} }", "run-together", "put a ;"),
    ("kind spell { cost: number weight: number }", "wrong-type", "put a ;"),
    ("kind spell { school: text cost: number }", "bad-type", "put a ;"),
    ("kind spell { foci: [weapon] }", "dropped-sign", "list of weapon"),
    ("kind spell { foci: map of text to weapon[] }", "dropped-sign", "list of weapon"),
    ("kind spell { focus: ?weapon or skill }", "dropped-sign", "after the whole type"),
    ("kind spell { cost?: number }", "dropped-sign", "number?"),
    ("kind spell { words: [text] }", "bad-type", "list of text?"),
    ("kind spell { words: list<string> }", "bad-type", "list of text?"),
    ("kind spell { foci: weapon list }", "bad-type", "list of weapon?"),
    ("kind spell { foci: ?list weapon }", "bad-type", "write list of weapon?"),
    ("kind spell { cost: ?number 1..5 }", "bad-type", "write number 1..5?"),
    ("kind spell { foci: list }", "bad-type", "list of …"),
    ("talent Feint { requires: Bow 2+ and Axe 3+ }", "syntax", ">= 2"),
    ("talent Feint { requires: Elf and (Bow 12+) }", "syntax", ">= 12"),
    ("talent Hardy { times: 3 }\ntalent Feint { grants: Hardy, Hardy if Bow >= 2 }", "listed-twice", "1 of (Hardy)"),
    ("talent Hardy { times: 3 }\ntalent Feint { grants: Hardy, Hardy }", "listed-twice", "1 of (Hardy)"),
    ('talent Feint { summary: "Trick them." may not combine with: Aim }', "run-together", '"may not combine with: "'),
    (
        'kind rite { time: text?; casting time: text? }\nrite Ward { summary: "Guard." casting time: 1 hour }',
        "run-together",
        '"casting time: "',
    ),
    ("kind spell { foci: [weapon or skill] }", "dropped-sign", "list of weapon or skill"),
    ("kind spell { foci: list weapon }", "bad-type", "list of weapon?"),
    ("kind spell { cost: ?number }", "bad-type", "write number?"),
    ("kind spell { cost: number >= 0 }", "wrong-type", "number 0+"),
    ("kind spell { weight: decimal < 5 }", "wrong-type", "5 or less"),
    ("talent Feint { requires: Bow 2+ }", "syntax", ">= 2"),
    ("talent Feint { requires: Bow = 1..3 }", "syntax", "(NAME >= 1 and NAME <= 3)"),
    ("talent Feint { requires: Bow >= 1 and <= 3 }", "syntax", "before the <=,"),
    ("talent Feint { requires: 1 <= Bow <= 3 }", "syntax", "two things at a time"),
    ("talent Feint { requires: Parry cost: 3 }", "syntax", "put a ;"),
    ("talent Feint { requires: count(chosen Parry) >= 1 }", "unknown-name", "before a kind"),
    ("talent Feint { requires: count(Parry, Aim, Parry) >= 2 }", "listed-twice", "remove one"),
    ("talent Feint { requires: Bow >= 2 or Bow >= 2 }", "listed-twice", "remove one"),
    ("talent Feint { requires: not Elf and (Aim and not Elf) }", "listed-twice", "remove one"),
    ("talent Feint { grants: Aim if Bow >= 2, Aim if Bow >= 2 }", "listed-twice", "remove one"),
    ("talent Feint { settings: Old World, Old World }", "listed-twice", "remove one"),
    ("weapon Pike { requires: Vigor >= 3 }", "unknown-field", "kind weapon is option"),
    ("weapon Pike { traits: light, loud and concealed }", "run-together", "loud, concealed"),
    ("talent Feint { requires: Vigor >= 3 and Elf or Dwarf }", "unbracketed-or", "Vigor >= 3 and (Elf or Dwarf)"),
    ("talent Feint {\n  element: #ff0000\n}", "taken-as-comment", '"#ff0000"'),
]
IN_YAML = [
    ("talent:\n  - name: Feint\n    summary: Special: once a day", "yaml-syntax", '"quotes"'),
    ("talent:\n  - name: Feint\n    summary: The #1 trick", "comment-in-text", '"quotes"'),
    ("talent:\n  - name: Feint\n    summary: [[Parry]]", "wrong-type", '"quotes"'),
    ("talent:\n\t- name: Feint", "yaml-syntax", "spaces"),
    ("talent:\n  - name: Feint\n      cost:2", "run-together", '"cost: "'),
    ("weapon:\n  - name: Pike\n    traits:\n      -long\n      -heavy", "run-together", "[long, heavy]"),
    ("weapon:\n  - name: Pike\n    traits:\n      - long\n        - heavy, slow", "run-together", "line up"),
    ("weapon:\n  - name: Pike\n    tl:\n      - 1\n        - 5", "run-together", "line up"),
    (
        "kind: {trap: {fields: {hits: list of dice}}}\ntrap:\n  Pit:\n    hits:\n      - 2d6\n        - 1d4",
        "run-together",
        "line up",
    ),
    ("weapon:\n  - name: Pike\n    traits:\n      light\n      loud", "run-together", "[light, loud]"),
    ("talent:\n  - name: Feint\n    requires: !Elf", "yaml-syntax", 'write "not"'),
]
IN_MANIFEST = [
    ("format: 1\nid: My Game", "bad-manifest", "my-game"),
    ("format: 1\nid: t\naccent: #8a3324", "taken-as-comment", '"#8a3324"'),
    ("format: 1\nid: t\nchapters: [chapter]", "bad-manifest", "its path"),
    ("format: 1\nid: t\nlint: {one-sided: no}", "bad-manifest", "one-sided: off"),
]
MISTAKES = [
    *(("main.rules", *row) for row in IN_RULES),
    *(("main.yaml", *row) for row in IN_YAML),
    *(("pack.yaml", *row) for row in IN_MANIFEST),
    ("more.rules.txt", "weapon Pike {}", "skipped-file", "more.rules"),
    ("more.rule", "weapon Pike {}", "skipped-file", "more.rules"),
]

SAID_PLAINLY = [
    'kind omen { signs: map of skill to text }\nomen Owl { signs: {Bow: "far, note: rare"; Axe: near, at 10:30} }',
    "talent Feint { requires: (Elf or Dwarf) and Vigor >= 3 }",
    "talent Feint { requires: Elf or (Dwarf and Vigor >= 3) }",
    "talent Feint { requires: Elf and Aim or Dwarf and Parry }",
    "talent Feint { requires: (Elf and Aim) or (Elf and Parry) }",
    "talent Feint { requires: Parry; grants: Aim }",
    "talent Hardy { times: 3 }\ntalent Veteran { requires: Hardy; grants: Hardy }",
    "kind beast { arms: list of weapon }\nbeast Pirate { arms: Rapier, Rapier }",
    'setting Dusk { exclude: weapon where traits has "Loud" }',
    "setting Dusk { exclude: weapon where traits has cursed }",
    "weapon Pike { tags: tier 1 }\nsetting Dusk { exclude: weapon where tags has tier 2 }",
    "setting Dusk { include: Rapier; exclude: weapon }",
    'weapon Pike { traits: flint and steel, "slow, but sure" }',
    'weapon Pike { traits: "none"; summary: "Up // down. Its price: a song." }',
    "weapon Pike { summary: See https://example.com/pike }",
    r'talent Feint { summary: "[[Parry]], [Parry](https://example.com), `[Parry]`, \\[Parry] and [sic]." }',
    'talent Feint {\n  text: """\n    Paint it.\n    colour: #ff0000\n    """\n  element: # to come\n}',
    "patch Rapier { in: Old World; price: 9; add traits: loud }",
    "patch Rapier { settings: Old World }\npatch Rapier { price: 9 }",
    "setting Dusk { exclude: Rapier }\nsetting Dawn { extends: Dusk; include: Rapier }\n"
    "patch Rapier { in: Dusk; price: 9 }",
    "setting Dusk { tl: 1; include: Rapier }",
    "skill Sword { grants: Parry if it >= 5, 9 of (talent), 2 of (Elf, Dwarf) }",
    "character Mira { gear: Rapier }\nformula Left { value: count(weapon) - count(carried weapon); sheet: Gear }",
    "patch kind formula { tracker: flag = no }\nformula Pace { value: 6; tracker: yes }",
    "character Mira { setting: Old World; settings: Old World }",
    "rule Slots { for each: skill; holds: sum(talent where skill = it, it) <= 9 and sum(skill, this) <= 9 }",
    "talent Focus { for each: skill; requires: Vigor >= 2 }",
    "formula Health { inputs: {might: number}; value: might + Vigor }",
    'kind spell { reach: one of near, far, near or far; time: one of dawn, "noon or night" }',
    'kind spell { time: one of "high noon"; reach: one of very near, very far }',
    r'weapon Pike { aliases: "The \"Long\" \"Arm\"" }',
    "talent Feint { grants: 1 of (Parry, Aim), 1 of (Parry, Aim) }",
    "talent Hardy { times: 3 }\ntalent Feint { grants: Hardy, 1 of (Hardy) if Bow >= 2 }",
    'talent Feint { summary: "Strike back. It requires: nerve." }',
    "kind spell { weight: decimal 0+; is loud?: flag; cost?: number = 1; foci: list of weapon? }",
    "kind foe { What do they want?: text; knows?: list of talent }",
    'kind spell { ask: one of "who?", "why?"; hint: text = "Its type: text"; lore: text = Note: none }',
    "kind spell { save: one of Armor Class: full, Armor Class: half }",
    "talent Feint { grants: Aim if Bow >= 2, Aim if Axe >= 2 }",
    "talent Feint { requires: count(Bow >= 2, Bow >= 2, Aim) >= 2 }",
]


@pytest.mark.parametrize(("file", "text", "code", "help"), MISTAKES)
def test_a_mistake_gets_one_message_that_leads_to_the_rewrite(project, file, text, code, help):
    project.pack(game=GAME).write({file: text + "\n"})
    assert help in project.only(code)["help"]


@pytest.mark.parametrize("rules", SAID_PLAINLY)
def test_the_plain_way_gets_no_warning(project, rules):
    assert project.pack(rules, game=GAME).check() == []


def test_mistakes_on_byte_are_told_in_the_games_words(project):
    project.homebrew(
        """
        ability Deep Diver { skill: Athletics; requires: Human or Vorsh and Vigor >= 3 }
        setting Dusk { extends: Ashes of the Heavens; exclude: ability where tags has generik }
        character Ode { ratings: {Vigor: 2; Dexterity: 1; Wits: 2; Presence: 2}; options: Effort (Athletics) }
        """,
        needs="byte",
    )
    told = run("check", "brew").out
    for words in (
        "write (Human or Vorsh) and Vigor >= 3",
        "did you mean generic?",
        "One Ancestry: has 0 Ancestries or machine bodies, needs exactly one",
        "Disadvantage Slots for Dexterity: picks 0 Disadvantages, the Score needs 1",
        "Ability Slots for Athletics: picks 1 of its Abilities, more than its Ranks buy",
    ):
        assert words in told


def test_a_type_with_a_dropped_mark_still_builds_as_it_is_read(project):
    project.pack("kind spell { focus: [weapon] }\nspell Spark { focus: Rapier }", game=GAME)
    assert (run("build", "--only", "bundle").status, "Rapier" in run("show", "Spark").out) == (0, True)


def test_a_files_ending_in_capitals_changes_no_warning(project):
    project.pack(game=GAME).write(
        {"lore.MD": "# Lore\n\nNorth // south.\n", "a.RULES": 'talent A { text: "a" cost: 2 }'}
    )
    assert project.codes() == ["run-together"]


def test_two_words_that_cannot_be_read_are_not_taken_for_the_same(project):
    project.pack("talent Feint { requires: count(talent where Zorb = Quux) >= 1 }", game=GAME)
    assert project.codes() == ["unknown-name", "unknown-name"]


@pytest.mark.parametrize("test", ["elemnt = fire", "fire = elemnt", 'elemnt != "fire"', "elemnt >= Vigor"])
def test_a_misspelt_field_is_the_one_error_of_its_comparison(project, test):
    project.pack(f"talent Feint {{ requires: count(talent where {test}) >= 1 }}", game=GAME)
    found = project.only("unknown-name")
    assert (project.marked(found), found["help"]) == ("elemnt", "did you mean element?")


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("weapon:\n  - name: Pike\n    traits:\n      - long\n        - slow\n", "long - slow"),
        ("talent:\n  - name: Feint\n    requires:\n      - Vigor >= 4\n        - Bow\n", "Vigor >= 4 - Bow"),
        ("rule:\n  - name: Fit\n    holds:\n    - Vigor >= 4\n     - Bow\n    - Grace >= 2\n", "Vigor >= 4 - Bow"),
        ("ancestry:\n  - Orc\n    - Gnome\n", "Orc - Gnome"),
    ],
)
@pytest.mark.usefixtures("each_yaml_parser")
def test_a_dash_that_is_indented_too_far_is_named_wherever_it_stands(project, text, item):
    found = project.pack(game=GAME).write({"a.yaml": text}).only("run-together")
    assert found["message"] == f'"{item}" is read as one item'


def test_a_subtraction_may_go_on_in_the_next_line(project):
    text = "talent:\n  - name: Feint\n    requires: Parry and Vigor >= 4\n      - Bow\n"
    rules = "talent Lunge { requires: (Parry and Vigor >= 4\n - Bow) }"
    assert project.pack(rules, game=GAME).write({"a.yaml": text}).check() == []


@pytest.mark.parametrize(("line", "meant"), [("name: My Game", "title"), ("dependencies: [byte]", "needs")])
def test_what_other_manifests_call_a_field_leads_to_ours(project, line, meant):
    assert project.pack(manifest=line, game=GAME).only("unknown-field")["help"] == f"did you mean {meant}?"


def test_a_rating_of_zero_is_not_said_to_be_had(project):
    project.pack("setting Bare { exclude: Bow }\ncharacter Ada { setting: Bare; ratings: {Bow: 0} }", game=GAME)
    said = "Ada gives a rating for Bow, which is not in Bare"
    assert [one["message"] for one in project.check() if one["severity"] == "error"] == [said]
    assert said in run("why", "Parry", "--character", "Ada").out
