"""Whom an expression speaks of: nobody, anybody, or somebody in particular."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.source import Span
from rulewright.formulas.logic import Granted, Has, Logic, Not, Rating


@dataclass(frozen=True, slots=True, eq=False)
class Character:
    ratings: Mapping[str, int]  # one that is left out is at its lowest
    options: Collection[str]
    granted: Collection[str] = ()


class Subject(Protocol):
    """It is asked only about the options and rated entries of the view."""

    def has(self, option: str, named_at: Span | None) -> Logic: ...
    def chose(self, option: str) -> Logic: ...
    def rating(self, id: str, lowest: int, highest: int) -> Logic: ...


class Anyone:
    def has(self, option: str, named_at: Span | None) -> Logic:
        return Has(option, named_at)

    def chose(self, option: str) -> Logic:
        return Not(Granted(option))

    def rating(self, id: str, lowest: int, highest: int) -> Logic:
        return Rating(id, lowest, highest)


@dataclass(frozen=True)
class Someone:
    character: Character

    def has(self, option: str, named_at: Span | None) -> Logic:
        return option in self.character.options

    def chose(self, option: str) -> Logic:
        return option not in self.character.granted

    def rating(self, id: str, lowest: int, highest: int) -> Logic:
        return self.character.ratings.get(id, lowest)


def no_character(span: Span) -> MistakeError:
    help = "only requirements, grants and rules can ask about a character"
    return mistake("no-character", "this asks about a character, and there is none here", span, help)
