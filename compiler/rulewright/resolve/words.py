"""What a single word of an expression stands for: a variable, a number, dice, one of a choice's words, or an entry."""

from collections.abc import Sequence

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted, did_you_mean, listed, shortened
from rulewright.base.names import field_key, fold, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import FORMULA, GIVING_WAY, gives_way, written_key
from rulewright.model.kinds import Field, Signature
from rulewright.model.terms import Call, Dice, Family, FieldOf, Flag, Number, Reference, Term, Unknown, Variable, Word
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_RATED,
    FLAG,
    NUMBER,
    ChoiceType,
    Form,
    ListType,
    Numeric,
    ReferenceType,
    TextType,
    Type,
    reference,
)
from rulewright.resolve.coercion import Typed, readable_type
from rulewright.resolve.measures import faces_of, refuse_too_many
from rulewright.resolve.names import Symbol
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals, phrases
from rulewright.syntax.mechanics import parse_dice
from rulewright.syntax.phrases import Name, Phrase, Quoted, text_of
from rulewright.syntax.tree import Scalar, Style


def read_word(phrase: phrases.Word, hint: Type | None, scope: Scope) -> Typed:
    text, span = phrase.text, phrase.span
    if found := variable(phrase, scope):
        return found
    if isinstance(hint, TextType | ChoiceType):
        if isinstance(phrase, Quoted) or not scope.names.firm_candidates((text,), (FORMULA,)):
            words = text if isinstance(phrase, Quoted) else " ".join(text.split())
            return Typed(Word(span, choose(text, span, hint) if isinstance(hint, ChoiceType) else words), hint)
    elif not isinstance(phrase, Quoted) and (found := _literal(phrase, scope)):
        return found
    if hint is Form.UNKNOWN:
        return Typed(Unknown(span), hint)
    try:
        return read_entry_name((text,), span, hint, scope)
    except MistakeError as error:
        raise _with_local_names(error, phrase, hint, scope) from None


def variable(phrase: Phrase, scope: Scope) -> Typed | None:
    """Returns a field of the item that a `where` looks at, or else `this`, `it`, an input or a step."""
    if not isinstance(phrase, Name) or not scope.variables:
        return None
    key = field_key(phrase.text)
    for item in reversed(scope.items):
        field = scope.fields_of(scope.variables[item]).get(key)
        if field and (type := readable_type(field.type)) and not _gives_way(field, phrase, item, scope):
            return Typed(FieldOf(phrase.span, Variable(phrase.span, item), field.key), type)
    name = scope.items[-1] if key == "this" and scope.items else key
    return Typed(Variable(phrase.span, name), scope.variables[name]) if name in scope.variables else None


def _gives_way(field: Field, phrase: Name, item: str, scope: Scope) -> bool:
    """Whether this field gives way, and its name has another meaning here."""
    is_built_in = field.key in GIVING_WAY and any(
        gives_way(field.key, one) for one in scope.kinds_of(scope.variables[item])
    )
    if not is_built_in and not field.gives_way:
        return False
    key = written_key(field.key)
    outer = [scope.fields_of(scope.variables[other]).get(key, field) for other in scope.items]
    return key in scope.variables or scope.names.claims(phrase.text) or any(one is not field for one in outer)


def _literal(phrase: phrases.Word, scope: Scope) -> Typed | None:
    text, span = phrase.text, phrase.span
    if text.isascii() and text.isdecimal():
        return Typed(Number(span, literals.number(Scalar(text, span, Style.BARE))), NUMBER)
    if text in ("yes", "no", "true", "false"):
        return Typed(Flag(span, text in ("yes", "true")), FLAG)
    if (scope.has_dice or not scope.names.knows(text)) and (written := written_dice(phrase, scope)):
        return Typed(pool(written.faces, written.count, span), Form.POOL)
    if text in ("it", "this"):
        where = "in an entry with for each" if text == "it" else "inside count, sum, highest or lowest"
        raise mistake("unknown-name", f'"{text}" stands for nothing here', span, f"it has a meaning only {where}")
    return None


def _with_local_names(error: MistakeError, phrase: phrases.Word, hint: Type | None, scope: Scope) -> MistakeError:
    """A name that is no entry may be a misspelt field or input."""
    if any(fault.code == "unknown-name" for fault in error.diagnostics) and phrase.text.islower():
        if hint == ListType(TextType()):
            help = f"to look for an item in a list, write has {phrase.text} in place of = {phrase.text}"
            return mistake("unknown-name", f'there is no list called "{phrase.text}"', phrase.span, help)
        if fold(phrase.text) in scope.roles:
            help = f"write count({phrase.text}) >= 1 to ask for any of them; to ask for one, write its name alone"
            return mistake("wrong-type", f"{phrase.text} is a kind, not an entry", phrase.span, help)
        if help := did_you_mean(phrase.text, _local_names(scope)):
            return mistake("unknown-name", f'there is nothing called "{phrase.text}" here', phrase.span, help)
    return error


