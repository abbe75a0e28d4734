"""Makes the final list of diagnostics: each mistake once, with `lint` and `allow` applied, in reading order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import listed
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.views.world import World

# Several of these can be true of one place. Any other code is one mistake there, however many views meet it.
_SEVERAL_AT_ONE_PLACE = ("check-failed", "illegal-character", "missing-field", "one-sided", "stale-example")


def finalise(findings: Iterable[Diagnostic], worlds: Sequence[World]) -> list[Diagnostic]:
    merged: dict[tuple[object, ...], Diagnostic] = {}
    for found in filter(None, (_as_configured(found, worlds) for found in findings)):
        is_several = found.code in _SEVERAL_AT_ONE_PLACE
        # One place, such as a kind's `requires`, can block options for several reasons.
        reasons = (tuple(_place(label.span) for label in found.related) or found.help) if found.blocks else ()
        key = (found.code, _place(found.span), is_several and found.message, reasons)
        first = merged.setdefault(key, found)
        if not set(first.blocks) >= set(found.blocks):
            merged[key] = replace(first, blocks=tuple(sorted({*first.blocks, *found.blocks})))
    in_order = sorted(merged.values(), key=lambda found: (found.span.source.path.parts, found.span.start))
    return [_naming_the_blocked(found, worlds) for found in in_order]


def _place(span: Span) -> tuple[object, ...]:
    return span.source.path, span.start, span.end


def _naming_the_blocked(found: Diagnostic, worlds: Sequence[World]) -> Diagnostic:
    names = {id: world.entries[id].name for id in found.blocks for world in worlds if id in world.entries}
    others = sorted(name for id, name in names.items() if id != found.entry)
    return replace(found, notes=(*found.notes, f"also blocks: {listed(others, most=8)}")) if others else found


def _as_configured(found: Diagnostic, worlds: Sequence[World]) -> Diagnostic | None:
    if found.severity == "error":
        return found
    spans = [found.span, *(label.span for label in found.related)]
    owner = next(filter(None, (_owner(span, worlds) for span in spans)), None)
    if owner is None and not found.check:
        return None  # it is about a pack that is only needed, which its own authors check
    world = owner or worlds[-1]
    entry = found.entry and (world.entries.get(found.entry) or world.pack.families.get(found.entry))
    if entry and found.code in map(fold, entry.words("allow")):
        return None
    level = world.pack.lint.get(found.check) or world.pack.lint.get(found.code, "warning")
    if level == "off":
        return None
    return replace(found, severity="error") if level == "error" else found


def _owner(span: Span, worlds: Sequence[World]) -> World | None:
    holders = [world for world in worlds if world.pack.holds(span)]
    return max(holders, key=lambda world: len(world.pack.root.parts), default=None)
