"""Reads the small forms of rolls, tables and checks: dice, chances, the keys of rows, and messages."""

import re
from dataclasses import replace
from fractions import Fraction

from rulewright.base.diagnostics import mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.syntax.grammar import parse
from rulewright.syntax.tree import Scalar, Style

_SLASH = re.compile("/")


@frozen(slots=True)
class Dice:
    """`2d8`, `d66` or `d0..7`."""

    count: int
    faces: range
    is_d66: bool


@frozen(slots=True)
class Chance:
    """`425/512`, `83.0%`, `0` or `1`. It stays text, without spaces, since its digits say how exact it is."""

    span: Span
    text: str


def parse_dice(text: str) -> Dice | None:
    """Returns None for a name that is not written like dice."""
    if not text[-1:].isdigit() or not text.lstrip("0123456789").startswith(("d", "D")):
        return None  # most names, and the parser is slow to say so
    form, marks = parse("dice", text)
    if not form:
        return None
    numbers = [mark.text for mark in marks]
    count = int(numbers.pop(0)) if marks[0].start == 0 else 1
    lowest = int(numbers[0]) if len(numbers) == 2 else 1
    return Dice(count, range(lowest, int(numbers[-1]) + 1), is_d66=numbers == ["66"])


def parse_chance(value: Scalar) -> Chance:
    text = "".join(value.text.split())
    if not parse("chance", value.text).form or Fraction(text.rstrip("%")) > 100:
        raise mistake("wrong-type", "this is not a chance", value.span, "write 425/512, 83%, 83.0%, yes or no")
    return Chance(value.span, text)


def parse_row_key(value: Scalar) -> list[Scalar]:
    """Returns the keys in `0..3/5`, one for each input of a table."""
    return value.split(_SLASH)


def parse_message(value: Scalar) -> list[str | Scalar]:
    """Returns words and the {phrases} among them in turn, starting and ending with words."""
    value = replace(value, style=Style.YAML)
    parts: list[str | Scalar] = []
    position = 0
    for braces in parse("message", value.text).marks:
        parts += [value.text[position : braces.start], value.part(braces.start + 1, braces.end - 1)]
        position = braces.end
    return [*parts, value.text[position:]]
