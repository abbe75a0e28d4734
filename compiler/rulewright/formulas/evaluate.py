"""The one evaluator of expressions.

What it does not know it leaves as logic, so the same code works out a formula, judges a given character, and turns a
requirement into something that the solver can take.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.logic import Has, Least, Logic, Most, Open
from rulewright.formulas.selections import Plan, plan_of
from rulewright.formulas.tables import look_up
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, target

Variables = Mapping[str, Any]
_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Subject(Protocol):
    """Whom an expression speaks of. It is asked only about entries that are in the view."""

    def has(self, id: str, named_at: Span | None) -> Logic: ...
    def chose(self, id: str, span: Span) -> Logic: ...
    def rating(self, id: str, span: Span) -> Logic: ...


class Content:
    """No character at all: to have an entry is for the view to hold it."""

    def has(self, id: str, named_at: Span | None) -> Logic:
        return True

    def chose(self, id: str, span: Span) -> Logic:
        return self.rating(id, span)

    def rating(self, id: str, span: Span) -> Logic:
        help = "only requirements, grants and rules can ask about a character"
        raise mistake("no-character", "this asks about a character, and there is none here", span, help)


class Evaluator:
    def __init__(self, catalogue: Catalogue, subject: Subject | None = None) -> None:
        self.catalogue = catalogue
        self.entries = catalogue.entries
        self.subject = subject or Content()
        self._steps = self._depth = 0
        self._plans: dict[int, Plan] = {}
        self._results: dict[tuple[Any, ...], Any] = {}

    def evaluate(self, term: Term, variables: Variables | None = None) -> Any:
        """A number, flag, text, id, tuple or dict; None for what is blank or not in the view; or logic."""
        self._steps = self._depth = 0
        try:
            return self.value(term, variables or {})
        except RecursionError:
            raise mistake("too-large", "this is nested too deep to work out", term.span) from None

    def selected(self, selections: tuple[Term, ...]) -> list[str]:
        """The entries that a list of names, kinds and `KIND where …` stands for."""
        found = [self.evaluate(selection) for selection in selections]
        return list(dict.fromkeys(id for ids in found if ids for id in ((ids,) if isinstance(ids, str) else ids)))

    def value(self, term: Term, variables: Variables) -> Any:
        self._steps += 1
        if self._steps > limits.EVALUATION_STEPS:
            raise mistake("too-large", f"this takes over {limits.EVALUATION_STEPS:,} steps to work out", term.span)
        return _RULES[term.op](self, term, variables)

    def number(self, term: Term, variables: Variables) -> Logic:
        return self.value(term, variables) or 0

    def call(self, callee: Entry, arguments: list[Any], span: Span) -> Any:
        if any(isinstance(argument, dict | tuple) for argument in arguments):
            return self._work_out(callee, arguments, span)
        if (key := (callee.id, *arguments)) not in self._results:
            self._results[key] = self._work_out(callee, arguments, span)
        return self._results[key]

    def _work_out(self, callee: Entry, arguments: list[Any], span: Span) -> Any:
        if callee.kind == "table":
            return look_up(callee, arguments, span, lambda result: self.value(result, {}))
        variables = self.bind(callee, arguments, span)
        self._depth += 1
        if self._depth > limits.NESTING:
            raise mistake("too-large", f"formulas call each other more than {limits.NESTING} deep", span)
        for name, step in (pair.parts for pair in callee.items("let")):
            variables[name.value] = self.value(step, variables)
        result = self.value(callee.fields.get("value") or Term(Op.UNKNOWN, span), variables)
        self._depth -= 1
        return result

    def bind(self, callee: Entry, arguments: list[Any], span: Span) -> dict[str, Any]:
        inputs = callee.signature.inputs if callee.signature else ()
        for input, given in zip(inputs, arguments, strict=True):
            if isinstance(given, int) and not input.type.admits(given):
                message = f"{callee.name} is given {given} for {spaced(input.key)}, which must be {input.type}"
                raise mistake("out-of-range", message, span)
        return {input.key: given for input, given in zip(inputs, arguments, strict=True)}

    def _reference(self, term: Term, variables: Variables) -> str | None:
        return term.value if term.value in self.entries else None

    def _member(self, term: Term, variables: Variables) -> str | None:
        subject = self.value(term.parts[0], variables)
        return self.catalogue.members.get((term.value, subject))

    def _list(self, term: Term, variables: Variables) -> tuple[Any, ...]:
        return tuple(item for part in term.parts if (item := self.value(target(part), variables)) is not None)

    def _map(self, term: Term, variables: Variables) -> dict[Any, Any]:
        pairs = (
            (self.value(key, variables), self.value(item, variables)) for key, item in (p.parts for p in term.parts)
        )
        return {key: item for key, item in pairs if key is not None and item is not None}

    def _has(self, term: Term, variables: Variables) -> Logic:
        id = self.value(term.parts[0], variables)
        if id is None:
            return False
        if term.op is Op.HAS:
            return self.subject.has(id, term.span)
        return (self.subject.chose if term.op is Op.CHOSEN else self.subject.rating)(id, term.span)

    def _if(self, term: Term, variables: Variables) -> Any:
        condition = self.number(term.parts[0], variables)
        if isinstance(condition, int):
            return self.value(term.parts[1 if condition else 2], variables) if condition or term.parts[2:] else True
        if len(term.parts) == 2:
            return logic.any_of([logic.negation(condition), self.number(term.parts[1], variables)])
        then, otherwise = (arithmetic.amount(self.value(part, variables), term.span) for part in term.parts[1:])
        return logic.choice(condition, then, otherwise)

    def _compare(self, term: Term, variables: Variables) -> Logic:
        left, right = self.value(term.parts[0], variables), self.value(term.parts[1], variables)
        if left is None or right is None:
            return bool(term.value == "!=")
        if isinstance(left, Open) or isinstance(right, Open):
            return logic.compare(term.value, left, right)
        return bool(_COMPARISONS[term.value](left, right))

    def _same_text(self, term: Term, variables: Variables) -> bool:
        left, right = (self.value(part, variables) for part in term.parts)
        return left is not None and right is not None and fold(left) == fold(right)

    def _contains(self, term: Term, variables: Variables) -> Logic:
        collection, item = (self.value(part, variables) for part in term.parts)
        if item is None or not collection:
            return False
        if isinstance(item, Open):
            return logic.any_of(logic.compare("=", item, member) for member in collection)
        return fold(item) in map(fold, collection) if term.value else item in collection

    def _field(self, term: Term, variables: Variables) -> Any:
        owner = self.value(term.parts[0], variables)
        if not isinstance(owner, str):
            return owner.get(term.value) if owner else None
        entry = self.entries[owner]
        if term.value == "name":
            return entry.name
        if entry.is_broken and term.value not in entry.fields:
            raise MistakeError(None)
        field = entry.fields.get(term.value)
        return field and _RULES[field.op](self, field, variables)

    def _index(self, term: Term, variables: Variables) -> Any:
        pairs, key = self.value(term.parts[0], variables) or {}, self.value(term.parts[1], variables)
        if isinstance(key, Open):
            return arithmetic.cases([(logic.compare("=", key, at), item) for at, item in pairs.items()], 0, term.span)
        if key not in pairs and isinstance(key, str):
            return next((item for at, item in pairs.items() if fold(at) == fold(key)), None)
        return pairs.get(key)

    def _call(self, term: Term, variables: Variables) -> Any:
        callee = self.entries.get(term.parts[0].value)
        if callee is None:
            return None
        return self.call(callee, [self.value(part, variables) for part in term.parts[1:]], term.span)

    def _matches(
        self, selection: Term, variables: Variables, asks: bool = False
    ) -> Iterator[tuple[Any, Logic, Variables]]:
        """Each item that a selection may hold, on what condition it does, and the variables that go with it."""
        chosen = self._plan(selection).chosen if asks else None
        for items, tests in self._candidates(selection, variables):
            tests = tests[:-1] if chosen else tests
            for item in items:
                if not (holds := self.subject.has(item, None) if asks else True):
                    continue
                inner = {**variables, selection.value: item}
                for test in tests:
                    if (passes := self._passes(test, inner)) is not True and not (
                        holds := logic.all_of([holds, passes])
                    ):
                        break
                else:
                    if chosen and (passes := self.subject.chose(item, chosen)) is not True:
                        holds = logic.all_of([holds, passes])
                    if holds:
                        yield item, holds, inner

    def _passes(self, test: Term, variables: Variables) -> Logic:
        try:
            return self.number(test, variables)
        except MistakeError as error:
            if error.diagnostics:
                raise
            return logic.Unsure()

    def _candidates(self, selection: Term, variables: Variables) -> list[tuple[Any, tuple[Term, ...]]]:
        """Items, with the tests that they have yet to pass. One test of a field is settled by an index."""
        source, plan = selection.parts[0], self._plan(selection)
        if source.op is not Op.KIND:
            return [(self.value(source, variables) or (), plan.tests)]
        for test, others in plan.indexed:
            field, right = test.parts
            wanted = self._passes(right, variables) if right.op is Op.UNKNOWN else self.value(right, variables)
            if not isinstance(wanted, Open):
                wanted = fold(wanted) if test.op is Op.CONTAINS and wanted else wanted
                sure, unsure = self.catalogue.having(source.value, field.value, wanted)
                return [(sure, others), (unsure, plan.tests)]
        return [(self.catalogue.of_kind(source.value), plan.tests)]

    def _plan(self, selection: Term) -> Plan:
        if id(selection) not in self._plans:
            self._plans[id(selection)] = plan_of(selection)
        return self._plans[id(selection)]

    def _held(
        self, selection: Term, variables: Variables, counts_ratings: bool
    ) -> Iterator[tuple[Any, Logic, Variables]]:
        """A selection over a kind of option holds those that the character has."""
        source = selection.parts[0]
        role = self.catalogue.kinds[source.value].role if source.op is Op.KIND else None
        asks = role == "option" or (role == "rated" and counts_ratings)
        return self._matches(selection, variables, asks)

    def _count(self, term: Term, variables: Variables) -> Logic:
        # An entry counts once, though a family, a kind or a fallback may bring it in again.
        found: dict[object, Logic] = {}
        for number, part in enumerate(term.parts):
            if part.op is Op.SELECT:
                is_kind = part.parts[0].op is Op.KIND
                for index, (item, holds, _) in enumerate(self._held(part, variables, counts_ratings=True)):
                    key = item if is_kind else (number, index)
                    found[key] = logic.any_of([found[key], holds]) if key in found and found[key] != holds else holds
            else:
                is_named = part.op is Op.HAS and part.parts[0].op is Op.REFERENCE
                found[part.parts[0].value if is_named else number] = self.number(part, variables)
        unnamed = [part.option for part in found.values() if isinstance(part, Has) and part.named_at is None]
        others = [(1, part) for part in found.values() if not isinstance(part, Has) or part.named_at is not None]
        return logic.total([(1, logic.tally(unnamed)), *others])

    def _aggregate(self, term: Term, variables: Variables) -> Logic:
        selection, amount = term.parts
        found = [(holds, self.number(amount, inner)) for _, holds, inner in self._held(selection, variables, False)]
        if term.op is Op.SUM:
            return logic.total(arithmetic.provided(holds, worth) for holds, worth in found)
        if not found:
            return 0
        form, neutral = (Most, min) if term.op is Op.HIGHEST else (Least, max)
        absent = neutral(end for _, worth in found for end in logic.extent(worth))
        best = logic.extreme(form, [logic.choice(holds, worth, absent) for holds, worth in found])
        return logic.choice(logic.any_of(holds for holds, _ in found), best, 0)

    def _numbers(self, term: Term, variables: Variables) -> Iterator[Logic]:
        return (self.number(part, variables) for part in term.parts)


def _divide(evaluator: Evaluator, term: Term, variables: Variables) -> Logic:
    dividend, divisor = evaluator._numbers(term, variables)
    return arithmetic.divide(dividend, divisor, term.value, term.parts[1].span)


def _multiply(evaluator: Evaluator, term: Term, variables: Variables) -> Logic:
    left, right = evaluator._numbers(term, variables)
    return arithmetic.multiply(left, right, term.span)


def _unknown(evaluator: Evaluator, term: Term, variables: Variables) -> Any:
    raise MistakeError(None)


_RULES: Mapping[Op, Callable[[Evaluator, Term, Variables], Any]] = {
    Op.CONSTANT: lambda _, term, variables: term.value,
    Op.TEXT: lambda _, term, variables: term.value,
    Op.VARIABLE: lambda _, term, variables: variables[term.value],
    Op.NOTHING: lambda *_: None,
    Op.UNKNOWN: _unknown,
    Op.REFERENCE: Evaluator._reference,
    Op.MEMBER: Evaluator._member,
    Op.LIST: Evaluator._list,
    Op.MAP: Evaluator._map,
    Op.RECORD: Evaluator._map,
    Op.HAS: Evaluator._has,
    Op.CHOSEN: Evaluator._has,
    Op.RATING: Evaluator._has,
    Op.ALL: lambda self, term, variables: logic.all_of(self._numbers(term, variables)),
    Op.ANY: lambda self, term, variables: logic.any_of(self._numbers(term, variables)),
    Op.NOT: lambda self, term, variables: logic.negation(self.number(term.parts[0], variables)),
    Op.IF: Evaluator._if,
    Op.COMPARE: Evaluator._compare,
    Op.SAME_TEXT: Evaluator._same_text,
    Op.CONTAINS: Evaluator._contains,
    Op.ADD: lambda self, term, variables: logic.total((1, part) for part in self._numbers(term, variables)),
    Op.NEGATE: lambda self, term, variables: logic.total([(-1, self.number(term.parts[0], variables))]),
    Op.MULTIPLY: _multiply,
    Op.DIVIDE: _divide,
    Op.MIN: lambda self, term, variables: logic.extreme(Least, list(self._numbers(term, variables))),
    Op.MAX: lambda self, term, variables: logic.extreme(Most, list(self._numbers(term, variables))),
    Op.FIELD: Evaluator._field,
    Op.INDEX: Evaluator._index,
    Op.CALL: Evaluator._call,
    Op.SELECT: lambda self, term, variables: tuple(item for item, _, _ in self._matches(term, variables)),
    Op.COUNT: Evaluator._count,
    Op.SUM: Evaluator._aggregate,
    Op.HIGHEST: Evaluator._aggregate,
    Op.LOWEST: Evaluator._aggregate,
}
