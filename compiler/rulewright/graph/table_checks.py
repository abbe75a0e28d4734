"""Gaps, overlaps and impossible rows in tables."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed, ranges
from rulewright.base.names import fold
from rulewright.formulas.dice import totals
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.tables import covers
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, is_unknown

_FAR = 10**18


def row_chances(table: Entry, evaluator: Evaluator) -> list[Fraction]:
    results = totals(table.items("dice"), evaluator)
    return [
        sum((chance for result, chance in results.items() if covers(row, result)), Fraction())
        for row in table.items("rows")
    ]


def table_faults(table: Entry, evaluator: Evaluator) -> Iterator[Diagnostic]:
    rows = table.items("rows")
    keys = [row.parts[0] if row.parts else row for row in rows]
    if (
        table.is_broken
        or "rows" not in table.fields
        or any(map(is_unknown, (*keys, *table.items("dice"))))
        or table.fields["rows"].op is Op.UNKNOWN
    ):
        return
    gaps = _gaps_between(keys)
    if table.items("dice"):
        try:
            results = sorted(totals(table.items("dice"), evaluator))
        except MistakeError as error:
            yield from error.diagnostics
            return
        gaps = _said([result for result in results if not any(covers(row, result) for row in rows)])
        for row, key in zip(rows, keys, strict=True):
            if not any(covers(row, result) for result in results):
                message, help = f"these dice can never show {key.span.text}", f"they show {_said(results)}"
                yield Diagnostic("impossible-row", message, key.span, help, entry=table.id)
    for first, second in combinations(keys, 2):
        if any(all(map(_meet, one.parts, other.parts)) for one in first.parts for other in second.parts):
            message, related = f"two rows of {table.name} overlap", (Label(first.span, "the other row"),)
            help = f"perhaps one of them is meant for {gaps}" if gaps else "each result belongs to one row"
            yield Diagnostic("table-overlap", message, second.span, help, related=related, entry=table.id)
    if gaps or not rows:
        message = f"{table.name} has no row for {gaps or 'anything'}"
        yield Diagnostic("table-gap", message, table.span, "add a row, or widen one beside it", entry=table.id)


def _said(results: list[tuple[int, ...]]) -> str:
    if results and len(results[0]) == 1:
        return ranges(result[0] for result in results)
    return listed(("/".join(map(str, result)) for result in results), most=8)


def _ends(part: Term) -> tuple[int, int]:
    lowest, highest = part.value
    return -_FAR if lowest is None else lowest, _FAR if highest is None else highest


def _meet(one: Term, other: Term) -> bool:
    if one.op is not Op.RANGE:
        return fold(str(one.value)) == fold(str(other.value))
    return max(_ends(one)[0], _ends(other)[0]) <= min(_ends(one)[1], _ends(other)[1])


def _gaps_between(keys: list[Term]) -> str:
    """A table looked up by one number skips none between its first row and its last."""
    parts = [way.parts for key in keys for way in key.parts]
    if not all(len(way) == 1 and way[0].op is Op.RANGE for way in parts):
        return ""
    gaps, reached = [], -_FAR
    for (_, highest), (lowest, _) in pairwise(sorted(_ends(way[0]) for way in parts)):
        reached = max(reached, highest)
        if lowest > reached + 1:
            gaps.append(f"{reached + 1}-{lowest - 1}" if lowest > reached + 2 else str(reached + 1))
    return ", ".join(gaps)
