"""Terms and types as a bundle holds them, without whatever the view leaves out."""

from collections.abc import Mapping
from fractions import Fraction
from typing import assert_never

from rulewright.base.names import spaced
from rulewright.formulas import values as formulas
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.model import types
from rulewright.model.builtin import written_key
from rulewright.model.bundle import kinds
from rulewright.model.bundle.entries import Clash, Granted, Offered, Step
from rulewright.model.bundle.kinds import DeclaredField, FieldType, Value
from rulewright.model.bundle.nodes import Expression
from rulewright.model.bundle.quantities import ExactValue, dice_value, exact_value
from rulewright.model.kinds import Field
from rulewright.model.terms import (
    Blank,
    Constant,
    Family,
    FieldOf,
    Group,
    Guarded,
    Items,
    Number,
    Pairs,
    Picks,
    Quantity,
    Record,
    Reference,
    Several,
    Term,
    Text,
    Throw,
    WorkedOut,
)
from rulewright.model.trees import tree, trees
from rulewright.model.types import Type
from rulewright.model.walking import anchors, target, target_id, walk
from rulewright.views.completion import expand


def value(term: Term | None, type: Type, catalogue: Catalogue, owner: str | None = None) -> Value:
    """Returns what a field holds. A default that is worked out needs the entry that it is for."""
    if isinstance(term, (Constant, Text)) and not isinstance(type, (types.DecimalType, types.AmountType)):
        return term.value
    if term is None or not is_present(term, catalogue):
        if isinstance(type, types.ListType):
            return ()
        return {} if isinstance(type, types.MapType) else None
    item = type.item if isinstance(type, types.ListType | types.MapType) else type
    match term:
        case Reference() | Several():
            return target_id(term)
        case Items():
            return tuple([value(part, item, catalogue) for part in items(term, catalogue)])
        case Pairs():
            pairs = [
                pair for pair in term.pairs if is_present(pair.key, catalogue) and is_present(pair.value, catalogue)
            ]
            return {_key(value(pair.key, type, catalogue)): value(pair.value, item, catalogue) for pair in pairs}
        case Record():
            given = {field.name: field.value for field in term.fields}
            return values(given, catalogue.kind(term.kind).fields, catalogue)
        case Number() | Quantity() | Throw() | WorkedOut() | FieldOf():
            return plain(Evaluator(catalogue).evaluate(term, {"this": owner}), type)
    return None


def plain(held: formulas.Value, type: Type | None = None) -> Value:
    """Returns a value that was worked out. A whole number becomes a decimal where the type says so."""
    if isinstance(held, formulas.Keyed):
        return {
            str(key).lower() if isinstance(key, bool) else written_key(str(plain(key))): plain(item)
            for key, item in held.items()
        }
    if isinstance(held, tuple):
        return tuple(map(plain, held))
    if isinstance(held, Throw):
        return dice_value(held)
    size = formulas.worth(held)
    if size is not None and (
        isinstance(held, formulas.Exact) or isinstance(type, types.DecimalType | types.AmountType)
    ):
        return exact_value(size, formulas.typed_as(held))
    return held if isinstance(held, int | str) else None


def values(
    given: Mapping[str, Term], fields: Mapping[str, Field], catalogue: Catalogue, owner: str | None = None
) -> dict[str, Value]:
    return {key: value(given.get(field.key), field.type, catalogue, owner) for key, field in fields.items()}


def items(term: Term | None, catalogue: Catalogue) -> list[Term]:
    return [item for item in term.items if is_present(item, catalogue)] if isinstance(term, Items) else []


def ids(term: Term | None, catalogue: Catalogue) -> tuple[str, ...]:
    return tuple(filter(None, map(target_id, items(term, catalogue))))


def single_id(term: Term | None, catalogue: Catalogue) -> str | None:
    return term.id if isinstance(term, Reference) and catalogue.holds(term.id) else None


def expression(term: Term | None, catalogue: Catalogue) -> Expression:
    return tree(term, catalogue) if term else None


