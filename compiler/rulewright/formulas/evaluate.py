"""The one evaluator of expressions.

What it does not know it leaves as logic, so the same code works out a formula, judges a given character, and turns a
requirement into something that the solver can take.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from types import EllipsisType
from typing import Any, NamedTuple, assert_never, get_args

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.comparing import compare, contains, distinct, is_same_text
from rulewright.formulas.logic import Least, Logic, Most, Open
from rulewright.formulas.subjects import Subject, no_character
from rulewright.formulas.tables import look_up, value_at
from rulewright.formulas.values import (
    Cases,
    Exact,
    Keyed,
    Value,
    Variables,
    amount,
    exact,
    in_each_case,
    one_of,
    scaled,
    typed_as,
    unprovable,
    worth,
)
from rulewright.model import terms
from rulewright.model.builtin import TABLE
from rulewright.model.entries import Entry
from rulewright.model.measures import printed
from rulewright.model.takings import takings
from rulewright.model.terms import Term
from rulewright.model.types import admits
from rulewright.model.walking import target, walk

STEP = "its step"  # the variable for the step of a rating whose `requires` is at hand


class _Match(NamedTuple):
    """An item that a selection may hold."""

    item: Value
    taking: Value
    is_held: Logic
    variables: Variables
    copies: Logic = 1  # of a thing that is carried

    def adds(self, worth: Logic, span: Span) -> tuple[int, Logic]:
        """Returns what it adds to a sum."""
        each = worth if self.copies == 1 else amount(arithmetic.multiply(self.copies, worth, span))
        return arithmetic.provided(self.is_held, each)


class Evaluator:
    def __init__(self, catalogue: Catalogue, subject: Subject | None = None) -> None:
        """Without a subject it speaks of content: to have an entry is for the view to hold it."""
        self.catalogue = catalogue
        self.subject = subject
        self._steps = self._depth = 0
        self._fields: dict[tuple[str, str], Value | EllipsisType] = {}  # those worked out so far, or under way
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
        if type(term) is terms.Variable:
            return variables[term.name]
        if type(term) is terms.Number:
            return term.value
        return _BY_CLASS[type(term)](self, term, variables)

    def _values(self, parts: Iterable[Term], variables: Variables) -> list[Value]:
        return [self._value(part, variables) for part in parts]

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
            case terms.Quantity():
                return Exact(term.value.numerator, term.value.denominator, term.unit, term.text)
            case terms.Throw():
                return term
            case terms.Items():
                return tuple(self._items(term, variables))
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

    def _items(self, term: terms.Items, variables: Variables) -> Iterator[Value]:
        for item in term.items:
            named = target(item)
            value = None if isinstance(named, terms.Picks) else self._value(named, variables)
            if value is not None:
                yield from [value] * (item.count if isinstance(item, terms.Several) else 1)

    def _condition(self, term: terms.Condition, variables: Variables) -> Value:
        match term:
            case terms.Having():
                if _is_step(term.entry, variables):
                    return True
                return in_each_case(partial(self._has, term.span), term.span, self._value(term.entry, variables))
            case terms.Compare():
                return compare(
                    term.sign, self._value(term.left, variables), self._value(term.right, variables), term.span
                )
            case terms.Choosing():
                return True  # `_matches` asks this of each taking
            case terms.And():
                return logic.all_of(self._amounts(term.parts, variables))
            case terms.Or():
                return logic.any_of(self._amounts(term.parts, variables))
            case terms.Negation():
                return logic.negation(self._amount(term.part, variables))
            case terms.SameText():
                sides = self._value(term.left, variables), self._value(term.right, variables)
                return in_each_case(is_same_text, term.span, *sides)
            case terms.Contains():
                sides = self._value(term.collection, variables), self._value(term.item, variables)
                return in_each_case(partial(contains, term.is_text), term.span, *sides)
            case _:
                assert_never(term)

    def _calculation(self, term: terms.Calculation, variables: Variables) -> Value:
        match term:
            case terms.RatingOf():
                if _is_step(term.entry, variables):
                    return variables[STEP]
                is_item = isinstance(term.entry, terms.Variable) and term.entry.name.startswith("this")
                return in_each_case(
                    partial(self._rating, term.span, not is_item), term.span, self._value(term.entry, variables)
                )
            case terms.Count():
                return self._count(term, variables)
            case terms.Add():
                return arithmetic.add(self._values(term.parts, variables), term.span)
            case terms.Minus():
                return arithmetic.negate(self._value(term.part, variables))
            case terms.Multiply():
                left, right = self._values((term.left, term.right), variables)
                return arithmetic.multiply(left, right, term.span)
            case terms.Divide():
                above, below = self._amounts((term.dividend, term.divisor), variables)
                return arithmetic.divide(above, below, term.rounding, term.divisor.span)
            case terms.Ratio():
                dividend, divisor = self._values((term.dividend, term.divisor), variables)
                return arithmetic.ratio(dividend, divisor, term.divisor.span)
            case terms.Round():
                return arithmetic.rounded(self._value(term.part, variables), term.rounding, term.span)
            case terms.Average():
                return in_each_case(average, term.span, self._value(term.dice, variables))
            case terms.MinMax():
                return arithmetic.best(
                    self._values(term.parts, variables), partial(logic.extreme, Least if term.which == "min" else Most)
                )
            case terms.Aggregate():
                return self._aggregate(term, variables)
            case terms.Distinct():
                matches = self._matches(term.selection, variables, self._role_of(term.selection) in ("option", "rated"))
                items = [(match.is_held, self._value(term.value, match.variables)) for match in matches]
                return distinct(items, term.is_text, term.span)
            case _:
                assert_never(term)

    def _access(self, term: terms.Access, variables: Variables) -> Value:
        match term:
            case terms.FieldOf():
                owner = self._value(term.owner, variables)
                if isinstance(owner, Cases):
                    return in_each_case(partial(self.field, term.key), term.span, owner)
                return self.field(term.key, owner)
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
            case terms.WorkedOut():
                return self._of_content._value(term.expression, variables)
            case _:
                assert_never(term)

    @cached_property
    def _of_content(self) -> "Evaluator":
        """A worked-out value is the same whoever asks."""
        return Evaluator(self.catalogue) if self.subject else self

    def _has(self, named_at: Span | None, id: Value) -> Logic:
        if not isinstance(id, str) or self.subject is None:
            return id is not None
        kind = self.catalogue.kind_of(id)
        if kind.role == "rated":
            return logic.at_least(self.subject.rating(id, kind.rating, self.catalogue.is_stepped(id), named_at), 1)
        return self.subject.has(id, named_at) if kind.role == "option" else True

    def _rating(self, span: Span, is_named: bool, id: Value) -> Logic:
        if not isinstance(id, str):
            return 0
        if self.subject is None:
            raise no_character(span)
        bounds, is_stepped = self.catalogue.kind_of(id).rating, self.catalogue.is_stepped(id)
        return self.subject.rating(id, bounds, is_stepped, span if is_named else None)

    def entry(self, id: str) -> Entry:
        return self.catalogue.entry(id)

    def field(self, key: str, owner: Value) -> Value:
        if not isinstance(owner, str):
            return owner.get(key) if isinstance(owner, Keyed) else None
        entry = self.entry(owner)
        if key == "name":
            return entry.name
        if key == "times":
            return entry.times
        term = entry.fields.get(key)
        if isinstance(term, terms.WorkedOut):
            return self._of_content._worked_out(entry, key, term)
        if term:
            return self._value(term, {})
        if entry.is_broken:
            raise MistakeError(None)
        return None

    def _worked_out(self, entry: Entry, key: str, term: terms.WorkedOut) -> Value:
        place = entry.id, key
        if place not in self._fields:
            self._fields[place] = ...
            try:
                value = self._value(term, {"this": entry.id})
            finally:
                del self._fields[place]
            self._fields[place] = value
        found = self._fields[place]
        if found is ...:
            message = f"the {spaced(key)} of {entry.name} is worked out from itself"
            raise mistake("default-cycle", message, term.span, "have one entry in the circle state it")
        return found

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
        arguments = tuple(self._values(term.arguments, variables))
        key = term.callee.id, arguments, tuple(map(typed_as, arguments))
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
            for key, is_held in self._counted(part, number, variables, is_alone=len(term.parts) == 1):
                found[key] = _either(found[key], is_held) if key in found else is_held
        return logic.tallied((1, part) for part in found.values())

    def _counted(self, part: Term, number: int, variables: Variables, is_alone: bool) -> Iterator[tuple[object, Logic]]:
        """Yields what each thing that a part of a count finds adds to it, with a key that tells those things apart."""
        if isinstance(part, terms.Select):
            matches = self._matches(part, variables, asks=self._role_of(part) in ("option", "rated"))
            for place, match in enumerate(matches):
                adds = match.is_held if match.copies == 1 else logic.total([match.adds(1, part.span)])
                yield match.taking if isinstance(part.source, terms.EntriesOf) else (number, place), adds
            return
        id = self._value(part.entry, variables) if isinstance(part, terms.Having) else None
        times = self.catalogue.entry(id).times if isinstance(id, str) and self.subject else 1
        if not isinstance(id, str) or self.subject is None or times == 1:
            is_named = isinstance(part, terms.Having) and isinstance(part.entry, terms.Reference)
            yield id if is_named else number, self._amount(part, variables)
        elif is_alone:
            yield id, self.subject.times(id, times, part.span)
        else:
            yield from ((taking, self.subject.has(taking, part.span)) for taking in takings(id, 1, times))

    def _aggregate(self, term: terms.Aggregate, variables: Variables) -> Value:
        matches = list(self._matches(term.selection, variables, asks=self._role_of(term.selection) == "option"))
        held = [match.is_held for match in matches]
        worths = [self._value(term.amount, match.variables) for match in matches]
        if term.how == "sum":
            common = scaled(worths)
            added = [match.adds(one, term.span) for match, one in zip(matches, common.numerators, strict=True)]
            return arithmetic.add([common.making(logic.tallied(added))], term.span)
        form = Most if term.how == "highest" else Least
        return arithmetic.best(worths, lambda numbers: logic.extremum(form, zip(held, numbers, strict=True)))

    def _role_of(self, selection: terms.Select) -> str | None:
        source = selection.source
        return self.catalogue.kind(source.kind).role if isinstance(source, terms.EntriesOf) else None

    def _matches(self, selection: terms.Select, variables: Variables, asks: bool) -> Iterator[_Match]:
        """If it `asks`, the selection holds only what the character has, and each taking of that."""
        source = selection.source
        if isinstance(source, terms.Carried):
            yield from self._carried(source, selection, variables)
            return
        holder = self.subject if asks and self._role_of(selection) == "option" else None
        repeatable = self.catalogue.repeatable(source.kind) if holder and isinstance(source, terms.EntriesOf) else {}
        choosing = next((test for test in selection.tests if isinstance(test, terms.Choosing)), None)
        if choosing and not self.subject:
            raise no_character(choosing.span)
        for items, tests in self._candidates(selection, variables, holder.options if holder else None):
            for item in items:
                is_held = holder.has(str(item), None) if holder else not asks or self._has(None, item)
                if not is_held:
                    continue
                inner = {**variables, selection.variable: item}
                passes = self._passes_all(tests, inner)
                if not passes:
                    continue
                if not holder:
                    yield _Match(item, item, is_held if passes is True else logic.all_of([is_held, passes]), inner)
                    continue
                id = str(item)
                may_be_unchosen = choosing and self.catalogue.is_grantable(id)
                for taking in takings(id, 1, repeatable[id]) if id in repeatable else (id,):
                    counts = is_held if taking is id else holder.has(taking, None)
                    if may_be_unchosen or passes is not True:
                        counts = logic.all_of([counts, passes, holder.chose(taking) if may_be_unchosen else True])
                    if counts:
                        yield _Match(item, taking, counts, inner)

    def _carried(self, source: terms.Carried, selection: terms.Select, variables: Variables) -> Iterator[_Match]:
        if self.subject is None:
            raise no_character(source.span)
        for id, count in self.subject.gear(self.catalogue.of_kind(source.kind), source.span):
            inner = {**variables, selection.variable: id}
            is_held = logic.all_of([logic.at_least(count, 1), self._passes_all(selection.tests, inner)])
            if is_held:
                yield _Match(id, id, is_held, inner, count)

    def _passes_all(self, tests: Sequence[Term], variables: Variables) -> Logic:
        return (
            logic.all_of(self._passes(test, variables) for test in tests if not isinstance(test, terms.Choosing))
            if tests
            else True
        )

    def _passes(self, test: Term, variables: Variables) -> Logic:
        try:
            return self._amount(test, variables)
        except MistakeError as error:
            if error.diagnostics:
                raise
            return logic.Unsure()

    def _candidates(
        self, selection: terms.Select, variables: Variables, among: frozenset[str] | None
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
                if isinstance(test, terms.Contains) and test.is_text and isinstance(wanted, str):
                    wanted = fold(wanted)
                if not isinstance(wanted, (Open, Cases, Exact, tuple, Keyed)):
                    sure, unsure = self.catalogue.having(source.kind, key, wanted, among)
                    return [(sure, [other for other in tests if other is not test]), (unsure, tests)]
        return [(self.catalogue.of_kind(source.kind, among), tests)]


# Asking each group in turn whether it holds a term would take longer than working most terms out.
_BY_CLASS: dict[type, Callable[[Evaluator, Any, Variables], Value]] = {
    **dict.fromkeys(get_args(terms.Data), Evaluator._data),
    **dict.fromkeys(get_args(terms.Condition), Evaluator._condition),
    **dict.fromkeys(get_args(terms.Calculation), Evaluator._calculation),
    **dict.fromkeys(get_args(terms.Access), Evaluator._access),
}


def bind(callee: Entry, arguments: Sequence[Value], span: Span) -> dict[str, Value]:
    """Returns the arguments by their inputs' names."""
    if len(arguments) != len(callee.inputs):
        message = f"{callee.name} stands in here, but takes {counted(len(callee.inputs), 'value')}"
        raise mistake("wrong-arguments", message, span, "a fallback must take what the entry that names it takes")
    for input, given in zip(callee.inputs, arguments, strict=True):
        size = given if isinstance(given, int) else worth(given)
        if (
            size is not None and not admits(input.type, size) and callee.kind != TABLE
        ):  # a table says which row it lacks instead
            message = (
                f"{callee.name} is given {printed(Fraction(size))} for {spaced(input.key)}, which must be {input.type}"
            )
            raise mistake("out-of-range", message, span)
    return {input.key: given for input, given in zip(callee.inputs, arguments, strict=True)}


def _indexed_field(test: Term, item: str) -> tuple[str, Term] | None:
    """Returns the key and the value sought, if a test only asks what one field of the item is or lists."""
    if isinstance(test, terms.Compare) and test.sign == "=":
        field, sought = test.left, test.right
    elif isinstance(test, terms.Contains):
        field, sought = test.collection, test.item
    else:
        return None
    if not isinstance(field, terms.FieldOf) or field.key == "name" or not _is_variable(field.owner, item):
        return None
    for part in walk(sought):
        if _is_variable(part, item) or isinstance(part, terms.Unknown):
            return None
    return field.key, sought


def _is_variable(term: Term, name: str) -> bool:
    return isinstance(term, terms.Variable) and term.name == name


def _is_step(entry: Term, variables: Variables) -> bool:
    return STEP in variables and _is_variable(entry, "it")


def average(dice: Value) -> Value:
    return exact(*dice.average.as_integer_ratio()) if isinstance(dice, terms.Throw) else None


def _either(first: Logic, second: Logic) -> Logic:
    return second if first == second else logic.any_of([first, second])
