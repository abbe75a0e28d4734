"""The one place where a bundle, or any part of one, becomes JSON of format 1."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeAlias, assert_never

from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import BundledEntry, Family, Granted, Offered, TableRow
from rulewright.model.bundle.kinds import BundledKind, DeclaredField, FieldType, Input, RecordField
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.whole import Bundle
from rulewright.model.terms import Pool

FORMAT = 1
Json: TypeAlias = "bool | int | str | list[Json] | dict[str, Json] | None"


def json_text(part: object) -> str:
    """Returns JSON on one line. A dataclass that the format does not single out is an object of its fields."""
    return _ENCODER.encode(part)


def json_data(part: object) -> Json:
    """Returns plain lists and dictionaries."""
    data: Json = json.loads(json_text(part))
    return data


def sections(bundle: Bundle) -> Mapping[str, object]:
    """Returns the top level of a bundle's JSON."""
    about = {
        pack.id: {"title": pack.title, "notice": pack.notice, "accent": pack.accent, "stylesheet": pack.stylesheet}
        for pack in bundle.packs
    }
    return {
        "format": FORMAT,
        "packs": [{"id": pack.id, "version": pack.version} for pack in bundle.packs],
        "view": {"setting": bundle.setting, "tl": bundle.levels or None},
        "about": about,
        "kinds": bundle.kinds,
        "entries": bundle.entries,
        "left_out": bundle.left_out,
    }


def _outline(part: object) -> object:
    """Returns one level of JSON. The encoder comes back for what is inside."""
    match part:
        case BundledEntry():
            return {**part.common_fields(), "fields": part.kind_fields(), **_links(part.links), "changes": part.changes}
        case _ if isinstance(part, nodes.Node):
            return {part.op: _content(part)}
        case _ if isinstance(part, FieldType):
            return _type(part)
        case BundledKind():
            return {key: value for key, value in vars(part).items() if key != "reads" or value}
        case DeclaredField():
            return _field(part)
        case Input(name, field):
            return {"name": name, **_field(field)}
        case Granted(id, condition):
            return {"id": id, "if": condition}
        case Offered(count, candidates, among, condition):
            return {"count": count, "from": candidates, "among": among, "if": condition}
        case Pool(count, faces):
            return {"count": count, "faces": faces}
        case Family(name, subject):
            return {"name": name, "for": subject}
        case TableRow(ways, result, chance):
            return {"for": ways, "result": result, "chance": chance}
        case Bundle():
            return sections(part)
    return str(part) if type(part) is Fraction else vars(part)


_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_outline)


def _links(links: Links) -> Mapping[str, object]:
    if_set = {"anchors": links.anchors, "pictures": {written: file.path for written, file in links.pictures.items()}}
    return {"links": links.ids, **{key: value for key, value in if_set.items() if value}}


def _field(field: DeclaredField) -> Mapping[str, object]:
    usual = {"label": field.label, "required": field.required, "default": field.default}
    if_set = {"worked_out": field.worked_out, "help": field.help}
    return {**_type(field.type), **usual, **{key: value for key, value in if_set.items() if value is not None}}


def _type(type: FieldType) -> Mapping[str, object]:
    details = {"kinds": [type.kind]} if isinstance(type, RecordField) else vars(type)
    return {"type": type.type} | {key: value for key, value in details.items() if value not in (None, ())}


def _content(node: nodes.Node) -> object:
    match node:
        case nodes.Reference(id):
            return id
        case nodes.Text(word) | nodes.Kind(word) | nodes.Carried(word) | nodes.Variable(word):
            return word
        case nodes.Has(of) | nodes.Chosen(of) | nodes.Rating(of):
            return of.id if isinstance(of, nodes.Reference) else of
        case nodes.Not(of) | nodes.Negate(of) | nodes.Average(of) | nodes.Roll(of):
            return of
        case nodes.AllOf() | nodes.AnyOf() | nodes.Count() | nodes.Compound():
            return node.parts
        case nodes.Add() | nodes.Multiply() | nodes.Min() | nodes.Max():
            return node.parts
        case nodes.Sum() | nodes.Highest() | nodes.Lowest() | nodes.Distinct():
            return [node.over, node.amount]
        case nodes.If(condition, then, otherwise):
            return [condition, then, *otherwise]
        case nodes.Contains(collection, item) | nodes.Index(collection, item):
            return [collection, item]
        case nodes.Compare(sign, left, right):
            return {"op": sign, "left": left, "right": right}
        case nodes.Divide(rounding, dividend, divisor):
            return {"round": rounding, "of": [dividend, divisor]}
        case nodes.Exact(value):
            return value
        case nodes.Ratio(dividend, divisor):
            return [dividend, divisor]
        case nodes.Round(rounding, of):
            return {"round": rounding, "of": of}
        case nodes.FieldOf(key, of):
            return {"name": key, "of": of}
        case nodes.Member(family, subject):
            return {"family": family, "for": subject}
        case nodes.Call(id, arguments):
            return {"of": id, "with": arguments}
        case nodes.Select(variable, source, where):
            return {"as": variable, "from": source, "where": where}
        case nodes.Dice(faces, count):
            return {"faces": faces, "count": count}
        case _:
            assert_never(node)
