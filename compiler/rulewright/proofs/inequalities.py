"""Asks Z3 for a legal character, as a solution of linear inequalities over whole numbers.

Exact arithmetic sees at once that eleven options do not fit under a cap of ten, where a search through cases never
ends. Each option also gets a rank, so the order of taking is chosen outright. The text is SMT-LIB, which Z3 reads far
sooner than it takes calls from Python.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import assert_never

import z3

from rulewright.base import limits
from rulewright.formulas import logic
from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Granted,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Quotient,
    Rating,
    Sum,
    Tally,
    Unsure,
)
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import value
from rulewright.logic.theory import Demand, Exclusion, Grant, Requirement, RulePart
from rulewright.proofs.questions import Answer, NoCharacter, Question

_STEPS_FOR_A_DEAD_END = 100  # about what takes as long


class Inequalities:
    def __init__(self, question: Question) -> None:
        self._system = system = _System(question)
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.from_string("\n".join(system.lines))

    def find(self, goal: int, demands: Iterable[Demand], effort: int) -> Answer:
        system = self._system
        self._solver.set("rlimit", min(effort * _STEPS_FOR_A_DEAD_END, 2**32 - 1))
        switches = [system.goals[goal], *(system.guards[demand] for demand in demands)]
        result = self._solver.check(*(z3.Bool(name, self._context) for name in switches))
        if result != z3.sat:
            return NoCharacter.IMPOSSIBLE if result == z3.unsat else NoCharacter.UNDECIDED
        model = self._solver.model()

        def number(name: str) -> int:
            return int(model.eval(z3.Int(name, self._context), model_completion=True).as_long())

        options = sorted(
            (id for id, name in system.has.items() if number(name)), key=lambda id: number(system.rank[id])
        )
        ratings = {id: number(name) for id, name in system.ratings.items()}
        return Character(ratings, dict.fromkeys(options), {id for id, name in system.granted.items() if number(name)})


class _System:
    """Writes the inequalities. A moment is that just before an option is taken, or None for the finished character."""

    def __init__(self, question: Question) -> None:
        self.lines: list[str] = []
        self.is_exact = question.hangs_on_order
        self.has = {option: self._number(0, 1) for option in question.options}
        self.rank = {option: self._declare("Int") for option in question.options}
        self.granted = {option: self._number(0, 1) for option in self.has if option in question.theory.granted_by}
        self.ratings: dict[str, str] = {}
        self.guards = {demand: self._declare("Bool") for demand in question.guarded}
        self.value = cache(self._value)
        self.steps = cache(self._steps)
        self._add_demands(question.demands)
        self.goals = [self._declare("Bool") for _ in question.goals]
        for name, goal in zip(self.goals, question.goals, strict=True):
            self._assert(f"(=> {name} {self._holds(goal, None)})")

    def _add_demands(self, demands: Iterable[Demand]) -> None:
        met: dict[str, list[str]] = defaultdict(list)
        ways: dict[str, list[str]] = defaultdict(list)
        fired: dict[str, list[str]] = defaultdict(list)
        for demand in demands:
            guard = self.guards.get(demand, "true")
            match demand:
                case Requirement():
                    met[demand.owner].append(f"(=> {guard} {self._holds(demand.logic, demand.owner)})")
                case Exclusion():
                    self._assert(f"(=> {guard} (<= (+ {self.has[demand.owner]} {self.has[demand.other]}) 1))")
                case Grant():
                    fires = self._holds(logic.all_of([Has(demand.owner), demand.condition]), None)
                    self._assert(f"(=> (and {guard} {fires}) (>= {self.granted[demand.other]} 1))")
                    fired[demand.other].append(fires)
                    ways[demand.other].append(self._holds(demand.way_in, demand.other))
                case RulePart():
                    self._assert(f"(=> {guard} {self._holds(demand.logic, None)})")
                case _:
                    assert_never(demand)
        for option, has in self.has.items():
            self._assert(f"(or (<= {has} 0) (and true {' '.join(met[option])}) {' '.join(ways[option])})")
        for option, granted in self.granted.items():
            self._assert(f"(and (<= {granted} {self.has[option]}) (or (<= {granted} 0) {' '.join(fired[option])}))")

    def _holds(self, condition: Logic, moment: str | None, low: bool = True) -> str:
        if isinstance(condition, AtLeast):
            return f"(>= {self.value(condition.part, moment, low)} {_constant(condition.bound)})"
        if isinstance(condition, Not):
            return f"(not {self._holds(condition.part, moment, not low)})"
        if isinstance(condition, Least | Most):
            parts = " ".join(self._holds(part, moment, low) for part in condition.parts)
            return f"({'and' if isinstance(condition, Least) else 'or'} {parts})"
        return f"(>= {self.value(condition, moment, low)} 1)"

    def _value(self, node: Logic, moment: str | None, low: bool) -> str:
        """Returns what the plain evaluator's `value` does, as a linear expression."""
        match node:
            case int():
                return _constant(node)
            case Unsure():
                return _constant(low)
            case Has():
                return self._earlier(node.option, moment) if moment and low else self.has.get(node.option, "0")
            case Granted():
                return self.granted.get(node.option, "0")
            case Rating():
                if node.entry not in self.ratings:
                    self.ratings[node.entry] = self._number(node.lowest, node.highest)
                return self.ratings[node.entry]
            case Tally():
                return f"(+ 0 {' '.join(self.value(Has(option), moment, low) for option in node.options)})"
            case Sum():
                terms = [f"(* {_constant(by)} {self.value(part, moment, low == (by > 0))})" for by, part in node.terms]
                return f"(+ {_constant(node.offset)} {' '.join(terms)})"
            case Not():
                return f"(- 1 {self.value(node.part, moment, not low)})"
            case Quotient():
                return f"(div {self.value(node.part, moment, low)} {node.divisor})"
            case AtLeast():
                return self._named(node, f"(ite {self._holds(node, moment, low)} 1 0)")
            case Least() | Most():
                return self._extreme(node, [self.value(part, moment, low) for part in node.parts])
            case Choice():
                return self._stepwise(node) or self._choice(node, moment, low)
            case Extremum():
                items = [(self._holds(held, moment, low), self.value(worth, moment, low)) for held, worth in node.items]
                return self._extremum(node, items)
            case _:
                assert_never(node)

    def _stepwise(self, node: Choice) -> str | None:
        """Returns a cost that hangs on one rating as a sum over that rating's steps, which a budget can add up."""
        leaves = {leaf for leaf, _ in logic.nodes(node) if isinstance(leaf, logic.Leaf)}
        rating = leaves.pop()
        if leaves or not isinstance(rating, Rating) or rating.highest - rating.lowest > limits.SOLVER_CASES:
            return None
        ratings = range(rating.lowest, rating.highest + 1)
        costs = [value(node, Character({rating.entry: one}, ()), ()) for one in ratings]
        rises = zip(pairwise(costs), self.steps(rating), strict=True)
        terms = " ".join(f"(* {_constant(after - before)} {step})" for (before, after), step in rises)
        return f"(+ 0 {_constant(costs[0])} {terms})"

    def _steps(self, rating: Rating) -> list[str]:
        steps = [self._number(0, 1) for _ in range(rating.lowest, rating.highest)]
        self._assert(f"(>= 1 {' '.join(steps)} 0)")
        self._assert(f"(= {self.value(rating, None, True)} (+ 0 {_constant(rating.lowest)} {' '.join(steps)}))")
        return steps

    def _earlier(self, option: str, moment: str) -> str:
        """Unless the order can do harm, an earlier option may go uncounted, which leaves the ranks free."""
        if option == moment or option not in self.has:
            return "0"
        is_earlier, has = self._number(0, 1), self.has[option]
        self._assert(
            f"(and (<= {is_earlier} {has}) (or (<= {is_earlier} 0) (< {self.rank[option]} {self.rank[moment]})))"
        )
        if self.is_exact:
            self._assert(f"(or (>= {is_earlier} {has}) (> {self.rank[option]} {self.rank[moment]}))")
        return is_earlier

    def _extreme(self, node: Least | Most, parts: list[str]) -> str:
        name = self._extremum(node, [("true", part) for part in parts])
        if isinstance(node, Least) and all(logic.extent(part) == (0, 1) for part in node.parts):
            # This follows already, but only case by case, and counting needs it as an inequality.
            self._assert(f"(>= (+ {name} {len(parts) - 1}) (+ {' '.join(parts)}))")
        return name

    def _extremum(self, node: Least | Most | Extremum, items: list[tuple[str, str]]) -> str:
        name = self._number(*logic.extent(node))
        sign = "<=" if (node.form if isinstance(node, Extremum) else type(node)) is Least else ">="
        for is_held, worth in items:
            self._assert(f"(=> {is_held} ({sign} {name} {worth}))")
        some = " ".join(f"(and {is_held} (= {name} {worth}))" for is_held, worth in items)
        self._assert(f"(or {some} (and (= {name} 0) {' '.join(f'(not {is_held})' for is_held, _ in items)}))")
        return name

    def _choice(self, node: Choice, moment: str | None, low: bool) -> str:
        then, otherwise = self.value(node.then, moment, low), self.value(node.otherwise, moment, low)
        is_met, may_be = self._holds(node.condition, moment), self._holds(node.condition, moment, low=False)
        is_then_safer = f"({'<=' if low else '>='} {then} {otherwise})"
        takes_then = f"(ite (= {is_met} {may_be}) {is_met} (= {may_be} {is_then_safer}))"
        return self._named(node, f"(ite {takes_then} {then} {otherwise})")

    def _named(self, node: Logic, expression: str) -> str:
        name = self._number(*logic.extent(node))
        self._assert(f"(= {name} {expression})")
        return name

    def _number(self, lowest: int, highest: int) -> str:
        name = self._declare("Int")
        self._assert(f"(<= {_constant(lowest)} {name} {_constant(highest)})")
        return name

    def _declare(self, sort: str) -> str:
        name = f"x{len(self.lines)}"
        self.lines.append(f"(declare-const {name} {sort})")
        return name

    def _assert(self, formula: str) -> None:
        self.lines.append(f"(assert {formula})")


def _constant(number: int) -> str:
    return f"{number:d}" if number >= 0 else f"(- {-number})"
