"""Values as JSON, without whatever the view leaves out."""

from collections.abc import Mapping
from typing import Any

from rulewright.base.names import spaced
from rulewright.model.kinds import Field, Type
from rulewright.model.terms import Op, Term, anchors, target
from rulewright.model.trees import tree
from rulewright.views.view import View

_TREES = ("condition", "result", "selection", "dice")


def as_json(term: Term | None, type: Type, view: View) -> Any:
    if term is None or not is_present(term, view):
        return [] if type.name == "list" else {} if type.name == "map" else None
    if type.name in _TREES:
        return tree(term, view.entries)
    item = type.item or type
    match type.name:
        case "levels":
            return [level.value for level in term.parts]
        case "list":
            return [as_json(part, item, view) for part in term.parts if is_present(part, view)]
        case "map":
            pairs = (pair.parts for pair in term.parts if all(is_present(part, view) for part in pair.parts))
            return {_key(key.value): as_json(value, item, view) for key, value in pairs}
        case "record":
            given = {key.value: value for key, value in (pair.parts for pair in term.parts)}
            return fields_as_json(given, view.world.pack.kinds[term.value].fields, view)
        case "when" | "if":
            guard = term.parts[1] if term.op is Op.GUARDED else None
            return {
                "id": target(term).value,
                type.name: guard and (guard.value if type.name == "when" else tree(guard, view.entries)),
            }
        case "steps" | "outcomes":
            return [
                {"name": name.value, "value": tree(value, view.entries)}
                for name, value in (pair.parts for pair in term.parts)
            ]
        case "message":
            return [tree(part, view.entries) for part in term.parts]
    return term.value


def fields_as_json(given: Mapping[str, Term], fields: Mapping[str, Field], view: View) -> dict[str, Any]:
    return {key: as_json(given.get(key), field.type, view) for key, field in fields.items()}


def is_present(term: Term, view: View) -> bool:
    return term.op is not Op.NOTHING and all(anchor.value in view.entries for anchor in anchors(target(term)))


def _key(value: object) -> str:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def type_as_json(type: Type) -> dict[str, Any]:
    details = {
        "min": type.lowest,
        "max": type.highest,
        "choices": list(type.choices) or None,
        "kinds": list(type.kinds) or None,
        "key": type.key and type_as_json(type.key),
        "item": type.item and type_as_json(type.item),
    }
    return {"type": type.name, **{key: value for key, value in details.items() if value is not None}}


def field_as_json(field: Field, view: View) -> dict[str, Any]:
    default = as_json(field.default, field.type, view) if field.default else None
    label = " ".join(field.span.text.strip('"').replace("_", " ").split()) or spaced(field.key)
    return {**type_as_json(field.type), "label": label, "required": field.is_required, "default": default}
