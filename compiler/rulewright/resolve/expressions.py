"""Gives an expression its types, and its names their meaning."""

from dataclasses import replace
from typing import assert_never

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import article, did_you_mean, listed, shortened
from rulewright.base.names import field_key, fold, spaced
from rulewright.base.source import Span
from rulewright.model.kinds import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_RATED,
    FLAG,
    NUMBER,
    TEXT,
    UNKNOWN,
    Type,
    list_of,
    reference,
)
from rulewright.model.terms import Op, Term, constant
from rulewright.resolve.names import Symbol
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals, phrases
from rulewright.syntax.mechanics import parse_dice
from rulewright.syntax.phrases import Dot, Name, Phrase, Quoted, Word, path_of, text_of
from rulewright.syntax.tree import Scalar, Style

Typed = tuple[Term, Type]
POOL = Type("pool", item=NUMBER)
_D66 = tuple(tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7))
_WORDS = ("text", "choice")
_AS_VALUES = {"word": TEXT, "page": NUMBER, "levels": list_of(NUMBER)}
_VALUES = ("text", "number", "flag", "choice", "reference", "record", "list", "map")


def expect(phrase: Phrase, wanted: Type, scope: Scope) -> Term:
    return scope.attempt(phrase.span, _expected, phrase, wanted, scope)


def _expected(phrase: Phrase, wanted: Type, scope: Scope) -> Term:
    if wanted.name == "flag" and isinstance(phrase, phrases.Calculation):
        help = 'write "and", "or" and "not" as words; a calculation must be compared with something, as in >= 1'
        raise mistake("wrong-type", "this is a calculation, but a condition is needed here", phrase.span, help)
    return coerce(infer(phrase, wanted, scope), wanted, scope)


def infer(phrase: Phrase, hint: Type | None, scope: Scope) -> Typed:
    """The hint is the type that would fit here. It narrows the search for a name."""
    span = phrase.span
    match phrase:
        case Name() | Quoted() | phrases.RangedDie():
            return _name(phrase, hint, scope)
        case phrases.Group():
            term, type = infer(phrase.inner, hint, scope)
            return replace(term, span=span) if term.parts and term.op is not Op.HAS else term, type
        case phrases.Both():
            return Term(Op.ALL, span, None, tuple(expect(part, FLAG, scope) for part in phrase.parts)), FLAG
        case phrases.Either():
            return Term(Op.ANY, span, True, tuple(expect(part, FLAG, scope) for part in phrase.parts)), FLAG
        case phrases.Not():
            return Term(Op.NOT, span, None, (expect(phrase.operand, FLAG, scope),)), FLAG
        case phrases.Conditional():
            return _conditional(phrase, hint, scope)
        case phrases.Comparison():
            return _comparison(phrase, scope), FLAG
        case phrases.Contains():
            collection, type = infer(phrase.collection, None, scope)
            item = _part_of(type, type.key or type.item, phrase.collection, "a list or a map")
            return Term(Op.CONTAINS, span, item.name == "text", (collection, expect(phrase.item, item, scope))), FLAG
        case phrases.Index():
            pairs, type = infer(phrase.collection, None, scope)
            key = expect(phrase.key, _part_of(type, type.key, phrase.collection, "a map"), scope)
            return Term(Op.INDEX, span, None, (pairs, key)), type.item or UNKNOWN
        case phrases.Sum():
            rest = (_signed(part, scope) for part in phrase.rest)
            return Term(Op.ADD, span, None, (expect(phrase.first, NUMBER, scope), *rest)), NUMBER
        case phrases.Signed():
            term = _signed(phrase, scope)
            is_literal = term.op is Op.NEGATE and term.parts[0].op is Op.CONSTANT
            return constant(-term.parts[0].value, span) if is_literal else term, NUMBER
        case phrases.Product():
            factors = expect(phrase.left, NUMBER, scope), expect(phrase.right, NUMBER, scope)
            return Term(Op.MULTIPLY, span, None, factors), NUMBER
        case phrases.Division():
            help = "write round down(a / b), round up(a / b) or round(a / b)"
            raise mistake("wrong-type", "numbers are whole, so a division must say how it is rounded", span, help)
        case Dot():
            return _dot(phrase, hint, scope)
        case phrases.Call():
            from rulewright.resolve.calls import call  # late, since calls and expressions hold each other

            return call(phrase, hint, scope)
        case phrases.Where():
            raise mistake(
                "syntax", '"where" does not belong here', span, "it goes inside count, sum, highest or lowest"
            )
        case _:
            assert_never(phrase)


