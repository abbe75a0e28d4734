"""Works a view's options and rules out into a theory."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.memo import Memo
from rulewright.formulas import logic
from rulewright.formulas.arithmetic import refuse_unwieldy
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.logic import Logic
from rulewright.formulas.subjects import Anyone
from rulewright.formulas.values import Variables, amount
from rulewright.logic.theory import Exclusion, Grant, Requirement, RulePart, Rules, Theory
from rulewright.model.builtin import RULE
from rulewright.model.entries import Entry
from rulewright.model.relations import EXCLUDES, partners, statements
from rulewright.model.terms import Guarded, Term
from rulewright.model.walking import conjuncts, is_unknown, target_id


def make_theory(catalogue: Catalogue, is_setting: bool, memo: Memo) -> Outcome[Theory]:
    faults: list[Diagnostic] = []
    requires: dict[str, tuple[Requirement, ...]] = {}
    grants: dict[str, list[Grant]] = {}
    granted_by: dict[str, list[Grant]] = defaultdict(list)
    for option in catalogue.options:
        requires[option.id] = ()
        if "requires" in option.fields:
            requires[option.id], found = memo.read(_requirements, catalogue, option)
            faults += found
        if "grants" in option.fields:
            grants[option.id], found = memo.read(_grants, catalogue, option)
            faults += found
            for grant in grants[option.id]:
                granted_by[grant.other].append(grant)
    parts: list[RulePart] = []
    for rule in binding_rules(catalogue, is_setting, at_creation=False):
        each, found = subjects(rule, catalogue)
        faults += found
        for subject in each:
            own, found = memo.read(_rule_for_anyone, catalogue, rule, subject)
            parts += own
            faults += found
    excludes = _exclusions(catalogue)
    return Outcome(Theory(catalogue.ratings, requires, excludes, grants, dict(granted_by), Rules(parts), memo), faults)


def binding_rules(catalogue: Catalogue, is_setting: bool, at_creation: bool) -> list[Entry]:
    rules = [
        rule for rule in catalogue.each(RULE) if "holds" in rule.fields and rule.flag("at_creation") == at_creation
    ]
    return [rule for rule in rules if is_setting or not rule.is_for_settings]


def subjects(entry: Entry, catalogue: Catalogue) -> Outcome[list[str | None]]:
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
    conditions: Iterable[Term], owner: Entry, evaluator: Evaluator, subject: str | None = None
) -> Outcome[list[tuple[Term, Logic]]]:
    """Returns each condition with its logic, but for those in which a mistake stands in the way."""
    grounded = []
    faults: list[Diagnostic] = []
    for term in conditions:
        if not owner.is_sound and is_unknown(term):
            continue
        try:
            found = amount(evaluator.evaluate(term, variables_for(subject)))
            refuse_unwieldy(found, term.span)
            grounded.append((term, found))
        except MistakeError as error:
            faults += [replace(fault, entry=owner.id) for fault in error.diagnostics]
    return Outcome(grounded, faults)


def requirements(condition: Term, option: Entry, catalogue: Catalogue) -> Outcome[tuple[Requirement, ...]]:
    grounded, faults = ground(conjuncts(condition), option, Evaluator(catalogue, Anyone()))
    return Outcome(tuple(Requirement(option.id, found, term) for term, found in grounded), faults)


def rule_parts(rule: Entry, subject: str | None, evaluator: Evaluator) -> Outcome[list[RulePart]]:
    """Returns the parts that can fail, up to the first that must: that may be there to guard the rest."""
    parts: list[RulePart] = []
    faults: list[Diagnostic] = []
    for condition in conjuncts(rule.fields["holds"]):
        grounded, found = ground([condition], rule, evaluator, subject)
        parts += [RulePart(rule.id, subject, one, term) for term, one in grounded if one != 1]
        faults += found
        if parts and not parts[-1].logic:
            break
    return Outcome(parts, faults)


def _requirements(catalogue: Catalogue, option: Entry) -> Outcome[tuple[Requirement, ...]]:
    return requirements(option.fields["requires"], option, catalogue)


def _rule_for_anyone(catalogue: Catalogue, rule: Entry, subject: str | None) -> Outcome[list[RulePart]]:
    return rule_parts(rule, subject, Evaluator(catalogue, Anyone()))


def _grants(catalogue: Catalogue, option: Entry) -> Outcome[list[Grant]]:
    grants = []
    faults: list[Diagnostic] = []
    for item in option.items("grants"):
        other = target_id(item)
        if not other or not catalogue.holds(other):
            continue
        condition: Logic = True
        if isinstance(item, Guarded):
            grounded, found = ground([item.guard], option, Evaluator(catalogue, Anyone()))
            condition = next((one for _, one in grounded), logic.Unsure())
            faults += found
        grants.append(Grant(option.id, other, condition, item))
    return Outcome(grants, faults)


def _exclusions(catalogue: Catalogue) -> dict[str, dict[str, Exclusion]]:
    stated = statements(catalogue.options, EXCLUDES)
    demands = {one: Exclusion(one.owner, one.other, one.item) for one in stated}
    return {id: {other: demands[one] for other, one in foes.items()} for id, foes in partners(stated).items()}
