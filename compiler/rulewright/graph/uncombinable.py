"""The pairs that may never be used together, and the options that may depend on both halves of one."""

from collections import defaultdict
from functools import cache

from rulewright.base.graphs import reachable
from rulewright.formulas.logic import Has, leaves
from rulewright.logic.theory import Fact, Theory
from rulewright.model.terms import Op


def uncombinable_pairs(theory: Theory) -> list[Fact]:
    """A pair is excused if either side makes it conditional, or if one supersedes the other."""
    entries = theory.view.entries
    stated = [
        (id, item)
        for id in theory.requires
        if "may_not_combine_with" in entries[id].fields
        for item in entries[id].items("may_not_combine_with")
    ]
    excused = {frozenset((id, item.parts[0].value)) for id, item in stated if item.op is Op.GUARDED}
    pairs = []
    for id, item in stated:
        other = item.value
        if other in entries and (pair := frozenset((id, other))) not in excused:
            excused.add(pair)
            if other not in entries[id].values("supersedes") and id not in entries[other].values("supersedes"):
                pairs.append(Fact("may not be combined with", id, other, True, item))
    return pairs


def named_requirements(theory: Theory) -> dict[str, list[str]]:
    """For each option, those that its `requires` names and may be met with."""
    return {
        option: [
            leaf.option
            for fact in facts
            for leaf, helps in ([(fact.logic, True)] if type(fact.logic) is Has else leaves(fact.logic))
            if helps and isinstance(leaf, Has) and leaf.named_at
        ]
        for option, facts in theory.requires.items()
    }


def suspects(theory: Theory) -> set[str]:
    pairs = uncombinable_pairs(theory)
    needed_by: dict[str, list[str]] = defaultdict(list)
    for option, named in named_requirements(theory).items() if pairs else ():
        for other in named:
            needed_by[other].append(option)
    above = cache(lambda option: reachable([option], needed_by))
    return {option for pair in pairs for option in above(pair.owner) & above(pair.other)}
