"""`one of fire, ice or air`, whose last two words are one choice; and what else a choice or a default takes in."""

import re
from collections.abc import Iterator, Sequence

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import in_quotes
from rulewright.base.names import quote
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.kinds import Field
from rulewright.model.packs import Pack
from rulewright.model.terms import Text, Word
from rulewright.model.types import ChoiceType, ListType
from rulewright.syntax.phrase_errors import ANOTHER_FIELD
from rulewright.syntax.tree import strings_in_a_row

_BETWEEN_WORDS = re.compile(r"[\s/|,]+")
_NEXT_FIELD = re.compile(r"\s[\w-]+:\s*(?P<type>\w+)")
_TYPE_WORDS = ("text", "number", "decimal", "dice", "flag", "one", "list", "map")


@check(Needs.ALL, ["run-together"])
def joined_choices(evidence: Evidence) -> Iterator[Diagnostic]:
    for kind in evidence.pack.kinds.values():
        for field in kind.fields.values():
            if evidence.pack.holds(field.span):
                yield from _in_choices(field, evidence.pack)
                yield from _in_default(field, evidence.pack)


def _in_choices(field: Field, pack: Pack) -> Iterator[Diagnostic]:
    type = field.type.item if isinstance(field.type, ListType) else field.type
    choices = type.choices if isinstance(type, ChoiceType) else ()
    for at, choice in enumerate(choices):
        mend = _mend(choice, choices[:at], choices[at + 1 :], pack)
        if mend and quote(choice) not in field.span.source.text:
            help = f'{mend}; or put the one choice in "quotes"'
            message = f"{in_quotes(choice)} is read as one choice"
            yield Diagnostic("run-together", message, field.span, help, severity="warning")


def _in_default(field: Field, pack: Pack) -> Iterator[Diagnostic]:
    default = field.default
    is_bare = isinstance(default, (Word, Text)) and default.value.split() == default.span.text.split()
    if default and is_bare and _declares_a_field(default.span.text, pack):
        message = f"{in_quotes(default.span.text)} is read as one default"
        help = f'{ANOTHER_FIELD}; or put the whole default in "quotes"'
        yield Diagnostic("run-together", message, default.span, help, severity="warning")


def _declares_a_field(text: str, pack: Pack) -> bool:
    return any(type in (*_TYPE_WORDS, *pack.kinds, *pack.measures) for type in _NEXT_FIELD.findall(text))


def _mend(choice: str, before: Sequence[str], after: Sequence[str], pack: Pack) -> str:
    """Returns nothing for a choice that is likely as it was meant."""
    if _declares_a_field(choice, pack):
        return ANOTHER_FIELD
    if choice.endswith("?"):
        return "if the field may be left out, write one ? after the last choice"
    pieces = _pieces(choice, before, after)
    return f"write one of {', '.join([*before, *pieces, *after])}" if len(pieces) > 1 else ""


def _pieces(choice: str, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """In `one of melee, ranged, melee or ranged`, the last is meant as one. A choice that is alone hardly is."""
    if strings := strings_in_a_row(choice):
        return strings
    if " or " in choice and not after:
        pieces = choice.split(" or ")
        return pieces if set(pieces).isdisjoint(before) else []
    return [] if before or after else _BETWEEN_WORDS.split(_without_brackets(choice))


def _without_brackets(choice: str) -> str:
    return choice[1:-1].strip() if choice[:1] + choice[-1:] in ("()", "{}") else choice
