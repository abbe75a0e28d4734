"""Rich text as the template takes it, and how much room it needs."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width

_EMPTY_TAGS = ("br", "hr", "img")
_INLINE_TAGS = ("a", "code", "em", "s", "span", "strong")
_MAY_BREAK = "\u200b"
_LONG_WORD = re.compile(r"[^\s\u2e80-\U0010ffff]{25,}")
_WORD = re.compile(rf"[^\s{_MAY_BREAK}\u2e80-\U0010ffff]+|\S")  # Chinese and Japanese break after any letter
_LINE, _PICTURE = 25, 500  # as so many ems of text


class Element(NamedTuple):
    tag: str
    attribute: str  # a link's target, a heading's anchor, a picture's file, or a list's first number
    children: "Content"


Content = list[str | Element]


def from_html(html: str, prefix: str = "") -> Content:
    """`prefix` goes before each heading's anchor."""
    tree = _Tree(prefix)
    tree.feed(html)
    tree.close()
    return tree.open[0].children


class _Tree(HTMLParser):
    def __init__(self, prefix: str) -> None:
        super().__init__()
        self.prefix = prefix
        self.open = [Element("", "", [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        other = given.get("href") or given.get("start") or Path(given.get("src", "")).stem
        element = Element(tag, self.prefix + given["id"] if "id" in given else other, [])
        self.open[-1].children.append(element)
        if tag not in _EMPTY_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY_TAGS:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        is_code_block = any(element.tag == "pre" for element in self.open)
        if data != "\n" or self.open[-1].tag in ("p", *_INLINE_TAGS):
            self.open[-1].children.append(breakable(data.rstrip() if is_code_block else data.replace("\n", " ")))


def breakable(text: str) -> str:
    """Lets a line end inside a word that is too long for a column, such as an address."""
    return _LONG_WORD.sub(lambda word: _MAY_BREAK.join(re.findall(".{1,8}", word[0])), text)


def elements(content: Iterable[str | Element]) -> list[Element]:
    return [part for part in content if isinstance(part, Element)]


def _parts(content: Content) -> Iterator[str | Element]:
    for part in content:
        yield part
        if isinstance(part, Element):
            yield from _parts(part.children)


def has_blocks(content: Content) -> bool:
    """Whether it holds more than paragraphs of words."""
    return any(element.tag not in ("p", "br", *_INLINE_TAGS) for element in elements(_parts(content)))


def length(content: Content) -> float:
    """Returns about how many ems it takes, with the ends of lines that it leaves empty."""
    total = 0.0
    for part in _parts(content):
        if isinstance(part, str):
            total += _ems(part) + _LINE * part.count("\n")
        elif part.tag not in _INLINE_TAGS:
            total += _PICTURE if part.tag == "img" else _LINE
    return total


def longest_word(content: Content) -> float:
    words = _WORD.findall(
        "".join(part if isinstance(part, str) else " " * (part.tag == "br") for part in _parts(content))
    )
    return max(map(_ems, set(words)), default=0)


def _ems(text: str) -> float:
    return sum(map(_letter_ems, text))


@cache
def _letter_ems(letter: str) -> float:
    """Roughly as in Libertinus Serif's bold."""
    if letter in "mwMW%" or east_asian_width(letter) in "WF":
        return 0.85 if letter.islower() else 1.0
    if letter in " fijlt.,:;'()-":
        return 0.33
    return 0.72 if letter.isupper() else 0.53
