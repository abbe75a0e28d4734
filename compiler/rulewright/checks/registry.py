"""What a check is: a function from proofs to diagnostics, which says what it needs and which codes it gives."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo, OfOneRun
from rulewright.model.packs import Pack
from rulewright.proofs.proof import Proof
from rulewright.proofs.prover import Prover
from rulewright.views.selection import ALL
from rulewright.views.view import View

# What working out any expression can give.
EVALUATION_CODES = (
    "default-cycle",
    "division-by-zero",
    "missing-row",
    "no-character",
    "out-of-range",
    "too-large",
    "wrong-arguments",
)


class Needs(IntEnum):
    """Which views must be proved first. Each takes in those before it."""

    ALL = 0
    SETTINGS = 1
    LEVELS = 2


@frozen()
class Evidence(OfOneRun):
    """A check is given no more than it needs."""

    prover: Prover
    everything: Proof
    settings: tuple[Proof, ...]
    levels: tuple[Proof, ...]

    @property
    def proofs(self) -> list[Proof]:
        return [self.everything, *self.settings, *self.levels]

    @property
    def whole(self) -> View:
        return self.everything.survivors

    @property
    def patched_views(self) -> list[View]:
        return [proof.first.view for proof in self.settings if proof.first.view.is_patched]

    @property
    def nowhere(self) -> Collection[str]:
        return self.prover.obtainable_nowhere

    @property
    def pack(self) -> Pack:
        return self.prover.world.pack

    @property
    def memo(self) -> Memo:
        return self.prover.workspace.memo


def gather(prover: Prover, needs: Needs, before_each: Callable[[], None]) -> Evidence:
    settings = prover.settings if needs >= Needs.SETTINGS else []
    levels = prover.levels if needs >= Needs.LEVELS else []
    proofs = {}
    for filter in (ALL, *settings, *levels):
        before_each()
        proofs[filter] = prover.prove(filter)
    return Evidence(prover, proofs[ALL], tuple(proofs[one] for one in settings), tuple(proofs[one] for one in levels))


Run = Callable[[Evidence], Iterable[Diagnostic]]


@frozen(eq=False)
class Check:
    run: Run
    needs: Needs
    codes: Sequence[str]


def run_check(check: Check, evidence: Evidence) -> list[Diagnostic]:
    return list(check.run(evidence))


def check(needs: Needs, codes: Sequence[str]) -> Callable[[Run], Check]:
    return lambda run: Check(run, needs, codes)
