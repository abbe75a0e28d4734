"""`import` and `export --to csv`."""

import csv
import datetime
import io
import json
import random
import re
import zipfile

import openpyxl
import pytest
import xlwt

from harness import run

SHEETS = {
    "commas": 'name,price,tl,traits,skill\nÉpée,1200,3-5,"thin, long",Fencing\nClub,2,,,\n',
    "semicolons, a title and empty rows": (
        "\ufeffMy weapons;;\r\n;;\r\nNAME;Price;Tech Level;Traits;SKILL;\r\n"
        " Épée ;1.200;3..5;thin, long;fencing;\r\n;;;\r\nClub;2,0;;;;\r\n"
    ),
    "tabs": "Weapon\tprice\tTL\ttrait\tskill\nÉpée\t1200\tTL 3–5\tthin; long\tFencing\nClub\t2\n".encode("utf-16"),
    "a declared separator": "sep=|\nname|price|tl|traits|skill\nÉpée|1200|3-5|thin, long|Fencing\nClub|2\n".encode(
        "cp1252"
    ),
}
IMPORTED = [
    ("Épée", [3, 4, 5], {"skill": "t.skill.fencing", "price": 1200, "traits": ["thin", "long"]}),
    ("Club", None, {"skill": None, "price": 2, "traits": []}),
]


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Notes").append(["nothing here"])
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("form", [*SHEETS, "xlsx"])
def test_import_takes_sheets_as_they_are(project, form):
    sheet = SHEETS.get(form) or workbook(
        ["Weapons"],
        [],
        ["Name", "Price", "TL", "Traits", "Skill"],
        ["Épée", 1200.0, "3-5", "thin\nlong", "Fencing"],
        [],
        ["Club", 2],
    )
    project.pack("skill Fencing {}").write({"weapons.csv": sheet})
    result = run("import", "weapons.csv", "--kind", "weapon")
    assert result.status == 0, result.out
    assert [
        (entry["name"], entry["tl"], entry["fields"])
        for entry in project.bundle()["entries"].values()
        if entry["kind"] == "weapon"
    ] == IMPORTED
    assert run("fmt", "--check", "weapons.rules").status == 0
    assert [run("import", "weapons.csv", "--kind", "weapon", *force).status for force in ([], ["--force"])] == [2, 0]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (
            workbook(["Name", "TL"], ["A", 3], ["B", datetime.date(2026, 3, 5)]),
            "row 3, column B (TL): the spreadsheet has made a date",
        ),
        (workbook(["Name", "Price"], ["A", "=1+1"]), "row 2, column B (Price): this formula has no result"),
        ("name,tl\nA,03/05/2026", "row 2, column B (tl): the spreadsheet has made a date"),
        ("name,skill\n\nA,Fencng", 'row 3, column B (skill): there is no skill called "Fencng"'),
        ("name,price\nA,1.5", 'row 2, column B (price): "1.5" is not a whole number'),
        ("name,cost\nA,1", 'row 1, column B: a weapon has no field "cost"'),
        ("name,price\n,1", "row 2, column A (name): this row has no name"),
        ("name,summary\n,Gives you total cover", "row 2, column A (name): this row has no name"),
        ("name,price\nA,1,2", "row 2, column C: this column has no heading"),
        ('name,summary\nA,"Oops\nB,x', "row 2, column B (summary): a quote opens here"),
        ('name,summary\nA,"Oops\nB,"fine"', "row 2, column B (summary): a quote opens here"),
        ("name,tl\nA,3 } weapon B { tl: 3", "row 2, column B (tl): this cannot be read"),
        ("name\nA\na", "row 3, column A (name): there is already"),
    ],
    ids=lambda value: value if isinstance(value, str) else "xlsx",
)
def test_a_problem_names_its_row_and_column(project, sheet, expected):
    project.pack("skill Fencing {}").write({"w.csv": sheet})
    result = run("import", "w.csv", "--kind", "weapon")
    assert (result.status, result.out.count("error["), (project.folder / "w.rules").exists()) == (1, 1, False)
    assert expected in result.out


@pytest.mark.parametrize("separator", [",", "\t"])
def test_import_keeps_quotes_that_are_part_of_a_cell(project, separator):
    project.pack().write({"w.csv": 'name|summary\nA|"Big" gun\nB|A 12" gun\nC|"A ""gun""" '.replace("|", separator)})
    assert run("import", "w.csv", "--kind", "weapon").status == 0
    assert [entry["summary"] for entry in project.bundle()["entries"].values()] == ['"Big" gun', 'A 12" gun', 'A "gun"']


