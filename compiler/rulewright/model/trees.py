"""Expressions as JSON trees. What is not in the view becomes false, 0 or null, and is simplified away."""

from collections.abc import Mapping
from typing import Any

from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term

Tree = Any


def tree(term: Term, present: Mapping[str, Entry]) -> Tree:
    parts = [tree(part, present) for part in term.parts if part.op is not Op.LINK]
    op = str(term.op)
    match term.op:
        case Op.CONSTANT | Op.TEXT:
            return {"text": term.value} if isinstance(term.value, str) else term.value
        case Op.REFERENCE:
            return {op: term.value} if term.value in present else None
        case Op.HAS | Op.CHOSEN | Op.RATING:
            if parts[0] is None:
                return 0 if term.op is Op.RATING else False
            return {op: parts[0].get("entry", parts[0])}
        case Op.ALL | Op.ANY:
            deciding = term.op is Op.ANY
            if any(_is_known(part) and bool(part) == deciding for part in parts):
                return deciding
            rest = [part for part in parts if not _is_known(part)]
            return {op: rest} if len(rest) > 1 else rest[0] if rest else not deciding
        case Op.NOT:
            return not parts[0] if _is_known(parts[0]) else {op: parts[0]}
        case Op.IF if _is_known(parts[0]):
            return parts[1] if parts[0] else parts[2] if parts[2:] else True
        case Op.NEGATE:
            return {op: parts[0]}
        case Op.COUNT:
            return (
                {op: kept}
                if (
                    kept := [
                        part
                        for at, part in enumerate(parts)
                        if part is not False and not (_is_has(part) and part in parts[:at])
                    ]
                )
                else 0
            )
        case Op.COMPARE | Op.SAME_TEXT:
            return {"compare": {"op": term.value or "=", "left": parts[0], "right": parts[1]}}
        case Op.DIVIDE:
            return {op: {"round": term.value, "of": parts}}
        case Op.VARIABLE | Op.KIND:
            return {op: term.value}
        case Op.FIELD:
            return parts[0] and {op: {"name": term.value, "of": parts[0]}}
        case Op.CALL:
            return parts[0] and {op: {"of": parts[0]["entry"], "with": parts[1:]}}
        case Op.SELECT:
            return {op: {"as": term.value, "from": parts[0], "where": parts[1]}}
        case Op.DICE:
            return {op: {"faces": list(term.value), "count": parts[0]}}
        case Op.MEMBER:
            of = next(
                (
                    entry.membership
                    for entry in present.values()
                    if entry.membership and entry.membership.family == term.value
                ),
                None,
            )
            return of and {op: {"family": of.family_name, "for": parts[0]}}
        case Op.NOTHING | Op.UNKNOWN:
            return None
    return {op: parts}


def _is_has(part: Tree) -> bool:
    return isinstance(part, dict) and "has" in part


def _is_known(part: Tree) -> bool:
    return not isinstance(part, dict)
