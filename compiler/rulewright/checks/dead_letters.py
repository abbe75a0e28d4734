"""Requirements that nobody can ever use, in options that can be had all the same."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span
from rulewright.checks.blame import own_name_in_requires
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic
from rulewright.formulas.replacing import can_hold_without
from rulewright.logic.grounding import takings_with_requirements
from rulewright.logic.legality import holds, taking_order
from rulewright.logic.statements import stand_in, state
from rulewright.logic.theory import Requirement, Theory
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of
from rulewright.model.terms import And, Flag, Or, Term
from rulewright.proofs.clashes import minimal_clash
from rulewright.proofs.founded import granting_each_other, is_given
from rulewright.proofs.proof import Round
from rulewright.proofs.questions import NoCharacter
from rulewright.proofs.search import find_character


class _Way(NamedTuple):
    branch: Term
    condition: Term  # the whole `requires`, as it is for one who goes by this branch


@check(Needs.SETTINGS, ["only-granted", "unusable-branch"])
def dead_letters(evidence: Evidence) -> Iterator[Diagnostic]:
    """It is enough for `all`, or one setting, to have a use for it; and for a family, one member."""
    proved = evidence.everything.last
    usable: set[Span] = set()
    findings: dict[Span, Diagnostic] = {}
    for option in () if evidence.everything.is_deadlocked else _worth_asking(evidence):
        whole, *branches = _ways(option).values()
        may_be_chosen = _may_be_chosen(option.id, proved.theory)
        for way in [whole, *branches] if option.id in proved.theory.granted_by and may_be_chosen else branches:
            place = way.branch.span
            if place in usable or _needs_any_of(evidence.nowhere, option, way, proved):
                continue
            having = (proof.last for proof in evidence.proofs if proof.is_obtainable(option.id))
            if any(_can_be_chosen(option.id, place, one) for one in having):
                usable.add(place)
                continue
            findings.setdefault(place, _warning(option, way, proved))
            if way is whole:
                break
    return (found for place, found in findings.items() if place not in usable)


def _may_be_chosen(option: str, theory: Theory) -> bool:
    return all(part.binds_picks for part in theory.requires[option])


def _worth_asking(evidence: Evidence) -> Iterator[Entry]:
    theory = evidence.everything.last.theory
    for option in evidence.whole.catalogue.takeable:
        is_own = option.pack == evidence.pack.id or option.amendments
        is_open = "requires" in option.fields and not isinstance(option.fields["requires"], Flag)
        is_open = is_open and (option.id in theory.offered_by or _may_be_chosen(option.id, theory))
        if not is_own or not is_open or option.id in evidence.nowhere or option.has_mistake_in("requires"):
            continue
        if not own_name_in_requires(option, theory):
            yield option


def _ways(option: Entry) -> dict[Span, _Way]:
    """Returns the whole `requires`, and then each branch of each written `or`, by their places."""
    written = option.fields.get("requires")
    ways = [_Way(written, written), *_branches(written)] if written else []
    return {way.branch.span: way for way in ways}


def _branches(term: Term) -> Iterator[_Way]:
    if isinstance(term, Or) and term.is_written:
        for part in term.parts:
            yield _Way(part, part)
            yield from _branches(part)
    elif isinstance(term, And):
        for at, part in enumerate(term.parts):
            for branch, narrowed in _branches(part):
                yield _Way(branch, And(term.span, (*term.parts[:at], narrowed, *term.parts[at + 1 :])))


def _narrowed(option: str, way: _Way, proved: Round) -> tuple[Theory, Logic]:
    """Returns the theory in which the option has this way alone, and the goal of choosing it."""
    theory, view = proved.theory, proved.view
    narrowed = takings_with_requirements(view.catalogue, view.entries[option], way.condition).value
    if option in theory.takings or _may_start_its_own_grant(option, theory):
        return _one_more_narrowed(theory, narrowed)
    goal = logic.all_of([Has(option), _is_unwaived(option, theory)])
    return replace(theory, requires=ChainMap(narrowed, theory.requires)), goal  # type: ignore[arg-type]


def _is_unwaived(taking: str, theory: Theory) -> Logic:
    """A pick meets its requirements too."""
    return _may_start_its_own_grant(entry_of(taking), theory) or logic.negation(is_given(taking, theory))


def _may_start_its_own_grant(option: str, theory: Theory) -> bool:
    """Then it counts as granted even for one who comes to it by its requirements."""
    return option in theory.granted_by and option in theory.memo.call(granting_each_other, theory)


def _one_more_narrowed(theory: Theory, narrowed: Mapping[str, tuple[Requirement, ...]]) -> tuple[Theory, Logic]:
    """It is enough that one taking or step can go this way: a made-up option that meets it just before that one."""
    requires = dict(theory.requires)
    ways = []
    for taking, parts in narrowed.items():
        ready = stand_in(taking, "ready for")
        requires[ready] = tuple(part for part in parts if part.binds_picks)
        requires[taking] += (Requirement(taking, logic.any_of([Has(ready), logic.Not(Has(ready))])),)
        ways.append(logic.all_of([Has(taking), Has(ready), _is_unwaived(taking, theory)]))
    return replace(theory, requires=requires), logic.any_of(ways)


def _needs_any_of(reported: Collection[str], option: Entry, way: _Way, proved: Round) -> bool:
    narrowed = takings_with_requirements(proved.view.catalogue, option, way.condition).value if reported else {}
    parts = [part for own in narrowed.values() for part in own]
    return any(part.logic and not can_hold_without(part.logic, reported) for part in parts)


def _can_be_chosen(option: str, place: Span, proved: Round) -> bool:
    way = proved.theory.memo.call(_ways, proved.view.entries[option]).get(place)
    if way is None:
        return False
    theory, goal = _narrowed(option, way, proved)
    example = proved.verdicts.examples.get(option)
    if example and holds(goal, example) and len(taking_order(example, theory)) == len(example.options):
        return True
    return find_character(goal, theory, proved.effort, example) is not NoCharacter.IMPOSSIBLE


def _warning(option: Entry, way: _Way, proved: Round) -> Diagnostic:
    theory, goal = _narrowed(option.id, way, proved)
    links = state(minimal_clash(goal, theory, proved.effort), proved.view)
    related = tuple(link for link in links if link.span != way.branch.span)
    if way.branch is option.fields["requires"]:
        code, message = "only-granted", f"{option.name} can be granted, but nobody can choose it"
        help = "loosen its requirements; if it is meant only to be granted, write requires: no"
    else:
        code, message = "unusable-branch", f"nobody can take {option.name} by way of {proved.view.in_words(way.branch)}"
        help = 'remove this side of the "or", or loosen what rules it out'
    return Diagnostic(code, message, way.branch.span, help, related=related, severity="warning", entry=option.id)
