"""A difference in words, for a terminal or for a pull request."""

from collections.abc import Callable, Iterator
from typing import assert_never

from rulewright.base.english import shortened
from rulewright.base.names import spaced
from rulewright.emit.markdown_text import escape
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.kinds import (
    ChoiceField,
    DeclaredField,
    FieldType,
    FlagField,
    ListField,
    MapField,
    NumberField,
    RecordField,
    ReferenceField,
    TextField,
)
from rulewright.review.records import Difference, KindChange, KindRole

_MOST_IN_MARKDOWN = 100  # a comment on GitHub holds 65,536 characters
_LONGEST_VALUE = 120


def as_text(difference: Difference) -> str:
    blocks = ["\n".join([title, *(f"  {line}" for line in lines)]) for title, lines in _sections(difference, str)]
    return "\n\n".join([*difference.notes, *(blocks or [f"No changes in meaning since {difference.base}."])])


def as_markdown(difference: Difference) -> str:
    blocks = [
        f"## Changes to the rules since {escape(difference.base)}",
        *(f"> {escape(note)}" for note in difference.notes),
    ]
    sections = list(_sections(difference, escape))
    for title, lines in sections:
        more = [f"and {len(lines) - _MOST_IN_MARKDOWN:,} more"] if lines[_MOST_IN_MARKDOWN:] else []
        blocks += [
            f"### {title} ({len(lines)})",
            "\n".join(f"- {line}" for line in (*lines[:_MOST_IN_MARKDOWN], *more)),
        ]
    return "\n\n".join(blocks if sections else [*blocks, "No changes in meaning."])


def _sections(difference: Difference, text: Callable[[str], str]) -> Iterator[tuple[str, list[str]]]:
    sections = {
        "Consequences": [one.message for one in difference.consequences],
        "Added": [f"{one.name} ({spaced(one.kind)})" for one in difference.added],
        "Removed": [f"{one.name} ({spaced(one.kind)})" for one in difference.removed],
        "Renamed": [
            f"{one.old_name} to {one.name}" if one.old_name != one.name else f"{one.name}: id {one.old_id} to {one.id}"
            for one in difference.renamed
        ],
        "Changed": [
            f"{one.name}: {spaced(one.field)} {_old_and_new(one.old_text, one.new_text)}"
            + (f", in {one.setting_name}" if one.setting else "")
            for one in difference.changed
        ],
        "Kinds": [
            f"{one.kind}{': ' + spaced(one.field) if one.field else ''} {_declared(one)}" for one in difference.kinds
        ],
        "Packs": [
            f"{one.id}: {one.field} {_old_and_new(one.old or 'nothing', one.new or 'nothing')}"
            for one in difference.packs
        ],
    }
    return ((title, list(map(text, lines))) for title, lines in sections.items() if lines)


def _old_and_new(old: str, new: str) -> str:
    """Of long texts, the part where they start to differ."""
    if max(len(old), len(new)) > _LONGEST_VALUE:
        same = next(
            (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other), min(len(old), len(new))
        )
        start = old.rfind(" ", 0, max(same - 30, 0)) + 1
        old, new = (("..." if start else "") + shortened(value[start:], _LONGEST_VALUE) for value in (old, new))
    return f'"{old}" to "{new}"' if " " in old + new else f"{old} to {new}"


def _declared(change: KindChange) -> str:
    if not change.old or not change.new:
        return "added" if change.new else "removed"
    return f"changed from {_declaration(change.old)} to {_declaration(change.new)}"


def _declaration(declared: KindRole | DeclaredField) -> str:
    """Returns a kind's role or a field's type, much as it is written."""
    if isinstance(declared, KindRole):
        return f"rated {declared.rating.min}..{declared.rating.max}" if declared.rating else declared.role
    if declared.default is not None:
        return f"{_type(declared.type)} = {json_text(declared.default)}"
    is_optional = not declared.required and not isinstance(declared.type, ListField | MapField)
    return _type(declared.type) + ("?" if is_optional else "")


def _type(type: FieldType) -> str:
    match type:
        case TextField() | FlagField():
            return type.type
        case NumberField():
            bounds = "..".join("" if bound is None else str(bound) for bound in (type.min, type.max))
            return type.type if bounds == ".." else f"{type.type} {bounds}"
        case ChoiceField(choices):
            return f"one of {', '.join(choices)}"
        case ReferenceField(kinds):
            return " or ".join(kinds)
        case RecordField(kind):
            return kind
        case ListField(item):
            return f"list of {_type(item)}"
        case MapField(key, item):
            return f"map of {_type(key)} to {_type(item)}"
        case _:
            assert_never(type)
