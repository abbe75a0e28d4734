"""What a character still needs for an option: the fewest additions, or what it has that stands in the way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, Picked, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import outright, value
from rulewright.logic.theory import RulePart, Theory
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of, taking
from rulewright.model.terms import Compare, Having, Number, RatingOf
from rulewright.model.walking import references_in, target, target_id
from rulewright.proofs.questions import Answer, Question
from rulewright.proofs.solver import Solver
from rulewright.proofs.written_characters import as_listed, picks_kept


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


def only_granted(entry: Entry, now: Character, theory: Theory) -> list[str]:
    """Returns the takings that it has by a grant alone, and so loses if that grant's `if` stops holding."""
    listed, granted = as_listed(entry, theory), outright(now)
    return [one for one in now.options if entry_of(one) in granted and not listed.has(one)]


def fewest_additions(id: str, now: Character, unwritten: Sequence[str], kept: Theory, effort: int) -> Answer:
    """Returns the character with the entry. Each point of a rating counts, and each taking not given outright."""
    # A grant stays with the taking that it has given. Otherwise a pick could take that one's place, and cost nothing.
    later = [one for given in outright(now) for one in kept.takings_of(given) if one not in now.options]
    goal = logic.all_of([Has(id), *(logic.negation(_is_given(one, kept)) for one in later)])
    question = Question([goal], kept)
    best = Solver(question, effort).find(0)
    if not isinstance(best, Character):
        return best
    additions = logic.total((1, part) for part in _additions(question, now, unwritten))
    bounds = range(value(additions, best, best.options))
    goals = [logic.all_of([goal, logic.compare("<=", additions, bound)]) for bound in bounds]
    solver = Solver(Question(goals, kept), effort)
    for bound in reversed(bounds):
        if bound < value(additions, best, best.options):
            fewer = solver.find(bound)
            if not isinstance(fewer, Character):
                break
            best = fewer
    return best


def _is_given(one: str, theory: Theory) -> Logic:
    """Returns that a taking is granted outright."""
    id = entry_of(one)
    picks = [Picked(one, offer.key) for offer in theory.offered_by.get(id, ())]
    return id in theory.granted_by and logic.all_of([Granted(one), logic.negation(logic.any_of(picks))])


def _additions(question: Question, now: Character, unwritten: Sequence[str]) -> Iterator[Logic]:
    theory = question.theory
    for one in question.options:
        id = entry_of(one)
        if one in unwritten:
            is_still_given = logic.any_of(_is_given(each, theory) for each in theory.takings_of(id))
            yield logic.all_of([Has(one), logic.negation(is_still_given)])
        elif one not in now.options and id not in theory.ratings:
            yield logic.all_of([Has(one), logic.negation(_is_given(one, theory))])
    for id in question.rated:
        lowest, highest = theory.ratings[id]
        yield logic.total([(1, Rating(id, lowest, highest)), (-1, now.ratings.get(id, lowest))])
