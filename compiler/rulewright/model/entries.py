"""Entries."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any, TypeVar

from propcache.api import cached_property

from rulewright.base import limits
from rulewright.base.frozen import frozen
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.model.builtin import RELATIONS, traits_of
from rulewright.model.kinds import Field, Signature
from rulewright.model.terms import (
    Blank,
    Count,
    FieldOf,
    Flag,
    Group,
    Guarded,
    Items,
    Member,
    Named,
    Number,
    Or,
    Pair,
    Pairs,
    Picks,
    Record,
    Reference,
    Row,
    Select,
    Several,
    Term,
    Text,
    Unknown,
    Word,
)
from rulewright.model.walking import InPlace, anchors, is_unknown, references_in, skim, target, target_id

Shared = TypeVar("Shared", bound=Hashable)
_SHARED: dict[Hashable, Any] = {}


@frozen()
class Membership:
    family: str
    family_name: str
    subject: str


@frozen()
class Amendment:
    """What a patch did to a field."""

    pack: str
    setting: str | None
    key: str
    before: Term | None


@frozen(eq=False, slots=True)
class Statement:
    """What one option says of another in a relation."""

    owner: str
    other: str
    item: Term

    @property
    def when(self) -> str | None:
        item = self.item
        return item.guard.value if isinstance(item, Guarded) and isinstance(item.guard, Text) else None


@frozen(eq=False)
class Placement:
    """All that an entry says of where it is found. Entries that say the same share one."""

    homes: tuple[str, ...] | None  # None if there is a mistake in them
    is_optional: bool
    levels: frozenset[int] | None


_placement = lru_cache(maxsize=1 << 12)(Placement)


@frozen(eq=False)
class Entry:
    """Built-in and declared fields alike are in `fields`, so that `like` and patches treat them alike.

    The methods that read a field pass over one that is missing or has a mistake in it.
    """

    id: str
    kind: str
    name: str
    span: Span
    fields: Mapping[str, Term]
    signature: Signature | None = None
    membership: Membership | None = None
    amendments: tuple[Amendment, ...] = ()
    is_broken: bool = False  # some of it could not be read at all
    stated: Set[str] = frozenset()  # if it is like another: the fields that it does not take from that one

    @property
    def pack(self) -> str:
        return self.id.partition(".")[0]

    @property
    def slug(self) -> str:
        return self.id.rpartition(".")[2]

    @property
    def inputs(self) -> tuple[Field, ...]:
        return self.signature.inputs if self.signature else ()

    def flag(self, key: str) -> bool:
        term = self.fields.get(key)
        return isinstance(term, Flag) and term.value

    def word(self, key: str) -> str | None:
        term = self.fields.get(key)
        return term.value if isinstance(term, (Word, Text)) else None

    def reference(self, key: str) -> str | None:
        term = self.fields.get(key)
        return term.id if isinstance(term, Reference) else None

    def items(self, key: str) -> tuple[Term, ...]:
        term = self.fields.get(key)
        return term.items if isinstance(term, Items) else ()

    def pairs(self, key: str) -> tuple[Pair, ...]:
        term = self.fields.get(key)
        return term.pairs if isinstance(term, Pairs) else ()

    def named(self, key: str) -> tuple[Named, ...]:
        term = self.fields.get(key)
        return term.fields if isinstance(term, Group) else ()

    def words(self, key: str) -> list[str]:
        return [item.value for item in self.items(key) if isinstance(item, Word)]

    def listed(self, key: str) -> list[Reference]:
        return [item for item in self.items(key) if isinstance(item, Reference)]

    def ids(self, key: str) -> list[str]:
        """Returns the entries that a list names, with or without a guard."""
        return list(filter(None, map(target_id, self.items(key))))

    def has_mistake_in(self, *keys: str) -> bool:
        return Unknown in self.sorts and any(is_unknown(self.fields[key]) for key in keys if key in self.fields)

    def is_named_by(self, reference: Term) -> bool:
        """As opposed to being taken in by its family's name."""
        return not self.membership or fold(reference.span.text).endswith((fold(self.name), self.slug))

    @property
    def is_sound(self) -> bool:
        return not self.is_broken and Unknown not in self.sorts

    @property
    def is_for_settings(self) -> bool:
        return bool(self.items("settings")) or self.flag("optional")

    @property
    def times(self) -> int:
        """How often it can be taken."""
        term = self.fields.get("times")
        if term is None:
            return 1
        return term.value if isinstance(term, Number) else limits.TIMES

    @property
    def ratings(self) -> dict[str, int]:
        found = {}
        for pair in self.pairs("ratings"):
            if isinstance(pair.key, Reference) and isinstance(pair.value, Number):
                found[pair.key.id] = pair.value.value
        return found

    @property
    def picks(self) -> list[Picks]:
        """Each `N of` in its grants."""
        return [named for named in map(target, self.items("grants")) if isinstance(named, Picks)]

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(row for row in self.items("rows") if isinstance(row, Row))

    @cached_property
    def homes(self) -> tuple[str, ...]:
        """The settings that it is kept to."""
        return tuple(self.ids("settings")) if "settings" in self.fields else ()

    @cached_property
    def levels(self) -> frozenset[int] | None:
        if "tl" not in self.fields:
            return None
        return _shared(frozenset([level.value for level in self.items("tl") if isinstance(level, Number)]))

    @cached_property
    def placement(self) -> Placement:
        is_mistaken = "settings" in self.fields and self.items("settings") and self.has_mistake_in("settings")
        return _placement(None if is_mistaken else self.homes, self.flag("optional"), self.levels)

    @cached_property
    def anchors(self) -> tuple[tuple[str, Reference], ...]:
        """The references that it cannot do without, each with its field's key."""
        traits = traits_of(self.kind)
        if traits.roster:
            keys = [key for key in traits.roster if key in self.fields]
            return tuple((key, named) for key in keys for named in references_in(self.fields[key]))
        naming = [key for key, term in self.fields.items() if type(term) is Reference or type(term) is Record]
        keys = [key for key in naming if key not in traits.loose_fields]
        return tuple([(key, anchor) for key in keys for anchor in anchors(self.fields[key])])

    @cached_property
    def fallback(self) -> str | None:
        return self.reference("fallback")

    @cached_property
    def is_related(self) -> bool:
        """Whether it has a relation or can be taken again, as few do."""
        return not self.fields.keys().isdisjoint((*RELATIONS, "times"))

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The entries that it cannot do without: its anchors, and its subject if it is a family's member."""
        ids = [anchor.id for _, anchor in self.anchors]
        return tuple(dict.fromkeys([*ids, self.membership.subject] if self.membership else ids))

    @cached_property
    def statements(self) -> Mapping[str, list[Statement]]:
        """By the key of the relation."""
        found: dict[str, list[Statement]] = {key: [] for key in RELATIONS}
        for key in RELATIONS:
            for item in self.items(key):
                if other := target_id(item):
                    found[key].append(Statement(self.id, other, item))
        return found

    @cached_property
    def terms(self) -> Sequence[Term]:
        """Those of all its fields, with their parts. Of the members that a family's name stands for, only the first."""
        return skim(*self.fields.values())

    @cached_property
    def references(self) -> frozenset[str]:
        return frozenset[str]().union(*self._named())

    @cached_property
    def names_itself(self) -> bool:
        return any(self.id in ids for ids in self._named())

    def _named(self) -> list[Collection[str]]:
        lists = self.terms if Or in self.sorts or Count in self.sorts else ()
        families = [term for term in lists if (type(term) is Or or type(term) is Count) and not term.is_written]
        named = [term.id for term in self.terms if type(term) is Reference]
        return [named, *(_members_in(InPlace(family)) for family in families)]

    @cached_property
    def sorts(self) -> frozenset[type[Term]]:
        """The classes of all the terms in it."""
        return _shared(frozenset(map(type, self.terms)))

    @cached_property
    def looks_beyond_itself(self) -> bool:
        """Whether it has a selection, reads another entry, or may take itself in through a family."""
        return Select in self.sorts or Picks in self.sorts or self.names_itself or self.reads_others

    @cached_property
    def reads_others(self) -> bool:
        """Whether it asks for a family's member, or for a field of an entry that it names."""
        owners = [term.owner for term in self.terms if type(term) is FieldOf] if FieldOf in self.sorts else []
        return Member in self.sorts or any(isinstance(owner, (Reference, Blank, Unknown)) for owner in owners)


@lru_cache(maxsize=64)  # all the members of one family ask in turn
def _members_in(family: InPlace[Or | Count]) -> frozenset[str]:
    return frozenset([member.id for member in references_in(family.term)])


def _shared(value: Shared) -> Shared:
    """Returns the first that was equal to it. Thousands of entries then hold the same few, which are stored once."""
    first: Shared = _SHARED.setdefault(value, value)
    return first


def kind_in(id: str) -> str:
    """Returns the kind that an entry's id names."""
    return id.split(".")[1]


def counts(items: Iterable[Term]) -> dict[str, int]:
    """Returns how often a list names each entry."""
    found: dict[str, int] = {}
    for item in items:
        if id := target_id(item):
            found[id] = found.get(id, 0) + (item.count if isinstance(item, Several) else 1)
    return found
