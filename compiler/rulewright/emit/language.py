"""Writes a bundle's values and expressions in the language again."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from rulewright.base.english import ranges
from rulewright.base.names import as_written, escaped, fold, quote, spaced
from rulewright.emit.book import Book
from rulewright.model.bundle import nodes
from rulewright.model.bundle.entries import BundledEntry, Granted, Offered, OptionEntry
from rulewright.model.bundle.kinds import (
    AmountField,
    ChoiceField,
    DecimalField,
    DiceField,
    FieldType,
    FlagField,
    ListField,
    MapField,
    NumberField,
    RecordField,
    ReferenceField,
    TextField,
    Value,
    is_blank,
)
from rulewright.model.bundle.nodes import Expression

_BINDING: dict[type[nodes.Node], int] = {
    nodes.If: 0,
    nodes.AnyOf: 1,
    nodes.AllOf: 2,
    nodes.Not: 3,
    nodes.Compare: 4,
    nodes.Contains: 4,
    nodes.Add: 5,
    nodes.Multiply: 6,
    nodes.Negate: 7,
}
_ROUNDING = {"down": "round down", "up": "round up", "nearest": "round"}


class Language:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._names = Counter(
            name
            for id, entry in book.entries.items()
            for name in {fold(entry.reference_name or entry.name), id.rpartition(".")[2], *map(fold, entry.aliases)}
        )
        self._ids = Counter(id.partition(".")[2] for id in book.entries)

    def reference_name(self, id: str) -> str:
        """Returns its name in rules, whatever it is called."""
        entry = self.book.entries.get(id)
        return (entry and entry.reference_name) or self.book.name(id)

    def name(self, id: str) -> str:
        """Returns the shortest way to name an entry that names no other."""
        name, within_pack = self.reference_name(id), id.partition(".")[2]
        if self._names[fold(name)] == 1:
            return as_written(name)
        return within_pack if self._ids[within_pack] == 1 else id

    def fields(self, entry: BundledEntry) -> dict[str, str]:
        """Returns the built-in fields that are not prose, by key. Those left out are empty."""
        written = {}
        if isinstance(entry, OptionEntry):
            written = {
                "requires": "" if entry.requires is None else self.expression(entry.requires),
                "excludes": ", ".join(map(self.name, entry.excludes)),
                "may_not_combine_with": ", ".join(
                    self.name(clash.id) + (f" when {quote(clash.when)}" if clash.when else "")
                    for clash in entry.may_not_combine_with
                ),
                "supersedes": ", ".join(map(self.name, entry.supersedes)),
                "grants": ", ".join([*map(self._grant, entry.grants), *map(self._offer, entry.offers)]),
                "times": "" if entry.times == 1 else str(entry.times),
            }
        return written | {
            "called": entry.name if entry.reference_name else "",
            "image": entry.image or "",
            "secret": "yes" if entry.secret else "",
            "tl": ranges(entry.tl or (), ".."),
            "settings": ", ".join(map(self.name, entry.settings)),
            "optional": "yes" if entry.optional else "",
            "fallback": self.name(entry.fallback) if entry.fallback else "",
            "aliases": ", ".join(map(_scalar, entry.aliases)),
            "was": ", ".join(map(_scalar, entry.was)),
            "tags": ", ".join(map(_scalar, entry.tags)),
        }

    def _grant(self, grant: Granted) -> str:
        return self.name(grant.id) + self._guard(grant.condition)

    def _offer(self, offer: Offered) -> str:
        return f"{offer.count} of ({', '.join(map(self.expression, offer.among))}){self._guard(offer.condition)}"

    def _guard(self, condition: Expression) -> str:
        return "" if condition is None else f" if {self.expression(condition)}"

    def value(self, value: Value, type: FieldType) -> str:
        match type:
            case TextField() | ChoiceField():
                pass
            case ReferenceField():
                if isinstance(value, str):
                    return self.name(value)
            case DecimalField() | AmountField() | DiceField():
                return "" if value is None else str(value)
            case NumberField() | FlagField():
                if isinstance(value, str):  # a map's key
                    return value
            case ListField():
                if isinstance(value, tuple):
                    items = [self.value(item, type.item) for item in value]
                    is_amount = isinstance(type.item, AmountField)
                    return ", ".join(item.replace(",", "") if is_amount else item for item in items)
            case MapField():
                if isinstance(value, dict):
                    return _braces((self.value(key, type.key), self.value(value[key], type.item)) for key in value)
            case RecordField():
                if isinstance(value, dict):
                    fields = self.book.fields(type.kind)
                    given = (key for key in value if not is_blank(value[key]))
                    return _braces((spaced(key), self.value(value[key], fields[key].type)) for key in given)
            case _:
                assert_never(type)
        return _scalar(value)

    def expression(self, node: Expression, tighter_than: int = -1) -> str:
        if node is None or isinstance(node, int):
            return _scalar(0 if node is None else node)
        binding = _BINDING.get(type(node), -1)
        text = self._node(node, binding)
        return f"({text})" if 0 <= binding <= tighter_than else text

    def _node(self, node: nodes.Node, binding: int) -> str:
        def inner(part: Expression) -> str:
            return self.expression(part, binding)

        def signed(part: Expression) -> str:
            return f" - {inner(part.of)}" if isinstance(part, nodes.Negate) else f" + {inner(part)}"

        match node:
            case nodes.Reference(id):
                return self.name(id)
            case nodes.Has(of) | nodes.Rating(of):
                return inner(of)
            case nodes.Chosen(of):
                return f"chosen {inner(of)}"
            case nodes.Text(word):
                return quote(word)
            case nodes.Carried(word):
                return f"carried {word}"
            case nodes.Kind(word):
                return word
            case nodes.Variable(word):
                return "this" if node.is_item else spaced(word)
            case nodes.AllOf(parts):
                return " and ".join(map(inner, parts))
            case nodes.AnyOf(parts):
                return " or ".join(map(inner, parts))
            case nodes.Multiply(parts):
                return " * ".join(map(inner, parts))
            case nodes.Add(parts):
                return inner(parts[0]) + "".join(map(signed, parts[1:]))
            case nodes.Contains(collection, item):
                return f"{inner(collection)} has {inner(item)}"
            case nodes.Not(of):
                return f"not {inner(of)}"
            case nodes.Negate(of):
                return f"-{inner(of)}"
            case nodes.If(condition, then, otherwise):
                return " else ".join([f"if {inner(condition)} then {inner(then)}", *map(inner, otherwise)])
            case nodes.Compare(sign, left, right):
                return f"{inner(left)} {sign} {inner(right)}"
            case nodes.Divide(rounding, dividend, divisor):
                operands = (self.expression(part, _BINDING[nodes.Multiply]) for part in (dividend, divisor))
                return f"{_ROUNDING[rounding]}({' / '.join(operands)})"
            case nodes.FieldOf(key, of):
                return spaced(key) if node.is_of_item else f"{inner(of)}.{spaced(key)}"
            case nodes.Index():
                return f"{inner(node.map)}[{inner(node.key)}]"
            case nodes.Call(id, arguments):
                return f"{self.name(id)}({', '.join(map(inner, arguments))})"
            case nodes.Member(family, subject):
                return f"{as_written(family)}({inner(subject)})"
            case nodes.Select():
                return self._selection(node)
            case nodes.Min() | nodes.Max() | nodes.Count() | nodes.Compound():
                return f"{node.op}({', '.join(map(inner, node.parts))})"
            case nodes.Sum() | nodes.Highest() | nodes.Lowest() | nodes.Distinct():
                return f"{node.op}({inner(node.over)}, {inner(node.amount)})"
            case nodes.Exact(value):
                text = value.text.replace(",", "")
                return f"({text})" if "/" in text else text
            case nodes.Ratio(dividend, divisor):
                return (
                    f"({' / '.join(self.expression(part, _BINDING[nodes.Multiply]) for part in (dividend, divisor))})"
                )
            case nodes.Round(rounding, of):
                return f"{_ROUNDING[rounding]}({inner(of)})"
            case nodes.Average(of):
                return f"average({of.value if isinstance(of, nodes.Exact) else inner(of)})"
            case nodes.Dice() | nodes.Roll():
                raise ValueError("no field of an option rolls dice")
            case _:
                assert_never(node)

    def _selection(self, selection: nodes.Select) -> str:
        binding = _BINDING[nodes.AnyOf if selection.tests[1:] else nodes.If]
        tests = [self.expression(test, binding) for test in selection.tests if not isinstance(test, nodes.Chosen)]
        source = ("chosen " if len(tests) < len(selection.tests) else "") + self.expression(selection.source)
        return f"{source} where {' and '.join(tests)}" if tests else source


def _scalar(value: Value) -> str:
    if isinstance(value, str):
        return f'"""{escaped(value)}"""' if "\n" in value else as_written(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _braces(pairs: Iterable[tuple[str, str]]) -> str:
    return "{" + "; ".join(f"{key}: {value}" for key, value in pairs) + "}"