def coerce(typed: Typed, wanted: Type, scope: Scope) -> Term:
    term, type = typed
    span = term.span
    roles = {kind.role for kind in scope.kinds_of(type)} if type.name == "reference" else set()
    if wanted.name == "flag" and roles and (not scope.has_character or roles & {"option", "rated"}):
        if term.op is Op.FAMILY:
            return Term(Op.ANY, span, None, (Term(Op.HAS, span, None, (term,)),))
        return Term(Op.HAS, span, None, (term,))
    if wanted.name == "number" and roles == {"rated"}:
        if not scope.has_character:
            help = "to compare the entry itself, set it beside a field or it; a rating belongs in a rule"
            raise mistake("no-character", "this asks for a character's rating, and there is none here", span, help)
        return Term(Op.RATING, span, None, (term,))
    if wanted.name == "number" and type.name == "pool":
        selection = Term(Op.SELECT, span, "this 0", (term, constant(True, span)))
        return Term(Op.SUM, span, None, (selection, Term(Op.VARIABLE, span, "this 0")))
    if term.op is Op.FAMILY:
        raise mistake("wrong-type", f"{span.text} is a family, not one entry", span, f"write {span.text} (its entry)")
    if UNKNOWN in (type, wanted) or _fits(type, wanted, scope):
        return term
    help = {
        ("number", "flag"): "compare it with something, as in >= 1",
        ("flag", "number"): "count(…) turns a condition into 1 or 0",
        ("reference", "number"): "only a rated entry has a number; count(…) counts options",
        ("reference", "flag"): "a character can only have options and ratings",
    }.get((type.name, wanted.name), "")
    need = "a condition" if wanted.name == "flag" else wanted
    raise mistake("wrong-type", f"{shortened(span.text)} is {type}, but {need} is needed here", span, help)


def _fits(type: Type, wanted: Type, scope: Scope) -> bool:
    if type.name == "choice" and wanted.name in _WORDS:
        return wanted.name == "text" or set(type.choices) <= set(wanted.choices)
    if type.name != wanted.name:
        return False
    if type.kinds:
        return any(kind.is_among(wanted.kinds) for kind in scope.kinds_of(type))
    return not (type.item and wanted.item) or _fits(type.item, wanted.item, scope)


def _part_of(whole: Type, part: Type | None, phrase: Phrase, wanted: str) -> Type:
    if part is None or whole.name == "pool":
        if whole == UNKNOWN:
            raise MistakeError(None)
        raise mistake("wrong-type", f"{shortened(phrase.span.text)} is {whole}, not {wanted}", phrase.span)
    return part


def _signed(phrase: phrases.Signed, scope: Scope) -> Term:
    term = expect(phrase.operand, NUMBER, scope)
    return Term(Op.NEGATE, phrase.span, None, (term,)) if phrase.is_negative else term


def _conditional(phrase: phrases.Conditional, hint: Type | None, scope: Scope) -> Typed:
    branches = [phrase.then, phrase.otherwise] if phrase.otherwise else [phrase.then]
    if len(branches) == 1 and hint and hint.name != "flag":
        raise mistake("wrong-type", 'this "if" gives a value, so it needs an "else"', phrase.span, "add else 0")
    type = FLAG if len(branches) == 1 else hint or value_type(infer(branches[0], None, _quiet(scope))[1])
    terms = (expect(phrase.condition, FLAG, scope), *(expect(branch, type, scope) for branch in branches))
    return Term(Op.IF, phrase.span, None, terms), type


def _quiet(scope: Scope) -> Scope:
    return replace(scope, names=replace(scope.names, report=[]))


def value_type(type: Type) -> Type:
    return NUMBER if type.name in ("pool", "number") else type


