"""Gives sums, products and divisions their types: numbers, decimals, or amounts of one measure."""

from collections.abc import Callable, Sequence
from typing import assert_never

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import listed
from rulewright.base.frozen import frozen
from rulewright.model import terms
from rulewright.model.types import DECIMAL, NUMBER, AmountType, Form, Numeric, Type
from rulewright.resolve.coercion import Typed, coerce, common_type, is_zero, value_type
from rulewright.resolve.measures import read_amount, read_decimal
from rulewright.resolve.scope import Scope
from rulewright.syntax import phrases
from rulewright.syntax.phrases import Phrase
from rulewright.syntax.quantities import parse_amount, parse_decimal
from rulewright.syntax.tree import Scalar, Style

Infer = Callable[[Phrase, Type | None, Scope], Typed]


def quantity(phrase: Phrase, hint: Type | None, scope: Scope) -> Typed | None:
    """Returns 0.5, 1 1/2 or 2.5 gp, which parse as names, fields and divisions. An entry's name comes first."""
    span = phrase.span
    if not span.source.text[span.start : span.start + 1].isnumeric() or span.text.isdecimal():
        return None
    value = Scalar(span.text, span, Style.BARE)
    if isinstance(phrase, phrases.Name) and not isinstance(hint, AmountType) and scope.names.knows(value.text):
        return None
    is_division = isinstance(phrase, phrases.Division) and phrase.dividend.span.text.isdecimal()
    if parse_decimal(value) is not None:
        return None if is_division else Typed(read_decimal(value), DECIMAL)
    portions, measures = parse_amount(value), list(scope.names.measures.values())
    fitting = [one for one in measures if portions and one.unit(portions[0].unit)]
    if portions and isinstance(hint, AmountType) and (hint.measure in fitting or not fitting):
        is_named = not fitting and (is_division or scope.names.knows(value.text))
        fitting = [] if is_named else [hint.measure]
    if len(fitting) > 1:
        message = f"{portions[0].unit} is a unit of {listed(one.name for one in fitting)}"
        raise mistake("ambiguous-name", message, span, "put a field before it, which says which is meant")
    return Typed(read_amount(value, fitting[0], measures), AmountType(fitting[0])) if fitting else None


def with_fraction_joined(division: phrases.Division, scope: Scope) -> Phrase:
    """The grammar reads `n * 1/4 sp` as `(n * 1) / 4 sp`. Returns it with such an amount, or 1 1/2, as one operand."""
    before, below = division.dividend, division.divisor
    match before:
        case phrases.Product():
            last = before.right
        case phrases.Division() if before.dividend.span.end + 1 < before.divisor.span.start:  # not price/2/1 gp
            last = before.divisor
        case phrases.Signed():
            last = before
        case _:
            return division
    above = last.operand if isinstance(last, phrases.Signed) else last
    if above.span.end + 1 != below.span.start:
        return division
    fraction: Phrase = phrases.Division(above.span.to(below.span), above, below)
    if not _is_quantity(fraction, scope):
        return division
    if isinstance(last, phrases.Signed):
        fraction = phrases.Signed(last.span.to(below.span), last.is_negative, fraction)
    if isinstance(before, phrases.Product):
        return phrases.Product(division.span, before.left, fraction)
    if isinstance(before, phrases.Division):
        return phrases.Division(division.span, before.dividend, fraction)
    return fraction


def _is_quantity(phrase: Phrase, scope: Scope) -> bool:
    try:
        return quantity(phrase, None, scope) is not None
    except MistakeError:
        return True  # a faulty one, or one whose measure only its neighbour can tell


@frozen()
class Arithmetic:
    """Its operands are expressions, so it is handed the way to read one."""

    infer: Infer

    def operand(self, phrase: Phrase, hint: Type | None, scope: Scope) -> Typed:
        """Reads any sort of number. The hint only says which measure a unit belongs to."""
        try:
            typed = self.infer(phrase, hint if isinstance(hint, AmountType) else DECIMAL, scope)
            if isinstance(typed.type, Numeric) or typed.type is Form.UNKNOWN:
                return typed
            return Typed(coerce(typed, NUMBER, scope), NUMBER)
        except MistakeError as error:
            scope.note(*error.diagnostics)
            return Typed(terms.Unknown(phrase.span), Form.UNKNOWN)

    def alike(self, written: Sequence[Phrase], hint: Type | None, scope: Scope) -> tuple[tuple[terms.Term, ...], Type]:
        """Reads operands that must have a type in common, and returns them with that type."""
        operands = []
        for phrase in written:
            operands.append(self.operand(phrase, hint, scope))
            hint = operands[-1].type if isinstance(operands[-1].type, AmountType) else hint
        return tuple(operand.term for operand in operands), common_type(operands, scope)

    def calculation(self, phrase: phrases.Calculation, hint: Type | None, scope: Scope) -> Typed:
        span = phrase.span
        match phrase:
            case phrases.Sum():
                (first, *rest), type = self.alike([phrase.first, *(part.operand for part in phrase.rest)], hint, scope)
                return Typed(terms.Add(span, (first, *map(_with_sign, phrase.rest, rest))), type)
            case phrases.Signed():
                term, type = self.operand(phrase.operand, hint, scope)
                if phrase.is_negative and isinstance(term, terms.Number):
                    return Typed(terms.Number(span, -term.value), NUMBER)
                if phrase.is_negative and isinstance(term, terms.Quantity):
                    return Typed(terms.Quantity(span, -term.value, f"-{term.text}", term.unit), type)
                return Typed(_with_sign(phrase, term), value_type(type))
            case phrases.Product():
                left, right = self.operand(phrase.left, hint, scope), self.operand(phrase.right, hint, scope)
                return Typed(terms.Multiply(span, left.term, right.term), _product_type(left, right, scope))
            case phrases.Division():
                return self.division(phrase, hint, scope)[0]
            case _:
                assert_never(phrase)

    def division(self, phrase: phrases.Division, hint: Type | None, scope: Scope) -> tuple[Typed, bool]:
        """Returns it, and whether it is of one whole number by another."""
        if (joined := with_fraction_joined(phrase, scope)) is not phrase:
            return self.operand(joined, hint, scope), False
        above = self.operand(phrase.dividend, hint, scope)
        below = self.operand(phrase.divisor, above.type, scope)
        if is_zero(below.term):
            raise mistake("division-by-zero", "nothing can be divided by 0", below.term.span)
        type = above.type if isinstance(above.type, AmountType) else DECIMAL
        if isinstance(below.type, AmountType):
            coerce(above, below.type, scope)
            type = DECIMAL
        types = {value_type(above.type), value_type(below.type)}
        ratio = terms.Ratio(phrase.span, above.term, below.term)
        return Typed(ratio, Form.UNKNOWN if Form.UNKNOWN in types else type), types == {NUMBER}


def _with_sign(written: phrases.Signed, term: terms.Term) -> terms.Term:
    return terms.Minus(written.span, term) if written.is_negative else term


def _product_type(left: Typed, right: Typed, scope: Scope) -> Type:
    amounts = [side.type for side in (left, right) if isinstance(side.type, AmountType)]
    if len(amounts) == 2:
        help = "divide one of them by a unit first, as in price / 1 gp"
        raise mistake("wrong-type", "two amounts cannot be multiplied", left.term.span.to(right.term.span), help)
    return amounts[0] if amounts else common_type([left, right], scope)
