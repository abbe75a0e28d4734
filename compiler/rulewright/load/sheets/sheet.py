"""A table of cells, whichever format it came from."""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rulewright.base.frozen import frozen
from rulewright.base.source import Span


class Flaw(Enum):
    """Why a cell holds no usable value."""

    DATE = auto()
    NO_RESULT = auto()
    OPEN_QUOTE = auto()
    REPEATED_KEY = auto()


class Cell(NamedTuple):
    text: str
    flaw: Flaw | None = None
    width: int = 1  # how many columns it is merged across
    is_group: bool = False  # a JSON list or object, which `text` gives in the language
    span: Span | None = None  # only JSON has these: the other formats are shown as rows and columns
    unit: str = ""  # the words or sign that a number's format shows beside it


EMPTY = Cell("")


@frozen()
class Sheet:
    rows: Sequence[Sequence[Cell]]
    name: str = ""
    separator: str = ""
    encoding: str = ""
    is_json: bool = False

    def cell(self, row: int, column: int) -> Cell:
        cells = self.rows[row]
        return cells[column] if column < len(cells) else EMPTY

    def texts(self, row: int) -> list[str]:
        return [cell.text for cell in self.rows[row]]


def without_noise(number: float) -> str:
    """Returns a number's digits, less the error that binary arithmetic leaves at the end: 110.00000000000001 is 110."""
    short = float(f"{number:.12g}")
    if not number.is_integer() and short == float(f"{number:.15g}"):
        number = short
    return str(int(number)) if number.is_integer() else str(number)


def exact_fraction(number: Fraction, error: Fraction) -> Fraction | None:
    """Returns the simple fraction that a number stands for, as 0.333333333 does for 1/3."""
    fraction = number.limit_denominator(1000)
    return fraction if abs(fraction - number) < error else None
