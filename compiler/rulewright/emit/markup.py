"""How an output writes text, links and prose."""

from collections.abc import Callable, Sequence

from rulewright.base.frozen import frozen
from rulewright.base.names import fold, spaced
from rulewright.emit.book import Book
from rulewright.model.bundle.entries import BundledEntry, family_of
from rulewright.model.bundle.links import Links
from rulewright.model.links import find_links


def _run_together(lines: Sequence[str]) -> str:
    return "".join([*(line + (" " if line.endswith(".") else "; ") for line in lines[:-1]), *lines[-1:]])


@frozen()
class Markup:
    text: Callable[[str], str]
    link: Callable[[str, str], str]  # an entry's id, and the plain words to show
    inline: Callable[[str, Links], str]  # Markdown, and what its links and pictures stand for
    lines: Callable[[Sequence[str]], str] = _run_together  # these two take what is in the markup already
    strong: Callable[[str], str] = str


def link_words(written: str, shown: str | None, links: Links, book: Book) -> tuple[str | None, str | None, str]:
    """Returns the entry and the heading that a [[link]] leads to, if they are in the view, and the words to show."""
    key = " ".join(written.split())
    id = links.get(key)
    if key in links.anchors:
        return id, links.anchors[key], shown or key.rpartition("#")[2].strip()
    return id, None, _words(written, shown, id, book)


def _words(written: str, shown: str | None, id: str | None, book: Book) -> str:
    if id and not shown and book.entry(id).reference_name:
        return _called(written, book.entry(id))
    qualifier, _, rest = written.rpartition(".")
    is_qualified = " " not in qualifier and book.has_kind(qualifier.rpartition(".")[2])
    is_id = bool(id and "-" in written and id.endswith(f".{written}") and book.name(id).lower() != written)
    if shown or not (is_qualified or is_id):
        return shown or written.strip().strip('"')
    return book.name(id) if id else spaced(rest).title()


def _called(written: str, entry: BundledEntry) -> str:
    """A link to a family leads to its first member, but still names the family."""
    family, first_name = family_of(entry), entry.reference_name or entry.name
    return family.name if family and fold(first_name).startswith(f"{fold(written)}-") else entry.name


def with_links(
    text: str,
    links: Links,
    book: Book,
    link: Callable[[str | None, str | None, str], str],
    between: Callable[[str], str] = str,
) -> str:
    """Returns the text with each [[link]] put through `link`, and the rest through `between`."""
    pieces, position = [], 0
    for found in find_links(text):
        pieces.append(between(text[position : found.start()]))
        pieces.append(link(*link_words(found["name"], found["label"], links, book)))
        position = found.end()
    return "".join([*pieces, between(text[position:])])


def plain_text(text: str, links: Links, book: Book) -> str:
    """Returns it with each [[link]] as its words."""
    return with_links(text, links, book, lambda _id, _anchor, words: words)


def plain_markup(book: Book) -> Markup:
    return Markup(
        str,
        lambda _, words: words,
        lambda text, links: " ".join(plain_text(text, links, book).split()),
    )
