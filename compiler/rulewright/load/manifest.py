"""Reads pack.yaml."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.frozen import frozen
from rulewright.base.names import fold, spaced
from rulewright.base.source import Source, Span
from rulewright.syntax import literals, tree
from rulewright.syntax.files import merge_conflict
from rulewright.syntax.tree import Node, Scalar
from rulewright.syntax.yaml_tree import parse_documents

FORMAT = 1
_THE_LEAST = "the least that it needs is two lines: format: 1 and id: my-pack"
_VERSION = r"\d{1,9}(?:\.\d{1,9}){0,2}"
_CONSTRAINT = re.compile(rf"\s*(>=|<=|==|!=|=|<|>)\s*({_VERSION})\s*,?")
_NEED = re.compile(rf"(?P<id>[^<>=!]+?)(?P<constraints>(?:{_CONSTRAINT.pattern})*)")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}
_OTHER_WORDS = {"name": "title", "requires": "needs", "dependencies": "needs", "depends_on": "needs"}


@frozen()
class Need:
    name: str
    constraints: tuple[tuple[str, str], ...]
    span: Span

    @property
    def is_path(self) -> bool:
        return self.name.startswith(".") or "/" in self.name or "\\" in self.name

    def accepts(self, version: str) -> bool:
        have = version_numbers(version)
        return all(_COMPARE.get(sign, operator.eq)(have, version_numbers(bound)) for sign, bound in self.constraints)


@frozen()
class BuilderField:
    is_on: bool
    order: tuple[Scalar, ...] = ()  # of kinds


@frozen(eq=False)
class Manifest:
    root: Path
    span: Span
    id: str
    title: str = ""
    version: str = "0.0.0"
    notice: str = ""
    accent: str = ""
    needs: tuple[Need, ...] = ()
    settings: Node | None = None
    tl: range | None = None
    lint: Mapping[str, tuple[str, Span]] = field(default_factory=dict)
    chapters: tuple[Scalar, ...] = ()
    stylesheet: Scalar | None = None
    gives_way: tuple[Scalar, ...] = ()
    builder: BuilderField | None = None


def version_numbers(version: str) -> tuple[int, ...]:
    """Returns the major, minor and patch numbers. Unlike in PEP 440 and semver, 1.0-beta counts as 1.0.0."""
    return (*map(int, re.split("[-+]", version)[0].split(".")), 0, 0)[:3]


def read_manifest(source: Source) -> Outcome[Manifest | None]:
    """Returns no manifest if its format, id or needs cannot be read. Any other field that is wrong is left out."""
    faults: list[Diagnostic] = []
    values: dict[str, Any] = {}
    try:
        fields, repeated = literals.distinct(_written_fields(source))
        faults += repeated
        if (format := fields.get("format")) and literals.number(format.value) != FORMAT:
            help = f"this Rulewright reads format {FORMAT}; a later format needs a later Rulewright"
            raise mistake("bad-manifest", "this pack is in a format that I cannot read", format.value.span, help)
    except MistakeError as error:
        return Outcome(None, faults + error.diagnostics)
    for key, found in fields.items():
        try:
            if key not in _READERS:
                known = list(map(spaced, _READERS))
                help = did_you_mean(_OTHER_WORDS.get(key, key), known, f"its fields are {', '.join(known)}")
                raise mistake("unknown-field", f'pack.yaml has no field "{found.name.text}"', found.name.span, help)
            if not tree.is_blank(found.value):
                values[key] = _READERS[key](found.value)
        except MistakeError as error:
            faults += error.diagnostics
            if key in ("id", "needs"):
                return Outcome(None, faults)
    for key in ("format", "id"):
        if key not in values:
            message = f"pack.yaml does not give the pack's {key}"
            return Outcome(None, [*faults, Diagnostic("bad-manifest", message, Span(source, 0, 0), _THE_LEAST)])
    del values["format"]
    return Outcome(Manifest(source.path.parent, fields["id"].value.span, **values), faults)


def _written_fields(source: Source) -> tuple[tree.Field, ...]:
    if conflict := merge_conflict(source):
        raise MistakeError(conflict)
    written: list[tree.Field] = []
    for document in parse_documents(source):
        if isinstance(document, tree.Mapping):
            written += document.fields
        elif not tree.is_blank(document):
            raise mistake("bad-manifest", "pack.yaml should hold fields", document.span, _THE_LEAST)
    return tuple(written)


def _text(node: Node) -> str:
    return literals.single(node, "text").text


def _matching(pattern: str, what: str, example: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        if not re.fullmatch(pattern, _text(node)):
            raise mistake("bad-manifest", f"this is not {what}", node.span, f"write it like {example}")
        return _text(node)

    return read


def _id(node: Node) -> str:
    text = _text(node)
    if not text or fold(text) != text or len(text) > limits.NAME_LENGTH:
        help = f"write {fold(text)[:60] or 'my-pack'}"
        raise mistake("bad-manifest", "a pack's id is lower-case words joined by hyphens", node.span, help)
    return text


def _needs(node: Node) -> tuple[Need, ...]:
    needs = []
    for item in literals.items(node):
        if not (found := _NEED.fullmatch(_text(item))):
            help = 'write a pack\'s id, an id and a version such as "base >= 1.0", or a relative path'
            raise mistake("bad-manifest", "I cannot tell which pack this is", item.span, help)
        needs.append(Need(found["id"].strip(), tuple(_CONSTRAINT.findall(found["constraints"])), item.span))
    return tuple(needs)


def _levels(node: Node) -> range:
    lowest, highest = literals.bounds(literals.single(node, "a range"))
    if lowest is None or highest is None or lowest < 0 or highest - lowest >= limits.TECH_LEVELS:
        message = f"a game has up to {limits.TECH_LEVELS} Tech Levels, none below 0"
        raise mistake("bad-manifest", message, node.span, "write it like 0..12")
    return range(lowest, highest + 1)


def _paths(node: Node) -> tuple[Scalar, ...]:
    return tuple(literals.single(item, "a path") for item in literals.items(node))


def _lint(node: Node) -> dict[str, tuple[str, Span]]:
    level = _matching("(?i:off|warning|error)", "off, warning or error", "one-sided: off")
    fields = literals.group(node, "{one-sided: off}").fields
    return {fold(field.name.text): (level(field.value).lower(), field.name.span) for field in fields}


def _builder(node: Node) -> BuilderField:
    if not isinstance(node, tree.Mapping):
        return BuilderField(literals.flag(node))
    order: list[Scalar] = []
    for found in node.fields:
        if fold(found.name.text) != "order":
            help = "write builder: no, or builder: {order: [ancestry, skill]}"
            raise mistake("unknown-field", f'builder has no field "{found.name.text}"', found.name.span, help)
        order += [literals.single(item, "a kind") for item in literals.items(found.value)]
    return BuilderField(True, tuple(order))


_READERS: dict[str, Callable[[Node], object]] = {
    "format": literals.number,
    "id": _id,
    "title": _text,
    "version": _matching(rf"{_VERSION}(?:[-+][\w.+-]+)?", "a version", "1.0.0"),
    "needs": _needs,
    "settings": lambda node: node,
    "lint": _lint,
    "notice": _text,
    "tl": _levels,
    "chapters": _paths,
    "gives_way": _paths,
    "accent": _matching("#(?:[0-9a-fA-F]{3}){1,2}", "a colour", '"#8a3324", with the quotes'),
    "stylesheet": lambda node: literals.single(node, "a path"),
    "builder": _builder,
}
