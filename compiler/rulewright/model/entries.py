"""Entries, patches and packs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from rulewright.base.english import ranges
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.model.kinds import Kind, Signature
from rulewright.model.terms import Op, Term, anchors, target, walk


@dataclass(frozen=True)
class Membership:
    family: str
    family_name: str
    subject: str


@dataclass(frozen=True)
class Change:
    """What a patch did to a field."""

    pack: str
    setting: str | None
    key: str
    before: Term | None


@dataclass(frozen=True, eq=False)
class Entry:
    """Built-in and declared fields alike are in `fields`, so that `like` and patches treat them alike."""

    id: str
    kind: str
    name: str
    span: Span
    fields: Mapping[str, Term]
    signature: Signature | None = None
    membership: Membership | None = None
    changes: tuple[Change, ...] = ()
    is_broken: bool = False

    @property
    def pack(self) -> str:
        return self.id.partition(".")[0]

    def value(self, key: str, default: Any = None) -> Any:
        return term.value if (term := self.fields.get(key)) else default

    def items(self, key: str) -> tuple[Term, ...]:
        return term.parts if (term := self.fields.get(key)) else ()

    def values(self, key: str) -> list[Any]:
        """The ids, words or numbers in a list."""
        return [target(item).value for item in self.items(key)]

    def is_named_by(self, reference: Term) -> bool:
        """As opposed to being taken in by its family's name."""
        return not self.membership or fold(reference.span.text).endswith((fold(self.name), self.id.rpartition(".")[2]))

    @cached_property
    def levels(self) -> frozenset[int] | None:
        return frozenset(self.values("tl")) if "tl" in self.fields else None

    @cached_property
    def levels_text(self) -> str:
        return ranges(self.levels or ())

    @cached_property
    def anchors(self) -> tuple[tuple[str, Term], ...]:
        """The single references that it cannot do without, each with its field's key."""
        if self.kind == "character":
            return tuple(
                (key, part)
                for key in ("setting", "ratings", "options")
                if key in self.fields
                for part in walk(self.fields[key])
                if part.op is Op.REFERENCE
            )
        loose = ("like", "fallback", "extends") if self.kind == "setting" else ("like", "fallback")
        return tuple((key, part) for key, term in self.fields.items() if key not in loose for part in anchors(term))

    @cached_property
    def references(self) -> frozenset[str]:
        return frozenset([term.value for term in self._terms if term.op is Op.REFERENCE])

    @cached_property
    def mentions(self) -> frozenset[str]:
        """Its references, with those in the values that patches replaced."""
        earlier = walk(*(change.before for change in self.changes if change.before))
        return (
            self.references.union(term.value for term in earlier if term.op is Op.REFERENCE)
            if self.changes
            else self.references
        )

    @cached_property
    def required(self) -> frozenset[str]:
        """The entries that its `requires` names."""
        terms = walk(self.fields["requires"]) if "requires" in self.fields else ()
        return frozenset(term.value for term in terms if term.op is Op.REFERENCE)

    @cached_property
    def ops(self) -> frozenset[Op]:
        return frozenset([term.op for term in self._terms])

    @property
    def _terms(self) -> list[Term]:
        terms = list(self.fields.values())
        for term in terms:
            terms += term.parts
        return terms


@dataclass(frozen=True)
class Edit:
    key: str
    action: Literal["set", "add", "remove"]
    value: Term
    span: Span


@dataclass(frozen=True)
class Patch:
    pack: str
    target: Term
    settings: tuple[str, ...]
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class About:
    """What pack.yaml says of a pack to its readers."""

    id: str
    title: str
    version: str
    notice: str = ""
    accent: str = ""
    stylesheet: str = ""


@dataclass(frozen=True, eq=False)
class Pack:
    about: About
    root: Path
    span: Span  # of its id in pack.yaml
    sees: tuple["Pack", ...]  # every pack that it needs, at any remove, the most basic first
    kinds: Mapping[str, Kind]  # as this pack sees them
    entries: Mapping[str, Entry]
    families: Mapping[str, Entry]  # each as its template, with `it` still in place
    patches: tuple[Patch, ...]
    levels: range
    lint: Mapping[str, str]
    is_whole: bool  # no entry is missing because its file or its kind could not be read

    @property
    def id(self) -> str:
        return self.about.id
