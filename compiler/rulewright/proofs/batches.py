"""Puts together a few options that one character is likely to have room for.

To sketch a character, and to verify it in each later view, takes little longer for several options than for one.
"""

from collections import defaultdict
from collections.abc import Iterable

from rulewright.logic.theory import RulePart, Theory

_MOST_TOGETHER = 4  # a larger batch is seldom legal, and is lost to any view that lacks one of its options


def batches(options: Iterable[str], theory: Theory) -> list[list[str]]:
    """Returns batches of two or more. Neighbours that the same rules watch tend to be in the same views."""
    alike: dict[tuple[RulePart, ...], list[list[str]]] = defaultdict(lambda: [[]])
    for option in options:
        own = alike[tuple(theory.rules.watching.get(option, ()))]
        if len(own[-1]) == _MOST_TOGETHER or any(_are_foes(option, other, theory) for other in own[-1]):
            own.append([])
        own[-1].append(option)
    return [batch for own in alike.values() for batch in own if len(batch) > 1]


def _are_foes(one: str, other: str, theory: Theory) -> bool:
    """To own a pair that may not be combined is legal, but such a character cannot show that an option is usable."""
    return other in theory.excludes.get(one, ()) or {one, other} <= theory.uncombinable
