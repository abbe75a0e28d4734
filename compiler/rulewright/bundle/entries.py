"""One entry as a bundle holds it. Each function reads the view only through its catalogue, so the memo can reuse it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulewright.bundle import mechanics, values
from rulewright.bundle.links import links_of
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.values import Keyed
from rulewright.model import builtin
from rulewright.model.builtin import written_key
from rulewright.model.bundle.entries import (
    Advice,
    AnyValue,
    BundledEntry,
    ChapterEntry,
    CharacterEntry,
    CheckEntry,
    Clash,
    Family,
    Granted,
    ListingEntry,
    Offered,
    OptionEntry,
    Revision,
    RuleEntry,
    SettingEntry,
)
from rulewright.model.bundle.kinds import Value
from rulewright.model.bundle.nodes import Expression
from rulewright.model.entries import Amendment, Entry, Membership, counts
from rulewright.model.kinds import Kind
from rulewright.model.pruning import in_pruned_words
from rulewright.model.terms import Flag, Number, Term
from rulewright.model.trees import tree
from rulewright.model.types import ListType, ReferenceType, Type
from rulewright.model.walking import conjoin, conjuncts, target_id


class Completed(NamedTuple):
    """What the compiler works out about a character."""

    granted: tuple[str, ...]
    advice: tuple[Advice, ...]
    takings: tuple[tuple[str, int], ...]
    derived: Keyed


def option_entry(
    catalogue: Catalogue, entry: Entry, kind: Kind, foes: tuple[str, ...], clashes: tuple[Clash, ...]
) -> OptionEntry:
    linking = [catalogue.entry(clash.id) for clash in clashes if clash.when and "[" in clash.when]
    written = entry.fields.get("requires")
    requires = tree(written, catalogue) if written else True
    of = entry.membership
    return OptionEntry(
        **vars(plain_entry(catalogue, entry, kind, linking)),
        requires=None if requires is True else requires or False,
        excludes=foes,
        may_not_combine_with=clashes,
        supersedes=values.ids(entry.fields.get("supersedes"), catalogue) if kind.role == "option" else (),
        grants=values.grants(entry.fields.get("grants"), catalogue),
        family=Family(_family_called(entry, of, catalogue), of.subject) if of else None,
        times="any" if entry.word("times") else entry.times,
        offers=values.offers(entry.fields.get("grants"), catalogue),
        pick_requires=_pick_requires(written, catalogue)
        if written and requires is False and catalogue.is_offered(entry.id)
        else None,
    )


def _pick_requires(requires: Term, catalogue: Catalogue) -> Expression:
    parts = [part for part in conjuncts(requires) if not (isinstance(part, Flag) and part.is_bare_no)]
    found = tree(conjoin(*parts), catalogue) if parts else True
    return None if found is True else found


def shown_name(id: str, catalogue: Catalogue) -> str:
    """Returns the name that readers see."""
    return catalogue.ask(_shown_name, id)


def _shown_name(catalogue: Catalogue, entry: Entry) -> str:
    """A family's member follows what its family and its subject are called."""
    of = entry.membership
    if of is None or not catalogue.holds(of.subject):
        return entry.word("called") or entry.name
    if entry.word("called") and not _is_called_as_a_family(entry, of, catalogue):
        return entry.word("called") or entry.name
    return f"{_family_called(entry, of, catalogue)} ({shown_name(of.subject, catalogue)})"


def in_shown_words(term: Term, catalogue: Catalogue, subject: str | None) -> str:
    return in_pruned_words(term, catalogue, partial(shown_name, catalogue=catalogue), subject)


def _family_called(entry: Entry, of: Membership, catalogue: Catalogue) -> str:
    return (_is_called_as_a_family(entry, of, catalogue) and entry.word("called")) or of.family_name


def _is_called_as_a_family(entry: Entry, of: Membership, catalogue: Catalogue) -> bool:
    return "called" in entry.fields and catalogue.members_called(of.family, entry.word("called")) > 1


