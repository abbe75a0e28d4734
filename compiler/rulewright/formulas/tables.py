"""Looks a value up in a table or a map."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import floor, prod

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Open
from rulewright.formulas.values import Exact, Keyed, Value, scaled, stepwise, unprovable, worth
from rulewright.model.entries import Entry
from rulewright.model.measures import printed
from rulewright.model.terms import Constant, Range, Reference, Term, Text

_WIDEST_LISTED = 1_000


def key_of(part: Term) -> int | str | None:
    """Returns a part of a row's key that is not a range."""
    if isinstance(part, Reference):
        return part.id
    return part.value if isinstance(part, Constant | Text) else None


def rows_for(table: Entry, keys: Sequence[Value]) -> list[int]:
    """Returns the numbers of the rows that cover these keys, in order."""
    listed, others = _by_first_key(table)
    first = fold(keys[0]) if isinstance(keys[0], str) else keys[0]
    numbers = sorted({*listed.get(first, ()), *others})
    return [at for at in numbers if any(all(map(fits, key.parts, keys)) for key in table.rows[at].keys)]


@lru_cache(maxsize=256)
def _by_first_key(table: Entry) -> tuple[Mapping[object, list[int]], list[int]]:
    """Returns the rows for each value of the first key, and the rows whose range is too wide to spell out."""
    listed: dict[object, list[int]] = defaultdict(list)
    others = []
    for number, row in enumerate(table.rows):
        for part in (key.parts[0] for key in row.keys):
            match part:
                case Range(lowest=int(lowest), highest=int(highest)) if highest - lowest <= _WIDEST_LISTED:
                    for value in range(lowest, highest + 1):
                        listed[value].append(number)
                case Range():
                    others.append(number)
                case _:
                    word = key_of(part)
                    listed[fold(word) if isinstance(word, str) else word].append(number)
    return listed, others


def fits(part: Term, key: Value) -> bool:
    if isinstance(part, Range):
        size = key if isinstance(key, int) else worth(key)
        if size is None:
            return False
        return (part.lowest is None or size >= part.lowest) and (part.highest is None or size <= part.highest)
    return key == key_of(part) or (isinstance(key, str) and fold(key) == fold(str(key_of(part))))


def look_up(table: Entry, keys: Sequence[Value], span: Span, value_of: Callable[[Term], Value]) -> Value:
    if not table.rows or table.is_broken or len(table.rows) < len(table.items("rows")):
        raise MistakeError(None)
    if None in keys:
        return None
    if prod(len(_possible(key)) for key in keys if _is_open(key)) > limits.SOLVER_CASES**2:
        raise unprovable("its keys can take too many values", span)
    for at, key in enumerate(keys):
        if _is_open(key):
            common = scaled([key])
            others = [[*keys[:at], common.making(one), *keys[at + 1 :]] for one in _possible(key)]
            results = [look_up(table, known, span, value_of) for known in others]
            return stepwise(common.numerators[0], zip(_possible(key), results, strict=True), span)
    for number in rows_for(table, keys):
        return value_of(table.rows[number].result)
    wanted = "/".join(
        printed(worth(key) or Fraction()) if isinstance(key, Exact) else str(key).rpartition(".")[2] for key in keys
    )
    help = 'add the row; "5+" and "0 or less" cover everything beyond the ends'
    raise mistake("missing-row", f"{table.name} has no row for {wanted}", span, help)


def _is_open(key: Value) -> bool:
    return isinstance(key.numerator if isinstance(key, Exact) else key, Open)


def _possible(key: Value) -> range:
    """Returns the numerators that a key can have."""
    lowest, highest = logic.extent(scaled([key]).numerators[0])
    return range(lowest, highest + 1)


def value_at(pairs: Value, key: Value, span: Span) -> Value:
    """Returns a map's value for a key, which is blank wherever the map lacks the key."""
    if not isinstance(pairs, Keyed) or not pairs:
        return None
    if _is_open(key):
        common, possible = scaled([key]), _possible(key)
        present = [floor((worth(at) or 0) * common.denominator) for at in pairs]
        edges = {possible[0], *(edge for at in present for edge in (at, at + 1) if edge in possible)}
        return stepwise(common.numerators[0], [(edge, pairs.get(common.making(edge))) for edge in sorted(edges)], span)
    if isinstance(key, str) and key not in pairs:
        return next((item for at, item in pairs.items() if fold(str(at)) == fold(key)), None)
    return pairs.get(key)