def test_import_can_be_told_about_columns(project):
    project.pack().write({"w.csv": "Item,Cost,Mine\nClub,2,x"})
    assert (
        run(
            "import", "w.csv", "--kind", "weapon", "--column", "Item=name", "--column", "Cost=price", "--ignore", "mine"
        ).status
        == 0
    )
    assert project.read("w.rules") == "weapon Club { price: 2 }\n"


def test_export_round_trips_and_no_cell_is_a_formula(project):
    others = (
        "skill Dodge {}\nadvantage Hook {}\nrecord blow { name: text; damage: number }\n"
        "kind feat is option { blows: list of blow; bonus: "
        "map of skill to number; size: number = 0; wild: flag?; words: list of text; base: feat? }\n"
    )
    feats = r'''
        feat "=SUM(A1), and more" { id: sum; size: -4; wild: no; tl: 1..3, 9; aliases: "@a, b", c; words: "x; y", +1 }
        feat Hook {
          blows: {name: "Bite, hard"; damage: 4}, {name: Claw; damage: 2}
          bonus: {Dodge: 2}
          base: "=SUM(A1), and more"
          requires: (feat.sum or Dodge - 1 >= round up((Dodge + 1) / 2)) and
            not (advantage.hook and count(chosen feat where size < 0) > 1)
          may not combine with: advantage.hook when "at night"
          grants: advantage.hook if Dodge > 2
          summary: "-2 to \"hit\" [[Dodge]]"
          text: """
            'One
              two \\"""
          allow: one-sided
        }
    '''
    before = project.pack(others).write({"z.rules": feats}).bundle()
    assert run("export", "--to", "csv", "--kind", "feat", "--out", "z.csv").status == 0
    cells = [cell for row in csv.reader(io.StringIO(project.read("z.csv"))) for cell in row]
    assert [cell for cell in cells if re.match("[-=+@]", cell)] == ["-4"]
    result = run("import", "z.csv", "--kind", "feat", "--force")
    assert result.status == 0, result.out
    assert project.bundle() == before


def test_import_reads_a_workbook_as_it_is_shown_and_mends_links_to_its_entries(project):
    book = openpyxl.load_workbook(io.BytesIO(workbook(["Name", "TL", "Summary"], ["A", 3, 0.5], ["B"])))
    book.active.merge_cells("B2:B3")
    book.active["C2"].number_format = "0%"
    book.save("w.xlsx")
    project.pack('skill S { summary: "[[B]]" }')
    assert run("import", "w.xlsx", "--kind", "weapon").status == 0
    assert (project.entry("weapon.a")["summary"], project.entry("weapon.b")["tl"]) == ("50%", [3])


GEAR = "kind item { price: number = 0; words: list of text; sizes: list of number }\nkind ware { price: number }"


def imported(project, sheet, *arguments, file="s.csv", kind="item"):
    """Returns what the command says, and the entries that it makes, by name."""
    project.pack(game=GEAR).write({file: sheet})
    result = run("import", file, "--kind", kind, *arguments)
    assert result.status == 0, result.out + result.err
    return result.out, {entry["name"]: entry for entry in project.bundle()["entries"].values()}


def refusal(project, sheet, file="s.csv", kind="item"):
    project.pack(game=GEAR).write({file: sheet})
    result = run("import", file, "--kind", kind)
    assert result.status in (1, 2) and not (project.folder / "s.rules").exists()
    return result.out + result.err


def xls(*rows):
    book, data = xlwt.Workbook(), io.BytesIO()
    tab = book.add_sheet("Gear")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            if value == "#REF!":
                tab.row(number).set_cell_error(column, value)
            else:
                is_date = isinstance(value, datetime.date)
                tab.write(number, column, value, xlwt.easyxf(num_format_str="D-MMM" if is_date else "General"))
    book.save(data)
    return data.getvalue()


def ods_cell(value):
    if value == "#REF!":  # as LibreOffice writes it
        attributes = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    elif isinstance(value, datetime.date):
        attributes = f'office:value-type="date" office:date-value="{value}"'
    elif isinstance(value, bool):
        attributes = f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
    elif isinstance(value, str):
        attributes = 'office:value-type="string"'
    else:
        attributes = f'office:value-type="float" office:value="{value}"'
    paragraphs = "".join(f"<text:p>{line}</text:p>" for line in str(value).split("\n"))
    return f"<table:table-cell {attributes}>{paragraphs}</table:table-cell>"


