"""Kinds and their fields."""

from collections.abc import Mapping
from typing import Literal

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.base.source import NOWHERE, Span
from rulewright.model.phrases import Line
from rulewright.model.terms import Term
from rulewright.model.types import ANY_ENTRY, ANY_OPTION, ANY_PLAIN, ANY_RATED, ListType, MapType, Type

Role = Literal["plain", "option", "rated", "record", "built-in"]
_ANY: Mapping[Role, str] = {"option": ANY_OPTION, "rated": ANY_RATED, "plain": ANY_PLAIN}


@frozen()
class Field:
    key: str  # as an entry stores it: see `stored_key` in builtin.py
    type: Type
    is_optional: bool = True
    default: Term | None = None
    span: Span = NOWHERE
    help: str = ""
    gives_way: bool = False  # to a field of the same name that another pack declares

    @cached_property
    def is_required(self) -> bool:
        return not self.is_optional and self.default is None and not isinstance(self.type, ListType | MapType)


@frozen(eq=False)
class Kind:
    name: str
    role: Role
    fields: Mapping[str, Field]  # by the key that an author writes
    pack: str = ""
    span: Span = NOWHERE
    rating: tuple[int, int] = (0, 0)
    requires: Term | None = None
    is_broken: bool = False
    reads: tuple[Line, ...] = ()
    displaced: tuple[Field, ...] = ()  # those that gave way, which needed packs' entries still hold

    @property
    def is_had(self) -> bool:
        """Whether a character can have its entries."""
        return self.role in ("option", "rated")

    @property
    def held_fields(self) -> tuple[Field, ...]:
        """The declared fields that its entries may hold."""
        return (*self.displaced, *self.fields.values())

    def is_among(self, kinds: tuple[str, ...]) -> bool:
        return self.name in kinds or ANY_ENTRY in kinds or _ANY.get(self.role) in kinds


@frozen()
class Signature:
    """What a formula, table or roll takes and gives."""

    inputs: tuple[Field, ...]
    gives: Type
