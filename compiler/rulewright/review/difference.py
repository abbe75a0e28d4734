"""The whole difference between the packs now and at a base commit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted, listed
from rulewright.compile import Compilation
from rulewright.model.entries import Entry
from rulewright.review.base import Base
from rulewright.review.broken_names import may_be_unread
from rulewright.review.changes import ViewPair
from rulewright.review.consequences import consequences
from rulewright.review.declarations import kind_changes, measure_changes, pack_changes
from rulewright.review.records import Difference, FieldChange, Named, Renamed
from rulewright.review.sides import Side, Sides
from rulewright.views.selection import ALL


def compare(now: Compilation, base: Base) -> Difference:
    """What several packs share is reported once."""
    old_errors, new_errors = _errors(base.diagnostics), _errors(now.diagnostics)
    found = Difference(base.ref, notes=list(_notes_on_errors(base.ref, old_errors, new_errors, now)))
    games = {game.world.pack.id: game for game in now.games}
    for id, game in games.items():
        if id in base.games:
            found.take_in(_compare_pack(Sides(Side(base.games[id], old_errors), Side(game, new_errors)), base.ref))
        else:
            found.notes += [] if old_errors else [f"The pack {id} is not in {base.ref}, so all of it is new."]
            found.added += map(_named, game.world.pack.entries.values())
    for id in sorted(base.games.keys() - games.keys()):
        if new_errors:
            found.notes.append(f"The pack {id} is gone, or cannot be read.")
        else:
            found.notes.append(f"The pack {id} is gone.")
            found.removed += map(_named, base.games[id].world.pack.entries.values())
    return found


def _errors(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [found for found in diagnostics if found.severity == "error"]


def _notes_on_errors(ref: str, old: Sequence[Diagnostic], new: Sequence[Diagnostic], now: Compilation) -> Iterator[str]:
    if old:
        yield (
            f"{ref} has {counted(len(old), 'error')} (the first: {old[0].message}). What could not be read there "
            "is not compared or shows as added, and consequences are not worked out."
        )
    if new:
        yield (
            f"This version has {counted(len(new), 'error')} (the first: {new[0].message}). "
            "What cannot be read is not compared, and of the consequences only losses are given."
        )
        names = {id: one.name for game in now.games for id, one in game.world.entries.items() if not one.is_sound}
        if names:
            yield f"Not wholly compared: {listed(names.values(), most=10)}."


def _compare_pack(sides: Sides, ref: str) -> Difference:
    found = Difference(ref)
    found.packs += pack_changes(sides)
    found.kinds += [*measure_changes(sides), *kind_changes(sides)]
    found.added += map(_named, _unmatched(sides.new, sides.former_ids, sides))
    for entry in _unmatched(sides.old, sides.ids, sides):
        if not may_be_unread(entry, sides.new.game.names):
            found.removed.append(_named(entry))
    found.renamed += dict.fromkeys(_renames(sides))
    found.changed += ViewPair(sides, ALL).changes()
    if sides.old.errors:
        return found
    everywhere = list(found.changed)
    known = set(map(repr, everywhere))
    settings = [ViewPair(sides, filter) for filter in sides.new.game.prover.settings]
    for pair in settings:
        found.changed += _in_setting(pair, (change for change in pair.patched() if repr(change) not in known))
    found.consequences += consequences(sides, found.changed)
    if found.is_empty and not sides.new.errors:
        # Next to any other change, these would mostly be its echoes.
        for pair in settings:
            found.changed += _in_setting(pair, (*pair.changes(), *pair.presence()))
    return found


def _in_setting(pair: ViewPair, changes: Iterable[FieldChange]) -> list[FieldChange]:
    setting = pair.sides.new.entries[pair.filter.setting or ""]
    return [replace(change, setting=setting.id, setting_name=setting.name) for change in changes]


def _unmatched(side: Side, matched: Mapping[str, str], sides: Sides) -> list[Entry]:
    packs = sides.packs
    return [entry for id, entry in side.entries.items() if id not in matched and entry.pack in packs]


def _named(entry: Entry) -> Named:
    return Named(entry.id, entry.kind, entry.name)


def _renames(sides: Sides) -> Iterator[Renamed]:
    """A member's name only follows that of its family or its subject, so those are given instead."""
    for id, now in sides.renamed.items():
        before, after = sides.old.entries[id], sides.new.entries[now]
        was, of = before.membership, after.membership
        if was and of and (was.family, was.family_name) != (of.family, of.family_name):
            yield Renamed(of.family, after.kind, of.family_name, was.family, was.family_name)
        elif not (was and of and was.subject in sides.renamed):
            yield Renamed(now, after.kind, after.name, id, before.name)
