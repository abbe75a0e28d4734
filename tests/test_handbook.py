"""The PDF's layout, read back from where each word is drawn."""

import re
import subprocess
import sys
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from harness import ROOT, pdf

MM = 72 / 25.4
FOOTER = 50  # points from the page's foot; the body ends above this


class Run(NamedTuple):
    text: str
    left: float
    foot: float
    page: int


def runs(book):
    found = []
    for number, page in enumerate(book.pages, 1):

        def visit(text, outer, inner, _font, _size, number=number):
            if text.strip():
                x, y = inner[4:]
                left, foot = x * outer[0] + y * outer[2] + outer[4], x * outer[1] + y * outer[3] + outer[5]
                found.append(Run(text.strip(), left, foot, number))

        page.extract_text(visitor_text=visit)
    return found


def words_on_the_page(book):
    inside = (run for run in runs(book) if 16 * MM < run.left < 193 * MM and FOOTER < run.foot < 280 * MM)
    return " ".join(run.text for run in inside)


def long_texts(mark, count=40):
    return [f"{mark}{n}x {'and so it goes on ' * 14}to {mark}{n}z." for n in range(count)]


def test_every_word_of_a_long_entry_lies_inside_a_page(project):
    def listed(mark):
        return ", ".join(f'"{text}"' for text in long_texts(mark))

    def joined(mark):
        return " ".join(long_texts(mark))

    actions = ", ".join(f'{{title: Bite; effect: "{text}"}}' for text in long_texts("2_"))
    code = "\n".join(f"7_{n}x 7_{n}z" for n in range(40))
    rules = f'''
record action {{ title: text; effect: text }}
kind monster {{ traits: list of text; actions: list of action }}
kind tool {{ price: number; uses: list of text }}
listing Tools {{ of: tool; columns: price, uses }}
monster Listed {{ traits: {listed("1_")}; actions: {actions} }}
monster Wordy {{ summary: "{joined("3_")}"; actions: {{title: Roar; effect: "{joined("4_")}"}} }}
tool Knife {{ price: 1; uses: {listed("5_")} }}
{"".join(f"tool Tool {n} {{ price: {n} }}{chr(10)}" for n in range(9))}
ability Windy {{ summary: "{joined("8_")}" }}
character Bore {{ options: Windy; text: "{joined("9_")}" }}
'''
    chapter = f"# Lore\n\n| a | b |\n|---|---|\n| one | {joined('6_')} |\n\n```\n{code}\n```\n"
    project.pack(rules, manifest="chapters: [lore.md]").write({"lore.md": chapter})
    found = set(re.findall(r"\d_\d+[xz]", words_on_the_page(pdf())))
    assert found == {f"{place}_{n}{end}" for place in range(1, 10) for n in range(40) for end in "xz"}


@pytest.mark.parametrize("is_prose", [False, True])
def test_many_columns_are_not_squeezed(project, is_prose):
    names = [f"quality{letter}" for letter in "abcdefghijklmnopqrst"]
    cells = [f"Outstanding{n}" for n in range(len(names))]
    if is_prose:
        table = "\n".join(f"| {' | '.join(row)} |" for row in (names, ["---"] * len(names), cells))
        project.pack(manifest="chapters: [lore.md]").write({"lore.md": f"# Lore\n\n{table}\n"})
    else:
        values = "; ".join(f"{name}: {cell}" for name, cell in zip(names, cells, strict=True))
        project.pack(
            f"kind thing {{ {'; '.join(f'{name}: text' for name in names)} }}\nthing Box {{ {values} }}\n"
            f"listing Things {{ of: thing; columns: {', '.join(names)} }}"
        )
    book = pdf()
    assert set(re.findall(r"Outstanding\d+", re.sub(r"[-\xad]\s*", "", words_on_the_page(book)))) == set(cells)
    for page in book.pages:
        starts = {}

        def visit(operator, _arguments, outer, inner, starts=starts):
            if operator in (b"TJ", b"Tj"):
                starts.setdefault(round(outer[5] + inner[5] * outer[3], 1), set()).add(outer[4] + inner[4])

        if "Outstanding" in page.extract_text(visitor_operand_before=visit):
            assert max(map(len, starts.values())) < 14  # twenty side by side would be printed over each other


