"""The one evaluator of expressions.

What it does not know it leaves as logic, so the same code works out a formula, judges a given character, and turns a
requirement into something that the solver can take.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple, assert_never

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.logic import Has, Least, Logic, Most, Open
from rulewright.formulas.subjects import Subject, no_character
from rulewright.formulas.tables import look_up, value_at
from rulewright.formulas.values import (
    Cases,
    Keyed,
    Value,
    Variables,
    amount,
    in_each_case,
    is_amount,
    is_blank,
    one_of,
    unprovable,
)
from rulewright.model import terms
from rulewright.model.builtin import TABLE
from rulewright.model.entries import Entry
from rulewright.model.terms import Sign, Term
from rulewright.model.types import NumberType
from rulewright.model.walking import target, walk

_SIGNS: Mapping[Sign, Callable[[int, int], bool]] = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


class _Match(NamedTuple):
    """An item that a selection may hold."""

    item: Value
    is_held: Logic
    variables: Variables


class Evaluator:
    def __init__(self, catalogue: Catalogue, subject: Subject | None = None) -> None:
        """Without a subject it speaks of content: to have an entry is for the view to hold it."""
        self.catalogue = catalogue
        self.subject = subject
        self._steps = self._depth = 0
        self._results: dict[tuple[object, ...], Value] = {}  # of each call so far

    def evaluate(self, term: Term, variables: Variables | None = None) -> Value:
        self._steps = self._depth = 0
        try:
            return self._value(term, variables or {})
        except RecursionError:
            raise mistake("too-large", "this is nested too deep to work out", term.span) from None

    def selected(self, selections: Iterable[Term]) -> list[str]:
        """Returns the entries that a list of names, kinds and `KIND where …` stands for."""
        found: list[Value] = []
        for selection in selections:
            value = self.evaluate(selection)
            found += value if isinstance(value, tuple) else [value]
        return [id for id in dict.fromkeys(found) if isinstance(id, str)]

    def _value(self, term: Term, variables: Variables) -> Value:
        self._steps += 1
        if self._steps > limits.EVALUATION_STEPS:
            raise mistake("too-large", f"this takes over {limits.EVALUATION_STEPS:,} steps to work out", term.span)
        if isinstance(term, terms.Variable):
            return variables[term.name]
        if isinstance(term, terms.Data):
            return self._data(term, variables)
        if isinstance(term, terms.Condition):
            return self._condition(term, variables)
        if isinstance(term, terms.Calculation):
            return self._calculation(term, variables)
        if isinstance(term, terms.Access):
            return self._access(term, variables)
        if isinstance(term, terms.Fragment):
            raise AssertionError(f"{term} has no value of its own")
        assert_never(term)

    def _amount(self, term: Term, variables: Variables) -> Logic:
        value = self._value(term, variables)
        return value if isinstance(value, int) else amount(value)

    def _amounts(self, parts: Iterable[Term], variables: Variables) -> Iterator[Logic]:
        return (self._amount(part, variables) for part in parts)

    def _data(self, term: terms.Data, variables: Variables) -> Value:
        match term:
            case terms.Reference():
                return term.id if self.catalogue.holds(term.id) else None
            case terms.Number() | terms.Word() | terms.Flag() | terms.Text():
                return term.value
            case terms.Items():
                items = [self._value(target(item), variables) for item in term.items]
                return tuple(item for item in items if item is not None)
            case terms.Pairs():
                pairs = [(self._value(pair.key, variables), self._value(pair.value, variables)) for pair in term.pairs]
                return Keyed(pair for pair in pairs if None not in pair)
            case terms.Record():
                fields = [(field.name, self._value(field.value, variables)) for field in term.fields]
                return Keyed(field for field in fields if None not in field)
            case terms.Blank():
                return None
            case terms.Unknown():
                raise MistakeError(None)
            case _:
                assert_never(term)

    def _condition(self, term: terms.Condition, variables: Variables) -> Value:
        match term:
            case terms.Having():
                return in_each_case(partial(self._has, term.span), term.span, self._value(term.entry, variables))
            case terms.Compare():
                return _compare(term.sign, self._value(term.left, variables), self._value(term.right, variables), term)
            case terms.Choosing():
                return self._chose(term.span, self._value(term.entry, variables))
            case terms.And():
                return logic.all_of(self._amounts(term.parts, variables))
            case terms.Or():
                return logic.any_of(self._amounts(term.parts, variables))
            case terms.Negation():
                return logic.negation(self._amount(term.part, variables))
            case terms.SameText():
                sides = self._value(term.left, variables), self._value(term.right, variables)
                return in_each_case(_is_same_text, term.span, *sides)
            case terms.Contains():
                sides = self._value(term.collection, variables), self._value(term.item, variables)
                return in_each_case(partial(_contains, term.is_text), term.span, *sides)
            case _:
                assert_never(term)

    def _calculation(self, term: terms.Calculation, variables: Variables) -> Value:
        match term:
            case terms.RatingOf():
                return in_each_case(partial(self._rating, term.span), term.span, self._value(term.entry, variables))
            case terms.Count():
                return self._count(term, variables)
            case terms.Add():
                return logic.total((1, part) for part in self._amounts(term.parts, variables))
            case terms.Minus():
                return logic.total([(-1, self._amount(term.part, variables))])
            case terms.Multiply():
                left, right = self._amounts((term.left, term.right), variables)
                return arithmetic.multiply(left, right, term.span)
            case terms.Divide():
                dividend, divisor = self._amounts((term.dividend, term.divisor), variables)
                return arithmetic.divide(dividend, divisor, term.rounding, term.divisor.span)
            case terms.MinMax():
                return logic.extreme(Least if term.which == "min" else Most, list(self._amounts(term.parts, variables)))
            case terms.Aggregate():
                return self._aggregate(term, variables)
            case _:
                assert_never(term)

    def _access(self, term: terms.Access, variables: Variables) -> Value:
        match term:
            case terms.FieldOf():
                return in_each_case(partial(self._field, term.key), term.span, self._value(term.owner, variables))
            case terms.Variable():
                return variables[term.name]
            case terms.If():
                return self._if(term, variables)
            case terms.Call():
                return self._call(term, variables)
            case terms.Index():
                sides = self._value(term.pairs, variables), self._value(term.key, variables)
                return in_each_case(partial(value_at, span=term.span), term.span, *sides)
            case terms.Member():
                subject = self._value(term.subject, variables)
                return in_each_case(partial(self.catalogue.member, term.family), term.span, subject)
            case terms.Select():
                return tuple(match.item for match in self._matches(term, variables, asks=False))
            case _:
                assert_never(term)

    def _has(self, named_at: Span | None, id: Value) -> Logic:
        if not isinstance(id, str) or self.subject is None:
            return id is not None
        kind = self.catalogue.kind_of(id)
        if kind.role == "rated":
            return logic.at_least(self.subject.rating(id, *kind.rating), 1)
        return self.subject.has(id, named_at) if kind.role == "option" else True

    def _chose(self, span: Span, id: Value) -> Logic:
        if self.subject is None:
            raise no_character(span)
        return self.subject.chose(id) if isinstance(id, str) and self.catalogue.is_grantable(id) else True

    def _rating(self, span: Span, id: Value) -> Logic:
        if not isinstance(id, str):
            return 0
        if self.subject is None:
            raise no_character(span)
        return self.subject.rating(id, *self.catalogue.kind_of(id).rating)

    def _field(self, key: str, owner: Value) -> Value:
        if not isinstance(owner, str):
            return owner.get(key) if isinstance(owner, Keyed) else None
        entry = self.catalogue.entry(owner)
        if key == "name":
            return entry.name
        if key in entry.fields:
            return self._value(entry.fields[key], {})
        if entry.is_broken:
            raise MistakeError(None)
        return None

    def _if(self, term: terms.If, variables: Variables) -> Value:
        condition = self._amount(term.condition, variables)
        if isinstance(condition, int):
            branch = term.then if condition else term.otherwise
            return True if branch is None else self._value(branch, variables)
        then = self._value(term.then, variables)
        if term.otherwise is None:
            return logic.any_of([logic.negation(condition), amount(then)])
        return one_of([(condition, then), (True, self._value(term.otherwise, variables))], term.span)

    def _call(self, term: terms.Call, variables: Variables) -> Value:
        if not self.catalogue.holds(term.callee.id):
            return None
        arguments = tuple([self._value(argument, variables) for argument in term.arguments])
        key = term.callee.id, arguments
        if key not in self._results:
            self._results[key] = self._work_out(self.catalogue.entry(term.callee.id), arguments, term.span)
        return self._results[key]

    def _work_out(self, callee: Entry, arguments: tuple[Value, ...], span: Span) -> Value:
        variables = bind(callee, arguments, span)
        if callee.kind == TABLE:
            value_of = partial(self._value, variables={})
            return in_each_case(lambda *keys: look_up(callee, keys, span, value_of), span, *arguments)
        self._depth += 1
        if self._depth > limits.NESTING:
            raise mistake("too-large", f"formulas call each other more than {limits.NESTING} deep", span)
        for step in callee.named("let"):
            variables[step.name] = self._value(step.value, variables)
        result = self._value(callee.fields.get("value") or terms.Unknown(span), variables)
        self._depth -= 1
        if isinstance(result, Open) and any(islice(logic.nodes(result), limits.LOGIC_SIZE, None)):
            raise mistake(
                "too-large", f"{callee.name} comes to over {limits.LOGIC_SIZE:,} parts when written out", span
            )
        return result

    def _count(self, term: terms.Count, variables: Variables) -> Logic:
        # An entry counts once, though a family, a kind or a fallback may bring it in again.
        found: dict[object, Logic] = {}
        for number, part in enumerate(term.parts):
            if not isinstance(part, terms.Select):
                is_named = isinstance(part, terms.Having) and isinstance(part.entry, terms.Reference)
                key: object = part.entry.id if is_named else number  # type: ignore[union-attr]
                found[key] = _either(found.get(key, False), self._amount(part, variables))
                continue
            asks = self._role_of(part) in ("option", "rated")
            for place, match in enumerate(self._matches(part, variables, asks)):
                key = match.item if isinstance(part.source, terms.EntriesOf) else (number, place)
                found[key] = _either(found[key], match.is_held) if key in found else match.is_held
        unnamed = [part.option for part in found.values() if isinstance(part, Has) and part.named_at is None]
        others = [(1, part) for part in found.values() if not isinstance(part, Has) or part.named_at is not None]
        return logic.total([(1, logic.tally(unnamed)), *others])

    def _aggregate(self, term: terms.Aggregate, variables: Variables) -> Logic:
        matches = self._matches(term.selection, variables, asks=self._role_of(term.selection) == "option")
        items = [(match.is_held, self._amount(term.amount, match.variables)) for match in matches]
        if term.how == "sum":
            return logic.total(arithmetic.provided(is_held, worth) for is_held, worth in items)
        return logic.extremum(Most if term.how == "highest" else Least, items)

    def _role_of(self, selection: terms.Select) -> str | None:
        source = selection.source
        return self.catalogue.kind(source.kind).role if isinstance(source, terms.EntriesOf) else None

    def _matches(self, selection: terms.Select, variables: Variables, asks: bool) -> Iterator[_Match]:
        """If it `asks`, the selection holds only what the character has."""
        holder = self.subject if asks and self._role_of(selection) == "option" else None
        for items, tests in self._candidates(selection, variables):
            for item in items:
                is_held = holder.has(str(item), None) if holder else not asks or self._has(None, item)
                if not is_held:
                    continue
                inner = {**variables, selection.variable: item}
                for test in tests:
                    passes = self._passes(test, inner)
                    if passes is not True:
                        is_held = logic.all_of([is_held, passes])
                    if not is_held:
                        break
                else:
                    yield _Match(item, is_held, inner)

    def _passes(self, test: Term, variables: Variables) -> Logic:
        try:
            return self._amount(test, variables)
        except MistakeError as error:
            if error.diagnostics:
                raise
            return logic.Unsure()

    def _candidates(
        self, selection: terms.Select, variables: Variables
    ) -> list[tuple[Iterable[Value], Sequence[Term]]]:
        """Returns items, with the tests that they have yet to pass. One test of a field is settled by an index."""
        source, tests = selection.source, selection.tests
        if not isinstance(source, terms.EntriesOf):
            items = self._value(source, variables)
            if isinstance(items, Cases):
                raise unprovable("it goes over a list that it picks by looking at the character", source.span)
            return [(items if isinstance(items, tuple | Keyed) else (), tests)]
        for test in tests:
            if indexed := _indexed_field(test, selection.variable):
                key, sought = indexed
                wanted = self._value(sought, variables)
                if isinstance(test, terms.Contains) and isinstance(wanted, str):
                    wanted = fold(wanted)
                if not isinstance(wanted, Open | Cases):
                    sure, unsure = self.catalogue.having(source.kind, key, wanted)
                    return [(sure, [other for other in tests if other is not test]), (unsure, tests)]
        return [(self.catalogue.of_kind(source.kind), tests)]


def bind(callee: Entry, arguments: Sequence[Value], span: Span) -> dict[str, Value]:
    """Returns the arguments by their inputs' names."""
    if len(arguments) != len(callee.inputs):
        message = f"{callee.name} stands in here, but takes {counted(len(callee.inputs), 'value')}"
        raise mistake("wrong-arguments", message, span, "a fallback must take what the entry that names it takes")
    for input, given in zip(callee.inputs, arguments, strict=True):
        is_outside = isinstance(given, int) and isinstance(input.type, NumberType) and not input.type.admits(given)
        if is_outside and callee.kind != TABLE:  # a table says which row it lacks instead
            message = f"{callee.name} is given {given} for {spaced(input.key)}, which must be {input.type}"
            raise mistake("out-of-range", message, span)
    return {input.key: given for input, given in zip(callee.inputs, arguments, strict=True)}


