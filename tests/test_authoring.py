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


def test_fix_does_not_spread_a_prohibition_through_like(project):
    project.pack("ability M { may not combine with: N }\nability N {}\nability O { like: N }")
    assert project.codes("--fix") == ["one-sided"]


def test_a_name_that_reads_as_a_word_of_the_language_stays_a_name(project):
    project.pack("ability A {}").write({"b.yaml": "ability: [{name: B, requires: A}]"})
    assert (run("rename", "A", "yes").status, project.entry("ability.b")["requires"]) == (0, {"has": "t.ability.yes"})
