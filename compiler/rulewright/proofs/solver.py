"""Asks clingo for a legal character."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import TYPE_CHECKING

from rulewright.formulas import logic
from rulewright.formulas.logic import Logic
from rulewright.logic.legality import Character, legal
from rulewright.logic.theory import Fact, Theory, is_for_settings

if TYPE_CHECKING:
    from rulewright.proofs.encoding import Encoder


class NoCharacter(Enum):
    IMPOSSIBLE = "there is none"
    UNDECIDED = "the search reached its limit"


Answer = Character | NoCharacter


def cone(goals: Iterable[Logic], theory: Theory) -> dict[str, None]:
    """The options that could help. Dropping all others from a legal character leaves it legal, so they are left out."""
    wanted = (*goals, *(rule.logic for rule in theory.rules.facts))
    pending = list(
        dict.fromkeys(option for condition in wanted for option in logic.options_in(condition, helping=True))
    )
    found = dict.fromkeys(pending)
    for option in pending:
        near = [other for fact in theory.requires[option] for other in logic.options_in(fact.logic, helping=True)]
        for grant in (*theory.grants.get(option, ()), *theory.granted_by.get(option, ())):
            near += [grant.owner, grant.other or option, *logic.options_in(grant.logic)]
        for other in near:
            if other not in found:
                found[other] = None
                pending.append(other)
    return found


class Solver:
    """One program for several goals. If it is `guarded`, each fact holds only when it is asked to."""

    def __init__(
        self, goals: Sequence[Logic], theory: Theory, effort: int, guarded: bool = False, lean: bool = False
    ) -> None:
        import clingo

        from rulewright.proofs.encoding import Encoder

        self.theory = theory
        self.guards: dict[Fact, int] = {}
        self._is_guarded = guarded
        options = cone(goals, theory)
        arguments = [
            f"--solve-limit={min(effort, 2**31 - 1)}",
            "--warn=none",
            *(["--opt-strategy=usc"] if lean else []),
        ]
        self._control = clingo.Control(arguments)
        with self._control.backend() as backend:
            self._options = {option: backend.add_atom() for option in options}
            self._granted = {option: backend.add_atom() for option in options if option in theory.granted_by}
            encoder = Encoder(backend, self._options, self._granted)
            for option in options:
                self._add_option(option, encoder)
            for rule in theory.rules.facts:
                backend.add_rule([], [*self._guard(rule, encoder), -encoder.any_of([encoder.literal(rule.logic)])])
            self._goals = [encoder.any_of([encoder.literal(goal)]) for goal in goals]
            self._ratings = encoder.ratings
            if lean:
                self._prefer_lean(encoder)

    def _prefer_lean(self, encoder: "Encoder") -> None:
        """The fewest options; then those that every setting has, the lowest ratings, and the options written first."""
        entries = self.theory.view.entries
        written = [
            (entries[option], self._options[option]) for option in self.theory.requires if option in self._options
        ]
        costs = [
            [(atom, 1) for _, atom in written],
            [(atom, 1) for entry, atom in written if entry.levels or is_for_settings(entry)],
            [(atom, 1) for steps in self._ratings.values() for atom in steps.values()],
            [(atom, rank) for rank, (_, atom) in enumerate(written)],
        ]
        for priority, weighted in enumerate(reversed(costs)):
            encoder.backend.add_minimize(priority, weighted)

    def _guard(self, fact: Fact, encoder: "Encoder") -> list[int]:
        if not self._is_guarded or fact.term is None:
            return []
        if fact not in self.guards:
            self.guards[fact] = encoder.backend.add_atom()
            encoder.backend.add_rule([self.guards[fact]], choice=True)
        return [self.guards[fact]]

    def _add_option(self, option: str, encoder: "Encoder") -> None:
        backend, atom = encoder.backend, self._options[option]
        met = []
        for fact in self.theory.requires[option]:
            literal = encoder.literal(fact.logic)
            met += [encoder.any_of([literal, -guard]) for guard in self._guard(fact, encoder)] or [literal]
        backend.add_rule([atom], met, choice=True)
        for other, fact in self.theory.excludes.get(option, {}).items():
            if fact.owner == option and other in self._options:
                backend.add_rule([], [atom, self._options[other], *self._guard(fact, encoder)])
        for grant in self.theory.granted_by.get(option, ()):
            fires = [self._options[grant.owner], encoder.literal(grant.logic)]
            backend.add_rule([self._granted[option]], [*fires, *self._guard(grant, encoder)])
            if self._is_guarded:
                backend.add_rule([self._granted[option]], fires, choice=True)
        if option in self._granted:
            backend.add_rule([atom], [self._granted[option]])

    def find(self, goal: int) -> Answer:
        """A character for the goal with this number, checked by the plain evaluator."""
        found: Character | None = None
        with self._control.solve([self._goals[goal]], yield_=True) as models:
            for model in models:
                holds = model.is_true
                ratings = {
                    id: max(values)
                    for id, steps in self._ratings.items()
                    if (values := [value for value, atom in steps.items() if holds(atom)])
                }
                options = {option: None for option, atom in self._options.items() if holds(atom)}
                found = Character(ratings, options, {option for option, atom in self._granted.items() if holds(atom)})
            if found is None:
                return NoCharacter.IMPOSSIBLE if models.get().unsatisfiable else NoCharacter.UNDECIDED
        if not (verified := legal(found, self.theory)):
            if any(_is_unsure(fact) for facts in self.theory.granted_by.values() for fact in facts):
                return found
            raise AssertionError("the solver and the evaluator disagree about a character")
        return verified

    def rules_out(self, facts: Sequence[Fact]) -> bool:
        """Whether these facts alone are shown to rule the first goal out."""
        return bool(self._control.solve([self._goals[0], *(self.guards[fact] for fact in facts)]).unsatisfiable)


def _is_unsure(grant: Fact) -> bool:
    return isinstance(grant.logic, logic.Unsure)
