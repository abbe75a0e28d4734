"""A view fits each `requires` to what it holds. A reason gives it as written, and says what the view did."""

from typing import NamedTuple

from rulewright.model.terms import Blank, Compare, Constant, Contains, FieldOf, Flag, Quantity, SameText, Term
from rulewright.model.walking import references_in, rewrite, walk
from rulewright.views.view import View

_TESTS = (Compare, Contains, SameText)
_VALUES = Constant | Quantity | Blank


class Restored(NamedTuple):
    term: Term
    remarks: list[str]


def restored(term: Term, owner: str, view: View) -> Restored:
    """Returns a part of a `requires`, with the fields back for blanks, and in each test that holds only values."""
    entry = view.stock.settled.entry(owner)
    if "requires" not in entry.fields or view.entries.get(owner) is entry:
        return Restored(term, [])
    written = [part for part in walk(entry.fields["requires"]) if part.span.is_inside(term.span)]
    reading = {part.span: part for part in written if isinstance(part, FieldOf) or _reads_a_field(part)}
    read = [part for part in walk(term) if isinstance(part, _VALUES) and isinstance(reading.get(part.span), FieldOf)]

    def put_back(part: Term) -> Term:
        is_bare = isinstance(part, (*_TESTS, Flag, Blank)) and not references_in(part)
        return reading.get(part.span, part) if is_bare else part

    whole = rewrite(term, put_back)
    remarks = []
    for field, value in {reading[value.span]: value for value in read}.items():
        if not view.names_a_secret(field):
            said = "blank" if isinstance(value, Blank) else view.in_words(value)
            remarks.append(f"{view.in_words(field, owner)} is {said}")
    for id in dict.fromkeys(named.id for named in references_in(*written)):
        if id in view.stand_ins and id not in view.unseen:
            remarks.append(f"{view.name(view.stand_ins[id])} stands in for {view.name(id)}")
    return Restored(whole, remarks)


def _reads_a_field(term: Term) -> bool:
    return isinstance(term, _TESTS) and any(isinstance(part, FieldOf) for part in walk(term))
