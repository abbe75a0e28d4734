"""Answers "can anyone take this, and how?" for one entry in one view."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulewright.base.diagnostics import Label
from rulewright.formulas.logic import Has
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, is_legal, taking_order
from rulewright.logic.theory import Theory
from rulewright.proofs.proof import Proof
from rulewright.proofs.questions import Question
from rulewright.proofs.search import find_character
from rulewright.proofs.solver import Solver


@dataclass(frozen=True)
class Answer:
    verdict: Literal["obtainable", "present", "left out", "impossible", "undecided"]
    links: list[Label] = field(default_factory=list)
    ratings: dict[str, int] = field(default_factory=dict)
    steps: list[tuple[str, str | None]] = field(default_factory=list)  # each option in order, with what grants it


def why(id: str, proof: Proof) -> Answer:
    theory, view, effort = proof.last.theory, proof.view, proof.last.effort
    if id in view.left_out or id in proof.last.verdicts.impossible:
        ends_outside = any(cause not in proof.first.view.entries for cause, _ in view.chain(id))
        return Answer("left out" if id not in proof.failures or ends_outside else "impossible", proof.links(id))
    if id not in theory.requires:
        return Answer("present")
    question = Question([Has(id)], theory)
    found = Solver(question, effort, _costs(question, proof)).find(0)
    if not isinstance(found, Character):  # the leanest may be out of reach, though some character is not
        found = find_character(Has(id), theory, effort)
    if not isinstance(found, Character):
        return Answer("undecided")
    found = _trimmed(found, id, theory) if question.hangs_on_order else found
    steps = [(option, _granter(option, found, theory)) for option in taking_order(found, theory)]
    return Answer("obtainable", [], _ratings(found, theory), steps)


def _trimmed(character: Character, kept: str, theory: Theory) -> Character:
    """Returns the character without what it can spare. The solver that chooses an order is not asked to."""
    for spare in reversed(list(character.options)):
        fewer = replace(character, options={option: None for option in character.options if option != spare})
        if spare != kept and is_legal(fewer, theory):
            character = fewer
    return character


def _costs(question: Question, proof: Proof) -> dict[str, tuple[int, int]]:
    """Options that every setting has are preferred, and then those written first."""
    written = [proof.last.view.entries[id] for id in question.theory.requires if id in question.options]
    return {entry.id: (bool(entry.levels or entry.is_for_settings), rank) for rank, entry in enumerate(written)}


def _ratings(character: Character, theory: Theory) -> dict[str, int]:
    """Returns every rating but those at 0."""
    found = {}
    for id, (lowest, _) in theory.ratings.items():
        rating = character.ratings.get(id, lowest)
        if rating or lowest:
            found[id] = rating
    return found


def _granter(option: str, character: Character, theory: Theory) -> str | None:
    return next((grant.owner for grant in theory.granted_by.get(option, ()) if holds(grant.way_in, character)), None)
