"""What is added to a written character must come from what was written, not from grants that give each other."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace

from rulewright.base.circles import circles
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, Picked, Rating, Tally
from rulewright.formulas.replacing import replace_options
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, outright, taking_order, value
from rulewright.logic.statements import stand_in
from rulewright.logic.theory import Grant, Requirement, RulePart, Theory
from rulewright.model.takings import entry_of, number_of, times_taken


def unfounded(character: Character, listed: Mapping[str, int], theory: Theory) -> list[str]:
    """Returns the takings that were added as grants, and that are granted only because they were added."""
    written = Counter(listed) | Counter(map(entry_of, character.picks))
    granted = set(outright(character))
    left = [one for one in character.options if entry_of(one) in granted and number_of(one) > written[entry_of(one)]]
    while left:
        so_far = replace(character, options=set(character.options).difference(left))
        grants = [grant for option in so_far.options for grant in theory.grants.get(option, ())]
        due = {
            grant.other
            for grant in grants
            if holds(grant.condition, so_far) or value(grant.condition, character, so_far.options)
        }
        if due.isdisjoint(map(entry_of, left)):
            break
        left = [one for one in left if entry_of(one) not in due]
    return left


def starters_of(character: Character, written: Mapping[str, int], theory: Theory) -> list[str]:
    """Returns granted options that it has to choose as well, if all its grants are to come from something."""
    chosen = {entry_of(one) for one in character.options if one not in character.granted}
    listed = Counter(written) | times_taken(one for one in character.options if entry_of(one) in chosen)
    order = taking_order(character, theory)
    found = []
    while left := unfounded(character, listed, theory):
        first = next((one for one in order if one in left), left[0])
        found.append(entry_of(first))
        listed[entry_of(first)] = number_of(first)
    return found


def is_given(taking: str, theory: Theory) -> Logic:
    """Returns that a taking is granted outright."""
    id = entry_of(taking)
    picks = [Picked(taking, offer.key) for offer in theory.offered_by.get(id, ())]
    return id in theory.granted_by and logic.all_of([Granted(taking), logic.negation(logic.any_of(picks))])


def granting_each_other(theory: Theory) -> list[str]:
    """Returns the options whose grants, or the `if`s of those, lead round in a circle."""
    links = {
        id: {entry_of(one): grant.term.span for grant in grants for one in logic.options_in(grant.way_in, True)}
        for id, grants in theory.granted_by.items()
    }
    return [id for circle in circles(links) for id in sorted(circle.members)]


def with_starters(theory: Theory, written: Container[str]) -> tuple[Theory, list[str]]:
    """Returns the theory in which a circle of grants needs something to start it, and the made-up options that can.

    Each of those stands for choosing one member. Nothing justifies itself, so twins in turn show what is founded.
    """
    twins = {id: stand_in(id, "founded") for id in granting_each_other(theory)}

    def once_founded(leaf: Has | Tally | Rating, helps: bool | None) -> Logic:
        if not helps or isinstance(leaf, Rating):
            return leaf
        each = [logic.all_of([Has(one), Has(twins.get(entry_of(one), one))]) for one in logic.options_in(leaf)]
        return each[0] if isinstance(leaf, Has) else logic.total((1, one) for one in each)

    requires, starters, rules = dict(theory.requires), [], []
    for id, twin in twins.items():
        starter = stand_in(id, "starting")
        chosen = [logic.all_of([Has(one), logic.negation(is_given(one, theory))]) for one in theory.takings_of(id)]
        granted = [replace_options(_way_to_found(grant), once_founded) for grant in theory.granted_by[id]]
        requires[starter] = tuple(Requirement(starter, part.logic) for part in theory.requires[id])
        requires[twin] = (Requirement(twin, logic.any_of([id in written, Has(starter), *chosen, *granted])),)
        starters.append(starter)
        rules.append(RulePart(id, None, logic.any_of([logic.negation(Has(id)), Has(twin)])))
    return replace(theory, requires=requires).with_rules(rules), starters


def _way_to_found(grant: Grant) -> Logic:
    """An `if` that more options can undo may hold for a while only, so it has the benefit of the doubt."""
    leaves = [helps for node, helps in logic.nodes(grant.condition) if isinstance(node, Has | Tally)]
    return grant.way_in if all(leaves) else Has(grant.owner)


def founded_otherwise(takings: list[str], character: Character, theory: Theory) -> Logic:
    """Asks for none of these unfounded takings, or else for a change in something that their grants hang on."""
    ids = set(map(entry_of, takings))
    watched: set[str] = set()
    for giver, grants in theory.grants.items():
        for grant in grants:
            if grant.other in ids:
                watched.update([giver, *logic.options_in(grant.condition)])
    changes = [
        logic.negation(Has(one)) if one in character.options else Has(one) for one in sorted(watched - set(takings))
    ]
    return logic.any_of([logic.all_of(logic.negation(Has(one)) for one in takings), *changes])
