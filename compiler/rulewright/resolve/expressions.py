"""Gives an expression its types."""

from dataclasses import replace
from typing import assert_never

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import article, did_you_mean, shortened
from rulewright.base.names import field_key, spaced
from rulewright.model import terms
from rulewright.model.builtin import FORMULA
from rulewright.model.terms import Term
from rulewright.model.types import (
    ANY_ENTRY,
    DECIMAL,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    AmountType,
    ChoiceType,
    Form,
    ListType,
    MapType,
    Numeric,
    RecordType,
    TextType,
    Type,
)
from rulewright.model.walking import is_variable
from rulewright.resolve.arithmetic import Arithmetic, quantity
from rulewright.resolve.calls import CallReader
from rulewright.resolve.coercion import Typed, coerce, readable_type, value_type
from rulewright.resolve.measures import read_throw
from rulewright.resolve.scope import Scope
from rulewright.resolve.words import may_be_misspelt_local, read_entry_name, read_word, variable
from rulewright.syntax import phrases
from rulewright.syntax.mechanics import parse_dice
from rulewright.syntax.phrases import Dot, Name, Phrase, Quoted, path_of, text_of
from rulewright.syntax.quantities import parse_throw
from rulewright.syntax.tree import Scalar, Style


def expect(phrase: Phrase, wanted: Type, scope: Scope) -> Term:
    return scope.attempt(phrase.span, _expected, phrase, wanted, scope)


def _expected(phrase: Phrase, wanted: Type, scope: Scope) -> Term:
    if wanted == FLAG and isinstance(phrase, phrases.Calculation):
        help = 'write "and", "or" and "not" as words; a calculation must be compared with something, as in >= 1'
        raise mistake("wrong-type", "this is a calculation, but a condition is needed here", phrase.span, help)
    return coerce(infer(phrase, wanted, scope), wanted, scope)


def infer(phrase: Phrase, hint: Type | None, scope: Scope) -> Typed:
    """The hint is the type that would fit here. It narrows the search for a name."""
    if hint == DICE and parse_throw(phrase.span.text) and not variable(phrase, scope):
        return Typed(read_throw(Scalar(phrase.span.text, phrase.span, Style.BARE)), DICE)
    may_be_quantity = isinstance(phrase, (Name, Dot, phrases.Division)) and not isinstance(hint, (TextType, ChoiceType))
    if may_be_quantity and (found := quantity(phrase, hint, scope)) and not variable(phrase, scope):
        return found
    match phrase:
        case Name() | Quoted() | phrases.RangedDie():
            return read_word(phrase, hint, scope)
        case phrases.Group():
            term, type = infer(phrase.inner, hint, scope)
            is_one_word = isinstance(term, terms.Data | terms.Variable | terms.Family)
            return Typed(term if is_one_word else replace(term, span=phrase.span), type)
        case phrases.Both() | phrases.Either() | phrases.Not() | phrases.Comparison() | phrases.Contains():
            return Typed(_condition(phrase, scope), FLAG)
        case phrases.Sum() | phrases.Signed() | phrases.Product() | phrases.Division():
            return ARITHMETIC.calculation(phrase, hint, scope)
        case phrases.Conditional():
            return _conditional(phrase, hint, scope)
        case phrases.Index():
            pairs, type = infer(phrase.collection, None, scope)
            if not isinstance(type, MapType):
                raise _is_not("a map", phrase.collection, type)
            return Typed(terms.Index(phrase.span, pairs, expect(phrase.key, type.key, scope)), type.item)
        case Dot():
            return _dot(phrase, hint, scope)
        case phrases.Call():
            return CALLS.call(phrase, hint, scope)
        case phrases.Where():
            help = "it goes inside count, sum, highest or lowest"
            raise mistake("syntax", '"where" does not belong here', phrase.span, help)
        case _:
            assert_never(phrase)


ARITHMETIC = Arithmetic(infer)
CALLS = CallReader(infer, expect, ARITHMETIC)


def _condition(phrase: phrases.Condition, scope: Scope) -> Term:
    match phrase:
        case phrases.Both():
            return terms.And(phrase.span, tuple(expect(part, FLAG, scope) for part in phrase.parts))
        case phrases.Either():
            return terms.Or(phrase.span, tuple(expect(part, FLAG, scope) for part in phrase.parts), is_written=True)
        case phrases.Not():
            return terms.Negation(phrase.span, expect(phrase.operand, FLAG, scope))
        case phrases.Comparison():
            return _comparison(phrase, scope)
        case phrases.Contains():
            collection, type = infer(phrase.collection, None, scope)
            if not isinstance(type, ListType | MapType):
                raise _is_not("a list or a map", phrase.collection, type)
            item = type.key if isinstance(type, MapType) else type.item
            return terms.Contains(phrase.span, collection, expect(phrase.item, item, scope), is_text=item == TEXT)
        case _:
            assert_never(phrase)


def _is_not(wanted: str, phrase: Phrase, type: Type) -> MistakeError:
    if type is Form.UNKNOWN:
        return MistakeError(None)
    return mistake("wrong-type", f"{shortened(phrase.span.text)} is {type}, not {wanted}", phrase.span)


