"""Reads a patch."""

from dataclasses import replace
from typing import Literal

from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.names import nearest, spaced
from rulewright.model.builtin import IDENTITY, all_fields
from rulewright.model.entries import Edit, Patch
from rulewright.model.kinds import ANY_ENTRY, Kind, Type, list_of, reference
from rulewright.model.terms import Op, is_unknown, target
from rulewright.resolve.entries import is_dependent
from rulewright.resolve.mechanics import read_callable
from rulewright.resolve.references import read_reference
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import read_value, unknown_field
from rulewright.syntax import tree
from rulewright.syntax.tree import Declaration


def read_patch(declaration: Declaration, subject_types: dict[str, Type], scope: Scope) -> Patch | None:
    """`subject_types` gives the type of `it` in each entry that has a `for each`."""
    patched = scope.attempt(declaration.name.span, read_reference, declaration.name, reference(ANY_ENTRY), scope, True)
    if patched.op not in (Op.REFERENCE, Op.FAMILY):
        return None
    kind = scope.kinds[scope.names.symbol(patched.value).kind]
    scope = replace(scope, kind=kind, has_character=kind.name != "check")
    if patched.value in subject_types:
        scope = scope.binding("it", subject_types[patched.value])
    already = len(scope.report)
    written = scope.distinct(declaration.body.fields)
    where = read_value(written.pop("in").value, list_of(reference("setting")), scope) if "in" in written else None
    edits = []
    for field in written.values():
        try:
            edits.append(_edit(field, patched.value, kind, where is not None, scope))
        except MistakeError as error:
            scope.report.extend(error.diagnostics)
    if where is not None and not where.parts and where.op is not Op.UNKNOWN:
        scope.report.append(
            Diagnostic("missing-field", "this names no setting", where.span, "name one, or leave in out")
        )
    scope.report[already:] = [replace(found, entry=found.entry or patched.value) for found in scope.report[already:]]
    if where is not None and (is_unknown(where) or not where.parts):
        return None
    return Patch(scope.names.pack, patched, tuple(item.value for item in where.parts) if where else (), tuple(edits))


def _edit(written: tree.Field, id: str, kind: Kind, is_in_setting: bool, scope: Scope) -> Edit:
    fields = all_fields(kind)
    verb, _, rest = written.key.partition("_")
    action: Literal["set", "add", "remove"] = "add" if verb == "add" else "remove" if verb == "remove" else "set"
    key = written.key if action == "set" else rest
    span = written.name.span
    if key in IDENTITY or (key == "extends" and kind.name == "setting" and is_in_setting):
        help = "write a new entry that is like this one, and exclude this one from your setting"
        raise mistake("patch-identity", f"a patch cannot change an entry's {spaced(key)}", span, help)
    if key not in fields:
        prefix = "" if action == "set" else f"{action}_"
        close = [prefix + found for found in nearest(key, [*fields, "in"])]
        raise MistakeError(None if kind.is_broken else unknown_field(written.name, kind, close))
    type = fields[key].type
    if kind.role == "built-in" and is_dependent(type):
        signature = scope.signatures.get(id)
        if action != "set" or key not in ("value", "rows") or signature is None:
            raise mistake(
                "patch-identity",
                "a patch cannot change this, since other entries depend on its shape",
                span,
                "write a new entry instead",
            )
        return Edit(key, action, read_callable(kind.name, {key: written.value}, signature, scope)[key], span)
    if action != "set" and type.name not in ("list", "map", "levels", "condition", "unknown"):
        raise mistake(
            "wrong-type", f"{spaced(key)} is {type}, not a list", span, f"write {spaced(key)}: and its new value"
        )
    if action == "remove" and type.key:
        type = list_of(type.key)
    value = read_value(written.value, type, scope)
    if value.op is Op.NOTHING and (action != "set" or fields[key].is_required):
        raise mistake("missing-field", "a value is missing here", span, f"write {type}")
    if value.op is Op.NOTHING:
        value = fields[key].default or value
    items = [target(item) for item in (value.parts if value.op is Op.LIST else (value,))]
    if (
        action != "remove"
        and key not in kind.fields
        and (own := [item for item in items if item.op is Op.REFERENCE and item.value == id])
    ):
        raise mistake("names-itself", f"this makes {scope.names.symbol(id).name} name itself", own[0].span, "remove it")
    return Edit(key, action, value, span)