def ods(*rows):
    """A row is a list of values, or its cells' XML. The sheet is padded to its full size, as LibreOffice does."""
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    cells = [row if isinstance(row, str) else "".join(map(ods_cell, row)) for row in rows]
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = (
        f'<office:document-content {spaces} xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:'
        'calcext:1.0"><office:body><office:spreadsheet><table:table table:name="Gear">'
        + "".join(f"<table:table-row>{row}{rest}</table:table-row>" for row in cells)
        + f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
        archive.writestr("styles.xml", f"<office:document-styles {spaces}/>")
    return data.getvalue()


def as_csv(*rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def as_json(headings, *rows):
    return json.dumps([dict(zip(headings, row, strict=False)) for row in rows], indent=1)


WRITERS = {"csv": as_csv, "xlsx": workbook, "xls": xls, "ods": ods, "json": as_json}


@pytest.mark.parametrize("form", WRITERS)
def test_every_format_gives_the_same_entries(project, form):
    sheet = WRITERS[form](
        ["Name", "Price", "Words", "Optional", "Text", "TL"],
        ["-- Melee --"],
        ["Épée", 110.00000000000001, "細い、長い", True, "One\nTwo", "3、5"],
        ["Club", 2.0, "1,000 gp; heavy"],
        ["Subtotal", 112],
    )
    said, entries = imported(project, sheet, file=f"s.{form}")
    assert {name: entry["fields"] for name, entry in entries.items()} == {
        "Épée": {"price": 110, "words": ["細い", "長い"], "sizes": []},
        "Club": {"price": 2, "words": ["1,000 gp", "heavy"], "sizes": []},
    }
    assert [entries["Épée"][key] for key in ("optional", "text", "tl")] == [True, "One\nTwo", [3, 5]]
    places = ["object 1", "object 4"] if form == "json" else ["row 2", "row 5"]
    assert re.findall(r"Skipped (\w+ \d)", said) == places


@pytest.mark.parametrize("heading", ["Name", "Price", "Summary", "Words"])
@pytest.mark.parametrize("form", WRITERS)
def test_an_error_in_a_cell_is_named(project, form, heading):
    row = {"Name": "Rope", "Price": 2, heading: "#REF!"}
    said = refusal(project, WRITERS[form](list(row), list(row.values())), f"s.{form}")
    assert f"({heading}): the spreadsheet shows the error #REF!" in said and said.count("error[") == 1


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_a_workbook_with_a_date_or_with_damage_is_refused(project, form):
    sheet = WRITERS[form](["Name", "Summary"], [], ["Rope", datetime.date(2026, 1, 8)])
    assert "row 3, column B (Summary): the spreadsheet has made a date" in refusal(project, sheet, f"s.{form}")
    assert "cannot be read as a workbook" in refusal(project, sheet[:600], f"s.{form}")


def test_ods_repeats_merges_formats_and_comments(project):
    share = 'office:value-type="percentage" office:value="0.5" table:number-rows-spanned="2"'
    comment = "<office:annotation><text:p>Ask Jo</text:p></office:annotation>"
    twice = ods_cell(3).replace("<table:table-cell", '<table:table-cell table:number-columns-repeated="2"')
    banner = ods_cell("Tools").replace("<table:table-cell", '<table:table-cell table:number-columns-spanned="4"')
    sheet = ods(
        ["Name", "Summary", "Price", "TL"],
        banner,
        ods_cell("Rope").replace("<text:p>", f"{comment}<text:p>")
        + f"<table:table-cell {share}><text:p>50%</text:p></table:table-cell>{twice}",
        ods_cell("Lamp") + "<table:covered-table-cell/>",
    )
    _, entries = imported(project, sheet, file="s.ods")
    assert {name: (entry["summary"], entry["fields"]["price"], entry["tl"]) for name, entry in entries.items()} == {
        "Rope": ("50%", 3, [3]),
        "Lamp": ("50%", 0, None),
    }


@pytest.mark.parametrize(
    ("kind", "rows", "skipped"),
    [
        ("item", "Rope,2|Anvil,30|Sub-total:,32|Lamp,4|GRAND TOTAL,99", ["Sub-total:", "GRAND TOTAL"]),
        ("item", "Rope,2|Total,#REF!|Totals,2 gp|Tools subtotal,7", ["Total", "Totals", "Tools subtotal"]),
        ("item", "Tools:,|Rope,2|Anvil,30|Tools Total,32|Sum,32", ["Tools:", "Tools Total", "Sum"]),
        ("item", "Rope,2|Anvil,30|合計,32|Total items,32", ["合計", "Total items"]),
        ("item", "Rope,1|Anvil,1|Total Defense,2|Sum,9|Total Recall,", []),
        ("item", "== Tools ==,|Rope,2|Lamp,|Anvil,30", ["== Tools =="]),
        ("ware", "Tools,|Rope,2|,|LIGHTS|Lamp,4", ["Tools", "LIGHTS"]),
    ],
)
def test_sections_and_totals_are_skipped_and_named(project, kind, rows, skipped):
    said, entries = imported(project, "Name,Price\n" + rows.replace("|", "\n"), kind=kind)
    assert re.findall(r"Skipped row \d+ \((.*)\)", said) == skipped
    assert set(entries) == {row.split(",")[0] for row in rows.split("|")} - {"", *skipped}


def test_sections_and_totals_may_stand_in_another_column(project):
    sheet = "Tags,Name,Price,Mine\nTools,,,\nrope,Rope,2,\nTools Total,,2,x"
    said, entries = imported(project, sheet)
    assert (list(entries), re.findall(r"like a (\w+)", said)) == (["Rope"], ["section", "total"])


def test_a_row_that_may_be_an_entry_is_imported_and_named(project):
    said, entries = imported(project, "Name,Price,Summary,Id\nLamp\nTotal,7,A spell.\nSubtotal,7,,subtotal")
    assert set(entries) == {"Lamp", "Total", "Subtotal"}
    assert "section row: row 2 (Lamp)." in said and "total row: row 3 (Total)." in said


def test_a_name_alone_is_no_section_with_nothing_below_it_or_in_json(project):
    assert "error[missing-field]" in refusal(project, "Name,Price\nRope,2\nLamp,", kind="ware")
    assert "error[missing-field]" in refusal(project, as_json(["name", "price"], ["A"], ["B", 2]), "s.json", "ware")


def test_an_open_quote_in_a_skipped_row_loses_no_entry(project):
    assert "a quote opens here" in refusal(project, 'Name,Price\nRope,2\nTotal,"2\nLamp,"4"')


@pytest.mark.parametrize(
    ("key", "cell", "value"),
    [
        ("price", "109.99999999999999", 110),
        ("price", "-110,00000000000001", -110),
        ("price", "１２００", 1200),
        ("words", "1/8", ["1/8"]),
        ("words", "$1,500, 12,500 gp,rope", ["$1,500", "12,500 gp", "rope"]),
        ("words", "100,200,300", ["100", "200", "300"]),
        ("words", '"a、b"、c', ["a、b", "c"]),
        ("words", "'3-Mar", ["3-Mar"]),
        ("sizes", "1,000; 2", [1000, 2]),
        ("sizes", "100,200", [100, 200]),
    ],
)
def test_what_a_cell_means(project, key, cell, value):
    assert imported(project, as_csv(["name", key], ["A", cell]))[1]["A"]["fields"][key] == value


@pytest.mark.parametrize("cell", ["1/8", "1,000 gp", "110.0001", "1000000000.00001"])
def test_what_is_no_whole_number_is_called_that(project, cell):
    assert f'"{cell}" is not a whole number' in refusal(project, as_csv(["name", "price"], ["A", cell]))


def test_json_holds_lists_and_objects(project):
    game = "record blow { name: text; damage: number }\nkind beast { blows: list of blow; words: list of text = a }"
    blows = [{"name": "Bite,\nhard", "damage": 4}, {"name": "#2", "damage": -1}]
    beasts = [{"name": "Rat", "blows": blows, "words": ["x, y", "7"], "tl": [1, 2]}, {"Name": "Bat", "words": []}]
    project.pack(game=game).write({"s.json": json.dumps({"version": 1, "beasts": beasts, "more": [{"name": "X"}]})})
    assert "has the sheets beasts and more" in run("import", "s.json", "--kind", "beast").err
    assert run("import", "s.json", "--kind", "beast", "--sheet", "beasts").status == 0
    assert project.entry("beast.rat")["fields"] == {"blows": blows, "words": ["x, y", "7"]}
    assert project.entry("beast.bat")["fields"] == {"blows": [], "words": []}


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ('[\n{"name": "A"},\n{"name": "B",\n"price": "x"}]', "s.json:4:1"),
        ('[\n{"name": "A"}\n{"name": "B"}]', "s.json:3:1"),
        ('[{"name": "A", "price": 1, "price": 2}]', "object 1 (price): this key is given twice"),
        ('[{"name": "A", "summary": ["x"]}]', "object 1 (summary): this is a list or an object"),
        ('[{"name": "A", "price": 1e999}]', "is not a whole number"),
        ('[{"name": "A"}, 3]', "is not a list of objects"),
        ('[{"title": "A"}]', 'has no objects with a key "name"'),
        ("[" * 50, "too-large"),
    ],
)
def test_a_mistake_in_json_is_located(project, sheet, expected):
    assert expected in refusal(project, sheet, "s.json")


