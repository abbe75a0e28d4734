"""Reads one entry's fields."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from rulewright.base.codes import WARNINGS
from rulewright.base.diagnostics import Diagnostic, mistake
from rulewright.base.english import article, did_you_mean
from rulewright.base.names import field_key, fold, spaced
from rulewright.model.builtin import RELATIONS
from rulewright.model.kinds import UNKNOWN, Field, Kind, Type, reference
from rulewright.model.terms import Op, Term, constant, target
from rulewright.resolve import mechanics
from rulewright.resolve.names import Symbol
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import known_fields, read_value
from rulewright.syntax import literals
from rulewright.syntax.tree import Declaration, Node

# Fields of built-in kinds that cannot be read until the entry's other fields are.
_DEPENDENT = {
    "signature",
    "steps",
    "result",
    "rows",
    "outcomes",
    "dice",
    "given",
    "rolled",
    "expected",
    "field",
    "kind",
}
_SELF = {
    "excludes": "excludes itself",
    "may_not_combine_with": "may not be combined with itself",
    "supersedes": "supersedes itself",
    "grants": "grants itself",
    "fallback": "falls back to itself",
    "like": "is like itself",
    "extends": "extends itself",
}


@dataclass(frozen=True)
class Written:
    """An entry as its own declaration gives it, before `like`, families and defaults."""

    symbol: Symbol
    fields: dict[str, Term]
    excused: set[str]
    is_broken: bool


def is_dependent(type: Type) -> bool:
    return (type.item or type).name in _DEPENDENT


def read_entry(symbol: Symbol, declaration: Declaration, known: Mapping[str, Field], scope: Scope) -> Written:
    kind = scope.kinds[symbol.kind]
    already = len(scope.report)
    nodes, excused = known_fields(declaration.body.fields, known, kind, scope)
    fields: dict[str, Term] = {}
    if "for_each" in nodes:
        fields["for_each"] = read_value(nodes["for_each"], known["for_each"].type, scope)
        scope = scope.binding("it", subject_type(fields["for_each"], scope))
    if kind.name == "check":
        scope = replace(scope, has_character=False)
    for key, node in nodes.items():
        if key not in fields and not (kind.role == "built-in" and is_dependent(known[key].type)):
            fields[key] = read_value(node, known[key].type, scope)
    if kind.role == "built-in":
        fields |= _dependent_fields(symbol, kind, nodes, fields, scope)
    if _SELF.keys() & fields.keys():
        _drop_itself(symbol, fields, scope)
    if "allow" in fields:
        for code in fields["allow"].parts:
            if (
                code.op is Op.CONSTANT
                and fold(code.value) not in WARNINGS
                and not scope.names.candidates([code.value], ("check",))
            ):
                scope.report.append(unknown_warning(code.value, code))
    scope.report[already:] = [replace(found, entry=found.entry or symbol.id) for found in scope.report[already:]]
    return Written(symbol, fields, excused, declaration.is_broken or kind.is_broken)


def unknown_warning(name: str, where: Term) -> Diagnostic:
    help = did_you_mean(name, WARNINGS, "rulewright explain lists the codes; only warnings can be silenced")
    return Diagnostic("unknown-warning", f'there is no warning or check called "{name}"', where.span, help)


def subject_type(for_each: Term, scope: Scope) -> Type:
    if not for_each.parts or any(part.op is Op.UNKNOWN for part in for_each.parts):
        return UNKNOWN
    kinds = (part.parts[0].value if part.op is Op.SELECT else part.value.split(".")[1] for part in for_each.parts)
    return reference(*dict.fromkeys(kinds))


def _dependent_fields(
    symbol: Symbol, kind: Kind, nodes: Mapping[str, Node], fields: Mapping[str, Term], scope: Scope
) -> dict[str, Term]:
    if kind.name in mechanics.CALLABLE_KINDS:
        if "like" in nodes:
            scope.report.append(
                Diagnostic("unknown-field", f"{article(kind.name)} cannot be like another", nodes["like"].span)
            )
        if signature := scope.signatures.get(symbol.id):
            return mechanics.read_callable(kind.name, nodes, signature, scope)
        return {key: Term(Op.UNKNOWN, symbol.span) for key in ("value", "rows", "outcomes") if key in nodes}
    if kind.name == "example" and "of" in fields:
        return mechanics.read_example(nodes, fields["of"], scope)
    found: dict[str, Term] = {}
    owner = scope.variables.get("it")
    if kind.name == "listing" and "of" in nodes:
        found["of"] = scope.attempt(nodes["of"].span, _kind_name, nodes["of"], scope)
        owner = reference(found["of"].value) if found["of"].value else UNKNOWN
    read = partial(_field_name, owner, scope)
    if "group_by" in nodes:
        found["group_by"] = scope.attempt(nodes["group_by"].span, read, nodes["group_by"])
    for key in ("columns", "unique"):
        if node := nodes.get(key):
            found[key] = Term(
                Op.LIST, node.span, None, tuple(scope.attempt(i.span, read, i) for i in literals.items(node))
            )
    return found


def _kind_name(node: Node, scope: Scope) -> Term:
    text = literals.single(node, "a kind's name").text
    if fold(text) not in scope.kinds:
        raise mistake("unknown-kind", f'there is no kind called "{text}"', node.span, did_you_mean(text, scope.kinds))
    return constant(fold(text), node.span)


def _field_name(owner: Type | None, scope: Scope, node: Node) -> Term:
    text = literals.single(node, "a field's name").text
    if owner is None:
        raise mistake(
            "missing-field", "this does not say whose field it is", node.span, "add for each: or of:, and a kind"
        )
    if owner == UNKNOWN or any(kind.is_broken for kind in scope.kinds_of(owner)):
        return Term(Op.UNKNOWN, node.span)
    if field_key(text) not in (fields := scope.fields_of(owner)):
        raise mistake(
            "unknown-field", f'{owner} has no field "{text}"', node.span, did_you_mean(text, map(spaced, fields))
        )
    return constant(field_key(text), node.span)


def _drop_itself(symbol: Symbol, fields: dict[str, Term], scope: Scope) -> None:
    """Dropping the name once it is reported keeps it from causing further errors."""
    for key, verb in _SELF.items():
        if (term := fields.get(key)) is None or key in scope.kinds[symbol.kind].fields:
            continue
        items = term.parts if key in RELATIONS else (term,)
        if own := [item for item in items if target(item).op is Op.REFERENCE and target(item).value == symbol.id]:
            help = "remove it, or name the entry that you meant"
            scope.report.append(Diagnostic("names-itself", f"{symbol.name} {verb}", target(own[0]).span, help))
            kept = tuple(item for item in items if item not in own)
            fields[key] = term.with_parts(kept) if key in RELATIONS else Term(Op.UNKNOWN, term.span)
