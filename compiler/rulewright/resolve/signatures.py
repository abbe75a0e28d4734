"""Reads what a formula, table or roll takes and gives. That comes first, since expressions depend on it."""

from dataclasses import replace

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.model.builtin import TABLE
from rulewright.model.kinds import Field, Signature
from rulewright.model.types import NUMBER, TEXT, AmountType, DecimalType, DiceType, ListType, MapType, RecordType, Type
from rulewright.resolve.names import Names
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.types import Roles, read_field, read_type, roles_of
from rulewright.resolve.values import required
from rulewright.syntax import literals, tree
from rulewright.syntax.tree import Declaration, Node, Scalar


def read_signature(names: Names, kind: str, declaration: Declaration) -> Noted[Signature | None]:
    if declaration.is_broken:
        return Noted(None)
    scope, body = Scope(names), declaration.body
    roles = roles_of(names.roles, names.measures)
    gives: Type = TEXT if kind == TABLE else NUMBER
    try:
        if written := body.get("gives"):
            gives = read_type(literals.single(written, "a type"), roles)
        inputs = _keys(body, roles) if kind == TABLE else _inputs(body.get("inputs"), roles, scope)
    except MistakeError as error:
        scope.note(*error.diagnostics)
        return scope.noted(None)
    return scope.noted(Signature(tuple(inputs), gives))


def _inputs(node: Node | None, roles: Roles, scope: Scope) -> list[Field]:
    inputs = []
    for written in scope.distinct(literals.group(node, "{score: number}").fields if node else ()).values():
        (field, default), faults = read_field(written, roles)
        scope.note(*faults)
        value = required(default, field.type, scope) if default else None
        inputs.append(replace(field, is_optional=default is not None, default=value))
    return inputs


def _keys(body: tree.Mapping, roles: Roles) -> list[Field]:
    dice, keys = body.get("dice"), body.get("keys")
    if dice and keys:
        raise mistake("wrong-type", "a table with dice is looked up by what they show", keys.span, "leave keys out")
    named = {field.key: field.value for field in keys.fields} if isinstance(keys, tree.Mapping) else {}
    written = tuple(named.values())
    if keys and not named:
        is_one_choice = isinstance(keys, Scalar) and keys.text.startswith("one of")
        written = (keys,) if is_one_choice else literals.items(keys)
    types = [read_type(literals.single(key, "a type"), roles) for key in written]
    if keys and any(isinstance(type, ListType | MapType | RecordType) for type in types):
        raise mistake("bad-type", "a table cannot be looked up by a list, a map or a record", keys.span)
    if keys and any(isinstance(type, AmountType | DiceType) for type in types):
        raise mistake("bad-type", "a table cannot be looked up by an amount or by dice", keys.span, "use a decimal")
    if keys and len(types) > 1 and any(isinstance(type, DecimalType) for type in types):
        help = "a / in its rows is then a fraction, and cannot also stand between keys"
        raise mistake("bad-type", "a table with a decimal key can have no other", keys.span, help)
    types = types or [NUMBER] * max(len(literals.items(dice)) if dice else 0, 1)
    names = [*named] or ["key" if len(types) == 1 else f"key_{number}" for number in range(1, len(types) + 1)]
    return [Field(name, type, False) for name, type in zip(names, types, strict=True)]
