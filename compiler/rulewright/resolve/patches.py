"""Reads a patch."""

from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.names import fold, spaced
from rulewright.model.builtin import IDENTITY, SETTING, all_fields, traits_of
from rulewright.model.kinds import Field, Kind
from rulewright.model.packs import Action, Patch, PatchEdit
from rulewright.model.terms import Blank, EntriesOf, Family, Flag, Items, Reference, Select, Term, Unknown, WorkedOut
from rulewright.model.types import ANY_ENTRY, FLAG, Form, ListType, MapType, is_dependent, reference
from rulewright.model.walking import is_unknown, references_in, target, target_id, walk
from rulewright.resolve.entries import scope_for
from rulewright.resolve.fields import meant_for, unknown_field
from rulewright.resolve.mechanics import read_callable
from rulewright.resolve.names import Names, Symbol
from rulewright.resolve.references import read_group, read_reference
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.silencing import note_allowed
from rulewright.resolve.values import read_value
from rulewright.resolve.worked_out import read_or_work_out
from rulewright.syntax import literals, tree
from rulewright.syntax.references import parse_selection
from rulewright.syntax.tree import Declaration, Style

_ACTIONS: dict[str, Action] = {"add": "add", "remove": "remove"}
Target = Reference | Family | Select


def read_patch(names: Names, declaration: Declaration) -> Noted[list[Patch]]:
    """Returns one patch for each name or group in its head."""
    scope, head = Scope(names), declaration.name
    is_one_name = not scope.fails(_named, head)
    patches = []
    for written in (head,) if is_one_name else literals.items(head) or (head,):
        target = scope.attempt(written.span, _named if is_one_name else _name_or_group, written, scope)
        if isinstance(target, Target):
            own = Scope(names)
            read = own.noted(_patch(target, declaration, own), None if isinstance(target, Select) else target.id)
            scope.take_over(read)
            patches += [read.value] if read.value else []
    return scope.noted(patches)


def _named(written: tree.Node, scope: Scope) -> Term:
    return read_reference(written, reference(ANY_ENTRY), scope, allows_family=True)


def _name_or_group(written: tree.Node, scope: Scope) -> Term:
    value = literals.single(written, "a name")
    word, _, rest = value.words.partition(" ")
    if not scope.fails(_named, value) or value.style is Style.QUOTED:
        return _named(value, scope)
    if word.lower() != "every" or not rest:
        if fold(word) in scope.roles and rest.startswith("where "):
            raise mistake("syntax", 'a group starts with "every"', value.span, f"write patch every {value.text}")
        meant = fold(rest if word.lower() in ("all", "each") else value.text)
        for name in (meant, meant.removesuffix("s")):
            if name in scope.roles and not scope.names.knows(value.text):
                help = f"to change each entry, write patch every {name}; to add a field, patch kind {name}"
                raise mistake("unknown-name", f'there is no entry called "{value.text}"', value.span, help)
        return _named(value, scope)
    group = value.part(len(word))
    kind = parse_selection(group).subject
    if scope.roles.get(fold(kind.text)) in (None, "record"):
        raise mistake(
            "unknown-kind", f'there is no kind called "{kind.text}"', kind.span, did_you_mean(kind.text, scope.roles)
        )
    return read_group(group, fold(kind.text), scope)


def _patch(target: Target, declaration: Declaration, scope: Scope) -> Patch | None:
    symbol = None if isinstance(target, Select) else scope.names.symbol(target.id)
    kinds = [part.kind for part in walk(target) if isinstance(part, EntriesOf)]
    kind = scope.names.kind(symbol.kind if symbol else kinds[0])
    scope = replace(scope, kind=kind, has_character=traits_of(kind.name).sees_character)
    if symbol and (subject := scope.names.subject_type(symbol.id)):
        scope = scope.binding("it", subject)
    written = scope.distinct(declaration.body.fields)
    where = read_value(written.pop("in").value, ListType(reference(SETTING)), scope) if "in" in written else None
    copies = None
    if "with_copies" in written and "with_copies" not in kind.fields:
        copies = read_value(written.pop("with_copies").value, FLAG, scope)
    edits = []
    for field in written.values():
        try:
            edits.append(_edit(field, symbol, kind, where is not None, scope))
        except MistakeError as error:
            scope.note(*error.diagnostics)
    settings = tuple(setting.id for setting in references_in(where)) if where else ()
    if is_unknown(target) or (where and is_unknown(where)):
        return None
    if where and not settings:
        scope.note(Diagnostic("missing-field", "this names no setting", where.span, "name one, or leave in out"))
        return None
    return Patch(
        target, settings, tuple(edits), declaration.body.span, copies.value if isinstance(copies, Flag) else None
    )


def _edit(written: tree.Field, symbol: Symbol | None, kind: Kind, is_in_setting: bool, scope: Scope) -> PatchEdit:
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
        close = [prefix + found for found in meant_for(key, [*fields, "in", "with_copies"])]
        raise MistakeError(None if kind.is_broken else unknown_field(written.name, kind, close))
    if is_dependent(fields[key].type):
        signature = scope.names.signature(symbol.id) if symbol else None
        if action != "set" or key not in ("value", "rows") or signature is None:
            message = "a patch cannot change this, since other entries depend on its shape"
            raise mistake("patch-identity", message, span, "write a new entry instead")
        value = read_callable(kind.name, {key: written.value}, signature, scope).get(key, Unknown(span))
        return PatchEdit(key, action, value, span)
    field = fields[key]
    value = _value(written, action, field, kind, scope_for(field.key, kind, scope))
    if isinstance(value, WorkedOut) and value is not field.default:
        action = "work out"
    if key == "allow":
        note_allowed(value, scope)
    for item in value.items if isinstance(value, Items) else (value,):
        if symbol and action != "remove" and key not in kind.fields and target_id(item) == symbol.id:
            raise mistake("names-itself", f"this makes {symbol.name} name itself", target(item).span, "remove it")
    return PatchEdit(field.key, action, value, span)


def _value(written: tree.Field, action: Action, field: Field, kind: Kind, scope: Scope) -> Term:
    type, span, name = field.type, written.name.span, spaced(field.key)
    has_items = isinstance(type, ListType | MapType) or type in (Form.LEVELS, Form.CONDITION, Form.UNKNOWN)
    if action != "set" and not has_items:
        raise mistake("wrong-type", f"{name} is {type}, not a list", span, f"write {name}: and its new value")
    if action == "remove" and isinstance(type, MapType):
        type = ListType(type.key)
    value = read_or_work_out(written.value, type, kind, scope)
    if not isinstance(value, Blank):
        return value
    if action != "set" or field.is_required:
        raise mistake("missing-field", "a value is missing here", span, f"write {type}")
    return field.default or value
