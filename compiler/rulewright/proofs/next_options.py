"""Which options a character can take now."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from rulewright.formulas import logic
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.logic import Has, Logic
from rulewright.formulas.subjects import Character, Growing, Someone
from rulewright.logic.creation import CreationRules, creation_parts, provable_creation_rules
from rulewright.logic.legality import broken_rules, is_legal, value
from rulewright.logic.theory import Grant, Offer, RulePart, Theory
from rulewright.model.takings import entry_of, taking, times_taken
from rulewright.proofs.proof import Round
from rulewright.proofs.written_characters import Listed, completed

_MOST_READINGS = 200  # of one character's picks, tried against a rule that the solvers cannot take


def within_reach(character: Character, theory: Theory) -> list[str]:
    """Returns the options whose `requires` is met, and that exclude nothing that is held."""
    found = []
    for id, one in _one_more_of_each(character, theory):
        grown = _with(one, character)
        is_met = all(value(part.logic, grown, character.options) for part in theory.requires[one])
        if is_met and theory.excludes.get(id, {}).keys().isdisjoint(character.options):
            found.append(id)
    return found


def leaving_it_legal(listed: Listed, character: Character, proved: Round, is_new: bool) -> list[str]:
    """Returns the options that a legal character can add alone, with what they grant and some choice of their picks."""
    growing = Growing(replace(character, gear=listed.gear))
    creation = provable_creation_rules(proved.view, growing) if is_new else CreationRules([], [])
    theory = proved.theory.with_rules(creation.parts)
    had = times_taken(character.options)
    held_gifts = [gift for one in character.options for gift in _gifts(one, theory)]
    conditional = [gift for gift in held_gifts if logic.options_in(gift.condition)]
    asked_about = {one for gift in conditional for one in logic.options_in(gift.condition)}
    may_come_or_go = _within_gift(conditional, theory)
    may_be_given = _within_gift(held_gifts, theory)
    found = []
    for id, one in _one_more_of_each(character, theory):
        may_change = _within_gift(_gifts(one, theory), theory)
        if not asked_about.isdisjoint({one, *may_change, *may_come_or_go}):
            may_change |= may_be_given
        if _is_plainly_barred(one, character, may_change, theory):
            continue
        is_plain = not may_change and not creation.unprovable and one == id
        grown = replace(listed, options={**listed.options, id: had[id] + 1}, may_pick_more=True)
        if (is_plain and is_legal(_with(one, character), theory)) or _is_legal_somehow(grown, theory, creation, proved):
            found.append(id)
    return found


def _with(one: str, character: Character) -> Character:
    return Character(character.ratings, dict.fromkeys([*character.options, one]), character.granted, character.picks)


def _gifts(one: str, theory: Theory) -> list[Grant | Offer]:
    return [*theory.grants.get(entry_of(one), ()), *theory.offers.get(one, ())]


def _within_gift(gifts: Sequence[Grant | Offer], theory: Theory) -> set[str]:
    """Returns the takings that these may give, at any remove."""
    found: set[str] = set()
    pending = list(gifts)
    for gift in pending:
        ids = [gift.other] if isinstance(gift, Grant) else gift.candidates
        for one in {one for id in ids for one in theory.takings_of(id)} - found:
            found.add(one)
            pending += _gifts(one, theory)
    return found


def _is_plainly_barred(one: str, character: Character, may_change: Set[str], theory: Theory) -> bool:
    """Whether it fails a demand on which neither grants, picks nor the order have any bearing. That spares a search."""
    grown = _with(one, character)
    for part in theory.requires[one] if one not in may_change and entry_of(one) not in theory.takings else ():
        if not value(part.logic, grown, character.options):
            is_fixed = may_change.isdisjoint(logic.options_in(part.logic)) and not logic.hangs_on_order(part.logic)
            if is_fixed:
                return True
    return any(may_change.isdisjoint(part.watches) for part in broken_rules(grown, theory.rules, theory.memo))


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
        if not any(creation_parts(creation.unprovable, evaluator)):
            return True
        if len(character.picks) <= len(listed.picks):
            return False
        same: Logic = logic.all_of(Has(one) for one in character.options)
        theory = theory.with_rules([RulePart("", None, logic.negation(same))])
    return False
