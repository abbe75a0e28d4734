"""An author's own name beats a word of the language.

Each pack means here what it means to release 0.1.0,
except the last three, which use the words in both senses.
"""

import pytest

from harness import run

FIELDS = ["times", "secret", "image", "called", "help", "gear", "picks", "sheet", "shown", "shown if", "gm text"]
FIELDS += ["with copies", "every", "carried", "distinct", "average", "measure", "decimal", "dice"]
KEYS = [field.replace(" ", "_") for field in FIELDS]
ADDED_KEYS = {"times", "secret", "reference_name", "gm_text", "gear", "picks", "sheet", "shown_if", "image", "shown"}
VALUES = {"number": ("2", 2), "flag": ("yes", True), "text": ("Own", "Own")}


def each_field(value):
    return "; ".join(f"{field}: {value}" for field in FIELDS)


@pytest.mark.parametrize("type", VALUES)
def test_fields_of_every_sort_of_kind(author, type):
    written, value = VALUES[type]
    rules = ""
    for kind, role in (("thing", ""), ("feat", " is option"), ("stat", " is rated 0..3")):
        rules += f"""
kind {kind}{role} {{ {each_field(f"{type}?")} }}
{kind} {kind} a {{ {each_field(written)} }}
{kind} {kind} b {{ like: {kind} a }}
{kind} {kind} c {{}}
patch {kind} c {{ {each_field(written)} }}"""
    entries = author.says(rules).bundle()["entries"]
    assert len(entries) == 9
    for id, entry in entries.items():
        assert entry["fields"] == dict.fromkeys(KEYS, value)
        assert (entry["name"].replace(" ", "-"), ADDED_KEYS & set(entry)) == (id.rpartition(".")[2], set())


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("character", ""), ("formula", "value: 1"), ("listing", "of: thing"), ("setting", ""), ("rule", "holds: yes")],
)
def test_fields_added_to_a_built_in_kind(author, kind, fields):
    author.says(f"""
kind thing {{}}
thing Rock {{}}
patch kind {kind} {{ {each_field("text?")} }}
{kind} Mine {{ {each_field("Own")}; {fields} }}""")
    entry = author.entry(f"{kind}.mine")
    assert {key: entry["fields"][key] for key in KEYS} == dict.fromkeys(KEYS, "Own")
    assert (entry["name"], ADDED_KEYS & set(entry)) == ("Mine", set())


def test_fields_in_expressions(author):
    author.says(f"""
kind thing {{ {each_field("number = 2")} }}
thing Rock {{}}
formula Total {{ value: sum(thing where carried = 2 and distinct = every, times + average + dice) + Rock.gear }}
example Eight {{ of: Total; expect: 8 }}""")
    assert author.check() == []


def test_a_field_called_times_does_not_let_an_option_repeat(author):
    author.says("""
kind feat is option { times: number }
feat Hardy { times: 3 }
feat Other { times: 1 }
feat Giant { times: 1; requires: count(Hardy, Other) >= 3 }""")
    assert author.unobtainable() == ["giant"]


def test_a_rated_kinds_own_requires_excludes_and_grants(author):
    author.says("""
kind feat is option {}
kind class is rated 0..3 { requires: feat; excludes: list of feat; grants: list of feat }
feat Oath {}
feat Theft {}
feat Horse {}
class Knight { requires: Oath; excludes: Theft; grants: Horse }
character Rogue { ratings: {Knight: 1}; options: Theft }""")
    entries = author.bundle()["entries"]
    assert entries["t.class.knight"]["fields"]["grants"] == ["t.feat.horse"]
    assert (entries["t.character.rogue"]["fields"]["granted"], "requires" in entries["t.class.knight"]) == ([], False)


@pytest.mark.parametrize("kind", ["measure", "decimal", "dice", "every", "carried", "distinct", "average", "gear"])
def test_kinds(author, kind):
    author.says(f"""
kind thing {{ one: {kind}; many: list of {kind} }}
{kind} Small {{ size: 1 }}
kind {kind} {{ size: number }}
thing Rock {{ one: Small; many: Small }}
check Counted {{ holds: count({kind}) = 1 and sum({kind} where size = 1, size) = 1 }}""")
    assert author.entry("thing.rock")["fields"] == {"one": f"t.{kind}.small", "many": [f"t.{kind}.small"]}


@pytest.mark.parametrize("record", ["decimal", "dice", "measure"])
def test_records(author, record):
    author.says(f"record {record} {{ n: number }}\nkind thing {{ one: {record} }}\nthing Rock {{ one: {{n: 2}} }}")
    assert author.entry("thing.rock")["fields"] == {"one": {"n": 2}}


