"""What is put to a solver, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from rulewright.formulas import logic
from rulewright.formulas.logic import Logic
from rulewright.formulas.subjects import Character
from rulewright.logic.theory import Demand, Theory


class NoCharacter(Enum):
    IMPOSSIBLE = "there is none"
    UNDECIDED = "the search reached its limit"


Answer = Character | NoCharacter


@dataclass(frozen=True)
class Question:
    """Is there a legal character who meets a goal? One question has several goals, which are asked after one by one."""

    goals: Sequence[Logic]
    theory: Theory
    is_guarded: bool = False  # each written demand then holds only when it is asked to

    @cached_property
    def options(self) -> dict[str, None]:
        """Those that could help. Dropping all others from a legal character leaves it legal."""
        theory = self.theory
        wanted = [*self.goals, *(part.logic for part in theory.rules.parts)]
        found = dict.fromkeys(option for goal in wanted for option in logic.options_in(goal, only_helping=True))
        pending = list(found)
        for option in pending:
            near = [
                other for part in theory.requires[option] for other in logic.options_in(part.logic, only_helping=True)
            ]
            for grant in (*theory.grants.get(option, ()), *theory.granted_by.get(option, ())):
                near += [grant.owner, grant.other, *logic.options_in(grant.condition)]
            for other in near:
                if other not in found:
                    found[other] = None
                    pending.append(other)
        return found

    @cached_property
    def demands(self) -> list[Demand]:
        """All that bear on those options."""
        theory = self.theory
        found: list[Demand] = []
        for option in self.options:
            found += theory.requires[option]
            foes = theory.excludes.get(option, {}).values()
            found += [foe for foe in foes if foe.owner == option and foe.other in self.options]
            found += theory.granted_by.get(option, ())
        return [*found, *theory.rules.parts]

    @cached_property
    def guarded(self) -> list[Demand]:
        return [demand for demand in self.demands if demand.term] if self.is_guarded else []

    @cached_property
    def hangs_on_order(self) -> bool:
        return any(logic.hangs_on_order(self.theory.way_in(option)) for option in self.options)
