"""rules.lark takes some things whole, only for speed. A file must read the same without that."""

import re
from functools import cache
from random import Random

import pytest
from lark import Lark

from harness import ROOT, run
from rulewright.syntax import grammar, parsers

KEYS = ["summary", "text", "note", "element", "tags", "aliases"]
VALUES = [
    "fire", "fire, ice", "fire,\n ice", "a (b) c", "(a\n b)", "salt and", "a: b", '"a; b"', '"a \\" b"', "“a”", '""',
    '"""a\n  b: c\n  }"""', '"""\n  a\\\\ # b\n  """', '"""a\\"""b"""', '"""a\\\\"""', '""""""', '"""a “b” c"""',
    '"""a""" b', "", "{a: 1}", "{ a: 1 }, {\n}",
]  # fmt: skip
BREAKS = ["\n", "; ", ";", "\n\n  ", " \n\t", ";\n;", " # c\n", "\n# c\n"]
SLIPS = ["{", "}", '"', '"""', "#", ":", ";", "\n", " ", "(", "\\", "\u3000"]


def some_rules(random):
    text = ""
    for number in range(3):
        fields = [f"{key}: {random.choice(VALUES)}" for key in random.sample(KEYS, random.randrange(4))]
        text += f"ability A{number} {{{random.choice(['', ' ', *BREAKS])}"
        text += f"{random.choice(BREAKS).join(fields)}{random.choice(['', ' ', *BREAKS])}}}\n"
    at = random.randrange(len(text))
    return text[:at] + random.choice(SLIPS) + text[at:] if random.random() < 0.4 else text


@cache
def parser_without_short_cuts():
    text = (ROOT / "grammar" / "rules.lark").read_text("utf-8")
    text, openings = re.subn(r"(?m)^OPEN: .*", 'OPEN: "{"', text)
    text, runs = re.subn(r"\(PLAIN_FIELDS \| ", "(", text)
    assert (openings, runs) == (1, 1)
    return Lark(text, parser="lalr", start="file", source_path=str(ROOT / "grammar" / "rules.lark"))


def what_is_read(project):
    checked = run("check", "--format", "json", "--no-cache")
    return checked, project.bundle("all", "--no-cache") if checked.status == 0 else None


@pytest.mark.parametrize("seed", range(6))
def test_a_file_reads_the_same_without_them(project, monkeypatch, seed):
    random = Random(seed)
    for _ in range(25):
        text = some_rules(random)
        project.pack(text.encode())
        with_them = what_is_read(project)
        with monkeypatch.context() as patch:
            patch.setattr(
                grammar, "parser", lambda name: parser_without_short_cuts() if name == "rules" else parsers.parser(name)
            )
            assert what_is_read(project) == with_them, text
