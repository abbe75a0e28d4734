"""Reads decimals, amounts, throws of dice, and the items that start with a number."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from rulewright.base import limits
from rulewright.base.diagnostics import mistake
from rulewright.base.english import shortened
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.syntax.grammar import Mark, parse
from rulewright.syntax.mechanics import Dice, parse_dice
from rulewright.syntax.tree import Scalar

_MOST_DIGITS = 60
_SIGNS = ("+", "-", "−", "–")


@frozen(slots=True)
class Portion:
    """A number with its unit, as in 5 gp. It has the sign of the whole amount."""

    number: Fraction
    unit: str
    unit_span: Span


def parse_decimal(value: Scalar) -> Fraction | None:
    """Returns None for anything that is not written like 3, -0.5, 1/8, 1 1/2 or 1½."""
    form, marks = parse("decimal", value.text)
    return _signed(marks, value.span) if form and "," not in value.text else None


def parse_amount(value: Scalar) -> list[Portion]:
    """Returns nothing for what is not numbers and units in turn."""
    _, marks = parse("amount", value.text)
    sign, marks = marks[: len(marks) % 2], marks[len(marks) % 2 :]
    portions = []
    for number, unit in zip(marks[::2], marks[1::2], strict=True):
        name = value.part(unit.start, unit.end)
        portions.append(Portion(_signed((*sign, number), value.span), name.text, name.span))
    return portions


def decimal_bounds(value: Scalar) -> tuple[Fraction | None, Fraction | None]:
    """Returns the ends of 1/8, 0..1/2, 5+ or "1/2 or less". An open end is None."""
    form, lower, upper = _ends(value)
    first, last = _signed(lower, value.span), _signed(upper, value.span)
    if last < first:
        raise mistake("out-of-range", "this range runs backwards", value.span, "put the lower end first")
    return None if form == "at_most" else first, None if form == "at_least" else last


def typed_bounds(value: Scalar) -> tuple[str, str]:
    """Returns the ends of such a range as they were typed."""
    _, lower, upper = _ends(value)
    return value.text[lower[0].start : lower[-1].end].strip(), value.text[upper[0].start : upper[-1].end].strip()


def _ends(value: Scalar) -> tuple[str, Sequence[Mark], Sequence[Mark]]:
    form, marks = parse("decimal_range", value.text.lower())
    if not form or "," in value.text:
        message = f'"{shortened(value.text)}" is neither a decimal nor a range'
        raise mistake("wrong-type", message, value.span, "write 1/8, 0.5..2 or 3+")
    cut = next(at for at, mark in enumerate(marks) if mark.text.strip() not in _SIGNS) + 1
    return form, marks[:cut], marks[cut + 1 :] if form == "between" else marks[:cut]


def _signed(marks: Sequence[Mark], span: Span) -> Fraction:
    number = _unsigned(marks[-1].text, span)
    return -number if len(marks) > 1 and marks[0].text.strip() != "+" else number


def _unsigned(text: str, span: Span) -> Fraction:
    if len(text) > _MOST_DIGITS:
        raise mistake("too-large", "this number has too many digits", span, f"the limit is {limits.NUMBER:,}")
    if not text[-1].isascii():
        text = f"{text[:-1]} {unicodedata.normalize('NFKC', text[-1])}"
    above, is_fraction, below = text.replace("⁄", "/").replace(",", "").partition("/")
    *whole, numerator = above.split()
    if is_fraction and not int(below):
        raise mistake("division-by-zero", "nothing can be divided by 0", span, "write a fraction like 1/8")
    return within_limits(sum(map(int, whole)) + Fraction(numerator) / int(below or 1), span)


def within_limits(number: Fraction, span: Span) -> Fraction:
    if abs(number) > limits.NUMBER:
        raise mistake("too-large", "this number is too large", span, f"the limit is {limits.NUMBER:,}")
    if number.denominator > limits.DENOMINATOR:
        help = f"a denominator is at most {limits.DENOMINATOR:,}: round it"
        raise mistake("too-large", "this is too fine a fraction", span, help)
    return number


def parse_throw(text: str) -> list[tuple[int, Dice | int]]:
    """Returns the dice and numbers of 1d8 + 2d6 - 1, each with its sign; or nothing for any other text."""
    parts: list[tuple[int, Dice | int]] = []
    sign = 1
    for mark in parse("throw", text).marks:
        if mark.text.strip() in _SIGNS:
            sign = 1 if mark.text.strip() == "+" else -1
        elif dice := parse_dice(mark.text):
            parts.append((sign, dice))
        elif mark.text.isdigit() and len(mark.text) < len(str(limits.NUMBER)):
            parts.append((sign, int(mark.text)))
        else:
            return []
    return parts


def parse_several(value: Scalar) -> tuple[int, Scalar] | None:
    """Returns the number and the name in 2 x Hardy."""
    marks = parse("several", value.text).marks if value.text[:1].isdigit() else ()
    return (int(marks[0].text), value.part(marks[1].end)) if marks else None


def parse_picks(value: Scalar) -> tuple[int, Scalar] | None:
    """Returns the number, and what stands in the brackets, in 2 of (A, B, C)."""
    marks = parse("picks", value.text).marks if value.text[:1].isdigit() and value.text.endswith(")") else ()
    return (int(marks[0].text), value.part(marks[1].end + 1, -1)) if marks else None
