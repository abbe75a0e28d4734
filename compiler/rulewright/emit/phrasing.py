"""Fills in the phrases of a kind's `reads`."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple, assert_never

from rulewright.model.bundle.kinds import Value
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Either, Line, Phrase, Slot, slots

_LOOSE_ENDS = " ,;"
_SPANS_OF_TIME = ("seconds", "minutes", "hours", "days", "weeks", "months", "years", "rounds", "turns")


class Outline(NamedTuple):
    """What is left of a line when its brackets are settled."""

    label: str
    parts: list[str | Slot]
    fields: tuple[str, ...]  # those that need not be said again
    key: str  # what it goes by among an entry's facts

    def say(self, values: Mapping[str, Value], text: Callable[[str], str], fill: Callable[[Slot], str]) -> str:
        words: list[str] = []
        before: Value = None  # what the last slot held
        between = ""
        for part in self.parts:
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
        return "".join(words)


class Phrasing:
    """A kind's lines. Its entries fill their slots in only a few patterns, and each pattern is outlined once."""

    def __init__(self, lines: tuple[Line, ...]) -> None:
        self._written = lines
        self._lines = [(tuple(slots(line.phrase)), cache(partial(_outline, line))) for line in lines]
        self._slots = tuple(dict.fromkeys(slot for own, _ in self._lines for slot in own))
        self._keyed = [(slot.field, slot) for slot in self._slots]
        self._outlines: dict[tuple[bool | None, ...], list[Outline]] = {}
        self.fields = {slot.field for slot in self._slots}

    def __reduce__(self) -> tuple[object, ...]:
        return phrasing_of, (self._written,)

    def outlines(self, values: Mapping[str, Value]) -> list[Outline]:
        """Leaves out a line if nothing is left of it, or if a slot outside its brackets is blank."""
        pattern = tuple([None if values[key] is None else _is_given(slot, values[key]) for key, slot in self._keyed])
        if pattern not in self._outlines:
            given = dict(zip(self._slots, pattern, strict=True))
            each = (outline(tuple(map(given.get, own))) for own, outline in self._lines)
            self._outlines[pattern] = [one for one in each if one.parts]
        return self._outlines[pattern]


@lru_cache(maxsize=1 << 10)
def phrasing_of(lines: tuple[Line, ...]) -> Phrasing:
    return Phrasing(lines)


def _outline(line: Line, pattern: tuple[bool | None, ...]) -> Outline:
    given = dict(zip(slots(line.phrase), pattern, strict=True))
    chosen = _chosen(line.phrase, given) or []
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
    said += [slot.field for slot in slots(line.phrase) if slot.manner == "if" and given[slot] is False]
    fields = tuple(dict.fromkeys(said))
    return Outline(line.label, parts, fields, " ".join(fields or [slot.field for slot in slots(line.phrase)][:1]))


def _is_given(slot: Slot, value: Value) -> bool | None:
    """Returns False for `no`, and None for a blank."""
    if value is True or value is False:
        return value
    if slot.manner == "if" and (value.numerator if isinstance(value, ExactValue) else value) == 0:
        return None
    return True if value or value == 0 else None


def _chosen(phrase: Phrase, given: Mapping[Slot, bool | None]) -> list[str | Slot] | None:
    parts: list[str | Slot] = []
    for part in phrase:
        match part:
            case str():
                parts.append(part)
            case Slot():
                if not given[part]:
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
