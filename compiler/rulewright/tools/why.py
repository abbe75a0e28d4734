"""Answers "can anyone take this, and how?" for one entry in one view."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from typing import Literal

from rulewright.base.diagnostics import Label
from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic, Rating
from rulewright.formulas.subjects import Anyone, Character
from rulewright.logic.creation import provable_creation_rules
from rulewright.logic.legality import holds, is_legal, taking_order
from rulewright.logic.statements import state
from rulewright.logic.theory import Theory
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of, number_of, times_taken
from rulewright.proofs.advancing import Advance, fewest_additions, keeping
from rulewright.proofs.clashes import minimal_clash
from rulewright.proofs.founded import starters_of
from rulewright.proofs.judging import has_absent
from rulewright.proofs.proof import Proof
from rulewright.proofs.questions import NoCharacter, Question
from rulewright.proofs.search import find_character
from rulewright.proofs.solver import Solver
from rulewright.proofs.written_characters import as_character, as_listed

_MOST_TO_MINIMISE = 60
_MOST_MISSES = 100  # in a row. Each try reads the whole character, so trying thousands would take quadratic time.


@frozen()
class Taking:
    id: str
    number: int  # which taking of an option, or which step of a rating
    is_step: bool
    giver: str | None
    is_picked: bool
    is_had: bool = False  # a pick of a taking that the character has already


@frozen()
class Answer:
    id: str  # of a family, the member that answers best
    verdict: Literal["obtainable", "present", "left out", "impossible", "undecided"]
    links: list[Label] = field(default_factory=list)
    ratings: dict[str, int] = field(default_factory=dict)
    steps: list[Taking] = field(default_factory=list)
    character: str | None = None  # if it is about one; then ratings and steps are what that has to add
    is_for_new: bool = False
    unasked: list[str] = field(default_factory=list)  # the creation rules that could not be held to


def why(ids: Sequence[str], proof: Proof) -> Answer:
    """`ids` are one entry, or a family's members, of which any will do."""
    theory = proof.last.theory
    id = next((id for id in ids if id in theory.wanted and proof.is_obtainable(id)), ids[0])
    if id in proof.first.view.left_out:
        return Answer(id, "left out", proof.links(id))
    if id in proof.survivors.left_out or id in proof.last.verdicts.impossible:
        ends_outside = any(cause not in proof.first.view.entries for cause, _ in proof.view.chain(id))
        return Answer(id, "left out" if id not in proof.failures or ends_outside else "impossible", proof.links(id))
    if id not in theory.wanted:
        return Answer(id, "present")
    return _example([id], theory, proof)


def why_new(ids: Sequence[str], proof: Proof) -> Answer:
    """Holds the example to the creation rules as well."""
    open_ids = _to_be_had(ids, proof)
    if not open_ids:
        return replace(why(ids, proof), is_for_new=True)
    creation = provable_creation_rules(proof.last.view, Anyone())
    answer = _example(open_ids, proof.last.theory.with_rules(creation.parts), proof)
    return replace(answer, is_for_new=True, unasked=[rule.id for rule in creation.unprovable])


def why_for(ids: Sequence[str], entry: Entry, proof: Proof) -> Answer:
    """Returns only what the character has to add: ratings with their new values, and takings."""
    theory, effort, open_ids = proof.last.theory, proof.last.effort, _to_be_had(ids, proof)
    if not open_ids:
        return replace(why(ids, proof), character=entry.id)
    now, kept = as_character(entry, theory, effort), keeping(entry, theory)
    lacking = list(_not_in_view(entry, proof))
    if had := _first_had(open_ids, now, theory):
        return Answer(had, "obtainable", lacking, character=entry.id)
    if lacking:
        return Answer(open_ids[0], "impossible", lacking, character=entry.id)
    advance = fewest_additions(_having(open_ids, theory), as_listed(entry, theory), now, kept, effort)
    if isinstance(advance, NoCharacter):
        return replace(_none(open_ids[0], advance, kept, proof), character=entry.id)
    found, before = advance.character, _ratings(now, theory)
    raised = {rated: rating for rated, rating in _ratings(found, theory).items() if rating > before.get(rated, 0)}
    steps = list(_steps(advance, theory))
    losses = [_lapse(lapsed, entry, now, proof) for lapsed in advance.lapsed]
    return Answer(_first_had(open_ids, found, theory), "obtainable", losses, raised, steps, entry.id)


def _steps(advance: Advance, theory: Theory) -> Iterator[Taking]:
    """New takings are numbered on from those that the character keeps."""
    found, new = advance.character, advance.added - advance.reused
    counts = times_taken(one for one in found.options if one not in new)
    for one in filter(advance.added.__contains__, _order(found, theory)):
        id = entry_of(one)
        counts[id] += one in new
        step = _taking(one, found, theory, id in advance.starters)
        yield replace(step, number=counts[id], is_had=one not in new)


