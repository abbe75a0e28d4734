"""Completes a character that is written as content: what it is granted, how its picks are dealt out, and its order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from itertools import islice

from rulewright.base.diagnostics import mistake
from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, OfferKey, Picked, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import granted_to, holds, is_legal, offers_to, outright, picks_due, within
from rulewright.logic.theory import Theory
from rulewright.model.entries import Entry, counts
from rulewright.model.takings import entry_of, number_of, takings
from rulewright.model.terms import Items, Several
from rulewright.model.walking import target_id
from rulewright.proofs.founded import founded_otherwise, unfounded
from rulewright.proofs.questions import NoCharacter, Question
from rulewright.proofs.solver import Solver

_MOST_ROUNDS = 100


@frozen()
class Listed:
    """A character as its player gives it."""

    ratings: Mapping[str, int]
    options: Mapping[str, int]  # how often each is taken, at the least
    picks: Sequence[tuple[str, str]]  # each as its giver and the option
    gear: Mapping[str, int] = field(default_factory=dict)
    may_pick_more: bool = False  # then the picks that it lacks are made for it

    def unpicked(self, id: str) -> int:
        """Returns how many of the takings that it lists are not among its picks."""
        return max(self.options.get(id, 0) - sum(pick == id for _, pick in self.picks), 0)

    def has(self, taking: str) -> bool:
        """Whether it is written, as an option or as a pick."""
        id = entry_of(taking)
        return number_of(taking) <= max(self.options.get(id, 0), sum(pick == id for _, pick in self.picks))


def as_listed(entry: Entry, theory: Theory) -> Listed:
    """An option that is taken once may be listed twice, but 2 x of it is two."""
    options = counts(entry.items("options"))
    several = counts(item for item in entry.items("options") if isinstance(item, Several) and item.count > 1)
    picks = []
    for pair in entry.pairs("picks"):
        giver = target_id(pair.key)
        for id, count in counts(pair.value.items if isinstance(pair.value, Items) else ()).items():
            picks += [(giver, id)] * count if giver else []
    taken = {id: n if id in theory.takings or id in several else 1 for id, n in options.items()}
    return Listed(entry.ratings, taken, picks, counts(entry.items("gear")))


def as_character(entry: Entry, theory: Theory, effort: int) -> Character:
    found = completed(as_listed(entry, theory), theory, effort)
    if found is None:
        message = f"undecided: I could not work out an order for the options of {entry.name}"
        raise mistake("undecided", message, entry.span, "list them in the order of taking, or raise --effort")
    return replace(found, gear=counts(entry.items("gear")))


def completed(listed: Listed, theory: Theory, effort: int) -> Character | None:
    """Returns a legal reading if there is one, and None if that is undecided. Most need no search."""
    plain = _plain_reading(listed, theory)
    offered = within(plain, theory)
    has_picks_to_make = listed.may_pick_more and not theory.offers.keys().isdisjoint(offered.options)
    if is_legal(plain, theory) or not (has_picks_to_make or _has_a_choice(offered, theory)):
        return plain
    if has_picks_to_make and (guess := _with_simple_picks(listed, offered, theory)):
        return guess
    # No solver knows of what the view does not offer, so that is put back afterwards.
    strays = [one for one in plain.options if one not in offered.options and listed.has(one)]
    # Failing a legal reading, one that only breaks rules keeps the order from being blamed as well.
    unruled = theory.rules.unwritten
    for demands in (theory,) if listed.may_pick_more else (theory, replace(theory, rules=unruled, excludes={})):
        answer = _founded_reading(listed, demands, effort)
        if answer is NoCharacter.UNDECIDED:
            return None
        if isinstance(answer, Character):
            return replace(answer, ratings=listed.ratings, options=dict.fromkeys([*answer.options, *strays]))
    return plain


def _with_simple_picks(listed: Listed, plain: Character, theory: Theory) -> Character | None:
    """Returns it with new options picked that give no picks in turn, if that is legal. It often spares a search."""
    picks, taken = list(listed.picks), set(plain.options)
    for offer in offers_to(plain, theory):
        lacking = picks_due(offer, outright(plain), theory) - list(plain.picks.values()).count(offer.key)
        simple = (id for id in offer.candidates if id not in taken and id not in theory.offers)
        within_reach = (id for id in simple if id in theory.requires and holds(theory.way_picked(id, True), plain))
        for id in islice(within_reach, max(lacking, 0)):
            picks.append((entry_of(offer.owner), id))
            taken.add(id)
    guess = _plain_reading(replace(listed, picks=picks), theory)
    return guess if is_legal(guess, theory) else None


def _founded_reading(listed: Listed, theory: Theory, effort: int) -> Character | NoCharacter:
    """Each round rules out one way for grants to give each other, which the solver alone would accept."""
    demands: list[Logic] = []
    for _ in range(_MOST_ROUNDS):
        answer = Solver(question_for(listed, theory, demands), effort).find(0)
        invented = unfounded(answer, listed.options, theory) if isinstance(answer, Character) else []
        if not invented or not isinstance(answer, Character):
            return answer
        demands.append(founded_otherwise(invented, answer, theory))
    return NoCharacter.UNDECIDED


def _plain_reading(listed: Listed, theory: Theory) -> Character:
    """Returns the character with all that it is granted, unless its grants keep undoing each other."""
    character = _with(listed, [], theory)
    seen: list[set[str]] = []
    while True:
        granted = granted_to(character, theory)
        if set(granted) in seen:
            return _without_unfounded(listed, _dealt(listed, character, theory), theory)
        seen.append(set(granted))
        character = _with(listed, granted, theory)


def _without_unfounded(listed: Listed, character: Character, theory: Theory) -> Character:
    """A circle of grants must not outlast the grant that began it."""
    while invented := set(map(entry_of, unfounded(character, listed.options, theory))):
        founded = [id for id in outright(character) if id not in invented]
        character = _dealt(listed, _with(listed, founded, theory), theory)
    return character


def _with(listed: Listed, granted: Sequence[str], theory: Theory) -> Character:
    """Of an option's takings, the one that is granted comes first, and then those that are picked."""
    unchosen = Counter([*dict.fromkeys(granted), *(id for _, id in listed.picks)])
    options: list[str] = []
    for id, (lowest, _) in theory.ratings.items():
        rating = listed.ratings.get(id, lowest)
        options += [one for one in theory.takings_of(id) if number_of(one) <= rating] if id in theory.requires else []
    for id in dict.fromkeys([*listed.options, *unchosen]):
        most = len(theory.takings_of(id))
        options += takings(id, 1, min(max(listed.options.get(id, 0), unchosen[id]), most + 1))
    given = [taking for id, count in unchosen.items() for taking in takings(id, 1, count)]
    return Character(listed.ratings, dict.fromkeys(options), dict.fromkeys(given))


