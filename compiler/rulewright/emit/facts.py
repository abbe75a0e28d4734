"""An entry's mechanics in words, for any output that says how to write text, links and prose."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rulewright.base.english import capitalised, listed, ranges
from rulewright.base.names import spaced
from rulewright.emit.arithmetic import Arithmetic
from rulewright.emit.gifts import Gift, gifts, gifts_by_step
from rulewright.emit.shelves import Row
from rulewright.emit.treatments import treatment
from rulewright.emit.value_words import ValueWords, series
from rulewright.model.bundle.entries import (
    Advice,
    AnyValue,
    BundledEntry,
    CharacterEntry,
    CheckEntry,
    FormulaEntry,
    Granted,
    Offered,
    OptionEntry,
    RollEntry,
    RuleEntry,
    SettingEntry,
    Step,
    TableEntry,
    family_of,
)
from rulewright.model.bundle.kinds import (
    ChoiceField,
    DeclaredField,
    FieldType,
    FlagField,
    ListField,
    MapField,
    NumberField,
    RecordField,
    is_blank,
)
from rulewright.model.bundle.links import Links
from rulewright.model.bundle.nodes import Expression, Kind, Reference, Select
from rulewright.model.pruning import pruned

Detail = tuple[str, str]  # a label as plain text, and a value in the output's markup
_LABELS = {
    "tl": "TL",
    "settings": "Only in",
    "aliases": "Also called",
    "fallback": "Where it is missing, use",
    "holds": "Rule",
    "inputs": "Given",
    "at_creation": "New characters only",
    "advice": "Take care",
    "unique": "Must differ in",
    "of": "An example of",
    "value": "Result",
    "times": "Can be taken",
    "pick_requires": "To be picked, requires",
}
ONLY_GRANTED, ONLY_OFFERED = "can only be granted", "can only be picked or granted"
_TL = re.compile(r"\btl\b")
_RELATION_KEYS = ("grants", "excludes", "may_not_combine_with", "supersedes")
_CLOSING_KEYS = ("tl", "settings", "fallback", "aliases", "tags")
_LONG_MAP = 5
_FEW_VALUES = 2
_MOST_CANDIDATES = 30


class ChangeNote(NamedTuple):
    """What patches did to a field: by which setting or pack, and from what value, in the output's markup."""

    key: str
    label: str
    by: str
    before: str


def label(key: str, declared: Mapping[str, DeclaredField] | None = None) -> str:
    """Returns a field's label. A declared field's is as its kind writes it, as in "height (cm)"."""
    return _as_label(declared[key].label if declared and key in declared else _LABELS.get(key) or spaced(key))


@lru_cache(maxsize=1 << 12)
def _as_label(words: str) -> str:
    return capitalised(_TL.sub("TL", words))


def is_told(fact: str, fields: Container[str | None]) -> bool:
    """Whether a fact, given by its key, says only what those fields do."""
    return all(map(fields.__contains__, fact.split()))


