"""Reads a value as its field's type says."""

from typing import assert_never

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, mistake
from rulewright.base.english import shortened
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import stored_fields
from rulewright.model.kinds import Kind
from rulewright.model.terms import (
    Blank,
    Flag,
    Items,
    Named,
    Number,
    Pair,
    Pairs,
    Quantity,
    Range,
    Record,
    Term,
    Text,
    Unknown,
    Word,
)
from rulewright.model.types import (
    AmountType,
    ChoiceType,
    DecimalType,
    Dependent,
    DiceType,
    FlagType,
    Form,
    ListType,
    MapType,
    NumberType,
    Numeric,
    RecordType,
    ReferenceType,
    SelectionType,
    SeveralType,
    TextType,
    Type,
    reference,
)
from rulewright.resolve import references
from rulewright.resolve.expressions import expect
from rulewright.resolve.fields import known_fields, missing_fields
from rulewright.resolve.measures import read_amount, read_decimal, read_throw
from rulewright.resolve.prose import read_image
from rulewright.resolve.scope import Scope
from rulewright.resolve.words import choose
from rulewright.syntax import literals
from rulewright.syntax.references import is_field_of_it
from rulewright.syntax.tree import Node, Scalar, Style


def read_value(node: Node, type: Type, scope: Scope) -> Term:
    try:
        if isinstance(node, Scalar) and node.style is not Style.QUOTED:
            written = node.span.text
            if not written or (written in ("~", "null") and not _takes_any_word(type)):
                return Blank(node.span)
            if (
                "it" in scope.variables
                and isinstance(type, Numeric | DiceType | FlagType | ChoiceType)
                and is_field_of_it(node)
            ):
                return expect(references.read_phrase(node, scope), type, scope)
        return _read(node, type, scope)
    except MistakeError as error:
        scope.note(*error.diagnostics)
        return Unknown(node.span)


def required(node: Node, type: Type, scope: Scope) -> Term:
    term = read_value(node, type, scope)
    if isinstance(term, Blank):
        scope.note(Diagnostic("missing-field", "a value is missing here", node.span, f"write {type}"))
        return Unknown(node.span)
    return term


def _takes_any_word(type: Type) -> bool:
    return type is Form.WORD or isinstance(type, TextType | ChoiceType)


def _read(node: Node, type: Type, scope: Scope) -> Term:
    match type:
        case TextType():
            return references.read_prose(node, scope)
        case Form():
            return _form(node, type, scope)
        case NumberType():
            number = literals.number(node)
            if not type.admits(number):
                raise mistake("out-of-range", f"{number} is out of range", node.span, f"write {type}")
            return Number(node.span, number)
        case DecimalType():
            decimal = read_decimal(literals.single(node, type))
            if not type.admits(decimal.value):
                raise mistake("out-of-range", f"{decimal.text} is out of range", node.span, f"write {type}")
            return decimal
        case AmountType():
            return read_amount(literals.single(node, type), type.measure, scope.names.measures.values())
        case DiceType():
            return read_throw(literals.single(node, type))
        case ReferenceType():
            return references.read_reference(node, type, scope)
        case SeveralType():
            return references.read_several(node, type.of, scope)
        case ListType():
            return _list(node, type.item, scope)
        case ChoiceType():
            return Word(node.span, choose(literals.single(node, type).text, node.span, type))
        case FlagType():
            return Flag(node.span, literals.flag(node))
        case MapType():
            return _map(node, type, scope)
        case RecordType():
            return _record(node, scope.names.kind(type.kind), scope)
        case SelectionType():
            return references.read_selection(node, type, scope)
        case Dependent():
            raise AssertionError(f"{type} is read together with the entry's other fields")
        case _:
            assert_never(type)


