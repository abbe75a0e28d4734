"""Fills in the phrases of a kind's `reads`."""

from collections.abc import Callable, Container, Mapping
from functools import lru_cache
from typing import NamedTuple, assert_never

from rulewright.model.bundle.kinds import Value, is_blank
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Either, Line, Phrase, Slot, slots

_LOOSE_ENDS = " ,;"
_SPANS_OF_TIME = ("seconds", "minutes", "hours", "days", "weeks", "months", "years", "rounds", "turns")


class Said(NamedTuple):
    words: str  # in the output's markup
    fields: tuple[str, ...]  # those that need not be said again


class _Outline(NamedTuple):
    """What is left of a phrase when its brackets are settled."""

    parts: list[str | Slot]
    fields: tuple[str, ...]


class Phrasing:
    """One line. Entries fill its slots in only a few patterns, and each pattern is outlined once."""

    def __init__(self, line: Line) -> None:
        self.label = line.label
        self._phrase = line.phrase
        self._slots = tuple(slots(line.phrase))
        self.fields = tuple(slot.field for slot in self._slots)
        self._outlines: dict[tuple[bool | None, ...], _Outline] = {}

    def say(self, values: Mapping[str, Value], text: Callable[[str], str], fill: Callable[[Slot], str]) -> Said | None:
        """Returns None if nothing is left of it, or if a slot outside its brackets is blank."""
        pattern = tuple([_is_given(slot, values[slot.field]) for slot in self._slots])
        outline = self._outlines.get(pattern) or self._outlines.setdefault(pattern, self._outline(pattern))
        words: list[str] = []
        before: Value = None  # what the last slot held
        between = ""
        for part in outline.parts:
            if isinstance(part, str):
                words.append(_with_its_spaces(text, part))
                between = part
                continue
            value = values[part.field]
            if between == " to " and before == value:  # a range of one
                words.pop()
            else:
                # One of "days" is "1 day". Other words stay as their author wrote them.
                is_one = between == " " and value in _SPANS_OF_TIME and str(before) == "1"
                words.append(_with_its_spaces(text, str(value)[:-1]) if is_one else fill(part))
                before = value
            between = ""
        said = "".join(words)
        return Said(said, outline.fields) if said else None

    def _outline(self, pattern: tuple[bool | None, ...]) -> _Outline:
        given = dict(zip(self._slots, pattern, strict=True))
        chosen = _chosen(self._phrase, {slot for slot in given if given[slot]}) or []
        parts: list[str | Slot] = []
        for part in chosen:
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif isinstance(part, str) or part.manner != "if":
                parts.append(part)
        if parts and isinstance(parts[0], str):
            parts[0] = parts[0].lstrip(_LOOSE_ENDS)
        if parts and isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip(_LOOSE_ENDS)
        said = [part.field for part in chosen if isinstance(part, Slot)]
        said += [slot.field for slot in given if slot.manner == "if" and given[slot] is False]
        return _Outline(parts, tuple(dict.fromkeys(said)))


@lru_cache(maxsize=1 << 10)
def phrasings(lines: tuple[Line, ...]) -> tuple[Phrasing, ...]:
    return tuple(map(Phrasing, lines))


def _is_given(slot: Slot, value: Value) -> bool | None:
    """Returns False for `no`, and None for a blank."""
    if isinstance(value, bool):
        return value
    if is_blank(value) or value == "":
        return None
    return slot.manner != "if" or (value.amount if isinstance(value, ExactValue) else value) != 0 or None


def _chosen(phrase: Phrase, given: Container[Slot]) -> list[str | Slot] | None:
    parts: list[str | Slot] = []
    for part in phrase:
        match part:
            case str():
                parts.append(part)
            case Slot():
                if part not in given:
                    return None
                parts.append(part)
            case Either(choices):
                parts += next((one for choice in choices if (one := _chosen(choice, given)) is not None), [])
            case _:
                assert_never(part)
    return parts


@lru_cache(maxsize=1 << 12)
def _with_its_spaces(text: Callable[[str], str], words: str) -> str:
    if not words.strip():
        return words
    before, inner, after = words.partition(words.strip())
    return before + text(inner) + after
