"""Works a view's options and rules out into a theory."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.memo import Memo
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.arithmetic import refuse_unwieldy
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import STEP, Evaluator
from rulewright.formulas.logic import Has, Logic, Rating
from rulewright.formulas.subjects import Anyone, steps_of
from rulewright.formulas.values import Variables, amount
from rulewright.logic.theory import Exclusion, Grant, Offer, Requirement, RulePart, Rules, Theory
from rulewright.model.builtin import RULE
from rulewright.model.entries import Entry, Statement
from rulewright.model.relations import EXCLUDES, MAY_NOT_COMBINE, partners
from rulewright.model.takings import number_of, takings
from rulewright.model.terms import Guarded, Picks, Reference, Term
from rulewright.model.walking import conjuncts, is_unknown, target

Gift = TypeVar("Gift", Grant, Offer)
_DEMANDING = frozenset(("requires", "grants"))


class _Demands(NamedTuple):
    """What some entries add to a theory."""

    requires: dict[str, tuple[Requirement, ...]]
    several: dict[str, tuple[str, ...]]
    parts: list[RulePart]
    wanted: list[str]
    givers: list[Entry]
    faults: list[Diagnostic]


def make_theory(catalogue: Catalogue, is_setting: bool, lost: Set[str], memo: Memo) -> Outcome[Theory]:
    """`lost` is what the view has lost since it was first proved."""
    excludes = memo.call(_exclusions, catalogue.statements(EXCLUDES))
    uncombinable = {id for one in catalogue.statements(MAY_NOT_COMBINE) for id in (one.owner, one.other)}
    idle = catalogue.ratings.keys() - excludes.keys() - uncombinable
    takeable = [one for one in catalogue.takeable if one.id not in idle or not _DEMANDING.isdisjoint(one.fields)]
    requires: dict[str, tuple[Requirement, ...]] = {}
    several: dict[str, tuple[str, ...]] = {}
    gifts: list[Grant | Offer] = []
    parts: list[RulePart] = []
    wanted: list[str] = []
    faults: list[Diagnostic] = []
    for _, together in groupby(takeable, attrgetter("span.source")):
        own = memo.read(_demands_of, catalogue, tuple(together), memo)
        requires |= own.requires
        several |= own.several
        parts += own.parts
        wanted += own.wanted
        faults += own.faults
        for giver in own.givers:
            given, found = memo.read(_gifts, catalogue, giver, lost if Picks in giver.sorts else frozenset())
            gifts += given
            faults += found
    for rule in binding_rules(catalogue, is_setting, at_creation=False):
        each, found = subjects(catalogue, rule)
        faults += found
        for subject in each:
            bound, found = memo.read(_rule_for_anyone, catalogue, rule, subject)
            parts += bound
            faults += found
    grants, offers = [one for one in gifts if isinstance(one, Grant)], [one for one in gifts if isinstance(one, Offer)]
    theory = Theory(
        ratings=catalogue.ratings,
        requires=requires,
        excludes=excludes,
        uncombinable=uncombinable,
        grants=_grouped(grants, lambda grant: [grant.owner]),
        granted_by=_grouped(grants, lambda grant: [grant.other]),
        rules=memo.call(Rules, tuple(parts)),
        memo=memo,
        wanted=wanted,
        takings=several,
        offers=_grouped(offers, lambda offer: [offer.owner]),
        offered_by=_grouped(offers, lambda offer: offer.candidates),
    )
    return Outcome(theory, faults)


def _demands_of(catalogue: Catalogue, entries: Sequence[Entry], memo: Memo) -> _Demands:
    """A file's entries are asked for together, since most files are the same in most views."""
    found = _Demands({}, {}, [], [], [], [])
    for entry in entries:
        id, kind, has_requires = entry.id, catalogue.kind(entry.kind), "requires" in entry.fields
        found.requires[id] = ()
        if has_requires or kind.role != "rated":
            found.wanted.append(id)
        if kind.role == "rated":
            found.parts.append(memo.call(_held_by_rating, id, kind.rating, has_requires))
        if has_requires or "times" in entry.fields:
            own, faults = memo.read(_takings_as_written, catalogue, entry)
            found.requires.update(own)
            found.faults.extend(faults)
            if len(own) > 1 or id not in own:
                found.several[id] = tuple({id: (), **own})
        if "grants" in entry.fields:
            found.givers.append(entry)
    return found


def _grouped(gifts: Iterable[Gift], keys: Callable[[Gift], Iterable[str]]) -> dict[str, list[Gift]]:
    found: dict[str, list[Gift]] = defaultdict(list)
    for gift in gifts:
        for key in keys(gift):
            found[key].append(gift)
    return dict(found)


def _held_by_rating(id: str, bounds: tuple[int, int], is_stepped: bool) -> RulePart:
    """Returns the tie between a rating and the options that stand for having the entry and for its steps."""
    rating = Rating(id, *bounds)
    is_had = logic.compare("=", Has(id), logic.at_least(rating, 1))
    steps = logic.compare("=", rating, Anyone().rating(id, bounds, True, None)) if is_stepped else True
    return RulePart(id, None, logic.all_of([is_had, steps]))


