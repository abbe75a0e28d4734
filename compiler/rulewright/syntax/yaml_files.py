"""Reads declarations from a YAML file, and a chapter from a Markdown one."""

import re
from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Declaration, Field, Mapping, Node, Scalar, Sequence, Style, is_blank
from rulewright.syntax.yaml_tree import parse_documents

_NAME = re.compile(r"\b(?:name|id):[ \t]*[\"']?(?P<name>[^\n\"}]+)", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"(?:\s|<!--(?s:.*?)-->)*+(?:#[ \t]+|(?=.+\n=+[ \t]*$))(.+)(?:\n=+[ \t]*$)?", re.MULTILINE)
_DECLARES_FIELDS = ("kind", "record", "patch_kind", "patch_record")
_SHAPE = "write a kind's name and a colon, then each entry as - name: …, with its fields lined up below"


def parse_yaml(source: Source, report: list[Diagnostic]) -> list[Declaration]:
    try:
        documents = parse_documents(source)
    except MistakeError as error:
        report += error.diagnostics
        return list(_salvage(source))
    declarations: list[Declaration] = []
    for document in documents:
        if isinstance(document, Mapping):
            for group in document.fields:
                declarations += _group(group, report)
        elif not is_blank(document):
            report.append(Diagnostic("wrong-shape", "this file does not say what kind it holds", document.span, _SHAPE))
            declarations += _salvage(source)
    return declarations


def _group(group: Field, report: list[Diagnostic]) -> Iterator[Declaration]:
    entries = group.value
    if isinstance(entries, Mapping) and not isinstance(entries.get("name"), Scalar):
        # The other natural layout: each name as a key, with its fields below.
        for named in entries.fields:
            if isinstance(named.value, Mapping) or is_blank(named.value):
                fields = named.value.fields if isinstance(named.value, Mapping) else ()
                yield _declaration(group, named.name, Mapping(fields, named.name.span.to(named.value.span)))
            else:
                report.append(Diagnostic("wrong-shape", "this is not an entry", named.name.span, _SHAPE))
        return
    for item in entries.items if isinstance(entries, Sequence) else () if is_blank(entries) else (entries,):
        if isinstance(item, Scalar) and isinstance(entries, Sequence) and ":" not in item.text:
            yield Declaration(group.name, item, Mapping((), item.span))
        elif not isinstance(item, Mapping):
            report.append(Diagnostic("wrong-shape", "this is not an entry", item.span, _SHAPE))
        elif isinstance(name := item.get("name"), Scalar):
            yield _declaration(group, name, Mapping(tuple(f for f in item.fields if f.value is not name), item.span))
        else:
            report.append(
                Diagnostic("bad-name", "this entry has no name", item.span, "add name: and what it is called")
            )


def _declaration(group: Field, name: Scalar, body: Mapping) -> Declaration:
    if group.key not in _DECLARES_FIELDS:
        return Declaration(group.name, name, body)
    role = body.get("is")
    fields: list[Field] = []
    for written in body.fields:
        if written.key == "fields" and isinstance(written.value, Mapping):
            fields += written.value.fields
        elif not (written.key == "fields" and is_blank(written.value)) and not (
            written.value is role and isinstance(role, Scalar)
        ):
            fields.append(written)
    return Declaration(group.name, name, Mapping(tuple(fields), body.span), role if isinstance(role, Scalar) else None)


def _salvage(source: Source) -> Iterator[Declaration]:
    """The names in a file that cannot be read, so that references to them raise no errors of their own."""
    for match in _NAME.finditer(source.text):
        span = Span(source, *match.span("name"))
        unknown_kind = Scalar("", span, Style.YAML)
        for name in (match["name"], match["name"].split(",")[0]):
            yield Declaration(unknown_kind, Scalar(name, span, Style.YAML), Mapping((), span), is_broken=True)


def parse_chapter(source: Source, report: list[Diagnostic]) -> list[Declaration]:
    """A Markdown file is one chapter: its first heading names it, and front matter gives its other fields."""
    start = 0
    fields: tuple[Field, ...] = ()
    if front := _FRONT_MATTER.match(source.text):
        start = front.end()
        try:
            matter: Node = parse_documents(source, front.end(1))[0]
            if isinstance(matter, Mapping):
                fields = matter.fields
            elif not is_blank(matter):
                report.append(Diagnostic("wrong-shape", "front matter holds fields", matter.span, "write name: value"))
        except MistakeError as error:
            report += error.diagnostics
    whole = Scalar(source.text, Span(source, 0, len(source.text)), Style.YAML)
    name = Scalar(source.path.stem, Span(source, start, start), Style.YAML)
    if title := _TITLE.match(source.text, start):
        name, start = whole.part(*title.span(1)), title.end()
    text = Field(Scalar("text", name.span, Style.YAML), whole.part(start))
    return [Declaration(Scalar("chapter", name.span, Style.YAML), name, Mapping((*fields, text), whole.span))]
