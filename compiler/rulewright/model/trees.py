"""Terms as a bundle's expressions. What is not in the view becomes false, 0 or null, and is simplified away."""

from collections.abc import Iterable, Mapping
from typing import Protocol, assert_never

from rulewright.model import terms
from rulewright.model.builtin import written_key
from rulewright.model.bundle import nodes
from rulewright.model.bundle.nodes import Expression
from rulewright.model.bundle.quantities import dice_value, exact_value
from rulewright.model.entries import Entry
from rulewright.model.terms import Term
from rulewright.model.wording import Wording

_AGGREGATES: Mapping[terms.Gathering, type[nodes.Sum | nodes.Highest | nodes.Lowest]] = {
    "sum": nodes.Sum,
    "highest": nodes.Highest,
    "lowest": nodes.Lowest,
}


class Present(Protocol):
    """The entries of a view."""

    def holds(self, id: str) -> bool: ...
    def entry(self, id: str) -> Entry: ...
    def members_of(self, family: str) -> Mapping[str, str]: ...


def in_words(term: Term, present: Present, it: str = "it") -> str:
    wording = Wording(lambda id: present.entry(id).name, it=it)
    if isinstance(term, terms.Picks):
        return wording.picks(term.count, trees(term.among.items, present))
    return wording.words(tree(term, present))


def tree(term: Term, present: Present) -> Expression:
    if isinstance(term, terms.Data):
        return _data(term, present)
    if isinstance(term, terms.Condition):
        return _condition(term, present)
    if isinstance(term, terms.Calculation):
        return _calculation(term, present)
    if isinstance(term, terms.Access):
        return _access(term, present)
    return _fragment(term, present)


def trees(parts: Iterable[Term], present: Present) -> tuple[Expression, ...]:
    return tuple([tree(part, present) for part in parts])


def _data(term: terms.Data, present: Present) -> Expression:
    match term:
        case terms.Reference():
            return nodes.Reference(term.id) if present.holds(term.id) else None
        case terms.Number() | terms.Flag():
            return term.value
        case terms.Word() | terms.Text():
            return nodes.Text(term.value)
        case terms.Quantity():
            return nodes.Exact(exact_value(term.value, term.text))
        case terms.Throw():
            return nodes.Exact(dice_value(term))
        case terms.Items():
            return nodes.Compound(trees(term.items, present), "list")
        case terms.Pairs():
            return nodes.Compound(trees(term.pairs, present), "map")
        case terms.Record():
            return nodes.Compound(trees(term.fields, present), "record")
        case terms.Blank() | terms.Unknown():
            return None
        case _:
            assert_never(term)


def _condition(term: terms.Condition, present: Present) -> Expression:
    match term:
        case terms.Having() | terms.Choosing():
            entry = tree(term.entry, present)
            if entry is None:
                return False
            return nodes.Has(entry) if isinstance(term, terms.Having) else nodes.Chosen(entry)
        case terms.And():
            return joined(nodes.AllOf, trees(term.parts, present), deciding=False)
        case terms.Or():
            return joined(nodes.AnyOf, trees(term.parts, present), deciding=True)
        case terms.Negation():
            part = tree(term.part, present)
            return not part if _is_known(part) else nodes.Not(part)
        case terms.Compare():
            return nodes.Compare(term.sign, tree(term.left, present), tree(term.right, present))
        case terms.SameText():
            return nodes.Compare("=", tree(term.left, present), tree(term.right, present))
        case terms.Contains():
            return nodes.Contains(tree(term.collection, present), tree(term.item, present))
        case _:
            assert_never(term)


