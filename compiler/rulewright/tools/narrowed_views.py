"""What is amiss in a view that a reader asks for, but that is no mistake of the content's."""

from rulewright.checks.registry import Evidence, run_check
from rulewright.checks.uncombinable import uncombinable
from rulewright.game import Game
from rulewright.views.selection import ALL, Filter


def remarks_on(game: Game, filter: Filter) -> list[str]:
    """A game need not be playable at every Tech Level, and a setting is checked only at its own."""
    if not filter.levels:
        return []
    prover = game.prover
    proof = prover.prove(filter)
    if proof.is_deadlocked:
        return [f"no character is legal{proof.survivors.where}, so that view has no options"]
    evidence = Evidence(prover, prover.prove(ALL), settings=(), levels=(proof,))
    return [found.message for found in run_check(uncombinable, evidence)]
