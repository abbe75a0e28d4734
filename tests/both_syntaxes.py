"""Runs a test that is written in .rules twice: as it is, and with its packs written out as YAML."""

import re
from textwrap import dedent

import pytest

from harness import Project, run

_TOKEN = re.compile(r'"[^"]*"|[{};\n]|[^"{};\n]+')


def _block(tokens):
    """Returns each line up to the closing brace as its text and, if braces follow that, the lines within them."""
    lines, text, inner = [], "", None
    for token in tokens:
        if token == "{":
            inner = _block(tokens)
        elif token not in "};\n":
            text += token
        else:
            lines += [(text.strip(), inner)] if text.strip() else []
            text, inner = "", None
            if token == "}":
                break
    return lines


def _indented(fields, indent):
    for text, inner in fields:
        yield f"{indent}{text}"
        yield from _indented(inner or [], f"{indent}  ")


def as_yaml(rules):
    """Each declaration is a document, which keeps their order. Every value is left as it was typed."""
    documents = []
    for head, fields in _block(iter(_TOKEN.findall(f"{dedent(rules)}\n"))):
        kind, name = re.fullmatch(r"(patch kind|\S+) (.*)", head).groups()
        if kind in ("kind", "record", "patch kind"):
            name, _, role = name.partition(" is ")
            fields = [(f"is: {role}", None)] * bool(role) + [("fields:", fields)]
        documents.append("\n".join([f"{kind}:", f"  - name: {name}", *_indented(fields, "    ")]))
    return "\n---\n".join(documents) + "\n"


class Author(Project):
    def __init__(self, folder, syntax):
        super().__init__(folder)
        self.syntax = syntax

    def says(self, rules, at=".", id="t", needs=""):
        main = {f"{at}/main.{self.syntax}": as_yaml(rules) if self.syntax == "yaml" else rules}
        return self.write({f"{at}/pack.yaml": f"format: 1\nid: {id}\nneeds: [{needs}]\n"} | main)

    def value(self, expression, *arguments):
        result = run("eval", expression, *arguments, "--format", "json")
        assert result.status == 0, result.out + result.err
        return result.json["text"]

    def values(self, expressions, *arguments):
        return [self.value(expression, *arguments) for expression in expressions]

    def refusal(self, code):
        """The one error: the text that it marks, and all that it says."""
        found = self.only(code)
        return self.marked(found), " ".join([found["message"], *found["notes"], found["help"] or ""])

    def errors(self, *arguments):
        return [found for found in self.check(*arguments) if found["severity"] == "error"]

    def unobtainable(self):
        return sorted({id.rpartition(".")[2] for found in self.errors() for id in found["blocks"]})

    def illegal(self):
        """The characters that are not legal, where nothing else is wrong."""
        errors = self.errors()
        assert {found["code"] for found in errors} <= {"illegal-character"}, errors
        return sorted({found["entry"].rpartition(".")[2] for found in errors})


@pytest.fixture(params=["rules", "yaml"])
def author(project, request):
    return Author(project.folder, request.param)
