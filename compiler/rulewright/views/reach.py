"""How far a pack's changes reach, so that views which it cannot have changed are not proved again."""

from collections.abc import Collection

from rulewright.base.resources import shipped
from rulewright.model.entries import Pack
from rulewright.model.terms import anchors


def keeps_to_itself(pack: Pack, checked: Collection[str]) -> bool:
    """Whether it leaves every TL, and other packs' settings, just as they are where those packs are checked."""
    if not pack.sees or not all(
        needed.id in checked or needed.root.is_relative_to(shipped("content")) for needed in pack.sees
    ):
        return False
    places = [
        *(patch.settings for patch in pack.patches),
        *(entry.values("settings") for entry in pack.entries.values() if entry.kind != "setting"),
    ]
    requires_as_before = all(
        kind.requires == needed.kinds[name].requires
        for needed in pack.sees[-1:]
        for name, kind in pack.kinds.items()
        if name in needed.kinds
    )
    is_one_line = pack.sees[-1].sees == pack.sees[:-1] and pack.levels == pack.sees[-1].levels
    return (
        is_one_line
        and requires_as_before
        and all(named and all(id in pack.entries for id in named) for named in places)
        and _adds_no_anchors(pack)
    )


def _adds_no_anchors(pack: Pack) -> bool:
    """A default for a field that it adds to another pack's kind could hang that pack's entries on one of its own."""
    base = pack.sees[-1].kinds
    added = (
        field
        for name, kind in pack.kinds.items()
        if name in base
        for key, field in kind.fields.items()
        if key not in base[name].fields
    )
    return not any(field.default and anchors(field.default) for field in added)
