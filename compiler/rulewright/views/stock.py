"""Every entry, with one setting's patches or none, before any is left out."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.views.adapting import Presence, adapt
from rulewright.views.patch_steps import Step


@frozen(eq=False)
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
            affected += [entry for entry in self._naming_the_replaceable if not gone.isdisjoint(entry.references)]
        for entry in affected:
            if entry.id in kept:
                kept[entry.id] = self.memo.read(adapt, presence, entry)
        return Catalogue(kept, self.settled.kinds, origin=self.settled, whole=self.settled)

    @cached_property
    def dependants(self) -> Mapping[str, Sequence[str]]:
        """The entries that cannot do without each one. Patches seldom change them, so most stocks share theirs."""
        entries = self.settled.entries
        return self.memo.call(_dependants, tuple(entries), tuple([entry.needs for entry in entries.values()]))

    @cached_property
    def fallbacks(self) -> Mapping[str, str]:
        return {id: entry.fallback for id, entry in self.settled.entries.items() if entry.fallback}

    @cached_property
    def givers(self) -> Mapping[str, Sequence[str]]:
        """The entries that grant each option, or offer it as a pick."""
        takeable = self.whole.takeable
        gifts = [{*one.ids("grants"), *(id for picks in one.picks for id in picks.candidates)} for one in takeable]
        return _dependants([one.id for one in takeable], gifts)

    @cached_property
    def _naming_the_replaceable(self) -> list[Entry]:
        replaceable = set(self.fallbacks)
        return [entry for entry in self.settled.entries.values() if not replaceable.isdisjoint(entry.references)]

    @cached_property
    def _readers(self) -> list[Entry]:
        return [entry for entry in self.settled.entries.values() if entry.reads_others]


def _dependants(ids: Sequence[str], needs: Sequence[Collection[str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for id, own in zip(ids, needs, strict=True):
        for needed in own:
            found[needed].append(id)
    return dict(found)
