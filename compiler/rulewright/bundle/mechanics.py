"""Formulas, tables, rolls and examples as a bundle holds them, with their odds worked out."""

from itertools import product
from typing import Any

from rulewright.base.diagnostics import MistakeError
from rulewright.bundle.values import (
    declared_field,
    expression,
    expressions,
    field_type,
    is_present,
    scalars,
    steps,
    value,
)
from rulewright.formulas.dice import roll_odds, usual_arguments
from rulewright.formulas.evaluate import Evaluator
from rulewright.graph.table_checks import row_chances
from rulewright.model.bundle.entries import (
    BundledEntry,
    ExampleEntry,
    FormulaEntry,
    Odds,
    RollEntry,
    TableEntry,
    TableRow,
)
from rulewright.model.bundle.kinds import Bounds, Input
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Signature
from rulewright.model.terms import Op, Term
from rulewright.views.view import View

_MOST_ALONG_AN_AXIS = 12
_OPEN_AXIS = 8


def formula(common: BundledEntry, entry: Entry, signature: Signature, view: View) -> FormulaEntry:
    return FormulaEntry(
        **vars(common),
        let=steps(entry.fields.get("let"), view),
        value=expression(entry.fields.get("value"), view),
        inputs=_inputs(signature, view),
        gives=field_type(signature.gives),
    )


def table(common: BundledEntry, entry: Entry, signature: Signature, view: View) -> TableEntry:
    return TableEntry(
        **vars(common),
        dice=expressions(entry.fields.get("dice"), view),
        keys=_inputs(signature, view),
        gives=field_type(signature.gives),
        rows=table_rows(entry, signature, view),
    )


def roll(common: BundledEntry, entry: Entry, signature: Signature, view: View, with_odds: bool) -> RollEntry:
    return RollEntry(
        **vars(common),
        let=steps(entry.fields.get("let"), view),
        outcomes=steps(entry.fields.get("outcomes"), view),
        inputs=_inputs(signature, view),
        odds=tuple(_odds(entry, signature, view)) if with_odds else (),
    )


def example(common: BundledEntry, entry: Entry, view: View) -> ExampleEntry:
    of = view.entries[entry.value("of")]
    signature = of.signature
    assert signature is not None
    given = zip(signature.inputs, entry.items("given"), strict=True)
    expected = entry.fields["expect"]
    return ExampleEntry(
        **vars(common),
        of=of.id,
        given={input.key: value(pair.parts[1], input.type, view) for input, pair in given},
        rolled={pair.parts[0].value: scalars(pair.parts[1], view) for pair in entry.items("rolled")},
        expect={pair.parts[0].value: pair.parts[1].value for pair in expected.parts}
        if of.kind == RollEntry.KIND
        else value(expected, signature.gives, view),
    )


def table_rows(table: Entry, signature: Signature, view: View) -> tuple[TableRow, ...]:
    def key(part: Term) -> Any:
        return Bounds(*part.value) if part.op is Op.RANGE else part.value

    rows = table.items("rows")
    chances = row_chances(table, Evaluator(view.catalogue)) if table.items("dice") else [None] * len(rows)
    return tuple(
        TableRow(tuple(tuple(map(key, way.parts)) for way in ways.parts), value(result, signature.gives, view), chance)
        for (ways, result), chance in zip((row.parts for row in rows), chances, strict=True)
        if all(is_present(part, view) for way in ways.parts for part in way.parts)
    )


def _inputs(signature: Signature, view: View) -> tuple[Input, ...]:
    return tuple(Input(input.key, declared_field(input, view)) for input in signature.inputs)


def _odds(roll: Entry, signature: Signature, view: View) -> list[Odds]:
    """A grid for the reference: the first two numbers and the first flag vary, and other numbers sit mid-range."""
    evaluator = Evaluator(view.catalogue)
    usual = usual_arguments(roll, evaluator)
    if usual is None:
        return []
    inputs = signature.inputs
    numbers = [input for input in inputs if input.type.name == "number"]
    varying = [
        *sorted(numbers, key=lambda input: input.default is not None)[:2],
        *[input for input in inputs if input.type.name == "flag"][:1],
    ]
    axes = [
        _axis(input) if input in varying else [_typical(input, held)] for input, held in zip(inputs, usual, strict=True)
    ]
    cases = []
    for case in product(*axes):
        try:
            odds = roll_odds(roll, list(case), evaluator, roll.span)
        except MistakeError as error:
            if any(found.code == "too-large" for found in error.diagnostics):
                break
            continue
        given = {input.key: held for input, held in zip(inputs, case, strict=True)}
        cases.append(Odds(given, odds))
    return cases


def _axis(input: Field) -> list[Any]:
    type = input.type
    if type.name == "flag":
        return [False, True]
    lowest = type.lowest if type.lowest is not None else 1 if type.highest is None else type.highest - _OPEN_AXIS + 1
    values = range(lowest, lowest + _OPEN_AXIS if type.highest is None else type.highest + 1)
    start = max(0, -lowest - 2) if len(values) > _MOST_ALONG_AN_AXIS and 0 in values else 0
    return list(values[start : start + _MOST_ALONG_AN_AXIS])


def _typical(input: Field, usual: Any) -> Any:
    lowest, highest = input.type.lowest, input.type.highest
    return (
        usual
        if input.default or lowest is None or highest is None
        else min((lowest + highest + 1) // 2, lowest + _OPEN_AXIS)
    )
