"""What a character still needs for an option: the fewest additions, or what it has that stands in the way."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import outright, value, within
from rulewright.logic.statements import real
from rulewright.logic.theory import RulePart, Theory
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of, taking
from rulewright.model.terms import Compare, Having, Number, RatingOf
from rulewright.model.walking import references_in, target, target_id
from rulewright.proofs.founded import is_given, with_starters
from rulewright.proofs.questions import Answer, NoCharacter, Question
from rulewright.proofs.solver import Solver
from rulewright.proofs.written_characters import Listed, as_listed, picks_kept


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
    written = [item for pair in entry.pairs("picks") for item in references_in(pair.value)]
    for item in written:
        id = target_id(item) or ""
        kept = [id in theory.requires and Has(id), *picks_kept(id, replace(listed, may_pick_more=True), theory)]
        yield RulePart(entry.id, None, logic.all_of(kept), Having(item.span, target(item)))


@dataclass(frozen=True)
class Advance:
    character: Character
    added: Set[str]  # the takings that it lacked, or that it has to get anew
    starters: Set[str]  # granted options that it has to choose all the same, since they only give each other
    lapsed: Sequence[str]  # the options that it had by a grant alone, whose `if` no longer holds


def fewest_additions(id: str, listed: Listed, now: Character, kept: Theory, effort: int) -> Advance | NoCharacter:
    """Each point of a rating counts, and each taking that is not given outright."""
    granted = outright(now)
    # A grant stays with the taking that it has given. Otherwise a pick could take that one's place, and cost nothing.
    later = [one for given in granted for one in kept.takings_of(given) if one not in now.options]
    goal = logic.all_of([Has(id), *(logic.negation(is_given(one, kept)) for one in later)])
    theory, starters = with_starters(kept)
    starters = [one for one in starters if not listed.has(real(one))]
    unwritten = [one for one in now.options if entry_of(one) in granted and not listed.has(one)]
    question = Question([goal], theory)
    additions = logic.total((1, part) for part in (*_additions(question, now, unwritten), *map(Has, starters)))
    found = _cheapest(question, additions, effort)
    if not isinstance(found, Character):
        return found
    character = within(found, kept)
    started = {real(one) for one in starters if one in found.options}
    lapsed = [one for one in unwritten if entry_of(one) not in outright(character) or one in started]
    added = {one for one in character.options if one not in now.options or one in lapsed}
    return Advance(character, added, started, list(map(entry_of, lapsed)))


def _cheapest(question: Question, cost: Logic, effort: int) -> Answer:
    best = Solver(question, effort).find(0)
    if not isinstance(best, Character):
        return best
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


def _additions(question: Question, now: Character, unwritten: Sequence[str]) -> Iterator[Logic]:
    theory = question.theory
    for one in question.options:
        id = entry_of(one)
        if one in unwritten:
            is_still_given = logic.any_of(is_given(each, theory) for each in theory.takings_of(id))
            yield logic.all_of([Has(one), logic.negation(is_still_given)])
        elif one not in now.options and id not in theory.ratings and real(one) == id:
            yield logic.all_of([Has(one), logic.negation(is_given(one, theory))])
    for id in question.rated:
        lowest, highest = theory.ratings[id]
        yield logic.total([(1, Rating(id, lowest, highest)), (-1, now.ratings.get(id, lowest))])
