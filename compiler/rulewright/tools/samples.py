"""Writes an entry for an author to copy: the fields that it must give, and the others as comments."""

from fractions import Fraction
from itertools import chain, count
from typing import assert_never

from rulewright.base.names import as_written, spaced
from rulewright.model import types
from rulewright.model.builtin import traits_of
from rulewright.model.kinds import Kind
from rulewright.model.measures import printed
from rulewright.model.terms import WorkedOut
from rulewright.model.types import ANY_ENTRY, Dependent, Form, Type
from rulewright.resolve.names import Names
from rulewright.tools.type_words import default_text

_BLANK = "…"
_BUILT_IN: dict[Type, str] = {
    Form.CONDITION: "yes",
    Dependent.RESULT: "1",
    Dependent.ROWS: "{0 or less: 0; 1+: 1}",
    Dependent.OUTCOMES: "{success: d6 >= 4}",
}


def sample_entry(kind: Kind, names: Names) -> str:
    """Returns a value in braces for a record, which has no entries."""
    if kind.role == "record":
        return sample(types.RecordType(kind.name), names)
    lines = [f"{kind.name} {as_written(_unused_name(kind, names))} {{"]
    for field in {**traits_of(kind.name).fields, **kind.fields}.values():
        is_plain = field.default and not isinstance(field.default, WorkedOut)
        value = default_text(field) if is_plain else sample(field.type, names)
        lines.append(f"  {'' if field.is_required else '# '}{spaced(field.key)}: {value}")
    return "\n".join([*lines, f'  # summary: "{_BLANK}"', "}"])


def _unused_name(kind: Kind, names: Names) -> str:
    stem = f"New {spaced(kind.name).title()}"
    tried = chain([stem], (f"{stem} {number}" for number in count(2)))
    return next(name for name in tried if not names.candidates((name,), (ANY_ENTRY,)))


def sample(type: Type, names: Names, within: tuple[str, ...] = ()) -> str:
    """Returns a value of the type. `within` are the records that it stands in, since one may hold itself."""
    match type:
        case types.TextType():
            return f'"{_BLANK}"'
        case types.NumberType() | types.DecimalType():
            fitting = (one for one in (1, type.lowest, type.highest) if one is not None and type.admits(one))
            return printed(Fraction(next(fitting)))
        case types.AmountType():
            return f"1 {type.measure.units[-1].name}"
        case types.DiceType():
            return "1d6"
        case types.FlagType():
            return "no"
        case types.ChoiceType():
            return as_written(type.choices[0])
        case types.ReferenceType():
            spellings = (names.spelling(one, type.kinds) for one in names.symbols(type.kinds) if not one.is_family)
            return next(spellings, _BLANK)
        case types.SelectionType() | types.SeveralType():
            return sample(type.of, names)
        case types.ListType():
            return sample(type.item, names, within)
        case types.MapType():
            return f"{{{sample(type.key, names)}: {sample(type.item, names, within)}}}"
        case types.RecordType():
            return _BLANK if type.kind in within else _record(names.kinds[type.kind], names, within)
        case Form() | Dependent():
            return _BUILT_IN.get(type, _BLANK)
        case _:
            assert_never(type)


def _record(kind: Kind, names: Names, within: tuple[str, ...]) -> str:
    fields = list(kind.fields.values())
    given = [field for field in fields if field.is_required] or fields[:1]
    parts = [f"{spaced(field.key)}: {sample(field.type, names, (*within, kind.name))}" for field in given]
    return "{" + "; ".join(parts) + "}"
