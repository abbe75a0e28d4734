"""Exact odds, by icepool.

A pool of dice is only ever looked at through count, sum, highest and lowest. Each face is therefore reduced to what it
adds to those, which keeps twenty dice as cheap as twenty coins.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from operator import itemgetter
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.source import Span
from rulewright.formulas.evaluate import Evaluator, bind
from rulewright.formulas.tables import rows_for
from rulewright.formulas.values import Keyed, Value, Variables, exact
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field
from rulewright.model.terms import Add, Aggregate, Count, Dice, Named, Rolled, Select, Term, Throw, Variable
from rulewright.model.types import ChoiceType, DecimalType, FlagType, NumberType
from rulewright.model.walking import rewrite, walk

if TYPE_CHECKING:
    from icepool import Die

Faces = Mapping[str, tuple[Value, ...]]
_Question = Count | Aggregate
_Join = Literal["sum", "highest", "lowest"]
_State = tuple[Value, ...]  # of the steps and answers so far
_Result = TypeVar("_Result")
_NO_DIE = -limits.NUMBER * 10  # below every amount, so that the highest of no dice can be told apart


class _Spread(NamedTuple, Generic[_Result]):
    """Chances as whole numbers, which are far quicker to add and multiply than fractions."""

    ways: Mapping[_Result, int]
    in_all: int = 1


class _Turn(NamedTuple):
    """Each way that a step can turn out."""

    ways: Mapping[_State, int]
    in_all: int = 1
    work: int = 1


class _Step(NamedTuple):
    name: str
    value: Term
    reads: Set[str]
    gives: tuple[str, ...]  # its own name, or those of the answers about its pool
    needed_after: Set[str]


class Roll:
    """What is worked out for one set of arguments serves the next, so a grid of odds should ask the same object."""

    def __init__(self, entry: Entry, evaluator: Evaluator) -> None:
        self._entry = entry
        self._outcomes = entry.named("outcomes")
        self._plan = _Plan(entry.named("let"), [outcome.value for outcome in self._outcomes], evaluator)

    def odds(self, arguments: Sequence[Value], span: Span, rolled: Faces | None = None) -> dict[str, Fraction]:
        """Returns the chance of each outcome. Pools in `rolled` show those faces instead of being left to chance."""
        found = _Rolling(self._plan, bind(self._entry, arguments, span), rolled or {}).results()
        return {
            outcome.name: Fraction(sum([ways for result, ways in found.ways.items() if result[index]]), found.in_all)
            for index, outcome in enumerate(self._outcomes)
        }


def totals(table: Entry, evaluator: Evaluator) -> dict[tuple[int, ...], Fraction]:
    """Returns the chance of each result of a table's dice, rolled together and read side by side."""
    found = _Rolling(_Plan((), table.items("dice"), evaluator), {}, {}).results()
    return {result: Fraction(ways, found.in_all) for result, ways in found.ways.items()}


def row_chances(table: Entry, evaluator: Evaluator) -> list[Fraction]:
    chances = [Fraction()] * len(table.rows)
    for result, chance in totals(table, evaluator).items():
        for number in rows_for(table, result):
            chances[number] += chance
    return chances


def usual_arguments(roll: Entry, evaluator: Evaluator) -> list[Value] | None:
    """Returns each input's default, or else the first value that it can take. None if one has no such value."""
    arguments = [evaluator.evaluate(input.default) if input.default else _first_value(input) for input in roll.inputs]
    return None if None in arguments else arguments


def _first_value(input: Field) -> Value:
    match input.type:
        case NumberType(lowest=lowest):
            return 1 if lowest is None else lowest
        case DecimalType(lowest=least):
            return 1 if least is None else exact(*least.as_integer_ratio())
        case FlagType():
            return False
        case ChoiceType(choices=(first, *_)):
            return first
    return None


