"""Notes what a function asks of a source, for the memo, and tells whether another source would answer the same."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import filterfalse
from typing import Any
from weakref import WeakKeyDictionary

_Arguments = tuple[Hashable, ...] | None  # of a method, or None for an attribute


@dataclass(eq=False, slots=True)
class Fact:
    """What a source answered. All who asked it that share the one fact, so another source is asked only once."""

    name: str
    arguments: _Arguments
    answer: object


UNREPEATABLE = Fact("", None, None)  # noted in the place of a question that raised, and so cannot be asked again


class Known:
    """What has been learned of one source. It keeps no hold of the source, and goes when that does."""

    def __init__(self) -> None:
        self.answered: dict[tuple[str, _Arguments], Fact] = {}
        self._true: set[Fact] = set()

    def note(self, name: str, arguments: _Arguments, answer: object) -> Fact:
        self.answered[name, arguments] = fact = Fact(name, arguments, answer)
        self._true.add(fact)
        return fact

    def bears_out(self, facts: Iterable[Fact], source: object) -> bool:
        """Asks in order, so that each question is one that the function would ask of this source too."""
        true = self._true
        for fact in filterfalse(true.__contains__, facts):
            now = getattr(source, fact.name) if fact.arguments is None else getattr(source, fact.name)(*fact.arguments)
            if now is not fact.answer and now != fact.answer:
                return False
            true.add(fact)
        return True


_KNOWN: WeakKeyDictionary[object, Known] = WeakKeyDictionary()


def known_of(source: object) -> Known:
    return _KNOWN.get(source) or _KNOWN.setdefault(source, Known())


class Recorder:
    """Stands in for a source. Its own names end in _, to keep clear of the source's."""

    def __init__(self, source: object, known: Known) -> None:
        self.source_ = source
        self.known_ = known
        self.facts_: dict[Fact, None] = {}

    def __getattr__(self, name: str) -> object:
        found = getattr(self.source_, name)
        if callable(found):
            setattr(type(self), name, _asking(name))
            return getattr(self, name)
        self.facts_[self.known_.answered.get((name, None)) or self.known_.note(name, None, found)] = None
        self.__dict__[name] = found
        return found


def recorder_for(source: object, known: Known) -> Any:
    sort: type = type(source)
    return _class_for(sort)(source, known)


@cache
def _class_for(sort: type) -> type[Recorder]:
    """Each class of source has a recorder's class of its own, which learns its methods once."""
    return type(f"{sort.__name__}Recorder", (Recorder,), {})


def _asking(name: str) -> Callable[..., object]:
    def ask(recorder: Recorder, *arguments: Hashable) -> object:
        fact = recorder.known_.answered.get((name, arguments))
        if fact is None:
            try:
                fact = recorder.known_.note(name, arguments, getattr(recorder.source_, name)(*arguments))
            except BaseException:
                recorder.facts_[UNREPEATABLE] = None
                raise
        recorder.facts_[fact] = None
        return fact.answer

    return ask