def _calculation(term: terms.Calculation, present: Present) -> Expression:
    match term:
        case terms.RatingOf():
            entry = tree(term.entry, present)
            return 0 if entry is None else nodes.Rating(entry)
        case terms.Add():
            return nodes.Add(trees(term.parts, present))
        case terms.Minus():
            return nodes.Negate(tree(term.part, present))
        case terms.Multiply():
            return nodes.Multiply(trees((term.left, term.right), present))
        case terms.Divide():
            return nodes.Divide(term.rounding, tree(term.dividend, present), tree(term.divisor, present))
        case terms.Ratio():
            return nodes.Ratio(tree(term.dividend, present), tree(term.divisor, present))
        case terms.Round():
            return nodes.Round(term.rounding, tree(term.part, present))
        case terms.Average():
            return nodes.Average(tree(term.dice, present))
        case terms.Distinct():
            return nodes.Distinct(_select(term.selection, present), tree(term.value, present))
        case terms.MinMax():
            return (nodes.Min if term.which == "min" else nodes.Max)(trees(term.parts, present))
        case terms.Count():
            return counted(trees(term.parts, present))
        case terms.Aggregate():
            return _AGGREGATES[term.how](_select(term.selection, present), tree(term.amount, present))
        case _:
            assert_never(term)


def _access(term: terms.Access, present: Present) -> Expression:
    match term:
        case terms.Variable():
            return nodes.Variable(term.name)
        case terms.FieldOf():
            owner = tree(term.owner, present)
            return owner and nodes.FieldOf(written_key(term.key), owner)
        case terms.Index():
            return nodes.Index(tree(term.pairs, present), tree(term.key, present))
        case terms.Member():
            member = next(iter(present.members_of(term.family).values()), None)
            of = present.entry(member).membership if member else None
            return nodes.Member(of.family_name, tree(term.subject, present)) if of else None
        case terms.Call():
            is_there = present.holds(term.callee.id)
            return nodes.Call(term.callee.id, trees(term.arguments, present)) if is_there else None
        case terms.Select():
            return _select(term, present)
        case terms.WorkedOut():
            return tree(term.expression, present)
        case terms.If():
            otherwise = (tree(term.otherwise, present),) if term.otherwise else ()
            return conditional(nodes.If(tree(term.condition, present), tree(term.then, present), otherwise))
        case _:
            assert_never(term)


def _fragment(term: terms.Fragment, present: Present) -> Expression:
    match term:
        case terms.EntriesOf():
            return nodes.Kind(term.kind)
        case terms.Carried():
            return nodes.Carried(term.kind)
        case terms.Dice():
            return nodes.Dice(term.faces, tree(term.count, present))
        case terms.Rolled():
            return nodes.Roll(tree(term.dice, present))
        case terms.Pair():
            return nodes.Compound(trees((term.key, term.value), present), "pair")
        case terms.Named():
            return nodes.Compound((nodes.Text(written_key(term.name)), tree(term.value, present)), "pair")
        case (
            terms.Link()
            | terms.Picture()
            | terms.Family()
            | terms.Guarded()
            | terms.Several()
            | terms.Picks()
            | terms.Group()
            | terms.Range()
            | terms.RowKey()
            | terms.Row()
        ):
            raise AssertionError(f"{term} is no part of an expression")
        case _:
            assert_never(term)


def _select(term: terms.Select, present: Present) -> nodes.Select:
    tests = trees(term.tests, present)
    where = tests[0] if len(tests) == 1 else joined(nodes.AllOf, tests, deciding=False)
    return nodes.Select(term.variable, tree(term.source, present), where)


def joined(node: type[nodes.AllOf | nodes.AnyOf], parts: tuple[Expression, ...], deciding: bool) -> Expression:
    """`deciding` is the value that one part needs to settle the whole."""
    if any(_is_known(part) and bool(part) == deciding for part in parts):
        return deciding
    rest = tuple([part for part in parts if not _is_known(part)])
    if not rest:
        return not deciding
    return node(rest) if len(rest) > 1 else rest[0]


def conditional(node: nodes.If) -> Expression:
    if not _is_known(node.condition):
        return node
    if node.condition:
        return node.then
    return node.otherwise[0] if node.otherwise else True


def counted(parts: tuple[Expression, ...]) -> Expression:
    """An option that is named twice counts once."""
    kept: dict[object, Expression] = {}
    for place, part in enumerate(parts):
        if part is not False:
            kept.setdefault(part if isinstance(part, nodes.Has) else place, part)
    return nodes.Count(tuple(kept.values())) if kept else 0


def _is_known(part: Expression) -> bool:
    return part is None or isinstance(part, int)
