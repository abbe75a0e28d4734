"""Asks Z3 for a legal character, as a solution of linear inequalities over whole numbers.

Exact arithmetic sees at once that eleven options do not fit under a cap of ten, where a search through cases never
ends. Each option also gets a rank, so the order of taking is chosen outright. The text is SMT-LIB, which Z3 reads far
sooner than it takes calls from Python.
"""

from collections.abc import Iterable, Sequence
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
    Guard,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Picked,
    Quotient,
    Rating,
    Sum,
    Tally,
    Unsure,
)
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import value
from rulewright.model.takings import entry_of, number_of
from rulewright.proofs.lowering import Lowered
from rulewright.proofs.questions import Answer, Clashing, NoCharacter

_STEPS_FOR_A_DEAD_END = 100  # about what takes as long


class Inequalities:
    def __init__(self, lowered: Lowered, goals: Sequence[Logic]) -> None:
        self._lowered = lowered
        self._system = system = _System(lowered, goals)
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set("ctrl_c", False)  # or Z3 takes it for itself, and answers as if its effort had run out
        self._solver.from_string("\n".join(system.lines))

    def find(self, goal: int, effort: int) -> Answer:
        system = self._system
        result = self._check([system.goals[goal]], effort)
        if result != z3.sat:
            return NoCharacter.IMPOSSIBLE if result == z3.unsat else NoCharacter.UNDECIDED
        model = self._solver.model()

        def number(name: str) -> int:
            return int(model.eval(z3.Int(name, self._context), model_completion=True).as_long())

        held = [id for id, name in system.has.items() if number(name)]
        return self._lowered.character(
            {id: number(name) for id, name in system.ratings.items()},
            sorted(held, key=lambda id: number(system.rank[id])),
            lambda switch: bool(number(system.switches[switch])),
        )

    def clash_among(self, guards: Sequence[Guard], goal: int, effort: int) -> Clashing:
        by_name = {self._system.switches[guard]: guard for guard in guards}
        result = self._check([self._system.goals[goal], *by_name], effort)
        if result == z3.unsat:
            names = (one.decl().name() for one in self._solver.unsat_core())
            return [by_name[name] for name in names if name in by_name]
        return None if result == z3.sat else NoCharacter.UNDECIDED

    def stop(self) -> None:
        self._context.interrupt()

    def _check(self, assumed: Iterable[str], effort: int) -> object:
        self._solver.set("rlimit", min(effort * _STEPS_FOR_A_DEAD_END, 2**32 - 1))
        return self._solver.check(*(z3.Bool(name, self._context) for name in assumed))


class _System:
    """Writes the inequalities. A moment is that just before an option is taken, or None for the finished character."""

    def __init__(self, lowered: Lowered, goals: Sequence[Logic]) -> None:
        self.lines: list[str] = []
        self.is_exact = lowered.hangs_on_order
        self.has = {option: self._number(0, 1) for option in lowered.ways_in}
        self.rank = {option: self._declare("Int") for option in lowered.ways_in}
        self.switches = {
            switch: self._declare("Bool") if isinstance(switch, Guard) else self._number(0, 1)
            for switch in lowered.switches
        }
        self.ratings: dict[str, str] = {}
        self.value = cache(self._value)
        self.steps = cache(self._steps)
        for option, way_in in lowered.ways_in.items():
            self._assert(f"(or (<= {self.has[option]} 0) {self._holds(way_in, option)})")
        for constraint in lowered.constraints:
            self._assert(self._holds(constraint, None))
        self.goals = [self._declare("Bool") for _ in goals]
        for name, goal in zip(self.goals, goals, strict=True):
            self._assert(f"(=> {name} {self._holds(goal, None)})")

    def _holds(self, condition: Logic, moment: str | None, low: bool = True) -> str:
        if isinstance(condition, AtLeast):
            return f"(>= {self.value(condition.part, moment, low)} {_constant(condition.bound)})"
        if isinstance(condition, Guard):
            return self.switches[condition]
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
            case Granted() | Picked():
                return self.switches.get(node, "0")
            case Guard():
                return f"(ite {self.switches[node]} 1 0)"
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
                return self._stepwise(node, moment) or self._choice(node, moment, low)
            case Extremum():
                items = [(self._holds(held, moment, low), self.value(worth, moment, low)) for held, worth in node.items]
                return self._extremum(node, items)
            case _:
                assert_never(node)

    def _stepwise(self, node: Choice, moment: str | None) -> str | None:
        """Returns a cost that hangs on one rating as a sum over that rating's steps, which a budget can add up."""
        leaves = {leaf for leaf, _ in logic.nodes(node) if isinstance(leaf, logic.Leaf)}
        first = next(iter(leaves))
        if leaves == {first} and isinstance(first, Rating) and first.highest - first.lowest <= limits.SOLVER_CASES:
            steps = self.steps(first)
            stages = [Character({first.entry: one}, ()) for one in range(first.lowest, first.highest + 1)]
        elif moment is None and all(isinstance(leaf, Has) and leaf.is_step for leaf in leaves):
            chain = sorted({option for leaf in leaves for option in logic.options_in(leaf)}, key=number_of)
            if len(set(map(entry_of, chain))) > 1:
                return None
            steps = [self.has.get(option, "0") for option in chain]
            stages = [Character({}, chain[:count]) for count in range(len(chain) + 1)]
        else:
            return None
        costs = [value(node, stage, stage.options) for stage in stages]
        rises = zip(pairwise(costs), steps, strict=True)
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
