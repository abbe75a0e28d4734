"""The entries that an expression can see."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from propcache.api import cached_property

from rulewright.base.memo import Memo, OfOneRun
from rulewright.base.names import fold
from rulewright.base.source import NOWHERE
from rulewright.model.builtin import NOT_COPIED
from rulewright.model.entries import Entry, Membership, Placement, Statement
from rulewright.model.kinds import Kind
from rulewright.model.terms import Blank, Constant, Items, Quantity, Reference, Term, Text, Word

Answer = TypeVar("Answer")
Asked = TypeVar("Asked", bound=Hashable)
_Plain = Constant | Text | Reference | Quantity | Blank
_BLANK = Blank(NOWHERE)
_Index = tuple[Mapping[object, Sequence[str]], tuple[str, ...]]  # the holders of each value, and those who may hold any


class Holders(NamedTuple):
    sure: tuple[str, ...]
    unsure: tuple[str, ...]  # whose field has to be worked out, or has a mistake in it


class Catalogue(OfOneRun):
    """Its methods are narrow questions, so that the memo can tell when two catalogues give a computation the same."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        kinds: Mapping[str, Kind],
        origin: "Catalogue | None" = None,
        whole: "Catalogue | None" = None,
    ) -> None:
        """An `origin` holds all these ids, in the same order. What it knows of kinds and families is not found anew.

        `whole` has the same patches, and nothing left out. No entry has a field here that it lacks there.
        """
        self.whole = whole
        self.entries = entries
        self.kinds = kinds
        self._origin: Catalogue | None = origin and (origin._origin or origin)
        self._of_kind: dict[str, tuple[str, ...]] = {}
        self._index = cache(self._make_index)
        self._statements = cache(self._find_statements)
        # The memo asks these over and over, and a method would take twice as long to answer.
        self.holds: Callable[[str], bool] = entries.__contains__
        self.entry: Callable[[str], Entry] = entries.__getitem__
        self.kind: Callable[[str], Kind] = kinds.__getitem__

    def kind_of(self, id: str) -> Kind:
        return self.kinds[self.entries[id].kind]

    def name(self, id: str) -> str:
        return self.entries[id].name

    def times(self, id: str) -> int:
        return self.entries[id].times

    def plain_field(self, id: str, key: str) -> _Plain | Items | None:
        """Returns a field that is blank, a plain value or a list of such; or else None.

        Its place plays no part in what is made of it, so that stands when anything else in the entry's file is edited.
        """
        entry = self.entries[id]
        term = entry.fields.get(key)
        if term is None:
            return None if entry.is_broken else _BLANK
        if isinstance(term, Items):
            return term if all(isinstance(item, _Plain) for item in term.items) else None
        return term if isinstance(term, _Plain) else None

    def ask(self, question: Callable[["Catalogue", Entry], Answer], id: str) -> Answer:
        """Returns what a function says of an entry. To the memo that is one question, however much it reads."""
        return question(self, self.entries[id])

    def ask_once(self, question: Callable[["Catalogue", Asked], Answer], about: Asked) -> Answer:
        """Like `ask`, for a large answer that many ask for. They are all given the one, in any view where it stands."""
        return (self._origin or self)._answers.read(question, self, about)

    def of_kind(self, kind: str, among: Container[str] | None = None) -> tuple[str, ...]:
        if kind not in self._of_kind:
            self._of_kind[kind] = _within((self._origin or self)._by_kind.get(kind, ()), self.entries)
        return _within(self._of_kind[kind], among)

    def each(self, kind: str) -> list[Entry]:
        return list(map(self.entry, self.of_kind(kind)))

    def members_of(self, family: str) -> Mapping[str, str]:
        """Returns a family's members, by the entries that they are for."""
        return self._members.get(family, {})

    def member(self, family: str, subject: str) -> str | None:
        return self.members_of(family).get(subject)

    def members_called(self, family: str, name: str | None) -> int:
        """Returns how many of a family's members have this as their `called`, even among those that are left out."""
        whole = self.whole or self
        return sum(whole.entry(id).word("called") == name for id in whole.members_of(family).values())

    def grantable(self, ids: tuple[str, ...]) -> list[str]:
        """Returns those that something grants, or offers as a pick."""
        return [id for id in ids if id in self._granted or id in self._offered]

    def is_offered(self, id: str) -> bool:
        return id in self._offered

    def is_stepped(self, id: str) -> bool:
        """Whether a rated entry is taken a step at a time."""
        return "requires" in self.entries[id].fields

    def repeatable(self, kind: str) -> Mapping[str, int]:
        """Returns how often each option of a kind can be taken, for those where that is more than once."""
        return self._repeatable.get(kind, {})

    def copies(self, id: str, key: str) -> list[str]:
        """Returns the entries that take a field from this one through `like`, at any remove."""
        found = [id]
        for base in found if key not in NOT_COPIED else ():
            found += [copy.id for copy in self._copies.get(base, ()) if key not in copy.stated and copy.id != id]
        return found[1:]

    def having(self, kind: str, key: str, value: object, among: Container[str] | None) -> Holders:
        """Returns the entries whose field is, or lists, a value.

        Without this index, a rule for each Skill that counts its Abilities would take quadratic time.
        """
        sure, unsure = self._index(kind, key)
        return Holders(_within(sure.get(value, ()), among), _within(unsure, among))

    def statements(self, key: str) -> tuple[Statement, ...]:
        """Returns what the options and rated entries say of each other in one of their relations."""
        return self._statements(key)

    @cached_property
    def takeable(self) -> tuple[Entry, ...]:
        """The options and the rated entries."""
        return tuple(map(self.entry, filter(self.holds, (self._origin or self)._takeable_ids)))

    @cached_property
    def placements(self) -> Mapping[str, Placement]:
        return {id: entry.placement for id, entry in self.entries.items()}

    @cached_property
    def ratings(self) -> Mapping[str, tuple[int, int]]:
        """Each rated entry's lowest and highest rating."""
        rated = [kind for kind in self.kinds.values() if kind.role == "rated"]
        return {id: kind.rating for kind in rated for id in self.of_kind(kind.name)}

    @cached_property
    def _answers(self) -> Memo:
        return Memo()

    @cached_property
    def _takeable_ids(self) -> Mapping[str, None]:
        kinds = {name for name, kind in self.kinds.items() if kind.is_had}
        return {id: None for id, entry in self.entries.items() if entry.kind in kinds}

    @cached_property
    def _by_kind(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for id, entry in self.entries.items():
            found[entry.kind].append(id)
        return found

    @cached_property
    def _memberships(self) -> list[tuple[str, Membership]]:
        return [(id, entry.membership) for id, entry in self.entries.items() if entry.membership]

    @cached_property
    def _members(self) -> Mapping[str, Mapping[str, str]]:
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for id, membership in (self._origin or self)._memberships:
            if id in self.entries:
                found[membership.family].setdefault(membership.subject, id)
        return found

    @cached_property
    def _related(self) -> list[Entry]:
        if self.whole:
            return [self.entries[entry.id] for entry in self.whole._related if entry.id in self.entries]
        return [entry for entry in self.takeable if entry.is_related]

    @cached_property
    def _granted(self) -> set[str]:
        return {id for giver in self._related if "grants" in giver.fields for id in giver.ids("grants")}

    @cached_property
    def _offered(self) -> set[str]:
        offers = {picks.candidates for giver in self._related if "grants" in giver.fields for picks in giver.picks}
        return {id for candidates in offers for id in candidates}

    @cached_property
    def _repeatable(self) -> Mapping[str, Mapping[str, int]]:
        found: dict[str, dict[str, int]] = defaultdict(dict)
        for option in self._related:
            if "times" in option.fields and self.kinds[option.kind].role == "option" and option.times > 1:
                found[option.kind][option.id] = option.times
        return found

    @cached_property
    def _copies(self) -> Mapping[str, list[Entry]]:
        found: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries.values():
            if "like" in entry.fields and (base := entry.reference("like")):
                found[base].append(entry)
        return found

    def _find_statements(self, key: str) -> tuple[Statement, ...]:
        stated = [one for entry in self._related if key in entry.fields for one in entry.statements[key]]
        takeable = (self._origin or self)._takeable_ids
        return tuple([one for one in stated if one.other in takeable and one.other in self.entries])

    def _make_index(self, kind: str, key: str) -> _Index:
        entries, whole = self.each(kind), self.whole
        if whole:
            adapted = set(entries).difference(whole.each(kind))
            if all(entry.fields.get(key) is whole.entry(entry.id).fields.get(key) for entry in adapted):
                sure, unsure = whole._index(kind, key)
                return {value: _within(ids, self.entries) for value, ids in sure.items()}, _within(unsure, self.entries)
        return _index_of(tuple(entries), key)


@lru_cache(maxsize=512)  # most settings patch no entry of most kinds
def _index_of(entries: Sequence[Entry], key: str) -> _Index:
    sure: dict[object, list[str]] = defaultdict(list)
    unsure = []
    for entry in entries:
        term = entry.fields.get(key)
        if isinstance(term, Reference):
            sure[term.id].append(entry.id)
        elif (values := _indexed_values(entry, term)) is None:
            unsure.append(entry.id)
        else:
            for value in values:
                sure[value].append(entry.id)
    return sure, tuple(unsure)


def _within(ids: Iterable[str], among: Container[str] | None) -> tuple[str, ...]:
    return tuple(ids if among is None else filter(among.__contains__, ids))


def _indexed_values(entry: Entry, term: Term | None) -> set[object] | None:
    """Returns a field's value, or each word or entry that it lists; or None if that cannot be told at a glance."""
    if term is None:
        return None if entry.is_broken else set()
    if isinstance(term, Constant):
        return {term.value}
    if not isinstance(term, Items):
        return None
    listed = [fold(item.value) for item in term.items if isinstance(item, Word | Text)]
    listed += [item.id for item in term.items if isinstance(item, Reference)]
    return set(listed) if len(listed) == len(term.items) else None
