"""Works an expression out as far as it can be without the character. It mirrors formulas/evaluate.py, sort by sort."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar, assert_never, get_args

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.source import Span
from rulewright.bundle.builder import operations
from rulewright.bundle.builder.figures import Case, Figure, Figures, Later, Sort, identities
from rulewright.bundle.builder.operations import are_known
from rulewright.bundle.builder.selections import Known, Selections
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.comparing import is_same_text
from rulewright.formulas.evaluate import Evaluator, average, bind
from rulewright.formulas.values import Value
from rulewright.model import terms
from rulewright.model.builtin import TABLE
from rulewright.model.entries import Entry
from rulewright.model.terms import Term
from rulewright.model.types import DecimalType, NumberType

_Tally = TypeVar("_Tally", terms.Count, terms.Aggregate, terms.Distinct)


class Figuring:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.evaluator = Evaluator(catalogue)
        self.figures = Figures()
        self.selections = Selections(self.evaluator, self.figures, self._figure)
        self._results: dict[Hashable, Figure] = {}  # of each call and tally so far
        self._tallies: dict[Term, Term] = {}
        # By a tally's id, since hashing it takes as long as working it out. It is held, so that no other gets that id.
        self._first_like: dict[int, tuple[Term, Term]] = {}
        self._steps = 0
        self.fields_read: set[str] = set()
        self.balances: list[tuple[str, str, Figure]] = []  # each with its formula and subject

    def figure(self, term: Term, variables: Known) -> Figure:
        self._steps = 0
        try:
            return self._figure(term, variables)
        except (RecursionError, OverflowError):
            return self.figures.failure("it is too large to work out in a page")

    def _figure(self, term: Term, variables: Known) -> Figure:
        if type(term) is terms.Variable:
            return variables[term.name]
        self._steps += 1
        if self._steps > limits.LOGIC_SIZE:
            raise OverflowError
        try:
            return _BY_CLASS[type(term)](self, term, variables)
        except MistakeError as error:
            return self.figures.mistaken(error)

    def _data(self, term: terms.Data, _: Known) -> Figure:
        return term.value if type(term) is terms.Number else self.evaluator.evaluate(term)

    def _once(self, work: Callable[[_Tally, Known], Figure], term: _Tally, variables: Known) -> Figure:
        """A rule's tallies are asked for again by its meters and its message."""
        if id(term) not in self._first_like:
            self._first_like[id(term)] = term, self._tallies.setdefault(term, term)
        _, first = self._first_like[id(term)]
        key = id(first), tuple(variables), identities(tuple(variables.values()))
        if key not in self._results:
            self._results[key] = work(term, variables)
        return self._results[key]

    def _each(self, work: Callable[..., Figure], variables: Known, *parts: Term) -> Figure:
        return self.figures.in_each_case(work, *self._figures(variables, *parts))

    def _condition(self, term: terms.Condition, variables: Known) -> Figure:
        figures = self.figures
        match term:
            case terms.Having():
                return self._each(self._has, variables, term.entry)
            case terms.Compare():
                left, right = self._figure(term.left, variables), self._figure(term.right, variables)
                return operations.compare(figures, term.sign, left, right)
            case terms.Choosing():
                return True
            case terms.And():
                return figures.all_of(self._figure(part, variables) for part in term.parts)
            case terms.Or():
                return figures.any_of(self._figure(part, variables) for part in term.parts)
            case terms.Negation():
                return figures.negation(self._figure(term.part, variables))
            case terms.SameText():
                return self._each(is_same_text, variables, term.left, term.right)
            case terms.Contains():
                contains = partial(operations.contains, figures, term.is_text)
                return self._each(contains, variables, term.collection, term.item)
            case _:
                assert_never(term)

    def _calculation(self, term: terms.Calculation, variables: Known) -> Figure:
        of, worked = partial(self._figures, variables), self._worked
        match term:
            case terms.RatingOf():
                return self._each(self._rating, variables, term.entry)
            case terms.Count():
                return self._once(self.selections.count, term, variables)
            case terms.Add():
                return worked("add", of(*term.parts), lambda *parts: arithmetic.add(parts, term.span))
            case terms.Minus():
                return worked("minus", of(term.part), arithmetic.negate)
            case terms.Multiply():
                return worked("multiply", of(term.left, term.right), partial(arithmetic.multiply, span=term.span))
            case terms.Ratio():
                return self._quotient(term, variables)
            case terms.Divide() | terms.Round():
                parts = of(term.part) if isinstance(term, terms.Round) else [self._quotient(term, variables)]
                rounded = partial(arithmetic.rounded, rounding=term.rounding, span=term.span)
                return worked("round", parts, rounded, term.rounding)
            case terms.Average():
                return self._each(average, variables, term.dice)
            case terms.MinMax():
                extreme = partial(logic.extreme, logic.Least if term.which == "min" else logic.Most)
                return worked("best", of(*term.parts), lambda *parts: arithmetic.best(parts, extreme), term.which)
            case terms.Aggregate():
                return self._once(self.selections.aggregate, term, variables)
            case terms.Distinct():
                return self._once(self.selections.distinct, term, variables)
            case _:
                assert_never(term)

    def _figures(self, variables: Known, *parts: Term) -> list[Figure]:
        return [self._figure(part, variables) for part in parts]

    def _worked(self, sort: Sort, parts: list[Figure], now: Callable[..., Value], *details: str) -> Figure:
        return now(*parts) if are_known(parts) else self.figures.later(sort, parts, *details)

    def _quotient(self, term: terms.Ratio | terms.Divide, variables: Known) -> Figure:
        sides = self._figures(variables, term.dividend, term.divisor)
        return self._worked("ratio", sides, partial(arithmetic.ratio, span=term.span))

    def _access(self, term: terms.Access, variables: Known) -> Figure:
        match term:
            case terms.FieldOf():
                self.fields_read.add(term.key)
                owner = self._figure(term.owner, variables)
                if isinstance(owner, str):
                    return self.selections.field(term.key, owner)
                return self.figures.in_each_case(partial(self.evaluator.field, term.key), owner)
            case terms.Variable():
                return variables[term.name]
            case terms.If():
                return self._if(term, variables)
            case terms.Call():
                return self._call(term, variables)
            case terms.Index():
                return self._each(partial(operations.value_at, self.figures), variables, term.pairs, term.key)
            case terms.Member():
                return self._each(partial(self.catalogue.member, term.family), variables, term.subject)
            case terms.Select():
                return self.selections.items(term, variables)
            case terms.WorkedOut():
                return self._figure(term.expression, variables)
            case _:
                assert_never(term)

    def _has(self, id: Value) -> Figure:
        if not isinstance(id, str):
            return id is not None
        how = {"rated": "rated", "option": "had"}.get(self.catalogue.kind_of(id).role)
        return self.figures.any_of([self.selections.holding(how, [id])]) if how else True

    def _rating(self, id: Value) -> Figure:
        return self.figures.later("rating", (), id) if isinstance(id, str) else 0

    def _if(self, term: terms.If, variables: Known) -> Figure:
        condition = self._figure(term.condition, variables)
        then = self._figure(term.then, variables) if condition else None
        if condition and not isinstance(condition, Later):
            return then
        otherwise = True if term.otherwise is None else self._figure(term.otherwise, variables)
        return self.figures.first_of([(condition, then)], otherwise)

    def _call(self, term: terms.Call, variables: Known) -> Figure:
        if not self.catalogue.holds(term.callee.id):
            return None
        arguments = [self._figure(argument, variables) for argument in term.arguments]
        key = term.callee.id, identities(tuple(arguments))
        if key not in self._results:
            callee = self.catalogue.entry(term.callee.id)
            self._results[key] = result = self._work_out(callee, arguments, term.span)
            match arguments, callee.fields.get("value"):
                case [str(subject)], terms.Add(parts=[*_, terms.Minus()]) if self.catalogue.holds(subject):
                    self.balances.append((callee.id, subject, result))
        return self._results[key]

    def _work_out(self, callee: Entry, arguments: Sequence[Figure], span: Span) -> Figure:
        figures = self.figures
        bind(callee, [None if isinstance(one, Later) else one for one in arguments], span)
        if callee.kind == TABLE:
            return operations.look_up(figures, self.evaluator, callee, arguments)
        variables = {input.key: given for input, given in zip(callee.inputs, arguments, strict=True)}
        for step in callee.named("let"):
            variables[step.name] = self._figure(step.value, variables)
        if "value" not in callee.fields:
            raise mistake("missing-field", f"{callee.name} has no value", span)
        # An input or a step that fails takes the formula with it, even where the value does not use it.
        waiting = [one for one in variables.values() if isinstance(one, Later)]
        result = self._figure(callee.fields["value"], variables)
        if not waiting:
            return result
        refusals = self._out_of_range(callee, arguments)
        return figures.first_of([(figures.later("fails", waiting), None), *refusals], result)

    def _out_of_range(self, callee: Entry, arguments: Sequence[Figure]) -> list[Case]:
        figures = self.figures
        cases: list[Case] = []
        for input, given in zip(callee.inputs, arguments, strict=True):
            if isinstance(given, Later) and isinstance(input.type, NumberType | DecimalType):
                fits = figures.all_of(operations.bounds_met(figures, given, input.type.lowest, input.type.highest))
                is_out = figures.all_of([figures.negation(fits), operations.compare(figures, "=", given, given)])
                cases.append((is_out, figures.failure(f"{callee.name} is given what is not {input.type}")))
        return cases


_BY_CLASS: dict[type, Callable[[Figuring, Any, Known], Figure]] = {
    **dict.fromkeys(get_args(terms.Data), Figuring._data),
    **dict.fromkeys(get_args(terms.Condition), Figuring._condition),
    **dict.fromkeys(get_args(terms.Calculation), Figuring._calculation),
    **dict.fromkeys(get_args(terms.Access), Figuring._access),
}
