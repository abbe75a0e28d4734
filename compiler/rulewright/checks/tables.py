"""Gaps, overlaps and impossible rows in tables."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed, ranges
from rulewright.base.names import fold
from rulewright.checks.blame import to_work_out
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.dice import totals
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.tables import key_of, rows_for
from rulewright.model.builtin import TABLE
from rulewright.model.entries import Entry
from rulewright.model.terms import Items, Range, Row, Term
from rulewright.model.types import DecimalType

_FAR = 10**18


@check(Needs.SETTINGS, ["impossible-row", "table-gap", "table-overlap", "wrong-type", *EVALUATION_CODES])
def faulty_tables(evidence: Evidence) -> Iterator[Diagnostic]:
    for table, catalogue in to_work_out(TABLE, evidence):
        has_all_rows = isinstance(table.fields.get("rows"), Items) and len(table.rows) == len(table.items("rows"))
        if has_all_rows and not table.is_broken and not table.has_mistake_in("dice"):
            yield from evidence.memo.read(_faults, catalogue, table)


def _faults(catalogue: Catalogue, table: Entry) -> list[Diagnostic]:
    rows = table.rows
    faults = []
    gaps = "" if isinstance(table.inputs[0].type, DecimalType) else _gaps_between(rows)
    if table.items("dice"):
        try:
            results = sorted(totals(table, Evaluator(catalogue)))
        except MistakeError as error:
            return error.diagnostics
        reached = {result: rows_for(table, result) for result in results}
        gaps = _said([result for result, found in reached.items() if not found])
        live, help = {number for found in reached.values() for number in found}, f"they show {_said(results)}"
        for number, row in enumerate(rows):
            if number not in live:
                message = f"these dice can never show {row.span.text}"
                faults.append(Diagnostic("impossible-row", message, row.span, help, entry=table.id))
    for first, second in _overlaps(rows):
        message, related = f"two rows of {table.name} overlap", (Label(first.span, "the other row"),)
        help = f"perhaps one of them is meant for {gaps}" if gaps else "each result belongs to one row"
        faults.append(Diagnostic("table-overlap", message, second.span, help, related=related, entry=table.id))
    if gaps or not rows:
        message = f"{table.name} has no row for {gaps or 'anything'}"
        faults.append(Diagnostic("table-gap", message, table.span, "add a row, or widen one beside it", entry=table.id))
    return faults


def _overlaps(rows: Sequence[Row]) -> list[tuple[Row, Row]]:
    """Returns each row that overlaps an earlier one, after one such. Only keys that meet in one part are compared."""
    keys = [(key.parts, number) for number, row in enumerate(rows) for key in row.keys]
    if not keys:
        return []
    axis = max(range(len(keys[0][0])), key=lambda at: len({parts[at] for parts, _ in keys}))
    keys.sort(key=lambda key: _start(key[0][axis]))
    earlier: dict[int, int] = {}
    open_keys: list[tuple[tuple[Term, ...], int]] = []
    for parts, number in keys:
        open_keys = [key for key in open_keys if _meet(key[0][axis], parts[axis])]
        clashing = [other for those, other in open_keys if other != number and all(map(_meet, those, parts))]
        for other in clashing:
            earlier.setdefault(max(number, other), min(number, other))
        if all(those != parts for those, _ in open_keys):
            open_keys.append((parts, number))
    return [(rows[first], rows[second]) for second, first in sorted(earlier.items())]


def _start(part: Term) -> tuple[int | Fraction, str]:
    return (_ends(part)[0], "") if isinstance(part, Range) else (0, fold(str(key_of(part))))


def _said(results: list[tuple[int, ...]]) -> str:
    if results and len(results[0]) == 1:
        return ranges(result[0] for result in results)
    return listed(("/".join(map(str, result)) for result in results), most=8)


def _ends(part: Range) -> tuple[int | Fraction, int | Fraction]:
    return -_FAR if part.lowest is None else part.lowest, _FAR if part.highest is None else part.highest


def _meet(one: Term, other: Term) -> bool:
    if not (isinstance(one, Range) and isinstance(other, Range)):
        return fold(str(key_of(one))) == fold(str(key_of(other)))
    starts, ends = zip(_ends(one), _ends(other), strict=True)
    return bool(max(starts) <= min(ends))


def _gaps_between(rows: Sequence[Row]) -> str:
    """A table looked up by one number skips none between its first row and its last."""
    keys = [key for row in rows for key in row.keys if len(key.parts) == 1]
    stretches = sorted(_ends(part) for key in keys for part in key.parts if isinstance(part, Range))
    gaps = []
    reached: int | Fraction = -_FAR
    for (_, highest), (lowest, _) in pairwise(stretches):
        reached = max(reached, highest)
        if lowest > reached + 1:
            gaps.append(f"{reached + 1}-{lowest - 1}" if lowest > reached + 2 else str(reached + 1))
    return ", ".join(gaps)