AWKWARD = [
    *["Total", "Subtotal", "Sum", "Total things", "Tools:", "-- Melee --", "name", "Sword", "Axe", "Sword, Axe"],
    *[
        "Sword or Axe",
        "Run if Able",
        "st.elmo",
        "3-Mar",
        "'3-Mar",
        "1/8",
        "#REF!",
        "Err:502",
        "=A1",
        "'=A1",
        "+1",
        "-4",
    ],
    *[
        "1,000 gp",
        "110.00000000000001",
        "010",
        "a、b",
        "x; y",
        '"Big" gun',
        '"quoted"',
        "“curly”",
        "back\\slash",
        "null",
    ],
    *["{a: 1}", "[b]", "(open", "yes", "N", "c # d", "Épée", "e|f", '\'" a "', "sep=;"],
]
TEXTS = [*AWKWARD, "", "[]", " padded ", '" a "', "\ttab", "two  spaces", "One\n  two", 'Say\n"""\n\n#']
THINGS = """
record part { label: text; size: number?; of: thing? }
kind thing is option {
  size: number = 3; wild: flag?; motto: text = none; sort: one of "3-Mar", "#REF!", "x; y", "1", plain = plain
  words: list of text = some; sizes: list of number; base: thing?; kin: list of thing
  part: part?; parts: list of part; bonus: map of text to number; costs: map of thing to text
}
"""


