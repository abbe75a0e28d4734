"""Repeats, ratings that are taken in steps, picks and `distinct`: what can be had, and which characters are legal."""

import pytest

KINDS = """
kind stat is rated 1..20 {}
kind class is rated 0..5 {}
kind training is option { requires: no }
kind feat is option { cost: number = 1 }
kind spell is option { colleges: list of text; level: number? }
stat Strength {}
"""
TRAININGS = "training Climb {}\ntraining Ride {}\ntraining Swim {}\n"
HARDY = "feat Hardy { times: 3 }\n"

# By what each shows: the rules, and the entries that nobody can have.
OBTAINABLE = {
    "times is a total": (
        HARDY + "feat Three { requires: count(Hardy) >= 3 }\nfeat Four { requires: count(Hardy) >= 4 }",
        ["four"],
    ),
    "it is its step beside a rating's name": (
        "class Bard {}\nclass Monk { requires: it = Bard }\nclass Sage { requires: Bard = it }\n"
        "feat Abbot { requires: Monk >= 2 }",
        ["abbot"],
    ),
    "it differs from a rating as a number": (
        "class Bard {}\nclass Monk { requires: it != Bard and Bard = 1 }",
        ["monk"],
    ),
    "it is its rating in a grant's condition": (
        "class Bard {}\nclass Monk { grants: Climb if it = Bard }\ntraining Climb {}",
        [],
    ),
    "it is the entry beside a field": (
        "kind art is option { of: class }\nart Kata { of: Monk }\n"
        "class Monk { requires: count(art where of = it) >= 1 }",
        [],
    ),
    "any is 100": (
        "feat A { times: any }\nfeat B { requires: count(A) >= 100 }\nfeat C { requires: count(A) >= 101 }",
        ["c"],
    ),
    "each taking costs its price": (
        """rule Points { holds: sum(feat, cost) <= 5 }
        feat A { times: 3; cost: 2 }
        feat Two { requires: count(A) >= 2 }
        feat Three { cost: 0; requires: count(A) >= 3 }""",
        ["three"],
    ),
    "a taking does not count itself": ("feat A { times: 3; requires: count(A) >= 1 }", ["a"]),
    "an upper bound sees every taking": (
        """feat A { times: 3; requires: count(A) <= 2 }
        feat Two { requires: count(A) >= 2 }
        feat Three { requires: count(A) >= 3 }""",
        ["three"],
    ),
    "outright grants give one taking between them": (
        """training T { times: 2 }
        feat A { grants: T }
        feat B { grants: T }
        feat One { requires: T }
        feat Two { requires: count(T) >= 2 }""",
        ["two"],
    ),
    "an option in its own count does not help itself": (
        """feat A {}
        feat B { requires: count(A, B) >= 1 }
        feat C { requires: count(A, C) >= 2 }""",
        ["c"],
    ),
    "a rating is reported like an option": (
        "class Giant { requires: Strength >= 21 }\nfeat Stomp { requires: Giant }",
        ["giant", "stomp"],
    ),
    "a step may need what an earlier step allows": (
        """class Wizard { requires: if it >= 5 then Trial }
        feat Trial { requires: Wizard >= 4 }
        feat Archmage { requires: Wizard >= 5 }""",
        [],
    ),
    "a step cannot need what only it allows, and is itself no error": (
        """class Wizard { requires: if it >= 5 then Trial }
        feat Trial { requires: Wizard >= 5 }
        feat Adept { requires: Wizard >= 4 }""",
        ["trial"],
    ),
    "a grant by level comes after that step": (
        """class Monk { requires: if it >= 2 then Calm; grants: Calm if it >= 2 }
        training Calm {}""",
        ["calm"],
    ),
    "a rating excludes and is excluded": (
        """class Fighter { excludes: Pacifist }
        class Thief {}
        feat Pacifist {}
        feat Honest { excludes: Thief }
        feat A { requires: Fighter and Pacifist }
        feat B { requires: Thief and Honest }""",
        ["a", "b"],
    ),
    "steps up to the lowest rating are free": (
        """stat Luck { requires: Charm }
        feat Charm { requires: Luck >= 1 }
        feat Lucky { requires: Luck >= 2 }
        feat Unaided { requires: Luck >= 2 and not Charm }""",
        ["unaided"],
    ),
    "a pick gives N and no more": (
        TRAININGS
        + """class Scout { grants: 2 of (Climb, Ride, Swim) }
        feat Two { requires: Climb and Swim }
        feat Three { requires: Scout >= 5 and count(training) >= 3 }""",
        ["three"],
    ),
    "each taking of a giver picks again": (
        TRAININGS
        + """feat Study { times: 2; grants: 1 of (training) }
        feat Two { requires: count(training) >= 2 }
        feat Three { requires: count(training) >= 3 }""",
        ["three"],
    ),
    "a pick meets all but a bare no": (
        """class Scout { grants: 1 of (training) }
        training Lift { requires: Strength >= 20 }
        training Hurl { requires: Strength >= 21 }""",
        ["hurl"],
    ),
    "a pick comes after its giver": (
        "training Ride {}\nclass Knight { requires: Ride; grants: 1 of (Ride) }",
        ["knight", "ride"],
    ),
    "a pick uses no slot": (
        """rule Slots { holds: count(chosen feat) <= 0 }
        class Scout { grants: 1 of (feat where cost = 1) }
        feat Cheap {}
        feat Dear { cost: 2 }""",
        ["dear"],
    ),
    "a giver whose picks cannot be made cannot be taken": (
        "feat A { excludes: B }\nfeat B {}\nspell Both { grants: 2 of (A, B) }",
        ["both"],
    ),
    "a giver is not its own candidate": ("feat A { grants: 2 of (feat) }\nfeat B {}", []),
    "distinct counts each item of a list, and no blank": (
        """spell Steam { colleges: fire, water; level: 1 }
        spell Spark { colleges: fire; level: 1 }
        spell Knack {}
        feat Two { requires: distinct(spell, colleges) >= 2 }
        feat Three { requires: distinct(spell, colleges) >= 3 }
        feat Levels { requires: distinct(spell, level) >= 2 }
        feat Narrow { requires: distinct(spell where not (colleges has water), colleges) >= 2 }""",
        ["levels", "narrow", "three"],
    ),
    "distinct sees what was taken earlier": (
        "spell Spark { colleges: fire }\nspell Rain { colleges: water; requires: distinct(spell, colleges) >= 2 }",
        ["rain"],
    ),
    "a column of a table is proved": (
        """record band { top: number }
        class Magery {}
        table Costs { gives: band; rows: {0..2: {top: 1}; 3+: {top: 4}} }
        feat Four { requires: Costs(Magery).top >= 4 }
        feat Five { requires: Costs(Magery).top >= 5 }""",
        ["five"],
    ),
    "highest goes by the sign": (
        """spell One { level: 1; requires: highest(spell, level) <= 1 and lowest(spell, level) >= 0 }
        spell Two { level: 2; requires: highest(spell, level) >= 2 }
        spell Three { level: 3; requires: highest(spell, level) <= 2 }""",
        ["three", "two"],
    ),
}

