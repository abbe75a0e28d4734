"""`one of fire, ice or air`, whose last two words are one choice; and other choices with no comma between them."""

import re
from collections.abc import Iterator, Sequence

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import in_quotes
from rulewright.base.names import quote
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.types import ChoiceType, ListType
from rulewright.syntax.tree import strings_in_a_row

_BETWEEN_WORDS = re.compile(r"[\s/|]+")


@check(Needs.ALL, ["run-together"])
def joined_choices(evidence: Evidence) -> Iterator[Diagnostic]:
    for kind in evidence.pack.kinds.values():
        for field in kind.fields.values():
            type = field.type.item if isinstance(field.type, ListType) else field.type
            if not isinstance(type, ChoiceType) or not evidence.pack.holds(field.span):
                continue
            for at, choice in enumerate(type.choices):
                before, after = type.choices[:at], type.choices[at + 1 :]
                pieces = _pieces(choice, before, after)
                if len(pieces) > 1 and quote(choice) not in field.span.source.text:
                    help = f'write one of {", ".join([*before, *pieces, *after])}; or put the one choice in "quotes"'
                    message = f"{in_quotes(choice)} is read as one choice"
                    yield Diagnostic("run-together", message, field.span, help, severity="warning")


def _pieces(choice: str, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """In `one of melee, ranged, melee or ranged`, the last is meant as one. A choice that is alone hardly is."""
    if strings := strings_in_a_row(choice):
        return strings
    if " or " in choice and not after:
        pieces = choice.split(" or ")
        return pieces if set(pieces).isdisjoint(before) else []
    return [] if before or after else _BETWEEN_WORDS.split(choice)
