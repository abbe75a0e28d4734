"""Puts an expression into words."""

from collections.abc import Callable
from typing import assert_never

from rulewright.base.english import listed, plural
from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.model.bundle import nodes
from rulewright.model.bundle.nodes import Expression

_BOUNDS = {">=": "at least", ">": "more than", "<=": "at most", "<": "fewer than", "=": "exactly", "!=": "other than"}
_SIGNS = {">=": "is at least", ">": "is above", "<=": "is at most", "<": "is below", "=": "is", "!=": "is not"}
_RATINGS = {
    ">=": "{} or more",
    "<=": "{} or less",
    "=": "of exactly {}",
    ">": "above {}",
    "<": "below {}",
    "!=": "other than {}",
}
_ROUNDED = {"down": "rounded down", "up": "rounded up", "nearest": "rounded"}
_LOOSE = (nodes.Add, nodes.If, nodes.Divide, nodes.Round, nodes.Min, nodes.Max)
_LOGIC = (nodes.AllOf, nodes.AnyOf, nodes.If)


@frozen()
class Wording:
    """`name` writes an entry, given its id. `text` makes authors' words safe for the output at hand."""

    name: Callable[[str], str]
    text: Callable[[str], str] = str
    it: str = "it"

    def words(self, node: Expression) -> str:
        if node is None:
            return "nothing"
        if isinstance(node, bool):
            return "yes" if node else "no"
        if isinstance(node, int):
            return str(node)
        if isinstance(node, nodes.Condition):
            return self._condition(node)
        if isinstance(node, nodes.LookUp):
            return self._look_up(node)
        return self._calculation(node)

    def picks(self, count: int, among: tuple[Expression, ...]) -> str:
        named = [self.words(one) for one in among if one is not None]
        return f"{count} of {listed(named) or 'nothing'}"

    def _condition(self, node: nodes.Condition) -> str:
        match node:
            case nodes.Has(of):
                return self.words(of)
            case nodes.Chosen(of):
                return f"{self.words(of)}, by choice"
            case nodes.AllOf(parts):
                return self._joined(parts, "and")
            case nodes.AnyOf(parts):
                return self._joined(parts, "or")
            case nodes.Not(of):
                if isinstance(of, nodes.Contains):
                    return self._containing(of, "is not")
                return f"not {self._within(of, *_LOGIC, nodes.Compare)}"
            case nodes.If(condition, then, otherwise):
                rest = "".join(f"; otherwise {self.words(part)}" for part in otherwise)
                return f"if {self._within(condition, nodes.If)}, {self._within(then, nodes.If)}{rest}"
            case nodes.Compare():
                return self._comparison(node)
            case nodes.Contains():
                return self._containing(node, "is")
            case _:
                assert_never(node)

    def _look_up(self, node: nodes.LookUp) -> str:
        match node:
            case nodes.Reference(id):
                return self.name(id)
            case nodes.Rating(of):
                return self.words(of)
            case nodes.Text(word):
                return self.text(word)
            case nodes.Exact(value):
                return self.text(value.text)
            case nodes.Carried(word):
                return self.text(f"carried {plural(spaced(word))}")
            case nodes.Kind(word):
                return self.text(plural(spaced(word)))
            case nodes.Variable(word):
                if word == "it":
                    return self.it
                return "it" if node.is_item else self.text(spaced(word))
            case nodes.FieldOf(key, of):
                name = self.text(spaced(key))
                return name if node.is_of_item else f"the {name} of {self.words(of)}"
            case nodes.Member(family, subject):
                return f"{self.text(family)} ({self.words(subject)})"
            case nodes.Index():
                return f"{self.words(node.map)} for {self.words(node.key)}"
            case nodes.Call(id, arguments):
                return self.name(id) + (f" ({', '.join(map(self.words, arguments))})" if arguments else "")
            case nodes.Select():
                return self._selection(node)
            case nodes.Compound(parts):
                return listed(map(self.words, parts))
            case _:
                assert_never(node)

    def _calculation(self, node: nodes.Calculation) -> str:
        match node:
            case nodes.Add(parts):
                return self._within(parts[0], nodes.If) + "".join(map(self._signed, parts[1:]))
            case nodes.Negate(of):
                return f"−{self._operand(of)}"
            case nodes.Multiply(parts):
                return " × ".join(map(self._operand, parts))
            case nodes.Divide(rounding, dividend, divisor):
                return f"{self._operand(dividend)} ÷ {self._operand(divisor)}, {_ROUNDED[rounding]}"
            case nodes.Ratio(dividend, divisor):
                return f"{self._operand(dividend)} ÷ {self._within(divisor, *_LOOSE, nodes.Multiply, nodes.Ratio)}"
            case nodes.Round(rounding, of):
                return f"{self.words(of)}, {_ROUNDED[rounding]}"
            case nodes.Average(of):
                return f"the average of {self._within(of, nodes.If)}"
            case nodes.Roll(of):
                return f"a roll of {self._within(of, nodes.If)}"
            case nodes.Distinct(over, amount):
                return f"the number of different values of {self._operand(amount)} among {self.words(over)}"
            case nodes.Min(parts):
                return f"the lower of {listed(map(self._operand, parts))}"
            case nodes.Max(parts):
                return f"the higher of {listed(map(self._operand, parts))}"
            case nodes.Count():
                return f"the number of {self._counted(node, 2)}"
            case nodes.Dice():
                return self._dice(node)
            case nodes.Sum() | nodes.Highest() | nodes.Lowest():
                return self._aggregate(node)
            case _:
                assert_never(node)

    def _aggregate(self, node: nodes.Sum | nodes.Highest | nodes.Lowest) -> str:
        over, is_sum = self.words(node.over), isinstance(node, nodes.Sum)
        if node.amount != nodes.Variable(node.over.variable):
            return f"the {'total' if is_sum else node.op}, over {over}, of {self._operand(node.amount)}"
        is_roll = is_sum and isinstance(node.over.source, nodes.Dice) and node.over.where is True
        return over if is_roll else f"the {node.op} of {over}"

    def _containing(self, node: nodes.Contains, verb: str) -> str:
        its = "its " if isinstance(node.collection, nodes.FieldOf) and node.collection.is_of_item else ""
        return f"{self.words(node.item)} {verb} among {its}{self.words(node.collection)}"

    def _within(self, node: Expression, *needs_brackets: type[nodes.Node]) -> str:
        return f"({self.words(node)})" if isinstance(node, needs_brackets) else self.words(node)

    def _operand(self, node: Expression) -> str:
        return self._within(node, *_LOOSE)

    def _signed(self, node: Expression) -> str:
        return f" − {self._operand(node.of)}" if isinstance(node, nodes.Negate) else f" + {self._operand(node)}"

    def _joined(self, parts: tuple[Expression, ...], word: str) -> str:
        said = [self._within(part, *_LOGIC) for part in parts]
        if isinstance(parts[-1], nodes.Not | nodes.Compare):
            return f"{', '.join(said[:-1])}, {word} {said[-1]}"
        return listed(said, word)

    def _comparison(self, node: nodes.Compare) -> str:
        sign, left, right = node.sign, node.left, node.right
        if isinstance(left, nodes.Count) and isinstance(right, int):
            if len(left.parts) == 1 and isinstance(left.parts[0], nodes.Has) and right > 1:
                return f"{self.words(left.parts[0])} {_BOUNDS[sign]} {right} times"
            counted, is_selection = self._counted(left, right), isinstance(left.parts[0], nodes.Select)
            if right == 0 and sign in ("=", "<="):
                return f"no {counted}" if is_selection else f"none of {counted}"
            return f"{_BOUNDS[sign]} {right} {'' if is_selection else 'of '}{counted}"
        if isinstance(left, nodes.Rating) and isinstance(right, int):
            return f"{self.words(left)} {_RATINGS[sign].format(right)}"
        return (
            f"{self._within(left, nodes.If, nodes.Divide, nodes.Round)} {_SIGNS[sign]} {self._within(right, nodes.If)}"
        )

    def _counted(self, count: nodes.Count, number: int) -> str:
        first, *others = count.parts
        if isinstance(first, nodes.Select) and not others:
            return self._selection(first, is_one=number == 1)
        return listed(self._within(part, *_LOGIC) for part in count.parts)

    def _selection(self, selection: nodes.Select, is_one: bool = False) -> str:
        source = selection.source
        tests = [
            self._within(test, nodes.AnyOf, nodes.If) for test in selection.tests if not isinstance(test, nodes.Chosen)
        ]
        noun = self.text(spaced(source.word)) if is_one and isinstance(source, nodes.Kind) else self.words(source)
        if isinstance(source, nodes.Variable) and tests:
            noun = f"those in {noun}"
        if len(tests) < len(selection.tests):
            noun = f"chosen {noun}"
        return f"{noun} where {' and '.join(tests)}" if tests else noun

    def _dice(self, dice: nodes.Dice) -> str:
        faces, count = dice.faces, dice.count
        is_d66 = faces[-1] == 66 and len(faces) == 36
        die = f"d{faces[-1]}" if faces[0] == 1 or is_d66 else f"d{len(faces)} (numbered {faces[0]} to {faces[-1]})"
        if not isinstance(count, int):
            return f"({self.words(count)}) × {die}"
        return die if count == 1 else f"{count}{die}"
