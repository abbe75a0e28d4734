"""Reads a patch."""

from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.names import spaced
from rulewright.model.builtin import IDENTITY, SETTING, all_fields, traits_of
from rulewright.model.kinds import Field, Kind
from rulewright.model.packs import Action, Patch, PatchEdit
from rulewright.model.terms import Blank, Family, Items, Reference, Term, Unknown
from rulewright.model.types import ANY_ENTRY, Form, ListType, MapType, is_dependent, reference
from rulewright.model.walking import is_unknown, references_in, target, target_id
from rulewright.resolve.fields import meant_for, unknown_field
from rulewright.resolve.mechanics import read_callable
from rulewright.resolve.names import Names, Symbol
from rulewright.resolve.references import read_reference
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.silencing import note_allowed
from rulewright.resolve.values import read_value
from rulewright.syntax import tree
from rulewright.syntax.tree import Declaration

_ACTIONS: dict[str, Action] = {"add": "add", "remove": "remove"}


def read_patch(names: Names, declaration: Declaration) -> Noted[Patch | None]:
    scope = Scope(names)
    patched = scope.attempt(declaration.name.span, read_reference, declaration.name, reference(ANY_ENTRY), scope, True)
    if not isinstance(patched, Reference | Family):
        return scope.noted(None)
    symbol = names.symbol(patched.id)
    kind = names.kinds[symbol.kind]
    scope = replace(scope, kind=kind, has_character=traits_of(kind.name).sees_character)
    if subject := names.subject_type(symbol.id):
        scope = scope.binding("it", subject)
    written = scope.distinct(declaration.body.fields)
    where = read_value(written.pop("in").value, ListType(reference(SETTING)), scope) if "in" in written else None
    edits = []
    for field in written.values():
        try:
            edits.append(_edit(field, symbol, kind, where is not None, scope))
        except MistakeError as error:
            scope.note(*error.diagnostics)
    settings = tuple(setting.id for setting in references_in(where)) if where else ()
    if where and is_unknown(where):
        return scope.noted(None, symbol.id)
    if where and not settings:
        scope.note(Diagnostic("missing-field", "this names no setting", where.span, "name one, or leave in out"))
        return scope.noted(None, symbol.id)
    return scope.noted(Patch(patched, settings, tuple(edits)), symbol.id)


def _edit(written: tree.Field, symbol: Symbol, kind: Kind, is_in_setting: bool, scope: Scope) -> PatchEdit:
    fields, span = all_fields(kind), written.name.span
    verb, _, rest = written.key.partition("_")
    action = _ACTIONS.get(verb, "set")
    key = written.key if action == "set" else rest
    if key in IDENTITY or (key == "extends" and kind.name == SETTING and is_in_setting):
        help = "write a new entry that is like this one, and exclude this one from your setting"
        if key == "name":
            help = "to show readers another name, write called:; to change it for good, use rulewright rename"
        raise mistake("patch-identity", f"a patch cannot change an entry's {spaced(key)}", span, help)
    if key not in fields:
        prefix = "" if action == "set" else f"{action}_"
        close = [prefix + found for found in meant_for(key, [*fields, "in"])]
        raise MistakeError(None if kind.is_broken else unknown_field(written.name, kind, close))
    if is_dependent(fields[key].type):
        signature = scope.names.signature(symbol.id)
        if action != "set" or key not in ("value", "rows") or signature is None:
            message = "a patch cannot change this, since other entries depend on its shape"
            raise mistake("patch-identity", message, span, "write a new entry instead")
        value = read_callable(kind.name, {key: written.value}, signature, scope).get(key, Unknown(span))
        return PatchEdit(key, action, value, span)
    value = _value(written, action, fields[key], scope)
    if key == "allow":
        note_allowed(value, scope)
    for item in value.items if isinstance(value, Items) else (value,):
        if action != "remove" and key not in kind.fields and target_id(item) == symbol.id:
            raise mistake("names-itself", f"this makes {symbol.name} name itself", target(item).span, "remove it")
    return PatchEdit(key, action, value, span)


def _value(written: tree.Field, action: Action, field: Field, scope: Scope) -> Term:
    type, span, name = field.type, written.name.span, spaced(field.key)
    has_items = isinstance(type, ListType | MapType) or type in (Form.LEVELS, Form.CONDITION, Form.UNKNOWN)
    if action != "set" and not has_items:
        raise mistake("wrong-type", f"{name} is {type}, not a list", span, f"write {name}: and its new value")
    if action == "remove" and isinstance(type, MapType):
        type = ListType(type.key)
    value = read_value(written.value, type, scope)
    if not isinstance(value, Blank):
        return value
    if action != "set" or field.is_required:
        raise mistake("missing-field", "a value is missing here", span, f"write {type}")
    return field.default or value