# By what each shows: the rules, the characters that are legal, and those that are not.
CHARACTERS = {
    "repeats are written in three ways": (
        HARDY + "feat Giant { requires: count(Hardy) >= 2 }",
        ["options: 2 x Hardy, Giant", "options: 2 × Hardy, Giant", "options: Hardy, Giant, Hardy"],
        ["options: Hardy, Giant", "options: 4 x Hardy", "options: 2 x Hardy, Hardy, Hardy"],
    ),
    "an option without times is taken once": (
        "feat A {}\nfeat B { times: 1 }",
        ["options: A, A", "options: 1 x A"],
        ["options: 2 x A", "options: 2 x B"],
    ),
    "options give the total, with a grant among them": (
        HARDY + "rule Slots { holds: count(chosen feat) <= 1 }\nspell Gift { grants: Hardy }",
        ["options: Gift", "options: Gift, 2 x Hardy"],
        ["options: Gift, 3 x Hardy", "options: 2 x Hardy"],
    ),
    "a granted taking may come before its giver by its own requires": (
        "feat A {}\ntraining B {}\nspell Early { requires: A; grants: A }\nrule None { holds: count(chosen feat) = 0 }"
        "\nspell Late { requires: B; grants: B }\nspell Way { grants: B }",
        ["options: Early"],
        ["options: Late"],
    ),
    "a later taking counts the earlier ones": (
        "feat A { times: 3; requires: count(A) >= 1 }\nspell Gift { grants: A }",
        ["options: Gift, 3 x A"],
        ["options: 2 x A"],
    ),
    "a rating's fields do nothing below 1": (
        """class Fighter { requires: Strength >= 13; excludes: Pacifist; grants: Wind, Surge if it >= 2 }
        training Wind {}
        training Surge {}
        feat Pacifist {}""",
        ["ratings: {Fighter: 0}; options: Pacifist", "ratings: {Strength: 13; Fighter: 2}; options: Wind, Surge"],
        [
            "ratings: {Strength: 12; Fighter: 1}",
            "ratings: {Strength: 13; Fighter: 1}; options: Pacifist",
            "ratings: {Strength: 13; Fighter: 1}; options: Surge",
            "ratings: {Strength: 13}; options: Wind",
        ],
    ),
    "an upper bound sees the final rating": (
        "class Mage { requires: Strength >= 2 }\nfeat Novice { requires: Mage <= 2 }",
        ["ratings: {Strength: 2; Mage: 2}; options: Novice"],
        ["ratings: {Strength: 2; Mage: 3}; options: Novice"],
    ),
    "picks are dealt out in any way that works": (
        TRAININGS + "feat Study { grants: 1 of (Climb, Ride), 1 of (Climb, Swim) }",
        [f"options: Study; picks: {{Study: {picks}}}" for picks in ("Climb, Ride", "Swim, Climb", "Ride, Swim")],
        [f"options: Study; picks: {{Study: {picks}}}" for picks in ("Climb", "Climb, Climb", "Climb, Ride, Swim")]
        + ["options: Study", "picks: {Study: Climb, Ride}"],
    ),
    "the picks of one N of are different, but a giver taken again may repeat them": (
        HARDY + "feat Alert {}\nspell Two { grants: 2 of (feat) }\nspell One { times: 2; grants: 1 of (feat) }",
        ["options: Two; picks: {Two: Hardy, Alert}", "options: 2 x One; picks: {One: 2 x Hardy}"],
        ["options: Two; picks: {Two: 2 x Hardy}", "options: 2 x One; picks: {One: Hardy}"],
    ),
    "what is granted outright is no candidate, and all are picked if there are fewer": (
        TRAININGS + "feat Study { grants: 3 of (training) }\nfeat Born { grants: Swim }",
        ["options: Study, Born; picks: {Study: Climb, Ride}", "options: Study; picks: {Study: Climb, Ride, Swim}"],
        ["options: Study, Born; picks: {Study: Climb, Ride, Swim}", "options: Study; picks: {Study: Climb, Ride}"],
    ),
    "no taking serves twice, and what was picked is still a candidate": (
        TRAININGS + "feat A { grants: 1 of (training) }\nfeat B { grants: 1 of (Climb) }",
        ["options: A, B; picks: {A: Ride; B: Climb}"],
        ["options: A, B; picks: {A: Climb; B: Climb}", "options: A, B; picks: {A: Climb}"],
    ),
    "a rating gives each N of once, when its if holds": (
        TRAININGS + "class Scout { grants: 1 of (training) if it >= 2 }",
        ["ratings: {Scout: 1}", "ratings: {Scout: 5}; picks: {Scout: Ride}"],
        ["ratings: {Scout: 1}; picks: {Scout: Ride}", "ratings: {Scout: 5}; picks: {Scout: Ride, Swim}"],
    ),
    "a pick meets the kind's, the entry's and a patch's requires": (
        """kind art is option { requires: Strength >= 2 }
        class Scout { grants: 1 of (art) }
        art Song { requires: no }
        feat Voice {}
        patch Song { add requires: Voice }""",
        ["ratings: {Scout: 1; Strength: 2}; options: Voice; picks: {Scout: Song}"],
        [
            "ratings: {Scout: 1}; options: Voice; picks: {Scout: Song}",
            "ratings: {Scout: 1; Strength: 2}; picks: {Scout: Song}",
        ],
    ),
    "the candidates are those in the view, without fallbacks": (
        """training Climb {}
        training Swim {}
        training Ride { fallback: Swim }
        feat Study { grants: 2 of (Climb, Ride) }
        feat Born { grants: Swim }
        setting Isle { exclude: Ride }""",
        ["setting: Isle; options: Study; picks: {Study: Climb}"],
        ["setting: Isle; options: Study; picks: {Study: Climb, Swim}", "options: Study; picks: {Study: Climb}"],
    ),
    "grants that give each other are not added unasked": (
        "feat Sun {}\nfeat Moon {}\nfeat Twin { grants: Sun if Moon, Moon if Sun }\nfeat Dawn { requires: Sun }",
        ["options: Twin", "options: Twin, Moon, Dawn"],
        ["options: Twin, Dawn"],
    ),
    "a circle of grants does not outlast the grant that began it": (
        """feat Seed { grants: Spark if not Moon }
        feat Spark { grants: Sun }
        feat Sun { grants: Moon }
        feat Moon { grants: Sun }""",
        ["options: Seed, Sun", "options: Spark"],
        ["options: Seed"],
    ),
    "a pick that the setting lacks is not overlooked": (
        TRAININGS + "feat Study { grants: 1 of (Climb, Ride, Swim) }\nsetting Isle { exclude: Ride }",
        ["setting: Isle; options: Study; picks: {Study: Climb}"],
        ["setting: Isle; options: Study; picks: {Study: Climb, Ride}", "setting: Isle; picks: {Study: Ride}"],
    ),
}


