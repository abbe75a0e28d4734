"""What `diff` finds. The fields are the keys of its JSON."""

from dataclasses import dataclass, field

from rulewright.model.bundle.entries import AnyValue
from rulewright.model.bundle.kinds import Bounds, DeclaredField
from rulewright.review.consequences import Consequence


@dataclass(frozen=True)
class PackChange:
    id: str
    field: str
    old: str
    new: str


@dataclass(frozen=True)
class KindRole:
    role: str
    rating: Bounds | None


@dataclass(frozen=True)
class KindChange:
    kind: str
    field: str | None  # None for the kind itself
    old: KindRole | DeclaredField | None
    new: KindRole | DeclaredField | None


@dataclass(frozen=True)
class Named:
    id: str
    kind: str
    name: str


@dataclass(frozen=True)
class Renamed(Named):
    old_id: str
    old_name: str


@dataclass(frozen=True)
class FieldChange:
    id: str
    name: str
    field: str
    old: AnyValue
    new: AnyValue
    old_text: str
    new_text: str
    setting: str | None = None
    setting_name: str | None = None


@dataclass
class Difference:
    base: str
    notes: list[str] = field(default_factory=list)
    packs: list[PackChange] = field(default_factory=list)
    kinds: list[KindChange] = field(default_factory=list)
    added: list[Named] = field(default_factory=list)
    removed: list[Named] = field(default_factory=list)
    renamed: list[Renamed] = field(default_factory=list)
    changed: list[FieldChange] = field(default_factory=list)
    consequences: list[Consequence] = field(default_factory=list)
