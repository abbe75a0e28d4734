"""What one view demands of a character, as a list of facts that can each be pointed at."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.source import Span
from rulewright.formulas import logic
from rulewright.formulas.arithmetic import refuse_unwieldy
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator, Variables
from rulewright.formulas.logic import Granted, Has, Logic, Rating
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, conjuncts, is_unknown, target
from rulewright.views.view import View

Form = Literal["requires", "excludes", "grants", "rule", "may not be combined with"]
# A requirement that uses none of these means the same in every view that holds the entries it names.
_VIEW_DEPENDENT = {Op.SELECT, Op.CALL, Op.FIELD, Op.MEMBER, Op.UNKNOWN}


_UNBOUNDED = {Op.SUM, Op.HIGHEST, Op.LOWEST, Op.MULTIPLY, Op.IF, Op.INDEX, Op.CALL}


@dataclass(frozen=True, eq=False, slots=True)
class Fact:
    """One part of a `requires`, one exclusion, one grant, or one part of a rule for one entry of its `for each`.

    `other` is what is excluded or granted, or the entry that a rule is for. A fact without a term goes without saying.
    """

    form: Form
    owner: str
    other: str | None
    logic: Logic
    term: Term | None


@dataclass(frozen=True, eq=False)
class Rules:
    facts: Sequence[Fact]
    watching: Mapping[str, list[int]]  # the facts that look at an option or a rating
    verdicts: dict[tuple[object, ...], bool] = field(default_factory=dict)
    broken_by_default: list[int] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Theory:
    view: View
    requires: MutableMapping[str, tuple[Fact, ...]]  # has every option, in written order
    excludes: MutableMapping[str, Mapping[str, Fact]]
    grants: Mapping[str, list[Fact]]
    granted_by: Mapping[str, list[Fact]]
    rules: Rules
    evaluator: Evaluator

    def way_in(self, option: str) -> Logic:
        """What must have been taken before an option: what it requires, or something that grants it."""
        facts = self.requires[option]
        chosen = facts[0].logic if len(facts) == 1 else logic.all_of(fact.logic for fact in facts)
        grants = self.granted_by.get(option)
        return logic.any_of([chosen, *map(firing, grants)]) if grants else chosen

    def editable(self) -> "Theory":
        return replace(self, requires=dict(self.requires), excludes=dict(self.excludes))


def firing(grant: Fact) -> Logic:
    return logic.all_of([Has(grant.owner), grant.logic])


class Anyone:
    """A character about whom nothing is known."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.grantable = {
            id for entry in catalogue.entries.values() if "grants" in entry.fields for id in entry.values("grants")
        }

    def has(self, id: str, named_at: Span | None) -> Logic:
        kind = self.catalogue.kind_of(id)
        if kind.role == "rated":
            return logic.at_least(Rating(id, *kind.rating), 1)
        return Has(id, named_at) if kind.role == "option" else True

    def chose(self, id: str, span: Span) -> Logic:
        return logic.Not(Granted(id)) if id in self.grantable else True

    def rating(self, id: str, span: Span) -> Logic:
        return Rating(id, *self.catalogue.kind_of(id).rating)


