"""How one theory differs from another, so that a character who is legal in the first need not be judged in full."""

from collections.abc import Callable, Container, Sequence
from functools import cache, partial

from rulewright.base.frozen import frozen
from rulewright.formulas.logic import Logic
from rulewright.formulas.replacing import without
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import broken_rules
from rulewright.logic.theory import Requirement, RulePart, Rules, Theory


@frozen()
class Difference:
    after: Theory
    touched: set[str]  # the takings and ratings that are gone, or of which something else is demanded
    added: Rules

    def spares(self, character: Character) -> bool:
        """Whether one who was legal is sure to be so still."""
        if not (self.touched.isdisjoint(character.options) and self.touched.isdisjoint(character.ratings)):
            return False
        return not self.added.parts or not broken_rules(character, self.added, self.after.memo)


def difference(before: Theory, after: Theory) -> Difference:
    gone = before.requires.keys() - after.requires.keys()
    agree = cache(partial(_agree, gone))  # many options may ask for the same long count
    touched = gone | {id for id, bounds in before.ratings.items() if after.ratings.get(id) != bounds}
    for taking, parts in after.requires.items():
        former = before.requires.get(taking, parts)
        if former is not parts and not _ask_the_same(former, parts, agree):
            touched.add(taking)
    for giver, given, _ in _grants(before, gone) ^ _grants(after, gone):
        touched.update((giver, *before.takings_of(given)))
    touched |= {id for id in {*before.offers, *after.offers} if before.offers.get(id) != after.offers.get(id)}
    for id in {*before.takings, *after.takings}:
        if before.takings.get(id) != after.takings.get(id):
            touched.update(before.takings_of(id))
    touched |= {id for id, foes in after.excludes.items() if not foes.keys() <= before.excludes.get(id, {}).keys()}
    held = {_place(part): part.logic for part in before.rules.parts}
    added = [part for part in after.rules.parts if not _agree(gone, held.get(_place(part), True), part.logic)]
    return Difference(after, touched, after.memo.call(Rules, tuple(added)))


def _grants(theory: Theory, gone: Container[str]) -> set[tuple[str, str, Logic]]:
    every = [grant for grants in theory.grants.values() for grant in grants]
    return {(one.owner, one.other, one.condition) for one in every if one.owner not in gone and one.other not in gone}


def _place(part: RulePart) -> object:
    return part.owner, part.subject, part.term and part.term.span


def _ask_the_same(
    before: Sequence[Requirement], after: Sequence[Requirement], agree: Callable[[Logic, Logic], bool]
) -> bool:
    return len(before) == len(after) and all(
        (old.binds_picks, old.is_never_waived) == (new.binds_picks, new.is_never_waived) and agree(old.logic, new.logic)
        for old, new in zip(before, after, strict=True)
    )


def _agree(gone: Container[str], before: Logic, after: Logic) -> bool:
    """Whether they are sure to agree on everybody who has nothing that is gone."""
    return before == after or without(before, gone) == after