def _form(node: Node, form: Form, scope: Scope) -> Term:
    match form:
        case Form.PAGE:
            text = literals.single(node, form).words
            is_number = text.isascii() and text.isdecimal()
            return Number(node.span, literals.number(node)) if is_number else Word(node.span, text)
        case Form.WORD:
            return Word(node.span, literals.single(node, form).words)
        case Form.PICTURE:
            return read_image(node, scope)
        case Form.LEVELS:
            return _levels(node, scope.names.levels)
        case Form.CONDITION:
            return references.read_condition(node, scope)
        case Form.MESSAGE:
            return references.read_message(node, scope)
        case Form.OWN_KIND:
            return references.read_reference(node, reference(scope.kind.name if scope.kind else ""), scope)
        case Form.RANGE:
            return Range(node.span, *literals.bounds(literals.single(node, form)))
        case Form.TIMES:
            return _times(literals.single(node, form))
        case Form.UNKNOWN | Form.POOL:
            return Unknown(node.span)
        case _:
            assert_never(form)


def _times(value: Scalar) -> Term:
    if value.text.lower() == "any":
        return Word(value.span, "any")
    help = f'write a number from 1 to {limits.TIMES}, or "any", which means {limits.TIMES}'
    if not value.text.lstrip("-").isdecimal():
        raise mistake("wrong-type", f'"{shortened(value.text)}" does not say how often', value.span, help)
    times = literals.number(value)
    if not 1 <= times <= limits.TIMES:
        raise mistake(
            "out-of-range" if times < 1 else "too-large", f"nothing is taken {times:,} times", value.span, help
        )
    return Number(value.span, times)


def _levels(node: Node, known: range) -> Term:
    first, last = known[0], known[-1]
    levels: dict[int, Span] = {}
    for part, (lowest, highest) in literals.levels(node):
        if any(end is not None and end not in known for end in (lowest, highest)):
            help = f"write a level from {first} to {last}, or give the game's own range in pack.yaml: tl: 0..12"
            raise mistake("out-of-range", f"there is no TL {part.text}", part.span, help)
        chosen = range(first if lowest is None else lowest, (last if highest is None else highest) + 1)
        levels |= dict.fromkeys(chosen, part.span)
    if not levels:
        return Blank(node.span)
    return Items(node.span, tuple([Number(levels[level], level) for level in sorted(levels)]))


def _list(node: Node, type: Type, scope: Scope) -> Term:
    names_entries = isinstance(type, ReferenceType | SelectionType | SeveralType)
    is_one = isinstance(node, Scalar) and names_entries and references.is_whole_name(node, scope)
    items = []
    for item in (node,) if is_one else literals.items(node):
        if isinstance(type, ReferenceType):
            items.append(scope.attempt(item.span, references.read_reference, item, type, scope, True))
        else:
            items.append(read_value(item, type, scope))
    return Items(node.span, tuple(item for item in items if not isinstance(item, Blank)))


def _map(node: Node, type: MapType, scope: Scope) -> Term:
    seen: dict[object, Scalar] = {}
    pairs = []
    for field in literals.group(node, "{first: 1; second: 2}").fields:
        key = read_value(field.name, type.key, scope)
        first = seen.setdefault(_sameness(key), field.name)
        if first is field.name or isinstance(key, Unknown):
            pairs.append(Pair(key.span, key, required(field.value, type.item, scope)))
        else:
            scope.note(literals.given_twice(field.name, first))
    return Pairs(node.span, tuple(pairs))


def _sameness(key: Term) -> object:
    if isinstance(key, Text):
        return fold(key.value) or key.value
    return key.value if isinstance(key, Quantity) else key


def _record(node: Node, kind: Kind, scope: Scope) -> Term:
    example = "{" + "; ".join(f"{spaced(key)}: …" for key in list(kind.fields)[:3]) + "}"
    nodes, excused = known_fields(literals.group(node, example).fields, kind.fields, kind, scope)
    read = {key: read_value(value, stored_fields(kind)[key].type, scope) for key, value in nodes.items()}
    given = {key: term for key, term in read.items() if not isinstance(term, Blank)}
    scope.note(*missing_fields([*given, *excused], kind.fields, f"this {spaced(kind.name)}", node.span))
    return Record(node.span, kind.name, tuple(Named(term.span, key, term) for key, term in given.items()))
