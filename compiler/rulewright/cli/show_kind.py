"""What `show` prints for a kind, a record or a measure."""

from collections.abc import Iterator
from textwrap import fill

from rulewright.base.english import listed
from rulewright.base.names import spaced
from rulewright.base.source import shown_path
from rulewright.bundle.values import declared_field
from rulewright.cli import terminal
from rulewright.game import Game
from rulewright.model.builtin import COMMON_FIELDS, built_in_fields
from rulewright.model.bundle.as_json import json_data
from rulewright.model.bundle.kinds import Bounds
from rulewright.model.bundle.quantities import exact_value
from rulewright.model.kinds import Field, Kind
from rulewright.model.measures import Measure
from rulewright.model.trees import in_words
from rulewright.model.types import AmountType
from rulewright.tools.samples import sample, sample_entry
from rulewright.tools.type_words import default_text, type_text, unit_worths
from rulewright.views.completion import expand


def show_declared(declared: Kind | Measure, game: Game, format: str) -> None:
    if format == "json":
        data = _kind_data(declared, game) if isinstance(declared, Kind) else _measure_data(declared, game)
        terminal.say_json(json_data(data))
        return
    terminal.say(*(_kind_lines(declared, game) if isinstance(declared, Kind) else _measure_lines(declared, game)))
    if declared.pack:
        terminal.say("", f"Declared at {shown_path(declared.span.source.path)}:{declared.span.line}")


def _kind_data(kind: Kind, game: Game) -> dict[str, object]:
    return {
        "kind": kind.name,
        "pack": kind.pack or None,
        "role": kind.role,
        "rating": Bounds(*kind.rating) if kind.role == "rated" else None,
        "fields": {key: declared_field(field, game.world.catalogue) for key, field in kind.fields.items()},
        "built_in": [key for key in built_in_fields(kind) if key not in kind.fields],
        "example": sample_entry(kind, game.names),
    }


def _measure_data(measure: Measure, game: Game) -> dict[str, object]:
    return {
        "measure": measure.name,
        "pack": measure.pack,
        "units": [{"name": unit.name, "worth": exact_value(unit.worth)} for unit in measure.units],
        "example": sample(AmountType(measure), game.names),
    }


def _kind_lines(kind: Kind, game: Game) -> Iterator[str]:
    role = {
        "plain": "a kind",
        "option": "a kind of option",
        "rated": f"a kind that is rated {kind.rating[0]}..{kind.rating[1]}",
        "record": "a record",
        "built-in": "a built-in kind",
    }[kind.role]
    yield f"{kind.name}, {role}" + (f" ({kind.pack})" if kind.pack else "")
    built_in = {key: field for key, field in built_in_fields(kind).items() if key not in kind.fields}
    own = {key: field for key, field in built_in.items() if key not in COMMON_FIELDS}
    rows = [_row(field) for field in (*kind.fields.values(), *own.values())]
    if rows:
        yield from ("", *(f"  {line}" for line in terminal.table(rows)))
    if kind.requires:
        yield from ("", f"Each requires: {in_words(expand(kind.requires, game.world.catalogue), game.world.catalogue)}")
    if common := [spaced(key) for key in built_in if key not in own]:
        yield from ("", fill(f"Like any entry, it may also have {listed(common)}.", 100))
    yield from ("", "To copy:", "", *sample_entry(kind, game.names).split("\n"))


def _row(field: Field) -> tuple[str, ...]:
    need = "required" if field.is_required else "optional"
    return spaced(field.key), type_text(field.type), f"= {default_text(field)}" if field.default else need, field.help


def _measure_lines(measure: Measure, game: Game) -> Iterator[str]:
    yield from (f"{measure.name}, a measure ({measure.pack})", "")
    yield from (f"  {line}" for line in terminal.table(unit_worths(measure), right=True))
    yield from ("", f"Write each number before its unit, as in {sample(AmountType(measure), game.names)}.")
