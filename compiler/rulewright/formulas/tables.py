"""Looks a value up in a table or a map."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from math import prod

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.logic import Logic, Open
from rulewright.formulas.values import Keyed, Value, amount, one_of, unprovable
from rulewright.model.entries import Entry
from rulewright.model.terms import Constant, Range, Reference, Row, Term, Text


def key_of(part: Term) -> int | str | None:
    """Returns a part of a row's key that is not a range."""
    if isinstance(part, Reference):
        return part.id
    return part.value if isinstance(part, Constant | Text) else None


def covers(row: Row, keys: Sequence[Value]) -> Logic:
    return logic.any_of(logic.all_of(map(_fits, key.parts, keys)) for key in row.keys)


def _fits(part: Term, key: Value) -> Logic:
    if isinstance(part, Range):
        if isinstance(key, int):
            return (part.lowest is None or key >= part.lowest) and (part.highest is None or key <= part.highest)
        return logic.between(amount(key), part.lowest, part.highest)
    if isinstance(key, Open):
        return key if key_of(part) else logic.negation(key)
    return key == key_of(part) or (isinstance(key, str) and fold(key) == fold(str(key_of(part))))


def look_up(table: Entry, keys: Sequence[Value], span: Span, value_of: Callable[[Term], Value]) -> Value:
    if not table.rows or table.is_broken or len(table.rows) < len(table.items("rows")):
        raise MistakeError(None)
    if None in keys:
        return None
    if not any(isinstance(key, Open) for key in keys):
        return value_of(_row(table, keys, span).result)
    possible = [_possible(key) for key in keys]
    if prod(map(len, possible)) > limits.SOLVER_CASES**2:
        raise unprovable("its keys can take too many values", span)
    reachable = dict.fromkeys(_row(table, case, span) for case in product(*possible))
    return one_of([(covers(row, keys), value_of(row.result)) for row in reachable], span)


def _possible(key: Value) -> Sequence[Value]:
    if not isinstance(key, Open):
        return [key]
    lowest, highest = logic.extent(key)
    return range(lowest, highest + 1)


def _row(table: Entry, keys: Sequence[Value], span: Span) -> Row:
    for row in table.rows:
        if covers(row, keys):
            return row
    wanted = "/".join(str(key).rpartition(".")[2] for key in keys)
    help = 'add the row; "5+" and "0 or less" cover everything beyond the ends'
    raise mistake("missing-row", f"{table.name} has no row for {wanted}", span, help)


def value_at(pairs: Value, key: Value, span: Span) -> Value:
    """Returns a map's value for a key, which is blank wherever the map lacks the key."""
    if not isinstance(pairs, Keyed) or not pairs:
        return None
    if isinstance(key, Open):
        present = {at: item for at, item in pairs.items() if isinstance(at, int)}
        cases = [(logic.compare("=", key, at), item) for at, item in present.items()]
        return one_of([*cases, (_misses(key, sorted(present)), None)], span)
    if isinstance(key, str) and key not in pairs:
        return next((item for at, item in pairs.items() if fold(str(at)) == fold(key)), None)
    return pairs.get(key)


def _misses(key: Logic, present: list[int]) -> Logic:
    gaps = [logic.between(key, below + 1, above - 1) for below, above in pairwise(present) if above > below + 1]
    return logic.any_of([logic.between(key, None, present[0] - 1), *gaps, logic.between(key, present[-1] + 1, None)])
