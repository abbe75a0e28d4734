"""One view, complete in itself."""

from collections.abc import Mapping
from dataclasses import field

from rulewright.base.frozen import frozen
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.kinds import BundledKind


@frozen()
class BundledPack:
    id: str
    version: str
    title: str
    notice: str | None
    accent: str | None
    stylesheet: str | None


@frozen()
class Bundle:
    packs: tuple[BundledPack, ...]  # those that are needed first
    setting: str | None
    levels: tuple[int, ...]
    kinds: Mapping[str, BundledKind]
    entries: Mapping[str, BundledEntry]
    left_out: Mapping[str, str]  # by id, the reason in words
    banned: frozenset[str] = frozenset()  # those of them that a setting excludes, or that fall with one that it does
    plain_reasons: Mapping[str, str] = field(default_factory=dict)  # those of `left_out` that may be told, for players
