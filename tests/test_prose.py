"""Pictures, links to chapters and headings, and comments, from the source to every output."""

import json
import re

import pytest
from markdown_it import MarkdownIt

import rulewright
from harness import pdf, picture, run, snapshot

COMBAT = """
# Combat

Take [cover](#cover), mind the [**fines**](2-law.md#fines--fees) and see ![A map](img/map.png).

## Cover

Behind a wall. <!-- qqq: too strong? -->
"""
LAW = "# Law\n\n## Fines & Fees\n\nAs in [combat][fight].\n\n[fight]: 1-combat.md\n"


@pytest.fixture
def book(project):
    project.pack(
        'weapon Rapier { image: art/rapier.jpg; summary: "Useless against [[Combat#Cover]]." }',
        manifest="chapters: [text]",
    )
    pictures = {"text/img/map.png": picture(), "art/rapier.jpg": picture("JPEG")}
    return project.write({"text/1-combat.md": COMBAT, "text/2-law.md": LAW, **pictures})


def chapter(project, text, rules=""):
    return project.pack(rules, manifest="chapters: [text]").write({"text/a.md": f"# Lore\n\n{text}"})


def as_html(path):
    text = path.read_text("utf-8")
    return MarkdownIt("commonmark").enable("table").render(text) if path.suffix == ".md" else text


def followed(page, words):
    """Returns the file that a link leads to, and the words of the heading there."""
    address = re.search(rf'<a href="([^"]*)">{re.escape(words)}</a>', as_html(page))[1]
    path, _, anchor = address.partition("#")
    target = (page.parent / path).resolve() if path else page
    heading = anchor and re.search(rf'id="{anchor}">(?:</a>)?([^<]*)</h', as_html(target))[1]
    return target.stem, heading


def shown(page):
    return [(page.parent / source).read_bytes() for source in re.findall(r'<img src="([^"]*)"', as_html(page))]


@pytest.mark.parametrize(
    "folder, ending, rapier", [("site", "html", "weapon/rapier"), ("t/all/markdown", "md", "weapon")]
)
def test_links_lead_to_their_headings_and_pictures_are_shown(book, folder, ending, rapier):
    assert book.check() == []
    book.build()
    pages = ("chapter/combat", "chapter/law", rapier)
    combat, law, rapier = (book.folder / f"build/{folder}/{page}.{ending}" for page in pages)
    assert followed(combat, "cover") == followed(rapier, "Cover") == ("combat", "Cover")
    assert followed(combat, "<strong>fines</strong>") == ("law", "Fines &amp; Fees")
    assert followed(law, "combat") == ("combat", "")
    assert (shown(combat), shown(rapier)) == ([picture()], [picture("JPEG")])
    assert not any(b"qqq" in data for data in snapshot(book.folder / "build").values())


def test_a_bundle_says_what_each_stands_for(book):
    entries = book.bundle()["entries"]
    rapier, combat = entries["t.weapon.rapier"], entries["t.chapter.combat"]
    assert (rapier["links"], rapier["anchors"]) == ({"Combat#Cover": "t.chapter.combat"}, {"Combat#Cover": "cover"})
    assert combat["anchors"] == {"(#cover)": "cover", "(2-law.md#fines--fees)": "fines-fees"}
    files = snapshot(book.folder / "build/t/all")
    assert files[rapier["pictures"][rapier["image"]]] == picture("JPEG")
    assert files[combat["pictures"]["(img/map.png)"]] == picture()


def test_the_pdf_and_the_foundry_module(book):
    pages = pdf().pages
    assert sum(len(page.images) for page in pages) == 2
    assert not re.search(r"qqq|\.md|#", "".join(page.extract_text() for page in pages))
    assert run("export", "--to", "foundry", "--out", "vtt").status == 0
    files = snapshot(book.folder / "vtt")
    journals = [json.loads(data) for name, data in files.items() if name.startswith("src/")]
    pages = {page["_id"]: page["text"]["content"] for journal in journals for page in journal.get("pages", ())}
    everything = "".join(pages.values())
    assert {files[path] for path in re.findall('src="modules/t/([^"]*)"', everything)} == {picture(), picture("JPEG")}
    headings = re.findall(r"JournalEntryPage\.(\w+)#([\w-]+)\]", everything)
    assert len(headings) == 3
    assert all(f'id="{anchor}"' in pages[page] for page, anchor in headings)


