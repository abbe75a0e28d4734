"""Runs a rulebook's worked examples, and tries each roll and formula that needs no input."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, mistake
from rulewright.base.english import did_you_mean, percent
from rulewright.base.names import field_key, fold
from rulewright.formulas.dice import roll_odds, usual_arguments
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.working import shown
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, constant

_HELP = "if the book is what is wrong, expect the right value and say what was printed in a note"


def example_faults(example: Entry, evaluator: Evaluator) -> Iterator[Diagnostic]:
    of = evaluator.entries.get(example.value("of"))
    if of is None or any(entry.is_broken or Op.UNKNOWN in entry.ops for entry in (example, of)):
        return
    given, expected = example.fields["given"], example.fields["expect"]
    try:
        arguments = [evaluator.evaluate(pair.parts[1]) for pair in given.parts]
        if of.kind == "roll":
            yield from _roll_faults(example, of, arguments, evaluator)
            return
        call = Term(
            Op.CALL, given.span, None, (Term(Op.REFERENCE, given.span, of.id), *(pair.parts[1] for pair in given.parts))
        )
        result = evaluator.evaluate(call)
        if not _agrees(evaluator.evaluate(expected), result):
            message = f"{of.name} gives {shown(result, evaluator)} here, not {expected.span.text}"
            yield Diagnostic(
                "example-failed",
                message,
                expected.span,
                _HELP,
                related=(Label(of.span, "worked out by this"),),
                entry=example.id,
            )
    except MistakeError as error:
        for found in error.diagnostics:
            yield replace(found, entry=example.id, related=(Label(example.span, "in this example"),))


def trial_faults(entry: Entry, evaluator: Evaluator) -> Iterator[Diagnostic]:
    """What is wrong with a formula or a roll whatever it is given shows on any one try."""
    if entry.signature is None or entry.is_broken or Op.UNKNOWN in entry.ops:
        return
    try:
        if entry.kind == "roll" and (arguments := usual_arguments(entry, evaluator)) is not None:
            roll_odds(entry, arguments, evaluator, entry.span)
        elif entry.kind == "formula" and not entry.signature.inputs:
            evaluator.evaluate(Term(Op.CALL, entry.span, None, (constant(entry.id, entry.span),)))
    except MistakeError as error:
        is_certain = not entry.signature.inputs
        kept = (
            found
            for found in error.diagnostics
            if found.code in ("too-large", "wrong-type") or (is_certain and found.code != "no-character")
        )
        yield from (replace(found, entry=entry.id) for found in kept)


def _agrees(expected: Any, result: Any) -> bool:
    if isinstance(expected, str) and isinstance(result, str):
        return expected == result or fold(expected) == fold(result) != ""
    return bool(expected == result)


def _roll_faults(example: Entry, roll: Entry, arguments: list[Any], evaluator: Evaluator) -> Iterator[Diagnostic]:
    pools = [pair.parts[0].value for pair in roll.items("let") if pair.parts[1].op is Op.DICE]
    rolled = {}
    for name, faces in (pair.parts for pair in example.items("rolled")):
        if field_key(name.value) not in pools:
            raise mistake(
                "unknown-name",
                f'{roll.name} rolls no dice called "{name.value}"',
                name.span,
                did_you_mean(name.value, pools),
            )
        rolled[field_key(name.value)] = evaluator.evaluate(faces)
    chances = {
        fold(name): chance for name, chance in roll_odds(roll, arguments, evaluator, example.span, rolled).items()
    }
    for name, expected in (pair.parts for pair in example.items("expect")):
        if (chance := chances.get(fold(name.value))) is None:
            raise mistake(
                "unknown-name",
                f'{roll.name} has no outcome "{name.value}"',
                name.span,
                did_you_mean(name.value, chances),
            )
        if not _is_about(expected.value, chance):
            found = {0: "never happens", 1: "is certain"}.get(chance, f"has a chance of {chance} ({percent(chance)})")  # type: ignore[call-overload]
            message = f"{name.value} {found} here, not {expected.span.text}"
            yield Diagnostic(
                "example-failed",
                message,
                expected.span,
                _HELP,
                related=(Label(roll.span, "worked out by this"),),
                entry=example.id,
            )


def _is_about(expected: str | bool, chance: Fraction) -> bool:
    """A percentage need only be right to the digits that it shows."""
    if isinstance(expected, bool) or not expected.endswith("%"):
        return Fraction(expected) == chance
    digits = len(expected[:-1].partition(".")[2])
    return abs(Fraction(expected[:-1]) - chance * 100) <= Fraction(1, 2 * 10**digits)
