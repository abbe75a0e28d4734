"""Changes that would break the packs and characters that depend on this one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import article
from rulewright.base.names import fold, spaced
from rulewright.base.source import Source, Span
from rulewright.compile import Compilation, Game
from rulewright.load.manifest import version_numbers
from rulewright.model.builtin import traits_of
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Kind
from rulewright.model.packs import Pack
from rulewright.model.types import ANY_ENTRY, ChoiceType, Form, ListType, MapType, NumberType, ReferenceType, Type
from rulewright.review.base import Base


def against(now: Compilation, base: Base) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """The diagnostics that count, breaks included; and the warnings that the base had already."""
    old = Counter(
        (found.code, found.entry or found.message) for found in base.diagnostics if found.severity == "warning"
    )
    entries = {id: entry for game in now.games for id, entry in game.world.entries.items()}
    known = []
    for found in (found for found in now.diagnostics if found.severity == "warning"):
        entry = entries.get(found.entry or "")
        former = (f"{entry.pack}.{entry.kind}.{fold(slug)}" for slug in entry.words("was") if slug) if entry else ()
        keys = [(found.code, id) for id in (found.entry or found.message, *former)]
        if key := next((key for key in keys if old[key]), None):
            old[key] -= 1
            known.append(found)
    fresh = [found for found in now.diagnostics if found not in known]
    games = {game.world.pack.id: game for game in now.games}
    for id, before in base.games.items():
        pack = before.world.pack
        if id not in games:
            if not now.has_errors:
                place = Span(Source(base.repository / pack.root.relative_to(base.copy) / "pack.yaml", ""), 0, 0)
                fresh.append(
                    Diagnostic(
                        "removed-id", f"the pack {id} is gone", place, "other packs may need it: keep it under that id"
                    )
                )
        elif version_numbers(games[id].world.pack.about.version)[0] <= version_numbers(pack.about.version)[0]:
            permit = f"or raise the version to {version_numbers(pack.about.version)[0] + 1}.0.0"
            breaks = (*_kinds(pack, games[id].world.pack), *_entries(pack, games[id], base.ref))
            fresh += (replace(found, help=f"{found.help}, {permit}") for found in breaks)
    return fresh, [replace(found, notes=(*found.notes, f"{base.ref} has this warning too")) for found in known]


def _entries(before: Pack, game: Game, ref: str) -> Iterator[Diagnostic]:
    names, pack = game.names, game.world.pack
    index = names.indexes[pack.id]
    for id, entry in {**before.entries, **before.families}.items():
        if not traits_of(entry.kind).is_built_on or entry.kind not in pack.kinds or entry.membership or entry.is_broken:
            continue
        for key in dict.fromkeys(
            [id.rpartition(".")[2], fold(entry.name), *(fold(word) for word in entry.words("was") if word)]
        ):
            answers = [
                symbol
                for symbol in (*index.by_name.get(key, ()), *index.by_former_id.get(key, ()))
                if symbol.kind == entry.kind
            ]
            is_id = key == id.rpartition(".")[2]
            if is_id:
                answers = [
                    symbol for symbol in answers if symbol.slug == key or symbol in index.by_former_id.get(key, ())
                ]
            if not answers and not {key, ""} & index.unreadable:
                what = f"{entry.name} ({id})" if is_id else f"the name {key}, of {id},"
                yield Diagnostic(
                    "removed-id",
                    f"{what} is in {ref} but is gone now",
                    pack.span,
                    f"if it was renamed, give the new entry was: {key}; otherwise keep it",
                    entry=id,
                )
                break
            if is_id and answers and (after := pack.entries.get(answers[0].id)):
                yield from _signature(entry, after)


def _signature(before: Entry, after: Entry) -> Iterator[Diagnostic]:
    old, new = before.signature, after.signature
    if old and new:
        is_kept = len(new.inputs) >= len(old.inputs) and all(
            one.key == other.key and _accepts(other.type, one.type)
            for one, other in zip(old.inputs, new.inputs, strict=False)
        )
        if (
            not is_kept
            or any(input.default is None for input in new.inputs[len(old.inputs) :])
            or type(old.gives) is not type(new.gives)
        ):
            yield Diagnostic(
                "changed-field",
                f"{after.name} no longer takes or gives what it did",
                after.span,
                "add new inputs last, each with a default",
                entry=after.id,
            )


def _kinds(before: Pack, after: Pack) -> Iterator[Diagnostic]:
    for name, old in before.kinds.items():
        own = {key: field for key, field in old.fields.items() if field.span.source.path.is_relative_to(before.root)}
        new = after.kinds.get(name)
        if (old.pack != before.id and not own) or old.is_broken or (new and new.is_broken):
            continue
        if new is None:
            yield Diagnostic("removed-id", f"the kind {name} is gone", after.span, "keep it")
            continue
        span = new.span if new.pack == after.id else after.span
        if new.role != old.role or new.rating[0] > old.rating[0] or new.rating[1] < old.rating[1]:
            yield Diagnostic("changed-field", f"the kind {name} is no longer {_role(old)}", span, "change it back")
        yield from _fields(old, own, new, span)


def _role(kind: Kind) -> str:
    return (
        f"rated {kind.rating[0]}..{kind.rating[1]}"
        if kind.role == "rated"
        else "plain"
        if kind.role == "plain"
        else article(kind.role)
    )


def _fields(old: Kind, own: Mapping[str, Field], new: Kind, span: Span) -> Iterator[Diagnostic]:
    for key, field in own.items():
        if key not in new.fields:
            yield Diagnostic(
                "changed-field",
                f'{old.name} has lost its field "{spaced(key)}"',
                span,
                "keep it, with a ? if it is no longer needed",
            )
        elif not _accepts(now := new.fields[key].type, field.type):
            yield Diagnostic(
                "changed-field",
                (
                    f"the {spaced(key)} of {old.name} was {field.type}, "
                    f"and is now {'a different ' + str(now).removeprefix('a ') if str(now) == str(field.type) else now}"
                ),
                new.fields[key].span,
                "add a new field instead",
            )
    for key, field in new.fields.items():
        if field.is_required and not (key in old.fields and old.fields[key].is_required):
            yield Diagnostic(
                "changed-field",
                f"every {old.name} must now give its {spaced(key)}, which those of other packs do not",
                field.span,
                "add a ? or a default",
            )


def _accepts(new: Type, old: Type) -> bool:
    """Whether every value of the old type is still a value of the new one."""
    match new, old:
        case NumberType(), NumberType():
            keeps_lowest = new.lowest is None or (old.lowest is not None and old.lowest >= new.lowest)
            return keeps_lowest and (new.highest is None or (old.highest is not None and old.highest <= new.highest))
        case ChoiceType(), ChoiceType():
            return set(old.choices) <= set(new.choices)
        case ReferenceType(), ReferenceType():
            return set(old.kinds) <= set(new.kinds) or ANY_ENTRY in new.kinds
        case ListType(), ListType():
            return _accepts(new.item, old.item)
        case MapType(), MapType():
            return _accepts(new.key, old.key) and _accepts(new.item, old.item)
    return new == old or Form.UNKNOWN in (new, old)
