"""Parses authors' Markdown. HTML in it is text, images are links, and a link leads only to the web or to an entry."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulewright.emit.book import Book
from rulewright.emit.markup import Markup, link_words
from rulewright.model.links import LINK

_SAFE_TARGET = re.compile(r"(?i)https?://|mailto:")
_NO_MARKUP = re.compile(r"[^\W\d_][^\n\\`*_\[\]<&~|]*")


@cache
def _parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    markdown.validateLink = lambda url: bool(_SAFE_TARGET.match(url))  # type: ignore[method-assign]
    markdown.inline.ruler.before("link", "entry_link", _entry_link)
    markdown.add_render_rule("entry_link", lambda self, tokens, index, options, env: env["link"](tokens[index]))
    markdown.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>')
    markdown.add_render_rule("table_close", lambda *_: "</table></div>")
    return markdown


def _entry_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("entry_link", "", 0).meta = found.groupdict()
        state.pos = found.end()
    return bool(found)


def _is_plain(text: str) -> bool:
    """Whether it has no markup. Most prose is one bare sentence, and need not be parsed."""
    return bool(_NO_MARKUP.fullmatch(text))


def _lines(lines: Sequence[str]) -> str:
    return "<br>".join(f'<span class="line">{line}</span>' for line in lines) if lines[1:] else "".join(lines)


class Html:
    """`link` writes a link to an entry, given its id and plain words."""

    def __init__(self, book: Book, link: Callable[[str, str], str]) -> None:
        self.book = book
        self.link = link
        self.markup = Markup(escape, link, self.inline, _lines, "<strong>{}</strong>".format)

    def inline(self, text: str, links: Mapping[str, str]) -> str:
        return escape(text) if _is_plain(text) else str(_parser().renderInline(text, self._environment(links)))

    def blocks(self, text: str, links: Mapping[str, str]) -> str:
        if _is_plain(text):
            return f"<p>{escape(text)}</p>"
        tokens = _parser().parse(text)
        headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
        top = min((int(token.tag[1]) for token in headings), default=2)
        for token in headings:  # the page has its own title, so the author's headings start just below it
            token.tag = f"h{min(int(token.tag[1]) - top + 2, 6)}"
        return str(_parser().renderer.render(tokens, _parser().options, self._environment(links)))

    def _environment(self, links: Mapping[str, str]) -> dict[str, Callable[[Token], str]]:
        def link(token: Token) -> str:
            id, words = link_words(token.meta["name"], token.meta["label"], links, self.book)
            return self.link(id, words) if id else escape(words)

        return {"link": link}
