"""Frozen dataclasses for what a run makes by the thousand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Made = TypeVar("Made")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, eq: bool = True, slots: bool = False) -> Callable[[type[Made]], type[Made]]:
    """Like `dataclass(frozen=True)`, but mypy refuses a change. Python's guard costs up to a tenth of a run."""

    def make(sort: type[Made]) -> type[Made]:
        sort.__doc__ = sort.__doc__ or sort.__name__  # or a slow search for its signature makes one up
        return dataclass(sort, eq=eq, slots=slots, unsafe_hash=eq and "__hash__" not in vars(sort))

    return make
