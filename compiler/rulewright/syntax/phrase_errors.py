"""Says in plain words why a phrase did not parse."""

import re
from itertools import takewhile
from string import digits

from lark import UnexpectedInput, UnexpectedToken

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import KEYWORDS
from rulewright.syntax.tree import Scalar

ANOTHER_FIELD = "if another field starts here, put a ; before its name"
_RANGE = re.compile(r"(?<!\d)(-?\d++) ?\.\. ?(-?\d+)")
_REST_OF_A_NAME = re.compile(r"[a-z ]+:")  # of a field, as in "may not combine with:"
_HINTS = {
    ",": 'write "and" if all are needed, "or" if one is enough; a name with a comma goes in "quotes"',
    "&": 'write "and"',
    "|": 'write "or"',
    "!": 'write "not"',
    "[": 'leave the square brackets out, and join the names with "and" or "or"',
    ":": f'{ANOTHER_FIELD}; a name with a colon goes in "quotes"',
    "if": 'put a condition within a condition in brackets: A and (if B then C). Write "if B then A", not "A if B"',
    "when": 'write "if … then …"',
    "where": '"where" goes inside count(…) or sum(…)',
}


def unreadable(value: Scalar, error: UnexpectedInput) -> MistakeError:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return _unfinished(value)
    text, start = value.text, error.pos_in_stream or 0
    word = "".join(takewhile(lambda letter: letter.isalnum() or letter == "_", text[start:])) or text[start : start + 1]
    if text[:start].endswith("=") and word in ("<", ">"):
        spot = value.locate(start - 1, start + 1)
        return mistake("syntax", "these signs are the wrong way round", spot, f"write {word}=")
    if word in "<>=!" and text[start + 1 : start + 2] == "=":
        word += "="
    ends = next((found for found in _RANGE.finditer(text) if found.start() < start < found.end()), None)
    if ends:
        help = f"a condition takes no range: compare twice, as in (NAME >= {ends[1]} and NAME <= {ends[2]})"
    elif or_more := _or_more(text[:start]):
        help = or_more
    elif word.startswith(("<", ">", "=", "!=")) and text[:start].split()[-1:] in (["and"], ["or"], []):
        help = f"write what is compared before the {word}, even if it was named already"
    elif word.startswith(("<", ">", "=", "!=")):
        help = 'compare two things at a time, with = != < <= > or >=, and join comparisons with "and"'
    elif word in _HINTS:
        help = _HINTS[word]
    elif _REST_OF_A_NAME.match(text, start):
        help = _HINTS[":"]
    elif word.isalnum() and word not in KEYWORDS:
        help = 'join two conditions with "and" or "or", in lower case'
    else:
        help = 'a name goes in "quotes" if it holds punctuation or one of these words: ' + " ".join(KEYWORDS)
    return mistake("syntax", f'I did not expect "{word}" here', value.locate(start, start + len(word)), help)


def _or_more(text: str) -> str:
    """Returns help if a text ends as `Strength 2+` does."""
    *_, last = ["", *text.split()]
    least = last[len(last[:-1].rstrip(digits)) : -1]
    return f"for a rating of {least} or more, write >= {least}" if least and last.endswith("+") else ""


def _unfinished(value: Scalar) -> MistakeError:
    text = value.text
    words = text.split()
    if not words:
        return mistake("syntax", "something is missing here", value.span, "write a name or a condition")
    if not text.strip("-–−— "):
        return mistake(
            "syntax", "this names nothing", value.span, "if there is nothing to name, leave the whole line out"
        )
    if text.count("(") > text.count(")"):
        start = text.index("(")
        return mistake("syntax", "this ( is never closed", value.locate(start, start + 1), "add a ) where it ends")
    if or_more := _or_more(text):
        help = or_more
    elif "if" in words and "then" not in words:
        help = 'an "if" needs a "then"'
    else:
        help = "finish it, or remove its end"
    last = value.locate(text.rindex(words[-1]), len(text.rstrip()))
    return mistake("syntax", f'something is missing after "{words[-1]}"', last, help)