class Describer(ValueWords):
    def words(self, expression: Expression, of: BundledEntry | None = None) -> str:
        """`of` is the entry that it is written in."""
        return self._arithmetic(of).words(pruned(expression))

    def _arithmetic(self, of: BundledEntry | None) -> Arithmetic:
        it = "it"
        if of and self.book.kind(of.kind).role == "rated":
            it = of.name
        elif isinstance(of, RuleEntry | CheckEntry):
            sources = {one.source if isinstance(one, Select) else None for one in of.for_each}
            source = sources.pop() if len(sources) == 1 else None
            it = f"that {spaced(source.word)}" if isinstance(source, Kind) else it
        return Arithmetic(self.link, self.markup.text, self.markup.text(it))

    def _working(self, expression: Expression) -> str:
        return self.markup.lines(self._arithmetic(None).cases(pruned(expression)))

    def facts(self, id: str, only: Container[str] | None = None) -> dict[str, Detail]:
        """Returns them by field, or by the fields of a line with spaces between.

        What is blank, or goes without saying, is left out; so is what is shown as a grid.
        `only` spares the words for the other fields that no line says.
        """
        entry = self.book.entry(id)
        declared = self.book.fields(entry.kind)
        if isinstance(entry, OptionEntry):
            keys = ["requires", "pick_requires", "times", *declared, *_RELATION_KEYS, *_CLOSING_KEYS]
        else:
            keys = [*treatment(entry.kind).details, *declared, *_CLOSING_KEYS]
        found = self._lines(entry)
        said = set(" ".join(found).split())
        for key, value in _filled(entry, keys if only is None else filter(only.__contains__, keys)):
            if key in said or not (value or _is_worth_saying(key, value, declared.get(key))):
                continue
            match key, entry:
                case _ if key in declared:
                    if not self.is_grid(entry, key):
                        found[key] = label(key, declared), self._declared(entry, key)
                case "tl", _:
                    found[key] = "Tech Level (TL)", self.field(entry, key)
                case "derived", CharacterEntry():
                    found |= self._derived(entry)
                case "value", FormulaEntry():
                    found[key] = label(key), self._working(entry.value)
                case "holds", RuleEntry(holds=bool()) | CheckEntry(holds=bool()):
                    pass  # all that it speaks of is out of this view
                case "times", OptionEntry(times=1):
                    pass
                case "grants", OptionEntry() if gifts_by_step(id, entry):
                    pass
                case "include" | "exclude", SettingEntry() if self.book.setting:
                    pass  # a setting's view has dropped from these lists all that it leaves out
                case "ratings", CharacterEntry():
                    found |= self._by_kind(key, [(id, f" {number}") for id, number in entry.ratings.items()])
                case "options", CharacterEntry():
                    found |= self._by_kind(key, [(id, self._takings(entry, id)) for id in entry.options])
                case "picks", CharacterEntry():
                    for giver, picked in (entry.picks or {}).items():
                        found[f"{key} {giver}"] = f"Picked for {self.book.name(giver)}", self._counted(picked)
                case "let", FormulaEntry() | RollEntry():
                    found |= self._steps(key, entry.let or ())
                case "outcomes", RollEntry():
                    found |= self._steps(key, entry.outcomes or ())
                case _:
                    found[key] = label(key, declared), self.field(entry, key)
        return found

    def mechanics(self, id: str) -> dict[str, Detail]:
        """Returns what someone who has it needs in play: its kind's lines, or else what sets it apart in its kind."""
        entry = self.book.entry(id)
        if self.book.kind(entry.kind).reads:
            return self._lines(entry)
        declared = self.book.fields(entry.kind)
        return {
            key: (label(key, declared), self._declared(entry, key))
            for key, field in declared.items()
            if _is_worth_saying(key, entry.declared[key], field)
            and entry.declared[key] != field.default
            and key != self.book.grouped_by(entry.kind)
        }

    def _lines(self, entry: BundledEntry) -> dict[str, Detail]:
        found: dict[str, Detail] = {}
        for line, words in self._said(entry.declared, entry.kind, entry.links):
            key = line.key
            while key in found:  # two lines may say the same fields
                key += " "
            found[key] = line.label, words
        return found

    def _declared(self, entry: BundledEntry, key: str) -> str:
        return self._in_full(entry.declared[key], self.book.fields(entry.kind)[key].type, entry.links, "plain")

    def is_grid(self, entry: BundledEntry, key: str) -> bool:
        """Whether a declared field is shown as a table. One that the pack has words for is not."""
        type = self.book.fields(entry.kind)[key].type
        if not _fills_a_grid(entry.declared[key], type) or (
            isinstance(type, ListField) and self._has_phrase(type.item)
        ):
            return False
        return key not in self.book.phrasing(entry.kind).fields

    def _derived(self, character: CharacterEntry) -> dict[str, Detail]:
        lines: dict[str, list[str]] = {}
        for id, value in (character.derived or {}).items():
            formula = self.book.entry(id)
            if isinstance(formula, FormulaEntry) and formula.sheet:
                words = self.value(value, formula.gives, formula.links) or "none"
                lines.setdefault(formula.sheet, []).append(f"{self.link(id)} {words}")
        return {f"derived {heading}": (heading, series(line)) for heading, line in lines.items()}

    def clash(self, pair: Advice) -> str:
        links = self.book.entry(pair.ids[0]).links | self.book.entry(pair.ids[1]).links
        return listed(map(self.link, pair.ids)) + self._when(pair.when, links)

    def _steps(self, key: str, steps: Iterable[Step]) -> dict[str, Detail]:
        return {f"{key} {step.name}": (capitalised(spaced(step.name)), self._working(step.value)) for step in steps}

    def _takings(self, character: CharacterEntry, id: str) -> str:
        return f" ×{character.takings[id]}" if character.takings and id in character.takings else ""

    def _counted(self, ids: Iterable[str]) -> str:
        return ", ".join(self.link(id) + (f" ×{count}" if count > 1 else "") for id, count in Counter(ids).items())

    def _by_kind(self, key: str, held: list[tuple[str, str]]) -> dict[str, Detail]:
        """Returns a character's ratings or options, a line for each kind. `held` has each id and what follows it."""
        lines: dict[str, list[str]] = {}
        for id, rating in held:
            lines.setdefault(self.book.entry(id).kind, []).append(self.link(id) + rating)
        return {
            f"{key} {kind}": (self.book.kind_title(kind) if line[1:] else label(kind), ", ".join(line))
            for kind, line in lines.items()
        }

    def row_facts(self, row: Row) -> dict[str, Detail]:
        """Returns what a family's members share; where they differ beyond their subject, the first is the example."""
        each = [self.facts(id) for id in row]
        if len(row) == 1:
            return each[0]
        subjects = [family.subject for family in map(family_of, map(self.book.entry, row)) if family]
        found = {"family": ("One for each of", ", ".join(map(self.link, subjects)))}
        for key, (name, value) in each[0].items():
            if all(facts.get(key) == (name, value) for facts in each):
                found[key] = name, value
            elif value != self.link(subjects[0]) and key != "aliases":
                found[key] = f"{name}, for {self.book.name(subjects[0])}", value
        return found

    def cell(self, row: Row, key: str) -> str:
        first = self.book.entry(row[0])
        value = held(first, key)
        if len(row) > 1 and any(held(self.book.entry(id), key) != value for id in row):
            return "varies"
        if is_blank(value) or (value is False and key != "requires"):
            return ""
        return self.field(first, key)

    def field(self, entry: BundledEntry, key: str) -> str:
        """Returns the words for a field that is not blank."""
        value, text = held(entry, key), self.markup.text
        if key in ("summary", "text", "note", "gm_text") and key not in entry.declared and isinstance(value, str):
            return self.markup.inline(value, entry.links)
        declared = self.book.fields(entry.kind)
        if key in declared:
            return self.value(entry.declared[key], declared[key].type, entry.links)
        match key, entry:
            case "tl", _:
                return ranges(entry.tl or ())
            case "requires", OptionEntry(requires=False):
                return "cannot be taken" if self.book.kind(entry.kind).role == "rated" else self.never_chosen(entry)
            case "requires", OptionEntry():
                return self.words(entry.requires, entry)
            case "pick_requires", OptionEntry():
                return self.words(entry.pick_requires)
            case "times", OptionEntry():
                return {1: "once", 2: "twice", "any": "any number of times"}.get(entry.times, f"up to {value} times")
            case "grants", OptionEntry():
                return self.gifts(gifts(entry), entry)
            case "granted", CharacterEntry():
                return ", ".join(self.link(id) + self._takings(entry, id) for id in entry.granted)
            case "may_not_combine_with", OptionEntry():
                clashes = entry.may_not_combine_with
                return ", ".join(self.link(clash.id) + self._when(clash.when, entry.links) for clash in clashes)
            case "holds", RuleEntry() | CheckEntry():
                return "always met here" if entry.holds is True else self.words(entry.holds, entry)
            case "for_each", RuleEntry() | CheckEntry():
                return self._several(entry.for_each)
            case "unique", CheckEntry():
                return text(listed(map(spaced, entry.unique)))
            case "include", SettingEntry():
                return self._several(entry.include)
            case "exclude", SettingEntry():
                return self._several(entry.exclude)
            case "dice", TableEntry():
                return self._several(entry.dice)
            case "value", FormulaEntry():
                return self.words(entry.value)
            case "inputs", FormulaEntry() | RollEntry():
                return ", ".join(text(spaced(input.name) + _range(input.field.type)) for input in entry.inputs)
            case "advice", CharacterEntry():
                return "; ".join(f"{self.clash(pair)} may not be combined" for pair in entry.advice)
            case "gear", CharacterEntry():
                return self._counted(Counter(entry.gear).elements())
        return self._untyped(value)

    def _several(self, expressions: Iterable[Expression]) -> str:
        return series([self.words(expression) for expression in expressions])

    def never_chosen(self, entry: BundledEntry) -> str:
        return ONLY_OFFERED if self.book.is_offered(entry) else ONLY_GRANTED

    def gifts(self, given: Iterable[Gift], giver: BundledEntry) -> str:
        said = []
        for gift in given:
            what = self.link(gift.id) if isinstance(gift, Granted) else self._offer(gift)
            said.append(what if gift.condition in (None, True) else f"{what} if {self.words(gift.condition, giver)}")
        return series(said)

    def _offer(self, offer: Offered) -> str:
        if len(offer.candidates) <= offer.count:
            return self._counted(offer.candidates) or "nothing"
        is_named = all(one is None or isinstance(one, Reference) for one in offer.among)
        if is_named or len(offer.candidates) <= _MOST_CANDIDATES:
            names = listed(map(self.link, offer.candidates), "or")
            return f"a choice of {offer.count} from {names}"
        return f"a choice of {offer.count} from {listed((self.words(one) for one in offer.among if one), 'or')}"

    def _when(self, when: str | None, links: Links) -> str:
        return f" (when {self.markup.inline(when, links)})" if when else ""

    def source(self, id: str) -> str:
        """Returns the printed page and the note."""
        page = self.book.entry(id).page
        return f"{'' if page is None else self.markup.text(f'Page {page}.')} {self.cell((id,), 'note')}".strip()

    def changes(self, id: str) -> Iterator[ChangeNote]:
        """Yields each field that a setting or another pack changed, with its first value and its last patch."""
        entry = self.book.entry(id)
        if not entry.changes:
            return
        shown = [change for change in entry.changes if change.setting or change.pack != entry.pack]
        for key, last in {change.field: change for change in shown}.items():
            was = next(change.was for change in shown if change.field == key)
            if is_blank(was) and key == "called" and key not in entry.declared:
                before = self.markup.text(entry.reference_name or entry.name)
            elif is_blank(was):
                before = "nothing"
            elif key == "rows" and isinstance(entry, TableEntry):
                before = "other rows"
            else:
                before = self.field(_as_it_was(entry, key, was), key)
            by = self.book.name(last.setting) if last.setting else self.book.pack_title(last.pack)
            yield ChangeNote(key, label(key, self.book.fields(entry.kind)), by, before)


