"""Looks a row up in a table."""

from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.logic import Logic, Open
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term


def covers(row: Term, keys: list[Any] | tuple[Any, ...]) -> Logic:
    """A row's key is a list of alternatives, each a list with one part for each of the table's keys."""
    return logic.any_of(logic.all_of(map(_fits, way.parts, keys)) for way in row.parts[0].parts)


def _fits(part: Term, key: Any) -> Logic:
    if part.op is not Op.RANGE:
        if isinstance(key, Open):
            return key if part.value else logic.negation(key)
        return bool(key == part.value or (isinstance(key, str) and fold(key) == fold(str(part.value))))
    lowest, highest = part.value
    key = key or 0
    if isinstance(key, int):
        return (lowest is None or key >= lowest) and (highest is None or key <= highest)
    reaches = lowest is None or logic.at_least(key, lowest)
    return logic.all_of([reaches, highest is None or logic.negation(logic.at_least(key, highest + 1))])


def look_up(table: Entry, keys: list[Any], span: Span, value_of: Callable[[Term], Any]) -> Any:
    rows = table.items("rows")
    if not rows or table.is_broken or any(row.op is Op.UNKNOWN for row in rows):
        raise MistakeError(None)
    if not any(isinstance(key, Open) for key in keys):
        return value_of(_row(table, keys, span).parts[1]) if None not in keys else None
    extents = [logic.extent(key) if isinstance(key, Open) else None for key in keys]
    if prod(ends[1] - ends[0] + 1 for ends in extents if ends) > limits.SOLVER_CASES**2:
        raise arithmetic.unprovable("its keys can take too many values", span)
    values = [range(ends[0], ends[1] + 1) if ends else [key] for key, ends in zip(keys, extents, strict=True)]
    reachable = {id(row): row for row in (_row(table, list(case), span) for case in product(*values))}
    *options, (_, last) = [(covers(row, keys), value_of(row.parts[1])) for row in reachable.values()]
    return arithmetic.cases(options, last, span)


def _row(table: Entry, keys: list[Any], span: Span) -> Term:
    for row in table.items("rows"):
        if covers(row, keys):
            return row
    wanted = "/".join(str(key).rpartition(".")[2] for key in keys)
    help = 'add the row; "5+" and "0 or less" cover everything beyond the ends'
    raise mistake("missing-row", f"{table.name} has no row for {wanted}", span, help)
