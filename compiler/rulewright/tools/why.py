"""Answers "can anyone take this, and how?" for one entry in one view."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulewright.base.diagnostics import Label
from rulewright.formulas.logic import Has
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, is_legal, taking_order
from rulewright.logic.theory import Theory
from rulewright.model.takings import entry_of, number_of
from rulewright.proofs.proof import Proof
from rulewright.proofs.questions import Question
from rulewright.proofs.search import find_character
from rulewright.proofs.solver import Solver

_MOST_TO_MINIMISE = 60


@dataclass(frozen=True)
class Taking:
    id: str
    number: int  # which taking of an option, or which step of a rating
    is_step: bool
    giver: str | None
    is_picked: bool


@dataclass(frozen=True)
class Answer:
    verdict: Literal["obtainable", "present", "left out", "impossible", "undecided"]
    links: list[Label] = field(default_factory=list)
    ratings: dict[str, int] = field(default_factory=dict)
    steps: list[Taking] = field(default_factory=list)


def why(id: str, proof: Proof) -> Answer:
    theory, view, effort = proof.last.theory, proof.view, proof.last.effort
    if id in view.left_out or id in proof.last.verdicts.impossible:
        ends_outside = any(cause not in proof.first.view.entries for cause, _ in view.chain(id))
        return Answer("left out" if id not in proof.failures or ends_outside else "impossible", proof.links(id))
    if id not in theory.wanted:
        return Answer("present")
    found = find_character(Has(id), theory, effort)
    if not isinstance(found, Character):
        return Answer("undecided")
    found = _leanest(found, id, proof)
    wanted = set(theory.wanted)
    order = [taking for taking in taking_order(found, theory) if entry_of(taking) in wanted]
    return Answer("obtainable", [], _ratings(found, theory), [_taking(one, found, theory) for one in order])


def _leanest(some: Character, id: str, proof: Proof) -> Character:
    theory, question = proof.last.theory, Question([Has(id)], proof.last.theory)
    solver = Solver(question, proof.last.effort, _costs(question, proof))
    lean = solver.find(0) if len(some.options) <= _MOST_TO_MINIMISE and not solver.lowered.hangs_on_order else None
    return lean if isinstance(lean, Character) else _trimmed(some, id, theory)


def _trimmed(character: Character, kept: str, theory: Theory) -> Character:
    """Returns the character without what it can spare. It is for where the leanest is too slow to find."""
    for spare in reversed(list(character.options)):
        fewer = replace(character, options={option: None for option in character.options if option != spare})
        if spare != kept and is_legal(fewer, theory):
            character = fewer
    return character


def _costs(question: Question, proof: Proof) -> dict[str, tuple[int, int]]:
    """Options that every setting has are preferred, and then those written first."""
    written = [taking for taking in question.theory.requires if taking in question.options]
    entries = [proof.last.view.entries[entry_of(taking)] for taking in written]
    return {written[rank]: (bool(entry.levels or entry.is_for_settings), rank) for rank, entry in enumerate(entries)}


def _ratings(character: Character, theory: Theory) -> dict[str, int]:
    """Returns every rating but those at 0."""
    found = {}
    for id, (lowest, _) in theory.ratings.items():
        rating = character.ratings.get(id, lowest)
        if rating or lowest:
            found[id] = rating
    return found


def _taking(one: str, character: Character, theory: Theory) -> Taking:
    id = entry_of(one)
    grants = theory.granted_by.get(id, ()) if one in character.granted else ()
    givers = [entry_of(character.picks[one][0])] if one in character.picks else []
    givers += [grant.owner for grant in grants if holds(grant.way_in, character)]
    return Taking(id, number_of(one), id in theory.ratings, next(iter(givers), None), one in character.picks)