def random_things(chance):
    def string(text):
        escaped = text.replace("\\", "\\\\").replace('"', '\\"')
        return f'"""{escaped}"""' if "\n" in text else f'"{escaped}"'

    def some(make):
        return ", ".join(make() for _ in range(chance.randint(1, 3)))

    def text():
        return string(chance.choice(TEXTS))

    def word():
        return string(chance.choice(AWKWARD))

    def number():
        return str(chance.choice([0, 1, -4, 100, 200, 1000, 10**15]))

    def thing():
        return string(chance.choice(names))

    def part():
        return f"{{label: {text()}; size: {number()}; of: {thing()}}}"

    makers = {
        **dict.fromkeys(["motto", "summary", "text", "note"], text),
        "size": number,
        "wild": lambda: chance.choice(["yes", "no"]),
        "sort": lambda: string(chance.choice(["3-Mar", "#REF!", "x; y", "1"])),
        "words": lambda: chance.choice(["[]", some(word), some(text)]),
        "sizes": lambda: some(number),
        "base": thing,
        "kin": lambda: chance.choice(["Sword, Axe", some(thing)]),
        "part": part,
        "parts": lambda: some(part),
        "bonus": lambda: chance.choice(["{}", f"{{{word()}: {number()}}}"]),
        "costs": lambda: f"{{{thing()}: {text()}}}",
        "tags": lambda: some(word),
        "page": word,
    }
    folds_alike = ("'3-Mar", "'=A1")
    names = sorted({*chance.sample(AWKWARD, 14), "Sword", "Axe", "Sword, Axe", "Sword or Axe"} - set(folds_alike))
    lines = ["thing Picky { requires: Sword or Axe; grants: Sword, Axe }"]
    for name in names:
        keys = chance.sample(sorted(makers), chance.choice([0, 1, 6]))
        lines.append(f"thing {string(name)} {{ {'; '.join(f'{key}: {makers[key]()}' for key in keys)} }}")
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_export_writes_comes_back_the_same(project, seed):
    project.pack(game=THINGS).write({"things.rules": random_things(random.Random(seed)).encode()})
    before = project.bundle()
    assert run("export", "--to", "csv", "--kind", "thing", "--out", "things.csv").status == 0
    if seed % 2:  # the names in the sheet are then new to the pack
        (project.folder / "things.rules").unlink()
    result = run("import", "things.csv", "--kind", "thing", "--force")
    assert result.status == 0, result.out
    assert project.bundle() == before


def test_text_from_yaml_comes_back_the_same(project):
    entry = {"name": "A", "summary": "“”x", "note": 'say """ ”\n“x”', "text": "One  \n  two", "tags": ["a\nb"]}
    before = project.pack(game=GEAR).write({"a.yaml": json.dumps({"item": [entry]})}).bundle()
    assert run("export", "--to", "csv", "--kind", "item", "--out", "a.csv").status == 0
    (project.folder / "a.yaml").unlink()
    assert run("import", "a.csv", "--kind", "item").status == 0
    assert project.bundle() == before
