"""Reads a default, or a patch's value, that may be an expression over the entry's own fields."""

from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.names import field_key
from rulewright.model.kinds import Kind
from rulewright.model.terms import Term, Unknown, WorkedOut
from rulewright.model.types import FlagType, Numeric, RecordType, Type, reference
from rulewright.model.walking import is_unknown
from rulewright.resolve.expressions import expect
from rulewright.resolve.references import read_phrase
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import read_value
from rulewright.syntax.references import has_signs
from rulewright.syntax.tree import Node, Scalar, Style


def read_or_work_out(node: Node, type: Type, kind: Kind, scope: Scope) -> Term:
    """What can be read as a plain value is one."""
    if not isinstance(type, Numeric | FlagType) or not isinstance(node, Scalar) or node.style is Style.QUOTED:
        return read_value(node, type, scope)
    as_plain = scope.on_trial()
    plain = as_plain.noted(read_value(node, type, as_plain))
    if not isinstance(plain.value, Unknown) or not any(map(_is_unreadable, plain.faults)):
        return read_value(node, type, scope)
    if not _is_expression(node, type, kind, scope):
        return read_value(node, type, scope)
    expression = _expression(node, type, kind, scope)
    return Unknown(node.span) if is_unknown(expression) else WorkedOut(node.span, expression)


def _is_expression(node: Scalar, type: Type, kind: Kind, scope: Scope) -> bool:
    """Whether it is meant as one, sound or not, rather than as a plain value that is misspelt."""
    if has_signs(node) or "(" in node.text or scope.names.knows(node.text):
        return True
    if any(field_key(part.strip()) in kind.fields for part in node.text.split("/")):
        return True
    return not is_unknown(_expression(node, type, kind, scope.on_trial()))


def _is_unreadable(fault: Diagnostic) -> bool:
    return fault.code in ("wrong-type", "unknown-unit")


def _expression(node: Scalar, type: Type, kind: Kind, scope: Scope) -> Term:
    own = RecordType(kind.name) if kind.role == "record" else reference(kind.name)
    inner = replace(scope.binding("this", own), items=("this",), has_character=False)
    return inner.attempt(node.span, lambda: expect(read_phrase(node, inner), type, inner))
