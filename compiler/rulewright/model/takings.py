"""To the proofs, each taking of an option and each step of a rating is an option of its own.

The first goes by the entry's id, so to have it is to have the entry. The second is `id#2`, and so on.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache


def taking(id: str, number: int) -> str:
    return id if number == 1 else f"{id}#{number}"


@lru_cache(maxsize=1 << 12)
def takings(id: str, first: int, last: int) -> tuple[str, ...]:
    return tuple(taking(id, number) for number in range(first, last + 1))


def entry_of(taking: str) -> str:
    return taking.partition("#")[0]


def number_of(taking: str) -> int:
    return int(taking.partition("#")[2] or 1)


def times_taken(taken: Iterable[str]) -> Counter[str]:
    return Counter(map(entry_of, taken))
