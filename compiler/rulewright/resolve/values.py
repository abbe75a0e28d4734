"""Reads a value as its field's type says."""

from collections.abc import Callable, Iterable, Mapping

from rulewright.base.diagnostics import Diagnostic, Fix, MistakeError, mistake
from rulewright.base.english import article, listed, shortened
from rulewright.base.names import field_key, fold, nearest, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import OPTION_FIELDS
from rulewright.model.kinds import NUMBER, Field, Kind, Type, reference
from rulewright.model.terms import Op, Term, constant
from rulewright.resolve import references
from rulewright.resolve.expressions import choose, expect
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals, tree
from rulewright.syntax.references import is_field_of_it
from rulewright.syntax.tree import Node, Scalar, Style


def read_value(node: Node, type: Type, scope: Scope) -> Term:
    try:
        if isinstance(node, Scalar) and node.style is not Style.QUOTED:
            if not node.span.text or (type.name not in ("text", "word", "choice") and node.span.text in ("~", "null")):
                return Term(Op.NOTHING, node.span)
            if "it" in scope.variables and type.name in ("number", "flag", "choice") and is_field_of_it(node):
                return expect(references.read_phrase(node, scope), type, scope)
        return _READERS[type.name](node, type, scope)
    except MistakeError as error:
        scope.report.extend(error.diagnostics)
        return Term(Op.UNKNOWN, node.span)


def known_fields(
    written: tuple[tree.Field, ...], fields: Mapping[str, Field], kind: Kind, scope: Scope
) -> tuple[dict[str, Node], set[str]]:
    """The values by their fields' keys; and the keys that a mistake, now reported, may have been meant for."""
    nodes: dict[str, Node] = {}
    excused: set[str] = set()
    for key, field in scope.distinct(written).items():
        if key not in fields:
            close = nearest(key, [*fields, *(() if kind.role == "record" else ["name"])])
            excused.update(close)
            if not kind.is_broken:
                scope.report.append(unknown_field(field.name, kind, close))
        elif swallowed := _swallowed_fields(field.value, fields, scope):
            excused.update([key, *swallowed])
        else:
            nodes[key] = field.value
    return nodes, excused


def unknown_field(name: Scalar, kind: Kind, close: list[str]) -> Diagnostic:
    key = field_key(name.text)
    message = f'{article(kind.name)} has no field "{shortened(name.text)}"'
    if key in OPTION_FIELDS and kind.role in ("plain", "rated"):
        return Diagnostic(
            "unknown-field", message, name.span, f'only options have it: write "kind {kind.name} is option"'
        )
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
        scope.report.append(Diagnostic("syntax", message, found[0].span, help))
    return [field_key(name.text) for name in found]


def missing_fields(given: Iterable[str], fields: Mapping[str, Field], owner: str, span: Span) -> list[Diagnostic]:
    present = set(given)
    missing = [field for key, field in fields.items() if field.is_required and key not in present]
    if not missing:
        return []
    names = listed((spaced(field.key) for field in missing), "or")
    help = "add " + listed(f"{spaced(field.key)}: ({field.type})" for field in missing)
    return [Diagnostic("missing-field", f"{owner} does not give its {names}", span, help)]


def pair(key: Term, value: Term) -> Term:
    return Term(Op.PAIR, key.span, None, (key, value))


def _number(node: Node, type: Type, scope: Scope) -> Term:
    if not type.admits(number := literals.number(node)):
        raise mistake("out-of-range", f"{number} is out of range", node.span, f"write {type}")
    return constant(number, node.span)


def _page(node: Node, type: Type, scope: Scope) -> Term:
    text = literals.single(node, "a page").words
    return _number(node, NUMBER, scope) if text.isascii() and text.isdecimal() else constant(text, node.span)


