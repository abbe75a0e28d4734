import csv
import datetime
import io
import re

import openpyxl
import pytest

from harness import run, snapshot

MESSY = '''

# About this file
  skill   Dodge{ }   # trailing
ability Graceful   {skill:Dodge;   element: wind   and  rain
      # own line
\t\trequires:   Dodge >= 1   and # inside
 (Other
   or Dodge >= 2)


   text: """
           Kept  as typed # too
             indented
           """
}
ability Other
{ page: 3 }
record attack { name: text; damage: number }
kind beast { attacks: list of attack }
beast Wolf { attacks: {name: Bite
 damage: 4},   # first
   {name: Claw; damage: 2} }
# The end'''

TIDY = '''# About this file
skill Dodge {}  # trailing

ability Graceful {
  skill: Dodge
  element: wind and rain
  # own line
  requires: Dodge >= 1 and  # inside
    (Other
    or Dodge >= 2)

  text: """
    Kept  as typed # too
      indented
    """
}

ability Other { page: 3 }

record attack {
  name: text
  damage: number
}

kind beast { attacks: list of attack }

beast Wolf {
  attacks: {name: Bite; damage: 4},  # first
    {name: Claw; damage: 2}
}
# The end
'''


def test_fmt_gives_one_layout_keeps_comments_and_never_changes_the_bundle(project):
    before = project.pack().write({"main.rules": MESSY.encode()}).bundle()
    assert (run("fmt", "--check", "main.rules").status, project.read("main.rules")) == (1, MESSY)
    assert (run("fmt").status, project.read("main.rules")) == (0, TIDY)
    assert (run("fmt", "--check").status, project.bundle()) == (0, before)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("command", [["fmt"], ["rename", "Épée", "Sabre"], ["check", "--fix"]])
def test_a_rewrite_keeps_encoding_line_ends_and_all_that_it_does_not_edit(project, encoding, command):
    text = 'ability Épée{\r\n  summary: "Oui\u00a0! [[Old]]"\r\n  was: old\r\n}\r\n'
    project.pack().write({"main.rules": text.encode(encoding)})
    assert run(*command).status == 0
    after = (project.folder / "main.rules").read_bytes()
    decoded = after.decode(encoding)
    assert (decoded != text, decoded.encode(encoding), decoded.count("\r\n"), "Oui\u00a0!" in decoded) == (
        True,
        after,
        4,
        True,
    )


@pytest.mark.parametrize("command", [["fmt", "main.rules"], ["rename", "A", "B"], ["check", "--fix"]])
def test_a_file_that_does_not_parse_is_left_alone(project, command):
    project.pack("ability   A { was: old }\nability C { requires: Old }\nability Broken {\n  page 3\n}")
    before = snapshot(project.folder)
    assert (run(*command).status, snapshot(project.folder)) == (1, before)


def test_fix_makes_only_the_certain_fixes(project):
    project.pack("""
        ability Deflect { was: parry; may not combine with: Lunge, Feint }
        ability Thrust { may not combine with: Lunge }
        ability Riposte { requires: Parry and Lungee }
    """).write({"a.yaml": "abilities:\n  - name: Lunge\n  - Feint\n"})
    assert project.codes("--fix") == ["unknown-name"]
    assert "requires: Deflect and Lungee" in project.read("main.rules")
    assert project.read("a.yaml") == (
        "ability:\n  - name: Lunge\n    may not combine with: [Deflect, Thrust]\n"
        "  - {name: Feint, may not combine with: [Deflect]}\n"
    )


