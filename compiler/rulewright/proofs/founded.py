"""What is added to a written character must come from what was written, not from grants that give each other."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import holds, outright, value
from rulewright.logic.theory import Theory
from rulewright.model.takings import entry_of, number_of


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
