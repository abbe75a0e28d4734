"""Sketches a likely character by taking whatever is asked for. It never backtracks, and proves nothing when it fails.

Most options yield to this at once, which leaves the solver only the hard ones.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import chain, filterfalse

from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Granted,
    Has,
    Least,
    Logic,
    Most,
    Not,
    OfferKey,
    Quotient,
    Rating,
    Sum,
    Tally,
)
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import (
    broken_rules,
    granted_to,
    holds,
    is_legal,
    offers_to,
    outright,
    picks_due,
    taking_order,
    value,
    way_for,
)
from rulewright.logic.theory import Offer, Theory
from rulewright.model.takings import entry_of

_ROUNDS = 8


def sketch(goal: Logic, theory: Theory, avoid: Container[str] = (), start: Character | None = None) -> Character | None:
    """Returns a legal character who meets the goal. Starting from another's ratings saves working them out again."""
    draft = _Draft(theory, avoid)
    draft.ratings |= start.ratings if start else {}
    draft.agenda.append((goal, None))
    for _ in range(_ROUNDS):
        if not draft.work():
            return None
        broken = broken_rules(draft.character, theory.rules, theory.memo)
        draft.agenda += ((rule.logic, None) for rule in reversed(broken))
        if not draft.agenda:
            found = Character(draft.ratings, dict.fromkeys(reversed(draft.options)), draft.granted, draft.picks)
            if holds(goal, found) and is_legal(found, theory):
                return found
            if not draft.free_one(taking_order(found, theory)):
                return None
    return None


