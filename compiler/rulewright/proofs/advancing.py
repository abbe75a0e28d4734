"""What a character still needs for an option: the fewest additions, or what it has that stands in the way."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import product
from math import inf
from typing import NamedTuple

from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, Most, Picked, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import is_legal, outright, picks_due, value, within
from rulewright.logic.statements import real
from rulewright.logic.theory import Offer, RulePart, Theory
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of, number_of, taking
from rulewright.model.terms import Compare, Having, Number, RatingOf
from rulewright.model.walking import references_in, target, target_id
from rulewright.proofs.founded import is_given, starters_of, with_starters
from rulewright.proofs.questions import Answer, NoCharacter, Question
from rulewright.proofs.solver import Solver
from rulewright.proofs.written_characters import Listed, as_listed, picks_kept

_MOST_ROUNDS = 20


def keeping(entry: Entry, theory: Theory) -> Theory:
    """Returns the theory of those characters who have all that this one has. Each thing is a demand."""
    return theory.with_rules(_holdings(entry, theory))


def _holdings(entry: Entry, theory: Theory) -> Iterator[RulePart]:
    listed = as_listed(entry, theory)
    for item in entry.items("options"):
        id = target_id(item) or ""
        one = taking(id, listed.options.get(id, 1))
        yield RulePart(entry.id, None, one in theory.requires and Has(one), Having(item.span, target(item)))
    for pair in entry.pairs("ratings"):
        id = target_id(pair.key) or ""
        if id in theory.ratings and isinstance(pair.value, Number):
            term = Compare(pair.key.span, ">=", RatingOf(pair.key.span, pair.key), pair.value)
            yield RulePart(entry.id, None, logic.at_least(Rating(id, *theory.ratings[id]), pair.value.value), term)
    written = [(target_id(pair.key), item) for pair in entry.pairs("picks") for item in references_in(pair.value)]
    for giver, item in written:
        id = target_id(item) or ""
        kept = [id in theory.requires and Has(id), *picks_kept(id, replace(listed, may_pick_more=True), theory)]
        yield RulePart(entry.id, giver, logic.all_of(kept), Having(item.span, target(item)))


@frozen()
class Advance:
    character: Character
    added: Set[str]  # the takings that it lacked, or that it has to choose or pick anew
    reused: Set[str]  # the picks among those that are made of a taking that it has
    starters: Set[str]  # granted options that it has to choose all the same, since they only give each other
    lapsed: Sequence[str]  # the options that it was granted, by an `if` that no longer holds


class _Role(NamedTuple):
    """How a character comes by a taking. Which of an option's takings has which role is of no account."""

    id: str
    is_chosen: bool
    picked_for: str | None = None


def fewest_additions(goal: Logic, listed: Listed, now: Character, kept: Theory, effort: int) -> Advance | NoCharacter:
    """Each point of a rating counts, and each taking that is chosen or picked anew."""
    theory, starters = with_starters(kept, set(filter(listed.has, now.options)))
    question = Question([goal], theory)
    additions = logic.total((1, part) for part in (*_additions(question, listed, now), *map(Has, starters)))
    best: Advance | NoCharacter = NoCharacter.IMPOSSIBLE
    least = inf
    for _ in range(_MOST_ROUNDS):
        found = _cheapest(question, additions, effort)
        if not isinstance(found, Character):
            return best if isinstance(best, Advance) else found
        started = [real(one) for one in starters if one in found.options]
        character = within(replace(found, options=dict.fromkeys([*started, *found.options])), kept)
        # The solver gives some grants the benefit of the doubt. Where that was undue, another way may be shorter.
        lacking = starters_of(character, Counter(listed.options) | Counter(started), kept)
        cost = value(additions, found, found.options)
        if cost + len(lacking) < least:
            best = _with_old_picks_first(_advance(listed, now, character, {*started, *lacking}), kept)
            least = cost + len(lacking)
        if cost >= least:
            break
        same = [Has(one) if one in found.options else logic.negation(Has(one)) for one in question.options]
        question = Question([logic.all_of([*question.goals, logic.negation(logic.all_of(same))])], theory)
    return best


