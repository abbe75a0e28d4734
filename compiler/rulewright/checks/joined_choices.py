"""`one of fire, ice or air`, whose last two words are one choice."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.names import quote
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.types import ChoiceType, ListType


@check(Needs.ALL, ["run-together"])
def joined_choices(evidence: Evidence) -> Iterator[Diagnostic]:
    """In `one of melee, ranged, melee or ranged`, the last is meant as one."""
    for kind in evidence.pack.kinds.values():
        for field in kind.fields.values():
            type = field.type.item if isinstance(field.type, ListType) else field.type
            if not isinstance(type, ChoiceType) or not evidence.pack.holds(field.span):
                continue
            *others, last = type.choices
            pieces = last.split(" or ")
            if len(pieces) > 1 and set(pieces).isdisjoint(others) and quote(last) not in field.span.source.text:
                help = f'write one of {", ".join([*others, *pieces])}; or put the one choice in "quotes"'
                yield Diagnostic(
                    "run-together", f'"{last}" is read as one choice', field.span, help, severity="warning"
                )
