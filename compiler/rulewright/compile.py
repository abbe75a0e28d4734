"""The pipeline, from paths to checked worlds."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.memo import Memo
from rulewright.base.source import Source
from rulewright.formulas.evaluate import Evaluator
from rulewright.graph.content_checks import content_checks, incomplete_checks
from rulewright.graph.examples import example_faults, trial_faults
from rulewright.graph.one_sided import one_sided
from rulewright.graph.supersedes import supersedes_cycles
from rulewright.graph.table_checks import table_faults
from rulewright.load.packs import LoadedPack, load_packs
from rulewright.model.entries import Entry
from rulewright.proofs.characters import check_character
from rulewright.proofs.dead_letters import dead_letters
from rulewright.proofs.placement import lost_to_patches, misplaced_at_levels, misplaced_in_setting
from rulewright.proofs.prover import Known, Proof, Prover
from rulewright.proofs.search import Witnesses
from rulewright.proofs.support import uncombinable
from rulewright.proofs.unobtainable import is_unsound, no_legal_character, undecided, unobtainable
from rulewright.resolve.memory import Memory
from rulewright.resolve.pack import Resolved, resolve_pack
from rulewright.resolve.scope import Scope
from rulewright.views.reach import keeps_to_itself
from rulewright.views.reporting import finalise
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View
from rulewright.views.world import World, assemble

Progress = Callable[[str], None]


def _silent(step: str) -> None:
    """Nobody is watching."""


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


@dataclass(frozen=True)
class Reading:
    """Packs that are read and resolved, but not yet checked."""

    games: list[Game]
    report: list[Diagnostic]
    sources: set[Source]

    def compilation(self, checked: Iterable[Diagnostic] = ()) -> Compilation:
        return Compilation(self.games, finalise([*self.report, *checked], [game.world for game in self.games]))


@dataclass(frozen=True)
class Earlier:
    """What one run leaves for the next, in an editor. None of it is trusted until it is shown to hold still."""

    readings: defaultdict[str, Memory] = field(default_factory=lambda: defaultdict(Memory))  # by pack
    witnesses: Witnesses = field(default_factory=dict)
    memo: Memo = field(default_factory=Memo)


def compile_packs(
    paths: Iterable[str | Path],
    effort: int = limits.SOLVER_CONFLICTS,
    unsaved: Mapping[Path, str] | None = None,
    progress: Progress = _silent,
    checked: bool = True,
) -> Compilation:
    """Every stage runs whatever the one before it found, so that one run reports every mistake."""
    reading = read_packs(paths, effort, unsaved, progress)
    return check_packs(reading, progress) if checked else reading.compilation()


def read_packs(
    paths: Iterable[str | Path],
    effort: int = limits.SOLVER_CONFLICTS,
    unsaved: Mapping[Path, str] | None = None,
    progress: Progress = _silent,
    earlier: Earlier | None = None,
) -> Reading:
    resolved: dict[LoadedPack, Resolved] = {}
    progress("reading")
    packs, faults = load_packs(paths, unsaved or {}, earlier.memo if earlier else Memo())
    report = list(faults)
    for loaded in packs:
        progress(f"resolving {loaded.manifest.id}")
        memory = earlier.readings[loaded.manifest.id] if earlier else None
        resolved[loaded] = resolve_pack(loaded, [resolved[needed] for needed in loaded.needs], report, memory)
    games = []
    known = Known(earlier.witnesses if earlier else {})
    completed: dict[tuple[Entry, int], Entry] = {}
    for done in (done for loaded, done in resolved.items() if loaded.is_asked_for):
        world = assemble(done.pack, report, completed)
        games.append(Game(world, done.scope, Prover(world, effort, report, known)))
    return Reading(games, report, {source for pack in packs for source in pack.sources})


def check_packs(reading: Reading, progress: Progress = _silent, focus: Collection[Source] | None = None) -> Compilation:
    """A `focus` asks for a quick part of the answer: what `all` shows, and the claims made in those files."""
    asked_for = {game.world.pack.id for game in reading.games}
    found: list[Diagnostic] = []
    for game in reading.games:
        prover, pack = game.prover, game.world.pack
        own = [entry for entry in game.world.entries.values() if focus is None or entry.span.source in focus]
        settings, levels = (game.settings, game.levels) if focus is None else _views_named_by(own, game)
        if keeps_to_itself(pack, asked_for):
            settings, levels = [filter for filter in settings if filter.setting in pack.entries], []
        proofs = []
        for filter in (ALL, *settings, *levels):
            progress(f"checking {pack.id}")
            proofs.append(prover.prove_promises(filter) if filter.levels else prover.prove(filter))
        everything, in_settings, at_levels = proofs[0], proofs[1 : 1 + len(settings)], proofs[1 + len(settings) :]
        nowhere = prover.obtainable_nowhere(game.settings)
        found += _check_the_whole(everything, in_settings, nowhere)
        if own:
            found += _check_claims(own, everything, in_settings, at_levels, nowhere, prover)
        if focus is None:
            found += _check_across_views(everything, in_settings, at_levels, nowhere, prover)
    return reading.compilation(found)


def _views_named_by(entries: list[Entry], game: Game) -> tuple[list[Filter], list[Filter]]:
    named = {id for entry in entries for id in (entry.id, *entry.values("settings"))}
    states_levels = any(entry.levels and entry.kind != "setting" for entry in entries)
    return [filter for filter in game.settings if filter.setting in named], game.levels if states_levels else []


def _check_the_whole(everything: Proof, settings: list[Proof], nowhere: Collection[str]) -> Iterator[Diagnostic]:
    whole = everything.theory.view
    if whole.world.pack.is_whole:
        yield from no_legal_character(everything, settings, nowhere)
    yield from unobtainable(everything, nowhere)
    yield from supersedes_cycles(whole)
    yield from one_sided(whole, whole.world.pack)
    yield from incomplete_checks(whole)


def _check_claims(
    entries: list[Entry],
    everything: Proof,
    settings: list[Proof],
    levels: list[Proof],
    nowhere: Collection[str],
    prover: Prover,
) -> Iterator[Diagnostic]:
    """That an entry is there where it is placed, that an example comes out as stated, that a character is legal."""
    whole = everything.theory.view
    if everything.deadlock is None:
        for proof in settings:
            yield from misplaced_in_setting(proof, nowhere)
            yield from lost_to_patches(proof, everything)
        yield from misplaced_at_levels(levels, nowhere)
    yield from _arithmetic(entries, whole)
    for character in (entry for entry in entries if entry.kind == "character" and entry.id in whole.world.pack.entries):
        proof = prover.prove(Filter(character.value("setting")))
        if proof.deadlock is None and not is_unsound(proof.theory.view):
            yield from check_character(character, proof.theory, prover.report)


def _check_across_views(
    everything: Proof, settings: list[Proof], levels: list[Proof], nowhere: Collection[str], prover: Prover
) -> Iterator[Diagnostic]:
    whole = everything.theory.view
    pack = whole.world.pack
    yield from undecided([everything, *settings, *levels])
    if everything.deadlock is None:
        own = [id for id, entry in whole.entries.items() if id in pack.entries or entry.changes]
        yield from dead_letters([everything, *settings], own, nowhere)
    yield from uncombinable([everything, *settings, *levels], prover)
    for view in (proof.theory.view for proof in settings if proof.theory.view.everything is not whole.everything):
        yield from supersedes_cycles(view)
        yield from _arithmetic(view.entries.values(), view)
    if pack.is_whole:
        yield from _content_checks([everything, *settings], prover.report)


def _arithmetic(entries: Collection[Entry], view: View) -> Iterator[Diagnostic]:
    """The pack's own tables, formulas, rolls and examples; in a setting, only the tables that it patches."""
    evaluator = Evaluator(view.catalogue)
    is_whole = view.filter == ALL
    checks = {"table": table_faults, "formula": trial_faults, "roll": trial_faults, "example": example_faults}
    for kind, faults in checks.items():
        for entry in (entry for entry in entries if entry.kind == kind):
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