def held(entry: BundledEntry, key: str) -> AnyValue:
    """Returns what an author wrote in a field, where the bundle keeps that under other keys."""
    if key == "called" and key not in entry.declared:
        return entry.name if entry.reference_name else None
    if key == "grants" and key not in entry.declared and isinstance(entry, OptionEntry):
        return tuple(gifts(entry))
    return entry.get(key)


def _filled(entry: BundledEntry, keys: Iterable[str]) -> list[tuple[str, AnyValue]]:
    """Returns these fields, but for those that are plainly blank, as most are."""
    declared, built_in = entry.declared, vars(entry)
    if isinstance(entry, OptionEntry) and (entry.grants or entry.offers):
        built_in = {**built_in, "grants": held(entry, "grants")}
    found = []
    for key in keys:
        value = declared[key] if key in declared else built_in.get(key)
        if value is not None and value != ():
            found.append((key, value))
    return found


def _as_it_was(entry: BundledEntry, key: str, was: AnyValue) -> BundledEntry:
    earlier = entry.having(key, was)
    return earlier.having("offers", ()) if key == "grants" else earlier  # `was` holds the offers too


def _is_worth_saying(key: str, value: AnyValue, field: DeclaredField | None) -> bool:
    if value:
        return True
    if value != 0 or (value is False and key not in ("requires", "expect") and not (field and field.default)):
        return False
    return field is None or field.default != 0


def _fills_a_grid(value: object, type: FieldType) -> bool:
    """Whether a list or a map holds enough to be shown as a table."""
    if not isinstance(type, (ListField, MapField)) or not isinstance(value, tuple | dict):
        return False
    if not isinstance(type.item, RecordField):
        return isinstance(type, MapField) and len(value) >= _LONG_MAP
    records = value.values() if isinstance(value, dict) else value
    return sum(bool(item) for record in records for item in record.values()) > _FEW_VALUES


def _range(type: FieldType) -> str:
    match type:
        case NumberField(lowest, highest) if lowest is not None:
            return f" ({lowest} or more)" if highest is None else f" ({lowest} to {highest})"
        case FlagField():
            return " (yes or no)"
        case ChoiceField(choices):
            return f" ({listed(choices, 'or')})"
    return ""
