"""The one evaluator of expressions.

What it does not know it leaves as logic, so the same code works out a formula, judges a given character, and turns a
requirement into something that the solver can take.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from types import EllipsisType
from typing import Any, NamedTuple, assert_never, get_args

from propcache.api import cached_property

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted
from rulewright.base.names import spaced
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.comparing import compare, contains, is_same_text
from rulewright.formulas.logic import Logic, Open
from rulewright.formulas.selecting import OverSelection, Selector
from rulewright.formulas.subjects import Anyone, Subject, has, no_character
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
    typed_as,
    worth,
)
from rulewright.model import terms
from rulewright.model.builtin import TABLE
from rulewright.model.entries import Entry, kind_in
from rulewright.model.measures import Unit, printed
from rulewright.model.terms import Term
from rulewright.model.types import admits
from rulewright.model.walking import InPlace, is_variable, target, walk

STEP = "its step"  # the variable for the step of a rating whose `requires` is at hand
_FEW_NAMES = 8


class Evaluator:
    def __init__(self, catalogue: Catalogue, subject: Subject | None = None, shares: bool = False) -> None:
        """Without a subject it speaks of content: to have an entry is for the view to hold it.

        One that `shares` is for anyone, and for conditions that many entries may write alike.
        """
        self.catalogue = catalogue
        self.subject = subject
        self._shares = shares
        self._steps = self._depth = 0
        self._fields: dict[tuple[str, str], Value | EllipsisType] = {}  # those worked out so far, or under way
        self._results: dict[tuple[object, ...], Value] = {}  # of each call so far
        self._sizes: dict[int, tuple[Logic, int]] = {}

    def evaluate(self, term: Term, variables: Variables | None = None) -> Value:
        self._steps = self._depth = 0
        try:
            return self._value(term, variables or {})
        except RecursionError:
            raise mistake("too-large", "this is nested too deep to work out", term.span) from None

    def selected(self, selections: Iterable[Term], variables: Variables | None = None) -> list[str]:
        """Returns the entries that a list of names, kinds and `KIND where …` stands for."""
        found: list[Value] = []
        for selection in selections:
            value = self.evaluate(selection, variables)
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
            case terms.Compare():
                return compare(
                    term.sign, self._value(term.left, variables), self._value(term.right, variables), term.span
                )
            case terms.Having():
                return _is_step(term.entry, variables) or self._has(self._value(term.entry, variables), term.span)
            case terms.Choosing():
                return True  # a selection asks this of each taking
            case terms.And():
                return logic.all_of(self._amounts(term.parts, variables))
            case terms.Or():
                shared = self._shared_list(term)
                return shared.value if shared else logic.any_of(self._amounts(term.parts, variables))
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
            case terms.Count() | terms.Aggregate() | terms.Distinct():
                shared = self._shared_number(term, variables) if self._shares else None
                return shared.value if shared else self._selector.number(term, variables)
            case terms.Add():
                return arithmetic.add(self._values(term.parts, variables), term.span)
            case terms.Minus():
                return arithmetic.negate(self._value(term.part, variables))
            case terms.MinMax():
                return arithmetic.min_or_max(term.which, self._values(term.parts, variables))
            case terms.RatingOf():
                if _is_step(term.entry, variables):
                    return variables[STEP]
                is_item = isinstance(term.entry, terms.Variable) and term.entry.name.startswith("this")
                return self._rating(self._value(term.entry, variables), term.span, is_named=not is_item)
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
            case _:
                assert_never(term)

    def _access(self, term: terms.Access, variables: Variables) -> Value:
        match term:
            case terms.FieldOf():
                owner = self._value(term.owner, variables)
                if isinstance(owner, Cases):
                    return in_each_case(partial(self.field, term.key), term.span, owner)
                return self.field(term.key, owner)
            case terms.Call():
                return self._call(term, variables)
            case terms.If():
                return self._if(term, variables)
            case terms.Variable():
                return variables[term.name]
            case terms.Index():
                sides = self._value(term.pairs, variables), self._value(term.key, variables)
                return in_each_case(partial(value_at, span=term.span), term.span, *sides)
            case terms.Member():
                subject = self._value(term.subject, variables)
                return in_each_case(partial(self.catalogue.member, term.family), term.span, subject)
            case terms.Select():
                return self._selector.items(term, variables)
            case terms.WorkedOut():
                return self._of_content._value(term.expression, variables)
            case _:
                assert_never(term)

    def _shared_number(self, term: OverSelection, variables: Variables) -> "_Shared | None":
        if isinstance(term, terms.Count) and (shared := self._shared_list(term)):
            return shared
        return self.catalogue.ask_once(_for_anyone, (term, self._depth)) if _stands_alone(term, variables) else None

    def _shared_list(self, term: terms.Or | terms.Count) -> "_Shared | None":
        is_long = self._shares and len(term.parts) > _FEW_NAMES
        return self.catalogue.ask_once(_of_names, InPlace(term)) if is_long else None

    @property
    def _selector(self) -> Selector:
        return Selector(self.catalogue, self.subject, self._value)

    @cached_property
    def _of_content(self) -> "Evaluator":
        """A worked-out value is the same whoever asks."""
        return Evaluator(self.catalogue) if self.subject else self

    def _has(self, id: Value, span: Span) -> Value:
        if isinstance(id, Cases):
            return in_each_case(partial(self._has, span=span), span, id)
        return has(self.subject, id, self.catalogue, span)

    def _rating(self, id: Value, span: Span, is_named: bool) -> Value:
        if isinstance(id, Cases):
            return in_each_case(partial(self._rating, span=span, is_named=is_named), span, id)
        if not isinstance(id, str):
            return 0
        if self.subject is None:
            raise no_character(span)
        bounds, is_stepped = self.catalogue.kind(kind_in(id)).rating, self.catalogue.is_stepped(id)
        return self.subject.rating(id, bounds, is_stepped, span if is_named else None)

    def field(self, key: str, owner: Value) -> Value:
        if not isinstance(owner, str):
            return owner.get(key) if isinstance(owner, Keyed) else None
        if key not in ("name", "times") and (plain := self.catalogue.plain_field(owner, key)):
            return self._plain(plain)
        return self._field_of(self.catalogue.entry(owner), key)

    def _field_of(self, entry: Entry, key: str) -> Value:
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

    def _plain(self, term: Any) -> Value:
        """The limit on steps is left to the next term, since no error may point at this one."""
        self._steps += not isinstance(term, terms.Blank)
        if isinstance(term, terms.Items):
            return tuple([value for value in map(self._plain, term.items) if value is not None])
        return self._data(term, {})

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
        if isinstance(result, int):
            return result
        if isinstance(result, Open) and logic.size(result, self._sizes) > limits.LOGIC_SIZE:
            raise mistake(
                "too-large", f"{callee.name} comes to over {limits.LOGIC_SIZE:,} parts when written out", span
            )
        return result


# Asking each group in turn whether it holds a term would take longer than working most terms out.
_BY_CLASS: dict[type, Callable[[Evaluator, Any, Variables], Value]] = {
    **dict.fromkeys(get_args(terms.Data), Evaluator._data),
    **dict.fromkeys(get_args(terms.Condition), Evaluator._condition),
    **dict.fromkeys(get_args(terms.Calculation), Evaluator._calculation),
    **dict.fromkeys(get_args(terms.Access), Evaluator._access),
}


class _Shared(NamedTuple):
    value: Value
    printed_as: tuple[Unit | None, str] | None  # which == overlooks


def _stands_alone(term: OverSelection, variables: Variables) -> bool:
    """Whether it goes over a whole kind, and means the same wherever it is written."""
    parts = walk(term)
    if terms.EntriesOf not in map(type, parts):
        return False
    return not any(isinstance(part, terms.Variable) and part.name in variables for part in parts)


def _for_anyone(catalogue: Catalogue, asked: tuple[OverSelection, int]) -> _Shared | None:
    """Returns what all who write this term can share, or else a thousand options would each go over their kind.

    A mistake, or logic that names something, points at one place, and so has to be worked out for each.
    """
    evaluator = Evaluator(catalogue, Anyone(), shares=True)
    term, evaluator._depth = asked  # the formulas that it stands in count towards the limit on those that it calls
    try:
        value = evaluator._selector.number(term, {})
    except (MistakeError, RecursionError):
        return None
    number = value.numerator if isinstance(value, Exact) else value
    if not isinstance(number, int | Open) or logic.names_something(number):
        return None
    return _Shared(value, (value.unit, value.text) if isinstance(value, Exact) else None)


def _of_names(catalogue: Catalogue, listed: InPlace[terms.Or | terms.Count]) -> _Shared | None:
    """Returns what all who hold this very term can share, if it only names entries, as a family's name does."""
    if all(isinstance(part, terms.Having) and isinstance(part.entry, terms.Reference) for part in listed.term.parts):
        return _Shared(Evaluator(catalogue, Anyone()).evaluate(listed.term), None)
    return None


def bind(callee: Entry, arguments: Sequence[Value], span: Span) -> dict[str, Value]:
    """Returns the arguments by their inputs' names."""
    if len(arguments) != len(callee.inputs):
        message = f"{callee.name} stands in here, but takes {counted(len(callee.inputs), 'value')}"
        raise mistake("wrong-arguments", message, span, "a fallback must take what the entry that names it takes")
    variables = {}
    for input, given in zip(callee.inputs, arguments, strict=True):
        variables[input.key] = given
        size = given if isinstance(given, int) else worth(given)
        # A table says which row it lacks instead.
        if size is not None and not admits(input.type, size) and callee.kind != TABLE:
            message = (
                f"{callee.name} is given {printed(Fraction(size))} for {spaced(input.key)}, which must be {input.type}"
            )
            raise mistake("out-of-range", message, span)
    return variables


def _is_step(entry: Term, variables: Variables) -> bool:
    return STEP in variables and is_variable(entry, "it")


def average(dice: Value) -> Value:
    return exact(*dice.average.as_integer_ratio()) if isinstance(dice, terms.Throw) else None