@pytest.mark.parametrize("name", ["Average", "Distinct", "Carried", "Every"])
def test_formulas_and_tables(author, name):
    for declared, call in (
        (f"formula {name} {{ inputs: {{a: number; b: number}}; value: a + b }}", f"{name.lower()}(3, 4)"),
        (f"table {name} {{ gives: number; rows: {{0+: 7}} }}", f"{name.lower()}(3)"),
        (f"formula {name} {{ value: 7 }}", name.lower()),
    ):
        author.says(f"{declared}\nformula Use {{ value: {call} }}\nexample Seven {{ of: Use; expect: 7 }}")
        assert author.errors() == []


NAMES = {
    "10 gp": "10-gp",
    "2 x Hardy": "2-x-hardy",
    "2 of (Hardy)": "2-of-hardy",
    "every feat": "every-feat",
    "carried thing": "carried-thing",
    "Distinct Voice": "distinct-voice",
    "Any": "any",
}


@pytest.mark.parametrize(("name", "id"), NAMES.items())
def test_entries_in_heads_lists_and_links(author, name, id):
    author.says(f"""
kind thing {{}}
kind feat is option {{ cost: number = 1 }}
feat Hardy {{}}
feat {name} {{}}
feat Giver {{ grants: {name}; summary: "Gives [[{name}]]." }}
patch {name} {{ cost: 2 }}
character Mira {{ options: {name} }}""")
    entries, id = author.bundle()["entries"], f"t.feat.{id}"
    assert [key for key, entry in entries.items() if entry["fields"].get("cost") == 2] == [id]
    assert entries["t.feat.giver"]["grants"] == [{"id": id, "if": None}]
    assert entries["t.feat.giver"]["links"] == {name: id}
    assert entries["t.character.mira"]["fields"]["options"] == [id]


@pytest.mark.parametrize("name", ["10 gp", "2 x Hardy", "every feat", "carried thing", "Distinct Voice"])
def test_entries_in_expressions(author, name):
    author.says(f"""
kind thing {{}}
kind feat is option {{}}
feat Hardy {{}}
feat {name} {{}}
feat Next {{ requires: Hardy and {name} }}
feat Last {{ requires: count({name}) >= 1 }}
character Early {{ options: Hardy, Next }}
character Hasty {{ options: Hardy, Last }}
character Ready {{ options: Hardy, {name}, Next, Last }}""")
    assert author.illegal() == ["early", "hasty"]


def test_a_name_with_a_comma_is_one_name_in_a_patchs_head(author):
    entries = "feat Sword {}\nfeat Axe {}\nfeat Sword, Axe {}\npatch Sword, Axe { cost: 2 }"
    found = author.says(f"kind feat is option {{ cost: number = 1 }}\n{entries}").bundle()["entries"]
    assert [entry["fields"]["cost"] for entry in found.values()] == [1, 1, 2]


def test_a_name_with_a_hash_is_not_a_link_to_a_heading(project):
    project.pack('thing "Combat#Actions" {}\nthing Combat { summary: "[[Combat#Actions]]" }', game="kind thing {}")
    assert project.entry("thing.combat")["links"] == {"Combat#Actions": "t.thing.combat-actions"}


def test_a_built_in_unit_gives_way_to_an_entry(author):
    author.says("""
measure coin { gp: 1 }
kind feat is option {}
feat 10 gp {}
feat Rich { requires: 10 gp }""")
    assert author.entry("feat.rich")["requires"] == {"has": "t.feat.10-gp"}


def test_a_built_in_that_a_needed_pack_wrote_stands(author):
    base = """
kind feat is option {}
feat Hardy { times: 2; called: Tough }
feat Giant { requires: count(Hardy) >= 2 }
feat Plot { secret: yes }"""
    brew = """
patch kind feat { times: text?; secret: flag = no; called: text? }
feat Open { times: daily; secret: yes; called: Shut }"""
    author.says(base, at="t").says(brew, at="brew", id="brew", needs="../t")
    assert author.names("all", "brew", pack="brew") == ["Tough", "Giant", "Open"]


def test_a_needed_packs_measure_and_dice_survive_kinds_of_those_names(author):
    base = "measure coin { gp: 1 }\nkind weapon { price: coin; damage: dice }\nweapon Club { price: 1 gp; damage: d6 }"
    brew = "kind dice {}\nkind measure {}\nkind coin {}\ncoin Penny {}\nmeasure Pint {}\ndice Bones {}"
    author.says(base, at="t").says(f"{brew}\nweapon Axe {{ price: 2 gp; damage: d8 }}", "brew", "brew", "../t")
    assert author.errors("brew") == []
    assert run("eval", "average(Axe.damage) + Axe.price / Club.price", "brew").out == "6.5\n"
