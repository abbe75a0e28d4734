"""A character's sheet as labelled lines, for a terminal or as Markdown."""

from collections.abc import Iterator, Sequence

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.emit.facts import Describer
from rulewright.emit.markdown_text import escape
from rulewright.emit.markup import Markup, plain_markup
from rulewright.emit.sheets import Figure, Possession, sheet
from rulewright.model.bundle.entries import CharacterEntry


@frozen()
class SheetSection:
    heading: str
    lines: Sequence[tuple[str, str]]  # both parts in the output's markup; a line may have no label


def sheet_sections(id: str, next: Sequence[str], describer: Describer) -> Iterator[SheetSection]:
    character, text = describer.book.entry(id), describer.markup.text
    assert isinstance(character, CharacterEntry)
    whole = sheet(id, character, describer)
    lines = [("Setting", whole.setting)] if whole.setting else []
    lines += [(text(title), value) for title, value in whole.facts]
    for panel in whole.ratings:
        lines.append((text(panel.heading), ", ".join(f"{one.name} {one.value}" for one in panel.figures)))
    if lines:
        yield SheetSection("", lines)
    for panel in whole.derived:
        yield SheetSection(panel.heading, [(figure.name, _number(figure)) for figure in panel.figures])
    for holding in (*whole.gear, *whole.options):
        yield SheetSection(holding.heading, [(one.name, _mechanic(one, describer)) for one in holding.possessions])
    if whole.clashes:
        yield SheetSection("May not be combined", [("", clash) for clash in whole.clashes])
    by_kind: dict[str, list[str]] = {}
    for option in next:
        by_kind.setdefault(describer.book.entry(option).kind, []).append(describer.link(option))
    if by_kind:
        lines = [(text(describer.book.kind_title(kind)), ", ".join(names)) for kind, names in by_kind.items()]
        yield SheetSection("Can take next", lines)


def _number(figure: Figure) -> str:
    fives = ("☐" * min(5, figure.boxes - start) for start in range(0, figure.boxes, 5))
    return " ".join([figure.value, *fives])


def _mechanic(possession: Possession, describer: Describer) -> str:
    facts = [f"{describer.markup.text(title)}: {value.rstrip('.')}." for title, value in possession.facts]
    return " ".join([possession.summary, *facts]).strip()


def sheet_blocks(id: str, next: Sequence[str], describer: Describer, level: int) -> Iterator[str]:
    """Yields Markdown blocks, with headings of that level."""
    for section in sheet_sections(id, next, describer):
        if section.heading:
            yield f"{'#' * level} {escape(section.heading)}"
        yield "\n".join(_item(title, value) for title, value in section.lines)


def _item(title: str, value: str) -> str:
    if title and value:
        return f"- **{title}:** {value}"
    return f"- **{title}**" if title else f"- {value}"


def sheet_markdown(id: str, problems: Sequence[str], next: Sequence[str], book: Book) -> Iterator[str]:
    plain = plain_markup(book)
    markup = Markup(escape, lambda _, words: escape(words), lambda text, links: escape(plain.inline(text, links)))
    yield f"# {escape(book.name(id))}"
    if problems:
        yield from ("", "## Problems", "", *(f"- {escape(problem)}" for problem in problems))
    for block in sheet_blocks(id, next, Describer(book, markup), 2):
        yield from ("", *block.split("\n"))
