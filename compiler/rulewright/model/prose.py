"""What stands where in authors' Markdown: code, comments, headings, and the links and pictures with an address."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any, Literal, NamedTuple
from urllib.parse import unquote

from rulewright.base.frozen import frozen
from rulewright.base.names import fold
from rulewright.model.links import LINK, find_links

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_WEB = re.compile(r"(?i)https?://|mailto:")
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
_FILE_OR_HEADING = re.compile(r"#|[^#]*\.[A-Za-z]\w{1,3}(?:#|$)")
_ESCAPE_OR_COMMENT = re.compile(r"\\.|<!--")
Sort = Literal["code", "code block", "link", "picture", "definition"]
_Rule = Callable[["StateInline", bool], bool]


@frozen()
class Piece:
    sort: Sort
    start: int
    end: int
    words: str = ""  # of a link or picture as they were typed, or what a span of code holds
    address: str = ""


class Heading(NamedTuple):
    words: str
    anchor: str
    start: int  # of its words


def is_web(address: str) -> bool:
    return bool(_WEB.match(address))


def is_local(address: str) -> bool:
    return bool(address) and not _ELSEWHERE.match(address)


def is_address(address: str) -> bool:
    """Whether brackets with this after them are a link at all. `[1](a)` and `[x](javascript:y)` are just text."""
    return is_web(address) or (is_local(address) and bool(_FILE_OR_HEADING.match(address)))


def key_of(address: str) -> str:
    """Returns what an address is filed under among an entry's links, apart from the names in [[…]]."""
    return f"({unquote(address)})"


def new_parser(accepts: Callable[[str], bool] = is_address) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False, "inline_definitions": True}).enable(["table", "strikethrough"])
    markdown.validateLink = accepts  # type: ignore[method-assign, assignment]
    markdown.inline.ruler.before("link", "entry_link", _entry_link)
    return markdown


def _entry_link(state: "StateInline", silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("entry_link", "", 0).meta = found.groupdict()
        state.pos = found.end()
    return bool(found)


@cache
def _block_parser() -> "MarkdownIt":
    return new_parser().disable(["inline"])


@cache
def _inline_parser() -> "MarkdownIt":
    """It notes where it finds each piece, which markdown-it's own tokens do not say."""
    from markdown_it import rules_inline

    markdown = new_parser(lambda address: is_web(address) or is_local(address))
    markdown.inline.ruler.at("backticks", _noting(rules_inline.backtick, "code", "code_inline"))
    markdown.inline.ruler.at("link", _noting(rules_inline.link, "link", "link_open"))
    markdown.inline.ruler.at("image", _noting(rules_inline.image, "picture", "image"))
    return markdown


def _noting(rule: _Rule, sort: Sort, token_type: str) -> _Rule:
    def noted(state: "StateInline", silent: bool) -> bool:
        start, earlier = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        token = next((token for token in state.tokens[earlier:] if token.type == token_type), None)
        if token and state.src is state.env.get("lines"):  # and not a picture's words, which are parsed apart
            words = token.content
            if sort == "link":
                words = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start)]
            address = str(token.attrs.get("href") or token.attrs.get("src") or "")
            offset = state.env["offset"]
            state.env["pieces"].append(Piece(sort, offset + start, offset + state.pos, words, address))
        return True

    return noted


@lru_cache(maxsize=1 << 10)
def pieces(text: str) -> tuple[Piece, ...]:
    """Returns them in order. A link comes before the pieces in its words."""
    starts = _line_starts(text)
    found: list[Piece] = []
    environment: dict[str, Any] = {"pieces": found}
    with_words = set()
    for token in _block_parser().parse(text, environment):
        start, end = (starts[token.map[0]], starts[token.map[1]] - 1) if token.map else (0, 0)
        if token.type in ("fence", "code_block"):
            found.append(Piece("code block", start, end))
        elif token.type == "definition":
            found.append(Piece("definition", start, end, address=token.meta["url"]))
        elif token.type == "inline":
            with_words.add((start, end))
    for start, end in with_words:
        environment |= {"lines": text[start:end], "offset": start}
        _inline_parser().inline.parse(environment["lines"], _inline_parser(), environment, [])
    return tuple(sorted(found, key=lambda piece: piece.start))


def outermost(found: Iterable[Piece]) -> Iterator[Piece]:
    end = 0
    for piece in found:
        if piece.start >= end:
            end = piece.end
            yield piece


def addressed(text: str) -> list[Piece]:
    """Returns the pieces that have an address. Most prose has none, and need not be parsed."""
    return [piece for piece in pieces(text) if piece.address] if "](" in text or "]:" in text else []


def outside_comments(text: str) -> list[tuple[int, int]]:
    """Returns the start and end of each stretch that readers get."""
    edges = [0, *(edge for start, end in comments(text) if end for edge in (start, end)), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))


def as_plain_words(text: str) -> str:
    """For text that is not prose. What an author would expect prose to hide, a comment or a link's target, goes."""
    if "<!--" in text:
        text = "".join(text[start:end] for start, end in outside_comments(text)).strip()
    for link in reversed(find_links(text)):
        if link["label"]:
            text = text[: link.start()] + link["label"] + text[link.end() :]
    return text


def comments(text: str) -> Iterator[tuple[int, int | None]]:
    """Yields the start and end of each <!-- comment --> outside code. The last has no end if it is never closed."""
    if "<!--" not in text:
        return
    code, position = _code(text), 0
    while mark := _ESCAPE_OR_COMMENT.search(text, position):
        start, position = mark.span()
        if mark[0] != "<!--" or any(piece.start <= start < piece.end for piece in code):
            continue
        closing = text.find("-->", start + 2)
        if closing < 0:
            yield start, None
            return
        position = closing + len("-->")
        yield start, position
        text = text[:start] + "x" * (position - start) + text[position:]
        if any(start < piece.start < position for piece in code):  # what seemed to open code does not
            code = _code(text)


def _code(text: str) -> list[Piece]:
    return [piece for piece in pieces(text) if piece.sort in ("code", "code block")]


@lru_cache(maxsize=1 << 10)
def headings(text: str) -> tuple[Heading, ...]:
    """Returns them in order. As on GitHub, the second of a name has -1 after its anchor."""
    starts = _line_starts(text)
    found: dict[str, Heading] = {}
    for opening, inline in pairwise(_block_parser().parse(text)):
        if opening.type == "heading_open" and inline.map:
            words = plain_words(_inline_parser().parseInline(inline.content))
            anchor = stem = fold(words) or "heading"
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{stem}-{repeats}"
            line = starts[inline.map[0]]
            after_marks = text.find(opening.markup, line) + len(opening.markup) if "#" in opening.markup else line
            found[anchor] = Heading(words, anchor, text.find(inline.content.partition("\n")[0], after_marks))
    return tuple(found.values())


def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def plain_words(tokens: "list[Token]") -> str:
    words = []
    for token in tokens:
        if token.children is not None:
            words.append(plain_words(token.children))
        elif token.type == "entry_link":
            words.append(token.meta["label"] or token.meta["name"])
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return "".join(words)


def anchor_in(text: str, heading: str) -> str | None:
    """Finds a heading by its words or its anchor. GitHub's anchors drop the marks that ours turn into hyphens."""
    anchors, wanted = [one.anchor for one in headings(text)], fold(heading)
    alike = (anchor for anchor in anchors if anchor.replace("-", "") == wanted.replace("-", ""))
    return wanted if wanted in anchors else next(alike, None)