@pytest.mark.parametrize(("rules", "lost"), OBTAINABLE.values(), ids=OBTAINABLE)
def test_what_can_be_had(author, rules, lost):
    assert author.says(KINDS + rules).unobtainable() == lost
    assert lost or not author.errors()


@pytest.mark.parametrize(("rules", "legal", "illegal"), CHARACTERS.values(), ids=CHARACTERS)
def test_who_is_legal(author, rules, legal, illegal):
    for name, characters in (("Good", legal), ("Bad", illegal)):
        rules += "".join(f"\ncharacter {name} {at} {{ {fields} }}" for at, fields in enumerate(characters))
    assert author.says(KINDS + rules).illegal() == [f"bad-{at}" for at in range(len(illegal))]


@pytest.mark.parametrize(
    ("rules", "code", "marked", "advice"),
    [
        ("feat A { times: 101 }", "too-large", "101", "1 to 100"),
        ("feat A { times: 0 }", "out-of-range", "0", "1 to 100"),
        ("feat A { times: twice }", "wrong-type", "twice", "any"),
        ("feat A { grants: 101 of (spell) }", "too-large", "101 of (spell)", "1 to 100"),
        ("feat A { grants: 0 of (spell) }", "out-of-range", "0 of (spell)", "1 to 100"),
        ("feat A { grants: 1 of (Hardy, Hardly) }", "unknown-name", "Hardly", "Hardy"),
        ("feat A { grants: 1 of Hardy }", "unknown-name", "1 of Hardy", "2 of (A, B, C)"),
        ("feat A { grants: Strength }", "wrong-kind", "Strength", "option"),
        ("feat A { grants: 1 of (Strength) }", "wrong-kind", "Strength", "option"),
        ("character C { options: 10001 x Hardy }", "too-large", "10001 x Hardy", "10,000"),
        ("character C { options: 0 x Hardy }", "out-of-range", "0 x Hardy", "from 1"),
        ("character C { options: Hardy x 2 }", "unknown-name", "Hardy x 2", "2 x Hardy"),
        ("feat A {}\ncharacter C { options: A, A }", "listed-twice", "A", "times"),
    ],
)
def test_a_mistake_is_marked_and_told_how_to_be_written(author, rules, code, marked, advice):
    spot, words = author.says(KINDS + HARDY + rules).refusal(code)
    assert spot == marked
    assert advice in words


