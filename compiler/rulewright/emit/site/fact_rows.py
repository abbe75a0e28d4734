"""How an entry's facts are set out on its page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from rulewright.emit.facts import ChangeNote, Detail

_TAG = re.compile("<[^>]*>")
_WIDEST_TILE, _FEWEST_TILES = 16, 3
_LONG = 70  # letters; on a phone, more than these get the whole width


@dataclass(frozen=True)
class FactRow:
    title: str
    html: str
    changes: Sequence[ChangeNote]
    shape: Literal["tile", "long", ""] = ""


def fact_rows(facts: Mapping[str, Detail], changes: Sequence[ChangeNote], is_stat_block: bool) -> list[FactRow]:
    """The short facts that open a stat block stand side by side. A change goes with the first fact to use its field."""
    lengths = [len(_TAG.sub("", html)) for _, html in facts.values()]
    tiles = len(list(takewhile(lambda length: length <= _WIDEST_TILE, lengths))) if is_stat_block else 0
    waiting = {change.key: change for change in changes}
    rows = []
    for number, (key, (title, html)) in enumerate(facts.items()):
        own = [waiting.pop(field) for field in key.split() if field in waiting]
        is_tile = number < tiles >= _FEWEST_TILES
        rows.append(FactRow(title, html, own, "tile" if is_tile else "long" if lengths[number] > _LONG else ""))
    return rows + [FactRow(change.label, "", [change]) for change in waiting.values()]
