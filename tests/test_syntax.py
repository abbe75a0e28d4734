"""Input that is broken, or nested or repeated far past real use, is answered at the place at fault."""

from pathlib import Path
from random import Random

import pytest

from rulewright.base.source import Source
from rulewright.syntax.rules import parse_rules
from rulewright.syntax.tree import Scalar, Sequence

MANY = 200_000
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 1_300))


def requiring(condition):
    return f"ability A {{}}\nability B {{ requires: {condition} }}"


TOO_DEEP = {
    "brackets": ("a.rules", 2, requiring("(" * MANY + "A" + ")" * MANY)),
    "brackets never closed": ("a.rules", 2, requiring("(" * MANY)),
    "one bracket too many": ("a.rules", 2, requiring("(" * 42 + "A" + ")" * 42)),
    "negations": ("a.rules", 2, requiring("not " * MANY + "A")),
    "else if": ("a.rules", 2, requiring("if A then A else " * 20_000 + "A")),
    "indexes": ("a.rules", 2, requiring("A[" * MANY + "A" + "]" * MANY)),
    "dots": ("a.rules", 2, requiring("A." * 5_000 + "A")),
    "calls": ("a.rules", 2, requiring("A" + "(A)" * 5_000)),
    "signs": ("a.rules", 1, "formula F { value: " + "-" * MANY + "1 }"),
    "products": ("a.rules", 1, "formula F { value: " + "1 * " * 5_000 + "1 }"),
    "lists": ("a.rules", 1, "weapon W { traits: " + "[ " * 5_000 + "a" + " ]" * 5_000 + " }"),
    "braces": ("a.rules", 1, "weapon W " + "{a: " * MANY + "}" * MANY),
    "types": ("a.rules", 1, "kind k { f: " + "map of text to " * 5_000 + "text }"),
    "YAML blocks": ("a.yaml", 1, "- " * MANY + "a"),
    "YAML braces": ("a.yaml", 1, "{a: " * MANY + "}" * MANY),
    "YAML conditions": ("a.yaml", 3, "ability:\n- name: B\n  requires: " + "(" * MANY + "B or B" + ")" * MANY),
    "YAML aliases": ("a.yaml", 40, ALIASES),
    "front matter": ("a.md", 2, "---\na: " + "[" * MANY + "\n---\n"),
}
REPEATED = {
    "fields with no colon": ("a.rules", "syntax", "weapon W {\n" + "abc\n" * 20_000 + "}"),
    "broken entries": ("a.rules", "syntax", "".join(f"weapon W{n} {{ a }}\n" for n in range(10_000))),
    "documents with no kind": ("a.yaml", "wrong-shape", "--- name:x\n" * 5_000),
}


def checked(project, name, content):
    project.pack(manifest="chapters: [a.md]" if name == "a.md" else "").write({name: content.encode()})
    return project.check()


@pytest.mark.parametrize("case", TOO_DEEP)
def test_deep_nesting_is_refused_where_it_stands(project, case):
    name, line, content = TOO_DEEP[case]
    found = checked(project, name, content)
    assert [(one["code"], one["file"], one["line"]) for one in found] == [("too-large", name, line)]


@pytest.mark.parametrize("case", REPEATED)
def test_thousands_of_mistakes_are_reported(project, case):
    name, code, content = REPEATED[case]
    assert {one["code"] for one in checked(project, name, content)} == {code}


@pytest.mark.parametrize("opening", ['"', "“"])
@pytest.mark.parametrize("place", ["weapon W {{ summary: {}\n}}", "weapon {}\n{{}}"])
def test_an_unclosed_string_full_of_escaped_quotes_is_reported(project, place, opening):
    text = opening + 'a\\" ' * 50_000
    assert [one["message"] for one in checked(project, "a.rules", place.format(text))] == ["this quote is never closed"]


@pytest.mark.parametrize("quote", ['"', '"""'])
def test_such_a_string_in_a_yaml_list_is_split_at_its_commas(project, quote):
    text = quote + f"a\\{quote} " * 50_001
    assert checked(project, "a.yaml", f"weapon:\n- name: W\n  traits: 'long, {text}'") == []
    assert project.entry("weapon.w")["fields"]["traits"][0] == "long"


@pytest.mark.parametrize(("typed", "read"), [(r'"C:\"', "C:\\"), (r"say \"hi\" twice", r"say \"hi\" twice")])
def test_a_backslash_that_escapes_nothing_is_kept(project, typed, read):
    assert project.pack(f"weapon W {{ summary: {typed}\n}}").entry("weapon.w")["summary"] == read


def test_a_flat_chain_is_not_nesting(project):
    assert project.pack(requiring("A and " * 5_000 + "A")).codes() == ["listed-twice"]


@pytest.mark.usefixtures("each_yaml_parser")
def test_a_chain_of_merge_keys_is_not_nesting(project):
    chain = "".join(f"- &w{n} {{<<: *w{n - 1}, name: W{n}}}\n" for n in range(1, 100))
    project.pack().write({"a.yaml": "weapon:\n- &w0 {name: W0, price: 7}\n" + chain})
    assert project.check() == []


def test_a_mistake_in_a_later_entry_is_marked_in_its_own_place(project):
    project.pack("weapon A {}\nweapon B {\n  price 3\n  skill: Nothing\n}\nweapon C { price: ) }")
    assert {project.marked(found) for found in project.check()} >= {"price 3", ")"}


@pytest.mark.parametrize("layout", ["\n- name: Axe", "\n- Axe", " [Bow, Axe]", "\n  Axe:\n    price: 2", "\n  Axe: {}"])
@pytest.mark.usefixtures("each_yaml_parser")
def test_names_in_unreadable_yaml_raise_no_errors_of_their_own(project, layout):
    project.pack("weapon A { like: Axe }\nweapon B { like: Typo }").write({"a.yaml": f"```yaml\nweapon:{layout}\n```"})
    assert [(one["code"], project.marked(one)) for one in project.check()] == [
        ("yaml-syntax", "`"),
        ("unknown-name", "Typo"),
    ]


def shape(node):
    """Returns a declaration's fields, each with its style and the text that it is located at."""
    if isinstance(node, Scalar):
        return node.text, node.style, node.span.text, node.span.line
    if isinstance(node, Sequence):
        return [shape(item) for item in node.items]
    return [(shape(field.name), shape(field.value)) for field in node.fields]


def test_a_plain_field_is_read_as_it_would_be_token_by_token():
    """A space before its colon keeps a field from being taken whole."""
    bits = ["a", "or", "and", "armor", " ", " ", ",", ":", '"', '"b"', "“", "”", "\\", "(c)", "#", ";", "\n", "\t", "1"]
    bits += ["(", ")", "(c)", "{"]
    random = Random(0)
    read = 0
    for _ in range(3_000):
        values = ["".join(random.choices(bits, k=random.randint(0, 4))) for _ in range(2)]
        ends = [random.choice([";", "; ", "\n"]), random.choice(["; ", "\n", "", " "])]
        lines = "".join(f"key_: {value}{end}" for value, end in zip(values, ends, strict=True))
        both = []
        for text in (lines, lines.replace("key_", "key ")):
            found, faults = parse_rules(Source(Path("a.rules"), f"thing A {{\n{text}}}"))
            shapes = repr([shape(one.body) for one in found]).replace("key_", "key").replace("key :", "key:")
            both.append((shapes, [fault.span[1:] for fault in faults]))
        assert both[0] == both[1], lines
        read += not both[0][1]
    assert read > 500
