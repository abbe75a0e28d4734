"""The relations between options that hold both ways, whichever side states them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rulewright.model.entries import Entry
from rulewright.model.terms import Guarded, Term, Text
from rulewright.model.walking import target_id

EXCLUDES, MAY_NOT_COMBINE = MUTUAL = ("excludes", "may_not_combine_with")


@dataclass(frozen=True, eq=False, slots=True)
class Statement:
    owner: str
    other: str
    item: Term

    @property
    def when(self) -> str | None:
        item = self.item
        return item.guard.value if isinstance(item, Guarded) and isinstance(item.guard, Text) else None


Partners = Mapping[str, Mapping[str, Statement]]


def statements(options: Sequence[Entry], key: str) -> list[Statement]:
    """Returns what these options say of each other in one field, in written order."""
    stating = [option for option in options if key in option.fields]
    present = {option.id for option in options} if stating else set()
    found = []
    for option in stating:
        for item in option.items(key):
            other = target_id(item)
            if other and other in present:
                found.append(Statement(option.id, other, item))
    return found


def partners(stated: Iterable[Statement]) -> Partners:
    """Returns each option's partners, those that it names first, each with the statement that governs the pair.

    That is one with a `when` if either side gives one, the option's own first; or else the first that was written.
    """
    own: dict[str, dict[str, Statement]] = defaultdict(dict)
    answers: dict[str, dict[str, Statement]] = defaultdict(dict)
    for statement in stated:
        owner, other = statement.owner, statement.other
        known = own[owner].get(other) or answers[owner].get(other)
        is_better = known is None or (statement.when and not (known.when and known.owner == owner))
        own[owner][other] = answers[other][owner] = known if known and not is_better else statement
    for option, others in answers.items():
        for other, statement in others.items():
            if other not in own[option] or not own[option][other].when:
                own[option][other] = statement
    return dict(own)