def _levels(node: Node, type: Type, scope: Scope) -> Term:
    first, last = scope.levels[0], scope.levels[-1]
    levels: dict[int, Span] = {}
    for part, (lowest, highest) in literals.levels(node):
        if any(end is not None and end not in scope.levels for end in (lowest, highest)):
            help = f"write a level from {first} to {last}, or give the game's own range in pack.yaml: tl: 0..12"
            raise mistake("out-of-range", f"there is no TL {part.text}", part.span, help)
        chosen = range(first if lowest is None else lowest, (last if highest is None else highest) + 1)
        levels |= dict.fromkeys(chosen, part.span)
    if not levels:
        return Term(Op.NOTHING, node.span)
    return Term(Op.LIST, node.span, None, tuple([constant(level, levels[level]) for level in sorted(levels)]))


def _list(node: Node, type: Type, scope: Scope) -> Term:
    item_type = type.item or NUMBER
    names_entries = item_type.name in ("reference", "selection", "when", "if")
    is_one = isinstance(node, Scalar) and names_entries and references.is_whole_name(node, scope)
    items = []
    for item in (node,) if is_one else literals.items(node):
        if item_type.name == "reference":
            items.append(scope.attempt(item.span, references.read_reference, item, item_type, scope, True))
        elif (term := read_value(item, item_type, scope)).op is not Op.NOTHING:
            items.append(term)
    return Term(Op.LIST, node.span, None, tuple(items))


def _map(node: Node, type: Type, scope: Scope) -> Term:
    seen: dict[object, Scalar] = {}
    pairs = []
    for field in literals.group(node, "{first: 1; second: 2}").fields:
        key = read_value(field.name, type.key or NUMBER, scope)
        identity = fold(key.value) or key.value if key.op is Op.TEXT else key.value
        if key.op is not Op.UNKNOWN and (first := seen.setdefault(identity, field.name)) is not field.name:
            scope.report.append(literals.given_twice(field.name, first))
        else:
            pairs.append(pair(key, required(field.value, type.item or NUMBER, scope)))
    return Term(Op.MAP, node.span, None, tuple(pairs))


def required(node: Node, type: Type, scope: Scope) -> Term:
    term = read_value(node, type, scope)
    if term.op is Op.NOTHING:
        scope.report.append(Diagnostic("missing-field", "a value is missing here", node.span, f"write {type}"))
        return Term(Op.UNKNOWN, node.span)
    return term


def _record(node: Node, type: Type, scope: Scope) -> Term:
    kind = scope.kinds[type.kinds[0]]
    example = "{" + "; ".join(f"{spaced(key)}: …" for key in list(kind.fields)[:3]) + "}"
    nodes, excused = known_fields(literals.group(node, example).fields, kind.fields, kind, scope)
    read = {key: read_value(value, kind.fields[key].type, scope) for key, value in nodes.items()}
    given = {key: term for key, term in read.items() if term.op is not Op.NOTHING}
    scope.report.extend(missing_fields([*given, *excused], kind.fields, f"this {spaced(kind.name)}", node.span))
    pairs = (pair(constant(key, term.span), term) for key, term in given.items())
    return Term(Op.RECORD, node.span, kind.name, tuple(pairs))


def _own_kind(node: Node, type: Type, scope: Scope) -> Term:
    return references.read_reference(node, reference(scope.kind.name if scope.kind else ""), scope)


_READERS: dict[str, Callable[[Node, Type, Scope], Term]] = {
    "text": lambda node, _, scope: references.read_prose(node, scope),
    "word": lambda node, *_: constant(literals.single(node, "a word").words, node.span),
    "flag": lambda node, *_: constant(literals.flag(node), node.span),
    "choice": lambda node, type, _: constant(choose(literals.single(node, type).text, node.span, type), node.span),
    "condition": lambda node, _, scope: references.read_condition(node, scope),
    "message": lambda node, _, scope: references.read_message(node, scope),
    "unknown": lambda node, *_: Term(Op.UNKNOWN, node.span),
    "range": lambda node, *_: Term(Op.RANGE, node.span, literals.bounds(literals.single(node, "a range"))),
    "number": _number,
    "page": _page,
    "levels": _levels,
    "list": _list,
    "map": _map,
    "record": _record,
    "own kind": _own_kind,
    "reference": references.read_reference,
    "selection": references.read_selection,
    "when": references.read_guarded,
    "if": references.read_guarded,
}