class _Plan:
    """A roll's steps, in which every pool has a name, and is only asked questions."""

    def __init__(self, steps: Sequence[Named], results: Sequence[Term], evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.questions: dict[str, dict[_Question, str]] = {}  # by pool, each with the variable for its answer
        self._named: list[Named] = []
        for step in steps:
            if isinstance(step.value, Dice):
                self.questions[step.name] = {}
                self._named.append(replace(step, value=replace(step.value, count=self._prepare(step.value.count))))
            else:
                self._named.append(replace(step, value=self._prepare(step.value)))
        self.results = [self._prepare(result) for result in results]
        self.steps = self._steps()
        self._known: dict[int, tuple[Set[str], dict[tuple[object, ...], Value]]] = {}
        self._read_by_results = _variables_in(*self.results)
        self._outcomes: dict[tuple[object, ...], tuple[int, ...]] = {}

    def _steps(self) -> list[_Step]:
        asked = [question for questions in self.questions.values() for question in questions]
        needed_after = _variables_in(*self.results, *asked)
        steps = []
        for step in reversed(self._named):
            own = self.questions[step.name] if isinstance(step.value, Dice) else {}
            gives = tuple(own.values()) if isinstance(step.value, Dice) else (step.name,)
            steps.append(_Step(step.name, step.value, _variables_in(step.value, *own), gives, needed_after))
            needed_after = needed_after | steps[-1].reads
        return steps[::-1]

    def value(self, term: Term, variables: Variables) -> Value:
        """Works out one of the plan's own terms, once for each set of values of the few variables that it reads."""
        names, known = self._known.get(id(term)) or self._known.setdefault(id(term), (_variables_in(term), {}))
        key = _exactly(tuple(map(variables.get, names)))
        if key not in known:
            known[key] = self.evaluator.evaluate(term, variables)
        return known[key]

    def number(self, term: Term, variables: Variables) -> int:
        value = self.value(term, variables)
        return value if isinstance(value, int) else 0

    def outcome(self, variables: Variables) -> tuple[int, ...]:
        key = _exactly(tuple(map(variables.get, self._read_by_results)))
        if key not in self._outcomes:
            self._outcomes[key] = tuple([self.number(result, variables) for result in self.results])
        return self._outcomes[key]

    def _prepare(self, term: Term) -> Term:
        """Puts a variable in place of each question about a pool, and gives each unnamed pool a step of its own."""

        def change(part: Term) -> Term:
            match part:
                case Dice():
                    name = f"pool {len(self.questions)}"
                    self.questions[name] = {}
                    self._named.append(Named(part.span, name, part))
                    return Variable(part.span, name)
                case Rolled():
                    name = f"throw {len(self._named)}"
                    self._named.append(Named(part.span, name, part))
                    return Variable(part.span, name)
                case Count() if len(part.parts) > 1:
                    return Add(part.span, tuple(change(Count(part.span, (one,))) for one in part.parts))
                case (
                    Count(parts=(Select(source=Variable() as pool),))
                    | Aggregate(selection=Select(source=Variable() as pool))
                ) if pool.name in self.questions:
                    asked = self.questions[pool.name]
                    return Variable(part.span, asked.setdefault(part, f"{pool.name}?{len(asked)}"))
            return part

        return rewrite(term, change)


def _exactly(values: _State) -> tuple[object, ...]:
    """Returns a key that tells 1 from yes, and from 1.0."""
    return *values, *map(type, values)


def _variables_in(*terms: Term) -> Set[str]:
    return {part.name for part in walk(*terms) if isinstance(part, Variable)}


def _picker(names: Sequence[str], wanted: Container[str]) -> Callable[[_State], _State]:
    """Returns what picks the wanted values out of a state that has these names."""
    places = [place for place, name in enumerate(names) if name in wanted]
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))  # so that it is still a tuple


