"""Changes authors' files in place. Whatever is not edited keeps its bytes: encoding, line ends and all."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from rulewright.base.diagnostics import UsageError
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.load.swapping import replace_files
from rulewright.load.text import LINE_END, exact_column, read_exactly, tidy
from rulewright.syntax import tree
from rulewright.syntax.files import parse_file
from rulewright.syntax.tree import Declaration, Sequence

_PLAIN_YAML = re.compile(r"[^\W_][\w .()'’-]*")
_SAFE_ANYWHERE = re.compile(r"[^\W_][\w .()’-]*")


class TextEdit(NamedTuple):
    span: Span
    text: str


def is_yaml(source: Source) -> bool:
    return source.path.suffix.lower() != ".rules"


def declarations_of(source: Source) -> list[Declaration] | None:
    """None if the file does not parse. Such a file is never rewritten."""
    declarations, faults = parse_file(source)
    return None if faults else declarations


def fitted(span: Span, written: str) -> TextEdit:
    """Puts a name, as it is written in the language, at a place that may be inside YAML, a string or a link."""
    name = tree.scalar(written, span).text
    source = span.source
    if source.text[: span.start].rstrip().endswith("[[") and source.text[span.end :].lstrip().startswith(("]]", "|")):
        return TextEdit(span, name if _SAFE_ANYWHERE.fullmatch(name) else fold(name))
    values = (
        value for found in declarations_of(source) or () for value in tree.scalars(found.body, found.name, found.kind)
    )
    holder = next((value for value in values if value.span.start <= span.start and span.end <= value.span.end), None)
    if is_yaml(source) and (holder is None or holder.span == span):
        return TextEdit(span, name_in_yaml(written))
    is_inside = holder is not None and holder.span != span and (is_yaml(source) or holder.style is tree.Style.QUOTED)
    return TextEdit(span, fold(name) if is_inside and not _SAFE_ANYWHERE.fullmatch(written) else written)


def name_in_yaml(written: str) -> str:
    """A name as it is written in the language, as a YAML scalar of its own."""
    return yaml_scalar(tree.unquote(written) if written.startswith('"') else written)


def yaml_scalar(text: str) -> str:
    return text if _PLAIN_YAML.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def add_item(name: Span, key: str, written: str) -> TextEdit | None:
    """Adds an item to a list field of the entry that is declared at `name`."""
    source = name.source
    declaration = next((found for found in declarations_of(source) or () if found.name.span == name), None)
    if declaration is None:
        return None
    item = name_in_yaml(written) if is_yaml(source) else written
    existing = declaration.body.get(key.replace(" ", "_"))
    if existing is None:
        return (
            _new_yaml_field(declaration, f"{key}: [{item}]")
            if is_yaml(source)
            else _new_field(declaration, f"{key}: {item}")
        )
    span = existing.span
    if not declaration.body.span.start <= span.start <= declaration.body.span.end:
        return None  # it comes from a YAML anchor, which other entries share
    if tree.is_blank(existing):
        return _insert(source, span.end, f" {item}")
    if not isinstance(existing, Sequence):
        is_bare_list = not is_yaml(source) or (span.text[0] not in "\"'|>{" and "," in span.text)
        return (
            _insert(source, span.end, f"{'' if span.text.endswith(',') else ','} {written}")
            if is_bare_list
            else TextEdit(span, f"[{span.text}, {item}]")
        )
    if span.text.endswith("]") and span.text.startswith("["):
        return (
            _insert(source, existing.items[-1].span.end, f", {item}") if existing.items else TextEdit(span, f"[{item}]")
        )
    return _insert(source, _line_end(source, span.end), f"\n{' ' * (span.column - 1)}- {item}")


def _insert(source: Source, at: int, text: str) -> TextEdit:
    return TextEdit(Span(source, at, at), text)


def _line_end(source: Source, at: int) -> int:
    return source.text.find("\n", at) % (len(source.text) + 1)


def _new_field(declaration: Declaration, field: str) -> TextEdit:
    body = declaration.body
    source = body.span.source
    if not body.fields:
        return _insert(source, body.span.start + 1, f" {field} ")
    first = body.fields[0].name.span
    indent = source.lines[first.line - 1][: first.column - 1]
    return _insert(source, first.start, f"{field}; " if indent.strip() else f"{field}\n{indent}")


def _new_yaml_field(declaration: Declaration, field: str) -> TextEdit:
    name, body = declaration.name.span, declaration.body
    source = name.source
    if body.span == name:
        return TextEdit(name, f"{{name: {name.text}, {field}}}")
    if body.span.start != name.start:  # `name:` is one of the fields
        if body.span.text.startswith("{"):
            return _insert(source, name.end, f", {field}")
        key = re.search(r"(?i)[\"']?name[\"']?\s*:\s*$", source.lines[name.line - 1][: name.column - 1])
        return _insert(
            source, _line_end(source, name.end), f"\n{' ' * (key.start() if key else body.span.column - 1)}{field}"
        )
    if body.span.text.endswith("}") and (brace := source.text.find("{", name.end)) < (
        body.fields[0].name.span.start if body.fields else body.span.end
    ):
        return _insert(source, brace + 1, field + (", " if body.fields else ""))
    column = body.fields[0].name.span.column - 1 if body.fields else name.column + 1
    return _insert(source, _line_end(source, name.end), f"\n{' ' * column}{field}")


def by_file(edits: Iterable[TextEdit]) -> dict[Source, list[TextEdit]]:
    """In order, and without those that overlap an earlier one."""
    grouped: dict[Source, list[TextEdit]] = defaultdict(list)
    for edit in sorted(set(edits), key=lambda edit: (edit.span.source.path, *edit.span[1:], edit.text)):
        kept = grouped[edit.span.source]
        if not kept or kept[-1].span.end <= edit.span.start:
            kept.append(edit)
    return grouped


def edited(source: Source, edits: list[TextEdit], raw: str | None = None) -> str:
    """The text with the edits made. Given the file's exact text, they are made in that."""
    text = source.text if raw is None else raw
    ends = list(LINE_END.finditer(text))
    starts = [0, *(found.end() for found in ends)]

    def offset(at: int) -> int:
        line, column = source.position(at)
        exact = text[starts[line - 1] : ends[line - 1].start() if line <= len(ends) else None]
        return starts[line - 1] + exact_column(exact, column - 1)

    pieces, position = [], 0
    for span, new in edits:
        pieces += [text[position : offset(span.start)], new.replace("\n", ends[0][0] if ends else "\n")]
        position = offset(span.end)
    return "".join([*pieces, text[position:]])


def save(edits: Mapping[Source, list[TextEdit]]) -> None:
    contents: dict[Path, bytes] = {}
    for source, found in edits.items():
        exact = read_exactly(source.path)
        if tidy(exact.text) != source.text:
            raise UsageError(f"{source.path} was changed meanwhile, so nothing was written")
        try:
            contents[source.path] = exact.mark + edited(source, found, exact.text).encode(exact.encoding)
        except UnicodeEncodeError as error:
            raise UsageError(
                f'{source.path} is saved in an encoding that has no "{error.object[error.start]}"\n'
                "Save it as UTF-8 first. Nothing was written."
            ) from None
    replace_files(contents)