def test_picks_that_cannot_be_dealt_out_name_their_giver(author):
    author.says(f"""{KINDS}{TRAININGS}
feat Study {{ grants: 1 of (Climb, Ride), 1 of (Swim) }}
character C {{ options: Study; picks: {{Study: Climb, Ride}} }}""")
    assert "Study" in author.refusal("illegal-character")[1]


def test_a_rating_that_nobody_can_have_is_left_out_with_what_hangs_on_it(author):
    author.says(f"""{KINDS}
feat Gift {{}}
class Mage {{ requires: Gift }}
class Thug {{}}
spell Spark {{ requires: Mage }}
setting Mundane {{ exclude: Gift }}""")
    assert author.names("mundane") == ["Strength", "Thug"]


def test_a_rating_joins_a_support_where_a_lower_bound_names_it(author):
    author.says(f"""{KINDS}
class Monk {{ may not combine with: Rage }}
feat Rage {{ may not combine with: Monk }}
spell Wild {{ colleges: fire; requires: Rage }}
feat Counted {{ requires: Monk and distinct(spell, colleges) >= 1 }}
feat Bounded {{ requires: Rage and Monk <= 2 }}
feat Named {{ requires: Rage and Monk >= 2 }}""")
    assert [(found["code"], found["entry"]) for found in author.errors()] == [("requires-uncombinable", "t.feat.named")]


