"""Measures, decimals, dice, takings and picks in import, rename, check --fix, diff and check --against."""

import openpyxl
import pytest
from odfdo import Cell, Document, Row, Table

from harness import run, snapshot

GAME = """
measure coin { cp: 1; gp: 100; £: 240 }
kind class is rated 0..3 {}
kind feat is option {}
kind ware { price: coin?; weight: decimal 0..2000 = 1; damage: dice?; bids: list of coin; loads: list of decimal }
"""


def imported(project, name, key):
    result = run("import", name, "--kind", "ware")
    assert result.status == 0, result.out + result.err
    value = project.entry("ware.a")["fields"][key]
    return [one["text"] for one in value] if isinstance(value, list) else value["text"]


@pytest.mark.parametrize(
    ("separator", "heading", "cell", "text"),
    [
        (",", "weight", "1/8", "1/8"),
        (",", "weight", "0 1/8", "1/8"),
        (",", "weight", "1 1/2", "1 1/2"),
        (",", "weight", "1 125/250", "1 125/250"),
        (",", "weight", "0.333333333", "1/3"),
        (",", "weight", "0.30000000000000004", "0.3"),
        (",", "weight", "0.123456789", "0.123456789"),
        (",", "weight", "5E-05", "1/20000"),
        (",", "weight", "1,125", "1125"),
        (",", "weight", "1.125", "1.125"),
        (",", "weight", "1,125.5", "1125.5"),
        (";", "weight", "1,5", "1.5"),
        (";", "weight", "1,125", "1.125"),
        (";", "weight", "1.125,5", "1125.5"),
        (";", "loads", "1,5; 2, 0,25", ["1.5", "2", "0.25"]),
        (",", "price", "1,500 gp", "1,500 gp"),
        (",", "price", "1 gp, 5 cp", "1 gp 5 cp"),
        (",", "price", "£2", "2 £"),
        (";", "price", "2,5 gp", "2.5 gp"),
        (",", "Price (gp)", "1,500", "1500 gp"),
        (",", "Price (gp)", "5 cp", "5 cp"),
        (",", "bids", "1,500 gp, 2 cp", ["1500 gp", "2 cp"]),
        (",", "damage", "2d6+1", "2d6+1"),
        (",", "damage", "4.0", "4"),
    ],
)
def test_what_a_cell_means(project, separator, heading, cell, text):
    project.pack(game=GAME).write({"in.csv": f'name{separator}{heading}\nA{separator}"{cell}"\n'})
    assert imported(project, "in.csv", heading.split()[0].lower()) == text


@pytest.mark.parametrize(
    ("separator", "heading", "cell", "said"),
    [
        (";", "weight", "1.125", "write 1125, or 1.1250"),
        ("\t", "weight", "1,125", "write 1125, or 1.1250"),
        (";", "price", "1,500 gp", "write 1500, or 1.5000"),
        (",", "weight", "8-Jan", "0 1/8"),
        (",", "weight", "1/0", "divided by 0"),
        (",", "price", "15", "as in 15"),
        (",", "price", "15 gold", 'no unit "gold"'),
        (",", "price", "1 gp; weight: 2", "row 2, column B"),
        (",", "damage", "2d", "not a throw of dice"),
    ],
)
def test_a_doubtful_cell_is_named(project, separator, heading, cell, said):
    project.pack(game=GAME).write({"in.csv": f'name{separator}{heading}\nA{separator}"{cell}"\n'})
    result = run("import", "in.csv", "--kind", "ware")
    assert result.status == 1
    assert said in result.out + result.err


@pytest.mark.parametrize(
    ("key", "number", "format", "text"),
    [
        ("weight", 1 / 3, "# ?/?", "1/3"),
        ("weight", 1 / 8, "# ?/?", "1/8"),
        ("weight", 17 / 7, "# ??/??", "2 3/7"),
        ("weight", 0.3137, "# ?/?", "0.3137"),
        ("weight", 2 / 3, "General", "2/3"),
        ("weight", 0.1 + 0.2, "0.00", "0.3"),
        ("price", 15, '#,##0 "gp"', "15 gp"),
        ("price", 2.5, "[$£-809]#,##0.00", "2.5 £"),
    ],
)
def test_a_workbooks_numbers_come_in_exactly(project, key, number, format, text):
    book = openpyxl.Workbook()
    book.active.append(["name", key])
    book.active.append(["A", number])
    book.active["B2"].number_format = format
    book.save("in.xlsx")
    assert imported(project.pack(game=GAME), "in.xlsx", key) == text


@pytest.mark.parametrize(
    ("key", "number", "shown"), [("weight", 0.333333333333333, "1/3"), ("weight", 1.5, "1 1/2"), ("price", 15, "15 gp")]
)
def test_so_do_those_of_an_ods_file(project, key, number, shown):
    document, table, row = Document("spreadsheet"), Table("Wares"), Row()
    table.set_row_values(0, ["name", key])
    row.extend_cells([Cell("A"), Cell(number, text=shown)])
    table.append_row(row)
    document.body.clear()
    document.body.append(table)
    document.save("in.ods")
    assert imported(project.pack(game=GAME), "in.ods", key) == shown


