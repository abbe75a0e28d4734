"""The value of a declared field in words, going by its type."""

from collections.abc import Mapping
from typing import assert_never

from rulewright.base.frozen import frozen
from rulewright.base.names import spaced
from rulewright.emit.book import Book
from rulewright.emit.markup import Markup
from rulewright.emit.phrasing import Outline
from rulewright.model.bundle.as_json import json_data
from rulewright.model.bundle.kinds import (
    AmountField,
    ChoiceField,
    DecimalField,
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
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.quantities import ExactValue
from rulewright.model.phrases import Manner, Slot


@frozen()
class ValueWords:
    book: Book
    markup: Markup

    def link(self, id: str) -> str:
        return self.markup.link(id, self.book.name(id))

    def summary(self, id: str) -> str:
        entry = self.book.entry(id)
        return "" if entry.summary is None else self.markup.inline(entry.summary, entry.links)

    def explanation(self, id: str) -> str:
        """Returns what follows the name of an entry that a line explains."""
        summary = self.summary(id)
        return summary and f": {summary}"

    def value(self, value: Value, type: FieldType, links: Links, manner: Manner = "plain") -> str:
        if value is None:
            return ""
        if manner == "signed" and isinstance(value, int | ExactValue):
            return self._signed(value)
        match type:
            case ReferenceField() if manner == "explained" and isinstance(value, str):
                return self.link(value) + self.explanation(value)
            case NumberField() | FlagField() | ReferenceField():
                pass
            case TextField():
                return self.markup.inline(str(value), links)
            case ChoiceField() | DecimalField() | AmountField() | DiceField():
                return self.markup.text(str(value))
            case ListField():
                if isinstance(value, tuple):
                    said = [self.value(item, type.item, links, manner) for item in value]
                    are_sentences = len(said) > 1 and all(one.endswith(".") and " " in one for one in said)
                    return self.markup.lines(said) if are_sentences else series(said)
            case MapField():
                if isinstance(value, dict):
                    is_rating = isinstance(type.key, ReferenceField) and isinstance(type.item, NumberField)
                    items = {at: self.value(item, type.item, links, manner) for at, item in value.items()}
                    between = " " if is_rating else ": "
                    return series([self.key(at, type.key, links) + between + item for at, item in items.items()])
            case RecordField():
                if isinstance(value, dict):
                    return self._phrased(value, type.kind, links)
            case _:
                assert_never(type)
        return self._untyped(value)

    def _signed(self, number: int | ExactValue) -> str:
        words = self._untyped(number)
        return f"−{words[1:]}" if words.startswith("-") else words if words[0] in "+−" else f"+{words}"

    def _phrased(self, record: Mapping[str, Value], kind: str, links: Links) -> str:
        """What the record's phrase does not say follows in brackets, so that nothing is lost."""
        fields = self.book.fields(kind)
        for line, words in self._said(record, kind, links):
            rest = {key: item for key, item in record.items() if key not in line.fields and item != fields[key].default}
            return f"{words} ({self._record(rest, fields, links)})" if given_parts(rest) else words
        return self._record(record, fields, links)

    def _record(self, record: Mapping[str, Value], fields: Mapping[str, DeclaredField], links: Links) -> str:
        given = given_parts(record)
        first = next(iter(fields), "")
        if first in given and isinstance(fields[first].type, TextField | ReferenceField):
            # A record that starts with what it is about needs no label for that.
            subject = self.value(given.pop(first), fields[first].type, links)
            if len(fields) == 2 and given and all(isinstance(field.type, TextField) for field in fields.values()):
                return f"{subject}: {self.markup.inline(str(*given.values()), links)}"  # nor do a name and its text
            return f"{subject} ({self._record(given, fields, links)})" if given else subject
        parts = []
        for key, item in given.items():
            said = "" if item is True else f": {self.value(item, fields[key].type, links)}"
            parts.append(self.markup.text(spaced(key)) + said)
        return series(parts)

    def key(self, key: str, type: FieldType, links: Links) -> str:
        return self.value(key, type, links) if isinstance(type, ReferenceField | TextField) else self.markup.text(key)

    def _untyped(self, value: object) -> str:
        match value:
            case str():
                return self.link(value) if self.book.holds(value) else self.markup.text(value)
            case ExactValue():
                return self.markup.text(value.text)
            case bool():
                return "yes" if value else "no"
            case int():
                return f"{value:,}" if abs(value) >= 10_000 else str(value)
            case list() | tuple():
                return ", ".join(map(self._untyped, value))
            case dict():
                pairs = ((key if self.book.holds(key) else spaced(key), item) for key, item in value.items())
                return series(
                    [f"{self._untyped(key)}: {self._untyped(item)}" for key, item in pairs if item is not None]
                )
            case None:
                return str(value)
        return self._untyped(json_data(value))

    def _said(self, values: Mapping[str, Value], kind: str, links: Links) -> list[tuple[Outline, str]]:
        """Returns those of a kind's lines that have something to say, with their words. A record has just one."""
        about = self.book.kind(kind)

        def fill(slot: Slot) -> str:
            value, field = values[slot.field], about.fields[slot.field]
            if value is True:
                return self.markup.text(field.label)
            if about.role != "record":
                return self._in_full(value, field.type, links, slot.manner)
            words = self.value(value, field.type, links, slot.manner)
            return self.markup.strong(words) if slot.field == "name" else words

        lines = self.book.phrasing(kind).outlines(values)
        return [(line, words) for line in lines if (words := line.say(values, self.markup.text, fill))]

    def _in_full(self, value: Value, type: FieldType, links: Links, manner: Manner) -> str:
        """Gives a line to each item that is a sentence of its own."""
        if (
            isinstance(type, ListField)
            and isinstance(value, tuple)
            and (manner == "explained" or self._has_phrase(type.item))
        ):
            return self.markup.lines([self.value(item, type.item, links, manner) for item in value])
        return self.value(value, type, links, manner)

    def _has_phrase(self, type: FieldType) -> bool:
        return isinstance(type, RecordField) and bool(self.book.kind(type.kind).reads)


def given_parts(record: Value) -> dict[str, Value]:
    """Returns the fields of a record that are neither blank nor `no`."""
    parts = record.items() if isinstance(record, dict) else ()
    return {key: item for key, item in parts if not is_blank(item) and item is not False}


def series(parts: list[str]) -> str:
    return ("; " if any(", " in part for part in parts) else ", ").join(parts)
