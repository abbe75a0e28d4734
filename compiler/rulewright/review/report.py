"""A difference in words, for a terminal or for a pull request."""

from collections.abc import Mapping
from typing import assert_never

from rulewright.base.english import shortened
from rulewright.base.names import as_written, spaced
from rulewright.emit.markdown_text import escape
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.kinds import (
    AmountField,
    ChoiceField,
    DecimalField,
    DeclaredField,
    DiceField,
    FieldType,
    FlagField,
    ListField,
    MapField,
    NumberField,
    RecordField,
    ReferenceField,
    TextField,
)
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.wording import Wording
from rulewright.review.records import (
    Declared,
    Difference,
    FieldChange,
    KindChange,
    KindRole,
    Named,
    PackChange,
    Renamed,
)

_MOST_IN_MARKDOWN = 100  # a comment on GitHub holds 65,536 characters
_LONGEST_VALUE = 120
_LEAD_IN = 30


def as_text(difference: Difference) -> str:
    blocks = list(difference.notes)
    for title, lines in _sections(difference).items():
        blocks.append("\n".join([title, *(f"  {line}" for line in lines)]))
    if difference.is_empty:
        blocks.append(f"{_nothing(difference)} since {difference.base}.")
    return "\n\n".join(blocks)


def as_markdown(difference: Difference) -> str:
    blocks = [f"## Changes to the rules since {escape(difference.base)}"]
    blocks += [f"> {escape(note)}" for note in difference.notes]
    for title, lines in _sections(difference).items():
        shown = lines[:_MOST_IN_MARKDOWN]
        if len(shown) < len(lines):
            shown.append(f"and {len(lines) - len(shown):,} more")
        blocks += [f"### {title} ({len(lines)})", "\n".join(f"- {escape(line)}" for line in shown)]
    if difference.is_empty:
        blocks.append(f"{_nothing(difference)}.")
    return "\n\n".join(blocks)


def _nothing(difference: Difference) -> str:
    return "No other changes" if difference.notes else "No changes in meaning"


def _sections(difference: Difference) -> dict[str, list[str]]:
    """Returns the lines of each section that has any."""
    sections = {
        "Consequences": [one.message for one in difference.consequences],
        "Added": list(map(_named, difference.added)),
        "Removed": list(map(_named, difference.removed)),
        "Renamed": list(map(_renamed, difference.renamed)),
        "Changed": list(map(_changed, difference.changed)),
        "Kinds": list(map(_kind, difference.kinds)),
        "Packs": list(map(_pack, difference.packs)),
    }
    return {title: lines for title, lines in sections.items() if lines}


def _named(entry: Named) -> str:
    return f"{entry.name} ({spaced(entry.kind)})"


def _renamed(entry: Renamed) -> str:
    if entry.old_name == entry.name:
        return f"{entry.name}: id {entry.old_id} to {entry.id}"
    return f"{entry.old_name} to {entry.name}"


def _changed(change: FieldChange) -> str:
    where = f", in {change.setting_name}" if change.setting else ""
    return f"{change.name}: {spaced(change.field)} {_old_and_new(change.old_text, change.new_text)}{where}"


def _pack(change: PackChange) -> str:
    return f"{change.id}: {change.field} {_old_and_new(change.old or 'nothing', change.new or 'nothing')}"


def _old_and_new(old: str, new: str) -> str:
    """Of long texts, it gives the part where they start to differ."""
    if max(len(old), len(new)) > _LONGEST_VALUE:
        same = _shared_start(old, new)
        start = old.rfind(" ", 0, max(same - _LEAD_IN, 0)) + 1
        old, new = (("..." if start else "") + shortened(value[start:], _LONGEST_VALUE) for value in (old, new))
    return f"{_quoted(old)} to {_quoted(new)}" if " " in old + new else f"{old} to {new}"


def _shared_start(old: str, new: str) -> int:
    for length, (one, other) in enumerate(zip(old, new, strict=False)):
        if one != other:
            return length
    return min(len(old), len(new))


def _quoted(text: str) -> str:
    return text if text.startswith('"') and text.endswith('"') else f'"{text}"'


def _kind(change: KindChange) -> str:
    subject = f"{change.kind}: {spaced(change.field)}" if change.field else change.kind
    if not change.old or not change.new:
        return f"{subject} {'added' if change.new else 'removed'}"
    old, new = _declaration(change.old), _declaration(change.new)
    was, now = (one.help if isinstance(one, DeclaredField) else None for one in (change.old, change.new))
    if old == new and was != now:
        return f"{subject} help {_old_and_new(was or 'nothing', now or 'nothing')}"
    if old == new:  # as when only a label differs
        old, new = json_text(change.old), json_text(change.new)
    return f"{subject} changed from {old} to {new}"


def _declaration(declared: Declared) -> str:
    """Returns a kind's role or a field's type, much as it is written."""
    if isinstance(declared, Mapping):
        return ", ".join(f"{spaced(key)} {_value(detail)}" for key, detail in declared.items())
    if isinstance(declared, KindRole):
        return f"rated {declared.rating.min}..{declared.rating.max}" if declared.rating else declared.role
    if declared.worked_out is not None:
        wording = Wording(lambda id: id.rpartition(".")[2])
        return f"{type_text(declared.type)} = {wording.words(declared.worked_out)}"
    if declared.default is not None:
        return f"{type_text(declared.type)} = {_value(declared.default)}"
    is_optional = not declared.required and not isinstance(declared.type, ListField | MapField)
    return type_text(declared.type) + ("?" if is_optional else "")


def _value(value: object) -> str:
    """Returns it as JSON, but with decimals, amounts and dice as they are printed."""
    if isinstance(value, ExactValue):
        return value.text
    if isinstance(value, tuple) and any(isinstance(item, ExactValue) for item in value):
        return ", ".join(map(_value, value))
    return json_text(value)


def type_text(type: FieldType) -> str:
    match type:
        case TextField() | FlagField() | DiceField():
            return type.type
        case DecimalField():
            return _bounded(type.type, type.lowest, type.highest)
        case AmountField():
            return type.measure
        case NumberField():
            return _bounded(type.type, type.min, type.max)
        case ChoiceField(choices):
            return f"one of {', '.join(map(as_written, choices))}"
        case ReferenceField(kinds):
            return " or ".join(kinds)
        case RecordField(kind):
            return kind
        case ListField(item):
            return f"list of {type_text(item)}"
        case MapField(key, item):
            return f"map of {type_text(key)} to {type_text(item)}"
        case _:
            assert_never(type)


def _bounded(name: str, lowest: ExactValue | int | None, highest: ExactValue | int | None) -> str:
    if lowest is None:
        return name if highest is None else f"{name} {highest} or less"
    return f"{name} {lowest}+" if highest is None else f"{name} {lowest}..{highest}"
