"""What one view demands of a character, as demands that can each be pointed at."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rulewright.base.memo import Memo
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, Rating
from rulewright.model.terms import Term


@dataclass(frozen=True, eq=False)
class Requirement:
    """One part of an option's `requires`. Here as in the other demands, one without a term goes without saying."""

    owner: str
    logic: Logic
    term: Term | None = None

    @cached_property
    def named(self) -> list[str]:
        """The options that it names, and may be met with."""
        leaves = [node for node, helps in logic.nodes(self.logic) if helps is not False and isinstance(node, Has)]
        return [leaf.option for leaf in leaves if leaf.named_at]


@dataclass(frozen=True, eq=False, slots=True)
class Exclusion:
    owner: str
    other: str
    term: Term
    verb: Literal["excludes", "may not be combined with"] = "excludes"


@dataclass(frozen=True, eq=False)
class Grant:
    owner: str
    other: str
    condition: Logic
    term: Term

    @cached_property
    def way_in(self) -> Logic:
        """A condition that hangs on the order may hold for a moment only, which grants nothing."""
        lasts = Granted(self.other) if logic.hangs_on_order(self.condition) else True
        return logic.all_of([Has(self.owner), self.condition, lasts])


@dataclass(frozen=True, eq=False)
class RulePart:
    """One part of a rule, for one entry of its `for each`."""

    owner: str
    subject: str | None
    logic: Logic
    term: Term | None = None

    @cached_property
    def watches(self) -> set[str]:
        rated = {node.entry for node, _ in logic.nodes(self.logic) if isinstance(node, Rating)}
        return rated.union(logic.options_in(self.logic))


Demand = Requirement | Exclusion | Grant | RulePart


@dataclass(frozen=True, eq=False)
class Rules:
    parts: Sequence[RulePart] = ()

    @cached_property
    def watching(self) -> Mapping[str, list[RulePart]]:
        """The parts that look at each option or rating."""
        found: dict[str, list[RulePart]] = defaultdict(list)
        for part in self.parts:
            for id in part.watches:
                found[id].append(part)
        return dict(found)


@dataclass(frozen=True, eq=False)
class Theory:
    """It holds nothing else of its view, so views that demand the same share one, and all that is proved of it."""

    ratings: Mapping[str, tuple[int, int]]  # each with its lowest and highest
    requires: Mapping[str, tuple[Requirement, ...]]  # has every option, in written order
    excludes: Mapping[str, Mapping[str, Exclusion]]
    grants: Mapping[str, Sequence[Grant]]
    granted_by: Mapping[str, Sequence[Grant]]
    rules: Rules
    memo: Memo

    def way_in(self, option: str) -> Logic:
        """Returns what must have been taken before an option: what it requires, or something that grants it."""
        parts = self.requires[option]
        chosen = parts[0].logic if len(parts) == 1 else logic.all_of(part.logic for part in parts)
        grants = self.granted_by.get(option)
        return logic.any_of([chosen, *(grant.way_in for grant in grants)]) if grants else chosen

    def with_rules(self, parts: Iterable[RulePart]) -> "Theory":
        return replace(self, rules=Rules([*self.rules.parts, *parts]))
