"""The one place where results are kept for reuse.

A result is filed under its function and all of that function's arguments. One argument may be a *source*: a large
thing, such as a view's catalogue, of which the function reads a little. The memo notes each question that the function
asks of it, and hands the result out again for any source that gives the same answers. So nobody lists by hand what a
result depends on.

That holds for a plain function that keeps no hold of its source, if neither the source nor the result is ever changed.
Arguments and answers are compared with ==, so a term, which is equal to its copy in another place, is passed inside its
entry.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MethodType
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from propcache.api import cached_property

from rulewright.base import limits
from rulewright.base.recording import UNREPEATABLE, Fact, Known, Recorder, recorder_for

Result = TypeVar("Result")
Source = TypeVar("Source")
Arguments = TypeVarTuple("Arguments")
_Key = tuple[Callable[..., object], tuple[object, ...]]
Results = Mapping[_Key, Any]
_MISSING = object()
_SOURCES_IN_MIND = 128  # enough for one game's views; many packs in one run must not fill the memory
_FEW = 0.1  # as a share


class OfOneRun:
    """Every run makes these anew, so no later process can ask for a result that is filed under one."""


class _Kept(NamedTuple):
    result: Any
    facts: tuple[Fact, ...]  # in the order that they were asked for


class Memo:
    def __init__(self, is_on: bool = True, is_for_one_run: bool = False) -> None:
        """One that is off works everything out afresh, which must give the same results."""
        self.is_on = is_on
        self.is_for_one_run = is_for_one_run
        self._news = 0  # how many results the run before did not have, and the next may want
        self._kept: dict[_Key, Any] = {}  # a call's result, or a list of what a reading has come to
        self._older: dict[_Key, Any] = {}  # not asked for since `forget_unused`

    @property
    def between_runs(self) -> "Memo":
        """The memo for work that a run does only once. Noting what that reads pays only if another run follows."""
        return _OFF if self.is_for_one_run else self

    @cached_property
    def within_run(self) -> "Memo":
        """The memo for results that are many and small, and so quicker to work out again than to store."""
        return Memo(self.is_on, is_for_one_run=True)

    @cached_property
    def _known_of(self) -> Callable[[Any], Known]:
        return lru_cache(_SOURCES_IN_MIND)(Known)

    def call(self, compute: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Returns `compute(*arguments)`."""
        if not self.is_on:
            return compute(*arguments)
        key = (compute, arguments)
        result: Result = self._kept.get(key, _MISSING)
        if result is _MISSING:
            result = self._older.get(key, _MISSING) if self._older else _MISSING
            if result is _MISSING:
                self._news += bool(self._older) and _can_recur(*key)
                result = compute(*arguments)
            self._kept[key] = result
        return result

    def read(self, compute: Callable[[Source, *Arguments], Result], source: Source, *arguments: *Arguments) -> Result:
        """Returns `compute(source, *arguments)`."""
        if not self.is_on:
            return compute(source, *arguments)
        outer = source if isinstance(source, Recorder) else None
        known = outer.known_ if outer else self._known_of(source)
        key = (compute, arguments)
        candidates: list[_Kept] = self._kept.setdefault(key, [])
        kept = _standing(candidates, known) if candidates else None
        if kept is None and (older := self._older.get(key)) and (kept := _standing(older, known)):
            candidates.append(kept)
        if kept is None:
            self._news += bool(self._older) and _can_recur(*key)
            recorder = recorder_for(known)
            try:
                kept = _Kept(compute(recorder, *arguments), tuple(dict.fromkeys(recorder.facts_)))
            finally:
                if outer and kept is None:
                    outer.facts_.append(UNREPEATABLE)
            if UNREPEATABLE not in kept.facts:
                candidates.append(kept)
        if outer:  # what a part of a function reads, that function reads too
            outer.facts_ += kept.facts
        result: Result = kept.result
        return result

    def results(self) -> Results:
        """Returns what another memo can adopt, even in a later process, if it is stored with what it was made from."""
        return self._kept

    def adopt(self, results: Results) -> None:
        self._kept |= results

    @property
    def is_worth_storing(self) -> bool:
        """A few new results are quicker to work out again than all are to store."""
        has_news = not self._older or self._news > len(self._kept) * _FEW
        return has_news and len(self._kept) <= limits.STORED_RESULTS

    def __getstate__(self) -> object:
        """It is stored as `forget_unused` would leave it, without what no later process can ask for."""
        lasting = {key: result for key, result in self._kept.items() if _can_recur(*key)}
        return vars(Memo(self.is_on, self.is_for_one_run)) | {"_older": lasting}

    def forget_unused(self) -> None:
        """Drops what was not asked for since the last call, so that a long session does not grow."""
        self._older, self._kept = self._kept, {}
        vars(self).pop("within_run", None)
        vars(self).pop("_known_of", None)


_OFF = Memo(is_on=False)


def _can_recur(compute: Callable[..., object], arguments: tuple[object, ...]) -> bool:
    return not isinstance(compute, MethodType) and not any(isinstance(one, OfOneRun) for one in arguments)


def _standing(candidates: list[_Kept], known: Known) -> _Kept | None:
    """The one that stood last is tried first, since many packs in one run leave many that never stand again."""
    latest = candidates[-1]
    if known.bears_out(latest.facts):
        return latest
    for kept in candidates[::-1]:  # a copy, since `serve` makes pages while it rebuilds
        if kept is not latest and known.bears_out(kept.facts):
            candidates[:] = [*(other for other in candidates if other is not kept), kept]
            return kept
    return None
