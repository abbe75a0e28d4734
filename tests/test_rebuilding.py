"""A build that keeps the last one's pages writes what a first build would, whatever was edited in between."""

from random import Random

import pytest

from harness import stored
from rulewright.base.memo import Memo
from rulewright.compile import compile_packs
from rulewright.emit.site import entry_page, lists, search
from rulewright.proofs.prover import Workspace
from rulewright.resolve import entries
from rulewright.tools.building import plan_build

STEPS = 14

# The ways to write each file. An edit makes all of its file anew, so each has one entry, which shows on others' pages.
FILES = [
    [
        "kind armor { soak: number; trait: trait? }",
        'kind armor { soak: number; trait: trait?; help: {soak: "What it stops."} }',
        'kind armor { soak: number; trait: trait?; reads: { Stops: "{soak}"; Is: "{explained trait}" } }',
    ],
    [
        "kind gift is option { art: flag = no; stat: stat?; with: armor? }\nkind trait {}\nkind stat is rated 1..5 {}",
        "kind gift is option { art: flag = yes; stat: stat?; with: armor? }\nkind trait {}\nkind stat is rated 1..4 {}",
    ],
    ["stat Might {}", "stat Might { called: Brawn }", 'stat Might { summary: "Of [[Elf]]." }'],
    ["trait Loud {}", 'trait Loud { summary: "Clanks." }', 'trait Loud { summary: "Rings."; called: Noisy }'],
    [
        "armor Mail { soak: 3; fallback: Hide; trait: Loud }",
        "armor Mail { soak: 3; tl: 2; trait: Loud }",
        'armor Mail { soak: 4; page: 7; note: "Erratum: it was 5." }',
    ],
    ["armor Hide { soak: 1 }", 'armor Hide { soak: 1; summary: "Stiff."; aliases: Pelt; tags: light }'],
    ["", "armor Bark { soak: 0 }", "armor Bark { soak: 2; tl: 0; secret: yes }"],
    ["formula Defence { sheet: Body; value: Might + Mail.soak }", "formula Defence { value: Might + Hide.soak }"],
    ["gift Sight { requires: no; art: yes }", "gift Sight { requires: no; art: no; stat: Might }"],
    ["gift Elf { grants: Sight }", "gift Elf { grants: Sight; called: Fey }", "gift Elf { grants: Sight; tl: 0..1 }"],
    ["gift Bard { art: yes }", "gift Bard { grants: 1 of (gift where art) }", "gift Bard { excludes: Master }"],
    ["gift Focus { for each: armor }", "gift Focus { for each: armor; stat: Might; called: Knack }"],
    [
        "gift Master { requires: Elf and Focus (Hide); with: Mail }",
        'gift Master { requires: Might >= 3; stat: Might; gm text: "Not [[Bard]]." }',
    ],
    ['gift Tale { art: yes; summary: "Of [[Elf]], [[Mail]] and [[Lore]]."; text: "See [[Lore#Songs]]." }'],
    [
        'chapter Lore { text: "# Songs" }',
        'chapter Lore { section: Tales; called: Myths; text: """\n# Runes\n\n# Songs\n\nOf [[Hide]].\n""" }',
    ],
    ["", "chapter Rites {}", "chapter Rites { section: Tales }"],
    [
        "",
        'listing Armors { of: armor; columns: soak, trait; text: "Worn." }',
        "listing Armors { of: armor; group by: trait; section: Kit }",
        "listing Armors { of: armor; shown: no }",
    ],
    ["", "listing Gifts { of: gift; group by: stat }", "listing Gifts { of: gift; columns: with; called: Boons }"],
    ["setting Land {}", "setting Land { tl: 0..1 }", "setting Land { called: Shore }"],
    ["setting Sea {}", "setting Sea { exclude: Mail }", "setting Sea { extends: Land; exclude: Bard }"],
    ["", "setting Air { exclude: Elf }"],
    ["", "patch Elf { in: Sea; called: Merfolk }", "patch Sight { in: Sea; art: no }"],
    ["", 'patch Hide { in: Sea; called: Scales; summary: "Slick." }', 'patch Loud { in: Land; summary: "Hums." }'],
    [
        "character Ada { setting: Land; ratings: {Might: 2}; options: Elf; gear: Hide }",
        "character Ada { setting: Sea; ratings: {Might: 3}; options: Tale; gear: Hide }",
    ],
]


def write(project, chosen):
    project.write({f"part-{number}.rules": text for number, text in enumerate(chosen)})


