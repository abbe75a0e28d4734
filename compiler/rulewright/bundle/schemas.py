"""JSON Schemas: those derived from kinds, and the check that a bundle meets them."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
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
_Checker = Callable[[Any], None]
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
    envelope = _checker(_published())
    for bundle in bundles:
        envelope(json.loads(json_text(replace(bundle, entries={}, kinds={}))))
        for kind in bundle.kinds.values():
            memo.call(_check_kind, kind, memo)
        for entry in bundle.entries.values():
            memo.call(_check_entry, entry, bundle.kinds[entry.kind], memo)


def _check_kind(kind: BundledKind, memo: Memo) -> None:
    _checker_of("kind")(json.loads(memo.within_run.call(json_text, kind)))


def _check_entry(entry: BundledEntry, kind: BundledKind, memo: Memo) -> None:
    data = json.loads(memo.within_run.call(json_text, entry))
    _checker_of("entry")(data)
    memo.within_run.call(_checker_of_fields, kind)(data["fields"])
    if kind.role == "built-in":
        _checker_of(entry.kind)(data["fields"])


def _checker_of_fields(kind: BundledKind) -> _Checker:
    return _checker(dict(kind.schema))


@cache
def _checker_of(definition: str) -> _Checker:
    definitions = _published()["$defs"]
    return _checker({"$defs": definitions, **definitions[definition]})


@cache
def _published() -> Schema:
    whole: Schema = json.loads((shipped("schemas") / "bundle.schema.json").read_text("utf-8"))
    return whole


def _checker(schema: Schema) -> _Checker:
    """jsonschema-rs passes what is valid far sooner. On anything else, jsonschema has the last word."""
    import jsonschema_rs

    is_valid = jsonschema_rs.Draft202012Validator(schema).is_valid

    def check(value: Any) -> None:
        if not is_valid(value):
            from jsonschema import Draft202012Validator

            Draft202012Validator(schema).validate(value)

    return check
