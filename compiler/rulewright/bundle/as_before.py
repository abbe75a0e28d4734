"""An edit has much read and bundled again that comes out the same. What was written from that need not be."""

from hashlib import sha256
from typing import Any, TypeVar

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.kinds import BundledKind

Part = TypeVar("Part", BundledEntry, BundledKind)


def as_before(name: str, part: Part, memo: Memo) -> Part:
    """Returns the object that was first made under this name, if that is the same in every way."""
    if not memo.between_runs.is_on:
        return part
    digest = sha256(memo.within_run.call(json_text, part).encode()).digest()
    first: Part = memo.call(_part_in, name, _Content(digest, part))
    return first


@frozen(slots=True, eq=False)
class _Content:
    """Both must agree: == overlooks the order of a map and takes `yes` for 1, and JSON does not hold every field."""

    digest: bytes
    part: Any

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Content) and self.digest == other.digest and vars(self.part) == vars(other.part)


def _part_in(name: str, content: _Content) -> Any:
    return content.part
