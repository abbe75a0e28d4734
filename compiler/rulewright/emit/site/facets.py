"""What a list can be filtered by, going by the types of its fields. assets/filtering.js reads what this gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import assert_never

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.emit.facts import label
from rulewright.model.bundle.entries import BundledEntry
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
)
from rulewright.model.bundle.quantities import ExactValue

Simple = TextField | FlagField | ChoiceField | ReferenceField | NumberField | DecimalField | AmountField | DiceField
_LONGEST_LABEL = 32
_TAGS = ListField(TextField())


@frozen()
class Facet:
    key: str
    label: str
    help: str
    options: tuple[tuple[str, str], ...] = ()  # each one's word in the address, and its label; a range has none
    is_multiple: bool = False  # an entry may have several
    ends: tuple[str, str] | None = None  # of a range, as they are printed
    units: tuple[tuple[str, float], ...] = ()  # with their worth; the first is meant where none is typed


class Facets:
    """Of one kind, given each way that its entries read. A field that is the same in all of them is no facet."""

    def __init__(self, book: Book, kind: str, versions: Sequence[BundledEntry]) -> None:
        self._fields = book.fields(kind)
        self._types = {key: field.type for key, field in self._fields.items()} | {"tags": _TAGS}
        self._records = {name: book.fields(name) for name in map(_record_in, self._types.values()) if name}
        self._words: dict[str, dict[Value, str | float]] = {}  # by field and value, what the script is given
        self._found: dict[BundledEntry, dict[str, list[str | float]]] = {version: {} for version in versions}
        self.each = [facet for key in self._types if (facet := self._facet(key, book))]

    def values(self, entries: Sequence[BundledEntry]) -> Mapping[str, list[str | float]]:
        """Returns what a row can be found by. A family has the values of all its members."""
        if len(entries) == 1 and entries[0] in self._found:
            return self._found[entries[0]]
        found = {}
        for key, words in self._words.items():
            if held := dict.fromkeys(words[value] for values in self._held(entries, key) for value in values):
                found[key] = list(held)
        return found

    def entries(self, key: str) -> dict[str, str]:
        """Returns the ids that a facet's options stand for, by their words; or none, if they are not entries."""
        is_of_entries = isinstance(self._simple(self._types[key]), ReferenceField)
        return {str(word): str(id) for id, word in self._words[key].items()} if is_of_entries else {}

    def _note(self, key: str, words: dict[Value, str | float], held: Sequence[tuple[Value, ...]]) -> None:
        self._words[key] = words
        for found, values in zip(self._found.values(), held, strict=True):
            if values:
                found[key] = list(dict.fromkeys(map(words.__getitem__, values)))

    def _facet(self, key: str, book: Book) -> Facet | None:
        type = self._simple(self._types[key])
        held = self._held(self._found, key) if type else []
        if type is None or len(set(held)) < 2:
            return None
        uses = Counter(value for values in held for value in values)
        title, help = label(key, self._fields), self._fields[key].help or "" if key in self._fields else ""
        if isinstance(type, NumberField | DecimalField | AmountField | DiceField):
            self._note(key, {value: amount(value) for value in uses}, held)
            ordered = sorted(uses, key=amount)
            if isinstance(type, DiceField):
                return Facet(
                    key, f"{title} (average)", help, ends=(f"{amount(ordered[0]):g}", f"{amount(ordered[-1]):g}")
                )
            return Facet(key, title, help, ends=(str(ordered[0]), str(ordered[-1])), units=_units(type, uses))
        if isinstance(type, TextField) and not _are_labels(uses, isinstance(self._types[key], ListField)):
            return None
        options = _options(type, uses, book)
        self._note(key, {value: word for value, (word, _) in options.items()}, held)
        return Facet(key, title, help, tuple(options.values()), is_multiple=any(values[1:] for values in held))

    def _simple(self, type: FieldType) -> Simple | None:
        """A list goes by its items, a map by its keys, and a record by a first field that is its subject."""
        match type:
            case ListField(item):
                return self._simple(item)
            case MapField(key):
                return key if isinstance(key, TextField | ChoiceField | ReferenceField) else None
            case RecordField(kind):
                first = next((field.type for field in self._records[kind].values()), None)
                return first if isinstance(first, TextField | ChoiceField | ReferenceField) else None
        return type

    def _held(self, entries: Iterable[BundledEntry], key: str) -> list[tuple[Value, ...]]:
        """Returns what each of them has in a field."""
        type = self._types[key]
        values = [entry.declared.get(key) if key in self._fields else entry.tags for entry in entries]
        if isinstance(type, FlagField):
            return [(bool(value),) for value in values]
        if isinstance(type, Simple):
            return [(value,) if value or value == 0 else () for value in values]
        return [tuple(self._parts(value, type)) if value else () for value in values]

    def _parts(self, value: Value, type: FieldType) -> Iterator[Value]:
        match type:
            case FlagField():
                yield bool(value)
            case ListField():
                for item in value if isinstance(value, tuple) else ():
                    yield from self._parts(item, type.item)
            case MapField():
                yield from value if isinstance(value, dict) else ()
            case RecordField():
                first = next(iter(self._records[type.kind]), "")
                if isinstance(value, dict) and isinstance(value.get(first), str):
                    yield value[first]
            case TextField() | ChoiceField() | ReferenceField():
                if value:
                    yield value
            case NumberField() | DecimalField() | AmountField() | DiceField():
                if value is not None:
                    yield value
            case _:
                assert_never(type)


def _record_in(type: FieldType) -> str | None:
    if isinstance(type, ListField):
        return _record_in(type.item)
    return type.kind if isinstance(type, RecordField) else None


def _options(type: Simple, used: Mapping[Value, int], book: Book) -> dict[Value, tuple[str, str]]:
    match type:
        case FlagField():
            return {True: ("yes", "yes"), False: ("no", "no")}
        case ChoiceField(choices):
            return {choice: (choice, choice) for choice in choices if choice in used}
        case ReferenceField():
            slugs = {id: id.rpartition(".")[2] for id in sorted(map(str, used), key=book.name)}
            sharing = Counter(slugs.values())
            return {id: (slug if sharing[slug] == 1 else id, book.name(id)) for id, slug in slugs.items()}
    return {text: (text, text) for text in sorted(map(str, used), key=str.casefold)}


def amount(value: object) -> float:
    """Returns what a number, decimal, amount or throw of dice is sorted and compared by."""
    if isinstance(value, ExactValue):
        return value.numerator if value.denominator == 1 else value.numerator / value.denominator
    return value if isinstance(value, int) else 0


def _are_labels(uses: Mapping[Value, int], is_list: bool) -> bool:
    """Whether texts serve as tags do: they are short and plain, and in a single field they recur."""
    are_short = all(len(str(text)) <= _LONGEST_LABEL and "[" not in str(text) for text in uses)
    return are_short and (is_list or len(uses) * 2 <= sum(uses.values()))


def _units(type: Simple, uses: Mapping[Value, int]) -> tuple[tuple[str, float], ...]:
    """The one that is written most often comes first."""
    if not isinstance(type, AmountField):
        return ()
    written = {
        unit: sum(count for value, count in uses.items() if str(value).endswith(f" {unit.name}")) for unit in type.units
    }
    return tuple((unit.name, amount(unit.worth)) for unit in sorted(written, key=lambda unit: -written[unit]))