def _advance(listed: Listed, now: Character, later: Character, starters: Set[str]) -> Advance:
    """Returns what tells the later character from the one that is written."""
    lapsed = [id for id in outright(now) if id not in outright(later) or id in starters]
    roles = Counter(_role(one, now) for one in now.options)
    roles.subtract(_Role(id, False) for id in lapsed)
    roles.update(_Role(id, True) for id in lapsed if listed.unpicked(id))
    added = _beyond(roles, {one: _role(one, later) for one in sorted(later.options, key=number_of)})
    # A taking that it had chosen may be one of those that it is now granted, or picks.
    unchosen = sorted(one for one in added if one in later.granted)
    reused = set(unchosen) - _beyond(roles, {one: _Role(entry_of(one), True) for one in unchosen})
    only_regranted = reused - later.picks.keys()
    return Advance(later, added - only_regranted, reused - only_regranted, starters, lapsed)


def _with_old_picks_first(advance: Advance, theory: Theory) -> Advance:
    """A solver may deal a pick that is made already to a new taking of its giver, and a new pick to the old taking."""
    later, added = advance.character, advance.added
    for old, new in product([one for one in later.picks if one not in added], sorted(added & later.picks.keys())):
        (giver, _), (other, _) = later.picks[old], later.picks[new]
        if giver in added and other not in added and entry_of(giver) == entry_of(other):
            swapped = replace(later, picks={**later.picks, old: later.picks[new], new: later.picks[old]})
            later = swapped if is_legal(swapped, theory) else later
    return replace(advance, character=later)


def _role(one: str, character: Character) -> _Role:
    offer = character.picks.get(one)
    return _Role(entry_of(one), one not in character.granted, entry_of(offer[0]) if offer else None)


def _beyond(open_roles: Counter[_Role], takings: Mapping[str, _Role]) -> set[str]:
    """Fills the open roles with these takings, and returns those that are left over."""
    left = set()
    for one, role in takings.items():
        if open_roles[role] > 0:
            open_roles[role] -= 1
        else:
            left.add(one)
    return left


def _cheapest(question: Question, cost: Logic, effort: int) -> Answer:
    solver = Solver(question, effort)
    if (proved := solver.cheapest(cost)) is not NoCharacter.UNDECIDED:
        return proved
    some = solver.find(0)
    return _worked_down(some, question, cost, effort) if isinstance(some, Character) else some


def _worked_down(best: Character, question: Question, cost: Logic, effort: int) -> Character:
    """Returns the last of ever cheaper characters, which is the cheapest unless a search reached its limit."""
    bounds = range(value(cost, best, best.options))
    goals = [logic.all_of([*question.goals, logic.compare("<=", cost, bound)]) for bound in bounds]
    solver = Solver(Question(goals, question.theory), effort)
    for bound in reversed(bounds):
        if bound < value(cost, best, best.options):
            cheaper = solver.find(bound)
            if not isinstance(cheaper, Character):
                break
            best = cheaper
    return best


def _additions(question: Question, listed: Listed, now: Character) -> Iterator[Logic]:
    theory, granted = question.theory, outright(now)
    yield -len(listed.picks)
    # A solver is quick to see what an offer costs, and slow to see that whichever candidates fill it cost that.
    always_filled = {one: None for one in question.demands if isinstance(one, Offer) and _is_always_filled(one, theory)}
    yield from (logic.total([(offer.count, offer.way_in)]) for offer in always_filled)
    for id in dict.fromkeys(map(entry_of, question.options)):
        if id in theory.ratings or real(id) != id:
            continue
        each = theory.takings_of(id)
        offers = [offer for offer in theory.offered_by.get(id, ()) if offer not in always_filled]
        yield from (Picked(one, offer.key) for one in each for offer in offers)
        may_be_unchosen = id in theory.granted_by or id in theory.offered_by
        chosen = [logic.all_of([Has(one), logic.negation(may_be_unchosen and Granted(one))]) for one in each]
        if spare := listed.unpicked(id):
            # What it lists takes in a grant that it has already, for as long as that holds.
            chosen += [is_given(one, theory) for one in each if id in granted]
            yield logic.extreme(Most, [logic.total((1, part) for part in (*chosen, -spare)), 0])
        else:
            yield from chosen
    for id in question.rated:
        lowest, highest = theory.ratings[id]
        yield logic.total([(1, Rating(id, lowest, highest)), (-1, now.ratings.get(id, lowest))])


def _is_always_filled(offer: Offer, theory: Theory) -> bool:
    """Whether all who get it make all its picks, and each is one addition."""
    is_of_options = theory.ratings.keys().isdisjoint(offer.candidates)
    return is_of_options and picks_due(offer, theory.granted_by, theory) == offer.count
