"""What differs outside the entries: in the kinds, and in what pack.yaml says."""

from collections.abc import Iterator, Mapping

from rulewright.base.english import ranges
from rulewright.load.manifest import read_manifest
from rulewright.model.builtin import CHAPTER
from rulewright.model.bundle.as_json import json_text, sections
from rulewright.model.bundle.kinds import BundledKind
from rulewright.model.bundle.links import NO_LINKS
from rulewright.model.bundle.quantities import exact_value
from rulewright.model.measures import Measure
from rulewright.model.packs import Pack
from rulewright.model.types import Form
from rulewright.review.meaning import Reading
from rulewright.review.records import KindChange, KindRole, PackChange
from rulewright.review.sides import Side, Sides

_COMPARED_APART = ("packs", "view", "about", "kinds", "entries", "left_out")  # of a bundle's sections
_NOT_DETAILS = ("role", "rating", "fields", "schema")  # of a kind; its schema only follows its fields


def kind_changes(sides: Sides) -> Iterator[KindChange]:
    old, new = sides.old.whole.kinds, sides.new.whole.kinds
    for name, kind in {**new, **old}.items():
        before, after = old.get(name), new.get(name)
        if _is_in_doubt(name, sides.old) or _is_in_doubt(name, sides.new):
            continue
        if before and after:
            yield from _within_kind(name, before, after, sides)
        elif kind.pack in sides.packs:
            yield KindChange(name, None, _role(before) if before else None, _role(after) if after else None)


def measure_changes(sides: Sides) -> Iterator[KindChange]:
    """A measure is listed among the kinds, with its units as fields."""
    old, new = sides.old.game.world.pack, sides.new.game.world.pack
    for name, measure in {**new.measures, **old.measures}.items():
        before, after = old.measures.get(name), new.measures.get(name)
        if any(one.is_broken if one else not pack.is_whole for one, pack in ((before, old), (after, new))):
            continue
        if before and after:
            was, now = _worths(before), _worths(after)
            for unit in {**now, **was}:
                if was.get(unit) != now.get(unit):
                    yield KindChange(name, unit, was.get(unit), now.get(unit))
            if was == now and list(was) != list(now):
                yield KindChange(name, None, {"order": list(was)}, {"order": list(now)})
        elif measure.pack in sides.packs:
            role = KindRole("measure", None)
            yield KindChange(name, None, role if before else None, role if after else None)


def _worths(measure: Measure) -> dict[str, Mapping[str, object]]:
    return {unit.name: {"worth": exact_value(unit.worth)} for unit in measure.units}


def _is_in_doubt(name: str, side: Side) -> bool:
    pack = side.game.world.pack
    kind = pack.kinds.get(name)
    if kind is None:
        return not pack.is_whole
    return kind.is_broken or any(field.type is Form.UNKNOWN for field in kind.fields.values())


def _role(kind: BundledKind) -> KindRole:
    return KindRole(kind.role, kind.rating)


def _within_kind(name: str, before: BundledKind, after: BundledKind, sides: Sides) -> Iterator[KindChange]:
    if _role(before) != _role(after):
        yield KindChange(name, None, _role(before), _role(after))
    old, new = (Reading(ids, NO_LINKS, True, sides.has_other_measures) for ids in (sides.renamed, {}))
    for key in {**after.fields, **before.fields}:
        was, now = before.fields.get(key), after.fields.get(key)
        if old.meaning(key, was) != new.meaning(key, now):
            yield KindChange(name, key, was, now)
    old_details, new_details = _details(before, after), _details(after, before)
    for key, detail in new_details.items():
        if old.meaning(key, old_details[key]) != new.meaning(key, detail):
            yield KindChange(name, None, {key: old_details[key]}, {key: detail})


def _details(kind: BundledKind, other: BundledKind) -> dict[str, object]:
    """Returns all else that a bundle says of it, and the order in which readers are shown the fields that both have."""
    details = {key: value for key, value in vars(kind).items() if key not in _NOT_DETAILS}
    return {**details, "order": [key for key in kind.fields if key in other.fields]}


def pack_changes(sides: Sides) -> Iterator[PackChange]:
    """Yields those of the needed packs too, since a bundle holds them."""
    old, new = sides.old.game.world, sides.new.game.world
    earlier = {pack.id: pack for pack in old.packs}
    for pack in new.packs:
        if before := earlier.get(pack.id):
            yield from _differing(pack.id, _manifest(before), _manifest(pack))
            yield from _reordered_chapters(before, pack, sides)
    yield from _default_settings(sides)
    yield from _differing(new.pack.id, _other_sections(sides.old), _other_sections(sides.new))


def _differing(pack: str, old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[PackChange]:
    for key in {**old, **new}:
        if old.get(key, "") != new.get(key, ""):
            yield PackChange(pack, key, old.get(key, ""), new.get(key, ""))


def _manifest(pack: Pack) -> dict[str, str]:
    """Returns what it says, by key, less the paths that only move things."""
    manifest = read_manifest(pack.span.source).value
    needs = manifest.needs if manifest else ()
    bounds = [f"{need.name} {sign} {version}" for need in needs for sign, version in need.constraints]
    return {
        "version": pack.about.version,
        **{key: str(value) for key, value in vars(pack.about).items()},
        "needs": ", ".join(needed.id for needed in pack.sees) + (f" ({', '.join(bounds)})" if bounds else ""),
        "gives way": ", ".join(sorted(path.text for path in manifest.gives_way)) if manifest else "",
        "tl": ranges(pack.levels),
        "lint": ", ".join(f"{code}: {level}" for code, level in sorted(pack.lint.items())),
    }


def _reordered_chapters(before: Pack, after: Pack, sides: Sides) -> Iterator[PackChange]:
    """Unlike that of other entries, their order is the order of reading."""
    was = [sides.ids[id] for id, entry in before.entries.items() if entry.kind == CHAPTER and id in sides.ids]
    now = [id for id in after.entries if id in was]
    if was != now:
        old_text, new_text = (", ".join(after.entries[id].name for id in ids) for ids in (was, now))
        yield PackChange(after.id, "chapters", old_text, new_text)


def _default_settings(sides: Sides) -> Iterator[PackChange]:
    old, new = sides.old.game, sides.new.game
    if [sides.ids.get(id) for id in old.default_settings] != new.default_settings:
        was, now = (", ".join(game.names.symbol(id).name for id in game.default_settings) for game in (old, new))
        yield PackChange(new.world.pack.id, "settings", was, now)


def _other_sections(side: Side) -> dict[str, str]:
    return {key: json_text(part) for key, part in sections(side.whole.bundle).items() if key not in _COMPARED_APART}
