"""Reads one entry's fields."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, mistake
from rulewright.base.english import article, did_you_mean
from rulewright.base.frozen import frozen
from rulewright.base.names import field_key, fold, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import EXAMPLE, RATED_FIELDS, all_fields, stored_fields, traits_of
from rulewright.model.entries import kind_in
from rulewright.model.kinds import Kind
from rulewright.model.terms import EntriesOf, Family, Items, Reference, Select, Term, Unknown, Word
from rulewright.model.types import Dependent, Form, NumberType, Type, is_dependent, reference
from rulewright.model.walking import target, target_id
from rulewright.resolve import mechanics
from rulewright.resolve.fields import known_fields
from rulewright.resolve.names import Names, Symbol
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.silencing import read_allowed
from rulewright.resolve.values import read_value
from rulewright.syntax import literals
from rulewright.syntax.tree import Declaration, Node

_SELF = {
    "excludes": "excludes itself",
    "may_not_combine_with": "may not be combined with itself",
    "supersedes": "supersedes itself",
    "grants": "grants itself",
    "fallback": "falls back to itself",
    "like": "is like itself",
    "extends": "extends itself",
}


@frozen(eq=False)
class Written:
    """An entry as its own declaration gives it, before `like`, families and defaults."""

    symbol: Symbol
    span: Span
    fields: Mapping[str, Term]
    excused: frozenset[str]
    is_broken: bool


def read_entry(names: Names, symbol: Symbol, declaration: Declaration) -> Noted[Written]:
    kind = names.kind(symbol.kind)
    scope, known = Scope(names, kind), stored_fields(kind)
    nodes, excused = known_fields(declaration.body.fields, all_fields(kind), kind, scope)
    fields: dict[str, Term] = {}
    if "for_each" in nodes and "for_each" not in kind.fields:
        fields["for_each"] = read_value(nodes["for_each"], known["for_each"].type, scope)
        scope = scope.binding("it", subject_type(fields["for_each"]))
    if not traits_of(kind.name).sees_character:
        scope = replace(scope, has_character=False)
    for key, node in nodes.items():
        if key not in fields and not is_dependent(known[key].type):
            fields[key] = read_value(node, known[key].type, scope_for(key, kind, scope))
    if kind.role == "built-in":
        fields |= _dependent_fields(symbol, kind, nodes, fields, scope)
    for key in _SELF.keys() & fields.keys() - kind.fields.keys():
        fields[key] = _without_itself(fields[key], symbol, _SELF[key], scope)
    read_allowed(fields.get("allow"), scope)
    return scope.noted(
        Written(symbol, declaration.name.span, fields, frozenset(excused), declaration.is_broken or kind.is_broken),
        symbol.id,
    )


def scope_for(key: str, kind: Kind, scope: Scope) -> Scope:
    """In what a rated entry requires and grants, `it` is the entry, and so as a number its step or its rating."""
    return scope.binding("it", reference(kind.name)) if kind.role == "rated" and key in RATED_FIELDS else scope


def subject_type(for_each: Term | None) -> Type:
    """Returns the type of `it`."""
    kinds = []
    for item in for_each.items if isinstance(for_each, Items) else ():
        match item:
            case Select(source=EntriesOf(kind=kind)):
                kinds.append(kind)
            case Reference() | Family():
                kinds.append(kind_in(item.id))
            case _:
                return Form.UNKNOWN
    return reference(*dict.fromkeys(kinds)) if kinds else Form.UNKNOWN


def _dependent_fields(
    symbol: Symbol, kind: Kind, nodes: Mapping[str, Node], fields: Mapping[str, Term], scope: Scope
) -> dict[str, Term]:
    traits = traits_of(kind.name)
    if traits.has_signature:
        if "like" in nodes:
            scope.note(Diagnostic("unknown-field", f"{article(kind.name)} cannot be like another", nodes["like"].span))
        own = {key: node for key, node in nodes.items() if key in traits.fields}
        if "sheet" in own and "inputs" in own:
            help = "write another formula that calls this one, and give that the sheet"
            scope.note(Diagnostic("wrong-arguments", "a formula on a sheet takes no inputs", own["sheet"].span, help))
        if signature := scope.names.signature(symbol.id):
            if "tracker" in own and not isinstance(signature.gives, NumberType) and signature.gives is not Form.UNKNOWN:
                message = f"a tracker is a number of boxes, and this gives {signature.gives}"
                scope.note(Diagnostic("wrong-type", message, own["tracker"].span, "remove tracker"))
            return mechanics.read_callable(kind.name, own, signature, scope)
        return {key: Unknown(scope.names.span_of(symbol)) for key in ("value", "rows", "outcomes") if key in own}
    if kind.name == EXAMPLE:
        return mechanics.read_example(nodes, fields["of"], scope) if "of" in fields else {}
    found: dict[str, Term] = {}
    owner = scope.variables.get("it")
    for key, field in traits.fields.items():
        node = nodes.get(key)
        if node is None or not is_dependent(field.type):
            continue
        if field.type is Dependent.KIND:
            found[key] = name = scope.attempt(node.span, _kind_name, node, scope)
            owner = reference(name.value) if isinstance(name, Word) else Form.UNKNOWN
        elif field.type is Dependent.FIELD:
            found[key] = scope.attempt(node.span, _field_name, node, owner, scope)
        else:
            keys = [scope.attempt(item.span, _field_name, item, owner, scope) for item in literals.items(node)]
            found[key] = Items(node.span, tuple(keys))
    return found


def _kind_name(node: Node, scope: Scope) -> Term:
    text = literals.single(node, Dependent.KIND).text
    if fold(text) not in scope.roles:
        raise mistake("unknown-kind", f'there is no kind called "{text}"', node.span, did_you_mean(text, scope.roles))
    return Word(node.span, fold(text))


def _field_name(node: Node, owner: Type | None, scope: Scope) -> Term:
    text = literals.single(node, Dependent.FIELD).text
    if owner is None:
        help = "add for each: or of:, and a kind"
        raise mistake("missing-field", "this does not say whose field it is", node.span, help)
    if owner is Form.UNKNOWN or any(kind.is_broken for kind in scope.kinds_of(owner)):
        return Unknown(node.span)
    fields = scope.fields_of(owner)
    if field_key(text) not in fields:
        help = did_you_mean(text, map(spaced, fields))
        raise mistake("unknown-field", f'{owner} has no field "{text}"', node.span, help)
    return Word(node.span, field_key(text))


def _without_itself(term: Term, symbol: Symbol, verb: str, scope: Scope) -> Term:
    """Dropping the entry's own name once it is noted keeps it from causing further errors."""
    items = term.items if isinstance(term, Items) else (term,)
    own = [item for item in items if target_id(item) == symbol.id]
    if not own:
        return term
    help = "remove it, or name the entry that you meant"
    scope.note(Diagnostic("names-itself", f"{symbol.name} {verb}", target(own[0]).span, help))
    return (
        Items(term.span, tuple(item for item in items if item not in own))
        if isinstance(term, Items)
        else Unknown(term.span)
    )
