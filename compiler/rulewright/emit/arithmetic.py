"""An expression as its author's arithmetic. Whatever could be read in two ways is in brackets."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from typing import assert_never

from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.model.bundle import nodes
from rulewright.model.bundle.nodes import Expression
from rulewright.model.wording import Wording

_SIGNS = {">=": "≥", ">": ">", "<=": "≤", "<": "<", "=": "=", "!=": "≠"}
_ROUNDING = {"down": "round down", "up": "round up", "nearest": "round"}
_WORDY = (nodes.If, nodes.Index, nodes.AllOf, nodes.AnyOf, nodes.Not, nodes.Compare, nodes.Contains)
_IS_ITSELF_ARITHMETIC = re.compile(r"./|.[+-]|\s\d")  # 1/2, 2d6 + 1, 1 gp 5 sp


@frozen()
class Arithmetic(Wording):
    nouns: Mapping[str, str] = field(default_factory=dict)  # what to call the item of each selection around it

    def words(self, node: Expression) -> str:
        match node:
            case None:
                return "none"
            case int() if node < 0:
                return f"−{-node}"
            case nodes.If():
                return ", ".join(self.cases(node))
            case nodes.Variable(word) if word in self.nouns:
                return self.nouns[word]
            case nodes.FieldOf(key, of) if not self._is_of_innermost(node):
                owner = self._term(of)
                ending = "’" if isinstance(of, nodes.FieldOf) and owner.endswith("s") else "’s"
                return f"{'its' if owner == 'it' else owner + ending} {self.text(spaced(key))}"
            case nodes.FieldOf(key):
                return self.text(spaced(key))
            case nodes.Index():
                return f"{self._term(node.map)} for {self._term(node.key)}"
            case nodes.Call(id, arguments) if arguments:
                return f"{self.name(id)}({self._arguments(arguments)})"
        return super().words(node)

    def cases(self, node: Expression) -> list[str]:
        """Returns a line for each branch of a chain of `if`s."""
        lines: list[str] = []
        while isinstance(node, nodes.If):
            needs_brackets = (nodes.If, nodes.AllOf, nodes.AnyOf) if node.otherwise else (nodes.If,)
            condition, then = self._test(node.condition), self._within(node.then, *needs_brackets)
            lines.append(f"{'otherwise ' if lines else ''}if {condition} then {then}")
            if not node.otherwise:
                return lines
            (node,) = node.otherwise
        return [*lines, f"otherwise {self.words(node)}" if lines else self.words(node)]

    def _test(self, node: Expression) -> str:
        """Commas would run into those between the branches."""
        if not isinstance(node, nodes.AllOf | nodes.AnyOf):
            return self._within(node, nodes.If)
        parts = (self._within(part, nodes.If, nodes.AllOf, nodes.AnyOf) for part in node.parts)
        return (" and " if isinstance(node, nodes.AllOf) else " or ").join(parts)

    def _is_of_innermost(self, node: nodes.FieldOf) -> bool:
        innermost = [nodes.Variable(word) for word in self.nouns][-1:]
        return node.is_of_item and (not innermost or node.of in innermost)

    def _calculation(self, node: nodes.Calculation) -> str:
        match node:
            case nodes.Add(parts):
                return self._within(parts[0], *_WORDY) + "".join(map(self._signed, parts[1:]))
            case nodes.Negate(of):
                return f"−{self._term(of)}"
            case nodes.Multiply(parts):
                return " × ".join(map(self._term, parts))
            case nodes.Ratio(dividend, divisor):
                return f"{self._product(dividend)} ÷ {self._term(divisor)}"
            case nodes.Divide(rounding, dividend, divisor):
                return self.words(nodes.Round(rounding, nodes.Ratio(dividend, divisor)))
            case nodes.Round(rounding, of):
                return f"{_ROUNDING[rounding]}({self.words(of)})"
            case nodes.Average(of) | nodes.Roll(of):
                return f"{node.op}({self.words(of)})"
            case nodes.Min() | nodes.Max() | nodes.Count():
                return f"{node.op}({self._arguments(node.parts)})"
            case nodes.Sum() | nodes.Highest() | nodes.Lowest() | nodes.Distinct():
                return self._gathered(node)
            case nodes.Dice(faces, count):
                return (
                    self._dice(node)
                    if isinstance(count, int)
                    else f"({self.words(count)}){self._dice(nodes.Dice(faces, 1))}"
                )
            case _:
                assert_never(node)

    def _gathered(self, node: nodes.Sum | nodes.Highest | nodes.Lowest | nodes.Distinct) -> str:
        over, verb = node.over, "count of different" if isinstance(node, nodes.Distinct) else node.op
        if node.amount == nodes.Variable(over.variable):
            is_roll = isinstance(node, nodes.Sum) and isinstance(over.source, nodes.Dice) and over.where is True
            return self.words(over) if is_roll else f"{verb}({self.words(over)})"
        amount = self._inside(over)._within(node.amount, nodes.If, nodes.Add)
        is_of_kind = isinstance(over.source, nodes.Kind | nodes.Carried)
        return f"{verb}({amount}, for each {'' if is_of_kind else 'one of '}{self._selection(over, is_one=True)})"

    def _inside(self, selection: nodes.Select) -> "Arithmetic":
        source = selection.source
        noun = self.text(spaced(source.word)) if isinstance(source, nodes.Kind | nodes.Carried) else "one"
        others = {word: said for word, said in self.nouns.items() if word != selection.variable}
        said = f"that other {noun}" if f"that {noun}" in (self.it, *others.values()) else f"that {noun}"
        return replace(self, nouns={**others, selection.variable: said})

    def _selection(self, selection: nodes.Select, is_one: bool = False) -> str:
        source, inside = selection.source, self._inside(selection)
        tests = [test for test in selection.tests if not isinstance(test, nodes.Chosen)]
        noun = self.words(source)
        if is_one and isinstance(source, nodes.Kind | nodes.Carried):
            noun = self.text(("carried " if isinstance(source, nodes.Carried) else "") + spaced(source.word))
        if len(tests) < len(selection.tests):
            noun = f"chosen {noun}"
        conditions = " and ".join(inside._within(test, nodes.AnyOf, nodes.If) for test in tests)
        return f"{noun} where {conditions}" if tests else noun

    def _comparison(self, node: nodes.Compare) -> str:
        sign, left, right = node.sign, node.left, node.right
        is_named_rating = isinstance(left, nodes.Rating) and not self.words(left).startswith("that ")
        if (is_named_rating or isinstance(left, nodes.Count)) and isinstance(right, int):
            return super()._comparison(node)
        first, second = self._within(left, *_WORDY), self._within(right, *_WORDY)
        is_amount = any(
            isinstance(side, int | nodes.Calculation | nodes.Exact | nodes.Rating) for side in (left, right)
        )
        if sign in ("=", "!=") and not is_amount:
            return f"{first} {'is' if sign == '=' else 'is not'} {second}"
        return f"{first} {self.text(_SIGNS[sign])} {second}"

    def _containing(self, node: nodes.Contains, verb: str) -> str:
        is_own = isinstance(node.collection, nodes.FieldOf) and self._is_of_innermost(node.collection)
        return f"{self._term(node.item)} {verb} among {'its ' if is_own else ''}{self._term(node.collection)}"

    def _arguments(self, parts: tuple[Expression, ...]) -> str:
        if len(parts) == 1:
            return self.words(parts[0])
        return ", ".join(self._within(part, nodes.If, nodes.AllOf, nodes.AnyOf, nodes.Compound) for part in parts)

    def _signed(self, node: Expression) -> str:
        return f" − {self._product(node.of)}" if isinstance(node, nodes.Negate) else f" + {self._product(node)}"

    def _product(self, node: Expression) -> str:
        return self.words(node) if isinstance(node, nodes.Multiply | nodes.Ratio) else self._term(node)

    def _term(self, node: Expression) -> str:
        """Returns it so that it holds together beside any sign."""
        if isinstance(node, nodes.Exact) and _IS_ITSELF_ARITHMETIC.search(node.value.text):
            return f"({self.words(node)})"
        return self._within(node, *_WORDY, nodes.Add, nodes.Multiply, nodes.Ratio, nodes.Negate)
