"""Makes the bundle of a view."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping
from dataclasses import replace
from itertools import islice

from rulewright.bundle import mechanics, values
from rulewright.bundle.schemas import kind_schema
from rulewright.model.builtin import all_fields
from rulewright.model.bundle.entries import (
    Advice,
    AnyValue,
    BundledEntry,
    ChapterEntry,
    CharacterEntry,
    CheckEntry,
    Clash,
    ExampleEntry,
    Family,
    FormulaEntry,
    ListingEntry,
    OptionEntry,
    Revision,
    RollEntry,
    RuleEntry,
    SettingEntry,
    TableEntry,
)
from rulewright.model.bundle.kinds import Bounds, BundledKind
from rulewright.model.bundle.whole import Bundle, BundledPack
from rulewright.model.entries import About, Change, Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Op, target, walk
from rulewright.model.trees import tree
from rulewright.proofs.characters import advice, as_character
from rulewright.proofs.prover import Prover
from rulewright.views.selection import Filter, Reason
from rulewright.views.view import View, leave_out

Partners = Mapping[str, Mapping[str, str | None]]

_MOST_LINKS = 6


class Bundler:
    """An entry that reads the same in several views is the same object in their bundles, so is handled only once."""

    def __init__(self, prover: Prover, with_odds: Container[str] | None = None) -> None:
        """`with_odds` spares the work of the odds for all rolls but these."""
        self.prover = prover
        self.with_odds = with_odds
        self._entries: dict[tuple[object, ...], BundledEntry] = {}

    def bundle(self, filter: Filter, without: Collection[str] = ()) -> Bundle:
        view = self.prover.prove(filter).view
        view = leave_out(view, {id: Reason("it has a mistake", view.entries[id].span) for id in without})
        excluded, uncombinable = _partners(view, "excludes"), _partners(view, "may_not_combine_with")
        return Bundle(
            packs=tuple(_pack(pack.about) for pack in view.world.packs),
            setting=filter.setting,
            levels=tuple(view.levels or ()),
            kinds={
                name: _kind(kind, view)
                for name, kind in view.world.pack.kinds.items()
                if kind.role != "built-in" or view.catalogue.of_kind(name)
            },
            entries={id: self._cached(entry, view, excluded, uncombinable) for id, entry in view.entries.items()},
            left_out={id: why_left_out(id, view) for id in view.everything if id in view.left_out},
        )

    def _cached(self, entry: Entry, view: View, excluded: Partners, uncombinable: Partners) -> BundledEntry:
        foes, clashes = excluded.get(entry.id), uncombinable.get(entry.id)
        missing = None if view.entries.keys() >= entry.mentions else frozenset(entry.mentions.difference(view.entries))
        is_computed = Op.CALL in entry.ops and entry.kind in ("roll", "table")
        patched = (
            view.filter.setting
            if is_computed
            and any(found.changes for found in (*view.catalogue.each("formula"), *view.catalogue.each("table")))
            else None
        )
        key = (entry, missing, foes and tuple(foes), clashes and tuple(clashes.items()), patched)
        if key not in self._entries or entry.kind == "character":
            self._entries[key] = self._entry(entry, view, foes or {}, clashes or {})
        return self._entries[key]

    def _entry(
        self, entry: Entry, view: View, foes: Mapping[str, object], clashes: Mapping[str, str | None]
    ) -> BundledEntry:
        kind = view.world.pack.kinds[entry.kind]
        linking = [entry, *(view.entries[id] for id, when in clashes.items() if when and "[[" in when)]
        common = _common(entry, kind, _links(linking, view), view)
        if kind.role == "built-in":
            return self._built_in(common, entry, view)
        if kind.role != "option":
            return common
        requires = tree(entry.fields["requires"], view.entries) if "requires" in entry.fields else True
        of = entry.membership
        return OptionEntry(
            **vars(common),
            requires=None if requires is True else requires,
            excludes=tuple(foes),
            may_not_combine_with=tuple(Clash(id, when) for id, when in clashes.items()),
            supersedes=values.scalars(entry.fields.get("supersedes"), view),
            grants=values.grants(entry.fields.get("grants"), view),
            family=Family(of.family_name, of.subject) if of else None,
        )

    def _built_in(self, common: BundledEntry, entry: Entry, view: View) -> BundledEntry:
        field = entry.fields.get
        match entry.kind:
            case SettingEntry.KIND:
                return SettingEntry(
                    **vars(common),
                    extends=values.scalar(field("extends"), view),
                    include=values.expressions(field("include"), view),
                    exclude=values.expressions(field("exclude"), view),
                )
            case RuleEntry.KIND:
                return RuleEntry(
                    **vars(common),
                    for_each=values.expressions(field("for_each"), view),
                    holds=values.expression(field("holds"), view),
                    at_creation=values.scalar(field("at_creation"), view),
                    message=values.message(field("message"), view),
                )
            case CheckEntry.KIND:
                return CheckEntry(
                    **vars(common),
                    for_each=values.expressions(field("for_each"), view),
                    holds=values.expression(field("holds"), view),
                    unique=values.scalars(field("unique"), view),
                    applies_to=values.scalar(field("applies_to"), view),
                    severity=values.scalar(field("severity"), view),
                    message=values.message(field("message"), view),
                )
            case ChapterEntry.KIND:
                return ChapterEntry(**vars(common), section=values.scalar(field("section"), view))
            case ListingEntry.KIND:
                return ListingEntry(
                    **vars(common),
                    of=values.scalar(field("of"), view),
                    section=values.scalar(field("section"), view),
                    group_by=values.scalar(field("group_by"), view),
                    columns=values.scalars(field("columns"), view),
                )
            case CharacterEntry.KIND:
                return self._character(common, entry, view)
            case ExampleEntry.KIND:
                return mechanics.example(common, entry, view)
            case FormulaEntry.KIND if entry.signature:
                return mechanics.formula(common, entry, entry.signature, view)
            case TableEntry.KIND if entry.signature:
                return mechanics.table(common, entry, entry.signature, view)
            case RollEntry.KIND if entry.signature:
                with_odds = self.with_odds is None or entry.id in self.with_odds
                return mechanics.roll(common, entry, entry.signature, view, with_odds)
        return common

    def _character(self, common: BundledEntry, entry: Entry, view: View) -> CharacterEntry:
        theory = self.prover.prove(Filter(entry.value("setting"))).theory
        character = as_character(entry, theory)
        pairs = (Advice((first, second), when) for first, second, when in advice(character, theory))
        ratings = (pair.parts for pair in entry.items("ratings"))
        field = entry.fields.get
        return CharacterEntry(
            **vars(common),
            setting=values.scalar(field("setting"), view),
            ratings={
                rated.value: number.value
                for rated, number in ratings
                if values.is_present(rated, view) and values.is_present(number, view)
            },
            options=values.scalars(field("options"), view),
            experienced=values.scalar(field("experienced"), view),
            expect=values.scalar(field("expect"), view),
            breaks=values.scalars(field("breaks"), view),
            granted=tuple(id for id in character.granted if id in view.entries),
            advice=tuple(pair for pair in pairs if all(id in view.entries for id in pair.ids)),
        )


def _common(entry: Entry, kind: Kind, links: Mapping[str, str], view: View) -> BundledEntry:
    field = entry.fields.get
    levels = field("tl")
    return BundledEntry(
        kind=entry.kind,
        name=entry.name,
        pack=entry.pack,
        aliases=values.scalars(field("aliases"), view),
        was=values.scalars(field("was"), view),
        summary=values.scalar(field("summary"), view),
        text=values.scalar(field("text"), view),
        tags=values.scalars(field("tags"), view),
        page=values.scalar(field("page"), view),
        note=values.scalar(field("note"), view),
        tl=values.scalars(levels, view) if levels and values.is_present(levels, view) else None,
        settings=values.scalars(field("settings"), view),
        optional=bool(values.scalar(field("optional"), view)),
        fallback=values.scalar(field("fallback"), view),
        declared=values.values(entry.fields, kind.fields, view),
        links=links,
        changes=tuple(
            Revision(change.pack, change.setting, change.key, _before(change, entry, kind, view))
            for change in entry.changes
        ),
    )


def why_left_out(id: str, view: View) -> str:
    first = view.left_out[id]
    if first.cause is None:
        return first.brief or first.text
    steps = [reason.text for _, reason in islice(view.chain(id), _MOST_LINKS + 1)]
    return "; ".join(steps if len(steps) <= _MOST_LINKS else [*steps[:-1], "and so on"])


def _partners(view: View, key: str) -> Partners:
    """A relation that holds both ways, whichever side states it, with its condition if either side gives one."""
    stated = [
        (id, target(item).value, item.parts[1].value if item.parts else None)
        for id, entry in view.entries.items()
        if key in entry.fields
        for item in entry.items(key)
        if target(item).value in view.entries
    ]
    partners: dict[str, dict[str, str | None]] = defaultdict(dict)
    for one, other, when in (*stated, *((other, id, when) for id, other, when in stated)):
        partners[one][other] = partners[one].get(other) or when
    return partners


def _links(entries: list[Entry], view: View) -> dict[str, str]:
    links = (
        term for entry in entries if Op.LINK in entry.ops for term in walk(*entry.fields.values()) if term.op is Op.LINK
    )
    return {link.value: named.value for link in links for named in reversed(link.parts) if named.value in view.entries}


def _before(change: Change, entry: Entry, kind: Kind, view: View) -> AnyValue:
    before = change.before
    match "" if change.key in kind.fields else change.key:
        case "rows" if entry.signature:
            earlier = replace(entry, fields={**entry.fields, "rows": before or entry.fields["rows"]})
            return mechanics.table_rows(earlier, entry.signature, view)
        case "excludes":
            return tuple(item.value for item in values.items(before, view) if item.op is Op.REFERENCE)
        case "may_not_combine_with":
            return values.clashes(before, view)
        case "grants":
            return values.grants(before, view)
        case "requires" | "holds" | "value":
            return values.expression(before, view)
        case "include" | "exclude" | "dice":
            return values.expressions(before, view)
        case "let" | "outcomes":
            return values.steps(before, view)
        case "message":
            return values.message(before, view)
    return values.value(before, all_fields(kind)[change.key].type, view)


def _kind(kind: Kind, view: View) -> BundledKind:
    return BundledKind(
        pack=kind.pack or None,
        role=kind.role,
        rating=Bounds(*kind.rating) if kind.role == "rated" else None,
        fields={key: values.declared_field(field, view) for key, field in kind.fields.items()},
        schema=kind_schema(kind, view.world.pack.kinds),
    )


def _pack(about: About) -> BundledPack:
    return BundledPack(
        about.id, about.version, about.title, about.notice or None, about.accent or None, about.stylesheet or None
    )
