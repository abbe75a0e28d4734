"""Which options a character can take now."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.formulas import logic
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.logic import Has, Logic
from rulewright.formulas.subjects import Character, Growing, Someone
from rulewright.logic.creation import CreationRules, creation_parts, provable_creation_rules
from rulewright.logic.legality import is_legal, value
from rulewright.logic.theory import RulePart, Theory
from rulewright.model.takings import taking, times_taken
from rulewright.proofs.proof import Round
from rulewright.proofs.written_characters import Listed, completed

_MOST_READINGS = 200  # of one character's picks, tried against a rule that the solvers cannot take


def within_reach(character: Character, theory: Theory) -> list[str]:
    """Returns the options whose `requires` is met, and that exclude nothing that is held."""
    found = []
    for id, one in _one_more_of_each(character, theory):
        grown = replace(character, options={*character.options, one})
        is_met = all(value(part.logic, grown, character.options) for part in theory.requires[one])
        if is_met and theory.excludes.get(id, {}).keys().isdisjoint(character.options):
            found.append(id)
    return found


def leaving_it_legal(listed: Listed, character: Character, proved: Round, is_new: bool) -> list[str]:
    """Returns the options that a legal character can add alone, with what they grant and some choice of their picks."""
    creation = provable_creation_rules(proved.view, Growing(listed.gear)) if is_new else CreationRules([], [])
    theory = proved.theory.with_rules(creation.parts)
    had = times_taken(character.options)
    found = []
    for id, _ in _one_more_of_each(character, theory):
        grown = replace(listed, options={**listed.options, id: had[id] + 1}, may_pick_more=True)
        if _is_legal_somehow(grown, theory, creation, proved):
            found.append(id)
    return found


def _one_more_of_each(character: Character, theory: Theory) -> Iterator[tuple[str, str]]:
    had = times_taken(character.options)
    for id in theory.wanted:
        one = taking(id, had[id] + 1)
        if id not in theory.ratings and one in theory.requires:
            yield id, one


def _is_legal_somehow(listed: Listed, theory: Theory, creation: CreationRules, proved: Round) -> bool:
    for _ in range(_MOST_READINGS):
        character = completed(listed, theory, proved.effort)
        if character is None or not is_legal(character, theory):
            return False
        if not creation.unprovable:
            return True
        evaluator = Evaluator(proved.view.catalogue, Someone(replace(character, gear=listed.gear)))
        if not any(creation_parts(proved.view, evaluator, creation.unprovable)):
            return True
        if len(character.picks) <= len(listed.picks):
            return False
        same: Logic = logic.all_of(Has(one) for one in character.options)
        theory = theory.with_rules([RulePart("", None, logic.negation(same))])
    return False
