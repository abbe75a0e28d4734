"""A view's rules for the builder: what must hold, what to say when it does not, and the numbers to show as meters."""

from collections.abc import Iterable, Iterator, Mapping

from rulewright.base.frozen import frozen
from rulewright.bundle.builder.figures import Figure, FigureTable, Later, is_numeric
from rulewright.bundle.builder.figuring import Figuring
from rulewright.bundle.builder.selections import Known
from rulewright.bundle.builder.units import name_of, unit_of
from rulewright.bundle.entries import in_shown_words
from rulewright.logic.grounding import binding_rules, subjects, variables_for
from rulewright.model.bundle.builder import Meter, Rule
from rulewright.model.entries import Entry
from rulewright.model.terms import And, Compare, If, Or, Sign, Term
from rulewright.model.walking import conjuncts

RuleKey = tuple[str, str | None]  # a rule, and one entry of its `for each`
_TURNED: Mapping[Sign, Sign] = {"=": "=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


@frozen()
class RuleGrounder:
    figuring: Figuring
    figure_table: FigureTable

    def rules(self, lasting: Iterable[RuleKey], is_setting: bool) -> Iterator[Rule]:
        """Leaves out those that nobody can break. The lasting ones come without their parts, which are logic."""
        catalogue = self.figuring.catalogue
        for id, subject in lasting:
            yield self._rule(catalogue.entry(id), subject, [], at_creation=False)
        for rule in binding_rules(catalogue, is_setting, at_creation=True):
            each, mistakes = subjects(catalogue, rule)
            for mistake in mistakes[:1]:
                failure = self.figure_table.number(self.figuring.figures.failure(mistake.message))
                yield Rule(rule.id, None, True, [failure], (), ())
            for subject in each:
                found = [self.figuring.figure(term, variables_for(subject)) for term in conjuncts(rule.fields["holds"])]
                if parts := [self.figure_table.number(one) for one in found if one is not True]:
                    yield self._rule(rule, subject, parts, at_creation=True)

    def _rule(self, rule: Entry, subject: str | None, parts: list[int], at_creation: bool) -> Rule:
        variables = variables_for(subject)
        message = [self.figure_table.number(self.figuring.figure(part, variables)) for part in rule.items("message")]
        meters = list(self._meters(rule.fields["holds"], True, subject, variables))
        return Rule(rule.id, subject, at_creation, parts, message, meters)

    def _meters(self, term: Term, applies: Figure, subject: str | None, variables: Known) -> Iterator[Meter]:
        """Of alternatives, the first is taken as the rule, and the others as its exceptions."""
        figures, catalogue = self.figuring.figures, self.figuring.catalogue
        match term:
            case And() | Or():
                for part in term.parts if isinstance(term, And) else term.parts[:1]:
                    yield from self._meters(part, applies, subject, variables)
            case If():
                condition = self.figuring.figure(term.condition, variables)
                for branch, when in ((term.then, condition), (term.otherwise, figures.negation(condition))):
                    if branch and when:
                        yield from self._meters(branch, figures.all_of([applies, when]), subject, variables)
            case Compare() if term.sign in _TURNED:
                amount, target = (self.figuring.figure(side, variables) for side in (term.left, term.right))
                sign, measured, limit = term.sign, term.left, term.right
                if not isinstance(amount, Later):
                    amount, target, sign, measured, limit = target, amount, _TURNED[sign], limit, measured
                if isinstance(amount, Later) and is_numeric(amount) and is_numeric(target):
                    words = in_shown_words(measured, catalogue, subject)
                    number, unit = self.figure_table.number, unit_of(measured, limit, catalogue)
                    name = "" if unit else name_of(measured, catalogue)
                    yield Meter(number(applies), number(amount), number(target), sign, words, unit, name)
