"""Answers "can anyone take this, and how?" for one entry in one view."""

from dataclasses import dataclass, field
from typing import Literal

from rulewright.base.diagnostics import Label
from rulewright.formulas.logic import Has
from rulewright.logic.legality import Character, holds
from rulewright.logic.theory import Theory, firing
from rulewright.proofs.prover import Proof
from rulewright.proofs.search import find_character
from rulewright.proofs.solver import Solver


@dataclass(frozen=True)
class Answer:
    verdict: Literal["obtainable", "present", "left out", "impossible", "undecided"]
    links: list[Label] = field(default_factory=list)
    ratings: dict[str, int] = field(default_factory=dict)
    steps: list[tuple[str, str | None]] = field(default_factory=list)  # each option in order, with what grants it


def why(id: str, proof: Proof) -> Answer:
    theory, view = proof.theory, proof.view
    if id in view.left_out or id in proof.verdicts.impossible:
        links = proof.links(id)
        return Answer("left out" if id not in proof.failures or _ends_outside(id, proof) else "impossible", links)
    if id not in theory.requires:
        return Answer("present")
    found = Solver([Has(id)], theory, proof.effort, lean=True).find(0)
    if not isinstance(found, Character):  # the leanest may be out of reach, though some character is not
        found = find_character(Has(id), theory, proof.effort)
    if not isinstance(found, Character):
        return Answer("undecided")
    return Answer(
        "obtainable",
        [],
        _ratings(found, theory),
        [(option, _granter(option, found, theory)) for option in found.options],
    )


def _ends_outside(id: str, proof: Proof) -> bool:
    return any(cause not in proof.theory.view.entries for cause, _ in proof.view.chain(id))


def _ratings(character: Character, theory: Theory) -> dict[str, int]:
    """Every rating but those at 0."""
    catalogue = theory.view.catalogue
    lowest = {
        id: kind.rating[0]
        for name, kind in catalogue.kinds.items()
        if kind.role == "rated"
        for id in catalogue.of_kind(name)
    }
    return {id: number for id, low in lowest.items() if (number := character.ratings.get(id, low)) or low}


def _granter(option: str, character: Character, theory: Theory) -> str | None:
    return next((grant.owner for grant in theory.granted_by.get(option, ()) if holds(firing(grant), character)), None)