def test_a_character_is_a_sheet_with_a_page_of_its_own(project):
    project.pack("""
attribute Might {}
ability Lunge { summary: "Strike from a pace away."; may not combine with: Parry }
ability Parry { element: Steel; may not combine with: Lunge }
weapon Rapier { price: 12 }
formula Health { value: Might * 3; sheet: Body; tracker: yes; summary: "Out at the last." }
character Mira { ratings: {Might: 4}; options: Lunge, Parry; gear: 2 x Rapier }
character Brin { ratings: {Might: 1} }
""")
    *_, mira, brin, _index = pdf().pages
    said = " ".join(mira.extract_text().split())
    for words in ("Mira", "Might 4", "Health 12", "Out at the last.", "Rapier ×2", "Price: 12", "Element: Steel"):
        assert words in said
    assert "Strike from a pace away." in said
    assert re.search("May not be combined.*Lunge.*Parry", said, re.IGNORECASE)
    assert ("Brin" in said, "Health 3" in " ".join(brin.extract_text().split())) == (False, True)

    def boxes(page):
        return sum(operator in (b"re", b"h") for _, operator in page.get_contents().operations)

    assert boxes(mira) - boxes(brin) >= 12 - 3


@pytest.mark.xdist_group("content")
def test_each_ready_made_character_of_byte_takes_two_pages_at_most(project):
    book = pdf("byte")
    ends = {item.title: book.get_destination_page_number(item) for item in book.outline if not isinstance(item, list)}
    pages = [page.extract_text() for page in book.pages[ends["Settings"] : ends["Index"]]]
    starts = [number for number, text in enumerate(pages) if "Setting:" in text]
    assert len(starts) == 14
    assert {end - start for start, end in zip(starts, [*starts[1:], len(pages)], strict=True)} <= {1, 2}


# Prints its own peak memory and that of its largest child, in kilobytes. One child runs at a time.
# Its own is not taken from getrusage, which starts from the peak of the process that runs the tests.
MEASURED = """
import resource, sys
from rulewright.cli.main import main
assert main(sys.argv[1:]) == 0
own = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="memory is counted as Linux does")
def test_a_long_book_stays_under_a_gigabyte_and_keeps_its_links(project):
    make = "import sys, pathlib, packs; packs.write_bestiary(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", make, project.folder / "big"], cwd=ROOT / "benchmarks", check=True)
    command = [sys.executable, "-c", MEASURED, "export", "big", "--to", "pdf", "--out", "book.pdf"]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert sum(map(int, said.split()[-2:])) * 1024 < 10**9
    book = PdfReader("book.pdf")
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(book.pages)}

    def text(number):
        return book.pages[number].extract_text()

    def targets(number):
        return [numbers[link.get_object()["/Dest"][0].idnum] for link in book.pages[number].annotations]

    spells = re.findall(r"Spell\s(\d+)", text(2))
    assert f"Spell {spells[0]}\n" in text(targets(2)[0])
    last = len(book.pages) - 1
    name, printed = re.findall(r"(Spell \d+)\s+(\d+)", text(last))[-1]
    assert targets(last)[-1] + 1 == int(printed)
    assert f"{name}\n" in text(int(printed) - 1)
    assert text(int(printed) - 1).split()[-2:] == ["Reference", printed]
    marks = {item.title: book.get_destination_page_number(item) for item in book.outline[1]}
    assert list(marks) == ["Monsters", "Spells", "Gear"]
    for title, number in marks.items():
        assert re.search(rf"{title}[ .\s]+{number + 1}\b", text(1))
        assert f"{title}\n" in text(number)
