"""Finds the row of headings, and the field that each column is for."""

import re
from collections.abc import Mapping

from propcache.api import cached_property

from rulewright.base.english import article, did_you_mean, listed, plural
from rulewright.base.frozen import frozen
from rulewright.base.names import field_key, fold, spaced
from rulewright.load.sheets.sheet import Sheet
from rulewright.model.builtin import all_fields
from rulewright.model.kinds import Field, Kind
from rulewright.model.types import AmountType, Form
from rulewright.tools.importing.faults import Fault, Place

_ROWS_SEARCHED = 50
_WITH_UNIT = re.compile(r"(?P<field>[^(\[]+)[(\[](?P<unit>[^()\[\]]+)[)\]]")


@frozen()
class Headings:
    """The headings that a sheet of one kind may have."""

    kind: Kind
    told: Mapping[str, str]  # a heading, folded, to the field that it is for, or to "" if it is to be passed over

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        return {"name": Field("name", Form.WORD), **all_fields(self.kind)}

    def key_of(self, heading: str) -> str:
        if fold(heading) in self.told:
            return field_key(self.told[fold(heading)])
        key = field_key(heading)
        if key in self.fields:
            return key
        if key in (field_key(self.kind.name), field_key(f"{self.kind.name} name")):
            return "name"
        if key in ("tech_level", "tech_levels"):
            return "tl"
        if (with_unit := _WITH_UNIT.fullmatch(heading)) and self._has_unit(with_unit["field"], with_unit["unit"]):
            return field_key(with_unit["field"])
        several = field_key(plural(key))
        return several if several in self.fields else key

    def _has_unit(self, heading: str, unit: str) -> bool:
        field = self.fields.get(field_key(heading))
        return bool(field and isinstance(field.type, AmountType) and field.type.measure.unit(unit))

    def fitness(self, sheet: Sheet) -> int:
        """Returns how many fields the likeliest row of headings names, or 0 if there is no such row."""
        return max(self._scores(sheet), default=0)

    def row_in(self, sheet: Sheet) -> int:
        scores = self._scores(sheet)
        return scores.index(max(scores))

    def _scores(self, sheet: Sheet) -> list[int]:
        scores = []
        for row in sheet.rows[: 1 if sheet.is_json else _ROWS_SEARCHED]:
            keys = {self.key_of(cell.text) for cell in row}
            scores.append(len(keys & self.fields.keys()) if "name" in keys else 0)
        return scores


@frozen()
class Table:
    """A sheet whose headings have been read."""

    sheet: Sheet
    kind: Kind
    top: int  # the row of headings
    columns: Mapping[str, int]  # by the field's key
    fields: Mapping[str, Field]

    @cached_property
    def required(self) -> list[str]:
        return [key for key, field in self.fields.items() if field.is_required]

    def unit(self, key: str) -> str:
        """Returns what stands in brackets after a column's heading, as in Price (gp)."""
        with_unit = _WITH_UNIT.fullmatch(self.text(self.top, key))
        return with_unit["unit"].strip() if with_unit else ""

    def text(self, row: int, key: str) -> str:
        return self.sheet.cell(row, self.columns[key]).text if key in self.columns else ""


def read_table(sheet: Sheet, headings: Headings) -> Table:
    top = headings.row_in(sheet)
    columns: dict[str, int] = {}
    for column, key in enumerate(map(headings.key_of, sheet.texts(top))):
        if key in headings.fields:
            columns.setdefault(key, column)
    return Table(sheet, headings.kind, top, columns, headings.fields)


def column_faults(table: Table, headings: Headings, rows: list[int]) -> list[Fault]:
    """Returns what is wrong with the columns. One that is empty in all of `rows` needs no field."""
    sheet, top = table.sheet, table.top
    faults = []
    for column in range(max(len(sheet.rows[row]) for row in [top, *rows])):
        heading = sheet.cell(top, column).text
        key = headings.key_of(heading)
        if key in table.columns:
            if table.columns[key] != column:
                message = f"there is a column for {spaced(key)} already"
                faults.append(Fault(Place(top, column), message, "keep one of the two", "duplicate-field"))
            continue
        used = next((row for row in rows if sheet.cell(row, column).text), None)
        if used is None:
            continue
        if not heading:
            help = "give it one, or clear it; text that holds the separator goes in quotes"
            faults.append(Fault(Place(used, column), "this column has no heading", help))
        elif headings.told.get(fold(heading)) != "":
            message = f'{article(table.kind.name)} has no field "{heading}"'
            options = f'--column "{heading}=FIELD" says which it is, and --ignore "{heading}" passes it over'
            help = f"{did_you_mean(key, map(spaced, table.fields))} {options}".strip()
            faults.append(Fault(Place(top, column), message, help, "unknown-field"))
    missing = [spaced(key) for key in table.required if key not in table.columns]
    if missing and "like" not in table.columns and not faults:
        faults.append(Fault(Place(top, 0), f"there is no column for {listed(missing)}", "add it", "missing-field"))
    return faults
