"""How an entry's facts are set out on its page."""

import re
from collections.abc import Iterable, Mapping
from itertools import takewhile

from rulewright.emit.facts import ChangeNote, Detail
from rulewright.emit.site.templating import escaped

_TAG = re.compile("<[^>]*>")
_WIDEST_TILE, _FEWEST_TILES = 16, 3
_LONG = 70  # letters; on a phone, more than these get the whole width


def fact_list(facts: Mapping[str, Detail], changes: Iterable[ChangeNote], is_stat_block: bool, is_working: bool) -> str:
    """The short facts that open a stat block stand side by side. A change goes with the first fact to use its field."""
    lengths = [len(_TAG.sub("", html) if "<" in html else html) for _, html in facts.values()]
    tiles = len(list(takewhile(lambda length: length <= _WIDEST_TILE, lengths))) if is_stat_block else 0
    waiting = {change.key: change for change in changes}
    rows = []
    for number, (key, (title, html)) in enumerate(facts.items()):
        if waiting:
            html += "".join(_change(waiting.pop(field)) for field in key.split() if field in waiting)
        is_tile = number < tiles >= _FEWEST_TILES
        rows.append(
            _row(title, html, ' class="tile"' if is_tile else ' class="long"' if lengths[number] > _LONG else "")
        )
    rows += [_row(change.label, _change(change)) for change in waiting.values()]
    return f'<dl class="facts{" working" if is_working else ""}">\n{"".join(rows)}</dl>\n' if rows else ""


def _row(title: str, html: str, attributes: str = "") -> str:
    return f"<div{attributes}><dt>{escaped(title)}</dt><dd>{html}</dd></div>\n"


def _change(change: ChangeNote) -> str:
    return (
        f'<span class="was"><span class="badge mark">changed by {escaped(change.by)}</span> was {change.before}</span>'
    )
