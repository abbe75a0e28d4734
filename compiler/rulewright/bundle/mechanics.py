"""Formulas, tables, rolls and examples as a bundle holds them, with their odds worked out."""

from collections.abc import Sequence
from itertools import product

from rulewright.base.diagnostics import MistakeError
from rulewright.bundle.values import (
    decimal_bounds,
    declared_field,
    expression,
    expressions,
    field_type,
    is_present,
    items,
    plain,
    steps,
    value,
)
from rulewright.formulas import values
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.dice import Roll, row_chances, usual_arguments
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.tables import key_of
from rulewright.model.builtin import ROLL
from rulewright.model.bundle.entries import (
    BundledEntry,
    ExampleEntry,
    FormulaEntry,
    Odds,
    RollEntry,
    TableEntry,
    TableRow,
)
from rulewright.model.bundle.kinds import Bounds, DecimalBounds, Input, Value
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Signature
from rulewright.model.terms import Number, Range, Term
from rulewright.model.types import FLAG, Form, NumberType

_MOST_ALONG_AN_AXIS = 12
_OPEN_AXIS = 8


def formula(common: BundledEntry, entry: Entry, signature: Signature, catalogue: Catalogue) -> FormulaEntry:
    return FormulaEntry(
        **vars(common),
        let=steps(entry.fields.get("let"), catalogue),
        value=expression(entry.fields.get("value"), catalogue),
        sheet=entry.word("sheet"),
        tracker=entry.flag("tracker"),
        shown_if=expression(entry.fields.get("shown_if"), catalogue),
        inputs=_inputs(signature, catalogue),
        gives=field_type(signature.gives),
    )


def table(
    common: BundledEntry, entry: Entry, signature: Signature, catalogue: Catalogue, with_odds: bool
) -> TableEntry:
    return TableEntry(
        **vars(common),
        dice=expressions(entry.fields.get("dice"), catalogue),
        keys=_inputs(signature, catalogue),
        gives=field_type(signature.gives),
        rows=table_rows(entry, signature, catalogue, with_odds),
        headings=tuple(entry.words("headings")),
    )


def roll(common: BundledEntry, entry: Entry, signature: Signature, catalogue: Catalogue, with_odds: bool) -> RollEntry:
    return RollEntry(
        **vars(common),
        let=steps(entry.fields.get("let"), catalogue),
        outcomes=steps(entry.fields.get("outcomes"), catalogue),
        inputs=_inputs(signature, catalogue),
        odds=tuple(_odds(entry, catalogue)) if with_odds else (),
    )


def example(common: BundledEntry, entry: Entry, catalogue: Catalogue) -> ExampleEntry:
    of = catalogue.entry(entry.reference("of") or "")
    given = zip(of.inputs, entry.named("given"), strict=True)
    rolled = {}
    for pair in entry.pairs("rolled"):
        rolled[str(key_of(pair.key))] = tuple(
            face.value for face in items(pair.value, catalogue) if isinstance(face, Number)
        )
    expected: Value = {chance.name: value(chance.value, Form.WORD, catalogue) for chance in entry.named("expect")}
    if of.signature and of.kind != ROLL:
        expected = value(entry.fields["expect"], of.signature.gives, catalogue)
    return ExampleEntry(
        **vars(common),
        of=of.id,
        given={input.key: value(one.value, input.type, catalogue) for input, one in given},
        rolled=rolled,
        expect=expected,
    )


def table_rows(
    table: Entry, signature: Signature, catalogue: Catalogue, with_odds: bool = True
) -> tuple[TableRow, ...]:
    chances = (
        row_chances(table, Evaluator(catalogue)) if with_odds and table.items("dice") else [None] * len(table.rows)
    )
    rows = []
    for row, chance in zip(table.rows, chances, strict=True):
        if all(is_present(part, catalogue) for key in row.keys for part in key.parts):
            ways = tuple(tuple(map(_row_key, key.parts, signature.inputs)) for key in row.keys)
            rows.append(TableRow(ways, value(row.result, signature.gives, catalogue), chance))
    return tuple(rows)


def _row_key(part: Term, input: Field) -> Bounds | DecimalBounds | str | bool:
    if isinstance(part, Range) and isinstance(input.type, NumberType):
        return Bounds(*(None if end is None else int(end) for end in (part.lowest, part.highest)))
    if isinstance(part, Range):
        return DecimalBounds(*decimal_bounds(part.lowest, part.highest, part.typed))
    key = key_of(part)
    return key if isinstance(key, bool) else str(key)


def _inputs(signature: Signature, catalogue: Catalogue) -> tuple[Input, ...]:
    return tuple(Input(input.key, declared_field(input, catalogue)) for input in signature.inputs)


def _odds(roll: Entry, catalogue: Catalogue) -> list[Odds]:
    """Returns a grid. Without `odds for`, the first two numbers and the first flag vary, and others sit mid-range."""
    evaluator = Evaluator(catalogue)
    usual = usual_arguments(roll, evaluator)
    if usual is None:
        return []
    numbers = [input for input in roll.inputs if isinstance(input.type, NumberType)]
    flags = [input for input in roll.inputs if input.type == FLAG]
    asked = {one.name: _numbers(one.value, catalogue) for one in roll.named("odds_for")}
    free = [] if asked else sorted(numbers, key=lambda input: input.default is not None)
    varying = [*free[:2], *flags[:1]]
    axes = [
        asked.get(input.key) or (_axis(input) if input in varying else [_typical(input, held)])
        for input, held in zip(roll.inputs, usual, strict=True)
    ]
    cases, planned = [], Roll(roll, evaluator)
    for case in product(*axes):
        try:
            odds = planned.odds(case, roll.span)
        except MistakeError as error:
            if any(found.code == "too-large" for found in error.diagnostics):
                break
            continue
        cases.append(
            Odds({input.key: plain(held, input.type) for input, held in zip(roll.inputs, case, strict=True)}, odds)
        )
    return cases


def _numbers(term: Term, catalogue: Catalogue) -> list[int]:
    return [item.value for item in items(term, catalogue) if isinstance(item, Number)]


def _axis(input: Field) -> Sequence[values.Value]:
    type = input.type
    if not isinstance(type, NumberType):
        return [False, True]
    lowest = type.lowest
    if lowest is None:
        lowest = 1 if type.highest is None else type.highest - _OPEN_AXIS + 1
    numbers = range(lowest, lowest + _OPEN_AXIS if type.highest is None else type.highest + 1)
    start = max(0, -lowest - 2) if len(numbers) > _MOST_ALONG_AN_AXIS and 0 in numbers else 0
    return numbers[start : start + _MOST_ALONG_AN_AXIS]


def _typical(input: Field, usual: values.Value) -> values.Value:
    match input.type:
        case NumberType(int(lowest), int(highest)) if not input.default:
            return min((lowest + highest + 1) // 2, lowest + _OPEN_AXIS)
    return usual
