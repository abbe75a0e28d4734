"""What one view demands of a character, as demands that can each be pointed at."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from typing import Literal

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, OfferKey, Picked, Rating, Tally
from rulewright.model.takings import entry_of
from rulewright.model.terms import Flag, Term


@frozen(eq=False)
class Requirement:
    """One part of an entry's `requires`. Here as in the other demands, one without a term goes without saying."""

    owner: str
    logic: Logic
    term: Term | None = None
    is_never_waived: bool = False  # such as that a second taking comes after the first

    @property
    def binds_picks(self) -> bool:
        return not (isinstance(self.term, Flag) and self.term.is_bare_no)

    @cached_property
    def is_counting(self) -> bool:
        return any(isinstance(node, Tally) for node, _ in logic.nodes(self.logic))

    @cached_property
    def named(self) -> list[str]:
        """The options and rated entries that it names, and may be met with."""
        found: list[str] = []
        for node, helps in logic.nodes(self.logic):
            if helps is not False and isinstance(node, Has | Tally | Rating) and node.named_at:
                found += [node.entry] if isinstance(node, Rating) else logic.options_in(node)
        return found


@frozen(eq=False, slots=True)
class Exclusion:
    owner: str
    other: str
    term: Term
    verb: Literal["excludes", "may not be combined with"] = "excludes"


@frozen(eq=False)
class Grant:
    owner: str
    other: str
    condition: Logic
    term: Term
    is_taken_once: bool = True

    @cached_property
    def way_in(self) -> Logic:
        """A condition that hangs on the order may hold for a moment only, which grants nothing."""
        lasts = Granted(self.other) if logic.hangs_on_order(self.condition) and self.is_taken_once else True
        return logic.all_of([Has(self.owner), self.condition, lasts])


@frozen(eq=False)
class Offer:
    """One `N of (…)`, as one taking gives it."""

    key: OfferKey
    count: int
    candidates: Mapping[str, None]
    lost: int  # candidates that were proved out of the view, which still have to be picked if there are too few others
    condition: Logic
    term: Term

    @property
    def owner(self) -> str:
        return self.key[0]

    @cached_property
    def way_in(self) -> Logic:
        return logic.all_of([Has(self.owner), self.condition])


@frozen(eq=False)
class RulePart:
    """One part of a rule, for one entry of its `for each`."""

    owner: str
    subject: str | None
    logic: Logic
    term: Term | None = None

    @cached_property
    def watches(self) -> set[str]:
        found: set[str] = set()
        for node, _ in logic.nodes(self.logic):
            if isinstance(node, Has | Granted | Picked):
                found.add(node.option)
            elif isinstance(node, Tally):
                found |= node.members
            elif isinstance(node, Rating):
                found.add(node.entry)
        return found


Demand = Requirement | Exclusion | Grant | Offer | RulePart


@frozen(eq=False)
class Rules:
    parts: Sequence[RulePart] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """`watching` is large, and few runs ask it of the rules that they load."""
        return Rules, (self.parts,)

    @property
    def unwritten(self) -> "Rules":
        """The parts that go without saying, which hold whatever the game's own rules are."""
        return Rules([part for part in self.parts if part.term is None])

    @cached_property
    def watching(self) -> Mapping[str, list[RulePart]]:
        """The parts that look at each option or rating."""
        found: dict[str, list[RulePart]] = defaultdict(list)
        for part in self.parts:
            for id in part.watches:
                found[id].append(part)
        return dict(found)


@frozen(eq=False)
class Theory:
    """It holds nothing else of its view, so views that demand the same share one, and all that is proved of it."""

    ratings: Mapping[str, tuple[int, int]]  # each with its lowest and highest
    requires: Mapping[str, tuple[Requirement, ...]]  # has every taking and step, in written order
    excludes: Mapping[str, Mapping[str, Exclusion]]
    uncombinable: Set[str]  # those that may not be combined with some other, which only guides the search
    grants: Mapping[str, Sequence[Grant]]
    granted_by: Mapping[str, Sequence[Grant]]
    rules: Rules
    memo: Memo
    wanted: Sequence[str]  # the entries that must be obtainable
    takings: Mapping[str, tuple[str, ...]]  # of the entries that have several, or steps
    offers: Mapping[str, Sequence[Offer]]  # by taking
    offered_by: Mapping[str, Sequence[Offer]]  # by candidate

    def takings_of(self, id: str) -> tuple[str, ...]:
        return self.takings.get(id) or (id,)

    def offer(self, key: OfferKey) -> Offer | None:
        return next((offer for offer in self.offers.get(key[0], ()) if offer.key == key), None)

    def way_in(self, taking: str) -> Logic:
        """Returns what must come before a taking, whether it is chosen, granted or picked."""
        parts = self.requires[taking]
        if all(part.binds_picks for part in parts) or entry_of(taking) not in self.offered_by:
            return self.way_unpicked(taking)
        offered = logic.any_of(offer.way_in for offer in self.offered_by[entry_of(taking)])
        return logic.any_of([self.way_unpicked(taking), self.way_picked(taking, offered)])

    def way_unpicked(self, taking: str) -> Logic:
        """Returns what it requires, or something that grants it."""
        parts, id = self.requires[taking], entry_of(taking)
        chosen = parts[0].logic if len(parts) == 1 else self.memo.within_run.call(_all_of, parts)
        if id not in self.granted_by:
            return chosen
        given = [logic.any_of(grant.way_in for grant in self.granted_by[id])]
        if id in self.takings:
            given += [Granted(taking), *(part.logic for part in parts if part.is_never_waived)]
        return logic.any_of([chosen, logic.all_of(given)])

    def way_picked(self, taking: str, offered: Logic) -> Logic:
        return logic.all_of([offered, *(part.logic for part in self.requires[taking] if part.binds_picks)])

    def with_rules(self, parts: Iterable[RulePart]) -> "Theory":
        return replace(self, rules=Rules([*self.rules.parts, *parts]))


def _all_of(parts: Sequence[Requirement]) -> Logic:
    return logic.all_of([part.logic for part in parts])
