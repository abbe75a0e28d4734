"""Packs and their patches."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal

from rulewright.base.frozen import frozen
from rulewright.base.memo import OfOneRun
from rulewright.base.source import Span
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.measures import Measure
from rulewright.model.terms import Family, Reference, Select, Term

Action = Literal["set", "add", "remove", "work out"]
is_within = lru_cache(maxsize=1 << 12)(Path.is_relative_to)


@frozen(eq=False)
class PatchEdit:
    key: str
    action: Action
    value: Term
    span: Span


@frozen(eq=False)
class Patch:
    """One that names several targets is kept as one for each, with the same `head`."""

    target: Reference | Family | Select
    settings: tuple[str, ...]
    edits: tuple[PatchEdit, ...]
    head: Span
    with_copies: bool | None = None

    @property
    def entry(self) -> str | None:
        """The entry or family that it names, unless it is for a group."""
        return None if isinstance(self.target, Select) else self.target.id

    @property
    def is_plain(self) -> bool:
        """Whether applying it again would change nothing."""
        return not isinstance(self.target, Select) and all(edit.action in ("set", "add") for edit in self.edits)


@frozen()
class About:
    """What pack.yaml says of a pack to its readers."""

    id: str
    title: str
    version: str
    notice: str = ""
    accent: str = ""
    stylesheet: str = ""


@frozen(eq=False)
class Pack(OfOneRun):
    about: About
    root: Path
    span: Span  # of its id in pack.yaml
    sees: tuple["Pack", ...]  # every pack that it needs, at any remove, the most basic first
    kinds: Mapping[str, Kind]  # as this pack sees them
    measures: Mapping[str, Measure]
    entries: Mapping[str, Entry]
    families: Mapping[str, Entry]  # each as its template, with `it` still in place
    patches: tuple[Patch, ...]
    levels: range
    lint: Mapping[str, str]  # levels, by a warning's code or a check's id
    is_whole: bool  # no entry is missing because its file or its kind could not be read
    is_union: bool = False  # it only stands for packs that were given together
    has_builder: bool | None = None  # None leaves it to the packs that it needs
    builder_order: tuple[str, ...] = ()  # of kinds

    @property
    def id(self) -> str:
        return self.about.id

    def holds(self, span: Span) -> bool:
        return is_within(span.source.path, self.root)
