"""What makes a character legal, stated once. It searches for nothing, and shares no reasoning with the solvers."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeVar, assert_never

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.formulas import logic
from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Granted,
    Guard,
    Has,
    Least,
    Logic,
    Most,
    Not,
    OfferKey,
    Picked,
    Quotient,
    Rating,
    Sum,
    Tally,
    Unsure,
)
from rulewright.formulas.subjects import Character
from rulewright.logic.theory import Exclusion, Offer, RulePart, Rules, Theory
from rulewright.model.takings import entry_of


@frozen()
class NotOffered:
    id: str  # an option or a rated entry


@frozen()
class OutOfRange:
    id: str


@frozen()
class LooseGrants:
    """These options count as granted though nothing grants them, or the other way round."""

    options: list[str]


@frozen()
class WrongPicks:
    """The picks from one `N of` are too many, too few or not its candidates; or nothing offers them."""

    key: OfferKey


@frozen()
class Stuck:
    """These options cannot be taken after the others."""

    options: list[str]


Breach = NotOffered | OutOfRange | Exclusion | LooseGrants | WrongPicks | Stuck | RulePart
_Rated = tuple[str, int]
_Held = tuple[str, bool, OfferKey | None]  # an option, whether it is granted, and where it is picked
_Seen = TypeVar("_Seen", _Rated, _Held)


def is_legal(character: Character, theory: Theory) -> bool:
    return next(breaches(character, theory), None) is None


def breaches(character: Character, theory: Theory) -> Iterator[Breach]:
    """Yields all that is wrong with a character who takes its options in the order given, or as soon as it can."""
    absent = [id for id in character.options if id not in theory.requires]
    absent += [id for id in character.ratings if id not in theory.ratings]
    if absent:
        yield from map(NotOffered, absent)
        character = within(character, theory)
    for id, rating in character.ratings.items():
        lowest, highest = theory.ratings[id]
        if not lowest <= rating <= highest:
            yield OutOfRange(id)
            return
    yield from _exclusions(character.options, theory)
    if character.granted or not theory.grants.keys().isdisjoint(character.options):
        yield from _loose_grants(character, theory)
    if character.picks or theory.offers:
        yield from _wrong_picks(character, theory)
    taken = taking_order(character, theory)
    if len(taken) < len(character.options):
        yield Stuck([option for option in character.options if option not in taken])
    yield from broken_rules(character, theory.rules, theory.memo)


def within(character: Character, theory: Theory) -> Character:
    """Returns the character without what the view does not offer."""
    ratings = {id: rating for id, rating in character.ratings.items() if id in theory.ratings}
    return Character(
        ratings, {id: None for id in character.options if id in theory.requires}, character.granted, character.picks
    )


def outright(character: Character) -> list[str]:
    """Returns the entries of which a taking is granted and not picked."""
    return [entry_of(taking) for taking in character.granted if taking not in character.picks]


def _loose_grants(character: Character, theory: Theory) -> Iterator[LooseGrants]:
    """All the grants of one option give one taking between them."""
    due = Counter(set(granted_to(character, theory)))
    got = Counter(outright(character))
    lacking = [one for one in character.granted if one in theory.requires and one not in character.options]
    loose = {*(due - got), *(got - due), *map(entry_of, lacking)}
    if loose:
        yield LooseGrants(sorted(loose))


def offers_to(character: Character, theory: Theory) -> list[Offer]:
    given = [offer for taking in character.options if taking in theory.offers for offer in theory.offers[taking]]
    return [offer for offer in given if holds(offer.condition, character)]


def picks_due(offer: Offer, granted: Iterable[str], theory: Theory) -> int:
    """`granted` is what the character is granted outright."""
    spoken_for = sum(id in offer.candidates and id not in theory.takings for id in granted)
    return min(offer.count, len(offer.candidates) + offer.lost - spoken_for)


def _wrong_picks(character: Character, theory: Theory) -> Iterator[WrongPicks]:
    picked: dict[OfferKey, list[str]] = defaultdict(list)
    for taking, key in character.picks.items():
        picked[key].append(entry_of(taking) if taking in character.granted else "")
    granted = outright(character)
    for offer in offers_to(character, theory):
        ids = picked.pop(offer.key, [])
        if not len(ids) == len(offer.candidates.keys() & ids) == picks_due(offer, granted, theory):
            yield WrongPicks(offer.key)
    yield from map(WrongPicks, picked)


def value(node: Logic, character: Character, earlier: Collection[str], low: bool = True) -> int:
    """Returns a number as a lower bound sees it, or with `low` off as an upper bound does.

    The first is only sure of options taken earlier, and the second can count on no absence but from the finished
    character. That is the whole of "nothing justifies itself".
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
        if node.in_bulk:
            return node.offset + value(node.in_bulk, character, earlier, low)
        total = node.offset
        for weight, part in node.terms:
            total += weight * value(part, character, earlier, low == (weight > 0))
        return total
    if type(node) is Tally:
        had = earlier if low else character.options
        if len(had) < len(node.members):
            return len(node.members.intersection(had))
        return sum(map(had.__contains__, node.options))
    if isinstance(node, int):
        return node
    if type(node) is Granted:
        return node.option in character.granted
    if type(node) is Least or type(node) is Most:
        if type(node) is Most and node.in_bulk:
            return value(node.in_bulk, character, earlier, low) > 0
        is_most = type(node) is Most
        if not node.is_condition:
            return (max if is_most else min)([value(part, character, earlier, low) for part in node.parts])
        for part in node.parts:
            if bool(value(part, character, earlier, low)) is is_most:
                return is_most
        return not is_most
    if type(node) is Quotient:
        return value(node.part, character, earlier, low) // node.divisor
    if type(node) is Choice:
        is_met = value(node.condition, character, earlier)
        is_unmet = not value(node.condition, character, earlier, low=False)
        if bool(is_met) != is_unmet:
            return value(node.then if is_met else node.otherwise, character, earlier, low)
        # If neither side is sure, both must do. If both are, as an extremum allows, either will.
        both = value(node.then, character, earlier, low), value(node.otherwise, character, earlier, low)
        return min(both) if low != is_unmet else max(both)
    if type(node) is Extremum:
        worths = [
            value(worth, character, earlier, low) for held, worth in node.items if value(held, character, earlier, low)
        ]
        return (min if node.form is Least else max)(worths, default=0)
    if type(node) is Picked:
        return character.picks.get(node.option) == node.offer
    if isinstance(node, Unsure | Guard):
        return low or isinstance(node, Guard)
    assert_never(node)


