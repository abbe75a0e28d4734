"""Reads the values that name entries: references, selections, and the links in prose."""

from dataclasses import replace

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.english import did_you_mean
from rulewright.base.names import fold
from rulewright.model.prose import as_plain_words
from rulewright.model.terms import (
    And,
    Flag,
    Guarded,
    Items,
    Picks,
    RatingOf,
    Reference,
    Several,
    Term,
    Text,
    Unknown,
)
from rulewright.model.types import ANY_ENTRY, ANY_RATED, FLAG, ReferenceType, SelectionType, reference
from rulewright.resolve.expressions import CALLS, expect, infer
from rulewright.resolve.prose import read_markdown
from rulewright.resolve.scope import Scope
from rulewright.resolve.words import kind_named, may_be_misspelt_kind, refer
from rulewright.syntax import literals
from rulewright.syntax.mechanics import parse_message
from rulewright.syntax.phrase_parser import parse_phrase, plain_name
from rulewright.syntax.phrases import Name, Phrase, Quoted, Where
from rulewright.syntax.quantities import parse_picks, parse_several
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
    named = scope.names.candidates((value.text,), (ANY_ENTRY,))
    return any(symbol.name == value.text for symbol in named)


def read_reference(node: Node, type: ReferenceType, scope: Scope, allows_family: bool = False) -> Term:
    value = literals.single(node, type)
    path: tuple[str, ...] = (value.text,)
    if not is_whole_name(value, scope):
        parts = parse_reference(value).parts
        if uses_it(value) and ("it" in scope.variables or not scope.names.knows(value.text)):
            return expect(parse_phrase(value), type, scope)
        path = _path(value, parts, scope)
    symbol = scope.find(path, value.span, type.kinds)
    if symbol.is_family and not allows_family:
        help = f"name one of its members, such as {symbol.name} (its entry)"
        raise mistake("wrong-type", f"{symbol.name} is a family, and this field takes one entry", value.span, help)
    return refer(symbol, value.span)


def _path(value: Scalar, parts: tuple[Scalar, ...], scope: Scope) -> tuple[str, ...]:
    """Returns a name, after its pack and kind if it starts with those. Any other dot is part of the name."""
    texts = tuple(part.text for part in parts)
    for cut in (2, 1):
        if len(parts) > cut and scope.names.is_qualifier(texts[:cut]):
            return (*texts[:cut], " ".join(texts[cut:]))
    if len(parts) == 1:
        return texts
    if texts[0].islower() and not scope.names.knows(value.text):
        stray = parts[-2] if len(parts) > 2 and fold(texts[0]) in scope.names.packs else parts[0]
        help = did_you_mean(stray.text, [*scope.roles, *scope.names.packs])
        raise mistake("unknown-kind", f'there is no kind or pack called "{stray.text}"', stray.span, help)
    return (value.text,)


def read_selection(node: Node, type: SelectionType, scope: Scope) -> Term:
    """Reads a list's item, which may have `when TEXT` or `if CONDITION` after it."""
    if type.guard is None:
        return _item(node, type, scope)
    name: Node | None = node
    guard: Node | None = None
    if isinstance(node, Mapping):
        name, guard = node.get("name"), node.get(type.guard)
        stray = next((field.name for field in node.fields if field.key not in ("name", type.guard)), None)
        if stray or name is None:
            message, help = (
                f"an item here has a name and {type.guard}, and nothing else",
                f"write {{name: …, {type.guard}: …}}",
            )
            raise mistake("unknown-field", message, (stray or node).span, help)
    elif isinstance(node, Scalar) and not is_whole_name(node, scope):
        written = parse_guarded(node, type.guard)
        name, guard = written.selection, written.guard
    named = scope.attempt(node.span, _item, name or node, type, scope)
    if guard is None or isinstance(named, Unknown):
        return named
    return Guarded(node.span, named, read_prose(guard, scope) if type.guard == "when" else read_condition(guard, scope))


def _item(node: Node, type: SelectionType, scope: Scope) -> Term:
    value = literals.single(node, type.of)
    picks = parse_picks(value) if value.style is not Style.QUOTED and not scope.names.knows(value.text) else None
    if picks:
        return _picks(*picks, value, type, scope)
    wanted = type.of
    if type.takes_rated and scope.fails(selection, value, wanted):
        wider = reference(*wanted.kinds, ANY_RATED)
        wanted = wanted if scope.fails(selection, value, wider) and not scope.names.knows(value.text) else wider
    return selection(value, wanted, scope)


