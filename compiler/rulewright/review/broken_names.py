"""Names that another pack may have written, and that no longer lead where they did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import article, listed
from rulewright.base.names import fold
from rulewright.game import Game
from rulewright.model.builtin import FORMULA, traits_of
from rulewright.model.entries import Entry
from rulewright.model.packs import Pack
from rulewright.model.terms import EntriesOf, Or, Reference, Select, Term
from rulewright.model.types import ANY_ENTRY, ANY_OPTION, ANY_RATED
from rulewright.model.walking import rewrite
from rulewright.resolve.names import Names, Symbol

Ids = Mapping[str, str]  # for each old id that lives on, its id now

# The kinds among which the language looks a name up, besides one kind alone.
_LOOK_UPS = ((ANY_OPTION,), (ANY_RATED,), (ANY_RATED, FORMULA), (ANY_OPTION, ANY_RATED, FORMULA), (ANY_ENTRY,))


def successors(before: Game, after: Game) -> dict[str, str]:
    """Returns, for each entry and family that lives on, its id now."""
    ids = {}
    for pack in before.names.indexes.keys() & after.names.indexes.keys():
        index = after.names.indexes[pack]
        for id, symbol in before.names.indexes[pack].by_id.items():
            heirs = [heir.id for heir in index.by_former_id.get(symbol.slug, ()) if heir.kind == symbol.kind]
            if id in index.by_id:
                ids[id] = id
            elif heirs:
                ids[id] = heirs[0]
    return ids


def may_be_unread(entry: Entry | Symbol, names: Names) -> bool:
    """Whether an entry that seems to be gone may only stand in something that could not be read."""
    index = names.indexes.get(entry.pack)
    return index is not None and not index.unreadable.isdisjoint({"", entry.slug, fold(entry.name)})


def broken_names(before: Game, after: Game, ids: Ids, ref: str) -> Iterator[Diagnostic]:
    old, new = before.world.pack, after.world.pack
    gone = {
        id: entry
        for id, entry in {**old.entries, **old.families}.items()
        if id not in ids and _is_built_on(entry, new) and not may_be_unread(entry, after.names)
    }
    for id, entry in gone.items():
        if not entry.membership:
            help = f"if it was renamed, give the new entry was: {entry.slug}; otherwise keep it"
            yield Diagnostic("removed-id", f"{entry.name} ({id}) is in {ref} but is gone now", new.span, help, entry=id)
    lost_members = _by_family(gone)
    for family, members in lost_members.items():
        yield from _lost_members(family, members, after, ids, ref)
    for id, family_entry in old.families.items():
        if id not in lost_members and (heir := new.families.get(ids.get(id, ""))):
            yield from _narrowed_family(family_entry, heir, ids)
    for id, entry in old.entries.items():
        if heir := new.families.get(ids.get(id, "")):
            message = f"{entry.name} has become a family, and other packs may name it as one entry"
            yield Diagnostic("changed-field", message, heir.span, "give the family another name", entry=heir.id)
    yield from _misleading_names(before.names, after.names, ids, ref)


def _is_built_on(entry: Entry, now: Pack) -> bool:
    """An entry whose whole kind is gone is reported with the kind."""
    return traits_of(entry.kind).is_built_on and entry.kind in now.kinds and not entry.is_broken


def _by_family(gone: Mapping[str, Entry]) -> dict[str, list[Entry]]:
    """Returns the members among them, but for those that only follow their family or their subject."""
    members = defaultdict(list)
    for entry in gone.values():
        of = entry.membership
        if of and of.family not in gone and of.subject not in gone:
            members[of.family].append(entry)
    return members


def _lost_members(family: str, members: list[Entry], after: Game, ids: Ids, ref: str) -> Iterator[Diagnostic]:
    pack = after.world.pack
    heir = pack.families.get(ids.get(family, ""))
    if pack.is_whole and (heir is None or heir.is_sound):
        names = listed((member.name for member in members), most=5)
        verb = "is" if len(members) == 1 else "are"
        message = f"{names} {verb} in {ref} but {verb} gone now"
        help = "keep the family for all that it was for"
        yield Diagnostic("removed-id", message, (heir or pack).span, help, entry=members[0].id)


def _narrowed_family(old: Entry, new: Entry, ids: Ids) -> Iterator[Diagnostic]:
    """A family that is for a kind has members for other packs' entries too, which no list here shows."""

    def renamed(term: Term) -> Term:
        return replace(term, id=ids.get(term.id, term.id)) if isinstance(term, Reference) else term

    if not (old.is_sound and new.is_sound):
        return
    for item in old.items("for_each"):
        group = rewrite(item, renamed)
        if isinstance(group, Select) and not any(_takes_in(other, group) for other in new.items("for_each")):
            message = f"{new.name} is no longer for each {item.span.text}, so other packs may lose members of it"
            span = new.fields["for_each"].span
            yield Diagnostic("changed-field", message, span, f"keep {item.span.text} in the list", entry=new.id)


