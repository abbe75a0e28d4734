"""A name or a condition that an entry gives twice, where the second was likely meant to be another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import shortened
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_fields
from rulewright.model.builtin import RELATIONS, SETTING
from rulewright.model.entries import Entry, kind_in
from rulewright.model.terms import And, Count, Having, Items, Or, Picks, Reference, Term
from rulewright.model.walking import conjuncts, is_unknown, target, walk

_LISTS, _CONDITIONS = (*RELATIONS, "include", "exclude", "settings", "for_each"), ("requires", "holds")
_KEYS = {*_LISTS, *_CONDITIONS}
_ADVICE = "remove one, or write the name that was meant"


@check(Needs.ALL, ["listed-twice"])
def repeated_names(evidence: Evidence) -> Iterator[Diagnostic]:
    """A list that a pack declares may repeat a name, as a creature's attacks do."""
    for id, key, written in written_fields(evidence, Items, And, Or, Count):
        if id is None or key not in _KEYS or key in evidence.pack.kinds[kind_in(id)].fields:
            continue
        if key in _LISTS and isinstance(written, Items):
            if key == "grants":
                yield from _granted_again(written.items, id, evidence.whole.entries)
            else:
                yield from _repeats(written.items, _ADVICE, id)
            for picks in map(target, written.items):
                yield from _repeats(picks.among.items if isinstance(picks, Picks) else (), _ADVICE, id)
        for term in walk(written) if key in _CONDITIONS else ():
            if isinstance(term, And | Or):
                yield from _repeats(conjuncts(term) if isinstance(term, And) else term.parts, _ADVICE, id)
            elif isinstance(term, Count):  # any other condition counts as often as it is written
                yield from _repeats(_had(term.parts), _ADVICE, id)
    for entry in evidence.pack.entries.values():
        yield from _at_odds(entry, evidence.whole.entries)


def _granted_again(grants: Sequence[Term], giver: str, entries: Mapping[str, Entry]) -> Iterator[Diagnostic]:
    """Where an option has `times`, even `Hardy if it >= 2, Hardy if it >= 4` looks like two takings."""
    yield from _repeats([one for one in grants if not _is_repeatable(target(one), entries)], _ADVICE, giver)
    takings = defaultdict(list)
    for option in map(target, grants):
        if _is_repeatable(option, entries):
            takings[option.span.text].append(option)
    for name, named in takings.items():
        help = f'these give it only once: write 1 of ({name}) for a further taking, or keep one and join ifs with "or"'
        yield from _repeats(named, help, giver)


def _at_odds(entry: Entry, entries: Mapping[str, Entry]) -> Iterator[Diagnostic]:
    if entry.kind == SETTING:
        help = "it is both included and excluded, and exclude wins: remove one"
        yield from _repeats([*_once(entry.items("include")), *_once(entry.items("exclude"))], help, entry.id)
    elif not entry.membership and "requires" in entry.fields and "grants" in entry.fields:
        required = _had(conjuncts(entry.fields["requires"]))
        required = [one for one in required if not _is_repeatable(one, entries)]
        help = "keep it in requires if it must be taken first, or in grants if it comes free"
        yield from _repeats([*_once(required), *_once(entry.items("grants"))], help, entry.id)


def _is_repeatable(named: Term, entries: Mapping[str, Entry]) -> bool:
    return isinstance(named, Reference) and named.id in entries and entries[named.id].times > 1


def _had(conditions: Iterable[Term]) -> list[Term]:
    return [condition.entry for condition in conditions if isinstance(condition, Having)]


def _once(items: Iterable[Term]) -> list[Term]:
    return list(dict.fromkeys(item for item in items if isinstance(item, Reference)))


def _repeats(items: Sequence[Term], help: str, entry: str) -> Iterator[Diagnostic]:
    """A slip repeats the very words. Two spellings of one entry, such as a family and its member, are left alone."""
    if len({item.span.text for item in items}) == len(items):
        return
    places: dict[tuple[Term, str], dict[Span, None]] = defaultdict(dict)
    for item in items:
        if not isinstance(target(item), Picks) and not is_unknown(item):  # each `N of` gives picks of its own
            places[item, item.span.text][item.span] = None
    for first, *others in places.values():
        if others:
            message, related = f"{shortened(first.text)} is named twice", (Label(first, "also named here"),)
            yield Diagnostic("listed-twice", message, others[0], help, related=related, severity="warning", entry=entry)
