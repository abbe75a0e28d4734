"""What `diff` finds. The fields are the keys of its JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulewright.base.frozen import frozen
from rulewright.model.bundle.entries import AnyValue, Revision
from rulewright.model.bundle.kinds import Bounds, DeclaredField


@frozen()
class PackChange:
    id: str
    field: str
    old: str
    new: str


@frozen()
class KindRole:
    role: str
    rating: Bounds | None


Declared = KindRole | DeclaredField | Mapping[str, object]  # the last holds any one other detail of a kind


@frozen()
class KindChange:
    kind: str
    field: str | None  # None for the kind itself
    old: Declared | None
    new: Declared | None


@frozen()
class Named:
    id: str
    kind: str
    name: str


@frozen()
class Renamed(Named):
    old_id: str
    old_name: str


@frozen()
class FieldChange:
    id: str
    name: str
    field: str
    old: "AnyValue | tuple[Revision, ...]"
    new: "AnyValue | tuple[Revision, ...]"
    old_text: str
    new_text: str
    setting: str | None = None
    setting_name: str | None = None


@frozen()
class Consequence:
    setting: str | None
    message: str
    entries: tuple[str, ...]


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

    @property
    def is_empty(self) -> bool:
        return not any(records for key, records in vars(self).items() if key not in ("base", "notes"))

    def take_in(self, other: "Difference") -> None:
        """Adds the other's records, but for those that it has already."""
        for key, records in vars(self).items():
            if isinstance(records, list):
                known = set(map(repr, records))
                records += [record for record in getattr(other, key) if repr(record) not in known]