def make_theory(view: View, known: dict[Entry, tuple[Fact, ...]], report: list[Diagnostic]) -> Theory:
    """`known` carries requirements from one view of a world to the next."""
    catalogue, entries = view.catalogue, view.entries
    evaluator = Evaluator(catalogue, Anyone(catalogue))
    requires: dict[str, tuple[Fact, ...]] = {}
    excludes: dict[str, dict[str, Fact]] = defaultdict(dict)
    grants: dict[str, list[Fact]] = defaultdict(list)
    granted_by: dict[str, list[Fact]] = defaultdict(list)
    option_kinds = {name for name, kind in catalogue.kinds.items() if kind.role == "option"}
    for id, entry in entries.items():
        if entry.kind not in option_kinds:
            continue
        fields = entry.fields
        requires[id] = _requirements(entry, evaluator, known, report) if "requires" in fields else ()
        for item in fields["excludes"].parts if "excludes" in fields else ():
            if item.value in entries and item.value not in excludes[id]:
                excludes[id][item.value] = excludes[item.value][id] = Fact("excludes", id, item.value, True, item)
        for item in fields["grants"].parts if "grants" in fields else ():
            if (granted := target(item).value) in entries:
                condition = ground(item.parts[1], entry, evaluator, {}, report) if item.parts else True
                fact = Fact("grants", id, granted, logic.Unsure() if condition is None else condition, item)
                grants[id].append(fact)
                granted_by[granted].append(fact)
    rules = [
        fact
        for rule in binding_rules(view)
        if not rule.value("at_creation")
        for fact in _rule_facts(rule, evaluator, report)
    ]
    return Theory(view, requires, dict(excludes), dict(grants), dict(granted_by), _watch(rules), evaluator)


def with_rule(theory: Theory, owner: str, condition: Logic) -> Theory:
    return replace(theory, rules=_watch([Fact("rule", owner, None, condition, None), *theory.rules.facts]))


def binding_rules(view: View) -> list[Entry]:
    return [
        rule
        for rule in view.catalogue.each("rule")
        if "holds" in rule.fields and (view.filter.setting or not is_for_settings(rule))
    ]


def is_for_settings(entry: Entry) -> bool:
    return bool(entry.items("settings") or entry.value("optional"))


def subjects(entry: Entry, catalogue: Catalogue, report: list[Diagnostic]) -> list[Variables]:
    """The variables for each time that a rule or a check applies."""
    if "for_each" not in entry.fields:
        return [{}]
    try:
        return [{"it": id} for id in Evaluator(catalogue).selected(entry.items("for_each"))]
    except MistakeError as error:
        report += error.diagnostics
        return []


def ground(
    term: Term, owner: Entry, evaluator: Evaluator, variables: Variables, report: list[Diagnostic]
) -> Logic | None:
    """None if a mistake stands in the way."""
    try:
        if Op.UNKNOWN in owner.ops and is_unknown(term):
            return None
        found: Logic = evaluator.evaluate(term, variables) or False
        if not _UNBOUNDED.isdisjoint(owner.ops):
            refuse_unwieldy(found, term.span)
        return found
    except MistakeError as error:
        report += (replace(found, entry=owner.id) for found in error.diagnostics)
        return None


def _requirements(
    entry: Entry, evaluator: Evaluator, known: dict[Entry, tuple[Fact, ...]], report: list[Diagnostic]
) -> tuple[Fact, ...]:
    is_whole = evaluator.entries.keys() >= entry.required
    if is_whole and entry in known:
        return known[entry]
    parts = ((part, ground(part, entry, evaluator, {}, report)) for part in conjuncts(entry.fields["requires"]))
    facts = tuple(Fact("requires", entry.id, None, found, part) for part, found in parts if found is not None)
    if is_whole and _VIEW_DEPENDENT.isdisjoint(entry.ops):
        known[entry] = facts
    return facts


def _rule_facts(rule: Entry, evaluator: Evaluator, report: list[Diagnostic]) -> Iterator[Fact]:
    for variables in subjects(rule, evaluator.catalogue, report):
        for part in conjuncts(rule.fields["holds"]):
            found = ground(part, rule, evaluator, variables, report)
            if found is not None and found != 1:
                yield Fact("rule", rule.id, variables.get("it"), found, part)


def _watch(facts: list[Fact]) -> Rules:
    watching: dict[str, list[int]] = defaultdict(list)
    for number, fact in enumerate(facts):
        rated = [leaf.entry for leaf, _ in logic.leaves(fact.logic) if isinstance(leaf, Rating)]
        for id in {*rated, *logic.options_in(fact.logic)}:
            watching[id].append(number)
    return Rules(facts, dict(watching))
