"""What `check --against` fails on: new diagnostics, and changes that would break the packs that need this one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import ranges
from rulewright.base.frozen import frozen
from rulewright.base.names import fold
from rulewright.compile import Compilation
from rulewright.game import Game
from rulewright.load.locate import start_of
from rulewright.load.manifest import version_numbers
from rulewright.model.entries import Entry
from rulewright.model.packs import Pack
from rulewright.review.base import Base
from rulewright.review.broken_kinds import broken_kinds, broken_measures
from rulewright.review.broken_mechanics import broken_mechanics
from rulewright.review.broken_names import broken_names, successors
from rulewright.review.broken_options import broken_options


@frozen()
class Verdict:
    counting: list[Diagnostic]
    known: list[Diagnostic]  # the warnings that the base had already


def against(now: Compilation, base: Base) -> Verdict:
    verdict = _sorted_by_age(now, base)
    return Verdict([*verdict.counting, *_breaks(now, base)], verdict.known)


def _sorted_by_age(now: Compilation, base: Base) -> Verdict:
    """Each warning of the base excuses one warning now."""
    excuses = Counter((old.code, old.entry or old.message) for old in base.diagnostics if old.severity == "warning")
    entries = {id: entry for game in now.games for id, entry in game.world.entries.items()}
    counting, known = [], []
    for found in now.diagnostics:
        matching = [key for key in _identities(found, entries) if excuses[key]]
        if found.severity == "warning" and matching:
            excuses[matching[0]] -= 1
            known.append(replace(found, notes=(*found.notes, f"{base.ref} has this warning too")))
        else:
            counting.append(found)
    return Verdict(counting, known)


def _identities(found: Diagnostic, entries: Mapping[str, Entry]) -> Iterator[tuple[str, str]]:
    """Yields what it may have been known by in the base, before or after a rename."""
    yield found.code, found.entry or found.message
    if entry := entries.get(found.entry or ""):
        for slug in entry.words("was"):
            yield found.code, f"{entry.pack}.{entry.kind}.{fold(slug)}"


def _breaks(now: Compilation, base: Base) -> Iterator[Diagnostic]:
    games = {game.world.pack.id: game for game in now.games}
    for id, before in base.games.items():
        if id in games:
            yield from _unpermitted(before, games[id], base.ref)
        elif not now.has_errors:  # or it may only be unreadable
            place = start_of(base.repository / before.world.pack.span.source.path.relative_to(base.copy))
            help = "other packs may need it: keep it under that id"
            yield Diagnostic("removed-id", f"the pack {id} is gone", place, help)


def _unpermitted(before: Game, after: Game, ref: str) -> Iterator[Diagnostic]:
    old, new = before.world.pack, after.world.pack
    permitting = version_numbers(old.about.version)[0] + 1
    if version_numbers(new.about.version)[0] >= permitting:
        return
    ids = successors(before, after)
    for found in (
        *_broken_manifest(old, new),
        *broken_kinds(old, new),
        *broken_measures(old, new),
        *broken_options(before.world, after.world, ids),
        *broken_names(before, after, ids, ref),
        *broken_mechanics(before.world, after.world, ids),
    ):
        yield replace(found, help=f"{found.help}, or raise the version to {permitting}.0.0")


def _broken_manifest(old: Pack, new: Pack) -> Iterator[Diagnostic]:
    if lost := set(old.levels) - set(new.levels):
        message = f"{new.id} no longer has TL {ranges(lost)}, which other packs may use"
        yield Diagnostic("changed-field", message, new.span, f"write tl: {old.levels[0]}..{old.levels[-1]}")
    if version_numbers(new.about.version) < version_numbers(old.about.version):
        message = f"the version of {new.id} went down from {old.about.version}, which other packs may ask for"
        yield Diagnostic("changed-field", message, new.span, "change it back")
    still_needed = {needed.id for needed in new.sees}
    for needed in old.sees:
        if needed.id not in still_needed:
            message = f"{new.id} no longer needs {needed.id}, which other packs may reach through it"
            yield Diagnostic("removed-id", message, new.span, "keep it under needs")
