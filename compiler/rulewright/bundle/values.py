"""Terms and types as a bundle holds them, without whatever the view leaves out."""

from collections.abc import Mapping
from typing import Any

from rulewright.base.names import spaced
from rulewright.model.bundle import kinds
from rulewright.model.bundle.entries import Clash, Granted, Step
from rulewright.model.bundle.kinds import DeclaredField, FieldType, Value
from rulewright.model.bundle.nodes import Expression
from rulewright.model.kinds import NUMBER, Field, Type
from rulewright.model.terms import Op, Term, anchors, target
from rulewright.model.trees import tree
from rulewright.views.view import View

_BLANKS: Mapping[str, Value] = {"list": (), "map": {}}


def value(term: Term | None, type: Type, view: View) -> Value:
    """Returns what a field of a type that authors can declare holds."""
    if term is None or not is_present(term, view):
        return _BLANKS.get(type.name)
    item = type.item or type
    match type.name:
        case "list" | "levels":
            return tuple([value(part, type.item or NUMBER, view) for part in items(term, view)])
        case "map":
            pairs = (pair.parts for pair in term.parts if all(is_present(part, view) for part in pair.parts))
            return {_key(key.value): value(held, item, view) for key, held in pairs}
        case "record":
            given = {key.value: held for key, held in (pair.parts for pair in term.parts)}
            return values(given, view.world.pack.kinds[term.value].fields, view)
    plain: Value = term.value
    return plain


def values(given: Mapping[str, Term], fields: Mapping[str, Field], view: View) -> dict[str, Value]:
    return {key: value(given.get(key), field.type, view) for key, field in fields.items()}


def scalar(term: Term | None, view: View) -> Any:
    return term.value if term and is_present(term, view) else None


def scalars(term: Term | None, view: View) -> tuple[Any, ...]:
    return tuple([item.value for item in items(term, view)]) if term else ()


def items(term: Term | None, view: View) -> list[Term]:
    return [part for part in term.parts if is_present(part, view)] if term else []


def expression(term: Term | None, view: View) -> Expression:
    return tree(term, view.entries) if term and is_present(term, view) else None


def expressions(term: Term | None, view: View) -> tuple[Expression, ...]:
    return tuple([tree(item, view.entries) for item in items(term, view)])


def message(term: Term | None, view: View) -> tuple[Expression, ...] | None:
    return tuple(tree(part, view.entries) for part in term.parts) if term and is_present(term, view) else None


def steps(term: Term | None, view: View) -> tuple[Step, ...] | None:
    if term is None or not is_present(term, view):
        return None
    return tuple(Step(name.value, tree(held, view.entries)) for name, held in (pair.parts for pair in term.parts))


def grants(term: Term | None, view: View) -> tuple[Granted, ...]:
    return tuple(
        Granted(target(item).value, tree(item.parts[1], view.entries) if item.op is Op.GUARDED else None)
        for item in items(term, view)
    )


def clashes(term: Term | None, view: View) -> tuple[Clash, ...]:
    return tuple(
        Clash(target(item).value, item.parts[1].value if item.op is Op.GUARDED else None) for item in items(term, view)
    )


def is_present(term: Term, view: View) -> bool:
    return term.op is not Op.NOTHING and all(anchor.value in view.entries for anchor in anchors(target(term)))


def _key(key: object) -> str:
    return {True: "yes", False: "no"}[key] if isinstance(key, bool) else str(key)


def field_type(type: Type) -> FieldType:
    """A type that could not be read counts as text."""
    match type.name:
        case "number":
            return kinds.NumberField(type.lowest, type.highest)
        case "flag":
            return kinds.FlagField()
        case "choice":
            return kinds.ChoiceField(type.choices)
        case "reference":
            return kinds.ReferenceField(type.kinds)
        case "record":
            return kinds.RecordField(type.kinds[0])
        case "list" if type.item:
            return kinds.ListField(field_type(type.item))
        case "map" if type.key and type.item:
            return kinds.MapField(field_type(type.key), field_type(type.item))
    return kinds.TextField()


def declared_field(field: Field, view: View) -> DeclaredField:
    default = value(field.default, field.type, view) if field.default else None
    label = " ".join(field.span.text.strip('"').replace("_", " ").split()) or spaced(field.key)
    return DeclaredField(field_type(field.type), label, field.is_required, default)
