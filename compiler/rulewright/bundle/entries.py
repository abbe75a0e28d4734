"""One entry as a bundle holds it. Each function reads the view only through its catalogue, so the memo can reuse it."""

from collections.abc import Iterable
from dataclasses import replace

from rulewright.bundle import mechanics, values
from rulewright.formulas.catalogue import Catalogue
from rulewright.model import builtin
from rulewright.model.bundle.entries import (
    Advice,
    AnyValue,
    BundledEntry,
    ChapterEntry,
    CharacterEntry,
    CheckEntry,
    Clash,
    Family,
    ListingEntry,
    OptionEntry,
    Revision,
    RuleEntry,
    SettingEntry,
)
from rulewright.model.entries import Amendment, Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Link, Number, Reference
from rulewright.model.trees import tree
from rulewright.model.walking import walk


def option_entry(catalogue: Catalogue, entry: Entry, foes: tuple[str, ...], clashes: tuple[Clash, ...]) -> OptionEntry:
    linking = [catalogue.entry(clash.id) for clash in clashes if clash.when and "[[" in clash.when]
    requires = tree(entry.fields["requires"], catalogue) if "requires" in entry.fields else True
    of = entry.membership
    return OptionEntry(
        **vars(_common(catalogue, entry, linking)),
        requires=None if requires is True else requires or False,
        excludes=foes,
        may_not_combine_with=clashes,
        supersedes=values.ids(entry.fields.get("supersedes"), catalogue),
        grants=values.grants(entry.fields.get("grants"), catalogue),
        family=Family(of.family_name, of.subject) if of else None,
    )


def character_entry(
    catalogue: Catalogue, entry: Entry, granted: tuple[str, ...], advice: tuple[Advice, ...]
) -> CharacterEntry:
    return CharacterEntry(
        **vars(_common(catalogue, entry)),
        setting=entry.reference("setting"),
        ratings=entry.ratings,
        options=tuple(entry.ids("options")),
        experienced=_stated_flag(entry, "experienced"),
        expect=entry.word("expect"),
        breaks=values.ids(entry.fields.get("breaks"), catalogue),
        granted=tuple(filter(catalogue.holds, granted)),
        advice=tuple(pair for pair in advice if all(map(catalogue.holds, pair.ids))),
    )


def other_entry(catalogue: Catalogue, entry: Entry, with_odds: bool) -> BundledEntry:
    common, field = _common(catalogue, entry), entry.fields.get
    match entry.kind:
        case builtin.SETTING:
            return SettingEntry(
                **vars(common),
                extends=values.single_id(field("extends"), catalogue),
                include=values.expressions(field("include"), catalogue),
                exclude=values.expressions(field("exclude"), catalogue),
            )
        case builtin.RULE:
            return RuleEntry(
                **vars(common),
                for_each=values.expressions(field("for_each"), catalogue),
                holds=values.expression(field("holds"), catalogue),
                at_creation=_stated_flag(entry, "at_creation"),
                message=values.message(field("message"), catalogue),
            )
        case builtin.CHECK:
            return CheckEntry(
                **vars(common),
                for_each=values.expressions(field("for_each"), catalogue),
                holds=values.expression(field("holds"), catalogue),
                unique=tuple(entry.words("unique")),
                applies_to=entry.word("applies_to"),
                severity=entry.word("severity"),
                message=values.message(field("message"), catalogue),
            )
        case builtin.CHAPTER:
            return ChapterEntry(**vars(common), section=entry.word("section"))
        case builtin.LISTING:
            return ListingEntry(
                **vars(common),
                of=entry.word("of") or "",
                section=entry.word("section"),
                group_by=entry.word("group_by"),
                columns=tuple(entry.words("columns")),
            )
        case builtin.EXAMPLE:
            return mechanics.example(common, entry, catalogue)
        case builtin.FORMULA if entry.signature:
            return mechanics.formula(common, entry, entry.signature, catalogue)
        case builtin.TABLE if entry.signature:
            return mechanics.table(common, entry, entry.signature, catalogue)
        case builtin.ROLL if entry.signature:
            return mechanics.roll(common, entry, entry.signature, catalogue, with_odds)
    return common


def _stated_flag(entry: Entry, key: str) -> bool | None:
    return entry.flag(key) if key in entry.fields else None


def _common(catalogue: Catalogue, entry: Entry, linking: Iterable[Entry] = ()) -> BundledEntry:
    """`linking` are the other entries whose prose it shows."""
    kind, page = catalogue.kind(entry.kind), entry.fields.get("page")
    return BundledEntry(
        kind=entry.kind,
        name=entry.name,
        pack=entry.pack,
        aliases=tuple(entry.words("aliases")),
        was=tuple(entry.words("was")),
        summary=entry.word("summary"),
        text=entry.word("text"),
        tags=tuple(entry.words("tags")),
        page=page.value if isinstance(page, Number) else entry.word("page"),
        note=entry.word("note"),
        tl=None if entry.levels is None else tuple(sorted(entry.levels)),
        settings=values.ids(entry.fields.get("settings"), catalogue),
        optional=entry.flag("optional"),
        fallback=values.single_id(entry.fields.get("fallback"), catalogue),
        declared=values.values(entry.fields, kind.fields, catalogue),
        links=_links([entry, *linking], catalogue),
        changes=tuple(
            Revision(one.pack, one.setting, one.key, _before(one, entry, kind, catalogue)) for one in entry.amendments
        ),
    )


def _links(entries: Iterable[Entry], catalogue: Catalogue) -> dict[str, str]:
    """A link to a family leads to its first member in the view."""
    found = {}
    for entry in entries:
        for link in walk(*entry.fields.values()) if Link in entry.sorts else ():
            if isinstance(link, Link):
                present = [
                    named.id for named in link.targets if isinstance(named, Reference) and catalogue.holds(named.id)
                ]
                if present:
                    found[link.written] = present[0]
    return found


def _before(amendment: Amendment, entry: Entry, kind: Kind, catalogue: Catalogue) -> AnyValue:
    before = amendment.before
    match "" if amendment.key in kind.fields else amendment.key:
        case "rows" if entry.signature:
            earlier = replace(entry, fields={**entry.fields, "rows": before or entry.fields["rows"]})
            return mechanics.table_rows(earlier, entry.signature, catalogue)
        case "excludes":
            return values.ids(before, catalogue)
        case "may_not_combine_with":
            return values.clashes(before, catalogue)
        case "grants":
            return values.grants(before, catalogue)
        case "requires" | "holds" | "value":
            return values.expression(before, catalogue)
        case "include" | "exclude":
            return values.expressions(before, catalogue)
        case "message":
            return values.message(before, catalogue)
    return values.value(before, builtin.all_fields(kind)[amendment.key].type, catalogue)