class _Rolling:
    def __init__(self, plan: _Plan, inputs: Variables, rolled: Faces) -> None:
        self.plan = plan
        self.inputs = inputs
        self.rolled = rolled
        self.work = 0
        self._pool = cache(self._roll_pool)
        self._totals = cache(self._roll_throw)

    def results(self) -> _Spread[tuple[int, ...]]:
        names: tuple[str, ...] = ()
        states: _Spread[_State] = _Spread({(): 1})
        for step in self.plan.steps:
            turns = list(self._turns(step, names, states.ways))
            common = lcm(*{turn.in_all for turn in turns})
            keep = _picker(names + step.gives, step.needed_after)
            after: dict[_State, int] = defaultdict(int)
            for (state, before), turn in zip(states.ways.items(), turns, strict=True):
                weight = before * (common // turn.in_all)
                for found, ways in turn.ways.items():
                    after[keep(state + found)] += weight * ways
            names = tuple([name for name in names + step.gives if name in step.needed_after])
            states = _Spread(after, states.in_all * common)
        results: dict[tuple[int, ...], int] = defaultdict(int)
        for state, ways in states.ways.items():
            results[self.plan.outcome(self._variables(names, state))] += ways
        return _Spread(results, states.in_all)

    def _variables(self, names: Sequence[str], state: _State) -> Variables:
        return {**self.inputs, **dict(zip(names, state, strict=True))}

    def _turns(self, step: _Step, names: Sequence[str], states: Iterable[_State]) -> Iterator[_Turn]:
        """Yields one for each state. Those that differ only in what the step does not read share theirs."""
        read = _picker(names, step.reads)
        known: dict[tuple[object, ...], _Turn] = {}
        for state in states:
            key = _exactly(read(state))
            turn = known.get(key)
            if turn is None:
                turn = known[key] = self._advance(step.name, step.value, self._variables(names, state))
            self._spend(turn.work, step.value.span)
            yield turn

    def _advance(self, name: str, step: Term, variables: Variables) -> _Turn:
        if isinstance(step, Rolled):
            dice = self.plan.value(step.dice, variables)
            if not isinstance(dice, Throw):
                return _Turn({(None,): 1}, 1, 2)
            totals = self._totals(dice)
            return _Turn({(total,): ways for total, ways in totals.ways.items()}, totals.in_all, 1 + len(totals.ways))
        if not isinstance(step, Dice):
            value = self.plan.value(step, variables)
            if isinstance(value, Keyed):
                raise mistake("wrong-type", "a step of a roll cannot be a record or a map", step.span, "name one field")
            return _Turn({(value,): 1})
        count = max(self.plan.number(step.count, variables), 0)
        if count > limits.DICE:
            raise mistake("too-large", f"this rolls {count:,} dice, and the limit is {limits.DICE}", step.span)
        asked = self.plan.questions[name]
        for question in asked:
            _refuse_later_names(question, name, variables)
        if name in self.rolled:
            faces = self.rolled[name]
            if len(faces) != count or not set(faces) <= set(step.faces):
                shown = ", ".join(map(str, faces)) or "no dice"
                raise mistake("example-failed", f"{name} is {count} dice here, which cannot show {shown}", step.span)
            return _Turn({tuple([self.plan.value(question, {**variables, name: faces}) for question in asked]): 1})
        shares = tuple(
            tuple(self._share(question, {**variables, name: (face,)}) for question in asked) for face in step.faces
        )
        pool, in_all = self._pool(count, shares, tuple(map(_join_of, asked)), step.span)
        return _Turn(pool, in_all, 1 + len(pool) + len(shares))

    def _roll_throw(self, dice: Throw) -> _Spread[int]:
        import icepool

        total = icepool.Die([dice.plus])
        for pool in dice.pools:
            for _ in range(abs(pool.count)):
                self._spend(len(total) * len(pool.faces), dice.span)
                total += icepool.Die(pool.faces) * (1 if pool.count > 0 else -1)
        return _Spread(dict(total.items()), total.denominator())

    def _share(self, question: _Question, variables: Variables) -> int:
        """Returns what one die adds to an answer. A lowest is kept negated, so that it is joined as a highest is."""
        amount = self.plan.number(question, variables)
        if isinstance(question, Count) or question.how == "sum":
            return amount
        if not self.plan.value(question.selection, variables):
            return _NO_DIE
        return amount if question.how == "highest" else -amount

    def _roll_pool(
        self, count: int, shares: tuple[tuple[int, ...], ...], joins: tuple[_Join, ...], span: Span
    ) -> _Spread[_State]:
        pool = _pool_of(0, shares, joins)
        for size in range(1, count + 1):
            self._spend(len(pool) * len(set(shares)), span)
            pool = _pool_of(size, shares, joins)
        answers: dict[_State, int] = defaultdict(int)
        for joined, ways in pool.items():
            answers[tuple(map(_answer, joins, joined))] += ways
        return _Spread(answers, pool.denominator())

    def _spend(self, steps: int, span: Span) -> None:
        self.work += steps
        if self.work > limits.ROLL_STEPS:
            help = "use fewer or smaller dice, or ask fewer different things of them"
            raise mistake("too-large", "these dice can fall in too many ways to work out", span, help)


@lru_cache(maxsize=limits.DICE)  # a game rolls the same few pools over and over
def _pool_of(count: int, shares: tuple[tuple[int, ...], ...], joins: tuple[_Join, ...]) -> "Die[tuple[int, ...]]":
    """Returns the joined shares of so many dice, from those of one die fewer."""
    import icepool

    def join(so_far: tuple[int, ...], share: tuple[int, ...]) -> tuple[int, ...]:
        pairs = zip(joins, so_far, share, strict=True)
        return tuple([left + right if how == "sum" else max(left, right) for how, left, right in pairs])

    if count == 0:
        return icepool.Die([tuple(0 if how == "sum" else _NO_DIE for how in joins)])
    return icepool.map(join, _pool_of(count - 1, shares, joins), icepool.Die(shares), star=False)


def _join_of(question: _Question) -> _Join:
    return "sum" if isinstance(question, Count) else question.how


def _answer(how: _Join, joined: int) -> int:
    if joined == _NO_DIE:
        return 0
    return -joined if how == "lowest" else joined


def _refuse_later_names(question: Term, pool: str, known: Variables) -> None:
    bound = {pool, *known, *(part.variable for part in walk(question) if isinstance(part, Select))}
    for part in walk(question):
        if isinstance(part, Variable) and part.name.startswith(f"{pool}?"):
            message = f"what is asked of each die of {pool} cannot depend on the other dice of {pool}"
            help = f"ask about each face in turn, as in count({pool} where this = 6) >= 2 or …"
            raise mistake("wrong-type", message, part.span, help)
        if isinstance(part, Variable) and part.name not in bound:
            help = f"what is asked of each die of {pool} must be settled before {pool} is rolled: move it up"
            raise mistake("wrong-type", "this is not known yet when the dice are rolled", part.span, help)
