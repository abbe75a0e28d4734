"""What may be typed next: kinds, fields, values, and names that suit the field's type."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.base.names import KEYWORDS, field_key, fold, spaced
from rulewright.lsp.context import Context
from rulewright.model.builtin import all_fields
from rulewright.model.kinds import ANY_ENTRY, ANY_OPTION, ANY_RATED, Field, Kind, Type, list_of, reference
from rulewright.resolve.scope import Scope

_EXPRESSIONS = ("condition", "result", "steps", "outcomes")
_WORDS = ("and", "or", "not", "count(", "min(", "max(", "sum(")
_TYPES = ("text", "number", "flag", "one of ", "list of ", "map of ")
_LAST_BREAK = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)}|of|to)\s)\s*", re.DOTALL)
_LAST_BREAK_IN_A_NAME = re.compile(rf".*(?:[,(\[<>=+*]|\s-\s|(?:^|\s)(?:{'|'.join(KEYWORDS)})\s)\s*", re.DOTALL)


class Offer(NamedTuple):
    form: str  # kind, field, value, name or word
    label: str
    text: str
    detail: str = ""


def offers(context: Context, scope: Scope) -> tuple[list[Offer], int]:
    """With how many of the characters before the cursor they replace."""
    typed = context.typed
    if link := re.search(r"\[\[([^\[\]|]*)$", typed):
        return [offer._replace(text=offer.text.strip('"')) for offer in _names((ANY_ENTRY,), scope)], len(link[1])
    word, _, name = context.head.partition(" ")
    if not context.head:
        if patched := re.match(r"patch\s+(.*)", typed):
            return list(_names((ANY_ENTRY,), scope)), len(patched[1])
        return [
            *_kinds(scope),
            *(Offer("word", word, word) for word in ("kind", "record", "patch")),
        ] if " " not in typed else [], len(typed)
    if fold(word) in ("kind", "record") or (fold(word) == "patch" and name.split()[:1] in (["kind"], ["record"])):
        types = [*(Offer("word", type.strip(), type) for type in _TYPES), *_kinds(scope, records=True)]
        return types if context.is_value else [], len(_LAST_BREAK.sub("", typed, count=1))
    fields = _fields(word, name, scope)
    type: Type | None = None
    for key in context.keys:
        field = fields.get(re.sub("^(?:add|remove)_", "", field_key(key)))
        type = (
            field.type
            if field
            else type.item
            if type and type.name == "map"
            else type
            if type and type.name in _EXPRESSIONS
            else None
        )
        type = type.item if type and type.name == "list" else type
        fields = dict(scope.kinds[type.kinds[0]].fields) if type and type.name == "record" else {}
    if fields and not (context.is_value and context.keys and type and type.name != "record"):
        return [
            Offer("field", spaced(key), f"{spaced(key)}: ", str(field.type) if field.span.source.text else "")
            for key, field in fields.items()
        ], len(typed)
    type = type.key if type and type.name == "map" and not context.is_value else type
    return list(_values(type, word, scope)) if type else [], len(_LAST_BREAK_IN_A_NAME.sub("", typed, count=1))


def _fields(word: str, name: str, scope: Scope) -> dict[str, Field]:
    if fold(word) != "patch":
        return dict(all_fields(kind)) if (kind := scope.kinds.get(fold(word))) else {}
    patched = scope.names.candidates(name.strip('"').split("."), (ANY_ENTRY,))
    return {
        "in": Field("in", list_of(reference("setting"))),
        **(all_fields(scope.kinds[patched[0].kind]) if patched else {}),
    }


def _values(type: Type, own_kind: str, scope: Scope) -> Iterator[Offer]:
    yield from (Offer("value", choice, choice) for choice in (("yes", "no") if type.name == "flag" else type.choices))
    if type.name in ("reference", "own kind"):
        yield from _names(type.kinds or (fold(own_kind),), scope)
    elif type.name in ("selection", "when", "if"):
        yield from _names(type.item.kinds if type.item else (ANY_ENTRY,), scope)
    elif type.name in _EXPRESSIONS:
        yield from _names((ANY_OPTION, ANY_RATED, "formula", "table"), scope)
        yield from (Offer("word", word.rstrip("("), word) for word in _WORDS)
    if type.name in ("kind", "selection", *_EXPRESSIONS):
        yield from _kinds(scope)


def _kinds(scope: Scope, records: bool = False) -> Iterator[Offer]:
    kinds: list[Kind] = [kind for kind in scope.kinds.values() if records or kind.role != "record"]
    return (Offer("kind", kind.name, kind.name, kind.role) for kind in kinds)


def _names(kinds: tuple[str, ...], scope: Scope) -> Iterator[Offer]:
    return (
        Offer("name", symbol.name, scope.names.spelling(symbol, kinds), symbol.id)
        for symbol in scope.names.symbols(kinds)
    )
