"""Reads declarations from a YAML file."""

import re
from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Declaration, Field, Mapping, Node, Scalar, Sequence, Style, is_blank
from rulewright.syntax.yaml_tree import parse_documents

_NAME = re.compile(r"\b(?:name|id):[ \t]*[\"']?(?P<name>[^\n\"}]+)", re.IGNORECASE)
_KEY_OR_ITEM = re.compile(
    r"(?:^[ \t-]++|[\[,] *+)\"?(?P<name>[^\W_][^\n:,\[\]{}]*+)(?=[,\]]|:? *$|: *\{)", re.MULTILINE
)
_DECLARES_FIELDS = ("kind", "record", "patch_kind", "patch_record")
_SHAPE = "write a kind's name and a colon, then each entry as - name: …, with its fields lined up below"


def parse_yaml(source: Source) -> Outcome[list[Declaration]]:
    try:
        documents = parse_documents(source)
    except MistakeError as error:
        return Outcome(list(_salvage(source)), error.diagnostics)
    found: list[Declaration | Diagnostic] = []
    for document in documents:
        if isinstance(document, Mapping):
            found += [entry for group in document.fields for entry in _entries(group)]
        elif not is_blank(document):
            found.append(Diagnostic("wrong-shape", "this file does not say what kind it holds", document.span, _SHAPE))
    if not all(isinstance(document, Mapping) or is_blank(document) for document in documents):
        found += _salvage(source)
    faults = [entry for entry in found if isinstance(entry, Diagnostic)]
    return Outcome([entry for entry in found if isinstance(entry, Declaration)], faults)


def _entries(group: Field) -> Iterator[Declaration | Diagnostic]:
    """Yields each entry under a kind's name, or what is wrong with it."""
    entries = group.value
    if isinstance(entries, Sequence):
        for item in entries.items:
            if isinstance(item, Scalar) and ":" not in item.text:
                yield Declaration(group.name, item, Mapping((), item.span))
            else:
                yield from (_entry(group, one) for one in _for_each_name(group, item))
    elif isinstance(entries, Mapping) and not isinstance(entries.get("name"), Scalar):
        # The other natural layout: each name as a key, with its fields below.
        for named in entries.fields:
            if isinstance(named.value, Mapping) or is_blank(named.value):
                fields = named.value.fields if isinstance(named.value, Mapping) else ()
                yield _declaration(group, named.name, Mapping(fields, named.name.span.to(named.value.span)))
            else:
                yield Diagnostic("wrong-shape", "this is not an entry", named.name.span, _SHAPE)
    elif not is_blank(entries):
        yield _entry(group, entries)


def _for_each_name(group: Field, item: Node) -> list[Node]:
    """Returns a patch that has a list of names as one patch for each."""
    names = item.get("name") if isinstance(item, Mapping) and group.key == "patch" else None
    if not isinstance(item, Mapping) or not isinstance(names, Sequence) or not names.items:
        return [item]
    (label,) = [field.name for field in item.fields if field.value is names]
    others = tuple(field for field in item.fields if field.value is not names)
    return [Mapping((Field(label, name), *others), item.span) for name in names.items]


def _entry(group: Field, item: Node) -> Declaration | Diagnostic:
    if not isinstance(item, Mapping):
        return Diagnostic("wrong-shape", "this is not an entry", item.span, _SHAPE)
    name = item.get("name")
    if not isinstance(name, Scalar):
        return Diagnostic("bad-name", "this entry has no name", item.span, "add name: and what it is called")
    fields = tuple(field for field in item.fields if field.value is not name)
    return _declaration(group, name, Mapping(fields, item.span))


def _declaration(group: Field, name: Scalar, body: Mapping) -> Declaration:
    if group.key not in _DECLARES_FIELDS:
        return Declaration(group.name, name, body)
    role = body.get("is")
    if not isinstance(role, Scalar):
        role = None
    fields: list[Field] = []
    for written in body.fields:
        if written.key == "fields" and isinstance(written.value, Mapping):
            fields += written.value.fields
        elif written.value is not role and not (written.key == "fields" and is_blank(written.value)):
            fields.append(written)
    return Declaration(group.name, name, Mapping(tuple(fields), body.span), role)


def _salvage(source: Source) -> Iterator[Declaration]:
    """Yields the names in a file that cannot be read, so that references to them raise no errors of their own."""
    for match in (*_NAME.finditer(source.text), *_KEY_OR_ITEM.finditer(source.text)):
        span = Span(source, *match.span("name"))
        unknown_kind = Scalar("", span, Style.YAML)
        for name in (match["name"], match["name"].split(",")[0]):
            yield Declaration(unknown_kind, Scalar(name, span, Style.YAML), Mapping((), span), is_broken=True)
