"""Reads the values that name entries: references, selections, and the links in prose."""

from dataclasses import replace

from rulewright.base.diagnostics import mistake
from rulewright.base.english import did_you_mean
from rulewright.base.names import fold
from rulewright.model.kinds import ANY_ENTRY, FLAG, Type, reference
from rulewright.model.links import find_links
from rulewright.model.terms import Op, Term
from rulewright.resolve.calls import kind_named, selection
from rulewright.resolve.expressions import expect, infer, refer
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals
from rulewright.syntax.mechanics import parse_message
from rulewright.syntax.phrase_parser import parse_phrase, plain_name
from rulewright.syntax.phrases import Name, Phrase, Quoted, Where
from rulewright.syntax.references import Selection, has_signs, parse_guarded, parse_reference, parse_selection, uses_it
from rulewright.syntax.tree import Mapping, Node, Scalar, Sequence, Style


def is_whole_name(value: Scalar, scope: Scope) -> bool:
    """Quoted, or a YAML scalar that is some entry's name from end to end."""
    if value.style is not Style.YAML:
        return value.style is Style.QUOTED
    if not scope.names.knows(value.text):
        return False
    if not has_signs(value):
        return True
    # Folding drops punctuation, and `Vigor >= 2` must not turn into an entry called Vigor 2.
    named = scope.names.candidates([value.text], (ANY_ENTRY,))
    return any(symbol.name == value.text for symbol in named)


def read_reference(node: Node, type: Type, scope: Scope, allows_family: bool = False) -> Term:
    value = literals.single(node, type)
    path = [value.text]
    if not is_whole_name(value, scope):
        parts = parse_reference(value).parts
        if uses_it(value) and ("it" in scope.variables or not scope.names.knows(value.text)):
            return expect(parse_phrase(value), type, scope)
        qualifier = next(
            (cut for cut in (2, 1) if parts[cut:] and scope.names.is_qualifier([p.text for p in parts[:cut]])), 0
        )
        if len(parts) == qualifier + 1:
            path = [part.text for part in parts]
        elif qualifier:
            path = [*(part.text for part in parts[:qualifier]), " ".join(part.text for part in parts[qualifier:])]
        if not qualifier and parts[1:] and parts[0].text.islower() and not scope.names.knows(value.text):
            stray = parts[-2] if len(parts) > 2 and fold(parts[0].text) in scope.names.indexes else parts[0]
            known = [*scope.kinds, *scope.names.indexes]
            raise mistake(
                "unknown-kind",
                f'there is no kind or pack called "{stray.text}"',
                stray.span,
                did_you_mean(stray.text, known),
            )
    symbol = scope.names.find(path, value.span, type.kinds)
    if symbol.is_family and not allows_family:
        help = f"name one of its members, such as {symbol.name} (its entry)"
        raise mistake("wrong-type", f"{symbol.name} is a family, and this field takes one entry", value.span, help)
    return refer(symbol, value.span)


def read_selection(node: Node, type: Type, scope: Scope) -> Term:
    """An entry's name, a kind's name, or `KIND where …`."""
    wanted = type.item or reference(ANY_ENTRY)
    value = literals.single(node, wanted)
    written = Selection(value) if is_whole_name(value, scope) else parse_selection(value)
    head = written.subject
    kind = kind_named(head.text, scope) if value.style is not Style.QUOTED else None
    if not kind:
        help = did_you_mean(head.text, scope.kinds) if head.text.islower() and not scope.names.knows(head.text) else ""
        if written.condition or (help and "." not in head.text):
            raise mistake("unknown-kind", f'there is no kind called "{head.text}"', head.span, help)
        return read_reference(value, wanted, scope, allows_family=True)
    if not scope.kinds[kind].is_among(wanted.kinds):
        raise mistake("wrong-kind", f"{kind} is not a kind of option", head.span, "only options can be named here")
    phrase: Phrase = Name(head.span, kind)
    if written.condition:
        phrase = Where(value.span, phrase, parse_phrase(written.condition))
    selected = selection(phrase, replace(scope, has_character=False))
    return selected[0] if selected else Term(Op.UNKNOWN, value.span)


def read_guarded(node: Node, type: Type, scope: Scope) -> Term:
    """A list item that may have `when TEXT` or `if CONDITION` after it."""
    word = type.name
    name: Node | None = node
    guard: Node | None = None
    if isinstance(node, Mapping):
        name, guard = node.get("name"), node.get(word)
        stray = next((field.name for field in node.fields if field.key not in ("name", word)), None)
        if stray or name is None:
            help = f"write {{name: …, {word}: …}}"
            raise mistake(
                "unknown-field", f"an item here has a name and {word}, and nothing else", (stray or node).span, help
            )
    elif isinstance(node, Scalar) and not is_whole_name(node, scope):
        written = parse_guarded(node, "when" if word == "when" else "if")
        name, guard = written.selection, written.guard
    named = scope.attempt(node.span, read_selection, name, type, scope)
    if guard is None or named.op is Op.UNKNOWN:
        return named
    condition = read_prose(guard, scope) if word == "when" else read_condition(guard, scope)
    return Term(Op.GUARDED, node.span, None, (named, condition))


def read_condition(node: Node, scope: Scope) -> Term:
    if isinstance(node, Sequence):
        return Term(Op.ALL, node.span, None, tuple(scope.attempt(i.span, read_condition, i, scope) for i in node.items))
    return expect(read_phrase(node, scope), FLAG, scope)


def read_phrase(node: Node, scope: Scope) -> Phrase:
    value = literals.single(node, "a condition or a calculation")
    if name := plain_name(value):
        return name
    if is_whole_name(value, scope) and not value.text.isdecimal() and value.text not in ("yes", "no"):
        return Quoted(value.span, value.text)
    return parse_phrase(value)


def read_prose(node: Node, scope: Scope) -> Term:
    if isinstance(node, Sequence) and node.span.text.startswith("[["):
        raise mistake("wrong-type", "YAML reads a leading [[ as a list", node.span, 'put the whole text in "quotes"')
    value = literals.single(node, "text")
    links = []
    prose = replace(value, style=Style.YAML) if "[[" in value.text else value
    for found in find_links(value.text):
        name = prose.part(*found.span("name"))
        named = scope.attempt(name.span, read_reference, name, reference(ANY_ENTRY), scope, True)
        links.append(Term(Op.LINK, name.span, " ".join(found["name"].split()), (named,)))
    return Term(Op.TEXT, value.span, value.words, tuple(links))


def read_message(node: Node, scope: Scope) -> Term:
    """Words with {expressions} in them, as a list of texts and expressions in turn."""
    value = literals.single(node, "text")
    parts = (
        Term(Op.TEXT, value.span, part) if isinstance(part, str) else scope.attempt(part.span, _shown, part, scope)
        for part in parse_message(value)
    )
    return Term(Op.LIST, value.span, None, tuple(parts))


def _shown(value: Scalar, scope: Scope) -> Term:
    term, type = infer(read_phrase(value, scope), None, scope)
    is_rating = term.op is Op.REFERENCE and scope.has_character and scope.kinds[type.kinds[0]].role == "rated"
    return Term(Op.RATING, term.span, None, (term,)) if is_rating else term
