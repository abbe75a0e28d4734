"""Puts together all that the builder needs of a view."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.memo import Memo
from rulewright.base.names import as_written, fold, quote
from rulewright.bundle.builder.figures import FigureTable
from rulewright.bundle.builder.figuring import Figuring
from rulewright.bundle.builder.logic_table import LogicTable
from rulewright.bundle.builder.rules import RuleGrounder, RuleKey
from rulewright.bundle.bundler import Bundler
from rulewright.bundle.entries import in_shown_words
from rulewright.formulas.catalogue import Catalogue
from rulewright.logic.statements import is_bare_no
from rulewright.logic.theory import Offer as TheoryOffer
from rulewright.logic.theory import Requirement, Theory
from rulewright.model.builtin import FORMULA, RULE
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.builder import (
    Balance,
    Builder,
    Grant,
    Groundwork,
    Need,
    Offer,
    Rule,
    SheetValue,
    Taking,
)
from rulewright.model.terms import Call, Carried, Reference
from rulewright.model.walking import walk
from rulewright.views.redaction import for_players
from rulewright.views.selection import Filter
from rulewright.views.world import World


class _Figured(NamedTuple):
    """The table of figures, and all that points into it. It needs no theory, so it outlasts most edits."""

    nodes: str  # as JSON
    rules: Sequence[Rule]
    fields_in_rules: Sequence[str]
    balances: Sequence[Balance]
    sheet: Sequence[SheetValue]


def builder_of(bundler: Bundler, levels: tuple[int, ...] | None) -> Builder | None:
    """Of the packs that say anything, the last decides. `levels` are those that the whole site is limited to."""
    packs = bundler.prover.world.packs
    if not next((pack.has_builder for pack in reversed(packs) if pack.has_builder is not None), True):
        return None
    order: list[str] = []
    for pack in packs:
        later = [name for name, kind in pack.kinds.items() if kind.pack == pack.id and kind.is_had and order]
        order = [*pack.builder_order] or [*order, *later]
    return Builder(order, lambda bundle: groundwork(bundler, Filter(bundle.setting, levels)))


def groundwork(bundler: Bundler, filter: Filter) -> Groundwork:
    proved, memo = bundler.views.prove(filter).last, bundler.prover.workspace.memo
    view, theory, catalogue = proved.view, proved.theory, proved.view.catalogue
    if bundler.is_for_players:
        catalogue = memo.call(for_players, view, memo)
    logic = LogicTable()
    requires = {taking: _taking(taking, theory, catalogue, logic, memo) for taking in theory.requires}
    grants = {id: [Grant(one.other, logic.number(one.condition)) for one in own] for id, own in theory.grants.items()}
    offers = {taking: [_offer(offer, logic) for offer in own] for taking, own in theory.offers.items()}
    lasting: dict[RuleKey, list[int]] = defaultdict(list)
    for part in theory.rules.parts:
        if part.term:  # the others tie a rating to its steps, which the builder never lets differ
            lasting[part.owner, part.subject].append(logic.number(part.logic))
    figured = memo.between_runs.read(_figured, catalogue, tuple(lasting), filter.setting is not None)
    spellings = memo.call(_spellings, view.world)
    return Groundwork(
        logic=list(logic.nodes),
        figures=figured.nodes,
        ratings=theory.ratings,
        requires=requires,
        takings=theory.takings,
        excludes={id: list(foes) for id, foes in theory.excludes.items()},
        grants=grants,
        offers=offers,
        rules=[one if one.at_creation else replace(one, parts=lasting[one.id, one.subject]) for one in figured.rules],
        balances=figured.balances,
        sheet=figured.sheet,
        carried=_carried(catalogue),
        fields_in_rules=figured.fields_in_rules,
        spellings={id: spellings[id] for id in catalogue.entries if id in spellings},
    )


def _figured(catalogue: Catalogue, lasting: Sequence[RuleKey], is_setting: bool) -> _Figured:
    figuring = Figuring(catalogue)
    figures = FigureTable(figuring.evaluator)
    rules = list(RuleGrounder(figuring, figures).rules(lasting, is_setting))
    fields_in_rules = sorted(figuring.fields_read)
    balances = [Balance(id, subject, figures.number(value)) for id, subject, value in figuring.balances]
    sheet = list(_sheet(figuring, figures))
    return _Figured(json_text(figures.nodes), rules, fields_in_rules, balances, sheet)


def _taking(taking: str, theory: Theory, catalogue: Catalogue, logic: LogicTable, memo: Memo) -> Taking:
    needs = []
    for part in theory.requires[taking]:
        words = memo.read(_words, catalogue, part)
        needs.append(Need(logic.number(part.logic), words, part.binds_picks))
    return Taking(needs, logic.number(theory.way_unpicked(taking)))


def _words(catalogue: Catalogue, part: Requirement) -> str:
    return in_shown_words(part.term, catalogue, part.owner) if part.term and not is_bare_no(part.term) else ""


def _offer(offer: TheoryOffer, logic: LogicTable) -> Offer:
    taking, place = offer.key
    return Offer(f"{taking}/{place}", offer.count, list(offer.candidates), offer.lost, logic.number(offer.condition))


def _sheet(figuring: Figuring, figures: FigureTable) -> Iterator[SheetValue]:
    for formula in figuring.catalogue.each(FORMULA):
        if "sheet" in formula.fields and not formula.inputs:
            is_shown = figuring.figure(formula.fields["shown_if"], {}) if "shown_if" in formula.fields else True
            if is_shown:
                value = figuring.figure(Call(formula.span, Reference(formula.span, formula.id), ()), {})
                yield SheetValue(formula.id, figures.number(is_shown), figures.number(value))


def _carried(catalogue: Catalogue) -> list[str]:
    askers = [entry for entry in (*catalogue.each(RULE), *catalogue.each(FORMULA)) if Carried in entry.sorts]
    parts = (part for entry in askers for part in walk(*entry.fields.values()))
    return list(dict.fromkeys(part.kind for part in parts if isinstance(part, Carried)))


def _spellings(world: World) -> Mapping[str, str]:
    """Returns what finds each entry from any pack, where that is not just its name."""
    roles = {name: kind.is_had or kind.role for name, kind in world.catalogue.kinds.items()}
    in_role: Counter[object] = Counter()
    in_kind: Counter[object] = Counter()
    for entry in (*world.entries.values(), *(family for pack in world.packs for family in pack.families.values())):
        for key in {entry.slug, fold(entry.name), *map(fold, entry.words("aliases"))}:
            in_role[roles[entry.kind], key] += 1
            in_kind[entry.kind, key] += 1
    found = {}
    for id, entry in world.entries.items():
        if fold(entry.name) != entry.slug or in_role[roles[entry.kind], entry.slug] > 1:
            found[id] = f"{entry.kind}.{entry.slug}" if in_kind[entry.kind, entry.slug] == 1 else id
        elif as_written(entry.name) != entry.name or entry.name[0].isdigit():  # lest it be read as a count
            found[id] = quote(entry.name)
    return found
