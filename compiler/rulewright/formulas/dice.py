"""Exact odds, by icepool.

A pool of dice is only ever looked at through count, sum, highest and lowest. Each face is therefore reduced to what it
adds to those, which keeps twenty dice as cheap as twenty coins.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.source import Span
from rulewright.formulas.evaluate import Evaluator
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, rewrite, walk

Rolled = Mapping[str, Sequence[int]]
_NO_DIE = -limits.NUMBER * 10  # below every amount, so that the highest of no dice can be told apart
_QUESTIONS = (Op.COUNT, Op.SUM, Op.HIGHEST, Op.LOWEST)


def roll_odds(
    roll: Entry, arguments: list[Any], evaluator: Evaluator, span: Span, rolled: Rolled | None = None
) -> dict[str, Fraction]:
    """The chance of each outcome. Pools given in `rolled` show those faces instead of being left to chance."""
    steps = [(name.value, step) for name, step in (pair.parts for pair in roll.items("let"))]
    names = [pair.parts[0].value for pair in roll.items("outcomes")]
    outcomes = [pair.parts[1] for pair in roll.items("outcomes")]
    chances = _Throw(evaluator, evaluator.bind(roll, arguments, span), rolled or {}).distribution(steps, outcomes)
    return {
        name: sum((chance for result, chance in chances.items() if result[index]), Fraction())
        for index, name in enumerate(names)
    }


def totals(dice: Sequence[Term], evaluator: Evaluator) -> dict[tuple[Any, ...], Fraction]:
    """The chance of each result of some dice expressions, rolled together and read side by side."""
    return _Throw(evaluator, {}, {}).distribution([], list(dice))


class _Throw:
    def __init__(self, evaluator: Evaluator, inputs: dict[str, Any], rolled: Rolled) -> None:
        self.evaluator = evaluator
        self.inputs = inputs
        self.rolled = rolled
        self.questions: dict[str, dict[Term, str]] = {}
        self.plan: list[tuple[str, Term]] = []
        self.work = 0
        self._pools: dict[tuple[Any, ...], Any] = {}

    def distribution(self, steps: list[tuple[str, Term]], results: list[Term]) -> dict[tuple[Any, ...], Fraction]:
        for name, step in steps:
            if step.op is Op.DICE:
                self.questions[name] = {}
                self.plan.append((name, step.with_parts((self._prepare(step.parts[0]),))))
            else:
                self.plan.append((name, self._prepare(step)))
        results = [self._prepare(result) for result in results]
        states: dict[tuple[tuple[str, Any], ...], Fraction] = {(): Fraction(1)}
        for index, (name, step) in enumerate(self.plan):
            later = {
                part.value
                for part in walk(*(step for _, step in self.plan[index + 1 :]), *results)
                if part.op is Op.VARIABLE
            }
            later |= {
                part.value for asked in self.questions.values() for part in walk(*asked) if part.op is Op.VARIABLE
            }
            after: Counter[Any] = Counter()
            for state, chance in states.items():
                for found, share in self._advance(name, step, {**self.inputs, **dict(state)}):
                    after[tuple(pair for pair in (*state, *found) if pair[0] in later)] += chance * share  # type: ignore[assignment]
            states = dict(after)
        chances: dict[tuple[Any, ...], Fraction] = {}
        for state, chance in states.items():
            variables = {**self.inputs, **dict(state)}
            result = tuple(self.evaluator.evaluate(term, variables) or 0 for term in results)
            chances[result] = chances.get(result, Fraction()) + chance
        return chances

    def _prepare(self, term: Term) -> Term:
        """Puts a variable in place of each question about a pool, and gives each unnamed pool a step of its own."""

        def change(part: Term) -> Term:
            if part.op is Op.DICE:
                name = f"pool {len(self.questions)}"
                self.questions[name] = {}
                self.plan.append((name, part))
                return Term(Op.VARIABLE, part.span, name)
            if part.op is Op.COUNT and len(part.parts) > 1:
                return Term(Op.ADD, part.span, None, tuple(change(part.with_parts((one,))) for one in part.parts))
            if part.op in _QUESTIONS and part.parts[0].op is Op.SELECT:
                source = part.parts[0].parts[0]
                if source.op is Op.VARIABLE and (asked := self.questions.get(source.value)) is not None:
                    return Term(Op.VARIABLE, part.span, asked.setdefault(part, f"{source.value}?{len(asked)}"))
            return part

        return rewrite(term, change)

    def _advance(self, name: str, step: Term, variables: dict[str, Any]) -> list[tuple[Any, Fraction]]:
        self._spend(1, step.span)
        if step.op is not Op.DICE:
            value = self.evaluator.evaluate(step, variables)
            if isinstance(value, dict):
                raise mistake("wrong-type", "a step of a roll cannot be a record or a map", step.span, "name one field")
            return [(((name, value),), Fraction(1))]
        count = max(self.evaluator.evaluate(step.parts[0], variables) or 0, 0)
        if count > limits.DICE:
            raise mistake("too-large", f"this rolls {count:,} dice, and the limit is {limits.DICE}", step.span)
        asked = self.questions[name]
        for question in asked:
            _refuse_later_names(question, name, variables)
        if name in self.rolled:
            faces = tuple(self.rolled[name])
            if len(faces) != count or not set(faces) <= set(step.value):
                shown = ", ".join(map(str, faces)) or "no dice"
                raise mistake("example-failed", f"{name} is {count} dice here, which cannot show {shown}", step.span)
            answers = [self.evaluator.evaluate(question, {**variables, name: faces}) for question in asked]
            return [(tuple(zip(asked.values(), answers, strict=True)), Fraction(1))]
        shares = tuple(
            tuple(self._share(question, {**variables, name: (face,)}) for question in asked) for face in step.value
        )
        pool = self._pool(count, shares, tuple(question.op for question in asked), step.span)
        self._spend(len(pool) + len(shares), step.span)
        return [(tuple(zip(asked.values(), answers, strict=True)), chance) for answers, chance in pool]

    def _share(self, question: Term, variables: dict[str, Any]) -> int:
        amount = int(self.evaluator.evaluate(question, variables))
        if question.op in (Op.COUNT, Op.SUM):
            return amount
        if not self.evaluator.evaluate(question.parts[0], variables):
            return _NO_DIE
        return amount if question.op is Op.HIGHEST else -amount

    def _pool(self, count: int, shares: tuple[tuple[int, ...], ...], ops: tuple[Op, ...], span: Span) -> Any:
        import icepool

        if (count, shares, ops) not in self._pools:
            joins: list[Callable[[int, int], int]] = [int.__add__ if op in _QUESTIONS[:2] else max for op in ops]

            def join(so_far: tuple[int, ...], share: tuple[int, ...]) -> tuple[int, ...]:
                return tuple(how(left, right) for how, left, right in zip(joins, so_far, share, strict=True))

            die: Any = icepool.Die(shares)
            pool: Any = icepool.Die([tuple(0 if op in _QUESTIONS[:2] else _NO_DIE for op in ops)])
            for _ in range(count):
                self._spend(len(pool) * len(die), span)
                pool = icepool.map(join, pool, die, star=False)
            self._pools[count, shares, ops] = [
                (tuple(map(_answer, ops, outcome)), Fraction(ways, pool.denominator()))
                for outcome, ways in pool.items()
            ]
        return self._pools[count, shares, ops]

    def _spend(self, steps: int, span: Span) -> None:
        self.work += steps
        if self.work > limits.ROLL_STEPS:
            help = "use fewer or smaller dice, or ask fewer different things of them"
            raise mistake("too-large", "these dice can fall in too many ways to work out", span, help)


def _answer(op: Op, joined: int) -> int:
    return 0 if joined == _NO_DIE else -joined if op is Op.LOWEST else joined


def _refuse_later_names(question: Term, pool: str, known: Mapping[str, Any]) -> None:
    bound = {pool, *known, *(part.value for part in walk(question) if part.op is Op.SELECT)}
    for part in walk(question):
        if part.op is Op.VARIABLE and part.value not in bound:
            help = f"what is asked of each die of {pool} must be settled before {pool} is rolled: move it up"
            raise mistake("wrong-type", "this is not known yet when the dice are rolled", part.span, help)


def usual_arguments(roll: Entry, evaluator: Evaluator) -> list[Any] | None:
    """Each input's default, or else the first value that it can take. None if one has no such value."""
    arguments = []
    for input in roll.signature.inputs if roll.signature else ():
        first = {"number": 1 if input.type.lowest is None else input.type.lowest, "flag": False}.get(input.type.name)
        arguments.append(evaluator.evaluate(input.default) if input.default else next(iter(input.type.choices), first))
    return None if None in arguments else arguments
