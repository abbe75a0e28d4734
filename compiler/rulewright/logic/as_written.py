"""A view fits each `requires` to what it holds. A reason gives it as written, and says what the view did."""

from typing import NamedTuple

from rulewright.model.terms import Compare, Constant, Contains, FieldOf, Flag, Quantity, SameText, Term
from rulewright.model.walking import references_in, rewrite, walk
from rulewright.views.view import View

_TESTS = (Compare, Contains, SameText)


class Restored(NamedTuple):
    term: Term
    remarks: list[str]


def restored(term: Term, owner: str, view: View) -> Restored:
    """Returns a part of a `requires`, with the fields back in each test that holds only their values."""
    entry = view.stock.settled.entry(owner)
    if "requires" not in entry.fields or view.entries.get(owner) is entry:
        return Restored(term, [])
    written = [part for part in walk(entry.fields["requires"]) if part.span.is_inside(term.span)]
    reading = {part.span: part for part in written if isinstance(part, FieldOf) or _reads_a_field(part)}
    values: dict[Term, Term] = {}

    def put_back(part: Term) -> Term:
        if not isinstance(part, (*_TESTS, Flag)) or part.span not in reading or references_in(part):
            return part
        for value in walk(part):
            if isinstance(value, Constant | Quantity) and isinstance(reading.get(value.span), FieldOf):
                values[reading[value.span]] = value
        return reading[part.span]

    whole = rewrite(term, put_back)
    remarks = [f"{view.in_words(field, owner)} is {view.in_words(value)}" for field, value in values.items()]
    for id in dict.fromkeys(named.id for named in references_in(*written)):
        if id in view.stand_ins and id not in view.unseen:
            remarks.append(f"{view.name(view.stand_ins[id])} stands in for {view.name(id)}")
    return Restored(whole, remarks)


def _reads_a_field(term: Term) -> bool:
    return isinstance(term, _TESTS) and any(isinstance(part, FieldOf) for part in walk(term))
