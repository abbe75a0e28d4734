"""Completes a character that is written as content: what it is granted, and the order of its options."""

from dataclasses import replace

from rulewright.base.diagnostics import mistake
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import is_legal, with_grants, within
from rulewright.logic.theory import Requirement, Rules, Theory
from rulewright.model.entries import Entry
from rulewright.proofs.questions import NoCharacter, Question
from rulewright.proofs.solver import Solver


def as_character(entry: Entry, theory: Theory, effort: int) -> Character:
    """Returns a legal reading of the entry if it has one. It searches only where grants or order leave a choice."""
    ratings, listed = entry.ratings, entry.ids("options")
    plain = with_grants(ratings, listed, theory)
    if is_legal(plain, theory) or not _has_a_choice(within(plain, theory), theory):
        return plain
    # Failing a legal reading, one that only breaks rules keeps the order from being blamed as well.
    for demands in (theory, replace(theory, rules=Rules(), excludes={})):
        answer = Solver(_question(within(Character(ratings, listed), theory), demands), effort).find(0)
        if answer is NoCharacter.UNDECIDED:
            message = f"undecided: I could not work out an order for the options of {entry.name}"
            raise mistake("undecided", message, entry.span, "list them in the order of taking, or raise --effort")
        if isinstance(answer, Character):
            return Character(ratings, dict.fromkeys([*answer.options, *listed]), answer.granted)
    return plain


def _has_a_choice(character: Character, theory: Theory) -> bool:
    conditions = [grant.condition for option in character.options for grant in theory.grants.get(option, ())]
    ways_in = map(theory.way_in, character.options)
    return any(map(logic.options_in, conditions)) or any(map(logic.hangs_on_order, ways_in))


def _question(listed: Character, theory: Theory) -> Question:
    """Asks for a character with just these ratings and options, and whatever those grant."""
    requires = {
        id: parts if id in listed.options else (Requirement(id, False),) for id, parts in theory.requires.items()
    }
    goals: list[logic.Logic] = [Has(option) for option in listed.options]
    for id, (lowest, highest) in theory.ratings.items():
        goals.append(logic.compare("=", Rating(id, lowest, highest), listed.ratings.get(id, lowest)))
    return Question([logic.all_of(goals)], replace(theory, requires=requires))