def built(project, workspace, gm=False):
    compilation = compile_packs([project.folder], workspace=workspace)
    assert not compilation.has_errors, [found.message for found in compilation.diagnostics]
    parts = plan_build(compilation.games, None, None, gm=gm).parts
    return {path: content for files in parts.values() for path, content in files.items()}


@pytest.mark.parametrize("seed", range(6))
def test_kept_pages_change_nothing(project, seed):
    random = Random(seed)
    project.pack("", game="")
    chosen, kept = [random.choice(ways) for ways in FILES], Workspace()
    for step in range(STEPS):
        write(project, chosen)
        gm = random.random() < 0.2
        assert built(project, kept, gm) == built(project, Workspace(memo=Memo(is_on=False)), gm), step
        kept = stored(kept)
        number = random.randrange(len(FILES))
        chosen[number] = random.choice([way for way in FILES[number] if way != chosen[number]] or FILES[number])


def noted(monkeypatch, module, name, place):
    """Returns a set that is given one argument of each call of a function."""
    seen, function = set(), getattr(module, name)

    def noting(*arguments):
        seen.add(arguments[place])
        return function(*arguments)

    monkeypatch.setattr(module, name, noting)
    return seen


def test_an_edit_remakes_only_what_shows_it(project, monkeypatch):
    chosen, kept = [ways[0] for ways in FILES], Workspace()
    write(project.pack("", game=""), [*chosen, "armor Plate { soak: 8 }"])
    built(project, kept)
    pages, records = noted(monkeypatch, entry_page, "_body", 1), noted(monkeypatch, search, "_other_words", 0)
    cells = noted(monkeypatch, lists, "_sort_number", 0)
    write(project, [*chosen, "armor Plate { soak: 9 }"])
    built(project, stored(kept))
    assert pages == records == {"t.armor.plate"}
    assert {value for value in cells if type(value) is int} == {9}


def test_no_page_is_remade_for_what_has_only_moved(project, monkeypatch):
    chosen, kept = [ways[0] for ways in FILES], Workspace()
    write(project.pack("", game=""), chosen)
    built(project, kept)
    pages = noted(monkeypatch, entry_page, "_body", 1)
    write(project, [f"# A remark.\n{text}" for text in chosen])
    built(project, stored(kept))
    assert not pages


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("by: {a: 1; b: 2}", "by: {b: 2; a: 1}"),
        ('summary: "See [[One]]."', 'summary: "See [[One#Top]]."'),
    ],
)
def test_an_entry_that_is_nearly_as_before(project, before, after):
    kept = Workspace()
    results = []
    for fields in (before, after):
        project.pack(f"kind tool {{ by: map of text to number }}\ntool Two {{ {fields} }}", game="")
        project.write({"one.rules": 'tool One { text: "# Top" }'})
        results.append(built(project, kept))
        kept = stored(kept)
    assert results[0] != results[1] == built(project, Workspace(memo=Memo(is_on=False)))


def test_an_entry_is_not_read_again_because_one_that_it_names_has_moved(project, monkeypatch):
    chosen, kept = [ways[0] for ways in FILES], Workspace()
    write(project.pack("", game=""), chosen)
    built(project, kept)
    kinds = noted(monkeypatch, entries, "stored_fields", 0)
    write(project, [text.replace("trait Loud", "# A remark.\ntrait Loud") for text in chosen])
    built(project, stored(kept))
    assert {kind.name for kind in kinds} == {"trait"}


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        (
            ["kind stat is rated 1..3 {}", "kind art is rated 1..3 {}"],
            "stat Might {}\nart Song {}\ncharacter Ada { ratings: {Might: 2; Song: 3} }",
        ),
        (
            ["art Song {}", "art Dance {}"],
            "kind art {}\nkind gift is option {}\ngift Focus { for each: art }\ngift Master { requires: Focus }",
        ),
    ],
    ids=["kinds", "a family's subjects"],
)
def test_an_edit_that_changes_only_an_order(project, lines, rest):
    project.pack(rest, game="")
    kept, results = Workspace(), []
    for order in (lines, lines[::-1]):
        project.write({"order.rules": "\n".join(order)})
        results.append(built(project, kept))
        kept = stored(kept)
    assert results[0] != results[1] == built(project, Workspace(memo=Memo(is_on=False)))


def test_names_are_asked_anew_once_a_family_has_its_members(project):
    """Its subject is first read before they have names, and what was answered then must not be kept."""
    project.pack(
        """
        kind art { best: gift? }
        kind gift is option {}
        gift Focus { for each: art }
        art Sword { best: Focus (Sword) }
        formula Best { inputs: {one: gift = Focus (Swrod)}; gives: gift; value: one }
        """,
        game="",
    )
    assert "Focus (Sword)" in project.only("unknown-name")["help"]
