"""Reads the fields of formulas, tables, rolls and examples, whose types depend on one another."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted, did_you_mean, listed
from rulewright.base.names import field_key, spaced
from rulewright.model.kinds import FLAG, NUMBER, TEXT, UNKNOWN, Field, Signature, Type, list_of
from rulewright.model.terms import Op, Term, constant, walk
from rulewright.resolve.expressions import POOL, coerce, expect, infer
from rulewright.resolve.references import read_condition, read_phrase
from rulewright.resolve.scope import Scope
from rulewright.resolve.types import read_field, read_type
from rulewright.resolve.values import missing_fields, pair, read_value, required
from rulewright.syntax import literals, tree
from rulewright.syntax.mechanics import parse_chance, parse_row_key
from rulewright.syntax.tree import Node, Scalar, Style

CALLABLE_KINDS = ("formula", "table", "roll")


def read_signature(kind: str, body: tree.Mapping, scope: Scope) -> Signature:
    roles = {name: found.role for name, found in scope.kinds.items()}
    gives = body.get("gives")
    result = read_type(literals.single(gives, "a type"), roles) if gives else TEXT if kind == "table" else NUMBER
    if kind == "table":
        dice, keys = body.get("dice"), body.get("keys")
        if dice and keys:
            raise mistake("wrong-type", "a table with dice is looked up by what they show", keys.span, "leave keys out")
        named = {field.key: field.value for field in keys.fields} if isinstance(keys, tree.Mapping) else {}
        is_one = isinstance(keys, Scalar) and keys.text.startswith("one of")
        written = tuple(named.values()) or (() if not keys else (keys,) if is_one else literals.items(keys))
        types = [read_type(literals.single(key, "a type"), roles) for key in written]
        types = types or [NUMBER] * (max(len(literals.items(dice)), 1) if dice else 1)
        if keys and any(type.name in ("list", "map", "record") for type in types):
            raise mistake("bad-type", "a table cannot be looked up by a list, a map or a record", keys.span)
        names = [*named] or ["key" if len(types) == 1 else f"key_{number}" for number in range(1, len(types) + 1)]
        return Signature(tuple(Field(name, type, False) for name, type in zip(names, types, strict=True)), result)
    inputs = []
    node = body.get("inputs")
    for written_input in scope.distinct(literals.group(node, "{score: number}").fields if node else ()).values():
        field, default = read_field(written_input, roles, scope.report)
        inputs.append(
            replace(
                field,
                is_optional=default is not None,
                default=required(default, field.type, scope) if default else None,
            )
        )
    return Signature(tuple(inputs), result)


def read_callable(kind: str, nodes: Mapping[str, Node], signature: Signature, scope: Scope) -> dict[str, Term]:
    fields: dict[str, Term] = {}
    scope = replace(scope, has_dice=kind != "formula", has_character=kind == "formula")
    if kind == "table":
        if dice := nodes.get("dice"):
            rolled = (scope.attempt(item.span, _dice, item, scope) for item in literals.items(dice))
            fields["dice"] = Term(Op.LIST, dice.span, None, tuple(rolled))
        if rows := nodes.get("rows"):
            fields["rows"] = scope.attempt(rows.span, _rows, rows, signature, scope)
        return fields
    scope = replace(scope, variables={input.key: input.type for input in signature.inputs})
    if let := nodes.get("let"):
        try:
            fields["let"], scope = _steps(let, scope)
        except MistakeError as error:
            scope.report.extend(error.diagnostics)
            return {"value" if kind == "formula" else "outcomes": Term(Op.UNKNOWN, let.span)}
    if value := nodes.get("value"):
        fields["value"] = scope.attempt(value.span, lambda: expect(read_phrase(value, scope), signature.gives, scope))
    if outcomes := nodes.get("outcomes"):
        fields["outcomes"] = scope.attempt(outcomes.span, _outcomes, outcomes, scope)
    return fields


def _dice(node: Node, scope: Scope) -> Term:
    term = expect(read_phrase(node, scope), NUMBER, scope)
    if not any(part.op in (Op.DICE, Op.UNKNOWN) for part in walk(term)):
        raise mistake("wrong-type", "this rolls no dice", node.span, "write it like d8, 2d6, d0..7 or d66")
    return term


def _steps(node: Node, scope: Scope) -> tuple[Term, Scope]:
    steps = []
    for key, field in scope.distinct(literals.group(node, "{pool: 3d6}").fields).items():
        try:
            if key in scope.variables or key == "this":
                raise mistake(
                    "bad-name", f'"{field.name.text}" has a meaning here already', field.name.span, "pick another name"
                )
            term, type = infer(read_phrase(field.value, scope), None, scope)
            if type == POOL and term.op is not Op.DICE:
                term, type = coerce((term, type), NUMBER, scope), NUMBER
        except MistakeError as error:
            scope.report.extend(error.diagnostics)
            term, type = Term(Op.UNKNOWN, field.value.span), UNKNOWN
        steps.append(pair(constant(key, field.name.span), term))
        scope = scope.binding(key, type)
    return Term(Op.MAP, node.span, None, tuple(steps)), scope


def _outcomes(node: Node, scope: Scope) -> Term:
    pairs = []
    for field in scope.distinct(literals.group(node, "{success: sum(pool) >= 8}").fields).values():
        condition = scope.attempt(field.value.span, read_condition, field.value, scope)
        pairs.append(pair(constant(field.name.words, field.name.span), condition))
    return Term(Op.MAP, node.span, None, tuple(pairs))


def _rows(node: Node, signature: Signature, scope: Scope) -> Term:
    def row(field: tree.Field) -> Term:
        result = required(field.value, signature.gives, scope)
        is_numeric = signature.inputs[0].type.name == "number"
        written = replace(field.name, style=Style.BARE) if is_numeric else field.name
        ways = tuple(
            _row_key(way, signature, scope) for way in (literals.alternatives(written) if is_numeric else [written])
        )
        return pair(Term(Op.LIST, field.name.span, None, ways), result)

    fields = literals.group(node, "{1..3: a miss; 4+: a hit}").fields
    return Term(Op.MAP, node.span, None, tuple(scope.attempt(field.name.span, row, field) for field in fields))


def _row_key(value: Scalar, signature: Signature, scope: Scope) -> Term:
    inputs = signature.inputs
    parts = parse_row_key(value) if len(inputs) > 1 else [value]
    if len(parts) != len(inputs):
        help = "write one for each, with / between them, such as 0..3/5"
        raise mistake("wrong-arguments", f"each row of this table has {counted(len(inputs), 'key')}", value.span, help)
    keys = [
        Term(Op.RANGE, part.span, literals.bounds(part))
        if input.type.name == "number"
        else required(part, input.type, scope)
        for part, input in zip(parts, inputs, strict=True)
    ]
    if any(key.op is Op.UNKNOWN for key in keys):
        raise MistakeError(None)
    return Term(Op.LIST, value.span, None, tuple(keys))


def read_example(nodes: Mapping[str, Node], of: Term, scope: Scope) -> dict[str, Term]:
    signature = scope.signatures.get(of.value)
    if signature is None:
        return {"expect": Term(Op.UNKNOWN, of.span)}
    is_roll = scope.names.symbol(of.value).kind == "roll"
    fields = {"given": scope.attempt(of.span, _given, nodes.get("given"), of, signature, scope)}
    if rolled := nodes.get("rolled"):
        fields["rolled"] = read_value(rolled, Type("map", key=Type("word"), item=list_of(NUMBER)), scope)
    if expected := nodes.get("expect"):
        read = (lambda: _chances(expected, scope)) if is_roll else (lambda: required(expected, signature.gives, scope))
        fields["expect"] = scope.attempt(expected.span, read)
    return fields


def _given(node: Node | None, of: Term, signature: Signature, scope: Scope) -> Term:
    """Values by name, or in the order of the inputs."""
    inputs = {input.key: input for input in signature.inputs}
    named: dict[str, Node] = {}
    if isinstance(node, tree.Mapping):
        for key, field in scope.distinct(node.fields).items():
            if key not in inputs:
                help = did_you_mean(key, map(spaced, inputs), f"its inputs are {listed(map(spaced, inputs)) or 'none'}")
                raise mistake(
                    "unknown-field", f'{of.span.text} has no input "{field.name.text}"', field.name.span, help
                )
            named[key] = field.value
    elif node:
        values = literals.items(node) if len(inputs) != 1 else (node,)
        if len(values) > len(inputs):
            raise mistake("wrong-arguments", f"{of.span.text} takes {counted(len(inputs), 'value')}", node.span)
        named = dict(zip(inputs, values, strict=False))
    if missing := missing_fields(named, inputs, "this example", (node or of).span):
        raise MistakeError(missing[0])
    given = {
        key: required(named[key], input.type, scope) if key in named else input.default for key, input in inputs.items()
    }
    pairs = (pair(constant(key, of.span), term or Term(Op.LIST, of.span)) for key, term in given.items())
    return Term(Op.MAP, (node or of).span, None, tuple(pairs))


def _chances(node: Node, scope: Scope) -> Term:
    pairs = []
    for field in scope.distinct(literals.group(node, "{success: 425/512}").fields).values():
        value = literals.single(field.value, "a chance")
        if value.text.lower() in ("yes", "no", "true", "false"):
            chance = required(value, FLAG, scope)
        else:
            chance = constant(parse_chance(value).text, value.span)
        pairs.append(pair(constant(spaced(field_key(field.name.text)), field.name.span), chance))
    return Term(Op.MAP, node.span, None, tuple(pairs))
