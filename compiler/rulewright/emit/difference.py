"""A difference in words, for a terminal or for a pull request."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulewright.base.english import shortened
from rulewright.base.names import spaced
from rulewright.emit.markdown_text import escape

Record = Mapping[str, Any]
_MOST_IN_MARKDOWN = 100  # a comment on GitHub holds 65,536 characters
_LONGEST_VALUE = 120


def as_text(difference: Record) -> str:
    blocks = ["\n".join([title, *(f"  {line}" for line in lines)]) for title, lines in _sections(difference, str)]
    return "\n\n".join([*difference["notes"], *(blocks or [f"No changes in meaning since {difference['base']}."])])


def as_markdown(difference: Record) -> str:
    blocks = [
        f"## Changes to the rules since {escape(difference['base'])}",
        *(f"> {escape(note)}" for note in difference["notes"]),
    ]
    sections = list(_sections(difference, escape))
    for title, lines in sections:
        more = [f"and {len(lines) - _MOST_IN_MARKDOWN:,} more"] if lines[_MOST_IN_MARKDOWN:] else []
        blocks += [
            f"### {title} ({len(lines)})",
            "\n".join(f"- {line}" for line in (*lines[:_MOST_IN_MARKDOWN], *more)),
        ]
    return "\n\n".join(blocks if sections else [*blocks, "No changes in meaning."])


def _sections(difference: Record, text: Callable[[str], str]) -> Iterator[tuple[str, list[str]]]:
    sections = {
        "Consequences": [one["message"] for one in difference["consequences"]],
        "Added": [f"{one['name']} ({spaced(one['kind'])})" for one in difference["added"]],
        "Removed": [f"{one['name']} ({spaced(one['kind'])})" for one in difference["removed"]],
        "Renamed": [
            f"{one['old_name']} to {one['name']}"
            if one["old_name"] != one["name"]
            else f"{one['name']}: id {one['old_id']} to {one['id']}"
            for one in difference["renamed"]
        ],
        "Changed": [
            f"{one['name']}: {spaced(one['field'])} {_old_and_new(one['old_text'], one['new_text'])}"
            + (f", in {one['setting_name']}" if one["setting"] else "")
            for one in difference["changed"]
        ],
        "Kinds": [
            f"{one['kind']}{': ' + spaced(one['field']) if one['field'] else ''} {_declared(one['old'], one['new'])}"
            for one in difference["kinds"]
        ],
        "Packs": [
            f"{one['id']}: {one['field']} {_old_and_new(one['old'] or 'nothing', one['new'] or 'nothing')}"
            for one in difference["packs"]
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


def _declared(old: Record | None, new: Record | None) -> str:
    if not old or not new:
        return "added" if new else "removed"
    return f"changed from {_declaration(old)} to {_declaration(new)}"


def _declaration(declared: Record) -> str:
    """A kind's role or a field's type, much as it is written."""
    if "role" in declared:
        rating = declared["rating"]
        return f"rated {rating['min']}..{rating['max']}" if rating else str(declared["role"])
    type = " or ".join(declared.get("kinds", ())) or declared["type"]
    if "choices" in declared:
        type = f"one of {', '.join(declared['choices'])}"
    elif "item" in declared:
        type += (
            f" of {_declaration(declared['key']) + ' to ' if 'key' in declared else ''}{_declaration(declared['item'])}"
        )
    elif "min" in declared or "max" in declared:
        type += f" {declared.get('min', '')}..{declared.get('max', '')}"
    if declared.get("default") is not None:
        return f"{type} = {json.dumps(declared['default'], ensure_ascii=False)}"
    return f"{type}{'?' if declared.get('required') is False and 'item' not in declared else ''}"
