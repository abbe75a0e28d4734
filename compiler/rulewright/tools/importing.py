"""Turns a spreadsheet's rows into entries."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, UsageError
from rulewright.base.english import did_you_mean, listed, plural
from rulewright.base.names import as_written, field_key, fold, quote, spaced
from rulewright.base.source import Source, Span
from rulewright.compile import compile_packs
from rulewright.game import Game
from rulewright.load.sheets import Sheet, read_sheet
from rulewright.model.builtin import all_fields
from rulewright.model.kinds import Field, Kind
from rulewright.model.types import (
    ANY_ENTRY,
    ChoiceType,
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
from rulewright.syntax.tree import Scalar, Style
from rulewright.tools.editing import declarations_of
from rulewright.tools.formatting import formatted

Cell = tuple[int, int]
_GUARD = re.compile(r"^'(?='*[=+\-@\t＝＋－＠])")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|a[pbv]r|ma[iy]|jun|jul|aug|ago|se[pt]|o[ck]t|out|nov|d[ei][cz])[^\W\d]*\.?"
_DATE = re.compile(
    rf"(?i)\d{{1,2}}[-. /]+{_MONTH}(?:[-. /]+\d+)?|{_MONTH}[-. "
    rf"/]+\d{{1,4}}|\d{{1,4}}([-/.])\d{{1,2}}\1\d{{1,4}}(?:[ T][\d:]+)?|\d{{1,2}}/\d{{1,2}}"
)
_DAY_AND_MONTH = re.compile(r"\d{1,2}-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
_DATE_HELP = "a range such as 3-5 turns into a date; write it 3..5, or format the column as text and retype it"
_FLAGS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "n": "no", "0": "no"}
_ITEMS = re.compile(r"[,;\n]")
_LANGUAGE = re.compile(r'\s(?:when|if|where)\s|^"|^[a-z-]+\.\S')


@dataclass(frozen=True)
class Imported:
    text: str
    count: int
    diagnostics: list[Diagnostic]


def import_sheet(
    path: Path, kind: Kind, game: Game, roots: list[Path], out: Path, tab: str | None, columns: Mapping[str, str]
) -> Imported:
    """`columns` maps a heading, folded, to the field that it is for, or to "" if it is to be passed over."""
    fields = {"name": Field("name", Form.WORD), **all_fields(kind)}

    def key_of(heading: str) -> str:
        key = field_key(heading)
        spelt = {
            "tech_level": "tl",
            "tech_levels": "tl",
            **dict.fromkeys([field_key(kind.name), field_key(f"{kind.name} name")], "name"),
        }
        return (
            field_key(columns[fold(heading)])
            if fold(heading) in columns
            else key
            if key in fields
            else spelt.get(key) or (field_key(plural(key)) if field_key(plural(key)) in fields else key)
        )

    def fitness(row: list[str]) -> int:
        keys = set(map(key_of, row))
        return len(keys & fields.keys()) if "name" in keys else 0

    sheet, garbled = read_sheet(path, tab, lambda sheet: max(map(fitness, sheet.rows[:50]), default=0))
    report = list(garbled)
    top = max(range(min(len(sheet.rows), 50)), key=lambda number: fitness(sheet.rows[number]), default=0)
    if not sheet.rows or not fitness(sheet.rows[top]):
        raise UsageError(
            f'{path.name} has no row of headings with a column "name"\nAdd one, '
            'or say which it is: --column "HEADING=name".'
        )
    reader = _Reader(sheet, top, path, game, report)
    keys = reader.columns([key_of(heading) for heading in sheet.rows[top]], fields, kind, columns)
    lines = [line for number in range(top + 1, len(sheet.rows)) for line in reader.entry(number, keys, fields, kind)]
    origins = [cell for text, cell in lines for _ in text.split("\n")]
    source = Source(out, "".join(f"{text}\n" for text, _ in lines))
    for found in compile_packs(roots, unsaved={out: source.text}, checked=False).diagnostics:
        if found.span.source.path == out and found.severity == "error":
            if found.code != "missing-field" or not reader.is_faulty(origins[found.span.line - 1][0]):
                reader.fault(origins[found.span.line - 1], found.message, found.help, found.code)
        elif spot := next(
            (
                label.span
                for label in found.related
                if label.span.source.path == out and found.code == "duplicate-entry"
            ),
            None,
        ):
            reader.fault(
                origins[spot.line - 1], f"{found.message}, at {found.span.place}", "remove one of the two", found.code
            )
    declarations = declarations_of(source) or []
    return Imported(
        formatted(source, declarations) if not report else "",
        len(declarations),
        sorted(report, key=lambda found: found.span.start),
    )


class _Reader:
    def __init__(self, sheet: Sheet, top: int, path: Path, game: Game, report: list[Diagnostic]) -> None:
        self.sheet = sheet
        self.top = top
        self.names = game.names
        self.report = report
        self.shown = [[" ".join(cell.split()) for cell in row] for row in sheet.rows]
        self.source = Source(path, "\n".join(" | ".join(row) for row in self.shown))
        self.faulty_rows: set[int] = set()
        self.has_decimal_points = any(re.fullmatch(r"\d+\.\d{1,2}", cell) for row in sheet.rows for cell in row)

    def is_faulty(self, row: int) -> bool:
        return not self.faulty_rows.isdisjoint((row, self.top))

    def fault(self, cell: Cell, message: str, help: str = "", code: str = "bad-cell") -> None:
        from openpyxl.utils import get_column_letter

        row, column = cell
        self.faulty_rows.add(row)
        start = self.source.line_starts[row] + sum(len(text) + 3 for text in self.shown[row][:column])
        heading = "".join(self.shown[self.top][column : column + 1]) if row != self.top else ""
        where = f"row {row + 1}, column {get_column_letter(column + 1)}" + (f" ({heading})" if heading else "")
        span = Span(self.source, start, start + len("".join(self.shown[row][column : column + 1])))
        self.report.append(Diagnostic(code, f"{where}: {message}", span, help))

    def columns(
        self, keys: list[str], fields: Mapping[str, Field], kind: Kind, mapped: Mapping[str, str]
    ) -> dict[int, str]:
        headings = self.sheet.rows[self.top]
        found: dict[int, str] = {}
        for column in range(max(map(len, self.sheet.rows[self.top :]))):
            key, heading = (keys[column], headings[column]) if column < len(keys) else ("", "")
            used = next(
                (
                    number
                    for number, row in enumerate(self.sheet.rows)
                    if number > self.top and any(row[column : column + 1])
                ),
                None,
            )
            if key in fields and key not in found.values():
                found[column] = key
            elif key in fields:
                self.fault(
                    (self.top, column),
                    f"there is a column for {spaced(key)} already",
                    "keep one of the two",
                    "duplicate-field",
                )
            elif used is not None and not heading:
                self.fault(
                    (used, column),
                    "this column has no heading",
                    "give it one, or clear it; text that holds the separator goes in quotes",
                )
            elif used is not None and mapped.get(fold(heading)) != "":
                options = f'--column "{heading}=FIELD" says which it is, and --ignore "{heading}" passes it over'
                self.fault(
                    (self.top, column),
                    f'a {kind.name} has no field "{heading}"',
                    f"{did_you_mean(key, map(spaced, fields))} {options}".strip(),
                    "unknown-field",
                )
        missing = [spaced(key) for key, field in fields.items() if field.is_required and key not in found.values()]
        if missing and "like" not in found.values() and not self.faulty_rows:
            self.fault((self.top, 0), f"there is no column for {listed(missing)}", "add it", "missing-field")
        return found

    def entry(
        self, number: int, keys: Mapping[int, str], fields: Mapping[str, Field], kind: Kind
    ) -> Iterator[tuple[str, Cell]]:
        row = self.sheet.rows[number]
        if row == self.sheet.rows[self.top]:
            return  # headings repeated, as on each printed page
        cells = {
            key: (_GUARD.sub("", row[column]), (number, column))
            for column, key in keys.items()
            if any(row[column : column + 1])
        }
        for key, (text, cell) in list(cells.items()):
            is_numeric = fields[key].type is Form.LEVELS or isinstance(fields[key].type, NumberType)
            is_date = (_DATE if is_numeric else _DAY_AND_MONTH).fullmatch(text)
            if fault := self.sheet.faults.get(cell) or (
                "the spreadsheet has made a date of what was typed" if is_date else ""
            ):
                self.fault(cell, fault, _DATE_HELP if "date" in fault else "")
                del cells[key]
        if "name" not in cells:
            if cells and not self.is_faulty(number):
                self.fault(
                    (number, next(column for column, key in keys.items() if key == "name")),
                    "this row has no name",
                    "give it one, or clear the row",
                )
            return
        name, home = cells.pop("name")
        if fold(name) in ("total", "totals", "grand-total"):
            self.fault(home, "this looks like a row of totals", "clear the row")
        yield f"{kind.name} {as_written(' '.join(name.split()))} {{", home
        for key, (text, cell) in cells.items():
            line = f"{spaced(key)}: {self._value(text, fields[key].type)}"
            parsed = declarations_of(Source(Path("cell.rules"), f"kind x {{\n{line}\n}}\n"))
            if (
                not parsed
                or len(parsed) > 1
                or len(parsed[0].body.fields) != 1
                or "#" in line[parsed[0].body.fields[0].value.span.end - len("kind x {\n") :]
            ):
                self.fault(cell, "this cannot be read", f"write {fields[key].type}")
            else:
                yield line, cell
        yield "}", home

    def _value(self, text: str, type: Type) -> str:
        match type:
            case TextType() if "\n" in text:
                return f'"""\n{quote(text)[1:-1]}\n"""'
            case ChoiceType():
                return as_written(" ".join(text.split()))
            case TextType() | Form.WORD | Form.PAGE | Form.MESSAGE:
                return text if text.isdecimal() and type is Form.PAGE else quote(" ".join(text.split("\n")))
            case FlagType():
                return _FLAGS.get(text.lower(), as_written(text))
            case NumberType():
                return self._number(text)
            case ListType() if not text.startswith("{"):
                if type.item not in (TextType(), Form.WORD) and self._is_name(text):
                    return as_written(text)
                parts = (part for part in self._items(text) if part.text)
                return ", ".join(
                    part.span.text if part.style is Style.QUOTED else self._value(part.text, type.item)
                    for part in parts
                )
            case ReferenceType() | Form.OWN_KIND | SelectionType():
                return as_written(text) if self._is_name(text) or not _LANGUAGE.search(text) else text
            case Form.CONDITION if self._is_name(text):
                return as_written(text)
            case MapType() | RecordType() if not text.startswith("{"):
                return f"{{{text}}}"
        return " ".join(text.split("\n"))

    def _is_name(self, text: str) -> bool:
        return any(symbol.name.lower() == text.lower() for symbol in self.names.candidates((text,), (ANY_ENTRY,)))

    def _items(self, text: str) -> list[Scalar]:
        return Scalar(text, Span(Source(Path(), text), 0, len(text)), Style.BARE).part(0).split(_ITEMS)

    def _number(self, text: str) -> str:
        """Drops thousands separators and a zero fraction, where the sheet's separator says which is which."""
        thousands = {",": ",", ";": " " if self.has_decimal_points else "."}.get(self.sheet.separator, " ")
        digits = re.sub(r"[.,]0{1,2}$", "", text)
        if re.fullmatch(rf"[-+−]?[1-9]\d{{0,2}}(?:[{thousands} '’]\d{{3}})+", digits):
            digits = re.sub(r"[.,' ’]", "", digits)
        return digits if re.fullmatch(r"[-+−]?\d+", digits) else quote(" ".join(text.split()))