def _derived(held: Keyed, catalogue: Catalogue) -> dict[str, Value]:
    found = {}
    for id, value in held.items():
        signature = catalogue.entry(id).signature if isinstance(id, str) and catalogue.holds(id) else None
        if signature and all(map(catalogue.holds, _ids_in(value, signature.gives))):
            found[str(id)] = values.plain(value, signature.gives)
    return found


def _ids_in(value: object, type: Type) -> list[str]:
    if isinstance(type, ListType) and isinstance(value, tuple):
        return [id for item in value for id in _ids_in(item, type.item)]
    return [value] if isinstance(type, ReferenceType) and isinstance(value, str) else []


def character_entry(catalogue: Catalogue, entry: Entry, kind: Kind, completed: Completed) -> CharacterEntry:
    picks = {}
    for pair in entry.pairs("picks"):
        picked = counts(values.items(pair.value, catalogue))
        picks[target_id(pair.key) or ""] = tuple(id for id, count in picked.items() for _ in range(count))
    return CharacterEntry(
        **vars(plain_entry(catalogue, entry, kind)),
        setting=entry.reference("setting"),
        ratings=entry.ratings,
        options=tuple(entry.ids("options")),
        experienced=_stated_flag(entry, "experienced"),
        expect=entry.word("expect"),
        breaks=values.ids(entry.fields.get("breaks"), catalogue),
        granted=tuple(filter(catalogue.holds, completed.granted)),
        advice=tuple(pair for pair in completed.advice if all(map(catalogue.holds, pair.ids))),
        takings={id: count for id, count in completed.takings if catalogue.holds(id)} or None,
        picks=picks or None,
        gear=counts(entry.items("gear")) or None,
        derived=_derived(completed.derived, catalogue) or None,
    )


def other_entry(catalogue: Catalogue, entry: Entry, kind: Kind, with_odds: bool) -> BundledEntry:
    common, field = plain_entry(catalogue, entry, kind), entry.fields.get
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
                shown=_stated_flag(entry, "shown") is not False,
            )
        case builtin.EXAMPLE:
            return mechanics.example(common, entry, catalogue)
        case builtin.FORMULA if entry.signature:
            return mechanics.formula(common, entry, entry.signature, catalogue)
        case builtin.TABLE if entry.signature:
            return mechanics.table(common, entry, entry.signature, catalogue, with_odds)
        case builtin.ROLL if entry.signature:
            return mechanics.roll(common, entry, entry.signature, catalogue, with_odds)
    return common


def _stated_flag(entry: Entry, key: str) -> bool | None:
    return entry.flag(key) if key in entry.fields else None


def plain_entry(catalogue: Catalogue, entry: Entry, kind: Kind, linking: Iterable[Entry] = ()) -> BundledEntry:
    """Returns what every entry has. `linking` are the other entries whose prose it shows."""
    name, page = _shown_name(catalogue, entry), entry.fields.get("page")
    return BundledEntry(
        kind=entry.kind,
        name=name,
        reference_name=None if name == entry.name else entry.name,
        image=entry.word("image"),
        secret=entry.flag("secret"),
        gm_text=entry.word("gm_text"),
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
        declared=values.values(entry.fields, kind.fields, catalogue, entry.id),
        links=links_of([entry, *linking], catalogue),
        changes=tuple(
            Revision(one.pack, one.setting, written_key(one.key), _before(one, entry, kind, catalogue))
            for one in entry.amendments
        ),
    )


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
            gifts: list[Granted | Offered] = [*values.grants(before, catalogue), *values.offers(before, catalogue)]
            return tuple(gifts)
        case "requires" | "holds" | "value" | "shown_if":
            return values.expression(before, catalogue)
        case "include" | "exclude":
            return values.expressions(before, catalogue)
        case "message":
            return values.message(before, catalogue)
    return values.value(before, builtin.stored_fields(kind)[amendment.key].type, catalogue, entry.id)
