"""Reads the kinds' defaults and their `requires`, once names are known."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.base.circles import circles
from rulewright.base.memo import Memo
from rulewright.base.names import spaced
from rulewright.model.builtin import written_key
from rulewright.model.kinds import Kind
from rulewright.model.terms import Blank, Unknown, WorkedOut
from rulewright.model.types import Form, reference
from rulewright.model.walking import conjoin, own_fields_read
from rulewright.resolve.kind_bodies import Draft
from rulewright.resolve.names import Names
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.values import read_value
from rulewright.resolve.worked_out import read_or_work_out


def with_defaults(names: Names, drafts: Mapping[str, Draft], memo: Memo) -> Noted[Mapping[str, Kind]]:
    scope, kinds = Scope(names), {}
    for name, draft in drafts.items():
        read = memo.read(_finished, names, draft) if draft.unread else Noted(draft.kind)
        scope.take_over(read)
        kinds[name] = read.value
    return scope.noted(kinds)


def _finished(names: Names, draft: Draft) -> Noted[Kind]:
    scope, kind = Scope(names), draft.kind
    for waiting in draft.unread:
        if waiting.key == "requires" and kind.role == "option":
            term = read_value(waiting.value, Form.CONDITION, scope.binding("it", reference(kind.name)))
            if not isinstance(term, Blank):
                kind = replace(kind, requires=conjoin(*filter(None, [kind.requires, term])))
        else:
            field = kind.fields[waiting.key]
            term = read_or_work_out(waiting.value, field.type, kind, scope)
            if not isinstance(term, Blank):
                kind = replace(kind, fields={**kind.fields, waiting.key: replace(field, default=term)})
    return scope.noted(_without_circles(kind, scope))


def _without_circles(kind: Kind, scope: Scope) -> Kind:
    links = {}
    for field in kind.fields.values():
        if isinstance(field.default, WorkedOut):
            links[field.key] = {read.key: read.span for read in own_fields_read(field.default)}
    fields = dict(kind.fields)
    for circle in circles(links):
        message, help = "these defaults are each worked out from the next", "give one of them a plain value, or none"
        fault = circle.diagnostic("default-cycle", message, help, spaced, "uses")
        scope.note(replace(fault, entry=None))
        for key in map(written_key, circle.members):
            fields[key] = replace(fields[key], default=Unknown(fault.span))
    return kind if fields == kind.fields else replace(kind, fields=fields)
