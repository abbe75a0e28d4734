"""Reads a condition or a calculation from a value's text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from lark import Token, UnexpectedInput

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import KEYWORDS
from rulewright.base.source import Span
from rulewright.syntax.grammar import parser
from rulewright.syntax.tree import Scalar, Style, unquote

_PUNCTUATION = {"LEFT", "RIGHT", "RIGHT_SQUARE", "IF", "NOT"}
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "–": "-", "−": "-", "×": "*"}
_SPACE = re.compile(r"\s")
_HINTS = {
    ",": 'write "and" if all are needed, "or" if one is enough; a name with a comma goes in "quotes"',
    "&": 'write "and"',
    "|": 'write "or"',
    "!": 'write "not"',
    "[": 'leave the square brackets out, and join the names with "and" or "or"',
    "if": 'put a condition within a condition in brackets: A and (if B then C). Write "if B then A", not "A if B"',
    "when": 'write "if … then …"',
    "where": '"where" goes inside count(…) or sum(…)',
    **dict.fromkeys("<>=", 'compare two things at a time, with = != < <= > or >=, and join comparisons with "and"'),
}


@dataclass(frozen=True, slots=True)
class Phrase:
    """A node named after its grammar rule, or a leaf: `name`, `string`, `dice` or `sign`."""

    form: str
    span: Span
    parts: tuple["Phrase", ...] = ()
    text: str = ""


@lru_cache(maxsize=4096)  # for the language server, which reads the same values after every edit
def parse_phrase(value: Scalar) -> Phrase:
    if value.style is Style.QUOTED:
        return Phrase("string", value.span, text=value.text)
    text = _SPACE.sub(" ", value.text)
    try:
        tree: Any = parser().parse(text, "formula")
    except UnexpectedInput as error:
        raise _unreadable(value, text, error) from None
    return _phrase(value, tree.children[0], 0)


def _phrase(value: Scalar, tree: Any, depth: int) -> Phrase:
    if isinstance(tree, Token):
        span = value.locate(tree.start_pos or 0, tree.end_pos or 0)
        if tree.type == "STRING":
            return Phrase("string", span, text=unquote(tree))
        if tree.type in ("NAME", "DICE"):
            return Phrase(tree.type.lower(), span, text=str(tree))
        form = "punctuation" if tree.type in _PUNCTUATION else "sign"
        return Phrase(form, span, text=_SPELLINGS.get(tree.value, tree.value))
    if depth > limits.NESTING:
        raise mistake("too-large", f"this is nested more than {limits.NESTING} deep", value.span, "split it up")
    parts = [_phrase(value, child, depth + 1) for child in tree.children]
    span = parts[0].span.to(parts[-1].span)
    return Phrase(str(tree.data), span, tuple(part for part in parts if part.form != "punctuation"))


def _unreadable(value: Scalar, text: str, error: UnexpectedInput) -> MistakeError:
    if getattr(getattr(error, "token", None), "type", None) == "$END":
        words = text.split()
        if not words:
            return mistake("syntax", "something is missing here", value.span, "write a name or a condition")
        if text.count("(") > text.count(")"):
            start = text.index("(")
            return mistake("syntax", "this ( is never closed", value.locate(start, start + 1), "add a ) where it ends")
        last = value.locate(text.rindex(words[-1]), len(text.rstrip()))
        help = 'an "if" needs a "then"' if "if" in words and "then" not in words else "finish it, or remove its end"
        help = "for a rating of 3 or more, write >= 3" if re.search(r"\d\+$", text) else help
        return mistake("syntax", f'something is missing after "{words[-1]}"', last, help)
    start = error.pos_in_stream or 0
    found = re.compile(r"\w+|.").match(text, start)
    word = found[0] if found else ""
    fallback = 'a name goes in "quotes" if it holds punctuation or one of these words: ' + " ".join(KEYWORDS)
    if word not in KEYWORDS and word.isalnum():
        fallback = 'join two conditions with "and" or "or", in lower case'
    if text[:start].endswith("=") and word in ("<", ">"):
        return mistake(
            "syntax", "these signs are the wrong way round", value.locate(start - 1, start + 1), f"write {word}="
        )
    spot = value.locate(start, start + len(word))
    return mistake("syntax", f'I did not expect "{word}" here', spot, _HINTS.get(word, fallback))