@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_picture_goes_by_what_it_holds_and_not_by_its_ending(project, form):
    chapter(project, "![Map](<old map.png>) ![Again](/text/old%20map.png)").write({"text/old map.png": picture(form)})
    assert project.check() == []
    project.build()
    assert shown(project.folder / "build/site/chapter/lore.html") == [picture(form)] * 2
    assert any(page.images for page in pdf().pages)


@pytest.mark.parametrize(
    "data, said",
    [
        (b"", "is not a PNG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is not a PNG"),
        (picture("BMP"), "is not a PNG"),
        (picture(size=(900, 900))[:-900], "is damaged"),
        (picture("JPEG", size=(900, 900))[:-900], "is damaged"),
    ],
    ids=["empty", "svg", "bmp", "short png", "short jpeg"],
)
def test_a_file_that_is_no_picture_gets_a_warning_and_breaks_nothing(project, data, said):
    chapter(project, "![The map](map.png)").write({"text/map.png": data})
    found = project.only("unusable-image")
    assert (said in found["message"], project.marked(found)) == (True, "![The map](map.png)")
    project.build()
    assert not list((project.folder / "build").rglob("*.png"))
    assert "The map" in "".join(page.extract_text() for page in pdf().pages)


def test_a_flaw_that_browsers_pass_over_does_not_break_the_pdf(project):
    data = picture()
    chapter(project, "![](map.png)").write({"text/map.png": data[:-16] + b"\0\0\0\0" + data[-12:]})
    assert any(page.images for page in pdf().pages)


@pytest.mark.parametrize(
    "path", ["../private.png", "link.png", "folder/private.png", "/../private.png", "..\\\\private.png"]
)
def test_a_picture_outside_the_pack_is_never_copied(project, path):
    project.pack(f'weapon Axe {{ image: "{path}" }}', at="t").write({"private.png": picture()}).commit()
    (project.folder / "t/link.png").symlink_to("../private.png")
    (project.folder / "t/.hidden").mkdir()
    if path.startswith("folder"):
        (project.folder / "t/.hidden/folder").symlink_to("../..")
        project.write({"t/main.rules": f'weapon Axe {{ image: ".hidden/{path}" }}'})
    assert "is outside the pack" in project.only("unusable-image")["message"]
    project.build()
    assert picture() not in snapshot(project.folder / "build").values()


def test_a_picture_follows_like_and_patches_into_another_pack(project):
    project.pack("weapon Axe { image: a.png }\nweapon Bow {}", at="t")
    project.homebrew("weapon Adze { like: Axe }\npatch Bow { image: a.png }")
    project.write({"t/a.png": picture(), "brew/a.png": picture(colour="blue")}).build("brew", "t")
    site = project.folder / "build/site/brew/weapon"
    assert (shown(site / "adze.html"), shown(site / "bow.html")) == ([picture()], [picture(colour="blue")])


@pytest.mark.parametrize(
    "text, code, marked",
    [
        ("See [[Lore#Cover]].", "unknown-name", "Lore#Cover"),
        ("See [[Lord#Cover]].", "unknown-name", "Lord"),
        ("<!-- a\nb --> See [that](#cover).", "broken-link", "[that](#cover)"),
        ("> See\n> [that](b.md).", "broken-link", "[that](b.md)"),
        ("| a |\n|---|\n| [that](sheet.pdf) |", "broken-link", "[that](sheet.pdf)"),
        ("![that][map]\n\n[map]: map.png", "missing-image", "![that][map]"),
        ("`<!--` and <!-- never `<!--` closed", "open-comment", "<!--"),
    ],
)
def test_what_leads_nowhere_is_reported_where_it_stands(project, text, code, marked):
    assert chapter(project, text).marked(project.only(code)) == marked


@pytest.mark.parametrize(
    "text",
    [
        "## Rule 1.5\n\n[a](#rule-15) [[#Rule 1.5]] [[chapter.lore#rule 1.5]] [top](a.md#lore) [top](#)",
        "## Notes\n\n## Notes\n\n[b](#notes-1)",
        "`[a](b.md)` \\[a](b.md) <!-- [[Nothing]] ![](x.png) -->\n\n~~~\n![](x.png)\n~~~\n\n    [a](#b)",
        "[Erratum]: none",
    ],
)
def test_sound_links_and_what_is_no_link(project, text):
    assert chapter(project, text).check() == []