@pytest.mark.parametrize("name", ["Evade", "Duck and Weave", "Duck, Cover: Roll", "Fool's Luck", "Rapier"])
@pytest.mark.parametrize(
    "declaration",
    [
        "skill:\n  - name: Dodge\n    page: 1\n",
        "skill:\n  Dodge:\n    was:\n      - older\n",
        "skill: [{name: 'Dodge', was: older}]",
        "skill: [Dodge]",
        "skill Dodge {}",
        "skill Dodge {\n  page: 1\n}",
    ],
)
def test_rename_changes_every_reference_and_records_was(project, name, declaration):
    project.pack(
        """
        ability Effort { for each: skill; skill: it }
        ability Tumble { requires: Dodge >= 1 and "Effort (Dodge)"; skill: skill.dodge
          summary: "Dodge with [[Dodge]] and [[Rapier]]." }
        weapon Rapier {}
    """,
        at="t",
    ).write(
        {
            f"t/d.{'yaml' if 'skill:' in declaration else 'rules'}": declaration,
            "t/a.yaml": (
                "ability:\n  - {name: Roll, skill: Dodge, requires: 'Dodge > 1 or Effort (Dodge)', "
                "summary: 'See [[dodge|it]].'}\n"
            ),
        }
    ).homebrew("character Mira { ratings: {Dodge: 2} }")
    result = run("rename", "Dodge", name)
    assert result.status == 0, result.err
    assert project.check("--strict") == []
    (skill,) = (entry for entry in project.bundle()["entries"].values() if entry["kind"] == "skill")
    assert (skill["name"], skill["was"][-1]) == (name, "dodge")
    assert "Dodge with [[" in project.read("t/main.rules")


def test_rename_refuses_a_name_that_is_taken(project):
    before = snapshot(project.pack("ability A {}\nability B {}").folder)
    assert (run("rename", "A", "b").status, snapshot(project.folder)) == (2, before)


@pytest.mark.parametrize("base", [[], ["--on", "vaesen"], ["--on", "byte"], ["--on", "game"]])
def test_init_makes_a_clean_pack_whose_examples_work(project, base):
    project.pack("skill Dodge {}\nweapon Club {}\nability Tumble {}", at="game")
    assert run("init", "Sunken Crown", *base).status == 0
    assert (project.check("--strict", "Sunken Crown"), run("fmt", "--check", "Sunken Crown").status) == ([], 0)
    assert run("init", "Sunken Crown").status == 2
    if base:
        _, *examples = project.read("Sunken Crown/entries.rules").split("\n")
        project.write({"Sunken Crown/entries.rules": "\n".join(line[2:] for line in examples)})
        assert "{" in project.read("Sunken Crown/entries.rules")
        assert project.check("--strict", "Sunken Crown") == []


@pytest.mark.parametrize(("manifest", "parent"), [("", "Coast"), ("settings: [Reef]", "Reef")])
def test_init_on_a_homebrew_extends_its_setting(project, manifest, parent):
    rules = "setting Coast { extends: Core }\nsetting Reef { extends: Core }\nability Swim {}"
    project.pack("setting Core {}", at="t").homebrew(rules, needs="../t", manifest=manifest)
    assert run("init", "deep", "--on", "brew").status == 0
    assert f"extends: {parent}\n" in project.read("deep/setting.rules")
    assert project.names("deep", "deep", kind="ability", pack="deep") == ["Swim"]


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


def test_fix_does_not_spread_a_prohibition_through_like(project):
    project.pack("ability M { may not combine with: N }\nability N {}\nability O { like: N }")
    assert project.codes("--fix") == ["one-sided"]


def test_a_name_that_reads_as_a_word_of_the_language_stays_a_name(project):
    project.pack("ability A {}").write({"b.yaml": "ability: [{name: B, requires: A}]"})
    assert (run("rename", "A", "yes").status, project.entry("ability.b")["requires"]) == (0, {"has": "t.ability.yes"})


def test_import_reads_a_workbook_as_it_is_shown_and_mends_links_to_its_entries(project):
    book = openpyxl.load_workbook(io.BytesIO(workbook(["Name", "TL", "Summary"], ["A", 3, 0.5], ["B"])))
    book.active.merge_cells("B2:B3")
    book.active["C2"].number_format = "0%"
    book.save("w.xlsx")
    project.pack('skill S { summary: "[[B]]" }')
    assert run("import", "w.xlsx", "--kind", "weapon").status == 0
    assert (project.entry("weapon.a")["summary"], project.entry("weapon.b")["tl"]) == ("50%", [3])
