"""Dataclasses for what is made by the hundred thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Class = TypeVar("Class")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def compact(cls: type[Class]) -> type[Class]:
    """Frozen, but held to that by mypy: Python's own guard makes each instance several times dearer."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
