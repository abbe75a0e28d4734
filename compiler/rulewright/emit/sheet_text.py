"""A character's sheet for a terminal or as Markdown: what is wrong with it, what it is, and what it can take next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulewright.emit.book import Book
from rulewright.emit.facts import Describer, Detail
from rulewright.emit.markdown_text import escape
from rulewright.emit.markup import Markup, plain_markup


@dataclass(frozen=True)
class SheetSection:
    heading: str
    lines: Sequence[Detail]


def sheet_sections(id: str, next: Sequence[str], describer: Describer) -> Iterator[SheetSection]:
    yield SheetSection("", list(describer.facts(id).values()))
    by_kind: dict[str, list[str]] = {}
    for option in next:
        by_kind.setdefault(describer.book.entry(option).kind, []).append(describer.link(option))
    if by_kind:
        lines = [(describer.book.kind_title(kind), ", ".join(names)) for kind, names in by_kind.items()]
        yield SheetSection("Can take next", lines)


def sheet_markdown(id: str, problems: Sequence[str], next: Sequence[str], book: Book) -> Iterator[str]:
    plain = plain_markup(book)
    markup = Markup(escape, lambda _, words: escape(words), lambda text, links: escape(plain.inline(text, links)))
    yield f"# {escape(book.name(id))}"
    if problems:
        yield from ("", "## Problems", "", *(f"- {escape(problem)}" for problem in problems))
    for section in sheet_sections(id, next, Describer(book, markup)):
        yield from ("", f"## {escape(section.heading)}", "") if section.heading else ("",)
        yield from (f"- **{escape(title)}:** {value}" for title, value in section.lines)
