"""The plain evaluator: is this character legal? It searches for nothing, and shares no reasoning with the solver."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from rulewright.formulas import logic
from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Granted,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Quotient,
    Rating,
    Sum,
    Tally,
)
from rulewright.logic.theory import Fact, Theory


@dataclass(frozen=True, slots=True)
class Character:
    ratings: Mapping[str, int]  # one that is left out is at its lowest
    options: Collection[str]
    granted: Collection[str] = ()


def value(node: Logic, character: Character, earlier: Collection[str], low: bool = True) -> int:
    """The least that a number is sure to be, or with `low` off the most that it can be.

    It is only sure of options taken earlier, and can count on no absence but from the finished character. That is the
    whole of "nothing justifies itself".
    """
    # A match statement reads better, but takes twice as long, and nothing is called more often than this.
    if type(node) is Has:
        return node.option in (earlier if low else character.options)
    if type(node) is AtLeast:
        return value(node.part, character, earlier, low) >= node.bound
    if type(node) is Rating:
        return character.ratings.get(node.entry, node.lowest)
    if type(node) is Not:
        return not value(node.part, character, earlier, not low)
    if type(node) is Sum:
        total = node.offset
        for weight, part in node.terms:
            total += weight * value(part, character, earlier, low == (weight > 0))
        return total
    if type(node) is Tally:
        had = earlier if low else character.options
        is_short = len(had) < len(node.members)
        return len(node.members.intersection(had)) if is_short else sum([option in had for option in node.options])
    if type(node) is Least:
        return min([value(part, character, earlier, low) for part in node.parts])
    if type(node) is Most:
        return max([value(part, character, earlier, low) for part in node.parts])
    if type(node) is Granted:
        return node.option in character.granted
    if type(node) is Quotient:
        return value(node.part, character, earlier, low) // node.divisor
    if type(node) is Choice:
        surely, possibly = (value(node.condition, character, earlier, side) for side in (True, False))
        branches = [node.then] if surely else [node.then, node.otherwise] if possibly else [node.otherwise]
        return (min if low else max)(value(branch, character, earlier, low) for branch in branches)
    return node if isinstance(node, int) else low


def holds(condition: Logic, character: Character) -> bool:
    return bool(value(condition, character, character.options))


def granted_to(character: Character, theory: Theory) -> list[str]:
    grants = [grant for option in character.options if option in theory.grants for grant in theory.grants[option]]
    return [grant.other for grant in grants if grant.other and holds(grant.logic, character)]


def broken_rules(character: Character, theory: Theory) -> list[Fact]:
    """A rule's verdict is remembered by the little that it sees of the character."""
    rules = theory.rules
    if not rules.verdicts:
        rules.verdicts[()] = True
        rules.broken_by_default.extend(
            number for number, fact in enumerate(rules.facts) if not holds(fact.logic, Character({}, ()))
        )
    seen: dict[int, list[object]] = {number: [] for number in rules.broken_by_default}
    for option in character.options:
        for number in rules.watching.get(option, ()):
            seen.setdefault(number, []).append((option,) if option in character.granted else option)
    for rating in character.ratings.items():
        for number in rules.watching.get(rating[0], ()):
            seen.setdefault(number, []).append(rating)
    broken = []
    for number, sight in seen.items():
        if (verdict := rules.verdicts.get(key := (number, *sight))) is None:
            verdict = rules.verdicts[key] = holds(rules.facts[number].logic, character)
        if not verdict:
            broken.append(rules.facts[number])
    return broken


def exclusions(options: Collection[str], theory: Theory) -> Iterable[Fact]:
    for option in options:
        if foes := theory.excludes.get(option):
            yield from (
                foes[other]
                for other in (foes if len(foes) < len(options) else options)
                if other in foes and other in options
            )


def taking_order(character: Character, theory: Theory) -> dict[str, None]:
    """The options that can be taken one after another, in such an order."""
    taken: dict[str, None] = {}
    waiting: dict[str, list[str]] = defaultdict(list)
    tried: set[str] = set()
    queue = deque(character.options)
    while queue:
        option = queue.popleft()
        if option in taken:
            continue
        if _is_met(theory.requires[option], character, taken) or value(theory.way_in(option), character, taken):
            taken[option] = None
            queue += waiting.pop(option, ())
        elif option not in tried:
            tried.add(option)
            for needed in logic.options_in(theory.way_in(option), helping=True):
                waiting[needed].append(option)
    return taken


def _is_met(requires: Iterable[Fact], character: Character, earlier: Collection[str]) -> bool:
    for fact in requires:  # noqa: SIM110 (this is the hottest loop of all, and a generator doubles its cost)
        if not value(fact.logic, character, earlier):
            return False
    return True


def legal(character: Character, theory: Theory) -> Character | None:
    """The character with its options in an order in which they can be taken, or None if it is not legal."""
    options = character.options
    if not all(map(theory.requires.__contains__, options)) or any(exclusions(options, theory)):
        return None
    catalogue = theory.view.catalogue
    for id, rating in character.ratings.items():
        if id in catalogue.entries and not (ends := catalogue.kind_of(id).rating)[0] <= rating <= ends[1]:
            return None
    granted = set(granted_to(character, theory))
    if granted != set(character.granted) or not granted.issubset(options) or broken_rules(character, theory):
        return None
    order = taking_order(character, theory)
    return Character(character.ratings, order, character.granted) if len(order) == len(options) else None
