"""Keeps authors' words as words in Markdown."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_PUNCTUATION = re.compile(r"[\\`*_\[\]|~$#]|(?<=\w):(?=//|\w+:)|(?<=(?i:www))\.|^[-+=](?=\s)")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8203;"}
_BARE_BAR = re.compile(r"(?<!\\)((?:\\\\)*)\|")
_TAG = re.compile(r"<(?=[A-Za-z/!?])(?!https?://[^\s<>]*>)")
_UNSAFE_LINK = re.compile(r"\](?=[(:])(?!\((?:https?://|mailto:))")
_PICTURE = re.compile(r"\\.|!(?=\[|\Z)")


@lru_cache(maxsize=1 << 16)
def escape(text: str) -> str:
    """Returns plain text on one line, which links to nothing and mentions nobody."""
    marked = _PUNCTUATION.sub(lambda found: "\\" + found[0], " ".join(text.split()))
    return re.sub(r"&(?=[\w#]+;)|[<>@]", lambda found: _ENTITIES[found[0]], marked)


def defuse(markdown: str) -> str:
    """Returns prose with its Markdown, but without HTML, pictures, or any link that is not to the web."""
    if "!" not in markdown and "<" not in markdown and "]" not in markdown:
        return markdown
    unseen = _PICTURE.sub(lambda found: "\\!" if found[0] == "!" else found[0], markdown)
    return _UNSAFE_LINK.sub("&#93;", _TAG.sub("&lt;", unseen))


def _cell(markdown: str) -> str:
    return _BARE_BAR.sub(r"\1\\|", markdown) if "|" in markdown else markdown


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [[escape(title) for title in heading], ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)