def _local_names(scope: Scope) -> list[str]:
    fields = [key for item in scope.items for key in scope.fields_of(scope.variables[item])]
    return [spaced(key) for key in (*fields, *scope.variables)]


def may_be_misspelt_local(phrase: Phrase, scope: Scope) -> bool:
    """Whether it is no entry's name, and is much like that of a field, an input or a step."""
    if not isinstance(phrase, Name) or not phrase.text.islower() or scope.names.knows(phrase.text):
        return False
    return not variable(phrase, scope) and bool(did_you_mean(phrase.text, _local_names(scope)))


def choose(text: str, span: Span, type: ChoiceType) -> str:
    for same in (str.lower, fold):
        for choice in type.choices:
            if same(choice) == same(text):
                return choice
    help = did_you_mean(text, type.choices, f"write {listed(type.choices, 'or')}")
    raise mistake("wrong-type", f'"{shortened(text)}" is not {type}', span, help)


def kind_named(text: str, scope: Scope) -> str | None:
    """Returns the kind that a bare word stands for. With capitals, it is first taken for an entry's name."""
    is_kind = scope.roles.get(fold(text)) not in (None, "record")
    return fold(text) if is_kind and (text.islower() or not scope.names.claims(text)) else None


def may_be_misspelt_kind(text: str, scope: Scope) -> bool:
    """A word that has a meaning of its own is never one, however like a kind's name it is."""
    is_taken = text in ("it", "this", "yes", "no", "true", "false") or field_key(text) in scope.variables
    is_taken = is_taken or text.startswith("it.")
    return text.islower() and not is_taken and not scope.names.knows(text) and bool(did_you_mean(text, scope.roles))


def written_dice(phrase: Phrase, scope: Scope) -> Dice | None:
    """Returns the dice, if this is written like 2d8, d0..7 or d66."""
    found = parse_dice(text_of(phrase))
    if not found:
        return None
    if not scope.has_dice:
        help = "dice are rolled in a roll's let and outcomes, and in a table's dice; elsewhere write average(…)"
        raise mistake("wrong-type", "dice cannot be rolled here", phrase.span, help)
    return Dice(phrase.span, faces_of(found, phrase.span), Number(phrase.span, found.count))


def pool(faces: tuple[int, ...], count: Term, span: Span) -> Dice:
    if isinstance(count, Number):
        refuse_too_many(count.value, span)
    return Dice(span, faces, count)


def read_entry_name(path: tuple[str, ...], span: Span, hint: Type | None, scope: Scope) -> Typed:
    """A formula's bare name is a call of it."""
    kinds: tuple[str, ...] = (ANY_ENTRY,)
    if isinstance(hint, ReferenceType):
        kinds = (*hint.kinds, FORMULA)
    elif isinstance(hint, Numeric):
        kinds = (ANY_RATED, FORMULA)
    elif hint == FLAG and scope.has_character:
        kinds = (ANY_OPTION, ANY_RATED, FORMULA)
    symbol = scope.find(path, span, kinds)
    if symbol.kind != FORMULA:
        return Typed(refer(symbol, span), reference(symbol.kind))
    return call_of(symbol, signature_for(symbol, 0, span, scope), (), span)


def refer(symbol: Symbol, span: Span) -> Family | Reference:
    return Family(span, symbol.id) if symbol.is_family else Reference(span, symbol.id)


def signature_for(callee: Symbol, given: int, span: Span, scope: Scope) -> Signature:
    """Returns the signature of a formula or table, if it can be given that many values."""
    signature = scope.names.signature(callee.id)
    if signature is None:
        raise MistakeError(None)
    inputs = signature.inputs
    if given > len(inputs) or not all(input.default for input in inputs[given:]):
        message = f"{callee.name} takes {counted(len(inputs), 'value')}, but is given {given}"
        help = f"write {callee.name}({', '.join(spaced(input.key) for input in inputs)})"
        raise mistake("wrong-arguments", message, span, help)
    return signature


def call_of(callee: Symbol, signature: Signature, given: Sequence[Term], span: Span) -> Typed:
    defaults = [input.default for input in signature.inputs[len(given) :] if input.default]
    name = Span(span.source, span.start, span.start + len(span.text.split("(")[0].rstrip()))
    return Typed(Call(span, Reference(name, callee.id), (*given, *defaults)), signature.gives)
