"""Runs a rulebook's worked examples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, mistake
from rulewright.base.english import did_you_mean, percent
from rulewright.base.memo import Memo
from rulewright.base.names import field_key, fold
from rulewright.base.source import Span
from rulewright.checks.blame import named_by, to_work_out
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.dice import Faces, Roll
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Value
from rulewright.formulas.working import shown
from rulewright.model.builtin import EXAMPLE, ROLL
from rulewright.model.entries import Entry
from rulewright.model.terms import Call, Dice, Reference, Term, Throw
from rulewright.views.patch_steps import Step
from rulewright.views.selection import Filter
from rulewright.views.view import View

_HELP = "if the book is what is wrong, expect the right value and say what was printed in a note"
_Run = tuple[Entry, Catalogue]  # an example, and the entries that it is worked out with


@check(Needs.SETTINGS, ["example-failed", "unknown-name", "wrong-type", *EVALUATION_CODES])
def failed_examples(evidence: Evidence) -> Iterator[Diagnostic]:
    """One that is kept to some settings is run in those, since it may well show what their patches do."""
    runs = [(example, catalogue) for example, catalogue in to_work_out(EXAMPLE, evidence) if not example.homes]
    for view in (proof.survivors for proof in evidence.settings):
        for example in view.catalogue.each(EXAMPLE):
            if view.filter.setting in example.homes and (example.pack == evidence.pack.id or example.amendments):
                runs.append((example, view.catalogue))
    for faults in _run_all(runs, evidence.memo).values():
        yield from faults


@check(Needs.SETTINGS, ["stale-example"])
def stale_examples(evidence: Evidence) -> Iterator[Diagnostic]:
    """Runs the examples that are shown beside this pack's patches, and that `failed_examples` does not run there."""
    found: dict[tuple[str, Span], Diagnostic] = {}  # settings inherit patches, and are told of each once
    for view in (evidence.whole, *evidence.patched_views):
        steps = [step for step in view.stock.steps if step.placed.pack == evidence.pack.id]
        shown = view.catalogue.each(EXAMPLE) if steps else ()
        runs = [(example, view.catalogue) for example in shown if _may_be_stale(example, view, evidence)]
        for (example, _), faults in _run_all(runs, evidence.memo).items():
            if not faults or _is_wrong_already(example, view, evidence):
                continue
            named = named_by(example, view.catalogue)
            own_first = sorted(steps, key=lambda step: step.placed.setting != view.filter.setting)
            if step := next((step for step in own_first if step.entry in named), None):
                found.setdefault((example.id, step.edit.span), _stale(example, faults[0], step, view))
    yield from found.values()


def _may_be_stale(example: Entry, view: View, evidence: Evidence) -> bool:
    is_run_here = view.filter.setting in example.homes if example.homes else view is evidence.whole
    is_own = example.pack == evidence.pack.id
    return not (example.amendments or (is_run_here and is_own) or (example.homes and view is evidence.whole))


def _is_wrong_already(example: Entry, view: View, evidence: Evidence) -> bool:
    """Whether it fails in a view that this one starts from, where that is reported."""
    earlier = [evidence.prover.prove(Filter(parent.id)).first.view for parent in view.lineage[1:]]
    earlier += [] if example.homes or view is evidence.whole else [evidence.whole]
    runs = [(one.entries[example.id], one.catalogue) for one in earlier if example.id in one.entries]
    return any(_run_all(runs, evidence.memo).values())


def _stale(example: Entry, fault: Diagnostic, step: Step, view: View) -> Diagnostic:
    message = f"this patch makes the example {example.name} wrong{view.where}"
    place = view.name(step.placed.setting) if step.placed.setting else "a setting, and keep the patch to that with in:"
    help = f"add {example.name} to the exclude of {place}"
    related = (Label(fault.span, fault.message),)
    return Diagnostic(
        "stale-example", message, step.edit.span, help, related=related, severity="warning", entry=example.id
    )


def _run_all(runs: Sequence[_Run], memo: Memo) -> dict[_Run, list[Diagnostic]]:
    """Those of one entry go together, since what is worked out of a roll for one example serves the next."""
    together: dict[tuple[Catalogue, str], list[Entry]] = defaultdict(list)
    for example, catalogue in runs:
        if (id := example.reference("of")) and example.is_sound and catalogue.entry(id).is_sound:
            together[catalogue, id].append(example)
    found: dict[_Run, list[Diagnostic]] = {run: [] for run in runs}
    for (catalogue, id), examples in together.items():
        for example, faults in memo.read(_faults_of_each, catalogue, id, tuple(examples)).items():
            found[example, catalogue] = faults
    return found


