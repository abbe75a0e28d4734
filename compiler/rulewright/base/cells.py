"""What `export` and `import` agree on, so that a cell which looks like something else still comes back as it was."""

import re

from rulewright.base.names import fold

DAY_AND_MONTH = re.compile(r"\d{1,2}-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
FORMULA_ERROR = re.compile(
    r"#(?:REF!|DIV/0!|N/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|CALC!|ERROR!|BEZUG!|WERT!|VALEUR!|¡REF!|¡VALOR!)|Err:5\d\d"
)
EMPTY_LIST = "[]"

_FORMULA_START = r"[=+\-@\t＝＋－＠]"
_PADDED = r'"(?P<padded>|\s.*|.*\s)"\Z'
_NEEDS_GUARD = re.compile(rf"'*(?:{_FORMULA_START}|(?:{DAY_AND_MONTH.pattern}|{FORMULA_ERROR.pattern})\Z)|'+{_PADDED}")
_TOTAL_WORDS = {"total", "totals", "subtotal", "subtotals"}
_SUM_WORDS = {
    "sum",
    "summe",
    "gesamt",
    "zwischensumme",
    "somme",
    "suma",
    "totale",
    "итого",
    "合計",
    "小計",
    "合计",
    "小计",
}
_HEADING = re.compile(r"(?P<rule>[-=*~_#–—])(?P=rule)+.*|(?P<mark>[-=*~–—]) .* (?P=mark)|.*[:：]")


def guarded(text: str) -> str:
    """Returns a text as a cell: after an apostrophe, if a spreadsheet or `import` would take it for something else."""
    if _NEEDS_GUARD.match(text) and not re.fullmatch(r"-\d+", text):
        return f"'{text}"
    return text


def padded(text: str) -> str:
    """Returns the cell for a line that is empty, or starts or ends with a space, which a plain cell would lose."""
    return f'\'"{text}"'


def unguarded(cell: str) -> str:
    """Returns the text that `guarded` or `padded` was given."""
    if found := re.match(f"'{_PADDED}", cell):
        return found["padded"]
    if cell.startswith("'") and _NEEDS_GUARD.match(cell, 1):
        return cell[1:]
    return cell


def speaks_of_a_total(text: str) -> bool:
    return fold(text) in _SUM_WORDS or not _TOTAL_WORDS.isdisjoint(fold(text).split("-"))


def is_set_as_a_heading(text: str) -> bool:
    """Whether it is written like `-- Melee --` or `Melee:`."""
    return bool(_HEADING.fullmatch(text))