def _picks(count: int, among: Scalar, whole: Scalar, type: SelectionType, scope: Scope) -> Term:
    if type.guard != "if":
        raise mistake("syntax", "only grants can offer picks", whole.span, "write count(A, B, C) >= 2 in requires")
    if not 1 <= count <= limits.PICKS:
        help = f"write a number from 1 to {limits.PICKS}"
        raise mistake("too-large" if count else "out-of-range", f"nobody picks {count:,}", whole.span, help)
    written = (among,) if is_whole_name(among, scope) else literals.items(among)
    if not written:
        raise mistake("missing-field", "there is nothing here to pick from", whole.span, "write names, or a kind")
    items = tuple(scope.attempt(item.span, selection, item, type.of, scope) for item in written)
    return Picks(whole.span, count, Items(among.span, items))


def read_several(node: Node, type: ReferenceType, scope: Scope) -> Term:
    """Reads a name, or 2 x and a name."""
    value = literals.single(node, type)
    is_name = (
        value.style is Style.QUOTED or not value.text[:1].isdigit() or not scope.fails(read_reference, value, type)
    )
    several = None if is_name else parse_several(value)
    if several is None:
        return read_reference(value, type, scope, allows_family=True)
    count, name = several
    if not 1 <= count <= limits.LISTED_TIMES:
        help = f"write a number from 1 to {limits.LISTED_TIMES:,}"
        raise mistake("too-large" if count else "out-of-range", f"nothing is listed {count:,} times", value.span, help)
    return Several(value.span, count, read_reference(name, type, scope))


def selection(node: Node, wanted: ReferenceType, scope: Scope) -> Term:
    """Reads an entry's name, a kind's name, or `KIND where …`."""
    value = literals.single(node, wanted)
    written = Selection(value) if is_whole_name(value, scope) else parse_selection(value)
    head = written.subject
    kind = kind_named(head.text, scope) if value.style is not Style.QUOTED else None
    if not kind:
        is_one_name = "." not in head.text and not uses_it(head)
        if written.condition or (is_one_name and may_be_misspelt_kind(head.text, scope)):
            help = did_you_mean(head.text, scope.roles) if may_be_misspelt_kind(head.text, scope) else ""
            raise mistake("unknown-kind", f'there is no kind called "{head.text}"', head.span, help)
        return read_reference(value, wanted, scope, allows_family=True)
    if not scope.names.is_among(kind, wanted.kinds):
        raise mistake("wrong-kind", f"{kind} is not a kind of option", head.span, "only options can be named here")
    return read_group(value, kind, scope)


def read_group(value: Scalar, kind: str, scope: Scope) -> Term:
    """Reads `KIND` or `KIND where …`."""
    written = parse_selection(value)
    phrase: Phrase = Name(written.subject.span, kind)
    if written.condition:
        phrase = Where(value.span, phrase, parse_phrase(written.condition))
    found, _ = CALLS.selection(phrase, replace(scope, has_character=False)) or (Unknown(value.span), scope)
    return found


def read_condition(node: Node, scope: Scope) -> Term:
    if isinstance(node, Sequence):
        return And(node.span, tuple(scope.attempt(item.span, read_condition, item, scope) for item in node.items))
    condition = expect(read_phrase(node, scope), FLAG, scope)
    return replace(condition, is_bare_no=True) if isinstance(condition, Flag) and not condition.value else condition


def read_phrase(node: Node, scope: Scope) -> Phrase:
    value = literals.single(node, "a condition or a calculation")
    if name := plain_name(value):
        return name
    if is_whole_name(value, scope) and not value.text.isdecimal() and value.text not in ("yes", "no"):
        return Quoted(value.span, value.text)
    return parse_phrase(value)


def read_prose(node: Node, scope: Scope) -> Term:
    return read_markdown(node, _read_linked, scope)


def _read_linked(name: Scalar, scope: Scope) -> Term:
    return read_reference(name, reference(ANY_ENTRY), scope, allows_family=True)


def read_message(node: Node, scope: Scope) -> Term:
    """Reads words with {expressions} in them, as a list of texts and expressions in turn."""
    value = literals.single(node, "text")
    value = replace(value, text=as_plain_words(value.words))
    parts = [
        Text(value.span, part) if isinstance(part, str) else scope.attempt(part.span, _shown, part, scope)
        for part in parse_message(value)
    ]
    return Items(value.span, tuple(parts))


def _shown(value: Scalar, scope: Scope) -> Term:
    term, type = infer(read_phrase(value, scope), None, scope)
    is_rated = isinstance(term, Reference) and scope.roles_in(type) <= {"rated"}
    return RatingOf(term.span, term) if is_rated and scope.has_character else term