def _faults_of_each(catalogue: Catalogue, id: str, examples: Sequence[Entry]) -> dict[Entry, list[Diagnostic]]:
    of = catalogue.entry(id)
    find_wrong = partial(_wrong_chances, Roll(of, Evaluator(catalogue))) if of.kind == ROLL else _wrong_result
    return {example: _faults(example, of, find_wrong(example, of, Evaluator(catalogue))) for example in examples}


def _faults(example: Entry, of: Entry, wrong: Iterator[tuple[str, Term]]) -> list[Diagnostic]:
    faults = []
    try:
        for message, expected in wrong:
            related = (Label(of.span, "worked out by this"),)
            message += f" here, not {expected.span.text}"
            faults.append(Diagnostic("example-failed", message, expected.span, _HELP, related=related))
    except MistakeError as error:
        faults += [_within(example, fault) for fault in error.diagnostics]
    return [replace(fault, entry=example.id) for fault in faults]


def _within(example: Entry, fault: Diagnostic) -> Diagnostic:
    """Faces that the dice cannot show are the example's mistake. Any other is the roll's, or the formula's."""
    if fault.code == "example-failed":
        return replace(fault, span=example.fields["rolled"].span, related=(Label(fault.span, "these are the dice"),))
    return replace(fault, related=(Label(example.span, "in this example"),))


def _wrong_result(example: Entry, of: Entry, evaluator: Evaluator) -> Iterator[tuple[str, Term]]:
    span, expected = example.fields["given"].span, example.fields["expect"]
    arguments = tuple(given.value for given in example.named("given"))
    result = evaluator.evaluate(Call(span, Reference(span, of.id), arguments))
    if not _agrees(evaluator.evaluate(expected), result):
        yield f"{of.name} gives {shown(result, evaluator)}", expected


def _agrees(expected: Value, result: Value) -> bool:
    if isinstance(expected, str) and isinstance(result, str):
        return expected == result or fold(expected) == fold(result) != ""
    if isinstance(expected, Throw) and isinstance(result, Throw):
        return (expected.pools, expected.plus) == (result.pools, result.plus)
    return expected == result


def _wrong_chances(roll: Roll, example: Entry, of: Entry, evaluator: Evaluator) -> Iterator[tuple[str, Term]]:
    arguments = [evaluator.evaluate(given.value) for given in example.named("given")]
    odds = roll.odds(arguments, example.span, _rolled(example, of, evaluator))
    chances = {fold(name): chance for name, chance in odds.items()}
    for outcome in example.named("expect"):
        chance = chances.get(fold(outcome.name))
        if chance is None:
            message = f'{of.name} has no outcome "{outcome.name}"'
            raise mistake("unknown-name", message, outcome.span, did_you_mean(outcome.name, chances))
        if not _is_about(evaluator.evaluate(outcome.value), chance):
            yield f"{outcome.name} {_in_words(chance)}", outcome.value


def _rolled(example: Entry, roll: Entry, evaluator: Evaluator) -> Faces:
    pools = [step.name for step in roll.named("let") if isinstance(step.value, Dice)]
    rolled = {}
    for pair in example.pairs("rolled"):
        name, faces = str(evaluator.evaluate(pair.key)), evaluator.evaluate(pair.value)
        if field_key(name) not in pools:
            message = f'{roll.name} rolls no dice called "{name}"'
            raise mistake("unknown-name", message, pair.key.span, did_you_mean(name, pools))
        rolled[field_key(name)] = faces if isinstance(faces, tuple) else ()
    return rolled


def _is_about(expected: Value, chance: Fraction) -> bool:
    """A percentage need only be right to the digits that it shows."""
    if not isinstance(expected, str):
        return expected == chance
    if not expected.endswith("%"):
        return Fraction(expected) == chance
    digits = len(expected[:-1].partition(".")[2])
    return abs(Fraction(expected[:-1]) - chance * 100) <= Fraction(1, 2 * 10**digits)


def _in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "is certain" if chance else "never happens"
    return f"has a chance of {chance} ({percent(chance)})"
