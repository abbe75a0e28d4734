"""Fills in the phrases of a kind's `reads`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from rulewright.model.bundle.kinds import Value, is_blank
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Either, Phrase, Slot, slots

_LOOSE_ENDS = " ,;"
_SPANS_OF_TIME = ("seconds", "minutes", "hours", "days", "weeks", "months", "years", "rounds", "turns")


class Said(NamedTuple):
    words: str  # in the output's markup
    fields: tuple[str, ...]  # those that need not be said again


@dataclass(frozen=True)
class Phrasing:
    values: Mapping[str, Value]
    text: Callable[[str], str]
    fill: Callable[[Slot], str]

    def say(self, phrase: Phrase) -> Said | None:
        """Returns None if nothing is left of it, or if a slot outside its brackets is blank."""
        parts = self._chosen(phrase) or []
        shown: list[str | Slot] = []
        for part in parts:
            if isinstance(part, str) and shown and isinstance(shown[-1], str):
                shown[-1] += part
            elif isinstance(part, Slot) and self._ends_a_range_of_one(shown, part):
                shown.pop()
            elif isinstance(part, str) or part.manner != "if":
                shown.append(part)
        if shown and isinstance(shown[0], str):
            shown[0] = shown[0].lstrip(_LOOSE_ENDS)
        if shown and isinstance(shown[-1], str):
            shown[-1] = shown[-1].rstrip(_LOOSE_ENDS)
        words = "".join(
            self.text(part) if isinstance(part, str) else self._filled(part, shown, at) for at, part in enumerate(shown)
        )
        said = [part.field for part in parts if isinstance(part, Slot)]
        said += [slot.field for slot in slots(phrase) if slot.manner == "if" and self.values[slot.field] is False]
        return Said(words, tuple(dict.fromkeys(said))) if words else None

    def _filled(self, slot: Slot, shown: list[str | Slot], at: int) -> str:
        """One of "days" is "1 day". Other words stay as their author wrote them."""
        unit = self.values[slot.field]
        if isinstance(unit, str) and unit in _SPANS_OF_TIME:
            match shown[:at]:
                case [*_, Slot(field), " "] if str(self.values[field]) == "1":
                    return self.text(unit[:-1])
        return self.fill(slot)

    def _ends_a_range_of_one(self, before: list[str | Slot], slot: Slot) -> bool:
        match before:
            case [*_, Slot(field), " to "]:
                return self.values[field] == self.values[slot.field]
        return False

    def _chosen(self, phrase: Phrase) -> list[str | Slot] | None:
        parts: list[str | Slot] = []
        for part in phrase:
            match part:
                case str():
                    parts.append(part)
                case Slot():
                    if not self._is_given(part):
                        return None
                    parts.append(part)
                case Either(choices):
                    parts += next((one for one in map(self._chosen, choices) if one is not None), [])
                case _:
                    assert_never(part)
        return parts

    def _is_given(self, slot: Slot) -> bool:
        value = self.values[slot.field]
        if is_blank(value) or value is False or value == "":
            return False
        return slot.manner != "if" or (value.amount if isinstance(value, ExactValue) else value) != 0
