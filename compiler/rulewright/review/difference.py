"""The whole difference between the packs now and at a base commit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulewright.base.english import counted
from rulewright.bundle.bundler import Bundler
from rulewright.compile import Game
from rulewright.emit.book import Book
from rulewright.model.builtin import RULE
from rulewright.model.bundle.entries import family_of
from rulewright.review.base import Base
from rulewright.review.changes import field_changes, kind_changes, matched
from rulewright.review.consequences import Consequence, gains_and_losses, who_can_take
from rulewright.review.records import Difference, FieldChange, Named, PackChange, Renamed
from rulewright.views.selection import ALL, Filter

_LOGIC = ("requires", "excludes", "grants", "holds", "for_each")


def compare(games: Sequence[Game], base: Base) -> Difference:
    """What several packs share is reported once."""
    found = Difference(base.ref)
    if errors := [fault for fault in base.diagnostics if fault.severity == "error"]:
        found.notes.append(
            f"{base.ref} has {counted(len(errors), 'error')} (the first: "
            f"{errors[0].message}). What could not be read there "
            "is not compared or shows as added, and consequences are not worked out."
        )
    for game in games:
        pack = game.world.pack
        if before := base.games.get(pack.id):
            _compare_pack(before, game, found, is_sound=not errors)
        else:
            found.notes += [] if errors else [f"The pack {pack.id} is not in {base.ref}, so all of it is new."]
            found.added += (Named(id, entry.kind, entry.name) for id, entry in pack.entries.items())
    for id in sorted(base.games.keys() - {game.world.pack.id for game in games}):
        found.notes.append(f"The pack {id} is gone.")
        found.removed += (Named(id, entry.kind, entry.name) for id, entry in base.games[id].world.pack.entries.items())
    for records in vars(found).values():
        if isinstance(records, list):
            records[:] = {repr(record): record for record in records}.values()
    return found


def _compare_pack(before: Game, game: Game, found: Difference, is_sound: bool) -> None:
    pack = game.world.pack
    bundlers = Bundler(before.prover, with_odds=()), Bundler(game.prover, with_odds=())
    unsound = {id for id, entry in before.world.entries.items() if not entry.is_sound} if not is_sound else set()
    old, new = Book(bundlers[0].bundle(ALL, without=unsound)), Book(bundlers[1].bundle(ALL))
    ids = matched(old, new)
    was, now = _about(before), _about(game)
    found.packs += (PackChange(pack.id, key, was[key], now[key]) for key in was if was[key] != now[key])
    if is_sound:
        found.kinds += (change for change in kind_changes(old.kinds, new.kinds) if _is_shared(change.kind, old, new))
    kept = {*ids.values(), *before.world.entries}
    found.added += (_named(id, new) for id in pack.entries if id not in kept)
    found.removed += (_named(id, old) for id in before.world.pack.entries if id in old.entries and id not in ids)
    found.renamed += (
        Renamed(now, new.entry(now).kind, new.name(now), id, old.name(id))
        for id, now in ids.items()
        if (id != now or old.name(id) != new.name(now)) and not family_of(new.entry(now))
    )
    comparable = {
        id: now for id, now in ids.items() if is_sound or old.entries.keys() >= before.world.entries[id].references
    }
    changes = [change for id, now in comparable.items() for change in field_changes(id, now, old, new, ids)]
    found.changed += changes
    if not is_sound:
        return
    formerly = {now: id for id, now in ids.items()}
    everywhere = list(_consequences(before, game, ALL, ALL, ids, new, changes))
    found.consequences += everywhere
    for filter in game.prover.settings:
        earlier = Filter(formerly.get(filter.setting or ""))
        there = Book(bundlers[0].bundle(earlier)), Book(bundlers[1].bundle(filter))
        local = [change for change in _patched(*there, ids) if change not in changes]
        found.changed += (
            replace(change, setting=filter.setting, setting_name=new.name(filter.setting or "")) for change in local
        )
        if earlier != ALL:
            consequences = _consequences(before, game, earlier, filter, ids, new, [*changes, *local])
            found.consequences += (
                one
                for one in consequences
                if not any(set(one.entries) <= set(other.entries) and len(one.entries) > 1 for other in everywhere)
            )


def _is_shared(kind: str, old: Book, new: Book) -> bool:
    """A kind that only comes or goes with a needed pack is no change of this one."""
    return (kind in old.kinds and kind in new.kinds) or (new.kinds.get(kind) or old.kinds[kind]).pack == new.pack


def _about(game: Game) -> dict[str, str]:
    """Returns what a pack's manifest says, by key."""
    pack = game.world.pack
    said = {key: getattr(pack.about, key) for key in ("version", "title", "notice", "accent", "stylesheet")}
    return {**said, "needs": ", ".join(needed.id for needed in pack.sees)}


def _named(id: str, book: Book) -> Named:
    return Named(id, book.entry(id).kind, book.name(id))


def _patched(old: Book, new: Book, ids: Mapping[str, str]) -> Iterator[FieldChange]:
    for id, now in ids.items():
        if id in old.entries and now in new.entries:
            keys = {change.field for change in (*old.entries[id].changes, *new.entries[now].changes) if change.setting}
            yield from field_changes(id, now, old, new, ids, keys) if keys else ()


def _consequences(
    before: Game,
    game: Game,
    earlier: Filter,
    filter: Filter,
    ids: Mapping[str, str],
    book: Book,
    changes: list[FieldChange],
) -> Iterator[Consequence]:
    old, new = before.prover.prove(earlier), game.prover.prove(filter)
    yield from gains_and_losses(old, new, ids, book)
    touched = dict.fromkeys(change.id for change in changes if change.field in _LOGIC)
    # A rule that came, went or changed bears on the options that it names.
    rules = [entry for entry in game.world.catalogue.each(RULE) if entry.id in touched or entry.id not in ids.values()]
    rules += [entry for entry in before.world.catalogue.each(RULE) if entry.id not in ids or ids[entry.id] in touched]
    touched |= dict.fromkeys(ids.get(id, id) for rule in rules for id in sorted(rule.references))
    yield from who_can_take(old, new, ids, touched)
