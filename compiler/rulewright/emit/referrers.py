"""Who refers to whom, and in what way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from enum import StrEnum, auto
from typing import assert_never

from rulewright.base.english import capitalised
from rulewright.base.names import spaced
from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import BundledEntry, ExampleEntry, OptionEntry
from rulewright.model.bundle.quantities import ExactValue


class Way(StrEnum):
    """The values are keys in the JSON of `why`."""

    UNLOCKS = auto()
    RULES_OUT = auto()
    GRANTED_BY = auto()
    PICKED_BY = auto()
    SUPERSEDED_BY = auto()
    STANDS_IN_FOR = auto()
    USED_BY = auto()
    EXAMPLES = auto()
    MENTIONED_IN = auto()

    @property
    def heading(self) -> str:
        return capitalised(spaced(self))


Referrers = Mapping[str, Mapping[Way, list[str]]]
Mentions = list[tuple[str, Way]]
_WAYS = tuple(Way)


def referrers(entries: Mapping[str, BundledEntry], named_by: Callable[[BundledEntry], Mentions]) -> Referrers:
    """Returns, for each id, those of these entries that refer to it in each way."""
    found: dict[str, dict[Way, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for id, entry in entries.items():
        for other, way in named_by(entry):
            if other != id:
                found[other][way][id] = None
    return {id: {way: list(ways[way]) for way in _WAYS if way in ways} for id, ways in found.items()}


def relations(entry: BundledEntry) -> Mentions:
    """Returns what an option's `requires`, `grants` and `supersedes` name."""
    if not isinstance(entry, OptionEntry):
        return []
    asked = [*required(entry.requires), *required(entry.pick_requires)]
    found = [(other, Way.UNLOCKS if helps else Way.RULES_OUT) for other, helps in asked]
    found += [(other, Way.PICKED_BY) for offer in entry.offers for other in offer.candidates]
    found += [(grant.id, Way.GRANTED_BY) for grant in entry.grants]
    return found + [(other, Way.SUPERSEDED_BY) for other in entry.supersedes]


def mentions(entry: BundledEntry) -> Mentions:
    """Returns every id that an entry names. A text that only looks like one is among them."""
    found = relations(entry)
    if entry.fallback:
        found.append((entry.fallback, Way.STANDS_IN_FOR))
    if isinstance(entry, ExampleEntry):
        others = [(entry.of, Way.EXAMPLES)]
    else:
        others = [(text, Way.USED_BY) for text in _strings([entry.kind_fields()]) if text.count(".") == 2]
    others += [(other, Way.MENTIONED_IN) for other in entry.links.ids.values()]
    related = {other for other, _ in found}
    return found + [(other, way) for other, way in others if other not in related]


def _strings(values: Iterable[object]) -> list[str]:
    found = []
    for value in filter(None, values):
        if isinstance(value, str):
            found.append(value)
        elif isinstance(value, dict):
            found += (*value, *_strings(value.values()))
        elif isinstance(value, (list, tuple)):
            found += _strings(value)
        elif not isinstance(value, (int, ExactValue)) and is_dataclass(value):
            found += _strings(vars(value).values())
    return found


def required(node: nodes.Expression, helps: bool = True) -> Iterator[tuple[str, bool]]:
    """Yields the entries that a condition names, and whether it asks for each or for its absence."""
    match node:
        case nodes.Has(nodes.Reference(id)) | nodes.Rating(nodes.Reference(id)):
            yield id, helps
        case nodes.Not(of):
            yield from required(of, not helps)
        case nodes.Compare(sign, left, right):
            is_upper = sign in ("<", "<=") or (sign == "=" and right == 0)
            yield from required(left, helps != is_upper)
            yield from ((id, True) for id, is_asked in required(right, helps == is_upper) if is_asked)
        case _:
            for part in _asked_for(node):
                yield from required(part, helps)


def _asked_for(node: nodes.Expression) -> tuple[nodes.Expression, ...]:
    """Returns the parts that count towards a node in the same sense as the node itself."""
    match node:
        case nodes.AllOf() | nodes.AnyOf() | nodes.Count() | nodes.Compound():
            return node.parts
        case nodes.Add() | nodes.Multiply() | nodes.Min() | nodes.Max():
            return node.parts
        case nodes.If(_, then, otherwise):
            return then, *otherwise
        case nodes.Sum() | nodes.Highest() | nodes.Lowest():
            return (node.amount,)
        case nodes.Contains(collection, item) | nodes.Index(collection, item):
            return collection, item
        case None | int() | nodes.Has() | nodes.Chosen() | nodes.Not() | nodes.Compare():
            return ()
        case nodes.Negate() | nodes.Divide() | nodes.Dice() | nodes.Ratio() | nodes.Round():
            return ()
        case nodes.Distinct() | nodes.Average() | nodes.Roll():
            return ()
        case _ if isinstance(node, nodes.LookUp):
            return ()
        case _:
            assert_never(node)
