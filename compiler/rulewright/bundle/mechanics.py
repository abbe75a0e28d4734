"""The fields of formulas, tables, rolls and examples as JSON, with their odds worked out."""

from itertools import product
from typing import Any

from rulewright.base.diagnostics import MistakeError
from rulewright.bundle.values import as_json, field_as_json, is_present, type_as_json
from rulewright.formulas.dice import roll_odds, usual_arguments
from rulewright.formulas.evaluate import Evaluator
from rulewright.graph.table_checks import row_chances
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Signature
from rulewright.model.terms import Op, Term
from rulewright.views.view import View

_MOST_ALONG_AN_AXIS = 12
_OPEN_AXIS = 8


def mechanics_as_json(entry: Entry, view: View, with_odds: bool) -> dict[str, Any]:
    if entry.kind == "example":
        return _example(entry, view)
    if entry.signature is None:
        return {}
    inputs = [{"name": input.key, **field_as_json(input, view)} for input in entry.signature.inputs]
    gives = type_as_json(entry.signature.gives)
    if entry.kind == "table":
        return {"keys": inputs, "gives": gives, "rows": rows_as_json(entry, entry.signature, view)}
    if entry.kind == "roll":
        return {"inputs": inputs, "odds": _odds(entry, entry.signature, view) if with_odds else []}
    return {"inputs": inputs, "gives": gives}


def rows_as_json(table: Entry, signature: Signature, view: View) -> list[dict[str, Any]]:
    def key(part: Term) -> Any:
        return {"min": part.value[0], "max": part.value[1]} if part.op is Op.RANGE else part.value

    rows = table.items("rows")
    chances = map(str, row_chances(table, Evaluator(view.catalogue))) if table.items("dice") else [None] * len(rows)
    return [
        {
            "for": [list(map(key, way.parts)) for way in ways.parts],
            "result": as_json(result, signature.gives, view),
            "chance": chance,
        }
        for (ways, result), chance in zip((row.parts for row in rows), chances, strict=True)
        if all(is_present(part, view) for way in ways.parts for part in way.parts)
    ]


def _example(example: Entry, view: View) -> dict[str, Any]:
    of = view.entries[example.value("of")]
    signature = of.signature
    assert signature is not None
    given = zip(signature.inputs, example.items("given"), strict=True)
    expected = example.fields["expect"]
    return {
        "given": {input.key: as_json(pair.parts[1], input.type, view) for input, pair in given},
        "rolled": {
            name.value: [face.value for face in faces.parts]
            for name, faces in (pair.parts for pair in example.items("rolled"))
        },
        "expect": {pair.parts[0].value: pair.parts[1].value for pair in expected.parts}
        if of.kind == "roll"
        else as_json(expected, signature.gives, view),
    }


def _odds(roll: Entry, signature: Signature, view: View) -> list[dict[str, Any]]:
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
        _axis(input) if input in varying else [_typical(input, value)]
        for input, value in zip(inputs, usual, strict=True)
    ]
    cases = []
    for case in product(*axes):
        try:
            odds = roll_odds(roll, list(case), evaluator, roll.span)
        except MistakeError as error:
            if any(found.code == "too-large" for found in error.diagnostics):
                break
            continue
        given = {input.key: value for input, value in zip(inputs, case, strict=True)}
        cases.append({"given": given, "outcomes": {name: str(chance) for name, chance in odds.items()}})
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
