"""`one of fire, ice or air`, whose last two words are one choice; and other choices with no comma between them."""

import re
from collections.abc import Iterator, Sequence

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import in_quotes
from rulewright.base.names import quote
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.packs import Pack
from rulewright.model.types import ChoiceType, ListType
from rulewright.syntax.phrase_errors import ANOTHER_FIELD
from rulewright.syntax.tree import strings_in_a_row

_BETWEEN_WORDS = re.compile(r"[\s/|]+")
_NEXT_FIELD = re.compile(r"\s[\w-]+:\s*(?P<type>\w+)")
_TYPE_WORDS = ("text", "number", "decimal", "dice", "flag", "one", "list", "map")


@check(Needs.ALL, ["run-together"])
def joined_choices(evidence: Evidence) -> Iterator[Diagnostic]:
    for kind in evidence.pack.kinds.values():
        for field in kind.fields.values():
            type = field.type.item if isinstance(field.type, ListType) else field.type
            if not isinstance(type, ChoiceType) or not evidence.pack.holds(field.span):
                continue
            for at, choice in enumerate(type.choices):
                before, after = type.choices[:at], type.choices[at + 1 :]
                mend = _mend(choice, before, after, evidence.pack)
                if mend and quote(choice) not in field.span.source.text:
                    help = f'{mend}; or put the one choice in "quotes"'
                    message = f"{in_quotes(choice)} is read as one choice"
                    yield Diagnostic("run-together", message, field.span, help, severity="warning")


def _mend(choice: str, before: Sequence[str], after: Sequence[str], pack: Pack) -> str:
    """Returns nothing for a choice that is likely as it was meant."""
    found = _NEXT_FIELD.search(choice)
    if found and found["type"] in (*_TYPE_WORDS, *pack.kinds, *pack.measures):
        return ANOTHER_FIELD
    pieces = _pieces(choice, before, after)
    return f"write one of {', '.join([*before, *pieces, *after])}" if len(pieces) > 1 else ""


def _pieces(choice: str, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """In `one of melee, ranged, melee or ranged`, the last is meant as one. A choice that is alone hardly is."""
    if strings := strings_in_a_row(choice):
        return strings
    if " or " in choice and not after:
        pieces = choice.split(" or ")
        return pieces if set(pieces).isdisjoint(before) else []
    return [] if before or after else _BETWEEN_WORDS.split(choice)
