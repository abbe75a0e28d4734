"""JSON Schemas: those derived from kinds, and the check that a bundle meets them."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, assert_never

from rulewright.base.memo import Memo
from rulewright.base.resources import shipped
from rulewright.bundle.values import field_type
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.kinds import (
    AmountField,
    BundledKind,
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
from rulewright.model.bundle.whole import Bundle
from rulewright.model.kinds import Kind
from rulewright.model.types import ANY_ENTRY, ANY_OPTION

Schema = dict[str, Any]
DIALECT = "https://json-schema.org/draft/2020-12/schema"


def kind_schema(kind: Kind, kinds: Mapping[str, Kind]) -> Schema:
    """Returns what `fields` holds in a bundle, for an entry of this kind."""
    records: dict[str, Schema] = {}

    def of_kind(kind: Kind) -> Schema:
        properties = {}
        for key, field in kind.fields.items():
            type = field_type(field.type)
            schema = of_type(type)
            may_be_blank = field.is_optional and not isinstance(type, ListField | MapField)
            properties[key] = {"anyOf": [schema, {"type": "null"}]} if may_be_blank else schema
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": kind.role == "built-in",
        }

    def of_type(type: FieldType) -> Schema:
        match type:
            case RecordField(name):
                if name not in records:
                    records[name] = {}
                    records[name] = of_kind(kinds[name])
                return {"$ref": f"#/$defs/{name}"}
            case ListField():
                return {"type": "array", "items": of_type(type.item)}
            case MapField():
                return {"type": "object", "additionalProperties": of_type(type.item)}
            case ReferenceField():
                names = "[^.]+" if {ANY_ENTRY, ANY_OPTION} & set(type.kinds) else f"({'|'.join(type.kinds)})"
                return {"type": "string", "pattern": rf"^[^.]+\.{names}\.[^.]+$"}
            case NumberField():
                bounds = {"minimum": type.min, "maximum": type.max}
                return {"type": "integer", **{key: bound for key, bound in bounds.items() if bound is not None}}
            case ChoiceField():
                return {"enum": list(type.choices)} if type.choices else {"type": "string"}
            case DecimalField() | AmountField() | DiceField():
                parts = {"text": "string", "numerator": "integer", "denominator": "integer"}
                parts |= {"dice": "array", "plus": "integer"} if isinstance(type, DiceField) else {}
                properties = {key: {"type": sort} for key, sort in parts.items()}
                return {"type": "object", "properties": properties, "required": list(parts)}
            case FlagField():
                return {"type": "boolean"}
            case TextField():
                return {"type": "string"}
            case _:
                assert_never(type)

    return {"$schema": DIALECT, **of_kind(kind), **({"$defs": records} if records else {})}


def validate(bundles: Iterable[Bundle], memo: Memo) -> None:
    """Raises if one world's bundles hold something that is not promised. What they share is checked once."""
    whole = json.loads((shipped("schemas") / "bundle.schema.json").read_text("utf-8"))
    definitions = whole["$defs"]
    envelope, entry_check = _checker(whole), _checker({"$defs": definitions, **definitions["entry"]})
    field_checks: dict[str, list[Callable[[Any], None]]] = {}
    seen: set[BundledKind | BundledEntry] = set()

    def check_entry(entry: BundledEntry) -> None:
        data = json.loads(memo.call(json_text, entry))
        entry_check(data)
        for check in field_checks[entry.kind]:
            check(data["fields"])

    for bundle in bundles:
        fresh = {name: kind for name, kind in bundle.kinds.items() if kind not in seen}
        seen.update(fresh.values())
        kinds = {name: json.loads(memo.call(json_text, kind)) for name, kind in fresh.items()}
        envelope(json.loads(json_text(replace(bundle, entries={}, kinds={}))) | {"kinds": kinds})
        for name, kind in fresh.items():
            if name not in field_checks:
                built_in = [{"$defs": definitions, **definitions[name]}] if kind.role == "built-in" else []
                field_checks[name] = [_checker(schema) for schema in (dict(kind.schema), *built_in)]
        for entry in bundle.entries.values():
            if entry not in seen:
                seen.add(entry)
                check_entry(entry)


def _checker(schema: Schema) -> Callable[[Any], None]:
    """jsonschema-rs passes what is valid far sooner. On anything else, jsonschema has the last word."""
    import jsonschema_rs

    is_valid = jsonschema_rs.Draft202012Validator(schema).is_valid

    def check(value: Any) -> None:
        if not is_valid(value):
            from jsonschema import Draft202012Validator

            Draft202012Validator(schema).validate(value)

    return check
