"""The fields that a pack gives to characters: how a player is asked for each, and a ready-made character's values."""

from collections import Counter
from collections.abc import Iterator, Mapping

from propcache.api import cached_property

from rulewright.base.cells import EMPTY_LIST
from rulewright.base.english import capitalised
from rulewright.base.names import as_written, escaped, fold, quote
from rulewright.emit.book import Book
from rulewright.model.builtin import CHARACTER
from rulewright.model.bundle.as_json import json_data
from rulewright.model.bundle.entries import CharacterEntry
from rulewright.model.bundle.kinds import (
    AmountField,
    ChoiceField,
    DeclaredField,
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
from rulewright.model.types import ANY_ENTRY


class Details:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.fields = book.fields(CHARACTER) if CHARACTER in book.kinds else {}

    def boxes(self) -> list[Mapping[str, object]]:
        return [self._box(field) for field in self.fields.values()]

    def named_in_types(self) -> Mapping[str, object]:
        """The records and the entries that a value of these fields can hold, by the word that a type has for them."""
        records: dict[str, object] = {}
        entries: dict[str, object] = {}
        types = [field.type for field in self.fields.values()]
        for type in types:
            match type:
                case ListField(item):
                    types.append(item)
                case MapField(key, item):
                    types += [key, item]
                case RecordField(kind) if kind not in records:
                    records[kind] = json_data(list(self.book.fields(kind).values()))
                    types += [field.type for field in self.book.fields(kind).values()]
                case ReferenceField(kinds):
                    entries |= {kind: [self._names(id) for id in self._members(kind)] for kind in kinds}
        return {"records": records, "entries": entries}

    def _members(self, word: str) -> list[str]:
        kinds = self.book.kinds
        fitting = [
            kind for kind in self.book.by_kind if word in (ANY_ENTRY, kind) or word == kinds[kind].role == "option"
        ]
        return [id for kind in fitting for id in self.book.by_kind[kind]]

    def _names(self, id: str) -> Mapping[str, object]:
        one = self.book.entry(id)
        return {"id": id, "name": one.reference_name or one.name, "aliases": one.aliases, "was": one.was}

    def of(self, character: CharacterEntry) -> dict[str, str]:
        """Each value as its box holds it."""
        return {
            field.label: str(value) if isinstance(value, str) else self._written(value, field.type)
            for field, value in _given(self.fields, character.declared)
        }

    def _box(self, field: DeclaredField) -> Mapping[str, object]:
        """A player types any but the simplest as an author would."""
        choices: list[tuple[str, str]] = []  # each as it is stored, and as it is shown
        others: dict[str, tuple[str, ...]] = {}  # the other names that a choice answers to
        sort, form = "as typed", ""
        match field.type:
            case TextField():
                sort = "text"
            case ChoiceField(words):
                sort, choices = "text", [(word, word) for word in words]
            case FlagField():
                choices, others = [("yes", "yes"), ("no", "no")], {"yes": ("true",), "no": ("false",)}
            case NumberField():
                sort = "number"
            case ReferenceField(kinds):
                entries = {id: self.book.entry(id) for kind in kinds for id in self._members(kind)}
                choices = [(id, entry.name) for id, entry in entries.items()]
                others = {id: (one.reference_name or one.name, *one.aliases, *one.was) for id, one in entries.items()}
            case _:
                form = self._form(field.type)
        return {
            "key": field.label,
            "label": capitalised(field.label),
            "sort": sort,
            "choices": choices,
            "other_names": others,
            "form": form,
            "type": json_data(field.type),
            "is_required": field.required,
        }

    def _form(self, type: FieldType, within: tuple[str, ...] = ()) -> str:
        """Shows how a value is typed. A record may hold more of its own kind, so `within` lists those that are open."""
        match type:
            case ListField(item):
                return f"{self._form(item, within)}, …"
            case MapField(key, item):
                return f"{{{self._form(key, within)}: {self._form(item, within)}; …}}"
            case RecordField(kind):
                fields = () if kind in within else self.book.fields(kind).values()
                return _braced([(one.label, self._form(one.type, (*within, kind))) for one in fields])
            case ReferenceField(kinds) if kinds:
                return " or ".join(kinds)
            case ChoiceField(words):
                return " or ".join(words)
            case AmountField():
                return f"2 {type.units[0].name}"
            case DiceField():
                return "2d6"
            case FlagField():
                return "yes or no"
        return type.type

    def _written(self, value: Value, type: FieldType) -> str:
        """A value in the language. The keys of a map are all text in a bundle, whatever their type."""
        match type:
            case ListField(item) if isinstance(value, tuple):
                return ", ".join(self._written(one, item) for one in value) or EMPTY_LIST
            case MapField(key, item) if isinstance(value, Mapping):
                return _braced([(self._written(at, key), self._written(one, item)) for at, one in value.items()])
            case RecordField(kind) if isinstance(value, Mapping):
                given = _given(self.book.fields(kind), value)
                return _braced([(field.label, self._written(one, field.type)) for field, one in given])
            case ReferenceField():
                return self._spelt(str(value))
            case TextField() if "\n" in str(value):
                return f'"""\n{escaped(str(value))}\n"""'
            case TextField():
                return quote(str(value))
            case ChoiceField():
                return as_written(str(value))
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    def _spelt(self, id: str) -> str:
        entry = self.book.entries.get(id)
        name = (entry.reference_name or entry.name) if entry else ""
        return as_written(name) if self._bearers[fold(name)] == 1 and id.endswith(f".{fold(name)}") else id

    @cached_property
    def _bearers(self) -> Counter[str]:
        """How many entries answer to each name."""
        each = (
            (id.split(".", 2)[2], one.reference_name or one.name, *one.aliases) for id, one in self.book.entries.items()
        )
        return Counter(key for names in each for key in set(map(fold, names)))


def _given(fields: Mapping[str, DeclaredField], values: Mapping[str, Value]) -> Iterator[tuple[DeclaredField, Value]]:
    """An empty list has to be said where the default is not empty."""
    for key, field in fields.items():
        value = values.get(key)
        if not is_blank(value) or (value is not None and value != field.default and not is_blank(field.default)):
            yield field, value


def _braced(pairs: list[tuple[str, str]]) -> str:
    return "{" + "; ".join(f"{key}: {value}" for key, value in pairs) + "}"
