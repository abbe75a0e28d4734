"""Frozen dataclasses that are quick to declare and to make."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Made = TypeVar("Made")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, eq: bool = True, slots: bool = False) -> Callable[[type[Made]], type[Made]]:
    """Like `dataclass(frozen=True)`, but mypy refuses a change. Python's guard costs up to a tenth of a run.

    Only `__init__` is compiled for each class. To compile the rest too would add some 3% to a short run.
    """

    def make(sort: type[Made]) -> type[Made]:
        sort.__doc__ = sort.__doc__ or sort.__name__  # or a slow search for its signature makes one up
        made = dataclass(sort, eq=False, repr=False, slots=slots)
        made.__repr__ = _printed  # type: ignore[method-assign]
        if eq:
            _compare_by_fields(made)
        return made

    return make


def _printed(record: Any) -> str:
    parts = [f"{one.name}={getattr(record, one.name)!r}" for one in fields(record) if one.repr]
    return f"{type(record).__qualname__}({', '.join(parts)})"


def _compare_by_fields(sort: Any) -> None:
    compared = attrgetter(*[one.name for one in fields(sort) if one.compare] or ["__class__"])

    def is_equal(one: object, other: object) -> bool:
        return one is other or (type(one) is type(other) and compared(one) == compared(other))

    sort.__eq__ = is_equal
    if "__hash__" not in vars(sort):
        sort.__hash__ = lambda one: hash(compared(one))
