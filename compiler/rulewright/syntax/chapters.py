"""Reads a Markdown file as one chapter: its first heading names it, and front matter gives its other fields."""

import re

from rulewright.base.diagnostics import MistakeError, Outcome, mistake
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Declaration, Field, Mapping, Scalar, Style, is_blank
from rulewright.syntax.yaml_tree import parse_documents

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"(?:\s|<!--(?s:.*?)-->)*+(?:#[ \t]+|(?=.+\n=+[ \t]*$))(.+)(?:\n=+[ \t]*$)?", re.MULTILINE)
_COMMENT_IN_TITLE = re.compile(r"(?:[^`]|`[^`]*`)+?(?=<!--)")


def parse_chapter(source: Source) -> Outcome[list[Declaration]]:
    front = _FRONT_MATTER.match(source.text)
    if not front:
        return Outcome([_chapter(source, 0, ())])
    try:
        return Outcome([_chapter(source, front.end(), _front_matter(source, front.end(1)))])
    except MistakeError as error:
        return Outcome([_chapter(source, front.end(), ())], error.diagnostics)


def _front_matter(source: Source, end: int) -> tuple[Field, ...]:
    matter = parse_documents(source, end)[0]
    if isinstance(matter, Mapping):
        return matter.fields
    if is_blank(matter):
        return ()
    raise mistake("wrong-shape", "front matter holds fields", matter.span, "write name: value")


def _chapter(source: Source, start: int, fields: tuple[Field, ...]) -> Declaration:
    whole = Scalar(source.text, Span(source, 0, len(source.text)), Style.YAML)
    name = Scalar(source.path.stem, Span(source, start, start), Style.YAML)
    if title := _TITLE.match(source.text, start):
        name, start = whole.part(*title.span(1)), title.end()
        if comment := _COMMENT_IN_TITLE.match(title[1]):
            opening = title.start(1) + comment.end()
            name = whole.part(title.start(1), opening)
            start = title.end() if title[1].rstrip().endswith("-->") else opening
    text = Field(Scalar("text", name.span, Style.YAML), whole.part(start))
    return Declaration(Scalar("chapter", name.span, Style.YAML), name, Mapping((*fields, text), whole.span))
