"""A JSON Schema for a pack's YAML, so that an editor can complete kinds, fields and names.

It is lenient: most values may also be written in the language, as text, and judging those is the compiler's job.
"""

from typing import assert_never

from rulewright.base.names import spaced
from rulewright.emit.book import Book
from rulewright.model.builtin import BUILT_INS, built_in_fields
from rulewright.model.bundle.kinds import (
    AmountField,
    ChoiceField,
    DecimalField,
    DiceField,
    FieldType,
    FlagField,
    ListField,
    MapField,
    NumberField,
    RecordField,
    ReferenceField,
    TextField,
)
from rulewright.model.kinds import Kind, Role
from rulewright.model.types import ChoiceType, FlagType, Form, ListType, ReferenceType, TextType, Type

Schema = dict[str, object]
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_DECLARATIONS = ("kind", "record", "measure", "patch", "patch kind", "patch record")


def authoring_schema(book: Book) -> Schema:
    definitions: dict[str, Schema] = {}

    def names(kinds: tuple[str, ...]) -> Schema:
        key = "names of " + " or ".join(kinds)
        if key not in definitions:
            fitting = (
                entry
                for entry in book.entries.values()
                if {entry.kind, book.kinds[entry.kind].role, "entry"} & set(kinds)
            )
            known = list(dict.fromkeys(entry.reference_name or entry.name for entry in fitting))
            definitions[key] = {"anyOf": [{"enum": known}, _TEXT]} if known else _TEXT
        return {"$ref": "#/definitions/" + key.replace(" ", "%20")}

    def of_type(type: FieldType | None) -> Schema:
        match type:
            case ReferenceField(kinds):
                return names(kinds)
            case RecordField(kind):
                return {"$ref": f"#/definitions/{kind}"}
            case ListField(item):
                return {"anyOf": [{"type": "array", "items": of_type(item)}, of_type(item), _TEXT]}
            case MapField(_, item):
                return {"type": ["object", "null"], "additionalProperties": of_type(item)}
            case NumberField(lowest, highest):
                bounds = {key: bound for key, bound in (("minimum", lowest), ("maximum", highest)) if bound is not None}
                return {"type": ["integer", "string", "null"], **bounds}
            case ChoiceField(choices):
                return {"anyOf": [{"enum": choices}, _TEXT]}
            case FlagField():
                return {"anyOf": [{"enum": ["yes", "no"]}, _TEXT]}
            case AmountField():
                return {**_TEXT, "examples": [f"1 {unit.name}" for unit in type.units]}
            case DiceField():
                return {**_TEXT, "examples": ["1d6", "2d6 + 1"]}
            case TextField() | DecimalField():
                return _TEXT
            case None:
                return {}
            case _:
                assert_never(type)

    lists: dict[str, Schema] = {}
    for name in {**book.kinds, **BUILT_INS}:
        kind = book.kinds.get(name)
        role, declared = (kind.role, kind.fields) if kind else ("built-in", {})
        types = _built_in_types(name, role) | {key: field.type for key, field in declared.items()}
        helps = {key: {"description": field.help} for key, field in declared.items() if field.help}
        # In this draft of JSON Schema, whatever stands beside a $ref is passed over.
        properties = {
            spaced(key): {"allOf": [of_type(type)], **helps[key]} if key in helps else of_type(type)
            for key, type in types.items()
        }
        definitions[name] = {"properties": properties}
        if role != "record":
            definitions[name]["required"] = ["name"]
            lists[name] = {"items": {"$ref": f"#/definitions/{name}"}}
    declarations: dict[str, Schema] = {word: {} for word in _DECLARATIONS if word not in lists}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": book.title,
        "type": "object",
        "properties": lists | declarations,
        "definitions": definitions,
    }


def _built_in_types(kind: str, role: Role) -> dict[str, FieldType | None]:
    if role == "record":
        return {}
    fields = built_in_fields(Kind(kind, role, {}))
    return {"name": TextField(), **{key: _outline(field.type) for key, field in fields.items()}}


def _outline(type: Type) -> FieldType | None:
    """Returns only as much of a built-in field's type as helps to complete it."""
    match type:
        case ListType(ReferenceType(kinds)):
            return ListField(ReferenceField(kinds))
        case ReferenceType(kinds):
            return ReferenceField(kinds)
        case ChoiceType(choices):
            return ChoiceField(choices)
        case Form.TIMES:
            return ChoiceField(("any",))
        case FlagType():
            return FlagField()
        case TextType():
            return TextField()
    return None
