"""The relations between options that hold both ways, whichever side states them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rulewright.model.entries import Entry, Statement

EXCLUDES, MAY_NOT_COMBINE = MUTUAL = ("excludes", "may_not_combine_with")


Partners = Mapping[str, Mapping[str, Statement]]


def statements(options: Sequence[Entry], key: str) -> list[Statement]:
    """Returns what these options say of each other in one field, in written order."""
    present = {option.id for option in options}
    stated = [one for option in options if key in option.fields for one in option.statements[key]]
    return [one for one in stated if one.other in present]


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
