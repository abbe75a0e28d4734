"""Reads a roll's `odds for`: the values of its inputs that readers are shown odds for."""

from rulewright.base.diagnostics import mistake
from rulewright.base.english import did_you_mean, listed
from rulewright.base.names import spaced
from rulewright.model.kinds import Signature
from rulewright.model.terms import Group, Items, Named, Number, Term
from rulewright.model.types import NumberType
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals
from rulewright.syntax.tree import Node

_MOST_VALUES = 36
_MOST_AXES = 2


def read_axes(node: Node, signature: Signature, scope: Scope) -> Term:
    inputs = {input.key: input.type for input in signature.inputs if isinstance(input.type, NumberType)}
    axes, varying = [], 0
    for key, field in scope.distinct(literals.group(node, "{bonus: -2..6; target: 5, 10, 15}").fields).items():
        if key not in inputs:
            help = did_you_mean(key, map(spaced, inputs), f"its numbers are {listed(map(spaced, inputs)) or 'none'}")
            raise mistake("unknown-field", f'this roll takes no number "{field.name.text}"', field.name.span, help)
        numbers = _numbers(field.value, inputs[key])
        varying += len(numbers) > 1
        if varying > _MOST_AXES:
            raise mistake("too-large", "odds are shown for two inputs at most", field.value.span, "give this one value")
        axes.append(Named(field.name.span, key, Items(field.value.span, numbers)))
    return Group(node.span, tuple(axes))


def _numbers(node: Node, type: NumberType) -> tuple[Number, ...]:
    found: dict[int, Number] = {}
    for item in literals.items(node):
        lowest, highest = literals.bounds(literals.single(item, "a number or a range"))
        if lowest is None or highest is None or len(found) + highest - lowest >= _MOST_VALUES:
            message = f"odds are shown for {_MOST_VALUES} values of an input at most"
            raise mistake("too-large", message, item.span, "pick some, as in 5, 10, 15")
        if not (type.admits(lowest) and type.admits(highest)):
            raise mistake("out-of-range", f"{item.span.text} is out of range", item.span, f"this input is {type}")
        found |= {number: Number(item.span, number) for number in range(lowest, highest + 1)}
    return tuple(found.values())
