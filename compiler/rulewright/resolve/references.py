"""Reads the values that name entries: references, selections, and the links in prose."""

import re
from dataclasses import replace

from rulewright.base.diagnostics import mistake
from rulewright.base.english import did_you_mean
from rulewright.base.names import KEYWORDS, fold
from rulewright.model.kinds import ANY_ENTRY, FLAG, Type, reference
from rulewright.model.links import find_links
from rulewright.model.terms import Op, Term
from rulewright.resolve.calls import kind_named, selection
from rulewright.resolve.expressions import expect, infer, refer
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals
from rulewright.syntax.phrases import Phrase, parse_phrase
from rulewright.syntax.tree import Mapping, Node, Scalar, Sequence, Style

_DOT = re.compile(r"\.")
_USES_IT = re.compile(r"it(?:\..*)?|.*\(it\b.*\)")
_OPERATORS = re.compile(r"[<>=!*+]|\s-\s|^[-~]|^not\s|^if\s")
_PLAIN_WORDS = re.compile(r"\w[\w']*+(?:[- ]\w[\w']*+)*+")
_NEGATION = re.compile(r"[-~!]|not\s")
_CONDITIONAL = re.compile(r"\s(?:if|when)\s")
_KEYWORD = {word: re.compile(rf"\s{word}\s") for word in ("when", "if", "where")}


def is_whole_name(value: Scalar, scope: Scope) -> bool:
    """Quoted, or a YAML scalar that is some entry's name from end to end."""
    if value.style is not Style.YAML:
        return value.style is Style.QUOTED
    if not scope.names.knows(value.text):
        return False
    if not _OPERATORS.search(value.text) and "." not in value.text and '"' not in value.text:
        return True
    # Folding drops punctuation, and `Vigor >= 2` must not turn into an entry called Vigor 2.
    named = scope.names.candidates([value.text], (ANY_ENTRY,))
    return any(symbol.name == value.text for symbol in named)


def read_reference(node: Node, type: Type, scope: Scope, allows_family: bool = False) -> Term:
    value = literals.single(node, type)
    path = [value.text]
    if not is_whole_name(value, scope):
        if _NEGATION.match(value.text):
            raise mistake(
                "syntax", "only a name can stand here", value.span, 'for "not", use requires: not …, or exclude'
            )
        if _USES_IT.fullmatch(value.text) and ("it" in scope.variables or not scope.names.knows(value.text)):
            return expect(parse_phrase(value), type, scope)
        parts = value.split(_DOT) if "." in value.text else [value.part(0)] if '"' in value.text else [value]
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
    is_name = is_whole_name(value, scope)
    clause = None if is_name else next(value.find(_KEYWORD["where"]), None)
    if not is_name and not clause and (stray := next(value.find(_CONDITIONAL), None)):
        spot = value.locate(stray.start() + 1, len(value.text))
        raise mistake("syntax", "this field takes no condition", spot, "in requires, write: if … then not …")
    head = value.part(0, clause.start()) if clause else value
    kind = kind_named(head.text, scope) if value.style is not Style.QUOTED else None
    if not kind:
        help = did_you_mean(head.text, scope.kinds) if head.text.islower() and not scope.names.knows(head.text) else ""
        if clause or (help and "." not in head.text):
            raise mistake("unknown-kind", f'there is no kind called "{head.text}"', head.span, help)
        return read_reference(value, wanted, scope, allows_family=True)
    if not scope.kinds[kind].is_among(wanted.kinds):
        raise mistake("wrong-kind", f"{kind} is not a kind of option", head.span, "only options can be named here")
    phrase = Phrase("name", head.span, text=kind)
    if clause:
        phrase = Phrase("where", value.span, (phrase, parse_phrase(value.part(clause.end()))))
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
        other = "if" if word == "when" else "when"
        if clause := next(node.find(_KEYWORD[word]), None):
            name, guard = node.part(0, clause.start()), node.part(clause.end())
        elif clause := next(node.find(_KEYWORD[other]), None):
            spot = node.locate(clause.start() + 1, clause.end() - 1)
            help = 'a grant takes "if" and a condition; may not combine with takes "when" and some words'
            raise mistake("syntax", f'write "{word}" here, not "{other}"', spot, help)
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
    if (
        _PLAIN_WORDS.fullmatch(value.text)
        and value.style is not Style.QUOTED
        and set(value.text.split()).isdisjoint(KEYWORDS)
    ):
        return Phrase("name", value.span, text=value.text)
    if is_whole_name(value, scope) and not value.text.isdecimal() and value.text not in ("yes", "no"):
        return Phrase("string", value.span, text=value.text)
    return parse_phrase(value)


def read_prose(node: Node, scope: Scope) -> Term:
    if isinstance(node, Sequence) and node.span.text.startswith("[["):
        raise mistake("wrong-type", "YAML reads a leading [[ as a list", node.span, 'put the whole text in "quotes"')
    value = literals.single(node, "text")
    links = []
    for found in find_links(value.text):
        name = replace(value, style=Style.YAML).part(*found.span("name"))
        named = scope.attempt(name.span, read_reference, name, reference(ANY_ENTRY), scope, True)
        links.append(Term(Op.LINK, name.span, " ".join(found["name"].split()), (named,)))
    return Term(Op.TEXT, value.span, value.words, tuple(links))


def read_message(node: Node, scope: Scope) -> Term:
    """Words with {expressions} in them, as a list of texts and expressions in turn."""
    value = replace(literals.single(node, "text"), style=Style.YAML)
    parts, position = [], 0
    for found in re.finditer(r"\{([^{}]+)\}", value.text):
        inner = value.part(*found.span(1))
        shown = scope.attempt(inner.span, lambda part: _shown(part, scope), inner)
        parts += [Term(Op.TEXT, value.span, value.text[position : found.start()]), shown]
        position = found.end()
    return Term(Op.LIST, value.span, None, (*parts, Term(Op.TEXT, value.span, value.text[position:])))


def _shown(value: Scalar, scope: Scope) -> Term:
    term, type = infer(read_phrase(value, scope), None, scope)
    is_rating = term.op is Op.REFERENCE and scope.has_character and scope.kinds[type.kinds[0]].role == "rated"
    return Term(Op.RATING, term.span, None, (term,)) if is_rating else term
