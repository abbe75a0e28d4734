"""The one place where results are kept for reuse.

A result is filed under its function and all of that function's arguments. One argument may be a *source*: a large
thing, such as a view's catalogue, of which the function reads a little. The memo notes each question that the function
asks of it, and hands the result out again for any source that gives the same answers. So nobody lists by hand what a
result depends on.

That holds for a plain function that keeps no hold of its source, and whose result is never changed. Arguments and
answers are compared with ==, so a term, which is equal to its copy in another place, is passed inside its entry.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast

Result = TypeVar("Result")
Source = TypeVar("Source")
Arguments = TypeVarTuple("Arguments")
_Question = tuple[str, tuple[Hashable, ...] | None]  # a method with its arguments, or an attribute with None
_UNREPEATABLE: _Question = ("", None)  # noted in the place of one that raised, and so cannot be asked again
_Key = tuple[Callable[..., object], tuple[object, ...]]


class _Kept(NamedTuple):
    result: Any
    answers: dict[_Question, object]


class Memo:
    def __init__(self, is_on: bool = True, is_for_one_run: bool = False) -> None:
        """One that is off works everything out afresh, which must give the same results."""
        self.is_on = is_on
        self.is_for_one_run = is_for_one_run
        self._kept: dict[_Key, list[_Kept]] = {}
        self._older: dict[_Key, list[_Kept]] = {}  # not asked for since `forget_unused`

    @property
    def between_runs(self) -> "Memo":
        """The memo for work that a run does only once. Noting what that reads pays only if another run follows."""
        return Memo(is_on=False) if self.is_for_one_run else self

    def call(self, compute: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Returns `compute(*arguments)`."""
        if not self.is_on:
            return compute(*arguments)
        key = (compute, arguments)
        kept = self._kept.get(key)
        if not kept:
            kept = self._kept[key] = self._older.get(key) or [_Kept(compute(*arguments), {})]
        result: Result = kept[0].result
        return result

    def read(self, compute: Callable[[Source, *Arguments], Result], source: Source, *arguments: *Arguments) -> Result:
        """Returns `compute(source, *arguments)`."""
        if not self.is_on:
            return compute(source, *arguments)
        outer = source if isinstance(source, _Recorder) else None
        actual = outer.source_ if outer else source
        key = (compute, arguments)
        kept = self._standing(key, actual)
        if kept is None:
            answers: dict[_Question, object] = {}
            try:
                kept = _Kept(compute(cast(Source, _Recorder(actual, answers)), *arguments), answers)
            finally:
                if outer and kept is None:
                    outer.answers_[_UNREPEATABLE] = None
            if _UNREPEATABLE not in answers:
                self._kept[key].append(kept)
        if outer:  # what a part of a function reads, that function reads too
            outer.answers_ |= kept.answers
        result: Result = kept.result
        return result

    def _standing(self, key: _Key, source: object) -> _Kept | None:
        candidates = self._kept.setdefault(key, [])
        for kept in candidates[::-1]:
            if _still_stand(kept.answers, source):
                return kept
        for kept in self._older.get(key, []):
            if _still_stand(kept.answers, source):
                candidates.append(kept)
                return kept
        return None

    def forget_unused(self) -> None:
        """Drops what was not asked for since the last call, so that a long session does not grow."""
        self._older, self._kept = self._kept, {}


def _still_stand(answers: dict[_Question, object], source: object) -> bool:
    """Asks in the original order, so that each question is one that the function would ask of this source too."""
    for (name, arguments), before in answers.items():
        now = getattr(source, name) if arguments is None else getattr(source, name)(*arguments)
        if now is not before and now != before:
            return False
    return True


class _Recorder:
    """Stands in for a source. Its own names end in _, to keep clear of the source's."""

    def __init__(self, source: object, answers: dict[_Question, object]) -> None:
        self.source_ = source
        self.answers_ = answers

    def __getattr__(self, name: str) -> object:
        found = getattr(self.source_, name)
        if not callable(found):
            self.answers_[name, None] = self.__dict__[name] = found
            return found
        answers = self.answers_

        def ask(*arguments: Hashable) -> object:
            try:
                answers[name, arguments] = answer = found(*arguments)
            except BaseException:
                answers[_UNREPEATABLE] = None
                raise
            return answer

        self.__dict__[name] = ask
        return ask