def _comparison(phrase: phrases.Comparison, scope: Scope) -> Term:
    left, sign, right = phrase.left, phrase.sign, phrase.right
    if sign not in ("=", "!=") or (_is_bare_name(left, scope) and _is_bare_name(right, scope)):
        return Term(Op.COMPARE, phrase.span, sign, (expect(left, NUMBER, scope), expect(right, NUMBER, scope)))
    # A bare name takes its meaning from the other side: a rating beside a number, the entry beside a reference.
    first, second = (right, left) if _is_bare_name(left, scope) else (left, right)
    known = infer(first, None, scope)
    other = infer(second, value_type(known[1]), scope)
    type = NUMBER if value_type(other[1]) == NUMBER else value_type(known[1])
    if type.name in _WORDS and other[1].name in _WORDS and type != other[1]:
        type = TEXT
    if type.name in ("list", "map", "record"):
        raise mistake("wrong-type", f"{first.span.text} is {type}", phrase.span, 'write "has" to look for an item')
    sides = coerce(known, type, scope), coerce(other, type, scope)
    if type.name != "text":
        return Term(Op.COMPARE, phrase.span, sign, sides if first is left else sides[::-1])
    same = Term(Op.SAME_TEXT, phrase.span, None, sides)
    return same if sign == "=" else Term(Op.NOT, phrase.span, None, (same,))


def _is_bare_name(phrase: Phrase, scope: Scope) -> bool:
    if isinstance(phrase, Dot):
        return bool(_qualified(phrase, scope))
    if not isinstance(phrase, Name):
        return isinstance(phrase, Quoted)
    is_literal = phrase.text.isdecimal() or (scope.has_dice and parse_dice(phrase.text))
    return not (is_literal or variable(phrase, scope) or scope.names.candidates([phrase.text], ("formula",)))


def variable(phrase: Phrase, scope: Scope) -> Typed | None:
    """A field of the item that a `where` looks at, or else `this`, `it`, an input or a step."""
    if not isinstance(phrase, Name) or not scope.variables:
        return None
    key = field_key(phrase.text)
    for item in reversed(scope.items):
        if (field := scope.fields_of(scope.variables[item]).get(key)) and (type := _readable(field.type)):
            return Term(Op.FIELD, phrase.span, key, (Term(Op.VARIABLE, phrase.span, item),)), type
    name = scope.items[-1] if key == "this" and scope.items else key
    return (Term(Op.VARIABLE, phrase.span, name), scope.variables[name]) if name in scope.variables else None


def _readable(type: Type) -> Type | None:
    if type.name in ("when", "if") and type.item:
        return type.item
    if type.name == "list" and type.item:
        return list_of(item) if (item := _readable(type.item)) else None
    return _AS_VALUES.get(type.name, type if type.name in _VALUES or type == UNKNOWN else None)


def _name(phrase: Word, hint: Type | None, scope: Scope) -> Typed:
    text, span = phrase.text, phrase.span
    wants_words = hint is not None and hint.name in _WORDS
    if found := variable(phrase, scope):
        return found
    if not isinstance(phrase, Quoted) and not wants_words:
        if text.isascii() and text.isdecimal():
            return constant(literals.number(Scalar(text, span, Style.BARE)), span), NUMBER
        if text in ("yes", "no", "true", "false"):
            return constant(text in ("yes", "true"), span), FLAG
        if (scope.has_dice or not scope.names.knows(text)) and (faces := die_faces(phrase, scope)):
            return dice(faces[0], constant(faces[1], span), span), POOL
        if text in ("it", "this"):
            where = "in an entry with for each" if text == "it" else "inside count, sum, highest or lowest"
            raise mistake("unknown-name", f'"{text}" stands for nothing here', span, f"it has a meaning only {where}")
    if hint and wants_words and (isinstance(phrase, Quoted) or not scope.names.candidates([text], ("formula",))):
        return constant(choose(text, span, hint) if hint.name == "choice" else text, span), hint
    if hint == UNKNOWN:
        return Term(Op.UNKNOWN, span), UNKNOWN
    try:
        return _entry([text], span, hint, scope)
    except MistakeError as error:
        raise _with_local_names(error, phrase, scope) from None


def _with_local_names(error: MistakeError, phrase: Word, scope: Scope) -> MistakeError:
    """A name that is no entry may be a misspelt field or input."""
    local = [*(key for item in scope.items for key in scope.fields_of(scope.variables[item])), *scope.variables]
    if error.diagnostics and error.diagnostics[0].code == "unknown-name" and phrase.text.islower():
        if fold(phrase.text) in scope.kinds:
            help = f"write count({phrase.text}) >= 1 to ask for any of them"
            return mistake("wrong-type", f"{phrase.text} is a kind, not an entry", phrase.span, help)
        if help := did_you_mean(phrase.text, map(spaced, local)):
            return mistake("unknown-name", f'there is nothing called "{phrase.text}" here', phrase.span, help)
    return error