class _Draft:
    def __init__(self, theory: Theory, avoid: Container[str]) -> None:
        self.theory = theory
        self.avoid = avoid
        self.ratings: dict[str, int] = {}
        self.options: dict[str, None] = {}
        self.granted: set[str] = set()
        self.picks: dict[str, OfferKey] = {}
        self.to_be_picked: dict[str, None] = {}
        self.refused: set[str] = set()
        self.agenda: list[tuple[Logic, str | None]] = []
        self.owner: str | None = None
        self.character = Character(self.ratings, self.options, self.granted, self.picks)

    def work(self) -> bool:
        while self.agenda:
            condition, self.owner = self.agenda.pop()
            # An option cannot meet its own requirements, so it steps aside while they are seen to.
            if self.owner:
                del self.options[self.owner]
            if not self.meet(condition, True):
                return False
            if self.owner:
                self.options[self.owner] = None
            if not self.agenda:
                self.drop_lapsed_grants()
                self.add_grants()
                if self.theory.offers and not self.add_picks():
                    return False
        return True

    def free_one(self, taken: Container[str]) -> bool:
        """Options that count each other are stuck. They step aside together, while others meet the needs of one."""
        stuck = dict.fromkeys(option for option in self.options if option not in taken)
        for option in stuck:
            del self.options[option]
        self.refused.update(stuck)
        self.owner = None
        is_freed = any(self.meet(way_for(option, self.character, self.theory), True) for option in reversed(stuck))
        self.refused.difference_update(stuck)
        self.options |= stuck
        self.agenda.insert(0, (True, None))  # for what the new ones grant
        return is_freed

    def add_picks(self) -> bool:
        """Goes round until nothing is added, since what is picked may grant and offer in turn."""
        made = Counter(self.picks.values())
        granted = outright(self.character)
        for offer in sorted(offers_to(self.character, self.theory), key=lambda offer: len(offer.candidates)):
            for _ in range(picks_due(offer, granted, self.theory) - made[offer.key]):
                if not self.pick(offer):
                    return False
        if len(self.picks) > made.total():
            self.agenda.append((True, None))
        return True

    def pick(self, offer: Offer) -> bool:
        """Picks what is waiting for that; or else something new that is within reach, or that can be worked towards."""
        made = {entry_of(taking) for taking, key in self.picks.items() if key == offer.key}
        waiting = [
            taking for taking in self.to_be_picked if taking not in self.granted and entry_of(taking) not in made
        ]
        found = next((taking for taking in waiting if entry_of(taking) in offer.candidates), None)
        found = found or self.take_candidate(offer, made, True) or self.take_candidate(offer, made, False)
        if found:
            self.picks[found] = offer.key
            self.granted.add(found)
        return found is not None

    def take_candidate(self, offer: Offer, made: Container[str], is_ready: bool) -> str | None:
        for id in offer.candidates:
            fresh = next((one for one in self.theory.takings_of(id) if one not in self.options), None)
            way_in = self.theory.way_picked(fresh, True) if fresh and id not in made else False
            if fresh and way_in and (not is_ready or self.value(way_in)) and self.take(fresh, way_in):
                return fresh
        return None

    def drop_lapsed_grants(self) -> None:
        """A rating that had to rise may have undone the `if` of a grant."""
        due = granted_to(self.character, self.theory) if self.granted else ()
        for lapsed in self.granted.difference(due, self.picks):
            self.granted.remove(lapsed)
            self.options.pop(lapsed, None)

    def add_grants(self) -> None:
        while new := set(granted_to(self.character, self.theory)) - self.granted:
            self.granted |= new
            self.options |= dict.fromkeys(sorted(new))

    def value(self, node: Logic, low: bool = True) -> int:
        return value(node, self.character, self.options, low)

    def meet(self, condition: Logic, wanted: bool) -> bool:
        if type(condition) is Has:
            if not wanted:
                self.refused.add(condition.option)
            return (condition.option in self.options) == wanted or (wanted and self.take(condition.option))
        if type(condition) is Not:
            return self.meet(condition.part, not wanted)
        if type(condition) is Granted and wanted and condition.option not in self.granted:
            return self.have_picked(condition.option)
        if type(condition) is Least or type(condition) is Most:
            if (type(condition) is Least) == wanted:
                return all(self.meet(part, wanted) for part in condition.parts)
            # Even a way that is open already is gone down, so that what it refuses is remembered.
            is_shut = type(condition) is Most and condition.in_bulk and not self.value(condition)
            ways = () if is_shut else condition.parts
            open_way = next((part for part in ways if bool(self.value(part, wanted)) == wanted), None)
            return any(self.meet(part, wanted) for part in (condition.parts if open_way is None else [open_way]))
        number = condition.part if isinstance(condition, AtLeast) else condition
        while bool(self.value(condition, wanted)) != wanted:
            waiting = len(self.to_be_picked)
            if not isinstance(condition, AtLeast | Choice) or not self.nudge(number, wanted):
                return False
            if len(self.to_be_picked) > waiting:
                break  # whether that is enough shows once the picks are made
        return True

    def nudge(self, number: Logic, up: bool) -> bool:
        """Takes one step that may move a number. Ratings only rise and options only gather, so this always ends."""
        match number:
            case Rating():
                if up and (now := self.value(number)) < number.highest:
                    self.ratings[number.entry] = now + 1
                    return True
                return False
            case Tally():
                plain = filterfalse(self.counts_others, self.lacking(number.options))
                return up and any(map(self.take, chain(plain, self.lacking(number.options))))
            case Sum() if number.in_bulk:
                return any(self.nudge(part, up) for _, part in number.terms)
            case Sum():
                ratings_first = sorted(number.terms, key=lambda term: _counts_options(term[1]))
                return any(self.nudge(part, up == (weight > 0)) for weight, part in ratings_first)
            case Quotient():
                return self.nudge(number.part, up)
            case Choice():
                is_met = bool(self.value(number.condition))
                taken, other = (number.then, number.otherwise) if is_met else (number.otherwise, number.then)
                is_better = self.value(other) > self.value(taken) if up else self.value(other) < self.value(taken)
                return (is_better and self.nudge(number.condition, not is_met)) or self.nudge(taken, up)
            case Extremum():
                now = self.value(number)
                better = [held for held, worth in number.items if (self.value(worth) - now) * (1 if up else -1) > 0]
                can_move = up == (number.form is Most) or not any(self.value(held) for held, _ in number.items)
                return can_move and any(self.nudge(held, True) for held in better)
            case Least() | Most() if not _is_condition(number):
                now = self.value(number)
                stuck = not up and isinstance(number, Most) and any(part == now for part in number.parts)
                return not stuck and any(self.nudge(part, up) for part in number.parts)
        before = self.size()
        return bool(self.value(number)) != up and self.meet(number, up) and self.size() != before

    def lacking(self, options: Iterable[str]) -> Iterator[str]:
        return filterfalse(self.options.__contains__, options)

    def counts_others(self, option: str) -> bool:
        return any(part.is_counting for part in self.theory.requires[option])

    def size(self) -> int:
        return len(self.options) + len(self.to_be_picked) + sum(self.ratings.values())

    def have_picked(self, option: str) -> bool:
        """Makes room for a pick of an option: among the offers that are there, or by way of one more."""
        offers = self.theory.offered_by.get(entry_of(option), ())
        if option in self.to_be_picked or not offers:
            return option in self.to_be_picked
        self.to_be_picked[option] = None
        rivals = sum(entry_of(other) in offers[0].candidates for other in self.to_be_picked if other not in self.picks)
        made = Counter(self.picks.values())
        for offer in offers:
            rivals -= offer.count - made[offer.key]
            if offer.count > made[offer.key] and not self.meet(offer.way_in, True):
                rivals += offer.count - made[offer.key]
            if rivals <= 0:
                return True
        return False

    def take(self, option: str, way_in: Logic | None = None) -> bool:
        if option in self.refused or entry_of(option) in self.avoid or option == self.owner:
            return False
        foes = self.theory.excludes.get(option)
        if foes and (self.owner in foes or not foes.keys().isdisjoint(self.options.keys())):
            return False
        way_in = self.theory.way_unpicked(option) if way_in is None else way_in
        if not way_in and entry_of(option) in self.theory.offered_by:
            way_in = self.theory.way_picked(option, Granted(option))
        if not way_in:
            return False
        self.options[option] = None
        if way_in is not True:
            self.agenda.append((way_in, option))
        return True


def _counts_options(number: Logic) -> bool:
    first = number.parts[0] if isinstance(number, Least) else number
    return isinstance(first, Has | Tally)


def _is_condition(number: Least | Most) -> bool:
    return all(isinstance(part, Has | Not | AtLeast) for part in number.parts)
