"""The rules that bind only a new character."""

from dataclasses import dataclass

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Subject
from rulewright.logic.grounding import binding_rules, rule_parts, subjects
from rulewright.logic.theory import RulePart
from rulewright.model.entries import Entry
from rulewright.views.view import View


@dataclass(frozen=True)
class CreationRules:
    parts: list[RulePart]
    unprovable: list[Entry]


def creation_parts(view: View, evaluator: Evaluator, rules: list[Entry] | None = None) -> Outcome[list[RulePart]]:
    """Returns the parts that the evaluator's subject can break. For one who is wholly known, those are broken."""
    parts: list[RulePart] = []
    mistakes: list[Diagnostic] = []
    for rule in binding_rules(view.catalogue, bool(view.lineage), at_creation=True) if rules is None else rules:
        each, found = subjects(rule, view.catalogue)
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
        parts, mistakes = creation_parts(view, evaluator, [rule])
        if mistakes:
            found.unprovable.append(rule)
        else:
            found.parts.extend(parts)
    return found