def _dealt(listed: Listed, character: Character, theory: Theory) -> Character:
    """Deals each pick to the narrowest of its giver's offers that has room for it."""
    offers = sorted(offers_to(character, theory), key=lambda offer: len(offer.candidates)) if listed.picks else []
    dealt: dict[OfferKey, list[str]] = {offer.key: [] for offer in offers}
    left = Counter(map(entry_of, character.granted))
    picks: dict[str, OfferKey] = {}
    for giver, id in reversed(listed.picks):
        fitting = [offer for offer in offers if entry_of(offer.owner) == giver and id in offer.candidates]
        roomy = [offer.key for offer in fitting if len(dealt[offer.key]) < offer.count and id not in dealt[offer.key]]
        key = roomy[0] if roomy else (giver, -1)
        dealt.setdefault(key, []).append(id)
        picks[takings(id, 1, left[id])[-1]] = key
        left[id] -= 1
    return replace(character, picks=picks)


def _has_a_choice(character: Character, theory: Theory) -> bool:
    conditions = [grant.condition for option in character.options for grant in theory.grants.get(option, ())]
    has_roles_to_deal = character.picks or any(entry_of(taking) in theory.takings for taking in character.granted)
    ways_in = map(theory.way_in, character.options)
    return bool(has_roles_to_deal) or any(map(logic.options_in, conditions)) or any(map(logic.hangs_on_order, ways_in))


def question_for(listed: Listed, theory: Theory, demands: Sequence[Logic]) -> Question:
    """Asks for a character with just these ratings, options and picks, and whatever those grant."""
    among = [*theory.ratings, *listed.options, *(id for _, id in listed.picks)]
    among = [id for id in dict.fromkeys(among) if id in theory.requires]
    for id in among:
        among += {grant.other: None for grant in theory.grants.get(id, ()) if grant.other not in among}
        for offer in [
            offer for one in theory.takings_of(id) for offer in theory.offers.get(one, ()) if listed.may_pick_more
        ]:
            among += sorted(offer.candidates.keys() - among)
    goals = [goal for id in among if id not in theory.ratings for goal in _taken_as_listed(id, listed, theory)]
    for id, (lowest, highest) in theory.ratings.items():
        goals.append(logic.compare("=", Rating(id, lowest, highest), listed.ratings.get(id, lowest)))
    return Question([logic.all_of([*goals, *demands])], theory, among=set(among))


def _taken_as_listed(id: str, listed: Listed, theory: Theory) -> Iterator[Logic]:
    each = theory.takings_of(id)
    for number, taking in enumerate(each, 1):
        if number <= listed.options.get(id, 0):
            yield Has(taking)
        else:
            # `Has` stands here in a way that helps, so that the taking is among those that are asked about.
            yield logic.any_of([logic.negation(Has(taking)), logic.all_of([Has(taking), *map(Granted, each[:number])])])
    yield from picks_kept(id, listed, theory)


def picks_kept(id: str, listed: Listed, theory: Theory) -> Iterator[Logic]:
    """Yields that an option is picked for each giver as often as is listed."""
    each = theory.takings_of(id)
    wanted = Counter(giver for giver, option in listed.picks if option == id)
    offers = theory.offered_by.get(id, ())
    for giver in wanted if listed.may_pick_more else {*wanted, *(entry_of(offer.owner) for offer in offers)}:
        own = [Picked(taking, offer.key) for offer in offers if entry_of(offer.owner) == giver for taking in each]
        yield logic.compare(
            ">=" if listed.may_pick_more else "=", logic.total((1, pick) for pick in own), wanted[giver]
        )
