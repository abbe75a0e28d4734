"""Terms as a bundle's expressions. What is not in the view becomes false, 0 or null, and is simplified away."""

from collections.abc import Mapping

from rulewright.model.bundle import nodes
from rulewright.model.bundle.nodes import Expression
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term

_AGGREGATES: Mapping[Op, type[nodes.Sum | nodes.Highest | nodes.Lowest]] = {
    Op.SUM: nodes.Sum,
    Op.HIGHEST: nodes.Highest,
    Op.LOWEST: nodes.Lowest,
}


def tree(term: Term, present: Mapping[str, Entry]) -> Expression:
    parts = tuple([tree(part, present) for part in term.parts if part.op is not Op.LINK])
    match term.op:
        case Op.CONSTANT | Op.TEXT:
            return nodes.Text(term.value) if isinstance(term.value, str) else term.value
        case Op.REFERENCE:
            return nodes.Reference(term.value) if term.value in present else None
        case Op.HAS:
            return False if parts[0] is None else nodes.Has(parts[0])
        case Op.CHOSEN:
            return False if parts[0] is None else nodes.Chosen(parts[0])
        case Op.RATING:
            return 0 if parts[0] is None else nodes.Rating(parts[0])
        case Op.ALL:
            return _joined(nodes.AllOf, parts, deciding=False)
        case Op.ANY:
            return _joined(nodes.AnyOf, parts, deciding=True)
        case Op.NOT:
            return not parts[0] if _is_known(parts[0]) else nodes.Not(parts[0])
        case Op.IF:
            return _conditional(nodes.If(parts[0], parts[1], (parts[2],) if parts[2:] else ()))
        case Op.NEGATE:
            return nodes.Negate(parts[0])
        case Op.ADD:
            return nodes.Add(parts)
        case Op.MULTIPLY:
            return nodes.Multiply(parts)
        case Op.MIN:
            return nodes.Min(parts)
        case Op.MAX:
            return nodes.Max(parts)
        case Op.COUNT:
            return _count(parts)
        case Op.COMPARE | Op.SAME_TEXT:
            return nodes.Compare(term.value or "=", *parts)
        case Op.CONTAINS:
            return nodes.Contains(*parts)
        case Op.INDEX:
            return nodes.Index(*parts)
        case Op.DIVIDE:
            return nodes.Divide(term.value, *parts)
        case Op.VARIABLE:
            return nodes.Variable(term.value)
        case Op.KIND:
            return nodes.Kind(term.value)
        case Op.FIELD:
            return parts[0] and nodes.FieldOf(term.value, parts[0])
        case Op.CALL:
            return nodes.Call(parts[0].id, parts[1:]) if isinstance(parts[0], nodes.Reference) else None
        case Op.SELECT:
            return nodes.Select(term.value, *parts)
        case Op.SUM | Op.HIGHEST | Op.LOWEST:
            over, amount = parts
            return _AGGREGATES[term.op](over, amount) if isinstance(over, nodes.Select) else None
        case Op.DICE:
            return nodes.Dice(tuple(term.value), parts[0])
        case Op.MEMBER:
            return _member(term.value, parts[0], present)
        case Op.NOTHING | Op.UNKNOWN:
            return None
    return nodes.Compound(parts, str(term.op))


def _joined(node: type[nodes.AllOf | nodes.AnyOf], parts: tuple[Expression, ...], deciding: bool) -> Expression:
    """`deciding` is the value that one part needs to settle the whole."""
    if any(_is_known(part) and bool(part) == deciding for part in parts):
        return deciding
    rest = tuple([part for part in parts if not _is_known(part)])
    if not rest:
        return not deciding
    return node(rest) if len(rest) > 1 else rest[0]


def _conditional(node: nodes.If) -> Expression:
    if not _is_known(node.condition):
        return node
    if node.condition:
        return node.then
    return node.otherwise[0] if node.otherwise else True


def _count(parts: tuple[Expression, ...]) -> Expression:
    """An option that is named twice counts once."""
    kept: list[Expression] = []
    for part in parts:
        if part is not False and not (isinstance(part, nodes.Has) and part in kept):
            kept.append(part)
    return nodes.Count(tuple(kept)) if kept else 0


def _member(family: str, subject: Expression, present: Mapping[str, Entry]) -> Expression:
    for entry in present.values():
        if entry.membership and entry.membership.family == family:
            return nodes.Member(entry.membership.family_name, subject)
    return None


def _is_known(part: Expression) -> bool:
    return part is None or isinstance(part, int)