def expressions(term: Term | None, catalogue: Catalogue) -> tuple[Expression, ...]:
    return trees(items(term, catalogue), catalogue)


def message(term: Term | None, catalogue: Catalogue) -> tuple[Expression, ...] | None:
    return trees(term.items, catalogue) if isinstance(term, Items) else None


def steps(term: Term | None, catalogue: Catalogue) -> tuple[Step, ...] | None:
    if not isinstance(term, Group):
        return None
    return tuple(Step(step.name, tree(step.value, catalogue)) for step in term.fields)


def grants(term: Term | None, catalogue: Catalogue) -> tuple[Granted, ...]:
    return tuple(Granted(id, expression(guard, catalogue)) for id, guard in _guarded(term, catalogue))


def offers(term: Term | None, catalogue: Catalogue) -> tuple[Offered, ...]:
    found = []
    for item in items(term, catalogue):
        picks = target(item)
        if isinstance(picks, Picks):
            condition = expression(item.guard, catalogue) if isinstance(item, Guarded) else None
            candidates = tuple(filter(catalogue.holds, picks.candidates))
            found.append(Offered(picks.count, candidates, expressions(picks.among, catalogue), condition))
    return tuple(found)


def decimal_bounds(
    lowest: Fraction | int | None, highest: Fraction | int | None, typed: tuple[str, str] = ("", "")
) -> list[ExactValue | None]:
    return [None if end is None else exact_value(end, text) for end, text in zip((lowest, highest), typed, strict=True)]


def clashes(term: Term | None, catalogue: Catalogue) -> tuple[Clash, ...]:
    return tuple(Clash(id, guard.value if isinstance(guard, Text) else None) for id, guard in _guarded(term, catalogue))


def _guarded(term: Term | None, catalogue: Catalogue) -> list[tuple[str, Term | None]]:
    found = []
    for item in items(term, catalogue):
        if id := target_id(item):
            found.append((id, item.guard if isinstance(item, Guarded) else None))
    return found


def is_present(term: Term, catalogue: Catalogue) -> bool:
    return not isinstance(term, Blank) and all(catalogue.holds(anchor.id) for anchor in anchors(target(term)))


def _key(key: Value) -> str:
    return {True: "yes", False: "no"}[key] if isinstance(key, bool) else str(key)


def field_type(type: Type) -> FieldType:
    """A type that could not be read counts as text."""
    match type:
        case types.NumberType():
            return kinds.NumberField(type.lowest, type.highest)
        case types.DecimalType():
            return kinds.DecimalField(*decimal_bounds(type.lowest, type.highest))
        case types.AmountType():
            units = tuple(kinds.MeasureUnit(unit.name, exact_value(unit.worth)) for unit in type.measure.units)
            return kinds.AmountField(type.measure.name, units)
        case types.DiceType():
            return kinds.DiceField()
        case types.FlagType():
            return kinds.FlagField()
        case types.ChoiceType():
            return kinds.ChoiceField(type.choices)
        case types.ReferenceType():
            return kinds.ReferenceField(type.kinds)
        case types.RecordType():
            return kinds.RecordField(type.kind)
        case types.ListType():
            return kinds.ListField(field_type(type.item))
        case types.MapType():
            return kinds.MapField(field_type(type.key), field_type(type.item))
        case types.TextType() | types.SelectionType() | types.SeveralType() | types.Form() | types.Dependent():
            return kinds.TextField()
        case _:
            assert_never(type)


def declared_field(field: Field, catalogue: Catalogue) -> DeclaredField:
    written = field.default
    if written and any(isinstance(part, Family) for part in walk(written)):
        written = expand(written, catalogue)
    is_worked_out = isinstance(written, WorkedOut)
    default = value(written, field.type, catalogue) if written and not is_worked_out else None
    formula = expression(written, catalogue) if is_worked_out else None
    label = " ".join(field.span.text.strip('"').replace("_", " ").split()) or spaced(field.key)
    return DeclaredField(field_type(field.type), label, field.is_required, default, formula, field.help or None)
