"""Where ruamel.yaml's parser in C and its parser in Python differ, a pack reads the same with either."""

import pytest

pytestmark = pytest.mark.usefixtures("each_yaml_parser")


@pytest.mark.parametrize("line", ["summary:\ta\tb", "summary: a\tb\t", "summary: a\tb\t# c", "summary: 'a\tb'\t"])
def test_a_tab_within_a_line_is_allowed_and_kept(project, line):
    project.pack().write({"a.yaml": f"weapon:\n  - name: Club\n    {line}\n".encode()})
    assert project.entry("weapon.club")["summary"] == "a\tb"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("%YAML 1.3\n---\nweapon: []", 1),
        ('weapon:\n  - name: "\\UFFFFFFFF"', 2),
        ('weapon:\n  - name: "\\U00110000"', 2),
        ('weapon:\n  - name: "\\ud800"', 2),
        ("weapon:\t# all\n\t- name: Club", 2),
    ],
)
def test_what_is_not_yaml_is_a_located_error(project, text, line):
    assert project.pack().write({"a.yaml": text.encode()}).only("yaml-syntax")["line"] == line


def test_a_value_that_is_left_out_is_placed_on_its_own_line(project):
    project.pack().write({"a.yaml": "table:\n  - name: T\n    rows:\n      1:\n\n      2: b\n"})
    assert [found["line"] for found in project.check()] == [4]