def test_a_pick_keeps_its_requirement_through_a_sheet(project):
    game = "kind art is option { requires: no }\nkind feat is option {}"
    project.pack("feat Keen { grants: 1 of (art) }\nart Song { requires: Keen }", game=game)
    assert run("export", "--to", "csv", "--kind", "art").out.splitlines() == ['"name","requires"', '"Song","Keen"']


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("gp", "cp", "has a unit cp already"),
        ("gp", "2nd", "cannot name a unit"),
        ("gp", "a; b", "cannot name a unit"),
        ("coin", "ware", "it would break"),
        ("coin", "hard cash", "cannot name a measure"),
        ("gp", "Swords", "nothing was renamed"),
    ],
)
def test_a_unit_is_not_renamed_to_what_would_not_do(project, old, new, said):
    rules = "formula 10 Swords { gives: coin; value: 0 }\nrule Rich { holds: 10 gp > 1 cp }"
    before = snapshot(project.pack(rules, game=GAME).folder)
    result = run("rename", old, new)
    assert (result.status, snapshot(project.folder)) == (2, before)
    assert said in result.err


def test_a_rename_keeps_to_the_measure(project):
    game = 'measure weight { lb: 1 }\nkind ware { weight: weight; lb: one of weight, lb; help: {weight: "In lb."} }'
    project.pack("ware A { weight: 2 lb; lb: weight }", game=game)
    assert run("rename", "weight", "mass").status == run("rename", "lb", "pound").status == 0
    assert project.read("kinds.rules") == game.replace("weight { lb", "mass { pound").replace(": weight;", ": mass;")
    assert project.read("main.rules") == "ware A { weight: 2 pound; lb: weight }"


def test_fix_answers_a_rated_entry_and_a_copy(project):
    project.pack("class Monk { may not combine with: Rage }\nfeat Calm {}\nfeat Rage { like: Calm }", game=GAME)
    assert project.codes("--fix") == []
    assert "may not combine with: Monk" in project.read("main.rules")


RULES = """
ware Rope { price: 1 gp }
feat Hardy { times: 3 }
feat Keen {}
feat Wary {}
class Monk { grants: 2 of (Hardy, Keen, Wary) }
formula Half { inputs: {n: number}; gives: decimal; value: n / 2 }
"""
CHANGES = [
    ("; £: 240", "", "removed-id", "coin: £ removed"),
    ("gp: 100", "gp: 50", "changed-field", "coin: gp changed from worth 100 to worth 50"),
    ("cp: 1; gp: 100; £: 240", "bit: 1; cp: 2; gp: 200; £: 480", None, "coin: bit added"),
    ("0..2000", "1..2000", "changed-field", "ware: weight changed from decimal 0..2000 = 1 to decimal 1..2000 = 1"),
    ("0..2000", "0+", None, "ware: weight changed"),
    ("0..2000 = 1", "0..2000?", "changed-field", "to decimal 0..2000?"),
    ("0..2000 = 1", "0..2000 = price / 1 gp", None, "= price ÷ 1 gp"),
    ("damage: dice?", "damage: text?", "changed-field", "ware: damage changed from dice? to text?"),
    ("bids: list of coin", 'bids: list of coin; help: {bids: "Sealed."}', None, "ware: bids help nothing to Sealed."),
    ("times: 3", "times: 2", "changed-field", 'Hardy: times "up to 3 times" to "twice"'),
    ("times: 3", "times: any", None, "Hardy: times"),
    ("2 of", "1 of", "changed-field", "Monk: grants"),
    (", Wary)", ")", "changed-field", "Monk: grants"),
    ("Hardy, Keen, Wary", "Wary, Hardy, Keen", None, "No changes in meaning"),
    ("{n: number}", "{n: decimal}", None, "Half: inputs"),
    ("feat Keen {}", "feat Keen { called: Sharp }", None, "called nothing to Sharp"),
    ("feat Keen {}", 'feat Keen { gm text: "Cursed." }', None, "Keen: gm text nothing to Cursed."),
]


@pytest.mark.parametrize(("old", "new", "code", "said"), CHANGES)
def test_what_changed_and_what_would_break(project, old, new, code, said):
    project.pack(RULES, game=GAME).commit().pack(RULES.replace(old, new), game=GAME.replace(old, new))
    assert project.codes("--against", "HEAD") == ([code] if code else [])
    difference = run("diff", "--against", "HEAD").out
    assert said in difference
    assert "numerator" not in difference


@pytest.mark.parametrize(
    "type",
    [
        "decimal 0+",
        "decimal -0.5..0",
        "decimal 0.5 or less",
        "number 0+",
        "number 0 or less",
        "list of number 1+",
        "map of number 1+ to decimal 0+",
        'one of plain, "salt, pepper"',
    ],
)
def test_diff_writes_a_type_as_it_is_declared(project, type):
    game = "kind ware { size: TYPE }"
    project.pack(game=game.replace("TYPE", "flag")).commit().pack(game=game.replace("TYPE", type))
    assert f"ware: size changed from flag to {type}\n" in run("diff", "--against", "HEAD").out


def test_diff_goes_on_where_a_default_cannot_be_worked_out(project):
    game = "kind ware { price: number; half: decimal = price / 2 }"
    project.pack("ware A { price: 1 }\nware B { price: 1 }", game=game).commit()
    result = run("diff", "--against", "HEAD", project.pack("ware A {}\nware B { price: 2 }", game=game).folder)
    assert result.status == 0
    assert "B: half 0.5 to 1" in result.out
