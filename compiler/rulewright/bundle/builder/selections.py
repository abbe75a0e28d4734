"""Counts, sums and the like over what a character has, as figures."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from rulewright.base.diagnostics import mistake
from rulewright.base.names import fold
from rulewright.bundle.builder.figures import Figure, Figures, Later, cases_of, identities, is_numeric
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.selecting import indexed_field
from rulewright.formulas.values import Keyed, Value
from rulewright.model import terms
from rulewright.model.entries import kind_in
from rulewright.model.terms import Select, Term
from rulewright.model.walking import walk

Known = Mapping[str, Figure]  # the variables
_Groups = Sequence[Sequence[Value]]
_FEW_GROUPS = 4


class _Match(NamedTuple):
    item: Value  # the first of those that it stands for
    copies: Figure  # how many of them the character has
    passes: Figure
    variables: Known


class Selections:
    """Entries that an expression cannot tell apart are taken together, so a long list of gear makes few rows."""

    def __init__(self, evaluator: Evaluator, figures: Figures, figure: Callable[[Term, Known], Figure]) -> None:
        self.evaluator, self.catalogue = evaluator, evaluator.catalogue
        self.figures, self.figure = figures, figure
        self._alike = cache(self._find_alike)
        self.field: Callable[[str, str], Figure] = cache(partial(figures.attempt, evaluator.field))  # by key and id

    def holding(self, how: str, ids: Sequence[str]) -> Later:
        return self.figures.later("holding", (), how, tuple(ids))

    def items(self, selection: Select, variables: Known) -> Figure:
        matches = list(self._matches(selection, None, variables, (), is_grouped=False))
        if any(isinstance(match.passes, Later) or isinstance(match.copies, Later) for match in matches):
            raise mistake("unprovable", "it makes a list by looking at the character", selection.span)
        return tuple(match.item for match in matches)

    def aggregate(self, term: terms.Aggregate, variables: Known) -> Figure:
        def over(items: Value) -> Figure:
            matches = self._matches(term.selection, items, variables, ("option",), term.amount)
            rows = [(match.copies, match.passes, self.figure(term.amount, match.variables)) for match in matches]
            return self._gather(term.how, rows)

        return self._over(term.selection, variables, over)

    def distinct(self, term: terms.Distinct, variables: Known) -> Figure:
        numbers: dict[Value, int] = {}

        def numbered(value: Figure) -> Figure:
            if isinstance(value, Later) or is_numeric(value):
                return value
            key = (fold(value) or value) if term.is_text and isinstance(value, str) else value
            return numbers.setdefault(key, len(numbers))

        def over(items: Value) -> Figure:
            rows = []
            for match in self._matches(term.selection, items, variables, ("option", "rated"), term.value):
                for condition, value in self._each_value(self.figure(term.value, match.variables)):
                    rows.append((match.copies, self.figures.all_of([match.passes, condition]), numbered(value)))
            return self._gather("distinct", rows)

        return self._over(term.selection, variables, over)

    def count(self, term: terms.Count, variables: Known) -> Figure:
        """An entry counts once, though a family, a kind or a fallback may bring it in again."""
        ways: dict[Hashable, list[Figure]] = defaultdict(list)
        kinds = [self._kind_counted(part, variables) for part in term.parts]
        for number, part in enumerate(term.parts):
            if not isinstance(part, Select):
                key, counted = self._named(part, variables)
                ways[key or number].append(counted)
            elif kinds[number] and kinds.count(kinds[number]) > 1:
                for match in self._matches(part, None, variables, ("option", "rated"), is_grouped=False):
                    ways[match.item].append(self._gather("sum", [(match.copies, match.passes, 1)]))
            else:
                ways[number].append(self._count_of(part, variables))
        each = [found[0] if len(found) == 1 else self.figures.later("best", found, "max") for found in ways.values()]
        known = [one for one in each if isinstance(one, int)]
        return sum(known) if len(known) == len(each) else self.figures.later("add", each)

    def _count_of(self, selection: Select, variables: Known) -> Figure:
        def over(items: Value) -> Figure:
            matches = self._matches(selection, items, variables, ("option", "rated"))
            return self._gather("sum", [(match.copies, match.passes, 1) for match in matches])

        return self._over(selection, variables, over)

    def _named(self, part: Term, variables: Known) -> tuple[str | None, Figure]:
        """Returns what a condition adds to a count, with the entry that it names."""
        id = self.figure(part.entry, variables) if isinstance(part, terms.Having) else None
        if isinstance(id, str) and self.catalogue.times(id) > 1:
            return id, self.holding("had", [id])
        is_named = isinstance(part, terms.Having) and isinstance(part.entry, terms.Reference)
        return id if is_named and isinstance(id, str) else None, self.figure(part, variables)

    def _kind_counted(self, part: Term, variables: Known) -> str | None:
        if isinstance(part, Select):
            return part.source.kind if isinstance(part.source, terms.EntriesOf) else None
        id, _ = self._named(part, variables)
        return kind_in(id) if id else None

    def _gather(self, how: str, rows: Sequence[tuple[Figure, Figure, Figure]]) -> Figure:
        """Each row is a number of copies, whether they count, and what each is worth."""
        return self.figures.later("gather", [part for row in rows for part in row], how) if rows else 0

    def _over(self, selection: Select, variables: Known, work: Callable[[Value], Figure]) -> Figure:
        if isinstance(selection.source, terms.EntriesOf | terms.Carried):
            return work(None)
        return self.figures.in_each_case(work, self.figure(selection.source, variables))

    def _each_value(self, value: Figure) -> Iterator[tuple[Figure, Figure]]:
        """Yields what a value can be, or each of its items, with the condition on which it is."""
        if isinstance(value, Later) and not is_numeric(value):
            cases, otherwise = cases_of(value)
            no_earlier: Figure = True
            for condition, one in (*cases, (True, otherwise)):
                for inner, item in self._each_value(one):
                    yield self.figures.all_of([no_earlier, condition, inner]), item
                no_earlier = self.figures.all_of([no_earlier, self.figures.negation(condition)])
        else:
            yield from ((True, item) for item in (value if isinstance(value, tuple) else (value,)))

    def _matches(
        self,
        selection: Select,
        items: Value,
        variables: Known,
        roles: Sequence[str],
        worth: Term | None = None,
        is_grouped: bool = True,
    ) -> Iterator[_Match]:
        """Of a kind with one of these `roles`, the selection holds only what the character has."""
        tests = [test for test in selection.tests if not isinstance(test, terms.Choosing)]
        source = selection.source
        groups: _Groups
        if isinstance(source, terms.EntriesOf | terms.Carried):
            keys = _fields_read(selection.variable, [*tests, worth] if worth else tests) if is_grouped else None
            groups = self._alike(source.kind, keys)
            if tests and len(groups) > _FEW_GROUPS:
                groups = self._may_pass(groups, source.kind, tests[0], selection.variable, variables)
        else:
            listed = self.figure(source, variables) if items is None else items
            if isinstance(listed, Later):
                raise mistake("unprovable", "it makes a list by looking at the character", selection.span)
            groups = [[item] for item in listed] if isinstance(listed, tuple | Keyed) else []
        for group in groups:
            inner = {**variables, selection.variable: group[0]}
            if passes := self.figures.all_of(self.figure(test, inner) for test in tests):
                yield _Match(group[0], self._copies(selection, group, roles), passes, inner)

    def _may_pass(self, groups: _Groups, kind: str, test: Term, item: str, variables: Known) -> _Groups:
        """Leaves out the groups that an index shows to fail a test, or a rule for each Skill would try every Ability.

        The first stays in any case, since working out the test is what notes the field that it reads.
        """
        indexed = indexed_field(test, item)
        wanted = self.figure(indexed[1], variables) if indexed else None
        if not indexed or not isinstance(wanted, str):
            return groups
        is_text = isinstance(test, terms.Contains) and test.is_text
        sure, unsure = self.catalogue.having(kind, indexed[0], fold(wanted) if is_text else wanted, None)
        holders = {*sure, *unsure, *groups[0]}
        return [group for group in groups if group[0] in holders]

    def _copies(self, selection: Select, group: Sequence[Value], roles: Sequence[str]) -> Figure:
        source, ids = selection.source, [str(item) for item in group]
        if isinstance(source, terms.Carried):
            return self.holding("carried", ids)
        role = self.catalogue.kind(source.kind).role if isinstance(source, terms.EntriesOf) else None
        if role not in roles:
            return len(group)
        if role == "rated":
            return self.holding("rated", ids)
        is_choosing = any(isinstance(test, terms.Choosing) for test in selection.tests)
        grantable = self.catalogue.grantable(tuple(ids)) if is_choosing else []
        had = self.holding("had", [id for id in ids if id not in grantable])
        return self.figures.later("add", [had, self.holding("chosen", grantable)]) if grantable else had

    def _find_alike(self, kind: str, keys: tuple[str, ...] | None) -> Sequence[Sequence[str]]:
        if keys is None:
            return [[id] for id in self.catalogue.of_kind(kind)]
        groups: dict[Hashable, list[str]] = defaultdict(list)
        for id in self.catalogue.of_kind(kind):
            groups[identities(tuple([self.field(key, id) for key in keys]))].append(id)
        return list(groups.values())


def _fields_read(variable: str, within: Sequence[Term]) -> tuple[str, ...] | None:
    """Returns the fields of an item that some terms read, or None if they use the item in any other way."""
    keys, uses = [], 0
    for term in walk(*within):
        if isinstance(term, terms.Variable):
            uses += term.name == variable
        elif isinstance(term, terms.FieldOf) and isinstance(term.owner, terms.Variable) and term.owner.name == variable:
            keys.append(term.key)
    return tuple(sorted(set(keys))) if len(keys) == uses else None
