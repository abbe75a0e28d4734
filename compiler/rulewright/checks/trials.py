"""Tries each roll, and each formula that needs no input: what is wrong whatever it is given shows on any one try."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.checks.blame import to_work_out
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.dice import Roll, usual_arguments
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.builtin import FORMULA, ROLL
from rulewright.model.entries import Entry
from rulewright.model.terms import Call, Reference

_WHATEVER_IS_GIVEN = ("too-large", "wrong-type")


@check(Needs.SETTINGS, ["wrong-type", *EVALUATION_CODES])
def failed_trials(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry, catalogue in (*to_work_out(FORMULA, evidence), *to_work_out(ROLL, evidence)):
        if entry.signature and entry.is_sound:
            for fault in evidence.memo.read(_faults, catalogue, entry):
                if fault.code in _WHATEVER_IS_GIVEN or (not entry.inputs and fault.code != "no-character"):
                    yield replace(fault, entry=entry.id)


def _faults(catalogue: Catalogue, entry: Entry) -> list[Diagnostic]:
    evaluator = Evaluator(catalogue)
    try:
        if entry.kind == FORMULA and not entry.inputs:
            evaluator.evaluate(Call(entry.span, Reference(entry.span, entry.id), ()))
        elif entry.kind == ROLL and (arguments := usual_arguments(entry, evaluator)) is not None:
            Roll(entry, evaluator).odds(arguments, entry.span)
    except MistakeError as error:
        return error.diagnostics
    return []
