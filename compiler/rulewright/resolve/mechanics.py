"""Reads the fields of formulas, tables, rolls and examples, whose types depend on one another."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.english import counted, did_you_mean, listed
from rulewright.base.names import field_key, spaced
from rulewright.model.builtin import FORMULA, ROLL, TABLE
from rulewright.model.kinds import Signature
from rulewright.model.terms import Dice, Group, Items, Named, Range, Reference, Rolled, Row, RowKey, Term, Unknown, Word
from rulewright.model.types import DICE, FLAG, NUMBER, Form, ListType, MapType, NumberType, Numeric, Type
from rulewright.model.walking import walk
from rulewright.resolve.axes import read_axes
from rulewright.resolve.coercion import Typed, coerce
from rulewright.resolve.expressions import expect, infer
from rulewright.resolve.fields import missing_fields
from rulewright.resolve.references import read_condition, read_phrase
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import read_value, required
from rulewright.syntax import literals, tree
from rulewright.syntax.mechanics import parse_chance, parse_row_key
from rulewright.syntax.quantities import decimal_bounds, typed_bounds
from rulewright.syntax.tree import Node, Scalar, Style


def read_callable(kind: str, nodes: Mapping[str, Node], signature: Signature, scope: Scope) -> dict[str, Term]:
    fields: dict[str, Term] = {}
    scope = replace(scope, has_dice=kind != FORMULA, has_character=kind == FORMULA)
    if kind == TABLE:
        if dice := nodes.get("dice"):
            rolled = [scope.attempt(item.span, _dice, item, scope) for item in literals.items(dice)]
            fields["dice"] = Items(dice.span, tuple(rolled))
        for extra in literals.items(nodes["headings"])[2:3] if "headings" in nodes else ():
            help = "give one for its keys and one for its results"
            scope.note(Diagnostic("wrong-arguments", "a table has at most two headings", extra.span, help))
        if rows := nodes.get("rows"):
            fields["rows"] = scope.attempt(rows.span, _rows, rows, signature, scope)
        return fields
    if axes := nodes.get("odds_for"):
        fields["odds_for"] = scope.attempt(axes.span, read_axes, axes, signature, scope)
    scope = replace(scope, variables={input.key: input.type for input in signature.inputs})
    if let := nodes.get("let"):
        try:
            fields["let"], scope = _steps(let, scope)
        except MistakeError as error:
            scope.note(*error.diagnostics)
            return {"value" if kind == FORMULA else "outcomes": Unknown(let.span)}
    if value := nodes.get("value"):
        fields["value"] = scope.attempt(value.span, _result, value, signature.gives, scope)
    if outcomes := nodes.get("outcomes"):
        fields["outcomes"] = scope.attempt(outcomes.span, _outcomes, outcomes, scope)
    return fields


def _result(node: Node, type: Type, scope: Scope) -> Term:
    return expect(read_phrase(node, scope), type, scope)


def _dice(node: Node, scope: Scope) -> Term:
    term = _result(node, NUMBER, scope)
    if not any(isinstance(part, Dice | Rolled | Unknown) for part in walk(term)):
        raise mistake("wrong-type", "this rolls no dice", node.span, "write it like d8, 2d6, d0..7 or d66")
    return term


def _steps(node: Node, scope: Scope) -> tuple[Group, Scope]:
    """Returns the steps, and the scope in which they all have their meaning."""
    steps = []
    for key, field in scope.distinct(literals.group(node, "{pool: 3d6}").fields).items():
        try:
            term, type = _step(field, scope)
        except MistakeError as error:
            scope.note(*error.diagnostics)
            term, type = Unknown(field.value.span), Form.UNKNOWN
        steps.append(Named(field.name.span, key, term))
        scope = scope.binding(key, type)
    return Group(node.span, tuple(steps)), scope


def _step(field: tree.Field, scope: Scope) -> Typed:
    if field.key in scope.variables or field.key == "this":
        raise mistake(
            "bad-name", f'"{field.name.text}" has a meaning here already', field.name.span, "pick another name"
        )
    typed = infer(read_phrase(field.value, scope), None, scope)
    is_pool_by_name = typed.type is Form.POOL and not isinstance(typed.term, Dice)
    is_rolled_once = typed.type == DICE and scope.has_dice
    return Typed(coerce(typed, NUMBER, scope), NUMBER) if is_pool_by_name or is_rolled_once else typed


def _outcomes(node: Node, scope: Scope) -> Term:
    outcomes = []
    for field in scope.distinct(literals.group(node, "{success: sum(pool) >= 8}").fields).values():
        condition = scope.attempt(field.value.span, read_condition, field.value, scope)
        outcomes.append(Named(field.name.span, field.name.words, condition))
    return Group(node.span, tuple(outcomes))


def _rows(node: Node, signature: Signature, scope: Scope) -> Term:
    def row(field: tree.Field) -> Term:
        result = required(field.value, signature.gives, scope)
        is_numeric = isinstance(signature.inputs[0].type, Numeric)
        keys = literals.alternatives(replace(field.name, style=Style.BARE)) if is_numeric else [field.name]
        return Row(field.name.span, tuple(_row_key(key, signature, scope) for key in keys), result)

    fields = literals.group(node, "{1..3: a miss; 4+: a hit}").fields
    return Items(node.span, tuple(scope.attempt(field.name.span, row, field) for field in fields))


def _row_key(value: Scalar, signature: Signature, scope: Scope) -> RowKey:
    inputs = signature.inputs
    written = parse_row_key(value) if len(inputs) > 1 else [value]
    if len(written) != len(inputs):
        help = "write one for each, with / between them, such as 0..3/5"
        raise mistake("wrong-arguments", f"each row of this table has {counted(len(inputs), 'key')}", value.span, help)
    parts: list[Term] = []
    for part, input in zip(written, inputs, strict=True):
        if isinstance(input.type, NumberType):
            parts.append(Range(part.span, *literals.bounds(part)))
        elif isinstance(input.type, Numeric):
            parts.append(Range(part.span, *decimal_bounds(part), typed_bounds(part)))
        else:
            parts.append(required(part, input.type, scope))
    if any(isinstance(part, Unknown) for part in parts):
        raise MistakeError(None)
    return RowKey(value.span, tuple(parts))


def read_example(nodes: Mapping[str, Node], of: Term, scope: Scope) -> dict[str, Term]:
    signature = scope.names.signature(of.id) if isinstance(of, Reference) else None
    if signature is None or not isinstance(of, Reference):
        return {"expect": Unknown(of.span)}
    fields = {"given": scope.attempt(of.span, _given, nodes.get("given"), of, signature, scope)}
    if rolled := nodes.get("rolled"):
        fields["rolled"] = read_value(rolled, MapType(Form.WORD, ListType(NUMBER)), scope)
    expected = nodes.get("expect")
    if expected and scope.names.symbol(of.id).kind == ROLL:
        fields["expect"] = scope.attempt(expected.span, _chances, expected, scope)
    elif expected:
        fields["expect"] = required(expected, signature.gives, scope)
    return fields


def _given(node: Node | None, of: Term, signature: Signature, scope: Scope) -> Term:
    """Reads values by name, or in the order of the inputs."""
    inputs = {input.key: input for input in signature.inputs}
    named: dict[str, Node] = {}
    if isinstance(node, tree.Mapping):
        for key, field in scope.distinct(node.fields).items():
            if key not in inputs:
                help = did_you_mean(key, map(spaced, inputs), f"its inputs are {listed(map(spaced, inputs)) or 'none'}")
                message = f'{of.span.text} has no input "{field.name.text}"'
                raise mistake("unknown-field", message, field.name.span, help)
            named[key] = field.value
    elif node:
        values = literals.items(node) if len(inputs) != 1 else (node,)
        if len(values) > len(inputs):
            raise mistake("wrong-arguments", f"{of.span.text} takes {counted(len(inputs), 'value')}", node.span)
        named = dict(zip(inputs, values, strict=False))
    span = (node or of).span
    if missing := missing_fields(named, inputs, "this example", span):
        raise MistakeError(missing[0])
    given = []
    for key, input in inputs.items():
        value = required(named[key], input.type, scope) if key in named else input.default
        given.append(Named(of.span, key, value or Items(of.span, ())))
    return Group(span, tuple(given))


def _chances(node: Node, scope: Scope) -> Term:
    chances = []
    for field in scope.distinct(literals.group(node, "{success: 425/512}").fields).values():
        value = literals.single(field.value, "a chance")
        is_flag = value.text.lower() in ("yes", "no", "true", "false")
        chance = required(value, FLAG, scope) if is_flag else Word(value.span, parse_chance(value).text)
        chances.append(Named(field.name.span, spaced(field_key(field.name.text)), chance))
    return Group(node.span, tuple(chances))
