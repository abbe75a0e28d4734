"""Writes a cell that holds a decimal or an amount as the language would have it."""

import re
from fractions import Fraction

from rulewright.load.sheets.sheet import exact_fraction, without_noise
from rulewright.model.measures import Measure

_FIGURE = re.compile(r"\d(?:[\d.,]|[ '’](?=\d{3}(?![\d/])))*")
_COULD_BE_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_DIGITS_OF_A_REPEATING_DECIMAL = 9  # Excel writes no more to a CSV file


class UnclearError(Exception):
    """A figure's point or comma may mark either decimals or thousands."""


def decimal_text(text: str, thousands: str, has_unit: bool = False) -> str:
    """Returns the text with each figure in it written plainly. `thousands` are the marks that group digits."""
    text = re.sub(r"(?<![\d.,])0 (?=\d+/)", "", " ".join(text.split()))  # 0 1/8 is how a fraction is typed in a cell
    if re.fullmatch(r"-?\d(?:\.\d+)?[eE]-\d\d?", text):
        return str(Fraction(text))
    return _FIGURE.sub(lambda figure: _plain(figure[0], thousands, has_unit), text)


def amount_text(text: str, measure: Measure, unit: str, thousands: str) -> str:
    """`unit` is that of a number alone, as its column's heading or the cell's format gives it."""
    signed = re.fullmatch(r"([^\w\s.,+−-]+)\s*([\d.].*)", text)
    if signed and measure.unit(signed[1]):
        text = f"{signed[2]} {signed[1]}"
    if unit and measure.unit(unit) and re.fullmatch(r"[-+−\d\s.,/'’¼-¾⅐-⅞]+", text):
        return f"{decimal_text(text, thousands)} {unit}"
    return decimal_text(re.sub(r",\s+(?=\d)", " ", text), thousands, has_unit=True)


def _plain(figure: str, thousands: str, has_unit: bool) -> str:
    if _COULD_BE_EITHER.fullmatch(figure):
        return _thousands_or_decimals(figure, thousands, has_unit)
    grouped = re.fullmatch(r"([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?", figure)
    if grouped and not (has_unit and grouped[2] == "," and not grouped[3]):
        figure = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    if not re.fullmatch(r"\d+[.,]\d+", figure):
        return figure
    figure = figure.replace(",", ".")
    places = len(figure.partition(".")[2])
    if places < _DIGITS_OF_A_REPEATING_DECIMAL or len(figure) > 30:
        return figure
    short = without_noise(float(figure))
    if len(short) < _DIGITS_OF_A_REPEATING_DECIMAL and "e" not in short:
        return short
    fraction = exact_fraction(Fraction(figure), Fraction(1, 10 ** min(places, 12)))
    return str(fraction) if fraction else figure


def _thousands_or_decimals(figure: str, thousands: str, has_unit: bool) -> str:
    """A cell with a unit is text to a spreadsheet, so its marks need not be those of the numbers around it."""
    has_decimal_commas = "." in thousands
    if has_decimal_commas and "," in figure and not has_unit:
        return figure.replace(",", ".")
    if has_decimal_commas or ("," in figure and "," not in thousands and not has_unit):
        raise UnclearError(figure)
    return figure if has_unit else figure.replace(",", "")
