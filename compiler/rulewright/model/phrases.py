"""How a record, or a line of a stat block, reads. The IR and the bundle hold the same classes."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from rulewright.base.frozen import frozen

Manner = Literal["plain", "if", "signed", "explained"]


@frozen()
class Slot:
    """`{field}`, perhaps with a manner before the field's name."""

    field: str
    manner: Manner = "plain"


@frozen()
class Either:
    """`[…|…]`: the first that has no blank slot, or nothing."""

    either: tuple["Phrase", ...]


Phrase: TypeAlias = tuple[str | Slot | Either, ...]


@frozen()
class Line:
    label: str  # blank for a record's phrase
    phrase: Phrase


def slots(phrase: Phrase) -> Iterator[Slot]:
    for part in phrase:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Either):
            for one in part.either:
                yield from slots(one)
