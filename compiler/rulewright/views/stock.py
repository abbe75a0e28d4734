"""Every entry, with one setting's patches or none, before any is left out."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.terms import Reference
from rulewright.views.adapting import Presence, adapt, reads_others
from rulewright.views.patch_steps import Step


class Dependant(NamedTuple):
    """An entry that cannot do without another: by a field's reference, or else as the family member for it."""

    entry: Entry
    key: str = ""
    anchor: Reference | None = None


@dataclass(frozen=True, eq=False)
class Stock:
    settled: Catalogue
    memo: Memo
    steps: Sequence[Step]  # of the patches without `in`; or, in a setting that has patches, of those

    @cached_property
    def whole(self) -> Catalogue:
        return self.less((), {})

    def less(self, left_out: Container[str], stand_ins: Mapping[str, str]) -> Catalogue:
        """Returns the entries that are not left out, each adapted to that."""
        presence = Presence(self.settled, left_out, stand_ins)
        kept = {id: entry for id, entry in self.settled.entries.items() if id not in left_out}
        affected = list(self._readers)
        if gone := set(stand_ins):
            affected += [entry for entry in kept.values() if not gone.isdisjoint(entry.references)]
        for entry in affected:
            if entry.id in kept:
                kept[entry.id] = self.memo.read(adapt, presence, entry)
        return Catalogue(kept, self.settled.kinds)

    @cached_property
    def dependants(self) -> Mapping[str, list[Dependant]]:
        found: dict[str, list[Dependant]] = defaultdict(list)
        for entry in self.settled.entries.values():
            for key, anchor in entry.anchors:
                found[anchor.id].append(Dependant(entry, key, anchor))
            if entry.membership:
                found[entry.membership.subject].append(Dependant(entry))
        return found

    @cached_property
    def _readers(self) -> list[Entry]:
        return list(filter(reads_others, self.settled.entries.values()))