def _to_be_had(ids: Sequence[str], proof: Proof) -> list[str]:
    """Returns the options that somebody can take, and the rated entries, even those that require nothing."""
    theory, wanted = proof.last.theory, set(proof.last.theory.wanted)
    return [id for id in ids if (proof.is_obtainable(id) if id in wanted else id in theory.ratings)]


def _having(ids: Sequence[str], theory: Theory) -> Logic:
    """Returns that one of them is had."""
    return logic.any_of(
        Has(id) if id in theory.requires else logic.at_least(Rating(id, *theory.ratings[id]), 1) for id in ids
    )


def _lapse(id: str, character: Entry, now: Character, proof: Proof) -> Label:
    grants = proof.last.theory.granted_by[id]
    term = next((grant.term for grant in grants if holds(grant.way_in, now)), None)
    return Label((term or character).span, f"{character.name} is then no longer granted {proof.last.view.name(id)}")


def _first_had(ids: Sequence[str], character: Character, theory: Theory) -> str:
    """Returns "" if it has none of them."""
    ratings = _ratings(character, theory)
    return next(
        (id for id in ids if (ratings.get(id, 0) >= 1 if id in theory.ratings else id in character.options)), ""
    )


def _not_in_view(character: Entry, proof: Proof) -> Iterator[Label]:
    """Yields each thing that it has and the view lacks, and then why. No addition makes such a character legal."""
    view = proof.last.view
    absent = {named.id: named for key, named in character.anchors if key != "setting" and named.id in view.left_out}
    for id, named in absent.items():
        yield Label(named.span, f"{character.name} {has_absent(character, id, view)}")
        yield from proof.links(id)


def _example(ids: Sequence[str], theory: Theory, proof: Proof) -> Answer:
    found = find_character(_having(ids, theory), theory, proof.last.effort)
    if not isinstance(found, Character):
        return _none(ids[0], found, theory, proof)
    id = _first_had(ids, found, theory)
    found = _leanest(found, id, theory, proof)
    starters = starters_of(found, {}, theory)
    steps = [_taking(one, found, theory, entry_of(one) in starters) for one in _order(found, theory)]
    return Answer(id, "obtainable", [], _ratings(found, theory), steps)


def _none(id: str, why_not: NoCharacter, theory: Theory, proof: Proof) -> Answer:
    if why_not is NoCharacter.UNDECIDED:
        return Answer(id, "undecided")
    clash = minimal_clash(_having([id], theory), theory, proof.last.effort)
    return Answer(id, "impossible", list(state(clash, proof.last.view)))


def _order(character: Character, theory: Theory) -> list[str]:
    wanted = set(theory.wanted)
    return [taking for taking in taking_order(character, theory) if entry_of(taking) in wanted]


def _leanest(some: Character, id: str, theory: Theory, proof: Proof) -> Character:
    question = Question([_having([id], theory)], theory)
    is_small = len(some.options) <= _MOST_TO_MINIMISE
    lean = Solver(question, proof.last.effort).leanest(_costs(question, proof)) if is_small else None
    return lean if lean and len(lean.options) <= len(some.options) else _trimmed(some, id, theory)


def _trimmed(character: Character, kept: str, theory: Theory) -> Character:
    """Returns the character without what it can spare. It is for where the leanest is too slow to find."""
    misses = 0
    for spare in reversed([option for option in character.options if option != kept]):
        fewer = replace(character, options={option: None for option in character.options if option != spare})
        if is_legal(fewer, theory):
            character, misses = fewer, 0
        elif misses == _MOST_MISSES:
            break
        else:
            misses += 1
    return character


def _costs(question: Question, proof: Proof) -> dict[str, tuple[int, int]]:
    """Options that every setting has are preferred, and then those written first."""
    written = [taking for taking in question.theory.requires if taking in question.options]
    entries = [proof.last.view.entries[entry_of(taking)] for taking in written]
    return {written[rank]: (bool(entry.levels or entry.is_for_settings), rank) for rank, entry in enumerate(entries)}


def _ratings(character: Character, theory: Theory) -> dict[str, int]:
    """Returns every rating but those at 0."""
    found = {}
    for id, (lowest, _) in theory.ratings.items():
        rating = character.ratings.get(id, lowest)
        if rating or lowest:
            found[id] = rating
    return found


def _taking(one: str, character: Character, theory: Theory, is_starter: bool) -> Taking:
    id = entry_of(one)
    grants = theory.granted_by.get(id, ()) if one in character.granted and not is_starter else ()
    givers = [entry_of(character.picks[one][0])] if one in character.picks else []
    givers += [grant.owner for grant in grants if holds(grant.way_in, character)]
    return Taking(id, number_of(one), id in theory.ratings, next(iter(givers), None), one in character.picks)
