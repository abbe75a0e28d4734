"""Authors' Markdown as HTML. HTML in it is text, and it loads nothing but the pack's own pictures."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.emit.markup import Markup, link_words
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.links import Links
from rulewright.model.prose import headings, is_web, key_of, new_parser, plain_words

_NO_MARKUP = re.compile(r"[^\W\d_][^\n\\`*_\[\]<&~|]*")


@cache
def _parser() -> MarkdownIt:
    markdown = new_parser()
    markdown.add_render_rule("definition", lambda *_: "")
    markdown.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>')
    markdown.add_render_rule("table_close", lambda *_: "</table></div>")
    return markdown


@lru_cache(maxsize=1 << 12)  # a summary stands on its entry's page, in a list and in the builder
def _inline_tokens(text: str) -> list[Token]:
    return _parser().parseInline(text)[0].children or []


def _is_plain(text: str) -> bool:
    """Whether it has no markup. Most prose is one bare sentence, and need not be parsed."""
    return bool(_NO_MARKUP.fullmatch(text))


def _lines(lines: Sequence[str]) -> str:
    return "<br>".join(f'<span class="line">{line}</span>' for line in lines) if lines[1:] else "".join(lines)


def _render(tokens: Sequence[Token]) -> str:
    return str(_parser().renderer.render(tokens, _parser().options, {}))


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def heading_id(anchor: str) -> str:
    """No id of a page's own starts so."""
    return f"at-{anchor}"


@frozen()
class Places:
    """How an output leads to what prose names."""

    around: Callable[[str, str | None, str], str]  # a link, given an id, perhaps a heading's anchor, and HTML
    pictures: str  # what stands before a picture's path


class Html:
    """`link` writes a link to an entry, given its id and plain words. Without `places`, a picture is its words."""

    def __init__(self, book: Book, link: Callable[[str, str], str], places: Places | None = None) -> None:
        self.book = book
        self.link = link
        self.places = places
        self.markup = Markup(escape, link, self.inline, _lines, "<strong>{}</strong>".format)

    def inline(self, text: str, links: Links) -> str:
        return escape(text) if _is_plain(text) else _render(self._with_links(_inline_tokens(text), links))

    def blocks(self, text: str, links: Links, has_anchors: bool = True) -> str:
        """Links lead to the headings of an entry's `text` alone, so other prose on its page goes without anchors."""
        if _is_plain(text):
            return f"<p>{escape(text)}</p>"
        tokens = _parser().parse(text)
        marks = [token for token in tokens if token.type in ("heading_open", "heading_close")]
        top = min((int(token.tag[1]) for token in marks), default=2)
        for token in marks:  # the page has its own title, so the author's headings start just below it
            token.tag = f"h{min(int(token.tag[1]) - top + 2, 6)}"
        if marks and has_anchors:
            for token, heading in zip(marks[::2], headings(text), strict=True):
                token.attrs["id"] = heading_id(heading.anchor)
        return self._linked(tokens, links)

    def image(self, entry: BundledEntry) -> str:
        """Returns what an entry's `image` field shows, if anything."""
        if not entry.image:
            return ""
        if is_web(entry.image):
            return f'<a href="{escape(_parser().normalizeLink(entry.image))}">Picture</a>'
        return self._picture(entry.image, entry.name, entry.links)

    def _picture(self, written: str, words: str, links: Links) -> str:
        file = links.pictures.get(written)
        if not (file and self.places):
            return ""
        return f'<img src="{self.places.pictures}{file.path}" alt="{escape(words)}">'

    def _linked(self, tokens: list[Token], links: Links) -> str:
        for token in tokens:
            if token.children:
                token.children = self._with_links(token.children, links)
        return _render(tokens)

    def _with_links(self, tokens: list[Token], links: Links) -> list[Token]:
        done: list[Token] = []
        opened: int | None = None
        for token in tokens:
            if token.type == "link_open" and opened is None:
                opened = len(done)
                done.append(token)
            elif token.type == "link_close" and opened is not None:
                done[opened:] = self._link(done[opened], done[opened + 1 :], token, links)
                opened = None
            elif token.type == "image":
                done.append(_raw(self._shown(token, links, is_in_link=opened is not None)))
            elif token.type == "entry_link":
                done.append(_raw(self._named(token, links, is_in_link=opened is not None)))
            elif token.type not in ("link_open", "link_close"):
                done.append(token)
        return done

    def _link(self, opening: Token, inner: list[Token], closing: Token, links: Links) -> list[Token]:
        address = str(opening.attrs["href"])
        if is_web(address):
            return [opening, *inner, closing]
        written = key_of(address)
        if written not in links or not self.places:
            return inner
        return [_raw(self.places.around(links[written], links.anchors.get(written), _render(inner)))]

    def _shown(self, image: Token, links: Links, is_in_link: bool) -> str:
        address, words = str(image.attrs["src"]), plain_words(image.children or [])
        if is_web(address) and not is_in_link:
            return f'<a href="{escape(address)}">{escape(words or address)}</a>'
        return self._picture(key_of(address), words, links) or escape(words)

    def _named(self, token: Token, links: Links, is_in_link: bool) -> str:
        id, anchor, words = link_words(token.meta["name"], token.meta["label"], links, self.book)
        if not id or is_in_link:
            return escape(words)
        return self.places.around(id, anchor, escape(words)) if anchor and self.places else self.link(id, words)