def _indexed_field(test: Term, item: str) -> tuple[str, Term] | None:
    """Returns the key and the value sought, if a test only asks what one field of the item is or lists."""
    match test:
        case (
            terms.Compare(sign="=", left=field, right=sought)
            | terms.Contains(is_text=True, collection=field, item=sought)
        ):
            this = terms.Variable(test.span, item)
            if isinstance(field, terms.FieldOf) and field.owner == this and field.key != "name":
                is_fixed = not any(part == this or isinstance(part, terms.Unknown) for part in walk(sought))
                return (field.key, sought) if is_fixed else None
    return None


def _either(first: Logic, second: Logic) -> Logic:
    return second if first == second else logic.any_of([first, second])


def _compare(sign: Sign, left: Value, right: Value, term: Term) -> Value:
    """A blank equals nothing, and is neither above nor below anything."""
    if isinstance(left, int) and isinstance(right, int):
        return _SIGNS[sign](left, right)
    if not (is_amount(left) and is_amount(right)):
        return in_each_case(partial(_compare_words, sign), term.span, left, right)
    has_blank = logic.any_of([is_blank(left), is_blank(right)])
    compared = logic.compare(sign, amount(left), amount(right))
    return logic.any_of([has_blank, compared]) if sign == "!=" else logic.all_of([logic.negation(has_blank), compared])


def _compare_words(sign: Sign, left: Value, right: Value) -> bool:
    is_same = left is not None and left == right
    return is_same if sign == "=" else sign == "!=" and not is_same


def _is_same_text(left: Value, right: Value) -> bool:
    return isinstance(left, str) and isinstance(right, str) and fold(left) == fold(right)


def _contains(is_text: bool, collection: Value, item: Value) -> Logic:
    if item is None or not isinstance(collection, tuple | Keyed):
        return False
    if isinstance(item, Open):
        return logic.any_of(logic.compare("=", item, amount(member)) for member in collection)
    return any(_is_same_text(member, item) for member in collection) if is_text else item in collection
