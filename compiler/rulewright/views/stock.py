"""Every entry, with one setting's patches or none, before any is left out."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.views.adapting import Presence, adapt
from rulewright.views.patch_steps import Step


@dataclass(frozen=True, eq=False)
class Stock:
    settled: Catalogue
    memo: Memo
    steps: Sequence[Step]  # of the patches without `in`; or, in a setting that has patches, of those

    @cached_property
    def whole(self) -> Catalogue:
        return self.less((), {})

    def less(self, left_out: Collection[str], stand_ins: Mapping[str, str]) -> Catalogue:
        """Returns the entries that are not left out, each adapted to that."""
        presence = Presence(self.settled, left_out, stand_ins)
        kept = dict(self.settled.entries)
        for id in left_out:
            del kept[id]
        affected = list(self._readers)
        if gone := set(stand_ins):
            affected += [entry for entry in kept.values() if not gone.isdisjoint(entry.references)]
        for entry in affected:
            if entry.id in kept:
                kept[entry.id] = self.memo.read(adapt, presence, entry)
        return Catalogue(kept, self.settled.kinds, origin=self.settled, whole=self.settled)

    @cached_property
    def dependants(self) -> Mapping[str, list[Entry]]:
        """The entries that cannot do without each one: by a field's reference, or as the family member for it."""
        found: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.settled.entries.values():
            for _, anchor in entry.anchors:
                found[anchor.id].append(entry)
            if entry.membership:
                found[entry.membership.subject].append(entry)
        return found

    @cached_property
    def _readers(self) -> list[Entry]:
        return [entry for entry in self.settled.entries.values() if entry.reads_others]