def holds(condition: Logic, character: Character) -> bool:
    """Whether it holds of the finished character."""
    return bool(value(condition, character, character.options))


def granted_to(character: Character, theory: Theory) -> list[str]:
    grants = [grant for option in character.options if option in theory.grants for grant in theory.grants[option]]
    return [grant.other for grant in grants if holds(grant.condition, character)]


def taking_order(character: Character, theory: Theory) -> dict[str, None]:
    """Returns the options that can be taken one after another, in such an order. One that has to wait is put off."""
    taken: dict[str, None] = {}
    waiting: dict[str, list[str]] = defaultdict(list)
    tried: dict[str, int] = {}  # how many were taken at its last try
    queue = deque(character.options)
    while queue:
        option = queue.popleft()
        if option in taken or tried.get(option) == len(taken):
            continue
        way_in = way_for(option, character, theory) if theory.requires[option] or option in character.picks else True
        if value(way_in, character, taken):
            taken[option] = None
            queue += waiting.pop(option, ())
            continue
        if option not in tried:
            for needed in logic.helpers_among(way_in, character.options):
                waiting[needed].append(option)
        tried[option] = len(taken)
    return taken


def way_for(taking: str, character: Character, theory: Theory) -> Logic:
    """Returns what must come before a taking, as this character has it."""
    if taking not in character.picks:
        return theory.way_unpicked(taking)
    offer = theory.offer(character.picks[taking])
    return theory.way_picked(taking, offer.way_in if offer and holds(offer.way_in, character) else True)


def broken_rules(character: Character, rules: Rules, memo: Memo) -> Sequence[RulePart]:
    """The rules, and then each part, are shown only what they watch, so that a verdict serves for many characters."""
    watching, granted, picks = rules.watching, character.granted, character.picks
    options = [(option, option in granted, picks.get(option)) for option in character.options if option in watching]
    ratings = [seen for seen in character.ratings.items() if seen[0] in watching]
    return memo.within_run.call(_broken_on_sight, rules, tuple(options), tuple(ratings), memo.within_run)


def _broken_on_sight(rules: Rules, options: Sequence[_Held], ratings: Sequence[_Rated], memo: Memo) -> list[RulePart]:
    """A part that watches none of the options says what it says of anybody with these ratings."""
    rated, broken_without_options = memo.call(_on_ratings_alone, rules, ratings, memo)
    held = _sights(options, rules)
    broken = []
    for part in dict.fromkeys([*memo.call(broken_by_nobody, rules), *held, *broken_without_options]):
        if part in held:
            is_kept = memo.call(_holds_on_sight, part, held[part], rated.get(part, ()))
        else:
            is_kept = part not in broken_without_options
        if not is_kept:
            broken.append(part)
    return broken


def _on_ratings_alone(
    rules: Rules, ratings: Sequence[_Rated], memo: Memo
) -> tuple[dict[RulePart, frozenset[_Rated]], dict[RulePart, None]]:
    """Returns what each part sees of the ratings, and the parts that somebody with nothing else would break."""
    rated = _sights(ratings, rules)
    suspects = [*memo.call(broken_by_nobody, rules), *rated]
    return rated, {part: None for part in suspects if not memo.call(_holds_on_sight, part, (), rated.get(part, ()))}


def _sights(seen: Iterable[_Seen], rules: Rules) -> dict[RulePart, frozenset[_Seen]]:
    sights: dict[RulePart, list[_Seen]] = defaultdict(list)
    for one in seen:
        for part in rules.watching[one[0]]:
            sights[part].append(one)
    return {part: frozenset(own) for part, own in sights.items()}


def broken_by_nobody(rules: Rules) -> list[RulePart]:
    return [part for part in rules.parts if not holds(part.logic, Character({}, ()))]


def _holds_on_sight(part: RulePart, options: Collection[_Held], ratings: Iterable[_Rated]) -> bool:
    granted = {id for id, is_granted, _ in options if is_granted}
    picks = {id: offer for id, _, offer in options if offer}
    return holds(part.logic, Character(dict(ratings), {id for id, _, _ in options}, granted, picks))


def _exclusions(options: Collection[str], theory: Theory) -> Iterator[Exclusion]:
    for option in options:
        foes = theory.excludes.get(option, {})
        for other in foes if len(foes) < len(options) else options:
            if other in foes and other in options and foes[other].owner == option:
                yield foes[other]
