"""The pipeline, from paths to checked worlds. Each stage runs whatever the one before it found."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from propcache.api import cached_property

from rulewright.base import cache, limits
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.checks.registry import Needs, gather, run_check
from rulewright.foundation import resolve_foundation
from rulewright.game import Game, disagreements, make_game
from rulewright.load.packs import load_packs
from rulewright.proofs.prover import Workspace
from rulewright.resolve.pack import resolve_pack
from rulewright.views.reporting import finalise

Paths = Iterable[str | Path]
Progress = Callable[[str], None]


def unwatched(step: str) -> None:
    """Shows no progress."""


@frozen()
class Compilation:
    games: Sequence[Game]
    findings: Sequence[Diagnostic]  # as the stages gave them
    views_proved: int = 0

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return finalise(self.findings, [game.world for game in self.games])

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def compile_packs(
    paths: Paths,
    effort: int = limits.SOLVER_CONFLICTS,
    unsaved: Mapping[Path, str] | None = None,
    progress: Progress = unwatched,
    checked: bool = True,
    will_try_edits: bool = False,
    workspace: Workspace | None = None,
) -> Compilation:
    workspace = workspace or Workspace(effort, Memo(is_for_one_run=not will_try_edits))
    read = read_packs(paths, workspace, unsaved or {}, progress)
    workspace.witnesses.recall(cache.key_for("witnesses", [game.world.pack.root for game in read.games], effort))
    compilation = check_packs(read, Needs.LEVELS, progress) if checked else read
    workspace.witnesses.keep()
    return compilation


def read_packs(paths: Paths, workspace: Workspace, unsaved: Mapping[Path, str], progress: Progress) -> Compilation:
    """Returns the packs loaded, resolved and assembled, with nothing proved yet."""
    progress("reading")
    packs, findings = load_packs(paths, unsaved, workspace.memo)
    resolved = resolve_foundation(packs, workspace.memo)
    games = []
    for loaded in packs:
        progress(f"resolving {loaded.manifest.id}")
        if loaded not in resolved:
            needs = [resolved[needed].value for needed in loaded.needs]
            resolved[loaded] = resolve_pack(loaded, needs, workspace.memo.between_runs)
        done, faults = resolved[loaded]
        findings = [*findings, *faults]
        if loaded.is_asked_for:
            game, faults = make_game(done, workspace)
            games.append(game)
            findings += faults
    return Compilation(games, findings)


def check_packs(read: Compilation, most: Needs, progress: Progress) -> Compilation:
    """Runs every check that needs no more views than `most`."""
    from rulewright.checks.every import CHECKS  # late, since the commands that only look run none

    findings = list(read.findings)
    views_proved = 0
    for game in read.games:
        report_progress = partial(progress, f"checking {game.world.pack.id}")
        evidence = {needs: gather(game.prover, needs, report_progress) for needs in Needs if needs <= most}
        findings += [fault for proof in evidence[most].proofs for fault in proof.diagnostics]
        for check in CHECKS:
            if check.needs <= most:
                findings += game.prover.workspace.memo.call(run_check, check, evidence[check.needs])
        views_proved += sum(not proof.last.verdicts.undecided for proof in evidence[most].proofs)
    findings += list(disagreements(read.games, findings))
    return replace(read, findings=findings, views_proved=views_proved)
