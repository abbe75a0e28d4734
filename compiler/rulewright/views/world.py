"""A pack together with the packs it needs: everything that its views choose from."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from propcache.api import cached_property

from rulewright.base.circles import Circle, circles
from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo, OfOneRun
from rulewright.base.source import Span
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.builtin import FORMULA, SETTING
from rulewright.model.entries import Entry, kind_in
from rulewright.model.packs import Pack, Patch
from rulewright.model.terms import Unknown
from rulewright.model.walking import references_in
from rulewright.views.completion import complete
from rulewright.views.patch_steps import Placed
from rulewright.views.patching import apply_patches
from rulewright.views.settle import settle
from rulewright.views.stock import Stock


@frozen()
class _Ban:
    """Entries of one kind that must not lead back to themselves through some fields."""

    kind: str
    keys: tuple[str, ...]
    code: str
    verb: str
    message: str


_SETTINGS = _Ban(SETTING, ("extends",), "extends-cycle", "extends", "these settings extend each other in a circle")
_FORMULAS = _Ban(
    FORMULA, ("let", "value"), "formula-cycle", "uses", "a formula cannot use itself, directly or through others"
)


@frozen(eq=False)
class World(OfOneRun):
    pack: Pack
    unsettled: Catalogue
    stock: Stock
    patches: Mapping[str | None, list[Placed]]  # by the setting that they are `in`

    @property
    def packs(self) -> tuple[Pack, ...]:
        return self.pack.sees if self.pack.is_union else (*self.pack.sees, self.pack)

    @property
    def catalogue(self) -> Catalogue:
        return self.stock.whole

    @property
    def entries(self) -> Mapping[str, Entry]:
        return self.stock.whole.entries

    @cached_property
    def has_levels(self) -> bool:
        return any(entry.levels for entry in self.entries.values())

    def lineage(self, setting: str | None) -> list[str]:
        """Returns a setting and those that it extends, nearest first."""
        found: list[str] = []
        while setting and setting not in found:
            found.append(setting)
            setting = self.entries[setting].reference("extends")
        return found

    def keeping(self, is_kept: Callable[[Patch], bool]) -> "World":
        """Returns it as it would be if its settings had only some of their patches."""
        kept = {id: [one for one in placed if is_kept(one.patch)] for id, placed in self.patches.items()}
        return replace(self, patches=kept)

    def stock_of(self, setting: str | None) -> Outcome[Stock]:
        nearest: dict[tuple[Patch, int], Placed] = {}
        for depth, id in enumerate(reversed(self.lineage(setting)), 1):
            for placed in self.patches.get(id, ()):
                # One that is `in` a setting and its parent changes an entry once. Bundles list a plain one under both.
                nearest[placed.patch, depth if placed.patch.is_plain else 0] = placed._replace(depth=depth)
        if not nearest:
            return Outcome(self.stock)
        memo = self.stock.memo
        patched, clashes = apply_patches(self.unsettled, nearest.values(), memo)
        rewrites_a_formula = any(kind_in(step.entry) == FORMULA for step in patched.steps)
        unsettled, knots = _without_circles(patched.catalogue, [_FORMULAS] if rewrites_a_formula else [], memo)
        settled, faults = settle(unsettled, memo)
        return Outcome(Stock(settled, memo, patched.steps), [*clashes, *knots, *faults])


def assemble(pack: Pack, memo: Memo) -> Outcome[World]:
    packs = (*pack.sees, pack)
    written = Catalogue({id: entry for each in packs for id, entry in each.entries.items()}, pack.kinds)
    completed = complete(written, memo)
    patches: dict[str | None, list[Placed]] = defaultdict(list)
    for owner in packs:
        sees = tuple(needed.id for needed in owner.sees)
        for patch in owner.patches:
            for setting in patch.settings or [None]:
                patches[setting].append(Placed(owner.id, sees, patch, setting))
    patched, clashes = apply_patches(completed, patches.pop(None, ()), memo)
    unsettled, knots = _without_circles(patched.catalogue, [_SETTINGS, _FORMULAS], memo)
    settled, faults = settle(unsettled, memo)
    world = World(pack, unsettled, Stock(settled, memo, patched.steps), dict(patches))
    return Outcome(world, [*clashes, *knots, *faults])


def _without_circles(catalogue: Catalogue, bans: Sequence[_Ban], memo: Memo) -> Outcome[Catalogue]:
    """Marks the entries of a circle as broken, since nothing more can be worked out from them."""
    entries = catalogue.entries
    cut = dict(entries)
    faults: list[Diagnostic] = []
    for ban in bans:
        for circle in memo.call(_circles_among, tuple(catalogue.each(ban.kind)), ban, memo):
            fault = circle.diagnostic(ban.code, ban.message, "remove one link", lambda id: entries[id].name, ban.verb)
            faults.append(fault)
            for id in circle.members:
                fields = {key: term for key, term in entries[id].fields.items() if key not in ban.keys}
                cut[id] = replace(entries[id], fields=fields | {ban.keys[-1]: Unknown(fault.span)}, is_broken=True)
    return Outcome(Catalogue(cut, catalogue.kinds, catalogue), faults)


def _circles_among(entries: Sequence[Entry], ban: _Ban, memo: Memo) -> list[Circle]:
    return list(circles({entry.id: memo.call(_links, entry, ban.keys) for entry in entries}))


def _links(entry: Entry, keys: Sequence[str]) -> dict[str, Span]:
    return {
        other.id: other.span for other in references_in(*(entry.fields[key] for key in keys if key in entry.fields))
    }
