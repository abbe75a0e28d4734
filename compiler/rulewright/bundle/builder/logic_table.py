"""A theory's logic as a table, in which each node stands once and after its parts."""

from typing import assert_never

from rulewright.formulas import logic
from rulewright.formulas.logic import Logic
from rulewright.model.bundle.builder import Node


class LogicTable:
    def __init__(self) -> None:
        self.nodes: dict[Node, int] = {}
        self._seen: dict[int, tuple[Logic, int]] = {}  # holding the node keeps its id from being used again

    def number(self, node: Logic) -> int:
        if id(node) not in self._seen:
            self._seen[id(node)] = node, self.nodes.setdefault(self._row(node), len(self.nodes))
        return self._seen[id(node)][1]

    def _row(self, node: Logic) -> Node:
        number = self.number
        match node:
            case int():
                return "number", int(node)
            case logic.Has():
                return "has", node.option
            case logic.Rating():
                return "rating", node.entry, node.lowest
            case logic.Tally():
                return "tally", node.options
            case logic.Granted():
                return "granted", node.option
            case logic.Not():
                return "not", number(node.part)
            case logic.Least() | logic.Most():
                return _form(type(node)), tuple(map(number, node.parts))
            case logic.Sum():
                return "sum", node.offset, tuple([(weight, number(part)) for weight, part in node.terms])
            case logic.Quotient():
                return "quotient", number(node.part), node.divisor
            case logic.Choice():
                return "choice", number(node.condition), number(node.then), number(node.otherwise)
            case logic.AtLeast():
                return "at least", number(node.part), node.bound
            case logic.Extremum():
                return "extremum", _form(node.form), tuple([(number(held), number(size)) for held, size in node.items])
            case logic.Unsure():
                return ("unsure",)
            case logic.Picked() | logic.Guard():
                raise AssertionError(f"{node} stands only in questions to a solver")
            case _:
                assert_never(node)


def _form(form: type[logic.Least | logic.Most]) -> str:
    return "least" if form is logic.Least else "most"
