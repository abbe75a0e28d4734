"""Exact odds, by icepool.

A pool of dice is only ever looked at through count, sum, highest and lowest. Each face is therefore reduced to what it
adds to those, which keeps twenty dice as cheap as twenty coins.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from typing import TYPE_CHECKING, Literal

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
_State = tuple[tuple[str, Value], ...]  # the steps and answers so far
_SURE = Fraction(1)
_NO_DIE = -limits.NUMBER * 10  # below every amount, so that the highest of no dice can be told apart


def roll_odds(
    roll: Entry, arguments: Sequence[Value], evaluator: Evaluator, span: Span, rolled: Faces | None = None
) -> dict[str, Fraction]:
    """Returns the chance of each outcome. Pools given in `rolled` show those faces instead of being left to chance."""
    outcomes = roll.named("outcomes")
    throw = _Rolling(evaluator, bind(roll, arguments, span), rolled or {})
    chances = throw.distribution(roll.named("let"), [outcome.value for outcome in outcomes])
    return {
        outcome.name: sum((chance for result, chance in chances.items() if result[index]), Fraction())
        for index, outcome in enumerate(outcomes)
    }


def totals(table: Entry, evaluator: Evaluator) -> dict[tuple[int, ...], Fraction]:
    """Returns the chance of each result of a table's dice, rolled together and read side by side."""
    return _Rolling(evaluator, {}, {}).distribution((), table.items("dice"))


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


