"""Works blanks out of an expression, so that a formula speaks only of what its reader's setting has.

A bundle holds None in the place of what is left out. That counts as 0 in arithmetic, and equals nothing. A rating
that is left out is held as 0.
"""

from collections.abc import Callable
from dataclasses import replace
from operator import eq, ge, gt, is_not, le, lt, ne
from types import NoneType
from typing import Any

from rulewright.model.bundle import nodes
from rulewright.model.bundle.nodes import Expression
from rulewright.model.terms import Term
from rulewright.model.trees import Present, conditional, counted, joined, tree
from rulewright.model.wording import Wording

_LEAVES = {nodes.Reference, nodes.Text, nodes.Exact, nodes.Kind, nodes.Carried, nodes.Variable}
_SIGNS = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


def in_pruned_words(term: Term, present: Present, name: Callable[[str], str], subject: str | None) -> str:
    return Wording(name, it=name(subject) if subject else "it").words(pruned(tree(term, present)))


def pruned(node: Expression) -> Expression:
    """Returns the very same node if there is nothing to work out."""
    if node is None or type(node) in _LEAVES or isinstance(node, int):
        return node
    changed: dict[str, Any] = {}
    for name, old in vars(node).items():
        if isinstance(old, tuple):
            parts = tuple(map(pruned, old))
            if NoneType in map(type, parts) or any(map(is_not, parts, old)):
                changed[name] = parts
        elif not isinstance(old, str) and ((new := pruned(old)) is None or new is not old):
            changed[name] = new
    if changed:
        return _simplified(replace(node, **changed))
    has_zero = isinstance(node, nodes.Add) and 0 in node.parts
    return _simplified(node) if has_zero or isinstance(node, nodes.Compare) else node


def _simplified(node: nodes.Node) -> Expression:
    match node:
        case nodes.Add(parts):
            kept = tuple(part for part in parts if part not in (None, 0))
            return nodes.Add(kept) if len(kept) > 1 else next(iter(kept), 0)
        case nodes.Multiply(parts) if None in parts:
            return 0
        case nodes.Negate(None | 0) | nodes.Round(_, None | 0) | nodes.Ratio(None) | nodes.Divide(_, None):
            return 0
        case nodes.Min(parts) | nodes.Max(parts):
            return replace(node, parts=tuple(0 if part is None else part for part in parts))
        case nodes.Compare(sign, None, _) | nodes.Compare(sign, _, None):
            return sign == "!="
        case nodes.Compare(sign, int(left), int(right)):
            return bool(_SIGNS[sign](left, right))
        case nodes.Contains(None, _) | nodes.Contains(_, None):
            return False
        case nodes.Not(None | bool() as known):
            return not known
        case nodes.AllOf(parts) | nodes.AnyOf(parts):
            return joined(type(node), parts, deciding=isinstance(node, nodes.AnyOf))
        case nodes.If():
            return conditional(node)
        case nodes.Select(_, None, _) | nodes.Select(_, _, False | None):
            return None
        case nodes.Count(parts):
            return counted(tuple(part for part in parts if part is not None))
        case nodes.Sum() | nodes.Highest() | nodes.Lowest() | nodes.Distinct() if None in (node.over, node.amount):
            return 0
        case nodes.FieldOf(_, None) | nodes.Index(None, _) | nodes.Index(_, None) | nodes.Member(_, None):
            return None
    return node
