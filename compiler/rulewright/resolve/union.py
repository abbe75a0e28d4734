"""Makes one pack that needs several, as for packs that are given together."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.base.memo import Memo
from rulewright.resolve.kinds import gather_kinds
from rulewright.resolve.names import Names
from rulewright.resolve.pack import Resolved, inherited_levels, kinds_and_measures


def union(members: Sequence[Resolved]) -> Resolved | None:
    """Returns None if they cannot be needed together. It goes by the last one's id and title."""
    gathered, faults = gather_kinds("", (), kinds_and_measures(members), (), Memo(is_on=False))
    if faults:
        return None
    sees = tuple(dict.fromkeys(pack for member in members for pack in (*member.pack.sees, member.pack)))
    kinds, levels = gathered.kinds, inherited_levels(sees)
    pack = replace(
        members[-1].pack,
        sees=sees,
        kinds=kinds,
        measures=gathered.measures,
        entries={},
        families={},
        patches=(),
        levels=levels,
        is_union=True,
    )
    indexes = {id: index for member in members for id, index in member.names.indexes.items()}
    signatures = {id: found for member in members for id, found in member.names.signatures.items()}
    return Resolved(pack, Names("", indexes, kinds, gathered.measures, levels, signatures), ())
