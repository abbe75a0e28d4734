"""Turns entries as they are written into whole ones: `like`, the pack's default settings, and families' members."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.circles import circles, some_order, successors_first
from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.memo import Memo
from rulewright.model.builtin import NOT_COPIED, all_fields, traits_of
from rulewright.model.entries import Entry
from rulewright.model.terms import Blank, Reference, Term
from rulewright.resolve import families
from rulewright.resolve.entries import Written
from rulewright.resolve.fields import missing_fields
from rulewright.resolve.names import Names, Symbol
from rulewright.resolve.scope import Noted


class Member(NamedTuple):
    family: str
    symbol: Symbol
    subject: str


def finish(
    written: Mapping[str, Written],
    members: Sequence[Member],
    inherited: Mapping[str, Entry],
    settings: Noted[Term] | None,
    names: Names,
    memo: Memo,
) -> Outcome[dict[str, Entry]]:
    """Returns the entries in written order, each family's members after it. `inherited` holds families too."""
    member_ids = {member.symbol.id: member for member in members}
    done = dict(inherited)

    def whole(id: str) -> Entry | None:
        member = member_ids.get(id)
        if member is None or member.family not in done:
            return done.get(id)
        subject = done.get(member.subject) or memo.call(as_written, written[member.subject])
        return memo.call(families.member, done[member.family], member.symbol, subject)

    order, faults = _like_order(written, member_ids)
    for id in order:
        like = written[id].fields.get("like")
        base = whole(like.id) if isinstance(like, Reference) else None
        done[id], found = memo.read(_finished, names, written[id], base, settings)
        faults = [*faults, *found] if found else faults
    ids: dict[str, list[str]] = {member.family: [] for member in members if member.family not in written}
    ids |= {id: [id] for id in written}
    for member in members:
        ids[member.family].append(member.symbol.id)
    entries = [whole(id) for group in ids.values() for id in group]
    return Outcome({entry.id: entry for entry in entries if entry}, faults)


def as_written(written: Written) -> Entry:
    symbol = written.symbol
    fields = {key: term for key, term in written.fields.items() if not isinstance(term, Blank)}
    return Entry(symbol.id, symbol.kind, symbol.name, written.span, fields, is_broken=written.is_broken)


def _finished(names: Names, own: Written, base: Entry | None, settings: Noted[Term] | None) -> Outcome[Entry]:
    symbol, stated = own.symbol, set(own.fields)
    fields = {key: term for key, term in base.fields.items() if key not in NOT_COPIED} if base else {}
    if settings and traits_of(symbol.kind).takes_pack_settings:
        fields["settings"] = settings.value
        stated.add("settings")
    fields = {key: term for key, term in {**fields, **own.fields}.items() if not isinstance(term, Blank)}
    entry = Entry(
        symbol.id,
        symbol.kind,
        symbol.name,
        own.span,
        fields,
        names.signature(symbol.id),
        stated=stated if base else frozenset(),
    )
    if own.is_broken or ("like" in fields and (base is None or base.is_broken)):
        return Outcome(replace(entry, is_broken=True))
    missing = missing_fields([*fields, *own.excused], all_fields(names.kind(symbol.kind)), symbol.name, own.span)
    if not missing and not own.excused:
        return Outcome(entry)
    return Outcome(replace(entry, is_broken=True), [replace(fault, entry=symbol.id) for fault in missing])


def _like_order(written: Mapping[str, Written], members: Mapping[str, Member]) -> Outcome[list[str]]:
    """Returns the ids, each after the entry that it is like."""
    links = {}
    for id, own in written.items():
        like = own.fields.get("like")
        if isinstance(like, Reference):
            base = members[like.id].family if like.id in members else like.id
            if base in written:
                links[id] = {base: like.span}
    faults: list[Diagnostic] = []
    for circle in circles(links):
        message, help = "these entries each start from the next", "write one of them out in full"
        faults.append(circle.diagnostic("like-cycle", message, help, lambda id: written[id].symbol.name, "is like"))
    copies = [id for id in some_order(links) or successors_first(links) if id in links]
    order = [*(id for id in written if id not in links), *copies]
    return Outcome(order, faults)
