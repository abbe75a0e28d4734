"""The characters that earlier proofs found. Most are legal in the next view too, which spares a search."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from rulewright.base import cache
from rulewright.formulas.subjects import Character
from rulewright.logic.difference import difference
from rulewright.logic.legality import is_legal
from rulewright.logic.theory import Theory

_MOST_KEPT = 3  # for each option


class _Home(NamedTuple):
    """A theory, with characters that are legal in it."""

    theory: Theory
    examples: Mapping[str, Character]  # by option


class Witnesses:
    """They are only guesses: none is believed before it is shown to be legal in the theory at hand."""

    def __init__(self) -> None:
        self.by_option: dict[str, tuple[Character, ...]] = {}
        self._widest: _Home | None = None
        self._latest: _Home | None = None
        self._by_place: dict[Hashable, _Home] = {}
        self.place: Hashable = None  # the view at hand, whose last theory is likely to be much like its next
        self._key = ""
        self._recalled: Sequence[Character] | None = None

    def recall(self, key: str) -> None:
        """Starts from those that the last check kept under this key, once any are wanted."""
        self._key = key

    def keep(self) -> None:
        used = dict.fromkeys(character for home in self._by_place.values() for character in home.examples.values())
        if used.keys() - (self._recalled or ()):
            self._recalled = list(used)
            cache.store(self._key, self._recalled)

    def add(self, character: Character) -> None:
        for option in character.options:
            self.by_option[option] = (*self.by_option.get(option, ())[: _MOST_KEPT - 1], character)

    def settle(self, theory: Theory, examples: Mapping[str, Character]) -> None:
        """Notes that these are legal in that theory."""
        self._latest = self._by_place[self.place] = _Home(theory, examples)
        if self._widest is None or len(theory.requires) >= len(self._widest.theory.requires):
            self._widest = self._latest

    def legal_in(self, theory: Theory, options: Sequence[str]) -> dict[str, Character]:
        """Returns a legal character for as many of the options as it can."""
        if self._key and self._recalled is None:
            self._recalled = cache.fetch(self._key) or []
            for character in self._recalled:
                self.add(character)
        is_narrower = self._latest and theory.requires.keys() <= self._latest.theory.requires.keys()
        home = self._by_place.get(self.place) or (self._latest if is_narrower else self._widest)
        found: dict[str, Character] = {}
        spared: set[Character] = set()
        if home:
            spared = set(filter(difference(home.theory, theory).spares, set(home.examples.values())))
            found = {option: old for option, old in home.examples.items() if old in spared}
        tried: set[Character] = set()
        for option in [option for option in options if option not in found]:
            for old in self.by_option.get(option, ()):
                if option not in found and old not in tried:
                    tried.add(old)
                    if old in spared or is_legal(old, theory):
                        found |= dict.fromkeys(old.options, old)
        return found