def _conditional(phrase: phrases.Conditional, hint: Type | None, scope: Scope) -> Typed:
    type: Type = FLAG
    if phrase.otherwise:
        type = hint or value_type(infer(phrase.then, None, scope.on_trial()).type)
    elif hint and hint != FLAG:
        raise mistake("wrong-type", 'this "if" gives a value, so it needs an "else"', phrase.span, "add else 0")
    if phrase.otherwise and isinstance(type, Numeric):
        condition = expect(phrase.condition, FLAG, scope)
        (then, other), type = ARITHMETIC.alike([phrase.then, phrase.otherwise], type, scope)
        return Typed(terms.If(phrase.span, condition, then, other), type)
    condition, then = expect(phrase.condition, FLAG, scope), expect(phrase.then, type, scope)
    otherwise = expect(phrase.otherwise, type, scope) if phrase.otherwise else None
    return Typed(terms.If(phrase.span, condition, then, otherwise), type)


def _comparison(phrase: phrases.Comparison, scope: Scope) -> Term:
    span, left, sign, right = phrase.span, phrase.left, phrase.sign, phrase.right
    are_names = all(_is_bare_name(one, scope) or _is_step(one, scope) for one in (left, right))
    for side in (left, right) if are_names else ():
        if may_be_misspelt_local(side, scope):
            infer(side, None, scope)  # it fails alone, since the other side may be a word that only that field knows
    if sign not in ("=", "!=") or are_names:
        sides, _ = ARITHMETIC.alike([left, right], None, scope)
        return terms.Compare(span, sign, *sides)
    # A bare name takes its meaning from the other side: a rating beside a number, the entry beside a reference.
    first, second = (right, left) if _is_bare_name(left, scope) else (left, right)
    known = infer(first, None, scope)
    other = infer(second, value_type(known.type), scope)
    types = [value_type(known.type), value_type(other.type)]
    amounts = [type for type in types if isinstance(type, AmountType)]
    type = next(iter([*amounts, *(type for type in (DECIMAL, NUMBER) if type in types)]), types[0])
    if type == DICE:
        type = DECIMAL  # which only a roll can make of them
    if isinstance(type, ChoiceType) and isinstance(other.type, (TextType, ChoiceType)) and type != other.type:
        type = TEXT
    if isinstance(type, ListType | MapType | RecordType):
        raise mistake("wrong-type", f"{first.span.text} is {type}", span, 'write "has" to look for an item')
    one, two = coerce(known, type, scope), coerce(other, type, scope)
    if type == TEXT:
        return terms.SameText(span, one, two) if sign == "=" else terms.Negation(span, terms.SameText(span, one, two))
    return terms.Compare(span, sign, one, two) if first is left else terms.Compare(span, sign, two, one)


def _is_step(phrase: Phrase, scope: Scope) -> bool:
    """In a rated entry's own fields, `it` is a number wherever a rating's name would be."""
    found = variable(phrase, scope) if scope.kind and scope.kind.role == "rated" else None
    return found is not None and is_variable(found.term, "it")


def _is_bare_name(phrase: Phrase, scope: Scope) -> bool:
    if isinstance(phrase, Dot):
        return bool(_qualified(phrase, scope))
    if not isinstance(phrase, Name):
        return isinstance(phrase, Quoted)
    is_literal = (
        phrase.text.isdecimal() or (scope.has_dice and parse_dice(phrase.text)) or quantity(phrase, None, scope)
    )
    return not (is_literal or variable(phrase, scope) or scope.names.firm_candidates((phrase.text,), (FORMULA,)))


def _qualified(phrase: Dot, scope: Scope) -> tuple[str, ...]:
    """Returns the parts of `kind.name` or `pack.kind.name`, or none if this is a field."""
    parts = path_of(phrase)
    path = tuple(part.text for part in parts)
    if len(path) < 2 or not scope.names.is_qualifier(path[:-1]):
        return ()
    if local := variable(parts[0], scope):
        return () if field_key(path[1]) in scope.fields_of(local.type) else path
    is_field_of_entry = len(path) == 2 and not path[0].islower() and scope.names.knows(path[0])
    return () if is_field_of_entry and not scope.names.candidates(path, (ANY_ENTRY,)) else path


def _dot(phrase: Dot, hint: Type | None, scope: Scope) -> Typed:
    if path := _qualified(phrase, scope):
        return read_entry_name(path, phrase.span, hint, scope)
    left, name = phrase.owner, phrase.name
    word = text_of(left)
    if word.isdecimal():
        raise mistake("wrong-type", f'"{shortened(phrase.span.text)}" is not a decimal or an amount', phrase.span)
    if word.islower() and not variable(left, scope) and not scope.names.knows(word) and word not in ("it", "this"):
        raise mistake("unknown-kind", f'there is no kind called "{word}"', left.span, did_you_mean(word, scope.roles))
    owner, type = infer(left, None, scope)
    if type is Form.UNKNOWN or any(kind.is_broken for kind in scope.kinds_of(type)):
        raise MistakeError(None)
    fields, key = scope.fields_of(type), field_key(name.text)
    is_family = isinstance(owner, terms.Family)
    found = readable_type(fields[key].type) if key in fields and not is_family else None
    if found is None:
        help = did_you_mean(key, [spaced(field.key) for field in fields.values() if readable_type(field.type)])
        message = f'{article("family") if is_family else type} has no field "{name.text}" to look at'
        raise mistake("unknown-field", message, name.span, help)
    return Typed(terms.FieldOf(phrase.span, owner, fields[key].key), found)
