"""Notes what a function asks of a source, for the memo, and tells whether another source would answer the same."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from inspect import getattr_static
from itertools import filterfalse
from typing import Any

from propcache.api import cached_property

_Arguments = tuple[Hashable, ...] | None  # of a method, or None for an attribute


@dataclass(eq=False, slots=True)
class Fact:
    """What a source answered. All who asked it that share the one fact, so another source is asked only once."""

    name: str
    arguments: _Arguments
    answer: object


UNREPEATABLE = Fact("", None, None)  # noted in the place of a question that raised, and so cannot be asked again


class Known:
    """What has been learned of one source, which always answers the same."""

    def __init__(self, source: object) -> None:
        self.source = source
        self.answered: dict[tuple[str, _Arguments], Fact] = {}
        self._true: set[Fact] = set()

    def bears_out(self, facts: Iterable[Fact]) -> bool:
        """Asks in order, so that each question is one that the function would ask of this source too."""
        source, true = self.source, self._true
        for fact in filterfalse(true.__contains__, facts):
            now = getattr(source, fact.name) if fact.arguments is None else getattr(source, fact.name)(*fact.arguments)
            if now is not fact.answer and not _is_same(now, fact.answer):
                return False
            true.add(fact)
        return True


def _is_same(one: Any, other: Any) -> bool:
    """== overlooks the order of a dictionary, which may show in what is made of it."""
    return bool(one == other) and (not isinstance(one, dict) or list(one) == list(other))


class Recorder:
    """Stands in for a source. Its own names end in _, to keep clear of the source's."""

    def __init__(self, known: Known) -> None:
        self.known_ = known
        self.facts_: list[Fact] = []


_RECORDERS: dict[type, type[Recorder]] = {}  # for each class of source


def recorder_for(known: Known) -> Any:
    source = known.source
    sort = type(source)
    if sort not in _RECORDERS:  # with __getattr__ instead, every question would be slower
        names = [name for name in dir(source) if not name.startswith("__")]
        members = {name: (_asking if callable(getattr_static(source, name)) else _reading)(name) for name in names}
        _RECORDERS[sort] = type(f"{sort.__name__}Recorder", (Recorder,), members)
    return _RECORDERS[sort](known)


def _reading(name: str) -> object:
    def read(recorder: Recorder) -> object:
        known = recorder.known_
        found = getattr(known.source, name)
        recorder.facts_.append(known.answered.setdefault((name, None), Fact(name, None, found)))
        return found

    return cached_property(read)


def _asking(name: str) -> Callable[..., object]:
    def ask(recorder: Recorder, *arguments: Hashable) -> object:
        known, question = recorder.known_, (name, arguments)
        fact = known.answered.get(question)
        if fact is None:
            try:
                fact = known.answered[question] = Fact(name, arguments, getattr(known.source, name)(*arguments))
            except BaseException:
                recorder.facts_.append(UNREPEATABLE)
                raise
        recorder.facts_.append(fact)
        return fact.answer

    return ask
