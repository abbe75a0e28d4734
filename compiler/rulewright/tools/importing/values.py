"""Writes a cell's text in the language, as its field's type says."""

import re
from pathlib import Path

from rulewright.base.cells import EMPTY_LIST
from rulewright.base.frozen import frozen
from rulewright.base.names import as_written, escaped, quote
from rulewright.base.source import Source, Span
from rulewright.load.sheets.sheet import Sheet, without_noise
from rulewright.model.types import (
    ANY_ENTRY,
    AmountType,
    ChoiceType,
    DecimalType,
    DiceType,
    FlagType,
    Form,
    ListType,
    MapType,
    NumberType,
    RecordType,
    ReferenceType,
    SelectionType,
    TextType,
    Type,
)
from rulewright.resolve.names import Names
from rulewright.syntax.tree import Scalar, Style
from rulewright.tools.importing.quantities import amount_text, decimal_text

_FLAGS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "n": "no", "0": "no"}
_FULL_WIDTH = str.maketrans("０１２３４５６７８９＋－，．", "0123456789+-,.")
_LANGUAGE = re.compile(r'\s(?:when|if|where)\s|^"|^\d+\s+of\s*\(|^[a-z-]+\.\S')
_BETWEEN_ITEMS = re.compile(r"[,;\n、､]")
# 100,200 alone may be two items. With a unit, a currency sign or a group that starts with 0, it is one amount.
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)"
_AMOUNT = re.compile(rf"(?<=[$£€¥]){_GROUPED}|(?<![\d.])(?<!\d,)(?:{_GROUPED}(?= ?[^\W\d])|(?=[\d,]*,0\d\d){_GROUPED})")

_FIGURE_WITH_COMMA = re.compile(r"\d,\d")


@frozen()
class Context:
    """What a cell's meaning hangs on, beside its type."""

    names: Names
    own_names: frozenset[str]  # of the sheet's rows, which are no entries yet
    thousands: str  # the marks that group digits in this sheet
    unit: str = ""  # of a number alone, in this cell

    def is_name(self, text: str) -> bool:
        return any(symbol.name.lower() == text.lower() for symbol in self.names.candidates((text,), (ANY_ENTRY,)))


def written(text: str, type: Type, context: Context) -> str:
    match type:
        case TextType() if "\n" in text:
            return f'"""\n{escaped(text)}\n"""'
        case Form.PAGE if text.isdecimal():
            return text
        case TextType() | Form.WORD | Form.PAGE | Form.PICTURE | Form.MESSAGE:
            return quote(_one_line(text))
        case ChoiceType():
            return as_written(" ".join(text.split()))
        case FlagType():
            return _FLAGS.get(text.lower(), as_written(text))
        case NumberType():
            digits = plain_number(text.translate(_FULL_WIDTH), context.thousands)
            return digits if re.fullmatch(r"[-+−]?\d+", digits) else quote(" ".join(text.split()))
        case DecimalType():
            return _quantity(decimal_text(text.translate(_FULL_WIDTH), context.thousands))
        case AmountType():
            return _quantity(amount_text(text.translate(_FULL_WIDTH), type.measure, context.unit, context.thousands))
        case DiceType():
            return _quantity(" ".join(plain_number(text.translate(_FULL_WIDTH), "").split()))
        case Form.TIMES:
            return as_written(text) if text.isalpha() else _quantity(plain_number(text, context.thousands))
        case Form.LEVELS:
            return _one_line(re.sub("[、､]", ", ", plain_number(text, " ")))
        case ListType():
            return _list(text, type.item, context)
        case ReferenceType() | Form.OWN_KIND | SelectionType():
            is_name = context.is_name(text) or text in context.own_names or not _LANGUAGE.search(text)
            return as_written(text) if is_name else text
        case Form.CONDITION if context.is_name(text):
            return as_written(text)
        case MapType() | RecordType():
            return _group(text)
        case _:
            return _one_line(text)


def thousands_marks(sheet: Sheet) -> str:
    """Returns the marks that group digits. Only the separator says whether 1,200 and 1.200 are over a thousand."""
    if sheet.separator == ",":
        return " ,"
    has_decimal_points = any(re.fullmatch(r"\d+\.\d{1,2}", cell.text) for row in sheet.rows for cell in row)
    return " ." if sheet.separator == ";" and not has_decimal_points else " "


def plain_number(text: str, thousands: str) -> str:
    """Returns a number without thousands separators, a zero fraction or float noise, and other text as it is."""
    if re.fullmatch(r"[-+]?\d{1,12}[.,]\d{4,20}", text) and len(text) > 15:
        return without_noise(float(text.replace(",", ".")))
    digits = re.sub(r"[.,]0{1,2}$", "", text)
    if re.fullmatch(rf"[-+−]?[1-9]\d{{0,2}}(?:[{thousands}'’]\d{{3}})+", digits):
        digits = re.sub(r"[.,' ’]", "", digits)
    return digits if re.fullmatch(r"[-+−]?\d+", digits) else text


def _quantity(text: str) -> str:
    """Quotes keep what is no quantity whole, so that the compiler can say what is wrong with it."""
    return quote(text) if re.search(r'[#;:{}()"“”„\n]|,$', text) else text


def _one_line(text: str) -> str:
    return text.replace("\n", " ")


def _group(text: str) -> str:
    if not text.startswith("{"):
        return f"{{{text}}}"
    return text if '"""' in text else _one_line(text)


def _list(text: str, item: Type, context: Context) -> str:
    if text == EMPTY_LIST:
        return text
    if text.startswith("{"):
        return _group(text)
    if item not in (TextType(), Form.WORD) and context.is_name(text):
        return as_written(text)
    values = []
    # Where commas mark decimals, only one with a space after it parts two figures.
    has_decimal_commas = isinstance(item, DecimalType | AmountType) and "." in context.thousands
    for part in _items(text, _FIGURE_WITH_COMMA if has_decimal_commas else _AMOUNT):
        if part.style is Style.QUOTED:
            values.append(part.span.text)
        elif part.text:
            value = written(part.text, item, context)
            values.append(value.replace(",", "") if isinstance(item, AmountType) else value)
    return ", ".join(values)


def _items(text: str, unbroken: re.Pattern[str]) -> list[Scalar]:
    whole = Scalar(text, Span(Source(Path(), text), 0, len(text)), Style.BARE).part(0)
    inside_amounts = {at for amount in unbroken.finditer(whole.text) for at in range(*amount.span())}
    return whole.cut([gap.span() for gap in whole.find(_BETWEEN_ITEMS) if gap.start() not in inside_amounts])