def test_an_option_beats_a_rating_of_its_name_in_excludes(author):
    author.says(f"{KINDS}class Thief {{}}\nfeat Thief {{}}\nfeat Honest {{ excludes: Thief }}")
    assert author.entry("feat.honest")["excludes"] == ["t.feat.thief"]


def test_a_view_is_proved_again_until_nothing_changes(author):
    author.says(f"""{KINDS}
kind tool {{ use: feat; bonus: number; rival: tool? }}
feat Gift {{}}
feat Hex {{ requires: Gift }}
feat Plain {{}}
tool Wand {{ use: Hex; bonus: 3 }}
tool Staff {{ use: Hex; bonus: 3; fallback: Stick }}
tool Stick {{ use: Plain; bonus: 1 }}
spell Wave {{ requires: Wand.bonus >= 1 }}
spell Lean {{ requires: Staff.bonus >= 1 }}
spell Smite {{ requires: Staff.bonus >= 2 }}
setting Mundane {{ exclude: Gift }}""")
    assert author.names("mundane", kind="spell") == ["Lean"]


def test_a_rating_that_a_setting_frees_of_its_requires_is_obtainable(author):
    author.says(KINDS + "class Mage { requires: no }\nsetting Isle {}\npatch Mage { in: Isle; requires: }")
    assert not author.errors()


@pytest.mark.parametrize("code", ["unobtainable", "illegal-character"])
def test_nobody_is_told_to_grant_a_rating(author, code):
    author.says(KINDS + "class Mage { requires: no }\ncharacter C { ratings: {Mage: 1} }")
    (found,) = [error for error in author.errors() if error["code"] == code]
    assert "grant" not in str([found["message"], found["help"], [label["message"] for label in found["related"]]])