def _takes_in(wider: Term, group: Select) -> bool:
    """Whether its form alone shows that it selects all that the group does."""

    def alternatives(test: Term) -> set[Term]:
        return set(test.parts) if isinstance(test, Or) else {test}

    if not (isinstance(wider, Select) and isinstance(wider.source, EntriesOf) and wider.source == group.source):
        return False
    return all(any(alternatives(known) <= alternatives(test) for known in group.tests) for test in wider.tests)


def _misleading_names(old: Names, new: Names, ids: Ids, ref: str) -> Iterator[Diagnostic]:
    """Of entries that live on: an alias that is gone, say, or a name that a newcomer shares."""
    indexes = (old.indexes[old.pack], new.indexes[new.pack])
    keys = dict.fromkeys(key for index in indexes for key in (*index.by_name, *index.by_former_id))
    reported = set()
    for key in keys:
        bearers = _bearers(key, old)
        if _by_id(bearers) == _by_id(_bearers(key, new)) and len(bearers) == 1:
            continue
        for symbol in bearers:
            if symbol.id not in ids or not traits_of(symbol.kind).is_built_on or may_be_unread(symbol, new):
                continue
            heir = new.symbol(ids[symbol.id])
            # A family's members stand at its place, and lose its aliases with it.
            place = new.span_of(heir), heir.kind
            if place not in reported and _is_misleading(key, symbol, heir, old, new):
                reported.add(place)
                yield _misleading(key, heir, new, ref)


def _bearers(key: str, names: Names) -> list[Symbol]:
    """Returns every entry that has the name, or once had it."""
    found: list[Symbol] = []
    for index in names.indexes.values():
        found += [*index.by_name.get(key, ()), *index.by_former_id.get(key, ())]
    return found


def _by_id(symbols: list[Symbol]) -> list[str]:
    return [symbol.id for symbol in symbols]


def _is_misleading(key: str, symbol: Symbol, heir: Symbol, old: Names, new: Names) -> bool:
    for kinds in ((symbol.kind,), *_LOOK_UPS):
        if _found_from_outside(key, kinds, old) == symbol and _found_from_outside(key, kinds, new) != heir:
            return new.kinds[heir.kind].is_among(kinds)  # a changed role is reported with the kind
    return False


def _found_from_outside(key: str, kinds: tuple[str, ...], names: Names) -> Symbol | None:
    """Returns what the name means to a pack that needs this one, and so does not prefer this one's entries."""
    candidates = names.candidates((key,), kinds) or names.candidates((key,), kinds, former=True)
    return candidates[0] if len(candidates) == 1 else None


def _misleading(key: str, heir: Symbol, names: Names, ref: str) -> Diagnostic:
    bearers, span = _bearers(key, names), names.span_of(heir)
    rivals = [symbol for symbol in bearers if symbol != heir]
    if heir not in bearers or not rivals:
        message = f"the name {key}, of {heir.id}, is in {ref} but is gone now"
        return Diagnostic("removed-id", message, span, f"keep it under aliases, or add was: {key}", entry=heir.id)
    rival = rivals[0]
    message = f"other packs may write {key} for {heir.id}, and now it names {article(rival.kind)} too"
    related = (Label(span, "what it stood for"),)
    help = "give this one another name"
    return Diagnostic("removed-id", message, names.span_of(rival), help, related=related, entry=rival.id)
