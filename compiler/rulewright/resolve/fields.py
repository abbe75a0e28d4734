"""Matches the fields that are written with those that a kind has."""

from collections.abc import Iterable, Mapping

from rulewright.base.diagnostics import Diagnostic, Fix
from rulewright.base.english import article, listed, shortened
from rulewright.base.names import field_key, nearest, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import OPTION_FIELDS
from rulewright.model.kinds import Field, Kind
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals, tree
from rulewright.syntax.tree import Node, Scalar


def known_fields(
    written: tuple[tree.Field, ...], fields: Mapping[str, Field], kind: Kind, scope: Scope
) -> tuple[dict[str, Node], set[str]]:
    """Returns the values by their fields' keys; and the keys that a mistake, now noted, may have been meant for."""
    nodes: dict[str, Node] = {}
    excused: set[str] = set()
    for key, field in scope.distinct(written).items():
        if key not in fields:
            close = nearest(key, [*fields, *(() if kind.role == "record" else ["name"])])
            excused.update(close)
            if not kind.is_broken:
                scope.note(unknown_field(field.name, kind, close))
        elif swallowed := _swallowed_fields(field.value, fields, scope):
            excused.update([key, *swallowed])
        else:
            nodes[key] = field.value
    return nodes, excused


def unknown_field(name: Scalar, kind: Kind, close: list[str]) -> Diagnostic:
    key = field_key(name.text)
    message = f'{article(kind.name)} has no field "{shortened(name.text)}"'
    if key in OPTION_FIELDS and kind.role in ("plain", "rated"):
        help = f'only options have it: write "kind {kind.name} is option"'
        return Diagnostic("unknown-field", message, name.span, help)
    if key == "name":
        return Diagnostic("duplicate-field", "this entry has a name already", name.span, "other names go under aliases")
    if not close:
        own = f"its own fields are {listed(map(spaced, kind.fields))}; " if kind.fields else ""
        return Diagnostic("unknown-field", message, name.span, f"{own}patch kind {kind.name} {{ … }} adds one")
    fix = Fix(f"Write {spaced(close[0])}", name.span, spaced(close[0]))
    return Diagnostic("unknown-field", message, name.span, f"did you mean {listed(map(spaced, close), 'or')}?", fix=fix)


def _swallowed_fields(node: Node, fields: Mapping[str, Field], scope: Scope) -> list[str]:
    """A comma where a ; or nothing was meant makes the next field part of this one's value."""
    found = [name for name in literals.swallowed_names(node) if field_key(name.text) in fields]
    if found:
        message = f'"{found[0].text}" is read as part of the value before it'
        help = "a field ends at a ; or at the line's end, unless that line ends in a comma, and or or"
        scope.note(Diagnostic("syntax", message, found[0].span, help))
    return [field_key(name.text) for name in found]


def missing_fields(given: Iterable[str], fields: Mapping[str, Field], owner: str, span: Span) -> list[Diagnostic]:
    present = set(given)
    missing = [field for key, field in fields.items() if key not in present and field.is_required]
    if not missing:
        return []
    names = listed((spaced(field.key) for field in missing), "or")
    help = "add " + listed(f"{spaced(field.key)}: ({field.type})" for field in missing)
    return [Diagnostic("missing-field", f"{owner} does not give its {names}", span, help)]
