"""A JSON Schema for a pack's YAML, so that an editor can complete kinds, fields and names.

It is lenient: most values may also be written in the language, as text, and judging those is the compiler's job.
"""

from typing import Any

from rulewright.base.names import spaced
from rulewright.emit.book import Book, Json
from rulewright.model.builtin import BUILT_IN_FIELDS, COMMON_FIELDS, OPTION_FIELDS
from rulewright.model.kinds import Type

Schema = dict[str, Any]
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}


def authoring_schema(book: Book) -> Schema:
    definitions: dict[str, Schema] = {}

    def names(kinds: list[str]) -> Schema:
        key = "names of " + " or ".join(kinds)
        if key not in definitions:
            fitting = (
                entry
                for entry in book.entries.values()
                if {entry["kind"], book.kinds[entry["kind"]]["role"], "entry"} & set(kinds)
            )
            known = list(dict.fromkeys(entry["name"] for entry in fitting))
            definitions[key] = {"anyOf": [{"enum": known}, _TEXT]} if known else _TEXT
        return {"$ref": "#/definitions/" + key.replace(" ", "%20")}

    def of_type(type: Json) -> Schema:
        match type["type"]:
            case "reference":
                return names(type["kinds"])
            case "record":
                return {"$ref": f"#/definitions/{type['kinds'][0]}"}
            case "list":
                return {"anyOf": [{"type": "array", "items": of_type(type["item"])}, of_type(type["item"]), _TEXT]}
            case "map":
                return {"type": ["object", "null"], "additionalProperties": of_type(type["item"])}
            case "number":
                bounds = {"minimum": type.get("min"), "maximum": type.get("max")}
                return {
                    "type": ["integer", "string", "null"],
                    **{key: bound for key, bound in bounds.items() if bound is not None},
                }
            case "choice" | "flag":
                return {"anyOf": [{"enum": type.get("choices", ["yes", "no"])}, _TEXT]}
        return _TEXT if type["type"] == "text" else {}

    def fields_of(fields: Json) -> dict[str, Schema]:
        return {spaced(key): of_type(type) for key, type in fields.items()}

    lists: dict[str, Schema] = {}
    for name in {**book.kinds, **BUILT_IN_FIELDS}:
        kind = book.kinds.get(name, {"role": "built-in", "fields": {}})
        built_in = {**COMMON_FIELDS, **(OPTION_FIELDS if kind["role"] == "option" else BUILT_IN_FIELDS.get(name, {}))}
        common = (
            {}
            if kind["role"] == "record"
            else {"name": _TEXT, **fields_of({key: _outline(field.type) for key, field in built_in.items()})}
        )
        definitions[name] = {"properties": {**common, **fields_of(kind["fields"])}}
        if kind["role"] != "record":
            definitions[name]["required"] = ["name"]
            lists[name] = {"items": {"$ref": f"#/definitions/{name}"}}
    declarations: dict[str, Schema] = {word: {} for word in ("kind", "record", "patch", "patch kind", "patch record")}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": book.title,
        "type": "object",
        "properties": lists | declarations,
        "definitions": definitions,
    }


def _outline(type: Type) -> Json:
    """Of a built-in field, only as much as helps to complete it."""
    if type.name == "list" and type.item and type.item.name == "reference":
        return {"type": "list", "item": _outline(type.item)}
    is_simple = type.name in ("reference", "choice", "flag", "text")
    return {
        "type": type.name if is_simple else "any",
        "kinds": list(type.kinds),
        **({"choices": list(type.choices)} if type.choices else {}),
    }