@pytest.mark.parametrize(
    "text, kept",
    [
        ("a <!-- x --> b", "a  b"),
        ("<!--\nx\n\n```\n-->\nb <!-- x -->", "b"),
        ("a `\n\n<!-- x -->\n\n` b", "a `\n\n\n\n` b"),
        ("<!-- ` --> a <!-- ` -->", "a"),
        ("`<!-- a -->` \\<!-- b -->", "`<!-- a -->` \\<!-- b -->"),
        ("~~~\n<!-- a -->\n~~~", "~~~\n<!-- a -->\n~~~"),
    ],
)
def test_a_comment_outside_code_is_dropped(project, text, kept):
    chapter(project, text)
    assert rulewright.make_bundle()["entries"]["t.chapter.lore"]["text"] == kept


@pytest.mark.parametrize("title", ["# Lore <!-- x -->", "# Lore <!-- x\ny -->", "Lore <!-- x -->\n==="])
def test_a_comment_is_no_part_of_a_title(project, title):
    chapter(project, "").write({"text/a.md": f"{title}\n\nWords."})
    assert rulewright.make_bundle()["entries"]["t.chapter.lore"]["text"] == "Words."


def test_an_authors_own_names_win(project):
    game = "kind card { image: text? }"
    rules = 'card "Lore#Actions" { image: "A tower." }\ncard Other { summary: "[[Lore#Actions]]" }'
    chapter(project, "## Actions", f"{game}\n{rules}")
    assert project.check() == []
    entries = rulewright.make_bundle()["entries"]
    assert entries["t.card.other"]["links"] == {"Lore#Actions": "t.card.lore-actions"}
    assert entries["t.card.lore-actions"]["fields"]["image"] == "A tower."
    assert "image" not in entries["t.card.lore-actions"]


def test_nothing_is_loaded_from_the_web_and_no_name_becomes_a_link(project):
    remote = "https://example.com/a.png"
    text = f"![a]({remote}) ![b][r] [![c]({remote})]({remote}) ![[Axe]] ![r]\n\n[r]: {remote}"
    chapter(project, text, f'weapon Axe {{ image: "{remote}" }}\nweapon "See WWW.example.com" {{}}').build()
    for page in (*project.folder.glob("build/t/all/markdown/**/*.md"), *project.folder.glob("build/site/*/*.html")):
        assert "<img" not in as_html(page)
    assert as_html(project.folder / "build/t/all/markdown/chapter/lore.md").count(f'href="{remote}"') == 4
    assert "See WWW\\.example.com" in project.read("build/t/all/markdown/weapon.md")


def test_code_reads_the_same_in_markdown(project):
    chapter(project, "`<!-- a -->`\n\n````\n```\n<b>\n````").build()
    html = as_html(project.folder / "build/t/all/markdown/chapter/lore.md")
    assert html.endswith("<p><code>&lt;!-- a --&gt;</code></p>\n<pre><code>```\n&lt;b&gt;\n</code></pre>\n")


def test_rename_and_fmt_keep_headings_and_comments(project):
    rules = 'weapon Axe { text: "## Use" }\nweapon Bow {summary: "<!-- [[Axe]] --> [[Axe#Use]], [[Axe#Use|so]]."}'
    project.pack(rules).commit()
    assert (run("rename", "Axe", "War Axe").status, run("fmt").status) == (0, 0)
    assert "<!-- [[Axe]] --> [[War Axe#Use]], [[War Axe#Use|so]]." in project.read("main.rules")
    assert project.check() == []
    assert "Bow" not in run("diff", "--against", "main").out


def test_diff_sees_a_redrawn_picture_and_no_comment(book):
    book.commit().write({"text/1-combat.md": COMBAT.replace("too strong", "too weak")})
    assert "Combat" not in run("diff", "--against", "main").out
    book.write({"text/img/map.png": picture(colour="blue")})
    said = run("diff", "--against", "main").out
    assert ("Combat" in said, "img/map.png" in said, "Rapier" in said) == (True, True, False)
