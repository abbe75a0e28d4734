"""JSON: a list of objects is a sheet, and their keys are its headings."""

import json
import re
from collections.abc import Iterator
from typing import TypeAlias

from rulewright.base import limits
from rulewright.base.diagnostics import UsageError, mistake
from rulewright.base.frozen import frozen
from rulewright.base.names import as_written, escaped, field_key
from rulewright.base.source import Source, Span
from rulewright.load.sheets.sheet import Cell, Flaw, Sheet, without_noise
from rulewright.load.text import tidy
from rulewright.syntax.tree import too_deep

_MARK = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*+"?)(?P<colon>\s*:)?|[{}\[\]]')
_SHAPE = 'Write it like [{"name": "Rope", "price": 2}].'


@frozen()
class _Number:
    digits: str


@frozen()
class _Member:
    key: str
    value: "_Value"
    span: Span


@frozen()
class _Object:
    members: list[_Member]
    span: Span


_Value: TypeAlias = "str | bool | _Number | _Object | list[_Value] | None"


def json_sheets(source: Source) -> list[Sheet]:
    """Returns the file's one list, or each list in an object such as {"weapons": […], "armour": […]}."""
    top = _parsed(source)
    lists = {source.path.stem: top}
    if isinstance(top, _Object):
        lists = {member.key: member.value for member in top.members}
    sheets = []
    for name, items in lists.items():
        if isinstance(items, list):
            objects = [item for item in items if isinstance(item, _Object)]
            if objects and len(objects) == len(items):
                sheets.append(_sheet(name, objects))
    if not sheets:
        raise UsageError(f"{source.path.name} is not a list of objects\n{_SHAPE}")
    return sheets


def _parsed(source: Source) -> _Value:
    places = iter(list(_places(source)))

    def located(pairs: list[tuple[str, _Value]]) -> _Object:
        brace, *keys = next(places)
        return _Object([_Member(key, value, span) for (key, value), span in zip(pairs, keys, strict=True)], brace)

    try:
        value: _Value = json.loads(
            source.text,
            object_pairs_hook=located,
            parse_int=_Number,
            parse_float=lambda digits: _Number(without_noise(float(digits))),
            parse_constant=lambda word: None if word == "NaN" else _Number(word),  # pandas writes a blank as NaN
        )
    except json.JSONDecodeError as error:
        span = Span(source, error.pos, min(error.pos + 1, len(source.text)))
        raise mistake("syntax", f"this is not JSON: {error.msg.removesuffix(' at').lower()}", span) from None
    return value


def _places(source: Source) -> Iterator[list[Span]]:
    """Yields each object's opening brace and keys, in the order that the parser finishes them. It keeps no places."""
    open_groups: list[list[Span]] = []
    for mark in _MARK.finditer(source.text):
        if mark[0] in ("{", "["):
            open_groups.append([Span(source, *mark.span())])
            if len(open_groups) > limits.NESTING:
                raise too_deep(open_groups[-1][0])
        elif open_groups and mark["colon"]:
            open_groups[-1].append(Span(source, *mark.span("string")))
        elif open_groups and mark[0] == "}":
            yield open_groups.pop()
        elif open_groups and mark[0] == "]":
            open_groups.pop()


def _sheet(name: str, objects: list[_Object]) -> Sheet:
    headings: dict[str, Cell] = {}
    records = []
    for found in objects:
        cells: dict[str, Cell] = {}
        for member in found.members:
            key = field_key(member.key)
            headings.setdefault(key, Cell(_text(member.key), span=member.span))
            is_group = isinstance(member.value, list | _Object)
            flaw = Flaw.REPEATED_KEY if key in cells else None
            cells[key] = Cell(_text(member.value), flaw, is_group=is_group, span=member.span)
        records.append(cells)
    rows = [list(headings.values())]
    for found, cells in zip(objects, records, strict=True):
        rows.append([cells.get(key, Cell("", span=found.span)) for key in headings])
    return Sheet(rows, name, is_json=True)


def _text(value: _Value) -> str:
    if isinstance(value, str):
        # An escape can spell half of a surrogate pair, which no file can hold.
        return tidy(value.encode(errors="replace").decode()).strip()
    return _in_language(value)


def _in_language(value: _Value) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        text = _text(value)
        return f'"""\n{escaped(text)}\n"""' if "\n" in text else as_written(text)
    if isinstance(value, _Number):
        return value.digits
    if isinstance(value, list):
        return ", ".join(_in_language(item) for item in value if item is not None) or "[]"
    given = [member for member in value.members if member.value is not None]
    return "{" + "; ".join(f"{_in_language(member.key)}: {_in_language(member.value)}" for member in given) + "}"