def binding_rules(catalogue: Catalogue, is_setting: bool, at_creation: bool) -> list[Entry]:
    rules = [
        rule for rule in catalogue.each(RULE) if "holds" in rule.fields and rule.flag("at_creation") == at_creation
    ]
    return [rule for rule in rules if is_setting or not rule.is_for_settings]


def subjects(catalogue: Catalogue, entry: Entry) -> Outcome[list[str | None]]:
    """Returns each entry that a rule or a check is for, or one None if it has no `for each`."""
    if "for_each" not in entry.fields:
        return Outcome([None])
    try:
        return Outcome([*Evaluator(catalogue).selected(entry.items("for_each"))])
    except MistakeError as error:
        return Outcome([], error.diagnostics)


def variables_for(subject: str | None) -> Variables:
    return {"it": subject} if subject else {}


def ground(
    conditions: Iterable[Term], owner: Entry, evaluator: Evaluator, variables: Variables
) -> Outcome[list[tuple[Term, Logic]]]:
    """Returns each condition with its logic, but for those in which a mistake stands in the way."""
    grounded = []
    faults: list[Diagnostic] = []
    for term in conditions:
        if not owner.is_sound and is_unknown(term):
            continue
        try:
            found = amount(evaluator.evaluate(term, variables))
            refuse_unwieldy(found, term.span)
            grounded.append((term, found))
        except MistakeError as error:
            faults += [replace(fault, entry=owner.id) for fault in error.diagnostics]
    return Outcome(grounded, faults)


def _takings_as_written(catalogue: Catalogue, entry: Entry) -> Outcome[dict[str, tuple[Requirement, ...]]]:
    return takings_with_requirements(catalogue, entry, entry.fields.get("requires"))


def takings_with_requirements(
    catalogue: Catalogue, entry: Entry, condition: Term | None
) -> Outcome[dict[str, tuple[Requirement, ...]]]:
    """Returns each taking or step with what it must meet. Those that must meet the same share their requirements."""
    id, kind = entry.id, catalogue.kind(entry.kind)
    each = steps_of(id, kind.rating) if kind.role == "rated" else takings(id, 1, entry.times)
    evaluator = Evaluator(catalogue, Anyone(), shares=True)
    shared: dict[tuple[Span, Logic], Requirement] = {}
    requires: dict[str, tuple[Requirement, ...]] = {}
    faults: list[Diagnostic] = []
    parts: list[Requirement] = []
    for at, one in enumerate(each):
        if condition and (at == 0 or kind.role == "rated"):
            variables: Variables = {"it": id, STEP: number_of(one)} if kind.role == "rated" else {}
            grounded, found = ground(conjuncts(condition), entry, evaluator, variables)
            parts = [Requirement(id, met, term) for term, met in grounded]
            parts = (
                [shared.setdefault((part.term.span, part.logic), part) for part in parts if part.term]
                if len(each) > 1
                else parts
            )
            faults += found
        before = each[at - 1] if at else id
        follows = [Requirement(id, Has(before, entry.span), is_never_waived=True)] if one != id else []
        requires[one] = (*follows, *parts)
    return Outcome(requires, faults)


def rule_parts(rule: Entry, subject: str | None, evaluator: Evaluator) -> Outcome[list[RulePart]]:
    """Returns the parts that can fail, up to the first that must: that may be there to guard the rest."""
    parts: list[RulePart] = []
    faults: list[Diagnostic] = []
    for condition in conjuncts(rule.fields["holds"]):
        grounded, found = ground([condition], rule, evaluator, variables_for(subject))
        parts += [RulePart(rule.id, subject, one, term) for term, one in grounded if one != 1]
        faults += found
        if parts and not parts[-1].logic:
            break
    return Outcome(parts, faults)


def _rule_for_anyone(catalogue: Catalogue, rule: Entry, subject: str | None) -> Outcome[list[RulePart]]:
    return rule_parts(rule, subject, Evaluator(catalogue, Anyone()))


def _gifts(catalogue: Catalogue, giver: Entry, lost: Set[str]) -> Outcome[list[Grant | Offer]]:
    gifts: list[Grant | Offer] = []
    faults: list[Diagnostic] = []
    for place, item in enumerate(giver.items("grants")):
        given = target(item)
        if not isinstance(given, Picks) and not (isinstance(given, Reference) and catalogue.holds(given.id)):
            continue
        condition: Logic = True
        if isinstance(item, Guarded):
            grounded, found = ground([item.guard], giver, Evaluator(catalogue, Anyone()), {"it": giver.id})
            condition = next((one for _, one in grounded), logic.Unsure())
            faults += found
        if isinstance(given, Picks):
            candidates = dict.fromkeys(filter(catalogue.holds, given.candidates))
            gone = len(lost & set(given.candidates)) if lost else 0
            keys = [(one, place) for one in takings(giver.id, 1, giver.times)]
            gifts += [Offer(key, given.count, candidates, gone, condition, item) for key in keys]
        elif isinstance(given, Reference):
            gifts.append(Grant(giver.id, given.id, condition, item, catalogue.entry(given.id).times == 1))
    return Outcome(gifts, faults)


def _exclusions(stated: Sequence[Statement]) -> dict[str, dict[str, Exclusion]]:
    demands = {one: Exclusion(one.owner, one.other, one.item) for one in stated}
    return {id: {other: demands[one] for other, one in foes.items()} for id, foes in partners(stated).items()}
