"""A view: the entries that a reader gets, and why each of the others is left out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from propcache.api import cached_property

from rulewright.base.diagnostics import Outcome
from rulewright.base.english import ranges
from rulewright.base.frozen import frozen
from rulewright.base.memo import OfOneRun
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.builtin import traits_of
from rulewright.model.entries import Entry
from rulewright.model.terms import Term
from rulewright.model.walking import references_in
from rulewright.views.reasons import Absence, Fallen, Reason
from rulewright.views.selection import ALL, Filter, select, setting_levels
from rulewright.views.stock import Stock
from rulewright.views.world import World


@frozen(eq=False)
class View(OfOneRun):
    world: World
    filter: Filter
    levels: tuple[int, ...] | None
    stock: Stock
    catalogue: Catalogue
    left_out: Mapping[str, Absence]
    stand_ins: Mapping[str, str]  # for those that are left out
    unseen: frozenset[str] = frozenset()  # the secrets, in a view for players

    @property
    def entries(self) -> Mapping[str, Entry]:
        return self.catalogue.entries

    @property
    def everything(self) -> Mapping[str, Entry]:
        """With this view's patches, whether in or out."""
        return self.stock.whole.entries

    @property
    def is_patched(self) -> bool:
        return self.stock is not self.world.stock

    @cached_property
    def lineage(self) -> list[Entry]:
        return [self.everything[id] for id in self.world.lineage(self.filter.setting)]

    @property
    def is_as_meant(self) -> bool:
        """A setting with a mistake in it may not hold what its author meant it to."""
        return not any(one.is_broken or one.has_mistake_in("extends", "include", "tl") for one in self.lineage)

    @property
    def title(self) -> str:
        setting, levels = self.filter.setting, self.filter.levels
        parts = [self.name(setting) if setting else "", f"TL {ranges(levels)}" if levels else ""]
        return " at ".join(filter(None, parts)) or "all"

    @property
    def where(self) -> str:
        """The end of a sentence about this view, which for `all` goes without saying."""
        return "" if self.filter == ALL else f" in {self.title}"

    def name(self, id: str) -> str:
        return self.everything[id].name

    def in_words(self, term: Term, subject: str | None = None) -> str:
        from rulewright.model.trees import in_words  # late, since a clean check puts nothing into words

        return in_words(term, self.stock.whole, self.name(subject) if subject else "it")

    def names_a_secret(self, term: Term) -> bool:
        return any(named.id in self.unseen for named in references_in(term))

    def as_told(self, term: Term, subject: str) -> str:
        """Returns it in words that name no secret, if this view is for players."""
        from rulewright.model.pruning import in_pruned_words

        if not self.unseen:
            return self.in_words(term, subject)
        return in_pruned_words(term, self._seen, self.name, subject)

    @cached_property
    def _seen(self) -> Catalogue:
        entries = {id: entry for id, entry in self.everything.items() if id not in self.unseen}
        return Catalogue(entries, self.catalogue.kinds)

    def why_out(self, id: str) -> Reason:
        found = self.left_out[id]
        return found if isinstance(found, Reason) else found.of(self.everything[id])

    def chain(self, id: str) -> Iterator[tuple[str, Reason]]:
        """Yields the steps from an entry that is left out to the root of the matter."""
        seen: set[str] = set()
        cause: str | None = id
        while cause and cause in self.left_out and cause not in seen:
            seen.add(cause)
            reason = self.why_out(cause)
            yield cause, reason
            cause = reason.cause


def make_view(world: World, filter: Filter) -> Outcome[View]:
    """Returns the view as it is before anything is proved."""
    stock, clashes = world.stock_of(filter.setting)
    view = View(world, filter, None, stock, stock.whole, {}, {})
    if filter == ALL:
        return Outcome(view)
    levels = filter.levels or setting_levels(view.lineage)
    reasons, faults = select(stock.whole, view.lineage, levels)
    return Outcome(leave_out(replace(view, levels=levels), reasons), [*clashes, *faults])


def leave_out(view: View, reasons: Mapping[str, Absence]) -> View:
    """Takes entries out, and with them whatever cannot do without one and finds no fallback."""
    if not reasons:
        return view
    out = {**view.left_out, **reasons}
    stood_for: dict[str, list[str]] = defaultdict(list)
    for gone, stand_in in view.stand_ins.items():
        stood_for[stand_in].append(gone)
    covered: dict[str, list[str]] = defaultdict(list)  # by the fallback, for as long as that is in
    dependants, fallbacks, entries = view.stock.dependants, view.stock.fallbacks, view.everything
    pending = [id for id in reasons if id in dependants or id in fallbacks or id in stood_for]
    for gone in pending:
        is_covered = gone in fallbacks and fallbacks[gone] not in out
        if is_covered:
            covered[fallbacks[gone]].append(gone)
        pending += covered.pop(gone, ())
        for former in (gone, *stood_for.get(gone, ())):
            if staying := [id for id in dependants.get(former, ()) if id not in out and id != view.filter.setting]:
                taken = [id for id in staying if not is_covered or _takes_no_stand_in(entries[id], former)]
                out |= dict.fromkeys(taken, Fallen(former, entries[gone], is_covered))
                pending += taken
    stand_ins = {gone: stand_in for gone, stand_in in view.stand_ins.items() if stand_in not in out}
    for fallback, lost in covered.items():
        for gone in lost:
            stand_ins |= dict.fromkeys((gone, *stood_for.get(gone, ())), fallback)
    return replace(view, catalogue=view.stock.less(out, stand_ins), left_out=out, stand_ins=stand_ins)


def _takes_no_stand_in(dependant: Entry, named: str) -> bool:
    """A character takes none. Nor does a family's member, which has a twin for the fallback already."""
    is_member = dependant.membership is not None and dependant.membership.subject == named
    return is_member or bool(traits_of(dependant.kind).roster)
