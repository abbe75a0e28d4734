"""Reads a kind's `reads`: a record's phrase, or the lines of a stat block."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome, mistake
from rulewright.base.english import article, did_you_mean
from rulewright.base.names import field_key, spaced
from rulewright.base.source import Span
from rulewright.model.kinds import Kind
from rulewright.model.phrases import Either, Line, Manner, Phrase, Slot, slots
from rulewright.model.prose import outside_comments
from rulewright.model.types import Form, ListType, MapType, Numeric, ReferenceType, Type
from rulewright.syntax import literals
from rulewright.syntax.tree import Node, Scalar, Style, too_deep

_PIECE = re.compile(r"\{[^{}]*\}|[^{}\[\]|]+|.", re.DOTALL)
_BRACE_BEFORE_ANY_DEFAULT = re.compile(r'"?[^="]*\{')
_MANNERS: Mapping[str, Manner] = {"if": "if", "signed": "signed", "explained": "explained"}
_EXAMPLE = '{Damage: "{damage} {damage type}"}'


def is_phrasing(value: Node) -> bool:
    """Whether `reads:` has a value that no type could be. Otherwise it declares a field of that name."""
    return not isinstance(value, Scalar) or bool(_BRACE_BEFORE_ANY_DEFAULT.match(value.text))


def read_lines(value: Node, kind: Kind) -> Outcome[list[Line]]:
    faults: list[Diagnostic] = []
    written = [("", value)]
    if kind.role != "record":
        fields, twice = literals.distinct(literals.group(value, _EXAMPLE).fields)
        faults += twice
        written = [(field.name.words, field.value) for field in fields.values()]
    lines = []
    for label, node in written:
        try:
            lines.append(Line(label, _clauses(node, kind)))
        except MistakeError as error:
            faults += error.diagnostics
    return Outcome(lines, faults)


def merged(earlier: tuple[Line, ...], later: tuple[Line, ...]) -> tuple[Line, ...]:
    """A later line takes the place of one with the same label. Lines that replace them all keep their own order."""
    if {field_key(line.label) for line in earlier} <= {field_key(line.label) for line in later}:
        return later
    return tuple({field_key(line.label): line for line in (*earlier, *later)}.values())


def without_field(kind: Kind, key: str) -> Kind:
    """Returns it without the lines that name a field which has given way, since they would misread the new one."""
    return replace(
        kind, reads=tuple(line for line in kind.reads if all(one.field != key for one in slots(line.phrase)))
    )


def _clauses(node: Node, kind: Kind) -> Phrase:
    """Several phrases read as one, with a semicolon between those that have something to say."""
    is_one = isinstance(node, Scalar) and node.style is not Style.BARE
    phrases = [_phrase(literals.single(one, "a phrase"), kind) for one in ([node] if is_one else literals.items(node))]
    return phrases[0] if len(phrases) == 1 else tuple(Either((("; ", *phrase),)) for phrase in phrases)


def _phrase(text: Scalar, kind: Kind) -> Phrase:
    parts: list[str | Slot | Either] = []
    outer: list[tuple[list[str | Slot | Either], list[Phrase], Span]] = []  # for each [ that is open
    for piece in chain.from_iterable(_PIECE.finditer(text.text, *part) for part in outside_comments(text.text)):
        word, span = piece[0], text.locate(*piece.span())
        if word == "[":
            if len(outer) == limits.NESTING:
                raise too_deep(span)
            outer.append((parts, [], span))
            parts = []
        elif word == "|" and outer:
            outer[-1][1].append(tuple(parts))
            parts = []
        elif word == "]" and outer:
            before, choices, _ = outer.pop()
            parts = [*before, Either((*choices, tuple(parts)))]
        elif word in ("{", "}", "]"):
            raise _unpaired(word, span)
        else:
            parts.append(_slot(word[1:-1], span, kind) if word.startswith("{") else re.sub(r"\s+", " ", word))
    if outer:
        raise _unpaired("[", outer[-1][2])
    if not any(slots(tuple(parts))):
        raise mistake("wrong-type", "this phrase names no field", text.span, 'write it like "{least} to {most} days"')
    return tuple(parts)


def _unpaired(sign: str, span: Span) -> MistakeError:
    help = "a field's name goes in {…}, and words that may be left out in […]"
    return mistake("syntax", f"this {sign} has no partner", span, help)


def _slot(written: str, span: Span, kind: Kind) -> Slot:
    key = field_key(written)
    first, _, rest = key.partition("_")
    slot = Slot(rest, _MANNERS[first]) if key not in kind.fields and first in _MANNERS and rest else Slot(key)
    if slot.field not in kind.fields:
        if kind.is_broken:
            raise MistakeError(None)
        help = did_you_mean(slot.field, map(spaced, kind.fields), "a phrase names fields that the kind declares")
        raise mistake("unknown-field", f'{article(kind.name)} has no field "{spaced(slot.field)}"', span, help)
    type = _innermost(kind.fields[slot.field].type)
    if slot.manner == "signed" and not isinstance(type, Numeric) and type is not Form.UNKNOWN:
        raise mistake("wrong-type", f"only numbers have signs, and this is {type}", span, 'remove "signed"')
    if slot.manner == "explained" and not isinstance(type, ReferenceType) and type is not Form.UNKNOWN:
        raise mistake("wrong-type", f"only entries have summaries, and this is {type}", span, 'remove "explained"')
    return slot


def _innermost(type: Type) -> Type:
    return _innermost(type.item) if isinstance(type, ListType | MapType) else type
