"""Works out the terms that go over a selection: counts, sums, extremes, and the selection itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rulewright.base.diagnostics import MistakeError
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.formulas import arithmetic, logic
from rulewright.formulas.catalogue import Catalogue, Holders
from rulewright.formulas.comparing import distinct
from rulewright.formulas.logic import Least, Logic, Most, Open
from rulewright.formulas.subjects import Subject, has, no_character
from rulewright.formulas.values import Cases, Exact, Keyed, Value, Variables, amount, scaled, unprovable
from rulewright.model import terms
from rulewright.model.takings import takings
from rulewright.model.terms import Term
from rulewright.model.walking import is_variable, walk

OverSelection = terms.Count | terms.Aggregate | terms.Distinct
_HAD = ("option", "rated")


class _Match(NamedTuple):
    """An item that a selection may hold."""

    item: Value
    taking: Value
    is_held: Logic
    variables: Variables
    copies: Logic = 1  # of a thing that is carried

    def adds(self, worth: Logic, span: Span) -> tuple[int, Logic]:
        """Returns what it adds to a sum."""
        each = worth if self.copies == 1 else amount(arithmetic.multiply(self.copies, worth, span))
        return arithmetic.provided(self.is_held, each)


_Batch = tuple[Iterable[Value], Sequence[Term]]  # items, with the tests that they have yet to pass


class Selector:
    def __init__(
        self, catalogue: Catalogue, subject: Subject | None, value_of: Callable[[Term, Variables], Value]
    ) -> None:
        self.catalogue = catalogue
        self.subject = subject
        self.value_of = value_of

    def items(self, term: terms.Select, variables: Variables) -> Value:
        return tuple([match.item for match in self._matches(term, variables, ())])

    def number(self, term: OverSelection, variables: Variables) -> Value:
        if isinstance(term, terms.Count):
            return self._count(term, variables)
        if isinstance(term, terms.Distinct):
            return self._distinct(term, variables)
        return self._aggregate(term, variables)

    def _count(self, term: terms.Count, variables: Variables) -> Logic:
        if len(term.parts) == 1 and (plain := self._plain_count(term.parts[0], variables)) is not None:
            return plain
        # An entry counts once, though a family, a kind or a fallback may bring it in again.
        found: dict[object, Logic] = {}
        for number, part in enumerate(term.parts):
            for key, is_held in self._counted(part, number, variables, is_alone=len(term.parts) == 1):
                found[key] = _either(found[key], is_held) if key in found else is_held
        parts = list(found.values())
        return sum(parts) if arithmetic.are_known(parts) else logic.tallied([(1, part) for part in parts])

    def _aggregate(self, term: terms.Aggregate, variables: Variables) -> Value:
        matches = self._matches(term.selection, variables, ("option",))
        if not matches:
            return 0
        worths = [self.value_of(term.amount, match.variables) for match in matches]
        held = [match.is_held for match in matches]
        if term.how != "sum":
            form = Most if term.how == "highest" else Least
            return arithmetic.best(worths, lambda numbers: logic.extremum(form, zip(held, numbers, strict=True)))
        is_each_once = arithmetic.are_known(held) and not isinstance(term.selection.source, terms.Carried)
        if is_each_once and arithmetic.are_known(worths):
            return sum(worths)
        common = scaled(worths)
        added = [match.adds(one, term.span) for match, one in zip(matches, common.numerators, strict=True)]
        return arithmetic.add([common.making(logic.tallied(added))], term.span)

    def _distinct(self, term: terms.Distinct, variables: Variables) -> Logic:
        matches = self._matches(term.selection, variables, _HAD)
        items = [(match.is_held, self.value_of(term.value, match.variables)) for match in matches]
        return distinct(items, term.is_text, term.span)

    def _plain_count(self, part: Term, variables: Variables) -> Logic | None:
        """Returns how many options of a selection are had, if an index finds them all and each counts once."""
        if not self.subject or not isinstance(part, terms.Select) or len(part.tests) > 1:
            return None
        source, had = part.source, self.subject.options
        if not isinstance(source, terms.EntriesOf) or self.catalogue.kind(source.kind).role != "option":
            return None
        if part.tests:
            holders = self._looked_up(source.kind, part.tests[0], part.variable, variables, had)
        else:
            holders = Holders(self.catalogue.of_kind(source.kind, had), ())
        if holders is None or holders.unsure:
            return None
        if holders.sure and not self.catalogue.repeatable(source.kind).keys().isdisjoint(holders.sure):
            return None
        return logic.total([(1, logic.tally(holders.sure))]) if had is None else len(holders.sure)

    def _counted(self, part: Term, number: int, variables: Variables, is_alone: bool) -> Iterator[tuple[object, Logic]]:
        """Yields what each thing that a part of a count finds adds to it, with a key that tells those things apart."""
        if isinstance(part, terms.Select):
            for place, match in enumerate(self._matches(part, variables, _HAD)):
                adds = match.is_held if match.copies == 1 else logic.total([match.adds(1, part.span)])
                yield match.taking if isinstance(part.source, terms.EntriesOf) else (number, place), adds
            return
        id = self.value_of(part.entry, variables) if isinstance(part, terms.Having) else None
        times = self.catalogue.times(id) if isinstance(id, str) and self.subject else 1
        if not isinstance(id, str) or self.subject is None or times == 1:
            is_named = isinstance(part, terms.Having) and isinstance(part.entry, terms.Reference)
            yield id if is_named else number, amount(self.value_of(part, variables))
        elif is_alone:
            yield id, self.subject.times(id, times, part.span)
        else:
            yield from ((taking, self.subject.has(taking, part.span)) for taking in takings(id, 1, times))

    def _matches(self, selection: terms.Select, variables: Variables, roles: Sequence[str]) -> list[_Match]:
        """Of a kind with one of these roles, it holds only what the character has, and each taking of that."""
        source = selection.source
        if isinstance(source, terms.Carried):
            return self._carried(source, selection, variables)
        if not self.subject and (choosing := _choosing(selection.tests)):
            raise no_character(choosing.span)
        role = self.catalogue.kind(source.kind).role if roles and isinstance(source, terms.EntriesOf) else None
        if self.subject and role == "option" and isinstance(source, terms.EntriesOf):
            return self._taken(self.subject, source.kind, selection, variables)
        found = []
        for items, tests in self._candidates(selection, variables, None):
            for item in items:
                is_held = role not in roles or has(self.subject, item, self.catalogue, None)
                inner = {**variables, selection.variable: item}
                passes = self._passes(tests, inner) if is_held and tests else True
                if is_held and passes:
                    is_held = is_held if passes is True else logic.all_of([is_held, passes])
                    found.append(_Match(item, item, is_held, inner))
        return found

    def _taken(self, holder: Subject, kind: str, selection: terms.Select, variables: Variables) -> list[_Match]:
        found = []
        only_chosen, repeatable = _choosing(selection.tests), self.catalogue.repeatable(kind)
        for items, tests in self._candidates(selection, variables, holder.options):
            ids = tuple(map(str, items))
            grantable = set(self.catalogue.grantable(ids)) if only_chosen and ids else ()
            for id in ids:
                inner = {**variables, selection.variable: id}
                passes = self._passes(tests, inner) if tests else True
                if not passes:
                    continue
                may_be_unchosen = id in grantable
                for taking in takings(id, 1, repeatable[id]) if id in repeatable else (id,):
                    counts = holder.has(taking, None)
                    if may_be_unchosen or passes is not True:
                        counts = logic.all_of([counts, passes, holder.chose(taking) if may_be_unchosen else True])
                    if counts:
                        found.append(_Match(id, taking, counts, inner))
        return found

    def _carried(self, source: terms.Carried, selection: terms.Select, variables: Variables) -> list[_Match]:
        if self.subject is None:
            raise no_character(source.span)
        found = []
        for id, count in self.subject.gear(self.catalogue.of_kind(source.kind), source.span):
            inner = {**variables, selection.variable: id}
            is_held = logic.all_of([logic.at_least(count, 1), self._passes(selection.tests, inner)])
            if is_held:
                found.append(_Match(id, id, is_held, inner, count))
        return found

    def _passes(self, tests: Sequence[Term], variables: Variables) -> Logic:
        still_open = []
        for test in tests:
            try:
                passes = isinstance(test, terms.Choosing) or amount(self.value_of(test, variables))
            except MistakeError as error:
                if error.diagnostics:
                    raise
                passes = logic.Unsure()
            if not passes:
                return False
            if passes is not True:
                still_open.append(passes)
        return logic.all_of(still_open) if still_open else True

    def _candidates(self, selection: terms.Select, variables: Variables, among: frozenset[str] | None) -> list[_Batch]:
        """One test of a field is settled by an index."""
        source, tests = selection.source, selection.tests
        if not isinstance(source, terms.EntriesOf):
            items = self.value_of(source, variables)
            if isinstance(items, Cases):
                raise unprovable("it goes over a list that it picks by looking at the character", source.span)
            return [(items if isinstance(items, tuple | Keyed) else (), tests)]
        for test in tests:
            if holders := self._looked_up(source.kind, test, selection.variable, variables, among):
                return [(holders.sure, [other for other in tests if other is not test]), (holders.unsure, tests)]
        return [(self.catalogue.of_kind(source.kind, among), tests)]

    def _looked_up(
        self, kind: str, test: Term, item: str, variables: Variables, among: frozenset[str] | None
    ) -> Holders | None:
        """Returns the entries that pass a test, if an index can tell."""
        indexed = indexed_field(test, item)
        if indexed is None:
            return None
        key, sought = indexed
        wanted = self.value_of(sought, variables)
        if not isinstance(wanted, str):
            is_plain = not isinstance(wanted, (Open, Cases, Exact, tuple, Keyed))
            return self.catalogue.having(kind, key, wanted, among) if is_plain else None
        is_text = isinstance(test, terms.Contains) and test.is_text
        return self.catalogue.having(kind, key, fold(wanted) if is_text else wanted, among)


def _choosing(tests: Sequence[Term]) -> terms.Choosing | None:
    for test in tests:
        if isinstance(test, terms.Choosing):
            return test
    return None


def indexed_field(test: Term, item: str) -> tuple[str, Term] | None:
    """Returns the key and the value sought, if a test only asks what one field of the item is or lists."""
    if isinstance(test, terms.Compare) and test.sign == "=":
        field, sought = test.left, test.right
    elif isinstance(test, terms.Contains):
        field, sought = test.collection, test.item
    else:
        return None
    if not isinstance(field, terms.FieldOf) or field.key == "name" or not is_variable(field.owner, item):
        return None
    for part in walk(sought):
        if is_variable(part, item) or isinstance(part, terms.Unknown):
            return None
    return field.key, sought


def _either(first: Logic, second: Logic) -> Logic:
    return second if first == second else logic.any_of([first, second])