class _Rolling:
    def __init__(self, evaluator: Evaluator, inputs: Variables, rolled: Faces) -> None:
        self.evaluator = evaluator
        self.inputs = inputs
        self.rolled = rolled
        self.questions: dict[str, dict[_Question, str]] = {}  # by pool, each with the variable for its answer
        self.plan: list[Named] = []
        self.work = 0
        self._pool = cache(self._roll_pool)
        self._totals = cache(self._roll_throw)

    def distribution(self, steps: Sequence[Named], results: Sequence[Term]) -> dict[tuple[int, ...], Fraction]:
        for step in steps:
            if isinstance(step.value, Dice):
                self.questions[step.name] = {}
                self.plan.append(replace(step, value=replace(step.value, count=self._prepare(step.value.count))))
            else:
                self.plan.append(replace(step, value=self._prepare(step.value)))
        results = [self._prepare(result) for result in results]
        asked = [question for questions in self.questions.values() for question in questions]
        states: Mapping[_State, Fraction] = {(): _SURE}
        for index, step in enumerate(self.plan):
            later = walk(*self.plan[index + 1 :], *results, *asked)
            needed = {part.name for part in later if isinstance(part, Variable)}
            after: dict[_State, list[Fraction]] = defaultdict(list)
            for state, chance in states.items():
                for found, share in self._advance(step.name, step.value, {**self.inputs, **dict(state)}):
                    kept = tuple([pair for pair in (*state, *found) if pair[0] in needed])
                    after[kept].append(chance if share is _SURE else chance * share)
            states = {state: _total(ways) for state, ways in after.items()}
        chances: dict[tuple[int, ...], list[Fraction]] = defaultdict(list)
        for state, chance in states.items():
            variables = {**self.inputs, **dict(state)}
            chances[tuple([self._number(result, variables) for result in results])].append(chance)
        return {result: _total(ways) for result, ways in chances.items()}

    def _number(self, term: Term, variables: Variables) -> int:
        value = self.evaluator.evaluate(term, variables)
        return value if isinstance(value, int) else 0

    def _prepare(self, term: Term) -> Term:
        """Puts a variable in place of each question about a pool, and gives each unnamed pool a step of its own."""

        def change(part: Term) -> Term:
            match part:
                case Dice():
                    name = f"pool {len(self.questions)}"
                    self.questions[name] = {}
                    self.plan.append(Named(part.span, name, part))
                    return Variable(part.span, name)
                case Rolled():
                    name = f"throw {len(self.plan)}"
                    self.plan.append(Named(part.span, name, part))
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

    def _advance(self, name: str, step: Term, variables: Variables) -> list[tuple[_State, Fraction]]:
        """Returns each way that a step can turn out, with its chance."""
        self._spend(1, step.span)
        if isinstance(step, Rolled):
            dice = self.evaluator.evaluate(step.dice, variables)
            totals = self._totals(dice) if isinstance(dice, Throw) else {0: _SURE}
            self._spend(len(totals), step.span)
            return [(((name, total),), chance) for total, chance in totals.items()]
        if not isinstance(step, Dice):
            value = self.evaluator.evaluate(step, variables)
            if isinstance(value, Keyed):
                raise mistake("wrong-type", "a step of a roll cannot be a record or a map", step.span, "name one field")
            return [(((name, value),), _SURE)]
        count = max(self._number(step.count, variables), 0)
        if count > limits.DICE:
            raise mistake("too-large", f"this rolls {count:,} dice, and the limit is {limits.DICE}", step.span)
        asked = self.questions[name]
        for question in asked:
            _refuse_later_names(question, name, variables)
        if name in self.rolled:
            faces = self.rolled[name]
            if len(faces) != count or not set(faces) <= set(step.faces):
                shown = ", ".join(map(str, faces)) or "no dice"
                raise mistake("example-failed", f"{name} is {count} dice here, which cannot show {shown}", step.span)
            answers = [self.evaluator.evaluate(question, {**variables, name: faces}) for question in asked]
            return [(tuple(zip(asked.values(), answers, strict=True)), _SURE)]
        shares = tuple(
            tuple(self._share(question, {**variables, name: (face,)}) for question in asked) for face in step.faces
        )
        pool = self._pool(count, shares, tuple(map(_join_of, asked)), step.span)
        self._spend(len(pool) + len(shares), step.span)
        return [(tuple(zip(asked.values(), answers, strict=True)), chance) for answers, chance in pool]

    def _roll_throw(self, dice: Throw) -> dict[int, Fraction]:
        import icepool

        total = icepool.Die([dice.plus])
        for pool in dice.pools:
            for _ in range(abs(pool.count)):
                self._spend(len(total) * len(pool.faces), dice.span)
                total += icepool.Die(pool.faces) * (1 if pool.count > 0 else -1)
        return {outcome: Fraction(ways, total.denominator()) for outcome, ways in total.items()}

    def _share(self, question: _Question, variables: Variables) -> int:
        """Returns what one die adds to an answer. A lowest is kept negated, so that it is joined as a highest is."""
        amount = self._number(question, variables)
        if isinstance(question, Count) or question.how == "sum":
            return amount
        if not self.evaluator.evaluate(question.selection, variables):
            return _NO_DIE
        return amount if question.how == "highest" else -amount

    def _roll_pool(
        self, count: int, shares: tuple[tuple[int, ...], ...], joins: tuple[_Join, ...], span: Span
    ) -> list[tuple[tuple[int, ...], Fraction]]:
        pool = _pool_of(0, shares, joins)
        for size in range(1, count + 1):
            self._spend(len(pool) * len(set(shares)), span)
            pool = _pool_of(size, shares, joins)
        ways_in_all = pool.denominator()
        return [(tuple(map(_answer, joins, joined)), Fraction(ways, ways_in_all)) for joined, ways in pool.items()]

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


def _total(chances: Sequence[Fraction]) -> Fraction:
    """Adding them one by one would reduce each running total."""
    if len(chances) == 1:
        return chances[0]
    denominator = lcm(*[chance.denominator for chance in chances])
    return Fraction(sum([chance.numerator * (denominator // chance.denominator) for chance in chances]), denominator)


def _join_of(question: _Question) -> _Join:
    return "sum" if isinstance(question, Count) else question.how


def _answer(how: _Join, joined: int) -> int:
    if joined == _NO_DIE:
        return 0
    return -joined if how == "lowest" else joined


def _refuse_later_names(question: Term, pool: str, known: Variables) -> None:
    bound = {pool, *known, *(part.variable for part in walk(question) if isinstance(part, Select))}
    for part in walk(question):
        if isinstance(part, Variable) and part.name not in bound:
            help = f"what is asked of each die of {pool} must be settled before {pool} is rolled: move it up"
            raise mistake("wrong-type", "this is not known yet when the dice are rolled", part.span, help)