def choose(text: str, span: Span, type: Type) -> str:
    for same in (str.lower, fold):
        if matches := [choice for choice in type.choices if same(choice) == same(text)]:
            return matches[0]
    help = did_you_mean(text, type.choices, f"write {listed(type.choices, 'or')}")
    raise mistake("wrong-type", f'"{shortened(text)}" is not {type}', span, help)


def die_faces(phrase: Phrase, scope: Scope) -> tuple[tuple[int, ...], int] | None:
    """The faces of one die and the number of dice, if this is written like 2d8, d0..7 or d66."""
    found = parse_dice(text_of(phrase))
    if not found:
        return None
    if not scope.has_dice:
        help = "dice can be rolled in a roll's let and outcomes, and in a table's dice"
        raise mistake("wrong-type", "dice cannot be rolled here", phrase.span, help)
    faces = found.faces
    if not 0 < len(faces) <= limits.FACES:
        raise mistake("too-large" if faces else "out-of-range", f"a die has 1 to {limits.FACES:,} faces", phrase.span)
    return _D66 if found.is_d66 else tuple(faces), found.count


def dice(faces: tuple[int, ...], count: Term, span: Span) -> Term:
    if count.op is Op.CONSTANT and count.value > limits.DICE:
        raise mistake("too-large", f"this rolls {count.value:,} dice, and the limit is {limits.DICE}", span)
    return Term(Op.DICE, span, faces, (count,))


def _entry(path: list[str], span: Span, hint: Type | None, scope: Scope) -> Typed:
    kinds: tuple[str, ...] = (ANY_ENTRY,)
    if hint and hint.name == "reference":
        kinds = (*hint.kinds, "formula")
    elif hint and hint.name == "number":
        kinds = (ANY_RATED, "formula")
    elif hint and hint.name == "flag" and scope.has_character:
        kinds = (ANY_OPTION, ANY_RATED, "formula")
    symbol = scope.names.find(path, span, kinds)
    if symbol.kind != "formula":
        return refer(symbol, span), reference(symbol.kind)
    from rulewright.resolve.calls import apply

    return apply(symbol, (), span, scope)


def refer(symbol: Symbol, span: Span) -> Term:
    return Term(Op.FAMILY if symbol.is_family else Op.REFERENCE, span, symbol.id)


def _qualified(phrase: Phrase, scope: Scope) -> list[str]:
    parts = path_of(phrase)
    path = [part.text for part in parts]
    if len(path) < 2 or not scope.names.is_qualifier(path[:-1]):
        return []
    if local := variable(parts[0], scope):
        return [] if field_key(path[1]) in scope.fields_of(local[1]) else path
    is_field_of_entry = len(path) == 2 and not path[0].islower() and scope.names.knows(path[0])
    return [] if is_field_of_entry and not scope.names.candidates(path, (ANY_ENTRY,)) else path


def _dot(phrase: Dot, hint: Type | None, scope: Scope) -> Typed:
    if path := _qualified(phrase, scope):
        return _entry(path, phrase.span, hint, scope)
    left, name = phrase.owner, phrase.name
    word = text_of(left)
    if word.isdecimal():
        raise mistake("wrong-type", "numbers are whole", phrase.span, "multiply first, then round a division")
    if word.islower() and not variable(left, scope) and not scope.names.knows(word) and word != "it":
        raise mistake("unknown-kind", f'there is no kind called "{word}"', left.span, did_you_mean(word, scope.kinds))
    owner, type = infer(left, None, scope)
    if type == UNKNOWN or any(kind.is_broken for kind in scope.kinds_of(type)):
        raise MistakeError(None)
    fields = {key: found for key, field in scope.fields_of(type).items() if (found := _readable(field.type))}
    key = field_key(name.text)
    if key not in fields or owner.op is Op.FAMILY:
        whose = article("family") if owner.op is Op.FAMILY else type
        help = did_you_mean(key, map(spaced, fields))
        raise mistake("unknown-field", f'{whose} has no field "{name.text}" to look at', name.span, help)
    return Term(Op.FIELD, phrase.span, key, (owner,)), fields[key]
