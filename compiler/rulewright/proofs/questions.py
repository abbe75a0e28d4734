"""What is put to a solver, and what comes back."""

from collections.abc import Container, Iterator, Sequence
from enum import Enum
from typing import Literal

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Guard, Logic, Rating
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import broken_by_nobody
from rulewright.logic.theory import Demand, Offer, RulePart, Theory
from rulewright.model.takings import entry_of


class NoCharacter(Enum):
    IMPOSSIBLE = "there is none"
    UNDECIDED = "the search reached its limit"


Answer = Character | NoCharacter
Clashing = list[Guard] | Literal[NoCharacter.UNDECIDED] | None  # None if some character gets past all the guards


@frozen()
class Question:
    """Is there a legal character who meets a goal? One question has several goals, which are asked after one by one."""

    goals: Sequence[Logic]
    theory: Theory
    is_guarded: bool = False  # each written demand then holds only when it is asked to
    among: Container[str] | None = None  # if given, nobody has any other entry

    @property
    def options(self) -> dict[str, None]:
        """The takings that could help. Dropping all others from a legal character leaves it legal."""
        return self._relevant[0]

    @property
    def rules(self) -> list[RulePart]:
        return self._relevant[1]

    @property
    def rated(self) -> list[str]:
        return self._relevant[2]

    @cached_property
    def _relevant(self) -> tuple[dict[str, None], list[RulePart], list[str]]:
        """A rule is left out if it holds of a blank character, and watches nothing that is in question."""
        theory = self.theory
        rules = dict.fromkeys(theory.memo.call(broken_by_nobody, theory.rules))
        found: dict[str, None] = {}
        rated: set[str] = set()
        offers: set[Offer] = set()
        pending = [*self.goals, *(part.logic for part in rules)]
        for condition in pending:
            watched = [node.entry for node, _ in logic.nodes(condition) if isinstance(node, Rating)]
            watched = [id for id in watched if id not in rated]
            rated.update(watched)
            for taking in logic.options_in(condition, only_helping=True):
                if taking not in found and (self.among is None or entry_of(taking) in self.among):
                    found[taking] = None
                    watched.append(taking)
                    pending += self._near(taking, offers)
            for id in watched:
                new = [part for part in theory.rules.watching.get(id, ()) if part not in rules]
                rules |= dict.fromkeys(new)
                pending += [part.logic for part in new]
        return found, [part for part in theory.rules.parts if part in rules], sorted(rated)

    def _near(self, taking: str, seen: set[Offer]) -> Iterator[Logic]:
        """Yields conditions in which every option helps that may bear on a taking."""
        theory, id = self.theory, entry_of(taking)
        yield from (part.logic for part in theory.requires[taking])
        if taking == id and id in theory.takings and (id in theory.granted_by or id in theory.offered_by):
            yield logic.tally(theory.takings[id])
        for grant in (*theory.grants.get(taking, ()), *theory.granted_by.get(taking, ())):
            yield logic.tally([grant.owner, grant.other])
            yield from (grant.condition, logic.negation(grant.condition))
        for offer in (*theory.offers.get(taking, ()), *theory.offered_by.get(taking, ())):
            if offer not in seen:
                seen.add(offer)
                yield logic.tally([offer.owner, *offer.candidates])
                yield from (offer.condition, logic.negation(offer.condition))

    @cached_property
    def demands(self) -> list[Demand]:
        """All that bear on those options."""
        theory = self.theory
        found: list[Demand] = []
        for option in self.options:
            found += theory.requires[option]
            foes = theory.excludes.get(option, {}).values()
            found += [foe for foe in foes if foe.owner == option and foe.other in self.options]
            found += [*theory.granted_by.get(option, ()), *theory.offers.get(option, ())]
        return list(dict.fromkeys([*found, *self.rules]))

    @cached_property
    def guards(self) -> dict[Demand, Guard]:
        written = [demand for demand in self.demands if demand.term] if self.is_guarded else []
        return {demand: Guard(number) for number, demand in enumerate(written)}
