"""Advice for a phrase, such as `Vigor at least 3`, that was read as one name."""

import re
from collections.abc import Callable

_NEITHER = re.compile(r"neither (.+) nor (.+)", re.IGNORECASE)
_ON_A_RATING = re.compile(
    r"(?P<name>.+?) ?(?P<between>[<>!]?=|[<>+-]|\bx\b|\b(?:of )?at least\b|\bat most\b|(?<= )) ?(?P<number>\d+)"
)


def rewrite_of(phrase: str, is_rated: Callable[[str], bool], wants_option: bool) -> str:
    """Returns how to say it, or nothing if it may be a name after all."""
    if neither := _NEITHER.fullmatch(phrase):
        return f"write not ({neither[1]} or {neither[2]})"
    found = _ON_A_RATING.fullmatch(phrase)
    if not found or not is_rated(found["name"]):
        return ""
    name, number = found["name"], found["number"]
    if wants_option:
        return f"only options can be named here; a character gives a rating as ratings: {{{name}: {number}}}"
    match found["between"]:
        case "x":
            return f"to multiply, write {name} * {number}"
        case "-":
            return "to subtract, put spaces around the minus"
        case "at most":
            return f"to ask for a rating, write {name} <= {number}"
        case "" | "at least" | "of at least":
            return f"to ask for a rating, write {name} >= {number}"
    return "write it without the quotes, which make it one name"
