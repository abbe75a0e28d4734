"""Advice for a phrase, such as `Vigor at least 3`, that was read as one name."""

import re
from collections.abc import Callable

from rulewright.model.types import ANY_OPTION, ANY_PLAIN

_NUMBER_FIRST = re.compile(r"(?P<number>\d+) ?(?P<times>[x×] )?(?P<name>.+?)(?P<plural>s?)")
_AT_A_STEP = re.compile(r"(?P<name>.+) (?:at|from) (?:level )?(?P<number>\d+)")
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


def repeats_rewritten(phrase: str, fits: Callable[[str], bool], wanted: tuple[str, ...]) -> str:
    """The same for a name with more to it: 20 Arrows, 2 x Hardy outside a character, Parry at 2, or chosen Parry."""
    if phrase.startswith("chosen ") and fits(phrase.removeprefix("chosen ")):
        return '"chosen" goes before a kind, as in count(chosen KIND where …), and not before one option'
    if (step := _AT_A_STEP.fullmatch(phrase)) and wanted == (ANY_OPTION,) and fits(step["name"]):
        return f"in the grants of a rated entry, write {step['name']} if it >= {step['number']}"
    found = _NUMBER_FIRST.fullmatch(phrase)
    name = next(filter(fits, (found["name"] + found["plural"], found["name"])), "") if found else ""
    if not found or not name:
        return ""
    if wanted not in ((ANY_OPTION,), (ANY_PLAIN,)):
        return f"to ask for several takings, write count({name}) >= {found['number']}" if found["times"] else ""
    if found["times"] and fits(found["name"] + found["plural"]):
        return f"write {name} alone: only a character lists a number, and a grant gives one taking"
    return f"in a character, write {found['number']} x {name}"
