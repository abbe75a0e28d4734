"""Whether two values mean the same. It works on a bundle's JSON, so a new key or node needs nothing here."""

import json
from collections.abc import Mapping
from dataclasses import field

from rulewright.base.frozen import frozen
from rulewright.model.builtin import RELATIONS
from rulewright.model.bundle import nodes
from rulewright.model.bundle.as_json import Json, json_data
from rulewright.model.bundle.kinds import AmountField
from rulewright.model.bundle.links import Links
from rulewright.model.links import find_links

_JOINING = (nodes.AllOf.op, nodes.AnyOf.op)
# Their order follows that of the entries in the files, or only that of the words around "and" and "or".
_UNORDERED = {*_JOINING, nodes.Count.op, *RELATIONS, "among"}


@frozen()
class Reading:
    """How one side's values are read."""

    ids: Mapping[str, str]  # each renamed entry's id on this side, with its id now
    links: Links  # where the entry's [[links]] lead
    is_declared: bool  # then its keys and its order are the author's, whatever they are called
    has_other_measures: bool = False  # that is reported once, so an amount then counts only as it is printed
    families: Mapping[str, str] = field(default_factory=dict)  # each renamed family's name on this side, and now

    def meaning(self, key: str, value: object) -> str:
        """Returns the same for values that differ only by a rename, or by an order that means nothing."""
        return _text(self._plain(key, json_data(value)))

    def _plain(self, key: str, value: Json) -> Json:
        if isinstance(value, str) and key == "family" and not self.is_declared:
            return self.families.get(value, value)
        if isinstance(value, str):
            return self.ids.get(value) or self._with_destinations(value)
        if isinstance(value, dict):
            derived = self._derived(value)
            kept = {name: item for name, item in value.items() if name not in derived}
            return {self.ids.get(name, name): self._plain(name, item) for name, item in kept.items()}
        if not isinstance(value, list):
            return value
        if self.is_declared or key not in _UNORDERED:
            return [self._plain("", item) for item in value]
        return sorted((self._plain("", item) for item in _unbracketed(key, value)), key=_text)

    def _derived(self, value: Mapping[str, Json]) -> tuple[str, ...]:
        """Returns the keys that only follow other changes."""
        if self.has_other_measures and value.keys() == {"text", "numerator", "denominator"}:
            return "numerator", "denominator"
        if self.has_other_measures and value.get("type") == AmountField.type:
            return ("units",)
        return ("from",) if "among" in value and not self.is_declared else ()

    def _with_destinations(self, prose: str) -> str:
        """Returns it with the id that each link leads to, and without the name if that was changed by a rename."""
        for link in reversed(find_links(prose)):
            written = " ".join(link["name"].split())
            id, heading = (
                self.links.get(written, ""),
                written.rpartition("#")[2] if written in self.links.anchors else "",
            )
            destination = f"{self.ids[id]}#{heading}" if id in self.ids else f"{link['name']}|{id}"
            prose = prose[: link.start("name")] + destination + prose[link.end("name") :]
        return prose


def _unbracketed(op: str, items: list[Json]) -> list[Json]:
    found = []
    for item in items:
        inner = item.get(op) if op in _JOINING and isinstance(item, dict) else None
        found += _unbracketed(op, inner) if isinstance(inner, list) else [item]
    return found


def _text(value: Json) -> str:
    return json.dumps(value, sort_keys=True)
