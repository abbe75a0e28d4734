"""A formula or a roll that says what it takes, and asks a table for a row that it lacks when it is given that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed
from rulewright.base.names import spaced
from rulewright.checks.blame import named_by, to_work_out
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.dice import Roll
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Value, exact
from rulewright.formulas.working import shown
from rulewright.model.builtin import FORMULA, ROLL, TABLE
from rulewright.model.entries import Entry, kind_in
from rulewright.model.kinds import Field
from rulewright.model.terms import Call, Reference, Variable
from rulewright.model.types import ChoiceType, DecimalType, FlagType, NumberType

_HELP = "add the row, or narrow what it takes"


@check(Needs.SETTINGS, ["uncovered-input"])
def uncovered_inputs(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry, catalogue in (*to_work_out(FORMULA, evidence), *to_work_out(ROLL, evidence)):
        if entry.signature and entry.inputs and entry.is_sound:
            yield from evidence.memo.read(_first_gap, catalogue, entry)


def _first_gap(catalogue: Catalogue, entry: Entry) -> list[Diagnostic]:
    evaluator = Evaluator(catalogue)
    try:
        values = [_stated_values(input, evaluator) for input in entry.inputs]
    except MistakeError:
        return []  # a default has a mistake in it, or needs a character
    if not all(values) or TABLE not in map(kind_in, named_by(entry, catalogue, FORMULA)):
        return []
    keys = [input.key for input in entry.inputs]
    call = Call(entry.span, Reference(entry.span, entry.id), tuple(Variable(entry.span, key) for key in keys))
    roll = Roll(entry, evaluator) if entry.kind == ROLL else None
    for case in _cases(values):
        try:
            if roll:
                roll.odds(case, entry.span)
            else:
                evaluator.evaluate(call, dict(zip(keys, case, strict=True)))
        except MistakeError as error:
            for gap in (fault for fault in error.diagnostics if fault.code == "missing-row"):
                each = zip(keys, case, strict=True)
                given = listed(f"{spaced(key)} = {shown(value, evaluator)}" for key, value in each)
                message = f"{entry.name} takes {given}, but then {gap.message}"
                related = (Label(gap.span, "looked up here"),)
                found = Diagnostic("uncovered-input", message, entry.span, _HELP, related=related, severity="warning")
                return [replace(found, entry=entry.id)]
    return []


def _stated_values(input: Field, evaluator: Evaluator) -> Sequence[Value]:
    """Returns its choices, or the ends of its range: between those, `table-gap` finds what is missing."""
    ends: list[Value] = []
    match input.type:
        case FlagType():
            return [False, True]
        case ChoiceType(choices=choices):
            return choices
        case NumberType(lowest=lowest, highest=highest):
            ends = [end for end in (lowest, highest) if end is not None]
        case DecimalType(lowest=least, highest=most):
            ends = [exact(*end.as_integer_ratio()) for end in (least, most) if end is not None]
    return ends or ([evaluator.evaluate(input.default)] if input.default else [])


def _cases(values: Sequence[Sequence[Value]]) -> list[tuple[Value, ...]]:
    """Each input varies alone, from all the first values and from all the last."""
    starts = [[own[0] for own in values], [own[-1] for own in values]]
    cases = [(*start[:at], one, *start[at + 1 :]) for start in starts for at, own in enumerate(values) for one in own]
    return list(dict.fromkeys(cases))
