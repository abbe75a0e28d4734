"""What a change does: what each setting gains and loses, who can take what, and which characters are legal."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from rulewright.base.english import counted, listed, plural
from rulewright.base.names import spaced
from rulewright.logic.theory import Theory
from rulewright.model.builtin import CHARACTER, RULE, traits_of
from rulewright.model.entries import Entry
from rulewright.proofs.judging import judge
from rulewright.proofs.proof import Proof
from rulewright.review.records import Consequence, FieldChange
from rulewright.review.sides import Side, Sides
from rulewright.review.who_can_take import flips
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View

_LOGIC = ("requires", "excludes", "grants", "holds", "for_each", "times", "pick_requires")


def consequences(sides: Sides, changes: Sequence[FieldChange]) -> list[Consequence]:
    """A requirement with a mistake in it binds nobody, so while there are errors no gain is believed."""
    everywhere = [*_for_anyone(sides), *_for_some(sides, ALL, changes)]
    found = [*_for_characters(sides), *everywhere]
    for filter in sides.new.game.prover.settings:
        if sides.earlier(filter) != ALL and _proofs(sides, filter)[1].view.is_as_meant:
            there = [*_for_setting(sides, filter), *_for_some(sides, filter, changes)]
            found += (one for one in there if not _is_said_already(one, everywhere))
    return found


def _is_said_already(one: Consequence, said: Sequence[Consequence]) -> bool:
    return len(one.entries) > 1 and any(set(one.entries) <= set(other.entries) for other in said)


def _proofs(sides: Sides, filter: Filter) -> tuple[Proof, Proof]:
    return sides.old.game.prover.prove(sides.earlier(filter)), sides.new.game.prover.prove(filter)


def _for_characters(sides: Sides) -> Iterator[Consequence]:
    for after in sides.new.game.world.catalogue.each(CHARACTER):
        if after.id not in sides.former_ids:
            continue
        was_illegal = _objections(sides.old.entries[sides.former_ids[after.id]], sides.old)
        objections = _objections(after, sides.new)
        setting = after.reference("setting")
        if objections and not was_illegal:
            message = f"{after.name} is no longer a legal character: {listed(objections, most=3)}"
            yield Consequence(setting, message, (after.id,))
        elif was_illegal and not objections and not sides.new.errors:
            yield Consequence(setting, f"{after.name} is now a legal character", (after.id,))


def _objections(character: Entry, side: Side) -> list[str]:
    """Returns why it is illegal, or nothing if it is legal."""
    if not character.is_sound:
        return [error.message for error in side.errors if error.entry == character.id]
    character, proof = side.game.prover.at_home(character)
    if not proof.survivors.is_as_meant:
        return []
    if proof.is_deadlocked:
        return ["no character can meet the rules"]
    faults, mistakes = judge(character, proof)
    return [*(fault.message for fault in faults), *(mistake.message for mistake in mistakes)]


def _for_anyone(sides: Sides) -> Iterator[Consequence]:
    old, new = _proofs(sides, ALL)
    lost, gained = [], []
    for id, now in sides.ids.items():
        if id in old.last.theory.requires and now in new.last.theory.requires:
            name = new.view.name(now)
            if old.is_obtainable(id) and not new.is_obtainable(now):
                lost.append(Consequence(None, f"{name} can no longer be taken by anyone", (now,)))
            elif new.is_obtainable(now) and not old.is_obtainable(id) and not sides.new.errors:
                gained.append(Consequence(None, f"{name} can now be taken", (now,)))
    yield from (*lost, *gained)


def _for_setting(sides: Sides, filter: Filter) -> Iterator[Consequence]:
    """Of entries that exist on both sides, grouped by the root of why they are, or were, left out."""
    old, new = (proof.view for proof in _proofs(sides, filter))
    lost: dict[tuple[str, str], list[str]] = defaultdict(list)
    gained: dict[tuple[str, str], list[str]] = defaultdict(list)
    for id, now in sides.ids.items():
        if not traits_of(new.everything[now].kind).is_rules:
            continue
        if id in old.entries and now in new.left_out:
            lost[_root(now, new)].append(now)
        elif id in old.left_out and now in new.entries and not sides.new.errors:
            gained[_root(id, old)].append(now)
    for (banned, reason), ids in lost.items():
        others = [id for id in ids if new.name(id) != banned]
        if banned and others:
            message = f"banning {banned} removes {_tally(others, sides.new)} from {new.title}"
        else:
            message = f"{new.title} loses {_tally(ids, sides.new)}: {reason}"
        yield Consequence(filter.setting, message, tuple(ids))
    for (banned, reason), ids in gained.items():
        cause = f"now that it allows {banned}" if banned else f"left out until now ({reason})"
        yield Consequence(filter.setting, f"{new.title} gains {_tally(ids, sides.new)}, {cause}", tuple(ids))


def _root(id: str, view: View) -> tuple[str, str]:
    """Returns the name that a setting excludes, if that is what lies at the root; and the reason found there."""
    *_, (root, reason) = view.chain(id)
    if reason.ban:
        return reason.ban, "it excludes that now"
    return "", reason.brief if root == id and reason.brief else reason.text


def _tally(ids: Collection[str], side: Side) -> str:
    """Returns a few names, or counts by kind. Members are counted apart, since they only follow their subjects."""
    entries = [side.entries[id] for id in ids]
    if len(entries) <= 3:
        return listed(entry.name for entry in entries)
    kinds = Counter(entry.kind for entry in entries if not entry.membership)
    titles = {kind: shelf.title for kind, shelf in side.whole.shelves.items()}
    parts = [_so_many(count, kind, titles) for kind, count in kinds.most_common()]
    if members := len(entries) - kinds.total():
        parts.append(counted(members, "family member"))
    return listed(parts)


def _so_many(count: int, kind: str, titles: Mapping[str, str]) -> str:
    return f"1 {spaced(kind)}" if count == 1 else f"{count} {titles.get(kind) or plural(kind)}"


def _for_some(sides: Sides, filter: Filter, changes: Sequence[FieldChange]) -> Iterator[Consequence]:
    old, new = _proofs(sides, filter)
    view = new.view
    touched = _touched(sides, old, new, [change for change in changes if change.setting in (None, filter.setting)])
    for (option, is_lost), identities in flips(old, new, sides.former_ids, touched).items():
        names = map(view.name, identities)
        if is_lost:
            verdict = f"can no longer be taken by {listed(names, 'or', most=8)}"
        elif sides.new.errors:
            continue
        else:
            verdict = f"can now be taken by {listed(names, most=8)}"
        message = f"{view.name(option)} {verdict} characters{view.where}"
        yield Consequence(filter.setting, message, (option, *identities))


def _touched(sides: Sides, old: Proof, new: Proof, changes: Sequence[FieldChange]) -> Collection[str]:
    """Returns the entries whose logic changed, and those that are named by a rule that came, went or changed."""
    touched = dict.fromkeys(change.id for change in changes if change.field in _LOGIC)
    touched |= dict.fromkeys(_reworked(old.last.theory, new.last.theory))
    rules = []
    for rule in new.survivors.stock.whole.each(RULE):
        if rule.id in touched or rule.id not in sides.former_ids:
            rules.append(rule)
    for rule in old.survivors.stock.whole.each(RULE):
        if rule.id not in sides.ids or sides.ids[rule.id] in touched:
            rules.append(rule)
    return touched | dict.fromkeys(sides.ids.get(id, id) for rule in rules for id in sorted(rule.references))


def _reworked(old: Theory, new: Theory) -> Iterator[str]:
    """Yields the options whose requirements come to something else, as when a formula that they use has changed."""
    for option in new.wanted:
        if option in old.requires and option in new.requires and old.way_in(option) != new.way_in(option):
            yield option
