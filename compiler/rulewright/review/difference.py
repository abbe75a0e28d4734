"""The whole difference between the packs now and at a base commit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from rulewright.base.english import counted
from rulewright.bundle.bundler import Bundler
from rulewright.compile import Game
from rulewright.emit.book import Book
from rulewright.model.terms import Op
from rulewright.review.base import Base
from rulewright.review.changes import FieldChange, field_changes, kind_changes, matched
from rulewright.review.consequences import Consequence, gains_and_losses, who_can_take
from rulewright.views.selection import ALL, Filter

Record = dict[str, Any]
_LOGIC = ("requires", "excludes", "grants", "holds", "for_each")


@dataclass
class Difference:
    base: str
    notes: list[str] = field(default_factory=list)
    packs: list[Record] = field(default_factory=list)
    kinds: list[Record] = field(default_factory=list)
    added: list[Record] = field(default_factory=list)
    removed: list[Record] = field(default_factory=list)
    renamed: list[Record] = field(default_factory=list)
    changed: list[Record] = field(default_factory=list)
    consequences: list[Record] = field(default_factory=list)


def compare(games: Sequence[Game], base: Base) -> Record:
    """As the JSON that `diff` prints. What several packs share is reported once."""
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
            found.added += ({"id": id, "kind": entry.kind, "name": entry.name} for id, entry in pack.entries.items())
    for id in sorted(base.games.keys() - {game.world.pack.id for game in games}):
        found.notes.append(f"The pack {id} is gone.")
        found.removed += (
            {"id": id, "kind": entry.kind, "name": entry.name}
            for id, entry in base.games[id].world.pack.entries.items()
        )
    return {
        key: list({repr(item): item for item in value}.values()) if isinstance(value, list) else value
        for key, value in asdict(found).items()
    }


def _compare_pack(before: Game, game: Game, found: Difference, is_sound: bool) -> None:
    pack = game.world.pack
    bundlers = Bundler(before.prover, with_odds=()), Bundler(game.prover, with_odds=())
    unsound = (
        {id for id, entry in before.world.entries.items() if entry.is_broken or Op.UNKNOWN in entry.ops}
        if not is_sound
        else set()
    )
    old, new = Book(bundlers[0].bundle(ALL, without=unsound)), Book(bundlers[1].bundle(ALL))
    ids = matched(old, new)
    for key in ("version", "title", "notice", "accent", "stylesheet"):
        if (was := getattr(before.world.pack.about, key)) != (now := getattr(pack.about, key)):
            found.packs.append({"id": pack.id, "field": key, "old": was, "new": now})
    if (was := [needed.id for needed in before.world.pack.sees]) != (now := [needed.id for needed in pack.sees]):
        found.packs.append({"id": pack.id, "field": "needs", "old": ", ".join(was), "new": ", ".join(now)})
    found.kinds += (
        {"kind": kind, "field": key, "old": was, "new": now}
        for kind, key, was, now in kind_changes(old.kinds, new.kinds)
        if is_sound and _is_shared(kind, old, new)
    )
    kept = {*ids.values(), *before.world.entries}
    found.added += (_named(id, new) for id in pack.entries if id not in kept)
    found.removed += (_named(id, old) for id in before.world.pack.entries if id in old.entries and id not in ids)
    found.renamed += (
        {**_named(now, new), "old_id": id, "old_name": old.name(id)}
        for id, now in ids.items()
        if (id != now or old.name(id) != new.name(now)) and not new.entries[now].get("family")
    )
    comparable = {
        id: now for id, now in ids.items() if is_sound or old.entries.keys() >= before.world.entries[id].references
    }
    changes = [change for id, now in comparable.items() for change in field_changes(id, now, old, new, ids)]
    found.changed += (_record(change, None) for change in changes)
    if not is_sound:
        return
    formerly = {now: id for id, now in ids.items()}
    everywhere = list(_consequences(before, game, ALL, ALL, ids, new, changes))
    found.consequences += map(asdict, everywhere)
    for filter in game.settings:
        earlier = Filter(formerly.get(filter.setting or ""))
        there = Book(bundlers[0].bundle(earlier)), Book(bundlers[1].bundle(filter))
        local = [change for change in _patched(*there, ids) if change not in changes]
        found.changed += (
            _record(change, filter.setting) | {"setting_name": new.name(filter.setting or "")} for change in local
        )
        if earlier != ALL:
            consequences = _consequences(before, game, earlier, filter, ids, new, [*changes, *local])
            found.consequences += (
                asdict(one)
                for one in consequences
                if not any(set(one.entries) <= set(other.entries) and len(one.entries) > 1 for other in everywhere)
            )


def _is_shared(kind: str, old: Book, new: Book) -> bool:
    """A kind that only comes or goes with a needed pack is no change of this one."""
    return (kind in old.kinds and kind in new.kinds) or (new.kinds.get(kind) or old.kinds[kind])["pack"] == new.pack


def _named(id: str, book: Book) -> Record:
    return {"id": id, "kind": book.entries[id]["kind"], "name": book.name(id)}


def _record(change: FieldChange, setting: str | None) -> Record:
    return {**asdict(change), "setting": setting, "setting_name": None}


def _patched(old: Book, new: Book, ids: Mapping[str, str]) -> Iterator[FieldChange]:
    for id, now in ids.items():
        if id in old.entries and now in new.entries:
            keys = {
                change["field"]
                for change in (*old.entries[id]["changes"], *new.entries[now]["changes"])
                if change["setting"]
            }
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
    rules = [
        entry for entry in game.world.catalogue.each("rule") if entry.id in touched or entry.id not in ids.values()
    ]
    rules += [entry for entry in before.world.catalogue.each("rule") if entry.id not in ids or ids[entry.id] in touched]
    touched |= dict.fromkeys(ids.get(id, id) for rule in rules for id in sorted(rule.references))
    yield from who_can_take(old, new, ids, touched)
