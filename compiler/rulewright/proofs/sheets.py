"""What a character's sheet adds to what is written: its derived numbers, its problems, and what it can take next."""

from collections.abc import Mapping, Sequence

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.frozen import frozen
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Character, Someone
from rulewright.formulas.values import Value
from rulewright.logic.legality import within
from rulewright.model.builtin import FORMULA
from rulewright.model.entries import Entry
from rulewright.model.terms import Call, Reference
from rulewright.proofs.judging import Fault, judge
from rulewright.proofs.next_options import leaving_it_legal, within_reach
from rulewright.proofs.proof import Proof
from rulewright.proofs.written_characters import as_character, as_listed


@frozen()
class Sheet:
    character: Character
    problems: Sequence[Fault]
    derived: Mapping[str, Value]  # by formula
    next: Sequence[str]


def derived_values(catalogue: Catalogue, someone: Someone) -> Outcome[dict[str, Value]]:
    """Returns the value of each formula that is printed on the sheet, but for those that cannot be worked out."""
    evaluator = Evaluator(catalogue, someone)
    found = {}
    faults: list[Diagnostic] = []
    for formula in catalogue.each(FORMULA):
        try:
            is_shown = "sheet" in formula.fields and not formula.inputs
            if is_shown and ("shown_if" not in formula.fields or evaluator.evaluate(formula.fields["shown_if"])):
                found[formula.id] = evaluator.evaluate(Call(formula.span, Reference(formula.span, formula.id), ()))
        except MistakeError as error:
            faults += error.diagnostics
    return Outcome(found, faults)


def make_sheet(entry: Entry, proof: Proof) -> Outcome[Sheet]:
    """`proof` is that of the character's own setting."""
    proved = proof.last
    character = as_character(entry, proved.theory, proved.effort)
    problems, mistakes = judge(entry, proof)
    derived, faults = derived_values(proved.view.catalogue, Someone(character))
    if problems:
        next = within_reach(within(character, proved.theory), proved.theory)
    else:
        next = leaving_it_legal(as_listed(entry, proved.theory), character, proved, not entry.flag("experienced"))
    return Outcome(Sheet(character, problems, derived, next), [*mistakes, *faults])
