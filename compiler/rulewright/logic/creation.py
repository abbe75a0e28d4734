"""The rules that bind only a new character."""

from collections.abc import Iterable

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.frozen import frozen
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Someone, Subject
from rulewright.logic.grounding import binding_rules, rule_parts, subjects
from rulewright.logic.theory import RulePart
from rulewright.model.entries import Entry
from rulewright.views.view import View


@frozen()
class CreationRules:
    parts: list[RulePart]
    unprovable: list[Entry]


def broken_at_creation(catalogue: Catalogue, is_setting: bool, someone: Someone) -> Outcome[list[RulePart]]:
    return creation_parts(binding_rules(catalogue, is_setting, at_creation=True), Evaluator(catalogue, someone))


def creation_parts(rules: Iterable[Entry], evaluator: Evaluator) -> Outcome[list[RulePart]]:
    """Returns the parts that the evaluator's subject can break. For one who is wholly known, those are broken."""
    parts: list[RulePart] = []
    mistakes: list[Diagnostic] = []
    for rule in rules:
        each, found = subjects(evaluator.catalogue, rule)
        mistakes += found
        for subject in each:
            own, found = rule_parts(rule, subject, evaluator)
            parts += own
            mistakes += found
    return Outcome(parts, mistakes)


def provable_creation_rules(view: View, subject: Subject) -> CreationRules:
    """A rule is taken whole or not at all."""
    evaluator = Evaluator(view.catalogue, subject)
    found = CreationRules([], [])
    for rule in binding_rules(view.catalogue, bool(view.lineage), at_creation=True):
        parts, mistakes = creation_parts([rule], evaluator)
        if mistakes:
            found.unprovable.append(rule)
        else:
            found.parts.extend(parts)
    return found
