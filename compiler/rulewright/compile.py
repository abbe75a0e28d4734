"""The pipeline, from paths to checked worlds."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic
from rulewright.formulas.evaluate import Evaluator
from rulewright.graph.content_checks import content_checks, incomplete_checks
from rulewright.graph.examples import example_faults, trial_faults
from rulewright.graph.one_sided import one_sided
from rulewright.graph.supersedes import supersedes_cycles
from rulewright.graph.table_checks import table_faults
from rulewright.load.packs import LoadedPack, load_packs
from rulewright.proofs.characters import check_character
from rulewright.proofs.dead_letters import dead_letters
from rulewright.proofs.placement import misplaced_at_levels, misplaced_in_setting
from rulewright.proofs.prover import Proof, Prover
from rulewright.proofs.support import uncombinable
from rulewright.proofs.unobtainable import is_unsound, no_legal_character, obtainable_nowhere, undecided, unobtainable
from rulewright.resolve.pack import Resolved, resolve_pack
from rulewright.resolve.scope import Scope
from rulewright.views.reporting import finalise
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View
from rulewright.views.world import World, assemble

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Game:
    """A pack that was asked for, with the packs it needs."""

    world: World
    scope: Scope
    prover: Prover

    @property
    def settings(self) -> list[Filter]:
        return [Filter(setting) for setting in self.world.catalogue.of_kind("setting")]

    @property
    def levels(self) -> list[Filter]:
        return [Filter(levels=(level,)) for level in self.world.pack.levels] if self.world.has_levels else []


@dataclass(frozen=True)
class Compilation:
    games: list[Game]
    diagnostics: list[Diagnostic]

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def compile_packs(
    paths: Iterable[str | Path],
    effort: int = limits.SOLVER_CONFLICTS,
    unsaved: Mapping[Path, str] | None = None,
    progress: Progress = lambda _: None,
    checked: bool = True,
) -> Compilation:
    """Every stage runs whatever the one before it found, so that one run reports every mistake."""
    report: list[Diagnostic] = []
    resolved: dict[LoadedPack, Resolved] = {}
    progress("reading")
    for loaded in load_packs(paths, report, unsaved or {}):
        progress(f"resolving {loaded.manifest.id}")
        resolved[loaded] = resolve_pack(loaded, [resolved[needed] for needed in loaded.needs], report)
    games = []
    for done in (done for loaded, done in resolved.items() if loaded.is_asked_for):
        world = assemble(done.pack, report)
        games.append(game := Game(world, done.scope, Prover(world, effort, report)))
        if checked:
            report += list(_check(game, report, progress))
    return Compilation(games, finalise(report, [game.world for game in games]))


def _check(game: Game, report: list[Diagnostic], progress: Progress) -> Iterator[Diagnostic]:
    def prove(filter: Filter) -> Proof:
        progress(f"checking {game.world.pack.id}")
        return game.prover.prove(filter)

    everything, settings, levels = prove(ALL), list(map(prove, game.settings)), list(map(prove, game.levels))
    pack, whole = game.world.pack, everything.theory.view
    nowhere = obtainable_nowhere(everything, settings)

    yield from no_legal_character(everything, settings, nowhere)
    yield from unobtainable(everything, nowhere)
    yield from undecided([everything, *settings, *levels])
    if everything.deadlock is None:
        for proof in settings:
            yield from misplaced_in_setting(proof, nowhere)
        yield from misplaced_at_levels(levels, nowhere)
        yield from dead_letters(
            [everything, *settings],
            [id for id, entry in whole.entries.items() if id in pack.entries or entry.changes],
            nowhere,
        )
    unusable: set[str] = set()
    for proof in (everything, *settings, *levels):
        yield from uncombinable(proof, unusable)
    for view in (whole, *(proof.theory.view for proof in settings)):
        if view is whole or view.everything is not whole.everything:
            yield from supersedes_cycles(view)
            yield from _arithmetic(view)
    yield from one_sided(whole, pack)
    yield from incomplete_checks(whole)
    yield from _content_checks([everything, *settings], report)
    for character in whole.catalogue.each("character"):
        proof = game.prover.prove(Filter(character.value("setting")))
        if character.id in pack.entries and proof.deadlock is None and not is_unsound(proof.theory.view):
            yield from check_character(character, proof.theory, report)


def _arithmetic(view: View) -> Iterator[Diagnostic]:
    """The pack's own tables, formulas, rolls and examples; in a setting, only the tables that it patches."""
    evaluator = Evaluator(view.catalogue)
    is_whole = view.filter == ALL
    checks = {"table": table_faults, "formula": trial_faults, "roll": trial_faults, "example": example_faults}
    for kind, faults in checks.items():
        for entry in view.catalogue.each(kind):
            if entry.changes or (is_whole and entry.pack == view.world.pack.id):
                yield from faults(entry, evaluator)


def _content_checks(proofs: list[Proof], report: list[Diagnostic]) -> Iterator[Diagnostic]:
    """A setting that only inherits a failure from the one it extends is not told again."""
    failures = {
        proof.theory.view.filter.setting: list(content_checks(proof.survivors, report))
        for proof in proofs
        if proof.theory.view.catalogue.of_kind("check") and proof.deadlock is None and not is_unsound(proof.theory.view)
    }
    world = proofs[0].theory.view.world
    for setting, found in failures.items():
        parents = world.lineage(setting)[1:]
        inherited = {(other.check, other.related) for parent in parents for other in failures.get(parent, ())}
        yield from (failure for failure in found if (failure.check, failure.related) not in inherited)
